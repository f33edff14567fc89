version: 1
name: aerial-edge
method: hdc-cl
seed: 0
data_seed: 0
scenes: scenes.yaml
phrases: phrases
scenery: shipped
pairs: ''
benchmark: ''
card: aerial-hdc-cl.md
init: ''
shuffle_images: false
encoder:
  backbone: facebook/dinov2-small
  layers:
  - 8
  - 12
  preprocessing:
    width: 616
    height: 420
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
  fast:
    width: 392
    height: 280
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
  - 7
  - 10
masks:
  source: geometry
  mode: window
  radius: 2
  least_similarity: 0.5
model:
  width: 80
  heads: 4
  word_width: 64
  decoder_layers: 2
  feed_forward: 192
  dropout: 0.0
  feature_dropout: 0.0
  region_skip: true
  max_words: 56
  min_word_count: 1
  word_vectors: ''
losses:
  weight: 0.01
  weights: {}
  global_context: true
  common_context: true
  hsic: true
  hcm_occ: true
  both_ways: true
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
  fine_tuning_rate: 3e-05
  thresholds:
  - 0.04
  - 0.06
  rescaled_attention: false
schedule:
  steps: 4000
  minutes:
  batch_size: 16
  learning_rate: 0.003
  decay: cosine
  warm_up_steps: 100
  validate_every: 4000
  select_by: cider
  reversed_pairs: true
  devices: 1
  machines: 1
  precision: fp32
evidence:
  hidden: 64
  folds: 4
  steps: 3000
  crop: 14
describer:
  reword:
  - - '^(an? )?.*?(\w+) with (?:an? )?(?:flat |rusty )?((?:dark |pale )?(?:white|grey|black|brown|red|orange|yellow|green|blue|beige))(?:
      \w+)? roofs?$'
    - \1\3-roofed \2
  - - \b((?:dark |pale 
      )?(?:white|grey|black|brown|red|orange|yellow|green|blue|beige)) 
      flat-roofed
    - \1-roofed
  - - ' (?:with|covered|in|on|under) (?!white markings|solar panels).*'
    - ''
  - - '^(?:an? )?(?:\w+ )*(?:strip|patch|plot|row|belt|clump|cluster|grove)(?:e?s)?
      of '
    - ''
  - - '\b(?:long|wide|narrow|tall|low|round|curved|curving|winding|straight) '
    - ''
  - - '\b(?:distant|leafy|calm|murky|faint|lone|closely packed|densely packed) '
    - ''
  - - \bgrey (?=asphalt)
    - ''
  unsure: []
  hold_out:
  - lewis
  - catanduanes
  - zanzibar
  - decatur
  - aukerman
  steps: 5000
  rounds: 6
