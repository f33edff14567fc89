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
