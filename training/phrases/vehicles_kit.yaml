# Model-labelled. docs/descriptions.md explains the format, and the model card credits the pictures.
version: 1
pictures:
- picture: scenes/vehicles_kit/MOS155.jpg
  window: [580, 0, 1160, 430]
  size: [1000, 741]
  regions:
  - a green lawn | poly 0 140 60 140 70 220 260 210 410 190 420 258 0 232 + box 200 710 415 741
  - a wide asphalt road with white markings | poly 0 322 950 365 1000 395 1000 608 180 597 150 648 45 648 30 600 0 600
  - a paved path | line 70 0 270 600 305 1000 315 + line 50 0 668 1000 675 + line 18 420 150 430 258
  - a strip of green grass | line 42 175 620 1000 630 + line 26 0 504 300 502 425 466 + line 18 0 315 600 342 1000 360
  - a red paved terrace | poly 510 40 540 35 650 115 890 125 870 205 770 205 600 175 530 110
  - a grey multi-storey building | poly 525 0 1000 0 1000 190 890 150 890 125 650 115 + poly 0 0 445 0 435 55 0 50
  - a flat grey-roofed building | box 420 690 1000 741 + box 0 692 198 741
  - dense green trees | poly 40 100 100 0 260 10 330 80 380 30 440 60 470 20 510 60 490 120 550 120 595 200 660 168 760 205 850 205 900 155 1000 200 1000 290 600 270 440 258 430 140 320 150 220 245 65 220
  - a row of young trees | box 612 215 690 335 + box 740 232 805 320 + box 872 245 942 340 + box 420 632 485 688 + box 540 632 610 692 + box 660 635 725 695 + box 900 625 972 698
- picture: scenes/vehicles_kit/MOS155.jpg
  window: [1160, 0, 1740, 430]
  size: [1000, 741]
  regions:
  - a green lawn | box 120 0 1000 395
  - a building with pale glass panels | poly 420 0 1000 0 1000 160 500 130
  - a paved driveway | poly 20 0 120 0 135 280 170 395 0 395 50 300 20 180
  - a pale paved path | poly 130 280 1000 305 1000 370 140 345 + poly 0 655 1000 680 1000 735 0 710
  - an asphalt road with white markings | poly 0 395 1000 420 1000 640 0 610
  - a row of parking bays | poly 300 372 1000 390 1000 424 275 402 + poly 30 595 950 620 950 655 45 632
  - a grass central strip | poly 178 477 920 498 1000 530 1000 548 250 523
  - large green trees | poly 130 0 205 0 195 70 270 65 320 170 280 245 165 240 140 110 + poly 355 70 420 20 475 100 540 100 575 130 600 70 680 35 720 140 790 110 850 170 910 100 1000 40 1000 220 920 295 860 270 840 215 790 285 720 260 690 205 630 240 570 205 550 270 480 280 445 190 365 170 + box 0 215 48 350
  - small young trees | box 195 245 262 330 + box 305 262 358 335 + box 506 280 556 350 + box 742 292 795 355 + box 872 295 930 370 + box 352 452 390 502 + box 465 440 508 503 + box 588 447 628 503 + box 718 450 758 505 + box 843 453 880 510 + box 500 572 570 720 + box 598 572 640 655 + box 615 640 700 720 + poly 695 590 820 585 1000 660 1000 741 740 730 + box 290 630 355 741 + box 92 632 150 700
  - a grey flat-roofed building | box 0 703 303 741 + box 524 718 790 741 + poly 0 0 28 0 22 158 0 160
- picture: scenes/vehicles_kit/MOS93.jpg
  size: [1000, 800]
  regions:
  - a grey paved path | box 0 0 1000 800
  - an asphalt road with white markings | poly 0 500 150 440 210 380 210 270 110 0 215 0 280 80 700 80 800 105 1000 60 1000 250 830 320 620 410 600 520 640 590 780 680 960 800 690 800 520 650 400 555 340 545 0 680
  - a paved parking lot | poly 850 320 950 290 1000 350 1000 450 935 480 905 740 810 690 835 540
  - a green lawn | poly 100 680 280 605 370 588 455 660 440 790 100 755 + poly 640 470 670 420 760 350 848 343 830 560 745 605 650 530
  - dense green trees | poly 350 170 385 105 500 120 600 95 700 110 715 170 670 238 530 235 370 235 + poly 680 430 750 352 830 350 815 500 875 610 830 660 760 660 735 600 750 540 690 500 + poly 215 750 260 680 330 610 400 650 430 720 420 800 220 800 + poly 920 680 965 610 965 520 1000 515 1000 725 930 720 + poly 510 790 560 738 640 760 660 800 + poly 0 690 120 668 145 710 60 775 10 765
  - a large green tree | poly 60 320 80 235 130 210 205 275 205 325 135 388 + poly 0 70 60 30 130 55 140 110 70 170 5 140 + poly 900 0 1000 0 1000 55 930 50
  - a tree with dark leaves | poly 435 210 485 180 530 225 500 268 455 262
  - a stairway entrance | box 0 320 62 455 + poly 935 515 965 518 960 610 922 655
- picture: scenes/vehicles_kit/MunichStreet02-MOS75.jpg
  window: [0, 0, 560, 377]
  size: [1000, 673]
  regions:
  - an asphalt road with white markings | box 0 0 1000 673
  - a wide road with dashed markings | box 120 110 710 420
  - a paved path | poly 0 378 200 385 265 450 285 673 215 673 205 430 0 405 + poly 0 65 120 60 150 0 205 0 190 90 130 128 0 122 + poly 590 105 1000 120 1000 142 700 158 + poly 620 490 670 410 740 400 760 455 1000 445 1000 485 + box 480 440 528 673
  - steel tram rails | line 75 388 0 420 300 440 673
  - a green lawn | poly 0 405 190 418 212 550 0 560
  - dark green trees | poly 0 430 60 440 90 560 215 585 220 673 0 673
  - a red-roofed building with dormer windows | poly 480 0 1000 0 1000 118 490 90 + poly 528 505 790 478 1000 490 1000 673 540 673
  - a grey-roofed building with white awnings | poly 0 0 165 0 110 70 0 62
