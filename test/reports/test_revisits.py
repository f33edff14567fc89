"""A revisit's log in each export, in the report, and on the live page."""

# ruff: noqa: F811  (fixtures)

import csv
import io
import json

import pytest
from browser import DESKTOP, chromium, screen  # noqa: F401
from links import eventually
from PIL import Image
from playwright.sync_api import expect
from shapely.geometry import Point, shape
from sightings import TakListener, relaying
from two_visits import EARLIER_RUN, write_revisit_log

from uav_change_caption.cli.main import main


@pytest.fixture
def log(tmp_path):
    return write_revisit_log(tmp_path / "log.sqlite")


def rows(path):
    return list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))


def test_exports_name_the_change_and_the_ground_that_was_not_compared(log, tmp_path):
    files = {name: tmp_path / name for name in ("geojson", "kml", "csv", "findings-csv")}
    assert main(["report", str(log), *(f"--{name}={path}" for name, path in files.items())]) == 0
    [change] = rows(files["findings-csv"])
    assert (change["name"], change["time"][:10]) == ("F1 building disappeared", "2027-01-15")
    assert (change["earlier_run"], change["earlier_source"]) == (EARLIER_RUN, "OLD_2.JPG")
    table = rows(files["csv"])
    assert [row["compared"] for row in table] == ["", "1.0", "1.0", "0.0", ""]
    assert [Image.open(tmp_path / table[1][side]).width for side in ("before", "after")] == [60, 64]
    features = json.loads(files["geojson"].read_text())["features"]
    [area] = [shape(f["geometry"]) for f in features if f["properties"]["kind"] == "not_compared"]
    middles = [Point(-92 + 4e-4 * keyframe + 2.5e-4, 46.8004) for keyframe in (2, 3, 4, 5)]
    assert list(map(area.contains, middles)) == [False, False, True, True]
    assert "not compared" in files["kml"].read_text()


def expect_a_wipe_from_red_to_green(page):
    def colours():
        shot = Image.open(io.BytesIO(page.locator(".wipe-panes").screenshot())).convert("RGB")
        pixels = (shot.getpixel((shot.width * x // 4, shot.height // 2)) for x in (1, 3))
        return ["before" if red > green else "after" for red, green, _ in pixels]

    eventually(lambda: colours() == ["before", "after"])
    slider = page.locator(".wipe input")
    slider.fill("0")
    assert colours() == ["after", "after"]
    page.click(".wipe button")
    expect(slider).to_have_value("100")
    expect(slider).to_have_value("0")


def test_the_report_shows_the_change_and_the_share(log, tmp_path, screen):
    assert main(["report", str(log), "--html", str(tmp_path / "report.html")]) == 0
    page = screen((tmp_path / "report.html").as_uri(), **DESKTOP)
    expect(page.locator("#compared")).to_contain_text("50% of the route was compared")
    expect(page.locator("#pair2 figure:has(.box)")).to_contain_text("Earlier flight: OLD_2.JPG")
    expect_a_wipe_from_red_to_green(page)


def test_a_change_crosses_the_link_to_the_page_and_to_tak(log, ground, screen):
    with TakListener() as tak:
        base = ground(cot=tak.url)
        with relaying(log, ground=base.url):
            page = screen(base.url, **DESKTOP)
            expect(page.locator("#fleet")).to_contain_text("50% of the route compared")
            expect(page.locator("#alert")).to_contain_text("building disappeared")
            page.click("#alert")
            expect_a_wipe_from_red_to_green(page)
            page.click("#detail .request")
            expect(page.locator("#detail .stage img")).to_have_js_property("naturalWidth", 60)
            expect(page.locator("#detail .box")).to_have_count(1)
        remarks = "building disappeared", "changed since an earlier flight"
        said = lambda: " ".join(event.findtext(".//remarks", "") for event in tak.events())  # noqa: E731
        eventually(lambda: all(words in said() for words in remarks))
