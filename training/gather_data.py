"""Gather the shipped recipes' training data from its public sources. Run it again to resume."""

import argparse
import io
import json
import re
import subprocess
import sys
from collections.abc import Callable, Iterator
from fnmatch import fnmatch
from functools import cached_property, partial
from itertools import islice, product
from pathlib import Path
from typing import Literal

import av
import cv2
import numpy as np
from PIL import Image, ImageOps
from pydantic import ConfigDict, Field, PositiveInt

from uav_change_caption.errors import CaptionError, InputError
from uav_change_caption.files import replacing
from uav_change_caption.inference.bundle import user_cache
from uav_change_caption.textfiles import read_yaml
from uav_change_caption.validation import StrictModel, validate

JPEG_QUALITY = 92
UNKNOWN = 255  # in a mask

Box = tuple[int, int, int, int]


class Polygons(StrictModel):
    path: str
    zoom: PositiveInt
    key: str = ""
    classes: dict[str, int] = Field({"": 1})
    background: int = 0


class Source(StrictModel):
    """sources.yaml explains the keys."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    to: str
    repository: str
    commit: str = Field(pattern="^[0-9a-f]{40}$")
    path: str
    names: list[str] | dict[str, str] | None = None
    exclude: tuple[str, ...] = ()
    suffix: str = ".jpg"
    longest_side: PositiveInt | None = 1024
    unchanged: bool = Field(False, alias="copy")
    windows: dict[str, Box] = Field({})
    frames: dict[str, list[int]] = Field({})
    grids: dict[str, Box] = Field({})
    step: int = 1
    sparse: bool = False
    polygons: Polygons | None = None


class Manifest(StrictModel):
    version: Literal[1]
    sources: list[Source]


class Clone:
    """One commit of a repository. It is fetched, without its history, when first read."""

    def __init__(self, source: Source, clones: Path) -> None:
        on_github = re.fullmatch(r"[\w-]+/[\w.-]+", source.repository)
        self.url = f"https://github.com/{source.repository}" if on_github else source.repository
        self.folder = clones / re.sub(r"[^\w.-]+", "+", source.repository)
        self.commit = source.commit

    @cached_property
    def paths(self) -> list[str]:
        if not self.folder.exists():
            self.folder.mkdir(parents=True)
            self._git("init", "--bare")
        if not self._git("rev-list", "--ignore-missing", "--no-walk", self.commit):
            self._git("fetch", "--depth=1", "--", self.url, self.commit)
        return self._git("ls-tree", "-rz", "--name-only", self.commit).decode().split("\0")

    def find(self, pattern: str) -> list[re.Match[str]]:
        regex = re.escape(pattern).replace(r"\*", ".*").replace(r"\{name\}", "(?P<name>[^/]+)")
        return list(filter(None, map(re.compile(regex).fullmatch, self.paths)))

    def read(self, pattern: str) -> bytes:
        if len(found := self.find(pattern)) != 1:
            raise InputError(f"{self.url}: {pattern} matches {len(found)} files, not one")
        return self._git("cat-file", "blob", f"{self.commit}:{found[0][0]}")

    def picture(self, pattern: str) -> Image.Image:
        return ImageOps.exif_transpose(Image.open(io.BytesIO(self.read(pattern))))

    def _git(self, *arguments: str) -> bytes:
        command = ["git", f"--git-dir={self.folder}", *arguments]
        done = subprocess.run(command, capture_output=True, check=False)
        if done.returncode:
            raise InputError(f"{self.url}: git {arguments[0]}: {done.stderr.decode().strip()}")
        return done.stdout


def outputs(source: Source, clone: Clone) -> Iterator[tuple[str, Callable[[Path], None]]]:
    """Yield each file's name, and the function that writes it."""
    for name, box in source.windows.items():
        yield name + source.suffix, partial(write_picture, source, clone, source.path, box)
    for name, grid in source.grids.items():
        yield name + source.suffix, partial(write_mosaic, source, clone, grid)
        if source.polygons:
            yield f"{name}.png", partial(write_mask, source, source.polygons, clone, grid)
    for name, numbers in source.frames.items():
        for number in numbers:
            yield f"{name}_{number}.jpg", partial(write_frame, source, clone, number)
    if source.windows or source.grids or source.frames:
        return
    if "{name}" not in source.path:
        raise InputError(f"{source.path}: a path needs {{name}}, `windows` or `grids`")
    names = source.names or [match["name"] for match in clone.find(source.path)]
    if not names:
        raise InputError(f"{clone.url}: {source.path} matches no file")
    for name in names:
        if not any(fnmatch(name, pattern) for pattern in source.exclude):
            path = source.path.format(name=names[name] if isinstance(names, dict) else name)
            yield name + source.suffix, partial(write_picture, source, clone, path, None)


def write_picture(source: Source, clone: Clone, path: str, box: Box | None, file: Path) -> None:
    if source.unchanged:
        file.write_bytes(clone.read(path))
        return
    is_mask = source.suffix == ".png"
    picture = clone.picture(path).crop(box)
    picture = picture if is_mask else picture.convert("RGB")
    if side := source.longest_side:
        resampling = Image.Resampling.NEAREST if is_mask else Image.Resampling.LANCZOS
        picture.thumbnail((side, side), resampling)
    picture.save(file, quality=JPEG_QUALITY)


def write_frame(source: Source, clone: Clone, number: int, file: Path) -> None:
    with av.open(io.BytesIO(clone.read(source.path))) as video:
        frame = next(islice(video.decode(video=0), number, None))
    frame.to_image().save(file, quality=JPEG_QUALITY)


def stitch(source: Source, clone: Clone, grid: Box) -> Image.Image:
    """Return a mosaic, transparent where it has no data. Tiles shrink first, to save memory."""
    left, top, columns, rows = grid
    mosaic = None
    for n, (row, column) in enumerate(product(range(rows), range(columns)), 1):
        path = source.path.format(x=left + column * source.step, y=top + row * source.step, n=n)
        if source.sparse and path not in clone.paths:
            continue
        tile = clone.picture(path).convert("RGBA")
        if mosaic is None:
            size = np.array([columns * tile.width, rows * tile.height])
            scale = min(1, (source.longest_side or size.max()) / size.max())
            mosaic = Image.new("RGBA", tuple(round(side * scale) for side in size))
        x0, x1 = (round(mosaic.width * edge / columns) for edge in (column, column + 1))
        y0, y1 = (round(mosaic.height * edge / rows) for edge in (row, row + 1))
        mosaic.paste(tile.resize((x1 - x0, y1 - y0), Image.Resampling.LANCZOS), (x0, y0))
    if mosaic is None:
        raise InputError(f"{clone.url}: {source.path} has no tile of the grid {list(grid)}")
    return mosaic


def write_mosaic(source: Source, clone: Clone, grid: Box, file: Path) -> None:
    mosaic = stitch(source, clone, grid)
    on_black = Image.composite(mosaic, Image.new("RGBA", mosaic.size), mosaic)
    on_black.convert("RGB").save(file, quality=JPEG_QUALITY)


def write_mask(source: Source, polygons: Polygons, clone: Clone, grid: Box, file: Path) -> None:
    """Paint GeoJSON polygons onto a grid of Web Mercator tiles."""
    has_data = np.asarray(stitch(source, clone, grid).getchannel("A")) > 127
    mask = np.full(has_data.shape, polygons.background, np.uint8)
    pixels_per_tile = np.divide(mask.shape[::-1], grid[2:])

    def to_pixels(ring: list[list[float]]) -> np.ndarray:
        east, north = np.radians(ring).T[:2]
        world = 0.5 + np.column_stack([east, -np.arcsinh(np.tan(north))]) / (2 * np.pi)
        return np.floor((world * 2**polygons.zoom - grid[:2]) * pixels_per_tile).astype(np.int32)

    features = json.loads(clone.read(polygons.path))["features"]
    for name, value in polygons.classes.items():
        for feature in features:
            kind, coordinates = feature["geometry"]["type"], feature["geometry"]["coordinates"]
            if "Polygon" in kind and feature["properties"].get(polygons.key, "") == name:
                for rings in [coordinates] if kind == "Polygon" else coordinates:
                    cv2.fillPoly(mask, list(map(to_pixels, rings)), value)
    Image.fromarray(np.where(has_data, mask, np.uint8(UNKNOWN))).save(file)


def gather(manifest: Path, data: Path, clones: Path, only: list[str]) -> None:
    sources = validate(Manifest, read_yaml(manifest), manifest, InputError).sources
    chosen = [source for source in sources if any(fnmatch(source.to, each) for each in only)]
    if not chosen:
        raise InputError(f"{manifest}: no source goes to {' or '.join(only)}")
    for source in chosen:
        print(f"{source.to}, from {source.repository}", flush=True)
        for name, write in outputs(source, Clone(source, clones)):
            if not (file := data / source.to / name).exists():
                with replacing(file, durable=False) as unfinished:
                    write(unfinished)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder to give `uav-caption train --data`")
    parser.add_argument("--manifest", type=Path, default=Path(__file__).with_name("sources.yaml"))
    parser.add_argument(
        "--clones", type=Path, default=user_cache() / "sources", help="keeps the repositories"
    )
    parser.add_argument(
        "--only", nargs="+", default=["*"], metavar="FOLDER", help="such as 'scenes/*'"
    )
    args = parser.parse_args()
    try:
        gather(args.manifest, args.data, args.clones, args.only)
    except (CaptionError, OSError) as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
