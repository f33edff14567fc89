# The detector that we ship:
#   uav-caption train training/aerial-detector.yaml --data DATA --to runs/aerial-detector
version: 1
preset: detector
name: aerial-edge
scenes: things.yaml
card: aerial-detector.md
steps: 13000
tuning_steps: 3000
