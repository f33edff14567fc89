from dataclasses import replace

import cv2
import numpy as np
import onnx
import onnxruntime
import pytest

from uav_change_caption.errors import SettingsError
from uav_change_caption.inference.bundle import MANIFEST_FILE, Bundle
from uav_change_caption.inference.evidence import region_score
from uav_change_caption.inference.onnx.weights import sha256
from uav_change_caption.settings import Settings
from uav_change_caption.training.config.perception import EvidenceRecipe
from uav_change_caption.training.data.manifest import SceneManifest
from uav_change_caption.training.data.scenes import SceneReader
from uav_change_caption.training.evidence import extend
from uav_change_caption.training.export.encoder import OUTPUTS

GROUND = 120
LEVELS = {"salt": 250, "tar": 10}  # the stub's features are a patch's brightness


def picture(level=GROUND):
    image = np.full((64, 96, 3), GROUND, np.uint8)
    image[16:48, 32:64] = level
    return image


def labelled(folder, name, count=8, places=None, complete=True):
    """`count` pictures with a square of the subject, and as many without."""
    for index in range(2 * count):
        image = picture(LEVELS.get(name, 0) if index < count else GROUND)
        cv2.imwrite(str(folder / f"{name}{index}.jpg"), image)
        cv2.imwrite(str(folder / f"{name}{index}.png"), (image[..., 0] != GROUND).astype(np.uint8))
    source = {"labels": "masks", "pictures": f"{name}*.jpg", "classes": {1: name}, "views": 2}
    manifest = SceneManifest(
        subjects={"other_thing": {"one": "a thing"}, name: {"many": name}},
        sources={"mine": source | {"complete": [name] if complete else []}},
        places=places or {},
    )
    return SceneReader(manifest, folder, folder)


def extended(bundle, name, folder):
    reader = labelled(folder, name)
    graphs, subjects = extend.extend_evidence(bundle, reader, [name], folder, Settings(threads=1))
    onnx.save(graphs["encode"], bundle.graph("encode"))
    entries = dict(bundle.manifest.graphs)
    entries["encode"] = entries["encode"].model_copy(
        update={"sha256": sha256(bundle.graph("encode"))}
    )
    manifest = bundle.manifest.model_copy(update={"subjects": subjects, "graphs": entries})
    (bundle.folder / MANIFEST_FILE).write_text(manifest.model_dump_json())
    return Bundle.open(bundle.folder)


def outputs(bundle, image):
    session = onnxruntime.InferenceSession(bundle.graph("encode"))
    return session.run(OUTPUTS, {"image": bundle.manifest.preprocessing.tensor(image)})


def claimed(bundle, image):
    evidence = outputs(bundle, image)[1]
    return [
        name
        for index, (name, subject) in enumerate(bundle.manifest.subjects.items())
        if region_score(evidence[..., index].ravel(), subject.calibration.best_patches)
        >= subject.calibration.score(subject.threshold)
    ]


def test_a_bundle_learns_one_subject_after_another_and_keeps_what_it_knew(
    stub_bundle, tmp_path, monkeypatch
):
    monkeypatch.setattr(extend, "RECIPE", EvidenceRecipe(hidden=8, folds=2, steps=80, crop=4))
    bundle = Bundle.open(stub_bundle).copy_with_backbone(tmp_path / "bundle")
    for name, level in LEVELS.items():
        known = bundle.manifest.subjects
        patches, evidence, strangeness = outputs(bundle, picture(level))
        bundle = extended(bundle, name, tmp_path)
        after = outputs(bundle, picture(level))
        assert list(bundle.manifest.subjects.items())[:-1] == list(known.items())
        np.testing.assert_array_equal(after[0], patches)
        np.testing.assert_array_equal(after[1][..., :-1], evidence)
        np.testing.assert_array_equal(after[2], strangeness)
    seen = [claimed(bundle, picture(level)) for level in (*LEVELS.values(), GROUND)]
    assert seen == [["salt"], ["tar"], []]


@pytest.mark.parametrize(
    ("name", "changes", "message"),
    [
        ("water", {}, "has the subject 'water' already"),
        ("salt", {"count": 3}, "show 'salt' in 3 of the pictures"),
        ("salt", {"places": {"*": "pan"}}, "of the place 'pan'"),
        ("salt", {"complete": False}, r"complete: \[salt\]"),
    ],
)
def test_what_cannot_be_learned_is_refused(stub_bundle, tmp_path, name, changes, message):
    reader = labelled(tmp_path, name, **changes)
    with pytest.raises(SettingsError, match=message):
        extend.extend_evidence(Bundle.open(stub_bundle), reader, [name], tmp_path, Settings())


def test_an_ungrounded_bundle_takes_no_subject(stub_bundle, tmp_path):
    bundle = Bundle.open(stub_bundle)
    bundle = replace(bundle, manifest=bundle.manifest.model_copy(update={"subjects": {}}))
    with pytest.raises(SettingsError, match="makes no claims"):
        extend.extend_evidence(bundle, labelled(tmp_path, "salt"), ["salt"], tmp_path, Settings())
