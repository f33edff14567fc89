"""The live page, in real Chromium."""

# ruff: noqa: F811  (fixtures)

import re
import socket
import threading
from dataclasses import replace
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from browser import DESKTOP, LANDSCAPE, PHONE, chromium, screen  # noqa: F401
from captions import HOSTILE, jpeg, make_caption, write_lines
from links import eventually, free_port
from playwright.sync_api import expect
from pymavlink.dialects.v20 import common as mavlink
from sightings import TOWER, make_certificate, relaying, sighting, write_flight, write_tiles

from uav_change_caption.caption import Claim, KeyframeInfo, Location, Position
from uav_change_caption.store.database import CaptionLog, FindingKey, Run
from uav_change_caption.store.reader import Feed

both_sizes = pytest.mark.parametrize("size", [DESKTOP, PHONE], ids=["desktop", "phone"])

MAP_COLOUR = """(place) => {
  const canvas = document.querySelector("#map canvas");
  const [x, y] = document.querySelector("#map").searchMap.pixelOf(place).map((n) => n * devicePixelRatio);
  return [...canvas.getContext("2d").getImageData(x, y, 1, 1).data];
}"""  # noqa: E501
PERSON, VEHICLE = [255, 122, 107, 255], [255, 201, 77, 255]

# The visible texts whose contrast with what lies behind them is under WCAG's 4.5.
FAINT_TEXTS = """() => {
  const rgba = (text) => text.match(/[\\d.]+/g).map(Number);
  const light = (colour) => [0.2126, 0.7152, 0.0722].reduce((sum, weight, i) => {
    const c = colour[i] / 255;
    return sum + weight * (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4);
  }, 0.05);
  const behind = (node) => {
    const colour = rgba(getComputedStyle(node).backgroundColor);
    return colour[3] === 0 ? behind(node.parentElement) : colour;
  };
  const hasText = (node) => [...node.childNodes].some((child) => child.data?.trim());
  return [...document.body.querySelectorAll("*")]
    .filter((node) => node.checkVisibility() && hasText(node))
    .filter((node) => {
      const ratio = light(rgba(getComputedStyle(node).color)) / light(behind(node));
      return Math.max(ratio, 1 / ratio) < 4.5;
    })
    .map((node) => node.textContent);
}"""


def show_map(page):
    if page.locator("#map").is_hidden():
        page.click("#show-map")


def expect_on_map(page, place, colour):
    expect(page.locator("#map .map-tools")).to_be_visible()
    eventually(lambda: page.evaluate(MAP_COLOUR, place) == colour)


def place_of(caption):
    location = caption.findings[0].location
    return [location.latitude, location.longitude]


def test_a_finding_crosses_tls_and_is_judged_on_two_screens(screen, ground, token_file, tmp_path):
    cert, key = make_certificate(tmp_path)
    settings = {"token_file": token_file, "cert_file": cert, "key_file": key, "port": free_port()}
    base = ground(log=str(tmp_path / "kept"), **settings)
    found = sighting(1, finding={"colour": "red", "location": TOWER})
    aboard = write_flight(tmp_path / "log", [found])
    with relaying(aboard, ground=base.url, token_file=token_file, ca_file=cert):
        eventually(lambda: base.station.log.crop_keys())  # before anyone signs in
    options = {"ignore_https_errors": True, "permissions": ["clipboard-read"]}
    desk = screen(f"{base.url}#token=wrong-token", **DESKTOP, **options)
    expect(desk.locator("#login-fault")).to_be_visible()
    expect(desk.locator(".finding")).to_have_count(0)
    desk.fill("#token", "correct-horse")
    desk.press("#token", "Enter")
    phone = screen(f"{base.url}#token=correct-horse", **PHONE, **options)

    for page in (desk, phone):
        expect(page.locator("#alert")).to_contain_text("person in red · uav1 F1")
        expect(page.locator(".finding img")).to_have_js_property("naturalWidth", 48)
        expect(page.locator(".finding")).to_contain_text("08:00:15 UTC")
        expect(page.locator(".finding .error")).to_have_text("±7 m")
        assert page.url == base.url
        page.bring_to_front()
        for copied in ("-33.856800, 151.215300", "56H LH 34900 52288"):
            page.click(".finding .copy")
            assert page.evaluate("navigator.clipboard.readText()") == copied
            page.click("#format")
    assert base.station.log.picture(Run.of(found), 2) is None

    phone.tap("#alert")
    phone.tap("#detail button.confirmed")
    expect(desk.locator(".finding .tag")).to_have_text("✓ Confirmed")
    expect(desk.locator("#alert")).to_be_disabled()
    desk.click(".finding .open")
    desk.click("#detail button.dismissed")
    expect(phone.locator("#detail .tag")).to_have_text("✕ Dismissed")

    base.stop()
    expect(desk.locator("#offline")).to_be_visible()
    again = ground(log=str(tmp_path / "kept"), **settings)
    again.station.add([sighting(2)], "ros")
    phone.reload()
    for page in (desk, phone):
        expect(page.locator(".finding .tag")).to_have_text(["New", "✕ Dismissed"])
        expect(page.locator("#offline")).to_be_hidden()
    assert again.station.log.states() == {FindingKey("uav1", found.run, 1): "dismissed"}


@both_sizes
def test_an_alert_stays_until_it_is_opened(screen, ground, size):
    base = ground(watch="person,car,water")
    gone = sighting(4, "vehicle", finding={"id": 2, "event": "leaves"})
    never_seen = sighting(5, "vehicle", finding={"event": "leaves"})
    dry = make_caption(7, "water", claims=(Claim("water", "leaves"),), text="Water left the view.")
    flight = [sighting(1), sighting(2, "vehicle"), sighting(3, "boat"), gone, never_seen]
    base.station.add([*flight, make_caption(6, "water"), dry], "ros")
    page = screen(base.url, **size)
    for count, name in ((3, "person · uav1 F1"), (2, "vehicle · uav1 F2"), (1, "water · uav1 #6")):
        expect(page).to_have_title(f"({count}) Ground")
        page.reload()
        expect(page.locator("#alert")).to_have_text(re.compile(f"{count} alerts?{name}"))
        page.click("#alert")
        expect(page.locator("#detail")).to_contain_text(name.partition(" · ")[2])
    expect(page.locator("#alert")).to_have_text("No alerts waiting")

    page.evaluate("() => { window.tones = 0; OscillatorNode.prototype.start = () => tones++; }")
    page.evaluate("() => { OscillatorNode.prototype.stop = () => {}; }")
    page.click("#sound")
    page.evaluate("tones = 0")
    base.station.add([make_caption(8, "water"), make_caption(9, "water")], "ros")
    expect(page).to_have_title("(2) Ground")
    assert page.evaluate("tones") > 0
    page.go_back()
    page.click("#tab-captions")
    page.click("#read-all")
    expect(page).to_have_title("Ground")


@both_sizes
def test_rows_hold_still_under_a_finger(screen, ground, size):
    base = ground()
    base.station.add([sighting(1), sighting(2)], "ros")
    page = screen(base.url, **size)
    row = page.locator(".finding", has_text="F2")
    if size is PHONE:
        page.evaluate("() => { const now = performance.now(); performance.now = () => now; }")
        row.locator(".copy").tap()
    else:
        row.hover()
    before = row.bounding_box()
    base.station.add([sighting(3), sighting(4)], "ros")
    base.station.set_fault("test", "A notice takes room above the list.")
    expect(page.locator("#newer")).to_have_text("↑ 2 newer")
    expect(page.locator("#faults p")).to_be_visible()
    assert row.bounding_box()["y"] == pytest.approx(before["y"], abs=1)
    page.click("#newer")
    expect(page.locator(".finding", has_text="F4")).to_be_in_viewport(ratio=1)


@both_sizes
def test_the_map_shows_what_the_list_shows(screen, ground, size, tmp_path):
    base = ground()
    corners = ((46.8010, -92.0004), (46.8010, -91.9999), (46.8000, -91.9999), (46.8000, -92.0004))
    here = [sighting(1, footprint=corners), sighting(3, "vehicle", footprint=corners)]
    far = {"aircraft": "kite", "run": "b", "position": Position(-17.0, 179.9999)}
    there = sighting(9, "vehicle", finding={"location": Location(-17, -179.9999, 9)}, **far)
    base.station.add([*here, there], "ros")
    page = screen(base.url, **size)
    show_map(page)
    expect_on_map(page, place_of(there), VEHICLE)
    page.fill("#search", "person")
    expect_on_map(page, place_of(here[0]), PERSON)
    assert page.evaluate(MAP_COLOUR, place_of(here[1])) != VEHICLE
    once_or_twice = page.evaluate(MAP_COLOUR, [46.80013, -92.00013])
    assert once_or_twice[1] > once_or_twice[0] and 40 < once_or_twice[3] < 100  # pale green
    page.fill("#search", "uav1 car")
    expect_on_map(page, place_of(here[1]), VEHICLE)
    x, y = page.evaluate("(at) => map.searchMap.pixelOf(at)", place_of(here[1]))
    page.click("#map canvas", position={"x": x + 5, "y": y})
    expect(page.locator("#detail")).to_contain_text("uav1 F3")


def test_the_base_map_comes_from_a_file(screen, ground, token_file, tmp_path):
    # At zoom 14, the tower is in column 15073 and row 9831, counted from the north.
    tiles = write_tiles(tmp_path / "a.mbtiles", {(14, 15073, 2**14 - 1 - 9831): jpeg("blue")})
    base = ground(tiles=str(tiles), token_file=token_file)
    base.station.add([sighting(1, finding={"location": TOWER})], "ros")
    page = screen(f"{base.url}#token=correct-horse", **DESKTOP)
    expect(page.locator("#attribution")).to_have_text("© A & B")
    beside = [TOWER.latitude + 1e-4, TOWER.longitude - 1e-4]
    expect_on_map(page, beside, pytest.approx([0, 0, 255, 255], abs=3))


@both_sizes
def test_a_picture_comes_after_an_outage_and_shows_the_thing_alone(screen, ground, size, tmp_path):
    base, flight = ground(), [sighting(1), sighting(2, "boat")]
    aboard = write_flight(tmp_path / "log", flight)
    with relaying(aboard, ground=base.url):
        eventually(lambda: len(base.station.log.crop_keys()) == 2)
    page = screen(base.url, **size)
    expect(page.locator(".craft .bad")).to_contain_text("down, last heard")
    page.click(".finding:has-text('F1') .open")
    page.click("#detail .request")
    expect(page.locator("#detail figure")).to_contain_text("Asked for")
    page.go_back()
    expect(page.locator("#detail")).to_be_hidden()
    page.click(".finding:has-text('F2') .open")
    with relaying(aboard, ground=base.url):
        eventually(lambda: base.station.log.picture(Run.of(flight[0]), 2))
    page.click("#detail .close")
    page.click(".finding:has-text('F1') .open")

    box = page.locator(".box:visible")
    expect(box).to_have_text(["F1 person"])
    expect(box).to_have_css("outline-color", "rgb(255, 122, 107)")
    width = box.bounding_box()["width"]
    for _ in range(2):
        page.get_by_text("Zoom in").click()
    assert box.bounding_box()["width"] == pytest.approx(4 * width, rel=0.1)
    expect(box).to_be_in_viewport(ratio=0.9)
    page.click(".all-boxes")
    expect(box).to_have_text(["trees", "F1 person"])


@both_sizes
def test_radio_and_websocket_are_one_aircraft(screen, ground, size, tmp_path):
    port = free_port(socket.SOCK_DGRAM)
    base = ground(mavlink=f"udpin:127.0.0.1:{port}", watch="person")
    lost = make_caption(2, None, status="lost", brief="lost")
    aboard = write_flight(tmp_path / "log", [sighting(1, finding={"location": TOWER}), lost])
    page = screen(base.url, **size)
    autopilot = mavlink.MAVLink(None, srcSystem=1, srcComponent=1)
    fix = autopilot.global_position_int_encode(0, -338570000, 1512150000, 90_000, 0, 0, 0, 0, 9000)
    with socket.socket(type=socket.SOCK_DGRAM) as radio:
        radio.sendto(fix.pack(autopilot), ("127.0.0.1", port))
    with relaying(aboard, follow=False, mavlink=f"udpout:127.0.0.1:{port}"):
        expect(page.locator(".finding")).to_contain_text("uav1 F1")
        expect(page.locator(".finding .coordinates")).to_have_text("-33.856800, 151.215300")
        expect(page.locator(".finding .crop")).to_have_text("radio only")
        page.click("#tab-captions")
        expect(page.locator(".caption .tag.bad")).to_have_text("lost")
    page.click(".caption:has-text('#2') .open")
    expect(page.locator("#detail")).to_contain_text("-33.857000, 151.215000 · 90 m above sea level")
    page.go_back()

    with relaying(aboard, ground=base.url):
        expect(page.locator(".caption .text")).to_have_text([lost.text, sighting(1).text])
        expect(page.locator(".craft")).to_have_count(1)
        expect(page.locator(".links p")).to_have_text([re.compile("Wi-Fi"), re.compile("MAVLink")])
        page.click("#tab-findings")
        expect(page.locator(".finding img")).to_have_count(1)
        expect(page.locator("#alert-count")).to_have_text("1 alert")
        expect(page.locator(".warning")).to_have_count(0)

        namesake = write_flight(tmp_path / "other", [sighting(1, "boat", run="other")])
        with relaying(namesake, ground=base.url):
            expect(page.locator(".craft b")).to_have_text(["uav1", "uav1 (2)"])
            expect(page.locator(".warning")).to_contain_text("Two aircraft are called uav1")
            expect(page.locator(".finding:has-text('boat')")).to_contain_text("uav1 (2) F1")


@both_sizes
def test_search_and_filters(screen, ground, size):
    base = ground(watch="water")
    subjects = {1: "road", 2: "water", 3: "trees", 4: "parking_lot", 10: "vehicle"}
    base.station.add([make_caption(n, subject) for n, subject in subjects.items()], "ros")
    base.station.add([make_caption(9, aircraft="kite", run="b", text="A scar carries on.")], "ros")
    page = screen(base.url, **size)
    expect(page.locator(".craft")).to_contain_text(["kite", "5 captions · 5 missing"])
    page.click("#tab-captions")

    def shows(*names):
        expect(page.locator(".caption .who")).to_have_text(list(names))
        page.click("#clear")

    searches = {"car": "#10", "Lakes": "#2", "#1": "#1", "car park": "#4", "Parking LOT": "#4"}
    for words, number in searches.items():
        page.fill("#search", words)
        shows(f"uav1 {number}")
    page.click("#show-choices")
    page.click("#only-watched")
    shows("uav1 #2")
    page.select_option("#subject", "road")
    shows("kite #9", "uav1 #1")
    page.click("#only-notable")
    page.select_option("#aircraft", "uav1")
    page.fill("#search", "view")
    page.reload()
    expect(page.locator("#search")).to_have_value("view")
    shows("uav1 #10", "uav1 #4", "uav1 #2", "uav1 #1")

    base.station.add([make_caption(n) for n in range(11, 1100)], "ros")  # over a page of the log
    expect(page.locator("#count")).to_have_text("1,095 captions")
    page.locator("#more").scroll_into_view_if_needed()
    expect(page.get_by_text("uav1 #1060")).to_be_attached()


@pytest.mark.parametrize(
    ("size", "scheme"), [(DESKTOP, "light"), (PHONE, "dark"), (LANDSCAPE, "light")]
)
def test_everything_can_be_reached_and_read(screen, ground, size, scheme, tmp_path):
    flight = [sighting(n) for n in (1, 2, 3)] + [make_caption(4, "trees", status="unfamiliar")]
    base = ground(Feed(write_flight(tmp_path / "log", flight), follow=True), watch="person,cow")
    base.station.heard("uav1", "link", health="NO CAPTIONER", subjects=["person"], run="9f2c41d7")
    page = screen(base.url, color_scheme=scheme, **size)
    expect(page.locator(".warning")).to_contain_text(re.compile("cow.*person"))
    steps = [
        *("#show-choices", "#show-choices", "#format", ".finding:has-text('F1') .open"),
        *("#detail .copy >> nth=1", "button.confirmed", ".request", "text=Zoom in", "#alert"),
        *("button.dismissed", ".close", "#tab-captions", ".caption >> nth=3", ".close", "#sound"),
    ]
    for step in [*steps, ".warning button"]:
        page.click(step)  # fails for what is covered or cannot be scrolled to
        assert page.evaluate(FAINT_TEXTS) == []
        assert page.evaluate("document.documentElement.scrollWidth") == size["viewport"]["width"]
        expect(page.locator("#alert")).to_be_in_viewport(ratio=1)
    show_map(page)
    assert page.locator("#map").bounding_box()["height"] > 200


def test_a_full_disk_shows_and_loses_nothing(screen, ground, tmp_path):
    base = ground(log=str(tmp_path / "kept"))
    page = screen(base.url, **PHONE)
    limit = base.station.log._db.value  # SQLite fails on this limit as it does on a full disk
    limit("PRAGMA max_page_count = 1")
    base.station.add([sighting(1, text="long " * 4000)], "mavlink")
    expect(page.locator("#faults")).to_contain_text("The ground's disk is full")
    limit("PRAGMA max_page_count = 100000")
    expect(page.locator("#alert")).to_contain_text("person")
    expect(page.locator("#faults")).to_be_empty()


def test_markup_stays_text_and_odd_records_do_no_harm(screen, ground, tmp_path):
    odd = {"colour": HOSTILE, "event": "constructor", "location": Location(1e9, 0, -1), "count": -1}
    hostile = sighting(1, HOSTILE, odd, aircraft=HOSTILE, run=HOSTILE, status=HOSTILE)
    hostile = replace(hostile, after=KeyframeInfo(2, 1e300, HOSTILE), footprint=((1e300, 0),))
    wide = sighting(2, "__proto__", {"location": Location(90, 180, 1e300)}, footprint=())
    base = ground(Feed(write_flight(tmp_path / "log", [hostile, wide]), follow=True))
    base.station.heard(HOSTILE, "link", health=HOSTILE, warnings=[HOSTILE])
    page = screen(base.url, **DESKTOP)
    page.click(".finding:has-text('F1') .open")
    page.click(".request")
    for place in (".finding .label", ".craft b", ".warning", "h2", "figcaption", ".box.main"):
        expect(page.locator(place).filter(has_text=HOSTILE)).to_have_count(1)
    expect(page.locator("#detail")).to_contain_text("No place known")
    page.click("#tab-captions")
    page.click(".caption:has-text('#1') .open")
    expect(page.locator("#detail h2")).to_contain_text(HOSTILE)
    expect(page.locator("img[src=x]")).to_have_count(0)


def test_a_growing_file_is_followed(screen, ground, tmp_path):
    path = write_lines(tmp_path / "a", [])
    page = screen(ground(Feed(path, follow=True)).url, **DESKTOP)
    expect(page.locator("#empty")).to_have_text("Waiting for the first caption")
    write_lines(path, [sighting(1)])
    expect(page.locator(".finding .crop")).to_have_text("no picture")
    page.click(".finding .open")
    page.click(".request")
    expect(page.locator("#detail")).to_contain_text("The log does not hold this picture")


def test_another_site_can_neither_read_nor_drive_it(screen, ground, tmp_path):
    base = ground(log=str(tmp_path / "kept"))
    base.station.add([sighting(1)], "ros")
    uid = base.station.findings()[2][0].uid
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as other:
        threading.Thread(target=other.serve_forever, daemon=True).start()
        page = screen(f"http://127.0.0.1:{other.server_port}/")
        other.shutdown()
    outcomes = page.evaluate(
        """async ([url, uid]) => {
          const refused = () => "refused";
          const blindly = {method: "POST", mode: "no-cors"};
          await fetch(`${url}api/picture/1/after`, blindly).catch(refused);
          await fetch(`${url}api/finding/${uid}/dismissed`, blindly).catch(refused);
          const link = new WebSocket(`${url.replace("http", "ws")}link`, "uav-caption.1");
          return Promise.all([
            new Promise((opened, failed) => { link.onopen = opened; link.onerror = failed; })
              .then(() => "opened", refused),
            fetch(`${url}api/news`).then((response) => response.text(), refused),
          ]);
        }""",
        [base.url, uid],
    )
    assert outcomes == ["refused", "refused"]
    kept = CaptionLog(tmp_path / "kept", create=False)
    assert not kept.states() and kept.picture_request(Run.of(make_caption()), 2) is None
