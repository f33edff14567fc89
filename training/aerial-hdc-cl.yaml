# The shipped bundle's default describer:
#   uav-caption train training/aerial-hdc-cl.yaml --data DATA --to runs/hdc-cl
version: 1
preset: describer
name: aerial-edge
scenes: scenes.yaml
phrases: phrases
card: aerial-hdc-cl.md
encoder:  # half the cost of the bundle's own input; a describer takes any grid of patches
  preprocessing: {width: 448, height: 308}
describer:
  rounds: 4
  # Fewer than the evidence holds out: Houston has most of the suburbs that there are to learn from.
  hold_out: [lewis, catanduanes, zanzibar, decatur, aukerman]
  # Finer details than these were seldom right on held-out places.
  simplify:
  - [' and (bushes|palm trees|gravel)$', '']
  - ['\b(pale|mown|rough|garden|bright|mostly|dusty|rusty|unfinished) ', '']
  - ['\b(white|grey|brown|red|orange|green|blue|beige) flat-roofed', '\1-roofed']
  - ['\b(flat-roofed|brick|concrete|apartment|terraced|metal) (?=.*(building|house|shed))', '']
  - ['\b(dark )?(grey|brown|red|beige) (?=.*(road|street|path|lane|track|driveway|parking))', '']
  - ['^.*\b(earth|soil|(bare|muddy) (\w+ )?ground|(dirt|earth) (yard|lot|plot|bank))$', bare earth]
  - ['^.*\b(gravel|gravel (yard|lot|area|bank))$', gravel]
  - ['^.*\b(sand|beach|sandy (ground|yard|shore|bank|arena))$', sand]
  - ['^.*\b(scrub|scrubland|weeds)$', scrub]
  - ['^.*\b(bush|bushes|shrubs|hedge)$', bushes]
  - ['^.*\b(paved|concrete) (yard|patio|plaza|courtyard)s?$', a paved yard]
  others: [bare earth, gravel, sand, scrub, bushes, a paved yard, a rocky shore]
  unsure: [road, water]  # their looks and kinds were right less than half the time
model: {width: 80, word_width: 64, feed_forward: 160, feature_dropout: 0.2, region_skip: true}
losses: {both_ways: true}
schedule: {steps: 2100, batch_size: 24, learning_rate: 0.0025, validate_every: 2100}
