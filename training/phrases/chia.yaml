# Model-labelled. docs/descriptions.md explains the format, and the model card credits the pictures.
version: 1
pictures:
- picture: flights/train/chia/DJI_0016.JPG
  size: [1000, 562]
  regions:
  - a green lawn | poly 538 0 720 0 750 270 725 562 555 562
  - a brick-paved street | poly 272 0 345 0 360 562 305 562 298 370 0 378 0 295 280 288
  - a paved path | line 26 358 0 368 280 384 562
  - a grey asphalt road | poly 372 0 470 0 488 562 398 562
  - a cycle path with dashed markings | line 34 490 0 498 280 512 562
  - a red path | line 20 526 0 546 562
  - houses with red and brown tiled roofs | poly 0 0 262 0 272 288 0 295
  - houses with brown tiled roofs | poly 0 380 295 368 300 562 0 562
  - an orange apartment building with balconies | poly 716 0 1000 0 1000 562 722 562 716 470 690 465 690 350 716 345 716 292 750 290 750 248 714 245 712 184 685 182 692 70 716 66
- picture: flights/train/chia/DJI_0018.JPG
  size: [1000, 562]
  regions:
  - a brick-paved courtyard | poly 0 120 250 110 255 0 320 0 335 562 0 562
  - a grey asphalt road | poly 355 0 460 0 478 562 380 562
  - a paved path | line 30 340 0 365 562
  - a green lawn | poly 540 320 755 325 720 360 725 562 545 562 + poly 527 0 582 0 575 45 530 72
  - a red paved driveway | poly 532 78 590 0 650 0 650 260 510 275 532 235
  - a cycle path with white markings | line 42 490 245 500 562
  - a red path | line 22 525 275 535 562
  - a zebra crossing | box 462 78 532 236
  - an asphalt driveway with yellow arrows | box 650 143 772 232
  - a small ornamental garden | poly 587 265 680 262 755 285 755 320 587 322
  - a paved patio | box 658 0 738 138
  - houses with brown tiled roofs | poly 0 0 250 0 245 85 195 120 0 125 + poly 0 208 300 202 308 520 250 542 0 545
  - an orange brick apartment building | poly 710 20 735 0 1000 0 1000 120 745 135 712 100 + poly 718 352 770 325 1000 328 1000 562 725 562
  - a dark grey flat-roofed building | box 775 124 1000 324
- picture: flights/train/chia/DJI_0020.JPG
  size: [1000, 562]
  regions:
  - a grey concrete yard | box 30 0 290 85
  - a brick-paved street | poly 0 305 320 305 320 562 262 562 258 390 0 395
  - a grey asphalt road | box 355 0 462 562
  - a concrete path | line 28 343 110 345 562
  - a paved cycle path | line 48 490 0 495 562
  - a strip of green grass | box 530 0 590 562
  - a red paved driveway | poly 595 60 648 32 657 562 592 562
  - a grey paved parking lot | poly 650 25 720 0 740 78 880 75 750 145 652 145
  - a green hedge | line 30 735 157 670 160 668 520
  - houses with brown tiled roofs | poly 0 150 280 150 290 220 330 220 330 308 0 303 + poly 0 397 255 392 255 562 0 562
  - a white-roofed building | box 162 102 278 160
  - a blue-roofed shed | box 285 14 343 92
  - a small green tree | box 98 82 162 140
  - a brick apartment building with balconies | poly 720 185 750 140 920 60 1000 55 1000 562 708 562 725 400 705 320 + poly 722 0 1000 0 1000 50 900 72 740 75
- picture: flights/train/chia/DJI_0049.JPG
  size: [1000, 562]
  regions:
  - a green lawn | poly 225 55 465 35 515 562 270 562
  - a strip of green grass | poly 660 0 700 0 785 562 725 562 695 230
  - brown brick paving | poly 810 0 1000 0 1000 562 890 562
  - a grey asphalt road | poly 720 0 808 0 885 562 797 562
  - a red path | line 14 712 0 745 280 788 562
  - a paved path | line 18 240 120 262 270 292 562 + line 18 456 95 472 300 502 562 + line 20 390 490 396 562
  - a playground with coloured round mats | poly 345 315 395 320 425 400 472 460 460 510 415 512 320 455 310 380
  - a brick apartment building with a grey roof | poly 0 0 195 0 230 70 248 290 280 562 0 562
  - a building with a flat green roof | poly 266 20 392 0 424 295 295 308
  - an apartment building with a flat grey roof | poly 460 0 660 0 693 215 665 225 700 255 728 562 515 562 483 275 510 262 475 240
  - houses with brown tiled roofs | poly 860 0 1000 0 1000 150 878 165 + poly 888 212 1000 198 1000 385 915 385 + poly 900 435 1000 428 1000 562 920 562
- picture: flights/train/chia/DJI_0113.JPG
  size: [1000, 562]
  regions:
  - a green lawn | poly 105 165 320 0 835 0 845 170 110 268
  - a grey asphalt road | poly 0 290 110 275 850 180 890 165 868 0 935 0 965 260 1000 350 1000 562 955 562 900 238 560 285 120 340 0 350
  - an asphalt road with white markings | line 65 15 0 55 170 85 340 125 562
  - a winding dark grey path | line 15 135 180 200 218 260 222 350 184 450 190 550 153 650 168 710 150 760 98
  - a beige path | line 18 545 0 555 95 515 148 + line 16 330 0 345 112
  - an orange apartment building with a flat roof | poly 35 0 310 0 330 105 316 172 185 190 75 158 45 125 + poly 560 0 822 0 808 58 735 115 595 134 562 60
  - a green-roofed building with skylights | poly 368 0 496 0 514 142 390 160
  - closely packed grey-roofed houses | poly 120 352 395 312 640 285 665 375 860 350 905 380 880 450 898 562 155 562
  - a house with a brown tiled roof | poly 395 335 480 325 492 440 410 448
  - a long grey-roofed building | poly 645 298 900 266 908 338 662 374
  - a building with a striped roof | poly 572 365 600 340 652 336 670 476 588 508
  - a small green lawn | poly 455 488 580 472 592 562 462 562
  - a small orange-roofed building | box 622 508 678 550
  - a red brick building | poly 0 370 30 380 50 505 78 510 82 562 0 562
- picture: flights/train/chia/DJI_0115.JPG
  size: [1000, 562]
  regions:
  - a green lawn | poly 300 195 585 185 612 562 275 562 325 470 + poly 788 0 815 0 848 562 825 562
  - a red and beige paved plaza | poly 310 0 550 0 548 190 330 195
  - a garden with round flower beds | poly 335 0 402 0 402 70 338 95 + poly 468 0 527 0 527 85 442 65
  - a beige path | line 22 360 195 355 300 340 340 347 460 + line 22 508 195 512 255 548 320 558 460 518 508
  - a winding grey path | line 14 280 556 350 532 450 546 540 518 605 530
  - a grey asphalt road | poly 830 0 915 0 950 562 875 562 + poly 0 0 28 0 55 180 25 220 28 562 0 220
  - a red path | line 14 822 0 857 562
  - a green-roofed building with skylights | poly 366 130 488 124 512 522 385 527
  - an orange apartment building with a grey roof | poly 32 0 300 0 310 160 190 172 45 110 + poly 25 210 65 180 220 172 308 215 332 430 315 510 265 562 35 562 + poly 555 0 785 0 785 70 715 142 580 148 + poly 600 150 780 142 815 220 832 460 825 562 615 562 565 430 560 250
  - low buildings with patchwork roofs | poly 935 0 1000 0 1000 562 955 562 930 170
- picture: flights/train/chia/DJI_0117.JPG
  size: [1000, 562]
  regions:
  - a green lawn | poly 68 0 335 0 325 215 230 112 68 108 + box 712 0 815 75 + box 782 225 813 562
  - a green lawn with flower beds | poly 345 0 550 0 560 230 525 400 330 395
  - a beige paved path | line 36 440 0 428 385 + line 18 450 160 535 245 528 500 + line 14 340 0 320 500 + line 22 460 110 540 55 545 0
  - a paved patio | poly 330 400 420 378 520 410 520 510 475 470 330 468
  - a grey asphalt road | box 850 0 915 562 + poly 0 0 55 0 20 400 35 562 0 562
  - a paved cycle path | line 32 835 0 830 562
  - a dark grey driveway | box 478 110 588 168
  - a grey-roofed apartment building | poly 42 110 230 115 305 165 318 380 290 450 205 525 22 515 + poly 590 132 780 140 790 260 775 530 740 555 575 545 542 400 545 240
  - an orange brick apartment building | poly 120 0 330 0 310 58 190 55 + poly 558 0 765 0 710 58 560 55 + poly 60 562 110 528 270 508 285 562
  - a flat brown-roofed building | box 592 58 708 132
  - a green-roofed building with skylights | box 347 467 474 562
  - houses with brown tiled roofs | box 945 0 1000 150 + box 930 420 1000 530 + box 972 210 1000 370
- picture: flights/train/chia/DJI_0121.JPG
  size: [1000, 562]
  regions:
  - a green lawn | poly 360 10 600 10 585 562 325 562
  - a grey asphalt road | poly 20 0 88 0 75 562 12 562 + poly 855 0 945 0 938 562 850 562
  - brown brick paving | poly 948 0 1000 0 1000 562 940 562
  - a paved path | line 18 373 62 362 380 352 562 + line 18 583 70 568 380 560 550 + line 20 458 445 455 562
  - a red path | line 13 845 0 843 562
  - a strip of green grass | poly 822 380 838 300 838 562 815 562
  - a playground with coloured round mats | poly 440 268 490 275 512 370 546 430 530 470 490 472 400 405 396 335
  - a brick apartment building with a grey roof | poly 100 0 365 0 355 300 345 500 318 562 72 562 + poly 605 0 838 0 835 300 812 562 580 562 572 500 590 160
  - a building with a flat green roof | poly 432 0 540 0 530 255 402 250 412 42
- picture: flights/train/chia/DJI_0191.JPG
  size: [1000, 562]
  regions:
  - a construction site with stacked materials | poly 730 60 960 230 1000 420 900 562 720 562 485 400 560 280
  - a green lawn | poly 165 0 675 0 485 240
  - a grey asphalt road | poly 60 0 165 0 500 255 540 235 715 0 765 0 540 300 345 562 300 562 478 300
  - a red path | line 16 680 0 500 245
  - a winding dark grey path | line 12 222 0 260 48 335 78 385 145 450 163 510 145 575 62
  - closely packed grey-roofed houses | poly 0 0 50 0 300 190 440 300 400 390 350 410 260 562 120 555 0 460
  - small green lawns | poly 105 210 175 260 140 320 95 285 65 265 + poly 160 335 230 380 195 425 130 380 + poly 35 258 85 290 50 335 10 305
  - a house with a brown tiled roof | poly 145 90 198 130 155 188 95 160
  - a building with a striped roof | poly 225 197 278 212 222 305 163 283
  - a blue-roofed building | poly 170 478 222 518 195 562 110 562
  - an orange apartment building with a flat roof | poly 365 0 580 0 520 100 455 150 375 95 347 50
  - houses with brown tiled roofs | poly 780 0 1000 0 930 70 890 125 830 110 760 50
  - a red-roofed building | poly 975 78 1000 100 1000 165 945 200 893 152
  - a tall concrete building | poly 845 245 965 230 1000 250 1000 415 900 380 808 295
  - a paved driveway | poly 485 408 700 545 690 562 595 562 465 435
  - a grey apartment building | poly 490 455 530 480 535 515 590 562 425 562 + poly 1000 450 1000 562 905 562
  - a yellow crane | line 18 780 425 900 495 + line 18 800 520 1000 448
- picture: flights/train/chia/DJI_0294.JPG
  size: [1000, 562]
  regions:
  - dark distant hills | poly 475 247 590 200 640 206 765 169 860 177 1000 145 1000 258
  - densely packed low buildings | poly 0 260 420 265 570 310 565 390 70 415 0 450
  - dense dark green trees | poly 420 258 1000 260 1000 325 800 298 560 298 430 280 + poly 250 380 480 375 480 395 250 402
  - rows of terraced houses | poly 600 296 880 305 1000 340 1000 460 850 450 795 390 780 345 650 325
  - a green cemetery lawn | poly 110 420 540 405 590 455 120 477
  - red-roofed terraced houses | poly 0 562 50 480 450 468 490 455 560 475 830 460 900 505 735 535 730 562 + poly 255 350 565 345 565 388 255 378
  - a tall red brick apartment building | poly 567 327 640 322 765 350 780 452 670 460 567 400
  - a grey flat-roofed building | poly 730 535 1000 497 1000 562 735 562
- picture: flights/train/chia/DJI_0295.JPG
  size: [1000, 562]
  regions:
  - dark distant hills | poly 30 248 180 198 240 205 360 173 440 184 570 156 680 168 820 128 1000 138 1000 255 400 255
  - dense dark green trees | poly 0 262 400 262 560 280 720 280 760 250 1000 250 1000 350 800 340 640 315 230 298 0 300
  - densely packed houses | poly 0 305 230 298 470 300 470 330 380 352 160 335 155 410 0 420
  - rows of white houses | poly 400 345 560 318 800 340 800 360 670 385 600 415 440 425 395 380
  - brown-roofed houses | poly 700 390 790 390 1000 430 1000 555 780 510 770 465 610 435 700 430 + box 845 348 980 388
  - a walled patch of green grass | poly 0 440 125 425 185 470 20 495
  - an orange brick apartment building | poly 157 335 240 328 375 348 378 440 270 462 158 412
  - white houses with red roofs | poly 0 495 70 490 130 562 0 562 + poly 160 495 230 485 310 555 160 562 + poly 295 480 420 445 480 475 330 530
  - a brick building with a flat grey roof | poly 335 530 605 434 778 470 778 562 340 562
  - a grey asphalt road | line 28 780 540 880 562 + line 20 385 425 510 455
- picture: flights/train/chia/DJI_0296.JPG
  size: [1000, 562]
  regions:
  - dark hills | poly 0 197 70 203 210 170 310 182 430 158 530 170 660 138 1000 155 1000 260 0 255
  - dense dark green trees | poly 540 305 580 258 900 250 955 275 940 345 700 340 + poly 0 265 330 268 490 285 500 318 300 303 0 305
  - distant low buildings | box 250 258 560 285
  - a green field | poly 730 338 880 348 870 382 805 370 + box 950 272 1000 310
  - green garden trees | poly 500 385 660 360 900 385 930 340 1000 330 1000 520 860 520 500 430
  - rows of terraced houses | poly 55 305 330 303 390 325 250 355 140 345
  - white flat-roofed houses | poly 250 350 400 320 560 325 650 340 590 375 420 425 300 440 250 390
  - houses with brown tiled roofs | poly 555 390 640 385 860 420 830 520 640 500 620 455 480 435 580 430 + box 690 342 810 380 + box 875 492 950 555 + box 942 335 1000 455
  - a grey asphalt road | line 30 632 530 780 560
  - a brick-paved lane | line 20 920 365 880 435 845 500
  - a red brick apartment building | poly 0 345 60 335 225 360 232 455 110 485 0 450
  - white houses with red tiled roofs | poly 138 500 225 488 275 455 342 480 200 555 140 550 + poly 0 520 70 510 120 562 0 562
  - an apartment building with a flat grey roof | poly 185 552 468 436 630 462 630 562 185 562
- picture: flights/train/chia/DJI_0297.JPG
  size: [1000, 562]
  regions:
  - dark forested hills | poly 0 180 95 168 200 182 330 158 435 172 555 142 740 160 1000 163 1000 265 0 260
  - dense dark green trees | poly 0 268 380 280 450 290 500 260 1000 255 1000 345 740 345 440 320 0 310
  - distant low buildings | poly 130 262 500 256 455 292 380 285 130 278
  - rows of terraced houses | poly 0 310 215 306 285 330 190 362 0 355
  - white flat-roofed apartment buildings | poly 140 355 310 325 460 330 555 340 480 375 370 415 300 435 190 440 135 400
  - a green field | poly 620 335 755 345 755 375 695 365
  - houses with brown tiled roofs | poly 370 430 470 385 590 395 745 410 715 520 535 500 530 460 + poly 590 342 695 345 730 380 590 372 + poly 820 330 950 340 1000 440 1000 525 760 530 760 490 820 480
  - a belt of green trees | line 34 420 410 510 372 610 385 750 395 + box 755 420 850 480
  - a brick-paved street | line 18 795 360 765 420 732 490
  - a grey asphalt road | line 32 535 528 740 562
  - an orange apartment building | poly 0 358 95 365 114 390 112 470 0 505
  - white houses with red roofs | poly 8 525 110 495 165 468 240 495 110 562 8 562
  - an orange apartment building with a flat roof | poly 110 562 365 443 532 465 532 562 + poly 825 502 1000 525 1000 562 815 562
- picture: flights/train/chia/DJI_0298.JPG
  size: [1000, 562]
  regions:
  - a dark wooded hillside | poly 0 150 100 165 250 138 450 167 670 178 860 205 1000 200 1000 255 0 262
  - dense dark green trees | poly 0 305 130 295 200 258 660 250 690 285 950 270 1000 305 1000 345 480 335 0 335
  - distant low buildings | poly 670 262 1000 255 1000 300 940 272 690 282 + box 0 260 180 300
  - a green field | poly 320 338 460 338 445 372 390 360
  - houses with brown tiled roofs | poly 20 470 160 400 440 400 415 515 225 520 + box 280 345 400 378 + poly 505 322 608 328 665 482 450 515 450 478 500 470 + poly 645 338 880 325 1000 350 1000 525 775 520 700 440
  - white terraced houses | poly 0 338 245 345 245 362 90 410 0 445
  - clumps of green trees | poly 190 372 440 375 440 403 185 398 + box 75 400 145 455 + poly 470 395 530 430 525 462 445 470
  - a straight paved street | line 30 622 350 660 420 715 485 + line 18 483 350 425 485
  - a grey asphalt road | box 226 538 502 562 + box 770 542 1000 562
  - an orange apartment building with a grey roof | box 0 482 226 562 + poly 510 482 725 482 770 562 502 562
- picture: flights/train/chia/DJI_0299.JPG
  size: [1000, 562]
  regions:
  - dark distant hills | poly 0 155 200 175 400 208 500 205 680 190 900 203 1000 215 1000 240 500 250 0 260
  - dense dark green trees | poly 0 262 200 255 240 285 350 265 540 275 560 315 380 325 190 345 0 345 + box 650 265 820 320 + poly 870 265 1000 240 1000 350 880 330
  - distant houses | poly 220 262 400 252 880 255 880 272 650 268 600 295 480 285 400 270 240 282
  - a green field | poly 765 325 830 292 868 295 875 335 + box 12 275 65 305
  - rows of brown-roofed houses | poly 190 345 420 318 600 325 860 340 870 405 690 440 330 505 240 410 + poly 10 342 148 340 185 420 200 490 0 540 + poly 390 535 600 480 750 510 800 562 390 562
  - a grey asphalt street | line 30 168 360 260 490 + line 28 340 540 660 470 1000 395
  - green-roofed houses | poly 685 468 870 425 1000 410 1000 490 810 548 755 510 690 500
  - a building with a flat grey roof | poly 25 530 278 485 325 562 25 562
- picture: flights/train/chia/DJI_0311.JPG
  size: [1000, 562]
  regions:
  - a green lawn | box 100 0 1000 562
  - a patterned paved plaza | poly 175 70 440 0 480 0 500 70 430 130 350 165 225 175
  - a lawn with round flower beds | poly 235 178 378 160 365 240 440 270 530 450 330 400 + poly 432 130 505 70 740 400 680 440 630 400 558 385 540 270
  - a paved path | line 70 400 150 470 280 540 430 + line 24 470 15 750 400 875 562 + line 26 185 85 315 410 520 468 + line 24 650 472 765 410 + poly 365 215 400 185 440 260 385 262
  - a round paved plaza with a fountain | poly 560 392 620 395 675 440 680 520 660 562 530 562 492 480
  - a playground with an oval circuit | poly 805 350 920 280 1000 290 1000 410 910 458 850 450 805 405
  - a dark grey road | poly 360 562 485 495 520 562
  - a brick apartment building with a grey roof | poly 0 0 80 0 200 200 215 290 300 440 312 562 0 562
  - a brick apartment building with balconies | poly 515 0 1000 0 1000 200 775 335 690 265 590 105 545 85 + poly 895 495 1000 435 1000 562 905 562
  - a low brick building with large windows | poly 205 0 422 0 422 40 270 90 225 100
- picture: flights/train/chia/DJI_0316.JPG
  size: [1000, 562]
  regions:
  - a green lawn | poly 45 150 380 25 485 0 500 110 620 250 760 420 670 470 380 562 240 562 140 260
  - a grey asphalt road | poly 0 70 200 0 340 0 10 112
  - a dark green hedge | line 26 25 125 200 65 390 0
  - a dark grey path | line 16 60 170 130 162 198 130 + line 16 390 54 440 36 482 8
  - a beige paved path | line 30 203 152 160 225 205 365 260 440 360 555 + line 36 470 115 570 250 580 320 650 450 745 562
  - a green-roofed building with skylights | poly 188 97 372 28 545 300 702 562 385 562
  - an orange apartment building with balconies | poly 485 0 1000 0 1000 290 770 420 725 398 625 270 590 200 500 110 + poly 0 100 130 260 165 400 235 520 245 562 0 562 + poly 805 510 1000 390 1000 562 822 562
  - a parking lot with yellow markings | poly 712 460 1000 295 1000 385 762 530
- picture: flights/train/chia/DJI_0319.JPG
  size: [1000, 562]
  regions:
  - a green lawn | poly 150 250 675 40 660 170 840 400 960 562 330 562 240 360
  - a grey asphalt road | poly 85 180 520 0 680 0 675 18 135 238
  - a long clipped hedge | line 22 145 245 400 142 675 28
  - a winding grey path | line 18 188 296 260 287 340 243 + line 18 550 152 610 125 660 72
  - a beige path | line 28 345 268 300 365 380 562 + line 36 640 228 775 420 830 562 + line 35 780 440 845 410
  - low houses with metal roofs | poly 0 0 470 0 340 55 100 130 40 125 0 100
  - a green-roofed building with skylights | poly 338 225 537 138 835 562 500 562
  - an orange apartment building with a grey roof | poly 0 105 25 108 240 360 300 460 335 562 0 562
  - an orange brick apartment building with balconies | poly 685 0 1000 0 1000 562 965 562 840 395 690 235 650 160
- picture: flights/train/chia/DJI_0321.JPG
  size: [1000, 562]
  regions:
  - a green lawn | poly 0 140 110 100 130 160 245 480 235 562 150 562 95 440 0 180 + poly 305 20 410 0 440 110 540 250 610 340 670 410 575 465 440 280
  - a grey asphalt road | poly 0 30 100 0 250 0 0 90
  - a dark green hedge | line 24 0 102 280 8 + line 22 580 460 675 415
  - a beige paved path | line 28 125 155 85 220 130 390 210 470 260 562 + line 34 400 110 485 235 505 350 610 550
  - a green-roofed building with skylights | poly 110 92 300 22 440 285 595 562 275 562
  - a parking lot with yellow markings | poly 630 452 800 360 930 290 945 310 830 395 675 522
  - a brick apartment building with balconies | poly 415 0 1000 0 1000 195 900 300 690 412 640 390 540 245 440 90 + poly 728 545 750 470 880 350 1000 285 1000 562 735 562 + poly 0 182 40 230 90 440 145 500 150 562 0 562
- picture: flights/train/chia/DJI_0330.JPG
  size: [1000, 562]
  regions:
  - a patterned paved plaza | poly 50 350 390 225 440 350 340 440 270 480 70 510
  - a green lawn | poly 0 0 440 0 440 185 330 220 80 320 0 345 + poly 415 265 448 255 495 395 475 395 + box 10 420 65 505
  - a lawn with round flower beds | poly 95 500 275 475 285 520 250 562 105 562 + poly 340 437 435 355 540 562 425 562 395 502 368 510
  - a paved path | line 28 265 0 305 90 305 170 330 225 + line 28 385 230 490 425 555 562 + poly 275 470 340 445 385 562 255 562 + line 30 0 140 25 190 70 225 90 310
  - a building with a flat green roof | poly 25 0 205 0 325 250 345 315 160 385 105 340
  - a grey asphalt road | line 40 880 50 990 0
  - a paved parking lot | poly 905 65 1000 25 1000 50 950 100
  - a brick apartment building with balconies | poly 295 0 425 0 540 180 820 562 580 562 530 410 470 340 435 180 400 170
  - an apartment building with a flat grey roof | poly 422 10 470 0 800 0 1000 165 1000 562 820 562 545 185
  - a red brick building | poly 950 110 985 50 1000 50 1000 150
- picture: flights/train/chia/DJI_0335.JPG
  size: [1000, 562]
  regions:
  - a green lawn | poly 0 30 300 0 465 250 380 290 110 410 0 450 + poly 455 345 495 330 545 495 510 450 + poly 385 545 485 445 545 562 390 562
  - a red and beige paved courtyard | poly 65 440 135 490 385 400 440 360 485 445 385 562 80 562
  - a beige paved path | line 30 285 50 335 150 335 230 375 305 + line 30 415 295 560 555 + line 28 40 90 5 130 30 250 90 300 112 400
  - red brick steps | poly 355 305 385 297 422 360 382 378
  - a green-roofed building with skylights | poly 35 0 212 0 388 400 185 480 132 448
  - a grey parking lot | poly 425 285 490 262 496 325 458 342 + poly 0 460 62 438 72 515 0 542
  - an orange apartment building with balconies | poly 305 0 660 0 490 80 492 250 440 240 370 150 312 55
  - an orange apartment building with a flat roof | poly 488 100 520 60 700 0 810 0 1000 150 1000 562 625 562 595 505 545 480 498 350
  - a brick-paved parking lot | poly 860 40 930 0 1000 0 1000 45 925 85
  - a grey asphalt road | poly 925 85 1000 48 1000 145
- picture: flights/train/chia/DJI_0337.JPG
  size: [1000, 562]
  regions:
  - a green lawn | poly 80 0 430 0 600 195 530 235 290 340 175 385 + poly 215 460 260 442 292 535 255 545 + poly 605 285 640 272 680 345 660 365
  - a red and beige paved plaza | poly 245 385 300 340 550 245 650 370 565 465 610 562 295 562
  - a garden with round flower beds | poly 563 465 645 378 775 562 620 562 + poly 322 535 495 503 520 562 330 562
  - a beige path | line 28 185 40 148 88 185 200 270 265 300 335 + line 26 405 15 490 170 + line 28 650 370 795 562
  - a grey paved yard | poly 165 400 235 375 258 440 210 460 + poly 565 230 650 198 650 260 605 283
  - a green-roofed building with skylights | poly 180 0 355 0 548 270 545 335 365 410 335 360
  - an orange brick apartment building with balconies | poly 0 0 70 0 140 150 190 290 175 385 130 380 0 260 + poly 425 0 720 0 665 190 600 195 500 110
  - an orange apartment building with a grey roof | poly 715 0 1000 0 1000 562 840 562 760 430 690 385 645 295 + poly 0 270 45 278 220 470 275 562 0 562
- picture: flights/train/chia/DJI_0339.JPG
  size: [1000, 562]
  regions:
  - a green lawn with flower beds | poly 450 290 555 270 670 185 980 530 930 562 640 545 545 520
  - a green lawn | poly 260 0 320 0 378 98 280 45 + poly 525 0 570 0 635 55 585 72 + poly 880 385 905 378 1000 460 1000 515
  - a paved patio | poly 385 225 560 170 620 130 665 180 590 255 440 288
  - a beige paved path | line 65 590 270 680 410 770 562 + line 18 610 110 720 230 1000 530
  - red brick steps | poly 380 152 410 146 437 202 400 216
  - a building with a flat grey roof | poly 0 0 255 0 340 110 385 235 480 350 550 562 0 562
  - a green-roofed building with skylights | poly 325 0 520 0 593 88 588 155 440 210
  - a brick apartment building with balconies | poly 600 0 1000 0 1000 440 950 425 810 310 760 215 710 205 670 130 680 60 630 50
- picture: flights/train/chia/DJI_0343.JPG
  size: [1000, 562]
  regions:
  - a green lawn | box 30 0 760 562
  - a patterned paved plaza | poly 100 55 330 0 355 45 290 95 240 112 120 122
  - a lawn with round flower beds | poly 128 122 245 110 230 170 278 185 330 305 172 275 + poly 292 90 355 48 505 270 445 298 420 270 360 262 358 180
  - a paved path | line 42 265 110 345 295 + line 36 400 395 478 562 + line 22 340 10 515 270 705 562 + line 22 95 60 165 287 320 322 + line 18 415 322 550 268
  - a round paved plaza with a fountain | poly 360 265 415 272 445 310 435 370 390 402 325 400 295 330
  - a paved patio with a flower bed | poly 125 492 325 402 345 405 270 562 200 550
  - a dark grey road | poly 95 420 295 355 308 398 115 485
  - a playground with an oval circuit | poly 560 250 580 225 640 200 622 310 575 295
  - a brick apartment building with balconies | poly 0 0 20 0 95 150 142 365 95 420 105 480 210 562 0 562 + poly 375 0 730 0 725 60 680 85 645 180 540 225 480 175 420 65 390 65
  - a brick apartment building with a grey roof | poly 680 85 885 0 1000 0 1000 562 750 562 612 390 660 125
  - a low brick building with large windows | poly 118 0 295 0 295 25 135 72
  - a grey asphalt road | line 35 745 0 795 35
- picture: flights/train/chia/DJI_0356.JPG
  size: [1000, 562]
  regions:
  - a green lawn | poly 90 168 240 52 370 75 1000 405 1000 562 690 562 120 195
  - an asphalt road with painted markings | poly 290 0 410 0 1000 290 1000 375 + poly 0 160 230 0 300 0 20 205 0 195
  - a red paved path | line 28 55 200 170 162 280 158 360 190 430 270 520 345 640 382 830 390 1000 445 + line 36 275 35 345 85 395 200 + line 50 545 370 510 440 + line 14 370 68 1000 392 + line 22 420 10 1000 265
  - a red paved parking lot | poly 45 205 115 195 690 562 385 562 255 455 120 275
  - a round blue exercise area | poly 420 205 440 168 485 156 530 172 545 205 525 240 480 253 438 240
  - a round playground with a slide | poly 803 480 825 435 870 423 930 445 970 500 968 562 840 562
  - houses with brown tiled roofs | poly 530 0 785 0 750 70 640 45 + poly 840 28 945 15 1000 70 1000 205 810 130
  - green hedges and bushes | line 30 510 8 630 58 790 110 + line 24 805 145 1000 220
  - a white house with a red roof | poly 0 0 55 0 90 60 0 115
  - an orange apartment building | poly 0 190 122 275 255 455 195 562 0 562
  - a grey-roofed building | poly 255 462 390 562 300 562 222 498
  - small green trees | box 432 280 520 355 + box 280 55 338 135 + box 213 25 247 60
- picture: flights/train/chia/DJI_0360.JPG
  size: [1000, 562]
  regions:
  - a red paved path | poly 320 300 690 205 650 265 520 330 478 440 500 562 390 562 + poly 85 370 165 360 205 562 150 562 + line 35 265 0 310 185 600 125 900 15
  - a green lawn | poly 480 430 520 340 650 265 650 240 835 562 500 562 + poly 367 372 432 352 435 480 460 562 420 562 + poly 782 187 930 135 945 190 820 242
  - an asphalt road with white markings | poly 115 0 235 0 290 215 380 195 1000 0 1000 60 390 275 320 310 375 562 210 562 170 355 0 395 0 295 150 275
  - a cycle path with white markings | line 32 390 283 670 190 + line 28 750 158 1000 75
  - a junction with zebra crossings | poly 152 215 275 182 320 348 182 393
  - a red paved parking lot | poly 680 235 770 195 1000 490 1000 562 860 562
  - small fenced gardens | poly 0 0 85 0 110 260 0 285 + poly 45 390 125 425 145 562 75 562
  - brick houses with tiled roofs | poly 255 0 410 0 460 100 370 145 295 130 + poly 470 0 790 0 770 40 670 80 640 50 510 80
  - a house with a tiled roof | poly 0 460 45 450 75 562 0 562
  - an orange brick apartment building | poly 1000 125 858 280 1000 480
  - a clipped hedge | line 28 340 152 390 160 660 72
  - small green bushes | box 532 343 598 412 + box 618 300 664 343 + box 482 395 532 447
  - a round dark blue play area | poly 552 562 575 510 630 487 690 505 732 562
