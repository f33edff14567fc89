# The shipped bundle's default describer:
#   uav-caption train training/aerial-hdc-cl.yaml --data DATA --to runs/hdc-cl
version: 1
preset: describer
name: aerial-edge
scenes: scenes.yaml
phrases: phrases
card: aerial-hdc-cl.md
describer:
  rounds: 6
  # Fewer than the evidence holds out: Houston has most of the suburbs that there are to learn from.
  hold_out: [lewis, catanduanes, zanzibar, decatur, aukerman]
model: {width: 80, heads: 4, word_width: 64, feed_forward: 192, region_skip: true}
losses: {both_ways: true}
schedule: {steps: 4000, batch_size: 16, learning_rate: 0.003, validate_every: 4000}
