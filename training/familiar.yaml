# What the shipped bundle takes for an ordinary view, and what for an unfamiliar one. No picture
# here needs a label. refit_ood.py reads this, and aerial-edge.md credits the pictures.
version: 1

subjects: {water: {many: water}}  # a manifest needs one; nothing is learned of it

sources:
  chia: &plain {labels: none, pictures: flights/train/chia/*, limit: 10, views: 1}
  copr: {<<: *plain, pictures: flights/train/copr/*, limit: 6}
  lewis: {<<: *plain, pictures: flights/train/lewis/*, limit: 16, oblique: true}
  sheffield: {<<: *plain, pictures: sources/sheffield/*.JPG}
  floodnet: {<<: *plain, pictures: "sources/floodnet/[678]*.jpg", limit: 40, span: [0.15, 1]}
  lakeside: {<<: *plain, pictures: scenes/lakeside/*.jpg, limit: 30}
  ucmerced: {<<: *plain, pictures: scenes/ucmerced/*.jpg, limit: 63, span: [0.9, 1.3]}
  minsk: {<<: *plain, pictures: scenes/vehicles_minsk/*.jpg, span: [0.3, 1]}
  kit: {<<: *plain, pictures: scenes/vehicles_kit/*.jpg, limit: 4, span: [0.25, 0.5]}
  banepa: {<<: *plain, pictures: scenes/hot/banepa*.jpg, visits: 3, span: [0.2, 0.6]}
  namie: {<<: *plain, pictures: scenes/namie/*.jpg, visits: 8, span: [0.08, 0.3]}
  morava: {<<: *plain, pictures: scenes/morava/*.jpg, visits: 12, span: [0.08, 0.22]}
  rendered: {labels: rendered, limit: 2, visits: 5, views: 1, span: [0.14, 0.2]}
  # Horizons, coasts and open water, as a camera that looks forward sees them.
  open_air: {labels: none, pictures: sources/open-air/*.jpg, views: 2, oblique: true}
  # A monochrome camera is not a thermal one, and it takes both to tell them apart.
  grey: {<<: *plain, pictures: "flights/train/[cl]*/*", look: grey, limit: 16}
  grey_floods: {<<: *plain, pictures: "sources/floodnet/[678]*.jpg", look: grey, limit: 12}
  grey_traffic: {<<: *plain, pictures: scenes/vehicles_*/*.jpg, look: grey, limit: 8}

  thermal: {labels: unfamiliar, pictures: sources/hit-uav/*.jpg, limit: 70, views: 1, oblique: true}
  infrared: {labels: unfamiliar, pictures: flights/train/seneca/*, limit: 5, visits: 3, views: 1}
  recoloured: &recoloured
    {labels: unfamiliar, pictures: "flights/train/[cl]*/*", look: false_colour, limit: 30, views: 1}
  recoloured_open_air: {<<: *recoloured, pictures: sources/open-air/*.jpg, limit: 24, oblique: true}
  # Many kinds of ground, or it learns the place and not the colours.
  recoloured_floods: {<<: *recoloured, pictures: "sources/floodnet/[678]*.jpg", limit: 24}
  recoloured_lakeside: {<<: *recoloured, pictures: scenes/lakeside/*.jpg, limit: 16}
  recoloured_traffic: {<<: *recoloured, pictures: scenes/vehicles_*/*.jpg, limit: 10}
  recoloured_thermal: {<<: *recoloured, pictures: sources/hit-uav/*.jpg, limit: 10}
  indoors: {labels: unfamiliar, pictures: sources/indoors/*.jpg, views: 1, oblique: true}

places:
  "*/chia/*": chia
  "*/lewis/*": lewis
  "*/copr/*": copr
  "*/sheffield/*": sheffield
  "*/floodnet/*": houston
  "*/lakeside/*": lakeside
  "*/ucmerced/*": ucmerced
  "*/vehicles_minsk/*": minsk
  "*/vehicles_kit/*": munich
  "*/banepa*": banepa
