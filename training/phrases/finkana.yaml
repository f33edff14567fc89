# Model-labelled. docs/descriptions.md explains the format, and the model card credits the pictures.
version: 1
pictures:
- picture: more/finkana/DJI_0214.jpg
  size: [1000, 562]
  regions:
  - dry patchy grass | box 0 0 1000 562
  - bare grey gravel | poly 330 0 1000 0 1000 220 950 300 850 280 780 190 770 125 690 125 720 220 640 220 620 270 510 260 520 90 470 45 + poly 750 410 860 330 1000 335 1000 520 880 505 710 480 + poly 240 300 450 288 500 340 660 305 670 370 540 425 380 420 245 390 + poly 150 498 600 508 780 562 110 562 + poly 235 215 330 85 440 60 450 100 380 125 400 185 260 235
  - a strip of green grass | line 26 260 262 490 277 + line 36 680 285 830 305 1000 320 + box 660 225 820 275 + box 600 395 700 485
  - a green lawn | poly 0 72 65 78 105 36 190 45 130 140 75 200 0 160
  - a gravel track | line 48 275 0 205 85 120 215 10 380
  - round green bushes | box 208 78 256 135 + poly 140 160 175 128 230 145 236 190 200 213 155 200 + box 120 200 182 265 + box 0 386 72 470 + box 970 222 1000 292
  - a leafy green tree | poly 0 148 40 170 68 210 25 285 0 300 + box 128 0 205 62
  - a small orange-walled building | poly 0 0 75 0 82 18 48 50 0 45
  - a grey paved patio | poly 0 48 50 52 85 15 80 0 130 0 130 35 103 35 65 75 0 70
