version: 1
title: "Aerial pairs: Find & Perceive's three modules"
recipes: [../aerial-find-and-perceive.yaml]
seeds: 1
set:
  encoder.preprocessing: {width: 392, height: 280}
  schedule.minutes: 10
  schedule.validate_every: 100000  # so the last weights are scored
rows:
  Without FGFL: {find_and_perceive.fgfl: false}
  Without DE: {find_and_perceive.de: false}
  Without WSD: {find_and_perceive.wsd: false}
  F&P: {seeds: 3}
