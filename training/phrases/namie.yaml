# Model-labelled. docs/descriptions.md explains the format, and the model card credits the pictures.
version: 1
pictures:
- picture: scenes/namie/town.jpg
  window: [1024, 2304, 1536, 2688]
  size: [1000, 750]
  regions:
  - a grey gravel yard | poly 780 335 975 360 950 575 840 570 860 400 780 390 + poly 430 565 660 600 665 750 600 750 420 590 + poly 800 0 1000 0 1000 115 800 95 + poly 330 0 430 0 430 110 330 155 + poly 650 190 800 210 775 370 640 335
  - dry brown grass | poly 445 135 545 98 525 260 535 275 515 378 403 355 420 245 440 240 + poly 795 405 850 405 832 555 785 520
  - a grey asphalt road | line 68 0 150 170 400 330 555 560 750 + line 48 300 500 500 535 1000 620 + line 40 370 635 200 750
  - a dark asphalt lane | line 35 215 380 245 215 300 180 660 30 + line 30 300 170 305 0
  - green trees and bushes | poly 55 90 280 110 275 205 230 210 200 335 100 240 150 180 60 190 + poly 0 240 100 370 80 405 0 400 + poly 530 255 625 260 595 405 515 385 + box 52 590 182 700 + poly 210 480 265 510 250 580 295 650 175 730 200 600
  - a grey-roofed house | poly 545 138 628 148 612 255 528 248 + poly 325 350 590 412 575 495 480 460 320 420 + poly 635 340 728 358 695 530 598 520 600 435 + box 3 470 205 560 + box 88 0 230 80
  - a house with a dark green roof | poly 268 212 385 190 412 230 408 293 268 282
  - a red-roofed building | poly 698 52 758 68 738 188 675 175 + poly 708 615 915 650 905 700 700 665 + poly 285 338 305 340 305 435 257 420 260 380 + poly 758 480 780 482 768 558 745 555
  - a green-roofed building | poly 792 100 862 110 853 185 780 175
  - a building with solar panels | poly 803 228 968 248 955 355 788 320 + poly 942 125 1000 130 1000 203 932 195
  - a blue-roofed shed | poly 745 385 796 393 788 450 736 440 + poly 785 735 925 724 928 750 785 750 + box 60 10 88 77
  - a small grey-roofed shed | box 677 255 733 314 + box 345 305 403 355
- picture: scenes/namie/town.jpg
  window: [1024, 2688, 1536, 3072]
  size: [1000, 750]
  regions:
  - grey paved yards | box 0 0 1000 750
  - a wide grey gravel yard | poly 340 0 480 0 670 135 690 345 320 365 305 130
  - a dark asphalt parking lot | poly 835 245 1000 360 1000 430 975 510 895 545 850 440
  - a grey asphalt road | line 80 540 0 760 140 1000 295 + line 55 420 745 700 655 1000 555 + line 42 700 150 735 600 + line 40 0 165 190 5 + line 28 145 90 170 400 0 420
  - a small brown garden plot | box 482 207 594 338
  - green grass and bare plots | poly 530 750 730 680 1000 590 1000 750
  - a yard with stacked rusty beams | poly 340 552 650 505 655 630 520 680 490 635 345 680
  - a demolition site with rubble | box 175 172 298 292
  - a large grey-roofed warehouse | poly 325 385 645 352 650 492 605 515 335 550 + poly 735 238 830 232 845 428 755 432 + poly 340 688 495 638 510 688 355 745
  - grey-roofed houses | box 24 155 140 235 + box 34 282 130 382 + box 0 432 135 525 + box 32 562 122 620 + box 42 647 135 710 + poly 218 420 305 418 328 750 240 750 + box 754 430 848 560 + box 950 0 1000 98
  - a building with a rusty red roof | box 168 80 282 168 + box 198 294 290 368 + box 122 548 200 615 + box 656 478 708 598 + box 950 133 1000 198 + box 648 350 692 385
  - a blue-roofed building | box 786 0 932 74
  - green bushes | poly 0 40 90 0 150 0 0 130 + poly 260 0 340 25 330 100 285 115 + box 35 520 120 565 + box 758 548 830 592
- picture: scenes/namie/town.jpg
  window: [1152, 1440, 1536, 1728]
  size: [1000, 750]
  regions:
  - patchy green grass | box 0 220 1000 750
  - a strip of green grass | poly 0 115 430 105 500 132 1000 128 1000 175 0 198
  - an asphalt road with a yellow line | poly 0 0 1000 5 1000 126 500 130 420 105 0 112
  - a narrow asphalt lane | line 32 0 213 500 203 1000 187 + line 36 22 220 22 750
  - a grey paved yard | poly 542 220 1000 205 1000 480 930 450 680 340 605 490 550 490
  - a garden with clipped bushes | poly 675 400 735 400 735 465 940 450 955 280 1000 270 1000 560 675 545
  - a house with a square grey roof | box 60 242 192 368
  - a grey flat-roofed building | box 82 430 265 530
  - a small red-roofed shed | box 268 230 337 296
  - a grey-roofed house | poly 565 310 610 308 610 280 670 280 670 480 606 480 606 412 565 406 + poly 682 337 785 337 785 315 898 322 936 355 936 442 800 445 798 463 733 463 733 396 682 396
  - a small blue-roofed shed | box 832 210 887 258
  - a small green-roofed shed | box 615 482 670 537
  - dark green trees | poly 835 470 880 453 940 485 958 535 900 560 845 540 + box 680 455 745 525
- picture: scenes/namie/town.jpg
  window: [1152, 4032, 1536, 4320]
  size: [1000, 750]
  regions:
  - a patchy green field | poly 0 0 1000 0 1000 290 790 750 135 750 0 672
  - a muddy field with sparse growth | poly 0 160 305 140 315 362 0 385 + poly 400 372 850 338 865 545 415 580 + poly 425 610 850 580 790 750 425 750 + poly 915 65 1000 60 1000 290 925 440
  - a bare beige field | poly 370 132 825 95 855 315 390 348
  - a strip of green grass | line 75 330 0 350 350 385 750 + line 24 0 148 320 125 840 85 + line 24 0 392 330 372 850 330 + line 24 410 595 860 565
  - a narrow drainage ditch | line 20 329 0 350 320 383 750
  - a narrow grey road | line 34 868 0 885 280 905 480
- picture: scenes/namie/town.jpg
  window: [1536, 768, 2048, 1152]
  size: [1000, 750]
  regions:
  - a brown field with patchy grass | poly 80 258 740 260 880 635 252 635 250 750 80 620
  - patchy green grass | box 82 57 222 212 + poly 300 0 610 0 605 210 270 205 270 130 + poly 665 90 770 85 745 225 650 222
  - a green meadow | poly 835 0 1000 0 1000 520 885 490 795 290 800 130
  - a narrow asphalt road | line 30 0 243 745 243 + line 34 812 0 760 220 775 290 860 510 945 750
  - a grey paved yard | poly 255 640 885 642 925 750 255 750 + box 0 0 78 215 + box 22 265 77 425
  - a paved driveway | poly 85 0 290 0 265 60 270 225 228 225 215 60 85 52
  - dense green trees | poly 810 115 1000 115 1000 330 920 335 800 285 778 220
  - small green trees | box 265 38 335 138 + poly 612 25 700 15 780 45 765 85 670 90 660 135 615 130 + box 613 153 667 212 + line 45 15 570 60 610 190 735
  - a red-roofed house | poly 48 662 95 670 112 720 145 725 145 750 45 745
  - a grey-roofed house | box 0 622 42 728 + box 0 275 32 360 + box 968 612 1000 675
  - a white-roofed building | poly 965 523 1000 528 1000 608 953 598
- picture: scenes/namie/town.jpg
  window: [1536, 1536, 2048, 1920]
  size: [1000, 750]
  regions:
  - a grey gravel yard | box 480 65 1000 415 + box 615 515 810 620
  - small garden yards | box 80 0 480 410 + poly 480 515 615 515 700 620 720 750 400 750
  - rough green grass | poly 70 598 460 605 440 690 390 705 385 750 68 750 + box 0 235 36 645
  - a narrow asphalt street | line 40 65 0 58 400 50 750 + line 34 80 428 440 435 + line 28 80 222 440 230 + line 24 1000 180 820 300 805 420 + line 28 800 595 705 620 720 750
  - a parking lot with white lines | box 205 450 452 488 + box 222 340 332 410
  - green garden trees and bushes | poly 440 150 490 150 480 380 505 450 510 690 440 700 460 440 335 410 335 350 460 350 + box 270 140 358 232 + box 85 152 165 215 + box 100 0 205 55 + poly 815 470 1000 470 1000 535 810 580 + box 390 160 450 215 + box 555 560 615 675
  - small red-roofed houses | box 492 65 566 132 + box 490 155 564 222 + box 488 245 562 312 + box 486 335 562 402 + box 622 112 828 180 + box 622 202 828 270 + box 596 335 676 402 + box 702 328 790 393
  - grey-roofed houses | box 88 53 465 150 + box 85 255 200 347 + box 217 488 455 585 + box 503 424 682 515 + poly 400 722 675 652 688 715 600 750 405 750 + poly 722 635 820 613 855 720 800 735 740 700 + poly 580 610 642 592 655 635 592 652
  - a brown-roofed house | box 336 265 460 348 + box 88 448 203 555 + box 684 424 780 497 + poly 822 405 945 372 995 450 840 470 + poly 948 658 1000 645 1000 710 965 715
  - a red-roofed building | box 263 267 333 380 + poly 818 582 985 542 1000 615 838 652 + poly 852 686 935 665 954 718 870 745 + box 808 0 922 26
- picture: scenes/namie/town.jpg
  window: [1536, 2304, 2048, 2688]
  size: [1000, 750]
  regions:
  - low green scrub | box 0 0 1000 750
  - a grey gravel yard | poly 335 400 420 405 385 665 295 655 + poly 465 315 515 325 510 370 680 450 620 520 585 710 400 680 420 500 + poly 735 470 985 620 950 750 615 720 670 580 + poly 75 55 200 140 195 250 70 250 + poly 780 60 915 60 850 230 772 225
  - a paved yard with stored materials | poly 60 255 195 280 150 590 290 605 285 655 0 615 30 350
  - a railway line on grey gravel | poly 115 0 300 0 560 185 780 325 1000 465 1000 615 720 425 480 260 340 170 115 50
  - a narrow asphalt lane | line 48 0 640 300 688 600 735 700 750 + line 30 340 15 420 70 640 210 780 240 1000 248 + line 30 430 55 580 0 + line 32 765 60 755 220 + line 32 85 0 65 200 + line 36 110 65 340 205
  - a narrow dirt path | line 18 972 0 855 240 + line 18 732 445 640 610
  - bare earth | poly 510 50 635 5 635 85 555 115 + poly 345 315 405 325 418 400 345 392 + poly 40 428 92 432 75 615 20 610
  - a warehouse with a pale blue roof | poly 200 310 330 330 287 602 153 585 165 440
  - a brown-roofed shed | poly 203 182 288 195 282 255 195 243
  - a grey-roofed building | poly 572 378 650 428 622 478 541 432 + poly 782 0 925 0 922 50 870 68 782 52 + poly 975 345 1000 345 1000 440 935 410 935 388 975 388 + box 0 705 88 750
  - a red-roofed building | box 643 0 732 56 + box 632 121 677 174 + poly 970 85 1000 85 1000 185 920 188 920 135 972 132 + box 108 703 245 750
  - a house with a pale green roof | box 855 271 965 342
- picture: scenes/namie/town.jpg
  window: [1920, 1728, 2304, 2016]
  size: [1000, 750]
  regions:
  - a grey paved yard | box 0 0 1000 750
  - a pale gravel lot | poly 390 220 555 180 590 290 570 355 410 365 + box 780 160 885 330
  - a narrow asphalt lane | line 34 335 0 375 250 420 520 450 660 + line 36 612 0 610 300 545 620 500 660 300 750 + line 22 75 0 70 230
  - a grey asphalt road | line 50 590 750 605 645 1000 630
  - dense green trees | poly 95 120 200 150 335 110 345 205 80 275 + poly 380 145 500 130 510 185 385 215 + poly 745 60 800 35 875 70 850 160 780 160 + poly 890 150 930 100 1000 150 1000 380 965 400 980 520 950 600 780 605 790 470 810 340 890 330 + box 600 500 705 608 + box 648 265 770 352 + box 498 662 570 750 + box 440 495 550 545 + line 32 150 395 380 330
  - a concrete path | line 24 888 0 892 140 + line 24 897 340 900 460
  - a red-roofed house | poly 92 275 315 220 335 320 115 368 + poly 138 418 250 385 272 460 165 498 + poly 430 380 548 360 560 420 535 485 440 497 + poly 445 550 492 548 503 630 458 633
  - a house with a dark grey roof | poly 665 0 725 0 730 115 772 118 782 260 655 260 + poly 212 615 360 570 400 680 250 735 + box 950 25 1000 138 + poly 0 340 95 318 103 352 0 390
  - a grey-roofed house | poly 660 353 770 358 780 510 620 495 + poly 0 515 150 472 175 570 20 612 + poly 42 370 105 355 140 460 72 478 + box 937 688 1000 750
  - a brown-roofed house | poly 268 378 380 350 388 438 298 463 + box 0 68 40 165
  - a building with a patchwork roof | poly 100 40 265 8 330 90 310 128 120 125
  - blue tarpaulins and debris | poly 350 0 575 0 572 35 495 50 492 120 370 135
- picture: scenes/namie/town.jpg
  window: [2048, 3072, 2560, 3456]
  size: [1000, 750]
  regions:
  - an asphalt parking lot with white markings | poly 0 0 235 0 220 50 690 420 970 20 1000 0 1000 170 850 380 690 610 410 425 195 280 185 210 0 90
  - an asphalt road with an orange line | line 75 0 215 300 400 560 590 810 750
  - a red paved forecourt | poly 195 430 320 510 255 610 270 690 170 690 160 520 + poly 0 390 130 370 200 420 130 510 80 540 80 660 0 665
  - a grey driveway | line 50 115 520 125 665
  - a grey gravel yard | poly 835 490 950 480 985 600 835 640
  - bare beige earth | poly 905 665 1000 625 1000 750 900 735
  - a large green-roofed building | poly 500 0 920 0 950 35 725 378 612 315 615 278 415 145 + poly 290 0 490 0 432 95
  - a flat-roofed building with solar panels | poly 245 0 290 0 415 90 415 148 618 282 612 315 722 380 695 425 340 208 370 148 218 42
  - a large grey-roofed building | poly 315 523 560 670 515 750 212 750 212 700 275 690 270 635 253 615
  - a grey-roofed house | poly 750 560 825 535 828 618 752 622 + poly 885 352 968 405 930 462 848 410 + poly 950 255 1000 285 1000 355 915 310 + box 840 662 900 713
  - a yellow-roofed building | box 24 457 72 537
  - a row of green bushes | line 38 245 458 340 505 500 605 + box 0 325 90 395 + poly 635 695 720 750 635 750 + poly 950 240 1000 180 1000 270
  - a planted bed with low scrub | poly 65 140 170 205 175 260 40 178
- picture: scenes/namie/town.jpg
  window: [2304, 864, 2688, 1152]
  size: [1000, 750]
  regions:
  - an overgrown green field | poly 0 0 720 0 655 270 1000 345 1000 600 580 505 0 595
  - a narrow concrete path | line 22 135 0 75 280 8 590
  - a grey asphalt lane | line 46 0 620 300 572 570 525 800 590 1000 625 + box 750 590 865 660 + line 36 55 630 70 750
  - a parking lot with white lines | poly 682 160 1000 238 1000 342 700 275
  - a long building with a grey roof | poly 725 30 1000 98 1000 235 698 160
  - a small white shed | poly 668 207 697 212 686 270 655 263
  - dry brown grass | poly 220 640 400 620 410 750 222 750
  - a row of green bushes | line 34 220 622 310 612 375 605
  - a red-roofed building | poly 84 642 212 628 220 750 92 750
  - a grey-roofed house | poly 414 602 595 588 618 720 575 750 422 750 + poly 625 598 728 593 738 750 640 750
  - a dark-roofed house | box 757 672 860 750
  - a building with a white and blue roof | poly 878 625 1000 672 1000 750 872 745
- picture: scenes/namie/town.jpg
  window: [2304, 2304, 2688, 2592]
  size: [1000, 750]
  regions:
  - a grey gravel yard | box 0 320 268 712 + poly 400 400 890 400 890 600 410 600 + box 135 80 245 215 + box 935 0 1000 232
  - bare earth with patches of weeds | poly 275 318 885 298 885 400 700 440 560 450 570 540 470 520 470 405 395 415 390 450 275 455
  - a strip of grey rubble | poly 420 600 890 590 890 645 660 660 540 720 420 725
  - patchy green grass | poly 545 705 890 680 890 750 545 750 + box 0 712 278 750
  - dense green trees and bushes | poly 250 0 520 0 525 88 640 80 660 30 698 40 698 255 270 272
  - an asphalt parking lot | box 702 48 865 255 + box 0 215 242 275 + box 0 20 235 75
  - a narrow asphalt street | line 42 0 295 400 290 880 272 1000 260 + line 48 908 0 912 300 925 750
  - a long grey-roofed building | box 287 495 412 750
  - a small blue-roofed building | box 288 456 402 496
  - a building with a pale blue roof | box 0 88 132 217
  - a brown-roofed building | box 523 0 608 86
  - a red-roofed building | box 950 520 1000 628
  - a beige-roofed building | box 946 325 1000 492
  - a small green tree | box 632 470 722 540 + poly 345 360 375 292 465 315 400 375 + box 843 293 898 355
- picture: scenes/namie/town.jpg
  window: [2560, 1920, 3072, 2304]
  size: [1000, 750]
  regions:
  - a grey paved yard | box 0 0 1000 750
  - a pale gravel lot | box 0 102 138 330 + box 198 628 518 750 + box 0 0 135 62
  - a grey asphalt street | line 40 0 84 500 72 1000 55 + line 38 158 0 175 750
  - a parking lot with hatched bays | poly 230 300 405 292 402 100 465 100 475 330 520 335 520 445 230 452
  - an asphalt parking lot | poly 655 330 875 322 880 400 1000 400 1000 480 655 465 + box 775 0 1000 35
  - a green lawn | box 215 222 400 290 + box 570 222 760 265
  - green garden bushes | poly 552 230 620 270 800 250 810 205 925 215 920 250 860 260 855 310 552 318 + box 178 95 230 135 + box 176 185 212 258 + box 520 682 695 750
  - a house with a pale grey roof | poly 193 145 295 112 390 150 390 205 340 222 195 205
  - a red-roofed building | poly 468 97 541 95 549 326 480 326 + box 558 338 640 444
  - a building with a dark grey roof | box 562 122 803 220 + box 863 250 1000 308
  - a large green-roofed building | poly 201 458 507 448 509 608 204 618
  - a large flat-roofed concrete building | poly 525 510 665 505 668 468 815 465 820 498 1000 497 1000 675 533 678
  - a building with a pale metal roof | box 878 312 975 396 + box 0 335 127 393
  - a grey-roofed building | poly 0 515 145 510 148 640 120 695 0 690
- picture: scenes/namie/town.jpg
  window: [2560, 3072, 3072, 3456]
  size: [1000, 750]
  regions:
  - a grey paved yard | poly 310 250 360 220 470 300 410 460 500 550 615 410 780 600 880 690 880 750 420 750 330 600 + poly 660 0 1000 0 1000 170 760 20 720 80
  - a gravel yard with weeds | poly 150 245 200 270 225 420 120 425 60 570 0 570 0 440
  - a yard with stacked materials | poly 60 610 250 615 380 750 65 750
  - a railway line | poly 130 0 520 0 1000 335 1000 575 850 490 820 450 530 255 230 80
  - a strip of dark bare earth | line 42 90 10 240 120 520 290 800 480 1000 605
  - a grey asphalt lane | line 42 135 230 0 410
  - a long grey platform roof | line 55 520 150 780 305 + line 55 560 10 1000 300 + poly 415 75 470 0 500 10 460 70 520 120 505 150
  - a long green-roofed building | poly 760 20 1000 178 1000 275 718 88
  - a grey-roofed warehouse | poly 495 315 615 398 505 545 412 445 + poly 715 462 825 530 795 565 690 500
  - a building with a pale blue roof | poly 830 532 1000 640 1000 730 880 680 777 610
  - grey-roofed houses | poly 90 42 280 162 252 218 185 175 150 180 50 115 + poly 195 288 278 230 308 300 225 352 + box 228 367 325 430 + poly 120 425 203 452 185 520 103 485
  - a red-roofed house | poly 232 445 290 458 275 575 255 587 203 575
  - a small white shed | poly 435 525 473 552 453 583 414 556 + box 139 556 182 586
  - green bushes | poly 480 645 540 650 565 750 478 750 + line 42 325 435 295 590 345 675 + poly 100 500 125 550 100 572 62 565 + box 392 392 425 442
- picture: scenes/namie/town.jpg
  window: [2560, 4224, 3072, 4608]
  size: [1000, 750]
  regions:
  - muddy flooded paddy fields | box 0 70 1000 750
  - green paddy fields | poly 238 478 608 448 628 750 245 750 + poly 0 600 190 590 200 750 0 750 + poly 740 440 965 420 960 585 740 605
  - a green grass verge | poly 0 50 160 40 165 0 190 25 600 0 1000 0 1000 28 0 105
  - a bare grey field | poly 0 0 145 0 140 38 0 50 + poly 185 0 560 0 185 26
  - a concrete drainage channel | line 16 0 82 500 42 960 10
  - a grey asphalt road | line 46 0 127 500 86 1000 48
  - a dirt track | line 24 184 150 205 450 228 750
  - a narrow grass bank | line 20 590 110 605 380 638 750
  - a grey gravel yard | poly 0 152 155 142 162 298 0 305
  - a grey-roofed house | poly 0 160 58 155 65 243 0 260
- picture: scenes/namie/town.jpg
  window: [2560, 4608, 3072, 4992]
  size: [1000, 750]
  regions:
  - green paddy fields | poly 0 0 645 0 700 750 0 750
  - muddy beige paddy fields | poly 652 0 1000 0 1000 390 680 410 + poly 705 650 1000 625 1000 750 710 750
  - a patchy green and beige field | poly 692 465 1000 440 1000 625 705 648
  - an overgrown ditch | line 56 0 490 270 470 660 440 1000 414
  - a narrow dirt track | line 22 229 0 250 260 265 480 286 750
  - a small concrete slab | box 249 465 280 489
- picture: scenes/namie/town.jpg
  window: [3072, 1152, 3584, 1536]
  size: [1000, 750]
  regions:
  - a grey gravel lot | box 0 0 1000 560
  - a paved parking lot | poly 125 0 475 0 470 310 228 330 228 105 125 95
  - a gravel parking lot | poly 875 140 1000 160 1000 535 895 535
  - patchy green grass | poly 40 55 120 0 122 200 170 240 150 280 80 290 + poly 890 75 1000 98 1000 160 885 135 + box 190 170 228 335 + box 98 365 170 410
  - a wide paved path | box 100 550 1000 612 + box 100 705 1000 750
  - an asphalt road with white markings | poly 0 0 20 0 75 300 95 580 140 618 1000 592 1000 715 130 700 80 750 0 750
  - a grey asphalt street | line 70 512 0 505 555 + line 40 770 5 1000 75
  - green garden trees | poly 600 260 650 215 715 215 745 180 800 180 760 230 750 305 615 315 + line 42 562 190 575 45 700 38 810 52 + poly 285 505 380 490 460 495 455 545 290 550
  - a house with an orange roof | poly 628 57 752 60 757 152 610 162 610 85
  - a blue-roofed house | poly 272 362 335 357 358 380 370 487 278 498 260 395 + box 396 346 462 484 + box 798 332 872 504
  - a blue-roofed house with solar panels | poly 197 412 260 402 281 525 208 535
  - a house with a dark grey roof | box 553 355 647 476
  - a grey-roofed house | box 760 226 860 295 + poly 652 312 755 310 755 358 725 362 738 528 658 530
  - a small red-roofed shed | box 561 321 614 353
  - a shed with a rusty metal roof | box 803 178 860 222
- picture: scenes/namie/town.jpg
  window: [3456, 3168, 3840, 3456]
  size: [1000, 750]
  regions:
  - a worn paved yard | poly 742 0 865 0 875 155 1000 160 1000 495 742 520 + poly 805 565 965 552 975 750 800 750
  - a paved parking lot with marked bays | poly 285 610 610 570 585 750 340 750 + poly 0 530 160 635 245 750 0 750 + poly 0 220 68 220 68 455 0 420
  - a grey asphalt street | line 68 0 470 200 610 290 750 + line 42 290 575 640 552 1000 515 + line 36 640 570 615 750
  - rough green grass | poly 415 0 612 0 610 110 570 130 560 210 480 230 475 165 410 160 + poly 70 450 172 435 172 535 + box 222 543 295 590
  - green bushes | poly 480 225 560 200 570 165 615 175 628 280 560 275 520 325
  - a large white-roofed building | poly 218 48 320 48 320 112 385 112 385 165 474 165 474 382 220 386 + box 0 0 70 212
  - a red-roofed building | box 215 388 502 540 + box 535 394 637 515
  - a house with a dark grey roof | poly 628 293 718 293 722 498 642 500 + box 566 282 628 392
  - an orange-roofed house | box 675 574 793 697
  - a building with a pale green roof | box 78 240 178 425
  - a flat-roofed building with red walls | box 75 0 215 203
  - a building with a pale roof | box 617 0 710 130 + box 868 0 935 155
  - grey and blue sheds | box 625 190 738 292 + box 337 0 410 105 + box 560 210 600 273
- picture: scenes/namie/town.jpg
  window: [3584, 1920, 4096, 2304]
  size: [1000, 750]
  regions:
  - a bare earth yard with weeds | poly 75 55 770 20 825 55 835 310 1000 305 1000 430 110 455 80 370
  - a grey asphalt road | line 38 30 0 40 400 52 750 + line 32 50 20 400 6 700 0
  - a line of green bushes | line 26 62 100 70 370 + box 58 375 115 460 + line 24 8 180 8 750 + line 24 855 298 1000 294 + line 20 90 50 560 20
  - a green paved deck | box 855 0 1000 284
  - a swimming pool with green water | box 888 32 1000 248
  - a red-brown hedge | line 28 836 55 845 305
  - a round green tree | poly 762 0 858 0 848 42 805 56 772 35
  - a mossy paved courtyard | box 682 555 1000 692 + box 525 485 570 740
  - a large building with a blue roof | poly 160 456 518 447 527 710 170 717
  - a weathered white flat roof | poly 85 460 160 457 167 692 105 692
  - a long grey-roofed building with solar panels | poly 582 447 1000 432 1000 548 585 563
  - a grey-roofed building | poly 563 588 635 585 635 560 680 560 682 688 1000 695 1000 750 566 750 + box 160 722 515 750
- picture: scenes/namie/town.jpg
  window: [4096, 3072, 4608, 3456]
  size: [1000, 750]
  regions:
  - a grey gravel yard | poly 645 100 1000 60 1000 320 760 360 565 380 560 285 695 255 + poly 208 132 472 122 495 315 265 322 260 378 208 378 + box 770 595 860 690 + box 105 638 205 750
  - an asphalt road with white markings | poly 0 58 450 45 1000 0 1000 58 540 105 0 132
  - a narrow asphalt street | line 46 490 0 515 220 555 480 595 750 + line 36 65 135 60 560 + line 32 0 555 120 622 320 645 540 640
  - an asphalt parking lot | box 90 136 205 378 + box 0 138 46 380 + box 418 390 522 490 + box 0 590 75 750
  - patchy green grass | poly 592 480 845 450 855 565 602 598 + poly 750 375 895 345 905 435 755 450
  - a green lawn | box 85 482 235 550
  - bare brown earth | poly 285 505 530 495 535 610 330 610
  - red-roofed houses | poly 540 110 630 97 643 178 545 190 + poly 578 390 732 368 738 432 588 463 + poly 850 448 955 432 962 492 858 515 + poly 640 612 765 597 770 695 650 703 + poly 857 580 930 590 938 672 866 678 + poly 263 325 502 317 506 385 265 378
  - brown-roofed houses | poly 548 198 680 178 692 255 553 277 + box 566 297 638 346 + poly 920 390 1000 380 1000 550 925 555 962 495 955 435
  - grey-roofed houses | poly 92 383 220 385 243 425 240 468 92 468 + box 267 385 402 478 + box 912 338 984 388 + poly 650 712 870 685 945 670 950 565 1000 562 1000 750 650 750 + box 203 652 300 745
  - a white flat-roofed building | poly 310 692 535 652 555 750 312 750 + box 0 387 34 520 + box 145 552 240 613
  - leafy green trees | poly 245 540 275 500 320 550 345 605 440 600 460 578 490 590 480 625 420 648 250 630 + poly 795 270 860 265 890 305 850 340 840 410 755 410
- picture: scenes/namie/town.jpg
  window: [4224, 2304, 4608, 2592]
  size: [1000, 750]
  regions:
  - a grey paved yard | box 0 0 1000 750
  - dry brown grass | poly 135 330 430 285 760 245 770 340 705 360 695 400 500 425 150 487
  - a grey gravel lot | poly 420 158 762 112 765 235 435 280 + poly 160 655 345 628 355 725 165 745
  - a parking lot with red and green bays | poly 140 490 695 402 720 460 815 490 820 550 690 510 490 535 485 600 175 645 150 600
  - an asphalt road with white markings | line 78 815 0 865 370 920 750
  - a narrow asphalt street | line 55 18 0 60 330 128 750
  - a red path | line 20 768 0 795 220 + line 22 870 0 910 300
  - a red-roofed building | poly 374 28 642 0 650 72 622 85 626 122 492 142 488 98 382 105 + poly 356 728 520 710 523 750 356 750
  - a grey-roofed house | poly 230 58 358 40 374 165 236 178 + poly 90 210 208 198 220 310 103 322 + box 98 0 168 65 + box 208 0 268 50 + poly 905 185 935 178 935 105 1000 95 1000 352 935 355
  - a small brown-roofed building | poly 358 217 420 208 431 283 366 290
  - a green-roofed building | poly 580 528 690 513 699 578 590 593 + box 0 694 68 750
  - a house with a dark grey roof | poly 360 640 505 613 517 705 370 720
  - a blue-roofed house | box 0 412 32 514
  - a yellow frame structure | box 490 532 568 592
  - small round trees | box 300 252 360 308 + box 255 222 297 263 + box 68 92 106 148 + box 185 80 222 125
- picture: scenes/namie/town.jpg
  window: [4608, 768, 5120, 1152]
  size: [1000, 750]
  regions:
  - a wide grey gravel yard | poly 400 0 1000 0 1000 445 380 650 275 590 + poly 0 0 340 0 298 245 262 262 0 205 + poly 0 265 270 330 195 700 0 690
  - rough green grass | poly 650 605 1000 485 1000 600 900 690 780 750 770 680 660 700 + poly 260 745 420 695 430 750
  - a grey asphalt road | line 50 378 0 300 350 222 720 + line 56 0 235 280 295
  - a narrow asphalt lane | line 32 0 715 210 735 500 645 1000 465
  - green bushes | poly 265 572 312 585 300 645 385 642 380 668 255 712 + poly 805 550 975 490 985 610 920 625 905 560 830 590 + box 745 630 795 672 + box 922 450 968 478
  - a long grey-roofed building | poly 425 700 610 636 635 700 500 750 435 750
  - a small white shed | poly 620 643 643 637 661 686 638 694
  - a building with a dark grey roof | box 975 610 1000 698 + poly 665 740 762 722 768 750 665 750
  - a patch of bare earth | poly 800 745 960 640 975 750
- picture: scenes/namie/town.jpg
  window: [4608, 1152, 5120, 1536]
  size: [1000, 750]
  regions:
  - grey paved yards | box 0 0 1000 750
  - rough green grass | poly 570 0 665 0 700 165 580 165 + poly 785 0 810 45 940 45 930 150 1000 180 890 190 790 230 + box 492 166 578 282 + poly 220 0 440 0 440 35 370 52 220 25
  - a pale gravel lot | poly 162 215 302 232 300 410 175 410 + box 938 40 1000 160
  - a wide asphalt road with white markings | poly 0 422 1000 415 1000 648 0 655
  - a narrow asphalt lane | line 28 200 20 180 130 145 220 160 410 + line 46 212 655 220 750 + line 50 740 120 755 270 750 410
  - a small paved parking lot | box 802 325 888 408 + box 615 658 730 728
  - green garden trees and bushes | poly 175 190 290 178 385 240 375 290 440 305 440 408 305 410 302 235 175 215 + box 578 40 680 145 + box 525 262 576 320 + line 30 705 130 710 300 700 410 + box 960 188 1000 258 + line 30 0 135 170 105
  - grey-roofed houses | poly 210 70 300 72 305 92 448 95 445 200 370 205 370 172 210 152 + box 472 78 574 150 + box 580 165 655 370 + poly 835 216 892 216 892 192 958 192 962 285 1000 288 1000 405 888 405 888 325 832 322 + poly 0 148 68 142 105 165 115 212 0 248 + poly 665 0 768 0 782 70 690 105 + box 0 670 172 750 + box 312 653 565 750 + box 905 660 1000 750
  - a green-roofed house | poly 474 318 566 322 568 370 602 370 602 400 474 402
  - a blue-roofed building | box 0 12 86 88 + box 660 170 702 226 + box 733 660 806 750
  - a building with a red-brown roof | box 0 288 52 380 + box 77 306 148 410 + poly 710 200 748 195 763 262 725 268 + box 832 685 888 750
- picture: scenes/namie/town.jpg
  window: [4992, 2016, 5376, 2304]
  size: [1000, 750]
  regions:
  - a grey asphalt yard | poly 100 310 430 335 610 325 615 525 442 530 442 640 285 645 282 505 130 505
  - a gravel yard with weeds | box 420 0 745 125 + box 805 0 1000 62 + box 150 602 282 652
  - a pale concrete yard | poly 155 660 448 643 465 750 160 750 + box 890 180 1000 250
  - a large paved parking lot | poly 615 345 1000 325 1000 720 468 742 455 660 480 535 635 535
  - rough green grass | poly 428 180 470 180 480 250 620 260 620 120 745 115 760 255 720 288 570 298 560 322 432 330 + poly 0 505 85 500 92 575 0 582 + poly 0 615 95 600 118 750 0 750 + box 443 530 478 655
  - a narrow asphalt street | line 40 35 0 70 260 105 480 140 750 + line 48 575 322 1000 298 + line 48 772 0 788 280
  - round clipped trees and bushes | poly 105 85 170 60 175 110 235 125 240 60 300 50 340 20 410 20 422 190 300 208 200 225 195 170 120 178 + box 810 190 892 252
  - a grey flat-roofed building | poly 112 250 255 222 398 202 422 378 215 408 205 340 155 340 150 305 118 308
  - a brown-roofed house | poly 468 150 615 128 622 255 475 252 + box 665 65 737 106
  - a white building with solar panels | poly 805 70 942 65 947 168 810 170
  - a grey and white building | box 150 512 275 605 + poly 95 0 230 0 232 50 108 75
  - a red-roofed building | box 0 328 64 405
  - a small grey-roofed shed | box 590 56 640 116
- picture: scenes/namie/town.jpg
  window: [4992, 3168, 5376, 3456]
  size: [1000, 750]
  regions:
  - rough green scrub | box 0 0 1000 750
  - an asphalt parking lot | poly 215 260 490 222 535 608 262 635 + poly 535 200 1000 150 1000 275 555 335
  - a grey asphalt street | line 48 0 275 500 205 1000 135 + line 44 478 0 515 230 570 650 580 750 + line 40 5 510 25 750 + box 940 0 1000 125
  - a dirt yard with piles of scrap | poly 520 0 938 0 938 100 545 155
  - a grey gravel lot | poly 588 348 745 320 762 432 595 455 + poly 625 640 690 650 700 725 825 715 825 750 620 750
  - a vegetable plot | poly 35 480 165 470 215 570 215 640 50 650
  - dense green bushes | poly 255 0 455 0 478 175 270 218 + poly 0 390 140 385 170 465 0 490
  - a grey-roofed warehouse | poly 0 0 250 0 262 198 50 233 35 175 0 120
  - a long pale blue shed | poly 3 325 218 294 223 355 10 388
  - a grey-roofed house | poly 755 315 995 280 1000 440 785 460 + poly 890 572 1000 558 1000 705 912 712
  - a red-roofed building | poly 690 614 878 589 900 750 830 750 826 708 702 722 + poly 146 678 332 651 342 745 155 750
  - a small grey shed | poly 784 484 836 478 843 540 790 546 + poly 472 636 540 626 547 695 480 704
  - a pale blue-roofed building | poly 47 695 143 674 155 750 52 750
- picture: scenes/namie/town.jpg
  window: [4992, 4032, 5376, 4320]
  size: [1000, 750]
  regions:
  - dense green trees | box 0 0 1000 750
  - a green meadow | poly 460 0 960 0 940 115 720 205 660 180 550 180 510 200 490 130 425 130
  - a grey gravel yard | poly 80 515 295 485 300 570 340 650 200 720 150 700 + poly 630 455 700 420 805 415 815 580 750 750 705 750 712 500 + poly 935 530 1000 500 1000 660 928 660
  - bare brown earth | poly 440 330 550 308 700 318 812 350 805 415 700 418 680 445 520 420 + poly 575 645 705 650 705 750 610 750
  - patchy dry grass | poly 230 750 350 660 450 605 500 700 500 750 + poly 418 445 475 450 470 560 440 560
  - a stream with white foam | poly 535 240 640 245 700 210 930 120 935 175 740 255 700 310 555 300
  - an asphalt road with white lines | line 68 0 520 125 750
  - a grey-roofed house | poly 0 232 205 262 195 360 0 325 + poly 45 405 262 372 275 485 55 515 + poly 322 455 390 437 415 455 440 570 352 592 + poly 110 0 290 0 295 68 135 52
  - a white-roofed building | box 750 577 815 712
  - a small shed | poly 275 277 320 280 308 338 258 332 + poly 190 580 225 565 252 620 215 640 + box 265 617 305 655
  - a red sluice gate | poly 692 218 716 212 735 275 710 282
  - a tree with dark red leaves | box 193 120 263 195 + box 508 598 555 655
- picture: scenes/namie/town.jpg
  window: [5120, 1920, 5632, 2304]
  size: [1000, 750]
  regions:
  - a gravel lot with weeds | box 345 0 595 232 + box 60 55 300 285 + box 642 225 790 358
  - a dark unpaved parking lot | poly 215 447 600 428 622 720 100 742 100 590 220 585
  - a grey gravel parking lot | poly 632 0 942 0 942 72 780 78 782 222 640 225 + poly 660 422 812 412 815 565 972 565 980 720 668 722
  - grey and beige paving | poly 0 475 75 440 210 440 215 580 82 585 82 665 0 670 + box 420 312 605 372 + box 790 310 850 355 + box 900 75 950 200
  - a grey asphalt street | line 42 185 428 600 404 1000 378 + line 42 318 0 342 400 + line 38 605 0 630 400 645 750 + line 38 962 0 980 370 + line 34 165 125 305 120
  - a red path | line 18 378 386 590 376 + line 18 665 369 925 358
  - green garden bushes | box 0 200 65 335 + poly 215 280 305 275 318 385 220 402 + poly 50 0 175 0 180 55 240 65 235 108 165 105 150 50 50 48 + box 358 325 420 378
  - a house with a dark grey roof | box 476 225 598 310 + box 782 80 903 178 + poly 785 215 945 208 950 308 840 312 790 295 + box 0 62 55 192 + box 668 722 945 750
  - a white building with solar panels | box 353 237 460 316 + box 815 412 943 503
  - a brown-roofed house | poly 102 298 215 284 216 380 105 378 + box 180 0 287 54 + box 248 236 302 266
  - a grey flat-roofed building | poly 0 345 50 342 66 470 0 478
  - a small white shed | box 912 508 970 563 + box 281 165 303 212 + box 68 293 90 321
- picture: scenes/namie/town.jpg
  window: [5120, 2688, 5632, 3072]
  size: [1000, 750]
  regions:
  - a grey gravel yard | poly 485 478 620 445 650 650 505 662 + poly 75 595 440 500 460 660 400 690 390 750 95 750 + poly 895 615 1000 600 1000 750 905 750
  - a concrete yard | poly 252 205 430 175 450 345 365 350 355 258 255 260 + poly 490 212 620 215 680 315 590 350 575 255 490 258 + poly 25 258 185 240 185 300 30 305
  - an asphalt parking lot | poly 615 200 730 175 770 150 960 125 950 0 1000 0 1000 150 935 165 950 235 690 310 + poly 130 300 355 260 365 350 445 350 445 395 165 470
  - an asphalt road with white markings | line 70 0 555 250 490 500 425 750 350 1000 288
  - a narrow asphalt street | line 38 0 105 430 45 800 5 + line 40 440 50 468 390 + line 34 458 480 492 750 + line 32 0 250 35 510 + line 32 52 590 75 750
  - a building with a pale blue roof | poly 5 130 165 103 182 232 25 255 + poly 712 478 765 472 780 535 728 568
  - a green-roofed building | poly 186 98 388 72 402 175 248 198 252 255 208 260 + poly 35 338 128 326 163 365 165 450 140 485 55 502
  - a pale grey flat-roofed building | poly 496 92 712 57 732 175 510 208
  - a dark grey flat-roofed building | poly 750 55 945 28 958 122 765 152 + poly 486 260 578 250 590 348 498 358 + poly 638 490 705 480 720 560 650 570 + poly 938 168 1000 150 1000 225 955 235
  - a building with a rusty red roof | poly 703 408 850 378 865 478 778 495 765 472 712 476 + poly 262 538 295 535 300 668 235 658 233 585 263 582
  - a red-roofed building | poly 855 370 935 358 945 440 870 450
  - brown-roofed houses | poly 528 682 670 648 850 622 880 660 892 750 535 750 + poly 782 495 868 482 880 548 930 545 938 602 792 622 + poly 400 688 468 675 472 750 415 750
  - small green trees | poly 25 35 175 0 178 55 60 80 + box 828 228 912 278 + box 875 485 960 545
- picture: scenes/namie/town.jpg
  window: [5120, 4224, 5632, 4608]
  size: [1000, 750]
  regions:
  - rough green grass | box 0 0 1000 750
  - a pale gravel lot | poly 455 0 780 0 820 65 910 55 935 215 595 265 595 125 450 115 + poly 0 350 110 300 215 300 240 340 335 335 355 450 260 475 190 405 20 445 + poly 125 660 230 610 345 555 410 570 435 670 300 710 220 685 160 715 + poly 280 0 355 0 360 150 320 165 330 262 295 255
  - bare brown earth | poly 915 88 1000 75 1000 210 940 215 + box 185 105 278 190 + poly 570 520 660 485 710 495 705 540 640 545 + poly 0 110 90 90 130 210 0 285
  - a bare brown field | poly 795 305 910 300 960 385 1000 385 1000 530 930 535 890 490 810 490
  - a grey asphalt road | line 40 0 325 90 275 190 258 350 290 520 305 750 268 1000 232 + line 50 0 490 135 750
  - a narrow concrete lane | line 22 505 330 520 480 545 620
  - dense green trees | poly 715 540 810 520 850 490 940 545 1000 520 1000 750 700 750 790 680 770 610 715 595 + poly 452 120 590 125 598 220 455 225 + poly 85 0 275 0 280 110 110 120 + poly 525 410 710 440 700 480 560 510 525 480 + box 108 420 205 495 + box 10 440 88 525 + box 110 270 212 312
  - a long red-roofed building | poly 438 365 492 360 520 605 464 613
  - a grey-roofed house | poly 537 333 665 312 680 390 550 410 + poly 122 512 240 457 265 488 320 478 332 520 165 602 + poly 568 675 610 640 760 605 785 680 588 732 + box 462 614 530 708 + poly 0 0 70 0 80 50 12 70 + poly 0 720 70 688 100 750 0 750
  - a house with a grey and blue roof | poly 680 302 762 290 782 392 698 404
  - a small blue-roofed building | poly 742 470 802 459 809 520 752 526
  - a white-roofed shed | box 312 58 361 142 + poly 658 66 735 52 745 88 665 104
- picture: scenes/namie/town.jpg
  window: [5376, 864, 5760, 1152]
  size: [1000, 750]
  regions:
  - a green meadow | box 0 0 1000 750
  - a narrow asphalt road | line 56 125 0 65 260 25 430 15 750
  - a patch of grey gravel | poly 0 105 65 110 35 240 0 235
  - a cemetery with stone graves | poly 700 298 790 320 870 380 885 325 1000 300 1000 750 642 750 660 490 700 460 680 385
  - dense green trees | poly 350 120 400 35 480 35 530 90 680 85 800 140 960 110 1000 140 1000 290 930 335 820 330 680 275 600 185 490 215 + poly 200 260 260 160 340 150 370 260 250 350 200 350
  - a round green tree | box 605 388 700 485
  - a grey-roofed building | poly 995 460 1000 460 1000 670 968 660
- picture: scenes/namie/town.jpg
  window: [5376, 5184, 5760, 5472]
  size: [1000, 750]
  regions:
  - a grey gravel lot | poly 360 0 830 0 860 30 980 150 810 430 700 600 560 360
  - a paved yard | poly 160 340 225 385 120 555 30 530 + poly 420 420 500 460 530 540 490 650 430 745 340 690 430 620 460 530 + poly 320 190 350 185 400 270 370 290 320 255 + poly 985 570 1000 570 1000 750 900 750 905 670
  - a yard with blue stacked goods | poly 0 0 230 0 195 120 125 160 85 65 0 60
  - an asphalt road with white edge lines | line 80 305 0 470 300 625 600 705 750
  - a grey asphalt street | poly 0 510 120 570 200 660 350 750 190 750 0 610
  - a parking lot with white lines | poly 812 435 835 470 950 555 825 750 760 750 700 610
  - green garden trees and bushes | poly 0 70 80 65 125 160 200 125 290 115 160 310 50 470 0 490 0 390 65 360 50 260 0 245 + poly 400 455 455 480 455 580 410 665 355 660 360 600 415 520 + poly 505 575 545 555 620 700 505 650 + line 36 400 300 450 400 485 460
  - patches of green weeds | line 40 830 20 770 150 715 200 700 270 + poly 860 0 1000 0 1000 160 + poly 645 515 735 520 690 605 + line 36 890 670 850 750
  - a large red-roofed building | poly 290 170 332 205 315 260 397 316 240 570 192 620 115 558 232 390 162 338
  - a house with a dark green roof | poly 335 455 418 512 340 625 305 635 243 585
  - a grey-roofed building | poly 960 238 1000 265 1000 470 945 550 832 468 + poly 200 50 265 15 300 90 225 132 + poly 515 680 610 735 610 750 465 750 + poly 385 345 435 382 385 462 330 430
  - small sheds with metal roofs | poly 232 588 305 635 352 630 310 705 192 652 + poly 860 15 915 75 895 95 840 65 815 118 798 105 + line 40 0 670 100 720
- picture: scenes/namie/town.jpg
  window: [5632, 1152, 6144, 1536]
  size: [1000, 750]
  regions:
  - a grey gravel yard | poly 190 0 540 0 520 90 600 135 580 228 190 185 + poly 650 80 770 120 760 235 605 235 + poly 118 182 260 195 235 430 105 440 + box 0 125 115 190 + box 0 285 100 335
  - rough green grass | poly 680 0 1000 0 1000 550 830 530 860 300 760 270 650 240 760 235 770 120 670 70 + poly 665 265 755 280 720 495 650 485 + box 12 405 92 615 + poly 340 440 410 440 400 640 315 620
  - a cemetery with stone graves | poly 0 0 190 0 190 182 118 178 110 130 0 122
  - an asphalt road with white markings | line 58 0 652 300 677 650 712 1000 735
  - a narrow asphalt lane | line 30 665 0 595 220 555 440 530 650 + line 30 265 215 580 248 + line 28 262 215 225 630
  - a small asphalt parking lot | box 428 358 545 420
  - red-roofed houses | poly 765 272 838 280 795 648 722 642 + poly 602 247 675 257 642 497 566 485 + poly 412 523 495 530 487 645 406 642 + poly 365 240 412 240 412 342 358 335 + poly 260 463 320 468 310 590 248 585 + poly 835 535 962 542 955 612 882 605 878 685 815 675 + poly 0 192 118 202 110 285 0 278
  - grey-roofed houses | poly 290 232 365 238 355 340 278 332 + poly 425 428 537 435 532 503 418 502 + poly 95 457 168 462 160 585 208 590 205 630 90 625 + poly 265 397 345 405 340 520 260 462 + box 362 140 478 208 + poly 555 0 605 0 612 85 598 128 540 105 + poly 95 688 445 718 445 750 95 750
  - a house with a pale green roof | poly 445 260 550 270 540 350 435 340
  - a blue-roofed building | poly 560 515 692 540 683 637 548 612 + poly 875 310 897 312 875 430 850 427
  - a building with a rusty white roof | poly 806 150 955 212 992 250 975 295 875 272 775 230
  - leafy green trees | poly 375 0 520 0 500 80 455 145 395 140 420 70 + box 188 70 288 140 + poly 312 385 365 330 420 360 400 415 345 410 + poly 165 425 215 420 240 480 210 585 165 575 + box 592 312 655 365 + box 885 635 962 700 + box 825 455 885 535 + poly 680 0 850 0 845 70 780 110 675 55
- picture: scenes/namie/town.jpg
  window: [5632, 1536, 6144, 1920]
  size: [1000, 750]
  regions:
  - a grey gravel yard | box 0 0 1000 750
  - rough green grass | poly 385 175 420 140 550 140 535 283 380 283 + box 300 385 485 465 + box 488 495 583 550 + poly 670 550 805 545 805 635 1000 650 1000 750 665 750
  - a plot of bare yellow earth | poly 322 552 445 552 462 670 355 680
  - a narrow asphalt street | line 40 280 0 275 500 325 750 + line 48 0 532 250 518 + line 20 300 293 930 290 + line 30 900 40 925 240 1000 360
  - leafy green trees | poly 460 550 520 545 510 680 620 715 620 750 375 730 460 675 + poly 600 10 650 10 650 70 600 160 555 150 + box 635 208 712 290 + poly 0 225 40 160 95 160 95 215 55 225 45 340 0 340 + box 720 298 805 345 + box 745 590 805 735
  - grey-roofed houses | poly 55 222 175 220 172 295 55 326 + box 30 390 135 482 + box 440 306 594 378 + box 490 408 580 495 + box 640 312 735 392 + box 636 410 800 495 + box 810 306 966 404 + box 484 30 545 136 + poly 655 32 705 32 697 206 622 202 + box 716 76 805 171 + box 298 0 452 140 + box 298 148 368 230 + box 0 90 58 195
  - a long grey-roofed building | poly 100 0 260 0 258 118 182 120 180 212 100 210
  - a green-roofed house | box 297 305 431 383 + box 185 122 255 238 + box 932 76 1000 145
  - a red-roofed building | box 812 35 888 238 + box 397 381 443 430
  - a building with a rusty blue roof | box 178 370 250 476
  - a house with solar panels | box 516 580 676 666
  - a white and grey-roofed building | box 808 534 925 614
  - a white-roofed building | box 0 600 75 682
  - a building with a dark grey roof | box 103 674 240 750
- picture: scenes/namie/town.jpg
  window: [5760, 2304, 6144, 2592]
  size: [1000, 750]
  regions:
  - a gravel yard with weeds | poly 310 0 680 0 668 240 290 300 + poly 450 420 590 410 640 750 540 750 440 680 + box 0 628 190 750
  - rough green grass | poly 450 325 805 275 840 495 660 530 610 560 595 410 440 420 + poly 310 0 440 0 440 55 340 55 345 140 450 150 380 230 300 235
  - a grey gravel yard | poly 815 270 935 255 975 480 885 490 905 680 835 700 870 560 + poly 895 75 1000 80 1000 215 885 220
  - a grey asphalt street | line 44 0 358 300 325 700 262 1000 228 + line 45 28 0 0 320
  - a small paved parking lot | poly 55 0 125 0 125 70 300 85 295 122 50 98 + poly 920 620 1000 610 1000 730 930 735
  - a grey-roofed house | poly 55 100 232 125 215 258 125 255 120 225 42 215 + poly 712 65 872 82 858 205 697 185 + poly 205 365 335 345 358 480 310 510 210 498 + box 45 513 197 625 + poly 900 495 965 485 985 600 910 612 + box 900 0 1000 70
  - a blue-roofed house | poly 665 547 795 530 815 598 680 625 + poly 685 678 815 655 835 722 695 748
  - a building with a dark green roof | poly 252 127 297 130 278 272 225 268 + box 197 590 293 700 + box 697 0 775 55
  - a brown-roofed house | box 125 0 305 75 + box 8 392 110 440
  - a red-roofed building | poly 940 250 1000 240 1000 335 955 342 + box 335 597 420 648 + box 978 375 1000 455
  - a grey-roofed shed | poly 380 338 415 335 455 588 420 590 + box 335 648 432 727 + box 354 530 413 595 + box 450 683 540 750
  - a shed with a pale green roof | box 105 378 163 470
  - green garden bushes | poly 25 235 70 250 75 285 178 285 178 325 22 338 + poly 198 503 282 503 255 565 198 585 + line 45 625 460 665 750 + box 105 472 182 505 + box 415 305 460 370 + box 860 692 925 750
- picture: scenes/namie/town.jpg
  window: [5760, 3456, 6144, 3744]
  size: [1000, 750]
  regions:
  - an empty grey gravel lot | poly 525 10 950 0 1000 130 1000 465 600 520 550 240
  - a gravel parking lot | poly 275 80 520 60 535 260 305 295
  - a paved parking lot | poly 0 0 215 0 205 60 0 88 + poly 0 140 215 112 228 170 0 200
  - rough green grass | poly 380 445 545 405 540 285 560 270 600 500 630 515 350 552 + line 24 280 75 510 45 545 270 320 300
  - a green field | poly 0 640 265 605 305 630 322 750 0 750
  - a grey asphalt street | line 46 235 0 275 280 320 570 342 750 + line 42 0 620 320 578 700 533 1000 488 + line 44 0 112 230 82 + line 52 1000 150 750 195 795 495
  - a paved yard with white sacks | poly 775 628 935 605 935 520 1000 508 1000 660 930 750 795 750
  - small red-roofed houses | poly 0 365 235 330 256 385 235 425 0 460 + poly 0 480 250 442 270 495 250 538 0 578
  - a house with a pale green roof | poly 0 208 102 197 115 303 5 324
  - a white-roofed building | poly 110 185 225 172 233 283 128 300 + poly 768 543 920 519 932 605 775 625 + poly 357 606 466 593 487 750 372 750
  - a house with a grey-brown roof | poly 372 312 535 292 540 345 520 385 385 405 325 398 320 345 372 338
  - a building with a white lattice roof | poly 482 608 745 574 756 710 502 738
- picture: scenes/namie/town.jpg
  window: [6144, 1920, 6656, 2304]
  size: [1000, 750]
  regions:
  - a grey paved yard | box 320 125 460 360 + box 0 205 180 300 + box 215 432 340 478 + box 810 615 1000 750 + box 615 250 790 505
  - a green field | poly 215 485 340 478 342 365 515 365 515 490 578 492 572 750 208 750
  - an asphalt parking lot | poly 640 55 805 60 820 0 1000 0 1000 135 830 150 810 185 655 185 + box 608 610 778 745 + box 335 0 412 85
  - a narrow asphalt street | line 32 0 88 300 102 600 102 + line 34 603 0 600 300 590 750 + line 28 140 70 185 190 203 350 193 750
  - a red-roofed house | poly 212 132 318 127 305 248 208 245
  - grey-roofed houses | box 464 122 556 202 + box 468 228 570 333 + poly 218 265 408 250 410 350 220 345 + box 165 2 312 70 + poly 0 300 118 312 112 395 0 412 + box 228 365 328 432 + box 0 515 50 598
  - green-roofed buildings | box 652 253 780 337 + box 648 380 773 462 + box 614 523 772 610
  - a large warehouse with a metal roof | poly 822 305 1000 300 1000 622 812 612
  - a blue-roofed house | poly 55 518 135 530 175 562 170 633 50 617
  - a white-roofed building | box 638 0 805 58 + box 667 70 728 112
  - a flat-roofed beige building | box 28 125 140 208
  - dense green trees | poly 825 185 880 160 1000 145 1000 275 880 285 + poly 412 20 450 0 560 60 545 88 420 85 + box 950 625 1000 695
  - green bushes | poly 0 410 125 395 185 450 180 495 0 475 + box 0 0 128 70
- picture: scenes/namie/town.jpg
  window: [6144, 3456, 6656, 3840]
  size: [1000, 750]
  regions:
  - rough green grass | box 0 0 1000 750
  - a green field | poly 740 315 1000 275 1000 750 385 750 560 510
  - an overgrown green bank | line 85 0 530 150 400 380 210 560 90 690 20
  - a narrow stream | line 16 115 445 200 392 375 242 + line 22 560 80 635 20
  - a narrow asphalt lane | line 34 345 750 540 500 720 280 820 205 1000 112
  - a grey asphalt street | line 36 148 0 140 345 0 362 + line 34 0 108 130 90
  - a grey gravel lot | poly 0 130 120 120 120 280 0 320 + poly 835 20 905 0 935 70 850 95
  - a ploughed field | poly 0 605 98 538 135 650 150 750 0 750
  - bare brown earth | poly 0 380 85 375 75 440 0 490 + poly 180 174 300 174 170 270 + line 32 490 265 560 310 630 280
  - green bushes | poly 105 520 150 460 240 430 260 540 120 580 + box 408 250 485 330 + box 542 315 592 410 + poly 650 220 750 135 795 160 690 275
  - a grey-roofed house | poly 195 72 308 62 306 172 178 170 + box 172 0 342 58
  - a house with a dark grey roof | poly 720 62 815 0 852 50 830 90 770 128 + poly 145 582 318 555 320 635 300 670 255 640 158 652
  - a red-roofed building | poly 166 674 232 661 246 736 182 750
  - a small blue shed | poly 786 262 822 241 836 268 802 286
  - a white building | box 0 0 95 45
- picture: scenes/namie/town.jpg
  window: [6144, 3744, 6528, 4032]
  size: [1000, 750]
  regions:
  - a green meadow | poly 685 0 1000 0 1000 750 410 750 325 480 510 270 505 225
  - a ploughed field | poly 0 55 90 0 145 0 200 200 230 410 0 570
  - a narrow asphalt road | line 50 660 0 480 230 400 350 300 465 0 670 + line 34 300 490 390 750
  - a grey paved driveway | poly 315 125 410 145 400 190 355 230 410 285 375 315 330 250
  - green garden bushes | poly 430 0 590 0 500 120 400 260 360 240 415 160 + poly 238 255 325 240 330 290 275 395 232 385
  - a house with a dark grey roof | poly 195 22 420 0 425 95 400 145 358 148 340 100 210 122
  - a red-roofed building | poly 222 150 310 133 328 232 245 252
  - a building with a grey and blue roof | poly 135 605 275 527 305 555 340 660 325 705 200 735
  - a grey-roofed house | poly 0 700 145 650 195 750 0 750
- picture: scenes/namie/town.jpg
  window: [6528, 4608, 6912, 4896]
  size: [1000, 750]
  regions:
  - an overgrown green field | box 0 0 1000 750
  - a bare brown field | poly 0 0 205 0 405 235 395 270 240 405 90 545 0 635
  - a rippling brown river | poly 1000 470 940 550 790 660 720 750 1000 750
  - a narrow paved lane | line 30 0 742 130 625 240 530 295 500 330 455 510 300 485 245 400 160 + line 24 520 295 640 273 785 230 + line 16 570 265 595 235 675 180
  - a dirt track | line 26 400 160 235 0 + line 20 800 220 930 130 1000 80
  - scattered green trees | box 492 172 576 268 + poly 662 35 710 8 805 15 750 100 680 90 + box 335 282 402 358 + box 235 392 315 480 + box 542 272 615 338 + box 425 255 475 295
- picture: scenes/namie/town.jpg
  window: [6912, 3456, 7296, 3744]
  size: [1000, 750]
  regions:
  - a rough green field | box 0 0 1000 750
  - a bright green field | poly 50 380 390 320 420 600 400 700 40 725 + poly 780 470 1000 420 1000 750 520 750 790 690
  - a strip of dry brown grass | line 60 0 305 180 295 300 262 420 255 + line 46 415 300 440 520 460 680
  - a strip of dark green grass | line 56 0 245 450 190 750 145 1000 105 + line 48 435 0 465 260 485 500 520 690 + line 36 520 710 770 670 1000 655
- picture: scenes/namie/town.jpg
  window: [7168, 3072, 7680, 3456]
  size: [1000, 750]
  regions:
  - green grass | box 0 0 1000 750
  - a green field with bare patches | poly 460 170 640 100 640 0 820 0 790 370 540 360
  - a plot of bare earth and gravel | poly 38 45 188 57 178 195 150 250 15 245
  - a grey gravel lot | poly 830 285 940 260 1000 285 1000 405 820 415 + poly 810 495 1000 490 1000 595 820 620
  - a grey paved yard | poly 225 320 365 300 370 410 232 418 + poly 270 518 348 518 342 688 188 695 185 660 30 620 30 595 270 620
  - a grey asphalt road | line 44 0 505 500 490 1000 468 + line 40 435 0 388 470
  - a narrow gravel track | line 28 165 212 385 232 + line 16 838 0 795 435 + line 28 670 505 680 645
  - green bushes | poly 112 260 170 245 215 290 215 420 360 425 360 455 145 455 165 320 115 305
  - a red-roofed building | poly 8 335 140 333 140 416 10 438 + poly 534 514 600 505 618 636 548 646
  - a house with a dark grey roof | poly 236 252 352 262 343 349 233 322
  - a grey-roofed house with solar panels | poly 25 530 268 522 272 642 180 644 100 620 25 595
  - small grey-roofed houses | poly 713 515 797 504 817 640 730 648 + box 843 492 933 560
  - a white and blue-roofed building | poly 885 0 940 0 917 110 874 108
- picture: scenes/namie/town.jpg
  window: [7168, 3840, 7680, 4224]
  size: [1000, 750]
  regions:
  - a green meadow | box 0 0 1000 750
  - rough green scrub | poly 400 750 580 600 700 560 790 450 900 360 1000 260 1000 750
  - a faint overgrown track | line 24 0 165 400 105 750 60 1000 22 + line 20 620 745 780 630 1000 510
  - a green bush | box 585 533 665 598 + box 755 682 810 722
- picture: scenes/namie/town.jpg
  window: [7296, 2016, 7680, 2304]
  size: [1000, 750]
  regions:
  - a parking lot with white lines | poly 0 0 175 0 250 240 285 440 275 620 170 625 165 725 90 750 0 750
  - an empty worn asphalt parking lot | poly 490 5 755 5 750 250 945 245 945 505 810 535 700 525 570 420 505 260 490 150
  - a grey path | line 46 215 0 285 250 355 440 365 560 310 670 200 745 + line 42 405 0 470 230 530 420 620 520 720 555 820 545 + line 36 790 735 860 675 1000 635
  - an asphalt road with white markings | poly 250 0 378 0 470 320 540 500 600 560 680 580 820 550 1000 495 1000 612 840 660 745 750 270 750 385 640 405 520 340 320
  - a strip of patchy grass | line 28 245 250 300 420 312 530 290 620 + poly 170 625 290 618 260 675 170 718 + poly 885 0 1000 0 1000 310 950 310 945 240 885 235
  - green bushes | poly 435 0 505 0 500 80 535 115 465 132 440 70 + box 885 675 960 745
  - a building with a pale grey roof | poly 767 13 880 13 893 130 880 242 752 250 755 65
  - a small white shed | box 970 420 1000 472
  - a red-roofed building | poly 965 680 1000 668 1000 748 975 748
- picture: scenes/namie/town.jpg
  window: [7680, 768, 8192, 1152]
  size: [1000, 750]
  regions:
  - a green field | box 0 0 1000 750
  - patchy green and brown grass | box 580 440 755 750
  - a brown crop plot | poly 600 237 750 240 753 412 588 415 + box 757 610 1000 750
  - a narrow asphalt lane | line 24 0 197 130 153 330 95 540 42 730 0 + line 46 55 480 35 620 32 750
  - a parking lot with white markings | poly 60 245 150 235 200 345 195 400 110 465 0 500 0 395 60 380
  - a grey gravel yard | poly 390 465 490 440 565 470 570 600 485 605 485 750 378 750 + poly 90 495 240 460 270 505 245 555 80 550
  - large green trees | poly 520 110 560 30 660 25 720 90 700 200 620 225 530 190 + poly 420 240 490 172 590 235 605 310 580 420 500 440 425 400 + poly 205 320 235 280 280 340 345 380 320 425 255 455 200 410 + poly 0 0 240 0 200 75 0 150 + poly 255 110 290 100 355 165 310 198
  - a small dark pond | poly 163 228 198 215 226 280 200 312
  - a long building with a grey roof | box 778 454 975 570
  - a grey-roofed house | box 271 426 380 506 + poly 238 575 265 547 380 550 378 610 318 632 238 628
  - a green-roofed house | box 485 605 571 696
  - a beige-roofed house | box 82 561 173 634
  - a building with a pale grey roof | box 172 680 355 750 + poly 0 248 48 238 65 345 0 368 + box 122 245 170 303
  - a red-roofed house | box 63 675 145 750
- picture: scenes/namie/town.jpg
  window: [7680, 1152, 8192, 1536]
  size: [1000, 750]
  regions:
  - a grey paved yard | box 0 0 1000 750
  - a green field | poly 210 85 530 90 540 120 430 140 410 460 195 460 + box 778 205 922 470 + box 490 0 745 45 + box 553 665 652 750
  - a grey gravel lot | poly 430 145 555 125 548 450 415 440 + poly 783 115 805 100 922 103 918 195 782 218
  - a plot of bare orange earth | poly 620 95 750 97 735 440 560 440 565 300 615 295
  - a ploughed field | box 925 104 1000 472
  - patchy rough grass | box 192 462 390 750 + box 755 0 1000 65
  - a grey asphalt street | line 32 0 52 500 70 1000 88 + line 48 592 85 590 293 + line 26 768 95 758 340 + line 34 10 80 30 480 25 750 + line 36 530 465 528 750
  - green garden trees | poly 35 245 110 245 110 285 200 205 190 340 45 350 + poly 350 450 410 440 410 580 355 590 + box 585 595 660 675
  - a grey-roofed house | poly 67 108 203 112 200 200 128 202 125 238 64 238 + box 78 342 195 432 + poly 745 365 780 345 906 348 906 432 745 420 + box 405 483 480 562
  - a house with a dark grey roof | poly 555 474 722 490 718 584 556 570
  - a shed with a rusty red roof | box 80 74 156 111 + box 208 379 249 441
  - a red-roofed house | box 733 604 817 686 + box 740 712 814 750
  - a pale blue-roofed shed | box 428 565 507 620 + line 22 70 472 183 474 181 562
  - a house with an orange roof | box 930 504 1000 630
  - a pale sandy plot | box 738 480 870 565 + box 830 605 895 670
- picture: scenes/namie/town.jpg
  window: [8832, 2016, 9216, 2304]
  size: [1000, 750]
  regions:
  - a green meadow | poly 497 112 810 145 858 215 828 530 500 530 440 260 497 260 + box 455 630 615 750
  - patchy dry grass | poly 0 130 225 165 185 580 0 575
  - a small crop plot | poly 340 0 650 0 650 65 350 38
  - a grey gravel yard | poly 880 150 1000 140 1000 750 620 750 625 650 825 640 + poly 320 170 365 170 435 290 300 345 + poly 0 358 200 385 200 412 0 408 + box 0 660 168 715
  - a grey asphalt road | line 70 290 0 245 400 205 750 + line 45 330 58 850 118 1000 145 + line 52 920 180 865 470 850 750
  - dense green trees | poly 300 360 390 300 495 300 520 430 480 510 570 520 640 495 700 530 820 520 815 630 640 660 450 620 300 640 290 735 240 700 245 570 280 540 + box 652 0 742 72 + box 770 0 895 88
  - small green trees | line 42 232 0 222 165 + box 150 415 210 522 + box 0 503 125 572
  - a building with a rusty white roof | poly 343 76 495 92 494 262 428 255 428 237 368 230 370 165 335 162
  - a white-roofed building | box 300 645 447 728 + box 748 641 800 669
  - a blue-roofed house | poly 80 0 192 0 180 80 72 58 + box 0 0 48 55 + box 12 717 132 750
  - stacked materials | line 28 878 215 855 390 + box 905 553 985 598
  - bare brown earth | box 920 15 1000 125
- picture: scenes/namie/town.jpg
  window: [9216, 1152, 9600, 1440]
  size: [1000, 750]
  regions:
  - bare brown fields | box 0 0 1000 750
  - a pale ploughed field | poly 338 0 792 0 772 190 560 125 338 45
  - a bank of green grass | poly 50 0 335 0 338 48 560 128 785 195 770 240 540 170 320 105 90 25 + line 18 85 30 28 310 + line 18 322 110 280 375 + line 18 547 175 497 445 + line 20 775 240 755 420 + line 22 790 420 755 750 + line 18 800 418 1000 445
  - rough green grass | poly 0 315 190 360 200 470 240 540 200 670 195 750 0 750 + poly 825 0 1000 0 1000 98 825 82
  - a vegetable plot with green rows | poly 560 548 725 605 715 750 518 750
  - a narrow dirt track | line 20 815 0 795 280 770 430 745 575 735 700 + line 22 785 395 1000 420 + line 22 510 465 630 498 745 570
  - green trees and bushes | poly 190 365 260 370 260 460 195 460 240 500 240 570 100 590 10 580 25 480 80 455 150 490 160 430 + box 398 430 490 505 + poly 285 750 330 698 435 682 478 750 + box 105 610 200 685
  - bright yellow-green trees | poly 258 380 320 400 370 395 403 425 380 495 325 497 300 460 256 450 + box 152 368 194 422
- picture: more/namie/467471_203170.jpg
  size: [800, 800]
  regions:
  - wet brown earth | poly 80 378 800 322 800 800 105 800
  - a grey gravel yard | box 10 0 180 165
  - bare beige earth | poly 592 60 680 0 800 0 800 165 600 180
  - an empty asphalt parking lot | poly 180 0 552 0 552 125 195 160
  - a grey paved yard | poly 45 262 220 248 390 262 390 348 45 372
  - green trees | poly 15 172 290 160 330 140 595 120 597 195 800 185 800 310 520 325 440 265 360 260 350 205 20 265 + line 34 60 385 78 680
  - a paved path | line 14 20 236 350 211 590 193
  - an asphalt road | line 42 0 260 25 800
  - a pale grey-roofed building | poly 224 272 362 262 366 320 227 332 + box 590 0 676 55
  - a small green-roofed building | box 28 113 74 170
  - a small shed | box 100 138 163 164 + box 242 244 280 266 + box 18 0 75 25
- picture: more/namie/467482_203174.jpg
  size: [800, 800]
  regions:
  - a bare brown field | poly 0 60 35 22 290 190 70 425 0 380 + poly 110 460 340 225 565 375 395 635 + poly 775 515 800 530 800 800 590 800 + poly 720 70 790 120 735 205 680 125
  - a green field | poly 0 590 50 525 340 720 290 800 0 800
  - a gravel yard with weeds | poly 400 150 530 0 610 0 680 55 555 240
  - a paved yard | poly 360 180 400 155 465 200 430 245 + poly 440 680 600 500 700 555 660 625 590 600 515 720
  - an asphalt road | line 58 0 445 300 635 560 800 + line 32 85 450 310 210 400 110 500 0 + line 20 640 0 800 120 + line 18 225 10 375 108
  - a paved parking lot | poly 700 440 800 295 800 440 760 480
  - a brown-roofed house | poly 435 245 468 197 562 260 525 310 + poly 252 130 275 108 328 140 305 172
  - a grey-roofed house | poly 595 255 642 160 700 200 685 270 660 300 + poly 495 505 530 455 568 480 535 528 + poly 400 630 435 577 478 603 435 662 + poly 545 305 568 268 590 285 567 320
  - a white-roofed building | poly 682 320 785 167 800 175 800 260 735 352 + poly 635 400 677 330 727 365 680 435
  - a red-roofed house | poly 445 572 487 513 535 540 500 600 + poly 518 708 595 605 635 630 615 680 630 712 590 757 + poly 630 497 660 455 730 495 700 535 + poly 532 442 573 385 622 425 587 475 + poly 358 30 385 0 420 10 385 55
  - a blue-roofed house | poly 118 52 148 3 184 22 152 70
  - green trees | poly 520 310 600 320 670 320 625 400 560 370 + box 650 125 720 185 + box 535 535 578 592
- picture: more/namie/467487_203174.jpg
  size: [800, 800]
  regions:
  - bare brown fields | box 0 0 800 800
  - rough green grass | poly 215 0 410 0 440 75 375 155 + poly 530 800 740 605 800 640 800 800
  - a patchy green field | poly 75 425 325 190 410 260 160 510 + poly 0 480 70 440 310 705 210 800 0 800
  - a narrow paved road | line 20 190 0 400 220 600 435 790 635 + line 20 790 640 640 800 + line 26 180 0 0 185
- picture: more/namie/467489_203175.jpg
  size: [800, 800]
  regions:
  - rough green grass | poly 0 0 670 0 380 330 90 800 0 800
  - dense green scrub | poly 800 220 800 620 560 800 270 800 600 400
  - a shallow river | poly 665 0 800 0 800 80 720 150 665 280 675 330 570 460 440 600 270 800 95 800 135 690 270 490 380 365 390 310 480 250 520 150
  - a bank of sand | poly 420 450 500 270 595 200 585 290 470 460 + poly 668 270 725 195 800 160 800 228 680 300
  - a bare brown field | poly 0 0 180 0 0 175
  - a narrow paved road | line 18 255 0 150 98 0 240
- picture: more/namie/467490_203174.jpg
  size: [800, 800]
  regions:
  - rough green grass | poly 0 0 800 0 500 215 90 600 0 690
  - dense green scrub | poly 800 285 800 800 215 800 330 560 620 350
  - a shallow river | poly 800 20 800 290 620 340 500 400 320 540 265 680 275 730 215 800 0 800 0 690 90 620 125 550 280 390 490 215 560 195
  - a bank of sand | poly 320 550 420 460 560 360 635 345 540 440 490 440 340 565 + poly 268 680 325 600 440 560 400 625 280 700 + poly 40 800 100 690 195 605 185 690 115 800
  - a narrow paved road | line 17 0 60 80 135 108 178 0 275 + line 15 108 178 270 140
  - a green tree | box 95 105 145 160 + box 198 10 280 62
- picture: more/namie/467497_203166.jpg
  size: [800, 800]
  regions:
  - bare brown earth | poly 45 130 600 180 570 640 0 595
  - a paved yard | poly 50 45 620 100 600 180 45 128 + box 690 120 800 240
  - stacked materials | poly 120 52 450 85 440 135 340 135 200 95 120 80
  - blue tarpaulins | box 430 217 528 243 + box 542 545 570 575
  - green grass | box 485 0 640 62 + box 703 0 800 55 + poly 620 620 800 665 800 800 605 800
  - an asphalt road | line 30 0 25 620 85 800 68 + line 52 672 0 640 320 582 800 + line 45 660 310 800 370 + line 35 18 40 0 380
  - a paved parking lot | poly 0 605 130 610 160 660 145 800 0 800 + poly 650 510 800 545 800 615 640 590
  - a long white building with solar panels | poly 78 257 115 258 122 208 420 228 500 265 532 312 530 375 75 325 + poly 42 488 80 450 140 435 375 465 490 495 488 598 36 555
  - a white-roofed warehouse | poly 285 637 455 655 455 715 550 728 548 800 240 800 245 745 275 740
  - a small white-roofed building | poly 460 92 602 105 598 166 488 152 + box 508 588 565 645 + poly 692 597 797 625 790 665 682 632 + poly 668 460 730 462 745 420 800 430 800 540 710 520
  - a small flat-roofed building | box 146 143 242 205 + box 702 182 748 240
  - green trees | poly 690 245 800 240 800 330 720 300 + line 34 690 380 662 420 655 495 + box 735 375 800 420
- picture: more/namie/467497_203169.jpg
  size: [800, 800]
  regions:
  - green grass | box 0 0 800 800
  - a strip of bare gravel | poly 0 100 200 115 480 150 410 265 280 200 0 175
  - a ploughed field | poly 590 92 800 150 800 400 620 210
  - a bare brown field | poly 172 412 250 408 262 522 180 535
  - rows of covered crops | poly 20 442 162 420 177 533 35 557 + poly 252 408 318 400 330 513 268 520
  - an asphalt road | line 46 0 65 510 120 + line 40 527 0 520 130 640 270 800 450 + line 20 0 790 450 776 800 790
  - a gravel track | line 20 630 480 665 580 695 760
  - a paved parking lot | poly 0 0 500 0 495 55 210 40 0 30
  - a row of greenhouses | poly 6 222 292 234 307 382 25 405 + poly 45 580 330 540 348 706 65 732 + line 30 360 392 370 477
  - a large greenhouse | poly 340 522 617 486 645 718 365 718
  - a red-roofed building | poly 428 268 485 190 603 283 605 360 645 335 692 368 640 428 + poly 674 527 720 520 775 555 800 620 800 755 715 745
  - a blue-roofed shed | poly 312 262 360 270 402 300 403 335 318 335 + box 573 435 618 470
  - green trees | poly 630 450 700 372 745 400 720 480 660 495
- picture: more/namie/467499_203168.jpg
  size: [800, 800]
  regions:
  - a green field | poly 0 0 230 0 180 330 95 565 0 540 + poly 680 280 800 290 800 435 660 505 605 485
  - rough green grass | poly 330 20 540 90 480 130 480 420 180 360 300 180
  - bare brown earth | poly 490 120 620 50 800 70 800 275 620 290 600 480 640 520 512 595 590 800 40 800 105 570 150 510 470 440
  - a ploughed field | poly 0 545 92 575 25 800 0 800
  - a gravel parking lot | poly 190 410 505 450 490 585 150 505
  - green trees | poly 225 0 330 0 310 130 260 220 200 225 + box 617 78 675 132 + line 35 170 360 105 555
  - a pale paved patio | poly 255 212 458 272 422 405 212 335
  - a green swimming pool | poly 266 234 420 283 396 374 237 322
  - a dark grey-roofed building | poly 338 0 615 0 595 80 560 85 338 15
  - a blue-roofed building | poly 620 0 800 0 800 68 620 18 + poly 327 170 448 212 440 245 316 203
  - a white-roofed building | poly 218 368 385 425 368 472 198 418 + poly 150 590 392 665 365 752 328 745 312 800 238 800 250 742 115 700
  - blue tarpaulins | poly 200 535 238 535 228 588 182 572 + poly 280 565 360 578 403 605 400 655 330 622 275 590
  - piles of earth | poly 445 770 465 705 540 745 520 785 + box 675 305 745 342
- picture: scenes/namie/town.jpg
  window: [3117, 3256, 3597, 3616]
  size: [1000, 750]
  regions:
  - railway lines on grey gravel | poly 0 30 400 280 1000 670 1000 750 700 750 250 510 70 360 0 300
  - a paved parking lot with white markings | poly 355 30 490 90 860 335 975 570 945 610 400 240 280 155 + poly 500 0 765 0 760 185 + poly 915 290 1000 255 1000 450
  - a grey asphalt road | line 58 410 0 600 125 800 255 900 340 1000 550 + line 45 235 510 260 580 260 750 + line 40 265 545 400 630 560 745
  - bare brown earth | poly 290 515 520 610 730 750 610 750 420 610
  - a strip of dry grass | line 28 415 285 810 540
  - a railway platform | line 35 0 20 120 100 355 240
  - a patch of green grass | poly 765 175 845 165 845 245 800 225 + poly 945 615 985 575 1000 600 1000 665 + poly 270 590 295 580 385 640 290 650 295 750 272 750
  - a building with a dark ridged roof | poly 100 0 310 0 340 25 270 150 90 30
  - a pale green-roofed building | box 768 35 850 165
  - a pale grey-roofed building | box 880 0 1000 127
  - a red-roofed building | box 877 130 1000 248
  - a large grey-roofed warehouse | poly 45 520 85 468 130 465 135 505 180 502 220 535 232 750 58 750
  - a pale blue-roofed building | poly 0 543 46 543 58 750 0 750
  - a house with a grey hipped roof | box 297 645 388 745
  - a pile of materials on blue sheeting | poly 680 420 705 390 740 425 712 450
  - a yard with round tanks | poly 0 400 90 395 135 440 130 465 0 470
- picture: scenes/namie/town.jpg
  window: [4228, 2905, 4708, 3265]
  size: [1000, 750]
  regions:
  - an empty grey gravel plot | poly 310 190 795 125 805 210 570 250 330 280 + poly 410 460 820 415 850 450 880 680 680 715 540 750 325 750 320 645 465 620 + poly 0 480 230 475 232 540 0 550 + box 0 130 110 390
  - a dark grey paved yard | poly 10 552 230 542 248 680 15 688
  - a narrow asphalt street | line 52 198 0 245 380 265 560 295 750
  - an asphalt road with white markings | line 75 0 438 260 425 800 375 1000 330 + line 88 835 0 880 340 935 750
  - a junction with zebra crossings | poly 790 330 840 260 905 255 935 320 925 440 865 445 795 405 + poly 172 405 225 365 270 365 285 485 172 460
  - a green lawn | poly 113 175 180 170 200 378 117 378
  - grey-roofed houses | poly 243 100 458 68 465 135 355 152 252 175 + poly 520 55 587 48 593 113 525 123 + poly 690 715 875 700 878 750 690 750
  - red-roofed houses | poly 460 66 518 58 524 123 466 131 + poly 590 45 785 22 795 97 597 117 + poly 368 285 535 275 543 345 380 368 + box 0 58 35 128
  - a pale grey-roofed building | poly 254 202 302 195 322 295 270 305 + poly 920 140 1000 135 1000 260 945 268 + poly 945 385 1000 385 1000 480 958 485
  - buildings with weathered roofs | poly 578 260 800 232 812 315 585 342 + box 42 198 110 375 + poly 275 320 345 312 350 360 282 375 + poly 238 0 500 0 505 45 245 85
  - a red-roofed building | poly 303 465 400 450 412 535 310 550
  - brown-roofed houses | poly 310 558 450 538 460 618 312 642 + poly 328 670 402 662 406 708 333 718 + box 62 55 165 118 + poly 900 10 1000 0 1000 105 912 115
  - pale red-roofed buildings | box 5 690 260 750
  - a clump of green trees | poly 575 635 635 632 678 675 635 705 630 750 540 750
- picture: scenes/namie/town.jpg
  window: [8927, 984, 9407, 1344]
  size: [1000, 750]
  regions:
  - a green meadow | box 0 0 1000 750
  - a patch of dry grass | poly 705 145 810 145 880 220 870 345 700 310
  - a pale brown ploughed field | poly 920 0 1000 0 1000 430 872 380
  - brown ploughed fields | poly 340 255 670 368 1000 470 1000 700 830 650 620 598 293 505
  - gardens with green bushes | poly 0 85 100 90 50 360 55 465 0 465 + poly 150 190 320 240 290 450 95 440
  - a grey asphalt road | line 65 150 0 110 200 88 360 + line 36 85 360 50 580 32 750 + line 35 20 62 115 70
  - a grey gravel yard | poly 200 0 440 0 420 25 290 65 195 45 + poly 90 590 170 615 175 680 150 750 60 750 62 640
  - garden trees | poly 345 55 440 10 520 10 528 135 400 145
  - a row of green trees | poly 725 645 830 660 915 675 1000 715 1000 750 850 745 730 705
  - a house with a dark grey roof | poly 197 58 275 70 320 98 295 172 175 133
  - a grey-roofed house | poly 180 265 262 232 286 280 205 322 + poly 10 163 65 170 62 242 0 235 + poly 0 503 40 510 20 670 0 670
  - a house with an orange roof | poly 145 345 190 320 230 322 250 368 170 410
  - a building with a grey and red roof | poly 135 445 235 452 235 508 132 497
  - a white-roofed building | poly 105 535 187 547 182 595 100 587
  - a yellow awning | box 152 578 195 615
  - a small murky pond | poly 758 720 820 718 860 750 758 750
- picture: scenes/namie/town.jpg
  window: [4115, 3390, 4595, 3750]
  size: [1000, 750]
  regions:
  - a grey gravel yard | box 350 440 615 555 + box 440 635 645 735 + poly 705 620 1000 575 1000 685 715 715 + box 865 285 1000 380 + box 670 235 800 300 + box 782 0 880 70
  - a wide grey gravel plot | poly 0 165 65 165 65 245 275 250 315 450 310 600 350 750 125 750 85 640 70 420 50 275 0 270
  - rough green grass | poly 0 490 70 480 85 650 128 750 0 750 + poly 245 160 285 160 340 350 385 750 350 750 310 590 310 420 270 250 + poly 730 480 830 440 920 440 915 485 730 510
  - a narrow asphalt street | line 55 580 0 620 280 655 530 685 750
  - a demolition site with rubble | poly 305 175 480 140 462 245 495 255 495 315 325 335
  - a pale grey flat-roofed building | poly 290 75 530 35 555 150 572 298 497 308 492 250 462 248 462 200 485 195 483 138 303 168
  - a large grey-roofed building | poly 75 20 278 35 278 160 242 165 240 245 68 238
  - a grey-roofed house | poly 343 352 508 330 516 405 350 432 + poly 695 305 855 288 870 360 700 380 + poly 722 415 815 405 818 458 728 468 + poly 665 205 742 195 748 255 670 265
  - a row of grey-roofed houses | poly 652 95 970 52 985 145 660 172 + poly 725 510 1000 470 1000 542 800 535 795 558 728 565
  - a house with a red roof | poly 368 565 548 552 552 618 388 635
  - red-roofed buildings | poly 645 0 778 0 780 78 655 88 + box 882 0 962 58 + box 0 285 50 385 + poly 682 515 726 510 728 560 690 578 + poly 378 650 438 646 452 750 392 750
  - small dark brown-roofed buildings | box 843 167 914 280
  - a white-roofed building | poly 720 728 980 690 990 750 722 750
  - a small pale blue shed | poly 291 226 315 223 327 294 303 298
  - garden trees | poly 915 165 970 160 1000 240 1000 315 955 315 912 260 + poly 835 390 1000 390 960 480 925 490 900 440 840 440 + poly 695 585 730 558 790 570 880 532 905 580 715 625 + poly 515 315 575 310 580 370 515 365 + box 540 390 612 442
  - green bushes | line 40 515 730 640 742 + line 30 420 445 490 425 + line 45 805 165 820 270
  - a brown pile of debris | box 878 292 942 322
- picture: scenes/namie/town.jpg
  window: [4699, 1676, 5179, 2036]
  size: [1000, 750]
  regions:
  - an empty grey gravel plot | poly 125 0 215 0 215 65 490 125 475 310 150 305 + poly 170 342 565 345 585 470 180 462 + poly 630 385 915 365 920 500 790 590 640 603 + box 760 0 855 320
  - gravel overgrown with weeds | poly 490 0 630 0 620 320 475 312 + box 938 565 1000 750
  - a green lawn | poly 225 0 445 0 425 105 220 62 + poly 460 655 615 648 620 745 455 750
  - a patch of bare orange earth | poly 305 95 365 98 360 165 300 163
  - a narrow asphalt street | line 42 95 0 125 300 195 750 + line 32 140 320 570 330 600 420 640 750 + line 52 600 352 800 345 1000 330
  - a garden with green bushes | poly 468 478 595 478 605 645 470 655 310 650 315 600 465 595 + box 0 580 160 670 + box 605 280 750 325 + box 0 240 98 280 + box 865 160 990 305
  - leafy green trees | poly 625 60 660 38 750 45 745 130 670 138 + poly 370 630 440 615 470 650 435 750 385 715 + poly 920 450 960 432 1000 450 1000 555 935 560 + box 803 270 855 320
  - a white building with a flat roof | poly 230 490 460 482 462 585 312 595 300 670 225 680 230 578 192 570
  - a red-roofed building | poly 215 675 295 675 310 657 360 655 378 722 225 740 + poly 0 140 78 133 82 182 0 198 + box 645 0 765 38
  - grey-roofed houses | box 627 137 748 282 + poly 860 15 985 25 985 138 915 140 910 165 858 170 + poly 0 200 82 192 85 232 0 248 + poly 20 680 125 672 170 750 20 750
  - a blue-roofed shed | poly 550 90 598 93 588 220 544 215
  - a white-roofed building | box 854 204 908 284 + poly 840 520 905 505 912 568 845 578 + poly 652 665 820 640 822 660 745 672 740 750 690 750
  - a dark grey-roofed building | poly 845 583 922 573 936 700 830 720 800 750 742 750 750 670 850 640
  - a brown-roofed house | poly 922 368 1000 362 1000 445 927 432 + poly 0 478 115 462 135 570 0 578
  - a building with a rusty metal roof | poly 50 352 118 345 128 422 60 432
  - a building with a red and grey roof | poly 0 345 35 345 58 432 0 442
  - a long narrow grey-roofed building | poly 448 0 488 0 468 122 428 115
- picture: scenes/namie/town.jpg
  window: [4974, 2975, 5454, 3335]
  size: [1000, 750]
  regions:
  - a grey paved yard | box 0 0 1000 750
  - an asphalt road with white markings | poly 0 50 200 0 480 0 330 40 0 130
  - a narrow asphalt street | line 36 350 20 400 300 438 540 465 750 + line 42 810 0 850 300 885 520 915 750 + line 38 0 618 430 565 860 505
  - a paved parking lot | poly 470 565 870 525 880 618 480 670 + poly 215 618 428 588 445 750 220 750 + poly 865 235 1000 210 1000 280 875 298 + poly 915 500 1000 490 1000 588 930 595
  - a yard of bare brown earth | poly 440 380 545 355 560 230 620 230 700 320 755 300 785 480 470 530
  - piles of rusty scrap | poly 550 450 600 420 660 455 730 440 785 430 785 482 600 505 + box 565 305 620 385
  - dense green trees | poly 210 305 340 300 345 210 380 210 400 400 420 545 255 575 245 410 + poly 30 715 150 705 170 750 20 750
  - green bushes | poly 65 235 125 180 160 205 205 195 200 228 + line 22 410 198 510 185 + line 28 850 140 865 215 960 208
  - a large grey-roofed building | poly 12 388 225 358 245 440 245 565 78 588 48 500 25 490
  - a pale green-roofed building | poly 187 98 308 80 315 175 205 183
  - a red-roofed building | poly 222 215 332 202 343 285 232 302 + poly 25 248 108 238 117 328 30 337
  - a pale grey-roofed building | poly 118 242 220 225 228 298 175 335 127 338 + poly 865 130 1000 110 1000 182 873 198
  - a long pale blue-roofed shed | poly 40 662 213 637 216 687 45 712 + poly 513 178 542 175 562 315 532 320
  - a brown-roofed building | poly 735 133 803 123 822 260 752 270
  - a rusty-roofed shed | box 555 10 622 112
  - a grey-roofed house | poly 650 670 805 632 825 735 655 745 + poly 950 290 1000 283 1000 378 968 380
  - a small blue-roofed shed | box 895 338 950 397
  - a building with solar panels | poly 935 600 1000 592 1000 685 945 690
- picture: scenes/namie/town.jpg
  window: [1087, 3733, 1567, 4093]
  size: [1000, 750]
  regions:
  - green and brown paddy fields | poly 0 0 350 0 405 750 0 750
  - flooded paddy fields | poly 350 0 1000 0 1000 750 405 750
  - a green grass bank | line 30 0 103 350 80 750 48 + line 58 352 140 400 750 + line 18 0 368 770 297 + line 16 0 553 790 500 + line 24 762 110 805 680
  - a narrow drainage ditch | line 16 357 125 380 450 403 750
  - a grey gravel track | line 28 0 143 360 115 790 90 1000 82 + line 26 785 100 810 430 838 750
  - a grey paved yard | poly 820 95 1000 85 1000 310 835 315
  - bare brown earth | poly 850 318 1000 308 1000 435 855 478
  - a green hedge | line 28 810 112 828 320 842 480
  - grey-roofed sheds | poly 820 110 972 100 978 175 825 195 + poly 825 207 982 196 986 275 832 285
  - rough green grass | poly 870 475 950 442 1000 438 1000 475
- picture: scenes/namie/town.jpg
  window: [4331, 680, 4811, 1040]
  size: [1000, 750]
  regions:
  - an empty grey gravel plot | box 0 0 1000 750
  - gravel with patches of weeds | poly 580 90 640 100 690 200 800 310 770 370 660 310 625 400 582 395 + poly 810 160 915 150 925 270 805 270 + box 800 0 930 105
  - a paved parking lot | poly 135 95 315 135 295 250 395 230 505 240 480 372 290 332 110 292 90 240 + poly 220 615 350 640 350 750 210 750
  - a grey asphalt road | line 62 115 0 35 250 0 380 + line 68 50 322 300 368 600 438 890 495 + line 48 995 100 945 340 900 540 855 750
  - a strip of green grass | line 22 552 90 490 375 + line 36 472 460 415 750 + poly 260 410 355 440 335 505 245 505 + poly 380 645 430 640 410 750 355 750
  - dense green trees | poly 230 0 600 0 598 45 545 98 460 85 450 55 345 35 + poly 0 705 90 705 120 750 0 750
  - a grey-roofed building | poly 178 0 342 28 322 125 160 92
  - a grey-roofed house with green edges | poly 345 62 420 82 535 110 495 218 390 200 362 238 312 225
  - a pale grey-roofed warehouse | poly 73 353 220 380 203 515 185 530 45 490
  - a building with a rusty pale blue roof | poly 355 448 455 462 432 555 340 535
  - a white-roofed building | poly 28 598 222 640 210 725 10 682
  - a cluttered dirt yard | poly 335 545 425 560 408 642 330 630
- picture: scenes/namie/town.jpg
  window: [7430, 2768, 7910, 3128]
  size: [1000, 750]
  regions:
  - a green meadow | box 0 0 1000 750
  - patchy green grass | poly 200 340 340 305 340 480 240 540 180 470 + poly 140 610 220 565 305 600 315 700 240 725 140 680
  - an empty grey gravel plot | poly 0 135 110 72 240 85 275 200 200 260 0 342
  - green bushes and scrub | poly 365 330 420 180 500 170 600 205 650 330 770 560 740 600 700 530 610 390 600 300 520 205 440 240 405 365 + poly 0 0 240 0 230 65 100 65 0 110
  - an asphalt road with white hatched markings | poly 535 0 665 0 800 290 900 490 1000 640 1000 750 875 750 680 360 535 40
  - a paved parking lot | poly 840 150 870 160 1000 105 1000 285 955 300 935 425 900 410 880 345 820 350 795 295 830 275
  - a narrow paved lane | line 20 380 375 355 560 340 750
  - a grey gravel yard | poly 450 305 485 332 545 305 600 345 590 365 510 393 385 395 400 365 445 362
  - a paved yard with stacked materials | poly 455 602 745 607 800 750 435 750
  - a green hedge | line 24 370 555 500 578 720 585
  - a house with a red roof | poly 443 242 525 210 552 290 478 328 + poly 548 255 600 305 555 328
  - a red-roofed shed | poly 412 262 445 265 445 362 408 357
  - a white-roofed building | poly 848 92 943 50 970 112 875 152 + poly 952 30 1000 8 1000 90 980 95 + poly 962 295 1000 295 1000 535 945 525 + poly 402 600 453 603 450 695 393 690
  - a small blue-roofed shed | box 388 691 435 735
- picture: scenes/namie/town.jpg
  window: [6034, 4172, 6514, 4532]
  size: [1000, 750]
  regions:
  - a patchy green and brown field | box 0 0 1000 750
  - a lush green meadow | poly 660 0 1000 0 1000 680 865 550 790 400 + poly 0 0 52 0 45 95 0 100
  - a bare brown field | poly 912 645 1000 720 1000 750 805 750
  - a grey paved yard | poly 0 325 150 275 255 350 255 430 320 435 385 680 250 750 0 750
  - a dirt track | line 26 645 0 710 200 790 430 850 555 1000 695
  - a grey gravel track | line 26 335 750 600 662 855 575
  - an asphalt street | line 36 72 0 68 90 0 265 + line 55 0 495 125 455 165 520 190 625
  - a narrow overgrown ditch | line 20 255 238 450 178 640 115
  - a strip of green bushes | line 30 505 735 680 680 825 625 + line 38 285 730 385 700
  - grey-roofed houses | poly 62 318 140 293 162 352 82 380 + poly 160 283 242 258 272 338 186 355 + poly 0 690 70 672 95 750 0 750
  - a dark grey-roofed house | poly 8 522 105 492 132 572 38 598 + poly 0 360 58 345 78 420 0 438
  - green-roofed houses | poly 184 470 312 433 330 492 205 535 + poly 245 638 358 582 386 672 270 712 + poly 92 690 225 656 247 732 190 750 105 750
  - small green trees | poly 262 345 285 345 308 420 270 435 250 395 + box 285 502 340 556
  - a stack of black tyres | poly 90 622 145 598 155 630 95 645
  - small white sheds | poly 176 402 208 393 213 414 181 423 + box 35 317 60 343 + box 8 648 38 678
- picture: scenes/namie/town.jpg
  window: [2741, 4825, 3221, 5185]
  size: [1000, 750]
  regions:
  - patchy green paddy fields | poly 0 0 350 0 400 630 0 670
  - muddy brown paddy fields | poly 350 0 1000 0 1000 580 400 630
  - a patchy green and beige field | poly 365 45 755 15 765 205 375 232
  - a beige field with faint rows | poly 398 438 785 408 798 590 412 625 + poly 415 650 760 620 765 750 418 750
  - a green field | poly 0 470 365 440 375 630 0 665 + box 0 680 145 750
  - a bare brown field | poly 148 675 385 652 390 750 150 750
  - a narrow overgrown ditch | line 28 345 40 370 330 402 750
  - a dirt track | line 28 783 0 805 320 826 585
  - a grey gravel track | line 26 0 676 400 640 780 606 1000 588
  - dense green trees | poly 775 640 850 600 890 635 930 595 1000 610 1000 750 775 750
- picture: scenes/namie/town.jpg
  window: [1018, 1773, 1498, 2133]
  size: [1000, 750]
  regions:
  - rough green grass | box 0 0 1000 750
  - a patchy green and brown field | poly 510 0 1000 0 1000 50 880 55 870 90 520 65 + poly 0 280 52 280 45 500 0 500 + poly 0 640 70 625 145 705 0 745
  - dry brown grass | poly 320 560 380 630 470 615 465 685 310 745 280 650
  - a grey paved yard | poly 0 0 510 0 500 60 310 80 305 320 0 95 + poly 835 640 1000 640 1000 750 850 750
  - a parking lot with white markings | poly 305 185 780 210 785 260 860 262 860 310 400 305 305 280
  - gravel overgrown with weeds | poly 425 308 605 308 595 550 575 480 420 390
  - a railway line | line 48 0 170 300 425 520 582 740 750
  - a narrow asphalt road | line 34 0 85 300 345 580 560 860 748 + line 32 10 520 110 645 210 750 + poly 150 640 240 655 220 735
  - dense green trees | poly 605 435 720 440 730 415 840 425 845 475 745 485 755 590 710 625 605 555 + poly 475 630 530 625 620 710 600 750 460 750 + box 385 577 442 635 + box 300 492 358 550 + box 165 510 230 560
  - a large pale green-roofed building | poly 320 88 508 85 515 77 592 80 587 240 510 238 505 192 318 175 + poly 622 95 872 100 862 258 787 255 785 207 620 197
  - a building with a green flat roof | poly 103 12 270 12 272 98 228 122 195 120 195 97 103 85
  - a red-roofed house | box 622 338 711 436 + box 893 195 972 264
  - a grey-roofed house | box 714 323 831 412 + poly 868 328 962 325 955 475 915 512 862 510 + poly 345 308 422 312 420 370 345 355 + poly 178 552 260 580 240 648 158 620
  - a green-roofed house | poly 752 488 822 485 822 572 740 572
  - a pale green-roofed house | poly 863 562 935 560 935 537 980 537 980 645 863 645
  - a small pale blue shed | box 622 312 680 337 + box 358 275 395 305
  - stacks of black tyres | box 833 475 861 632
  - a dirt yard with piles of scrap | poly 765 585 830 582 833 700 745 645
- picture: scenes/namie/town.jpg
  window: [1251, 2967, 1731, 3327]
  size: [1000, 750]
  regions:
  - gravel plots with patches of weeds | poly 340 140 720 30 905 0 960 620 380 650
  - a green paddy field | poly 0 250 300 160 325 600 110 650 90 545 0 520
  - a flooded paddy field | poly 0 520 90 545 110 650 240 640 325 590 338 750 0 750
  - a muddy brown paddy field | poly 390 670 955 625 965 750 390 750
  - a strip of rough green grass | line 52 388 645 700 620 950 600 + line 28 345 138 560 68 790 0
  - a brown yard with stacked materials | poly 0 0 295 0 295 70 75 155 50 98 0 110
  - a grey asphalt road | line 62 0 200 300 105 600 12 + line 68 950 0 970 350 1000 750 + line 52 925 212 520 243 528 440 935 420
  - a dirt track | line 30 328 150 345 420 368 750
  - a concrete yard | poly 378 378 495 360 498 437 378 432 + box 606 372 676 420
  - a house with a dark grey roof | poly 610 75 705 57 724 168 630 184
  - a house with a grey hipped roof | poly 775 105 868 98 872 185 780 188 + poly 374 292 453 286 462 365 380 376
  - a house with a brown tiled roof | poly 570 260 665 257 673 365 555 365 552 290
  - a grey-roofed building | poly 0 115 52 97 72 158 0 180
  - a small white shed | box 461 276 486 298
  - green bushes | poly 770 600 900 570 925 600 890 620 775 628 + line 26 363 485 372 565 + box 338 0 400 50
- picture: scenes/namie/town.jpg
  window: [7381, 748, 7861, 1108]
  size: [1000, 750]
  regions:
  - rough green grass | box 0 0 1000 750
  - dense green trees | poly 0 0 220 0 300 85 460 70 540 10 880 0 880 90 790 140 680 150 520 220 380 308 310 260 140 335 0 380
  - a narrow asphalt road | line 28 0 418 300 332 560 272 780 198 1000 135 + line 48 680 560 665 750
  - a parking lot with white markings | poly 0 510 205 470 280 560 420 545 430 510 690 440 690 300 770 290 838 400 835 460 740 545 655 570 645 700 600 560 440 590 330 655 90 655 80 600 0 595
  - a gravel yard | poly 715 570 810 595 830 545 905 540 885 635 700 635
  - a clump of green trees | poly 335 630 400 630 450 590 550 535 610 570 628 660 595 738 365 732 + poly 870 340 910 400 1000 440 1000 495 910 500 900 535 840 485 838 400 + poly 895 155 940 155 1000 220 950 250 900 210
  - a row of round bushes | line 30 45 485 190 453
  - a large grey-roofed building with blue edges | poly 403 375 672 297 692 385 685 425 425 505
  - a pale blue-roofed building | poly 238 415 328 390 330 373 395 357 422 470 380 525 280 555 235 500 + box 93 660 208 750
  - a small pale grey shed | poly 752 310 785 302 806 355 765 370 + poly 826 522 858 495 885 512 845 545
  - a white and blue shed | box 275 612 335 662
  - a small dark pond | poly 797 283 835 272 863 340 838 380
  - a beige-roofed house | box 710 642 807 715
  - a grey-roofed house | poly 905 626 1000 628 1000 685 962 715 877 712 877 660 + box 912 498 1000 578
  - a red-roofed house | box 0 657 65 750
- picture: scenes/namie/town.jpg
  window: [6980, 2642, 7460, 3002]
  size: [1000, 750]
  regions:
  - rough green grass | box 0 0 1000 750
  - a grey paved yard | poly 0 0 790 0 785 115 215 128 70 135 60 310 0 310 + box 632 228 758 330
  - an empty grey gravel plot | poly 855 440 1000 370 1000 585 895 610
  - patchy bare earth | poly 415 372 680 385 520 470 420 495 + poly 50 545 320 530 330 450 375 450 335 555 50 585 + box 920 40 1000 190
  - an overgrown drainage channel | line 52 230 725 400 625 560 550 780 440 + line 35 845 415 960 355
  - a concrete path | line 18 285 660 470 560 + line 48 485 545 660 448 760 420
  - a grey asphalt street | poly 0 310 390 322 780 338 780 372 390 355 370 390 110 392 0 340 + line 32 802 0 795 350 + line 45 795 360 835 500 878 640 875 750
  - a grey gravel driveway | poly 300 750 330 710 440 670 490 705 680 675 720 655 850 645 850 688 700 710 500 750
  - dense green trees | poly 0 350 90 390 50 450 45 580 230 560 350 530 350 485 410 485 420 560 250 670 100 750 0 750 + box 305 380 370 445 + poly 560 545 760 445 810 455 805 495 720 515 680 550 565 590 + poly 925 205 1000 165 1000 290 925 300 + box 670 362 760 425 + box 605 38 655 80
  - a row of green bushes | line 36 390 130 775 128 + box 400 245 585 320 + box 130 245 200 305
  - a grey-roofed house | poly 50 440 100 408 315 422 320 522 50 538 + box 72 137 197 232 + poly 700 540 780 500 822 575 730 605 + poly 455 655 575 595 610 665 485 702
  - a white flat-roofed building | box 402 142 574 235
  - a grey-roofed building with red edges | box 600 145 767 228
  - a long pale grey-roofed building | poly 825 85 900 85 895 342 817 340
  - a dark grey-roofed building | box 825 15 900 83
  - a blue-roofed building | box 42 0 197 52 + poly 423 0 475 0 500 28 500 102 423 102
  - a pale blue and grey shed | box 247 68 390 125
  - a house with a red roof | poly 580 590 670 553 698 608 610 655
  - a small red-roofed hut | box 451 414 483 446
- picture: scenes/namie/town.jpg
  window: [502, 2462, 982, 2822]
  size: [1000, 750]
  regions:
  - grey gravel with patches of weeds | box 0 0 1000 750
  - dense green scrub | poly 730 335 840 365 850 405 930 400 960 130 1000 110 1000 550 810 510 670 500 + poly 50 160 125 170 40 340 0 270 + poly 350 50 500 85 520 140 470 160 450 120 345 95 + poly 420 590 500 630 530 750 430 730
  - a green lawn | poly 670 503 810 510 800 568 625 565 625 535
  - bare brown earth | poly 565 425 610 405 710 425 650 520 590 490 + poly 790 580 810 665 950 690 910 750 815 750 + poly 145 55 180 60 148 138 110 115 + poly 0 300 40 315 0 410
  - a paved parking lot | poly 180 190 445 222 440 285 360 305 220 260 140 255
  - a narrow asphalt street | line 38 225 0 140 200 0 480 + line 48 485 300 540 450 690 750 + line 42 630 0 800 45 1000 88 + line 28 140 450 470 300 560 240 910 98 + line 28 150 460 230 590 320 750
  - houses with pale green roofs | poly 217 95 330 120 315 202 200 177 + poly 348 115 463 140 438 218 332 202
  - a house with a white hipped roof | poly 127 292 222 312 210 382 115 365
  - red-roofed houses | poly 305 400 442 333 470 400 342 470 + poly 378 515 508 455 532 512 410 585 + poly 322 685 412 605 455 668 352 735 + poly 250 595 375 530 400 580 320 590 270 640
  - a red-roofed building | poly 637 337 732 347 727 415 630 402 + poly 8 540 35 522 118 660 85 675
  - grey-roofed houses | poly 587 22 725 52 718 125 578 98 + poly 533 268 715 190 735 245 562 315 + poly 365 0 505 0 482 78 362 45 + poly 255 0 365 0 345 50 305 50
  - a grey-roofed house | poly 173 440 290 388 322 462 212 522 + box 683 580 787 695 + poly 42 530 122 482 155 550 85 603
  - a dark grey-roofed house | poly 812 545 965 552 950 650 805 638
  - a pale brown-roofed building | poly 740 200 800 190 815 295 757 303
  - a building with a blue and grey roof | poly 115 680 200 620 248 700 175 750 125 750
  - a white-roofed building | poly 20 0 130 0 105 68 55 52
  - a leafy green tree | poly 245 545 300 468 360 475 385 510 345 565 255 570 + poly 288 615 340 588 385 605 375 650 305 668 + box 17 418 87 470
- picture: scenes/namie/town.jpg
  window: [4623, 2949, 5103, 3309]
  size: [1000, 750]
  regions:
  - a grey paved yard | box 0 0 1000 750
  - a paved parking lot | poly 462 0 620 0 620 120 460 138 + poly 320 485 670 440 685 520 420 575 395 720 185 740 180 660 340 640
  - an asphalt road with white markings | poly 100 195 620 140 700 130 1000 35 1000 115 700 195 640 220 110 285 + line 85 35 0 60 300 130 750
  - a narrow asphalt street | line 44 640 0 670 260 720 600 745 750 + line 40 750 680 1000 650
  - a red path | line 16 112 310 170 740 + line 16 72 0 98 190 + line 14 32 345 90 745
  - a green lawn | poly 395 258 488 245 495 338 403 348
  - a large grey flat-roofed building | poly 95 50 400 8 416 155 290 148 120 180
  - a white-roofed building | poly 403 3 455 3 463 107 415 112
  - a red-roofed house | poly 675 0 795 0 772 95 687 107 + box 885 0 958 45 + poly 755 303 838 293 847 382 763 392 + poly 952 268 1000 265 1000 352 962 355
  - a pale grey-roofed building | poly 118 297 235 280 252 380 135 393 + poly 850 295 950 280 958 352 905 390 860 393 + poly 162 503 300 495 315 605 275 635 178 648
  - a house with a dark grey tiled roof | poly 240 280 390 262 398 325 250 345
  - a green-roofed building | poly 140 400 303 378 280 465 148 477 + poly 918 152 1000 142 1000 230 935 235
  - a brown-roofed building | poly 305 378 470 347 480 412 318 453 + poly 697 222 775 217 783 298 706 305
  - a building with a rusty blue roof | poly 472 347 658 323 672 428 600 438 595 398 482 412
  - a white building with a green flat roof | poly 425 582 690 545 700 670 450 710
  - a large grey-roofed building | poly 743 440 955 410 978 520 975 615 808 642 780 555 757 550
  - a pale blue-roofed shed | poly 770 716 943 692 947 750 773 750
  - small green trees | box 362 432 425 480 + box 275 415 315 470 + poly 945 360 1000 355 1000 540 975 510
  - green bushes | poly 800 290 860 232 890 262 935 255 935 283
- picture: scenes/namie/town.jpg
  window: [8868, 1953, 9348, 2313]
  size: [1000, 750]
  regions:
  - rough green grass | box 0 0 1000 750
  - a lush green field | poly 325 222 570 248 610 295 585 545 340 545
  - a bare brown field | poly 215 0 290 0 335 90 385 110 380 150 440 160 440 180 218 160
  - a grey gravel yard | poly 615 250 1000 270 1000 750 580 750 + poly 665 0 930 0 905 245 650 230 + poly 180 255 270 345 165 410 + box 420 645 585 750
  - bare brown earth | poly 668 145 790 165 788 238 658 230 + box 570 0 650 40
  - bare earth with patches of weeds | poly 0 250 100 280 82 435 0 425
  - a grey asphalt road | line 60 148 0 155 170 115 500 85 750 + line 34 185 178 400 200 620 230 1000 278 + poly 615 250 725 260 700 410 640 510 622 750 582 750 598 470 640 400
  - dense green trees | poly 165 420 240 370 320 370 345 550 440 525 480 550 580 550 582 635 400 660 290 630 160 645 160 720 115 700 120 590 150 560 + poly 310 10 480 15 530 90 515 185 450 185 440 110 340 85 + poly 545 85 650 50 635 200 545 195 + poly 925 65 1000 60 1000 255 915 250
  - a green hedge | line 24 10 15 100 40 115 100 102 265
  - blue-roofed houses | poly 15 28 102 47 90 108 0 88 + poly 0 122 80 137 68 195 0 190
  - a building with a rusty metal roof | poly 200 192 320 205 320 340 220 317 220 265 193 260
  - a beige-roofed building | box 165 647 282 715
  - a pale green-roofed building | poly 815 70 872 75 866 175 805 165
  - a small brown-roofed shed | box 545 38 598 73
  - a white-roofed warehouse | poly 917 535 1000 520 1000 628 932 635
  - small sheds | box 450 690 527 742 + box 522 643 566 668
  - piles of grey gravel and rubble | poly 715 375 780 370 850 335 878 390 850 445 735 462 + box 755 635 860 715 + box 700 50 785 115
  - blue tarpaulins | poly 895 287 982 290 980 310 925 310 918 405 888 405
  - stacked materials | line 24 627 305 612 435 + box 735 267 802 318 + box 650 574 763 607
  - a pile of sand | box 817 560 860 595 + box 836 625 877 657
- picture: scenes/namie/town.jpg
  window: [4249, 3074, 4729, 3434]
  size: [1000, 750]
  regions:
  - an empty grey gravel plot | box 0 0 1000 750
  - a dark grey paved yard | poly 0 198 188 190 205 325 0 330
  - an asphalt road with white markings | line 78 0 85 220 72 780 22 1000 0 + line 85 845 50 890 400 950 750
  - a narrow asphalt street | line 48 215 110 255 400 310 750
  - a red path | line 16 812 100 900 745 + line 16 890 50 945 460 995 745
  - bare brown earth | poly 0 545 245 520 245 630 50 645
  - patchy green grass | poly 315 512 585 478 590 600 325 632 + poly 480 385 640 365 650 460 490 480
  - a small parking lot | box 120 408 238 520
  - a clump of green trees | poly 535 285 595 280 632 325 590 355 580 430 535 425 510 370
  - a row of green bushes | poly 0 555 50 645 140 640 160 612 265 630 260 665 120 688 0 675
  - a red-roofed building | poly 258 115 350 98 367 185 265 198
  - a brown-roofed house | poly 265 205 405 185 418 265 270 290 + poly 285 318 358 310 362 355 290 367
  - a house with a red roof | poly 298 413 462 388 470 457 308 490 + poly 588 475 700 457 707 520 598 545 + poly 593 615 672 628 682 710 607 720
  - a pale red-roofed building | poly 0 338 217 335 220 403 0 405 + poly 365 652 495 630 503 735 378 747
  - long brown-roofed buildings | poly 665 415 835 395 862 555 672 590 668 545 707 525 700 458
  - a grey-roofed house | poly 693 600 860 580 872 665 890 685 895 750 715 750 + poly 0 407 108 405 115 502 0 520 + poly 653 365 727 357 730 402 656 410
  - a pale grey-roofed building | poly 900 37 1000 25 1000 120 915 135 + poly 942 243 1000 237 1000 385 955 385 + poly 15 735 245 690 270 750 15 750
  - a green-roofed building | poly 920 142 1000 130 1000 205 928 217
  - a small white shed | box 557 504 583 538
- picture: scenes/namie/town.jpg
  window: [4793, 2108, 5273, 2468]
  size: [1000, 750]
  regions:
  - a grey paved yard | box 0 0 1000 750
  - a pale grey gravel yard | poly 540 337 772 323 788 440 600 560 570 570 + poly 585 640 640 635 800 680 830 750 595 750 + poly 148 618 385 602 388 670 150 692
  - a paved parking lot | poly 910 85 1000 80 1000 395 795 403 790 240 915 232
  - rough green grass | poly 365 212 480 208 487 270 365 275 + poly 410 305 495 290 505 405 345 408 + poly 300 420 510 410 530 580 150 615 295 585 + poly 790 405 1000 400 1000 425 865 440 835 540 810 530 + box 760 0 870 70
  - bare ground with patches of weeds | poly 305 445 455 440 480 550 305 565
  - a dark grey gravel plot | poly 125 445 298 440 298 585 142 600
  - bare orange earth | poly 152 680 265 685 262 610 290 608 295 722 158 742
  - a narrow asphalt street | line 42 28 0 60 300 130 750 + line 32 472 0 510 300 572 750 + line 42 1000 598 882 605 885 750 + line 36 875 65 1000 58
  - a pile of white rubble | poly 285 205 320 180 475 182 478 205 380 212
  - leafy green trees | poly 630 590 660 555 740 575 790 535 835 540 860 660 830 685 720 660 640 630 + poly 295 690 400 665 400 630 435 630 435 710 310 730
  - a building with a green flat roof | poly 122 230 285 222 302 418 140 420
  - a red-roofed building | box 373 72 464 131 + box 298 220 364 276 + poly 0 507 60 500 72 555 50 582 0 587
  - a pale grey-roofed shed | box 349 34 458 74 + box 68 27 150 86
  - a long blue-roofed shed | poly 303 302 337 302 344 413 307 415
  - a grey flat-roofed building | poly 495 0 740 0 752 110 590 135 550 90 545 52 505 55
  - a grey-roofed house | box 537 220 633 292 + poly 865 445 915 422 1000 438 1000 522 872 525 + box 912 645 1000 742
  - a brown-roofed house | poly 602 433 675 430 685 450 802 462 810 530 745 555 612 547 + poly 430 598 522 590 527 660 442 673
  - a blue-roofed house | poly 432 717 520 707 527 750 435 750
- picture: scenes/namie/town.jpg
  window: [8813, 2732, 9293, 3092]
  size: [1000, 750]
  regions:
  - a green meadow | box 0 0 1000 750
  - a brown ploughed field | poly 480 0 672 0 620 180 590 190 435 140 445 60
  - a grey paved yard | poly 685 0 1000 0 1000 300 625 205 + poly 865 335 1000 360 1000 470 855 425 + poly 350 370 540 385 490 560 310 530
  - a parking lot with white markings | poly 100 320 190 320 360 385 320 480 160 440 140 475 80 460 + poly 320 175 540 245 530 380 385 350 305 215
  - an asphalt road with white markings | line 62 98 0 70 250 35 500 10 750
  - a grey asphalt road | line 60 120 60 240 112 400 160 600 225 850 290 1000 335 + line 45 195 140 185 245
  - dense green trees | poly 170 0 460 0 455 50 415 120 250 70 + poly 760 308 865 315 860 410 815 480 770 570 750 750 610 750 630 660 690 500
  - small green trees | line 46 172 140 130 195 115 295 + poly 215 165 250 138 315 185 305 215 220 200 + box 447 195 497 265 + box 80 352 128 405 + poly 540 255 590 255 575 370 530 380 + box 948 345 1000 432
  - green bushes | line 42 875 70 975 100
  - a building with a white and grey roof | poly 232 198 455 260 440 318 385 312 360 383 183 335 185 312 135 295 128 265 155 247 210 262
  - a long white-roofed building | poly 163 437 303 478 290 528 148 487
  - a white-roofed house | poly 363 425 445 445 458 420 500 462 473 555 330 528
  - a small grey shed | poly 385 373 425 382 416 425 374 415
  - a small blue shed | poly 488 387 533 400 527 421 482 405
  - a large grey-roofed warehouse | poly 845 430 1000 475 1000 750 820 750 755 725 775 565
  - a grey-roofed building | poly 780 128 832 143 805 228 750 210 + poly 675 176 747 200 740 232 664 207 + poly 700 0 820 0 795 95 745 100 678 80
  - a building with a blue and white roof | poly 860 105 947 125 927 203 840 172
- picture: scenes/namie/town.jpg
  window: [1329, 2129, 1809, 2489]
  size: [1000, 750]
  regions:
  - a grey gravel yard | box 0 0 1000 750
  - rough green grass | poly 0 0 70 0 300 170 280 190 150 100 105 165 80 190 65 280 0 285 + poly 260 345 395 258 505 320 490 370 440 345 330 350 + line 22 165 0 300 95 440 180
  - gravel overgrown with weeds | poly 245 355 440 345 495 370 480 460 260 410 + poly 62 568 215 592 195 745 35 720 + poly 500 100 660 65 665 100 505 155
  - railway lines on grey gravel | poly 75 0 150 0 560 265 760 410 1000 550 1000 660 790 530 580 350 400 235
  - a narrow asphalt street | line 36 240 0 400 130 530 205 580 165 760 90 1000 0 + line 30 560 235 740 350 870 425 1000 380 + line 34 472 0 475 165 + line 38 0 425 130 370 380 268
  - a narrow drainage ditch | line 16 513 318 487 460 438 745
  - green bushes | poly 520 632 740 645 760 605 910 680 890 710 690 700 640 660 520 655 + box 820 230 895 275 + box 890 335 955 395 + box 892 42 932 95 + box 958 125 1000 195
  - a red-roofed barn | poly 150 100 293 200 250 263 108 163
  - a grey-roofed house | poly 102 267 197 264 198 323 104 332 + poly 220 608 395 628 385 745 205 708 + poly 0 515 35 525 25 625 0 630
  - a house with a red roof | poly 112 422 172 437 153 566 86 552
  - a green-roofed house | poly 208 470 285 483 274 562 196 550 + poly 812 303 880 272 918 335 840 372
  - a white building with solar panels | poly 372 497 458 513 443 582 358 573
  - a small grey flat-roofed building | poly 92 634 147 640 142 698 85 692
  - a house with a black roof | poly 778 105 855 78 905 200 832 232
  - a house with an orange roof | poly 905 255 995 226 1000 300 930 332
  - a brown-roofed building | poly 650 558 738 573 730 636 638 620
  - a pale blue-roofed building | poly 643 697 783 715 780 750 637 750
- picture: scenes/namie/town.jpg
  window: [1056, 876, 1536, 1236]
  size: [1000, 750]
  regions:
  - a grey paved yard | box 0 0 1000 750
  - an empty grey gravel plot | poly 230 140 400 115 465 60 465 240 225 240 + box 502 55 770 225
  - rough green grass | poly 0 440 205 438 200 495 460 505 462 682 0 680 + poly 500 638 915 630 920 685 1000 690 1000 750 500 750
  - green bushes and scrub | poly 255 20 460 15 400 115 240 140 220 240 135 238 + poly 775 205 890 185 915 260 1000 270 1000 400 910 350 830 345 820 290 775 270 + line 28 645 342 735 345 + box 918 560 1000 605
  - bare orange earth | poly 505 60 636 60 636 152 530 158 + box 920 175 1000 255
  - a heap of pale rocks | box 405 58 460 110
  - a blue tarpaulin | line 24 290 72 282 138
  - a narrow asphalt street | line 36 482 0 482 750 + line 28 500 33 1000 38
  - a gravel lane | line 30 505 498 765 502 775 362 915 362
  - leafy green trees | poly 0 340 90 260 135 265 140 325 80 390 60 438 0 440 + poly 200 500 280 482 305 515 260 555 210 545 + box 290 542 372 635 + box 385 498 465 570 + box 510 440 582 490 + box 500 520 548 590
  - a large blue-roofed building | poly 140 242 380 248 398 270 397 335 375 360 200 355 200 295 140 293
  - a blue-roofed building | box 530 229 661 326 + box 278 0 395 22
  - a grey-roofed house | box 662 229 768 322 + box 775 53 883 150 + poly 70 2 162 52 130 113 38 68 + poly 10 147 110 198 70 272 0 235 + box 925 60 1000 150 + poly 920 487 962 485 962 445 1000 445 1000 550 920 550
  - grey-roofed houses | box 528 360 752 450 + box 558 523 675 622 + box 920 608 1000 682
  - a long grey-roofed building | box 207 443 453 495 + box 360 378 450 436
  - a green-roofed house | box 822 378 912 452
  - a house with a red hipped roof | box 793 516 907 599
  - a pale red-roofed building | box 674 556 767 626 + poly 228 83 258 90 249 127 219 119
  - a building with solar panels | poly 55 703 150 685 440 690 442 750 52 750
- picture: scenes/namie/town.jpg
  window: [3253, 4492, 3733, 4852]
  size: [1000, 750]
  regions:
  - a grey paved yard | box 0 0 1000 750
  - a wide grey gravel plot | poly 165 25 570 15 598 565 200 595
  - muddy brown paddy fields | poly 0 232 90 230 145 750 0 750
  - a green grass bank | line 38 105 235 130 620 152 750 + line 45 0 648 135 640 + line 24 590 135 625 720 + line 34 97 30 100 165
  - a narrow asphalt road | line 36 132 0 155 350 185 750 + line 36 0 212 130 198
  - stacks of logs | poly 825 0 975 0 980 200 825 213 850 175 825 140 + line 42 958 215 968 415 + box 663 383 750 430 + line 26 635 440 645 630
  - piles of scrap timber | poly 655 180 715 175 748 235 720 290 730 370 665 380 662 315 690 290
  - long dark storage bays | poly 605 238 650 236 663 434 618 435
  - a concrete platform | poly 595 140 808 117 808 158 645 168 645 236 603 238
  - a stack of pale boards | box 343 365 398 394
  - a grey-roofed warehouse | poly 577 0 703 0 710 120 586 127
  - a grey-roofed house | poly 203 617 335 610 340 710 208 712 + poly 0 42 75 33 82 155 55 120 0 125
  - a building with a green and red roof | poly 360 597 467 587 473 672 367 682
  - a house with a dark red roof | poly 470 585 597 572 600 652 477 665
  - green bushes | poly 222 578 270 575 300 595 355 588 355 610 235 615
  - a cluttered yard | box 485 682 595 750
- picture: scenes/namie/town.jpg
  window: [4355, 5106, 4835, 5466]
  size: [1000, 750]
  regions:
  - muddy green and brown paddy fields | box 0 0 1000 750
  - a brown stubble field | poly 0 0 225 0 272 35 130 250 0 430
  - a green grass bank | line 20 330 58 590 232 720 315 850 390 + line 28 935 0 740 305
  - a narrow asphalt road | line 36 335 0 190 210 20 460 + line 28 0 470 200 590 450 748 + poly 290 680 350 700 320 740 275 715
  - a pale concrete yard | poly 960 0 1000 0 1000 190 875 378 760 308
  - stacked materials | line 30 995 170 915 305 + poly 835 350 880 305 910 325 872 375
  - a brown ploughed field | poly 1000 210 1000 455 885 380 + poly 820 485 880 490 948 580 840 750 645 750 700 700 720 630
  - bare brown earth | poly 155 605 285 675 245 750 80 750 95 700
  - a grey paved yard | poly 1000 540 1000 750 850 750 + poly 520 670 590 700 640 660 630 710 585 750 535 750
  - a row of green trees | poly 695 360 730 345 880 410 940 460 1000 450 990 545 950 575 880 490 810 485 790 440 700 400 + poly 640 640 720 590 705 700 665 705
  - a large brown-roofed building | poly 615 515 725 450 765 540 720 580 640 615 635 655 585 698 525 660
  - a small red-roofed shed | poly 685 400 708 415 688 445 665 430
  - a beige-roofed building | poly 25 530 142 615 92 698 0 635 0 555
- picture: scenes/namie/town.jpg
  window: [3662, 1269, 4142, 1629]
  size: [1000, 750]
  regions:
  - a grey gravel yard | box 0 0 1000 750
  - a green lawn | poly 335 0 560 0 560 100 335 60 + poly 590 15 695 35 695 165 592 150
  - patchy dry grass | box 700 168 758 275
  - a grey paved yard | box 615 545 740 665
  - a wide asphalt path | poly 0 320 1000 265 1000 320 600 345 570 362 0 395 + poly 0 487 410 467 445 485 935 453 935 525 0 577
  - an asphalt road with white hatched markings | poly 0 395 570 362 600 345 1000 320 1000 450 445 485 410 467 0 487
  - a narrow asphalt street | line 55 968 455 978 750
  - a narrow concrete path | line 20 58 175 75 240 110 300 + line 16 575 10 582 285
  - dense green trees | poly 150 0 335 0 315 110 240 140 205 185 168 170 175 80
  - garden bushes | poly 195 295 205 225 235 195 250 250 230 302 + box 125 222 170 268 + box 392 228 445 295 + box 278 248 335 285 + line 32 240 640 240 745
  - a grey-roofed house | poly 0 50 168 48 170 165 0 172 + poly 327 117 565 108 572 228 490 235 485 205 333 212 + box 610 168 697 255 + poly 702 38 805 55 795 152 695 148 + box 0 620 222 722 + poly 748 555 820 555 832 675 870 700 870 750 785 750 748 708
  - a shed with a rusty metal roof | poly 243 147 320 147 328 245 250 268
  - a small blue-roofed shed | box 757 155 809 233 + box 448 238 480 264
  - a white building with solar panels | poly 383 567 465 563 468 675 392 680
  - a green-roofed house | poly 503 580 593 574 595 697 508 700
  - a house with a dark red roof | poly 624 672 712 665 722 750 627 750
  - a pale blue-roofed building | poly 842 537 930 533 934 667 846 667
  - a white-roofed building | box 965 73 1000 177
- picture: scenes/namie/town.jpg
  window: [6612, 3303, 7092, 3663]
  size: [1000, 750]
  regions:
  - a green meadow | box 0 0 1000 750
  - dry brown grass | poly 605 548 965 500 975 545 810 560 750 605 610 580
  - a grey gravel yard | poly 0 200 110 100 215 120 190 165 100 205 25 290 0 280 + poly 460 0 595 0 635 145 600 165 575 125 520 130 + poly 100 360 300 225 300 265 265 290 285 330 160 385
  - a paved yard | poly 320 150 385 165 505 112 520 205 480 222 465 185 350 220 + poly 725 0 915 0 910 50 735 55
  - dense green trees | poly 0 0 345 0 335 60 230 130 115 90 40 160 0 170
  - green bushes | line 34 280 290 340 245 460 200
  - a narrow asphalt road | line 42 0 490 200 382 500 235 720 125 830 85 1000 68
  - a house with a brown hipped roof | poly 330 80 448 25 497 102 385 167
  - pale grey-roofed houses | poly 47 283 115 258 123 232 190 205 228 265 150 305 150 325 90 360
  - a house with a blue and white roof | poly 197 168 275 113 323 203 237 250
  - a small shed | poly 295 102 315 94 335 140 315 148 + box 565 35 595 85
- picture: scenes/namie/town.jpg
  window: [4618, 2040, 5098, 2400]
  size: [1000, 750]
  regions:
  - a grey paved yard | box 0 0 1000 750
  - rough green grass | poly 400 0 735 0 805 40 815 170 545 170 415 140 + poly 728 355 845 350 852 412 728 418 + poly 780 445 860 432 895 725 510 750 660 715 665 565 715 545 + poly 0 450 395 400 400 455 240 480 0 505
  - bare ground with patches of weeds | poly 670 585 815 580 840 690 670 700
  - a dark grey gravel plot | poly 490 588 662 580 662 725 505 740
  - a pale grey gravel yard | poly 905 478 1000 475 1000 570 960 575 965 710 930 710 + poly 330 580 425 572 430 638 335 648
  - a small parking lot with white markings | poly 260 497 405 475 420 565 270 580
  - a narrow asphalt street | line 46 370 0 410 300 478 750 + line 32 815 0 860 330 918 750
  - a pile of white rubble | poly 650 348 685 322 838 324 842 348 740 354
  - garden trees | poly 0 400 110 385 215 370 290 350 315 400 270 445 0 455 + box 302 265 345 332 + box 332 155 378 198
  - round green bushes | poly 868 10 1000 0 1000 120 940 130 875 85 + line 32 95 190 200 185 280 170
  - a row of blue-roofed houses | box 436 48 790 117
  - a building with a green flat roof | poly 487 372 650 362 667 560 505 562 + poly 0 112 62 106 73 188 0 197
  - a red-roofed building | box 738 213 829 273 + box 662 362 728 418 + poly 118 203 198 192 205 243 127 253 + poly 333 655 425 640 435 695 412 725 342 735 + poly 105 0 158 0 163 42 110 50
  - a pale grey-roofed shed | box 713 176 823 215 + box 433 168 515 228
  - a long blue-roofed shed | poly 667 444 702 444 709 555 672 557
  - grey-roofed houses | poly 120 98 325 65 330 130 128 160 + poly 0 210 105 207 115 285 0 302 + poly 0 320 295 278 305 340 0 395 + poly 317 352 380 345 386 398 324 408 + poly 150 603 325 582 330 645 300 660 310 750 162 750 + box 0 5 92 90 + box 0 620 50 720
  - a grey-roofed house | poly 142 502 245 505 266 572 157 588 + box 900 362 1000 433
  - a grey flat-roofed building | poly 870 155 1000 128 1000 270 950 275 915 230 910 195 878 197
  - a brown-roofed house | poly 58 515 137 505 147 580 68 590
  - a pale blue-roofed building | poly 53 612 133 604 162 735 68 750 + poly 0 522 52 522 62 595 0 598
- picture: scenes/namie/town.jpg
  window: [1899, 3795, 2379, 4155]
  size: [1000, 750]
  regions:
  - wet brown mud | box 0 0 1000 750
  - pale bare earth | poly 0 270 150 300 150 390 260 385 250 340 400 340 410 255 480 260 530 390 240 445 200 635 100 635 140 570 60 540 90 480 10 450
  - shallow muddy puddles | poly 310 165 420 150 445 240 335 285 + poly 465 165 525 150 590 250 580 385 535 370 + poly 352 445 410 415 520 400 500 460 430 485 365 475 + poly 872 140 895 105 918 200 895 215 + box 838 398 886 442
  - a strip of green bushes | poly 860 0 985 0 1000 300 1000 750 972 750 965 560 935 240 925 60 + line 24 120 27 245 18
  - a row of green trees | poly 928 270 975 262 980 480 992 530 965 558 925 545 928 490 950 470 925 370
  - a grey paved yard | poly 0 0 320 0 315 22 240 10 115 15 115 42 0 48
- picture: scenes/namie/town.jpg
  window: [6653, 4621, 7133, 4981]
  size: [1000, 750]
  regions:
  - tall green grass | box 0 0 1000 750
  - a muddy rippling river | poly 150 750 220 660 310 580 370 495 480 420 540 350 650 265 740 235 850 150 1000 58 1000 400 860 435 820 420 700 470 640 550 550 590 440 700 420 750
  - dense green bushes | poly 440 750 560 620 670 590 770 530 850 445 1000 402 1000 750
  - a pale sand bank | poly 425 720 550 595 650 545 700 480 820 420 860 440 800 490 760 535 700 578 665 560 570 600 490 700 435 745 + poly 490 750 520 722 610 720 630 665 650 662 635 715 580 750
  - a narrow paved lane | line 24 0 42 120 160 148 208 0 345 + line 20 150 210 260 190 368 157
  - a faint dirt track | line 18 380 152 490 72 575 8
  - a bare brown field | poly 0 95 62 165 50 195 0 228
  - small green trees | box 132 112 200 185 + poly 5 225 100 170 120 195 40 262 + box 270 0 365 50
- picture: scenes/namie/town.jpg
  window: [6666, 3466, 7146, 3826]
  size: [1000, 750]
  regions:
  - a rough green meadow | box 0 0 1000 750
  - a lush green field | poly 545 285 820 235 850 530 550 570
  - dry brown grass | poly 490 205 860 160 860 215 700 225 650 265 500 250 + box 360 555 510 605 + box 30 580 145 645
  - a strip of dark green grass | line 42 0 255 300 200 600 165 1000 115 + line 38 0 682 300 645 520 610 + line 50 265 30 280 190 + line 36 460 0 475 170
  - low green scrub | poly 175 680 520 630 735 615 740 750 175 750
  - a narrow asphalt road | poly 0 65 120 0 200 0 0 98
- picture: scenes/namie/town.jpg
  window: [7676, 1787, 8156, 2147]
  size: [1000, 750]
  regions:
  - a grey paved yard | box 0 0 1000 750
  - an empty paved parking lot | poly 0 102 150 102 170 275 400 300 410 235 555 240 545 440 0 425
  - patchy green grass | poly 560 100 640 98 635 320 565 390 + poly 685 120 750 120 740 470 555 470 555 428 682 428
  - a pale gravel yard | poly 780 330 850 358 1000 360 1000 490 840 488 825 395 780 380
  - a pale concrete slab | box 187 500 362 630
  - a dirt yard with stacked materials | poly 368 497 552 505 552 735 525 735 525 632 368 630
  - a grey asphalt driveway | line 44 660 40 660 380 560 405
  - an asphalt road with white markings | poly 540 750 1000 615 1000 695 830 750 + poly 590 0 1000 0 1000 45 640 60
  - dense green trees | poly 230 0 590 0 590 40 640 50 630 90 490 105 200 95 150 70 0 68 0 42 225 42 + poly 755 395 815 390 840 450 835 560 858 620 830 660 750 670 + poly 905 570 950 515 1000 510 1000 610 920 628 + box 140 430 198 488
  - a green hedge | line 48 365 470 540 472 + line 32 762 120 758 390 + poly 685 55 1000 50 1000 112 760 105 740 135 685 115
  - a pale grey-roofed building | poly 172 100 398 112 388 297 300 295 298 268 170 270 152 225 153 145 175 140
  - a green-roofed house | box 475 110 560 234
  - a large blue-roofed warehouse | poly 805 113 1000 118 1000 358 850 352 802 333
  - a narrow blue-roofed shed | box 5 71 152 102
  - a grey-roofed warehouse | box 5 492 170 735
  - a dark grey-roofed house with solar panels | box 375 632 524 748
  - a building with a grey and red roof | poly 592 503 743 503 743 615 642 612 643 528 592 527
  - a long pale grey shed | poly 558 515 595 520 595 620 612 715 553 730
