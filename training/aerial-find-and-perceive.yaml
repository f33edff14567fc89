# The shipped bundle's other describer, on the captions of aerial-hdc-cl.yaml:
#   uav-caption train training/aerial-find-and-perceive.yaml --data DATA --to runs/aerial-fp
version: 1
preset: describer
name: aerial-edge
method: find-and-perceive
scenes: scenes.yaml
phrases: phrases
card: aerial-find-and-perceive.md
describer:
  rounds: 6
  hold_out: [lewis, catanduanes, zanzibar, decatur, aukerman]
model: {width: 64, heads: 4, word_width: 64, feed_forward: 128, decoder_layers: 2, region_skip: true}
# FDA runs each pair seven times, so it is drawn less often than in the paper.
find_and_perceive:
  {fgfl_layers: 1, de_layers: 1, pretraining_share: 0.08, fgfl_share: 0.02, wsd_share: 0.1, fda: 0.5}
schedule: {steps: 4000, batch_size: 16, learning_rate: 0.003, validate_every: 4000}
