import json

import numpy as np
import pytest
from painted_things import Thing, person, picture
from PIL import Image

from uav_change_caption.cli.main import main
from uav_change_caption.vision.drawing import ARRIVING


@pytest.fixture
def photo(tmp_path):
    Image.fromarray(picture(1000, [person(1000), Thing(900), Thing(800)])).save(tmp_path / "a.png")
    return str(tmp_path / "a.png")


def test_it_lists_and_draws_what_it_finds(detector, photo, tmp_path, capsys):
    assert main(["detect", photo, "--picture", str(tmp_path / "boxes.png")]) == 0
    assert capsys.readouterr().out == f"{photo}  2 vehicle, 1 person\n"
    assert (np.asarray(Image.open(tmp_path / "boxes.png")) == ARRIVING).all(-1).any()


def test_candidates_come_only_with_all(detector, photo, capsys):
    detector.confidence = lambda image: 0.2
    for flags, count in (([], 0), (["--all"], 3)):
        assert main(["detect", photo, "--json", *flags]) == 0
        record = json.loads(capsys.readouterr().out)
        assert (record["source"], len(record["detections"])) == (photo, count)
    assert record["detections"][0].keys() == {
        "subject",
        "confidence",
        "box",
        "reported",
        "location",
    }
    assert not any(detection["reported"] for detection in record["detections"])


def test_an_unreadable_picture_is_named_and_the_rest_go_on(photo, tmp_path, capsys):
    (tmp_path / "torn.jpg").write_bytes(b"\xff\xd8 torn")
    Image.new("RGB", (1, 1)).save(tmp_path / "dot.png")
    names = [str(tmp_path / name) for name in ("torn.jpg", "none.jpg", "dot.png")]
    assert main(["detect", "--json", *names]) == 1
    out, err = capsys.readouterr()
    assert [json.loads(line)["detections"] for line in out.splitlines()] == [None, None, []]
    assert "torn.jpg" in err and "none.jpg: no such file" in err


def test_a_bundle_with_no_detector_and_a_picture_of_many_are_refused(photo, stub_bundle, capsys):
    assert main(["detect", photo, "--model", str(stub_bundle)]) == 1
    assert "has no detector" in capsys.readouterr().err
    assert main(["detect", photo, photo, "--picture", f"{photo}.png"]) == 1
    assert "draws one picture" in capsys.readouterr().err
