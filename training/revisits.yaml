# The pairs that the shipped change network learns from. It is a scene manifest (docs/training.md),
# with `pairs` to say where each source's second views come from. revisits.md credits the pictures.
version: 1

subjects:
  vehicle: {one: a vehicle, many: vehicles}
  building: {one: a building, many: buildings}
  water: {many: water}

sources:
  two_years: {labels: none, pictures: scenes/naip/*.jpg, span: [0.6, 1]}
  flights: &flown {labels: none, pictures: "flights/train/[cl]*/*", span: [0.55, 1.3]}
  sheffield: {<<: *flown, pictures: sources/sheffield/*.JPG}
  floodnet: {<<: *flown, pictures: sources/floodnet/*.jpg}
  minsk: &traffic
    labels: yolo
    pictures: scenes/vehicles_minsk/*.jpg
    classes: {0: vehicle, 1: vehicle, 2: vehicle, 3: vehicle, 4: unsure}
    span: [0.3, 0.7]
  roads:
    {<<: *traffic, pictures: "sources/topview/[14-8t][!6]*.jpg", widen: 1.6, span: [0.7, 1.1],
     limit: 300}
  tiles: &outlined {labels: outlines, file: outlines.yaml, pictures: "scenes/[un]*", span: [0.6, 1.2]}
  drones: {<<: *outlined, pictures: "scenes/[hl]*"}
  more: {<<: *outlined, file: more-outlines.yaml, pictures: "more/[fost]*"}
  bare: {labels: none, pictures: "scenes/ucmerced/[acg][gho]*.jpg", limit: 200}
  woods: {labels: none, pictures: "scenes/ucmerced/forest*.jpg", limit: 50}
  photos: {labels: none, pictures: sources/coco/*.jpg, limit: 150}

pairs:
  two_years: {second: twin, rename: [_2020_, _2018_], train: 220, validation: 190}
  flights: {second: overlap, train: 100, validation: 40}
  sheffield: {second: overlap, train: 150, validation: 40}
  floodnet: {second: overlap, validation: 40}
  minsk: {second: overlap, train: 45, validation: 20}
  roads: {second: overlap, train: 65, validation: 50}
  tiles: {second: alone, train: 120, validation: 60}
  drones: {second: alone, train: 35, validation: 10}
  more: {second: alone, train: 75, validation: 30}
  bare: {second: ground}
  woods: {second: ground}
  photos: {second: stuff}

changed:  # model-labelled, among the validation places' highest scores: each has a new building
  [scenes/naip/riverside_2020_83.jpg, scenes/naip/chico_2020_56.jpg, scenes/naip/chico_2020_63.jpg,
   scenes/naip/chico_2020_81.jpg]

places:
  "*/chia/*": chia
  "*/lewis/*": lewis
  "*/copr/*": copr
  "*sheffield*/DJI_02*": sheffield_held_out
  "*sheffield*": sheffield
  "*/floodnet/*": houston
  "*/lakeside/*": lakeside
  "*/DJI_0762-*": minsk_avenue
  "*/vehicles_minsk/*": minsk
  "*/topview/1[013]_*": roads_held_out
  "*/topview/*": roads
  "*/naip/chico_*": chico
  "*/naip/riverside_*": riverside
  "*/catanduanes*": catanduanes
  "*/zanzibar*": zanzibar
  "*/ucmerced/*[0-2]?.jpg": ucmerced_held_out
  "*/coco/*[0-2].jpg": photos_held_out

validation:
  [lewis, sheffield_held_out, houston, minsk_avenue, roads_held_out, chico,
   riverside, catanduanes, zanzibar, ucmerced_held_out, photos_held_out]
