version: 1
name: ungrounded
method: hdc-cl
seed: 0
data_seed: 0
scenes: ''
pairs: pairs.csv
benchmark: ''
card: ''
init: ''
shuffle_images: false
encoder:
  backbone: backbone
  layers:
  - 1
  preprocessing:
    width: 224
    height: 168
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
  tiles:
  - 2
  - 2
  fast: null
  tokens:
  - 2
  - 4
masks:
  source: geometry
  mode: window
  radius: 2
  least_similarity: 0.5
model:
  width: 8
  heads: 2
  word_width: 8
  decoder_layers: 1
  feed_forward: 8
  dropout: 0.0
  feature_dropout: 0.8
  max_words: 8
  min_word_count: 1
  word_vectors: ''
losses:
  weight: 0.01
  weights: {}
  global_context: true
  common_context: true
  hsic: true
  hcm_occ: true
  temperature: 0.07
  kernel_width: 1.0
  margin: 0.3
find_and_perceive:
  fgfl: true
  de: true
  wsd: true
  fgfl_layers: 2
  shared_fgfl: false
  de_layers: 2
  pretraining_share: 0.6
  fgfl_share: 0.05
  wsd_share: 0.2
  mlm: 8.0
  mvcl: 1.0
  fda: 2.0
  fine_tuning_rate: 3.0e-05
  thresholds:
  - 0.04
  - 0.06
  rescaled_attention: false
schedule:
  steps: 60
  minutes: null
  batch_size: 8
  learning_rate: 0.02
  decay: cosine
  warm_up_steps: 5
  validate_every: 60
  select_by: cider
  reversed_pairs: false
  devices: 1
  machines: 1
  precision: fp32
evidence:
  hidden: 8
  folds: 2
  steps: 200
  crop: 6
