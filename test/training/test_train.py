"""`train` and `export` from end to end, on small backbones with random weights."""

import csv
import json
import re
import shutil
from dataclasses import replace
from functools import cache
from itertools import pairwise

import cv2
import numpy as np
import pytest
import torch
import transformers
import yaml
from flights import HAMLET, STREET, view
from PIL import Image
from safetensors.torch import load_file
from toys import ALL_METHODS, FIND

from uav_change_caption import Captioner, Settings
from uav_change_caption.cli.main import main
from uav_change_caption.inference.bundle import Bundle
from uav_change_caption.inference.runtime import Runtime
from uav_change_caption.inference.tokens import common_tokens, pooled, token_masks
from uav_change_caption.training.captioner.init import BY_WORD, starting_model
from uav_change_caption.training.config.perception import EncoderRecipe
from uav_change_caption.training.data.features import FeatureCache
from uav_change_caption.training.export import bundle as export
from uav_change_caption.training.models.backbone import Backbone
from uav_change_caption.training.models.base import Images
from uav_change_caption.training.models.beam_search import search
from uav_change_caption.training.run import Run, write_recipe
from uav_change_caption.vision.frame import Frame
from uav_change_caption.vision.homography import Homography
from uav_change_caption.vision.keyframes import KeyframePair
from uav_change_caption.vision.preprocessing import Preprocessing

WORDS = ["meadow", "street", "woods", "lake", "shore", "lot", "hamlet", "end"]
PAINTS = {"blue water": (30, 60, 200), "a red track": (190, 50, 40), "white sand": (230, 230, 220)}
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
        # Matching is tested elsewhere, and would take longer here than the training.
        patch.setattr("uav_change_caption.vision.keyframes.match", lambda *_, **__: None)
        yield folder


def train(work, name, recipe):
    (work / f"{name}.yaml").write_text(yaml.safe_dump({"preset": "tiny", **recipe}))
    return main(["train", str(work / f"{name}.yaml"), "--to", str(work / name), "--device", "cpu"])


@pytest.fixture(scope="module")
def grounded_recipe(work):
    (work / "scenes.yaml").write_text(yaml.safe_dump(SCENES))
    return {
        "scenes": "scenes.yaml",
        "encoder": {"backbone": str(work / "dino")},
        "schedule": {"learning_rate": 0.01},
    }


@pytest.fixture(scope="module")
def grounded(work, grounded_recipe):
    assert train(work, "grounded", grounded_recipe) == 0
    return Run.open(work / "grounded")


@pytest.fixture(scope="module")
def rows(work):
    """Eight pairs with free captions."""
    pictures = [work / f"{index}.png" for index in range(9)]
    for index, path in enumerate(pictures):
        # Tinted, because a backbone with random weights tells little else apart.
        tint = np.array([index % 3, index // 3, (index + index // 3) % 3], np.uint8) * 63
        Image.fromarray(view(1000 + 430 * index, size=(480, 360)) // 2 + tint).save(path)
    rows = [
        (before, after, f"Here is the {word}.", f"The {word} has gone.")
        for (before, after), word in zip(pairwise(pictures), WORDS, strict=True)
    ]
    with (work / "pairs.csv").open("w", newline="") as file:
        csv.writer(file).writerows([("before", "after", "caption", "reverse_caption"), *rows])
    return rows


@pytest.fixture(scope="module")
def captioned(work, rows):
    """Gives a method's run on those pairs, the papers' way: a ResNet, and masks by voting."""

    @cache
    def run_of(method):
        steps = 150 if method in ("duda", "srdrl", FIND) else 100
        recipe = {
            "method": method,
            "pairs": "pairs.csv",
            "encoder": {"backbone": str(work / "resnet"), "layers": [2], "tokens": [2, 3]},
            "masks": {"source": "voting"},
            "model": {"feature_dropout": 0, "max_words": 8, "decoder_layers": 1},
            "find_and_perceive": {"fgfl_layers": 1, "de_layers": 1, "thresholds": [0.02, 0.022]},
            "schedule": {
                "steps": steps,
                "validate_every": steps,
                "learning_rate": 0.005,
                "reversed_pairs": False,
            },
        }
        assert train(work, method, recipe) == 0
        return Run.open(work / method)

    return run_of


def runtime_of(run, **settings):
    return Runtime(Bundle.open(run.folder / "bundle"), Settings(device="cpu", **settings))


def assert_the_graphs_give_pytorchs_words(run, decoder, tokens, masks):
    model = run.model()
    images = [
        Images(torch.from_numpy(features)[None], torch.from_numpy(common)[None])
        for features, common in zip(tokens, masks, strict=True)
    ]
    memory, expected = decoder.compare(tokens, masks), model(*images)
    remembered = model.decoder.precompute_kv(expected).detach().numpy()
    assert np.asarray(memory) == pytest.approx(remembered, rel=1e-3, abs=1e-3)
    assert [decoder.decode(memory)] == search(model.decoder, expected)


@pytest.mark.parametrize("method", ALL_METHODS)
def test_each_method_learns_a_few_pairs_by_heart_and_flies(captioned, rows, method):
    run = captioned(method)
    captioner = Captioner(model=run.folder / "bundle")
    captions = [captioner.pair(before, after) for before, after, *_ in rows]
    assert [caption.text for caption in captions] == [row[2] for row in rows]
    assert {(c.status, c.claims, c.brief == c.text) for c in captions} == {("ungrounded", (), True)}

    runtime = runtime_of(run)
    assert runtime.manifest.method == run.model().title
    frames = [runtime.encode(view(x)) for x in (STREET, HAMLET)]
    for pair in (frames, frames[:1] * 2):
        tokens = [pooled(frame, runtime.manifest) for frame in pair]
        masks = common_tokens(*pair, None, runtime.manifest)
        assert_the_graphs_give_pytorchs_words(run, runtime.decoder, tokens, masks)


@pytest.mark.parametrize("flaw", ["dark", "blurred", "blank"])
def test_free_captions_are_given_for_any_chosen_pair_that_shows_something(captioned, flaw):
    sharp = view(STREET)
    spoiled = {
        "dark": sharp // 20,
        "blurred": cv2.GaussianBlur(sharp, (0, 0), 6),
        "blank": np.full_like(sharp, 255),
    }
    describer = Captioner(model=captioned("hdc-cl").folder / "bundle").describer
    chosen = KeyframePair.of(Frame(spoiled[flaw]), Frame(sharp))
    assert describer.describe(chosen).status == ("unusable" if flaw == "blank" else "ungrounded")
    assert describer.describe(replace(chosen, trigger="viewpoint")).brief == f"unusable: {flaw}"


@pytest.fixture(scope="module")
def describer_recipe(work, grounded):
    """Painted pictures: a backbone with random weights tells little but their colours apart."""
    entries = []
    for number in range(3):
        Image.fromarray(painted(number)).save(work / f"painted-{number}.png")
        regions = [f"{phrase} | box {x} 0 {x + 99} 599" for x, phrase in stripes(number)]
        entries.append({"picture": f"painted-{number}.png", "size": [800, 600], "regions": regions})
    source = {"labels": "none", "pictures": "painted-*.png", "visits": 8, "span": [0.3, 0.4]}
    scenes = SCENES | {"sources": {"painted": source}, "validation": ["painted-0.png"]}
    (work / "painted.yaml").write_text(yaml.safe_dump(scenes))
    (work / "phrases.yaml").write_text(yaml.safe_dump({"pictures": entries}))
    return {
        "scenes": "painted.yaml",
        "phrases": "phrases.yaml",
        "scenery": "grounded/bundle",
        "encoder": {"backbone": str(work / "dino")},
        "describer": {"steps": 100, "rounds": 2},
        "model": {"decoder_layers": 1, "max_words": 24, "region_skip": True},
        "losses": {"both_ways": True},
        "schedule": {"steps": 200, "validate_every": 200, "learning_rate": 0.01},
    }


def stripes(number):
    phrases = list(PAINTS)
    return [(100 * index, phrases[(index // 3 + number) % 3]) for index in range(8)]


def painted(number):
    picture = np.zeros((600, 800, 3), np.uint8)
    for x, phrase in stripes(number):
        picture[:, x : x + 100] = PAINTS[phrase]
    return picture


@pytest.fixture(scope="module")
def described(work, describer_recipe):
    assert train(work, "described", describer_recipe) == 0
    return Run.open(work / "described")


def test_a_describer_learns_phrases_from_pixels_and_joins_its_bundle(grounded, described):
    runtime = runtime_of(described)
    assert runtime.manifest.subjects == runtime_of(grounded).manifest.subjects
    for phrase, paint in PAINTS.items():
        frame = runtime.encode(np.full((168, 224, 3), paint, np.uint8))
        assert phrase in runtime.describer.describe(frame, frame, None).lower()
    assert "## HDC-CL" in (described.folder / "bundle/MODEL_CARD.md").read_text()


@pytest.mark.parametrize("shift", [None, 0.0, 0.4], ids=["no overlap", "all", "some"])
def test_a_describers_graphs_give_pytorchs_words(described, shift):
    runtime = runtime_of(described)
    tokens = [runtime.describer.tokens(runtime.encode(painted(number))) for number in (0, 1)]
    warp = None if shift is None else Homography(np.eye(3) + shift * np.eye(3, k=2), 1, 1)
    masks = token_masks(tokens, warp, (2, 4), described.recipe.masks)
    assert_the_graphs_give_pytorchs_words(described, runtime.describer.decoder, tokens, masks)


def test_fine_tuning_on_a_corrected_flight_keeps_the_claims(work, described, rows, monkeypatch):
    def start_and_check(run):
        model = starting_model(run)
        known, own = (each.ids("blue water") for each in (described.vocabulary, run.vocabulary))
        for name, weights in described.model().state_dict().items():
            if name.startswith(BY_WORD):
                assert torch.equal(model.state_dict()[name][own], weights[known])
            elif not name.startswith("to_whole"):  # only a loss reads that
                assert torch.equal(model.state_dict()[name], weights), name
        return model

    monkeypatch.setattr("uav_change_caption.training.train.starting_model", start_and_check)
    caption = "The view moved up. Two cars and an icy canal can be seen on the left."
    with (work / "corrected.csv").open("w", newline="") as file:
        csv.writer(file).writerows([("before", "after", "caption"), (*rows[0][:2], caption)])
    flags = {"--init": described.folder / "bundle", "--pairs": work / "corrected.csv"}
    flags |= {"--to": work / "tuned", "--set": "schedule.learning_rate=0.01", "--device": "cpu"}
    assert main(["train", *(str(word) for flag in flags.items() for word in flag)]) == 0

    old, new = (
        Captioner(model=work / run / "bundle").pair(*rows[0][:2]) for run in ("described", "tuned")
    )
    assert new.description == "An icy canal can be seen." != old.description
    assert (new.status, new.claims, new.brief) == (old.status, old.claims, old.brief)

    monkeypatch.setattr("shutil.which", lambda *_, **__: None)  # METEOR's Java is slow to start
    assert main(["evaluate", str(work / "tuned"), "--split", "train", "--device", "cpu"]) == 0
    scores = json.loads((work / "tuned/train/scores.json").read_text())["scores"]["all"]
    assert scores["rouge_l"] == scores["claim_recall"] == 1


def test_a_describer_for_another_encoder_is_refused_before_it_trains(
    work, describer_recipe, capsys
):
    assert train(work, "unfit", describer_recipe | {"scenery": "shipped"}) == 1
    assert "must be those of the `scenery` bundle" in capsys.readouterr().err
    assert not (work / "unfit").exists()


def test_training_and_flight_see_the_same_features(work, grounded, captioned):
    image = view(HAMLET)
    for run in (grounded, captioned("hdc-cl")):
        recipe = run.recipe.encoder
        features = FeatureCache(
            recipe, work / "cache/uav_change_caption/training", Settings(device="cpu")
        )
        flown = runtime_of(run).encode(image).patches
        assert np.load(features.file(image)) == pytest.approx(flown, rel=2e-3, abs=2e-3)

        pretrained = Backbone(recipe.backbone, recipe.layers, recipe.tiles)
        exact = pretrained(torch.from_numpy(recipe.preprocessing.tensor(image)))[0].numpy()
        assert runtime_of(run, precision="fp32").encode(image).patches == pytest.approx(
            exact, abs=1e-3
        )


def test_a_tile_is_encoded_as_if_it_were_alone(work):
    image = torch.randn(1, 3, 56, 126)
    patches = Backbone(str(work / "dino"), (1,), tiles=(2, 3))(image)
    alone = Backbone(str(work / "dino"), (1,))(image[..., 28:, 42:84])
    assert patches.shape == (1, 4, 9, 32)
    torch.testing.assert_close(patches[:, 2:, 3:6], alone)


def test_tiles_must_divide_the_input():
    with pytest.raises(ValueError, match="`tiles` must divide 224×224"):
        EncoderRecipe(tiles=(1, 3))


def test_clip_gives_the_patches_of_its_image_tower(work):
    small = {"hidden_size": 16, "num_hidden_layers": 1, "intermediate_size": 16}
    clip = transformers.CLIPModel(
        transformers.CLIPConfig(
            text_config=small, vision_config={**small, "num_attention_heads": 2}
        )
    )
    clip.save_pretrained(work / "clip")
    recipe, image = EncoderRecipe(backbone=str(work / "clip"), layers=(1,)), view(HAMLET)
    features = FeatureCache(recipe, work / "cache", Settings(device="cpu", precision="fp32"))
    tower = clip.vision_model(torch.from_numpy(recipe.preprocessing.tensor(image)))
    expected = tower.last_hidden_state[0, 1:].view(7, 7, 16).detach().numpy()
    assert np.load(features.file(image)) == pytest.approx(expected, rel=2e-3, abs=2e-3)


def test_a_bundle_names_its_subjects_and_holds_no_backbone(work, grounded):
    bundle = Bundle.open(grounded.folder / "bundle")
    assert list(bundle.manifest.subjects) == list(SCENES["subjects"])
    backbone = load_file(work / "dino/model.safetensors")["embeddings.position_embeddings"]
    assert backbone.numpy().tobytes()[:256] not in bundle.graph("encode").read_bytes()
    assert "road, water" in (bundle.folder / "MODEL_CARD.md").read_text()


def test_find_and_perceive_goes_through_every_stage_on_phrases(
    work, describer_recipe, monkeypatch, caplog
):
    monkeypatch.setattr(export, "export", lambda *arguments: None)
    recipe = {"method": FIND, "schedule": {"steps": 20}}
    with caplog.at_level("INFO", "uav_change_caption"):
        assert train(work, "aerial", {**describer_recipe, **recipe}) == 0
    stages = re.findall(r"Step \d+: (.*)", caplog.text)
    assert stages == ["pre-training", "FGFL", "captioning", "WSD round 1", "WSD round 2"]


@pytest.fixture(scope="module")
def held_out(work, grounded):
    """The held-out bundle of that run, with a fast encoder too."""
    smaller = Preprocessing(width=112, height=84)
    encoder = grounded.recipe.encoder.model_copy(update={"fast": smaller})
    shutil.copytree(grounded.folder, work / "again")
    write_recipe(work / "again", grounded.recipe.model_copy(update={"encoder": encoder}))
    assert main(["export", str(work / "again"), "--to", str(work / "held"), "--held-out"]) == 0
    return Bundle.open(work / "held")


def test_the_held_out_export_has_fewer_heads(grounded, held_out):
    whole = Bundle.open(grounded.folder / "bundle")
    assert held_out.graph("encode").stat().st_size < whole.graph("encode").stat().st_size
    assert "-held-out@" in Captioner(model=held_out.folder).pair(view(STREET), view(HAMLET)).model


def test_the_fast_encoder_has_a_coarser_grid(held_out):
    runtime = Runtime(held_out, Settings(device="cpu", fast=True))
    assert runtime.encode(view(STREET)).evidence.shape == (6, 8, 2)
    assert runtime.manifest.patch_grid == (6, 8)


def test_other_work_is_never_overwritten(work, grounded, grounded_recipe, capsys):
    shutil.copytree(grounded.folder, work / "taken")
    assert train(work, "taken", {**grounded_recipe, "seed": 5}) == 1
    assert "a run of another recipe" in capsys.readouterr().err
    assert train(work, "dino", grounded_recipe) == 1
    assert main(["export", str(grounded.folder), "--to", str(work / "dino")]) == 1
    assert capsys.readouterr().err.count("holds other files") == 2
    assert main(["export", str(work / "dino"), "--to", str(work / "nothing")]) == 1
    assert "not a training run" in capsys.readouterr().err
