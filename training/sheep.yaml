# Teaches the shipped bundle one more thing. docs/training.md walks through it.
subjects:
  animal: {one: an animal, many: animals}
sources:
  pasture:
    labels: coco
    pictures: things/aerial-sheep/train/*.jpg
    file: things/aerial-sheep/train/boxes.json
    classes: {animal: animal}
    complete: [animal]
    person_px: [25, 60]  # people, cars and clutter are rendered over it, as what is no animal
