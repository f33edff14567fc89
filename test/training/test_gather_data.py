"""training/gather_data.py, against a git repository on this machine."""

import json
import runpy
import subprocess

import numpy as np
import pytest
from PIL import Image
from support import ROOT

from uav_change_caption.errors import InputError
from uav_change_caption.textfiles import read_yaml

SCRIPT = runpy.run_path(str(ROOT / "training/gather_data.py"))
RED, BLUE = (200, 0, 0), (0, 0, 200)
# At zoom 1, this is the western half of the north-eastern tile.
POND = [[[0, 0], [90, 0], [90, 85.05], [0, 85.05], [0, 0]]]


@pytest.fixture(scope="module")
def origin(tmp_path_factory):
    """The wanted commit is not the last: a later one deletes every file."""
    folder = tmp_path_factory.mktemp("origin")

    def git(*arguments):
        author = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
        return subprocess.check_output(["git", "-C", folder, *author, *arguments], text=True)

    (folder / "day 1").mkdir()
    photo = Image.new("RGB", (80, 40), RED)
    photo.paste(BLUE, (40, 0, 80, 40))
    for name in ("a", "b", "test_c"):
        photo.save(folder / f"day 1/{name}.png")
    (folder / "day 1/a.txt").write_bytes(b"0 .5 .5 .1 .1\r\n")
    Image.fromarray(np.tile(np.uint8([1, 9]).repeat(41), (40, 1))).save(folder / "mask.tif")
    for name, colour in {"0_0": RED, "1_0": BLUE, "0_1": RED}.items():
        Image.new("RGB", (32, 32), colour).save(folder / f"{name}.png")
    pond = {"geometry": {"type": "Polygon", "coordinates": POND}, "properties": {"kind": "pond"}}
    (folder / "map.geojson").write_text(json.dumps({"features": [pond]}))
    git("init", "-q")
    git("add", ".")
    git("commit", "-qm", "Add")
    commit = git("rev-parse", "HEAD").strip()
    git("rm", "-qr", ".")
    git("commit", "-qm", "Delete")
    return {"to": "out", "repository": folder.as_uri(), "commit": commit}


@pytest.fixture
def gather(origin, tmp_path):
    def gather(**source):
        manifest = tmp_path / "sources.yaml"
        manifest.write_text(json.dumps({"version": 1, "sources": [origin | source]}))
        SCRIPT["gather"](manifest, tmp_path, tmp_path / "clones", ["*"])
        return {file.name: file for file in (tmp_path / "out").iterdir()}

    return gather


def colour_at(file, x, y):
    return pytest.approx(Image.open(file).getpixel((x, y)), abs=12)


def test_pictures_are_shrunk_labels_copied_and_masks_keep_their_values(gather):
    files = gather(path="*/{name}.png", exclude=["test_*"], longest_side=40)
    assert set(files) == {"a.jpg", "b.jpg"}
    assert Image.open(files["a.jpg"]).size == (40, 20)
    labels = gather(path="*/{name}.txt", names={"ours": "a"}, suffix=".txt", copy=True)["ours.txt"]
    assert labels.read_bytes() == b"0 .5 .5 .1 .1\r\n"
    mask = gather(path="{name}.tif", suffix=".png", longest_side=27)["mask.png"]
    assert np.unique(Image.open(mask)).tolist() == [1, 9]
    window = gather(path="*/a.png", windows={"right": [48, 0, 80, 16]})["right.jpg"]
    assert (Image.open(window).size, colour_at(window, 0, 0)) == ((32, 16), BLUE)


def test_tiles_are_stitched_and_their_polygons_painted(gather):
    polygons = {"path": "map.geojson", "zoom": 1, "key": "kind", "classes": {"pond": 4}}
    files = gather(path="{x}_{y}.png", grids={"map": [0, 0, 2, 2]}, sparse=True, polygons=polygons)
    spots = [(16, 16), (40, 16), (56, 16), (48, 48)]
    assert [colour_at(files["map.jpg"], *spot) for spot in spots] == [RED, BLUE, BLUE, (0, 0, 0)]
    assert [Image.open(files["map.png"]).getpixel(spot) for spot in spots] == [0, 4, 0, 255]


def test_a_second_run_makes_only_what_is_missing(gather):
    files = gather(path="*/{name}.png")
    files["a.jpg"].unlink()
    files["b.jpg"].write_text("kept")
    assert gather(path="*/{name}.png") == files
    assert files["b.jpg"].read_text() == "kept"


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ({"path": "{name}.bmp"}, "matches no file"),
        ({"path": "{name}.png", "names": ["z"]}, "z.png matches 0 files"),
        ({"path": "{x}_{y}.png", "grids": {"map": [0, 0, 2, 2]}}, "1_1.png matches 0 files"),
        ({"path": "{name}.png", "commit": "a" * 40}, "git fetch"),
        ({"path": "a.png"}, "needs {name}"),
    ],
)
def test_what_the_source_lacks_is_named(gather, source, cause):
    with pytest.raises(InputError, match=cause):
        gather(**source)


def test_every_outlined_picture_has_a_source():
    manifest = SCRIPT["Manifest"](**read_yaml(ROOT / "training/sources.yaml"))
    listed, whole_folders = set(), set()
    for source in manifest.sources:
        names = source.names or source.windows or source.grids
        listed |= {f"{source.to}/{name}{source.suffix}" for name in names}
        if not names:
            whole_folders.add(source.to)
    texts = (file.read_text() for file in (ROOT / "training").glob("*outlines.yaml"))
    outlined = {
        line.split()[-1] for text in texts for line in text.splitlines() if "picture: " in line
    }
    assert len(outlined) > 200
    assert {name.rpartition("/")[0] for name in outlined - listed} <= whole_folders
