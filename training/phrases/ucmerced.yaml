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
