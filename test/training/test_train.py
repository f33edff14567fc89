"""`train` and `export` from end to end, on small backbones with random weights."""

import csv
import shutil
from itertools import pairwise

import numpy as np
import pytest
import torch
import transformers
import yaml
from flights import HAMLET, STREET, view
from PIL import Image
from safetensors.torch import load_file

from uav_change_caption import Captioner, Settings
from uav_change_caption.cli.main import main
from uav_change_caption.inference.bundle import Bundle
from uav_change_caption.inference.comparison import compared, pooled
from uav_change_caption.inference.runtime import Runtime
from uav_change_caption.training import export, fitting
from uav_change_caption.training.data.features import FeatureCache
from uav_change_caption.training.models.backbone import Backbone
from uav_change_caption.training.models.hdc_cl import HdcCl, Images
from uav_change_caption.training.run import Run
from uav_change_caption.vision.geometry import Warp

WORDS = ["meadow", "street", "woods", "lake", "shore", "lot", "hamlet", "end"]
SCENES = {
    "subjects": {"road": {"one": "a road"}, "water": {"many": "water"}},
    "sources": {
        "made_up": {"labels": "rendered", "limit": 3, "visits": 6, "views": 3, "span": [0.14, 0.2]}
    },
    "validation": ["rendered-0"],
}


@pytest.fixture(scope="module")
def work(tmp_path_factory):
    folder = tmp_path_factory.mktemp("training")
    torch.manual_seed(0)
    dino = transformers.Dinov2Config(hidden_size=32, num_hidden_layers=1, num_attention_heads=2)
    transformers.Dinov2Model(dino).save_pretrained(folder / "dino")
    resnet = transformers.ResNetConfig(embedding_size=8, hidden_sizes=[16, 32], depths=[1, 1])
    transformers.ResNetModel(resnet).save_pretrained(folder / "resnet")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(folder / "cache"))
        yield folder


def train(work, name, recipe):
    (work / f"{name}.yaml").write_text(yaml.safe_dump({"preset": "tiny", **recipe}))
    return main(["train", str(work / f"{name}.yaml"), "--to", str(work / name), "--device", "cpu"])


@pytest.fixture(scope="module")
def grounded_recipe(work):
    (work / "scenes.yaml").write_text(yaml.safe_dump(SCENES))
    return {"scenes": "scenes.yaml", "encoder": {"backbone": str(work / "dino")}}


@pytest.fixture(scope="module")
def grounded(work, grounded_recipe):
    assert train(work, "grounded", grounded_recipe) == 0
    return Run.open(work / "grounded")


@pytest.fixture(scope="module")
def captioned(work):
    """Eight pairs with free captions, the paper's way: a ResNet, and masks by voting."""
    pictures = [work / f"{index}.png" for index in range(9)]
    for index, path in enumerate(pictures):
        Image.fromarray(view(1000 + 430 * index, size=(480, 360))).save(path)
    rows = [
        (before, after, f"Here is the {word}.", f"The {word} has gone.")
        for (before, after), word in zip(pairwise(pictures), WORDS, strict=True)
    ]
    with (work / "pairs.csv").open("w", newline="") as file:
        csv.writer(file).writerows([("before", "after", "caption", "reverse_caption"), *rows])
    recipe = {
        "pairs": "pairs.csv",
        "encoder": {"backbone": str(work / "resnet"), "layers": [2], "tokens": [3, 4]},
        "masks": {"source": "voting"},
        "model": {"feature_dropout": 0, "max_words": 12},
        "schedule": {
            "steps": 300,
            "validate_every": 150,
            "learning_rate": 0.005,
            "reversed_pairs": False,
        },
    }
    assert train(work, "captioned", recipe) == 0
    return Run.open(work / "captioned"), rows


def runtime_of(run, **settings):
    return Runtime(Bundle.open(run.folder / "bundle"), Settings(device="cpu", **settings))


def test_a_few_pairs_are_learned_by_heart_from_their_images(captioned):
    run, rows = captioned
    captioner = Captioner(model=run.folder / "bundle")
    captions = [captioner.pair(before, after) for before, after, *_ in rows]
    assert [caption.text for caption in captions] == [row[2] for row in rows]
    assert {(c.status, c.claims, c.brief == c.text) for c in captions} == {("ungrounded", (), True)}
    assert captioner.pair(*rows[0][:2]).text == captions[0].text


@pytest.mark.parametrize("shift", [None, 0.0, 0.4], ids=["no overlap", "all", "some"])
def test_the_graphs_give_pytorchs_tokens(grounded, shift):
    runtime = runtime_of(grounded)
    model = grounded.loaded("model", HdcCl(grounded.recipe.model, grounded.facts.sizes))
    frames = [runtime.encode(view(STREET + x)) for x in (0, 640 * (3 if shift is None else shift))]
    warp = (
        None if shift is None else Warp(np.array([[1, 0, shift], [0, 1, 0], [0, 0, 1]]), 1.3, 1.3)
    )
    sides = compared(*frames, warp, runtime.manifest)
    images = [
        Images(
            torch.from_numpy(np.hstack([pooled(frame, runtime.manifest), side.evidence]))[None],
            torch.from_numpy(side.common)[None],
        )
        for frame, side in zip(frames, sides, strict=True)
    ]
    memory, expected = runtime.compare(frames, sides), model(*images)
    assert memory == pytest.approx(model.decoder.remember(expected).detach().numpy(), abs=1e-4)
    prefixes = [grounded.vocabulary.ids(text) for text in ("", "The view moved right. Water came")]
    said = [runtime.decode(memory, prefix) for prefix in prefixes]
    assert said == model.decoder.greedy(expected.expand(2, -1, -1), prefixes)
    assert any(said)


def test_training_and_flight_see_the_same_features(work, grounded, captioned):
    image = view(HAMLET)
    for run in (grounded, captioned[0]):
        recipe = run.recipe.encoder
        cache = FeatureCache(
            recipe, work / "cache/uav_change_caption/training", Settings(device="cpu")
        )
        flown = runtime_of(run).encode(image).patches
        assert np.load(cache.file(image)) == pytest.approx(flown, rel=2e-3, abs=2e-3)

        pretrained = Backbone(recipe.backbone, recipe.layers)
        exact = pretrained(torch.from_numpy(recipe.preprocessing.tensor(image)))[0].numpy()
        assert runtime_of(run, precision="fp32").encode(image).patches == pytest.approx(
            exact, abs=1e-3
        )


def test_a_bundle_names_its_subjects_and_holds_no_backbone(work, grounded):
    bundle = Bundle.open(grounded.folder / "bundle")
    assert list(bundle.manifest.subjects) == list(SCENES["subjects"])
    backbone = load_file(work / "dino/model.safetensors")["embeddings.position_embeddings"]
    assert backbone.numpy().tobytes()[:256] not in bundle.graph("encode").read_bytes()
    assert "road, water" in (bundle.folder / "MODEL_CARD.md").read_text()


def test_a_run_that_is_cut_short_ends_where_an_unbroken_one_does(
    work, grounded, grounded_recipe, monkeypatch
):
    class PowerCutError(Exception):
        pass

    def cut_between_checkpoints(learner, batch):
        if learner.global_step == 30:
            raise PowerCutError
        return step(learner, batch)

    step = fitting.Learner.training_step
    with monkeypatch.context() as patch, pytest.raises(PowerCutError):
        patch.setattr(fitting.Learner, "training_step", cut_between_checkpoints)
        train(work, "resumed", grounded_recipe)
    monkeypatch.setattr(export, "export", lambda *arguments: None)
    assert train(work, "resumed", grounded_recipe) == 0
    unbroken, resumed = (
        torch.load(work / name / "last.ckpt", weights_only=True)["state_dict"]
        for name in ("grounded", "resumed")
    )
    torch.testing.assert_close(resumed, unbroken)


def test_the_held_out_export_has_fewer_heads(work, grounded):
    assert main(["export", str(grounded.folder), "--to", str(work / "held"), "--held-out"]) == 0
    whole, held = Bundle.open(grounded.folder / "bundle"), Bundle.open(work / "held")
    assert held.graph("encode").stat().st_size < whole.graph("encode").stat().st_size
    assert Captioner(model=held.folder).pair(view(STREET), view(STREET + 250)).motion


def test_other_work_is_never_overwritten(work, grounded, grounded_recipe, capsys):
    shutil.copytree(grounded.folder, work / "taken")
    assert train(work, "taken", {**grounded_recipe, "seed": 5}) == 1
    assert "a run of another recipe" in capsys.readouterr().err
    assert train(work, "dino", grounded_recipe) == 1
    assert main(["export", str(grounded.folder), "--to", str(work / "dino")]) == 1
    assert capsys.readouterr().err.count("holds other files") == 2
    assert main(["export", str(work / "dino"), "--to", str(work / "nothing")]) == 1
    assert "not a training run" in capsys.readouterr().err
