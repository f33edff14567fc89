version: 1
name: grounded
scenes: scenes.yaml
preset: tiny
encoder: {backbone: backbone}
model: {width: 8, heads: 2, word_width: 8, feed_forward: 8, decoder_layers: 1}
schedule: {learning_rate: 0.02, steps: 600, validate_every: 600}
