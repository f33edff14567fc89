version: 1
title: "Aerial pairs: HDC-CL's masks"
recipes: [../aerial-edge.yaml]
seeds: 1
set:
  encoder.preprocessing: {width: 392, height: 280}
  schedule.minutes: 10
  schedule.validate_every: 100000  # so the last weights are scored
rows:
  No mask: {masks: {source: voting, mode: none}}
  Random mask: {masks: {source: voting, mode: random}}
  Random direction: {masks: {source: voting, mode: random_direction}}
  No direction window: {masks: {source: voting, mode: no_window}}
  Shift voting: {masks.source: voting}
  Measured geometry: {seeds: 3}
