"""What users stored with the first release opens whole. Never write the files in v1/ again."""

import json
import shutil
import sqlite3
from contextlib import closing
from dataclasses import asdict
from importlib.util import find_spec
from pathlib import Path

import numpy as np
import pytest
import yaml
from support import require

from uav_change_caption import Caption, Captioner
from uav_change_caption.cli.main import main
from uav_change_caption.store.database import CaptionLog
from uav_change_caption.store.reader import open_captions
from uav_change_caption.store.records import FindingKey, Run
from uav_change_caption.vision.ros_image import read_picture

V1 = Path(__file__).with_name("v1")
LINES = (V1 / "flight.jsonl").read_text().splitlines()


@pytest.fixture
def v1(tmp_path, monkeypatch):
    """A copy to work in. The recipes name the backbone by its folder there."""
    monkeypatch.chdir(shutil.copytree(V1, tmp_path / "v1"))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return Path.cwd()


def within(new, old):
    """Return `new` with only the keys that `old` has, at any depth."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: within(new[key], value) for key, value in old.items() if key in new}
    if isinstance(old, list) and isinstance(new, list | tuple) and len(old) == len(new):
        return [within(*both) for both in zip(new, old, strict=True)]
    return new


def assert_captions_as_released(bundle, released):
    captioner = Captioner(model=bundle, backbone="backbone", device="cpu", precision="fp32")
    for line in Path(f"{released}.jsonl").read_text().splitlines():
        old = Caption.from_json(line)
        new = captioner.pair(f"photos/{old.before.source}", f"photos/{old.after.source}")
        assert new.status == old.status
        if released == "grounded":  # its claims no longer pass through its decoder, which made none
            assert new.text.startswith(old.text)
        else:
            assert (new.text, new.claims) == (old.text, old.claims)
        if old.motion:
            assert asdict(new.motion) == pytest.approx(asdict(old.motion), abs=0.05)
    if released == "grounded":
        for photo, mean_and_max in json.loads(Path("grounded-evidence.json").read_text()).items():
            scores = captioner.describer.runtime.encode(read_picture(f"photos/{photo}")).evidence
            np.testing.assert_allclose(
                [scores.mean((0, 1)), scores.max((0, 1))], mean_and_max, atol=0.02
            )


@pytest.mark.parametrize("line", LINES, ids=range(len(LINES)))
def test_a_record_keeps_every_field_and_value(line):
    old = json.loads(line)
    assert within(json.loads(Caption.from_json(line).to_json()), old) == old


@pytest.mark.parametrize("name", ["flight.sqlite", "flight.jsonl"])
def test_reading_a_flight_gives_its_records_and_changes_nothing(v1, name):
    log = open_captions(name)
    assert [entry.text for entry in log.all_entries()] == LINES
    assert (log.states(), log.crop_keys()) == ({}, [])
    assert main(["report", name, "--html", "report.html", "--geojson", "track.json"]) == 0
    assert "Vehicles came into view near a road." in Path("report.html").read_text()
    assert Path(name).read_bytes() == (V1 / name).read_bytes()


def test_writing_to_a_log_migrates_it_and_keeps_all_that_it_held(v1):
    def tables():
        with closing(sqlite3.connect("flight.sqlite")) as db:
            return [db.execute(f"SELECT * FROM {t}").fetchall() for t in ("captions", "pictures")]

    old, reader = tables(), CaptionLog("flight.sqlite", create=False)
    first, key = Caption.from_json(LINES[0]), FindingKey("Héron 2", "run", 1)
    log = CaptionLog("flight.sqlite")
    log.set_state(key, "confirmed")
    log.add_crops({key: b"crop"})
    assert tables() == old
    assert log.picture(Run.of(first), first.after.id).startswith(b"\xff\xd8")
    assert (reader.states(), reader.crop(key)) == ({key: "confirmed"}, b"crop")


def test_a_corrected_csv_scores_as_it_did(v1, capsys, no_java):
    assert main(["score", "flight.sqlite", "corrected.csv", "--json"]) == 0
    scores = json.loads(capsys.readouterr().out)
    assert (scores["claim_precision"], scores["claim_recall"]) == pytest.approx((1, 5 / 7), 0.01)
    assert scores["subjects"]["building"] == {"right": 0, "false": 0, "missed": 1}


@pytest.mark.parametrize("bundle", ["grounded", "ungrounded"])
def test_a_bundle_captions_as_it_did(v1, bundle):
    assert_captions_as_released(bundle, bundle)


def test_recipes_manifests_and_outlines_keep_their_values(v1):
    require(find_spec("torch"), "needs the train extra")
    from uav_change_caption.training.config.recipe import load_recipe
    from uav_change_caption.training.data.manifest import SceneManifest
    from uav_change_caption.training.data.outlines import read_outlines

    old = yaml.safe_load(Path("run/recipe.yaml").read_text())  # every key, as it was resolved
    assert within(load_recipe("run/recipe.yaml").model_dump(mode="json"), old) == old
    typed = load_recipe("recipe.yaml")
    assert (typed.name, typed.model.width, typed.schedule.steps) == ("grounded", 8, 600)
    for name, read in (("scenes.yaml", SceneManifest.read), ("outlines.yaml", read_outlines)):
        old = yaml.safe_load(Path(name).read_text())
        assert within(read(Path(name)).model_dump(mode="json"), old) == old


def test_a_run_exports_a_bundle_that_captions_as_its_own_did(v1):
    require(find_spec("torch"), "needs the train extra")
    assert main(["export", "run", "--to", "exported"]) == 0
    assert_captions_as_released("exported", "grounded")


def test_runs_on_scenes_are_scored_whether_stored_or_new(v1, capsys, no_java):
    require(find_spec("torch"), "needs the train extra")
    flags = ["--scenes", "scenes.yaml", "--beam", "2", "--pictures", "1", "--to", "scored"]
    assert main(["evaluate", "run", *flags, "--json", "--device", "cpu"]) == 0
    stored = json.loads(capsys.readouterr().out)
    assert list(stored["scores"]) == ["all", "changed", "enters", "leaves", "present"]
    assert {"change_accuracy", "claim_precision", "claim_recall"} <= set(stored["scores"]["all"])
    assert Path("scored/pair-00000.jpg").exists()

    rows = {"Head": {}, "Floor": {"shuffle_images": True}}
    table = {"recipes": ["recipe.yaml"], "seeds": 1, "rows": rows}
    Path("table.yaml").write_text(yaml.safe_dump(table, sort_keys=False))
    assert main(["ablate", "table.yaml", "--to", "out", "--device", "cpu"]) == 0
    new, floor = json.loads(Path("out/table.json").read_text())
    assert (new["pairs"], new["steps"]) == (stored["pairs"], 200)
    for result in (stored, new):
        assert result["scores"]["all"]["claim_recall"] > floor["scores"]["all"]["claim_recall"]
