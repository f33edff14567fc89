# Both aerial tables, which share their data and their common rows:
#   uav-caption ablate training/tables/aerial-*.yaml --data DATA --to runs/aerial
version: 1
title: "Aerial descriptions: the eight methods"
recipes: [../aerial-words.yaml]
seeds: 1
rows:
  HDC-CL: {seeds: 3}
  F&P: {method: find-and-perceive, seeds: 3}
  CARD: {method: card}
  DIRL+CCR: {method: dirl}
  SMART: {method: smart}
  SCORER+CBR: {method: scorer}
  SRDRL: {method: srdrl}
  DUDA: {method: duda}
  HDC-CL on shuffled images: {shuffle_images: true}
