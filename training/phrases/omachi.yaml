# Model-labelled. docs/descriptions.md explains the format, and the model card credits the pictures.
version: 1
pictures:
- picture: more/omachi/903205_421619.jpg
  size: [1000, 750]
  regions:
  - patchy rough grass | box 0 0 1000 750
  - a grey road with white markings | poly 135 100 200 78 480 62 1000 50 1000 103 510 112 400 120 200 130 135 150 + line 48 450 120 410 280 355 430 310 600 262 750 + line 52 780 105 725 290 670 440 640 600 595 750
  - a paved parking lot | poly 805 102 1000 108 1000 465 830 400 748 378 + poly 255 300 360 350 325 490 285 650 235 720 235 450 + line 36 350 505 325 620 298 745
  - a green crop plot | poly 45 240 97 260 65 510 28 460
  - a narrow muddy channel | line 26 120 320 165 420 200 500 203 575
  - heaps of rubbish with blue tarpaulins | poly 625 108 735 105 738 140 685 325 660 340 575 325 570 290 610 280 605 240 555 225 555 185 610 175 + box 450 232 490 288 + box 516 255 552 308 + box 428 310 464 372
  - stacks of red steel beams | line 22 195 62 520 46 950 36
  - a large warehouse with a pale grey roof | poly 480 315 640 345 665 385 615 505 612 610 555 750 350 750 420 490
  - a grey building with long skylights | poly 725 385 820 405 1000 480 1000 750 640 750 700 560
  - a building with a pale blue roof | poly 287 175 398 222 372 320 270 268 272 255 232 240 242 205 280 220
  - a grey-roofed building | poly 105 370 140 470 175 530 145 750 90 750 78 480 + poly 105 0 138 0 120 85 92 72
  - a railway line | line 28 0 110 125 175
- picture: more/omachi/903209_421619.jpg
  size: [1000, 750]
  regions:
  - a bare dirt yard | poly 900 200 1000 150 1000 750 440 750 540 580 690 460 890 290
  - a strip of rough grass | poly 890 215 910 265 690 450 560 570 490 640 440 750 355 750 420 620 480 540 + poly 0 0 1000 0 1000 50 720 45 580 50 0 46
  - a crowded asphalt parking lot | poly 0 105 600 115 880 200 640 390 470 520 410 595 315 565 260 575 0 480
  - a dirt parking area | poly 620 48 950 40 990 100 935 165 800 112 625 68
  - an asphalt road with white markings | line 54 0 77 540 80 700 110 850 160 930 195 + line 44 430 110 365 310 310 480 285 590
  - a narrow drainage channel | line 22 890 215 650 400 520 495 440 580 345 745
  - a green hedge | line 20 888 292 690 442 635 492 + line 26 515 585 460 660 415 750
  - a steel pylon on bare ground | poly 450 150 510 112 600 120 545 245 445 205
  - a grey-roofed warehouse with skylights | poly 0 480 295 598 245 750 0 750
  - a building with a pale blue roof | poly 317 601 398 629 330 750 270 750
  - a grey-roofed building | poly 1000 370 1000 585 928 545
  - a walled enclosure with stored drums | poly 525 605 565 612 530 750 452 750
  - an enclosure with a white tank | poly 918 582 978 603 930 750 882 745
- picture: more/omachi/903209_421622.jpg
  size: [1000, 750]
  regions:
  - a stained concrete yard | box 0 0 1000 750
  - a strip of green grass | poly 210 125 340 165 265 580 240 620 175 610 190 430 130 420 + poly 350 0 430 0 365 125 320 110
  - a small green lawn | poly 865 55 925 105 870 215 812 180
  - bare brown earth | poly 0 650 270 750 0 750 + poly 110 430 185 440 170 605 100 580
  - a narrow drainage channel | line 20 268 160 235 370 200 615 + line 20 340 0 290 100 + line 18 0 635 130 688 300 745
  - green bushes | line 48 230 140 200 260 185 400
  - rows of stacked drums | poly 635 35 725 65 660 165 620 270 570 250 548 145 + poly 385 215 455 220 420 325 358 310
  - a steel pylon | poly 120 425 180 440 238 545 200 550 120 485
  - a large factory with a pale grey roof | poly 468 215 560 235 560 265 615 285 640 222 790 285 660 610 740 690 720 750 355 750 358 710 297 688 + poly 935 100 1000 125 1000 620 860 545 840 570 762 530 775 420
  - a grey-roofed building | poly 0 0 248 0 80 505 0 500
  - a small grey-roofed building | poly 400 58 478 83 450 160 375 135 + poly 375 323 420 338 405 383 360 368
  - a building with a dark grey roof | poly 765 550 880 585 1000 650 1000 750 725 750
  - a curved grey-roofed walkway | poly 0 545 45 500 92 515 110 590 298 645 295 687 120 645 0 605
  - a pale blue-roofed building | poly 272 0 335 0 298 62 252 50 + poly 708 487 762 487 755 535 690 538
- picture: more/omachi/903213_421620.jpg
  size: [1000, 750]
  regions:
  - a muddy paved road | poly 230 0 385 0 620 120 850 215 1000 280 1000 355 850 280 740 280 700 450 715 540 615 750 580 740 630 560 640 380 665 250 600 170 380 75 330 75 250 260 190 400 120 610 0 565 0 345 90 370 190 110
  - a green lawn | poly 390 0 860 0 860 200 830 205 620 110
  - a paved parking lot | poly 265 245 605 370 550 510 205 360 + poly 862 108 1000 120 1000 275 860 215
  - a yard with stacked barrels | poly 520 515 625 540 615 660 570 735 470 670
  - green trees and bushes | poly 810 35 1000 0 1000 120 930 125 815 110 + line 30 385 92 620 190 + poly 610 378 645 385 628 530 560 505 + line 20 220 382 505 522
  - a warehouse with a dark grey roof | poly 55 0 130 0 208 45 85 368 0 335 0 80
  - a flat grey-roofed building | poly 390 120 660 245 615 355 345 245 288 205 302 165 360 185
  - a grey and pale green warehouse | poly 200 385 365 450 362 468 498 532 435 690 535 735 530 750 0 750 0 640 105 665 175 485 160 472
  - a large grey-roofed warehouse with vents | poly 845 280 1000 360 1000 750 618 750 720 530 735 465
  - a green-roofed building | poly 765 278 810 300 790 340 748 318 + poly 738 347 780 370 752 428 713 405 + poly 18 410 58 427 25 517 0 510 0 450
  - a blue tarpaulin | poly 318 252 353 268 333 307 303 290 + box 146 222 174 270
  - a steel pylon | poly 890 38 950 5 1000 20 1000 58 940 85 905 80
- picture: more/omachi/903216_421623.jpg
  size: [1000, 750]
  regions:
  - a brown paved yard | box 0 0 740 750
  - a paved parking lot with white lines | poly 520 0 690 0 685 380 620 368 430 285 450 130
  - a muddy brown bank | box 755 0 935 750
  - patchy green grass | box 950 0 1000 750
  - a narrow green-grey canal | line 34 878 0 882 400 880 750
  - a concrete drainage channel | line 24 790 0 786 400 790 750
  - a dirt track | line 26 935 0 938 300 948 750 + line 30 945 180 1000 210
  - a line of green bushes | poly 695 0 755 0 762 750 735 750 735 430 688 400 685 240 + line 22 510 618 630 690 690 660
  - a building with a brown and white roof | poly 0 0 325 0 220 100 120 275 90 328 0 280
  - a warehouse with a pale green roof | poly 0 290 330 468 305 520 416 598 380 665 365 715 330 750 0 750
  - a building with a dark grey roof | poly 430 382 725 550 655 688 360 510 + poly 470 705 555 750 450 750
  - a building with a pale grey roof | poly 524 332 668 385 735 445 724 548 484 415 + poly 442 315 498 355 470 405 403 368
  - stacks of coloured crates | poly 205 205 250 245 212 302 168 272
- picture: more/omachi/903218_421632.jpg
  size: [1000, 750]
  regions:
  - dry brown grass | box 0 0 1000 600
  - tall green reeds | poly 0 50 80 80 240 165 330 230 400 235 570 320 740 405 1000 570 1000 750 0 750 + poly 780 0 900 0 1000 80 1000 112
  - a muddy grey river | poly 0 285 30 265 120 270 165 335 200 325 250 375 310 370 360 390 300 410 370 470 440 475 520 590 660 675 810 750 330 750 230 700 110 690 50 630 0 615
  - a patch of dead brown stalks | poly 158 245 185 200 255 178 305 215 290 250 245 258 235 305 170 290 + poly 418 348 460 338 480 360 570 365 520 390 455 380 + poly 0 708 130 735 130 750 0 750
  - a narrow grey road with puddles | line 38 270 0 540 130 760 240 1000 378
  - a narrow flooded ditch | line 42 775 35 900 90 1000 140
  - a patch of grey paving | poly 0 0 35 0 90 40 70 72 0 45
  - a round green tree | poly 615 570 650 545 705 570 702 625 665 642 + poly 945 750 975 712 1000 708 1000 750
- picture: more/omachi/903221_421617.jpg
  size: [1000, 750]
  regions:
  - a grey paved yard | box 0 0 1000 750
  - dense green trees | poly 460 0 1000 0 1000 115 895 120 880 75 640 70 600 110 470 80 + poly 880 465 1000 440 1000 540 915 580 880 530
  - patchy green grass | poly 70 0 260 0 250 50 60 55 + poly 615 255 715 215 778 210 778 265 690 325 630 325 + line 30 390 375 580 305
  - a paved parking lot | poly 0 250 40 180 135 178 205 410 30 375 + poly 390 455 540 365 595 410 615 530 + poly 620 495 880 460 890 590 780 570 620 530 + poly 230 70 480 100 520 185 440 205 390 130 290 140
  - an asphalt road with an orange line | line 76 0 430 300 495 560 565 850 630 1000 645
  - a narrow drainage channel | line 22 600 320 480 378 400 425 368 465 + line 24 348 570 328 750
  - red-roofed buildings | poly 296 142 388 130 438 210 345 245 + poly 358 255 472 236 505 325 388 352 + poly 473 205 568 192 605 285 508 300
  - a warehouse with a dark grey roof | poly 598 333 702 326 718 480 605 485 + poly 725 280 870 258 886 450 730 465
  - a warehouse with a patched dark roof | poly 0 472 322 548 285 708 0 645
  - grey-roofed houses | poly 105 65 212 58 225 130 108 128 + poly 0 92 45 88 88 145 50 162 0 135 + poly 595 170 700 140 705 240 600 225 + box 705 72 870 125 + box 505 105 590 180
  - a green-roofed house | poly 790 147 885 147 885 228 782 230
  - a house with solar panels | poly 895 128 945 113 992 125 998 235 895 235
  - a building with a rusty white roof | poly 885 272 958 265 985 435 902 452
  - a low building with a pale roof | poly 174 199 290 195 304 240 188 260 + poly 777 670 872 690 860 750 758 750
  - a blue-roofed building | poly 360 656 500 690 505 712 612 735 612 750 342 750
- picture: more/omachi/903222_421631.jpg
  size: [1000, 750]
  regions:
  - a green crop field | poly 0 0 930 0 840 100 920 250 890 400 800 365 700 385 490 315 450 405 90 200 0 185
  - dry brown grass | poly 0 415 400 650 560 750 0 750
  - rough green grass | poly 0 185 90 205 460 420 440 620 650 740 560 750 400 640 0 370
  - a ditch lined with white bags | line 42 0 235 200 340 440 470 + line 30 452 525 500 345
  - a narrow muddy canal | line 30 0 388 200 500 400 640 + line 26 530 350 700 405 800 385
  - a dirt track | line 42 0 310 200 420 420 545
  - a narrow asphalt road | line 30 0 628 220 750
  - plots of bare brown earth | poly 490 445 680 460 650 725 450 625
  - a paved yard | poly 920 245 1000 255 1000 330 910 330 + poly 835 520 930 490 1000 540 1000 665 885 645 830 595
  - leafy green trees | poly 480 400 510 358 580 365 610 400 680 400 682 460 630 460 600 432 520 445
  - green garden bushes | poly 672 580 830 555 825 600 770 690 735 700 745 750 655 740 + box 738 405 805 445 + line 45 905 345 1000 385 + line 28 810 635 790 745
  - a house with a grey tiled roof | poly 685 457 735 443 812 452 822 545 795 590 672 572 + poly 828 645 990 672 980 750 808 750 + poly 955 70 1000 70 1000 250 925 238
  - a grey-roofed shed | poly 858 435 925 475 917 523 843 513 + poly 870 555 975 572 967 627 890 617 885 643 830 635 835 595 860 598
- picture: more/omachi/903222_421637.jpg
  size: [1000, 750]
  regions:
  - tall rough grass and reeds | box 0 0 1000 750
  - a murky green river | poly 65 0 560 0 690 80 780 165 820 175 830 235 940 300 1000 260 1000 575 920 490 885 600 800 530 710 500 660 545 585 460 575 380 520 405 500 345 435 320 465 265 430 235 235 250 225 195 170 215 70 140 50 70
  - a green grass bank | poly 0 340 130 405 330 480 450 580 470 700 420 705 200 550 0 420 + poly 0 535 180 630 70 710 0 660
  - a strip of dry brown grass | poly 0 462 150 560 290 660 190 630 0 530
  - muddy brown flood water | poly 0 660 70 712 185 635 290 660 420 712 560 705 720 750 0 750
  - a narrow asphalt road | line 32 0 442 130 525 280 625 380 690
  - bright green trees | poly 818 185 860 160 920 195 1000 170 1000 255 965 255 950 298 860 255 + box 728 72 778 125 + box 655 5 708 52
  - patches of brown debris | poly 900 105 950 80 1000 90 1000 165 945 190 + poly 755 20 780 10 832 80 790 97 + box 416 490 490 565 + box 370 635 450 670
- picture: more/omachi/903225_421617.jpg
  size: [1000, 750]
  regions:
  - a bare dirt yard | poly 430 0 690 0 560 125 420 110 + poly 445 305 760 295 790 480 750 560 760 660 865 670 865 750 712 750 710 400 520 480 485 470 + poly 740 0 1000 0 1000 140 770 120
  - an asphalt parking lot | poly 150 312 420 292 505 550 510 725 330 685 200 630 145 520 + poly 878 602 1000 615 1000 750 872 750 + poly 535 645 710 670 710 750 535 735
  - an asphalt road with white markings | poly 15 90 135 100 140 300 125 520 180 625 330 690 560 745 560 750 150 750 0 705 0 590 55 520 30 300 + line 70 590 125 730 20
  - a narrow paved lane | line 28 0 138 200 148 420 130 700 140 960 138
  - dense green trees | poly 0 0 165 0 150 85 0 85 + poly 0 380 40 400 50 500 0 550
  - dense green bushes | poly 785 200 830 240 880 250 890 420 760 455 758 290 + poly 298 152 390 148 402 225 350 238 300 205
  - a green lawn | poly 880 540 1000 528 1000 605 878 592
  - a building with a pale grey roof | poly 278 287 365 298 368 325 425 333 400 465 245 440 + box 898 425 1000 510
  - houses with grey tiled roofs | poly 175 160 295 148 290 278 160 272 + poly 570 143 725 152 725 200 775 218 755 290 605 282 + poly 810 142 865 142 885 168 925 140 1000 150 1000 390 968 390 965 270 830 243 + poly 805 440 880 438 855 660 752 645 755 520 + box 322 240 422 285 + poly 175 0 280 0 260 70 300 120 190 122 + poly 335 0 435 0 415 95 315 95
  - a grey-roofed house with solar panels | poly 428 180 572 172 588 290 447 300
  - a red-roofed house with solar panels | poly 530 460 603 465 610 635 532 635
  - a long grey-roofed building | poly 630 400 700 398 710 690 628 655 618 460
- picture: more/omachi/903232_421619.jpg
  size: [1000, 750]
  regions:
  - a grey paved yard | box 0 0 1000 750
  - murky grey flood water | poly 20 0 550 0 580 130 620 210 615 258 520 245 485 120 340 90 200 48 30 42 + poly 610 720 835 585 875 750 610 750
  - a parking lot with white bays | poly 195 190 260 165 340 210 335 330 410 410 480 440 490 660 330 595 170 520
  - a crowded parking lot | poly 0 255 115 285 100 505 0 500 + box 850 115 1000 225
  - an asphalt road with an orange line | poly 0 510 150 545 330 620 490 715 480 750 360 750 220 675 0 625
  - a narrow paved lane | line 46 125 520 148 280 155 120 210 102 300 130
  - a muddy paved road | poly 600 0 715 0 775 280 650 270
  - rough green grass | poly 0 635 120 660 270 715 335 750 0 750
  - a green hedge | line 22 186 140 160 528 300 585 + line 28 635 338 770 362 + line 22 360 335 412 360 + line 28 832 180 840 280
  - a white building with a dark flat roof | poly 380 165 470 205 520 215 525 250 635 272 622 405 540 390 535 418 465 400 450 430 410 410 420 360 335 312 335 215
  - a long white building | poly 635 270 850 288 975 312 945 385 780 348 630 322
  - a building with solar panels | poly 45 53 120 63 106 188 35 165 + poly 25 197 98 220 95 268 20 245
  - a grey-roofed building | poly 762 42 980 10 985 75 775 150 + poly 335 120 378 88 485 120 487 175
  - a small beige shed | box 197 138 243 192
- picture: more/omachi/903234_421640.jpg
  size: [1000, 750]
  regions:
  - a green crop field | poly 572 0 1000 0 1000 335 800 310 560 220 + poly 0 200 130 260 260 350 215 500 160 750 0 750 + poly 235 0 430 0 405 375 225 245
  - a muddy field with sparse crops | poly 270 355 440 420 560 480 680 540 700 610 1000 645 1000 750 160 750 220 500
  - rough green scrub | poly 0 0 235 0 220 240 400 370 480 445 260 345 110 250 0 200
  - a patch of bare brown earth | poly 110 140 155 135 222 215 185 225 235 335 130 220
  - a muddy green canal | poly 470 0 570 0 548 215 455 185 + poly 450 235 545 260 530 460 440 400
  - a pale narrow lane | line 24 448 0 430 200 420 380 + line 24 225 122 340 152 440 205 700 295 860 345 1000 355
  - a strip of dry grass | line 30 560 410 565 285 750 355 1000 400
  - a paved parking lot | poly 585 375 720 370 1000 420 1000 555 850 550 830 600 690 600 680 535 570 480
  - a white-roofed shed | poly 612 338 716 367 706 417 598 380
  - a grey-roofed building | poly 855 547 1000 560 1000 638 832 625 + box 750 565 830 618
  - small green trees | poly 542 325 625 312 640 345 580 375 545 368 + box 528 418 588 478 + box 727 357 762 398 + box 846 398 877 438
- picture: more/omachi/903238_421633.jpg
  size: [1000, 750]
  regions:
  - rough overgrown grass | box 100 150 1000 750
  - a green crop field | poly 0 0 455 0 515 235 0 335 + poly 0 378 375 320 405 520 300 600 100 730 0 750
  - standing flood water | poly 455 0 845 0 875 70 700 160 560 235 515 230 450 70 + poly 803 235 910 200 945 440 830 482
  - a muddy paved road | line 34 0 355 250 305 520 262 700 182 900 85 + line 70 910 0 965 250 995 500 995 750
  - a narrow grey lane | line 28 80 745 290 630 430 532 520 535 640 555
  - a paved yard | poly 325 630 430 542 488 540 497 705 525 710 525 750 342 750 + poly 738 650 825 650 850 750 740 750 + poly 415 435 535 425 537 505 450 490
  - green trees and bushes | poly 635 235 680 225 700 265 760 265 755 300 720 300 740 400 690 410 650 330 + box 638 500 682 560 + box 662 655 735 750 + poly 892 680 935 665 962 750 902 750 + line 28 395 350 425 500 530 520 + box 430 398 505 435
  - a grey-roofed house with solar panels | poly 445 308 572 299 583 392 452 400
  - a building with solar panels | poly 805 152 885 115 912 175 835 212 + poly 722 185 772 165 797 220 745 240
  - a building with a dark grey roof | poly 536 447 604 438 614 515 541 521
  - a red-roofed house | poly 488 543 645 562 660 705 630 705 628 660 498 668 + poly 823 555 882 555 885 585 918 598 918 668 828 672
  - a house with a pale grey roof | poly 682 538 808 526 815 610 788 637 686 636
- picture: more/omachi/903242_421630.jpg
  size: [1000, 750]
  regions:
  - muddy brown flood water | poly 0 60 150 0 810 0 975 480 950 502 700 502 400 550 245 575 160 660 0 700
  - flood water with a pale blue sheen | poly 665 0 810 0 925 338 770 352 700 280 625 140 630 60 + poly 0 75 170 0 560 0 520 150 370 160 300 125 0 118 + poly 860 0 1000 0 1000 390
  - a dirt parking lot | poly 260 632 450 598 720 555 750 750 80 750 240 690
  - a paved yard | poly 870 690 1000 670 1000 750 860 750
  - a narrow beige road | line 40 830 0 905 200 1000 470 + line 28 0 725 140 685 250 592 400 562 700 515 880 512 1000 528
  - a narrow drainage channel | line 20 60 735 225 672 250 618 450 582 700 540 860 535 995 555
  - a green hedge | line 20 755 745 730 570 760 553 900 558 1000 572
  - a white-roofed building | poly 668 600 720 592 744 728 692 735 + poly 295 652 330 632 412 624 435 665 316 696
  - a house with a grey tiled roof | poly 756 628 808 612 806 575 912 570 920 612 982 607 992 675 905 688 890 710 770 725
  - a small green-roofed shed | box 748 563 780 615
- picture: more/omachi/903242_421636.jpg
  size: [1000, 750]
  regions:
  - muddy yards and gardens | box 0 0 1000 750
  - murky grey flood water | poly 290 0 465 0 470 240 520 275 660 310 780 350 540 325 305 298 320 230 275 130 + poly 535 585 700 598 975 630 965 750 920 750 915 695 535 660 + box 882 372 985 595
  - a flooded green paddy field | poly 315 595 392 600 395 645 450 650 448 750 265 750 + poly 487 660 915 698 920 750 485 750
  - a plot of bare brown earth | poly 75 325 295 318 295 440 70 460 + poly 65 540 280 570 260 640 62 630
  - a grey paved road | poly 0 0 80 0 70 400 55 750 0 750
  - a narrow paved lane | line 26 80 105 200 108 285 130 + line 30 466 640 466 750 + line 22 780 352 1000 368
  - green garden trees | poly 218 140 270 140 320 240 290 262 245 255 240 200 218 190 + box 258 360 308 430 + box 268 495 320 575 + box 355 450 440 535 + box 703 248 778 328 + box 540 510 632 580 + box 928 30 992 72
  - a brown-roofed house | poly 85 182 115 152 207 150 210 203 242 203 242 258 85 265
  - a red-roofed house | poly 360 324 420 324 420 350 475 350 468 462 415 465 412 445 349 445 + box 778 287 906 344 + box 867 45 932 74
  - grey-roofed houses | box 586 68 698 178 + box 798 82 985 195 + box 736 110 792 247 + box 786 200 834 287 + box 476 0 532 92 + poly 560 393 622 392 622 374 708 385 708 500 670 515 560 508 + box 725 410 826 497 + box 478 356 534 458 + box 842 468 890 538
  - a house with a dark grey roof | box 144 445 268 530 + box 119 656 227 748
  - a small green-roofed shed | box 475 503 531 559
  - a white-roofed building | box 928 224 980 345
- picture: more/omachi/903246_421627.jpg
  size: [1000, 750]
  regions:
  - patchy green grass | poly 0 55 560 0 575 95 345 115 345 230 0 255
  - a railway line | line 34 0 38 400 0
  - a flooded crop field | poly 0 475 230 462 415 440 420 395 780 390 790 640 870 750 0 750
  - pale flood water | poly 780 395 1000 395 1000 750 875 750 785 660
  - a muddy paved road | line 42 0 275 200 272 500 235 1000 168
  - bare brown earth | poly 498 262 680 240 690 290 765 285 775 382 515 388
  - rows of blue solar panels | poly 222 312 492 280 503 382 408 392 410 438 240 456
  - a grey-roofed house | poly 347 115 572 93 577 172 422 185 420 205 357 210 + poly 585 35 670 23 678 90 650 120 590 126 + poly 775 5 1000 0 1000 60 930 80 905 95 910 152 880 155 865 92 775 100 + poly 110 310 195 297 228 448 205 450 195 415 108 412 + poly 945 235 1000 195 1000 360 962 358
  - a house with a dark grey roof | poly 672 10 760 2 768 65 682 76
  - an orange-roofed house | poly 826 262 878 247 900 355 845 365
  - a beige-roofed building | box 32 310 95 443
  - small sheds | poly 678 230 752 218 762 282 686 290 + poly 762 228 802 225 818 332 775 342
  - a yard with scattered white bags | poly 878 215 932 208 955 380 903 380
  - green garden bushes | box 593 135 645 195 + box 955 65 1000 135 + box 780 368 900 390
- picture: more/omachi/903246_421630.jpg
  size: [1000, 750]
  regions:
  - a flooded crop field | poly 0 0 690 0 690 100 610 120 560 200 545 480 50 500 0 390
  - a waterlogged field with seedling rows | poly 690 0 1000 0 1000 105 880 120 810 170 700 60 + poly 1000 175 1000 410 965 405 855 255
  - murky grey-green flood water | poly 80 540 540 512 585 485 597 210 625 200 612 400 622 750 85 750
  - paved ground with markings and puddles | box 695 250 850 445 + box 695 590 1000 750
  - a green lawn | box 698 442 1000 590 + poly 775 300 880 415 815 412 + poly 680 150 748 215 680 270
  - a narrow muddy lane | line 32 60 520 520 500 565 470 575 230 600 150 640 125 690 122 + line 55 0 450 45 600 55 750 + line 28 880 125 1000 122
  - a grey road with white markings | line 64 668 750 663 350 690 275 770 218 920 210 + line 30 700 428 1000 428 + line 30 732 445 742 505 795 535 865 505 920 520 938 585
  - a green hedge | line 20 628 750 618 460 625 290 + line 36 635 250 665 185 + line 16 835 174 990 174
  - a muddy bank with white debris | poly 692 55 800 175 760 212 688 145 + poly 795 290 840 260 965 405 885 415
- picture: more/omachi/903246_421636.jpg
  size: [1000, 750]
  regions:
  - grey flood water | poly 30 0 930 0 720 225 600 385 520 530 400 750 18 750
  - flood water with a colourful oily sheen | poly 195 580 280 590 375 630 335 750 150 750 160 690 220 660
  - a bank of dry brown grass | poly 930 0 1000 0 1000 185 850 340 740 480 585 750 395 750 520 530 600 385 720 225
  - tall green grass | poly 1000 205 1000 620 950 630 915 700 915 750 600 750 750 490 860 350
  - a muddy grey pool | poly 955 628 1000 630 1000 750 918 750 920 690 955 665
  - a narrow asphalt path | line 22 1000 192 850 345 745 480 660 615 590 750
  - a muddy paved street | line 38 25 0 20 350 0 700 + line 28 60 15 200 22 330 45 640 42
  - a walled dirt yard | poly 312 402 555 400 420 620 385 650 310 570 + box 45 175 250 365 + box 392 88 545 135
  - a garden with green bushes | box 135 207 240 352 + poly 303 535 335 535 410 590 385 628 312 580
  - a house with a grey tiled roof | poly 55 38 105 38 108 72 158 72 158 50 255 57 254 200 178 200 175 172 55 175 + poly 328 414 438 418 438 405 505 407 502 465 430 465 425 547 325 535
  - a white building with solar panels | box 55 285 131 349
  - a small black-roofed building | box 47 218 108 277
- picture: more/omachi/903247_421642.jpg
  size: [1000, 750]
  regions:
  - rough green grass | box 0 0 1000 750
  - a mown green grass bank | poly 80 0 195 0 170 230 130 400 135 750 35 750 12 450
  - a muddy grey river | poly 335 0 762 0 715 250 700 380 665 660 665 750 328 750 318 670 345 580 352 360 322 170
  - a patch of flattened reeds | poly 650 290 700 300 700 450 660 645 605 570 635 420
  - a narrow asphalt lane | line 24 70 0 35 190 0 390 5 540 28 630 28 750
  - a dry brown field | poly 0 0 52 0 12 260 0 270
  - patches of bare mud | line 26 780 290 790 370 + line 26 760 450 742 540 + line 28 735 630 745 740
- picture: more/omachi/903250_421633.jpg
  size: [1000, 750]
  regions:
  - an asphalt road with white markings | poly 0 55 300 55 305 0 790 0 750 125 600 285 380 465 200 620 100 668 0 668
  - a green lawn | box 15 112 60 238 + box 85 112 298 152 + box 85 182 298 240 + poly 360 0 455 15 452 238 360 240 + poly 513 15 568 15 572 110 635 115 540 220 512 220 + box 597 0 695 85 + poly 255 298 298 298 297 420 150 542 135 540 135 460 255 455 + poly 357 302 433 302 390 340 + box 67 415 98 562
  - a narrow winding lane | line 28 420 5 390 45 425 110 410 155 362 168 + line 34 235 300 235 438 118 442 115 545
  - stained concrete paving | poly 28 300 215 298 215 415 65 415 62 545 30 545 + box 0 0 295 50
  - dry brown grass | poly 835 0 940 0 870 130 760 245 400 570 200 750 30 750 200 650 400 480 720 195 820 80
  - rough green grass | poly 965 0 1000 0 1000 310 860 410 700 580 520 750 230 750 420 580 780 255 890 125
  - muddy grey flood water | poly 1000 310 1000 750 515 750 560 690 660 620 800 480 870 400
  - a long green hedge | line 26 765 125 600 295 380 478 190 645 100 688 0 700
  - a narrow asphalt path | line 20 950 0 880 125 780 245 410 575 290 665 215 750
  - a round green tree | poly 760 400 790 358 850 385 858 425 800 470 760 452
  - a shed with a rusty roof | poly 797 0 835 0 822 65 780 125 753 112 785 50
- picture: more/omachi/903254_421631.jpg
  size: [1000, 750]
  regions:
  - rough green grass | box 0 0 1000 750
  - a grey river with an oily sheen | poly 1000 88 880 120 770 195 710 200 650 295 530 325 430 395 350 470 290 475 265 545 230 545 190 630 150 590 60 575 95 690 50 750 470 750 600 660 700 580 790 520 800 480 900 455 940 400 1000 365
  - a strip of dry brown grass | line 40 0 390 200 260 400 130 670 8
  - a narrow asphalt road | line 24 0 450 130 350 320 220 520 100 740 0
  - a dark paved yard | poly 0 0 240 0 195 45 205 125 130 150 0 215
  - a white flat-roofed building | poly 194 40 257 0 314 90 253 128 + poly 275 133 305 114 315 130 285 150
  - a bundle of long white pipes | line 30 0 103 170 68 205 90 310 250 372 330
  - a concrete sluice | poly 405 240 520 172 538 192 420 280 + poly 10 555 72 510 105 560 80 580 28 580
- picture: more/omachi/903206_421629.jpg
  size: [1000, 750]
  regions:
  - green fields | box 0 0 1000 750
  - rough green grass | poly 425 0 1000 0 1000 145 940 215 760 165 430 150
  - an asphalt road | line 28 690 0 820 52 945 92
  - a narrow concrete road | line 20 0 685 335 725 + line 15 680 573 860 552 945 547 + line 14 938 230 915 390 865 545 853 675
  - a narrow canal | line 26 0 530 22 620 22 660 + box 874 565 910 672
  - a steel pylon | poly 832 260 845 220 880 240 928 335 900 320
- picture: more/omachi/903217_421629.jpg
  size: [1000, 750]
  regions:
  - bare brown earth | box 0 0 1000 750
  - a dark green field | poly 455 0 1000 0 1000 510 370 190
  - rough green grass | line 40 350 385 650 550 1000 725 + line 95 400 290 1000 590
  - a narrow canal | line 30 345 250 560 370 1000 590 + poly 290 0 385 0 290 195 240 195
  - murky green water | poly 105 660 180 695 160 750 70 710 + poly 235 405 305 445 283 488 217 452
  - a dirt track | line 32 0 470 280 625 530 750 + line 22 440 0 345 185
  - rows of white sacks | poly 420 448 620 558 595 590 400 472
  - scattered white sheets | poly 0 225 160 245 240 290 330 365 305 430 225 375 190 315 60 300 0 270 + poly 135 160 220 45 255 45 235 110 165 195
  - a blue tarpaulin | poly 190 367 235 390 215 430 172 412
  - green trees | poly 20 210 40 160 120 165 65 240 + line 40 195 20 160 110
- picture: more/omachi/903220_421614.jpg
  size: [1000, 750]
  regions:
  - dense green trees | poly 0 0 330 0 345 130 200 90 120 200 40 370 0 400 + poly 790 750 850 650 1000 530 1000 750
  - green bushes | poly 300 170 440 150 480 190 440 255 290 240 + poly 545 630 625 650 540 750 470 750 + poly 900 200 1000 170 1000 310 880 275
  - an asphalt street | poly 665 0 770 0 620 190 480 360 380 520 200 750 95 750 300 450 440 280
  - a gravel yard | poly 610 215 720 285 610 420 505 355 + poly 730 610 860 490 950 555 800 690
  - a white-roofed building | poly 203 94 312 143 252 238 132 195 + poly 360 67 480 130 465 156 345 92 + poly 850 315 897 277 947 322 892 358
  - a dark grey-roofed house | poly 168 200 365 305 270 465 52 345 + poly 688 178 800 63 865 78 930 152 832 270 + poly 888 50 935 0 1000 0 1000 135
  - a red-roofed building | poly 65 372 150 418 48 537 0 510 0 445
  - a grey-roofed house | poly 152 420 272 477 165 620 25 548 + poly 385 475 460 368 495 358 645 458 555 595 410 495 + poly 612 425 725 285 860 352 755 517 + poly 922 393 1000 338 1000 460 + poly 440 0 630 0 575 65
  - a grey-roofed house with solar panels | poly 380 528 553 625 445 750 248 682
  - a blue-roofed shed | poly 893 435 982 513 950 548 853 467
  - a brown-roofed building | poly 605 710 695 605 785 685 690 750 620 750 + poly 0 625 80 685 0 735 + poly 775 40 815 0 885 5 840 70
- picture: more/omachi/903226_421622.jpg
  size: [1000, 750]
  regions:
  - a dark green field | poly 235 50 335 50 270 365 670 460 710 138 968 200 855 750 260 745 92 695
  - a bare brown field | poly 0 15 225 50 90 690 0 685 + poly 335 55 375 60 350 370 272 362
  - a gravel yard | poly 380 30 700 90 668 455 360 380
  - a concrete road | line 44 130 0 330 22 + line 38 470 0 700 55 1000 100 + poly 700 80 1000 125 1000 185 708 128 + line 42 1000 470 935 750
  - a grey-roofed house | poly 378 142 594 157 588 273 373 246
  - a white-roofed shed | poly 492 363 572 378 563 436 482 416 + box 634 283 660 318
  - a small grey-roofed shed | poly 582 277 606 277 608 238 630 238 628 340 582 340 + box 442 362 484 405
  - a green hedge | line 18 372 112 528 126
  - green trees | poly 370 275 460 285 455 330 425 390 368 375
