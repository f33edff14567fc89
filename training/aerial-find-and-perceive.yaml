# The shipped bundle's other describer, on the captions of aerial-hdc-cl.yaml:
#   uav-caption train training/aerial-find-and-perceive.yaml --data DATA --to runs/aerial-fp
version: 1
preset: describer
name: aerial-edge
method: find-and-perceive
scenes: scenes.yaml
phrases: phrases
card: aerial-find-and-perceive.md
encoder:  # half the cost of the bundle's own input; a describer takes any grid of patches
  preprocessing: {width: 448, height: 308}
describer:
  rounds: 4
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
model: {width: 64, word_width: 64, feed_forward: 128, decoder_layers: 2}
# FDA runs each pair seven times, so it is drawn less often than in the paper.
find_and_perceive:
  {fgfl_layers: 1, de_layers: 1, pretraining_share: 0.08, fgfl_share: 0.02, wsd_share: 0.1, fda: 0.5}
schedule: {steps: 1500, batch_size: 16, learning_rate: 0.003, validate_every: 1500}
