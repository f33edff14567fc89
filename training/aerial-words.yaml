# Any method on the phrases, at a size that trains in about a minute, and scored on held-out places:
#   uav-caption train training/aerial-words.yaml --data DATA --to runs/words --set method=card
version: 1
preset: describer
scenes: scenes.yaml
phrases: phrases
encoder:  # the shipped bundle's, so that its features are shared
  preprocessing: {width: 448, height: 308}
  tokens: [4, 6]
describer: {rounds: 2}
model: {width: 64, word_width: 64, feed_forward: 128}
schedule: {steps: 600, batch_size: 16, learning_rate: 0.003, warm_up_steps: 40, validate_every: 600}
