version: 1
subjects: [road, water]
pictures:
- picture: photos/0.jpg
  window: [0, 0, 320, 240]
  size: [160, 120]
  complete: [water]
  shapes: [road line 8 0 60 160 62, water box 10 10 40 30, other poly 0 0 9 0 0 9]
