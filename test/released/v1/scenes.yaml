version: 1
subjects:
  road: {one: a road, least_patches: 3, threshold: 0.3}
  water: {many: water, threshold: 0.2}
sources:
  made_up: {labels: rendered, limit: 3, visits: 6, views: 3, span: [0.14, 0.2]}
  outlined: {labels: outlines, file: outlines.yaml, views: 2}
validation: [rendered-0]
