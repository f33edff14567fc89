# Model-labelled. docs/descriptions.md explains the format, and the model card credits the pictures.
version: 1
pictures:
- picture: more/decatur/FHD0097.jpg
  size: [1000, 562]
  regions:
  - ground covered in brown fallen leaves | box 0 0 1000 562
  - patchy dry grass | poly 120 0 440 0 430 230 250 235 250 150 200 110 130 100
  - a bare earth yard | poly 430 0 900 0 900 200 920 280 800 310 680 330 640 360 520 355 470 420 450 250
  - bare trees | poly 0 0 60 0 80 200 120 330 100 562 0 562 + poly 650 400 700 320 830 295 900 340 945 200 940 0 1000 0 1000 562 630 562 + box 340 480 490 562
  - a large white-roofed building | poly 512 0 840 0 850 100 848 212 775 232 538 239
  - a green conifer | poly 468 445 490 390 525 355 615 352 640 420 630 500 605 562 540 562 500 490
  - a tree with orange leaves | poly 95 480 130 410 175 350 210 430 310 450 315 520 280 562 130 562
  - scattered scrap metal | poly 270 270 320 235 360 232 450 295 440 360 400 382 340 365
  - a small green garden bed | poly 280 0 338 0 345 52 298 68
- picture: more/decatur/FHD0099.jpg
  size: [1000, 562]
  regions:
  - patchy brown and green grass | box 0 0 1000 562
  - bare brown earth | poly 390 0 610 0 595 160 575 290 520 290 480 180 400 120
  - a gravel track | poly 0 25 40 0 135 0 0 88
  - a pile of brown leaves | poly 138 150 175 95 220 82 240 120 215 170 175 193 + poly 240 215 295 195 318 250 280 305 240 275
  - bare trees | poly 0 325 130 330 200 420 230 500 220 562 0 562
  - a green conifer | poly 0 245 45 195 120 245 132 300 70 325 0 322
  - a small fenced garden bed | poly 401 303 460 290 484 395 430 406
  - a pile of scrap | poly 255 535 298 487 330 510 385 535 370 562 270 562
  - a barn with a weathered white roof | poly 643 165 905 146 950 155 940 310 902 472 842 528 658 542 664 330
- picture: more/decatur/FHD0411.jpg
  size: [1000, 562]
  regions:
  - dry brown grass | box 0 0 1000 562
  - dark brown ground | poly 0 160 70 300 130 430 220 562 0 562
  - a streak of red earth | line 50 205 40 250 190 290 330
  - a grey gravel track | poly 18 0 95 0 125 160 195 360 300 562 240 562 120 360 50 170
  - a dark tree with brown leaves | poly 0 385 50 400 45 460 85 490 80 562 0 562
- picture: more/decatur/FHD0434.jpg
  size: [1000, 562]
  regions:
  - dry brown grass | box 0 0 1000 562
  - patches of dark scrub | poly 270 328 430 350 480 405 660 440 700 490 600 495 420 445 310 400 + line 40 170 375 260 415 + line 45 780 140 810 210 + box 885 255 960 330 + line 40 30 220 100 255 + line 26 290 508 370 532
  - a narrow pale track | line 18 0 490 60 528 130 564
