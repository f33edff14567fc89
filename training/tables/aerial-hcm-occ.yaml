version: 1
title: "Aerial pairs: HCM-OCC"
recipes: [../aerial-edge.yaml]
seeds: 1
set:
  encoder.preprocessing: {width: 392, height: 280}
  schedule.minutes: 10
  schedule.validate_every: 100000  # so the last weights are scored
rows:
  HDC-CL without HCM-OCC: {losses.hcm_occ: false}
  HDC-CL: {seeds: 3}
