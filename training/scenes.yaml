# The labelled ground that the shipped bundle learns from. docs/training.md explains the keys.
version: 1

subjects:  # most notable first
  vehicle:
    {one: a vehicle, many: vehicles, counted: true, moves: true, least_patches: 1,
     lies_on: [road, parking_lot, field]}
  building: {one: a building, many: buildings}
  water: {many: water, least_patches: 4}
  parking_lot: {one: a parking lot, least_patches: 8, lies_on: [road]}
  road: {one: a road}
  # These are nearly everywhere, so they are worth words only when they are plain to see.
  trees: {many: trees, least_patches: 12, threshold: 0.9}
  field: {one: a field, least_patches: 20, threshold: 0.9}
  sky: {many: sky, least_patches: 20}

sources:
  flights: &outlined
    {labels: outlines, file: outlines.yaml, pictures: "flights/train/*", views: 3, span: [0.6, 1.15]}
  drones: {<<: *outlined, pictures: "scenes/[hlmv]*", views: 2}
  namie: {<<: *outlined, pictures: "scenes/namie/*", views: 2}
  # These are coarse, so their views are wide.
  tiles: &coarse {<<: *outlined, pictures: "scenes/[du]*", views: 2, span: [0.9, 1.5]}
  naip: {<<: *coarse, pictures: "scenes/naip/*"}
  more: {<<: *outlined, file: more-outlines.yaml, pictures: "more/*", span: [0.5, 1.1]}
  harvey:
    labels: masks
    pictures: scenes/harvey/*.jpg
    classes:
      {1: building, 2: building, 7: building, 8: building, 3: water, 22: water, 23: water,
       4: vehicle, 5: field, 6: trees, 21: trees, 14: road, 18: parking_lot}
    complete: [building, vehicle, water, parking_lot, sky]
    visits: 4
    views: 3
    span: [0.7, 1.5]
  morava:
    labels: masks
    pictures: scenes/morava/*.jpg
    classes: {0: field, 1: field, 2: trees, 4: water, 3: unsure, 5: unsure, 255: unsure}
    complete: [building, vehicle, water, parking_lot, sky]
    visits: 13
    views: 3
    span: [0.08, 0.22]
  hot:
    labels: masks
    pictures: scenes/hot/[cknz]*.jpg
    classes: {1: building}
    complete: [building]
    visits: 2
    views: 2
    span: [0.2, 0.6]
  minsk: &traffic
    labels: yolo
    pictures: scenes/vehicles_minsk/*.jpg
    classes: {0: vehicle, 1: vehicle, 2: vehicle, 3: vehicle, 4: unsure}
    complete: [vehicle]
    limit: 16
    views: 2
    span: [0.4, 0.9]
  kit: {<<: *traffic, pictures: scenes/vehicles_kit/*.jpg, limit: 8, span: [0.25, 0.5]}
  minsk_hovering:
    <<: *traffic
    sequences: ["*/DJI-00760-*", "*/DJI_0005-*", "*/DJI_0013-*", "*/DJI_0762-*"]
    limit: null
    visits: 7
    views: 4
    span: [0.35, 0.9]
  kit_hovering:
    <<: *traffic
    pictures: scenes/vehicles_kit/*.jpg
    sequences: ["*/MOS1??.jpg", "*/MOS??.jpg", "*/MunichStreet02-*"]
    limit: null
    visits: 6
    views: 4
    span: [0.25, 0.5]
  rendered: {labels: rendered, limit: 3, visits: 10, views: 2, span: [0.14, 0.2]}
  # A monochrome camera is not a thermal one, and the head has to see both to tell them apart.
  grey: {labels: outlines, file: outlines.yaml, look: grey, limit: 60, views: 1}
  thermal: {labels: unfamiliar, pictures: flights/train/thermal/*, visits: 4, views: 1}
  infrared: {labels: unfamiliar, pictures: flights/train/seneca/*, limit: 5, visits: 3, views: 1}
  recoloured:
    {labels: unfamiliar, pictures: "flights/train/[cl]*/*", look: false_colour, limit: 36, views: 1}

places:
  "*/chia/*": chia
  "*/lewis/*": lewis
  "*/copr/*": copr
  "*/lakeside/*": lakeside
  "*/namie/*": namie
  "*/harvey/*": houston
  "more/floodnet/*": houston
  "more/sheffield*": sheffield
  "more/tartu/*": tartu
  "more/omachi/*": omachi
  "more/maasvlakte/*": rotterdam
  "more/rotterdam/*": rotterdam
  "more/decatur/*": decatur
  "more/aukerman/*": aukerman
  "more/meva/*": meva
  "more/kios/*": cyprus
  "*/morava/*": morava
  "*/vehicles_minsk/DJI_0762-*": minsk_avenue
  "*/thermal/1_*": thermal_held_out
  "*/dubai/*": dubai
  "*/vehicles_minsk/*": minsk
  "*/vehicles_kit/*": munich
  "*/banepa*": banepa
  "*/catanduanes*": catanduanes
  "*/kampala*": kampala
  "*/nairobi*": nairobi
  "*/zanzibar*": zanzibar
  # Tiles of one class or survey may be neighbours, so each collection is one place.
  "*/ucmerced/*": ucmerced
  "*/naip/*": california

validation: [thermal_held_out, minsk_avenue, houston, lewis, munich, catanduanes, zanzibar]
