"""Measures the findings: repeats on the way back, stated counts, and three real clips.

    python benchmarks/findings.py SHARED [--only repeats counts clips] [--pictures FOLDER]

SHARED holds data/. docs/detector.md gives the method and the figures. With `--split train` it takes
the training flights and pictures, for tuning, and leaves out the clips.
"""

import argparse
import json
import zlib
from collections import Counter
from dataclasses import replace
from pathlib import Path

import numpy as np
from PIL import Image

from uav_change_caption import Captioner, Frame
from uav_change_caption.cli.options import add_settings_arguments, settings_from
from uav_change_caption.inference.claims import support_of
from uav_change_caption.sources import open_recording
from uav_change_caption.sources.photos import read_photo
from uav_change_caption.vision.drawing import draw_caption

ARRIVALS = ("present", "enters", "appears")
CLIPS = ("follow_car", "hover_city", "boat_inlet")
FOLLOWED_UNTIL_S = 1.7  # where that clip has a glitch
PAN_RATE_HZ, PAN_S, PAN_WINDOW = 10, 2.7, 0.45  # the way back is then looked at in other frames
PANS = 8  # from each set of pictures


def spot(captioner, frames):
    """Yield each look's news. Findings do not depend on the encoder, so it is left out."""
    describer = captioner.describer
    scheduler = describer.restart()
    for frame in frames:
        if (task := scheduler.push(frame)) and task.look:
            yield describer.spot(task.look)


def detect_each_picture_once(captioner):
    detect, known = captioner.describer.detector.detect, {}

    def cached(image):
        if (key := zlib.crc32(image.tobytes())) not in known:
            known[key] = detect(image)
        return known[key]

    captioner.describer.detector.detect = cached


def there_and_back(captioner, frames, interval_s):
    """Count what is announced each way. All that is announced on the way back is a repeat."""
    both_ways = [*frames, *frames[-2::-1]]
    turn_s = (len(frames) - 1) * interval_s
    tally, counts = Counter(), Counter()
    stamped = (replace(frame, stamp=index * interval_s) for index, frame in enumerate(both_ways))
    for news in spot(captioner, stamped):
        way = "back" if news.pair.after.frame.stamp > turn_s else "out"
        for finding in news.findings:
            if finding.event in ARRIVALS and finding.count > counts[finding.id]:
                tally[f"things {way}"] += finding.count - counts[finding.id]
                tally[f"findings {way}"] += 1
            counts[finding.id] = max(counts[finding.id], finding.count)
    return tally


def pan(image):
    width = round(PAN_WINDOW * image.shape[1])
    lefts = np.linspace(0, image.shape[1] - width, round(PAN_S * PAN_RATE_HZ)).astype(int)
    return [Frame(image[:, left : left + width].copy()) for left in lefts]


def measure_repeats(captioner, data, split):
    tallies = {}
    for folder in sorted(path for path in (data / "flights" / split).iterdir() if path.is_dir()):
        tallies[folder.name] = there_and_back(captioner, list(open_recording(folder)), 2.0)
    for listing in sorted(data.glob(f"things/*/{split}/boxes.json")):
        names = [image["file_name"] for image in json.loads(listing.read_text())["images"]]
        chosen = names[:: -(-len(names) // PANS)]
        pans = (pan(read_photo(listing.parent / name).image) for name in chosen)
        each = (there_and_back(captioner, frames, 1 / PAN_RATE_HZ) for frames in pans)
        tallies[f"pans over {listing.parents[1].name}"] = sum(each, Counter())
    tallies["all"] = sum(tallies.values(), Counter())
    for name, tally in tallies.items():
        shares = (
            f"{tally[f'{kind} back']} of {tally[f'{kind} out']} {kind} "
            f"({tally[f'{kind} back'] / max(tally[f'{kind} out'], 1):.1%})"
            for kind in ("things", "findings")
        )
        print(f"Reported again, {name}: {', '.join(shares)}")


def is_close(stated, true):
    return abs(stated - true) <= max(1, true / 5)


def measure_counts(captioner, data, split, limit):
    """Each picture is a flight's first frame."""
    tallies = {}
    for listing in sorted(data.glob(f"things/*/{split}/boxes.json")):
        labels = json.loads(listing.read_text())
        names = {category["id"]: category["name"] for category in labels["categories"]}
        tally = tallies[listing.parents[1].name] = Counter()
        for image in labels["images"][:: -(-len(labels["images"]) // limit)]:
            size = np.array([image["width"], image["height"]])
            centres = {name: [] for name in labels["info"]["exhaustive"]}
            for label in labels["annotations"]:
                if label["image_id"] == image["id"] and names[label["category_id"]] in centres:
                    x, y, width, height = label["bbox"]
                    centres[names[label["category_id"]]].append((x + width / 2, y + height / 2))
            (news,) = spot(captioner, [read_photo(listing.parent / image["file_name"])])
            for (subject, _), claim in support_of(news.findings, news.doubt, {}).items():
                if subject in centres:
                    tally["claims"] += 1
                    if claim.count is not None and not claim.at_least:
                        tally["stated"] += 1
                        tally["right"] += is_close(claim.count, len(centres[subject]))
            for finding in news.findings:
                if finding.count > 1 and finding.subject in centres:
                    points = np.reshape(centres[finding.subject], (-1, 2)) / size
                    boxed = ((points >= finding.box[:2]) & (points <= finding.box[2:])).all(axis=1)
                    tally["groups"] += 1
                    tally["groups right"] += is_close(finding.count, int(boxed.sum()))
    tallies["all"] = sum(tallies.values(), Counter())
    for name, t in tallies.items():
        print(
            f"Counts, {name}: {t['right']} of {t['stated']} stated are right, in {t['claims']} "
            f"claims; {t['groups right']} of {t['groups']} groups' counts are right"
        )


def show_clips(captioner, data, pictures):
    for name in CLIPS:
        end = FOLLOWED_UNTIL_S if name == "follow_car" else None
        print(f"{name}:")
        for caption in captioner.replay(data / "clips" / f"{name}.mp4", end=end):
            print(
                f"  {caption.after.stamp:5.1f} s {caption.trigger} {caption.status}: {caption.text}"
            )
            for f in caption.findings:
                print(f"    F{f.id} {f.event} {f.count} {f.colour} {f.subject} moving={f.moving}")
            if pictures:
                pair = captioner.describer.last_pair
                images = pair.before.frame.image, pair.after.frame.image
                drawn = Image.fromarray(draw_caption(caption, *images, pair.warp))
                drawn.save(pictures / f"{name}-{caption.seq:02}.png")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("shared", type=Path)
    parts = ("repeats", "counts", "clips")
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    parser.add_argument("--split", choices=("test", "train"), default="test")
    parser.add_argument("--limit", type=int, default=200, help="pictures counted, of each set")
    parser.add_argument("--pictures", type=Path, help="a folder for the clips' captions, drawn")
    add_settings_arguments(parser)
    args = parser.parse_args()
    captioner, data = Captioner(settings_from(args)), args.shared / "data"
    detect_each_picture_once(captioner)
    if args.pictures:
        args.pictures.mkdir(parents=True, exist_ok=True)
    if "repeats" in args.only:
        measure_repeats(captioner, data, args.split)
    if "counts" in args.only:
        measure_counts(captioner, data, args.split, args.limit)
    if "clips" in args.only and args.split == "test":
        show_clips(captioner, data, args.pictures)


if __name__ == "__main__":
    main()
