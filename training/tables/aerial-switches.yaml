version: 1
title: "Aerial descriptions: HDC-CL's switches"
recipes: [../aerial-words.yaml]
seeds: 1
rows:
  HDC-CL: {seeds: 3}  # its masks are from the measured geometry
  No HCM-OCC: {losses.hcm_occ: false}
  No mask: {masks: {source: voting, mode: none}}
  Shift voting: {masks.source: voting}
  No context losses: {losses: {global_context: false, common_context: false, hsic: false}}
  No direction window: {masks: {source: voting, mode: no_window}}
  Random direction: {masks: {source: voting, mode: random_direction}}
  Random mask: {masks: {source: voting, mode: random}}
  With region_skip: {model.region_skip: true}
