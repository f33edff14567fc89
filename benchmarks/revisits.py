"""How well two visits are compared, on the sets that are for measuring only.

python benchmarks/revisits.py SHARED [--model BUNDLE] [--only levir-cc pklot ...]
"""

import argparse
import csv
import json
from collections import Counter, defaultdict
from functools import cache
from itertools import combinations, pairwise
from pathlib import Path

import cv2
import numpy as np

from uav_change_caption import Captioner
from uav_change_caption.inference.revisit.things import overlap_share
from uav_change_caption.sources.photos import read_photo
from uav_change_caption.vision.keyframes import Keyframe
from uav_change_caption.vision.matching import Thumbnail

TARPAULINS = {  # model-labelled, in the second flight's photos
    "000": (0.735, 0.243, 0.853, 0.425),
    "001": (0.761, 0.389, 0.859, 0.688),
    "002": (0.550, 0.641, 0.764, 1.000),
}
MIN_IOU = 0.25


def levir_cc(captioner: Captioner, data: Path) -> None:
    folder = data / "revisits/levir-cc"
    said = defaultdict(list)
    for entry in json.loads((folder / "LevirCCcaptions.json").read_text())["images"]:
        pictures = (
            folder / "images" / entry["filepath"] / side / entry["filename"] for side in "AB"
        )
        caption = captioner.pair(*pictures, revisit=True)
        said[bool(entry["changeflag"])].append(any(c.subject == "building" for c in caption.claims))
    found, false = np.mean(said[True]), np.mean(said[False])
    print(
        f"levir-cc: balanced accuracy {(found + 1 - false) / 2:.3f}; a building is reported in "
        f"{sum(said[True])} of {len(said[True])} changed pairs, and {sum(said[False])} of "
        f"{len(said[False])} unchanged ones"
    )


def pklot(captioner: Captioner, data: Path) -> None:
    folder, comparer = data / "revisits/pklot", captioner.describer.comparer
    taken, contours = defaultdict(set), defaultdict(dict)
    with (folder / "spaces.csv").open() as file:
        for row in csv.DictReader(file):
            corners = [corner.split(",") for corner in row["contour"].split()]
            contours[row["frame"]][row["space"]] = np.array(corners, np.float32)
            taken[row["frame"]] |= {row["space"]} if row["occupied"] == "1" else set()
    frames = {name: read_photo(folder / f"{name}.jpg") for name in sorted(contours)}
    keyframes = {name: Keyframe(0, frame, Thumbnail(frame.image)) for name, frame in frames.items()}

    def space_of(name: str, box: tuple[float, ...]) -> str | None:
        centre = np.reshape(box, (2, 2)).mean(axis=0) * frames[name].image.shape[1::-1]
        depths = {
            s: cv2.pointPolygonTest(c, centre.tolist(), True) for s, c in contours[name].items()
        }
        return max(depths, key=depths.get) if max(depths.values()) >= 0 else None

    counts = Counter()
    for first, second in combinations(frames, 2):
        if first[:10] == second[:10]:
            continue
        true = {(space, "appears") for space in taken[second] - taken[first]}
        true |= {(space, "disappears") for space in taken[first] - taken[second]}
        before, after, told = keyframes[first], keyframes[second], set()
        warp = comparer.align(before, after)
        for change in comparer.compare(before, after, warp).changes if warp else ():
            if change.event == "appears":
                space = space_of(second, change.box)
            else:
                space = space_of(first, warp.apply_box(change.box))
            told |= {(space, change.event)} if space else set()
        counts.update(
            pairs=1, aligned=bool(warp), true=len(true), told=len(told), right=len(true & told)
        )
    print(
        f"pklot: precision {counts['right'] / max(1, counts['told']):.3f}, recall "
        f"{counts['right'] / counts['true']:.3f} of {counts['true']} spaces taken or freed; "
        f"{counts['aligned']} of {counts['pairs']} pairs aligned"
    )


def two_flights(captioner: Captioner, data: Path) -> None:
    right = 0
    for name, box in TARPAULINS.items():
        photos = (data / f"revisits/two-flights/t_{visit}/{name}.jpg" for visit in (0, 1))
        caption = captioner.pair(*photos, revisit=True)
        names = {
            finding.subject
            for finding in caption.findings
            if finding.event == "appears" and _iou(finding.box, box) >= MIN_IOU
        }
        right += bool(names) and "vehicle" not in names
        print(f"  {name}: boxed as {', '.join(names) or 'nothing'}. {caption.text}")
    print(f"two-flights: the tarpaulin is boxed, and not called a vehicle, in {right} of 3")


def test_flights(captioner: Captioner, data: Path) -> None:
    folder, read = data / "flights/test", cache(read_photo)
    pairs = json.loads((folder / "pairs.json").read_text())
    counts, subjects = Counter(), Counter()
    for pair in pairs:
        before, after = (read(folder / pair[side]) for side in ("before", "after"))
        caption = captioner.pair(before, after, revisit=True)
        named = {claim.subject for claim in caption.claims}
        subjects.update(named)
        counts.update(compared=caption.status != "lost", false=bool(named - {"vehicle", "person"}))
    print(
        f"test flights: {counts['false']} of {len(pairs)} pairs get a change other than a vehicle "
        f"or a person; {counts['compared']} were compared; pairs by subject: {dict(subjects)}"
    )


def fort_collins(captioner: Captioner, data: Path) -> None:
    """It has no labels, so its captions are for reading."""
    for before, after in pairwise(sorted((data / "revisits/fort-collins").glob("*.jpg"))):
        print(
            f"  {before.stem} to {after.stem}: {captioner.pair(before, after, revisit=True).text}"
        )


def _iou(box: tuple[float, ...], other: tuple[float, ...]) -> float:
    shares = overlap_share(box, other), overlap_share(other, box)
    return 1 / (1 / shares[0] + 1 / shares[1] - 1) if min(shares) else 0.0


def main() -> None:
    measures = (levir_cc, pklot, two_flights, test_flights, fort_collins)
    by_name = {measure.__name__.replace("_", "-"): measure for measure in measures}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("shared", type=Path)
    parser.add_argument("--model", default="", help="a bundle; by default the shipped one")
    parser.add_argument("--only", nargs="+", choices=by_name, default=list(by_name))
    arguments = parser.parse_args()
    captioner = Captioner(model=arguments.model)
    for name in arguments.only:
        by_name[name](captioner, arguments.shared / "data")


if __name__ == "__main__":
    main()
