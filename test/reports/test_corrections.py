"""What a corrected CSV is taken to say, and how `start` and `finding` records are scored."""

import csv
import json

import pytest
from captions import START, make_caption, write_lines

from uav_change_caption.caption import Claim, KeyframeInfo
from uav_change_caption.cli.main import main

pytestmark = pytest.mark.usefixtures("no_java")


def record(seq, trigger, times, subject, run="a"):
    before, after = (KeyframeInfo(time, START + time, f"#{time}") for time in times)
    claims = (Claim(subject, "present" if trigger == "start" else "enters"),)
    fields = {"trigger": trigger, "before": before, "after": after, "claims": claims, "run": run}
    return make_caption(seq, subject, **fields)


def flight(run="a", person_at=4, finds="person"):
    start, keyframes = (
        record(1, "start", (0, 0), "water", run),
        record(3, "viewpoint", (0, 9), "road", run),
    )
    found = [record(2, "finding", (person_at - 1, person_at), finds, run)] if person_at else []
    return [start, *found, keyframes]


@pytest.fixture
def score(tmp_path, monkeypatch, capsys):
    """Exports `flight()`, lets `edit` change its rows, and scores. Returns tallies and warnings."""
    monkeypatch.chdir(tmp_path)
    assert main(["report", str(write_lines(tmp_path / "a", flight())), "--csv", "a.csv"]) == 0

    def run(edit=lambda rows: None, captions=None, columns=None):
        with (tmp_path / "a.csv").open(encoding="utf-8-sig", newline="") as file:
            rows = list(csv.DictReader(file))
        edit(rows)
        with (tmp_path / "b.csv").open("w", encoding="utf-8", newline="") as file:
            table = csv.DictWriter(file, columns or list(rows[0]), extrasaction="ignore")
            table.writeheader()
            table.writerows(rows)
        name = write_lines(tmp_path / "b", captions).name if captions else "a"
        capsys.readouterr()
        assert main(["score", name, "b.csv", "--json"]) == 0
        output, warnings = capsys.readouterr()
        ours = "\n".join(line for line in warnings.splitlines() if "METEOR" not in line)
        subjects = json.loads(output)["subjects"]
        return {subject: tuple(tally.values()) for subject, tally in subjects.items()}, ours

    return run


RIGHT, FALSE, MISSED = (1, 0, 0), (0, 1, 0), (0, 0, 1)
ALL_RIGHT = dict.fromkeys(("person", "road", "water"), RIGHT)
OLD_COLUMNS = ["before_frame", "after_frame", "caption"]


@pytest.mark.parametrize("columns", [None, OLD_COLUMNS])
def test_a_csv_that_nobody_corrected_gets_a_warning(score, columns):
    tallies, warnings = score(columns=columns)
    assert tallies["person"] == tallies["road"] == RIGHT
    assert "no row was corrected" in warnings


@pytest.mark.parametrize("subject", ["sheep", "truck", "jet_ski"])
@pytest.mark.parametrize("column", ["true_claims", "caption"])
def test_a_flights_own_subject_is_no_everyday_word_for_a_default_one(score, subject, column):
    def edit(rows):
        sentence = f"A {subject.replace('_', ' ')} came into view."
        rows[1][column] = sentence if column == "caption" else f"{subject} enters"

    tallies, _ = score(edit, flight(finds=subject))
    assert tallies == dict.fromkeys((subject, "road", "water"), RIGHT)


def test_true_claims_come_filled_in_and_decide(score):
    def edit(rows):
        assert [row["true_claims"] for row in rows] == [
            "water present",
            "person enters",
            "road enters",
        ]
        rows[1].update(true_claims="boat enters", caption="Not a swimmer; a buoy or a dinghy.")

    assert score(edit) == (ALL_RIGHT | {"person": FALSE, "boat": MISSED}, "")


def test_a_caption_corrected_alone_counts_only_if_it_is_plain(score):
    tallies, warnings = score(lambda rows: rows[1].update(caption="Two kayaks came into view."))
    assert tallies == ALL_RIGHT | {"person": FALSE, "boat": MISSED}
    assert "line 3: true_claims was not corrected" in warnings
    tallies, warnings = score(lambda rows: rows[1].update(caption="A boat appeared on the lake."))
    assert tallies == ALL_RIGHT
    assert "line 3: the caption was corrected but true_claims was not" in warnings


def test_an_old_csv_scores_without_the_rows_that_are_not_plain(score):
    def edit(rows):
        rows[0]["caption"] = "A lake can be seen."
        rows[1]["caption"] = "A boat appeared on the lake. Nobody is in it."

    tallies, warnings = score(edit, columns=OLD_COLUMNS)
    assert tallies == {"road": RIGHT, "water": RIGHT}
    [warning] = warnings.splitlines()
    assert "line 3: its claims are not scored, as 'a boat appeared on the lake'" in warning


@pytest.mark.parametrize(
    ("other", "changes"),
    [
        (flight("b", person_at=6), {}),
        (flight("b", person_at=None), {"person": MISSED}),
        (flight("b", person_at=6, finds="boat"), {"person": MISSED, "boat": FALSE}),
    ],
)
def test_another_run_may_find_a_thing_at_another_frame(score, other, changes):
    tallies, warnings = score(captions=other)
    assert tallies == ALL_RIGHT | changes
    assert "lacks" not in warnings


def test_a_deleted_row_is_not_held_against_its_own_run(score):
    assert score(lambda rows: rows.pop(1))[0] == {"road": RIGHT, "water": RIGHT}
