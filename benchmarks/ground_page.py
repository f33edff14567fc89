"""How soon the live page can be used, on a long search.

    PYTHONPATH=test python benchmarks/ground_page.py [--captions 10000] [--findings 1000]

Times run from the start of navigation, in Chromium with an empty cache, on loopback.
"""

import argparse
import statistics
import tempfile
import time
from pathlib import Path

from browser import DESKTOP, PHONE, launch_chromium
from captions import jpeg, make_caption
from sightings import sighting

from uav_change_caption.caption import Position
from uav_change_caption.ground.app import Ground, GroundSettings
from uav_change_caption.store.database import CaptionLog, FindingKey

STRIP_CAPTIONS, STEP_DEG = 100, 4e-4
SUBJECTS = ("person", "vehicle", "boat")


def write_search(path, captions, findings):
    """Write a survey in strips, with a footprint in each caption and a crop of each finding."""
    flight, with_finding = [], {n * captions // findings for n in range(findings)}
    for index in range(captions):
        strip, along = divmod(index, STRIP_CAPTIONS)
        along = STRIP_CAPTIONS - along if strip % 2 else along
        north, east = 46.8 + strip * STEP_DEG, -92 + along * STEP_DEG
        corners = ((1, -1), (1, 1), (-1, 1), (-1, -1))
        fields = {
            "position": Position(north, east, 120, "sea", 90),
            "footprint": tuple((north + n * STEP_DEG, east + e * STEP_DEG) for n, e in corners),
        }
        if index in with_finding:
            flight.append(sighting(index + 1, SUBJECTS[index % 3], **fields))
        else:
            flight.append(make_caption(index + 1, **fields))
    log = CaptionLog(path)
    log.add(flight)
    keys = [FindingKey.of(caption, found) for caption in flight for found in caption.findings]
    log.add_crops(dict.fromkeys(keys, jpeg("grey", (128, 128))))
    log.close()


def time_page(browser, url, size, captions):
    page = browser.new_page(**size)
    start = time.perf_counter()
    page.goto(url)
    page.locator(".finding img").first.wait_for()
    inbox = time.perf_counter()
    page.wait_for_function(
        "(count) => document.querySelector('#tab-captions span').textContent === count",
        arg=f"{captions:,}",
    )
    page.evaluate("new Promise(requestAnimationFrame)")  # the map is drawn by then
    loaded = time.perf_counter()
    page.fill("#search", "car")
    page.evaluate("new Promise(requestAnimationFrame)")
    searched = time.perf_counter()
    page.close()
    return inbox - start, loaded - start, searched - loaded


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--captions", type=int, default=10_000)
    parser.add_argument("--findings", type=int, default=1000)
    parser.add_argument("--repeats", type=int, default=3)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, launch_chromium() as browser:
        log = Path(folder) / "ground.sqlite"
        write_search(log, args.captions, args.findings)
        start = time.perf_counter()
        ground = Ground(GroundSettings(port=0, log=str(log), watch=["person"]))
        ground.start()
        print(f"The ground opens the log in {time.perf_counter() - start:.2f} s. Medians:\n")
        print(
            "| Screen | Inbox with crops | All captions and the map | A search |\n|---|---|---|---|"
        )
        for name, size in (("Desktop", DESKTOP), ("Phone", PHONE)):
            runs = [
                time_page(browser, ground.url, size, args.captions) for _ in range(args.repeats)
            ]
            medians = (f"{statistics.median(times):.2f} s" for times in zip(*runs, strict=True))
            print(f"| {name} | {' | '.join(medians)} |")
        ground.stop()


if __name__ == "__main__":
    main()
