# Model-labelled. docs/descriptions.md explains the format, and the model card credits the pictures.
version: 1
pictures:
- picture: scenes/dubai/tile1.jpg
  window: [300, 900, 600, 1125]
  size: [1000, 750]
  regions:
  - bare pale grey ground | box 0 0 1000 750
  - pale beige sand | poly 760 170 900 40 1000 20 1000 750 480 750 520 480 600 340
  - a long grey road | line 34 112 0 180 160 245 360 410 750 + line 30 0 42 70 52 135 85
  - a dirt track | line 32 745 90 768 190 745 360 700 540 680 630 635 750 + line 38 570 430 700 520 850 615 1000 710
- picture: scenes/dubai/tile1.jpg
  window: [900, 900, 1200, 1125]
  size: [1000, 750]
  regions:
  - pale bare ground | box 0 0 1000 750
  - dark green water | poly 570 0 1000 0 1000 455 900 385 800 338 715 255 690 190 660 170 635 95
  - a wide dirt road | line 70 395 0 530 150 720 345 830 430 1000 535
  - a grey dirt track | line 65 0 170 90 320 190 450 350 600
  - a narrow dark channel | line 22 0 20 60 155 140 290 238 420
  - a pile of grey rocks | poly 90 0 165 0 235 30 195 95 125 105
  - a mound of grey earth | poly 180 700 235 645 285 665 320 750 200 750
- picture: scenes/dubai/tile3.jpg
  window: [600, 225, 900, 450]
  size: [1000, 750]
  regions:
  - dark open water | poly 0 0 550 0 523 150 535 310 590 450 680 570 800 660 1000 742 1000 750 0 750
  - a grey construction site | poly 555 0 1000 0 1000 730 800 650 680 560 595 440 540 300 530 150
  - piles of pale sand | poly 735 170 810 80 920 35 1000 50 1000 410 920 370 790 250
  - stacks of construction materials | poly 630 350 740 410 860 495 930 460 1000 490 970 600 860 640 740 570 660 450
  - a curved concrete wall | line 35 565 0 540 150 552 305 605 440 690 558 810 648 1000 722
- picture: scenes/dubai/tile3.jpg
  window: [1200, 0, 1500, 225]
  size: [1000, 750]
  regions:
  - flat pale grey ground | poly 530 0 1000 0 1000 440 700 750 600 750 550 500
  - white ground with dark specks | poly 1000 440 1000 750 700 750 790 640
  - low green scrub | poly 190 0 340 0 310 265 170 265 205 150 + poly 0 165 110 185 30 390 0 410 + poly 325 480 365 470 405 750 345 750
  - bare brown ground | poly 80 505 200 495 290 445 305 600 335 750 0 750 20 610
  - a flat grey paved area | poly 165 272 305 275 280 370 235 435 160 470 160 498 75 500
  - a belt of green trees | poly 455 0 530 0 550 330 555 540 575 700 530 750 470 500 455 300 + poly 205 225 270 170 290 240 230 270
  - a wide divided motorway | poly 355 0 452 0 455 330 475 530 530 750 405 750 370 480 355 270
  - a curving slip road | line 26 345 0 335 200 305 390 250 455 170 485
  - a wide grey road | line 65 150 0 168 130 140 230 60 410 0 540
  - a building with a pale rounded roof | poly 0 30 70 80 125 90 135 140 105 172 55 160 0 115
- picture: scenes/dubai/tile5.jpg
  window: [300, 1575, 600, 1800]
  size: [1000, 750]
  regions:
  - pale bare sand | poly 0 0 380 0 320 100 315 270 410 390 420 560 520 750 0 750
  - dense dark trees | poly 440 0 1000 0 1000 750 610 750 600 640 540 600 490 400 395 245 440 130
  - a patch of dark grey ground | poly 100 345 240 335 305 490 250 590 200 565 110 580
  - patches of green scrub | poly 345 30 430 10 425 150 385 245 470 360 490 540 540 570 530 630 690 670 690 695 610 700 600 750 520 750 450 610 415 490 410 385 320 270 312 180
  - a narrow winding stream | line 20 845 20 825 120 765 230 758 290 830 360 835 410 790 470 660 462 622 500 615 650 + line 18 438 0 435 120 400 235
- picture: scenes/dubai/tile5.jpg
  window: [1800, 1350, 2100, 1575]
  size: [1000, 750]
  regions:
  - almost black ground | box 0 0 1000 750
  - faint pale streaks | line 35 410 602 600 675 810 745 + line 25 630 555 810 650 1000 735
- picture: scenes/dubai/tile6.jpg
  window: [900, 1800, 1200, 2025]
  size: [1000, 750]
  regions:
  - dark open water | box 0 0 1000 750
  - a pale sandy shore | poly 862 400 900 385 970 385 1000 400 1000 750 935 750 900 580
  - scattered dark bushes | poly 870 395 960 395 1000 420 1000 455 930 480 895 465
- picture: scenes/dubai/tile6.jpg
  window: [1200, 900, 1500, 1125]
  size: [1000, 750]
  regions:
  - shallow green water | poly 0 0 325 0 430 125 520 215 660 400 760 550 845 750 0 750 + poly 745 0 1000 0 1000 260 900 175
  - deep dark water | poly 0 298 110 340 185 430 165 520 125 615 300 645 385 690 430 750 0 750
  - a pale sandbank | poly 325 0 745 0 900 175 1000 260 1000 750 850 750 760 540 660 385 520 200 430 125
  - dark clumps on pale sand | poly 770 130 800 128 810 180 850 190 875 265 850 287 790 230
