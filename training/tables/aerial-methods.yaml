# All the aerial tables, which share their data and their common rows:
#   uav-caption ablate training/tables/aerial-*.yaml --data DATA --to runs/aerial
version: 1
title: "Aerial pairs: the eight methods"
recipes: [../aerial-edge.yaml]
seeds: 1
set:
  encoder.preprocessing: {width: 392, height: 280}
  schedule.minutes: 10
  schedule.validate_every: 100000  # so the last weights are scored
objects: true
rows:
  DUDA: {method: duda}
  SRDRL: {method: srdrl}
  SCORER+CBR: {method: scorer}
  SMART: {method: smart}
  DIRL+CCR: {method: dirl}
  CARD: {method: card, seeds: 3}
  F&P: {method: find-and-perceive, seeds: 3}
  HDC-CL: {seeds: 3}
  HDC-CL on shuffled images: {shuffle_images: true}
