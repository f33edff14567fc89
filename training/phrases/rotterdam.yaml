# Model-labelled. docs/descriptions.md explains the format, and the model card credits the pictures.
version: 1
pictures:
- picture: more/rotterdam/204035532.jpg
  size: [1000, 1000]
  regions:
  - rough green grass | box 0 0 1000 1000
  - a large paved parking lot | poly 0 150 140 200 520 315 740 395 1000 480 1000 595 950 605 890 690 760 690 480 600 120 505 50 490 0 460 + poly 360 835 465 830 595 890 530 1000 215 1000
  - a grey asphalt road | line 46 0 625 120 645 470 770 700 830 850 850 + line 56 1000 680 880 830 780 1000 + line 60 95 480 30 560 10 610 + line 50 470 780 410 850
  - a dark narrow canal | line 48 420 0 700 90 1000 185 + line 46 165 585 450 680 780 775 + line 22 495 830 640 880 695 925 700 1000
  - a small dark pond | poly 1000 770 1000 865 940 850 + poly 875 940 910 938 935 965 890 1000 835 1000
  - bare trees | line 40 150 520 400 590 650 675 830 715 930 650 + poly 620 0 900 0 1000 50 1000 130 830 80
  - a dark grey warehouse with skylights | poly 0 0 268 0 120 185 0 150 + poly 295 12 665 130 515 312 142 195 + poly 680 137 880 202 735 378 535 312
  - a beige-roofed warehouse | poly 895 207 1000 235 1000 475 745 390
  - a dark grey flat-roofed building | poly 62 265 168 298 35 462 0 455 0 340
  - a warehouse with a pale grey roof | poly 0 700 50 718 368 828 205 1000 0 1000
- picture: more/rotterdam/8624960749.jpg
  size: [1000, 1000]
  regions:
  - a dark paved yard | box 0 0 1000 65
  - a green lawn | box 0 740 1000 1000
  - a large warehouse with a dark roof | poly 0 47 1000 64 1000 195 0 178
  - a large roof covered in solar panels | poly 0 178 1000 195 1000 422 0 404
  - white steel frames and ducts | line 28 0 418 1000 436
  - a paved parking lot with white markings | poly 0 433 1000 450 1000 550 0 538
  - an asphalt road with white markings | poly 0 540 1000 553 1000 622 0 606
  - a bank of dry brown scrub | poly 0 608 1000 624 1000 700 400 695 0 682
  - a straight dark canal | poly 0 682 400 695 1000 700 1000 780 500 762 0 740
  - a narrow paved path | line 18 190 770 320 780 470 805 620 832
  - bare trees | poly 0 750 180 755 300 820 260 865 0 905 + poly 665 870 720 790 1000 785 1000 900 900 960 760 980 680 920
  - a pale sandy area | poly 850 1000 900 970 955 960 965 920 1000 910 1000 1000
- picture: more/rotterdam/9532940453.jpg
  size: [1000, 1000]
  regions:
  - dry brown grass | box 0 42 1000 1000
  - dark rippled water | box 0 0 1000 40
  - a paved forecourt | poly 440 160 725 110 690 260 700 350 520 225
  - a grey asphalt road | line 42 100 1000 130 840 290 300 320 225 410 195 500 220 690 400 610 730 570 785 200 875 120 930
  - a narrow cycle path | line 24 10 1000 130 600 245 220 300 180 600 120 900 68 1000 62
  - a paved lot with white diagonal bays | poly 450 250 520 270 650 440 565 735 490 750 355 600
  - dense green scrub | poly 295 535 330 560 345 620 485 760 450 795 170 855 215 690
  - a dark triangular pond | poly 295 895 615 820 590 935 320 912
  - rectangular brown ponds | poly 845 590 1000 610 1000 700 815 682 + poly 808 710 1000 735 1000 830 778 803 + poly 768 838 1000 865 1000 950 740 925
  - a narrow ditch | line 16 150 1000 180 930 650 975 695 835 + line 22 712 785 795 530 1000 548
  - a flat grey-roofed building | poly 510 150 695 175 686 210 502 188
