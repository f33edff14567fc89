"""How far places on the ground are from the truth. docs/geolocation.md has the figures.

    PYTHONPATH=test python benchmarks/geolocation.py [DATA]

DATA holds geolocation/tuniu, flights/test/brighton and flights/train/chia. Without it, only the
rendered flights are measured.
"""

import argparse
import csv
import tempfile
from itertools import pairwise, product
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
from posed_flights import SITES, SOURCES, VIEWS, miss_m, misses_m

from uav_change_caption import Settings
from uav_change_caption.geo.geodesy import distance_m
from uav_change_caption.geo.locator import Locator
from uav_change_caption.geo.view import Point
from uav_change_caption.sources import open_recording
from uav_change_caption.sources.photos import read_photo
from uav_change_caption.vision.frame import Frame
from uav_change_caption.vision.matching import Thumbnail, match

SPOTS_A_PAIR = 30


class Features(NamedTuple):
    pixels: np.ndarray
    descriptors: np.ndarray
    size: tuple[int, ...]


def rendered() -> None:
    for source in SOURCES:
        misses = []
        for site, view in product(SITES, VIEWS):
            with tempfile.TemporaryDirectory() as folder:
                misses += misses_m(source, site, view, Path(folder))
        figures = f"median {np.median(misses):.3f} m, worst {max(misses):.3f} m"
        print(f"rendered, {source}: {len(misses)} markers, {figures}")


def ground_points(folder: Path, terrain: str, datum: str = "auto") -> None:
    with (folder / "points.csv").open(newline="") as file:
        rows = list(csv.DictReader(file))
    locator = Locator(Settings(terrain=terrain and str(folder / terrain), terrain_datum=datum))
    misses, stated = [], []
    for name in sorted({row["photo"] for row in rows}):
        frame = read_photo(folder / name)
        view = locator.view(frame)
        height, width = frame.image.shape[:2]
        for row in (row for row in rows if row["photo"] == name):
            location = view.locate((float(row["x"]) / width, float(row["y"]) / height))
            truth = float(row["lat"]), float(row["lon"])
            misses.append(miss_m(location, truth) if location else np.inf)
            stated.append(location.error_m if location else 0)
    summarise(f"{folder.name}, {terrain or 'flat ground'}, datum {datum}", misses, stated)


def matched_spots(folder: Path) -> None:
    """Locate the same spots in each photo and the next, from each photo alone and as a flight."""
    frames, locator = list(open_recording(folder)), Locator(Settings())
    alone = [locator.view(frame) for frame in frames]
    in_flight = alone[:1]
    thumbnails = [Thumbnail(frame.image) for frame in frames]
    for frame, pair in zip(frames[1:], pairwise(thumbnails), strict=True):
        homography = match(*pair)
        in_flight.append(locator.view(frame, in_flight[-1], homography and homography.matrix))
    spots = [common_spots(*pair) for pair in pairwise(map(features, frames))]
    for name, views in (("each photo alone", alone), ("as a flight", in_flight)):
        places = [
            (first.locate(here), second.locate(there))
            for (first, second), matches in zip(pairwise(views), spots, strict=True)
            for here, there in matches
        ]
        gaps = [distance_m(*pair) if all(pair) else np.inf for pair in places]
        stated = [np.hypot(a.error_m, b.error_m) if a and b else 0 for a, b in places]
        summarise(f"{folder.name}, spots in {sum(map(bool, spots))} pairs, {name}", gaps, stated)


def features(frame: Frame) -> Features:
    keypoints, descriptors = cv2.SIFT_create(4000).detectAndCompute(frame.image, None)
    return Features(cv2.KeyPoint_convert(keypoints) + 0.5, descriptors, frame.image.shape[1::-1])


def common_spots(first: Features, second: Features) -> list[tuple[Point, Point]]:
    nearest = cv2.BFMatcher().knnMatch(first.descriptors, second.descriptors, k=2)
    good = [best for best, rival in nearest if best.distance < 0.75 * rival.distance]
    if len(good) < SPOTS_A_PAIR:
        return []
    here, there = (
        first.pixels[[m.queryIdx for m in good]],
        second.pixels[[m.trainIdx for m in good]],
    )
    # Epipolar, as a homography would keep only the spots that suit flat ground.
    inliers = np.flatnonzero(cv2.findFundamentalMat(here, there, cv2.FM_RANSAC, 2.0)[1])
    if len(inliers) < SPOTS_A_PAIR:
        return []
    chosen = np.random.default_rng(0).choice(inliers, SPOTS_A_PAIR, replace=False)
    return [(tuple(here[i] / first.size), tuple(there[i] / second.size)) for i in chosen]


def summarise(name: str, misses: list[float], stated: list[float]) -> None:
    print(
        f"{name}: {len(misses)} points, {np.isinf(misses).sum()} with no place, "
        f"median {np.median(misses):.2f} m, 90% {np.sort(misses)[len(misses) * 9 // 10]:.1f} m; "
        f"{np.mean(np.less_equal(misses, stated)):.1%} within error_m, "
        f"whose median is {np.median(stated):.1f} m"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, nargs="?")
    data = parser.parse_args().data
    if data:
        ground_points(data / "geolocation/tuniu", "")
        ground_points(data / "geolocation/tuniu", "dsm.tif")
        ground_points(data / "geolocation/tuniu", "dsm.tif", "ellipsoid")
        matched_spots(data / "flights/test/brighton")
        matched_spots(data / "flights/train/chia")
    rendered()
