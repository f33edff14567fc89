# Model-labelled. docs/descriptions.md explains the format, and the model card credits the pictures.
version: 1
pictures:
- picture: scenes/ucmerced/agricultural47.jpg
  size: [768, 768]
  regions:
  - a pale green field with faint rows | box 0 0 768 768
- picture: scenes/ucmerced/agricultural94.jpg
  size: [768, 768]
  regions:
  - a field with straight furrows | box 0 0 768 768
- picture: scenes/ucmerced/baseballdiamond23.jpg
  size: [768, 768]
  regions:
  - a pale green playing field | box 0 0 768 768
  - a dirt baseball diamond | poly 190 338 310 297 400 312 480 370 518 470 505 570 450 640 385 682 220 648 150 590 133 520
  - a narrow brown path | line 26 297 0 205 330 + line 26 405 682 768 765 + line 32 610 5 690 75 768 160
  - a drainage ditch | poly 68 0 135 0 138 170 105 202 72 180
  - a pile of rocks | poly 0 680 50 668 100 720 112 768 15 768
- picture: scenes/ucmerced/baseballdiamond25.jpg
  size: [768, 768]
  regions:
  - a green baseball field | box 0 0 768 768
  - a beige dirt baseball infield | poly 148 250 220 205 320 185 420 198 510 255 580 340 608 450 590 575 520 595 485 625 440 600 440 565 463 535 440 355 400 326 220 352 180 395 128 360 + line 22 173 390 200 580 + line 22 250 618 440 594 + poly 165 605 205 568 255 605 250 675 200 670 + poly 295 455 335 447 350 485 285 522
  - a pale concrete path | poly 0 0 68 0 95 330 120 620 200 690 320 768 55 768 65 650 25 500 0 350
  - a red spectator stand | poly 43 283 80 282 97 455 62 456
  - a small dugout building | poly 65 500 105 497 120 592 82 598 + line 30 190 695 310 760
  - a strip of worn earth | line 28 720 0 722 700 + line 34 250 680 420 768
  - brown scrubby ground | poly 0 420 30 560 60 660 50 768 0 768
- picture: scenes/ucmerced/baseballdiamond31.jpg
  size: [768, 768]
  regions:
  - a green baseball field | box 0 0 768 768
  - a strip of brown dirt | line 44 0 370 130 225 260 90 320 35 400 25 470 70 620 195 768 340
  - a grandstand with red seats | poly 0 0 350 0 250 60 145 185 0 335 + poly 430 0 768 0 768 295 615 160 490 55
  - a sandy baseball diamond | poly 115 460 210 360 235 405 375 532 420 530 545 390 545 345 667 428 630 530 540 615 400 655 270 635 170 560 + line 26 215 370 355 205 + line 26 400 205 555 355 + box 333 140 420 228
  - a round mound with a white cover | box 355 333 415 392
- picture: scenes/ucmerced/baseballdiamond45.jpg
  size: [750, 768]
  regions:
  - a green baseball field | poly 370 40 750 50 750 768 360 768 340 640 270 340 262 150
  - a sandy baseball diamond | poly 640 160 750 155 750 515 650 585 540 605 415 572 405 425 465 445 650 438 678 400 672 215 + line 26 650 178 415 188 417 430 + box 370 152 448 232 + box 516 285 573 343
  - a paved path | line 44 235 100 235 330 + poly 0 298 215 290 300 560 350 768 295 768 170 332 0 336
  - a large white flat-roofed building | poly 0 0 180 0 205 288 0 296
  - a large beige flat-roofed building | poly 0 338 168 332 295 768 0 768
  - a small white-roofed building | poly 238 362 275 353 310 465 270 472 + box 568 0 710 52
  - pale grey stands | poly 222 78 292 5 338 50 265 125 + box 368 0 455 30
- picture: scenes/ucmerced/baseballdiamond46.jpg
  size: [768, 768]
  regions:
  - a green playing field | poly 0 25 240 10 250 0 740 0 690 300 665 590 0 605
  - a sandy baseball diamond | poly 312 380 325 285 400 200 500 175 590 190 632 225 632 450 660 490 625 525 585 495 365 497 325 450 + poly 487 0 692 0 650 38 590 46 530 30
  - a green grass infield | poly 392 280 415 255 590 252 615 280 613 450 585 478 415 478 390 450
  - a sandy mound | box 476 342 538 403
  - a green lawn | poly 465 690 610 665 690 690 680 768 465 768
  - a pale concrete driveway | poly 462 602 665 592 710 630 690 685 600 662 462 690
  - dense dark green trees | poly 755 0 768 0 768 768 680 768 705 640 668 560 695 430 692 270 730 110
  - a brown-roofed building | poly 0 703 395 688 382 637 442 635 445 768 0 768
  - small metal benches | box 123 578 172 610 + box 440 572 490 602
- picture: scenes/ucmerced/baseballdiamond86.jpg
  size: [768, 768]
  regions:
  - a green baseball field | box 0 0 768 768
  - patchy dry grass | poly 340 0 768 0 768 280 700 200 640 85 480 45 400 70
  - a beige dirt baseball infield | poly 168 305 422 185 402 135 415 80 450 105 495 85 605 92 640 205 570 238 686 485 680 530 590 600 480 636 360 620 260 565 190 470 160 360
  - a white-roofed dugout | poly 312 115 395 80 408 113 325 150 + poly 610 118 640 105 690 208 658 224
  - a small white building | poly 250 148 293 130 306 158 264 177 + poly 684 236 710 226 730 270 702 281
  - a backstop fence | line 30 440 105 485 68 555 78 585 125
  - a small dark tree | box 708 74 748 122 + box 298 0 342 38
- picture: scenes/ucmerced/baseballdiamond92.jpg
  size: [768, 768]
  regions:
  - patchy dry grass | box 0 0 768 768
  - a green baseball field | poly 125 560 140 430 220 305 330 210 460 150 620 135 650 470 650 580 590 640 120 640
  - a sandy baseball diamond | poly 362 580 360 460 390 385 470 350 550 365 605 400 595 442 550 425 418 425 415 560 + box 552 562 615 615 + box 470 474 503 506
  - bare pale earth | poly 150 220 240 215 270 145 335 115 330 170 250 250 170 385 135 410 160 310 + line 26 135 410 105 560
  - a row of dark green trees | poly 110 620 180 540 220 580 290 590 335 540 370 590 420 560 485 610 470 690 400 740 350 715 230 715 120 695 + poly 650 110 690 58 740 170 735 240 768 250 768 470 700 485 660 420 660 300 645 230
  - a dark green tree | box 163 78 248 205 + poly 630 670 690 590 742 640 730 768 625 768
  - a small shed with a pale roof | box 27 243 108 286
  - small grey-roofed buildings | poly 540 638 605 638 655 590 655 545 682 545 678 605 635 660 545 668 + box 653 460 690 505
- picture: scenes/ucmerced/baseballdiamond97.jpg
  size: [768, 768]
  regions:
  - patchy dry grass | box 0 0 768 768
  - a patchy green baseball field | poly 30 625 50 440 120 280 230 160 380 60 540 15 700 15 690 370 385 625
  - a curved fence | line 22 25 600 45 430 110 270 220 150 370 50 520 5
  - a sandy baseball diamond | poly 420 395 500 372 692 370 700 640 660 680 520 670 385 630 390 490
  - a concrete path | line 22 760 170 752 630 768 660 + line 18 608 695 608 768 + line 18 610 746 735 748
  - a small grey-roofed building | box 708 415 742 515 + box 430 660 535 705
  - a red-roofed building | box 742 72 768 170 + poly 0 712 30 712 45 768 0 768
  - a blue-roofed building | poly 725 720 768 700 768 768 735 768
  - small green trees | line 24 704 115 706 220 698 300 + box 355 635 420 720
- picture: scenes/ucmerced/beach05.jpg
  size: [768, 768]
  regions:
  - foaming white surf | poly 0 0 472 0 462 180 515 450 512 768 0 768
  - a white breaking wave | poly 0 50 40 55 110 320 170 560 235 768 110 768 60 630 0 400
  - dark green sea | poly 0 450 40 570 72 660 85 768 0 768
  - wet brown sand | poly 472 0 575 0 570 350 603 768 512 768 515 450 462 180
  - a pale sandy beach | poly 575 0 768 0 768 768 603 768 570 350
- picture: scenes/ucmerced/beach31.jpg
  size: [768, 768]
  regions:
  - green sea water | poly 0 0 300 0 630 768 0 768
  - green sea streaked with foam | poly 0 0 160 0 230 100 180 150 190 320 290 400 100 425 0 340
  - a pale sandy beach | poly 370 0 768 0 768 768 730 700 590 400 460 200
  - wet brown sand | poly 300 0 380 0 470 200 600 400 700 620 768 760 625 768 585 580 515 480 465 320 400 190 335 110
  - white foaming surf | poly 160 0 305 0 335 110 400 190 465 320 515 480 585 580 628 768 340 768 390 710 465 705 480 610 400 500 360 400 365 250 250 130 + poly 0 335 50 410 65 495 0 480 + line 26 170 465 205 545 210 590
- picture: scenes/ucmerced/beach72.jpg
  size: [768, 768]
  regions:
  - shallow green water with foam | box 0 0 768 768
  - a wet sandy beach | poly 0 0 480 0 400 90 280 175 130 270 0 350
  - white breaking waves | poly 768 140 768 310 640 400 560 570 420 650 300 740 300 768 0 768 0 670 100 630 230 500 280 620 400 550 440 420 600 270 + poly 768 560 768 650 685 690
  - murky green water | poly 768 320 768 550 680 690 768 660 768 768 305 768 320 730 430 660 560 580 645 405
- picture: scenes/ucmerced/buildings02.jpg
  size: [768, 768]
  regions:
  - a dirt storage yard | box 0 0 768 768
  - a dark asphalt road | poly 0 270 190 768 0 768 + poly 570 0 740 0 768 130 768 480 725 400 630 150
  - a strip of bare brown earth | poly 0 50 45 165 255 768 190 768 0 270
  - a crowded parking lot | poly 470 575 730 495 768 560 768 705 620 768 535 768
  - a long white flat-roofed warehouse | poly 45 160 182 108 362 615 310 640 350 768 260 768 225 655
  - a warehouse with a ridged white roof | poly 362 0 545 0 605 160 445 225 + poly 445 262 495 262 618 205 720 480 575 525 550 462 525 460
  - a grey-roofed building | poly 625 768 768 712 768 768
  - a row of pale stacked goods | line 30 218 35 285 260
- picture: scenes/ucmerced/buildings10.jpg
  size: [768, 768]
  regions:
  - a grey street | box 0 0 42 768 + box 728 0 768 768 + box 0 745 768 768
  - a concrete path | line 42 62 255 65 722 715 725 + line 24 712 250 712 720
  - a construction site | box 325 0 470 245
  - a building with a flat beige roof | box 100 0 322 250
  - a timber-framed building under construction | box 470 0 705 240
  - a paved parking lot | box 90 400 390 695
  - a flat grey-roofed building | box 88 252 410 397 + poly 402 463 538 463 538 400 692 400 697 702 402 705
  - a small pale-roofed building | box 415 256 615 310 + box 635 250 692 318
  - a building with a dark roof | box 415 340 692 398
  - dark green bushes | line 26 420 322 610 328
- picture: scenes/ucmerced/buildings11.jpg
  size: [768, 768]
  regions:
  - a grey paved street | box 0 0 75 768 + box 700 0 768 768 + box 0 725 768 768
  - a brown paved parking lot | poly 85 120 378 120 378 420 80 420 + box 345 490 405 690
  - a white flat-roofed building | box 82 0 384 116
  - a grey flat-roofed building with vents | box 386 0 688 415 + box 544 420 686 718
  - a large pale grey flat-roofed building | poly 75 424 176 424 176 450 325 450 325 424 395 424 395 485 342 490 340 718 85 722
  - a narrow courtyard with blue fittings | box 402 420 544 722
  - rows of dark green trees | box 410 450 458 725 + box 468 450 510 670
  - a round green tree | poly 15 150 50 120 130 125 138 180 100 226 25 200
  - a row of small trees | line 36 60 240 52 450 55 680 + line 30 712 35 710 250 + line 26 708 385 712 620 + line 26 80 755 700 760
- picture: scenes/ucmerced/buildings35.jpg
  size: [768, 768]
  regions:
  - a narrow paved street | line 66 90 768 400 520 768 235 + line 50 0 450 240 270 + line 46 300 180 520 10 + line 50 650 400 768 560
  - a small paved courtyard | poly 240 245 280 200 305 295 425 455 375 490 275 360 220 300
  - a large building with a grey slate roof | poly 290 205 530 50 650 0 768 0 768 185 430 455 305 295
  - a long grey-roofed building | poly 0 520 230 330 285 372 378 495 40 768 0 768 + poly 0 140 120 60 215 30 285 165 245 232 0 415
  - a dark grey flat-roofed building | poly 230 768 630 445 665 492 768 620 768 768
  - a building with a pale green roof | poly 220 50 270 0 470 0 280 160 230 95
  - a small paved parking lot | poly 660 365 715 320 768 420 768 520
  - a beige-roofed building | poly 80 0 235 0 135 68
- picture: scenes/ucmerced/buildings37.jpg
  size: [768, 768]
  regions:
  - a pale concrete yard | box 0 330 320 768
  - a dark paved yard | box 0 0 402 370
  - a grey paved street | box 0 738 768 768
  - a raised concrete parking lot | poly 262 370 385 370 388 420 742 418 742 618 686 620 686 686 312 686 305 618 262 615
  - a large white flat-roofed building | poly 402 15 740 0 760 30 760 370 742 416 402 416
  - a small white flat-roofed building | box 252 17 374 188 + box 0 363 32 525
  - a grey flat-roofed building | box 77 88 212 208
  - a building with a black and orange roof | box 29 530 188 620
  - a patio with parasols | box 272 190 370 285
  - leafy green trees | poly 0 220 150 215 270 220 295 290 250 335 165 330 150 385 30 370 0 350 + poly 290 695 570 692 560 745 300 765 + line 30 243 390 243 640 290 660 + box 102 625 182 735 + box 120 450 182 495 + box 690 622 768 680
- picture: scenes/ucmerced/buildings96.jpg
  size: [768, 768]
  regions:
  - a paved plaza | poly 530 240 768 240 768 768 480 768 490 480 540 460
  - a dug-up patch of brown earth | poly 322 477 480 480 462 735 365 768 322 768
  - a grey paved yard | box 0 472 318 550
  - a large white-roofed building with vents | poly 88 0 768 0 768 235 528 240 525 462 45 462 50 412 95 408 75 200
  - a flat pale-roofed building with vents | box 22 552 322 735
  - a long brown canopy | line 42 600 745 768 510
  - planted beds | poly 533 260 580 260 578 345 555 358 + box 692 262 752 320
- picture: scenes/ucmerced/chaparral58.jpg
  size: [768, 768]
  regions:
  - sandy ground dotted with dark scrub | box 0 0 768 768
  - a clump of dark bushes | box 55 188 125 245 + poly 430 155 475 148 495 195 470 215 440 190 + box 115 595 158 638 + poly 645 602 710 595 725 640 680 685 655 670
- picture: scenes/ucmerced/freeway11.jpg
  size: [768, 768]
  regions:
  - a wide concrete motorway | poly 0 90 70 0 150 0 768 490 768 768 345 768 0 440
  - a dark central barrier | line 28 10 105 400 425 768 730
  - a strip of dark green bushes | poly 335 60 520 205 768 400 768 480 480 250 335 110
  - a paved slip road | poly 290 0 420 0 768 265 768 385 520 195
  - bare brown earth | poly 170 0 285 0 335 60 330 115 + line 34 0 490 80 560 + line 36 135 605 185 635
  - dark green trees | poly 0 520 70 580 110 540 140 640 200 650 320 768 250 768 110 680 70 650 70 595 0 600
  - buildings with pale grey roofs | poly 55 750 108 685 160 725 190 725 245 768 55 768
  - a pale paved yard | poly 610 0 768 0 768 130
- picture: scenes/ucmerced/freeway57.jpg
  size: [768, 768]
  regions:
  - sandy ground with scattered scrub | box 0 0 110 768 + box 295 0 495 430
  - bare sandy ground | box 305 430 500 768
  - a strip of bare earth | box 645 0 768 768
  - an asphalt motorway with white markings | poly 98 0 292 0 315 768 110 768 + poly 492 0 642 0 655 768 502 768
  - a long wall | line 26 735 0 750 768
  - a green bush | box 0 465 32 535
- picture: scenes/ucmerced/golfcourse08.jpg
  size: [768, 768]
  regions:
  - mown green grass | box 0 0 768 768
  - a dark grey pond | poly 415 0 768 0 768 170 630 158 570 110 505 120 490 60
  - a faint dirt track | line 26 180 100 300 250 420 355 560 470 680 580 768 715
  - a strip of bare earth | poly 290 435 338 402 420 530 480 610 520 690 485 708 380 595
  - dense green trees | poly 130 0 410 0 490 60 500 125 570 110 630 165 700 250 768 250 768 365 710 345 735 410 670 445 570 400 550 360 400 320 325 250 340 200 250 150 230 110 125 70 + poly 0 310 150 355 210 430 160 500 195 545 200 768 0 768
  - dry brown grass | poly 540 610 600 600 730 730 740 768 590 768
- picture: scenes/ucmerced/golfcourse28.jpg
  size: [768, 768]
  regions:
  - a green golf fairway | box 0 0 768 768
  - dry brown grass | poly 240 0 500 0 440 170 350 270 290 410 190 510 130 660 70 768 0 768 0 500 190 300
  - bare trees | poly 0 0 245 0 220 130 205 260 170 340 110 380 30 390 0 400 + poly 0 460 60 500 55 600 20 680 0 690
  - a rough brown gully | poly 260 0 350 0 345 110 385 190 370 240 290 205 235 235 265 130
  - a small brown pond | poly 32 405 100 383 115 425 95 475 65 485 38 450
  - a white sand bunker | poly 362 310 390 275 445 270 462 295 450 315 412 320 430 375 420 405 370 408 350 380 372 355 + poly 188 590 205 538 245 530 248 493 275 492 312 530 316 572 290 583 250 570 235 610 205 618
- picture: scenes/ucmerced/golfcourse43.jpg
  size: [768, 768]
  regions:
  - a green golf course | box 0 0 768 768
  - rough dark green grass | poly 225 230 310 120 380 95 450 130 400 175 435 230 410 320 420 370 330 340 240 290
  - bare earth with sparse weeds | poly 110 290 250 320 390 385 465 375 510 480 480 560 410 610 410 740 230 630 120 460 + poly 560 730 690 680 768 660 768 768 520 768
  - a white sand bunker | poly 394 175 420 154 460 163 485 210 513 245 505 295 470 338 435 349 408 320 438 275 438 225
  - a narrow beige path | line 22 0 210 130 272 300 395 430 468 530 505 660 548 768 598 + line 22 0 400 60 432 120 485 200 605 290 682 420 768
  - dark green trees | poly 0 0 45 0 100 80 95 145 0 155 + poly 0 238 55 240 120 320 125 400 0 380 + poly 440 620 495 570 580 625 630 610 665 650 640 730 590 690 500 702
- picture: scenes/ucmerced/golfcourse46.jpg
  size: [768, 768]
  regions:
  - mown green and brown grass | box 0 0 768 768
  - rough patchy grass | poly 0 170 200 195 280 280 270 390 380 480 470 510 560 768 0 768
  - dry brown scrubland | poly 70 385 260 400 300 360 380 470 260 520 230 650 190 580 60 600 0 520 80 490
  - large green trees | poly 300 540 350 490 410 520 438 590 370 665 320 615 + poly 470 630 560 570 620 580 705 700 705 768 565 768 560 715 490 680
  - scattered green trees | box 122 208 198 290 + box 180 306 240 368 + box 0 180 75 275 + box 0 398 76 500 + poly 5 640 50 612 110 690 70 725 10 690 + box 228 702 325 768
- picture: scenes/ucmerced/golfcourse51.jpg
  size: [768, 768]
  regions:
  - a green golf course | box 0 0 768 768
  - dry brown scrub | poly 0 270 90 330 165 550 140 640 150 710 240 768 0 768
  - rough green grass | poly 150 580 230 565 290 630 270 768 240 768 140 700
  - a white sand bunker | poly 502 270 530 245 570 252 584 280 550 322 515 325 500 300 + poly 680 335 730 330 747 370 740 440 710 454 675 435 670 380 + poly 482 560 505 536 580 538 603 562 570 590 510 605 486 590
  - a lone green tree | poly 265 175 300 130 370 130 410 185 395 225 335 245 280 225 + poly 140 245 185 228 230 270 195 312 155 300 + box 285 725 345 768
  - patches of bare earth | box 650 115 730 178 + line 45 640 25 690 65 760 98
- picture: scenes/ucmerced/golfcourse73.jpg
  size: [768, 768]
  regions:
  - a green golf fairway | box 0 0 768 768
  - patchy dry grass | poly 0 0 265 0 290 190 210 350 190 600 140 768 0 768
  - a smooth putting green | poly 485 0 695 0 660 70 610 132 550 130 505 85
  - a winding paved path | line 28 277 0 282 90 312 180 295 230 230 340 205 460 208 640 185 700 145 768
  - a white sand bunker | poly 364 75 415 5 448 10 452 90 420 115 380 105 + poly 485 165 515 158 527 190 505 230 500 290 460 300 433 270 465 225 + poly 730 40 768 25 768 185 715 190 680 160 685 125 725 100
  - dark green trees | poly 125 10 215 0 210 70 130 150 105 95 + poly 0 290 30 225 60 235 50 350 62 440 45 515 0 510 + poly 115 572 138 610 110 690 85 730 35 725 75 670 80 610 + poly 235 638 256 690 200 768 160 768 190 700 + box 20 95 62 185
- picture: scenes/ucmerced/golfcourse82.jpg
  size: [768, 768]
  regions:
  - a green golf course | box 0 0 768 768
  - a striped green fairway | poly 0 50 130 38 195 90 170 240 215 340 170 370 130 270 0 265
  - a round putting green | poly 145 480 175 390 260 348 340 375 370 430 355 550 300 600 200 585 155 540
  - a white sand bunker | poly 200 170 235 143 275 143 320 205 285 290 245 312 218 300 + poly 315 290 345 260 395 275 432 335 415 380 385 372 + poly 45 285 88 278 98 320 132 360 110 418 55 412 + poly 50 465 100 480 105 525 133 565 110 592 45 540
  - a grey paved path | line 34 322 0 430 190 540 380 645 530 630 600 565 700 455 768 + line 26 0 700 70 705 120 768 + line 26 735 660 768 710
  - scattered green trees | poly 665 470 720 400 768 380 768 600 730 640 740 768 620 768 660 660 655 570 + poly 520 680 550 590 590 505 612 560 570 690 + poly 372 640 420 555 450 600 440 670 405 760 370 750 + box 625 415 670 495
  - a bare tree | poly 440 600 475 420 520 370 555 480 510 560 490 680 445 680
- picture: scenes/ucmerced/golfcourse83.jpg
  size: [768, 768]
  regions:
  - mown golf course grass | box 0 0 768 768
  - an oval putting green | poly 535 210 590 155 670 175 750 260 765 380 715 450 640 440 550 340
  - a pale sand bunker | poly 432 150 510 65 560 60 600 95 590 120 535 145 515 180 450 190 + poly 380 345 410 332 445 370 510 368 512 415 480 437 420 415 + poly 525 440 555 398 590 410 627 465 605 490 545 480
  - a narrow paved path | line 34 130 385 240 440 500 520 768 608 + poly 45 270 110 290 200 410 130 425 40 410
  - scattered green trees | poly 130 600 145 520 230 510 235 600 205 720 130 700 + poly 385 700 430 620 530 600 565 690 530 768 380 768 + poly 25 520 100 520 100 610 30 625 + box 275 300 335 390 + box 460 0 600 55
  - bare trees | poly 250 580 340 570 320 768 220 768 + poly 0 190 60 220 170 220 195 300 100 340 0 320
- picture: scenes/ucmerced/harbor01.jpg
  size: [768, 768]
  regions:
  - dark green harbour water | box 0 0 768 768
  - a marina dock with narrow berths | poly 50 0 345 0 338 768 180 768 180 670 0 668 0 595 45 585 40 180 + poly 530 0 768 0 768 768 530 768 518 400
- picture: scenes/ucmerced/harbor37.jpg
  size: [768, 768]
  regions:
  - dark green harbour water | box 0 0 768 768
  - a marina dock with narrow berths | poly 120 0 490 0 565 15 625 160 755 325 535 502 368 292 285 205 240 130 + poly 0 290 100 232 180 275 310 460 450 630 520 768 225 768 45 565 0 510 + poly 0 150 45 152 65 195 0 250
  - a pale brown dock | poly 768 640 768 768 703 768
- picture: scenes/ucmerced/intersection05.jpg
  size: [768, 768]
  regions:
  - an asphalt road with white markings | poly 20 0 210 0 480 335 480 500 450 540 420 768 215 768 265 640 280 350 130 190
  - a pale paved street | poly 470 355 768 355 768 490 470 500
  - a concrete path | line 26 225 0 400 220 510 355 + line 40 440 768 465 540 520 500 768 490
  - dense green trees | poly 0 0 40 0 120 130 130 200 260 320 270 440 0 432
  - green bushes | line 40 275 15 340 110 420 195 + line 44 500 310 550 330 768 325
  - a small asphalt parking lot | poly 450 190 560 100 590 60 605 130 590 270 520 315 + poly 0 432 275 445 275 540 200 540 200 492 0 495
  - a grey-roofed building | poly 345 55 400 0 490 0 560 95 445 180 + box 608 130 760 305 + box 600 0 750 75
  - a pale flat-roofed building | poly 535 552 680 552 675 768 475 768 485 680 + poly 0 562 200 562 200 640 145 665 145 768 0 768
  - a building with a dark brown roof | poly 730 530 768 520 768 768 700 768
- picture: scenes/ucmerced/intersection29.jpg
  size: [768, 768]
  regions:
  - a wide asphalt road | box 0 0 768 768
  - a wide asphalt road | poly 380 240 580 440 390 630 200 430
  - a strip of green grass | poly 135 0 610 0 440 205 380 225 320 205 + poly 0 220 65 285 45 295 0 265 + poly 105 335 160 385 170 445 135 480 120 390
  - an asphalt parking lot | poly 180 0 570 0 470 135 360 165 300 135 + poly 768 250 768 520 715 540 620 440 680 340
  - a pale paved parking lot | poly 0 270 105 370 130 450 115 520 0 630
  - a green lawn | poly 290 768 370 678 440 685 520 768
  - a concrete path | line 22 280 745 365 660 445 665 540 760 + line 26 700 290 600 390 598 455 715 550
  - small green bushes | line 32 620 510 690 540 + box 720 500 762 532
- picture: scenes/ucmerced/intersection39.jpg
  size: [768, 768]
  regions:
  - a wide asphalt road with white markings | poly 0 155 270 190 275 0 472 0 480 170 560 245 768 268 768 578 520 578 482 640 482 768 285 768 275 555 0 520
  - a striped pedestrian crossing | line 36 518 238 514 372 + line 36 512 442 506 572
  - a concrete traffic island | poly 485 374 768 403 768 442 485 438
  - a landscaped bed with shrubs | poly 500 25 620 0 680 70 768 120 768 240 570 220 505 160
  - beige paving | poly 0 0 85 0 50 100 55 135 0 130 + poly 160 118 240 55 240 165 150 152
  - a green lawn | poly 120 0 235 0 220 70 160 112 150 145 60 135 75 85 + poly 145 568 245 580 262 750 205 750 195 600 + box 35 555 115 610
  - a concrete path | line 24 0 142 258 175 260 0 + line 24 485 0 492 160 560 228 768 254 + line 22 768 592 530 595 494 640 492 768
  - a grey paved parking lot | poly 530 615 768 608 768 768 508 768 508 650
  - a curving driveway | poly 625 0 768 0 768 115 680 65
  - a flat pale-roofed building | poly 0 675 120 590 190 620 200 768 0 768
- picture: scenes/ucmerced/intersection49.jpg
  size: [768, 768]
  regions:
  - a pale concrete pavement | box 0 0 768 768
  - a grey asphalt street | box 298 0 428 768
  - a wide road with a yellow centre line | box 0 310 768 478
  - a paved parking lot | box 455 68 700 248 + box 0 170 95 275
  - a dark asphalt parking lot | poly 580 514 690 514 690 768 445 768 445 722 550 722 550 570 + box 0 645 245 768
  - a strip of grass | box 470 246 768 273
  - a grey flat-roofed building | box 36 0 270 112 + box 108 147 268 222 + poly 0 515 275 515 275 578 165 592 162 638 0 638 + box 458 555 548 720 + poly 536 0 768 0 768 242 710 238 705 62 536 62
  - a building with a dark grey roof | box 712 615 768 768
  - a round green tree | poly 203 635 230 598 295 598 335 635 300 685 240 685
  - small green trees | box 92 220 190 282 + box 215 230 275 285 + box 715 455 768 552 + box 448 32 530 70 + box 15 120 95 172 + box 225 725 272 768
- picture: scenes/ucmerced/mediumresidential23.jpg
  size: [768, 768]
  regions:
  - dense green trees | box 0 0 768 768
  - small green lawns | poly 255 240 320 140 430 30 500 0 620 0 310 330 + poly 280 530 540 235 640 275 570 370 440 470 340 530 + poly 630 165 720 70 768 30 768 150 700 190
  - a grey asphalt street | line 72 710 0 520 200 380 345 255 490
  - a concrete path | line 12 610 10 420 210 310 320 + line 12 500 295 400 405 285 525 + line 12 298 203 355 263 + line 16 355 145 420 212 + line 12 402 93 460 152 + line 14 400 405 450 445
  - a house with a pale grey roof | poly 280 70 350 0 410 0 425 50 400 95 345 145 + poly 578 375 680 285 768 360 768 410 735 436 640 430
  - a grey-roofed house | poly 215 200 280 110 315 170 245 240 + poly 410 555 465 525 528 585 450 688 425 665 445 610 + poly 725 300 768 200 768 340
  - a brown-roofed house | poly 10 280 80 207 160 220 198 280 115 360 + poly 0 350 25 332 95 400 60 450 0 485 + poly 480 480 565 405 630 550 595 590 + poly 245 725 320 660 400 680 345 762
  - a concrete driveway | line 40 130 645 215 675 + line 26 490 305 545 355 + line 28 730 65 768 120
- picture: scenes/ucmerced/mediumresidential40.jpg
  size: [768, 768]
  regions:
  - bare dirt yards | box 0 0 768 768
  - a dirt lane | line 48 0 330 768 326
  - a grey asphalt street | box 0 742 768 768
  - a concrete path | line 26 0 722 768 722
  - a dark green lawn | box 283 200 392 290
  - a red paved patio | box 208 198 283 298 + box 25 180 122 235
  - a white-roofed house | poly 14 38 176 38 176 110 122 175 26 175 + box 645 44 768 156 + box 245 507 388 652 + poly 429 510 512 510 512 532 598 532 598 639 429 639 + poly 640 543 768 522 768 640 640 628
  - a house with a pale grey roof | box 216 24 386 197 + box 434 35 597 144 + poly 8 500 100 490 110 545 176 547 176 645 8 645
  - a small blue-roofed shed | box 456 395 519 471 + box 135 378 183 428
  - small grey sheds | box 252 433 346 502 + box 552 375 612 480 + box 634 377 694 420
  - dark green trees | poly 125 170 160 110 210 100 235 150 200 230 150 225 + poly 0 410 80 375 122 450 90 490 0 495 + poly 650 470 700 370 768 370 768 500 720 560 670 550 + box 578 220 640 297 + box 10 645 170 702 + box 152 255 207 325 + box 383 435 432 505 + box 598 100 648 175 + box 545 645 620 700
- picture: scenes/ucmerced/mediumresidential41.jpg
  size: [768, 768]
  regions:
  - a bare earth yard | box 0 0 768 718
  - a green lawn | poly 378 165 555 165 528 205 525 300 378 262
  - a paved patio | box 165 170 365 310
  - a dirt road | line 45 0 337 768 337
  - a grey asphalt street | box 0 738 768 768
  - a concrete path | line 20 0 727 768 727 + box 163 648 235 718
  - a white-roofed house | box 0 17 140 125 + box 185 35 355 142 + box 398 30 567 162 + poly 192 535 300 535 300 507 354 507 354 644 192 644 + box 408 543 570 648
  - a grey-roofed house | box 678 30 768 138 + poly 588 557 768 557 768 662 618 662 618 605 588 605
  - a house with a brown and grey roof | box 0 531 153 638
  - a small grey-roofed shed | box 78 200 152 285 + box 176 174 254 215 + box 591 463 636 507 + box 610 32 665 110 + box 552 200 587 235
  - a small brown-roofed shed | box 535 375 578 418 + box 592 378 625 418
  - an oval swimming pool | box 256 244 357 302
  - a dark green tree | box 270 165 350 242 + box 565 143 632 210 + box 37 345 130 430 + box 308 355 375 422 + box 212 373 255 418
  - a pile of scrap | box 425 378 510 430 + box 550 255 588 310
- picture: scenes/ucmerced/mediumresidential74.jpg
  size: [768, 768]
  regions:
  - a patchy green lawn | box 0 0 768 768
  - dry brown grass | box 25 275 220 368
  - a pale paved street | box 0 398 768 472
  - a concrete path | line 16 40 380 768 382 + line 16 154 285 154 378
  - a concrete driveway | line 32 497 472 492 630 + box 328 475 385 580
  - a red brick driveway | box 218 292 268 390
  - a house with a pale grey roof | box 115 135 188 285 + box 386 112 488 305 + box 695 240 768 352 + box 92 558 178 665 + poly 236 558 322 558 315 710 262 710 236 665 + box 515 558 592 698
  - a house with a dark grey roof | poly 216 208 270 188 332 205 335 332 250 320 216 288 + box 0 558 50 648
  - a brown-roofed house | box 375 578 455 645
  - a beige-roofed house | box 612 565 703 728
  - dense green trees | poly 0 80 70 35 130 55 110 150 110 265 40 320 0 310 + poly 620 80 700 20 768 20 768 235 690 175 625 160 + poly 0 660 80 620 170 690 220 640 270 720 320 710 340 610 440 650 540 768 0 768 + box 742 510 768 768
  - scattered green trees | box 376 340 480 502 + box 222 388 298 510 + box 572 430 645 570 + box 0 360 52 500 + box 495 25 568 122 + box 250 38 360 115
- picture: scenes/ucmerced/mobilehomepark45.jpg
  size: [768, 768]
  regions:
  - small yards with green bushes | box 0 0 768 768
  - a narrow grey street | line 50 552 0 562 300 572 768 + line 42 0 442 550 430 + line 42 0 145 280 135 540 100 + line 42 280 135 288 740 + line 46 0 755 300 742 570 720 + line 22 5 150 10 750
  - white-roofed houses | box 45 315 122 420 + box 422 282 530 385 + box 342 598 415 712 + box 155 633 267 703 + box 170 487 235 608 + poly 415 25 450 25 450 0 515 0 522 78 415 78 + box 190 0 240 100 + poly 620 455 705 455 705 420 768 420 768 492 620 497
  - houses with pale grey roofs | box 322 230 394 390 + box 142 320 246 392 + box 25 70 160 112 + box 155 178 226 287 + box 25 225 137 278 + box 440 170 506 270 + box 603 203 748 277 + box 42 522 147 578 + box 62 618 145 735 + box 617 627 768 695 + box 305 0 385 108 + box 630 735 768 768
  - houses with dark grey roofs | box 452 508 535 672 + box 632 522 750 588 + box 598 112 752 175 + box 598 0 765 65
  - a house with a rusty roof | box 330 524 430 560 + box 602 338 768 380
- picture: scenes/ucmerced/mobilehomepark96.jpg
  size: [768, 768]
  regions:
  - small dirt yards | box 0 0 768 768
  - a grey asphalt street | line 62 60 25 768 22 + line 82 232 50 240 430 285 520 380 560 600 580 690 545 768 450
  - a small paved parking lot | poly 640 620 768 510 768 610 680 700 640 690
  - grey-roofed houses | box 22 95 85 240 + box 105 95 182 266 + poly 278 122 320 118 348 260 310 268 + poly 360 98 405 95 422 190 378 195 + box 24 295 180 338 + poly 45 570 195 490 212 530 65 632 + poly 78 695 250 585 270 625 105 732 + poly 325 610 365 620 325 768 278 768 + poly 540 145 630 120 660 255 585 280 + poly 555 648 645 680 590 768 515 768 + box 733 100 768 275
  - white-roofed houses | poly 443 100 488 95 535 190 520 265 480 270 + poly 667 118 720 115 732 292 682 292 + poly 358 302 405 302 398 480 330 460 + poly 562 305 615 305 598 492 512 465 515 390 555 390 + poly 626 402 720 315 765 365 672 446 + box 26 393 178 432 + box 422 630 510 768 + box 372 697 410 750
  - a brown-roofed house | poly 460 320 500 330 490 507 446 503
  - leafy green trees | box 400 205 470 275 + box 412 290 460 345 + box 485 290 542 350 + box 538 490 622 555 + poly 0 560 45 570 40 640 85 660 40 710 0 720 + box 135 705 265 768 + poly 660 730 768 630 768 700 710 768 650 768 + box 115 140 188 230
- picture: scenes/ucmerced/overpass63.jpg
  size: [768, 768]
  regions:
  - a motorway with white markings | box 0 0 768 768
  - a strip of rough grass | line 55 0 105 250 295 + line 52 490 495 768 700
  - rough green scrub | poly 690 0 768 0 768 265 615 175 + poly 0 555 105 620 90 768 0 768
  - an asphalt road bridge | poly 432 0 688 0 365 768 112 768
- picture: scenes/ucmerced/parkinglot10.jpg
  size: [768, 768]
  regions:
  - a large paved parking lot | box 0 0 768 768
  - dry pale grass | poly 0 555 165 768 0 768
  - dark green trees | poly 645 0 768 0 768 135
- picture: scenes/ucmerced/parkinglot11.jpg
  size: [768, 768]
  regions:
  - a large paved parking lot | poly 0 0 470 0 768 115 768 735 0 690
  - a strip of dark green bushes | poly 480 0 768 0 768 110 600 60
  - a dark hedge | line 26 0 692 400 722 768 748
  - a concrete path | line 18 0 713 400 748 700 768
  - a grey asphalt road | poly 0 725 450 768 0 768
- picture: scenes/ucmerced/parkinglot28.jpg
  size: [768, 768]
  regions:
  - a crowded concrete parking lot | box 0 0 768 768
  - a path with yellow hatching | line 28 245 5 480 180 768 385
  - a small patch of grass | poly 365 110 410 140 380 172 340 145 + poly 515 222 555 245 525 275 492 255 + poly 660 333 700 355 675 385 645 365 + poly 220 3 258 28 230 55 200 35
- picture: scenes/ucmerced/parkinglot31.jpg
  size: [768, 768]
  regions:
  - a large paved parking lot | box 0 0 768 768
  - a green lawn | poly 90 0 330 0 300 50 190 130 130 200 50 130 + poly 460 695 610 555 760 700 768 768 410 768 + poly 695 0 768 0 768 70
  - a grey paved road | line 55 645 0 768 120
  - a concrete path | line 28 235 0 85 150 + line 18 450 710 510 768
  - a sand court | poly 525 690 590 630 725 768 580 768
  - leafy green trees | poly 0 80 60 100 65 160 30 195 110 195 145 250 115 290 0 330 + box 183 60 252 125 + box 240 0 310 40
  - green bushes | poly 670 120 715 115 735 180 700 245 675 215 700 170
- picture: scenes/ucmerced/parkinglot35.jpg
  size: [768, 768]
  regions:
  - a grey parking deck with white lines | poly 0 0 708 0 722 768 365 768 360 402 0 408
  - a dark asphalt parking lot | poly 718 0 768 0 768 768 732 768 + box 0 542 140 768
  - a green lawn | box 0 420 70 540
  - a cluster of green trees | poly 60 440 90 420 240 425 242 532 110 535 65 500
  - a building with a flat beige roof | poly 245 415 360 412 362 768 145 768 140 542 248 538
- picture: scenes/ucmerced/parkinglot64.jpg
  size: [768, 768]
  regions:
  - a large paved parking lot | poly 0 0 440 0 500 90 600 145 768 170 768 768 0 768
  - a round green tree | poly 92 60 120 0 205 0 243 60 215 115 160 125 105 100 + poly 285 70 320 10 385 5 410 60 385 125 335 140 + poly 650 175 700 155 768 175 768 270 720 265 660 225 + poly 75 730 110 690 150 715 160 768 75 768
  - a tree with brown leaves | poly 610 290 650 240 720 265 748 310 720 370 665 372 620 335
  - dark green trees | poly 490 0 680 0 650 90 605 140 510 90
- picture: scenes/ucmerced/parkinglot76.jpg
  size: [768, 768]
  regions:
  - a crowded asphalt parking lot | poly 0 0 768 0 768 768 305 768 305 650 0 650
- picture: scenes/ucmerced/river02.jpg
  size: [768, 768]
  regions:
  - bare grey trees | poly 0 0 768 0 768 420 600 310 400 260 0 250
  - a mix of bare and green trees | poly 0 270 400 320 560 400 680 570 768 590 768 768 0 768
  - patchy green grass | poly 320 215 600 210 600 290 480 280 330 255
  - a dark shallow river | poly 0 255 150 245 300 222 290 280 440 285 570 320 680 410 768 500 768 590 680 570 590 440 480 370 330 345 230 325 130 350 140 285 40 275 45 330 0 320
  - a pale rocky bank | line 45 620 345 700 395 768 470 + box 295 265 365 300 + line 22 15 247 110 257
  - a pale paved patio | poly 110 550 200 545 260 565 245 650 215 725 190 720 190 660 160 640 200 570 115 575
  - a blue swimming pool | poly 190 592 236 598 230 655 160 642
- picture: scenes/ucmerced/river09.jpg
  size: [768, 768]
  regions:
  - dense bare trees | box 0 0 768 768
  - a murky green river | poly 255 0 510 0 510 100 565 150 545 220 590 280 565 400 530 520 490 590 510 690 470 768 220 768 230 690 300 660 290 540 330 510 305 400 365 315 320 250 315 180 270 80
- picture: scenes/ucmerced/river28.jpg
  size: [768, 768]
  regions:
  - dense green trees | poly 0 0 540 0 490 70 430 110 380 210 290 300 190 385 90 420 95 500 50 530 0 530
  - a bare earth bank | poly 540 0 668 0 560 115 420 260 300 400 160 530 100 620 0 660 0 530 70 530 100 490 85 420 190 385 290 300 380 210 430 110 490 70
  - a muddy river | poly 668 0 768 0 768 170 640 320 520 450 420 560 310 660 205 768 0 768 0 660 100 620 160 530 300 400 420 260 560 115
  - a bank covered in scrub | poly 768 170 768 480 690 425 610 520 600 555 520 620 400 768 205 768 310 660 420 560 520 450 640 320
  - a rough green field | poly 690 425 768 480 768 768 400 768 520 620 600 555 610 520
- picture: scenes/ucmerced/river31.jpg
  size: [768, 768]
  regions:
  - a muddy brown river | box 150 0 768 768
  - dry brown grass | poly 490 0 768 0 768 430 690 400 610 290 540 130 + poly 0 555 120 520 230 640 370 680 415 768 0 768
  - a pale sandy bank | line 55 465 0 530 180 590 300 670 430 660 520 760 660
  - dry brown scrub | poly 690 400 768 420 768 640 690 540 + poly 560 115 620 150 660 320 620 325 555 180
  - bare trees | poly 0 0 220 0 210 170 175 300 200 420 360 480 400 600 350 670 240 640 180 540 100 500 0 550
  - a thin fence | line 14 0 748 378 698
- picture: scenes/ucmerced/river51.jpg
  size: [768, 768]
  regions:
  - a green field | poly 0 0 650 0 590 40 570 115 300 210 0 345
  - mown green grass | poly 0 735 250 610 480 540 600 480 768 450 768 768 0 768
  - a muddy green river | poly 0 460 120 380 300 285 580 180 768 130 768 340 610 350 520 470 370 415 220 480 150 570 0 590
  - a pale sandy bank | line 50 20 390 130 335 300 245 560 155 630 165
  - bare grey trees | poly 0 600 80 545 150 575 220 480 300 450 380 410 480 430 520 470 600 345 768 325 768 450 600 475 470 540 290 580 170 645 0 725 + poly 585 50 680 0 768 0 768 215 660 245 600 210 640 170 590 110
  - long narrow trenches | line 30 560 700 768 660 + line 36 540 745 768 732
- picture: scenes/ucmerced/river74.jpg
  size: [768, 768]
  regions:
  - dry brown scrubland | box 0 0 768 768
  - a pale grey bank | line 32 0 42 280 225 460 335 580 430 768 550 + line 36 0 258 170 378 300 445 430 540 600 665 768 762
  - a straight dark blue river | poly 0 55 280 240 450 345 570 440 768 568 768 745 700 690 600 635 420 510 300 420 170 360 70 275 0 238
  - a faint dirt track | line 18 440 0 540 55 680 118 768 170
- picture: scenes/ucmerced/river83.jpg
  size: [768, 747]
  regions:
  - bare brown ground | poly 60 0 768 0 768 310 500 295 300 210 140 100
  - dry brown grass | poly 290 0 768 0 768 150 570 140 450 95 + poly 0 455 100 495 220 565 400 600 520 655 690 655 730 747 120 747 0 680
  - a dark blue river | poly 0 25 130 130 280 230 450 305 700 335 768 322 768 520 540 512 450 485 270 455 120 380 0 310 + poly 0 680 60 705 120 747 0 747
  - a pale muddy shore | line 32 20 5 140 115 280 210 450 287 620 308 768 308
  - a rocky shore | poly 0 310 120 380 270 455 450 485 540 512 760 520 750 720 700 655 520 650 400 595 220 565 100 495 0 455
  - scattered bushes | box 505 140 552 250 + box 585 200 632 248 + box 695 215 735 255
- picture: scenes/ucmerced/runway14.jpg
  size: [768, 768]
  regions:
  - a grey runway with white markings | box 0 0 768 768
  - a runway blackened with tyre marks | poly 0 215 300 290 768 425 768 610 450 530 0 395
  - a green surface with yellow stripes | poly 30 0 620 0 768 55 768 208 + poly 0 615 560 768 0 768
- picture: scenes/ucmerced/sparseresidential00.jpg
  size: [768, 768]
  regions:
  - a green lawn | poly 0 0 768 0 768 520 600 520 600 768 170 768 30 200 + poly 0 625 45 650 65 768 0 768
  - bare grey trees | poly 480 0 570 0 625 260 590 300 495 240 + box 235 50 355 165 + poly 0 50 30 80 45 220 85 250 95 480 170 620 250 768 105 768 60 450 0 440
  - a mix of bare and green trees | poly 590 310 650 320 695 400 700 520 768 530 768 768 650 768 585 700 615 600 610 450 + poly 170 515 230 500 270 620 380 580 400 680 330 730 260 690
  - leafy green trees | poly 595 20 690 20 705 120 650 138 610 85 + box 192 175 262 255
  - a concrete driveway | poly 85 240 190 215 200 275 145 290 175 500 160 540 105 500 + line 30 140 500 200 650 280 755 340 750 + line 55 410 705 510 695 585 768 + poly 0 460 60 458 70 620 105 768 70 768 45 640 0 620
  - a pale paved patio | poly 265 190 410 165 440 230 470 340 420 410 260 405 245 270 + poly 375 565 520 560 535 620 440 680 400 670
  - a blue swimming pool | poly 348 285 402 273 427 385 372 397
  - a large house with a beige roof | poly 150 305 220 292 245 325 260 435 345 405 370 455 430 440 500 315 540 308 590 370 582 535 490 565 450 542 335 570 320 612 272 620 238 488 185 490
  - a sand bunker | poly 725 340 750 308 768 308 768 525 725 520 745 400
- picture: scenes/ucmerced/sparseresidential08.jpg
  size: [768, 768]
  regions:
  - a dry beige lawn | box 0 0 768 768
  - dense green and bare trees | poly 0 0 240 0 250 180 290 230 270 300 180 310 100 370 60 480 75 640 0 700 + poly 20 700 110 650 200 680 250 768 10 768 + poly 215 360 262 360 270 450 315 460 325 550 250 555 215 470
  - bare trees | poly 305 70 400 35 470 50 420 200 320 190 + box 445 150 518 290 + box 682 180 750 305 + poly 660 290 690 300 690 380 768 370 768 540 680 510 630 370 + poly 400 330 470 310 500 440 460 480 390 465 + box 585 610 682 700 + box 210 590 268 720
  - a pale concrete driveway | poly 255 768 370 700 500 655 440 710 430 768 + line 22 490 662 600 625 768 595 + poly 425 530 480 490 560 430 575 520 595 550 490 585 425 580
  - a bare spreading tree | poly 430 720 490 665 555 645 575 768 435 768
  - a line of green bushes | line 55 290 715 420 635 560 605 768 540
  - a house with a flat grey roof | poly 298 266 420 256 440 405 392 410 388 480 422 520 420 585 335 602 312 490 315 445 272 445 258 355 300 348
  - scattered green trees | box 104 470 184 558 + box 160 412 212 470 + box 258 555 332 628 + box 382 462 462 520 + box 572 425 665 530 + box 298 0 355 58
  - a kidney-shaped swimming pool | poly 175 24 202 45 205 100 180 148 150 158 142 135 152 100 136 68
- picture: scenes/ucmerced/sparseresidential12.jpg
  size: [768, 768]
  regions:
  - sand with scattered bushes | box 0 0 768 768
  - dry scrub with scattered debris | poly 0 0 460 0 460 215 240 230 220 300 170 340 215 460 100 440 0 400
  - a bare dirt yard | poly 245 250 460 220 470 620 330 610 240 570 170 590 150 560 200 480 220 380 280 370
  - a dirt track | line 58 500 0 490 250 500 450 495 620 475 768 + line 42 520 350 650 365 768 410 + line 40 520 640 640 645 768 700 + line 34 200 540 150 650 130 768
  - a white-roofed house | poly 303 310 410 318 422 380 415 455 385 530 290 522
  - a dark green tree | poly 378 490 420 452 465 490 472 530 420 543 + poly 550 90 580 55 632 85 625 125 575 145
  - a large green bush | box 698 18 752 75 + box 718 615 768 672 + poly 115 410 155 375 175 420 220 415 220 460 140 440
- picture: scenes/ucmerced/sparseresidential13.jpg
  size: [768, 768]
  regions:
  - sandy ground with scattered scrub | box 0 0 768 768
  - a bare dirt yard | poly 260 190 470 170 560 380 680 590 640 768 550 768 530 650 280 640 280 450 200 320 290 300
  - a dirt road | line 46 0 450 70 345 200 200 290 110 350 10 + line 44 380 10 470 150 560 330 630 480 768 635 + line 40 230 185 330 150 450 160 + line 34 445 0 480 160
  - a white-roofed house | poly 335 320 392 335 392 352 448 364 430 478 306 452 + poly 297 294 332 301 318 368 284 361
  - a small white shed | poly 305 508 356 518 350 562 295 552 + box 396 656 470 688
  - dark green trees | poly 60 530 110 420 200 355 255 385 288 490 215 605 135 620 + poly 125 680 170 630 260 615 290 670 370 690 360 768 190 768 + poly 160 260 220 220 295 270 280 330 180 300 + box 300 555 385 632 + poly 450 690 525 655 552 768 450 768
  - scattered bushes | box 640 52 705 122 + box 625 125 678 175 + box 720 195 768 290 + box 602 255 650 318 + box 338 70 408 120 + box 732 508 768 562
- picture: scenes/ucmerced/sparseresidential24.jpg
  size: [768, 768]
  regions:
  - a green lawn | poly 0 20 100 10 768 220 768 660 400 610 0 470
  - dry brown grass | poly 320 0 768 0 768 140 550 80
  - bare brown woodland | poly 0 455 150 505 360 570 480 620 700 635 768 665 768 768 0 768
  - a rocky slope with brown scrub | poly 165 55 420 160 620 200 768 255 768 560 700 630 665 610 695 470 640 370 480 260 260 180 130 105 + poly 0 220 75 215 280 405 250 425 150 370 60 270 0 290
  - a grey asphalt road | poly 0 0 320 0 550 80 768 140 768 218 400 118 90 8 0 60
  - an asphalt driveway | poly 25 85 180 215 215 195 250 240 260 280 315 290 295 405 205 335 0 115
  - a paved patio | poly 535 360 570 370 605 415 570 448 420 465 415 448 530 435 + line 18 305 250 455 275
  - a grey-roofed house | poly 318 295 360 285 392 288 390 305 505 330 505 355 540 360 530 435 480 445 300 425
- picture: scenes/ucmerced/sparseresidential29.jpg
  size: [768, 768]
  regions:
  - bare brown woodland | box 0 0 768 768
  - a patchy green lawn | poly 180 410 240 405 300 500 480 500 500 600 440 680 290 675 220 570 + poly 70 230 150 120 230 160 150 240 125 300 85 300 + poly 385 130 450 110 520 200 440 215 + poly 560 70 600 30 768 80 768 130 640 85 560 105
  - a grey paved driveway | poly 140 285 200 185 250 150 330 125 385 160 400 205 540 215 582 290 560 350 510 365 420 300 350 190 280 170 250 190 310 250 245 350 200 345
  - a grey paved road | poly 590 0 768 0 768 68 600 25
  - a small grass island | poly 455 260 495 248 535 285 525 320 480 305
  - dark green bushes | poly 255 180 330 178 405 270 385 280 310 240 + poly 730 520 768 470 768 680 730 620
  - a large house with a brown roof | poly 325 238 400 290 535 390 495 480 430 478 415 445 440 400 390 402 325 368 305 385 248 345 290 305
  - a terrace with curved stone walls | poly 245 380 325 375 390 405 420 470 375 510 290 485 + line 40 130 305 175 370 235 385
- picture: scenes/ucmerced/sparseresidential31.jpg
  size: [768, 768]
  regions:
  - bare beige earth | box 0 0 768 768
  - bare trees | poly 0 170 80 230 130 340 100 380 220 570 400 590 660 620 700 540 660 420 690 300 768 270 768 768 0 768
  - a grey paved road | poly 380 0 630 0 768 50 768 145 600 105 440 55
  - a strip of green grass | poly 635 0 768 0 768 48
  - a large house with a grey gabled roof | poly 285 372 385 265 450 212 505 265 530 262 622 350 615 385 565 422 515 385 455 450 440 495 400 505 320 425
  - a pile of construction materials | line 42 120 380 180 450 235 545
- picture: scenes/ucmerced/sparseresidential38.jpg
  size: [768, 768]
  regions:
  - bare trees | box 0 0 768 768
  - a patchy lawn | poly 30 215 300 230 400 300 490 290 500 380 470 460 595 475 590 570 400 600 25 600
  - a grey paved road | poly 30 0 130 0 60 130 22 240 25 600 45 768 0 768 0 80
  - a grey driveway | poly 22 480 240 475 250 530 300 540 170 580 120 530 22 528
  - a house with a pale grey roof | poly 225 322 335 315 342 526 246 530
  - a pale wooden deck | poly 335 314 375 314 387 525 342 526
  - green and yellow bushes | poly 62 600 165 600 160 660 90 710 45 700 + box 228 645 285 697 + box 195 190 242 230
- picture: scenes/ucmerced/sparseresidential42.jpg
  size: [768, 768]
  regions:
  - a pale green lawn | box 0 0 768 768
  - bare brown trees | poly 90 0 620 0 768 80 768 180 540 195 400 140 200 85 150 150 45 215 50 100 + poly 0 215 110 230 165 290 150 460 90 540 90 650 0 768
  - dark green conifers | poly 540 170 690 155 768 180 768 205 650 235 570 215 + line 35 650 10 768 60
  - an asphalt driveway | poly 378 462 485 490 485 595 600 640 768 688 768 725 560 672 380 648 325 615 + poly 160 768 180 700 230 685 340 712 465 768
  - a concrete path | line 18 590 390 525 605 + line 14 375 660 600 715 768 765
  - a grey-roofed house | poly 460 280 592 315 572 450 530 455 525 495 410 466
  - a wooden deck | poly 385 340 438 350 425 418 370 405
  - green bushes | box 178 88 240 148 + box 600 355 648 445
- picture: scenes/ucmerced/sparseresidential51.jpg
  size: [768, 768]
  regions:
  - a green lawn | box 0 0 768 768
  - a row of green trees | poly 100 0 160 0 150 160 135 340 250 370 262 445 120 455 108 600 95 768 48 768 55 350 62 130
  - a pale concrete driveway | poly 415 0 768 0 768 28 560 18 522 40 503 315 398 305 428 60
  - a patio with garden beds | poly 180 470 210 448 500 465 495 540 425 555 405 635 320 635 280 575 230 550
  - a brown-roofed house | poly 285 352 385 338 392 315 490 325 488 415 442 425 440 498 388 495 388 463 266 455
  - a round blue swimming pool | poly 318 745 335 715 370 708 398 735 395 768 320 768
  - a rectangular patch of white sand | poly 585 515 715 522 702 748 564 740
  - a small garden bed | box 615 352 710 408
  - scattered small trees | box 540 105 625 222 + box 645 210 718 305 + box 635 450 702 535 + box 190 105 242 188 + box 732 45 768 118 + box 495 575 555 738 + box 160 555 215 620
- picture: scenes/ucmerced/sparseresidential69.jpg
  size: [768, 768]
  regions:
  - dense green trees | box 0 0 768 768
  - a green lawn | poly 25 0 175 0 135 80 105 200 30 210 + poly 560 290 650 240 768 220 768 340 680 325 640 400 645 580 580 610 560 470 528 430 + poly 220 540 310 500 330 540 235 610 225 740 160 768 170 650
  - bare trees | poly 570 190 640 160 768 160 768 215 660 250 630 350 570 350 + poly 630 620 700 570 768 600 768 768 620 768
  - a dirt driveway | poly 325 45 355 45 345 200 338 310 290 370 235 370 240 310 300 210 325 150
  - a large grey-roofed house | poly 415 172 565 200 530 390 460 400 455 480 410 525 345 510 352 350 340 290 355 215 405 210
  - a small grey-roofed building | poly 440 65 528 75 525 150 422 152
  - a patch of bare earth | poly 545 50 575 0 622 0 610 65 570 85
- picture: scenes/ucmerced/sparseresidential70.jpg
  size: [768, 768]
  regions:
  - dense green trees | box 0 0 768 768
  - a patchy green lawn | poly 20 0 240 0 235 110 160 40 100 150 0 205 + poly 330 560 480 530 560 500 565 545 380 680 350 625 + poly 600 460 670 390 680 270 768 170 768 380 710 500 735 620 680 630 670 515 + poly 370 0 500 0 495 70 370 90
  - a grey paved driveway | poly 225 195 243 205 240 280 180 335 150 380 105 378 175 260
  - a pale paved terrace | poly 540 455 590 455 620 510 668 515 672 555 650 580 580 540
  - a large white-roofed house | poly 165 475 205 450 182 400 225 370 205 315 345 235 350 195 390 188 430 205 455 150 510 125 530 150 582 125 645 235 670 188 705 245 600 270 635 320 490 390 510 455 465 528 350 538 315 495 205 535
  - a brown flat-roofed building | poly 0 298 52 278 92 335 0 385 + poly 0 440 45 480 45 520 0 535
  - a small white shed | poly 75 290 102 277 133 305 97 328
- picture: scenes/ucmerced/sparseresidential74.jpg
  size: [768, 768]
  regions:
  - a green lawn | box 0 0 768 768
  - bare brown trees | poly 0 0 768 0 768 130 600 170 480 290 400 370 230 410 190 520 200 600 260 650 230 740 0 735 + poly 400 700 470 660 600 670 640 768 380 768
  - a house with a dark grey roof | poly 455 480 520 450 600 460 620 560 590 600 575 660 470 660 450 600
  - a concrete driveway | poly 640 465 680 470 720 490 768 492 768 535 640 548
  - a small dark-roofed shed | box 350 455 405 508 + box 95 610 185 665
  - a narrow concrete path | line 16 615 412 500 428 445 480 442 570
- picture: scenes/ucmerced/sparseresidential76.jpg
  size: [768, 768]
  regions:
  - a green lawn | box 0 340 768 768
  - bare brown woodland | poly 0 0 768 0 768 435 510 445 500 500 460 490 375 395 330 370 230 340 0 370
  - a dry grass verge | line 36 565 755 768 560
  - a road with a yellow centre line | poly 590 768 768 602 768 705 695 768
  - a pale concrete driveway | poly 180 585 245 535 325 620 365 622 540 755 470 768 430 730 310 715
  - a grey-roofed house | poly 365 398 400 450 460 495 345 620 320 612 245 535 235 525 185 520 170 485 200 452 240 460 250 495
  - a small pale shed | poly 142 568 175 535 200 555 165 588
  - a dark-roofed building | poly 0 750 40 710 95 690 125 768 0 768
  - a bare tree | poly 440 610 500 535 570 505 565 545 470 640 + box 370 675 450 745 + box 192 692 240 745
- picture: scenes/ucmerced/sparseresidential78.jpg
  size: [768, 768]
  regions:
  - dense dark green trees | box 0 0 768 768
  - a patchy green lawn | poly 455 290 500 240 535 250 490 320 550 360 510 400 485 520 495 650 460 660 450 500 485 440 + poly 90 390 190 370 215 460 160 490 135 610 100 610 90 550 125 500
  - dry brown grass | poly 550 0 710 0 700 65 645 110 570 70 + poly 0 0 45 0 50 70 0 110 + poly 0 195 35 200 25 310 0 310
  - bare grey trees | poly 160 490 220 440 300 400 270 560 220 600 150 580 + poly 170 690 240 660 290 720 280 768 165 768 + box 0 690 80 768
  - a concrete driveway | poly 372 168 462 192 450 305 320 305 318 215 370 210 + line 36 460 210 560 225 660 268 768 305
  - a grey-roofed house | poly 337 307 452 310 450 410 480 425 478 480 435 495 430 585 370 570 318 525 312 440 337 410
- picture: scenes/ucmerced/sparseresidential88.jpg
  size: [768, 768]
  regions:
  - dry brown scrubland | box 0 0 768 768
  - a bare dirt yard | poly 240 400 350 475 470 485 450 550 300 550 280 605 110 650 110 560 + poly 390 220 500 100 485 225
  - a grey paved driveway | line 34 540 0 470 110 350 225 280 305 + poly 280 310 350 240 385 270 372 320
  - a dirt track | line 40 262 335 200 440 120 540 70 650 0 725
  - a walled dry garden | poly 545 360 645 370 615 525 500 520 495 430
  - a white flat-roofed house | poly 310 315 373 326 365 380 430 380 445 326 542 326 542 388 485 402 482 482 360 475 315 455 288 422
  - a small white-roofed building | poly 235 473 285 522 235 575 182 524
  - a small beige shed | poly 245 291 264 305 212 372 200 360
  - scattered green trees | box 295 547 382 618 + poly 355 230 440 230 515 285 515 322 450 320 + box 158 675 220 735 + box 540 250 615 345
- picture: scenes/ucmerced/storagetanks06.jpg
  size: [768, 768]
  regions:
  - a green lawn | poly 0 140 578 140 578 768 440 768 440 680 0 620 + box 640 300 710 600
  - a walled dirt yard | poly 0 238 425 238 478 295 478 598 0 598
  - a paved parking lot | box 165 0 455 48 + poly 90 715 440 695 440 768 80 768
  - a pale grey road | poly 0 52 615 55 628 228 578 228 570 145 0 138
  - a brown paved street | box 578 228 640 768
  - a dark green canal | poly 700 0 768 0 768 600 745 590 740 330 700 300 735 210
  - leafy green trees | poly 570 0 690 0 710 150 735 210 690 290 740 350 745 590 768 600 768 768 645 768 640 600 695 580 685 360 635 280 620 70 + poly 0 610 250 610 420 650 410 690 90 710 70 768 0 768 + box 458 650 530 768
  - a round white storage tank | poly 180 425 220 345 260 310 320 298 375 325 402 385 390 445 330 500 260 518 205 490
  - a narrow dock | line 18 750 278 755 590
- picture: scenes/ucmerced/storagetanks09.jpg
  size: [768, 768]
  regions:
  - a pale concrete yard with pipes | poly 280 10 768 235 768 768 600 768 50 515
  - a pale gravel yard | poly 0 0 165 0 120 120 135 170 70 320 0 385 + poly 95 680 265 745 255 768 50 768
  - a strip of rough grass | poly 140 165 195 175 50 490 0 470 0 390 75 320
  - grey industrial equipment | poly 190 0 270 0 205 150 122 125
  - a dark asphalt road | poly 400 0 680 0 768 50 768 215 570 105
  - a run of pipelines | line 42 300 10 560 130 768 228 + poly 0 520 60 515 620 768 290 768 0 640
  - a round grey storage tank | poly 495 280 520 215 595 184 665 210 698 280 670 350 600 380 525 352
  - a round white storage tank | poly 418 565 450 485 525 456 600 485 635 565 600 645 525 675 450 645
- picture: scenes/ucmerced/storagetanks16.jpg
  size: [768, 768]
  regions:
  - bare grey ground with patchy weeds | poly 250 110 768 330 768 768 380 768 35 605
  - a concrete yard | poly 0 0 160 0 200 80 255 110 35 605 330 768 0 768 + poly 480 0 660 0 768 90 768 170 590 90
  - a grey paved road | line 72 95 0 150 120 90 290 10 430
  - patchy green grass | poly 690 410 768 355 768 490 720 575 640 520 + poly 470 320 530 250 595 285 515 380 500 450 410 420
  - a long building with a dark blue roof | poly 185 0 310 0 545 135 500 205 163 48
  - a small white-roofed building | poly 555 143 642 185 608 255 522 208
  - a round white storage tank | poly 290 310 315 248 380 222 445 248 472 310 445 370 380 395 315 370 + poly 510 410 537 348 600 323 667 348 694 410 667 472 600 497 537 472
  - a rusty red pipeline | line 24 200 250 290 355 370 425 560 510 660 555 700 645 768 675
  - a white pipeline | line 14 310 145 520 240 768 355 + line 16 405 5 590 98 768 180
  - a dark green hedge | line 34 45 605 200 665 380 750
- picture: scenes/ucmerced/storagetanks34.jpg
  size: [768, 768]
  regions:
  - bare earth with tyre marks | box 0 0 768 425
  - a walled grey paved yard | box 10 420 640 768
  - piles of earth | poly 310 120 360 25 450 10 480 130 440 210 340 195 + poly 585 20 690 0 695 170 625 170
  - a patch of dark grey gravel | poly 70 75 150 95 160 210 70 230 120 350 105 400 15 270 20 180
  - a grey paved lane | line 50 660 270 660 500 655 768
  - a strip of dry scrub | box 688 380 768 768
  - a row of green trees | poly 700 0 768 0 768 480 725 400 688 300 730 240 700 100
  - a round white storage tank | poly 165 620 190 558 252 532 318 558 343 620 318 680 255 706 190 680 + poly 412 622 438 562 500 537 563 562 589 622 563 685 500 711 438 685
- picture: scenes/ucmerced/storagetanks51.jpg
  size: [768, 768]
  regions:
  - a green lawn | poly 100 215 680 250 720 480 650 768 55 768 140 500
  - bare grey trees | poly 0 0 768 0 768 450 700 420 660 260 400 215 100 220 0 180
  - dry brown grass | poly 720 470 768 450 768 768 650 768
  - a grey gravel yard | poly 0 200 60 230 150 280 140 390 205 395 195 465 140 480 80 610 50 768 0 768
  - a gravel track | line 34 145 285 330 285 520 325
  - round grey silos | poly 262 400 285 365 330 360 360 395 400 375 445 385 465 415 500 388 540 400 552 430 535 460 495 468 462 440 440 466 395 470 358 440 310 455 275 440
  - a small white shed | box 142 353 180 397
- picture: scenes/ucmerced/storagetanks54.jpg
  size: [768, 768]
  regions:
  - dry brown grass | box 0 0 768 768
  - a grey paved street | poly 0 615 200 655 660 730 700 690 700 0 768 0 768 768 130 768 0 725
  - a narrow asphalt path | line 30 88 235 45 360 25 480 22 620
  - a concrete path | line 18 48 618 300 665 660 715
  - a faint dirt track | line 16 160 90 200 30 280 2 400 30 480 100 535 195
  - a round white storage tank | poly 182 370 215 315 280 292 350 320 402 410 380 490 305 526 235 495 + poly 422 390 450 320 520 296 590 330 642 420 620 495 545 530 470 495
  - a dark green conifer | poly 25 0 165 0 150 150 110 185 60 160 25 80
  - bare trees | poly 60 400 110 400 160 490 140 610 65 590 + box 195 505 300 615 + box 420 485 490 600 + box 580 530 630 615 + box 155 685 285 768
- picture: scenes/ucmerced/storagetanks66.jpg
  size: [768, 768]
  regions:
  - dry brown grass | box 0 0 768 768
  - a green lawn | poly 495 440 620 450 622 720 418 712 418 615 490 610
  - a concrete yard | poly 30 235 465 235 470 310 530 375 620 370 620 435 490 450 405 455 418 712 155 712 150 630 85 620 40 420
  - a pale grey road | line 62 652 0 652 400 650 768
  - a crowded parking lot | box 0 715 545 768
  - a large building with a pale grey roof | poly 68 233 358 233 358 362 277 362 275 570 140 570 138 360 68 360
  - a small beige-roofed building | box 405 453 487 610
  - a small pale grey shed | box 170 652 256 713
  - a tall round blue tank | poly 245 160 268 105 322 82 378 105 398 160 378 212 322 235 268 212
  - dark green trees | poly 678 0 768 0 768 100 700 112 678 70 + poly 665 490 768 440 768 768 675 768 685 640 + poly 95 0 215 0 200 70 150 95 100 55 + box 545 718 620 768
  - bare pale earth | poly 735 145 768 140 768 410 733 450
- picture: scenes/ucmerced/storagetanks67.jpg
  size: [768, 768]
  regions:
  - patchy dry grass | box 0 0 768 768
  - a walled concrete yard | poly 0 40 85 0 495 0 0 238
  - a large round white storage tank | poly 55 540 85 430 160 365 250 348 350 375 430 430 464 530 440 640 370 715 270 747 160 720 80 640
  - a long white pipe | line 16 265 765 430 678 768 478 + line 16 245 262 376 187 + line 14 0 410 60 378
- picture: scenes/ucmerced/storagetanks70.jpg
  size: [768, 768]
  regions:
  - patchy green grass | box 0 0 768 768
  - a dirt track | line 75 0 385 250 250 520 110 730 10
  - a grey-roofed warehouse | poly 82 45 170 0 550 0 145 192
  - a grey-roofed building with vents | poly 0 555 150 465 185 500 310 720 230 768 0 768
  - a concrete path | line 42 25 0 110 175
  - a dark green hedge | line 30 0 272 110 215 380 105
  - a low concrete wall | line 16 768 70 370 315 335 400 295 590 375 768 + line 16 490 768 700 635 768 598
  - a round white storage tank | poly 332 590 350 520 400 465 470 445 550 460 615 505 636 590 615 670 550 725 480 733 400 708 350 655
  - small square concrete pads | box 510 236 552 280 + box 545 293 590 336
- picture: scenes/ucmerced/tenniscourt02.jpg
  size: [768, 768]
  regions:
  - dry patchy grass | box 0 0 768 768
  - a patchy green lawn | box 0 30 130 195
  - a pale paved yard | poly 425 0 768 0 768 115 560 125 450 95 + poly 80 520 320 480 350 580 240 630 90 620
  - green and bare trees | poly 445 165 768 130 768 370 700 415 600 435 530 480 495 400 + poly 0 320 130 295 180 350 160 470 70 500 60 570 0 560 + poly 0 215 90 205 60 250 0 280
  - a green and red tennis court | poly 282 218 435 172 505 465 460 520 350 530
  - a grey-roofed house | poly 140 25 440 22 445 135 150 172 + poly 0 648 175 612 185 650 245 665 300 650 300 603 445 570 465 665 390 730 385 768 0 768
  - a small grey-roofed building | poly 165 392 275 368 308 480 160 520 150 480
  - a house with a grey-brown roof | poly 545 495 610 450 695 435 715 565 768 620 768 768 580 768
  - a blue swimming pool | poly 118 556 222 545 230 590 128 614
  - dark green trees | poly 385 768 400 715 480 660 510 550 545 530 578 768 + poly 590 720 640 675 735 695 745 768 592 768 + box 725 510 768 625 + poly 0 715 110 715 150 768 0 768
  - a long white wall | line 14 0 216 400 165 768 122
- picture: scenes/ucmerced/tenniscourt09.jpg
  size: [768, 768]
  regions:
  - dense green trees | box 0 0 768 335 + box 742 335 768 690
  - a beige paved patio | poly 330 0 640 0 590 80 470 135 390 138 + poly 195 0 320 0 250 40 235 95
  - a round blue swimming pool | poly 328 0 432 0 428 35 400 63 360 66 335 40
  - a green lawn | poly 690 90 722 90 722 220 690 278 590 275 525 250 580 210 640 160
  - a curved building with a white roof | poly 205 175 240 125 310 160 400 168 500 150 590 95 645 0 692 0 680 80 610 170 510 222 400 242 290 228
  - green tennis courts | poly 18 335 130 312 738 308 740 668 18 672
  - a concrete road | poly 0 675 745 668 768 700 768 735 0 735
- picture: scenes/ucmerced/tenniscourt16.jpg
  size: [768, 768]
  regions:
  - a green lawn | box 0 0 768 768
  - an asphalt parking lot | poly 670 250 768 215 768 768 680 768 620 540 690 490 610 350 660 320 + poly 745 0 768 0 768 95 700 90
  - a concrete path | line 24 0 352 80 295 120 245 230 190 430 130 548 120 555 5
  - a narrow asphalt lane | line 34 570 20 580 170 600 280 625 350
  - red and green tennis courts | poly 150 300 190 272 465 168 595 480 570 515 260 615
  - a round sandy area | poly 0 450 45 495 55 560 35 620 0 650
  - a row of green trees | line 60 80 380 120 280 220 225 400 160 + line 58 495 170 555 290 600 410 625 510 + line 48 220 680 360 605 540 550
  - leafy green trees | poly 578 0 690 0 700 90 768 110 768 200 630 220 630 130 580 100 + box 78 0 175 68 + box 110 560 180 628 + poly 580 768 610 690 690 690 695 768 + box 700 390 768 500
  - a long grey-roofed building | poly 155 768 560 560 592 565 636 680 600 680 430 768
- picture: scenes/ucmerced/tenniscourt19.jpg
  size: [768, 768]
  regions:
  - patchy green grass | poly 345 0 768 0 768 195 560 120 345 50
  - bare brown ground | poly 0 0 240 0 190 45 110 90 0 130
  - a beige path | line 36 205 40 350 80 560 145 768 215
  - red and green tennis courts | poly 185 58 768 240 768 650 120 440 50 365 70 270 125 100
  - dense green trees | poly 0 270 55 265 50 365 100 380 110 465 360 535 380 620 450 570 560 580 768 670 768 768 0 768 + poly 0 130 95 75 90 190 0 245
  - a lone green tree | box 248 0 335 58
- picture: scenes/ucmerced/tenniscourt54.jpg
  size: [768, 768]
  regions:
  - dry brown grass | box 0 340 768 768
  - a green lawn | box 0 0 430 230
  - a cluttered bare yard | box 435 0 768 330
  - a paved parking lot with white lines | poly 0 255 480 245 620 335 720 325 735 370 660 430 590 435 480 390 340 365 200 370 0 335
  - grey tennis courts with a green surround | poly 130 380 415 480 310 768 0 768 0 620 60 470
  - a dark canal | poly 768 420 768 590 700 650 640 710 630 768 450 768 520 715 530 660 610 660 620 560 690 480
  - a house with an orange tiled roof | poly 70 0 255 0 275 168 115 172 70 210 30 160 0 150 0 95 55 90
  - a blue swimming pool | box 257 14 300 100
  - a house with a red and grey roof | poly 600 0 680 50 730 120 690 170 700 215 640 250 630 200 540 160 595 75 565 35
  - a green hedge | line 48 0 230 200 228 420 210 425 60
  - green trees and palm trees | box 540 195 625 300 + poly 520 590 570 500 610 440 680 450 670 510 615 560 640 630 590 660 530 650 + poly 640 720 700 650 768 590 768 768 640 768 + poly 400 550 470 545 470 650 515 700 440 750 350 690 + poly 0 270 100 280 110 400 50 460 0 460 + poly 220 390 260 255 380 255 325 330 330 410 + box 680 235 768 335 + box 0 0 60 90
  - a narrow footbridge | line 24 620 590 692 642
- picture: scenes/ucmerced/tenniscourt81.jpg
  size: [768, 768]
  regions:
  - dark green grass | box 0 0 768 768
  - green tennis courts with red surrounds | poly 105 183 712 255 672 612 65 538
  - bare trees | poly 0 610 100 570 180 580 190 670 110 730 0 700 + box 215 670 305 745
- picture: scenes/ucmerced/tenniscourt93.jpg
  size: [768, 768]
  regions:
  - patchy green grass | box 0 0 768 768
  - a pale paved road | line 66 0 255 200 135 440 0 + line 58 50 768 250 670 520 510 768 355
  - a concrete driveway | line 52 10 320 70 450 190 640 100 612 + line 28 482 575 590 760 + line 28 338 675 390 768
  - blue tennis courts with a green surround | poly 35 315 342 125 540 445 220 620
  - rows of white benches | line 34 0 190 145 118
  - dark green trees | poly 545 440 590 420 700 440 768 490 768 768 610 768 565 600 + box 142 678 230 768 + box 10 62 118 135
  - a building with a dark grey roof | poly 0 430 55 515 100 590 90 640 0 700
  - a building with a pale grey roof | poly 440 768 535 712 570 768
- picture: scenes/ucmerced/agricultural83.jpg
  size: [640, 640]
  regions:
  - a brown ploughed field | box 0 0 640 640
- picture: scenes/ucmerced/agricultural33.jpg
  size: [640, 640]
  regions:
  - a dark green crop field | box 0 0 640 640
- picture: scenes/ucmerced/agricultural44.jpg
  size: [640, 640]
  regions:
  - a pale striped field | box 0 0 640 640
- picture: scenes/ucmerced/agricultural88.jpg
  size: [640, 640]
  regions:
  - a field with narrow crop rows | box 0 0 640 640
- picture: scenes/ucmerced/agricultural42.jpg
  size: [640, 640]
  regions:
  - a pale green field with curved rows | box 0 0 640 640
  - a strip of green grass | line 45 320 345 270 450 220 540 208 640
- picture: scenes/ucmerced/agricultural23.jpg
  size: [640, 640]
  regions:
  - rows of green orchard trees | box 0 0 640 640
  - a patch of bare earth | box 102 448 155 500
- picture: scenes/ucmerced/agricultural71.jpg
  size: [640, 640]
  regions:
  - a grey field with straight furrows | box 0 0 640 640
- picture: scenes/ucmerced/agricultural17.jpg
  size: [640, 640]
  regions:
  - a green field with crop rows | box 0 0 640 640
- picture: scenes/ucmerced/agricultural38.jpg
  size: [640, 640]
  regions:
  - a green field with tyre marks | box 0 0 640 640
- picture: scenes/ucmerced/agricultural16.jpg
  size: [640, 640]
  regions:
  - a green field with crop rows | box 0 0 640 640
- picture: scenes/ucmerced/agricultural19.jpg
  size: [640, 640]
  regions:
  - a pale green field with straight furrows | box 0 0 640 640
- picture: scenes/ucmerced/agricultural00.jpg
  size: [640, 640]
  regions:
  - a field with narrow crop rows | poly 195 0 640 0 640 480 555 640 0 640 0 235 130 145 135 75
  - a dirt track | line 30 172 0 120 62 + line 40 0 205 40 160 + line 32 610 585 578 640
  - green and brown trees | poly 0 0 145 0 110 65 135 85 130 140 65 190 35 145 0 160
  - a small white shed | poly 620 545 640 540 640 598 612 592
- picture: scenes/ucmerced/agricultural14.jpg
  size: [640, 640]
  regions:
  - a field with narrow crop rows | box 0 0 640 640
- picture: scenes/ucmerced/agricultural79.jpg
  size: [640, 640]
  regions:
  - a green field with crop rows | box 0 0 640 640
- picture: scenes/ucmerced/agricultural06.jpg
  size: [640, 640]
  regions:
  - a field with narrow crop rows | box 0 0 640 640
- picture: scenes/ucmerced/agricultural04.jpg
  size: [640, 640]
  regions:
  - rows of green orchard trees | box 0 0 640 640
  - bare brown earth | poly 0 540 60 568 150 585 190 615 225 580 330 603 450 625 455 640 0 640
  - a dirt track | line 45 0 592 100 610 200 636
  - low bushes | box 245 603 295 635 + box 95 625 135 640
- picture: scenes/ucmerced/agricultural73.jpg
  size: [640, 640]
  regions:
  - a grey field with straight furrows | box 0 0 640 640
- picture: scenes/ucmerced/agricultural39.jpg
  size: [640, 640]
  regions:
  - a green field with crop rows | box 0 0 640 640
- picture: scenes/ucmerced/agricultural96.jpg
  size: [640, 640]
  regions:
  - a grey field with straight furrows | box 0 0 640 640
- picture: scenes/ucmerced/agricultural09.jpg
  size: [640, 640]
  regions:
  - a field with narrow crop rows | box 0 0 640 640
- picture: scenes/ucmerced/agricultural12.jpg
  size: [640, 640]
  regions:
  - a pale field with straight furrows | box 0 0 640 640
- picture: scenes/ucmerced/agricultural59.jpg
  size: [640, 640]
  regions:
  - a pale green field with curved rows | box 0 0 640 640
- picture: scenes/ucmerced/agricultural72.jpg
  size: [640, 640]
  regions:
  - a grey field with straight furrows | box 0 0 640 640
- picture: scenes/ucmerced/agricultural91.jpg
  size: [640, 640]
  regions:
  - a dark grey field with straight furrows | box 0 0 640 640
- picture: scenes/ucmerced/chaparral27.jpg
  size: [640, 640]
  regions:
  - scattered bushes on sandy ground | box 0 0 640 640
  - a strip of bare sand | line 30 10 320 90 410 160 495 225 570 305 630
- picture: scenes/ucmerced/chaparral35.jpg
  size: [640, 640]
  regions:
  - scattered bushes on sandy ground | box 0 0 640 640
- picture: scenes/ucmerced/chaparral31.jpg
  size: [640, 640]
  regions:
  - dense brown scrub on sandy ground | box 0 0 640 640
  - a large green bush | box 326 316 374 368
- picture: scenes/ucmerced/chaparral47.jpg
  size: [640, 640]
  regions:
  - scattered bushes on sandy ground | box 0 0 640 640
- picture: scenes/ucmerced/chaparral92.jpg
  size: [640, 640]
  regions:
  - scattered bushes on sandy ground | box 0 0 640 640
- picture: scenes/ucmerced/chaparral39.jpg
  size: [640, 640]
  regions:
  - scattered bushes on sandy ground | box 0 0 640 640
- picture: scenes/ucmerced/beach58.jpg
  size: [640, 640]
  regions:
  - calm blue sea | box 0 0 640 640
  - shallow sea water | poly 640 10 640 180 400 210 240 310 150 420 60 505 0 540 0 480 120 310 330 135 480 55
  - a sandy beach | poly 0 0 640 0 620 12 480 55 340 130 270 195 130 290 60 400 20 495 0 505
  - dark bushes | poly 0 92 40 100 50 185 0 200 + box 0 0 48 30 + box 130 0 215 22
- picture: scenes/ucmerced/beach53.jpg
  size: [640, 640]
  regions:
  - dark blue sea | box 0 0 640 640
  - a sandy beach | poly 105 0 640 0 640 530 540 420 420 330 300 225 240 195 160 90
  - wet brown sand | poly 105 0 175 0 320 80 400 190 500 230 580 380 640 415 640 530 540 420 420 330 300 225 240 195 160 90
  - white foaming surf | poly 0 0 100 0 160 95 240 200 300 228 420 330 540 420 640 530 640 590 500 512 410 508 305 440 205 320 115 170 0 65
- picture: scenes/ucmerced/beach60.jpg
  size: [640, 640]
  regions:
  - white foaming surf | box 0 0 640 640
  - wet brown sand | poly 272 0 640 0 640 380 490 250 420 160 385 135
  - green sea water | poly 0 388 55 480 120 498 190 548 240 558 260 605 315 620 320 640 0 640
- picture: scenes/ucmerced/beach39.jpg
  size: [640, 640]
  regions:
  - dark green sea | box 0 250 640 640
  - a sandy beach | poly 0 80 640 0 640 170 420 215 300 250 150 285 85 365 0 395
  - sand with scattered bushes | poly 0 90 230 82 400 50 480 20 640 0 640 55 420 85 290 140 130 190 0 230
  - wet brown sand | poly 215 245 440 160 640 135 640 172 420 205 350 248 230 262
  - white foaming surf | poly 0 392 85 368 105 320 150 283 280 250 390 245 430 205 640 172 640 245 580 260 565 302 510 268 310 265 220 315 120 365 100 395 0 450
  - a paved parking lot | poly 0 0 390 0 370 18 235 42 0 50
  - a concrete path | line 34 0 68 230 58 350 42 450 5 560 0
- picture: scenes/ucmerced/beach66.jpg
  size: [640, 640]
  regions:
  - white foaming surf | box 0 0 640 640
  - wet brown sand | poly 352 0 640 0 640 300 540 175 470 115
  - dark green sea | poly 0 480 80 525 205 530 220 580 270 605 275 640 0 640
  - shallow green sea water | poly 0 330 60 365 135 480 90 525 0 480
- picture: scenes/ucmerced/river59.jpg
  size: [640, 640]
  regions:
  - dense green scrub | box 0 380 640 640
  - a bank of low dry scrub | poly 0 490 200 425 400 380 640 388 640 405 420 420 230 485 0 615
  - bare brown earth | poly 290 0 640 0 640 110 340 80
  - grey gravel | poly 0 225 200 190 250 115 380 135 370 165 200 215 0 285 + poly 335 75 500 80 640 105 640 142 335 98
  - a rocky bank with bushes | poly 0 280 200 205 370 165 380 135 420 145 420 198 180 275 0 345
  - a bank of grey rocks | poly 420 148 640 178 640 230 520 208 420 198
  - a dark river | poly 0 345 180 272 420 198 520 208 640 232 640 390 400 380 200 425 0 492
  - an asphalt path with a dashed line | line 30 245 98 440 128 640 158
  - dense green trees | poly 0 0 100 0 130 70 200 50 210 0 295 0 340 75 245 85 240 150 170 195 0 225
- picture: scenes/ucmerced/river85.jpg
  size: [640, 640]
  regions:
  - a wide dark green river | box 0 0 640 640
  - a bank of bare brown earth | poly 0 0 40 0 115 640 65 640 15 250 0 100 + line 25 548 100 553 250 562 350 568 640
  - dense green trees | poly 525 0 640 0 640 640 578 640 578 330 545 285 565 150
  - green bushes | poly 0 220 20 280 45 400 68 640 0 640
- picture: scenes/ucmerced/river20.jpg
  size: [640, 640]
  regions:
  - a bank of bare sandy earth | poly 0 0 590 0 260 370 20 630 0 640
  - dense green trees | poly 0 0 298 0 295 50 225 90 195 190 70 245 50 320 0 370
  - a muddy river | poly 590 0 640 0 640 115 520 250 400 395 205 640 15 640 260 370
  - a steep eroded bank with scrub | poly 640 115 640 270 570 330 510 430 440 520 355 640 205 640 400 395 520 250
  - a green field | poly 640 270 640 640 355 640 440 520 480 465 570 335
- picture: scenes/ucmerced/river58.jpg
  size: [640, 640]
  regions:
  - dense green scrub | poly 0 0 140 0 640 160 640 380 240 255 0 100
  - bare brown earth | poly 160 0 640 0 640 158 480 115 345 70
  - dry brown grass | poly 470 0 640 0 640 65 520 35
  - a patch of pale rocks | poly 235 35 345 72 335 125 270 105
  - a large green tree | poly 345 90 410 65 465 120 455 200 380 195 340 150
  - a dark river | poly 0 100 150 180 240 252 500 340 640 378 640 565 460 540 450 480 340 455 230 410 100 345 0 340
  - a dark asphalt parking lot | poly 0 400 360 580 640 610 640 640 0 640
  - low dry scrub | poly 430 545 640 560 640 605 420 582 + poly 0 340 65 365 85 440 0 398
  - a row of green and brown trees | poly 65 360 110 345 270 420 300 460 450 480 460 535 410 580 350 570 220 540 170 475 85 420
  - a grey flat-roofed building | poly 0 458 130 528 130 640 0 640
  - a small grey shed | box 378 583 418 607
- picture: scenes/ucmerced/river45.jpg
  size: [640, 640]
  regions:
  - green and bare trees | poly 0 0 400 0 280 260 190 380 30 600 0 640
  - dense green trees | poly 640 0 640 640 220 640 320 420 450 220
  - a rocky bank | line 45 385 15 310 130 255 250 + line 30 180 395 130 440 50 580 + line 48 610 10 500 140 420 280 345 400 320 490 + line 25 310 505 255 560 245 605 + poly 340 440 420 455 430 485 320 510
  - a muddy green river | poly 425 0 590 0 490 115 410 250 325 380 295 495 240 560 225 625 45 640 95 535 165 430 260 320 300 210 350 105
  - bare trees | box 585 330 640 450 + box 360 365 425 440
  - a dirt track | line 28 0 25 110 8
- picture: scenes/ucmerced/river34.jpg
  size: [640, 640]
  regions:
  - dense green trees | box 0 420 640 640 + box 520 0 640 270
  - scattered green trees | poly 150 0 520 0 540 235 400 230 270 130
  - a pale rocky bank | poly 0 140 90 80 130 30 200 45 270 130 390 225 570 225 640 290 640 390 570 315 420 305 290 265 220 170 180 115 30 165 + poly 0 340 60 305 160 297 175 345 440 405 450 470 230 410 150 375 0 430
  - a green river | poly 0 175 90 155 130 115 185 115 250 230 310 275 430 305 570 315 640 395 640 480 540 460 430 405 210 365 160 297 70 300 0 340
  - bare trees | poly 0 0 110 0 85 85 0 135 + poly 110 640 140 540 220 540 270 620 260 640
  - a house with a pale grey roof | poly 425 0 490 0 490 50 540 40 520 85 492 85 493 133 462 133 458 88 415 85
- picture: scenes/ucmerced/river80.jpg
  size: [640, 640]
  regions:
  - dry brown grass | poly 90 0 330 0 640 310 640 530 300 170
  - a bare beige field | poly 410 0 640 0 640 245 480 100
  - grey gravel | poly 105 0 195 0 365 180 335 195
  - a dirt track | line 28 235 0 430 185 640 408 + line 40 360 0 490 135 640 285
  - a wide strip of bare sand | poly 0 0 85 0 300 170 640 525 640 640 610 640 400 400 300 285 180 175 90 100 0 45
  - a muddy brown river | poly 0 45 90 100 180 175 300 290 400 400 610 640 505 640 380 500 240 355 130 235 0 130
  - dense green trees | poly 0 130 130 235 240 355 380 500 505 640 275 640 170 550 150 480 80 440 60 395 0 370
  - scattered bushes on sandy ground | poly 0 370 60 395 80 440 150 480 170 550 275 640 0 640
  - large green bushes | poly 515 355 550 338 605 390 585 412 545 400 + box 603 310 640 372
- picture: scenes/ucmerced/river36.jpg
  size: [640, 640]
  regions:
  - dense green trees | poly 0 0 500 0 370 190 130 360 0 490
  - green and bare trees | poly 640 70 640 640 60 640 220 460 420 400
  - a dark green river | poly 550 0 640 0 630 100 570 220 515 280 490 360 400 440 230 460 190 550 70 640 0 640 0 530 230 380 420 220 500 110
  - a pale gravel bank | poly 0 490 90 425 140 360 250 290 285 240 330 235 375 185 430 150 475 45 545 0 490 135 415 230 320 305 200 400 30 530 0 533
  - bare trees | poly 225 470 330 450 390 490 380 620 230 630 + poly 510 280 600 160 640 150 640 240 560 340 500 350 + box 160 50 285 145
- picture: scenes/ucmerced/river79.jpg
  size: [640, 640]
  regions:
  - dry brown grass | poly 0 0 640 0 640 140 450 95 150 58 0 25
  - a strip of grey gravel | poly 0 45 200 80 450 110 640 160 640 250 450 200 200 168 0 135
  - a dirt track | line 27 0 32 150 65 450 102 550 122 640 148 + line 32 260 0 450 22 640 62
  - a wide strip of bare sand | poly 0 135 200 170 450 203 640 252 640 355 400 295 0 238
  - a muddy brown river | poly 0 238 400 295 640 355 640 430 500 380 350 330 220 335 160 300 0 305
  - scattered bushes on sandy ground | box 0 470 640 640
  - dense green trees | poly 0 305 160 300 220 335 350 330 500 380 640 430 640 585 560 585 500 625 410 590 380 530 310 520 275 580 170 510 50 495 0 470
- picture: scenes/ucmerced/river24.jpg
  size: [640, 640]
  regions:
  - dense green trees | box 0 0 640 640
  - a green field | poly 440 0 640 0 640 135 570 120 545 35 450 28
  - a dark river | poly 30 0 115 0 155 85 215 110 225 190 275 240 285 310 355 380 385 520 440 525 460 470 510 590 520 640 375 640 320 540 305 460 225 415 195 310 145 285 135 190 80 155
  - a pale paved road | poly 0 245 45 310 110 410 150 510 230 640 0 640
  - bare brown earth | poly 145 485 180 485 230 550 235 585 290 630 280 640 232 640 175 555
  - piles of pale rocks | box 78 195 138 225 + box 255 470 308 522
  - a patch of green grass | poly 0 462 28 480 33 520 0 548
- picture: scenes/ucmerced/sparseresidential37.jpg
  size: [640, 640]
  regions:
  - bare brown trees | box 0 0 640 640
  - a green lawn | poly 0 145 90 220 200 220 310 300 380 395 420 490 430 580 360 640 90 640 80 530 0 480
  - rocky brown ground | poly 95 110 200 110 260 160 240 210 95 205
  - a curved stone wall | line 18 105 215 200 212 260 248 318 300 + line 16 382 392 420 480 445 580 + line 20 295 425 350 470 388 540
  - a grey paved driveway | poly 78 530 220 525 290 480 310 515 340 525 350 560 90 565
  - a pale paved road | poly 0 500 55 520 88 560 88 640 0 640
  - a large house with a grey roof | poly 92 345 115 315 170 305 200 330 280 330 303 365 270 390 285 420 270 470 215 508 160 470 105 400
  - a row of bushes | line 26 115 595 250 595 + poly 235 618 350 610 360 565 420 570 425 640 235 640
- picture: scenes/ucmerced/sparseresidential50.jpg
  size: [640, 640]
  regions:
  - a green lawn | box 0 0 640 640
  - dry brown grass | poly 0 500 270 505 400 545 620 535 500 590 200 575 60 560 0 600
  - bare pale earth | poly 70 560 150 545 190 640 70 640 + poly 580 640 615 580 640 570 640 640
  - bare trees | poly 0 120 100 105 135 200 100 270 0 260 + poly 220 40 350 10 360 140 470 110 500 185 390 240 300 220 225 110 + box 265 300 340 385 + box 370 290 455 380 + poly 275 460 350 420 470 450 480 530 360 570 280 530 + box 495 465 565 540 + box 235 400 290 455
  - green trees | box 140 20 220 100 + box 350 60 425 145 + box 460 65 560 135 + box 135 390 200 470
  - a red-leaved tree | box 485 365 560 438 + box 505 165 572 235
  - a pale driveway | line 48 0 298 160 316
  - a grey-roofed house | poly 173 197 255 203 252 240 275 243 270 316 242 318 238 368 157 360
  - a small grey shed | box 518 275 558 307
  - a row of small bushes | line 20 636 215 622 500
- picture: scenes/ucmerced/sparseresidential19.jpg
  size: [640, 640]
  regions:
  - bare brown trees | box 0 0 640 640
  - a green lawn | poly 60 260 110 170 200 95 400 45 480 80 610 190 600 260 490 330 490 450 560 570 560 640 450 640 250 420 130 320
  - a grey paved driveway | poly 125 325 260 425 310 500 400 585 470 640 395 640 310 565 190 470 90 375
  - a garden bed with small bushes | poly 255 398 340 380 335 320 385 305 385 375 325 450 360 520 325 520 275 465
  - a pale paved patio | poly 380 285 415 283 440 335 490 385 385 510 325 455 390 370
  - a dark green swimming pool | poly 410 360 455 397 397 470 360 438
  - a large house with a grey roof | poly 215 240 290 225 292 200 350 190 375 215 375 180 400 178 420 230 418 278 325 312 340 378 270 395 258 320 230 320
  - a grey-roofed building | poly 65 270 128 315 85 377 18 332
  - a white fence | line 12 128 310 200 294
- picture: scenes/ucmerced/sparseresidential85.jpg
  size: [640, 640]
  regions:
  - dry brown scrub | box 0 0 640 640
  - a bare dirt yard | poly 90 235 200 195 340 140 460 160 480 230 485 640 370 640 190 460 90 460
  - a looping gravel driveway | poly 190 465 260 425 390 430 415 480 400 570 360 640 230 640 205 560 + line 38 410 470 428 330 410 250
  - an oval garden bed | poly 305 490 340 515 345 570 310 605 270 585 265 530
  - a green tree | box 270 525 330 590 + poly 95 185 125 125 170 130 170 185 135 230 98 232 + box 100 265 172 315
  - a house with a flat white roof | box 217 288 400 420 + box 278 167 337 290
  - a low wall | line 12 80 462 185 460 + line 12 428 456 486 456
- picture: scenes/ucmerced/sparseresidential18.jpg
  size: [640, 640]
  regions:
  - a green lawn | box 0 0 640 640
  - bare brown earth | poly 190 0 275 0 180 110 160 165 50 225 0 260 0 205 110 110
  - a grey asphalt road | line 62 0 175 90 90 175 0 + line 35 0 70 40 105
  - a grey paved driveway | line 36 235 640 275 530 330 420 345 350 + poly 0 270 55 230 110 275 95 310 60 365 0 350
  - a brown-roofed building | poly 75 220 135 152 178 180 183 215 120 263
  - a brown-roofed house | poly 115 308 250 352 230 435 185 430 85 390
  - a large house with a brown roof | poly 428 288 470 298 455 360 560 400 540 480 430 465 372 442
  - a pale paved patio | poly 490 242 570 275 515 385 455 355
  - an oval swimming pool | poly 505 265 532 272 530 310 505 332 483 315 487 280
  - a round swimming pool | box 190 247 238 296
  - a row of conifers | line 42 425 0 385 110 355 220 320 310 + line 44 635 235 600 370 555 510 515 635
- picture: scenes/ucmerced/sparseresidential06.jpg
  size: [640, 640]
  regions:
  - green and bare trees | box 0 0 640 640
  - dry pale grass | poly 500 0 640 0 640 110 600 190 620 250 550 270 540 190 500 150
  - bare trees | box 505 20 585 125
  - a grey paved driveway | poly 215 100 255 90 325 210 280 225 215 150 + line 38 20 265 110 170 130 80 90 10 + poly 0 0 90 0 50 55 0 95
  - a pale paved patio | poly 200 440 330 365 325 420 368 455 350 560 325 555 260 470 215 475
  - a dark blue swimming pool | poly 263 452 290 440 348 520 322 545
  - a large house with an orange tiled roof | poly 108 330 140 285 205 258 175 215 232 180 265 245 310 243 330 270 315 360 275 395 225 395 175 448 150 425
  - a blue swimming pool | poly 0 555 15 572 48 578 45 595 0 603
- picture: scenes/ucmerced/sparseresidential55.jpg
  size: [640, 640]
  regions:
  - a green lawn | box 0 0 640 640
  - dry pale grass | poly 0 125 145 125 105 400 75 525 0 520 + poly 385 0 520 0 590 130 595 215 480 130 + poly 325 0 360 0 420 130 640 310 640 640 480 640 565 460 440 240
  - bare pale earth | poly 440 170 640 330 640 480 560 380 490 300 + poly 575 465 590 510 540 640 485 640
  - a narrow paved path | line 26 368 0 390 60 450 125 640 290
  - a grey asphalt road | poly 0 522 150 550 290 598 385 640 170 640 0 598
  - a concrete driveway | poly 345 392 410 403 345 590 342 620 285 598 325 500
  - a concrete path | line 16 235 415 226 455 250 482 320 495 + line 14 0 610 130 638
  - a pale paved patio | poly 230 228 350 220 390 250 408 345 385 380 350 290 330 255 240 250 + box 0 0 58 92
  - a garden bed with small bushes | line 42 160 220 188 155 + line 36 262 92 305 80 345 120 + line 40 515 440 485 540 + box 412 392 458 422 + box 148 380 185 428
  - a grey-roofed house | poly 220 260 300 270 320 255 350 280 365 320 320 468 255 465 255 420 210 412 172 385 180 320
- picture: scenes/ucmerced/sparseresidential96.jpg
  size: [640, 640]
  regions:
  - low green scrub | box 0 0 640 640
  - dry pale grass | poly 0 410 100 450 200 550 215 640 0 640 + poly 475 240 565 240 580 480 520 480 520 400 460 375
  - a green lawn | poly 0 280 80 275 60 350 140 380 220 440 205 490 130 430 0 385
  - dense green trees | poly 0 0 640 0 640 390 575 390 570 130 520 50 420 40 200 35 0 50 + poly 0 180 50 125 90 150 70 270 0 275
  - a looping grey driveway | poly 240 215 270 160 410 95 425 55 500 45 545 95 460 115 445 150 465 240 450 400 320 380 240 310
  - a round garden bed with bushes | poly 290 205 345 165 410 180 442 240 425 305 360 330 300 305 280 255
  - a long house with a grey roof | poly 140 238 182 270 170 295 310 405 415 430 420 450 480 450 485 410 520 415 515 470 460 520 350 530 220 495 222 430 130 365 70 355
  - a grey-roofed building | box 480 140 562 238
  - a green hedge | line 28 40 400 140 455 185 510 210 560 + line 35 595 450 615 640
  - a grey paved road | poly 608 395 640 395 640 580 615 480
- picture: scenes/ucmerced/sparseresidential41.jpg
  size: [640, 640]
  regions:
  - bare brown trees | box 0 0 640 640
  - a patchy green lawn | poly 20 30 100 30 120 110 185 150 160 470 240 490 170 590 0 640 0 260
  - bare brown ground | poly 100 25 470 35 450 135 300 115 120 100
  - a grey paved driveway | poly 160 0 400 0 395 28 230 25
  - a grey asphalt road | line 20 6 20 4 200
  - green conifers | box 395 150 465 210 + poly 500 205 580 155 595 195 520 245 + box 405 312 465 348
  - a small pale tree | box 122 130 182 195
  - a concrete path | line 20 0 280 142 292
  - a long house with a pale grey roof | poly 212 120 293 126 290 320 264 462 243 486 175 480 160 450 168 335 140 325 145 260 180 258 192 143
- picture: scenes/ucmerced/sparseresidential81.jpg
  size: [640, 640]
  regions:
  - dry ground with scattered bushes | box 0 0 640 640
  - a field with crop rows | poly 0 0 225 0 215 70 165 150 175 240 100 320 0 280
  - green grass | poly 440 0 640 0 640 250 530 160 + poly 0 575 260 580 300 640 0 640
  - green trees | poly 510 0 620 0 620 70 570 110 525 70 + box 582 115 632 178
  - scattered trees | box 180 535 238 595 + box 235 0 340 50 + box 45 398 90 445 + box 8 525 50 570
  - a grey paved road | line 55 340 30 420 130 530 230 640 315
  - a grey paved driveway | poly 385 485 440 445 510 370 545 430 640 470 640 550 540 505 420 520
  - a dark green lawn | poly 195 220 210 140 260 80 305 65 335 115 295 140 290 180 270 175 215 230
  - a white paved patio | poly 295 140 390 130 430 180 375 215 380 270 425 315 385 350 330 290 335 205 295 180
  - winding pale paths | line 14 85 322 295 535 + line 14 150 395 105 405 100 460 180 500 + line 14 245 455 155 538 + line 14 165 420 170 455 245 535 290 530
  - a large house with a beige roof | poly 255 195 312 250 305 270 335 300 315 350 388 435 305 518 160 370 180 340 143 298
  - a beige-roofed building | poly 430 325 492 385 430 448 368 382 + poly 435 315 490 262 518 288 458 342
- picture: scenes/ucmerced/sparseresidential53.jpg
  size: [640, 640]
  regions:
  - a green lawn | box 0 0 640 640
  - dry pale grass | poly 40 320 310 335 290 500 250 640 0 640 0 530
  - dry brown scrub | poly 500 270 640 230 640 640 390 640 415 460
  - bare trees | poly 410 180 470 190 475 290 400 330 + poly 505 200 640 170 640 300 550 385 505 300 + box 255 575 320 640 + box 350 375 395 430
  - a grey asphalt road | poly 0 0 55 0 25 200 0 290
  - a concrete driveway | poly 15 232 130 255 222 262 225 290 290 290 243 308 240 335 50 302 5 285
  - a concrete path | line 15 90 0 55 230 0 510
  - a pale paved patio | poly 320 165 402 178 415 250 385 288 315 275 + poly 530 50 552 25 590 60 570 82
  - a grey-roofed house | poly 190 92 322 120 305 180 322 215 275 268 128 238 135 168 165 168 165 130 + poly 550 0 640 0 640 58 590 52 550 25
  - a play area with a dark surface | poly 207 348 268 355 250 455 192 448
  - small green bushes | line 26 125 340 170 350 158 425 + line 28 345 62 390 98
- picture: scenes/ucmerced/sparseresidential63.jpg
  size: [640, 640]
  regions:
  - dense green trees | box 0 0 640 640
  - a green lawn | poly 355 0 435 0 425 90 370 130 340 175 305 110 355 65
  - a green lawn | poly 495 350 640 375 640 530 480 480
  - rows of low hedges | line 14 495 415 640 452 + line 14 485 460 640 497 + line 14 510 365 640 398
  - bare trees | poly 435 30 520 15 565 90 530 160 440 110 + poly 310 450 380 480 425 500 380 580 320 540
  - a beige paved driveway | poly 50 0 140 0 150 35 128 70 122 160 70 325 50 320 82 170 70 80 + poly 105 455 160 425 215 420 165 470 138 510 135 590 115 610 118 510
  - a large house with a dark grey roof | poly 138 252 192 265 190 282 270 283 280 260 365 283 362 312 388 335 480 348 470 470 435 495 365 478 362 420 165 375 145 410 90 395
- picture: scenes/ucmerced/sparseresidential39.jpg
  size: [640, 640]
  regions:
  - bare brown trees | box 0 0 640 640
  - a patchy lawn | poly 10 195 260 180 250 225 190 230 165 400 100 430 10 440 + poly 0 470 130 530 170 640 0 640
  - bare pale earth | poly 275 220 400 200 460 310 400 360 310 410 170 425 170 385 275 385
  - a grey paved driveway | poly 0 145 180 130 185 175 0 198 + line 28 10 348 165 340 + line 35 0 460 130 515 230 570
  - a narrow path | line 14 288 95 292 160 260 220
  - a shed with a ribbed white roof | box 186 117 268 180
  - a grey-roofed house | poly 192 230 268 228 276 388 203 390 200 333 178 332 175 280 194 278
  - a small patio | box 272 258 304 318
  - a dark oval cover | poly 320 218 355 225 362 265 340 285 310 270 306 235
  - a pile of pale rocks | box 402 280 432 335 + line 14 340 332 410 330
  - a small dark grey shed | box 346 394 378 422
  - dark green bushes | poly 160 455 280 432 300 465 170 510 + poly 0 475 65 500 65 535 0 520
- picture: scenes/ucmerced/sparseresidential36.jpg
  size: [640, 640]
  regions:
  - bare brown trees | poly 0 0 640 0 640 300 350 272 0 220
  - a pale green lawn | poly 0 222 350 278 640 305 640 640 0 640
  - a stone wall | line 24 60 230 220 245 370 278 640 300
  - a pale grey road | poly 0 555 300 580 640 618 640 640 320 640 0 617
  - a dark grey driveway | poly 88 443 137 443 122 565 75 562 75 515 30 495 32 470 80 468
  - a concrete path | line 16 138 457 230 465 235 448
  - a low garden wall | line 14 320 432 450 455 550 464 585 445 + line 14 25 362 125 368 + line 12 40 330 160 316
  - a fence | line 12 470 312 590 318 580 440
  - a large house with a grey roof | poly 62 378 120 372 145 348 210 336 272 342 305 360 322 430 300 450 135 438 65 442
  - a small grey building | box 182 298 218 332
  - small bushes | box 35 528 78 555 + box 120 542 162 565
- picture: scenes/ucmerced/sparseresidential27.jpg
  size: [640, 640]
  regions:
  - bare brown trees | box 0 0 640 640
  - a green lawn | poly 0 50 50 55 110 130 330 170 465 200 465 420 500 500 230 500 150 450 140 640 50 640 5 400
  - yellow flowering bushes | poly 185 100 250 112 352 130 352 160 270 150 190 125
  - a grey paved driveway | poly 45 158 305 200 302 256 205 255 140 212 45 222
  - a grey paved road | poly 0 140 48 158 45 230 0 325 + poly 0 430 25 520 50 640 0 640
  - flowering trees | poly 125 215 175 215 228 275 215 320 140 310 + box 145 365 215 430
  - dark green bushes | box 158 315 218 365
  - a brown-roofed house | poly 210 257 306 260 306 430 220 432 222 300
  - a pale paved patio | poly 306 255 340 290 338 345 308 345
  - a wooden deck | box 306 348 354 436
- picture: scenes/ucmerced/sparseresidential82.jpg
  size: [640, 640]
  regions:
  - a green field with crop rows | box 0 0 640 640
  - a bare dirt yard | poly 380 0 440 0 590 210 500 215 435 265 445 420 300 510 230 500 110 350 0 420 0 250 70 240 140 265 290 115 385 60
  - a dirt track | line 30 0 435 130 290 280 140 370 97 430 105
  - an asphalt road with white markings | poly 425 0 565 0 640 90 640 265
  - scattered piles of junk | line 36 155 312 190 345 + line 30 212 300 242 250
  - a brown-roofed house | poly 265 250 333 210 360 260 345 285 415 405 345 455 320 380 280 370 255 318 288 295
  - a small white shed | poly 243 272 270 260 290 293 265 307 + poly 253 222 285 204 298 228 265 247
  - a large dark green tree | poly 222 425 270 372 320 375 342 470 290 490 235 470
  - a dark green tree | poly 448 350 490 322 500 370 478 412 445 400
  - a short hedge | line 18 395 110 440 138
- picture: scenes/ucmerced/sparseresidential60.jpg
  size: [640, 640]
  regions:
  - a green lawn | box 0 0 640 640
  - a pale driveway | line 30 0 175 90 138 165 112 + line 32 190 0 212 40 218 88 + poly 165 88 278 92 278 120 185 140 180 215 160 210
  - a concrete pad | poly 277 0 380 0 378 55 277 44
  - a house with a dark grey roof | poly 195 152 382 160 382 198 342 198 338 272 195 266
  - a brown wooden deck | box 340 198 370 278
  - a green sports court with a red border | poly 555 18 630 20 620 174 543 170
  - a patch of bare pale earth | line 26 60 238 110 228 135 198 + poly 560 235 610 210 610 302 562 290
  - bare trees | poly 230 290 300 300 350 370 280 405 230 370 + box 250 422 332 510 + box 45 305 132 375
  - small green trees | box 505 442 545 482 + box 475 475 502 508
  - a dark pond | poly 640 510 600 540 592 640 640 640
  - a fence | line 12 28 205 12 390
- picture: scenes/ucmerced/sparseresidential07.jpg
  size: [640, 640]
  regions:
  - green and bare trees | box 0 0 640 640
  - dry pale grass | poly 510 225 580 250 640 340 630 390 530 440 505 530 470 540 430 470 470 330 515 310 + poly 360 600 640 560 640 640 360 640
  - a green lawn | poly 390 110 470 85 460 170 385 160 + box 490 55 545 95
  - a cluttered yard | poly 110 325 160 285 310 335 305 385 190 400 125 370
  - a house with a grey and white roof | poly 375 175 450 195 440 280 465 305 435 400 380 372 345 395 310 385 315 335 175 292 190 238 260 250 340 290
  - a white flowering tree | poly 305 405 380 372 430 400 410 470 310 460
  - a green tree | poly 442 262 500 248 518 300 480 330
  - a narrow path | line 12 345 595 357 640
- picture: scenes/ucmerced/sparseresidential04.jpg
  size: [640, 640]
  regions:
  - green and bare trees | box 0 0 640 640
  - a green lawn | poly 50 110 130 70 260 50 340 85 335 130 230 150 160 195 90 160
  - a bare dirt yard | poly 0 150 80 150 160 195 430 150 480 220 480 340 450 440 340 480 350 610 250 530 130 520 100 350 50 310 0 300 + poly 470 530 530 515 570 640 460 640
  - bare trees | poly 460 350 570 335 600 430 590 540 490 500 + poly 345 470 440 470 470 640 360 640
  - a concrete pad | poly 22 282 115 210 145 240 120 280 60 310
  - a large house with a red tiled roof | poly 240 192 370 175 372 162 420 155 440 260 480 320 450 360 250 403 225 372 162 382 155 330 215 320 220 340 332 315 315 252 258 262
  - a grey-roofed building | poly 458 265 545 195 575 240 578 300 505 345
  - a green tree | box 148 115 232 182 + box 138 275 198 330
  - a pile of pale planks | poly 110 455 145 450 162 515 135 518
- picture: scenes/ucmerced/sparseresidential25.jpg
  size: [640, 640]
  regions:
  - a patchy green lawn | box 0 0 640 640
  - bare trees | poly 0 0 90 0 55 120 60 280 20 480 0 560
  - dry pale grass | poly 150 0 250 0 215 110 160 160 125 150 + poly 230 175 280 150 350 280 310 280 235 215
  - yellow flowering bushes | line 22 72 285 58 405 + line 20 40 445 15 580
  - a row of green conifers | poly 85 165 135 165 230 230 340 290 340 355 250 325 180 245 95 205
  - green trees | poly 525 45 640 25 640 130 580 100 + box 400 65 440 115
  - a flowering tree | box 438 80 488 128
  - a dark asphalt driveway | poly 485 140 550 88 600 180 640 250 640 305 590 230 525 198
  - a grey asphalt turning circle | poly 640 375 540 385 480 420 450 490 460 560 530 620 640 630
  - a grey paved driveway | poly 172 590 285 595 320 632 400 615 460 560 510 610 500 640 172 640
  - a house with a pale brown roof | poly 320 175 355 150 390 192 475 138 522 205 520 240 445 297 430 275 400 290
  - a grey-roofed house | poly 208 420 290 420 305 475 290 588 203 588
  - a brown wooden deck | poly 178 428 207 428 203 585 172 575 150 490
  - a row of round bushes | line 24 430 405 445 378 540 350 640 330
  - a pale patio | poly 365 155 402 128 420 158 385 185
- picture: scenes/ucmerced/mediumresidential85.jpg
  size: [640, 640]
  regions:
  - dark green trees | box 0 0 640 200 + box 0 545 100 640 + box 215 510 440 640
  - a green lawn | box 0 200 640 290 + poly 0 395 100 395 75 440 80 560 0 550
  - a pale grey street | poly 0 305 640 275 640 335 0 372
  - a concrete driveway | line 22 310 195 316 290 + line 24 555 100 568 275 + line 22 188 230 190 295 + line 20 436 210 440 280 + line 18 580 345 578 450 + line 22 463 350 462 418 + line 24 65 258 66 305
  - bare trees | box 72 315 125 368 + box 195 285 245 350 + poly 320 295 440 290 435 395 290 405
  - a grey-roofed house | box 50 88 135 208 + box 562 100 640 192
  - a brown-roofed house | box 170 100 270 210 + box 300 78 386 195
  - a house with a dark brown roof | box 430 82 515 202
  - a white-roofed building | box 212 15 300 78 + box 160 594 215 640 + box 462 545 580 622
  - grey-roofed houses | poly 80 438 430 425 430 505 385 535 240 555 80 555 + box 446 418 550 515 + poly 580 415 640 415 640 610 595 610 572 500
  - a shed with a beige roof | box 362 592 452 625
  - a small white shed | box 433 513 467 545
  - a paved yard | box 102 552 178 598 + box 230 530 335 592
  - a swimming pool | box 460 15 498 68
- picture: scenes/ucmerced/mediumresidential38.jpg
  size: [640, 640]
  regions:
  - a bare dirt yard | box 0 0 640 640
  - a narrow grey lane | line 32 0 296 300 288 640 262
  - a grey paved driveway | box 105 0 238 38 + box 285 540 315 630
  - a white-roofed house | poly 0 48 65 52 72 177 0 177 + poly 125 45 258 45 264 158 125 148 + box 302 38 436 135 + box 484 35 618 135
  - a white-roofed house | poly 0 443 25 443 25 470 80 470 80 550 0 550 + box 312 440 446 538 + box 493 447 626 526
  - a house with a grey and white roof | poly 135 438 240 440 275 468 275 556 240 576 200 576 135 558
  - a small white shed | box 103 178 146 267 + box 82 412 105 441
  - a shed with a blue roof | box 290 314 335 380 + box 392 118 425 168
  - a small red shed | box 432 371 460 400
  - dark green trees | poly 160 190 210 148 245 180 240 255 185 245 + box 468 155 525 212 + box 508 200 570 248 + box 425 0 590 36 + box 580 270 640 325 + box 270 388 402 436 + box 345 335 397 385 + box 435 435 485 498 + box 12 395 68 445 + box 120 570 198 630 + box 0 555 55 630
  - scattered bushes | box 475 345 608 392 + box 338 540 440 580 + box 465 525 560 582 + box 560 575 603 612 + box 115 303 160 338
  - a fence | line 10 0 319 280 317 + line 12 462 310 462 430 + line 12 0 268 95 266 95 150 + line 12 278 140 280 248 342 244
- picture: scenes/ucmerced/mediumresidential59.jpg
  size: [640, 640]
  regions:
  - a bare dirt yard | poly 220 20 365 35 350 115 215 88 + poly 110 400 280 410 255 520 105 485 + box 320 330 470 410 + box 390 190 460 260
  - a green lawn | poly 280 430 350 435 440 470 425 545 265 525 + poly 215 150 330 165 290 210 215 200
  - a grey asphalt street | poly 620 410 640 400 640 640 570 640 + poly 0 0 55 0 0 220
  - a concrete driveway | line 28 0 328 220 372 + line 26 25 208 160 240 + line 28 510 195 640 228 + line 22 375 545 510 585
  - a pile of brown debris | poly 380 55 468 70 460 125 372 110
  - a red paved patio | box 168 130 220 198
  - a cluttered yard | box 120 505 205 570
  - houses with dark grey roofs | poly 135 0 215 0 205 45 165 95 108 80 + poly 100 112 172 125 155 218 88 200 + poly 555 0 640 0 625 88 540 70 + poly 25 478 125 505 120 535 70 530 60 600 0 590 0 540
  - a garage with a dark grey roof | poly 215 90 302 108 296 146 208 128 + poly 215 205 288 220 280 272 205 255 + poly 235 320 292 340 280 398 220 380
  - a grey-roofed house | poly 65 235 215 268 200 350 50 318
  - a brown-roofed house | poly 45 355 130 378 100 480 22 462 + poly 305 548 500 595 495 640 295 640
  - houses with flat pale grey roofs | poly 528 88 618 110 600 195 515 172 + poly 470 203 572 225 572 310 485 295 460 250 + poly 482 335 545 348 535 430 460 420 + poly 450 455 480 462 505 560 432 542
  - a small grey shed | poly 403 122 450 132 442 182 395 170 + box 318 328 356 368 + poly 318 490 378 505 368 550 325 538 + box 392 376 445 405
  - green trees | poly 295 190 380 170 390 220 350 250 368 320 295 330 + box 385 262 452 335 + box 122 368 198 448 + poly 480 455 560 415 605 490 570 560 510 535 + box 370 398 438 495 + poly 85 590 200 570 240 530 240 640 85 640 + box 580 240 640 400 + poly 230 0 450 0 540 50 530 80 380 45 + box 0 35 80 130 + box 505 580 595 640 + box 55 125 98 195
- picture: scenes/ucmerced/mediumresidential88.jpg
  size: [640, 640]
  regions:
  - dense green trees | box 0 0 640 640
  - a patchy green lawn | box 132 0 290 112 + box 150 138 290 282 + box 0 180 65 290 + box 370 170 415 275
  - a narrow lane | line 28 315 0 330 250 332 450 346 640
  - a concrete driveway | line 20 0 165 58 165 + box 0 332 62 378
  - a house with an orange roof | box 46 0 130 105 + poly 75 518 182 522 182 566 155 568 155 625 80 625
  - a house with a pale grey roof | box 60 144 143 260 + poly 475 0 572 0 572 92 498 92
  - a grey-roofed house | poly 62 326 140 326 176 342 176 390 142 392 142 436 64 436
  - a brown-roofed house | poly 410 152 510 135 575 130 585 205 572 245 495 225 490 192 420 190
  - a house with a dark grey roof | box 470 318 570 420
  - a large house with a beige roof | poly 430 503 530 503 595 520 595 640 408 640 410 585 440 555
  - a pale paved patio | box 420 192 492 250 + poly 362 545 415 500 438 570 375 598
  - a blue swimming pool | box 386 538 416 578
  - a small white shed | box 357 140 383 169 + box 400 97 426 120 + box 183 526 205 562
  - a fence | line 10 150 133 295 131 + line 10 372 310 500 308
- picture: scenes/ucmerced/mediumresidential79.jpg
  size: [640, 640]
  regions:
  - a green lawn | box 0 0 640 640
  - dry pale grass | poly 0 365 235 385 228 495 125 470 115 410 0 410 + box 0 0 72 270
  - a grey paved street | poly 295 0 360 0 325 640 260 640
  - a concrete path | line 14 267 0 232 640 + line 14 389 0 356 640
  - a dark asphalt driveway | box 176 115 254 155 + box 166 318 243 355 + box 155 500 232 541 + box 387 138 472 180 + box 380 260 460 300 + box 366 513 448 551
  - a concrete driveway | box 254 113 288 155 + box 244 314 278 362 + box 233 502 267 548 + box 352 132 385 178 + box 345 253 378 300 + box 330 506 364 550 + box 325 625 438 640
  - a grey-roofed house | box 86 52 175 158 + poly 76 232 158 232 165 360 62 358 + poly 40 434 120 434 120 478 155 485 155 545 36 542
  - a grey-roofed house | box 476 70 582 192 + poly 463 257 567 257 558 371 480 371 478 325 463 320 + poly 480 460 571 462 570 565 448 562 450 505 480 505 + box 10 622 145 640 + box 442 622 600 640
  - a pale patio | box 38 90 77 145 + box 582 100 608 162
  - a small grey shed | box 10 280 45 322
- picture: scenes/ucmerced/mediumresidential35.jpg
  size: [640, 640]
  regions:
  - a bare dirt yard | box 0 0 640 540
  - a pale gravel parking area | poly 22 0 250 0 250 125 30 115
  - a grey paved driveway | poly 258 0 338 0 335 42 292 45 282 200 278 350 258 350
  - a grey asphalt parking lot | poly 505 472 640 472 640 600 540 610
  - a yard cluttered with junk | poly 35 270 190 262 200 355 35 358 + box 0 480 190 560
  - a house with a dark brown roof | poly 32 130 238 138 236 222 92 228 88 265 34 265
  - a long brown-roofed building | box 32 374 230 478
  - a brown-roofed house | poly 288 118 400 98 492 100 490 190 286 198 + box 610 85 640 245
  - a white-roofed shed | box 294 45 336 104 + box 538 118 612 198 + poly 326 188 416 188 438 236 436 262 334 258
  - dense green trees | poly 0 570 90 555 110 500 280 520 450 480 545 510 535 640 0 640 + poly 485 190 560 155 590 220 555 320 560 380 535 460 498 460 505 310 480 250 + poly 465 0 565 0 555 80 470 112 448 70 + box 215 48 257 110 + box 338 20 395 80
  - dry brown bushes | poly 300 370 335 335 355 385 335 438 300 405
  - a fence | line 10 310 342 510 342 + line 10 255 100 255 480
  - a blue swimming pool | poly 28 610 65 590 125 605 130 640 28 640
  - a red-roofed building | box 582 612 640 640
- picture: scenes/ucmerced/mediumresidential21.jpg
  size: [640, 640]
  regions:
  - dense green trees | box 0 0 640 640
  - a green lawn | poly 40 40 110 0 160 50 60 160 20 130 + poly 180 165 225 130 315 135 265 205 + poly 480 10 640 120 640 170 540 150 + poly 160 420 230 410 320 515 250 520 + box 370 0 470 50
  - a paved street | poly 0 205 130 85 225 0 290 0 235 90 100 225 0 285
  - a concrete path | line 12 0 185 90 110 150 55 105 5 + line 12 55 55 100 95
  - a grey-roofed house | poly 398 78 455 40 505 100 468 145 + poly 0 0 30 0 48 40 25 62 0 50
  - a house with a pale grey roof | poly 295 198 342 148 415 200 400 222 380 212 340 240 + poly 222 268 275 212 345 300 335 335 300 352 + poly 145 345 205 303 245 400 160 408 138 390
  - a brown-roofed house | poly 510 30 550 0 595 40 560 78 + poly 25 490 80 430 130 475 110 510
  - a small grey shed | poly 545 165 572 142 605 175 585 202
  - a small brown shed | poly 315 390 340 373 365 400 338 422
  - a red-leaved tree | box 202 520 270 580
- picture: scenes/ucmerced/mediumresidential31.jpg
  size: [640, 640]
  regions:
  - a bare dirt yard | box 0 40 640 570
  - a grey asphalt street | box 0 0 640 30 + box 0 578 640 640
  - a concrete path | line 14 140 36 580 34 + line 14 0 571 640 569
  - a green lawn | box 160 44 248 98 + box 220 240 272 280
  - dry brown grass | box 345 42 438 105 + box 188 412 303 562
  - a concrete driveway | box 250 40 303 100 + box 440 40 472 140 + box 492 40 575 100 + box 348 495 410 565 + box 108 450 142 565 + box 270 492 330 565
  - a house with a pale grey roof | poly 0 112 45 112 130 200 122 238 50 240 48 270 0 270 + poly 332 112 435 115 435 160 470 162 468 236 350 238 + poly 492 112 582 110 582 155 640 155 640 256 565 256 492 205
  - a brown-roofed house | poly 242 112 300 112 295 236 160 236 165 205 240 155 + box 542 362 640 432
  - a house with a dark grey roof | poly 20 335 148 328 148 445 72 445 70 492 12 492
  - a house with a pale grey roof | poly 200 368 258 366 258 342 310 342 310 410 195 410 + poly 375 338 498 338 502 442 425 445 425 490 346 490 346 435 372 432
  - a white-roofed shed | box 167 235 221 268 + box 465 298 580 328 + box 606 336 640 362 + box 116 268 142 296
  - large green trees | poly 5 10 90 0 140 50 205 60 230 150 190 208 90 192 40 140 5 80 + box 298 20 347 112 + box 580 38 640 132 + poly 470 260 520 203 575 260 565 295 475 295 + box 163 270 240 395 + box 432 448 505 540 + poly 550 435 620 435 635 550 520 555 + box 195 438 270 515 + box 0 272 115 320
  - small green bushes | box 28 495 72 555 + line 24 100 455 102 565 + box 398 60 438 112 + box 312 228 352 285
  - a hedge | line 16 177 412 174 562
- picture: scenes/ucmerced/mediumresidential27.jpg
  size: [640, 640]
  regions:
  - a green lawn | box 0 0 640 640
  - a grey asphalt street | line 68 0 622 250 400 420 230 540 90
  - a concrete path | line 12 90 620 270 450 450 270 + line 12 20 540 215 365 + line 12 315 260 440 130
  - a concrete driveway | line 32 365 335 425 385 + line 34 272 432 335 490 + line 28 150 308 215 365 + line 28 68 392 122 440 + line 26 235 200 300 255 + line 26 335 125 400 180
  - dense green trees | poly 0 0 110 0 160 90 150 140 60 210 50 260 0 265 + poly 520 20 640 0 640 220 590 240 545 300 470 280 430 210 470 110 + box 420 25 482 95
  - a house with a dark grey roof | poly 185 165 215 95 270 80 322 128 225 202 + poly 348 515 420 420 472 470 388 555 + poly 68 225 135 165 205 205 140 312
  - a house with a pale grey roof | poly 268 50 330 0 385 0 385 75 335 115 + poly 0 325 65 270 118 322 45 408 0 360 + poly 535 310 620 235 640 240 640 335 580 352
  - a brown-roofed house | poly 438 405 520 332 610 410 555 462 490 460 + poly 240 598 325 532 385 580 340 640 275 640
  - a small white shed | poly 160 78 180 58 210 88 190 106 + poly 222 15 242 2 265 30 248 46
  - a large green tree | poly 165 270 210 228 330 265 340 320 290 362 190 335
  - a sparsely leaved tree | poly 460 520 540 470 640 450 640 580 520 585
- picture: scenes/ucmerced/mediumresidential51.jpg
  size: [640, 640]
  regions:
  - a bare dirt yard | box 0 0 640 570
  - a narrow gravel lane | line 36 0 243 300 243 640 240
  - a grey asphalt street | box 0 576 640 640
  - a concrete path | line 16 0 568 640 564
  - a concrete driveway | box 430 502 495 560 + box 184 505 222 560 + box 110 508 175 550
  - a gravel parking area | box 508 272 640 392
  - a white-roofed house | box 46 0 178 95 + poly 535 0 640 0 640 75 605 125 535 128 + poly 372 400 440 345 490 345 492 500 372 500 + box 535 393 640 500
  - a house with a pale grey roof | box 205 0 332 142 + box 380 0 508 138
  - a house with a pale beige roof | poly 78 358 163 358 165 505 40 487 40 402 78 402 + poly 200 392 285 392 320 422 320 492 200 502
  - a white-roofed shed | poly 270 138 356 136 356 212 285 213 + box 183 305 230 368 + box 22 277 82 337 + box 348 285 395 325
  - a small grey shed | box 540 165 612 203
  - a pile of junk | box 195 142 255 215
  - a blue swimming pool | box 84 285 160 335 + box 400 148 472 195
  - a curved green swimming pool | poly 252 345 295 295 318 305 312 330 270 370
  - a red paved patio | box 228 495 314 552
  - dark green trees | poly 350 345 410 320 438 350 400 402 352 392 + poly 320 490 360 472 410 510 405 555 335 545 + poly 460 100 505 92 562 140 545 172 480 145 + box 357 138 402 192 + box 0 495 80 548
  - a garden wall | line 12 172 270 175 500 + line 12 338 270 340 420 + line 12 498 268 502 480 + line 12 186 0 186 220
- picture: scenes/ucmerced/mediumresidential49.jpg
  size: [640, 640]
  regions:
  - a bare dirt yard | box 50 0 610 640
  - a grey asphalt street | box 0 0 45 640 + box 622 0 640 640
  - a concrete path | line 14 52 0 50 580 85 635 + line 14 610 0 612 590 580 635
  - a narrow dirt lane | line 38 332 0 334 640
  - a concrete driveway | box 48 350 113 378 + box 372 588 422 632
  - a yard cluttered with junk | box 228 40 305 145 + box 150 230 300 280
  - a house with a pale beige roof | box 125 62 205 213 + poly 458 60 540 60 540 197 430 197 430 143 458 143 + poly 138 258 218 258 218 288 188 290 188 382 128 382 + poly 428 272 482 272 482 247 537 247 528 369 448 369 428 335 + box 126 436 208 588 + poly 428 435 543 435 543 586 462 586 460 502 428 502
  - a red-roofed building | box 216 149 298 220
  - a yellow-roofed building | box 230 287 283 398
  - a white-roofed shed | box 370 519 426 588 + box 205 462 243 517 + box 277 43 305 80
  - dark green trees | poly 35 260 80 230 138 232 135 305 70 315 + box 62 125 120 205 + box 370 55 440 110 + box 408 200 495 265 + box 362 402 430 462 + box 243 462 308 535 + box 495 0 585 50
  - small green bushes | box 430 585 518 632 + box 88 592 120 616 + box 552 318 578 342
  - a fence | line 10 58 412 308 411 + line 10 60 227 305 227 305 400 + line 12 356 220 356 580
- picture: scenes/ucmerced/mediumresidential18.jpg
  size: [640, 640]
  regions:
  - dense green trees | box 0 0 640 640
  - a green lawn | box 72 70 148 170 + box 68 260 148 345 + box 85 400 148 540 + box 215 10 325 60 + box 140 502 290 535
  - a grey asphalt street | poly 10 0 72 0 68 400 8 400
  - a concrete driveway | box 74 28 145 72 + box 70 345 148 396 + box 72 170 148 196 + poly 535 120 590 125 625 160 622 205 550 160 + poly 235 532 300 538 345 560 340 585 270 565
  - a green tree | box 50 195 160 262
  - a bare tree | poly 0 400 50 400 100 470 80 520 0 530
  - a house with a dark grey roof | poly 155 25 212 25 212 72 300 62 292 153 158 155 + poly 155 370 258 368 260 435 310 438 305 475 225 498 155 498
  - a house with a pale grey roof | poly 153 253 200 255 232 280 225 331 153 331
  - a brown-roofed house | poly 142 545 220 545 220 572 270 572 270 610 235 612 235 640 140 640
  - a grey-roofed building | box 582 0 640 52 + box 485 98 538 140
  - a pale patio | box 292 100 335 148
  - bare brown earth | box 475 342 590 410
- picture: scenes/ucmerced/mediumresidential24.jpg
  size: [640, 640]
  regions:
  - dense green trees | box 0 0 640 640
  - a green lawn | poly 0 0 110 0 0 130 + poly 70 235 215 85 290 140 230 160 120 275 + poly 440 165 515 240 470 285 + poly 540 50 615 125 565 190 520 140 + poly 0 495 90 510 140 570 85 615 + poly 585 290 640 335 640 410 605 435 575 400 + poly 300 275 335 255 420 350 385 400 365 320
  - a grey asphalt street | poly 0 165 175 0 250 0 200 75 40 240 0 250
  - a concrete path | line 12 60 240 218 80 + line 12 0 150 112 38 + line 10 130 178 170 212 + line 10 182 125 212 158
  - a concrete driveway | poly 440 90 525 155 485 188 450 150 425 175 405 150 + poly 85 620 155 565 185 590 150 640 100 640 + poly 545 0 590 0 625 50 585 75
  - a pale paved street | poly 0 530 90 640 0 640
  - a dirt lane | line 24 490 320 585 225
  - a grey-roofed house | poly 305 120 365 48 395 55 445 108 395 155 345 165 + poly 190 222 265 145 322 195 275 260 230 262 + poly 118 295 155 260 215 290 230 330 180 380 130 345 + poly 0 435 50 405 100 440 40 472
  - a house with a dark grey roof | poly 560 580 620 505 640 510 640 580 605 598 + poly 215 640 255 595 280 640
  - a brown-roofed house | poly 405 0 500 0 500 30 460 68 + poly 590 88 640 55 640 130 + poly 460 640 495 600 545 640
  - a grey-roofed building | poly 488 198 530 165 565 200 532 238 + poly 160 555 200 530 222 560 190 590 + poly 395 312 450 310 425 342
  - a small white shed | poly 243 412 262 398 295 428 275 443 + poly 298 425 355 410 318 446
  - a small yellow-leaved tree | box 160 228 214 285
- picture: scenes/ucmerced/mediumresidential83.jpg
  size: [640, 640]
  regions:
  - dense green trees | box 0 0 640 640
  - a green lawn | box 320 0 375 100 + box 325 155 380 255 + box 335 480 392 575 + poly 150 510 205 480 235 385 268 390 268 505 195 545 + box 205 0 252 110
  - a pale concrete street | poly 255 0 318 0 333 640 245 640 205 550 272 515 278 260 258 160
  - a concrete driveway | box 328 256 392 314 + poly 155 85 200 85 205 112 258 112 258 142 155 145 + poly 65 420 95 445 100 490 175 540 140 555 42 470 + box 325 102 385 150
  - a brown paved driveway | poly 42 475 125 550 80 565 50 615 20 600
  - a house with a beige tiled roof | poly 70 20 213 18 213 80 152 82 154 153 38 155 42 70
  - a house with a dark brown roof | poly 45 175 155 175 160 235 220 235 220 298 48 303
  - a house with a pale grey roof | poly 0 365 55 345 80 320 115 345 150 385 168 350 220 405 175 440 200 465 140 508 90 465 100 440 60 410 30 448 0 425 + poly 380 172 565 170 562 315 395 317 392 255 425 235 380 212
  - a grey-roofed house | poly 388 5 558 5 558 92 500 130 390 135 + poly 408 335 540 335 548 410 538 476 412 476 390 420
  - a house with an orange tiled roof | poly 403 492 545 490 573 515 552 580 552 640 400 640
  - a bare tree | poly 145 560 185 542 248 580 245 640 140 640
- picture: scenes/ucmerced/mediumresidential98.jpg
  size: [640, 640]
  regions:
  - dry brown grass | box 0 0 640 640
  - a green lawn | box 460 325 560 460 + box 30 335 200 462
  - bare trees | poly 0 180 190 190 310 210 310 300 230 310 290 400 260 440 140 400 130 330 0 300 + box 380 325 465 430 + box 560 320 640 460 + box 410 170 550 285 + box 75 570 190 640 + box 240 570 330 640 + box 440 565 565 640 + box 75 0 165 60 + box 480 0 590 60
  - a concrete driveway | box 15 575 60 640 + box 585 547 630 640 + box 200 575 238 640 + box 30 0 56 55 + box 235 5 263 52 + box 440 0 472 48
  - a grey-roofed house | box 3 85 165 170
  - a brown-roofed house | box 202 82 380 180 + box 420 78 582 168 + poly 5 495 178 495 178 560 80 576 3 574 + box 385 494 558 570
  - a house with a pale grey roof | box 195 494 368 573 + box 577 468 640 546 + box 626 85 640 178
  - green trees | poly 305 75 365 40 380 70 335 112 + poly 310 190 360 188 398 230 380 265 315 228
  - a small white shed | box 478 169 518 192 + box 523 314 547 336
  - a fence | line 12 230 316 625 316 + line 10 400 155 400 310
- picture: scenes/ucmerced/mediumresidential91.jpg
  size: [640, 640]
  regions:
  - a green lawn | box 0 30 640 640
  - a grey asphalt road | poly 0 0 640 0 640 8 300 28 0 48
  - a concrete path | line 12 0 78 120 68 + line 12 410 50 640 36
  - a curved driveway | line 28 315 30 318 95 350 112 385 90 395 25 + line 30 150 65 160 105 210 118 260 100
  - green garden trees | poly 275 230 440 245 440 370 280 375 + box 475 240 550 345 + box 170 35 260 100 + box 450 345 640 390
  - a paved driveway | box 310 580 440 640 + box 455 590 585 640
  - a paved patio | poly 60 240 100 255 100 320 55 355 22 330 28 270 + box 85 440 125 500
  - a blue swimming pool | poly 55 255 88 258 75 320 50 335 36 315 + box 226 262 272 308
  - a grey-roofed house | box 0 145 106 222 + box 0 450 80 530
  - a house with an orange and white roof | poly 140 145 220 132 268 145 268 255 200 255 200 310 142 310
  - an orange-roofed house | poly 302 125 335 125 340 145 424 145 424 218 302 220
  - a red-roofed house | box 452 120 572 210 + box 602 105 640 195 + poly 148 530 165 502 215 502 280 525 280 598 148 602
  - a house with an orange tiled roof | box 12 532 112 605 + box 460 500 582 592 + box 610 470 640 590
  - a mottled grey flat roof | box 460 425 580 498
  - a house with a grey and white roof | poly 305 405 382 405 385 450 412 452 436 505 436 572 315 595
  - a small white shed | box 212 325 250 370
  - a small orange-roofed shed | box 75 393 120 440
- picture: scenes/ucmerced/storagetanks47.jpg
  size: [640, 640]
  regions:
  - bare grey earth | box 0 215 640 640
  - dry brown grass | box 0 55 640 215 + poly 0 215 80 215 80 380 150 520 0 410
  - a strip of bare grey earth | poly 0 102 640 112 640 170 0 164
  - an asphalt road with white markings | poly 0 0 640 0 640 58 0 48
  - a grey gravel yard | poly 110 225 435 225 435 390 410 400 440 580 290 625 150 510 85 380 85 280
  - dense dark bushes | poly 0 412 130 510 285 640 70 640 0 565 + box 535 185 640 222
  - a narrow dark ditch | line 28 0 485 110 560 210 640
  - a long fence | line 10 0 213 535 218 + line 10 72 220 74 388
  - a walled concrete pad with pipes | box 200 262 428 362
  - white storage tanks | box 285 310 416 347
  - a row of green trees | line 48 438 400 436 555
- picture: scenes/ucmerced/storagetanks50.jpg
  size: [640, 640]
  regions:
  - patchy green and brown grass | box 0 270 640 640 + poly 440 0 500 0 482 125 432 120 + poly 125 0 165 0 150 88 118 88
  - dry brown scrub | poly 0 500 150 470 320 530 400 640 0 640
  - a grey paved yard | poly 0 90 430 115 520 140 640 170 640 430 480 390 475 310 440 280 225 255 180 360 0 330
  - a paved parking lot | poly 165 0 440 0 430 118 158 85 + poly 468 375 640 410 640 565 450 535
  - a building with a dark grey roof | poly 0 0 115 0 100 92 0 78
  - a grey-roofed warehouse | poly 540 0 640 0 640 172 520 152
  - blue and red containers | poly 0 262 125 262 160 290 148 345 0 325
  - a round white storage tank | poly 312 312 348 326 361 362 347 398 312 413 276 398 262 362 276 326
  - a small white shed | box 400 295 442 340
- picture: scenes/ucmerced/storagetanks58.jpg
  size: [640, 640]
  regions:
  - dry patchy grass | box 0 0 640 640
  - a pale grey paved road | line 58 120 0 55 130 0 290 + line 40 130 30 280 70 450 145 + line 45 480 120 445 220 + line 24 480 120 550 50 640 0 + line 48 110 515 220 560 320 640
  - a paved parking lot | poly 0 440 40 400 120 430 115 520 70 575 0 550
  - a concrete path | line 16 250 85 160 320 120 425 + line 16 120 430 410 555 445 640 + line 16 165 340 290 385 335 520 + line 16 112 530 70 635
  - a round tank of dark water | poly 427 360 480 382 502 436 480 490 427 512 374 490 351 436 374 382
  - a round tank of brown water | poly 640 380 570 420 530 490 520 580 540 640 640 640
  - a grey-roofed building | poly 85 265 142 280 125 420 42 385 + poly 0 580 55 595 50 640 0 640
  - a small grey shed | box 310 372 350 412
  - a square concrete enclosure | poly 298 138 350 155 328 212 274 190
  - pipes and machinery | poly 390 255 475 280 495 335 385 295 + poly 150 205 190 225 178 272 140 260
  - a dark green container | poly 500 210 522 220 505 282 480 275
- picture: scenes/ucmerced/storagetanks80.jpg
  size: [640, 640]
  regions:
  - bare beige earth | box 0 0 640 640
  - a low grey embankment | line 55 0 305 310 370 640 462 + line 32 402 25 318 340 + line 30 350 0 640 55
  - a dirt track | line 60 0 430 320 520 640 600
  - dark green bushes | poly 0 532 125 540 170 590 320 605 400 640 0 640
  - a long pipeline | line 16 95 0 40 250 320 325 640 412
  - a white domed storage tank | poly 160 145 205 165 218 215 200 260 155 277 112 255 100 205 120 165 + poly 505 240 550 262 561 310 542 358 498 374 455 350 444 300 462 260
- picture: scenes/ucmerced/storagetanks74.jpg
  size: [640, 640]
  regions:
  - bare beige earth | box 0 0 640 640
  - a wide asphalt road with white markings | poly 0 400 640 570 640 640 390 640 0 545
  - a paved road | poly 290 0 410 0 640 65 640 115 320 28
  - a dirt track | line 60 205 0 165 240
  - a paved parking lot | poly 0 548 380 640 0 640
  - a strip of dark scrub | line 50 130 375 300 410 480 455 640 495
  - a low concrete wall | line 28 305 60 262 240 640 340 + line 28 603 130 556 310
  - a round white storage tank | poly 432 132 470 145 482 180 465 215 430 226 398 212 386 180 400 148
  - a striped pedestrian crossing | line 30 110 408 73 560
  - a small walled enclosure | box 0 588 65 640
- picture: scenes/ucmerced/storagetanks38.jpg
  size: [640, 640]
  regions:
  - a grey gravel yard | box 0 0 640 410
  - a dark asphalt yard | poly 48 180 265 180 300 228 510 35 605 28 600 230 570 285 48 280
  - a grey asphalt road | poly 0 288 640 295 640 368 0 358
  - bare grey earth | box 0 410 640 640
  - a low concrete wall | line 10 0 402 640 410
  - pipes and valves | box 235 30 415 80 + line 26 40 142 350 148 480 20 + box 50 622 640 640
  - a small blue tank | box 270 182 312 226
  - a round white storage tank | poly 105 443 170 465 198 525 175 582 110 602 48 580 22 520 45 465 + poly 330 447 395 468 423 528 398 585 335 605 272 582 249 522 272 468 + poly 555 448 620 468 640 510 640 575 570 608 500 585 473 520 495 470
- picture: scenes/ucmerced/storagetanks99.jpg
  size: [640, 640]
  regions:
  - bare beige earth | box 0 0 640 640
  - a grey asphalt road | line 44 0 72 480 67 560 80 640 145
  - a concrete path | line 14 10 600 545 602 620 525
  - a round tank of green water | poly 272 287 350 308 405 360 425 440 400 520 345 573 272 592 195 570 140 515 120 440 142 360 195 308
  - a metal walkway | line 20 273 425 273 595 + box 245 600 315 640
  - a large green tree | poly 490 190 560 172 630 230 630 310 570 340 490 280 + poly 0 155 55 175 108 260 70 298 0 290
  - scattered bushes | box 248 118 315 165 + box 455 118 520 185 + box 32 500 85 540
  - a small white shed | box 28 120 82 158
  - a long white concrete platform | poly 360 130 440 200 500 300 590 380 565 405 470 310 375 255 305 195
  - a white pipeline | line 14 520 350 468 408 470 522 590 640
  - tanks and machinery | poly 530 440 600 380 640 335 640 535 580 485 545 480
- picture: scenes/ucmerced/storagetanks81.jpg
  size: [640, 640]
  regions:
  - bare beige earth | box 0 0 640 640
  - a patch of red-brown ground | poly 462 0 640 0 640 130 555 420 515 465 528 522 325 465 355 410
  - a low grey embankment | line 65 0 305 305 385 420 20 + line 45 60 0 5 220
  - a dirt track | line 45 0 455 320 535 640 615
  - dark green bushes | poly 0 535 170 585 310 595 400 640 0 640
  - a long pipeline | line 16 0 240 160 275
  - a white domed storage tank | poly 198 155 240 175 255 225 238 268 192 286 150 265 137 215 155 175
- picture: scenes/ucmerced/storagetanks79.jpg
  size: [640, 640]
  regions:
  - bare beige earth | box 0 0 640 640
  - a wide asphalt road with white markings | poly 130 0 640 0 640 155 370 85
  - a parking lot with yellow markings | poly 0 0 130 0 370 85 350 188 0 105
  - a patch of dark brown ground | poly 385 110 640 170 640 275 355 195
  - a dirt track | line 55 0 165 300 240 640 335
  - a pale concrete yard | poly 105 242 640 385 640 630 50 490
  - a low grey embankment | line 26 45 490 330 565 640 640 + line 16 390 335 330 555
  - a long pipeline | line 14 155 245 90 490 50 640 + line 14 255 275 640 380
  - a round white storage tank | poly 225 368 255 380 266 410 252 438 222 449 194 436 183 408 196 380 + poly 520 448 548 460 559 490 546 518 517 530 489 517 478 488 492 460
  - a small walled enclosure | poly 15 42 72 55 62 112 0 100
- picture: scenes/ucmerced/storagetanks24.jpg
  size: [640, 640]
  regions:
  - a pale gravel yard | box 0 0 640 640
  - a dirt track | line 45 140 50 45 140 12 300 15 480 50 640
  - a steep rocky slope | poly 95 400 160 410 300 520 450 510 550 380 535 160 580 55 640 40 600 220 640 420 540 570 330 610 170 550 85 510
  - dense green trees | poly 115 530 180 530 260 595 450 605 540 540 590 430 640 410 640 545 580 640 195 640
  - sparse dry grass | poly 45 300 85 420 80 500 38 450
  - a pile of rubble | poly 0 0 68 0 50 55 0 90
  - a large white storage tank | poly 340 128 460 165 530 235 554 335 525 435 455 500 360 522 260 495 170 420 140 310 165 215 240 150
  - a metal pipe | line 14 130 115 168 150 106 278
- picture: scenes/ucmerced/storagetanks94.jpg
  size: [640, 640]
  regions:
  - bare brown earth | box 0 0 640 640
  - a grey asphalt road | line 62 182 0 185 440 180 640 + line 42 200 160 640 165 + line 48 180 630 380 615 540 570 + line 38 530 170 532 365 + line 45 620 0 620 180
  - a grey paved yard | poly 0 50 105 50 105 0 160 0 160 170 0 160
  - a green tree | poly 335 20 390 12 435 60 415 118 365 115 332 70 + box 420 170 502 228 + box 220 170 302 228 + box 478 55 555 118 + box 592 245 640 320 + box 112 555 155 612
  - scattered bushes | box 282 40 332 98 + box 603 380 640 415 + box 112 462 145 548
  - a flat-roofed beige building | box 22 193 130 360
  - a flat-roofed grey building with vents | box 5 418 110 640
  - a white-roofed building | box 0 0 104 48
  - a small white-roofed building | box 518 400 568 472 + box 495 605 558 640
  - a small grey shed | box 218 0 270 45
  - a round concrete tank | poly 382 224 435 243 456 295 435 348 382 368 328 348 308 295 328 243 + poly 382 410 435 432 456 485 435 537 382 558 328 537 308 485 328 432
  - pipes and valves | box 300 360 428 412
  - a raised white pipeline | line 22 95 412 570 0
- picture: scenes/ucmerced/storagetanks46.jpg
  size: [640, 640]
  regions:
  - a dark asphalt road | box 0 0 640 515
  - an asphalt road with white markings | box 68 0 126 430
  - bare beige earth | box 0 515 640 640
  - a long fence | line 10 0 508 640 516
  - a pale concrete yard | box 148 250 230 410 + poly 230 225 440 220 480 255 460 420 420 440 260 438 225 410
  - gravel with scattered bushes | box 405 20 510 168 + box 130 60 175 150 + box 20 148 62 250
  - a concrete path | line 22 130 50 400 48 + line 14 130 120 175 163 510 165 + line 14 60 150 58 370 0 420
  - a green lawn | box 172 66 228 152 + poly 0 362 50 320 50 375 0 410 + box 25 0 55 78
  - a blue-roofed building | poly 226 78 290 62 400 62 400 148 226 140 + box 398 240 450 378
  - a large blue-roofed warehouse | box 450 276 640 415
  - a white-roofed building | poly 510 0 640 0 640 162 600 162 600 122 510 122
  - white storage tanks | box 287 252 378 318 + box 287 343 378 408
  - pipes and machinery | box 220 285 282 375
- picture: scenes/ucmerced/storagetanks28.jpg
  size: [640, 640]
  regions:
  - a dark grey gravel yard | box 0 0 640 640
  - bare grey earth | box 0 20 170 378
  - a dark asphalt yard | poly 0 380 180 405 390 420 600 640 0 640
  - a low grey embankment | line 48 222 360 218 65 640 70
  - a round white storage tank | poly 325 100 395 120 436 185 420 245 355 272 280 245 246 180 268 122 + poly 505 128 570 148 603 205 585 252 535 267 465 238 444 190 462 146 + poly 580 303 640 320 640 420 575 415 523 365 538 322
  - small white tanks | box 78 250 165 318
  - white pipelines | line 14 95 322 178 315 186 398 385 385 620 630 + box 250 390 410 445
  - a grey-roofed building | poly 228 456 348 475 340 538 217 516
- picture: scenes/ucmerced/storagetanks07.jpg
  size: [640, 640]
  regions:
  - patchy green grass | box 0 115 640 640
  - low green bushes | box 0 0 640 35 + poly 100 525 330 520 330 580 100 578
  - a pale concrete road | box 0 35 640 116 + box 25 110 100 205
  - a paved parking lot | box 0 200 105 440
  - a gravel storage yard | poly 0 525 95 530 100 580 470 580 470 640 0 640
  - bare beige earth | box 595 225 640 485
  - a long pipeline | line 26 150 198 640 200 + line 34 125 200 125 390
  - a long fence | line 14 145 492 620 490
  - dark green trees | box 315 505 405 575 + poly 570 520 640 495 640 640 480 640 490 560 + box 98 78 145 175 + box 195 465 272 518
  - a large white storage tank | poly 410 237 475 260 504 325 480 395 430 440 365 447 305 412 290 355 330 275
  - a small white shed | box 166 222 200 262 + box 160 315 192 382
  - a building with a dark grey roof | box 0 430 38 520
- picture: scenes/ucmerced/forest01.jpg
  size: [640, 640]
  regions:
  - dense dark green trees | poly 0 340 100 300 50 200 90 155 440 160 460 0 640 0 640 640 0 640
  - dense green bushes | poly 100 215 310 160 500 180 460 340 330 375 220 350 120 330
  - bare beige earth | poly 195 610 290 585 310 545 345 555 410 600 400 640 200 640
- picture: scenes/ucmerced/forest45.jpg
  size: [640, 640]
  regions:
  - dense green trees | box 0 0 640 640
  - a patch of bare brown earth | poly 20 350 70 325 135 308 138 340 90 390 35 392
- picture: scenes/ucmerced/forest65.jpg
  size: [640, 640]
  regions:
  - dense green trees | box 0 0 640 640
  - a patch of bare brown earth | poly 440 608 545 610 550 640 430 640
- picture: scenes/ucmerced/forest77.jpg
  size: [640, 640]
  regions:
  - dense green trees | box 0 0 640 640
- picture: scenes/ucmerced/mobilehomepark70.jpg
  size: [640, 640]
  regions:
  - a small green lawn | box 85 70 165 110 + poly 245 315 285 320 330 385 400 385 380 425 320 410 + box 380 65 480 105
  - a grey asphalt road | line 48 0 237 640 237 + line 48 0 556 640 553
  - a paved parking lot | poly 510 0 640 0 640 105 560 85 515 45
  - a concrete driveway | line 35 255 265 305 350 + line 35 120 262 145 310 + line 30 215 170 240 212
  - dense green trees | poly 530 100 600 95 640 115 640 205 560 205 + poly 0 370 60 385 100 360 95 280 160 330 175 385 120 430 0 440 + box 470 335 550 395 + box 590 230 640 300 + box 440 0 510 65
  - white-roofed houses | poly 0 0 160 0 190 75 130 75 90 30 35 60 + poly 205 0 295 0 300 55 255 72 + poly 352 85 438 180 410 208 365 195 308 125 + poly 448 100 470 95 522 200 460 205 442 155 + poly 398 285 455 268 485 340 478 400 450 395 + poly 502 298 540 272 580 272 638 360 585 390 535 362 + poly 150 402 250 505 225 528 150 520 122 460 + poly 368 468 430 405 488 515 395 522 + poly 462 415 515 402 545 510 515 525 + poly 578 420 608 405 640 470 640 505 622 512 + poly 65 600 90 586 150 640 85 640 + poly 418 600 445 583 505 590 530 640 430 640
  - a house with a dark grey roof | poly 0 85 45 80 78 170 20 205 0 190 + poly 225 105 260 88 315 195 255 208 + poly 530 620 585 595 610 640 530 640
  - a grey and white house | poly 15 290 65 275 106 355 62 382 + poly 228 420 300 385 372 510 280 528
  - a grey-roofed house | poly 160 282 200 268 262 360 222 386 + poly 518 400 550 388 606 510 565 522 + poly 298 598 345 582 385 640 315 640 + poly 500 150 530 140 558 195 530 208
  - a brown and grey house | poly 100 135 148 105 188 190 145 212
  - a red-roofed house | poly 318 285 348 274 394 365 365 378
  - a building with a dark brown roof | poly 328 0 420 0 425 45 378 72 + poly 178 603 208 594 228 640 190 640
  - a blue and grey house | poly 38 448 75 423 132 505 80 522
- picture: scenes/ucmerced/mobilehomepark17.jpg
  size: [640, 640]
  regions:
  - a dark asphalt road | poly 0 105 300 255 400 325 640 445 640 530 400 405 0 185 + poly 0 460 260 605 320 640 160 640 0 535 + poly 390 0 545 0 640 65 640 145 420 30
  - white-roofed houses | poly 20 0 100 0 60 110 0 85 + poly 115 20 160 22 225 55 190 180 85 125 + poly 335 0 380 18 330 112 300 100 + poly 250 0 310 0 290 80 235 65 + poly 400 175 435 185 392 292 358 270 + poly 465 200 505 210 460 335 432 285 + poly 550 113 640 152 640 290 570 270 515 225 + poly 20 183 135 235 100 325 0 310 0 230 + poly 165 260 265 315 225 405 125 365 + poly 62 362 165 400 235 440 195 560 32 465 + poly 340 368 408 408 375 515 315 465 + poly 432 418 640 540 640 640 600 640 530 595 390 535 + poly 345 530 448 565 425 640 285 625 + box 548 0 630 22
  - grey-roofed houses | poly 300 145 352 148 322 250 282 222 + poly 525 242 635 295 595 420 485 345 + poly 255 462 315 485 275 610 215 578
  - a house with a dark grey roof | poly 245 82 288 95 248 205 215 190 + poly 35 562 90 582 80 640 15 640
  - a building with a brown and grey roof | poly 425 35 545 105 500 205 378 135
  - a brown-roofed house | poly 300 348 340 365 302 470 262 452
  - a green tree | box 330 72 388 138 + box 398 285 452 338 + box 35 315 128 365
- picture: scenes/ucmerced/mobilehomepark22.jpg
  size: [640, 648]
  regions:
  - a dark asphalt road | poly 225 0 305 0 340 85 480 80 600 35 610 0 640 0 640 150 590 118 300 155 285 250 355 640 285 640 225 345 0 370 0 292 205 275 210 165 250 110
  - a small parking lot | box 0 252 80 297
  - a gravel yard with bushes | poly 590 135 635 170 640 310 585 310 + poly 205 350 228 350 262 545 200 490 + box 40 530 135 580
  - green bushes | box 80 245 170 285 + poly 180 490 255 545 245 568 175 545 + box 360 535 500 578 + box 482 315 518 350 + box 210 15 250 140
  - dark green trees | poly 0 550 70 565 105 620 60 630 0 605
  - a brown-roofed house | poly 45 125 198 168 195 250 140 255 25 215 + box 138 0 208 88 + box 356 445 492 540 + box 570 572 640 640
  - a house with a dark grey roof | poly 302 190 385 170 450 175 450 270 405 295 302 292 + poly 85 372 190 388 180 530 52 515 + box 355 0 440 65
  - a house with a pale grey roof | box 462 153 582 312 + box 534 432 640 535 + box 0 0 105 98 + box 470 0 590 55
  - a white-roofed house | box 322 315 472 426 + box 510 325 640 408 + poly 372 585 505 568 528 648 372 648 + poly 125 565 160 545 255 575 250 648 105 635
  - a small white shed | poly 165 97 225 115 200 162 150 146
  - a grey-roofed house | poly 0 405 60 420 45 492 0 555
- picture: scenes/ucmerced/mobilehomepark83.jpg
  size: [640, 640]
  regions:
  - a bare brown yard | box 295 130 358 225 + poly 90 450 190 425 195 490 90 515 + poly 495 535 565 480 570 560 510 565 + poly 520 125 575 85 575 150 530 160
  - a dark asphalt road | poly 0 110 170 65 250 0 410 0 415 640 358 640 362 100 300 60 190 100 0 155
  - a grey concrete road | box 605 0 640 640
  - a long fence | line 14 588 60 584 570
  - white-roofed houses | box 203 92 300 236 + poly 38 205 185 148 188 205 60 275 + poly 45 295 175 272 185 330 75 368 + poly 33 405 180 352 190 415 50 448 + poly 203 280 345 242 350 440 348 465 212 505 + poly 198 565 300 512 345 540 335 640 205 640 + poly 35 590 180 550 190 640 45 640 + poly 425 40 470 0 510 0 510 55 458 84 + poly 428 135 450 100 555 55 570 80 470 180 + poly 425 245 445 205 545 150 565 180 460 288 + poly 425 530 535 460 558 485 440 565 + poly 420 615 530 565 545 595 490 640 435 640
  - a house with a pale grey roof | poly 430 310 555 242 578 275 475 372 445 365
  - a house with a dark grey roof | poly 438 405 545 352 570 378 455 430
  - bare trees | poly 0 60 100 35 100 0 225 0 170 70 30 105 + poly 230 70 300 52 375 55 375 105 310 150 300 92 + box 295 355 392 438 + box 285 260 370 320 + box 480 390 580 470 + box 0 235 55 295 + box 0 435 70 515 + box 525 570 600 640 + box 505 0 580 55
  - a green tree | box 100 505 168 570 + box 142 215 188 252 + box 412 500 460 550
- picture: scenes/ucmerced/denseresidential71.jpg
  size: [640, 640]
  regions:
  - a green lawn | box 0 90 640 590
  - a brown paved street | poly 0 30 600 20 600 85 0 90
  - a grey street | poly 0 612 640 585 640 640 0 640 + box 612 0 640 590
  - a pale concrete parking lot | poly 255 225 380 195 480 215 480 270 605 265 605 305 480 320 470 400 250 400 105 440 105 350 255 345 + box 503 212 572 258 + box 540 325 605 415
  - a concrete path | line 16 78 95 82 320 + line 14 0 606 620 574 + line 14 0 22 590 10
  - a small green lawn | box 325 225 382 278
  - thin leafy trees | poly 110 190 200 165 255 240 245 335 110 335 92 260 + box 205 405 325 465
  - a dark green tree | box 505 598 620 640 + box 160 20 225 85
  - a row of grey-roofed houses | poly 205 98 588 86 588 200 335 205 325 222 210 225 + poly 108 450 325 455 330 402 385 402 395 434 482 434 482 555 108 575
  - a grey-roofed house | box 524 422 588 550 + box 0 135 50 258 + box 0 350 98 415 + box 0 440 100 498 + box 0 535 102 598
- picture: scenes/ucmerced/denseresidential67.jpg
  size: [640, 640]
  regions:
  - a paved street | poly 550 0 640 0 640 600 610 590 598 85
  - green bushes | box 150 100 202 275 + box 420 622 620 640
  - a green tree | box 220 295 372 410 + box 225 0 305 90
  - a concrete path | line 16 222 30 222 100
  - a large grey-roofed building with chimneys | poly 0 0 185 0 192 98 145 100 150 280 200 278 208 395 0 405 + poly 200 102 592 84 598 272 208 294 + poly 0 425 360 415 370 595 0 618
  - a large grey-roofed building | poly 372 305 590 295 592 505 610 620 390 628 392 430 + poly 312 0 542 0 542 60 318 74
  - a white-roofed building | poly 0 622 375 613 378 640 0 640
- picture: scenes/ucmerced/denseresidential99.jpg
  size: [640, 640]
  regions:
  - a green lawn | box 0 120 640 520
  - a dark asphalt road | line 62 0 220 200 195 400 187 640 205
  - a paved driveway | box 262 110 305 160 + box 135 235 190 275 + box 412 228 450 380 + box 535 235 580 305 + box 0 135 45 188
  - a cluttered yard | box 150 330 182 470 + box 150 450 280 505 + box 390 462 550 512
  - a green hedge | line 30 410 438 540 438 640 450
  - a brown-roofed house | box 62 22 135 150 + box 580 0 640 150 + box 184 257 258 418 + box 285 248 398 428 + box 178 512 250 640 + box 578 522 640 640
  - a grey-roofed house | box 192 0 262 138 + box 45 272 122 432 + box 572 260 640 435 + box 316 515 420 640
  - a house with a dark grey roof | box 448 22 545 145 + poly 452 252 525 260 510 390 440 382 + box 44 512 118 640 + box 448 515 520 640
  - a house with a pale grey roof | box 320 20 424 128
  - a small white shed | box 154 276 188 325 + box 8 438 38 466
  - a white carport roof | box 250 535 286 615 + box 118 563 150 628 + box 517 527 548 592 + box 548 306 578 368 + box 262 55 292 105
  - a small tree | box 518 120 578 188 + box 222 198 272 255
- picture: scenes/ucmerced/denseresidential95.jpg
  size: [640, 640]
  regions:
  - a beige gravel yard | box 0 0 640 640
  - dry scrub | poly 0 0 140 0 80 150 0 230 + poly 640 450 640 640 560 640
  - a concrete path | line 18 475 5 395 115 280 345 185 570 140 592 0 532 + line 18 585 40 480 135 385 335 245 630
  - a grey asphalt road | line 66 560 0 455 105 350 305 215 600 195 640 + line 65 0 585 130 638 200 625
  - a concrete driveway | line 42 355 58 415 80 + line 45 310 175 360 195 + line 40 250 288 305 308 + line 45 190 405 245 425 + line 45 160 485 215 505 + line 42 470 155 515 178 + line 42 400 300 440 320 + line 45 325 460 372 478 + line 45 265 595 305 615
  - a house with a beige tiled roof | poly 195 0 360 0 360 45 335 78 + poly 190 40 322 98 290 188 152 125 + poly 125 168 258 220 240 305 98 240 + poly 68 280 205 338 205 390 165 425 42 365 + poly 0 398 165 462 150 510 105 535 0 485 + poly 545 168 640 220 640 325 505 250 + poly 470 302 632 375 600 465 455 395 + poly 435 438 570 498 540 585 378 512 + poly 375 548 515 610 505 640 320 640
  - a grey-roofed house | poly 605 90 640 65 640 150
  - a green tree | box 145 262 203 325 + box 200 330 262 380 + box 22 195 95 265 + box 105 520 168 568 + box 335 392 410 452 + box 360 0 435 42 + line 35 135 10 90 90
  - scattered bushes | box 455 205 495 250 + box 300 505 358 585 + box 268 230 312 268 + box 168 432 205 475 + box 402 340 432 388
- picture: scenes/ucmerced/tenniscourt97.jpg
  size: [640, 640]
  regions:
  - patchy green grass | box 0 0 640 640
  - a parking lot with white markings | poly 300 0 375 0 640 335 640 540 560 460 500 410 330 195 350 160
  - a worn paved parking lot | poly 90 160 200 85 250 30 300 100 260 160 275 200 140 285 120 210
  - a pale grey road | line 50 255 0 400 170 640 460
  - a concrete path | line 12 378 5 640 330 + line 12 150 0 195 55 95 140
  - a green tennis court | poly 290 205 425 395 325 480 192 288
  - a patch of bare earth | poly 335 570 410 590 430 640 325 640
  - dense green trees | poly 200 500 250 430 330 470 420 410 490 380 500 440 430 480 435 560 390 588 335 550 320 640 205 640 + box 70 225 122 305 + poly 545 475 600 510 640 520 640 600 555 525
  - palm trees | box 280 135 332 190 + line 42 372 295 420 360 + box 200 35 248 85
  - a brown-roofed building | poly 420 0 640 0 640 290 520 130 + poly 0 0 100 0 155 70 80 135 0 70
- picture: scenes/ucmerced/tenniscourt82.jpg
  size: [640, 640]
  regions:
  - a green lawn | box 0 30 640 500
  - a paved parking lot | box 0 500 640 640
  - a red and green tennis court | box 210 187 345 488
  - a red and green basketball court | box 345 190 470 488
  - a pale concrete patio | box 532 253 640 358
  - a dark blue swimming pool | box 562 273 640 330
  - a concrete path | line 12 488 178 494 385
  - a long brown-roofed building | box 42 80 165 488
  - a brown-roofed building | poly 310 0 400 0 480 100 385 165 + poly 495 112 640 40 640 200 560 232 + poly 482 398 535 375 640 375 640 502 482 478 + box 0 0 168 45
  - a white-roofed building | box 0 222 28 448 + box 82 620 268 640
  - leafy green trees | poly 175 0 305 0 305 85 235 95 + poly 385 165 440 115 485 130 475 205 400 222 + box 285 110 380 182 + poly 415 0 490 0 540 70 500 98 + box 175 95 245 160
  - green bushes | line 30 185 190 178 480 + line 14 200 497 460 497
  - small trees | box 475 475 585 525
- picture: scenes/ucmerced/tenniscourt92.jpg
  size: [640, 640]
  regions:
  - dry brown grass | box 0 320 605 460 + box 545 0 605 320
  - green grass | box 392 0 545 320
  - red and green tennis courts | box 0 30 388 315
  - a dark fence | line 18 0 18 390 20 + line 14 390 20 388 315 0 322
  - an asphalt road with white markings | poly 0 455 575 440 610 290 640 290 640 630 0 625
  - a pale concrete road | box 603 0 640 290
  - leafy green trees | poly 355 325 420 300 490 340 485 405 400 405 + poly 440 150 540 150 540 225 450 230 + box 520 260 575 370
- picture: scenes/ucmerced/tenniscourt58.jpg
  size: [640, 640]
  regions:
  - patchy green grass | box 0 235 320 625
  - a paved parking lot | poly 315 255 640 250 640 500 390 500 370 590 315 580 + box 0 0 45 95
  - a grey asphalt road | line 35 345 500 335 580 260 630 0 640
  - green and brown tennis courts | poly 0 297 275 292 295 320 295 570 260 595 0 595
  - a concrete path | line 10 20 257 640 238 + line 16 280 295 303 320 305 565
  - flat-roofed grey houses | poly 55 50 85 22 145 30 150 55 255 45 255 20 345 20 348 195 280 230 58 222 58 155 135 150 135 95 55 92 + poly 370 42 400 15 460 15 465 40 570 38 572 10 640 10 640 220 470 222 375 195 375 145 455 140 455 85 370 85
  - leafy green trees | poly 285 200 350 190 520 230 515 305 400 290 290 255 + box 160 210 230 262 + box 340 88 405 145 + box 0 105 78 160 + box 45 210 105 275 + box 410 505 640 548
  - a large white-roofed building | poly 388 562 640 553 640 640 390 640
  - a small brown-roofed shed | box 0 428 22 472
- picture: scenes/ucmerced/intersection52.jpg
  size: [640, 640]
  regions:
  - bare beige earth | box 0 0 640 640
  - a concrete path | line 20 0 262 200 258 240 220 240 0 + line 20 452 0 455 215 500 255 640 257 + line 20 0 400 205 400 245 440 250 640 + line 20 640 395 490 398 462 440 462 640
  - an asphalt road with white markings | box 255 0 445 640 + box 0 270 640 388
  - a wide asphalt junction | poly 255 235 445 235 495 275 495 385 445 425 255 430 212 385 212 270
  - a parking lot with white markings | poly 0 498 80 508 150 548 130 590 175 640 0 640
  - a green lawn | box 523 408 640 505
  - a small concrete pad | box 476 408 523 490
  - scattered bushes | box 50 105 100 148 + box 0 207 172 252 + poly 545 0 640 0 640 130 590 90 + line 35 228 540 225 640
  - leafy green trees | poly 0 410 80 375 125 420 95 480 10 485 + poly 120 465 190 425 245 460 235 525 170 545 + box 545 190 615 243 + box 448 15 510 145
- picture: scenes/ucmerced/intersection67.jpg
  size: [640, 640]
  regions:
  - a wide grey road | poly 235 0 335 0 335 230 640 245 640 395 385 405 355 460 355 640 215 640 215 430 0 425 0 300 225 270
  - a wide grey junction | box 185 240 390 440
  - a paved forecourt | poly 400 0 580 0 575 228 335 228 335 110 400 100
  - a pale concrete parking lot | poly 0 455 90 455 110 500 170 505 175 640 0 640 + poly 415 560 500 455 570 480 570 435 640 435 640 540 570 640 415 640
  - a strip of green grass | line 22 400 410 640 402 + line 28 372 450 375 640
  - a concrete path | line 14 395 640 398 440 640 422 + line 16 385 238 640 232
  - a green hedge | line 26 415 545 470 460 510 440 555 470
  - dense green trees | poly 152 0 230 0 245 170 220 275 0 315 0 185 155 180
  - a green tree | poly 90 420 160 395 222 425 220 520 105 495 + box 335 0 395 108
  - a flat-roofed brown building | box 0 0 153 178
  - a white-roofed building | box 426 14 492 88 + box 580 48 640 182
- picture: scenes/ucmerced/intersection57.jpg
  size: [640, 640]
  regions:
  - a green lawn | poly 350 425 485 440 630 480 630 530 350 480 + poly 425 130 475 140 445 260 400 250 + poly 225 80 280 85 255 195 215 180 + poly 325 520 350 520 330 600 305 595
  - dry brown grass | poly 215 0 295 0 280 78 205 60 + poly 160 400 200 400 170 520 135 510 + poly 70 585 155 580 145 640 40 640 + poly 405 255 505 265 500 298 420 285
  - a grey asphalt road | line 92 372 0 320 240 230 600 222 640 + line 92 380 345 640 405 + line 65 0 275 215 330
  - a junction with yellow pedestrian crossings | poly 272 226 375 250 400 300 375 398 330 422 232 398 208 350 222 265
  - a concrete path | line 16 415 150 388 250 415 292 640 340 + line 16 640 470 370 408 335 435 305 580 + line 16 300 0 265 215 + line 16 212 380 150 640
  - a large green tree | poly 5 200 80 135 250 185 250 250 200 292 80 285 10 250
  - leafy green trees | poly 0 0 215 0 195 55 120 85 0 95 + box 130 295 208 388 + box 0 400 52 480 + box 580 135 640 195 + box 415 0 470 65
  - a grey-roofed house | poly 142 74 232 94 220 146 132 118 + poly 508 5 640 35 640 110 555 140 482 122 + poly 0 510 120 522 112 578 30 620 0 610
  - a house with a pale grey roof | poly 35 367 155 392 140 475 50 475
  - a brown-roofed house | poly 485 158 562 178 535 272 450 250 + poly 595 222 640 228 640 282 587 270
  - a large grey-roofed building | poly 358 478 640 538 640 640 325 640
  - a beige flat roof | poly 452 555 570 580 560 640 438 640
- picture: scenes/ucmerced/intersection82.jpg
  size: [640, 640]
  regions:
  - an asphalt road with white markings | poly 375 0 635 0 485 270 500 380 640 460 640 560 500 480 400 475 310 540 255 640 45 640 175 400 175 310 0 215 0 115 210 225 275 195
  - a junction with white pedestrian crossings | poly 255 210 375 265 475 282 495 350 425 472 375 462 180 335 185 295 225 225
  - a narrow asphalt road | line 45 295 0 205 190
  - gravel with scattered bushes | poly 615 90 640 100 640 230 565 310 570 410 510 350 505 260 + poly 345 530 420 490 520 520 490 565 395 512 320 600 290 620
  - a paved parking lot | poly 640 230 640 435 578 410 562 320
  - a concrete path | line 16 635 30 495 270 495 340 540 405 640 450 + line 14 275 630 325 530 410 482 490 492 640 570
  - a green lawn | poly 0 25 105 110 95 130 0 75
  - leafy green trees | poly 105 110 170 50 215 70 195 190 125 195 + line 45 345 0 260 160 + poly 0 215 130 285 100 325 0 270 + poly 0 390 70 395 130 325 175 345 160 430 40 620 0 630 + poly 510 545 600 570 570 640 500 600
  - a grey-roofed house | poly 20 0 205 0 125 110 45 55
  - a brown-roofed house | poly 0 272 108 340 72 398 0 380
  - a flat-roofed pale grey building | poly 395 514 495 575 460 640 315 640 330 592 350 595
