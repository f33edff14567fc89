# The pictures that the shipped detector learns from. docs/detector.md explains the keys,
# sources.yaml says where they come from, and aerial-detector.md credits them.
version: 1

subjects:  # most notable first
  person: {one: a person, many: people, threshold: 0.5}  # a miss costs as much as a false report
  vehicle: {one: a vehicle, many: vehicles}
  boat: {one: a boat, many: boats}

sources:
  thermal: &thermal
    labels: voc
    pictures: sources/hit-uav/*_[3-6]0_?_?????.jpg  # by the camera's pitch
    classes: {Person: person, Car: vehicle, OtherVehicle: vehicle, DontCare: unsure}
    complete: &all [person, vehicle, boat]
    thermal: true
    oblique: true
    zoom: [0.6, 1.4]
    share: 22
  thermal_down:
    {<<: *thermal, pictures: "sources/hit-uav/*_[7-9]0_?_?????.jpg", oblique: false, share: 14}
  coco:
    labels: yolo
    pictures: sources/coco/*.jpg
    classes: {0: person, 2: vehicle, 5: vehicle, 7: vehicle, 8: boat}
    complete: *all
    oblique: true
    crowd: 11
    zoom: [0.15, 1]
    share: 14
  roads: &roads
    labels: yolo
    pictures: sources/topview/[!1]*.jpg
    classes: {0: vehicle}
    complete: *all
    oblique: true
    widen: 1.6
    zoom: [0.12, 1.1]
    person_px: [25, 70]
    figures: [person]
    share: 7
  more_roads: {<<: *roads, pictures: "sources/topview/1[!13]*.jpg", share: 5}
  # Not for people: its riders have no labels, and one road sign would count in every frame.
  roads_held_out: {<<: *roads, pictures: "sources/topview/1[13]_*.jpg", complete: [vehicle, boat]}
  kios:
    labels: yolo
    pictures: sources/kios/*.jpg
    classes: {0: person}
    complete: [person, boat]
    oblique: true
    zoom: [0.8, 2]
    person_px: [15, 28]
    figures: [person]
    share: 7
  sea: &sea
    labels: yolo
    pictures: sources/seadronessee/???.jpg
    classes: {0: person, 1: boat, 2: boat}
    complete: *all
    zoom: [0.3, 1]
    person_px: [15, 40]
    figures: [boat]
    share: 3
  surf: {<<: *sea, pictures: 'sources/seadronessee/1????.jpg', share: 2}
  hall: &taught
    labels: coco
    pictures: sources/clips/hall_*
    file: things-by-detr.json
    classes: {person: person, vehicle: vehicle}
    complete: [vehicle, boat]  # DETR misses the farthest people
    oblique: true
    zoom: [0.3, 1.6]
    share: 5
  car_park:
    {<<: *taught, pictures: "sources/clips/carpark_*", complete: *all, zoom: [0.2, 1],
     person_px: [60, 100], share: 3}
  lake:
    {labels: coco, pictures: "sources/lake/*", file: boats-by-detr.json, classes: {boat: boat},
     complete: [vehicle, boat], zoom: [0.5, 1]}
  campus:
    {labels: none, pictures: "sources/meva/*", complete: [person, boat], oblique: true,
     zoom: [1, 2], person_px: [10, 20], figures: [person], share: 3}
  minsk:
    labels: yolo
    pictures: scenes/vehicles_minsk/*.jpg
    classes: &traffic {0: vehicle, 1: vehicle, 2: vehicle, 3: vehicle, 4: unsure}
    complete: *all  # its people are specks
    zoom: [0.2, 1.5]
    person_px: [14, 30]
    figures: [person]
    share: 9
  munich:
    labels: yolo
    pictures: scenes/vehicles_kit/*.jpg
    classes: *traffic
    complete: *all
    zoom: [0.5, 1.6]
    share: 4
  lakeside:
    labels: voc
    pictures: scenes/lakeside/*.jpg
    classes: {car: vehicle, boat: boat, jetski: boat, lift: unsure}
    complete: *all
    zoom: [0.35, 1.3]
    person_px: [18, 35]
    figures: [person, boat]
    share: 7
  floodnet:
    labels: masks
    pictures: sources/floodnet/*.jpg
    classes: {7: vehicle}
    separate: true
    complete: *all
    zoom: [0.35, 1.6]
    person_px: [15, 30]
    share: 12
  roofs:
    {labels: none, pictures: scenes/harvey/*.jpg, complete: [person, boat], zoom: [0.8, 2.4], share: 2}
  # From so high that no person shows, and cars and what stands on roofs have a person's size.
  towns:
    {labels: none, pictures: "scenes/ucmerced/[bdfimops]*.jpg", limit: 400, complete: [person],
     zoom: [1, 2], share: 5}
  outlined: &outlined
    labels: outlines
    file: outlines.yaml
    pictures: flights/train/[cl]*/*
    complete: [person, boat]
    zoom: [0.45, 1.6]
    person_px: [15, 35]
    share: 14
  sheffield:
    {labels: none, pictures: sources/sheffield/*.JPG, limit: 120, complete: [person, boat],
     zoom: [0.9, 1.8], person_px: [12, 25], figures: [person], share: 5}
  rendered: {labels: rendered, limit: 4, complete: [person], zoom: [0.8, 3], share: 6}
  morava:
    {labels: none, pictures: scenes/morava/*.jpg, complete: *all, person_px: [12, 30], share: 2}
  coarse: {<<: *outlined, pictures: "scenes/na*", zoom: [1, 2], person_px: null, share: 3}
  banepa:
    {labels: none, pictures: scenes/hot/banepa*.jpg, complete: [person, boat], zoom: [1, 2], share: 1}

places:
  "*/hit-uav/*_0[29][23]??.jpg": thermal_held_out
  "*/topview/1[13]_*": roads_held_out
  "*/kios/?_peoplepegia*": kios_held_out
  "*/kios/?_people_0085*": kios_held_out
  "*/lake/*": lake
  "*/DJI_0762-*": minsk_avenue
  "*/lakeside/DJI_03[23]*": lakeside_held_out
  "*/floodnet/9*": floodnet_held_out
validation:
  [lake, roads_held_out, kios_held_out, thermal_held_out, minsk_avenue, lakeside_held_out, floodnet_held_out]
