"""Findings and the ground covered, in the report and in the files that map tools read."""

import csv
import json
from dataclasses import replace
from xml.etree import ElementTree

import pytest
import shapely
from browser import DESKTOP, PHONE, chromium, screen  # noqa: F401
from captions import HOSTILE, jpeg, make_caption, write_lines, write_log
from playwright.sync_api import expect

from uav_change_caption.caption import Claim, Finding, Location, Position
from uav_change_caption.cli.main import main
from uav_change_caption.cli.output import print_caption
from uav_change_caption.geo.geodesy import distance_m
from uav_change_caption.store.database import CaptionLog, FindingKey

KML = {"": "http://www.opengis.net/kml/2.2"}
TOWER = Location(-33.8568, 151.2153, 7.0)


def square(latitude, longitude, half=1e-3):
    corners = ((1, -1), (1, 1), (-1, 1), (-1, -1))
    return tuple(
        (latitude + n * half, (longitude + e * half + 180) % 360 - 180) for n, e in corners
    )


def seeing(seq, *findings, at=(-33.857, 151.215), **fields):
    findings = [replace(f, keyframe=seq + 1, box=(0.6, 0.2, 0.62, 0.25)) for f in findings]
    claims = tuple(Claim(f.subject, f.event, boxes=(f.box,)) for f in findings)
    known = {"position": Position(*at), "footprint": square(*at), "findings": tuple(findings)}
    return make_caption(seq, **known | ({"claims": claims} if claims else {}) | fields)


def finding(number, subject, location, event="enters", **fields):
    return Finding(id=number, subject=subject, event=event, location=location, **fields)


START = seeing(1, finding(1, "boat", Location(-33.8575, 151.2146, 20), "present"), trigger="start")
FLIGHT = [
    replace(START, before=START.after),
    seeing(2, finding(2, "person", Location(-33.8569, 151.2152, 30)), trigger="finding"),
    seeing(3, finding(3, "vehicle", None, count=2, colour="red"), at=(-33.857, 151.216)),
    seeing(4, finding(2, "person", TOWER, "moves", moving=True), at=(-33.857, 151.217)),
    seeing(5, at=(-33.857, 151.218)),
]


@pytest.fixture
def report(tmp_path):
    """Makes one output of a log in which the boat is dismissed and the person confirmed."""

    def make(flag, captions=FLIGHT, pictures=True):
        path, output = tmp_path / "flight.db", tmp_path / f"flight.{flag}"
        log = CaptionLog(write_log(path, captions, pictures))
        boat, person = (FindingKey("uav1", "9f2c41d7", number) for number in (1, 2))
        log.add_crops({boat: jpeg("blue", (48, 48)), person: jpeg("red", (48, 48))})
        log.set_state(boat, "dismissed")
        log.set_state(person, "confirmed")
        log.close()
        assert main(["report", str(path), f"--{flag}", str(output)]) == 0
        return output

    return make


def features(path, kind):
    return [f for f in json.loads(path.read_text())["features"] if f["properties"]["kind"] == kind]


def rows_of(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def points_in(element):
    pairs = element.findtext(".//coordinates", namespaces=KML).split()
    return [tuple(map(float, pair.split(","))) for pair in pairs]


def test_geojson_has_each_finding_once_at_its_latest_place(report):
    boat, person, vehicles = features(report("geojson"), "finding")
    assert person["geometry"] == {"type": "Point", "coordinates": [151.2153, -33.8568]}
    wanted = {"name": "F2 person", "state": "confirmed", "error_m": 7.0, "moving": True}
    assert wanted.items() <= person["properties"].items()
    assert person["properties"]["time"] == "2027-01-15T08:00:30Z"  # when it was first seen
    assert boat["properties"]["state"] == "dismissed"
    assert (vehicles["geometry"], vehicles["properties"]["name"]) == (None, "F3 2 red vehicles")


def test_a_gap_in_the_search_is_a_hole_in_the_ground_covered(report):
    ring = [(n, e) for n in range(3) for e in range(3) if (n, e) != (1, 1)]
    flight = [seeing(seq, at=(10 + n * 0.0019, 20 + e * 0.0019)) for seq, (n, e) in enumerate(ring)]
    bad = [((0, 0), (0, 1)), ((95, 0), (0, 1), (1, 1)), ((10, 20),) * 4]
    flight += [make_caption(20 + n, footprint=corners) for n, corners in enumerate(bad)]
    [covered] = features(report("geojson", flight), "covered")
    [area] = shapely.geometry.shape(covered["geometry"]).geoms
    assert area.area == pytest.approx(0.0058**2 - 0.0018**2)
    assert (area.exterior.is_ccw, [hole.is_ccw for hole in area.interiors]) == (True, [False])
    kml = ElementTree.parse(report("kml", flight))
    assert len(kml.findall(".//innerBoundaryIs", KML)) == 1


@pytest.mark.parametrize("eastwards", [True, False])
def test_nothing_goes_round_the_world_at_the_date_line(report, eastwards):
    places = [(-17.0, 179.9985), (-17.0, 179.9995), (-17.001, -179.9995)][:: 1 if eastwards else -1]
    person = finding(2, "person", Location(-17.0, 179.99999, 10))
    flight = [seeing(seq, person, at=place) for seq, place in enumerate(places, 1)]
    path = report("geojson", flight)
    track, covered = (
        shapely.geometry.shape(features(path, kind)[0]["geometry"]) for kind in ("track", "covered")
    )
    assert (len(track.geoms), track.length) == (2, pytest.approx(0.001 + 0.001 * 2**0.5))
    assert (len(covered.geoms), covered.area) == (2, pytest.approx(9e-6))
    kml = ElementTree.parse(report("kml", flight))
    shapes = kml.findall(".//LinearRing", KML) + kml.findall(".//LineString", KML)
    assert len(shapes) == 6  # the circle, the track and the ground, each in two parts
    for longitudes in ([x for x, _ in points_in(shape)] for shape in shapes):
        assert -180 <= min(longitudes) <= max(longitudes) <= min(180, min(longitudes) + 0.01)


def test_kml_has_the_findings_with_their_error_circles(report):
    folder = ElementTree.parse(report("kml")).find("Document/Folder", KML)
    boat, person, vehicles = folder.findall("Placemark", KML)
    assert person.findtext("name", namespaces=KML) == "F2 person"
    assert points_in(person.find(".//Point", KML)) == [(151.2153, -33.8568)]
    for longitude, latitude in points_in(person.find(".//LinearRing", KML)):
        assert distance_m(TOWER, (latitude, longitude)) == pytest.approx(7.0, abs=0.02)
    assert person.findtext(".//Data[@name='state']/value", namespaces=KML) == "confirmed"
    assert [mark.findtext("visibility", namespaces=KML) for mark in (boat, person)] == ["0", "1"]
    assert vehicles.find(".//Point", KML) is None


def test_both_csv_files_have_the_findings(report):
    _, person, vehicles = rows_of(report("findings-csv"))
    columns = ("state", "latitude", "longitude", "error_m", "mgrs")
    assert [person[name] for name in columns[:4]] == ["confirmed", "-33.8568", "151.2153", "7.0"]
    assert person["mgrs"].startswith("56H LH 349")
    assert [vehicles[name] for name in columns] == ["new", "", "", "", ""]
    row = rows_of(report("csv"))[3]
    assert row["findings"] == "F2 person at -33.856800, 151.215300 ±7 m"
    assert shapely.from_wkt(row["footprint"]).bounds == (151.216, -33.858, 151.218, -33.856)


def test_a_finding_heard_on_the_radio_too_is_listed_once(report):
    radio = {"trigger": "radio_finding", "camera": "component 191 findings", "position": None}
    lines = [
        seeing(1, finding(2, "person", TOWER), **radio),
        seeing(2, finding(9, "boat", TOWER), **radio),
    ]
    path = report("geojson", FLIGHT + lines)
    assert [f["properties"]["id"] for f in features(path, "finding")] == [1, 2, 3, 9]
    assert len(features(path, "aircraft")) == len(FLIGHT)


def test_a_move_that_only_the_radio_told_of_is_in_the_exports(report):
    moved = finding(2, "person", Location(-33.8571, 151.2158, 9), "moves")
    line = seeing(1, moved, trigger="radio_finding", camera="component 191 findings")
    log = CaptionLog(report("html").with_name("flight.db"))
    log.add([line])
    log.close()
    person = rows_of(report("findings-csv"))[1]
    assert (person["latitude"], person["longitude"]) == ("-33.8571", "151.2158")


def test_text_stays_text_in_every_file(report, screen):  # noqa: F811
    text = f"{HOSTILE}</script>\x01"
    flight = [seeing(1, finding(2, text, TOWER, colour=text))]
    assert rows_of(report("findings-csv", flight))[0]["subject"] == f"'{text}"
    value = ElementTree.parse(report("kml", flight)).find(".//Data[@name='subject']/value", KML)
    assert value.text == text.replace("\x01", " ")
    page = screen(report("html", flight).as_uri())
    expect(page.locator(".finding h3")).to_contain_text(f"{HOSTILE}</script>")
    expect(page.locator("#map canvas")).to_be_visible()
    expect(page.locator("img")).to_have_count(1)


def test_a_line_in_the_terminal_has_its_findings(capsys):
    print_caption(FLIGHT[3], as_json=False)
    assert capsys.readouterr().out.endswith("  [F2 person at -33.856800, 151.215300 ±7 m]\n")


def colour_at(page, latitude, longitude):
    script = """(place) => {
        const [x, y] = document.getElementById("map").searchMap.pixelOf(place);
        const pen = document.querySelector("#map canvas").getContext("2d");
        const ratio = devicePixelRatio;
        return [...pen.getImageData((x + 4) * ratio, y * ratio + 3, 1, 1).data];
    }"""
    page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
    return tuple(page.evaluate(script, [latitude, longitude])[:3])


@pytest.mark.parametrize("size", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_the_report_opens_with_findings_that_the_map_agrees_with(report, screen, size):  # noqa: F811
    page = screen(report("html").as_uri(), **size)
    cards = page.locator(".finding:visible")
    expect(cards.locator("h3")).to_have_text(
        ["F2 person confirmed", "F3 2 red vehicles", "F1 boat dismissed"]
    )
    expect(cards.first).to_be_in_viewport()
    expect(cards.first).to_contain_text("-33.856800, 151.215300 ±7 m")
    expect(cards.first.locator("img")).to_have_js_property("naturalWidth", 48)
    expect(cards.nth(1)).to_contain_text("No place")
    expect(page.locator("#no-crops")).to_contain_text("1 of 3 findings have no picture")
    expect(page.locator("#pair3")).to_contain_text("aircraft at -33.85700, 151.21600")
    expect(page.locator("#pair1 figcaption")).to_have_text(["At the start: IMG_2.JPG"])
    expect(page.locator("#pair2 .box")).to_have_text(["F2"])
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    person_colour = (0xFF, 0x7A, 0x6B)
    assert colour_at(page, -33.8568, 151.2153) == person_colour
    x, y = page.evaluate("document.getElementById('map').searchMap.pixelOf([-33.8575, 151.2146])")
    page.click("#map canvas", position={"x": x, "y": y})
    expect(page.locator(".finding:target")).to_contain_text("F1 boat")

    page.select_option("#subject", label="boat (1)")
    expect(cards).to_have_count(1)
    expect(page.locator("article:visible")).to_have_count(1)
    assert colour_at(page, -33.8568, 151.2153) != person_colour
    page.select_option("#subject", label="road")
    expect(page.locator("#none-shown")).to_be_visible()


def test_every_finding_is_printed_and_none_is_behind_a_scroll_bar(report, screen):  # noqa: F811
    flight = [seeing(seq, finding(seq, "person", TOWER)) for seq in range(1, 31)]
    page = screen(report("html", flight, pictures=False).as_uri())
    overflows = "list => list.scrollHeight > list.clientHeight"
    assert page.locator("#findings").evaluate(overflows)
    page.emulate_media(media="print")
    assert not page.locator("#findings").evaluate(overflows)
    expect(page.locator("#map canvas")).to_be_visible()
    expect(page.locator("#map button:visible")).to_have_count(0)


def test_missing_pictures_are_explained_by_their_source(report, tmp_path):
    assert "drops its oldest pictures" in report("html", pictures=False).read_text("utf-8")
    lines, page = write_lines(tmp_path / "lines", FLIGHT), tmp_path / "lines.html"
    assert main(["report", str(lines), "--html", str(page)]) == 0
    assert "5 of 5 captions lack pictures. JSON lines and bags" in page.read_text("utf-8")
