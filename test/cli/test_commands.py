"""`demo`, `pair` and `prepare`, and the settings that every command takes."""

import argparse
import json
import subprocess
import sys

import pytest
from flights import STREET, view
from PIL import Image
from support import ROOT, uav_caption

from uav_change_caption.cli.main import main
from uav_change_caption.cli.options import add_settings_arguments, settings_from


@pytest.fixture
def pictures(tmp_path):
    paths = [tmp_path / "before.png", tmp_path / "after.png"]
    for path, x in zip(paths, (STREET - 450, STREET - 150), strict=True):
        Image.fromarray(view(x)).save(path)
    return paths


def settings(*arguments):
    parser = argparse.ArgumentParser()
    add_settings_arguments(parser)
    return settings_from(parser.parse_args(map(str, arguments)))


def test_the_demo_meets_the_landscape_in_order(capsys):
    assert main(["demo", "--json"]) == 0
    records = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    met = [c["subject"] for r in records for c in r["claims"] if c["event"] == "enters"]
    landmarks = ["road", "trees", "water", "parking_lot", "building"]
    assert [subject for subject in dict.fromkeys(met) if subject in landmarks] == landmarks


def test_pair_prints_a_line_and_draws_why(pictures, tmp_path, capsys):
    assert main(["pair", *map(str, pictures), "--picture", str(tmp_path / "why.png")]) == 0
    output = capsys.readouterr()
    assert output.out.startswith("before.png -> after.png  The view moved right.")
    assert "ExecutionProvider" in output.err
    assert Image.open(tmp_path / "why.png").width > 1200


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["{before}", "{folder}/gone.jpg"], "gone.jpg"),
        (["{before}", __file__], "test_commands.py"),
        (["{before}", "{before}", "--model", "{folder}/none"], "none is not a bundle"),
        (["{before}", "{before}", "--model", "{folder}"], "it has no manifest.json"),
        (["{before}", "{before}", "--set", "overlap=1"], "unknown setting 'overlap'"),
        (["{before}", "{before}", "--set", "min_overlap=2"], "'min_overlap'"),
        (["{before}", "{before}", "--set", "threads"], "KEY=VALUE"),
        (["{before}", "{before}", "--settings", "{folder}/gone.yaml"], "gone.yaml"),
        (["{before}", "{before}", "--picture", "{before}"], "would overwrite"),
    ],
)
def test_bad_input_gets_one_message(pictures, tmp_path, capsys, arguments, message):
    assert main(["pair", *(a.format(before=pictures[0], folder=tmp_path) for a in arguments)]) == 1
    output = capsys.readouterr()
    (line,) = output.err.splitlines()
    assert message in line
    assert not output.out


def test_flags_override_set_which_overrides_the_file(tmp_path):
    (tmp_path / "s.yaml").write_text("Min Overlap: 0.7\naircraft: 7\nthreads: 3\ndevice: cuda\n")
    chosen = settings("--settings", tmp_path / "s.yaml", "--set", "threads=1", "--device", "cpu")
    assert (chosen.min_overlap, chosen.aircraft, chosen.threads, chosen.device) == (
        0.7,
        "7",
        1,
        "cpu",
    )


def test_the_nodes_parameter_file_serves_as_settings():
    assert settings("--settings", ROOT / "config/captioner.yaml") == settings()


def test_a_prepared_folder_flies_offline_and_without_one_the_cure_is_named(pictures, tmp_path):
    offline = {"HF_HUB_OFFLINE": "1", "HF_HUB_CACHE": str(tmp_path / "hub")}
    offline["XDG_CACHE_HOME"] = str(tmp_path / "cache")
    refused = uav_caption("pair", *pictures, **offline)
    assert refused.returncode == 1
    (message,) = (line for line in refused.stderr.splitlines() if "error" in line)
    assert "uav-caption prepare --to DIR" in message

    assert uav_caption("prepare", "--to", tmp_path / "made").returncode == 0
    moved = (tmp_path / "made").rename(tmp_path / "moved")
    for built in moved.glob("built/*/*int8.onnx"):
        built.write_bytes(b"")  # as a power cut leaves it
    offline["XDG_CACHE_HOME"] = str(tmp_path / "unused")
    flown = uav_caption("pair", *pictures, "--model", moved, **offline)
    assert "The view moved right." in flown.stdout, flown.stderr
    assert not (tmp_path / "unused" / "uav_change_caption").exists()


def test_prepare_leaves_other_files_alone(pictures, tmp_path, capsys):
    assert main(["prepare", "--to", str(tmp_path)]) == 1
    assert "holds other files" in capsys.readouterr().err
    assert set(tmp_path.iterdir()) == set(pictures)


def test_three_lines_of_python_need_neither_torch_nor_ros(pictures):
    program = (
        "from uav_change_caption import Captioner\n"
        "import sys\n"
        "print(Captioner().pair(*sys.argv[1:]).text, {'torch', 'rclpy'} & set(sys.modules))"
    )
    said = subprocess.check_output([sys.executable, "-c", program, *pictures], cwd=ROOT, text=True)
    assert said.startswith("The view moved right.")
    assert said.endswith("set()\n")
