import json
import signal
import subprocess
import sys

import pytest
from recordings import EPOCH, camera, encoded, fix, raw, write_bag, write_photo, write_video
from support import ROOT

from uav_change_caption.cli.main import main
from uav_change_caption.sources.synthetic import rendered_flight


@pytest.fixture(scope="module")
def images():
    return [frame.image for frame in rendered_flight(seconds=8, rate_hz=2, size=(480, 320))]


@pytest.fixture
def replay(capsys, stub_bundle):
    def run(*arguments):
        code = main(["replay", "--model", str(stub_bundle), *map(str, arguments)])
        return code, *capsys.readouterr()

    return run


def records_in(output):
    return [json.loads(line) for line in output.splitlines()]


def test_a_cut_bag_gives_captions_with_positions_and_says_so(tmp_path, images, replay):
    messages = []
    for number, image in enumerate(images):
        stamp = EPOCH + number / 2
        messages += [("/fix", stamp, fix(stamp, 40.0 + number))]
        messages += [("/image", stamp, raw(image, stamp=stamp))]
    file = write_bag(tmp_path / "flight", messages) / "flight.mcap"
    file.write_bytes(file.read_bytes()[:-100_000])
    code, output, errors = replay(tmp_path / "flight", "--json")
    records = records_in(output)
    assert code == 0
    assert len(records) >= 2
    for seq, record in enumerate(records, 1):
        assert (record["seq"], record["clock"]) == (seq, "utc")
        assert record["motion"]["shift_x"] > 0.2
        assert record["position"]["latitude"] == 40 + int(record["after"]["source"][1:])
    summary = f"{len(records)} captions from 15 frames; the recording is cut short or damaged.\n"
    assert errors.endswith(summary)


def test_a_part_of_a_video(tmp_path, images, replay):
    path = write_video(tmp_path / "a.mp4", images, [number / 2 for number in range(16)])
    code, output, errors = replay(path, "--start", "0:02", "--end", "6.5", "--json")
    first = records_in(output)[0]
    assert code == 0
    assert first["before"]["source"] == "#4"
    assert (first["before"]["stamp"], first["clock"]) == (2.0, "relative")
    assert errors.endswith(" from 9 frames.\n")


def test_photos_as_lines_with_a_broken_one_named_and_counted(tmp_path, images, replay):
    write_photo(tmp_path / "Flüge 1.JPG", images[0])
    (tmp_path / "Flüge 2.JPG").touch()
    write_photo(tmp_path / "Flüge 3.JPG", images[4])
    code, output, errors = replay(tmp_path)
    assert code == 0
    assert output.startswith("Flüge 1.JPG -> Flüge 3.JPG  ")
    assert "Flüge 2.JPG: is empty" in errors
    assert errors.endswith("1 caption from 2 frames; 1 skipped as unreadable.\n")


def test_a_hover_says_why_there_is_no_caption(tmp_path, images, replay):
    code, output, errors = replay(write_video(tmp_path / "a.mp4", images[:1] * 3))
    assert (code, output) == (0, "")
    assert errors.endswith("0 captions from 3 frames; the view never changed enough.\n")


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("absent.mp4", "no such file"),
        ("empty", "the folder is empty"),
        ("gps", "its topics are:\n  /fix "),
        ("two", "choose one with --topic:\n  /down "),
    ],
)
def test_bad_input_gets_one_message_before_the_model_loads(tmp_path, replay, name, cause):
    (tmp_path / "empty").mkdir()
    write_bag(tmp_path / "gps", [("/fix", EPOCH, fix(EPOCH, 47.0))])
    write_bag(tmp_path / "two", camera([0], "/down") + camera([0], "/front"))
    code, output, errors = replay(tmp_path / name, "--model", tmp_path / "no bundle")
    assert (code, output) == (1, "")
    assert errors.startswith(f"uav-caption: error: {tmp_path / name}: ")
    assert cause in errors


def test_a_start_that_is_no_time(replay, capsys):
    with pytest.raises(SystemExit):
        replay("a.mp4", "--start", "noon")
    assert "'noon' is not a time such as 90, 1.5 or 1:30" in capsys.readouterr().err


@pytest.fixture
def long_replay(tmp_path, images, stub_bundle):
    """A replay that has printed one record, and has more to print than a pipe holds."""
    views = [encoded(images[0]), encoded(images[4])]
    (tmp_path / "photos").mkdir()
    for number in range(600):
        (tmp_path / "photos" / f"{number}.jpg").write_bytes(views[number % 2])
    command = [sys.executable, "-m", "uav_change_caption.cli", "replay", tmp_path / "photos"]
    command += ["--json", "--report", tmp_path / "report.html", "--model", stub_bundle]
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        cwd=ROOT,
        # A shell that ran the tests in the background would have it ignore Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        assert json.loads(process.stdout.readline())["seq"] == 1
        yield process
        process.kill()


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_keeps_the_captions_so_far_and_their_report(long_replay, tmp_path, stop):
    second = long_replay.stdout.readline()
    long_replay.send_signal(stop)
    records = records_in(second + long_replay.stdout.read())
    assert [record["seq"] for record in records] == list(range(2, len(records) + 2))
    assert long_replay.wait(60) == 130
    assert "Traceback" not in long_replay.stderr.read()
    assert records[-1]["after"]["source"] in (tmp_path / "report.html").read_text("utf-8")


def test_a_closed_pipe_is_no_traceback(long_replay):
    long_replay.stdout.close()
    assert long_replay.wait(60) == 141
    assert "Error" not in long_replay.stderr.read()
