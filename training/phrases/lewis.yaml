# Model-labelled. docs/descriptions.md explains the format, and the model card credits the pictures.
version: 1
pictures:
- picture: flights/train/lewis/img_4074.jpg
  size: [1000, 750]
  regions:
  - a mown green field | poly 0 78 95 62 480 205 940 365 1000 420 1000 750 0 750
  - a rough green meadow | poly 95 62 280 20 400 40 1000 190 1000 420 940 365 480 205
  - dense green trees | poly 300 0 1000 0 1000 205 920 198 890 172 720 128 600 98 565 108 520 80 430 78 370 35 + poly 0 0 300 0 250 22 0 72
  - a narrow path | line 9 0 78 120 53 240 27
  - scattered bushes | box 385 75 450 102 + box 888 207 925 240 + box 962 222 998 256
- picture: flights/train/lewis/img_4078.jpg
  size: [1000, 750]
  regions:
  - a mown green field | box 0 60 1000 750
  - rough green grass | poly 605 88 780 65 1000 150 1000 315 800 205
  - dense green trees | poly 0 0 1000 0 1000 155 915 140 870 90 780 62 600 82 390 105 290 95 130 110 0 130
  - a sandy arena with a white fence | poly 0 162 80 145 270 120 350 127 368 148 330 170 170 197 0 214
  - a narrow paved path | line 14 88 284 280 247 430 208 452 185 435 160 380 115 460 101
  - a row of green trees | poly 430 95 470 112 520 140 520 215 480 212 475 155 432 120
  - leafy green trees | poly 0 210 40 220 98 295 80 345 0 370 + box 123 245 171 312 + box 286 198 378 295 + box 384 195 450 267 + box 182 165 230 213 + box 60 190 100 230
  - a small brown-roofed building | box 228 167 290 200
- picture: flights/train/lewis/img_4080.jpg
  size: [1000, 750]
  regions:
  - a mown green field | poly 0 245 190 200 500 200 600 225 1000 225 1000 750 0 750
  - rough green grass | poly 815 230 1000 228 1000 400
  - dense green forest | poly 0 0 500 10 1000 36 1000 220 600 220 540 200 180 198 0 242
  - a sand arena with a white fence | poly 218 250 250 228 320 219 480 220 555 240 560 262 510 279 290 279 235 268
  - a narrow paved path | line 12 0 365 140 352 450 344 590 332 628 308 615 272 582 228 500 202
  - leafy green trees | poly 190 330 230 285 270 305 295 380 240 412 195 400 + box 318 328 352 385 + poly 455 350 495 312 530 340 575 320 602 350 598 385 500 403
  - a row of green trees | line 36 640 232 678 280 665 335
  - small green trees | box 27 238 78 305 + box 290 265 322 300 + box 388 260 428 303 + box 342 167 375 212 + box 133 338 168 395
  - a small brown-roofed building | box 431 268 482 295
- picture: flights/train/lewis/img_4082.jpg
  size: [1000, 750]
  regions:
  - a mown green field | box 0 140 1000 750
  - dense green woodland | poly 0 40 200 0 1000 0 1000 145 770 172 640 155 370 200 270 260 110 295 70 345 0 400
  - a narrow paved path | line 14 0 480 130 433 280 390 520 355 730 328 800 303 822 270 765 185 + line 9 665 163 765 182 1000 150
  - an oval sand arena with white fencing | poly 408 255 440 225 520 207 660 189 720 196 746 218 725 245 590 270 470 282 425 276
  - a small brown-roofed building | box 612 253 665 283
  - a row of green trees | line 42 826 185 860 225 882 255 863 310
  - a cluster of green trees | poly 405 350 435 315 480 345 500 400 470 435 415 430 + box 517 348 551 402 + poly 648 350 690 315 730 335 760 315 800 335 798 385 735 380 710 410 660 385
  - small scattered trees | box 256 268 292 335 + box 388 290 411 316 + box 480 273 510 305 + box 570 255 612 298 + box 513 152 548 196 + box 358 372 388 422
- picture: flights/train/lewis/img_4084.jpg
  size: [1000, 750]
  regions:
  - a mown green field | poly 0 330 310 215 500 255 720 340 1000 480 1000 750 0 750
  - a green lawn | poly 310 212 540 145 800 185 1000 260 1000 480 720 340 500 255 + poly 0 90 140 90 290 215 0 330
  - dense green trees | poly 0 0 1000 0 1000 265 800 188 680 182 550 145 330 200 265 195 135 135 130 90 0 70
  - a paved path | line 13 0 332 150 275 305 215 400 231 550 272 700 332 965 467
  - a pale grey road | line 24 0 170 140 140
  - a sandy arena with a white fence | poly 793 258 820 242 880 250 1000 300 1000 385 930 358 830 305
  - a row of large green trees | poly 10 200 55 165 110 190 150 148 210 112 265 170 245 225 160 255 60 290 15 260
  - a large green tree | poly 700 390 735 325 780 317 802 370 785 425 735 425 + poly 938 490 965 462 1000 462 1000 572 960 555
  - small scattered trees | box 632 195 684 248 + box 810 395 850 445 + box 928 355 975 402 + box 832 312 866 345 + box 665 328 700 370 + box 748 272 772 302
  - a house with a dark grey roof | box 8 74 58 108
- picture: flights/train/lewis/img_4090.jpg
  size: [1000, 750]
  regions:
  - dense green trees | poly 0 36 450 5 1000 0 1000 400 480 440 430 750 0 750
  - a green lawn | poly 140 310 230 245 350 235 400 182 470 176 470 310 160 345 + poly 190 420 370 435 340 500 230 490 200 550 115 575 130 510 + box 530 252 620 305
  - a mown green field | poly 610 395 1000 370 1000 750 700 750 635 510
  - rough green grass | poly 480 425 620 425 700 750 425 750 465 540
  - a grey paved road | line 20 10 370 300 338 600 310 930 284
  - a pale concrete driveway | line 16 285 330 365 225 385 222 + line 20 318 345 295 400
  - a row of tall green trees | poly 380 345 600 325 720 280 1000 290 1000 380 700 395 550 420 390 420
  - a narrow paved path | line 10 520 428 700 416 1000 389
  - a white house with a grey roof | box 243 203 312 238
  - grey-roofed houses | poly 310 372 365 355 372 425 260 435 262 403 315 403 + poly 15 375 65 360 85 380 138 382 110 418 30 415
  - a clump of green bushes | poly 480 695 545 650 635 655 640 725 560 750 475 750
- picture: flights/train/lewis/img_4092.jpg
  size: [1000, 750]
  regions:
  - dense green forest | poly 0 445 500 315 1000 187 1000 750 0 750
  - a green lawn | poly 470 590 540 515 650 495 690 440 760 418 785 480 780 565 610 595 490 615 + poly 840 492 940 490 960 535 860 552 + poly 830 575 935 560 935 590 830 603 + poly 510 690 580 680 590 705 700 700 670 750 500 750
  - a green clearing | poly 200 465 295 425 295 450 230 470
  - a grey paved road | line 18 370 640 450 625 + line 18 615 600 780 577 1000 540
  - a concrete driveway | line 13 600 595 665 485 685 475 + line 18 635 605 620 660 637 700
  - a white house with a grey roof | poly 555 488 610 466 616 495 560 503
  - a house with a dark grey roof | poly 380 650 410 632 472 652 455 690 400 685
  - a grey-roofed house | box 632 620 694 693
  - a small grey-roofed building | box 586 670 630 702
- picture: flights/train/lewis/img_4116.jpg
  size: [1000, 750]
  regions:
  - a mown green field | box 0 130 1000 750
  - rough green grass | poly 915 165 1000 142 1000 350
  - dense green woodland | poly 0 0 1000 0 1000 128 780 175 620 202 580 165 450 165 270 215 160 240 90 315 0 378
  - a narrow paved path | line 20 0 653 120 615 300 582 480 550 570 522 630 480 655 410 640 330 610 220 + line 12 495 172 610 218 780 182 1000 135
  - an oval sand arena with white fencing | poly 190 370 215 320 280 280 480 237 545 245 585 285 570 340 510 380 400 403 260 425 210 412
  - a small brown-roofed building | box 412 388 472 435
  - benches on a concrete pad | line 18 300 446 365 435
  - a row of round green trees | line 38 675 255 690 300 703 350 + line 56 715 395 708 460 678 530
  - a cluster of green trees | poly 120 680 150 635 210 628 255 660 315 660 315 695 255 700 225 750 150 750 + poly 420 635 460 598 520 620 515 690 460 702 425 675
  - a bright yellow-green tree | box 528 588 596 685
  - small scattered trees | box 358 423 410 476 + box 252 450 290 487 + box 147 473 180 502 + box 10 430 52 467 + box 0 500 35 532 + box 316 192 358 246
- picture: flights/train/lewis/img_4120.jpg
  size: [1000, 750]
  regions:
  - dense green trees | poly 0 0 440 0 1000 95 1000 585 810 515 790 460 700 415 420 330 240 350 100 328 0 365
  - a green lawn | poly 0 365 100 330 240 352 420 332 700 415 790 460 810 515 1000 585 1000 750 0 750
  - a paved path | line 20 0 532 120 563 300 645 525 750 + line 18 755 750 785 670 805 528 720 432 + line 12 805 528 900 555 1000 588
  - a sandy arena with a white fence | poly 352 445 380 412 440 400 500 410 680 475 735 515 750 565 715 605 660 613 590 595 400 512 360 480
  - a small brown-roofed building | poly 533 565 590 586 578 618 520 600
  - a large green tree | poly 105 700 130 620 180 600 230 640 240 700 275 700 288 750 125 750
  - small scattered trees | box 133 425 170 462 + box 182 386 216 424 + box 263 482 291 516 + box 352 523 392 563 + box 453 563 506 620 + box 534 360 576 410 + box 77 615 115 678
  - a row of small trees | line 46 864 595 856 650 842 745
- picture: flights/train/lewis/img_4122.jpg
  size: [1000, 750]
  regions:
  - a mown green field | box 0 270 1000 750
  - dense green trees | poly 0 0 1000 0 1000 335 860 295 700 308 570 280 270 372 190 355 130 300 70 335 0 360
  - a narrow paved path | line 18 0 502 260 388 340 400 470 442 580 497 915 750
  - a grey paved road | line 26 0 375 105 335 90 305 + line 22 60 360 45 420
  - leafy green trees | poly 60 375 140 318 205 355 200 410 65 440 + poly 0 385 55 430 45 470 0 485 + poly 545 570 590 527 645 560 655 630 693 650 685 700 555 650
  - small scattered trees | box 582 370 613 403 + box 626 338 658 374 + box 695 438 721 472 + box 780 493 823 537 + box 892 562 958 625
  - a sandy arena with a white fence | poly 788 420 810 388 870 373 940 383 1000 405 1000 582 840 492 798 455
  - a grey-roofed house | box 62 266 120 298 + box 238 228 296 252
  - benches on a concrete pad | line 20 845 524 912 564
- picture: flights/train/lewis/img_4126.jpg
  size: [1000, 750]
  regions:
  - dense green forest | poly 0 92 500 55 1000 20 1000 465 600 470 520 380 0 430
  - a mown green field | poly 0 500 540 440 610 475 1000 460 1000 750 0 750
  - a green lawn | poly 0 340 130 310 190 268 225 270 190 330 150 400 0 428 + poly 190 380 240 345 280 385 200 405
  - a pale grey parking lot | poly 75 440 420 420 440 400 460 405 420 470 150 500
  - a grey paved road | line 18 45 435 250 408 520 380
  - a narrow paved path | line 18 550 435 600 480 720 580 810 670 868 750 + line 11 80 537 350 510 590 482 + line 8 615 476 880 466
  - a row of leafy green trees | poly 0 430 60 450 140 425 210 405 290 415 360 405 440 410 500 382 545 430 520 482 350 500 200 490 70 535 0 525
  - a white house with a grey roof | box 0 300 62 334
  - a grey-roofed house | box 470 312 524 342 + box 640 308 697 333
  - a small green tree | box 952 612 1000 660
- picture: flights/train/lewis/img_4128.jpg
  size: [1000, 750]
  regions:
  - dense green woodland | poly 0 98 1000 36 1000 485 0 500
  - a mown green field | poly 0 540 200 505 560 460 620 488 1000 480 1000 750 0 750
  - a green lawn | poly 0 345 100 338 190 285 262 265 230 305 170 400 130 425 0 435 + poly 210 385 255 352 300 385 280 408 210 412
  - a grey paved road | line 20 70 440 280 416 540 392
  - a pale grey parking lot | poly 95 445 140 435 135 465 350 445 440 430 450 405 478 405 430 480 200 505
  - a narrow paved path | line 18 570 450 640 508 760 610 830 685 878 750 + line 10 110 542 350 522 610 493 890 484
  - a long pale driveway | line 12 0 420 115 338 160 316
  - a row of green trees | poly 0 430 60 430 135 480 150 430 240 412 310 425 380 418 435 460 450 420 520 395 565 440 550 495 350 505 170 525 0 545
  - a white house with a dark roof | box 22 305 88 340
  - a grey-roofed house | box 486 324 542 354 + box 655 322 712 348
  - a grey paved court | poly 168 308 195 286 232 284 205 308
  - a green tree | box 970 630 1000 700
- picture: flights/train/lewis/img_4132.jpg
  size: [1000, 750]
  regions:
  - dense green trees | poly 0 22 500 38 1000 68 1000 630 930 590 880 470 400 420 240 480 0 610
  - a mown green field | poly 30 750 400 495 440 440 640 510 920 605 1000 730 1000 750
  - a rough green meadow | poly 0 610 160 525 330 440 390 410 440 440 400 495 30 750 0 750
  - a green lawn | poly 295 290 400 255 520 260 610 236 675 238 600 285 540 345 470 345 + poly 570 335 630 320 660 380 565 365 + poly 440 420 520 365 780 435 920 590 860 585 640 510
  - a distant green field | poly 275 115 330 100 400 102 365 126
  - a pale grey road | line 20 360 320 480 354 620 386 780 428 895 460
  - a paved parking lot | poly 460 360 495 360 600 425 760 458 740 490 570 455 465 390
  - a paved path | line 12 440 440 640 510 850 582 930 605 1000 715 + line 14 890 490 905 545 945 612
  - a row of large green trees | line 78 375 375 500 400 620 440 700 470 780 500 850 510
  - a white house with a dark grey roof | box 455 226 506 257
  - grey-roofed houses | box 195 288 255 335 + box 287 350 345 386
  - a house with a dark grey roof | poly 862 375 925 378 935 412 862 400
  - scattered bushes | poly 140 555 185 525 262 540 262 568 170 578
- picture: flights/train/lewis/img_4152.jpg
  size: [1000, 750]
  regions:
  - a mown green field | box 0 220 1000 750
  - rough green grass | poly 765 365 1000 380 1000 750 970 750 840 510
  - dense green trees | poly 0 0 715 0 1000 75 1000 385 900 358 520 320 480 280 330 248 0 222
  - a sandy arena with a white fence | poly 50 345 85 305 165 287 390 310 460 335 490 380 465 420 400 433 150 412 75 388
  - a narrow paved path | line 18 0 568 400 574 490 562 545 530 557 480 515 333 + line 12 415 272 515 332 720 352 940 370
  - a small brown-roofed building | box 321 420 384 463
  - a row of green trees | line 46 580 368 605 440 620 490 592 590
  - leafy green trees | poly 0 562 60 580 110 660 60 720 0 745 + box 130 622 183 685 + box 326 600 435 722 + box 447 602 520 703
  - small scattered trees | box 127 425 173 468 + box 260 428 315 487 + box 230 226 273 280
  - benches on a concrete pad | box 180 433 262 453
- picture: flights/train/lewis/img_4154.jpg
  size: [1000, 750]
  regions:
  - dense green forest | poly 0 218 500 293 1000 370 1000 688 570 672 520 625 400 598 80 580 0 595
  - mown green grass | poly 0 598 80 583 400 602 520 628 570 675 1000 692 1000 750 0 750
  - a sand arena with a white fence | poly 58 750 65 705 120 665 195 646 420 662 490 685 530 730 530 750
  - a narrow beige path | line 13 445 614 558 680 580 750 + line 11 558 680 1000 693
  - a small green tree | box 258 576 302 634 + box 618 708 648 748
  - low green bushes | box 350 613 396 638 + box 398 596 432 613
  - distant pale buildings | line 18 0 241 200 271 + box 265 264 302 283
- picture: flights/train/lewis/img_4158.jpg
  size: [1000, 750]
  regions:
  - a mown green field | box 0 200 1000 750
  - dense green woodland | poly 0 0 1000 0 1000 215 790 238 670 215 580 250 420 318 350 315 270 275 200 305 90 355 0 395
  - a grey paved road | line 20 20 392 150 335 275 285
  - a pale grey parking lot | poly 0 470 70 415 200 355 200 320 225 315 240 385 100 455 0 505
  - a narrow paved path | line 16 360 322 470 340 600 368 720 413 860 492 1000 575 + line 10 0 545 200 440 400 335
  - a row of green trees | line 80 20 440 110 405 190 378 + poly 230 320 275 300 290 268 345 300 355 350 270 390 232 370
  - a cluster of green trees | poly 685 455 770 432 812 475 818 525 858 530 855 578 740 555 710 510 + box 960 620 1000 725
  - small scattered trees | box 743 265 774 302 + box 706 300 736 330 + box 825 353 851 386 + box 916 398 958 438
  - a sand arena with white fencing | poly 908 330 930 302 1000 289 1000 412 925 372
  - a grey-roofed house | poly 340 198 380 183 400 192 360 212 + poly 193 243 230 229 243 250 208 263
- picture: flights/train/lewis/img_4160.jpg
  size: [1000, 750]
  regions:
  - dense green trees | poly 0 0 1000 0 1000 385 920 358 760 345 650 300 360 352 290 335 0 320
  - a mown green field | poly 0 465 340 362 520 432 680 535 910 750 0 750
  - a green lawn | poly 360 355 650 302 760 347 920 360 1000 390 1000 750 910 750 680 535 520 432 + poly 0 320 220 285 330 360 0 465
  - a pale grey road | line 22 0 320 130 294 230 276 + line 28 160 255 145 310 125 360
  - a paved path | line 15 0 465 180 412 345 361 400 378 520 432 620 492 720 572 910 750
  - a narrow path | line 8 360 355 570 315 + line 8 700 325 770 350 920 361 1000 390
  - a row of large green trees | poly 0 335 35 375 75 315 135 370 170 305 240 270 295 320 285 375 170 400 70 430 0 455
  - a sandy arena with a white fence | poly 877 480 895 452 945 445 1000 457 1000 617 920 555 885 515
  - a large green tree | poly 645 650 675 590 725 574 760 630 755 700 670 715
  - small scattered trees | box 673 402 704 435 + box 716 373 750 410 + box 787 488 816 522 + box 876 565 921 605 + box 620 562 660 610 + box 757 696 803 748
  - a house with a dark grey roof | box 140 205 198 240
  - a grey-roofed house | box 317 194 376 220
- picture: flights/train/lewis/img_4162.jpg
  size: [1000, 750]
  regions:
  - a mown green field | box 0 350 1000 750
  - dense green trees | poly 0 52 1000 36 1000 408 900 395 780 355 690 375 470 418 400 400 330 345 0 415
  - a grey paved road | line 22 0 428 200 382 330 352
  - a pale paved parking lot | poly 30 465 230 415 240 380 268 375 255 450 30 528
  - a narrow paved path | line 16 0 577 250 498 455 432 530 452 680 512 810 580 935 667 + line 8 480 424 700 375
  - a row of tall green trees | poly 0 415 45 450 45 510 0 540 + box 62 405 143 525 + box 158 385 247 495 + poly 258 400 355 338 408 390 390 445 270 470
  - small scattered trees | box 835 460 872 497 + box 880 427 921 470 + box 808 647 860 708
  - a leafy green tree | poly 860 750 885 680 950 660 1000 690 1000 750
  - a grey-roofed house | box 250 286 305 318 + box 418 269 478 291
- picture: flights/train/lewis/img_4164.jpg
  size: [1000, 750]
  regions:
  - dense green forest | poly 0 42 1000 32 1000 470 860 462 780 420 720 340 0 345
  - a mown green field | poly 0 345 720 340 860 465 1000 472 1000 750 0 750
  - rough green grass | poly 110 470 240 480 235 570 130 750 0 750 0 590
  - a green lawn | poly 0 305 70 265 210 252 300 208 355 205 335 260 280 340 0 345 + poly 345 305 385 282 440 310 430 335 345 338
  - a pale grey parking lot | poly 260 385 610 382 620 355 655 355 630 435 270 440
  - a grey paved road | line 18 65 354 400 347 725 347
  - a narrow paved path | line 11 250 470 600 472 840 468 + line 16 795 428 870 480 1000 568
  - a concrete driveway | line 12 85 343 260 240
  - a row of leafy green trees | poly 65 390 140 335 200 350 205 385 240 368 280 400 315 342 365 370 360 425 320 462 90 465 + box 380 330 445 440 + box 455 348 525 452 + box 535 350 615 458 + poly 630 400 670 358 750 338 795 400 780 458 640 460
  - dense green trees | poly 0 465 50 445 110 485 70 545 0 595 + box 0 330 55 400
  - a white house with a grey roof | box 132 217 198 251
  - a grey-roofed house | box 660 272 710 302 + box 842 287 912 310 + box 0 395 75 450
- picture: flights/train/lewis/img_4166.jpg
  size: [1000, 750]
  regions:
  - dense green woodland | box 0 0 1000 570
  - a mown green field | poly 140 750 410 460 340 345 500 290 900 355 1000 500 1000 750
  - rough green grass | poly 0 570 130 500 150 465 300 395 340 355 410 460 140 750 0 750
  - a green lawn | poly 200 200 310 158 440 155 540 128 610 130 540 200 500 255 290 228 + poly 550 235 610 218 650 260 620 282 545 268 + poly 95 325 190 275 250 320 110 350
  - a grey paved road | line 20 305 233 450 265 660 300 950 363
  - a gravel parking lot | poly 440 275 480 310 640 338 810 370 835 345 862 350 810 420 540 370 460 335
  - a narrow paved path | line 12 430 375 640 430 830 478 1000 518
  - a long pale driveway | line 11 320 227 470 163 505 155
  - a row of green trees | line 80 330 300 385 290 440 325 520 315 600 330 675 365 765 385 865 420 + box 900 365 1000 495
  - pale green trees | poly 0 365 60 345 140 375 170 335 240 345 248 410 140 440 135 495 0 545
  - scattered bushes | poly 75 575 130 525 215 525 255 555 215 605 120 610
  - a white house with a dark roof | box 380 118 442 153
  - a grey-roofed house | box 76 200 150 252 + box 216 270 300 312 + box 892 268 953 305
