# Model-labelled. docs/descriptions.md explains the format, and the model card credits the pictures.
version: 1
pictures:
- picture: scenes/naip/claremont_2020_22.jpg
  size: [768, 768]
  regions:
  - a wide concrete motorway | poly 0 0 768 0 768 305 695 305 690 260 0 255
  - a grey asphalt slip road | poly 0 260 692 262 692 305 0 310
  - green garden lawns | box 0 358 510 440 + poly 240 635 545 600 540 665 240 680 + box 110 505 330 550 + box 80 645 130 695
  - a long green hedge | line 24 0 347 768 332
  - a beige yard | box 512 352 657 420
  - a grey asphalt street | line 52 185 768 180 630 220 582 330 590 560 568 768 572
  - a grey-roofed house | poly 108 450 228 440 228 500 108 505 + box 272 674 388 735 + poly 668 382 735 382 735 440 768 440 768 480 668 450
  - a brown-roofed house | poly 252 436 330 436 330 406 368 406 368 505 252 500 + box 392 430 500 495 + poly 22 636 82 636 82 700 108 700 108 745 22 725
  - a house with a dark grey roof | poly 527 435 560 420 642 420 642 478 527 478
  - a white-roofed house | poly 0 525 35 530 55 485 100 520 90 560 115 600 70 622 0 570 + box 462 670 522 740
  - a beige-roofed house | poly 598 642 652 642 652 675 712 675 712 742 605 742
  - a blue swimming pool | box 257 374 292 412 + box 110 364 162 394 + box 535 695 570 742
  - dark green trees | box 230 497 297 565 + box 385 497 457 573 + box 478 490 535 550 + box 552 478 630 555 + box 170 582 242 672 + box 372 590 430 650 + box 560 568 612 628 + box 645 447 715 505 + box 722 480 768 548 + box 335 730 395 768 + box 520 745 768 768
- picture: scenes/naip/claremont_2020_88.jpg
  size: [768, 768]
  regions:
  - small fenced yards | box 0 255 570 768
  - a wide concrete motorway | poly 0 0 768 0 768 190 0 168
  - a grey paved street | poly 0 190 768 212 768 275 0 255 + line 54 330 255 325 768
  - a bare beige lot | poly 570 345 620 300 748 300 768 400 768 470 700 690 568 688
  - a dark asphalt parking lot | poly 572 688 725 700 708 768 572 768 + line 26 715 690 765 490
  - a green lawn | box 358 265 422 388 + box 450 265 560 305 + box 356 482 408 550 + box 240 612 297 730 + box 355 665 404 738 + box 35 265 145 470 + box 0 660 90 750 + box 524 680 562 760
  - brown-roofed houses | poly 408 340 462 340 462 308 503 308 503 382 408 382 + poly 410 435 455 395 515 395 515 476 410 476 + box 412 490 515 570 + box 148 676 198 756 + box 147 294 200 372 + box 0 290 34 370
  - white-roofed houses | box 143 582 235 660 + box 145 396 240 470 + box 0 384 42 460
  - grey-roofed houses | box 150 488 240 562 + box 410 584 513 666 + box 410 676 514 764 + box 0 480 28 558
  - a blue swimming pool | box 99 480 126 530
  - scattered green trees | box 232 402 296 472 + box 520 318 572 380 + box 568 258 740 300 + box 0 572 70 680 + box 200 150 268 222 + box 410 180 484 230 + box 340 325 380 365 + box 340 602 378 645 + box 522 495 565 560
- picture: scenes/naip/long_beach_2020_27.jpg
  size: [768, 768]
  regions:
  - paved yards and small gardens | box 0 0 768 768
  - small green lawns | box 512 90 555 235 + box 608 565 650 768 + box 238 525 270 610 + box 120 190 155 320 + box 230 205 280 250 + box 0 165 50 400 + box 648 380 685 440
  - a grey asphalt street | line 44 115 0 88 160 80 400 78 768 + line 42 510 20 480 150 468 300 465 560 455 768
  - grey-roofed houses | box 172 95 255 167 + box 325 180 405 250 + box 312 265 400 338 + box 535 265 600 333 + box 608 312 697 350 + box 147 440 215 503 + poly 285 438 320 438 320 465 398 465 398 520 315 520 + box 530 545 625 615 + box 665 532 768 700 + poly 272 648 335 618 395 618 395 680 272 700 + box 530 708 598 768 + box 680 712 768 768 + box 375 0 440 60
  - houses with dark grey roofs | box 160 352 240 428 + box 325 352 398 416 + box 147 527 235 603 + box 147 615 255 692 + box 527 377 605 438 + box 527 623 607 700 + poly 690 170 768 168 768 338 728 338 725 262 672 260 + box 578 0 662 58
  - brown-roofed houses | box 355 88 418 165 + box 160 195 222 252 + box 152 257 235 325 + box 285 528 395 585 + box 325 708 393 768 + box 147 708 218 768 + poly 735 50 768 55 768 160 705 145 + box 712 458 768 528 + box 190 0 295 42
  - houses with pale grey roofs | poly 568 85 670 85 688 168 552 162 + box 540 174 642 252 + box 528 443 602 505 + box 688 375 768 435
  - round green trees | box 408 245 468 325 + poly 415 355 525 365 522 430 455 442 + box 402 440 462 578 + box 457 597 528 695 + box 400 692 525 768 + box 453 0 522 58 + box 418 60 465 145 + box 278 100 318 172
  - a blue swimming pool | box 220 444 267 477 + box 668 276 706 313 + box 240 262 270 298 + box 246 360 268 420 + box 616 390 642 432
- picture: scenes/naip/long_beach_2020_34.jpg
  size: [768, 768]
  regions:
  - small gardens and patios | box 45 0 768 768
  - a strip of bare earth | box 0 0 45 768
  - a grey asphalt street | line 56 602 0 602 768
  - an asphalt road | poly 195 150 225 100 320 130 578 132 578 182 330 182 240 212 200 190 + poly 200 550 220 500 260 492 330 528 575 528 575 572 340 575 260 605 215 590
  - grey-roofed houses | poly 95 45 175 100 155 135 55 120 + poly 100 0 215 0 215 65 190 80 + box 322 5 392 100 + box 480 8 555 95 + box 668 15 768 85 + poly 85 280 175 220 200 255 135 340 + poly 230 258 295 250 295 290 255 335 208 300 + poly 350 215 392 215 390 335 317 325 317 265 + box 478 220 555 318 + box 668 172 768 250 + poly 205 400 255 368 310 445 270 470 + box 316 385 472 485 + box 60 472 168 545 + poly 70 600 160 565 185 605 100 655 + box 228 645 305 730 + box 393 612 472 712 + box 670 415 768 490 + box 665 578 768 768
  - brown-roofed houses | box 215 0 280 65 + box 396 0 470 95 + box 668 100 768 168 + box 670 255 768 408 + box 665 498 768 572 + poly 105 405 160 367 225 455 190 480 + box 478 372 555 485 + poly 80 680 180 618 200 655 130 738
  - a house with a red tiled roof | poly 398 245 432 245 432 212 472 212 472 305 398 305 + box 313 605 388 692
  - a house with solar panels | poly 50 245 105 170 125 195 160 178 175 212 65 282 + box 478 605 555 690
  - a blue swimming pool | box 182 310 232 342 + box 178 357 238 390 + box 62 358 90 410 + box 53 550 92 585 + box 190 708 242 740 + box 322 706 380 738 + box 45 35 76 65
- picture: scenes/naip/long_beach_2020_67.jpg
  size: [768, 768]
  regions:
  - a green lawn | poly 0 55 580 55 578 730 555 730 550 440 170 440 120 700 0 720
  - a paved parking lot with marked bays | poly 220 442 530 445 556 480 556 725 290 725 170 600 215 550
  - a dark asphalt parking lot | box 110 0 570 40 + box 725 395 768 470 + box 722 685 768 740
  - an asphalt road with white markings | box 588 0 712 768 + box 710 258 768 312
  - a pale grey street | line 48 0 35 80 90 135 180 146 300 142 700 + line 45 0 745 150 715 250 750 580 752
  - a concrete path | line 20 0 250 355 252 + line 20 392 360 392 450
  - an angular grey-roofed building | poly 300 182 350 145 355 115 372 86 428 86 445 120 450 150 500 178 445 235 350 235
  - a flat-roofed beige building | box 178 297 362 407 + box 436 306 550 403
  - a long brown-roofed building | poly 10 297 65 297 78 465 100 470 100 530 75 540 65 708 0 708 0 350
  - a pale flat-roofed building | box 735 95 768 180 + box 727 333 768 390 + box 725 600 768 680
  - dark green trees | box 458 200 550 295 + box 355 235 418 350 + poly 630 400 655 330 705 350 705 450 655 490 + box 250 597 315 670 + box 225 675 292 728 + box 75 263 130 320 + box 172 495 218 548 + box 90 590 155 680 + box 0 80 65 200 + box 693 548 748 615 + box 402 435 452 485
- picture: scenes/naip/long_beach_2020_74.jpg
  size: [768, 768]
  regions:
  - paved yards | box 0 0 768 768
  - a grey asphalt street | line 62 362 0 360 768 + line 34 390 555 768 558
  - an asphalt parking lot with white lines | poly 412 355 612 352 612 450 552 450 552 424 412 424
  - a concrete parking lot | poly 490 580 615 578 615 768 556 768 556 655 520 620 + box 175 570 315 642
  - small houses with pitched roofs | box 0 32 318 125 + box 0 155 98 210 + box 0 335 112 465 + box 428 28 560 92 + box 615 412 768 480
  - grey flat-roofed buildings | box 143 157 312 264 + box 228 278 312 342 + box 226 360 308 430 + box 126 282 168 432 + box 430 114 612 338 + box 638 55 768 278 + box 422 428 612 528
  - long brown-roofed buildings | box 630 285 768 408
  - a building with a dark grey roof | poly 126 450 170 450 170 474 256 474 256 443 300 443 300 520 126 520
  - a large white-roofed building | poly 417 582 484 582 484 620 520 620 520 656 556 656 556 768 417 768 + box 0 525 120 645 + box 0 722 112 768 + box 638 486 740 528
  - a grey-roofed warehouse | poly 627 575 768 575 768 658 704 658 704 728 627 728 + poly 120 525 170 525 170 648 242 648 242 712 0 720 0 648 120 648
  - a dark green tree | box 42 238 118 310 + box 45 115 92 152 + box 310 115 340 160 + box 402 442 436 480
  - a blue swimming pool | box 564 58 590 90
- picture: scenes/naip/palm_springs_2020_27.jpg
  size: [768, 768]
  regions:
  - bare beige sand | box 0 0 768 768
  - sand with scattered bushes | poly 520 0 768 0 768 400 640 270 500 120 + poly 0 520 200 660 330 768 0 768 + poly 370 160 480 190 570 280 520 290 410 210
  - a long dirt track | line 70 20 0 250 200 500 385 768 585 + line 40 335 0 400 85 520 180 680 330
  - an asphalt road with white markings | line 42 0 272 60 305 190 410 330 515 470 630 570 705 625 768 + line 34 40 305 115 455 290 600 500 765
  - a paved parking lot | poly 0 405 50 475 80 460 220 570 300 645 460 760 460 768 360 768 0 485
  - a paved path | line 24 392 450 225 660 + line 26 380 510 590 680
  - scattered green trees | box 195 298 272 368 + box 310 390 374 437 + box 395 443 464 510 + box 485 512 538 562 + box 552 588 625 645 + box 398 624 456 680 + box 355 580 402 622 + box 252 497 310 552 + poly 155 410 205 410 252 480 225 508 160 455 + box 95 300 148 343 + box 5 187 65 272 + box 100 367 137 406 + box 566 60 635 112 + box 390 0 480 55
  - a row of small bushes | line 20 8 138 100 210 215 295 + line 20 648 653 768 742
- picture: scenes/naip/palm_springs_2020_29.jpg
  size: [768, 768]
  regions:
  - paved yards and small gardens | box 0 0 510 768
  - sandy ground with scattered scrub | box 265 0 500 205 + box 512 280 768 768
  - a dark asphalt road | line 28 0 200 210 198 + line 26 228 0 228 195 + line 36 562 0 562 180
  - a beige paved driveway | poly 515 60 543 60 545 182 768 198 768 262 535 275
  - a paved parking lot | box 0 535 215 768
  - a row of green trees | line 34 0 225 250 222 470 220 500 250 + line 28 255 20 248 200 + line 22 505 40 510 200
  - red and green tennis courts | box 302 260 480 436
  - a large white flat-roofed building | poly 615 15 768 0 768 190 585 190 585 35 + box 5 52 182 185
  - buildings with red tiled roofs | box 28 265 90 422 + box 125 260 280 326 + box 30 445 250 516 + box 278 450 475 520 + box 218 562 386 626 + box 220 664 386 730 + box 407 548 475 768
  - a blue swimming pool | box 166 386 228 418
  - a green lawn | box 230 628 390 658 + box 112 345 157 420
  - dark green trees | box 0 508 75 578 + box 85 282 135 342 + box 0 665 50 725
- picture: scenes/naip/palm_springs_2020_36.jpg
  size: [768, 768]
  regions:
  - a bare grey basin | poly 430 0 768 0 768 525 380 525 400 250
  - dry earth with sparse scrub | poly 375 530 768 530 768 768 400 768 365 660
  - a dark rectangular pond | poly 468 332 730 323 768 360 768 448 468 445
  - a grey asphalt road | poly 0 175 290 157 310 200 295 300 240 300 170 248 0 250
  - a pale service road | line 38 420 0 410 150 360 320 348 600 360 768
  - a dark asphalt road | line 32 635 0 768 180
  - a dark asphalt parking lot | poly 190 335 315 335 330 768 235 768 188 720 + box 8 0 68 137
  - a grey paved yard | poly 25 298 62 298 65 385 95 390 100 575 160 580 160 735 0 720 0 395 + box 230 22 318 98
  - a long white-roofed building | box 97 384 163 573
  - a white-roofed building | box 497 710 655 768 + box 318 0 385 82 + box 78 57 205 97 + box 0 300 22 388
  - dark green bushes | poly 65 270 140 255 190 290 180 375 70 372 + line 20 172 390 172 585 + line 25 172 650 170 750 0 750 + line 16 82 106 250 105 + line 18 302 106 388 104
- picture: scenes/naip/palm_springs_2020_74.jpg
  size: [768, 768]
  regions:
  - a dark green golf fairway | box 0 0 768 768
  - a patch of dry brown grass | poly 285 525 400 475 480 445 470 480 360 565 310 560 + poly 0 105 220 25 440 50 450 110 340 85 230 70 30 145
  - a bright putting green | poly 622 135 700 52 730 62 768 110 768 215 740 135 650 163
  - a pale sand bunker | poly 222 75 270 48 298 65 298 92 340 95 358 130 320 153 240 146 + poly 640 215 660 187 708 174 708 200 680 212 682 242 650 243 + poly 0 572 65 600 78 660 50 672 15 660 0 635 + box 114 720 188 768 + poly 672 700 695 660 768 662 768 742 685 722 + box 0 462 28 505
  - a pale paved path | line 18 0 92 100 50 230 0 + line 18 425 0 465 35 505 20
  - small scattered trees | box 535 415 582 467 + box 692 400 738 448 + box 432 50 508 85 + box 320 10 410 42 + box 515 325 548 368 + box 625 725 700 768
- picture: scenes/naip/palm_springs_2020_8.jpg
  size: [768, 768]
  regions:
  - sand with scattered bushes | poly 0 220 700 768 0 768 + poly 340 255 520 250 520 295 768 295 768 470 620 350 440 290 380 290
  - bare beige sand | poly 380 290 440 285 620 350 768 470 768 610
  - a paved patio | poly 130 0 400 0 465 160 290 160 260 100
  - a wide asphalt road with white markings | poly 0 22 260 232 768 635 768 768 710 768 35 222 0 218
  - a sandy central strip with bushes | line 22 0 115 160 240 360 395 580 575 768 730
  - a concrete path | line 18 0 5 170 135 280 240 410 325 540 440 768 620
  - a dark asphalt street | line 56 290 195 470 178 620 160 768 125 + line 44 420 0 480 90 490 160 + line 36 480 70 590 0
  - a small asphalt parking lot | poly 310 205 490 205 490 242 340 250
  - dense green trees | poly 25 0 100 0 190 90 260 90 285 130 245 188 160 110
  - white-roofed buildings | poly 525 245 635 228 640 208 768 180 768 285 640 295 530 290 + poly 520 75 560 55 605 85 600 125 520 115 + poly 712 0 768 0 768 60 715 35
  - a white building with solar panels | poly 598 40 645 5 700 60 655 100 615 80
  - a blue swimming pool | poly 286 35 322 30 362 90 345 115
- picture: scenes/naip/riverside_2020_10.jpg
  size: [768, 768]
  regions:
  - small green lawns | box 0 0 768 768
  - a grey asphalt street | line 48 150 0 400 115 600 235 768 325 + line 48 440 30 320 270 130 610 40 768 + line 50 0 600 140 665
  - a narrow paved lane | line 28 285 395 500 515 735 660 + line 26 115 10 10 170
  - a bare sandy lot | poly 245 505 340 540 395 480 455 520 365 650 350 685 290 695 190 615
  - grey-roofed houses | poly 185 85 225 105 180 240 150 190 + poly 260 130 298 150 265 222 228 205 + poly 130 255 212 285 195 320 120 292 + box 8 212 88 268 + poly 45 378 125 430 105 475 22 425 + poly 540 20 585 35 540 110 500 85 + poly 585 62 700 80 680 180 570 125 + poly 730 140 768 160 768 250 705 215 + poly 480 270 512 300 465 365 445 345 + poly 610 350 715 410 660 470 585 425 + poly 535 452 665 510 630 565 510 495 + poly 545 690 595 720 645 670 685 690 650 768 505 768
  - a brown-roofed house | poly 412 230 448 245 410 345 360 320 + poly 298 430 385 475 345 535 262 495 + poly 90 325 150 340 150 380 75 360 + box 30 488 85 545
  - a large white-roofed building | poly 740 420 768 430 768 570 740 585 675 540
  - small white sheds | line 32 312 380 435 440 + box 545 582 588 630
  - dense green trees | poly 115 680 170 630 280 680 290 710 360 680 400 600 470 590 560 630 530 700 500 768 100 768 + poly 480 240 550 245 625 310 585 400 530 400 520 310 + poly 100 90 165 80 170 160 150 235 95 225 + box 455 375 515 435 + box 450 62 510 122 + box 685 230 750 288 + poly 0 430 145 490 130 535 30 475 50 570 0 580 + box 150 325 245 372 + box 525 142 635 195
  - a blue tarpaulin | poly 272 530 322 548 315 572 265 555
  - a blue swimming pool | box 708 35 748 85
- picture: scenes/naip/riverside_2020_12.jpg
  size: [768, 768]
  regions:
  - bare beige earth | poly 0 0 80 0 130 170 215 340 215 388 0 388
  - an asphalt parking lot | poly 200 130 560 0 690 0 700 55 250 230 + poly 300 335 768 160 768 235 430 365 320 380 + poly 580 315 710 280 768 420 768 520 700 475
  - a grey asphalt road | line 55 135 0 200 190 270 345 + poly 105 660 165 598 230 620 440 745 680 570 768 530 768 605 680 630 520 768 340 768 260 725 140 735 + line 38 690 0 768 90
  - a storage yard with stacked materials | poly 78 400 230 400 300 520 260 600 170 590 60 670
  - a bare grey yard | poly 350 420 450 410 490 455 360 555 295 540
  - a green lawn | poly 380 690 430 675 700 485 745 490 745 520 660 565 440 725 + poly 600 700 700 625 768 615 768 680 680 683 600 745
  - a long grey-roofed warehouse with skylights | poly 265 228 712 57 750 158 303 332 + poly 187 30 265 0 500 0 220 115
  - a large grey-roofed warehouse | poly 437 370 572 317 692 478 430 672 375 615 370 568 502 460
  - a pale-roofed warehouse | poly 0 410 68 410 68 505 50 510 48 680 78 768 0 768 + poly 595 760 680 687 768 688 768 768 + poly 728 255 768 237 768 300
  - dark green trees | poly 222 370 270 340 335 385 430 378 430 415 350 420 355 495 310 500 225 420 + box 215 490 290 552 + poly 260 590 310 555 370 600 400 660 350 700 + box 508 695 595 768 + box 55 675 105 720 + line 30 95 40 150 180 185 270
- picture: scenes/naip/riverside_2020_76.jpg
  size: [768, 768]
  regions:
  - a green playing field | box 0 0 768 768
  - bare sandy earth | poly 385 195 480 140 560 50 768 175 768 260 650 400 595 460 570 680 600 768 540 768 470 680 390 660 290 690 180 768 0 768 0 690 145 725 350 595 360 545 415 520 360 420 355 300 385 280
  - a worn grass baseball diamond | poly 460 305 560 335 605 425 470 488 420 465 410 400
  - a brown dirt baseball infield | poly 0 212 130 165 175 190 255 378 160 435 90 447 0 410
  - a concrete path | line 16 110 45 200 110 335 192 400 178 480 130 550 40 530 0 + line 16 550 35 650 95 768 160 + line 14 190 98 340 30 420 65 450 115 + line 14 272 65 330 180 + line 26 180 150 235 285
  - a playground with a dark grey surface | poly 282 62 330 42 420 72 435 100 400 140 332 162 + poly 212 0 342 0 335 25 255 58 220 35
  - a paved parking lot | poly 0 0 45 0 70 65 30 100 30 140 0 150
  - a small blue-roofed building | poly 162 103 188 120 170 155 142 148
  - a cluster of green trees | poly 35 105 110 55 145 90 110 160 60 170 + box 400 100 457 157 + box 280 243 366 288 + box 635 145 670 180
- picture: scenes/naip/riverside_2020_89.jpg
  size: [768, 768]
  regions:
  - a wide green lawn | poly 70 450 745 5 768 0 768 768 90 768 45 560
  - a strip of green grass | poly 0 390 560 25 620 0 745 0 70 450 0 470 + poly 0 130 180 20 190 90 60 190 0 190
  - an asphalt road with white markings | poly 0 250 220 95 280 78 410 0 570 0 555 25 0 395 + line 48 205 0 245 70
  - a concrete path | line 10 25 422 230 288 400 172 645 12 + line 26 680 708 768 652 + line 44 0 690 60 768
  - a row of green trees | line 56 50 395 130 330 + line 62 250 262 355 190 + line 52 460 98 535 58 590 15 + box 362 25 440 95
  - dense green trees | poly 0 120 70 60 150 0 185 0 165 70 80 135 + box 15 170 88 222 + box 112 122 153 168
  - a brown-roofed building | poly 0 35 65 0 135 0 130 20 0 115
  - a lone dark green tree | box 435 258 494 320 + box 138 578 173 614
  - a clump of dark green trees | poly 642 535 665 478 715 466 768 490 768 600 690 595 + poly 0 580 55 595 50 640 100 660 112 710 70 725 25 680 0 640 + poly 680 705 768 665 768 768 690 768
  - a round paved patio | poly 597 735 615 698 660 690 680 715 688 768 590 768
- picture: scenes/naip/santa_monica_2020_74.jpg
  size: [768, 768]
  regions:
  - paved yards and small gardens | box 0 0 768 768
  - a grey asphalt street | line 56 120 90 300 325 500 560 680 768 + poly 0 0 190 0 130 80 0 125
  - a narrow paved lane | line 26 340 768 530 645 + line 26 595 590 768 485 + line 30 90 615 350 445 + line 30 0 345 170 235
  - a paved parking lot | poly 170 40 235 20 290 90 225 145 + poly 550 35 595 15 730 185 695 200 + poly 690 235 768 190 768 335 735 320
  - a white flat-roofed building | poly 0 145 60 115 140 222 20 305 0 290
  - long grey flat-roofed buildings | poly 225 0 300 0 400 120 275 195 230 145 290 95 + poly 500 70 540 42 690 205 645 242 + poly 300 200 465 95 550 200 395 310 + poly 600 0 640 0 765 160 735 180
  - a beige flat-roofed building | poly 415 330 545 250 572 295 445 372
  - a large building with a dark grey roof | poly 468 385 660 268 768 400 768 460 605 570
  - a planted courtyard | poly 545 400 650 330 720 415 615 485
  - apartment buildings with grey and brown roofs | poly 40 365 170 280 265 420 140 510 + poly 0 385 30 395 125 520 80 590 0 500
  - grey-roofed houses | poly 290 580 370 520 400 570 330 625 + poly 360 665 440 620 470 665 395 715 + poly 170 655 255 605 300 620 375 725 310 768 215 750 + poly 620 605 700 570 768 620 735 695 665 675 + poly 390 768 490 695 560 768
  - a row of large green trees | line 85 0 730 150 630 210 560 330 495 + box 10 595 85 665 + box 170 490 240 560
  - a green lawn | poly 345 615 425 565 445 595 365 645
  - a blue swimming pool | box 0 212 40 245
