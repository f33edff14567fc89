"""`train --check`, `evaluate` and `ablate` from end to end, on a small random backbone."""

import json
import os
import pickle
import shutil
from statistics import fmean, stdev
from types import SimpleNamespace

import numpy as np
import pytest
import torch
import transformers
import yaml
from filelock import FileLock
from flights import view
from PIL import Image

from uav_change_caption.cli.main import main
from uav_change_caption.errors import CaptionError
from uav_change_caption.inference.alignment import FrameFeatures
from uav_change_caption.inference.tokens import pooled
from uav_change_caption.settings import Settings
from uav_change_caption.training.captioner.batches import BatchSampler
from uav_change_caption.training.captioner.schedule import CAPTIONING, Stage
from uav_change_caption.training.config.recipe import load_recipe
from uav_change_caption.training.data import pair_examples
from uav_change_caption.training.data.examples import vocabulary_of
from uav_change_caption.training.data.features import FeatureCache
from uav_change_caption.training.describer.data import CACHES_KEPT
from uav_change_caption.training.experiments import ablation
from uav_change_caption.training.prepare import prepare, read_source
from uav_change_caption.vision.ros_image import read_picture

CACHE = "cache/uav_change_caption/training"
CAPTIONS = {
    "add": "A red car appeared by the lake.",
    "drop": "The old house has gone from here.",
    "none": "Nothing at all has changed.",
}
PAINTS = {"blue water": (30, 60, 200), "a red track": (190, 50, 40), "white sand": (230, 230, 220)}


def write(path, value):
    path.write_text(yaml.safe_dump(value, sort_keys=False))
    return path


def command(*arguments):
    return main([*map(str, arguments), "--device", "cpu"])


def painted_places(folder):
    """Return a recipe's keys for three places of one paint each. The track is held out."""
    entries = []
    for number, (phrase, paint) in enumerate(PAINTS.items()):
        Image.new("RGB", (800, 600), paint).save(folder / (name := f"place-{number}.png"))
        regions = [f"{phrase} | box 0 0 800 600"]
        entries.append({"picture": name, "size": [800, 600], "regions": regions})
    source = {"labels": "none", "pictures": "place-*.png", "visits": 2, "span": [0.3, 0.4]}
    scenes = {
        "subjects": {"road": {"one": "a road"}, "water": {"many": "water"}},
        "sources": {"painted": source},
        "validation": ["place-1.png"],
    }
    return {
        "scenes": write(folder / "places.yaml", scenes).name,
        "phrases": write(folder / "phrases.yaml", {"pictures": entries}).name,
        "describer": {"steps": 5, "rounds": 1},
    }


@pytest.fixture(scope="module")
def work(tmp_path_factory):
    """Every split has copies of the same three pairs, so a model that learns them scores 1."""
    folder = tmp_path_factory.mktemp("research")
    torch.manual_seed(0)
    resnet = transformers.ResNetConfig(embedding_size=8, hidden_sizes=[16, 32], depths=[1, 1])
    transformers.ResNetModel(resnet).save_pretrained(folder / "resnet")
    rows = ["id,before,after,caption,type,split"]
    for split in ("train", "val", "test"):
        for index, (kind, caption) in enumerate(CAPTIONS.items()):
            names = [f"{split}-{kind}-{side}.png" for side in "ab"]
            for name, x in zip(names, (1000 + 1100 * index, 1400 + 1100 * index), strict=True):
                Image.fromarray(view(x, size=(240, 180))).save(folder / name)
            rows.append(",".join([f"{split}-{kind}", *names, caption, kind, split]))
    (folder / "pairs.csv").write_text("\n".join(rows))
    recipe = {
        "preset": "tiny",
        "encoder": {"backbone": str(folder / "resnet"), "layers": [2]},
        "masks": {"source": "voting"},
        "model": {"feature_dropout": 0, "max_words": 24},
        "losses": {"hcm_occ": False},
        "schedule": {"steps": 60, "validate_every": 60, "learning_rate": 0.01},
    }
    write(folder / "pairs.yaml", recipe | {"pairs": "pairs.csv"})
    write(folder / "scenes.yaml", recipe | painted_places(folder))
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(folder / "cache"))
        patch.setattr("shutil.which", lambda *_, **__: None)  # METEOR's Java is slow to start
        yield folder


@pytest.fixture(scope="module")
def table(work):
    rows = {"HDC-CL": {"seeds": 2}, "Floor": {"shuffle_images": True}}
    write(work / "one.yaml", {"recipes": ["pairs.yaml"], "seeds": 1, "objects": True, "rows": rows})
    write(work / "two.yaml", {"recipes": ["pairs.yaml"], "seeds": 1, "rows": {"Same": None}})
    assert command("ablate", work / "one.yaml", work / "two.yaml", "--to", work / "out") == 0
    return json.loads((work / "out/one.json").read_text())


def test_ablate_writes_means_and_spreads_and_shares_runs(work, table):
    assert [(run["row"], run["seed"]) for run in table] == [
        ("HDC-CL", 0),
        ("HDC-CL", 1),
        ("Floor", 0),
    ]
    assert json.loads((work / "out/two.json").read_text())[0]["run"] == table[0]["run"]
    assert len(list((work / "out/runs").iterdir())) == 3
    ciders = [100 * run["scores"]["all"]["cider"] for run in table[:2]]
    text = (work / "out/one.md").read_text()
    line = next(line for line in text.splitlines() if line.startswith("| HDC-CL"))
    assert [cell.strip() for cell in line.split("|")[2:4]] == ["2 of 2", "60"]
    assert f"{fmean(ciders):.2f} ± {stdev(ciders):.2f}" in line
    assert "changed pairs (2)" in text and "vehicle: HDC-CL" in text
    assert text.count("| Constant caption") == 2 and f'is "{CAPTIONS["none"]}"' in text


def test_results_that_the_first_release_wrote_still_make_a_table(work, table, capsys):
    run = shutil.copytree(work / "out/runs" / table[0]["run"], work / "old/runs" / table[0]["run"])
    result = json.loads((run / ablation.RESULT_FILE).read_text())
    del result["constant"]
    (run / ablation.RESULT_FILE).write_text(json.dumps(result))
    assert command("ablate", work / "two.yaml", "--to", work / "old") == 0
    assert "1 of 1" in capsys.readouterr().out


def test_ablate_resumes_and_a_failed_run_costs_no_other(work, table, monkeypatch, capsys):
    def train(recipe, *rest):
        asked.append(recipe.seed)
        if recipe.seed == 2:
            raise CaptionError("out of luck")
        return real(recipe, *rest)

    asked, real = [], ablation.train
    monkeypatch.setattr(ablation, "train", train)
    assert command("ablate", work / "two.yaml", "--to", work / "out", "--seeds", 4) == 1
    output = capsys.readouterr()
    assert asked == [2, 3]
    assert "3 of 4" in output.out and "seed2: out of luck" in output.err


def test_ablate_leaves_to_another_process_what_that_has_or_has_done(work, table, monkeypatch):
    def train(recipe, *_):
        asked.append(recipe.seed)
        shutil.copytree(work / "out/runs" / table[0]["run"], folder(2))  # as the other ends it
        raise CaptionError("that will do")

    def folder(seed):
        return work / "both/runs" / table[0]["run"].replace("seed0", f"seed{seed}")

    asked = []
    monkeypatch.setattr(ablation, "train", train)
    with FileLock(folder(0) / ablation.LOCK_FILE):
        command("ablate", work / "two.yaml", "--to", work / "both", "--seeds", 3)
    assert asked == [1]
    assert [run["seed"] for run in json.loads((work / "both/two.json").read_text())] == [2]


@pytest.mark.parametrize("beam", [1, 3])
def test_evaluate_scores_each_subset_and_writes_what_score_reads(work, table, capsys, beam):
    run, to = work / "out/runs" / table[0]["run"], work / f"beam{beam}"
    assert command("evaluate", run, "--beam", beam, "--pictures", 2, "--to", to, "--json") == 0
    output = capsys.readouterr()
    result = json.loads(output.out)
    assert result["pairs"] == {"all": 3, "changed": 2, "unchanged": 1, "add": 1, "drop": 1}
    perfect = {"bleu_4": 1, "meteor": None, "rouge_l": 1, "cider": 10, "spice": None}
    assert result["scores"]["all"] == pytest.approx(perfect | {"change_accuracy": 1})
    constant = result["constant"]  # right for one pair, and wrong for the other two
    assert constant["caption"] == CAPTIONS["none"]
    assert constant["scores"]["unchanged"]["rouge_l"] == 1
    assert constant["scores"]["changed"]["bleu_4"] == pytest.approx(0, abs=1e-6)
    assert constant["scores"]["all"]["change_accuracy"] == pytest.approx(1 / 3)
    assert result["objects"]["building"]["right_disappears"] == 1
    assert "install a Java runtime" in output.err and "SPICE is missing" in output.err
    assert len(list(to.glob("*.jpg"))) == 2

    said = json.loads((to / "predictions.json").read_text())
    assert said == [{"image_id": f"test-{k}", "caption": text} for k, text in CAPTIONS.items()]
    assert main(["score", str(to / "predictions.json"), str(to / "references.json"), "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == pytest.approx(perfect | {"pairs": 3})


def test_evaluate_names_an_empty_split(work, table, capsys):
    (work / "few.csv").write_text("before,after,caption\nval-add-a.png,val-add-b.png,Hello\n")
    run = work / "out/runs" / table[0]["run"]
    assert command("evaluate", run, "--pairs", work / "few.csv", "--split", "test") == 1
    assert "few.csv: the split 'test' is empty" in capsys.readouterr().err


def test_a_second_run_opens_only_the_pictures_that_changed(work, monkeypatch):
    def prepared():
        recipe = load_recipe(str(work / "pairs.yaml"))
        features = FeatureCache(recipe.encoder, work / CACHE, Settings(device="cpu"))
        return prepare(recipe, read_source(recipe, None), features, work)

    first, opened, read = prepared(), [], pair_examples.read_picture
    monkeypatch.setattr(pair_examples, "read_picture", lambda p: opened.append(p.name) or read(p))
    (work / "val-add-a.png").write_bytes((work / "val-add-a.png").read_bytes())
    second = prepared()
    assert opened == ["val-add-a.png"]
    assert [(e.label, e.changed) for e in second.training] == [(0, True), (1, True), (2, False)]
    for old, new in zip(first.validation, second.validation, strict=True):
        assert np.array_equal(old.before.features, new.before.features)
        assert len(pickle.dumps(new.before.features)) < 400  # each GPU's process gets a path


def test_check_names_what_is_wrong_and_trains_nothing(work, capsys):
    assert command("train", work / "pairs.yaml", "--check", "--set", "model.max_words=7") == 0
    output = capsys.readouterr()
    assert "test: 3 pairs, 3 captions" in output.out and "18 pictures" in output.out
    assert "pairs.csv, line 2: a caption is too long" in output.err

    (work / "cut.png").write_bytes((work / "val-add-a.png").read_bytes()[:999])
    rows = "val-add-a.png,val-add-b.png,x,train\nval-add-b.png,cut.png,y,test\n"
    (work / "bad.csv").write_text(f"before,after,caption,split\n{rows}")
    assert command("train", work / "pairs.yaml", "--check", "--pairs", work / "bad.csv") == 1
    errors = capsys.readouterr().err
    assert "bad.csv, line 3: this test pair shares a picture with training" in errors
    assert f"bad.csv, line 3: {work / 'cut.png'}: the picture is damaged" in errors

    assert command("train", work / "pairs.yaml", "--check", "--set", "encoder.tokens=[99,2]") == 1
    assert "'encoder.tokens' is 99x2" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ("model.word_vectors=narrow.txt", "line 1: 'lake' should be followed by 16 numbers"),
        ("encoder.backbone=./clip", "clip: `encoder.backbone` is no folder"),
        ("method=card", "is a run of hdc-cl, not card"),
    ],
)
def test_check_names_a_start_that_does_not_fit(work, table, monkeypatch, capsys, change, message):
    monkeypatch.chdir(work)
    (work / "narrow.txt").write_text("lake 1 2\n")
    run = work / "out/runs" / table[0]["run"]
    assert command("train", "pairs.yaml", "--check", "--init", run, "--set", change) == 1
    assert message in capsys.readouterr().err


def test_no_picture_is_flipped_on_its_way_into_a_batch(work):
    """Or "left" in its caption would be a lie."""
    recipe = load_recipe(str(work / "pairs.yaml"))
    features = FeatureCache(recipe.encoder, work / CACHE, Settings(device="cpu"))
    data = prepare(recipe, read_source(recipe, None), features, work)
    pictures = (read_picture(work / f"train-add-{side}.png") for side in "ab")
    flown = [
        pooled(FrameFeatures(features.patches(picture)), data.perception) for picture in pictures
    ]
    lessons = BatchSampler(
        SimpleNamespace(recipe=recipe, vocabulary=vocabulary_of(data.training)), data.training[:1]
    )
    for step in range(20):
        before, after, *_ = lessons.batch(step, Stage(CAPTIONING, 0))
        np.testing.assert_allclose(torch.cat([before.features, after.features]), flown, 2e-3, 1e-6)


def test_phrases_are_scored_on_the_held_out_place(work, capsys):
    rows = {"HDC-CL": {}, "CARD": {"method": "card"}}
    table = write(work / "aerial.yaml", {"recipes": ["scenes.yaml"], "seeds": 1, "rows": rows})
    assert command("ablate", table, "--to", work / "air", "--set", "schedule.steps=20") == 0
    assert "Claim precision" in capsys.readouterr().out
    run = next((work / "air/runs").iterdir())
    references = json.loads((run / "val/references.json").read_text())["annotations"]
    assert all(each["caption"].startswith("A red track") for each in references if each["caption"])

    assert command("evaluate", run, "--json") == 0
    result = json.loads(capsys.readouterr().out)
    assert result["scores"]["all"]["claim_recall"] == 0  # it never saw a track, nor the word
    assert result["constant"]["scores"]["all"]["claim_recall"] > 0.5

    for flags, message in {
        ("--pictures", 1): "--pictures draws only runs on captioned pairs",
        ("--split", "test"): "the split 'test' is empty",
    }.items():
        assert command("evaluate", run, *flags) == 1
        assert message in capsys.readouterr().err


def test_the_cache_drops_old_formats_and_the_phrases_longest_unused(work):
    def prepared():
        features = FeatureCache(recipe.encoder, work / CACHE, Settings(device="cpu"))
        prepare(recipe, read_source(recipe, None), features, work / "unused")
        return features.folder

    recipe = load_recipe(str(work / "scenes.yaml"))
    (own,) = (cache := prepared()).glob("phrases-*")
    others = [cache / f"phrases-{number}" for number in range(CACHES_KEPT)]
    for age, folder in enumerate([*others, cache / "scenes-1", cache / "tokens-2x4", own]):
        folder.mkdir(exist_ok=True)
        os.utime(folder, (1000 - age,) * 2)
    prepared()
    left = {*cache.glob("phrases-*"), *cache.glob("scenes-*"), *cache.glob("tokens-*")}
    assert left == {own, *others[:-1]}


def test_ablate_trains_nothing_that_it_could_not_score(work, capsys):
    row = {"describer.hold_out": False}
    table = write(work / "unscored.yaml", {"recipes": ["scenes.yaml"], "rows": {"Row": row}})
    assert command("ablate", table, "--to", work / "unscored") == 1
    assert "places that the run has not seen" in capsys.readouterr().err
    assert not (work / "unscored").exists()


def test_flags_become_keys_of_the_recipe(work, monkeypatch):
    def train(recipe, *_):
        asked.append(recipe)
        raise CaptionError("that will do")

    asked = []
    monkeypatch.setattr("uav_change_caption.training.train.train", train)
    monkeypatch.chdir(work)
    flags = "--to new --init old --pairs p.csv --devices 2 --machines 3 --precision bf16"
    flags += " --set phrases=''"
    assert command("train", "scenes.yaml", "--set", "schedule.devices=5", *flags.split()) == 1
    recipe, schedule = asked[0], asked[0].schedule
    assert (recipe.init, recipe.pairs, recipe.scenes) == (
        str(work / "old"),
        str(work / "p.csv"),
        "",
    )
    assert (schedule.devices, schedule.machines, schedule.precision) == (2, 3, "bf16")
