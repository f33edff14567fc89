"""Draws docs/ground.jpg: the live page over the demo's flight, through a real relay.

PYTHONPATH=test python benchmarks/ground_picture.py
"""

import io
import tempfile
from pathlib import Path

from browser import launch_chromium
from PIL import Image
from sightings import relaying

from uav_change_caption import Captioner
from uav_change_caption.ground.app import Ground, GroundSettings
from uav_change_caption.sources.synthetic import rendered_flight
from uav_change_caption.store.database import CaptionLog
from uav_change_caption.store.pictures import add_pictures
from uav_change_caption.store.recorder import LogSettings

ground = Ground(GroundSettings(port=0, log=""))
ground.start()
with tempfile.TemporaryDirectory() as folder, launch_chromium() as browser:
    captioner, log = Captioner(), CaptionLog(Path(folder) / "captions.sqlite")
    for caption in captioner.frames(rendered_flight()):
        log.add([caption])
        add_pictures(log, caption, captioner.describer.last_pair, LogSettings().log_picture_px)
    page = browser.new_page(viewport={"width": 1280, "height": 760})
    with relaying(log.path, ground=ground.url):
        page.goto(ground.url)
        page.locator(".finding img").first.wait_for()
        page.click("#alert")  # a person, if one was found
        page.click("#detail .request")
        page.locator(".box.main").wait_for()
        page.click("#detail button.confirmed")
        page.locator(".finding .tag.confirmed").wait_for()
        page.click("#map [aria-label='Zoom in']", click_count=2)
        log.touch()  # as a live captioner does
        page.locator(".craft .good").wait_for()
        page.evaluate("detail.scrollTop = 0; new Promise(requestAnimationFrame)")
        shot = Image.open(io.BytesIO(page.screenshot()))
ground.stop()
shot.convert("RGB").save("docs/ground.jpg", quality=70, optimize=True)
