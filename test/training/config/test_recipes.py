"""The recipes and the tables in training/."""

import re
from pathlib import Path
from typing import get_args

import pytest
from support import ROOT

from uav_change_caption.errors import SettingsError
from uav_change_caption.textfiles import read_yaml
from uav_change_caption.training.config.methods import METHODS
from uav_change_caption.training.config.recipe import PRESETS, Benchmark, load_recipe
from uav_change_caption.training.data.benchmarks import READERS
from uav_change_caption.training.experiments.ablation import Ablation
from uav_change_caption.training.experiments.table import read_ablation

FOLDER = ROOT / "training"


def tables(pattern):
    return [read_ablation(path, {}) for path in sorted(FOLDER.glob(f"tables/{pattern}.yaml"))]


def test_every_recipe_loads_and_every_benchmark_has_one():
    files = [*FOLDER.glob("aerial-*.yaml"), *FOLDER.glob("benchmarks/*.yaml")]
    captioners = [file for file in files if read_yaml(file).get("preset", "paper") in PRESETS]
    recipes = [load_recipe(str(file)) for file in captioners]
    assert {recipe.benchmark for recipe in recipes} == set(get_args(Benchmark)) == {"", *READERS}
    assert not any(recipe.benchmark and recipe.losses.hcm_occ for recipe in recipes)


def test_every_table_loads_and_its_rows_differ_in_all_but_their_data():
    found = tables("*")
    papers = {f"hdc-cl-{n}" for n in (2, 3, 4, 5, 6, 8, 9)} | {f"fp-{n}" for n in range(1, 6)}
    assert papers < {table.name for table in found}
    for rows in (rows for table in found for rows in table.parts.values()):
        recipes = [seeds[0] for seeds in rows.values()]
        assert len({recipe.model_dump_json() for recipe in recipes}) == len(rows)
        assert len({(recipe.scenes, recipe.pairs, recipe.benchmark) for recipe in recipes}) == 1


def test_the_aerial_tables_share_their_runs_and_give_each_one_budget(tmp_path):
    runs = Ablation(tables("aerial-*"), tmp_path, None).runs.values()
    assert len(runs) == 21
    assert {recipe.method for recipe in runs} == set(METHODS)
    assert [r.method for r in runs if r.seed == 2] == ["hdc-cl", "find-and-perceive"]
    assert len({(r.schedule, r.model.width, r.encoder, r.describer) for r in runs}) == 1


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "rows:\n  A: {}\n  B: {masks.mod: none}",
            "t.yaml, line 4, row 'B': tiny: unknown setting",
        ),
        ("seed: 2\nrows: {A: {}}", "t.yaml: unknown setting 'seed' on line 2"),
        ("rows:\n  0.5: {recipe: r.yaml}", "r.yaml: unknown setting 'schedule.step' on line 4"),
    ],
)
def test_an_unknown_key_is_named_with_its_file_and_line(tmp_path, text, message):
    (tmp_path / "r.yaml").write_text("preset: tiny\nschedule:\n  steps: 5\n  step: 5\n")
    (tmp_path / "t.yaml").write_text(f"recipes: [tiny]\n{text}\n")
    with pytest.raises(SettingsError, match=re.escape(message)):
        read_ablation(tmp_path / "t.yaml", {})


def test_paths_are_relative_to_the_file_that_holds_them(tmp_path):
    (tmp_path / "recipes").mkdir()
    (tmp_path / "recipes/r.yaml").write_text("encoder: {backbone: ../clip}")
    rows = "{A: {}, B: {model.word_vectors: glove.txt, encoder.backbone: some/model}}"
    (tmp_path / "t.yaml").write_text(f"recipes: [recipes/r.yaml]\nrows: {rows}")
    first, second = (runs[0] for runs in read_ablation(tmp_path / "t.yaml", {}).parts["r"].values())
    assert first.encoder.backbone == str(tmp_path / "clip")
    assert second.encoder.backbone == "some/model"
    assert second.model.word_vectors == str(tmp_path / "glove.txt")


def test_two_recipes_of_one_name_do_not_overwrite_each_others_rows(tmp_path):
    (tmp_path / "tiny.yaml").write_text("seed: 3")
    (tmp_path / "t.yaml").write_text("recipes: [tiny, tiny.yaml]\nrows: {A: {}}")
    with pytest.raises(SettingsError, match="two of its recipes are named tiny"):
        read_ablation(tmp_path / "t.yaml", {})


def test_one_folder_of_pairs_cannot_stand_for_two_data_sets():
    table, rich = FOLDER / "tables/hdc-cl-4.yaml", FOLDER / "benchmarks/uav-scc-rich.yaml"
    with pytest.raises(SettingsError, match="choose one with --recipe"):
        read_ablation(table, {"pairs": "mine.csv"})
    chosen = read_ablation(table, {"pairs": "mine.csv"}, str(rich), seeds=2)
    runs = chosen.parts["uav-scc-rich"]["CARD with HCM-OCC"]
    assert [(Path(r.pairs).name, r.seed, r.losses.hcm_occ) for r in runs] == [
        ("mine.csv", s, True) for s in (0, 1)
    ]
