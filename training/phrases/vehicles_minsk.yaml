# Model-labelled. docs/descriptions.md explains the format, and the model card credits the pictures.
version: 1
pictures:
- picture: scenes/vehicles_minsk/DJI-00760-00001.jpg
  size: [1000, 562]
  regions:
  - a paved plaza | box 0 0 1000 562
  - a wide asphalt road with white markings | poly 0 305 330 228 365 170 368 0 540 0 535 170 580 220 870 240 940 200 1000 195 1000 430 850 412 720 372 590 358 530 395 515 450 520 562 395 562 385 450 340 408 270 402 0 468
  - a green lawn | poly 652 190 690 152 720 168 932 196 875 237 670 210 + poly 275 412 320 408 365 440 383 488 343 490 320 457 280 453
  - green bushes | poly 545 0 597 0 595 55 548 105
  - steps to an underpass | poly 540 135 605 65 680 135 615 203 + box 323 17 360 115 + poly 178 215 275 195 283 228 185 250 + poly 172 437 270 415 278 456 180 480 + box 343 490 387 562 + poly 615 368 722 378 718 415 612 402 + box 525 460 553 562
  - a grey-roofed building | poly 607 463 770 482 840 510 1000 525 1000 562 592 562
  - a curved glass building | poly 0 0 130 0 85 62 40 45 0 68
  - a small green tree | box 888 425 945 473
  - a red billboard | line 20 12 125 30 232
- picture: scenes/vehicles_minsk/DJI_0005-0019.jpg
  size: [1000, 562]
  regions:
  - a grey paved plaza | box 0 0 1000 562
  - a wide asphalt road with white markings | poly 0 215 380 228 430 200 455 140 478 0 630 0 603 170 620 220 680 252 1000 255 1000 388 720 390 660 415 632 480 645 562 462 562 440 455 385 410 0 400
  - a strip of dull grass | poly 25 170 80 135 265 143 320 202 30 190 + poly 405 0 460 0 445 70 420 92 372 48 + box 893 180 1000 215 + poly 725 400 728 440 690 480 688 510 645 515 645 465 680 415
  - small dark bushes | box 20 140 75 182 + box 210 145 288 200 + box 110 148 138 178
  - a wide flight of grey steps | poly 358 58 432 130 400 180 352 210 273 138
  - a stairway to an underpass | box 202 410 316 455 + box 728 397 840 445 + box 705 220 812 250 + poly 630 32 666 40 645 148 610 140 + poly 404 513 442 505 455 562 412 562 + poly 645 518 692 512 702 562 652 562
  - a tall building with a dark grey roof | poly 740 0 1000 0 1000 175 800 190 712 160
  - a pale multi-storey building | poly 858 520 1000 520 1000 562 838 562
- picture: scenes/vehicles_minsk/DJI_0010.jpg
  size: [1000, 562]
  regions:
  - a wide paved square | poly 0 0 1000 0 1000 385 920 372 840 275 220 190 130 255 0 240
  - a wide asphalt road with white markings | poly 0 243 130 257 220 192 840 275 920 372 1000 388 1000 500 520 450 445 463 100 428 0 395
  - a paved traffic island | line 26 215 262 420 283 620 322 830 343
  - a bed of patchy grass | poly 0 163 208 190 135 238 0 222 + poly 500 460 620 470 600 515 510 500
  - a grey paved path | poly 0 398 100 430 445 465 450 545 0 505 + poly 500 530 740 550 740 562 500 562
  - bare ground with patches of snow | poly 620 472 1000 505 1000 562 740 555 600 525
  - bare trees | box 448 482 530 545 + poly 740 510 880 480 960 510 940 562 740 555 + box 117 447 158 482
  - a green-roofed building | poly 195 470 297 480 295 498 193 487
  - a building with a red awning | poly 0 507 440 548 450 562 0 562
- picture: scenes/vehicles_minsk/DJI_0012.jpg
  size: [1000, 562]
  regions:
  - a beige paved square | poly 0 0 1000 0 1000 298 690 262 605 162 0 80
  - a wide asphalt road with white markings | poly 0 160 180 182 400 228 690 260 1000 298 1000 415 600 360 280 335 200 345 0 325
  - a grey asphalt lay-by | poly 0 82 605 162 680 258 600 255 590 215 0 140
  - a long paved traffic island | line 30 0 150 200 175 400 210 585 232
  - a paved path | poly 0 328 200 348 230 402 600 440 1000 480 1000 540 470 470 460 562 320 562 330 455 0 425
  - a strip of grass with snow patches | poly 265 342 600 365 1000 418 1000 475 500 425 235 400
  - a row of bare trees | poly 480 385 620 355 760 380 1000 410 1000 490 780 485 720 430 500 445 + box 188 355 262 408
  - a round red and green fountain | poly 830 40 845 0 945 0 960 45 940 90 890 107 845 85
  - curved steps with flower beds | line 34 770 10 770 70 815 140 880 165 945 162 995 115
  - an apartment building with a grey roof | poly 0 430 330 458 310 562 0 562 + poly 470 470 680 485 950 520 1000 545 1000 562 460 562
  - a small blue-roofed building | box 0 355 52 378
- picture: scenes/vehicles_minsk/DJI_0019.jpg
  size: [1000, 562]
  regions:
  - a paved plaza | poly 350 150 525 165 550 10 580 10 560 285 515 310 475 562 220 562 345 290 290 250 + poly 130 210 185 145 280 150 230 230
  - a wide asphalt road | poly 582 0 615 0 625 330 655 562 478 562 515 310 562 285
  - bare trees | poly 690 0 1000 0 1000 562 850 562 790 360 750 200 + poly 615 0 645 0 675 300 680 465 640 450
  - a paved parking lot | poly 800 390 1000 405 1000 480 930 470 900 425 810 425
  - a large green and brown domed roof | poly 0 208 130 212 250 240 342 282 205 562 0 562
  - a blue building with a grey roof | poly 22 105 70 70 58 35 110 12 360 42 542 56 526 160 350 145 340 190 290 250 232 230 285 145 25 122
  - rows of market stalls with pale roofs | poly 0 125 185 145 130 208 0 205
  - grey-roofed apartment buildings | poly 650 28 685 28 700 95 730 105 750 170 735 200 762 305 750 350 782 355 845 562 720 562 700 400 712 355 688 350 670 190 675 125 655 115
  - a long building with a dark red roof | poly 785 153 1000 170 1000 220 785 200 + poly 735 68 840 75 835 130 735 122
  - a round flower bed | box 434 205 491 240
  - a paved path | line 45 685 370 678 562
- picture: scenes/vehicles_minsk/DJI_0020.jpg
  size: [1000, 562]
  regions:
  - a wide paved plaza | box 130 0 600 562
  - bare trees | poly 750 0 1000 0 1000 562 860 562 + poly 640 0 685 0 680 345 640 340
  - a wide asphalt road with white markings | poly 585 0 640 0 635 300 655 400 655 562 515 562 510 515 478 470 525 190 572 170
  - a paved path | poly 650 350 680 340 675 150 695 240 725 562 655 562
  - a huge curved green and brown roof | poly 0 82 130 85 260 120 350 165 290 290 180 562 0 562
  - rows of curved market roofs | poly 0 0 180 15 170 45 125 82 0 80
  - a low flat-roofed building | poly 300 3 355 5 345 65 325 70 322 110 290 130 232 108
  - a blue-walled building | poly 185 0 542 0 535 35 355 20 190 12
  - a long building with a grey roof | poly 720 232 790 238 868 562 738 562 705 290 + poly 692 50 740 50 773 190 755 235 697 238 682 100 + poly 692 0 760 0 768 45 750 80 740 50 695 48
  - a building with a dark red roof | poly 808 28 1000 48 1000 98 805 82
  - a small asphalt parking lot | poly 805 275 1000 290 1000 358 920 350 900 305 820 330
  - a round green-rimmed fountain | box 440 82 498 120
- picture: scenes/vehicles_minsk/DJI_0022.jpg
  size: [1000, 562]
  regions:
  - a wide paved square | poly 0 0 498 0 490 90 525 140 510 360 460 410 0 410
  - a wide asphalt road with white markings | poly 0 412 470 412 510 360 528 140 495 85 505 0 675 0 662 170 635 240 630 370 690 420 1000 408 1000 525 730 540 690 562 0 562
  - a grey paved path | poly 677 0 735 0 715 360 860 360 870 385 1000 382 1000 406 690 418 632 370 637 240 664 170
  - a large building with a dark grey roof | poly 0 0 250 0 228 100 195 240 0 205
  - a bed of patchy grass | poly 492 92 524 138 500 295 485 305 450 272 468 240 + poly 180 392 205 352 365 348 408 394 + poly 240 92 257 105 215 260 175 265 172 240 200 235 + box 860 355 1000 383
  - a grey stairway entrance | poly 437 282 495 333 435 400 372 345 + box 635 255 668 342 + box 715 393 800 418
  - a tall building with a flat grey roof | poly 772 163 880 180 915 225 912 335 800 368 718 358 725 220
  - a long grey-roofed building | poly 745 0 865 0 865 175 770 163 735 205 + poly 915 232 1000 232 1000 350 880 352 912 330
  - bare trees | poly 885 0 1000 0 1000 185 890 185
  - bare ground with patches of snow | poly 0 242 125 260 132 292 60 328 0 340
- picture: scenes/vehicles_minsk/DJI_0028.jpg
  size: [1000, 562]
  regions:
  - distant apartment buildings | poly 0 15 1000 30 1000 200 0 180
  - bare trees | poly 0 215 200 175 300 170 260 260 180 330 0 440 + poly 590 180 1000 190 1000 410 860 420 880 562 600 562 + poly 410 160 490 200 530 562 400 562 + poly 365 190 385 190 335 562 270 562
  - brown grass with snow patches | poly 0 430 70 420 110 470 190 480 160 562 0 562 + poly 520 378 595 378 610 562 555 562
  - a small paved parking lot | poly 95 420 185 360 190 470 95 475 + box 570 315 618 372
  - a wide asphalt road | poly 388 75 408 75 416 200 398 562 335 562 385 220
  - a narrow asphalt street | line 30 445 200 455 330 465 562
  - a long apartment building with red trim | poly 186 325 270 215 345 128 372 130 355 220 325 330 260 410 192 440
  - a white apartment building | poly 497 195 535 162 568 165 590 205 580 345 500 345 + poly 440 60 480 70 518 110 515 195 468 198 + poly 612 470 690 425 790 420 885 540 870 562 608 562
  - long grey apartment buildings | box 518 130 780 182 + poly 665 192 855 198 900 228 898 258 685 250 + poly 745 325 960 335 950 390 750 380 + poly 620 280 675 280 790 410 670 440 615 370 + poly 0 235 148 235 148 275 100 325 0 330
  - a white-roofed apartment building | poly 230 408 290 408 265 562 160 562
  - a brown flat-roofed building | poly 865 410 970 408 1000 430 1000 562 920 555 920 490
  - apartment buildings with orange rooftop towers | poly 0 125 185 140 192 190 60 230 0 228
- picture: scenes/vehicles_minsk/DJI_0030.jpg
  size: [1000, 562]
  regions:
  - densely packed city buildings | poly 0 65 500 80 1000 100 1000 250 730 230 660 205 390 205 330 260 200 290 0 260
  - a paved plaza | poly 440 430 630 450 655 300 680 290 668 562 400 562 385 530 + poly 235 470 295 415 385 425 320 500
  - gardens with patches of snow | poly 385 265 650 285 645 343 400 315 + poly 470 432 620 450 615 462 462 465
  - bare trees | poly 715 240 735 240 790 562 728 562 + poly 790 300 1000 325 1000 562 870 562 860 440
  - a straight asphalt road | poly 686 222 712 222 725 562 670 562
  - a blue building with a grey roof | poly 158 370 205 345 202 312 260 293 400 317 642 347 625 447 450 420 440 468 380 530 325 500 390 420 160 388
  - a long yellow and white building | poly 332 205 390 203 390 215 665 235 660 275 335 262
  - rows of market stalls with pale roofs | poly 0 332 142 350 130 385 292 415 230 470 0 470
  - a large green and brown domed roof | poly 0 495 100 468 220 472 330 508 420 562 0 562
  - grey-roofed apartment buildings | poly 738 260 770 260 805 390 840 400 868 465 850 500 872 562 795 562 778 420 755 405
  - red-roofed buildings | poly 843 367 960 378 958 430 845 420 + poly 852 278 950 283 980 320 860 310 + poly 905 457 1000 468 1000 520 905 505
  - a long pale blue building | poly 732 228 975 255 968 290 820 288 732 265
  - a white building with a blue tower | poly 0 258 205 272 205 320 130 340 0 322
- picture: scenes/vehicles_minsk/DJI_0031.jpg
  size: [1000, 562]
  regions:
  - a wide paved plaza | box 0 60 640 562
  - bare trees | poly 660 40 700 130 1000 110 1000 562 680 562
  - distant city buildings | poly 0 0 620 0 605 100 320 85 240 130 135 125 130 160 60 178 0 170 + poly 675 0 1000 0 985 70 950 110 760 110 680 85
  - garden beds with patches of snow | poly 325 100 595 110 590 172 330 148 + poly 425 260 565 275 555 287 415 293
  - a wide asphalt road | poly 632 40 660 40 665 300 682 562 535 562 560 415 608 400
  - a large blue building with a grey roof | poly 92 208 135 180 135 148 190 128 300 148 420 158 585 175 570 272 400 255 340 252 95 225
  - rows of curved market roofs | poly 0 222 240 250 185 305 0 315 + box 0 183 72 217
  - a huge curved green and brown roof | poly 0 315 150 305 280 335 385 388 290 562 0 562
  - a low flat-roofed building | poly 350 240 402 245 388 298 365 300 362 338 330 355 278 330
  - a row of grey-roofed apartment buildings | poly 685 82 715 82 745 210 775 220 795 280 790 320 815 425 805 470 840 480 868 562 760 562 760 480 735 470 715 320 718 235 698 230
  - a long red-roofed building | poly 782 188 888 198 888 245 782 240 + poly 835 270 1000 288 1000 335 832 320 + poly 795 98 900 105 918 140 795 130
  - a round green-rimmed fountain | box 476 313 533 348
- picture: scenes/vehicles_minsk/DJI_0762-00013.jpg
  size: [1000, 562]
  regions:
  - a paved square | box 0 0 1000 170
  - a grey paved path | poly 300 305 400 320 420 370 418 562 325 562 + poly 520 350 560 290 880 290 870 305 630 312 612 400 635 562 532 562
  - a green lawn | poly 110 62 640 55 660 135 410 140 400 126 90 133 + poly 660 55 790 55 815 120 670 122 + poly 0 0 250 0 245 35 0 38 + poly 660 0 1000 0 1000 35 665 30
  - an asphalt road with white markings | poly 0 170 330 168 540 147 1000 148 1000 210 880 288 560 290 520 350 532 562 418 562 418 350 380 305 0 320
  - a tram line | line 34 0 232 500 226 940 212
  - pale green trees | poly 150 60 165 28 215 38 230 105 165 120 + poly 235 60 275 15 340 50 335 120 280 125 240 100 + poly 640 110 660 55 720 35 745 70 700 110 + box 595 18 640 105
  - long narrow fountain pools | box 0 63 90 135 + poly 812 54 915 54 945 120 830 122
  - a building with a pale grey roof | poly 0 280 45 322 302 317 325 400 320 562 78 562 90 512 120 505 130 465 0 475
  - a building with a rusty red roof | poly 625 308 890 302 925 385 1000 385 1000 475 870 470 900 562 640 562 610 395
  - a white building | poly 945 210 1000 208 1000 385 930 385 875 298
  - a stairway entrance | box 380 377 415 478 + box 524 370 566 472 + box 580 296 668 321 + box 260 306 352 328
  - a paved courtyard | poly 875 475 1000 485 1000 562 900 562 + poly 0 478 122 475 88 515 78 562 0 562
  - small dark green trees | box 30 278 118 322 + box 810 256 890 295
