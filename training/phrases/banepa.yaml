# Model-labelled. docs/descriptions.md explains the format, and the model card credits the pictures.
version: 1
pictures:
- picture: more/banepa/386683_220237.jpg
  size: [800, 800]
  regions:
  - bare beige earth | box 0 0 800 800
  - patchy green grass | poly 0 100 130 120 220 120 250 160 235 218 0 140 + poly 0 195 210 260 180 330 0 265 + poly 275 238 355 265 310 380 232 348 + poly 435 95 470 120 485 180 415 335 345 305
  - a green field | poly 690 0 800 0 745 175 648 118 + poly 500 228 575 258 550 330 512 355 453 325 + poly 378 620 550 628 755 800 470 800 435 660 + poly 600 20 665 10 635 110 570 75
  - a ploughed field | poly 162 645 430 655 470 800 125 800 + poly 520 190 597 220 578 257 498 223
  - a dirt road | line 40 340 10 560 100 800 235 + line 36 330 70 240 240 205 340 + line 36 0 165 220 240
  - a blue-roofed building | poly 478 0 560 5 530 58 462 27
  - a flat-roofed building | poly 285 0 332 18 295 100 252 82 + poly 385 218 455 250 425 295 368 258 + poly 553 122 585 145 552 198 524 182 + poly 445 328 512 360 500 388 433 357 + poly 560 8 587 22 560 70 535 58
  - piles of red bricks | line 28 238 120 235 190
  - concrete pipes | line 24 795 55 752 170
- picture: more/banepa/386683_220241.jpg
  size: [800, 800]
  regions:
  - green fields | box 0 0 800 800
  - a bare brown field | poly 0 118 160 155 205 360 165 390 50 280 + poly 255 245 440 370 520 445 400 415 240 340 + poly 415 478 520 520 580 600 545 600 545 780 500 620 402 510 + poly 235 395 400 475 385 500 230 412 + poly 0 20 140 95 60 105 0 65
  - bare brown earth | poly 395 248 515 205 540 225 505 285 535 330 + poly 495 80 620 95 520 165 + poly 720 700 800 670 800 800 740 780
  - a narrow stream | line 24 0 95 130 120 185 170 228 362 310 388 400 437 530 475 615 520 658 590 630 800
  - a concrete road | line 24 350 75 460 40 560 0 + line 22 458 45 500 180 800 385 + line 20 500 188 355 240 + line 28 580 20 650 90 800 175
  - a dirt path | line 10 0 540 25 585 105 625 140 710 125 790
  - a flat-roofed house | poly 308 92 358 78 395 168 342 185 + box 148 665 220 767 + poly 328 0 390 0 403 38 355 57
  - a house with a red roof | poly 505 285 555 222 595 252 545 315
  - flat-roofed houses | poly 635 60 690 0 800 0 800 170 + poly 640 250 708 140 800 205 800 360 + poly 637 368 678 318 800 400 760 455 + poly 560 300 595 258 640 290 610 332
- picture: more/banepa/386683_220246.jpg
  size: [800, 800]
  regions:
  - rows of green crops | box 0 0 800 800
  - a green field | poly 350 0 510 0 535 35 480 92 358 72 + poly 610 140 700 160 800 240 800 320 620 360 545 330
  - a bare brown field | box 485 454 678 493
  - brown terraced fields | poly 0 660 120 588 230 660 270 800 0 800
  - bare beige earth | poly 490 80 545 35 635 115 560 180 505 175 + poly 630 0 760 0 800 60 800 170 690 90
  - a muddy brown river | line 36 620 55 710 135 800 200
  - a narrow stream | line 14 135 435 240 520 370 540 402 510 402 480 + line 12 430 400 460 365 520 358
  - a narrow dirt path | line 9 60 572 155 543 258 625 450 558 530 558 610 660 740 785 + line 10 120 395 80 520 20 600
  - a large flat-roofed building | poly 70 145 222 158 212 385 242 390 228 450 130 370 115 385 68 345 + box 240 168 272 252
  - a red-roofed building | box 0 0 80 100 + box 0 172 15 265 + poly 555 108 588 95 605 130 572 145
  - a blue-roofed building | poly 645 595 720 645 688 708 660 688 632 615
  - a small white shed | box 498 64 528 106 + box 70 755 105 800
  - green trees | poly 130 0 180 0 192 125 150 90 + box 378 412 425 470 + box 530 338 585 392 + box 725 325 780 370
- picture: more/banepa/386687_220249.jpg
  size: [800, 800]
  regions:
  - green fields | box 0 0 800 800
  - bare beige earth | poly 165 330 280 345 340 205 390 150 450 190 350 370 400 440 340 545 115 455 120 390 + poly 110 485 170 485 410 600 400 690 200 680 10 580 + poly 0 470 75 385 100 450 40 560 0 565
  - patchy green grass | poly 135 590 200 540 370 600 375 670 170 650
  - a dirt road | line 30 0 625 60 685 200 722 380 740 500 765 700 718 800 715 + line 34 0 100 70 65 110 0
  - a dirt track | line 16 580 340 490 460 425 600 + line 10 430 612 600 640 700 705 + line 12 70 105 200 155 340 210
  - a paved street | line 26 310 0 680 195 + line 26 775 0 785 130 690 205 590 330
  - flat-roofed houses | poly 325 35 575 150 545 225 500 210 292 105 + poly 475 72 495 35 615 28 740 140 700 185 + poly 450 185 520 215 480 290 420 250 + poly 558 225 600 178 675 210 610 270 + poly 612 328 680 245 730 305 660 388 + poly 700 530 785 408 800 410 800 500 740 560 + poly 545 238 575 255 540 312 510 295
  - a blue-roofed building | poly 522 217 546 230 505 296 480 283 + poly 580 252 608 270 572 332 540 315
  - a flat-roofed house | poly 355 335 400 273 445 298 408 360 + poly 255 253 297 270 272 340 225 330 + poly 118 150 177 165 158 218 102 198 + poly 0 115 82 135 68 190 0 160 + box 188 0 240 45
  - a narrow stream | line 20 255 785 310 775 380 797
- picture: more/banepa/386697_220234.jpg
  size: [800, 800]
  regions:
  - rough green grass | box 0 0 800 800
  - brown terraced fields | poly 0 0 555 0 605 100 570 280 420 215 260 165 150 50 0 60 + poly 0 90 180 150 210 400 270 430 290 600 230 800 80 760 0 700 + poly 275 315 320 315 400 430 385 500 290 500
  - green bushes | line 44 80 75 220 140 330 220 500 270 + line 44 600 40 635 170 600 240
  - a dirt road | line 27 622 0 668 80 680 170 635 300 645 370 685 450 720 660 758 800 + line 16 800 600 775 670 765 760
  - a concrete path | line 17 467 478 472 540 412 635 380 648 322 720 315 800
  - a house with a red tiled roof | poly 309 503 388 511 383 583 305 575
  - a flat-roofed building | poly 405 680 472 722 425 795 362 745 + poly 565 670 630 700 570 770 520 735 + poly 490 768 570 790 480 800 + box 610 782 670 800 + box 3 758 58 800
- picture: more/banepa/386699_220238.jpg
  size: [800, 800]
  regions:
  - patchy green grass | box 0 0 560 800
  - green terraced fields | box 560 0 800 800
  - a worn brown sports pitch | poly 145 190 470 187 485 400 475 638 148 640 130 400
  - bare beige earth | poly 280 192 320 192 375 350 370 560 335 638 290 638 245 350
  - a concrete path | line 16 160 55 72 55 38 180 42 620 48 800
  - concrete steps | box 52 238 75 638
  - a narrow stream | line 11 608 0 603 90 640 260 630 315 575 405 588 620
  - a dirt track | line 20 620 410 608 690 615 800
  - a flat-roofed house | poly 663 398 733 425 720 470 647 449
- picture: more/banepa/386700_220235.jpg
  size: [800, 800]
  regions:
  - green terraced fields | box 0 0 800 800
  - bare brown terraced fields | poly 185 105 205 160 270 200 300 115 580 125 500 175 350 195 300 225 300 285 170 275 125 200 + poly 258 440 350 420 565 535 490 640 462 715 370 585 280 500 + poly 70 130 110 210 210 355 25 195 + poly 460 35 680 0 660 55 520 75 + poly 730 150 775 150 778 460 720 450
  - bare beige earth | poly 85 0 225 0 150 135 110 110
  - a dirt road | line 28 60 0 58 100 0 200
  - a blue-roofed shed | poly 783 50 800 55 797 93 773 87
  - a grey-roofed building | poly 0 57 45 72 20 128 0 122 + box 782 765 800 795
  - scattered trees | box 724 670 790 700 + box 725 725 788 770
- picture: more/banepa/386703_220242.jpg
  size: [800, 800]
  regions:
  - rows of green crops | box 0 0 800 800
  - green grass | poly 0 0 335 0 335 40 110 130 65 380 60 560 0 640
  - a bare brown field | poly 140 132 292 72 298 160 155 220 + poly 450 643 635 624 612 712 450 718 + box 550 560 634 610 + poly 678 185 700 190 705 260 745 280 762 405 710 420
  - bare beige earth | poly 720 530 800 500 800 560 725 592
  - a dirt track | line 16 357 0 335 190 320 400 + line 17 648 0 658 220 685 390 715 520
  - a flat-roofed house | poly 345 263 422 248 425 295 350 307 + poly 368 347 445 336 447 390 378 398
  - a white-roofed shed | poly 478 5 585 0 588 30 486 72 + box 576 70 636 106
  - a grey-roofed building | poly 40 70 93 102 60 168 5 140
  - a concrete yard | poly 0 145 60 170 92 120 97 190 25 190
