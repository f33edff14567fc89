"""How often a flight's later half finds its ground in the earlier half.

    python benchmarks/earlier_views.py ../shared/data/flights/test/*/ [--cache FOLDER]

A keyframe has shared ground if one earlier photo shows a quarter of it. That is decided apart from
the product, by matching every pair of photos at a larger size, and by chaining those matches
through the keyframe's neighbours. A view that is found counts unless they place it elsewhere.
"""

import argparse
import json
import tempfile
import time
from collections import Counter
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np

from uav_change_caption import Captioner, Frame, Settings
from uav_change_caption.geo.extent import Extent
from uav_change_caption.pipeline import KeyframeSelector
from uav_change_caption.pipeline.places import Places
from uav_change_caption.pipeline.revisits.earlier import EarlierFlight
from uav_change_caption.pipeline.revisits.revisitor import LAST_RESORT_EVERY
from uav_change_caption.pipeline.revisits.search import Search
from uav_change_caption.sources import open_recording
from uav_change_caption.vision.homography import OVERLAP_GRID, Homography, cell_centres
from uav_change_caption.vision.matching import fit
from uav_change_caption.vision.preprocessing import fitted
from uav_change_caption.vision.sizes import MinSize

SHARED = 0.25
MAX_ERROR = 0.15  # of the frame, at the median shared point; chains and parallax take some
TRUTH_PX, TRUTH_FEATURES = 800, 2000
MODES = ("positions", "appearance", "altered")


def features(image):
    grey = cv2.cvtColor(fitted(image, TRUTH_PX), cv2.COLOR_RGB2GRAY)
    sift = cv2.SIFT.create(TRUTH_FEATURES, contrastThreshold=0.015)
    points, codes = sift.detectAndCompute(cv2.createCLAHE(2.0, (4, 4)).apply(grey), None)
    roots = np.sqrt(codes / codes.sum(axis=1, keepdims=True))
    return np.float32([point.pt for point in points]), roots, grey.shape


def measure(before, after):
    """Return the matrix from `after` to `before`, by mutual nearest neighbours, or None."""
    similarity = after[1] @ before[1].T
    rows, best = np.arange(len(similarity)), similarity.argmax(axis=1)
    top = similarity[rows, best]
    mutual = similarity.max(axis=0)[best] == top
    similarity[rows, best] = 0
    clear = mutual & (1 - top < 0.85**2 * (1 - similarity.max(axis=1)))
    warp, _ = fit(before[0][best[clear]], after[0][clear], before[2], after[2])
    return warp and warp.matrix


def true_warps(earlier, later):
    """Return, by the later photo's name and then the earlier's, the matrices that join them."""
    olds, news = ([features(frame.image) for frame in half] for half in (earlier, later))
    direct = [[measure(old, new) for old in olds] for new in news]
    truth = {}
    for index, frame in enumerate(later):
        steps = {index: np.eye(3)}
        for other in {index - 1, index + 1} & set(range(len(later))):
            steps[other] = measure(news[other], news[index])
        warps = truth[frame.source] = {}
        for other, step in steps.items():
            for old, matrix in zip(earlier, direct[other], strict=True):
                if step is not None and matrix is not None:
                    warps.setdefault(old.source, (matrix @ step).tolist())
    return truth


def alter(frame):
    """Flown the other way, a third lower, and in a dimmer and bluer light."""
    height, width = frame.image.shape[:2]
    lower = frame.image[height // 6 : -height // 6, width // 6 : -width // 6][::-1, ::-1]
    dusk = 200 * (lower / 255) ** 1.6 * (0.8, 0.9, 1.1)
    return Frame(dusk.astype(np.uint8), frame.stamp, frame.clock, frame.source)


ALTERED = np.array([[-2 / 3, 0, 5 / 6], [0, -2 / 3, 5 / 6], [0, 0, 1]])


def keyframes(frames):
    """Yield each keyframe, its extent, and the warp to the one before."""
    selector, places = KeyframeSelector(Settings()), Places(Settings(), quiet=True)
    pairs = (pair for frame in frames for pair in selector.push(frame))
    for number, pair in enumerate(pairs):
        places.add(pair)
        for keyframe, step in [(pair.before, None), (pair.after, pair.warp)][bool(number) :]:
            yield keyframe, Extent.of(places.footprint(keyframe), places.position(keyframe)), step


def is_misplaced(found, truth):
    if truth is None:
        return False
    shared = cell_centres(OVERLAP_GRID)[found.covered(OVERLAP_GRID)]
    return np.median(np.abs(found.apply(shared) - truth.apply(shared)).max(axis=1)) > MAX_ERROR


def score(flight, later, truth, mode, align):
    tally, last, misses = Counter(), [], 0
    if mode != "positions":
        later = [replace(frame, position=None, pose=None) for frame in later]
    if mode == "altered":
        later = [alter(frame) for frame in later[::-1]]
    for keyframe, extent, step in keyframes(later):
        warps = {
            name: Homography(matrix @ (ALTERED if mode == "altered" else np.eye(3)), 1, 1)
            for name, matrix in truth[keyframe.frame.source].items()
        }
        started = time.process_time()
        search = Search(flight, keyframe, extent, last, step)
        last = search.find(None if misses % LAST_RESORT_EVERY else align)
        tally["seconds"] += time.process_time() - started
        misses = 0 if last else misses + 1
        right = [m for m in last if not is_misplaced(m.warp, warps.get(m.view.info.source))]
        is_shared = any(warp.motion.overlap >= SHARED for warp in warps.values())
        tally.update(
            keyframes=1,
            shared=int(is_shared),
            found=int(is_shared and bool(right)),
            views=len(last),
            misplaced=len(last) - len(right),
            unchecked=sum(m.view.info.source not in warps for m in last),
        )
    return tally


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("flights", nargs="+", type=Path)
    parser.add_argument("--cache", type=Path, help="a folder in which to keep the true matches")
    parser.add_argument("--modes", nargs="+", choices=MODES, default=MODES)
    parser.add_argument("--model", default="")
    args = parser.parse_args()
    cv2.setNumThreads(1)
    align = Captioner(model=args.model, threads=1, detect=False).describer.comparer.align
    totals = {mode: Counter() for mode in args.modes}
    for folder in args.flights:
        recording = open_recording(folder)
        recording.min_size = MinSize(960, 1)
        frames = list(recording)
        earlier, later = frames[: len(frames) // 2], frames[len(frames) // 2 :]
        with tempfile.TemporaryDirectory() as scratch:
            for frame in earlier:
                Path(scratch, frame.source).symlink_to((folder / frame.source).resolve())
            flight = EarlierFlight(Settings(since=scratch))
            flight.wait()
            kept = Path(args.cache or scratch, f"{folder.name}.json")
            if not kept.exists():
                kept.write_text(json.dumps(true_warps(earlier, later)))
            truth = json.loads(kept.read_text())
        for mode in args.modes:
            tally = score(flight, later, truth, mode, align)
            totals[mode].update(tally)
            print(folder.name, mode, {key: round(n, 1) for key, n in tally.items()}, flush=True)
    for mode, total in totals.items():
        print(
            f"{mode}: {total['found']} of {total['shared']} keyframes with shared ground found it; "
            f"{total['misplaced']} of {total['views']} views misplaced; "
            f"{1000 * total['seconds'] / total['keyframes']:.0f} ms of CPU a keyframe"
        )


if __name__ == "__main__":
    main()
