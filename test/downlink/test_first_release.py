"""Either end of a link may still be the first release. Its own code runs here, out of git."""

import re
import socket
import subprocess

import pytest
from captions import captions_in, jpeg, make_caption, write_log
from links import eventually, finding, free_port, make_radio, make_uplink, with_findings
from support import ROOT

from uav_change_caption.store.database import CaptionLog
from uav_change_caption.store.records import FindingKey, Run

RELEASE = "bdf086c"


@pytest.fixture(scope="module")
def release(tmp_path_factory):
    folder = tmp_path_factory.mktemp("release")
    unpack = f"git archive {RELEASE} uav_change_caption ':!*.onnx' | tar -xC \"$0\""
    subprocess.run(["sh", "-c", unpack, folder], cwd=ROOT, capture_output=True)
    if not (folder / "uav_change_caption").is_dir():
        pytest.skip("needs the repository's history")
    return folder


def test_the_first_ground_reads_todays_relay(release, tmp_path, command, running):
    kept, radio = tmp_path / "ground", f"127.0.0.1:{free_port(socket.SOCK_DGRAM)}"
    options = ("--port", 0, "--log", kept, "--mavlink", f"udpin:{radio}")
    old = command("ground", *options, folder=release, until="The page is at")
    sighting = with_findings(1, finding(7), aircraft="A very long name for an aircraft")
    aboard = CaptionLog(write_log(tmp_path / "aboard", [sighting]))
    aboard.add_crops({FindingKey.of(sighting, finding(7)): jpeg()})
    uplink = running(make_uplink(aboard, re.search(r"http://\S+", old.errors())[0]))
    eventually(lambda: uplink.is_caught_up)
    assert [(c.seq, c.claims) for c in captions_in(kept)] == [(1, sighting.claims)]

    sender = running(make_radio(f"udpout:{radio}"))
    for caption in (sighting, make_caption(2, aircraft=sighting.aircraft)):
        sender.put(caption)
    eventually(lambda: len(captions_in(kept)) >= 3)
    heard = [(c.aircraft, c.seq, c.text) for c in captions_in(kept)[1:]]
    assert heard == [("system 1", 1, "steady: +vehicle"), ("system 1", 2, "right: +road")]
    assert "Traceback" not in old.errors()


def test_todays_ground_reads_the_first_relay(release, command, ground):
    radio, log = (
        f"127.0.0.1:{free_port(socket.SOCK_DGRAM)}",
        ROOT / "test/released/v1/flight.sqlite",
    )
    base, flight = ground(mavlink=f"udpin:{radio}"), captions_in(log)
    base.station.ask_for_picture(Run.of(flight[0]), flight[0].after.id)
    links = ("--ground", base.url, "--mavlink", f"udpout:{radio}", "--budget", 500)
    assert command("relay", "--from", log, *links, folder=release).wait(60) == 0
    eventually(lambda: len(captions_in(base.station.log)) == 2 * len(flight))
    received = captions_in(base.station.log)
    assert {c for c in received if c.trigger != "radio"} == set(flight)
    assert {c.text for c in received if c.trigger == "radio"} == {c.brief for c in flight}
    assert base.station.log.picture(Run.of(flight[0]), flight[0].after.id)
