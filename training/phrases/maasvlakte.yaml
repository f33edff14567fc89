# Model-labelled. docs/descriptions.md explains the format, and the model card credits the pictures.
version: 1
pictures:
- picture: more/maasvlakte/243466903.jpg
  size: [1000, 1000]
  regions:
  - a wide paved road with white markings | box 0 0 1000 420
  - a large paved parking lot | poly 0 295 130 310 400 375 580 412 1000 395 1000 1000 0 1000
  - a parking lot with slanted bays | poly 110 420 350 410 700 490 960 550 950 600 830 620 500 535 110 465 + poly 0 580 250 620 700 720 520 780 0 660 + poly 0 790 620 900 600 1000 0 910 + poly 835 10 1000 0 1000 130 915 115
  - a grey gravel island | poly 620 230 660 145 740 125 830 150 1000 215 1000 278 660 280 + poly 28 400 75 365 210 388 70 430 + poly 830 668 1000 625 1000 712 + poly 650 0 810 0 828 20 730 58 660 35 + poly 530 795 635 820 720 872 540 835
  - a long concrete barrier | line 16 20 292 300 352 560 410 870 398 + line 30 0 505 300 570 640 645 + line 14 0 708 410 800 460 780 + line 14 795 697 880 735 917 800 870 900
  - a narrow grey flat-roofed building | poly 365 100 460 122 415 148 346 266 302 255 372 135
  - a small grey shed | poly 718 195 778 205 765 238 708 225
  - a white-roofed building | poly 865 918 1000 948 1000 1000 890 1000 830 975
- picture: more/maasvlakte/243466917.jpg
  size: [1000, 1000]
  regions:
  - dry brown grass | poly 0 80 130 120 520 190 145 815 25 1000 0 1000
  - bare beige sand | poly 0 0 240 0 830 155 910 195 905 245 820 270 520 190 130 120 0 80
  - an asphalt road with concrete dividers | poly 240 0 1000 0 1000 250 965 308 820 275 915 245 920 190 830 152
  - a wide grey paved road | poly 800 275 1000 315 1000 1000 28 1000 145 820 450 880 680 490
  - a large paved parking lot | poly 522 203 810 275 680 490 500 800 350 850 148 815 + poly 715 765 1000 825 1000 1000 750 960 570 900 600 845
  - a grey traffic island | poly 585 320 635 295 740 315 800 365 685 485 + poly 908 350 1000 372 930 460 885 470 + poly 715 870 735 840 790 828 900 855 770 895 + poly 100 985 190 915 300 900 475 930 260 1000
  - a tall floodlight mast | line 18 280 695 203 930
- picture: more/maasvlakte/243466921.jpg
  size: [1000, 1000]
  regions:
  - a wide empty paved yard | box 0 0 1000 1000
  - a paved parking lot with slanted bays | poly 0 300 380 170 540 190 650 195 1000 270 1000 660 500 550 60 455 0 415 + poly 540 20 830 0 1000 40 1000 232 590 140 520 100
  - a paved lane between low barriers | line 44 0 255 200 195 340 155 410 80 460 10 + line 32 590 160 1000 250 + line 38 0 455 300 525 600 595 1000 682
  - a low concrete barrier | line 16 275 297 620 378 960 455 1000 440
  - a dusty paved island with a mast | poly 0 95 150 85 340 115 300 145 0 220
  - a walled patch of dark gravel | poly 580 60 590 32 640 18 760 42 650 85 610 82
  - pale concrete lanes behind a fence | poly 0 862 250 925 540 1000 0 1000
- picture: more/maasvlakte/450553995.jpg
  size: [1000, 1000]
  regions:
  - a large parking lot with diagonal bays | box 0 0 1000 930
  - an asphalt lane with white markings | poly 65 0 205 0 310 900 250 900 240 835 175 790 + poly 525 50 595 50 705 910 642 910 + poly 0 900 100 915 1000 912 1000 960 0 1000 + poly 500 0 1000 0 1000 100 900 55 680 25 525 55
  - a beige paved island | poly 205 50 225 12 325 0 335 128 + poly 400 25 470 0 522 55 410 142 + poly 595 60 640 27 715 35 722 148 598 88 + poly 793 45 900 58 962 110 818 215 + poly 100 905 150 850 220 835 255 875 220 935 140 952 + poly 55 840 160 758 170 790 65 865 + poly 318 835 445 895 440 930 380 938 325 900 + poly 520 905 630 828 638 910 530 938 + poly 697 783 828 855 825 910 715 925 + poly 915 888 1000 835 1000 910 918 915
  - a small white-roofed building | poly 822 128 860 100 908 124 866 154
- picture: more/maasvlakte/822818454.jpg
  size: [1000, 1000]
  regions:
  - a grey asphalt yard | box 0 200 1000 560
  - a strip of dry grass | poly 0 125 640 92 980 115 990 150 0 210 + line 20 0 260 340 242
  - an asphalt road with white markings | poly 0 0 1000 0 1000 115 640 88 0 115 + line 44 0 228 500 202 1000 176 + poly 0 380 355 365 390 545 1000 515 1000 690 0 735
  - a parking lot with white bays | poly 0 275 350 255 355 362 0 380 + poly 0 610 290 603 295 672 0 688 + poly 400 592 1000 558 1000 635 440 662
  - a pale concrete island | poly 540 25 725 0 755 55 535 45
  - a round patch of green grass | poly 810 0 1000 0 1000 25 900 55 840 35
  - pale bare sand | poly 0 775 1000 730 1000 1000 0 1000
  - long red pipes | line 30 0 762 500 738 1000 716
  - ridges of heaped sand | poly 30 925 500 895 1000 858 1000 925 500 945 180 978
  - a flat-roofed building with solar panels | poly 566 267 822 253 857 500 601 513
  - a small flat-roofed building | poly 135 465 246 459 255 523 145 530
