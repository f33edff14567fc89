version: 1
name: aerial-edge
seed: 0
scenes: scenes.yaml
pairs: ''
card: aerial-edge.md
encoder:
  backbone: facebook/dinov2-small
  layers:
  - 6
  - 9
  - 12
  preprocessing:
    width: 560
    height: 392
    portrait: rotate
    interpolation: area
    mean:
    - 0.485
    - 0.456
    - 0.406
    std:
    - 0.229
    - 0.224
    - 0.225
  tokens:
  - 4
  - 8
masks:
  source: geometry
  radius: 2
  least_similarity: 0.5
model:
  width: 128
  heads: 4
  word_width: 96
  decoder_layers: 2
  feed_forward: 384
  dropout: 0.0
  feature_dropout: 0.8
  max_words: 112
losses:
  weight: 0.01
  global_context: true
  common_context: true
  hsic: true
  hcm_occ: true
  temperature: 0.07
  kernel_width: 1.0
  margin: 0.3
schedule:
  steps: 6500
  batch_size: 32
  learning_rate: 0.0015
  decay: cosine
  warm_up_steps: 150
  validate_every: 500
  reversed_pairs: true
evidence:
  hidden: 96
  folds: 4
  steps: 1800
  patches_per_view: 300
