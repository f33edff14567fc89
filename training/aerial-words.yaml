# Any method on the phrases, at a size that trains in a minute, and scored on held-out places:
#   uav-caption train training/aerial-words.yaml --data DATA --to runs/words --set method=card
version: 1
preset: describer
scenes: scenes.yaml
phrases: phrases
describer:
  rounds: 2
  hold_out: [lewis, catanduanes, zanzibar, decatur, aukerman]  # as in aerial-hdc-cl.yaml
model: {width: 64, heads: 4, word_width: 64, feed_forward: 128}
schedule: {steps: 500, batch_size: 16, learning_rate: 0.003, warm_up_steps: 40, validate_every: 500}
