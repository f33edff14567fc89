# Model-labelled. docs/descriptions.md explains the format, and the model card credits the pictures.
version: 1
pictures:
- picture: more/monaco/DJI_0953.jpg
  size: [1000, 562]
  regions:
  - a dark calm river | poly 0 0 1000 0 1000 335 760 310 730 292 520 298 380 330 350 365 180 385 0 440
  - a green lawn | poly 370 340 430 310 560 297 740 295 780 315 1000 335 1000 562 405 562 400 430
  - patchy dry grass | poly 0 480 180 425 350 380 400 430 405 562 0 562
  - low green weeds | line 38 0 462 180 405 345 378 + poly 0 0 195 0 140 25 0 62
  - overhanging green trees | poly 345 0 740 0 730 40 640 55 600 103 540 30 490 20 440 78 + box 815 0 905 35
  - a narrow paved path | line 20 737 378 775 562
  - a row of low bushes | line 22 710 345 750 555 + line 24 765 325 803 555 + line 30 622 305 720 312 + box 950 345 1000 455
  - a small bare tree | poly 575 405 660 370 680 400 650 450 605 448 + poly 795 335 870 290 905 320 890 368
  - garden benches | box 420 333 503 368
