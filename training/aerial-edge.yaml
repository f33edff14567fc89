# The bundle that we ship:
#   uav-caption train training/aerial-edge.yaml --data DATA --to runs/aerial-edge
#   python training/refit_ood.py runs/aerial-edge/bundle training/familiar.yaml DATA
version: 1
preset: edge
name: aerial-edge
scenes: scenes.yaml
card: aerial-edge.md
