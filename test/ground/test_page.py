"""The live page, in real Chromium."""

# ruff: noqa: F811  (fixtures)

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from browser import chromium, page  # noqa: F401
from captions import HOSTILE, make_caption, write_lines, write_log
from links import free_port
from playwright.sync_api import expect

from uav_change_caption.caption import Claim, KeyframeInfo
from uav_change_caption.downlink.priority import WatchList
from uav_change_caption.downlink.websocket.client import Uplink
from uav_change_caption.store.database import CaptionLog, Run
from uav_change_caption.store.reader import Feed


def test_a_new_caption_shows_with_no_reload(page, ground, tmp_path):
    path = write_lines(tmp_path / "a", [])
    page.goto(ground(Feed(path, follow=True), watch="water").url)
    expect(page.locator("#count")).to_have_text("0 captions")
    write_lines(path, [make_caption(1), make_caption(3, "water")])
    expect(page.locator(".row .who")).to_have_text(["uav1 #3", "uav1 #1"])
    expect(page.locator(".row.watched")).to_contain_text("★ water")
    expect(page.locator(".craft")).to_contain_text("2 captions · 1 missing")
    page.click("#alert")
    expect(page.locator("#detail h2")).to_have_text(make_caption(3, "water").text)
    expect(page.locator("#alert")).to_be_hidden()


def test_search_and_filters(page, ground):
    base = ground(watch="water")
    subjects = ["road", "water", "trees", "parking_lot"]
    base.station.add([make_caption(n, subject) for n, subject in enumerate(subjects, 1)], "ros")
    base.station.add([make_caption(9, "road", aircraft="kite", run="b")], "ros")
    page.goto(base.url)
    expect(page.locator(".craft b")).to_have_text(["kite", "uav1"])

    def shows(*names):
        expect(page.locator(".row .who")).to_have_text(list(names))
        page.click("#clear")
        expect(page.locator(".row")).to_have_count(5)

    page.fill("#search", "Parking LOT")
    shows("uav1 #4")
    page.fill("#search", "unicorn")
    shows()
    page.click("#only-watched")
    shows("uav1 #2")
    page.click("#only-notable")
    page.select_option("#aircraft", "uav1")
    shows("uav1 #4", "uav1 #2", "uav1 #1")
    page.select_option("#subject", "road")
    shows("kite #9", "uav1 #1")
    page.select_option("#run", index=1)
    shows("kite #9")


def test_a_tap_on_the_track_and_a_picture_request(page, ground, running, tmp_path):
    base, aboard = ground(), CaptionLog(write_log(tmp_path / "log", [make_caption()]))
    uplink = running(Uplink(aboard, base.url, "", "", WatchList(), lambda: "ok"))
    page.goto(base.url)
    expect(page.locator(".craft .good")).to_contain_text("Wi-Fi/LTE")
    expect(page.locator(".row")).to_have_count(1)
    page.click("#map")  # its centre, where the one place is
    page.click("figure.after button")
    expect(page.locator("figure.after img")).to_have_js_property("naturalWidth", 64)
    expect(page.locator("figure.after .box")).to_have_text("road")
    assert base.station.log.picture(Run.of(make_caption()), 1) is None
    uplink.stop()
    expect(page.locator(".craft .bad")).to_contain_text("down, last heard")


def test_the_page_recovers_from_a_killed_server(page, command, tmp_path):
    port, path = free_port(), write_lines(tmp_path / "a", [make_caption(1)])
    arguments = ("ground", "--port", port, "--from", path, "--log", tmp_path / "kept")
    server = command(*arguments, until="The page is at")
    page.goto(f"http://127.0.0.1:{port}/")
    page.click(".row")
    server.kill()
    expect(page.locator("#offline")).to_be_visible()
    path.unlink()
    write_lines(path, [make_caption(2)])
    command(*arguments)
    expect(page.locator(".row .who")).to_have_text(["uav1 #2", "uav1 #1"])
    expect(page.locator("#offline")).to_be_hidden()
    expect(page.locator("#detail")).to_contain_text("uav1 #1")


def test_ten_thousand_captions_on_a_phone(page, ground):
    base = ground()
    base.station.add(
        [make_caption(n, "water" if n == 7 else "road") for n in range(1, 10_001)], "ros"
    )
    page.set_viewport_size({"width": 360, "height": 740})
    page.goto(base.url)
    expect(page.locator("#count")).to_have_text("10,000 captions")
    base.station.add([make_caption(10_001)], "ros")
    expect(page.locator(".row .who").first).to_have_text("uav1 #10001")
    page.locator("#more").scroll_into_view_if_needed()
    expect(page.get_by_text("uav1 #9850")).to_be_attached()
    page.fill("#search", "water")
    expect(page.locator(".row .who")).to_have_text(["uav1 #7"])
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_markup_stays_text_and_odd_records_do_no_harm(page, ground):
    base = ground()
    hostile = make_caption(
        text=HOSTILE,
        aircraft=HOSTILE,
        status=HOSTILE,
        after=KeyframeInfo(2, 1e300, HOSTILE),
        claims=(Claim(HOSTILE, "constructor"),),
        position=None,
    )
    base.station.add([hostile], "ros")
    page.goto(base.url)
    page.click(".row")
    for place in (".row .text", ".craft b", "#detail h2", "figure.after figcaption"):
        expect(page.locator(place)).to_contain_text(HOSTILE)
    expect(page.locator("img[src=x]")).to_have_count(0)


def test_the_page_asks_for_the_token(page, ground, token_file):
    base = ground(token_file=token_file)
    base.station.add([make_caption()], "ros")
    page.goto(f"{base.url}#token=wrong-token")
    expect(page.locator("#login-fault")).to_be_visible()
    expect(page.locator(".row")).to_have_count(0)
    page.fill("#token", "correct-horse")
    page.press("#token", "Enter")
    expect(page.locator(".row")).to_have_count(1)
    assert page.url == base.url


def test_another_site_can_neither_read_nor_drive_it(page, ground, tmp_path):
    base = ground()
    base.station.add([make_caption()], "ros")
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as other:
        threading.Thread(target=other.serve_forever, daemon=True).start()
        page.goto(f"http://127.0.0.1:{other.server_port}/")
        other.shutdown()
    outcomes = page.evaluate(
        """async (url) => {
          const refused = () => "refused";
          const blindly = {method: "POST", mode: "no-cors"};
          await fetch(`${url}api/picture/1/after`, blindly).catch(refused);
          const link = new WebSocket(`${url.replace("http", "ws")}link`, "uav-caption.1");
          return Promise.all([
            new Promise((opened, failed) => { link.onopen = opened; link.onerror = failed; })
              .then(() => "opened", refused),
            fetch(`${url}api/news`).then((response) => response.text(), refused),
          ]);
        }""",
        base.url,
    )
    assert outcomes == ["refused", "refused"]
    assert base.station.wanted_picture([Run.of(make_caption())]) is None
