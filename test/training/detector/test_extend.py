"""`train --init shipped`, and a detector from the start, through the command."""

import json

import cv2
import numpy as np
import pytest
import torch
from safetensors.torch import save_file

from uav_change_caption import Settings
from uav_change_caption.cli.main import main
from uav_change_caption.inference.bundle import Bundle
from uav_change_caption.inference.detector import Detector
from uav_change_caption.sources.synthetic import rendered_landscape
from uav_change_caption.training.detector.graph import read_network
from uav_change_caption.training.detector.network import Backbone
from uav_change_caption.training.detector.tiles import to_grey

MANIFEST = """
subjects: {cone: {one: a cone, many: cones}}
sources:
  field: {labels: yolo, pictures: images/*.png, classes: {0: cone}, complete: [cone], zoom: [1, 1]}
"""
SIDE = 128


@pytest.fixture(scope="module")
def ground():
    return rendered_landscape(3).image


def with_cones(ground, seed):
    rng = np.random.default_rng(seed)
    y, x = rng.integers(np.array(ground.shape[:2]) - SIDE)
    image = ground[y : y + SIDE, x : x + SIDE].copy()
    centres = np.array([(32, 32), (96, 40), (60, 96)]) + rng.integers(-12, 12, (3, 2))
    for centre in centres.tolist():
        cv2.circle(image, centre, 8, (255, 120, 0), -1)
        cv2.circle(image, centre, 4, (255, 255, 255), -1)
    return image, centres


@pytest.fixture(scope="module")
def manifest(ground, tmp_path_factory):
    folder = tmp_path_factory.mktemp("cones")
    for name in ("images", "labels"):
        (folder / name).mkdir()
    for seed in range(12):
        image, centres = with_cones(ground, seed)
        cv2.imwrite(str(folder / "images" / f"{seed}.png"), image[..., ::-1])
        lines = [f"0 {x} {y} {16 / SIDE} {16 / SIDE}\n" for x, y in centres / SIDE]
        (folder / "labels" / f"{seed}.txt").write_text("".join(lines))
    cv2.imwrite(str(folder / "images" / "empty.png"), ground[:SIDE, :SIDE, ::-1])
    (folder / "cones.yaml").write_text(MANIFEST)
    return folder / "cones.yaml"


def train(manifest, folder, *more, steps=120):
    small = [f"--set={each}" for each in (f"steps={steps}", "side_px=96", "batch_size=4")]
    return main(["train", *more, "--scenes", str(manifest), "--to", str(folder), *small])


@pytest.fixture(scope="module")
def extended(manifest):
    assert train(manifest, manifest.parent / "run", "--init", "shipped") == 0
    return Bundle.open(manifest.parent / "run" / "bundle")


def test_the_new_subject_is_found_in_a_new_picture(extended, ground):
    image, centres = with_cones(ground, 99)
    found = Detector.open(extended, Settings()).detect(image)
    boxes = sorted(each.box for each in found if each.subject == "cone" and each.reported)
    found_centres = np.reshape(boxes, (-1, 2, 2)).mean(1) * SIDE
    assert found_centres == pytest.approx(np.array(sorted(centres.tolist())), abs=4)


def test_the_other_subjects_stay_as_they_were(extended, ground):
    shipped = Bundle.open()
    for image in (ground, to_grey(ground)):
        before, after = (Detector.open(b, Settings()).detect(image) for b in (shipped, extended))
        assert before and before == [each for each in after if each.subject != "cone"]
    assert extended.manifest.subjects == shipped.manifest.subjects
    assert extended.manifest.graphs["encode"] == shipped.manifest.graphs["encode"]
    assert "It learned cone from `cones.yaml`" in (extended.folder / "MODEL_CARD.md").read_text()


def test_weights_read_back_from_the_graph_compute_what_it_does(extended, ground):
    import onnxruntime

    image = ground[None, :96, :160].copy()
    flown = onnxruntime.InferenceSession(extended.graph("detect")).run(None, {"image": image})
    with torch.no_grad():
        read = read_network(extended.graph("detect"))(torch.from_numpy(image))
    assert len(read) == 2
    for ours, theirs in zip(read, flown, strict=True):
        assert ours.numpy() == pytest.approx(theirs, abs=2e-3)


def test_a_run_is_not_mixed_with_another(extended, manifest, capsys):
    assert train(manifest, extended.folder.parent, "--init", "shipped", steps=7) == 1
    assert "a run of another recipe" in capsys.readouterr().err
    assert train(manifest, manifest.parent, "--init", "shipped") == 1
    assert "holds other files" in capsys.readouterr().err


def test_a_new_detector_replaces_the_bundles_own(manifest, tmp_path):
    stem = {"stem.conv.": "conv_stem.", "stem.bn.": "bn1."}
    weights = Backbone().state_dict()
    for ours, timms in stem.items():
        weights = {key.replace(ours, timms): tensor for key, tensor in weights.items()}
    save_file(weights, tmp_path / "model.safetensors")
    (thermal := manifest.with_name("thermal.yaml")).write_text(
        MANIFEST + MANIFEST.splitlines()[-1].replace("field: {", "night: {thermal: true, ")
    )
    more = "detector", f"--set=backbone={tmp_path}", "--set=tuning_steps=2"
    assert train(thermal, tmp_path / "run", *more, steps=3) == 0
    written = json.loads((tmp_path / "run" / "bundle" / "manifest.json").read_text())
    assert (written["version"], list(written["detector"]["subjects"])) == (2, ["cone"])
    assert list(written["detector"]["grey"]) == ["cone"]
    detectors = {name for name in written["graphs"] if name.startswith("detect")}
    assert detectors == {"detect", "detect_int8", "detect_grey"}


def test_check_counts_the_boxes(manifest, capsys):
    assert main(["train", "--init", "shipped", "--scenes", str(manifest), "--check"]) == 0
    assert "cone: for the detector, with 36 boxes" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("complete: [cone], ", "", "`complete`"),
        ("{0: cone}", "{1: cone}", "'cone' has 0 boxes"),
        ("images/*.png", "images/0.png", "'cone' has 0 boxes to train on"),
        ("images/*.png", "photos/*.png", "no picture matches"),
    ],
)
def test_labels_that_cannot_teach_are_refused(manifest, tmp_path, capsys, old, new, message):
    (changed := manifest.with_name("changed.yaml")).write_text(MANIFEST.replace(old, new))
    assert train(changed, tmp_path, "--init", "shipped") == 1
    assert message in capsys.readouterr().err
