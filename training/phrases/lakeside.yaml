# Model-labelled. docs/descriptions.md explains the format, and the model card credits the pictures.
version: 1
pictures:
- picture: scenes/lakeside/DJI_0258_1.jpg
  size: [1000, 750]
  regions:
  - dry brown grass | box 290 0 1000 750
  - a green lawn | poly 315 0 425 0 440 420 510 425 440 560 430 640 320 640 285 450
  - murky green water | poly 0 0 255 0 255 450 290 750 0 750
  - a rocky shore | line 48 282 0 265 150 + line 45 260 285 260 475
  - a wide white dock | poly 0 133 294 158 290 282 0 248
  - white canopies | poly 0 268 195 282 188 367 0 354 + poly 5 522 218 506 230 585 10 605 + poly 10 655 225 641 235 725 12 744
  - a narrow wooden dock | line 38 0 620 324 602
  - a raised gravel terrace with steps | poly 432 0 512 0 524 420 430 412 335 345 335 295 375 275 435 280 + box 425 62 560 103
  - low green bushes | line 30 283 480 295 578 + line 32 300 632 305 750
  - a leafy green tree | poly 555 0 665 0 662 40 628 58
- picture: scenes/lakeside/DJI_0259_1.jpg
  size: [1000, 750]
  regions:
  - a muddy green lake | poly 0 0 1000 0 1000 190 930 240 850 460 790 630 715 750 0 750
  - a patchy green lawn | poly 945 260 1000 340 1000 750 770 700 840 570 880 420
  - a rocky shore | line 32 985 205 930 270 870 420 825 570 760 690 + box 962 210 1000 340
  - a white dock | line 42 595 428 850 530 + poly 655 0 1000 5 1000 45 722 15 718 80 650 78
  - a white canopy | poly 550 432 740 510 735 555 705 590 520 515 522 475 + poly 430 677 640 742 640 750 402 750 408 705
  - a stone fire pit | box 925 375 976 426
  - leafy green bushes | poly 725 720 830 682 1000 705 1000 750 725 750
- picture: scenes/lakeside/DJI_0260_1.jpg
  size: [1000, 750]
  regions:
  - murky brown water | poly 0 0 510 0 500 200 430 270 360 440 320 570 235 750 0 750
  - a green lawn | poly 510 0 1000 0 930 510 895 750 255 750 335 570 375 440 440 280 540 200
  - a rocky shore | line 28 480 215 430 275 365 430 335 530 295 650 245 745 + line 24 500 70 520 160 550 215
  - a patch of sand ringed by rocks | poly 490 205 545 205 590 300 580 355 520 375 465 360 455 290
  - a curved stone wall | line 24 625 487 570 497 525 545 510 600 525 655 575 695
  - a grey patio with chairs | poly 965 420 1000 420 1000 705 935 705 935 750 897 750 925 520
  - large leafy green trees | poly 530 0 1000 0 1000 225 950 320 995 375 960 480 900 540 810 582 735 520 635 540 605 400 650 270 610 140 560 115
  - a white dock | poly 160 0 380 0 505 25 503 63 222 20 212 92 148 82 + poly 92 420 345 535 330 575 78 458
  - a white canopy | poly 40 452 225 545 222 580 190 628 2 542
- picture: scenes/lakeside/DJI_0260_3.jpg
  size: [1000, 750]
  regions:
  - calm murky water | poly 0 0 770 0 680 170 625 300 660 440 580 540 590 630 530 750 0 750
  - a green lawn | poly 780 0 1000 0 1000 470 680 445 640 340 685 180
  - a rocky shore | line 26 772 5 700 135 650 235 628 310 640 380
  - dense green trees | poly 575 520 640 460 720 422 850 430 890 495 1000 520 1000 750 535 750 600 630 + poly 1000 95 935 175 940 240 970 325 1000 335
  - a wooden dock | poly 405 385 478 362 497 425 655 385 665 417 435 485
  - a metal lift frame | poly 335 590 523 686 490 750 420 750 297 668
  - grey stone steps | poly 870 440 995 475 990 520 885 490
- picture: scenes/lakeside/DJI_0261_2.jpg
  size: [1000, 750]
  regions:
  - a green lawn | box 0 0 1000 750
  - a concrete driveway | poly 150 185 450 338 370 480 240 670 0 540 0 470 45 470
  - a concrete path | line 42 45 92 130 145 135 195
  - a brown-roofed house | poly 0 0 88 0 80 35 10 135 165 220 130 365 42 472 0 458
  - a building with a dark grey roof | poly 715 0 810 0 875 120 850 185 685 60
  - dense green trees | poly 800 0 1000 0 1000 750 140 750 230 665 150 595 350 490 440 430 520 320 680 280 740 190 860 185 870 100 825 80
  - a large pale green tree | poly 540 480 660 345 860 340 950 440 1000 470 1000 750 550 750
  - a leafy green tree | poly 265 0 675 0 640 35 500 60 480 100 370 70
  - a low green hedge | line 38 25 130 105 170
- picture: scenes/lakeside/DJI_0261_4.jpg
  size: [1000, 750]
  regions:
  - a dark lake | poly 0 0 1000 0 980 60 890 140 790 340 720 470 630 570 470 640 435 750 0 750
  - a rocky shore | poly 990 45 1000 60 900 150 890 200 1000 250 1000 315 910 335 870 395 790 345 870 180 900 120
  - a green lawn | poly 915 345 1000 335 1000 480 895 475 920 425 885 400 + poly 890 190 940 110 985 150 945 210
  - a wooden dock | poly 652 198 718 225 705 300 865 400 845 435 605 290
  - a white canopy | poly 550 275 752 380 712 465 508 358 520 310 + poly 255 602 437 690 428 750 195 750 220 660
  - dense green trees | poly 765 395 840 440 810 510 960 465 1000 500 1000 750 435 750 475 640 630 575 720 475
  - paved steps | line 40 895 420 830 490
- picture: scenes/lakeside/DJI_0262_2.jpg
  size: [1000, 750]
  regions:
  - a spreading pale green tree | box 380 0 1000 750
  - dense green trees | poly 0 0 200 0 290 120 350 200 380 350 340 420 255 450 350 520 310 640 220 680 235 750 0 750
  - bare brown earth | poly 215 0 350 0 400 90 520 110 540 145 630 110 600 180 610 245 420 220 310 165 280 100 230 80
  - a green lawn | poly 350 510 430 522 470 600 505 750 235 750 220 675 310 645
  - a grey patio | poly 355 192 428 225 400 330 410 440 440 515 420 520 252 452 350 420 380 340 335 290
  - a paved driveway | poly 920 100 1000 110 1000 275 900 255 930 200 890 150 + poly 650 730 740 700 740 640 820 620 850 750 620 750
- picture: scenes/lakeside/DJI_0262_4.jpg
  size: [1000, 750]
  regions:
  - calm murky water | poly 0 0 1000 0 1000 280 820 360 590 465 430 565 100 745 0 750
  - bare brown earth | poly 200 750 440 580 590 490 840 400 1000 400 1000 750
  - a rocky shore | line 46 125 745 260 675 420 585 + line 44 600 475 720 410 830 375 990 295
  - a square wooden dock | poly 349 407 502 326 584 472 434 562 + poly 960 222 1000 212 1000 290
  - a curved concrete path | line 52 655 560 670 530 730 525 790 565 805 640 770 710 680 710 590 745
  - grey stone steps | poly 635 575 668 570 700 630 698 685 665 680
  - a low stone wall | line 28 450 750 570 685 630 620 + line 28 820 490 865 570 872 660 845 735
  - dense green trees | poly 1000 300 950 350 870 400 838 460 890 540 885 595 960 650 950 720 890 750 1000 750
  - a green bush | box 825 335 888 398 + poly 215 740 310 714 390 750 215 750
- picture: scenes/lakeside/DJI_0263_2.jpg
  size: [1000, 750]
  regions:
  - a stone-paved patio | poly 0 200 200 125 350 105 620 240 720 290 450 430 0 420
  - pale gravel edged with rocks | poly 0 0 210 0 380 80 200 120 100 170 0 200 + poly 830 560 900 690 905 750 825 750
  - a bed of dark red mulch | poly 225 0 630 0 610 110 645 215 500 135 340 50
  - a row of boulders | line 36 230 20 400 105 520 165 640 228
  - dense green trees | poly 615 80 720 10 810 0 910 60 915 135 1000 170 1000 750 910 750 840 560 860 430 770 330 720 260 650 220
  - small conifers | poly 355 0 630 0 610 45 480 25 410 62
  - a large grey-roofed house | poly 45 320 100 260 310 223 340 358 395 350 440 375 520 325 725 290 738 350 790 343 860 437 825 530 842 645 825 750 110 750 80 580 55 578 32 440 70 425
  - a pale green tree | poly 0 605 100 640 95 710 40 750 0 750
  - a white dock | line 42 880 0 1000 35 + line 40 965 25 928 125
- picture: scenes/lakeside/DJI_0263_4.jpg
  size: [1000, 750]
  regions:
  - a green lawn | poly 170 90 260 0 440 0 660 200 780 205 820 310 930 410 1000 600 1000 750 350 750 330 480 200 220
  - a grey gravel yard | poly 820 85 950 40 1000 60 1000 600 965 540 935 410 815 300 778 200 785 125
  - a wooden deck | poly 0 0 95 0 150 90 0 170
  - a stone patio | poly 0 175 175 90 175 140 215 215 180 240 110 210 30 245
  - a bed of red mulch | poly 625 0 695 0 730 80 815 80 775 135 765 192 710 195 700 100 640 70
  - a stepping stone path | line 34 215 78 350 35 415 120 440 230 510 330
  - dark green bushes | poly 330 80 400 150 400 250 470 300 450 350 400 350 370 280 260 330 200 260 270 200
  - a deck with a blue awning | poly 262 340 365 282 445 390 420 470 350 485 300 440
  - large leafy green trees | poly 0 265 120 210 250 330 290 470 340 490 390 620 350 720 430 700 440 750 0 750 + poly 695 0 955 0 930 70 740 80
  - pale green trees | poly 460 150 530 108 622 155 590 235 510 268 465 225 + poly 640 300 760 260 850 390 790 440 855 580 790 680 570 650 590 490 640 450 + poly 930 670 1000 610 1000 750 945 750
  - green conifers | poly 435 0 630 0 640 70 700 100 700 200 640 190 600 105 450 95
- picture: scenes/lakeside/DJI_0264_2.jpg
  size: [1000, 750]
  regions:
  - dense green trees | box 0 0 1000 750
  - a green lawn | poly 0 45 60 35 85 70 80 120 135 140 95 220 0 255
  - murky water | poly 0 0 200 0 215 40 120 70 60 25 0 30
  - a small wooden dock | poly 198 0 240 0 270 45 240 63
  - bare brown earth | poly 620 0 890 0 890 40 700 160 670 195 595 195 625 100
  - a border of grey rocks | line 32 625 25 660 62 725 52 820 8
  - a concrete path | line 55 990 5 880 75 760 145 700 200
  - dark bare ground | poly 770 550 860 560 930 480 1000 455 1000 750 880 750 710 650
- picture: scenes/lakeside/DJI_0265_1.jpg
  size: [1000, 750]
  regions:
  - calm muddy brown water | box 0 0 1000 750
- picture: scenes/lakeside/DJI_0266_1.jpg
  size: [1000, 750]
  regions:
  - pale gravel | box 0 0 1000 750
  - murky green water | poly 690 0 1000 0 1000 280 860 165 730 55
  - a rocky shore | line 58 660 10 770 115 880 215 990 300
  - a bed of red mulch | poly 330 0 430 35 570 140 660 225 770 295 860 385 800 440 640 475 520 430 400 375 170 315 90 320 0 385 0 270 65 260 110 185 170 155 240 70
  - a row of boulders | line 36 420 10 580 130 680 215 770 275 860 375 + line 50 410 410 550 480 650 520
  - a stone-paved patio | poly 0 620 240 510 340 470 450 480 660 570 700 720 680 750 0 750 + poly 0 0 240 0 200 45 80 75 0 160
  - a stone path with steps | line 42 5 185 45 280 110 430 195 478
  - leafy green trees | poly 310 15 430 45 455 150 435 215 480 260 470 350 420 385 215 420 225 340 180 315 200 150 + poly 640 420 750 340 840 420 900 355 1000 350 1000 750 760 750 760 680 810 620 670 605
  - small round conifers | box 467 313 553 402 + box 620 283 720 380
  - a grey-roofed house | poly 20 688 80 678 160 630 240 613 290 645 305 735 370 722 410 750 20 750 + poly 445 750 570 678 620 663 665 710 712 703 722 750
- picture: scenes/lakeside/DJI_0267_1.jpg
  size: [1000, 750]
  regions:
  - a muddy green lake | poly 0 0 1000 0 1000 180 920 240 760 190 480 120 320 85 200 130 0 340
  - dense green trees | poly 260 150 360 100 480 120 560 15 680 90 690 140 830 195 1000 265 1000 750 0 750 0 390 180 340 270 280
  - a patchy lawn | poly 70 335 170 210 240 170 280 260 160 375
  - a rocky shore | line 42 0 365 100 260 170 180 250 125 335 100
  - a white canopy | poly 0 90 35 65 105 120 0 255 + poly 940 245 985 182 1000 180 1000 260
  - a brown wooden dock | poly 95 150 158 220 138 245 100 215 40 280 10 258
  - a paved patio | poly 0 535 70 520 95 550 60 590 0 575
- picture: scenes/lakeside/DJI_0268_1.jpg
  size: [1000, 750]
  regions:
  - dense green trees | box 0 0 1000 750
  - dark calm water | poly 0 0 440 0 370 90 260 220 195 235 70 390 120 450 70 570 45 605 0 610
  - a white canopy | poly 225 0 345 0 235 146 195 130 160 92
  - a brown wooden dock | poly 370 5 425 75 408 97 365 68 318 132 292 110 + poly 190 235 205 255 125 350 125 410 160 445 135 450 70 390 + line 26 85 570 52 635
  - a rocky shore | line 32 390 100 320 175 265 240 + line 26 410 50 450 8 + box 0 605 42 655
  - a green lawn | poly 820 0 965 0 1000 25 1000 115 930 115 + poly 405 105 420 140 415 195 330 205 + poly 0 662 55 650 60 715 20 750 0 750
  - a pale stone wall | line 22 825 25 890 85 940 152
- picture: scenes/lakeside/DJI_0269_1.jpg
  size: [1000, 750]
  regions:
  - calm muddy brown water | box 0 0 1000 750
  - a wooden dock | box 214 728 320 750
  - a white canopy | box 320 705 417 750
- picture: scenes/lakeside/DJI_0270_1.jpg
  size: [1000, 750]
  regions:
  - murky green water | box 0 0 1000 750
  - a patchy green lawn | poly 0 555 165 545 210 612 310 625 500 750 0 750
  - a rocky shore | poly 0 510 130 490 215 505 205 605 165 550 0 558 + poly 320 565 375 565 470 645 620 730 620 750 500 750 312 620
  - a wooden dock | poly 240 366 318 372 305 630 208 612 + poly 672 547 740 558 708 750 634 750
  - a white canopy | poly 320 350 432 348 415 510 380 562 302 555 + poly 742 556 838 565 810 750 708 750
  - a blue floating mat | poly 835 526 982 571 967 622 826 580
  - a pale green tree | poly 70 750 105 660 160 675 235 705 250 750
- picture: scenes/lakeside/DJI_0271_1.jpg
  size: [1000, 750]
  regions:
  - a muddy green lake | box 0 135 1000 750
  - a green lawn | poly 0 0 1000 0 1000 108 400 88 0 98
  - a rocky shore | poly 0 98 400 88 1000 108 1000 172 720 178 300 138 0 158
  - a stone fire pit | box 828 0 936 78
  - a pale wooden dock | poly 0 255 86 243 90 284 0 294
  - a bed of pale stones | poly 0 0 110 0 70 30 0 48
- picture: scenes/lakeside/DJI_0273_1.jpg
  size: [1000, 750]
  regions:
  - a green lawn | box 0 0 1000 750
  - murky green water | poly 0 0 590 0 480 105 350 180 160 320 0 430
  - a rocky shore | line 36 0 455 110 385 200 310 340 200 450 125 530 65 590 10
  - a white dock | poly 0 20 20 35 163 250 118 290 178 385 145 405 85 310 35 342 0 295 + poly 292 0 468 0 452 22 526 98 500 125 425 47 380 88
  - curved stone terrace walls | line 22 810 0 720 100 620 195 500 285 487 360 + line 24 555 515 570 465 720 315 815 375 + line 24 900 125 810 205 768 270 810 340 865 375 + line 22 1000 240 880 360 878 440 828 490 845 570 + line 22 648 690 660 635 770 528 830 575 + line 24 1000 480 950 485 865 540 875 625 730 745
  - a flight of steps | line 50 165 400 165 460 142 510 175 610 225 740
  - a low retaining wall | line 16 170 500 280 440 395 378 + line 16 120 538 60 590 0 660 + line 24 240 697 435 702
  - a leafy green tree | poly 920 0 1000 0 1000 180 950 200 880 95 + poly 355 750 440 710 480 670 520 690 550 750
- picture: scenes/lakeside/DJI_0274_1.jpg
  size: [1000, 750]
  regions:
  - calm muddy brown water | poly 0 90 45 150 90 380 150 430 600 405 900 330 1000 330 1000 750 0 750
  - a green lawn | poly 5 0 900 0 895 290 700 350 400 400 170 400 60 180
  - dense green trees | poly 230 0 1000 0 1000 335 910 315 890 240 830 240 800 310 700 328 630 270 420 288 335 240 310 130
  - a rocky shore | line 40 80 250 105 370 145 408 220 408 + line 20 220 410 400 410 + line 46 405 402 560 385 720 362 890 308 + line 22 5 60 45 150 55 210
  - a wooden dock | poly 0 225 100 211 105 233 0 262
  - a small stone patio | box 110 320 170 388
  - a round fire pit | box 238 226 275 260
- picture: scenes/lakeside/DJI_0274_3.jpg
  size: [1000, 750]
  regions:
  - muddy brown water | box 0 0 1000 750
  - a pale wooden dock | poly 912 241 1000 224 1000 262 920 279
- picture: scenes/lakeside/DJI_0275_2.jpg
  size: [1000, 750]
  regions:
  - dense green trees | box 0 0 1000 750
  - a dark green lawn | poly 215 85 670 78 660 130 600 100 560 170 520 260 510 325 450 330 420 230 330 210 320 145 240 140
  - dark water | poly 200 0 880 0 750 25 420 25 340 55
  - a rocky shore | line 42 190 35 270 62 450 52 700 55 850 65
  - a wooden dock | box 585 0 617 76 + box 700 0 737 42
  - a bare grey tree | poly 815 370 900 320 1000 270 1000 440 920 480 810 490
- picture: scenes/lakeside/DJI_0277_1.jpg
  size: [1000, 750]
  regions:
  - murky green water | poly 0 0 950 0 830 180 720 350 640 510 570 640 480 750 0 750
  - a green lawn | poly 1000 25 1000 750 545 750 690 540 850 240
  - a rocky shore | poly 950 0 1000 0 1000 25 850 240 685 540 545 750 480 745 580 620 650 500 725 335 815 210
  - a wooden dock | poly 418 348 690 548 660 590 385 392 + poly 280 750 350 672 435 750
  - a white metal frame | poly 485 270 642 400 590 467 430 338
  - a strip of pale stones | line 38 995 170 965 230 + line 40 905 320 830 470 760 595 700 650 665 735
  - a leafy green tree | poly 940 230 1000 255 1000 535 950 520 950 440 900 420 945 370 890 290
  - a row of green bushes | line 55 945 545 905 630 860 695 + box 760 645 805 698 + box 878 472 922 517 + box 725 715 800 750
- picture: scenes/lakeside/DJI_0278_1.jpg
  size: [1000, 750]
  regions:
  - calm murky water | poly 790 40 880 0 1000 0 1000 750 260 750 340 600 450 540 600 290
  - patchy dry grass | poly 0 0 330 0 560 240 540 330 440 480 290 590 230 750 0 750
  - low green bushes | line 58 550 270 535 340 460 440 420 530 320 590 295 660 250 730
  - dark green trees | poly 0 155 45 170 65 270 140 400 70 450 75 550 0 560 + poly 0 0 170 0 110 80 0 110
  - a gravel path | poly 345 15 510 28 600 0 630 0 515 70 520 150 590 192 760 5 780 25 630 190 555 238
  - a small green lawn | poly 680 0 750 0 600 188 555 180 538 125
  - a rocky shore | line 44 585 250 660 185 770 55
  - a wall of large boulders | line 36 530 125 545 80 660 10
  - a grey dock | line 40 785 15 1000 245
  - a white canopy | poly 762 160 785 120 828 100 968 242 945 280 898 306
- picture: scenes/lakeside/DJI_0279_2.jpg
  size: [1000, 750]
  regions:
  - dark murky water | box 500 0 1000 750
  - muddy brown water | poly 500 750 650 650 850 620 1000 590 1000 750
  - a dark green lawn | poly 100 0 450 0 525 240 525 590 350 700 200 750
  - a rocky shore | poly 515 232 570 235 585 540 545 680 480 750 350 690 440 655 515 590 + box 445 0 525 32
  - curved stone edging | line 32 448 260 440 320 400 400 386 530 + line 36 345 0 400 100 402 160 + line 38 220 0 275 110 + line 28 105 40 165 135
  - a brown wooden deck with seats | poly 390 35 592 30 610 230 442 232 418 165 418 95
  - a white canopy | poly 592 325 645 314 695 325 708 525 660 537 607 527
  - a small wooden dock | box 525 470 603 508
  - dense green trees | poly 0 0 190 0 95 40 110 130 200 150 220 105 330 120 420 175 450 260 390 330 310 330 300 500 400 535 430 590 380 660 290 670 340 720 470 710 450 750 0 750
- picture: scenes/lakeside/DJI_0285_1.jpg
  size: [1000, 750]
  regions:
  - a muddy green lake | poly 0 0 450 0 520 120 550 300 575 430 620 470 630 610 660 750 0 750
  - dense green trees | poly 450 0 1000 0 1000 390 870 410 820 560 740 550 640 490 575 430 545 280 520 120
  - dark green bushes | poly 860 410 1000 380 1000 750 675 750 680 660 720 560 830 560
  - a grey wooden dock | box 395 611 708 653
  - a white canopy | poly 432 660 645 660 652 750 422 750
  - a metal frame | box 453 522 548 608
  - wooden steps | line 22 710 633 840 644
- picture: scenes/lakeside/DJI_0288_1.jpg
  size: [1000, 750]
  regions:
  - dark rippled water | box 0 0 1000 750
  - muddy brown water | poly 0 0 640 0 650 60 590 150 690 150 705 200 590 215 530 260 480 120 330 115 290 35 0 25 + poly 900 590 1000 600 1000 750 825 750
  - a white metal frame | poly 908 418 982 418 985 620 900 615 888 540 890 450
  - a white dock | poly 982 388 1000 390 1000 602 972 600 975 480
- picture: scenes/lakeside/DJI_0289_2.jpg
  size: [1000, 750]
  regions:
  - rippled murky water | box 0 0 1000 750
  - a narrow wooden dock | poly 295 443 328 443 318 620 303 750 268 750
  - a white metal lift frame | poly 320 388 365 382 412 398 432 435 420 538 395 602 350 606 304 592
  - a leafy green tree | poly 335 750 360 675 400 645 460 645 520 605 600 602 640 650 670 622 730 660 795 668 785 750
- picture: scenes/lakeside/DJI_0290_2.jpg
  size: [1000, 750]
  regions:
  - dark murky water | box 0 100 1000 750
  - dark green grass | poly 240 0 1000 0 1000 110 860 200 720 230 480 130 380 125 270 160
  - a sandy shore | poly 460 70 740 60 710 190 730 290 600 240 430 140 + poly 850 310 1000 240 1000 490 920 415 830 365
  - bare brown earth | poly 300 10 420 0 400 70 260 120 225 70
  - a long wooden dock | line 44 850 270 635 660 + poly 625 645 725 690 690 750 592 700 + poly 945 95 1000 125 985 220 885 300 830 270
  - a narrow wooden dock | line 36 180 235 150 537
  - a white metal frame | poly 808 130 850 140 875 170 785 320 745 310 712 272
  - a pale grey canopy | poly 55 405 90 378 140 390 126 578 80 583 35 570
  - dense green trees | poly 0 0 300 0 225 70 260 140 295 155 190 240 170 330 70 385 40 440 0 450 + poly 500 0 720 0 650 80 560 155 510 100 + poly 790 0 960 0 915 90 830 70
- picture: scenes/lakeside/DJI_0291_2.jpg
  size: [1000, 750]
  regions:
  - dense green trees | box 0 0 1000 750
  - a green lawn | poly 200 25 320 0 605 0 655 105 700 105 680 190 605 230 590 420 550 420 500 300 490 200 350 140 220 130
  - a dark lake | poly 0 245 70 245 75 370 120 480 130 550 180 630 185 750 0 750
  - a grey wooden dock | line 40 0 415 75 378
  - a building with a pale brown roof | poly 606 0 890 0 800 66 657 105
- picture: scenes/lakeside/DJI_0292_2.jpg
  size: [1000, 750]
  regions:
  - murky green water | box 0 0 1000 750
  - water churned into white foam | poly 0 420 280 320 470 265 490 190 580 85 690 90 750 0 870 0 830 90 870 148 950 80 1000 150 990 195 880 220 840 325 650 385 620 320 400 440 200 560 0 560 + poly 590 420 640 440 600 530 530 545 505 490 + poly 470 495 480 540 400 660 330 700 310 750 120 750 330 660 380 560
- picture: scenes/lakeside/DJI_0292_4.jpg
  size: [1000, 750]
  regions:
  - calm murky brown water | poly 0 0 450 0 375 165 440 240 420 330 350 400 300 520 335 670 305 750 0 750
  - dense green trees | poly 450 0 1000 0 1000 750 305 750 335 670 300 520 355 370 430 335 440 230 375 170 390 95
  - a patch of beige sand | poly 690 0 885 0 860 75 770 160 735 160 750 95
  - a gravel path | poly 885 0 928 0 915 60 940 105 900 120 890 180 780 150 860 80
  - a brown wooden deck | poly 700 165 775 170 790 240 770 270 690 225
  - a wooden dock | poly 442 235 484 240 462 290 455 345 425 345
  - round clipped bushes | poly 930 0 980 0 1000 90 1000 190 960 145 900 140 905 110 950 100
- picture: scenes/lakeside/DJI_0293_1.jpg
  size: [1000, 750]
  regions:
  - dense green trees | box 0 0 1000 750
  - patchy dry grass | poly 365 230 460 280 480 400 430 360 335 375 335 300 + poly 250 540 400 525 400 580 275 640
  - a concrete path | line 58 378 198 450 245
  - a concrete driveway | poly 725 0 850 0 820 70 862 300 835 300 795 205 830 160 750 115
  - a strip of dark ground | poly 825 50 870 100 945 250 945 350 900 375 862 300
  - a house with a brown shingle roof | poly 830 35 890 0 1000 0 1000 560 905 375 945 350 935 240
  - a grey-roofed building | poly 535 690 595 625 665 700 710 685 755 710 755 750 550 750 + poly 275 750 370 655 435 610 405 750
  - a red canopy | poly 635 580 690 625 645 678 595 625
  - a wooden fence | poly 275 640 325 600 365 600 375 645 290 700
- picture: scenes/lakeside/DJI_0294_1.jpg
  size: [1000, 750]
  regions:
  - dense green trees | box 0 0 1000 750
  - a muddy green lake | poly 0 0 580 0 585 75 480 90 400 45 340 105 220 175 180 260 130 350 0 350
  - a green lawn | poly 325 215 480 135 610 105 600 150 570 205 530 188 400 250
  - a white rocky shore | poly 185 245 225 180 300 125 400 60 480 90 620 72 615 102 490 130 330 205 210 255
  - a brown wooden dock | poly 55 260 142 293 125 325 45 292 + poly 572 0 612 0 630 68 597 75
  - a white canopy | poly 455 0 570 0 560 30 472 52
  - stone steps and terraces | poly 410 250 530 190 600 215 620 155 700 165 660 215 660 280 710 290 650 330 640 440 590 410 590 315 480 380 480 310 540 290 525 225
  - a white patio with chairs | poly 618 0 850 0 820 30 650 62
  - bare pale earth | line 38 65 540 70 690 200 690
- picture: scenes/lakeside/DJI_0295_2.jpg
  size: [1000, 750]
  regions:
  - rough patchy grass | box 400 60 800 640
  - murky green water | poly 0 0 630 0 580 85 470 95 410 150 320 260 310 360 240 510 155 650 70 555 0 590
  - a green lawn | poly 435 190 480 225 470 380 420 520 350 570 350 680 300 750 210 750 170 670 255 605 335 460 360 270
  - a rocky shore | line 48 345 245 325 370 290 490 235 580 175 645 + poly 415 145 480 90 580 95 630 10 690 10 680 80 630 130 570 110 470 185 440 185
  - a wooden dock | poly 228 0 437 185 375 248 172 62 + poly 0 590 68 555 215 750 0 750
  - a white canopy | poly 178 66 340 210 285 272 245 255 122 135 135 100
  - a wooden deck with chairs | poly 575 108 670 185 600 292 540 280 495 312 462 290 490 260 480 215
  - a small wooden platform | poly 352 570 430 530 475 590 420 575 365 595
  - dense green trees | poly 690 0 1000 0 1000 750 300 750 365 670 360 600 400 578 570 595 630 530 740 505 690 390 700 300 780 210 720 110 660 130
- picture: scenes/lakeside/DJI_0297_1.jpg
  size: [1000, 750]
  regions:
  - rippled green water | poly 0 0 1000 0 1000 510 760 620 530 730 530 750 0 750
  - a rocky shore | poly 530 730 610 692 700 655 770 610 900 550 1000 500 1000 555 830 640 785 700 775 750 715 750 690 715 630 750 535 750
  - a green lawn | poly 1000 555 1000 750 778 750 790 690 840 635
  - a beige dock with a white bench | poly 745 368 836 320 968 562 938 580 852 425 790 457
  - a striped flag | poly 785 718 815 668 860 664 858 690
- picture: scenes/lakeside/DJI_0298_2.jpg
  size: [1000, 750]
  regions:
  - a green lawn | box 250 120 1000 750
  - murky green water | poly 0 0 1000 0 1000 55 930 25 570 90 400 130 200 160 100 225 0 235
  - a rocky shore | poly 560 90 780 50 955 10 955 100 1000 150 1000 220 905 130 860 118 600 160 + poly 0 230 65 220 80 268 0 300
  - a pale wooden dock | line 42 0 40 90 240 + line 44 135 0 200 145
  - a white canopy | poly 10 0 105 0 152 108 70 147
  - dense green trees | poly 0 310 100 265 115 205 200 140 215 90 290 90 330 130 400 105 440 330 370 370 400 440 385 560 290 660 270 750 0 750 + poly 1000 415 920 445 905 505 850 520 815 580 730 660 760 750 1000 750
  - a pale green tree | poly 390 105 430 50 520 45 565 80 625 200 530 250 450 320 400 230
- picture: scenes/lakeside/DJI_0299_2.jpg
  size: [1000, 750]
  regions:
  - a muddy green lake with waves | poly 0 0 1000 0 1000 440 780 480 660 470 560 560 460 635 330 660 190 715 150 750 0 750
  - a green lawn | poly 620 580 780 535 950 535 1000 570 1000 750 635 750 + poly 200 715 390 650 425 675 380 700 410 750 195 750
  - a sandy beach | poly 385 705 500 600 590 560 632 630 630 705 450 750 410 745
  - a rocky shore with low plants | poly 575 560 640 485 800 485 930 455 970 480 950 530 770 540 740 600 670 555 620 595
  - a long white dock | line 46 582 0 757 520
  - a beige dock | line 44 0 430 178 745 + poly 0 272 40 252 72 310 0 362
  - a white canopy | poly 38 238 78 215 134 310 98 336 + poly 0 480 38 540 0 572
  - a round fire pit | box 645 652 695 702
  - leafy green trees | poly 705 700 800 630 910 580 990 625 950 690 1000 720 1000 750 720 750 + poly 455 750 510 712 690 720 700 750
- picture: scenes/lakeside/DJI_0300_2.jpg
  size: [1000, 750]
  regions:
  - a mown green lawn | box 0 0 1000 750
  - a garden bed with shrubs | poly 455 415 500 405 570 660 540 720 445 690 + line 36 190 195 225 330 255 440 + poly 0 555 115 525 140 660 100 620 0 590
  - a curved concrete path | line 55 430 420 445 520 442 595 490 630 555 642
  - a concrete driveway | poly 680 650 870 595 920 750 700 750
  - a large house with a grey roof | poly 160 5 330 0 348 65 495 25 515 95 620 65 755 70 830 320 858 315 932 575 680 650 585 665 505 398 295 455 240 350
  - a brown-roofed building | poly 0 245 35 237 100 400 122 518 0 555
  - leafy green trees | poly 445 0 800 0 780 50 650 115 600 65 510 65 + poly 365 750 410 680 520 720 570 660 650 630 700 680 800 700 810 750 + poly 950 290 1000 280 1000 690 915 690 900 600 940 560
  - a clipped green hedge | poly 75 25 125 25 175 150 165 195 115 190 80 110
  - a row of green bushes | line 50 915 10 940 110 975 250
  - pale grey paving | poly 935 0 1000 0 1000 200 965 95 925 60
- picture: scenes/lakeside/DJI_0300_4.jpg
  size: [1000, 750]
  regions:
  - a green lawn | poly 0 0 100 0 250 330 150 340 20 395 0 290 + poly 600 0 1000 0 1000 190 930 110 620 200 + poly 725 665 1000 590 1000 750 750 750
  - a house with a grey shingle roof | poly 0 515 185 450 320 635 372 750 0 750
  - a house with a brown shingle roof | poly 782 295 1000 230 1000 588 720 665 700 560
  - a brown wooden deck | poly 620 205 935 110 1000 200 1000 230 785 295 800 350 760 350 650 300
  - a beige wooden deck | poly 0 405 160 335 195 430 10 505 0 500
  - a grey driveway | poly 470 690 720 665 750 750 465 750
  - large leafy green trees | poly 70 0 650 0 600 150 600 220 650 300 715 288 775 350 780 510 725 580 715 670 650 700 580 660 560 700 490 690 450 750 380 720 330 635 240 550 180 520 190 430 255 320 200 250 140 285 68 140
- picture: scenes/lakeside/DJI_0301_2.jpg
  size: [1000, 750]
  regions:
  - a green lawn | box 0 0 1000 480
  - a dirt road | poly 0 0 390 0 600 68 800 125 1000 180 1000 295 760 220 490 140 330 95 240 112 60 45 0 45
  - a pile of timber | poly 148 170 300 115 385 145 392 190 330 235 250 245 215 210 160 205
  - a stone-edged garden bed | poly 480 270 520 220 600 235 1000 355 1000 475 850 430 560 335 472 315 + poly 20 460 65 350 140 290 160 360 90 380 55 470
  - green bushes | poly 495 255 570 245 660 280 760 285 838 320 820 360 720 368 560 315 + poly 150 290 210 265 350 325 400 380 370 430 290 390 165 355
  - a concrete driveway | poly 855 440 1000 480 1000 750 760 750 872 635
  - a brown wooden deck | poly 0 470 100 505 75 580 105 600 70 750 0 750
  - a small red patio | poly 472 318 515 335 478 488 432 472
  - a house with a brown shingle roof | poly 85 378 130 357 190 382 220 378 312 405 335 448 478 488 515 330 570 330 853 412 873 635 760 750 68 750 105 595 100 505 58 478
- picture: scenes/lakeside/DJI_0301_4.jpg
  size: [1000, 750]
  regions:
  - a green lawn | poly 0 150 155 215 360 280 375 310 340 385 0 290 + poly 690 90 800 20 1000 70 1000 500 740 440 640 170
  - a concrete driveway | poly 570 545 720 545 900 670 950 750 505 750
  - a concrete path | poly 680 60 750 0 1000 0 1000 70 800 20 690 90
  - a house with a brown shingle roof | poly 0 0 700 0 682 90 590 190 510 180 430 300 155 215 0 148
  - a house with a grey shingle roof | poly 40 380 290 460 295 420 440 465 565 535 505 750 0 750 0 550
  - a large leafy green tree | poly 340 360 390 300 450 300 470 235 630 175 690 255 780 310 720 440 690 555 560 540 440 460
  - green conifers | poly 720 450 840 385 960 460 1000 560 1000 750 940 745 880 660 745 590 + box 655 98 758 210
  - green bushes | poly 0 260 160 340 150 400 45 380 20 540 0 550 + poly 235 375 360 390 365 430 290 415 270 450 235 430
- picture: scenes/lakeside/DJI_0302_2.jpg
  size: [1000, 750]
  regions:
  - a patchy green lawn | box 0 0 1000 750
  - a pale paved road | poly 0 0 85 0 0 120
  - a pale gravel parking area | poly 770 750 800 680 930 600 1000 545 1000 750
  - a wooden rail fence | line 24 626 600 635 535 740 475 900 380 1000 320
  - a pale green conifer | poly 160 115 195 60 250 30 330 70 340 150 310 200 240 205 180 180 + poly 0 185 100 210 135 250 100 325 20 355 0 340
  - a small leafy tree | poly 690 310 760 270 860 345 840 400 750 420 700 390 + poly 842 230 880 195 930 182 1000 200 1000 300 900 335
  - a large green tree | poly 175 750 200 670 280 600 390 550 440 590 550 585 650 615 660 665 770 715 760 750
- picture: scenes/lakeside/DJI_0302_4.jpg
  size: [1000, 750]
  regions:
  - murky green water | poly 0 0 1000 0 1000 190 850 320 690 480 660 550 560 630 440 720 420 750 0 750
  - a beige sandy beach | poly 1000 190 1000 750 420 750 440 720 560 630 660 550 690 480 850 320
  - white foamy surf | line 26 1000 178 920 250 850 315 + line 24 808 355 700 465 645 535 + line 26 590 590 530 635
  - a long beige dock | poly 355 305 395 272 648 565 615 600 + poly 170 483 210 450 450 750 385 750
- picture: scenes/lakeside/DJI_0303_2.jpg
  size: [1000, 750]
  regions:
  - murky green water | box 0 0 1000 750
  - a patchy green lawn | poly 0 0 800 0 560 200 320 370 100 450 0 450
  - a red path | line 70 0 555 150 465 350 365 470 290 570 200 700 135 800 55 890 0
  - a rocky shore | line 62 0 635 120 560 250 495 390 430 520 315 620 245 730 175 850 90 945 35
  - dense green trees | poly 0 0 250 0 290 150 395 215 385 265 250 305 160 230 145 320 90 390 145 470 110 530 0 555 + poly 590 0 830 0 740 50 680 150 620 155 575 120
  - a pale green tree | poly 240 0 595 0 575 140 490 245 400 210 290 150
  - a narrow grey dock | line 42 150 515 285 750 + line 42 418 358 575 635 + line 42 688 182 880 495 + line 42 950 0 1000 95
  - white canopies | poly 232 600 315 558 415 740 410 750 305 750 + poly 140 712 222 668 270 750 158 750 + poly 385 515 468 472 578 675 540 712 492 723 + poly 685 372 770 327 886 522 850 558 800 572 + poly 957 255 1000 220 1000 335
  - a blue canopy | poly 808 318 850 282 895 265 1000 440 1000 475 925 512
- picture: scenes/lakeside/DJI_0304_2.jpg
  size: [1000, 750]
  regions:
  - a muddy green lake | box 0 0 1000 750
  - a white dock | poly 172 58 218 25 212 0 335 0 203 96
  - a rocky shore | poly 0 0 18 0 22 120 42 140 42 188 0 175
- picture: scenes/lakeside/DJI_0305_1.jpg
  size: [1000, 750]
  regions:
  - a pale paved road | poly 880 0 1000 0 1000 300 900 420 780 600 700 750 400 750 500 590 710 270
  - dry patchy grass | poly 1000 310 1000 750 715 750 830 590 915 430
  - a small green lawn | poly 650 0 875 0 710 270 625 185 705 60 + poly 520 315 622 395 578 458 472 372 + poly 375 490 502 595 405 750 255 750 340 630 285 575 335 515
  - a gravel bed with shrubs | poly 85 325 305 495 255 555 115 440 60 420 30 400 + poly 90 468 290 640 285 690 250 725 25 535 + poly 480 0 610 0 655 60 605 120
  - a concrete driveway | poly 615 190 705 280 622 397 520 312 + poly 470 373 578 460 495 582 378 488
  - a concrete path | line 38 75 365 110 400 95 440 315 635 290 670 + line 34 320 505 265 570 + line 40 625 0 680 60 620 140
  - a house with a brown shingle roof | poly 0 0 455 0 640 158 350 520 88 318 28 400 82 445 15 528 262 745 0 750
  - a round green bush | poly 195 650 225 617 270 635 287 685 245 718
- picture: scenes/lakeside/DJI_0305_3.jpg
  size: [1000, 750]
  regions:
  - a house with a brown shingle roof | poly 0 380 310 0 1000 0 1000 320 975 348 835 262 715 150 655 228 708 275 640 365 865 515 893 575 755 750 0 750
  - a bed of red mulch | poly 0 220 190 30 230 0 300 0 0 370
  - a leafy green tree | poly 0 0 215 0 150 70 100 140 0 225
  - a gravel bed with small bushes | poly 660 350 730 295 900 460 875 530 740 410 + poly 780 220 925 322 890 370 755 258
  - a concrete path | line 42 720 175 750 210 725 260 790 315 940 450 890 530 + line 36 940 340 905 390
  - a green lawn | poly 1000 330 925 395 975 445 893 560 920 610 975 655 1000 640
  - a grey driveway | poly 890 585 1000 690 1000 750 850 750 800 700
- picture: scenes/lakeside/DJI_0305_5.jpg
  size: [1000, 750]
  regions:
  - murky green water | box 0 0 500 750
  - dense green trees | poly 440 0 1000 0 1000 390 730 750 90 750 150 630 310 370 380 280 500 200 440 80
  - a rocky shore | poly 425 140 475 155 420 245 370 285 350 335 290 360 310 280 370 215
  - a red path | poly 490 148 500 250 480 275 445 275 422 245
  - a pale green tree | poly 235 430 350 395 440 440 490 520 500 600 380 660 250 660 180 550
  - a narrow grey dock | line 42 245 0 490 135 + line 42 58 245 318 392 + line 42 0 590 142 665
  - white canopies | poly 135 50 165 0 225 0 360 85 350 130 312 170 + poly 25 195 45 145 78 116 266 232 250 275 215 313 + poly 0 460 75 505 60 550 25 588 0 578
  - a paved road | poly 1000 395 1000 750 725 750 850 590
  - a patch of green grass | poly 930 125 995 145 995 200 955 240 900 195
- picture: scenes/lakeside/DJI_0307_1.jpg
  size: [1000, 750]
  regions:
  - a muddy green lake | box 0 0 1000 750
  - a rocky shore | poly 820 0 940 0 945 130 1000 250 1000 440 930 310 865 190 860 90
  - a patch of green grass | poly 945 70 1000 62 1000 230 965 150
  - a wooden dock | poly 600 80 1000 18 1000 58 680 103 694 172 618 187
  - a white canopy | poly 548 0 776 0 776 42 570 83
- picture: scenes/lakeside/DJI_0308_2.jpg
  size: [1000, 750]
  regions:
  - dense green trees | box 0 0 1000 750
  - low dark green scrub | poly 0 370 120 410 340 555 420 490 480 540 500 650 570 750 290 750 160 600 0 510
  - a strip of dark grass | poly 0 280 180 340 300 440 410 475 345 550 130 410 0 365 + poly 485 540 540 535 620 630 660 750 575 750 500 640
  - murky brown water | poly 0 515 150 600 290 740 280 750 0 750
  - a white canopy | poly 92 628 130 645 282 745 100 750 42 705 55 670 + poly 0 695 20 695 70 750 0 750
- picture: scenes/lakeside/DJI_0309_2.jpg
  size: [1000, 750]
  regions:
  - murky green water | box 0 0 1000 750
  - dry brown grass | poly 1000 480 1000 750 830 750 930 580
  - a rocky shore | poly 1000 378 1000 485 935 580 890 545 + poly 870 598 910 615 835 750 755 750
  - a white dock | poly 497 492 558 405 632 303 863 463 830 518 940 590 915 618 808 548 770 597 655 518 610 570
  - a white canopy | poly 568 400 612 338 805 455 795 495 755 532
  - a metal lift frame | poly 655 518 737 578 677 665 592 607
  - a white path | line 54 950 605 875 750
- picture: scenes/lakeside/DJI_0311_1.jpg
  size: [1000, 750]
  regions:
  - murky green water | box 0 0 1000 750
  - a green lawn | poly 20 750 220 635 255 630 290 750 + poly 860 480 1000 385 1000 640 930 750 850 750
  - pale gravel | poly 255 590 370 565 480 480 640 700 630 750 340 750
  - a rocky shore | line 42 0 715 120 670 230 605 350 572 450 490 550 425 + line 50 820 490 920 425
  - a wide wooden deck | poly 540 360 955 215 1000 320 1000 360 860 430 790 470 570 425
  - a narrow wooden dock | line 46 830 58 895 232
  - a white canopy | poly 838 0 962 0 1000 85 1000 195 930 213 895 160
  - a leafy green tree | poly 475 510 580 425 680 440 800 495 830 545 925 575 935 680 840 750 650 750 620 700 540 690 490 610
- picture: scenes/lakeside/DJI_0311_3.jpg
  size: [1000, 750]
  regions:
  - a muddy green lake | box 0 0 1000 750
  - a rocky shore | poly 150 750 215 705 300 685 400 685 490 715 500 750
  - a white dock | line 36 720 465 630 650 + line 42 500 615 678 692 + line 42 555 660 512 750
  - a white canopy | poly 595 398 630 402 687 435 590 645 540 640 490 610
- picture: scenes/lakeside/DJI_0313_1.jpg
  size: [1000, 750]
  regions:
  - dense green trees | box 0 0 1000 750
  - dark green trees | poly 470 0 1000 0 1000 330 930 400 780 400 640 340 600 210 510 180
  - tall green grass | poly 0 110 80 130 105 220 65 290 85 390 0 385
  - a strip of dark ground | poly 100 0 190 0 150 110 185 220 280 290 280 315 170 330 175 270 105 245 130 150 95 90
  - dark murky water | poly 1000 490 1000 750 740 750 830 700 900 610 925 535
  - a grey dock | poly 852 660 903 750 860 750 832 700
  - a wooden deck | poly 785 450 840 400 915 405 935 525 880 530 855 440
  - a narrow paved path | line 30 392 0 445 65
- picture: scenes/lakeside/DJI_0314_1.jpg
  size: [1000, 750]
  regions:
  - calm murky water | box 0 0 1000 750
  - a white floating platform | poly 203 113 299 121 294 196 197 187
  - a brown wooden dock | poly 614 186 775 32 885 128 958 66 985 92 888 182 790 92 642 215
  - a white canopy | poly 638 242 795 97 840 110 882 168 733 322 685 300
  - a grey wooden deck | poly 815 52 865 0 910 0 965 50 885 124
  - a rocky shore | poly 955 125 1000 65 1000 182
- picture: scenes/lakeside/DJI_0315_1.jpg
  size: [1000, 750]
  regions:
  - dark calm water | box 0 0 1000 750
  - muddy brown water | poly 890 70 940 45 1000 95 1000 750 425 750 400 650 570 640 590 580 660 670 795 620 785 460 735 290 780 308 950 190
  - a leafy green tree | poly 0 0 228 0 200 35 110 55 45 92 0 80
  - a pale grey dock | poly 568 0 655 0 675 22 705 0 770 0 640 97
  - a white canopy | poly 700 60 780 0 940 0 943 22 762 150 715 115
- picture: scenes/lakeside/DJI_0316_1.jpg
  size: [1000, 750]
  regions:
  - a dark green lawn | poly 0 60 200 80 260 180 30 285 0 200 + poly 380 380 560 245 600 300 540 410 440 420 + poly 100 565 230 495 300 590 330 635 190 640 50 720 0 750 0 680 130 600
  - a grey concrete driveway | poly 0 300 130 250 290 170 370 165 440 110 450 65 620 20 650 0 810 0 680 80 640 160 500 290 370 385 280 410 180 495 0 590
  - dense green trees | poly 830 20 1000 0 1000 750 60 750 100 685 240 635 340 635 240 540 230 470 290 400 520 420 600 310 580 220 680 85
  - dark green trees | poly 0 0 630 0 450 60 435 115 340 175 230 150 200 80 0 60
  - a skip full of rubbish | poly 0 490 110 432 152 500 140 535 35 580
  - green bushes | poly 0 600 90 565 132 595 0 670
- picture: scenes/lakeside/DJI_0317_1.jpg
  size: [1000, 750]
  regions:
  - a dark green lawn | box 0 0 1000 750
  - a concrete driveway | poly 80 355 240 320 425 230 530 270 700 170 830 180 740 285 570 415 440 470 340 560 180 650 135 640 120 440
  - dense green trees | poly 0 0 1000 0 1000 750 520 750 440 570 490 500 560 530 690 600 670 490 830 450 800 400 850 200 700 170 630 230 530 272 400 205 330 150 130 110 70 50 0 140 + poly 0 180 90 200 120 260 95 350 0 380
  - a small pale tree | poly 125 260 170 245 230 310 225 370 145 390
  - a house with a pale brown roof | poly 0 388 80 378 120 435 157 533 130 605 147 720 100 750 0 750
  - a skip full of rubbish | poly 166 540 290 482 345 568 228 630
  - a row of green bushes | line 45 385 525 470 475 550 440 + line 60 165 700 240 665 300 635
- picture: scenes/lakeside/DJI_0318_1.jpg
  size: [1000, 750]
  regions:
  - a green lawn | box 0 0 1000 750
  - a concrete driveway | poly 490 0 650 0 640 60 575 150 520 260 400 410 290 490 255 200 410 95
  - a house with a brown shingle roof | poly 0 310 215 160 358 365 265 440 290 500 225 555 242 595 35 750 0 750
  - a brown wooden deck | poly 228 555 280 520 298 550 290 615 80 750 40 750 242 595
  - a bed of grey stones | line 36 298 515 322 575 300 635 240 700
  - a house with a grey shingle roof | poly 812 190 910 208 1000 295 1000 750 845 750 830 695 750 640 720 680 640 635 630 505 735 310
  - dark green trees | poly 0 0 270 0 265 70 170 165 110 220 95 280 0 310
  - a bare grey tree | poly 540 90 590 10 950 0 940 55 810 80 720 70 680 175 590 160
  - a pale green conifer | poly 478 400 510 315 575 265 640 280 678 360 620 500 545 520
  - a leafy green tree | poly 220 750 320 630 410 625 420 555 490 520 610 575 630 640 690 655 685 750
  - a dark red bush | poly 762 170 820 145 835 185 785 225
- picture: scenes/lakeside/DJI_0318_3.jpg
  size: [1000, 750]
  regions:
  - murky green water | box 0 0 540 750
  - bare sandy earth | poly 420 0 1000 0 1000 750 620 750 510 500 460 260
  - a rocky shore | poly 340 0 420 0 435 170 470 350 500 490 620 750 540 750 480 590 420 450 390 300 355 160
  - a row of boulders | line 42 635 10 575 90 558 165 + line 44 682 220 625 310 615 430 670 570 720 745 + line 54 895 170 840 230 802 380 820 520 885 740
  - a white dock | poly 76 312 357 285 366 345 467 341 468 378 370 386 375 447 93 474
  - a white canopy | poly 88 352 318 333 328 415 300 428 100 446 82 400
  - a leafy green tree | poly 665 0 1000 0 1000 135 860 135 800 70 710 70
  - stone steps | line 42 935 160 985 245
- picture: scenes/lakeside/DJI_0319_2.jpg
  size: [1000, 750]
  regions:
  - dense green trees | box 0 0 720 750
  - a green lawn | poly 555 130 780 0 950 0 1000 90 700 405 675 390 710 300 650 245 590 235 + poly 1000 280 1000 750 675 750 830 540 925 380
  - a concrete driveway | poly 1000 90 1000 275 920 380 825 545 670 750 550 545 620 470 700 405 + poly 340 0 775 0 560 128 400 75
  - a brown-roofed building | poly 535 545 600 600 670 730 640 750 505 750 530 650
  - a small bed of stones | poly 705 125 745 85 780 105 745 235 708 238
  - pale leafy trees | poly 930 400 1000 340 1000 630 915 550 + poly 815 750 830 715 940 698 1000 720 1000 750
- picture: scenes/lakeside/DJI_0319_4.jpg
  size: [1000, 750]
  regions:
  - a pale paved road | poly 660 525 850 420 920 330 1000 310 1000 750 940 750 900 680 810 660 660 580
  - a concrete driveway | poly 385 185 580 50 790 310 850 410 650 520 600 340 440 310 + poly 380 750 410 700 630 570 860 695 780 750 + poly 865 155 1000 85 1000 310 925 325
  - a patchy green lawn | poly 625 0 835 0 900 110 860 160 890 260 830 265 785 300 590 55 + poly 780 750 870 675 915 700 940 750
  - a round bed of pale stones | poly 790 305 840 262 900 268 922 320 900 385 855 395
  - a house with a pale brown roof | poly 240 0 615 0 622 18 380 188
  - a grey-roofed building | poly 905 0 1000 0 1000 80 965 98
  - brown paving | poly 0 0 185 0 110 40 90 90 0 160
  - dense green trees | poly 0 180 60 100 160 15 240 45 260 95 310 105 380 200 450 270 450 310 520 310 480 540 490 660 400 705 375 750 0 750
  - a dark green conifer | poly 520 310 600 335 645 430 630 510 590 590 500 630 465 560 500 420
- picture: scenes/lakeside/DJI_0320_2.jpg
  size: [1000, 750]
  regions:
  - a green lawn | poly 0 0 1000 0 1000 350 750 400 400 570 250 630 0 695
  - calm murky water | poly 0 715 250 650 400 600 660 440 790 450 930 390 1000 400 1000 750 0 750
  - a rocky shore | line 28 0 700 150 672 280 625 380 582 + line 44 530 495 590 470 640 440 + line 30 760 410 850 370 910 365
  - a patch of beige sand | poly 450 475 560 415 600 335 680 340 715 415 640 428 600 455 530 465 470 500
  - a bank of grey boulders | poly 582 270 660 245 725 290 752 370 745 428 712 420 690 345 598 335
  - dense green trees | poly 145 120 240 30 350 0 1000 0 1000 300 940 250 930 315 800 325 740 200 690 190 660 240 590 265 590 370 520 415 370 450 300 370 195 370 200 265 230 230
  - a tree with dark brown leaves | poly 0 185 85 195 130 290 90 365 0 385
  - a pale grey dock | poly 390 560 495 482 582 585 463 670 + poly 925 390 945 355 1000 330 1000 500 980 503
- picture: scenes/lakeside/DJI_0321_1.jpg
  size: [1000, 750]
  regions:
  - dark calm water | box 0 0 1000 750
  - muddy brown water | poly 0 290 230 340 220 560 170 650 120 750 0 750
  - dense green trees | poly 0 0 940 0 970 45 880 110 810 165 700 120 530 150 525 220 470 260 440 320 280 350 160 310 160 200 0 230
  - a pale wooden dock | poly 25 220 80 225 150 200 180 260 155 310 112 335
  - a small grey dock | poly 628 142 700 112 708 150 650 173
- picture: scenes/lakeside/DJI_0321_3.jpg
  size: [1000, 750]
  regions:
  - a muddy green lake | poly 0 0 360 0 560 210 690 320 790 400 780 480 715 540 715 750 0 750
  - a green lawn | poly 490 0 1000 0 1000 750 765 750 755 590 860 500 810 330 710 255
  - a rocky shore | poly 340 0 490 0 715 255 790 300 860 480 840 520 755 585 768 750 715 750 715 540 790 470 780 350 740 315 670 320 530 160 420 80
  - a white dock | line 42 408 65 300 220 185 410 + line 42 350 170 460 240 300 490 + poly 103 370 140 313 210 360 192 425
  - a white canopy | poly 315 243 360 250 403 295 275 487 225 465 198 428 + poly 435 325 480 340 515 380 392 570 340 550 310 515
  - a white metal frame | poly 255 110 322 155 240 284 173 240
  - a stone patio | poly 700 0 735 5 795 130 730 142 685 115 668 65
  - a patio with a fire pit | poly 842 645 978 612 1000 680 1000 750 862 750
- picture: scenes/lakeside/DJI_0321_5.jpg
  size: [1000, 750]
  regions:
  - a green lawn | box 0 0 1000 750
  - a concrete driveway | poly 460 0 705 0 720 100 600 260 435 145 470 90
  - a curved concrete path | line 30 365 185 405 125 450 112
  - a large house with a grey-brown roof | poly 755 52 850 75 965 205 960 300 600 500 360 750 315 745 170 632 240 530 152 442 220 280 335 175 400 175 465 222 505 192 598 260
  - dense green trees | poly 335 750 360 630 345 570 420 430 520 415 600 470 690 450 700 360 760 290 880 285 1000 335 1000 750 + poly 0 210 50 130 130 95 290 140 295 195 220 260 190 330 130 380 120 430 0 400
  - blue-green conifers | poly 115 0 420 0 410 70 370 110 260 135 120 90
  - a green bush | poly 705 0 880 0 892 70 870 88 760 50 720 88 + box 432 160 503 215 + box 958 80 1000 210
  - a wooden pergola | poly 152 448 240 525 180 610 92 540
  - a curved stone border | line 24 180 350 145 400 130 455 85 485 72 590 95 645 145 695 172 750
- picture: scenes/lakeside/DJI_0322_2.jpg
  size: [1000, 750]
  regions:
  - a dark green lawn | box 0 0 1000 750
  - a concrete driveway | poly 0 390 140 360 210 405 310 415 275 620 130 608 60 640 0 750
  - a paved patio | poly 680 380 790 375 1000 432 1000 590 840 552 830 590 655 545
  - a house with a pale shingle roof | poly 0 0 290 0 265 68 205 92 130 78 137 372 0 400
  - a house with a dark grey roof | poly 650 547 832 595 840 552 1000 592 1000 750 590 750
  - round clipped bushes | poly 278 110 355 98 378 170 310 220 280 205
  - a small green tree | poly 275 20 320 0 418 0 405 85 350 95 280 75 + box 540 32 648 140
  - large bare trees | poly 238 320 310 230 360 290 490 230 480 165 640 148 690 210 795 200 790 410 720 490 660 510 675 610 630 680 450 645 335 610 275 530 290 430
  - a line of stepping stones | line 14 937 0 920 200 907 400
- picture: scenes/lakeside/DJI_0323_1.jpg
  size: [1000, 750]
  regions:
  - a patchy green lawn | box 0 150 1000 750
  - muddy brown water | poly 0 0 1000 0 1000 50 850 230 775 240 760 115 600 140 330 160 180 205 0 265
  - a rocky shore | line 48 0 300 130 240 320 185 440 162 570 150 700 155 760 120
  - a brown wooden dock | line 38 458 0 492 175 + line 38 600 0 618 172
  - white canopies | poly 226 20 335 0 352 42 240 72 + poly 475 0 580 0 583 45 490 66 + poly 617 0 712 0 720 82 632 95
  - low green bushes | box 188 180 262 255 + line 42 400 202 460 198 + line 45 530 190 680 190 760 220 + box 750 105 798 175
  - pale green trees | poly 0 525 100 430 210 355 280 350 290 280 350 255 400 300 490 280 610 205 660 250 770 240 800 400 740 640 800 710 780 750 0 750
  - dense green trees | poly 820 65 1000 42 1000 750 810 750 840 580 930 540 920 450 800 460 790 310 845 290
- picture: scenes/lakeside/DJI_0324_1.jpg
  size: [1000, 750]
  regions:
  - a muddy brown lake | poly 0 0 1000 0 1000 320 790 370 680 368 500 335 350 330 130 355 0 360
  - a green lawn | poly 130 362 400 345 680 380 810 378 1000 330 1000 750 150 750
  - a rocky shore | line 26 125 355 370 332 550 340 720 370 800 365 1000 322
  - a pale wooden dock | box 640 10 681 427 + box 675 10 812 58
  - a white canopy | box 542 0 630 156
  - dense green trees | poly 0 340 180 370 200 480 240 480 300 395 350 450 470 420 600 410 630 580 750 630 780 750 0 750 + poly 1000 480 950 540 890 640 895 750 1000 750
- picture: scenes/lakeside/DJI_0325_1.jpg
  size: [1000, 750]
  regions:
  - murky rippled water | box 0 0 1000 750
  - a white dock | poly 947 294 1000 278 1000 422 982 422 + poly 957 585 1000 570 1000 613 966 621
  - a white metal frame | poly 943 435 1000 422 1000 468 955 480
- picture: scenes/lakeside/DJI_0326_1.jpg
  size: [1000, 750]
  regions:
  - muddy brown water | box 0 0 1000 750
  - a patchy green lawn | poly 1000 520 1000 750 730 750 880 630
  - a rocky shore | poly 1000 418 1000 520 880 630 730 750 630 750 780 640 900 520
  - a white floating platform | poly 830 88 901 80 912 170 838 180
  - a pale grey dock | poly 63 582 210 476 252 537 140 620 220 750 172 750
  - a white canopy | poly 0 592 40 586 100 665 148 750 35 750 0 712
- picture: scenes/lakeside/DJI_0327_2.jpg
  size: [1000, 750]
  regions:
  - patchy dry grass | box 0 0 1000 750
  - muddy brown water | poly 0 0 765 0 730 150 560 235 430 240 380 290 260 365 0 490
  - a small sandy beach | poly 550 220 640 170 730 135 725 200 660 255 570 260
  - a rocky shore | line 42 0 510 150 435 280 375 400 295 500 250 610 278 710 240 750 150 765 50 795 0
  - a grey wooden dock | line 42 280 30 420 295 + poly 245 0 370 0 365 15 285 55
  - a narrow wooden dock | line 38 170 110 305 348
  - a white canopy | poly 43 132 80 95 125 88 160 120 228 255 205 290 152 310
  - a blue canopy | poly 168 82 210 48 252 40 355 225 275 265
  - leafy green trees | poly 885 0 1000 0 1000 95 950 60 + poly 910 720 950 697 1000 715 1000 750 915 750
- picture: scenes/lakeside/DJI_0328_2.jpg
  size: [1000, 750]
  regions:
  - a muddy brown lake | box 0 0 1000 750
  - a white metal frame | poly 857 373 942 395 880 605 802 582 815 520 783 510 802 425 845 425
  - a pale wooden dock | line 40 932 418 850 750
  - a white canopy | poly 978 445 1000 443 1000 675 926 655
  - a rocky shore | poly 705 750 750 730 820 732 830 750
- picture: scenes/lakeside/DJI_0329_2.jpg
  size: [1000, 750]
  regions:
  - a patchy green lawn | box 200 0 1000 750
  - murky brown water | poly 0 0 790 0 540 85 430 185 270 295 215 370 215 430 0 400
  - a rocky shore | line 44 245 410 250 355 310 295 420 205 + line 34 550 105 650 60 780 25 930 0
  - a patch of pale gravel | poly 345 285 430 195 460 205 490 260 410 310 400 350
  - a shed with a red-brown roof | poly 395 125 495 60 615 210 540 260 450 195
  - a round fire pit | box 308 362 372 420
  - dense green trees | poly 0 365 80 335 130 410 280 430 330 510 290 610 310 680 390 580 470 660 480 750 0 750 + poly 550 500 640 390 740 335 900 300 1000 270 1000 750 535 750 580 670 760 600 700 560 630 505
  - a sparse tree with bare branches | poly 600 120 700 70 760 100 800 20 890 20 900 110 1000 70 1000 280 740 335 660 350 690 280 590 290 510 375 480 350 560 250 640 210 + box 458 175 525 255
- picture: scenes/lakeside/DJI_0329_4.jpg
  size: [1000, 750]
  regions:
  - dry mown grass | box 0 0 1000 750
  - a green lawn | poly 740 90 820 30 1000 0 1000 380 900 260 + poly 580 5 720 20 600 100 500 190 450 160
  - muddy brown water | poly 0 0 505 0 375 145 365 250 255 280 200 262 110 272 0 325
  - a rocky shore | poly 0 325 110 272 220 262 260 285 360 265 375 145 505 0 585 0 440 155 455 190 420 285 340 345 250 380 190 310 0 365
  - a white metal lift frame | box 254 229 348 437 + poly 385 180 485 190 478 276 378 262
  - a small grey-roofed shed | poly 164 547 238 497 298 573 226 628
- picture: scenes/lakeside/DJI_0330_2.jpg
  size: [1000, 750]
  regions:
  - rippling murky water | box 0 0 1000 750
- picture: scenes/lakeside/DJI_0331_2.jpg
  size: [1000, 750]
  regions:
  - a muddy green lake | poly 0 0 925 0 950 190 850 320 750 420 650 510 500 605 380 690 260 695 240 610 0 625
  - a wet sandy shore | line 48 945 215 850 360 770 435 670 525 580 570
  - patchy green grass | poly 600 600 700 545 780 475 830 485 840 540 740 610 800 750 620 750 + poly 960 280 1000 250 1000 450 930 430
  - bare pale sand | poly 820 460 880 430 1000 470 1000 750 810 750 750 610 845 550 + poly 0 650 160 670 260 712 400 700 425 750 0 750
  - a rocky shore | line 45 942 0 975 100 972 195 + line 48 0 645 120 630 245 630 + line 24 200 680 300 703 390 685
  - a grey wooden dock | line 40 510 237 767 478
  - a white platform | poly 370 628 467 577 520 675 480 728 432 745
  - green bushes | poly 480 750 500 685 560 665 625 690 635 750 + line 45 545 625 600 600 660 560 + line 55 985 225 925 335 900 400
  - a grey patio with steps | poly 35 700 120 665 160 750 50 750
- picture: scenes/lakeside/DJI_0304_3.jpg
  size: [1000, 750]
  regions:
  - calm dark green water | box 0 0 1000 750
  - a green lawn | poly 200 0 560 0 420 42 260 72 215 55
  - a red gravel path | poly 195 50 260 72 420 42 560 0 745 0 735 28 490 95 215 150
  - a rocky shore | poly 225 152 460 105 500 92 740 28 800 0 870 0 860 50 690 110 540 145 460 165 260 212
  - a grey dock | line 40 215 150 322 450 + line 40 478 100 555 335 + line 40 0 410 55 595 + line 40 770 15 825 262
  - a white metal frame | poly 830 85 905 70 957 255 872 280
  - white dock canopies | poly 5 375 98 342 166 540 75 578 + poly 150 285 232 252 305 452 228 486 + poly 280 250 372 217 446 412 355 453 + poly 393 208 485 178 556 378 460 413 + poly 858 740 935 690 975 750 860 750
  - a beige dock canopy | poly 532 175 628 142 702 362 602 392
  - leafy green trees | poly 0 0 195 0 208 120 190 210 140 265 0 320 + poly 675 160 720 85 765 70 795 230 750 250 + poly 800 70 830 70 900 170 850 230 810 190 + poly 870 0 1000 0 1000 165 940 165 880 70
- picture: scenes/lakeside/DJI_0308_1.jpg
  size: [1000, 750]
  regions:
  - dark green water | poly 0 0 700 0 580 160 490 340 490 480 400 640 340 750 0 750
  - dry patchy grass | poly 760 0 1000 0 1000 600 690 620 680 430 555 380 650 190
  - a green lawn | poly 950 0 1000 0 1000 280 895 355 910 170 + poly 705 640 760 640 810 750 680 750
  - a rocky shore | poly 685 0 768 0 660 170 630 260 555 375 560 460 430 655 400 635 488 470 485 340 565 220 588 125
  - gravel terraces edged with rocks | poly 555 390 685 435 680 560 705 660 660 750 440 750 430 660 560 465
  - a white concrete path | line 52 858 0 820 150 805 400 + poly 780 380 880 395 1000 320 1000 375 880 485 862 582 780 578 732 500
  - a white stone wall | line 26 930 0 885 150 878 360
  - pale stone steps | line 40 430 695 660 650 + line 30 670 632 830 605 1000 615
  - a gravel bed with rocks | poly 895 530 1000 450 1000 595 900 595
  - green bushes | box 865 545 922 598 + poly 830 620 880 625 900 665 1000 660 1000 750 805 745
  - a wooden dock | poly 372 635 425 658 440 750 365 750 328 712
- picture: scenes/lakeside/DJI_0290_1.jpg
  size: [1000, 750]
  regions:
  - sparkling green water | box 0 0 1000 750
  - shallow brown water | poly 760 210 890 180 930 300 1000 380 1000 490 880 380
  - dense green trees | poly 700 0 1000 0 1000 380 915 285 885 180 840 205 735 190 692 110
  - a white floating dock | poly 545 52 612 0 657 55 590 110
- picture: scenes/lakeside/DJI_0261_1.jpg
  size: [1000, 750]
  regions:
  - dense green trees | box 0 0 1000 750
  - dark grey water | poly 0 0 405 0 405 115 345 170 270 170 170 320 90 470 0 580
  - a green lawn | poly 270 210 345 225 385 270 365 430 440 450 345 520 290 565 150 610 40 630 45 530 105 495 160 390
  - a rocky shore | line 32 15 590 45 520 95 480 165 355 265 190 320 200 405 130
  - curved stone terraces | poly 390 265 375 350 385 400 330 480 340 540 305 500 235 520 255 415
  - a white dock | poly 195 0 420 0 400 62 275 8 243 66 178 30
- picture: scenes/lakeside/DJI_0292_5.jpg
  size: [1000, 750]
  regions:
  - dense green trees | box 0 0 1000 750
  - tall conifers | poly 0 250 130 240 188 300 160 470 110 520 0 520
  - pale green trees | poly 205 370 270 370 400 510 510 590 480 720 260 700 150 530 + poly 725 600 880 550 920 480 995 630 920 750 810 750
  - patchy grass | poly 560 0 700 0 720 85 605 150 560 80
  - a paved driveway | poly 880 130 915 60 1000 140 1000 620 945 550 915 410 860 320 800 310 790 275 870 255 890 190 + poly 650 255 730 170 755 255 695 282
  - a wooden fence | poly 605 160 705 92 745 115 725 155 645 205
  - a white wall | line 24 625 245 725 155
- picture: scenes/lakeside/DJI_0289_1.jpg
  size: [1000, 750]
  regions:
  - a green lawn | box 0 0 1000 750
  - dark water | poly 760 0 1000 0 1000 215 900 130 840 70
  - a concrete driveway | poly 0 0 120 0 0 100
  - a border of rocks | line 50 0 145 110 70 205 0
  - a patch of bare earth | box 682 18 750 85 + box 750 92 812 157
  - a white dock | line 45 915 0 875 112
  - a gravel bed with rocks | poly 75 405 235 378 255 465 220 490 200 425
  - a large green tree | poly 215 130 310 150 450 240 540 385 515 445 425 435 410 508 245 455 235 370 172 320 205 260 185 185
  - leafy green trees | poly 0 210 115 295 75 410 200 420 225 495 120 560 100 620 0 620 + poly 710 385 745 305 1000 295 1000 605 930 585 870 520 810 545 + poly 850 665 1000 675 1000 750 840 750
  - a grey-roofed house | poly 0 625 50 605 102 642 252 508 395 645 398 680 305 750 0 750
  - a pale deck with chairs | poly 395 645 490 750 310 750 400 682 + line 32 110 610 235 510
- picture: scenes/lakeside/DJI_0331_1.jpg
  size: [1000, 750]
  regions:
  - murky brown water | box 0 0 1000 750
  - a white dock | line 42 408 425 600 675 + poly 470 735 560 665 610 690 650 750 470 750 + line 36 295 510 320 545
  - a white dock canopy | poly 305 555 345 510 390 492 528 665 445 738
  - a rocky shore | poly 0 708 150 706 300 745 300 750 0 750
- picture: scenes/lakeside/DJI_0312_1.jpg
  size: [1000, 750]
  regions:
  - murky green water | box 0 0 1000 750
  - a strip of green grass | poly 680 0 1000 0 1000 205 830 105
  - a rocky shore | poly 620 0 680 10 820 95 1000 200 1000 280 890 220 780 135 690 85
  - bushes and rocks | poly 810 0 1000 0 1000 130 925 90 870 125 815 85
  - a leafy green tree | poly 450 0 620 0 690 40 685 90 630 120 480 132 410 70
  - a white dock | poly 562 145 850 320 718 532 490 392 432 355 + line 42 820 108 732 245
  - white dock canopies | poly 612 212 692 265 558 476 478 427 + poly 728 285 806 332 672 548 594 497
  - small floating platforms | poly 640 136 732 195 710 228 618 172 + poly 775 225 868 280 845 315 757 258 + poly 848 330 948 395 903 468 803 408
- picture: scenes/lakeside/DJI_0319_1.jpg
  size: [1000, 750]
  regions:
  - murky brown water | box 0 0 1000 750
  - a green lawn | poly 735 270 1000 270 1000 750 500 750 505 560 600 390
  - a rocky shore | line 28 755 235 650 330 + line 22 600 380 540 480 + line 40 465 595 480 745 + line 34 500 565 530 615 580 650 620 740
  - a patch of sand | poly 495 665 545 630 595 690 610 750 488 750
  - a concrete patio | poly 634 380 702 320 768 392 732 482
  - a wooden dock | line 42 442 148 642 365 + line 44 255 350 530 528 + poly 240 318 270 385 208 468 157 430
  - white dock canopies | poly 320 188 350 145 392 127 542 292 520 335 468 357 + poly 222 298 240 250 270 227 453 348 440 395 410 420
  - dense green trees | poly 735 0 1000 0 1000 750 715 750 680 535 745 480 780 320 700 200 692 70
- picture: scenes/lakeside/DJI_0325_2.jpg
  size: [1000, 750]
  regions:
  - murky brown water | box 0 0 1000 750
  - a green lawn | poly 895 180 1000 100 1000 260 + poly 565 630 720 700 720 750 532 750
  - a rocky shore | line 52 835 185 920 115 1000 68 + line 42 550 600 512 750
  - a large pale green tree | poly 490 265 620 190 710 152 830 190 930 175 1000 235 1000 750 720 750 635 690 560 625 505 520 495 420 520 370
  - a brown wooden dock | poly 5 682 85 605 118 655 52 727
  - a white dock canopy | poly 88 608 148 522 205 545 318 675 265 750 215 750
- picture: scenes/lakeside/DJI_0264_3.jpg
  size: [1000, 750]
  regions:
  - murky brown water | box 0 0 1000 750
  - a pale gravel bed | poly 0 570 120 670 200 750 0 750
  - a rocky shore | line 50 0 545 130 655 235 750
  - a white dock | poly 368 420 467 470 385 700 440 722 545 510 582 527 470 750 355 750 355 735 240 672 + poly 0 195 35 153 82 185 0 295
  - a white dock canopy | poly 475 500 545 520 432 718 378 685
  - a white metal frame | poly 0 82 67 132 45 160 0 190
- picture: scenes/lakeside/DJI_0324_2.jpg
  size: [1000, 750]
  regions:
  - a green lawn | box 0 0 1000 750
  - murky brown water | poly 0 0 450 0 330 130 190 280 60 400 0 450
  - dry patchy grass | poly 380 350 480 450 500 530 310 695 240 610 250 500 350 430 + poly 0 640 130 590 205 750 0 750
  - a strip of wet sand | line 28 425 15 330 105 205 240
  - a rocky shore | line 58 490 0 340 160 200 300 100 395 0 485 + poly 340 170 415 130 445 205 412 252 340 205
  - a pale gravel bed | poly 150 385 315 225 350 280 + poly 108 420 145 405 192 450 170 535 + line 22 238 490 222 590 285 705
  - a gravel bed with bushes | poly 290 705 330 690 510 532 555 540 655 750 300 750
  - a concrete patio with white chairs | poly 145 400 330 288 348 360 310 430 245 455 195 445
  - a concrete path | line 42 88 440 180 590 275 750 + line 42 220 455 190 570
  - a white dock | line 42 0 325 60 410
  - green bushes | box 748 538 836 635 + poly 900 365 950 340 1000 370 1000 425 935 475 1000 565 1000 750 835 750 900 640 875 500 + line 26 340 292 357 360 322 432 252 462
  - a white deck | poly 935 475 1000 428 1000 560
  - a grey-roofed building | poly 495 750 588 698 618 750
- picture: scenes/lakeside/DJI_0295_1.jpg
  size: [1000, 750]
  regions:
  - dense green trees | box 0 0 1000 750
  - a wooden deck with railings | poly 85 0 225 0 250 30 215 65 110 105
  - a patch of bare earth | poly 578 0 628 0 622 65 580 110
  - a bare dead branch | line 24 8 435 115 525 200 545
- picture: scenes/lakeside/DJI_0286_1.jpg
  size: [1000, 750]
  regions:
  - a dark green lawn | box 0 0 1000 750
  - a concrete driveway | poly 180 300 230 250 310 220 400 208 470 175 560 110 720 115 650 175 560 355 560 430 605 505 505 690 400 480
  - a pale paved road | poly 900 25 1000 50 1000 150 850 140 905 85
  - a concrete patio | poly 65 255 175 305 150 375 25 310
  - a concrete path | line 28 40 145 50 255
  - a wooden deck with steps | poly 88 350 168 390 90 545 25 460 + poly 22 310 62 330 25 450 0 450 0 370
  - a grey-roofed house | poly 178 308 255 340 275 317 360 320 392 372 385 440 420 386 508 390 535 435 527 470 560 488 552 595 495 680 180 710 90 675 45 610 165 415
  - leafy green trees | poly 0 0 950 0 900 90 840 140 1000 150 1000 325 895 300 825 190 740 208 720 115 590 145 555 100 520 170 470 175 420 120 330 190 255 170 240 110 0 140 + poly 0 450 50 480 80 570 40 620 90 680 185 720 160 650 240 595 400 660 500 690 580 750 0 750
  - a bare tree trunk | line 30 875 538 1000 450
- picture: scenes/lakeside/DJI_0264_1.jpg
  size: [1000, 750]
  regions:
  - murky brown water | box 0 0 1000 750
  - a pale concrete embankment | poly 490 0 885 0 815 60
  - a pale red dock | poly 890 0 1000 0 1000 132
- picture: scenes/lakeside/DJI_0300_3.jpg
  size: [1000, 750]
  regions:
  - murky green water | box 0 0 1000 750
  - a green lawn | poly 200 590 340 540 385 485 550 425 600 440 740 340 800 280 1000 270 1000 750 225 750
  - a sandy beach | poly 545 485 600 435 680 375 720 310 775 265 770 305 745 350 795 400 798 470 620 535 + poly 0 685 100 630 160 580 170 640 210 750 0 750
  - shallow water with white foam | line 46 520 420 640 365 760 265
  - a rocky shore | line 30 310 545 180 595 190 650 220 745 + poly 790 255 1000 262 1000 325 915 320 895 385 810 320
  - a long beige dock | line 42 125 115 350 520 + poly 100 100 215 35 248 92 150 155
  - a long white dock | line 38 820 0 920 305
  - a white dock canopy | poly 25 185 60 152 105 140 205 310 190 335 128 364 + poly 215 15 255 0 308 92 270 118
  - a small concrete patio | poly 295 580 348 545 372 575 315 607
  - a grey-roofed house | poly 270 637 447 530 470 565 400 640 385 750 332 750
  - a small red-roofed building | poly 692 495 730 475 748 515 718 540
  - dense green trees | poly 380 710 400 630 470 570 540 525 690 508 700 620 750 620 745 490 850 430 925 410 980 490 1000 600 1000 750 390 750
- picture: scenes/lakeside/DJI_0262_3.jpg
  size: [1000, 750]
  regions:
  - murky brown water | box 0 0 1000 750
  - a grey gravel terrace | poly 490 590 640 450 790 360 1000 325 1000 560 920 695 850 698 750 655 670 685 570 670
  - a rocky shore | line 48 375 745 480 580 560 500 700 395 800 345 875 335
  - a row of boulders | line 32 605 670 650 595 740 530 860 470 950 430 1000 420
  - a stone patio | poly 780 595 850 545 845 500 900 490 960 530 940 610 890 680 830 670
  - a green lawn | poly 490 618 545 660 480 710 490 750 390 750
  - a bed of red mulch | poly 675 682 745 657 850 700 925 695 925 750 665 750
  - green bushes | poly 475 710 540 665 675 688 670 750 495 750
  - a green tree | poly 1000 535 1000 750 925 750 900 630 950 610
  - a white dock | poly 853 200 1000 176 1000 320 885 338
  - a white dock canopy | poly 110 640 150 605 202 590 292 750 155 750
- picture: scenes/lakeside/DJI_0300_1.jpg
  size: [1000, 750]
  regions:
  - murky green water | box 0 0 1000 750
  - a green lawn | poly 280 590 340 560 480 625 650 640 820 680 920 750 290 750
  - a rocky shore | line 46 250 555 270 750 + line 32 315 545 380 568 480 610 645 625 + line 46 810 655 980 730
  - a long white dock | line 44 92 0 298 605
  - a wooden dock | poly 892 300 1000 277 1000 440 980 358 910 373
  - a stone path | line 16 315 620 353 750
  - a leafy green tree | poly 565 715 600 660 645 640 675 597 750 600 800 635 830 700 805 750 580 750
- picture: scenes/lakeside/DJI_0258_2.jpg
  size: [1000, 750]
  regions:
  - murky brown water | box 0 0 1000 750
- picture: scenes/lakeside/DJI_0310_1.jpg
  size: [1000, 750]
  regions:
  - dense green trees | box 0 0 1000 750
  - calm dark green water | poly 505 0 1000 0 1000 640 945 620 970 565 875 445 820 425 790 460 715 445 735 380 685 360 670 295 585 315 625 190 580 110 540 100
  - a paved driveway | poly 0 385 45 360 62 430 65 540 110 615 205 665 250 750 0 750
  - a mulch bed edged with rocks | poly 62 430 100 415 195 590 235 620 220 660 110 610 68 545
  - pale rocks | poly 300 0 375 30 380 75 330 90 + box 520 310 578 358
  - a white dock | poly 445 0 495 0 505 38 470 50
- picture: scenes/lakeside/DJI_0279_1.jpg
  size: [1000, 750]
  regions:
  - a patchy green lawn | box 0 0 1000 750
  - murky green water | poly 0 0 680 0 660 200 560 350 380 460 200 595 60 740 55 750 0 750
  - a rocky shore | line 52 80 750 135 675 270 555 420 460 575 360
  - a red wooden dock | poly 500 0 630 0 625 38 585 5 543 38
  - dense pale green trees | poly 690 0 900 0 900 55 1000 45 1000 660 820 720 810 640 745 585 740 500 700 495 655 420 700 390 680 350 630 365 530 325 538 248 600 250 590 175 660 120 595 65
  - a pale green tree | poly 480 482 550 520 610 580 720 620 760 750 380 750 368 650 405 575 450 560
- picture: scenes/lakeside/DJI_0277_2.jpg
  size: [1000, 750]
  regions:
  - a dark green lawn | box 0 0 1000 750
  - a concrete driveway | poly 410 85 500 35 610 100 515 280 515 360 545 400 680 345 890 365 900 435 620 465 535 560 800 730 800 750 600 750 520 722 450 750 245 750 300 600 250 385 350 180
  - a gravel bed | poly 0 300 190 385 90 440 0 500
  - a white deck | poly 0 0 110 0 75 145 0 220
  - a grey-roofed house | poly 110 0 425 0 400 48 412 65 352 178 332 290 245 385 195 385 0 285 0 225 75 145
  - a brown-roofed building | poly 435 0 640 0 680 70 660 115 590 78
  - leafy green trees | poly 640 0 1000 0 1000 470 905 440 885 365 730 375 650 290 715 170 665 100 + poly 785 440 870 428 1000 490 1000 750 805 750 800 680 710 670 735 570 + poly 10 510 90 435 200 395 320 410 380 372 440 390 478 500 455 550 290 600 80 625 10 580 + poly 0 690 90 665 160 730 150 750 0 750
- picture: scenes/lakeside/DJI_0291_1.jpg
  size: [1000, 750]
  regions:
  - a green lawn | box 0 0 1000 750
  - a grey gravel yard | poly 310 0 700 0 830 160 690 210 650 245 480 185 340 150 280 110
  - a pale paved road | poly 825 360 1000 260 1000 750 850 750 845 480
  - a gravel driveway | poly 925 115 1000 160 1000 262 860 335 835 300 860 180
  - a concrete driveway | poly 80 190 250 228 470 270 690 320 815 355 825 400 705 450 380 375 110 345 0 305 0 270 + poly 675 0 845 0 928 115 860 178 790 110
  - a low stone wall | line 20 90 175 270 210 + line 14 465 258 690 318
  - a grey-roofed building | poly 0 308 80 296 125 378 100 410 0 400
  - dense green trees | poly 0 0 295 0 280 70 125 70 80 190 20 270 0 260 + poly 0 400 70 370 150 385 250 490 260 580 340 540 360 495 445 445 500 485 590 470 590 560 670 570 620 750 0 750
  - a pale green tree | poly 148 345 200 275 275 215 370 187 440 205 458 275 380 360 320 435 210 430
  - a small green tree | poly 660 255 700 195 770 157 850 180 865 230 830 298 720 295
  - tall conifers | poly 700 470 780 393 860 398 840 500 915 510 865 590 860 750 600 750 675 600 660 510
- picture: scenes/lakeside/DJI_0292_1.jpg
  size: [1000, 750]
  regions:
  - a dark green lawn | box 0 0 1000 750
  - a wide concrete driveway | poly 315 280 550 150 725 55 695 0 762 0 750 70 705 100 725 180 752 235 785 460 870 750 682 750 670 708 565 648 400 430
  - a paved driveway | poly 0 180 240 360 340 470 470 750 275 750 130 575 0 400
  - a grey gravel yard | poly 0 590 80 515 130 575 275 750 0 750
  - a pile of logs | poly 78 690 140 638 255 750 140 750
  - a house with a dark grey roof | poly 290 0 690 0 728 53 548 146 552 167 495 195 350 115 + poly 0 410 82 510 0 585
  - dense green trees | poly 25 0 270 0 280 85 350 115 450 115 495 195 445 290 320 280 310 330 180 355 85 400 10 290 10 240 70 180 25 100 + poly 780 120 830 35 940 25 940 0 1000 0 1000 300 930 300 785 220
  - a leafy green tree | poly 320 535 400 432 480 428 555 490 585 560 565 650 500 690 420 675
  - a basketball hoop | box 843 588 905 640
- picture: scenes/lakeside/DJI_0318_2.jpg
  size: [1000, 750]
  regions:
  - dark murky water | box 0 0 1000 750
  - a brown wooden dock | poly 212 0 452 0 434 180 196 166 + poly 582 0 622 0 612 148 575 145
  - a white dock canopy | poly 282 0 378 5 358 212 310 225 253 205
  - a rocky shore | poly 335 750 345 630 400 590 530 515 555 520 530 585 440 655 405 750
  - bare brown earth | poly 420 750 440 680 535 612 625 625 620 750
  - a curved stone wall | line 22 412 750 430 675 480 625 535 598
  - dense green trees | poly 530 570 580 475 665 470 705 395 800 372 890 378 920 435 1000 428 1000 750 650 750 615 630 545 640
- picture: scenes/lakeside/DJI_0320_3.jpg
  size: [1000, 750]
  regions:
  - dark open water | box 0 0 1000 750
  - a dark green lawn | poly 0 0 770 0 420 215 200 310 60 325 0 310
  - leafy green trees | poly 0 0 600 0 490 58 340 55 220 20 130 62 80 55 105 100 45 190 45 260 0 305
  - a rocky shore | line 35 60 330 120 340 280 285 400 230 560 145 790 10 + poly 905 750 1000 625 1000 710 965 750
  - a grey wooden dock | poly 0 328 45 308 113 445 0 495 + poly 660 750 732 675 810 750
  - a pale grey canopy | poly 762 563 840 630 916 708 888 750 825 750 704 628 + poly 540 750 580 720 620 750
  - a green bush | box 392 232 448 278
- picture: scenes/lakeside/DJI_0319_3.jpg
  size: [1000, 750]
  regions:
  - dark rippled water | poly 0 0 740 0 520 230 440 330 380 370 200 510 0 640
  - a green lawn | poly 770 0 1000 0 1000 110 740 130 660 225 550 305 520 250 620 160 700 105
  - a small sandy beach | poly 375 360 480 305 510 345 450 450 360 465 335 415
  - a rocky shore | poly 195 500 285 400 335 305 375 320 372 380 330 420 360 470 340 495 + poly 435 325 445 260 495 228 545 305 515 350 480 305 + line 28 520 235 615 148
  - a brown wooden dock | poly 225 110 330 0 370 55 500 180 575 105 600 130 505 235 420 160 378 198 255 150
  - a grey wooden deck | poly 490 0 670 0 735 60 645 160 560 90
  - a pale grey canopy | poly 345 0 485 0 558 70 540 115 497 147
  - a pale blue canopy | poly 338 75 398 130 380 170 325 214 280 190 260 155
  - dense green trees | poly 0 630 50 620 30 550 55 485 200 500 290 475 350 500 375 455 450 450 480 365 540 335 615 250 715 240 710 165 780 75 930 100 1000 60 1000 750 0 750
  - a dark asphalt driveway | poly 915 750 950 660 1000 590 1000 750
- picture: scenes/lakeside/DJI_0309_1.jpg
  size: [1000, 750]
  regions:
  - dense green trees | box 0 0 1000 750
  - dense green undergrowth | poly 0 250 180 250 220 440 285 540 230 545 190 495 130 480 0 390 + poly 570 290 930 240 850 420 780 590 580 490
  - a green lawn | poly 1000 200 1000 750 775 750 790 590 860 410 950 250
  - a dirt path | line 65 210 280 280 420 330 660
  - a dark water channel | poly 0 395 155 505 105 588 0 530 + poly 0 605 70 650 45 675 0 655
  - a bank of grey rocks | poly 190 505 230 550 285 555 320 690 280 745 130 610 + poly 70 655 210 750 0 750 0 680
  - a grey footbridge with steps | line 60 0 560 45 585 185 690 245 745
- picture: scenes/lakeside/DJI_0265_2.jpg
  size: [1000, 750]
  regions:
  - a green lawn | box 0 0 1000 750
  - murky green water | poly 0 0 850 0 720 180 630 250 450 370 300 450 140 510 20 590 0 590
  - a rocky shore | line 45 35 595 130 535 235 495 330 455 460 380 + line 35 640 265 720 190 790 90 850 5
  - a wooden dock | poly 402 210 535 132 605 205 640 280 485 368 + line 42 405 335 442 425
  - a white canopy | poly 480 35 520 0 575 0 665 160 635 192 582 208
  - a patio with blue chairs | poly 490 370 660 278 700 405 590 472 535 445
  - dense green bushes | poly 600 480 710 420 790 275 830 280 865 370 840 470 920 520 890 560 800 495 620 620
  - a stone path | line 32 700 262 760 238 820 230 880 340
  - a paved terrace | poly 0 615 100 595 195 550 170 610 195 690 120 635 0 700
  - a wooden deck with a blue awning | poly 600 640 800 495 860 605 850 670 770 700 690 660 660 670 695 750 645 750
  - leafy green trees | poly 0 720 100 645 195 710 175 600 215 530 340 580 420 520 490 445 590 480 628 560 595 650 635 750 0 750 + poly 835 95 920 70 1000 130 1000 470 890 505 840 460 880 360 880 280 830 200
  - a small grey platform | poly 305 545 385 515 395 545 345 578
- picture: scenes/lakeside/DJI_0302_1.jpg
  size: [1000, 750]
  regions:
  - a sandy beach | box 0 0 1000 750
  - wet brown sand | poly 0 380 80 270 210 170 385 0 580 0 450 105 275 270 250 325 115 440 60 440 0 410
  - shallow murky water | poly 0 0 380 0 300 100 80 265 0 380
  - a beige wooden dock | poly 0 0 45 0 235 218 195 250 0 40
  - a patchy green lawn | poly 0 418 45 425 90 500 190 750 0 750
  - a volleyball net | line 25 620 580 690 630 785 748
  - a green tree | poly 0 715 120 725 135 750 0 750
- picture: scenes/lakeside/DJI_0321_2.jpg
  size: [1000, 750]
  regions:
  - a green lawn | box 0 0 1000 750
  - a concrete driveway | poly 35 0 200 0 170 110 135 185 55 145 0 140 0 70
  - a curved concrete path | line 36 170 122 220 152 255 195 260 222
  - a leafy green tree | poly 245 60 370 15 430 90 405 245 295 225 235 130
  - a green bush | poly 445 185 510 190 505 230 460 270 435 265
  - a house with a grey shingle roof | poly 0 140 55 145 150 195 285 238 295 225 370 237 452 298 445 390 360 638 205 592 170 698 125 710 0 665
  - a patio with garden furniture | poly 205 595 320 640 280 750 0 750 0 715 110 745 130 705 170 700
  - dense green trees | poly 460 750 458 620 530 570 590 480 700 460 675 325 740 258 800 305 860 295 910 335 1000 320 1000 750
- picture: scenes/lakeside/DJI_0316_2.jpg
  size: [1000, 750]
  regions:
  - murky green water | poly 0 0 505 0 500 290 480 360 468 750 0 750
  - ornamental bushes | poly 690 330 1000 250 1000 370 890 490 780 570 610 570 620 460 700 440
  - a green lawn | poly 1000 370 1000 680 930 640 890 485 970 420
  - a pale wooden dock | poly 495 290 520 333 692 333 692 405 565 455 560 690 520 750 468 750 480 360
  - a bank of pale rocks | poly 565 455 615 422 650 440 615 490 600 620 620 680 562 685
  - a red path with steps | line 50 705 495 780 420 850 380 915 325 985 280
  - a building with a brown shingle roof | poly 507 0 835 0 858 50 860 305 822 330 505 330
  - a row of conifers | poly 845 0 965 0 935 100 960 260 900 305 860 295
  - leafy green trees | poly 605 590 640 545 770 560 820 510 910 485 965 570 930 610 960 660 1000 620 1000 750 520 750 530 705 620 685 + poly 985 0 1000 0 1000 290 960 230 935 100
- picture: scenes/lakeside/DJI_0292_3.jpg
  size: [1000, 750]
  regions:
  - a green lawn | box 0 0 1000 750
  - a wide pale paved road | poly 380 370 430 335 640 262 950 185 1000 200 1000 750 320 750 345 590 385 550
  - a gravel driveway | poly 0 0 300 0 415 165 445 175 525 115 635 262 430 335 390 220 240 235 0 110
  - a concrete driveway | poly 295 0 470 0 525 115 445 175 410 160 + poly 683 0 872 0 920 150 950 185 755 232 + poly 0 185 200 275 360 375 355 460 190 410 0 325
  - a round mulch bed | poly 655 120 710 110 745 190 695 222 655 185
  - a patch of bare earth | poly 60 515 105 475 135 540 110 578 60 578
  - a round green tree | poly 205 265 240 235 320 203 380 225 425 305 375 378 280 360
  - a pale blue conifer | poly 228 490 265 435 360 465 388 520 375 562 275 545
  - a few grey boulders | poly 250 550 330 562 325 615 300 612
  - a pale green tree | poly 0 615 100 585 125 610 105 750 0 750
- picture: scenes/lakeside/DJI_0260_2.jpg
  size: [1000, 750]
  regions:
  - a patchy green lawn | box 0 0 1000 750
  - a concrete driveway | poly 670 180 950 310 890 420 790 590 705 620 570 550 555 435 650 320
  - a concrete path | line 42 535 75 620 115 645 160 + line 40 235 570 350 605
  - a house with a brown shingle roof | poly 130 0 585 0 515 92 672 182 650 320 555 435 180 120
  - a house with a grey shingle roof | poly 0 535 292 607 290 750 0 750
  - a low hedge | line 22 520 100 615 142
  - large leafy green trees | poly 0 0 135 0 200 100 265 50 350 110 400 115 495 180 490 250 555 380 580 510 575 600 430 668 380 610 230 535 120 555 0 535
  - dark green trees | poly 1000 365 900 400 860 455 800 465 820 500 740 485 680 540 750 580 700 610 690 670 590 750 1000 750 + poly 250 690 320 650 500 660 550 750 290 750
- picture: scenes/lakeside/DJI_0320_1.jpg
  size: [1000, 750]
  regions:
  - dense green trees | box 0 0 1000 750
  - dark green grass | poly 10 440 130 370 160 305 290 250 340 150 440 190 370 340 410 470 470 515 630 510 680 555 780 540 810 620 50 600
  - dark calm water | poly 80 610 350 580 600 620 870 600 1000 625 1000 750 0 750 0 620
  - a rocky shore | line 42 70 585 200 582 340 565 480 582 590 612 700 615 830 598
  - a white metal frame | poly 175 335 268 335 268 540 142 532 145 440 175 405
  - a wooden dock | poly 0 435 45 560 102 655 55 675 0 590
  - a line of grey rocks | line 32 358 138 425 168
