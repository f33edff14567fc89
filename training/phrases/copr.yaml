# Model-labelled. docs/descriptions.md explains the format, and the model card credits the pictures.
version: 1
pictures:
- picture: flights/train/copr/IMG_0022.jpg
  size: [1000, 666]
  regions:
  - rippled beige sand | box 0 0 1000 666
  - sand covered in footprints | poly 420 0 1000 0 1000 666 860 666 780 510 650 470 620 270 500 100
  - low scrub | poly 410 160 450 142 505 200 510 295 440 355 330 375 290 320 310 255 410 280 435 240 + poly 335 400 400 410 435 480 370 595 230 580 235 505 310 520 345 470 + poly 95 590 135 560 225 565 225 666 100 660 + box 712 565 812 660
  - small clumps of scrub | box 128 62 215 150 + box 25 65 110 128 + box 68 190 105 250 + box 70 285 120 335 + box 0 398 58 460 + box 110 385 170 420
  - a round green bush | poly 455 405 500 372 555 390 562 440 515 477 462 458
- picture: flights/train/copr/IMG_0025.jpg
  size: [1000, 666]
  regions:
  - rippled grey sand | box 0 0 1000 666
  - grey sand covered in footprints | poly 230 0 1000 0 1000 666 680 666 560 510 450 480 450 290 340 130
  - a curved patch of low scrub | poly 230 160 275 150 322 205 320 300 260 360 160 380 105 345 105 260 150 255 215 280 255 250 + poly 145 400 200 410 242 470 220 545 170 605 60 595 25 555 50 490 115 530 150 470
  - a round green bush | poly 262 425 285 385 340 382 372 420 360 465 320 485 272 468
  - clumps of low scrub | box 518 582 618 666 + box 0 55 36 126 + box 0 565 32 666 + box 45 150 90 195 + box 76 618 115 664
- picture: flights/train/copr/IMG_0031.jpg
  size: [1000, 666]
  regions:
  - rippled grey sand | box 0 0 1000 666
  - sand covered in footprints | poly 510 100 720 40 1000 0 1000 430 700 440 720 620 500 610 430 520 560 400
  - dense low bushes | poly 0 70 80 0 242 0 240 90 180 145 35 175 25 275 0 285 + poly 262 40 290 5 420 0 440 75 360 128 270 90
  - a small dry bush | box 278 295 395 390 + box 50 226 135 294 + box 483 286 540 346
  - sparse green plants | box 630 15 700 80 + box 522 366 578 415
  - a black marker with a white cross | poly 165 209 198 232 176 266 141 242 + poly 807 144 840 160 825 197 791 180
- picture: flights/train/copr/IMG_0034.jpg
  size: [1000, 666]
  regions:
  - rippled grey sand | box 0 0 1000 666
  - sand marked with footprints | poly 610 0 1000 0 1000 240 730 290 1000 400 1000 430 580 390 0 270 0 205 330 280 600 230 680 190
  - low scrubby bushes | poly 0 0 130 0 135 80 90 110 0 90 + box 152 42 235 110
  - a round brown bush | poly 372 130 430 97 475 110 485 160 435 192 385 175
  - a small round bush | box 568 82 624 140
  - low green scrub | poly 0 480 60 520 135 528 220 620 215 666 0 666
  - a black and white marker | poly 260 23 293 42 273 78 239 58
- picture: flights/train/copr/IMG_0043.jpg
  size: [1000, 666]
  regions:
  - rippled grey sand | box 0 0 1000 666
  - dense green scrub | poly 30 0 400 0 460 120 470 255 540 290 530 420 400 475 260 515 80 410 0 290
  - clumps of dry scrub | poly 40 490 140 460 200 505 100 590 45 550 + poly 250 560 370 485 400 520 350 610 290 635 + box 0 505 35 625 + box 90 632 200 666
  - small clumps of scrub | box 860 215 935 330 + box 932 352 985 402 + box 788 440 850 492 + box 840 480 890 535 + box 918 485 985 578
  - a black marker with a white cross | box 611 430 646 465 + box 955 114 989 149
- picture: flights/train/copr/IMG_0046.jpg
  size: [1000, 666]
  regions:
  - rippled grey sand | box 0 0 1000 666
  - grey sand covered in footprints | poly 490 0 680 0 690 200 620 280 760 440 800 666 570 666 470 430 500 250
  - dense low green scrub | poly 0 0 350 0 430 70 400 190 330 235 130 270 90 222 0 205
  - clumps of low scrub | poly 105 320 220 250 260 270 210 360 145 392 + poly 0 205 65 240 45 280 0 295 + poly 0 385 60 415 45 475 0 500 + poly 295 410 355 415 350 500 290 530 270 580 220 560 225 510 280 475
  - a round brown bush | box 406 474 472 545
  - small scattered bushes | box 698 105 758 152 + box 725 45 778 88 + box 765 180 812 226 + poly 625 280 645 240 685 255 720 320 675 345 + poly 742 315 780 300 805 375 775 395 + box 488 556 540 620
  - a black marker with a white cross | box 462 220 495 255 + box 808 486 840 517
