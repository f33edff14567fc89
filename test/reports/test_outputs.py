"""An output never replaces a file of another kind, and is written whole or not at all."""

import json
import resource
import subprocess
import sys

import pytest
from captions import jpeg, make_caption, write_lines, write_log
from recordings import scene, write_photo
from support import ROOT

from uav_change_caption.cli.main import main
from uav_change_caption.cli.output import PICTURE, check_outputs
from uav_change_caption.errors import InputError

FLIGHT = [make_caption(seq) for seq in range(1, 30)]
REPLACING = ["--html", "--geojson", "--kml"]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_log(tmp_path / "a.db", FLIGHT)


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.mark.parametrize("flag", [*REPLACING, "--csv", "--findings-csv", "--bag"])
def test_a_file_of_another_kind_is_never_replaced(tmp_path, capsys, flag):
    write_log(tmp_path / "b.db", FLIGHT[:1])
    write_lines(tmp_path / "lines", [make_caption(text='"type": "FeatureCollection" <kml>')])
    (tmp_path / "photo").write_bytes(jpeg())
    (tmp_path / "link.html").symlink_to("b.db")
    others = [other for other in (*REPLACING, "--csv") if other != flag]
    assert main(["report", "a.db", *(word for f in others for word in (f, f[2:]))]) == 0
    before = contents(tmp_path)
    for name in ["b.db", "lines", "photo", "link.html", *(other[2:] for other in others)]:
        assert main(["report", "a.db", flag, name]) == 1
        assert f"{name}: exists" in capsys.readouterr().err
    assert contents(tmp_path) == before


@pytest.mark.parametrize("flag", REPLACING)
def test_an_empty_file_and_an_earlier_output_are_replaced_through_a_link(tmp_path, flag):
    (tmp_path / "out").touch()
    (tmp_path / "link").symlink_to("out")
    write_lines(tmp_path / "b", [make_caption(seq, aircraft="second") for seq in (1, 2)])
    assert main(["report", "a.db", flag, "out"]) == main(["report", "b", flag, "link"]) == 0
    assert "second" in (tmp_path / "out").read_text("utf-8")


@pytest.mark.parametrize("flag", [*REPLACING, "--csv", "--bag"])
def test_a_full_disk_leaves_things_as_they_were(tmp_path, capsys, flag):
    if flag in REPLACING:
        assert main(["report", "a.db", flag, "out"]) == 0
    before = contents(tmp_path)
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1000, limits[1]))
    try:
        code = main(["report", "a.db", flag, "out"])
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert (code, contents(tmp_path)) == (1, before)
    assert "uav-caption: error: " in capsys.readouterr().err


def test_the_pictures_of_a_renamed_csv_are_kept(tmp_path):
    assert main(["report", "a.db", "--csv", "a.csv"]) == 0
    (tmp_path / "a.csv").rename("corrected.csv")
    assert main(["report", "a.db", "--csv", "a.csv"]) == 0
    assert "pictures_a/" not in (tmp_path / "a.csv").read_text("utf-8")
    assert (tmp_path / "pictures_a_2" / "1_00001.jpg").read_bytes() == jpeg()


def test_an_output_may_be_a_pipe(tmp_path):
    command = [sys.executable, "-m", "uav_change_caption.cli", "report", tmp_path / "a.db"]
    output = subprocess.check_output([*command, "--geojson", "/dev/stdout"], cwd=ROOT)
    assert json.loads(output)["type"] == "FeatureCollection"


def test_a_drawing_replaces_a_drawing_but_no_photo(tmp_path):
    (tmp_path / "drawn.jpg").write_bytes(jpeg())
    check_outputs([(tmp_path / "drawn.jpg", PICTURE)], [])
    photo = write_photo(tmp_path / "DJI_0001.JPG", scene(), taken="2026:05:01 10:00:00")
    with pytest.raises(InputError, match="is not a drawn picture"):
        check_outputs([(photo, PICTURE)], [])


@pytest.mark.parametrize(("flag", "name"), [("--report", "a.db"), ("--log", "notes")])
def test_replay_refuses_before_it_starts(tmp_path, capsys, flag, name):
    write_photo(tmp_path / "photos" / "1.jpg", scene())
    (tmp_path / "notes").write_text("hours of work")
    assert main(["replay", "photos", flag, name, "--model", "absent"]) == 1
    assert f"{name}: exists and is not" in capsys.readouterr().err
