# Model-labelled. docs/descriptions.md explains the format, and the model card credits the pictures.
version: 1
pictures:
- picture: more/aukerman/aukerman_140_150.jpg
  size: [1000, 808]
  regions:
  - a rough green meadow | box 0 0 1000 808
  - a mown green lawn | poly 160 300 260 230 350 240 420 310 600 300 760 215 880 275 1000 265 1000 495 830 490 720 420 620 460 500 540 250 555 210 410
  - dense green trees | poly 0 55 60 0 1000 0 1000 200 800 190 730 205 660 170 400 215 340 140 270 180 200 110 130 170 160 280 100 360 20 370 + box 590 195 680 275
  - a dark pond | poly 385 45 500 42 620 55 670 8 745 5 755 55 660 100 520 140 500 172 385 168 372 110
  - an asphalt parking lot with white markings | poly 110 432 212 418 236 628 135 632
  - a grey asphalt road | line 34 185 630 170 690 120 712 20 720 + line 24 2 200 12 808
  - a pale concrete path | line 18 218 450 335 435 440 372 580 367 660 332 705 250 765 218 830 238 875 275 + line 18 150 400 160 340 210 320 260 332 325 440
  - a narrow dirt path | line 12 498 380 488 808
  - a winding mown path | line 16 285 615 330 710 440 698 510 768 620 672 715 700 785 608 880 665 950 635 1000 655
  - a brown-roofed building | poly 264 278 305 254 345 320 303 346 + box 108 364 133 388
  - clumps of green bushes | poly 775 690 830 660 900 730 880 800 800 795 + box 757 335 806 438 + box 445 248 552 308
- picture: more/aukerman/aukerman_480_300.jpg
  size: [1000, 750]
  regions:
  - a green meadow | box 0 0 820 660
  - a mown green lawn | poly 0 70 80 0 375 0 390 130 365 200 310 230 190 215 160 170 50 142 0 155
  - dense green trees | poly 550 0 920 0 1000 70 1000 690 905 690 945 750 0 750 0 632 260 650 450 630 690 650 790 570 785 250 650 268 590 230 575 140 595 55
  - a narrow winding path | line 15 0 425 60 445 105 370 160 345 235 410 270 405 315 375 400 400 440 330 520 305 545 180 545 40 + line 15 530 278 620 292 710 322 760 400 + line 15 0 620 300 635 470 618 660 640 730 610 778 540 780 460
  - a clump of green bushes | poly 130 450 180 408 240 430 272 490 245 545 180 568 145 530
  - small green trees | box 112 52 163 98 + box 115 110 166 163
