import json
from types import SimpleNamespace

import pytest
from flights import HAMLET, view
from PIL import Image

from uav_change_caption import Captioner, Frame
from uav_change_caption.cli.main import main
from uav_change_caption.evaluation import timing
from uav_change_caption.evaluation.timing import Figures
from uav_change_caption.vision.keyframes import KeyframeSelector


def save_photos(folder, *offsets):
    for number, offset in enumerate(offsets):
        Image.fromarray(view(HAMLET + offset)).save(folder / f"{number}.png")


def test_bench_reports_a_recording_as_json_or_a_table(tmp_path, capsys, stub_bundle):
    save_photos(tmp_path, -600, -300, -290, 0, 300)
    command = ["bench", str(tmp_path), "--captions", "1", "--model", str(stub_bundle)]
    assert main([*command, "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert [report["stages"][name]["runs"] for name in ("read", "frame", "caption")] == [4, 2, 1]
    assert report["model"].startswith("stub@") and report["peak_memory_mb"] > 50
    assert main(command) == 0
    table = capsys.readouterr().out
    assert "the encoder" in table and "decoding the words" not in table


def test_time_is_charged_to_the_stage_that_spent_it(stub_bundle, monkeypatch):
    """Only the calls below move the clock."""
    clock = SimpleNamespace(now=0.0, perf_counter=lambda: clock.now)
    monkeypatch.setattr(timing, "time", clock)

    def costing(seconds, function):
        def slowly(*arguments, **keywords):
            clock.now += seconds
            return function(*arguments, **keywords)

        return slowly

    describer = Captioner(model=stub_bundle).describer
    runtime = describer.runtime
    runtime.encoder.run = costing(0.4, runtime.encoder.run)
    runtime.encode = costing(0.03, runtime.encode)
    describer.draft = costing(0.007, describer.draft)
    monkeypatch.setattr(KeyframeSelector, "push", costing(0.002, KeyframeSelector.push))
    read = costing(0.05, lambda offset: Frame(view(HAMLET + offset)))

    profiler = timing.Profiler(describer)
    assert len(list(profiler.run(map(read, (-600, -300, -290, 0, 300))))) == 2
    assert {stage: figures.median_ms for stage, figures in profiler.figures().items()} == {
        "read": 50,
        "frame": 2,
        "caption": 439,
        "select": 2,
        "prepare": 30,
        "encoder": 400,
        "compare": 0,
        "decode": 0,
        "rest": 7,
    }


def test_the_median_and_the_95th_percentile():
    assert Figures.of([n / 1000 for n in range(101)]) == Figures(101, 50, 95, 50)


@pytest.mark.parametrize(
    ("flags", "cause"), [([], "too little to time"), (["--captions", "0"], "1 or more")]
)
def test_nothing_to_time_is_an_error(tmp_path, capsys, stub_bundle, flags, cause):
    save_photos(tmp_path, 0)
    assert main(["bench", str(tmp_path), "--model", str(stub_bundle), *flags]) == 1
    assert cause in capsys.readouterr().err
