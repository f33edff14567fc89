# Any method on the phrases, at a size that trains in half a minute, and scored on held-out places:
#   uav-caption train training/aerial-words.yaml --data DATA --to runs/words --set method=card
version: 1
preset: describer
scenes: scenes.yaml
phrases: phrases
encoder:  # as in aerial-hdc-cl.yaml, so that they share their features
  preprocessing: {width: 448, height: 308}
  tokens: [4, 6]
describer: {rounds: 2}
model: {width: 64, word_width: 64, feed_forward: 128}
schedule: {steps: 400, batch_size: 16, learning_rate: 0.003, warm_up_steps: 40, validate_every: 400}
