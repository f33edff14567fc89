"""Exporting, correcting, scoring and reporting a flight, by the commands that a user runs."""

import csv
import json
import re

import PIL.Image
import pytest
from browser import chromium, page  # noqa: F401
from captions import HOSTILE, START, captions_in, jpeg, make_caption, write_lines, write_log
from playwright.sync_api import expect
from rosbags.highlevel import AnyReader

from uav_change_caption.caption import Claim, KeyframeInfo
from uav_change_caption.cli.main import main
from uav_change_caption.sources.synthetic import rendered_flight

pytestmark = pytest.mark.usefixtures("no_java")

FLIGHT = [make_caption(n, subject) for n, subject in enumerate(["road", "water", "trees", None], 1)]


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Runs a command beside a.db, a log of FLIGHT. Returns its output, or its error."""
    monkeypatch.chdir(tmp_path)
    write_log(tmp_path / "a.db", FLIGHT)

    def run_command(line, fails=False):
        assert main(line.split()) == fails
        return capsys.readouterr()[fails]

    return run_command


def rows_of(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def correct(path, delimiter=",", encoding="utf-8"):
    """The water was a building, and the last pair missed a vehicle."""
    rows = rows_of(path)
    rows[1]["caption"] = "The view moved right. A house came into view, near a café."
    rows[1]["true_claims"] = "house enters"
    rows[3]["true_claims"] = "vehicle appears"
    with path.open("w", encoding=encoding, newline="") as file:
        table = csv.DictWriter(file, list(rows[0]), delimiter=delimiter)
        table.writeheader()
        table.writerows(reversed(rows))


def test_an_uncorrected_csv_scores_perfectly_and_has_its_pictures(run, tmp_path):
    run("report a.db --csv a.csv")
    for row, caption in zip(rows_of(tmp_path / "a.csv"), FLIGHT, strict=True):
        assert (row["caption"], float(row["longitude"])) == (
            caption.text,
            caption.position.longitude,
        )
        assert {(tmp_path / row[side]).read_bytes() for side in ("before", "after")} == {jpeg()}
    scores = json.loads(run("score a.db a.csv --json"))
    assert [scores[key] for key in ("claim_precision", "claim_recall", "rouge_l")] == [1, 1, 1]


@pytest.mark.parametrize("saved_as", [(",", "utf-8-sig"), (";", "cp1252"), ("\t", "utf-16")])
def test_a_corrected_csv_scores_claims_and_text(run, tmp_path, saved_as):
    run("report a.db --csv a.csv")
    correct(tmp_path / "a.csv", *saved_as)
    scores = json.loads(run("score a.db a.csv --json"))
    assert (scores["pairs"], scores["claim_precision"], scores["claim_recall"]) == (4, 2 / 3, 2 / 4)
    assert scores["subjects"]["water"] == {"right": 0, "false": 1, "missed": 0}
    assert 0.5 < scores["bleu_4"] < 1
    assert re.search(r"METEOR +missing", run("score a.db a.csv"))


def test_a_live_run_and_a_replay_agree_on_frames_by_their_stamps(run, tmp_path):
    def seen(run_name, first):
        before, after = KeyframeInfo(1, START, f"#{first}"), KeyframeInfo(2, START + 1, None)
        return [make_caption(run=run_name, before=before, after=after)]

    write_log(tmp_path / "b.db", seen("live", 40))
    run("report b.db --csv b.csv")
    write_log(tmp_path / "b.db", seen("replay", 0))
    assert "choose one with --run" in run("score b.db b.csv", fails=True)
    assert json.loads(run("score b.db b.csv --run last --json"))["claim_recall"] == 1
    assert "none of the corrected pairs" in run("score a.db b.csv", fails=True)


@pytest.mark.parametrize("text", [HOSTILE, "+1", "-1", "@a", "'=1", " \t=1"])
def test_no_cell_is_a_formula_and_each_reads_back(run, tmp_path, text):
    names = {"before": KeyframeInfo(1, None, text), "after": KeyframeInfo(2, None, "../\udcff")}
    write_log(tmp_path / "b.db", [make_caption(text=text, brief=text, aircraft=text, **names)])
    run("report b.db --csv =b.csv")
    [row] = rows_of(tmp_path / "=b.csv")
    assert {row[name] for name in ("caption", "brief", "aircraft")} == {f"'{text}"}
    del row["longitude"]  # a negative number is a number
    assert not [cell for cell in row.values() if cell.strip().startswith(tuple("=+-@"))]
    assert json.loads(run("score b.db =b.csv --json"))["rouge_l"] == 1


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ("report a.db", "nothing to write"),
        ("report a.db --csv a.csv", "exists already"),
        ("report a.db --html a.db", "would be overwritten"),
        ("report a.db --html no/a.html", "there is no folder"),
        ("report a.db --html a.html --run zzz", "its runs are 9f2c41d7"),
    ],
)
def test_nothing_of_the_users_is_overwritten(run, tmp_path, line, fault):
    (tmp_path / "a.csv").write_text("hours of work")
    assert fault in run(line, fails=True)
    assert (tmp_path / "a.csv").read_text() == "hours of work"
    assert captions_in(tmp_path / "a.db") == FLIGHT


def test_geojson_has_the_track_and_every_caption(run, tmp_path):
    write_lines(tmp_path / "b", [*FLIGHT[::-1], make_caption(5, position=None, text=HOSTILE)])
    run("report b --geojson b.geojson")
    line, *points = json.loads((tmp_path / "b.geojson").read_text())["features"]
    places = [[caption.position.longitude, caption.position.latitude] for caption in FLIGHT]
    assert line["geometry"] == {"type": "LineString", "coordinates": places}
    assert [p["geometry"] and p["geometry"]["coordinates"] for p in points] == [*places, None]
    assert points[0]["properties"]["time"] == "2027-01-15T08:00:15Z"
    assert points[-1]["properties"]["text"] == HOSTILE


def test_the_bag_opens_in_another_reader(run, tmp_path):
    run("report a.db --bag bag")
    with AnyReader([tmp_path / "bag"]) as bag:
        messages = [
            (stamp / 1e9, bag.deserialize(data, topic.msgtype).data)
            for topic, stamp, data in bag.messages()
            if topic.topic == "/captioner/caption/text"
        ]
        offered = [qos for topic in bag.connections for qos in topic.ext.offered_qos_profiles]
    assert [qos.durability.name for qos in offered] == ["TRANSIENT_LOCAL"] * 2
    assert messages == [(caption.after.stamp, caption.text) for caption in FLIGHT]


def test_one_report_compares_two_bundles(run, tmp_path, page):  # noqa: F811
    other = {"run": "b", "model": "other@1"}
    write_lines(tmp_path / "b", [make_caption(1, **other), make_caption(2, "building", **other)])
    run("report a.db --csv a.csv")
    correct(tmp_path / "a.csv")
    (tmp_path / "video").write_bytes(bytes(2_000_000))
    run("report a.db --compare b --corrections a.csv --recording video --html a.html")
    page.goto((tmp_path / "a.html").as_uri())

    def cells(label):
        return expect(page.locator("tr", has_text=label).locator("td"))

    cells("Model").to_have_text(["test@00000000", "other@1"])
    cells("Corrected pairs").to_have_text(["2", "2"])  # those that both captioned
    cells("Claim precision").to_have_text(["0.500", "1.000"])
    cells("Latency").to_contain_text(["102 ms median", "102 ms at most"])
    cells("The whole recording").to_contain_text(["2.0 MB"])
    cells(re.compile(r"^Text")).to_contain_text([f"{sum(len(c.text) for c in FLIGHT)} Bytes"])
    expect(page.locator("#map canvas")).to_be_visible()
    expect(page.locator("article use")).to_have_count(8)
    expect(page.locator("image")).to_have_count(5)  # each keyframe once
    expect(page.locator("#pair2 .box")).to_have_text(["A water", "B building"])
    expect(page.locator("#pair2 .wrong")).to_have_text(
        ["false: water enters", "missed: building enters"]
    )
    page.check("#only-differing")
    expect(page.locator("article:visible")).to_have_count(3)


def test_markup_stays_text_in_the_report(run, tmp_path, page):  # noqa: F811
    fields = dict.fromkeys(("text", "brief", "aircraft", "model", "status", "trigger"), HOSTILE)
    claims = (Claim(HOSTILE, "enters", boxes=((0, 0, 1, 1),)),)
    caption = make_caption(after=KeyframeInfo(2, None, HOSTILE), claims=claims, **fields)
    write_log(tmp_path / "<img>", [caption])
    run("report <img> --html a.html")
    page.goto((tmp_path / "a.html").as_uri())
    for place in ("p.text", "code", "figure + figure figcaption", ".box text", "option + option"):
        expect(page.locator(place)).to_contain_text(HOSTILE)
    expect(page.locator("img")).to_have_count(0)


def test_replay_writes_a_report_and_a_log_that_a_second_replay_is_scored_by(run, tmp_path):
    (tmp_path / "photos").mkdir()
    for number, frame in enumerate(rendered_flight(seconds=8, rate_hz=1, size=(480, 320))):
        PIL.Image.fromarray(frame.image).save(tmp_path / "photos" / f"<b>{number:02}.jpg")
    records = run("replay photos --json --report r.html --log r.db").splitlines()
    assert len(records) >= 2
    assert [caption.to_json() for caption in captions_in(tmp_path / "r.db")] == records
    report = (tmp_path / "r.html").read_text()
    starts = sum(json.loads(record)["trigger"] == "start" for record in records)
    assert report.count("<use ") == 2 * len(records) - starts
    assert "&lt;b&gt;00.jpg" in report
    assert "The whole recording" in report

    run("report r.db --csv r.csv")
    (tmp_path / "again").write_text(run("replay photos --json"))
    scores = json.loads(run("score again r.csv --json"))
    assert (scores["pairs"], scores["claim_precision"], scores["claim_recall"]) == (
        len(records),
        1,
        1,
    )
