import json

import numpy as np
import pytest
import yaml
from PIL import Image
from support import ROOT

from uav_change_caption import InputError, SettingsError
from uav_change_caption.inference.bundle import Bundle
from uav_change_caption.language.vocabulary import END, PAD, START, Vocabulary
from uav_change_caption.training.config.recipe import load_recipe
from uav_change_caption.training.data.augment import ABSENT, PRESENT, UNKNOWN, View
from uav_change_caption.training.data.captioned_pairs import read_captioned_pairs
from uav_change_caption.training.data.examples import (
    Example,
    ImageFeatures,
    Sampler,
    Text,
    collate,
)
from uav_change_caption.training.data.labels import region_truth
from uav_change_caption.training.data.manifest import SceneManifest
from uav_change_caption.training.data.outlines import read_outlines
from uav_change_caption.training.data.scenes import SceneReader
from uav_change_caption.training.data.view_groups import ViewGroup, cuts
from uav_change_caption.training.evidence.head import assign_folds
from uav_change_caption.training.models.evidence import VALIDATION_FOLD
from uav_change_caption.vision.matching import Thumbnail, match

SUBJECTS = {"boat": {"one": "a boat", "lies_on": ["water"]}, "water": {"many": "water"}}
WHOLE = View(np.diag([100.0, 100.0, 1.0]), 1.0, 0)
HALF = ImageFeatures(np.zeros((2, 3)), np.ones(2, bool))


def scenes(folder, **source):
    manifest = {"subjects": SUBJECTS, "sources": {"lake": source}}
    (folder / "scenes.yaml").write_text(yaml.safe_dump(manifest))
    manifest = SceneManifest.read(folder / "scenes.yaml")
    return manifest, list(SceneReader(manifest, folder, folder))


def labels(folder, **source):
    manifest, (scene,) = scenes(folder, **{"pictures": "*.jpg"} | source)
    return WHOLE.labels(scene, manifest.subjects, (10, 10))


@pytest.fixture
def lake(tmp_path):
    """One picture with a boat from 20 to 60 across and 20 to 40 down, labelled in every way."""
    Image.new("RGB", (100, 100), "blue").save(tmp_path / "a.jpg")
    mask = np.zeros((100, 100), np.uint8)
    mask[20:40, 20:60] = 7
    Image.fromarray(mask).save(tmp_path / "a.png")
    (tmp_path / "a.txt").write_text("7 0.4 0.3 0.4 0.2\n")
    coco = {
        "images": [{"id": 1, "file_name": "a.jpg"}],
        "categories": [{"id": 3, "name": "yacht"}],
        "annotations": [{"image_id": 1, "category_id": 3, "bbox": [20, 20, 40, 20]}],
    }
    (tmp_path / "coco.json").write_text(json.dumps(coco))
    outlined = {
        "picture": "a.jpg",
        "size": [50, 50],
        "complete": ["boat"],
        "shapes": ["boat box 10 10 29 19"],
    }
    (tmp_path / "o.yaml").write_text(yaml.safe_dump({"subjects": ["boat"], "pictures": [outlined]}))
    return tmp_path


@pytest.mark.parametrize(
    "source",
    [
        {"labels": "masks", "classes": {7: "boat"}},
        {"labels": "yolo", "classes": {7: "boat"}},
        {"labels": "coco", "classes": {"yacht": "boat"}, "file": "coco.json"},
        {"labels": "outlines", "file": "o.yaml"},
    ],
    ids=lambda source: source["labels"],
)
def test_every_kind_of_label_gives_the_same_patches(lake, source):
    boat, water = labels(lake, complete=["boat"], **source).transpose(2, 0, 1)
    assert np.argwhere(boat == PRESENT).tolist() == [[r, c] for r in (2, 3) for c in (2, 3, 4, 5)]
    assert (boat[6:] == ABSENT).all()
    assert (water == UNKNOWN).all()


def test_what_a_source_does_not_label_completely_is_unknown(lake):
    assert ABSENT not in labels(lake, labels="masks", classes={7: "boat"})
    boat, water = labels(lake, labels="masks", classes={7: "boat", 0: "water"}).transpose(2, 0, 1)
    assert (boat[8, 8], water[8, 8]) == (UNKNOWN, PRESENT)
    assert (boat[2, 3], water[2, 3]) == (PRESENT, UNKNOWN)


def test_a_flag_that_is_off_means_absent_everywhere(lake):
    (lake / "flags.csv").write_text("Picture;Boats;Sea\na;0;1\n")
    found = labels(
        lake, labels="flags", file="flags.csv", classes={"Boats": "boat", "Sea": "water"}
    )
    assert (found == (ABSENT, UNKNOWN)).all()


@pytest.mark.parametrize(
    ("source", "error", "message"),
    [
        ({"labels": "yolo", "classes": {7: "ship"}}, SettingsError, "'ship' is not among"),
        ({"labels": "yolo", "clases": {}}, SettingsError, "unknown setting 'sources.lake.clases'"),
        ({"labels": "coco", "classes": {7: "boat"}}, SettingsError, "need a `file`"),
        ({"labels": "yolo", "classes": {7: "boat"}, "pictures": "*.tif"}, InputError, "no picture"),
        ({"labels": "yolo", "classes": {7: "boat"}}, InputError, "a.txt, line 2"),
    ],
)
def test_a_fault_in_the_scenes_is_named(lake, source, error, message):
    (lake / "a.txt").write_text("7 0.4 0.3 0.4 0.2\n7 40 30 40 20\n")
    with pytest.raises(error, match=message):
        labels(lake, **source)


def test_a_region_is_clear_only_when_the_labels_are():
    region = np.zeros((10, 10), bool)
    region[:, 5:] = True
    found = np.full((10, 10), ABSENT)
    assert region_truth(found, region, 3) is False
    found[0, 4] = PRESENT
    assert region_truth(found, region, 3) is None
    found[:3, 9] = PRESENT
    assert region_truth(found, region, 3) is True
    assert region_truth(np.full((10, 10), UNKNOWN), region, 3) is None


def test_the_motion_that_captions_tell_is_the_motion_in_the_pictures(tmp_path):
    _, found = scenes(tmp_path, labels="rendered", span=[0.2, 0.2], views=4, visits=2)
    checked = 0
    for (scene, first), *others in cuts(found, seed=0):
        for _, second in others:
            thumbnails = (
                Thumbnail(v.picture(scene, round(400 * v.aspect), 400)) for v in (first, second)
            )
            if measured := match(*thumbnails):
                said, seen = second.warp_from(first).motion, measured.motion
                assert (said.shift_x, said.shift_y) == pytest.approx(
                    (seen.shift_x, seen.shift_y), abs=0.05
                )
                assert said.rotation_deg == pytest.approx(seen.rotation_deg, abs=5)
                checked += 1
    assert checked >= 3


def test_validation_places_have_a_fold_to_themselves():
    visits = [ViewGroup(place, [], False) for place in "aaabbcde"]
    folds = assign_folds(visits, ("b", "e"), 3)
    assert {place for place, fold in folds.items() if fold == VALIDATION_FOLD} == {"b", "e"}
    with pytest.raises(SettingsError, match="validation place 'z'"):
        assign_folds(visits, ("z",), 3)
    with pytest.raises(SettingsError, match="too few"):
        assign_folds(visits, ("b",), 6)


def test_a_batch_never_shows_the_same_ground_twice():
    examples = [Example(str(index % 5), HALF, HALF, (Text("a"),)) for index in range(40)]
    for seed in range(50):
        batch = Sampler(examples).draw(8, np.random.default_rng(seed))
        assert sorted(example.group for example in batch) == list("01234")


def test_targets_are_the_next_words():
    vocabulary = Vocabulary.of(["a b c"])
    a, b, c = vocabulary.ids("a b c")
    example = Example("", HALF, HALF, (Text("a b c"),))
    batch = collate([example], vocabulary, 9, np.random.default_rng(0))
    assert batch.tokens.tolist() == [[START, a, b, c, END]]
    assert batch.targets.tolist() == [[a, b, c, END]]
    assert (batch.reverse_tokens == PAD).all()


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("a.jpg,b.jpg,text,", "line 3: there is no picture"),
        ("a.jpg,a.png,?,", "line 3: the caption is blank"),
        ("a.jpg,a.png,text,later", "line 3: the split is"),
        ("a.jpg,a.jpg,text,val", "line 3: this pair is already in the split train"),
    ],
)
def test_a_fault_in_captioned_pairs_names_its_line(lake, row, message):
    (lake / "pairs.csv").write_text(f"before,after,caption,split\na.jpg,a.jpg,fine,\n{row}\n")
    with pytest.raises(InputError, match=message):
        read_captioned_pairs(lake / "pairs.csv")


def test_the_shipped_bundle_is_of_the_shipped_recipe_which_uses_no_test_flight():
    recipe = load_recipe(str(ROOT / "training/aerial-edge.yaml"))
    bundle = Bundle.open()
    shipped = load_recipe(str(bundle.folder / "recipe.yaml"))
    files = {"scenes", "pairs", "card"}
    assert shipped.model_dump(exclude=files) == recipe.model_dump(exclude=files)
    by_notability = ("vehicle", "building", "water", "parking_lot", "road", "trees", "field")
    assert tuple(bundle.manifest.subjects)[: len(by_notability)] == by_notability

    manifest = SceneManifest.read(ROOT / "training/scenes.yaml")
    files = {source.file for source in manifest.sources.values() if source.labels == "outlines"}
    outlined = (read_outlines(ROOT / "training" / file).pictures for file in files)
    pictures = [entry.picture for entries in outlined for entry in entries]
    pictures += [source.pictures for source in manifest.sources.values() if source.pictures]
    assert all(picture.startswith(("scenes/", "flights/train/", "more/")) for picture in pictures)


def test_a_misspelt_recipe_key_is_named(tmp_path):
    (tmp_path / "r.yaml").write_text("preset: tiny\nschedule: {step: 5}\n")
    with pytest.raises(SettingsError, match=r"r\.yaml: unknown setting 'schedule\.step'"):
        load_recipe(str(tmp_path / "r.yaml"))
