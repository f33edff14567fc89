"""Draws docs/demo.jpg from the demo's flight: python benchmarks/readme_picture.py"""

from PIL import Image

from uav_change_caption import Captioner
from uav_change_caption.sources.synthetic import rendered_flight
from uav_change_caption.vision.drawing import draw_caption

captioner = Captioner()
captions = captioner.frames(rendered_flight())
caption = next(c for c in captions if any(claim.count for claim in c.claims))
pair = captioner.describer.last_pair
drawn = draw_caption(caption, pair.before.frame.image, pair.after.frame.image, pair.warp)
Image.fromarray(drawn).save("docs/demo.jpg", quality=85)
