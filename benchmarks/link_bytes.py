"""Count the bytes that a flight's captions take on each link, by sending them over loopback.

uav-caption replay RECORDING --log flight.sqlite
PYTHONPATH=test python benchmarks/link_bytes.py flight.sqlite
"""

import io
import sys
import threading
import time
from contextlib import contextmanager
from statistics import mean
from urllib.parse import urlsplit

import PIL.Image
from links import FlakyLink, Receiver, eventually

from uav_change_caption.downlink.relay import Relay, RelaySettings, relay_feed
from uav_change_caption.ground.app import Ground, GroundSettings
from uav_change_caption.store.database import CaptionLog
from uav_change_caption.store.pictures import small_jpeg
from uav_change_caption.store.reader import Feed
from uav_change_caption.store.recorder import LogSettings
from uav_change_caption.store.records import Run

IDLE_S = 10


def over_mavlink(feed):
    with Receiver() as receiver:
        relay = Relay(RelaySettings(mavlink=receiver.address, budget=1000), feed.log, str, False)
        relay_feed(feed, relay, threading.Event())
        texts = [(text.text, len(text.get_msgbuf())) for text in receiver.messages("STATUSTEXT")]
    counts = relay.counts()
    briefs = sum(size for text, size in texts if text[1].isdigit() and text[0] == "[")
    sizes = {"MAVLink, a brief": briefs / counts["mavlink_sent"]}
    if findings := counts["mavlink_findings"]:
        sizes["MAVLink, a finding twice"] = sum(s for text, s in texts if text[0] == "F") / findings
    return sizes


@contextmanager
def websocket(aboard):
    """Yield the station, and a function that gives the bytes since its last call."""
    ground = Ground(GroundSettings(port=0, log=""))
    ground.start()
    with FlakyLink(urlsplit(ground.url).port) as link:
        relay = Relay(RelaySettings(ground=f"ws://127.0.0.1:{link.port}"), aboard, lambda: "ok")
        relay.start()

        def used():
            eventually(lambda: relay.is_caught_up)
            total = link.bytes_down + link.bytes_up
            link.bytes_down = link.bytes_up = 0
            return total

        yield ground.station, used
        relay.stop()
    ground.stop()


def main(path):
    feed = Feed(path, follow=False)
    captions = [entry.caption for entry in feed.log.all_entries()]
    sizes = {
        "text": mean(len(caption.text.encode()) for caption in captions),
        "record, as JSON": mean(len(caption.to_json()) for caption in captions),
        **over_mavlink(feed),
    }
    with websocket(feed.log) as (_, used):
        sizes["WebSocket, catching up"] = used() / len(captions)

    aboard, live, pictures, crops = CaptionLog(), [], [], []
    with websocket(aboard) as (station, used):
        eventually(lambda: station.updates("", 0)["contacts"])
        used()
        for caption in captions:
            aboard.add([caption])
            live.append(used())
        time.sleep(IDLE_S)
        idle = used() / IDLE_S
        for caption in captions:
            key = (Run.of(caption), caption.after.id)
            picture = PIL.Image.open(io.BytesIO(feed.log.picture(*key)))
            aboard.add_picture(*key, small_jpeg(picture, LogSettings().log_picture_px))
            station.ask_for_picture(*key)
            eventually(lambda key=key: station.log.picture(*key))
            pictures.append(used())
        for _, key in feed.log.crop_keys():
            aboard.add_crops({key: feed.log.crop(key)})
            eventually(lambda key=key: station.log.crop(key))
            crops.append(used())
    sizes |= {"WebSocket, live": mean(live), "WebSocket, a picture": mean(pictures)}
    sizes |= {"WebSocket, a crop": mean(crops)} if crops else {}

    print(f"mean bytes over {len(captions)} captions, both ways, without TCP/IP headers")
    for name, size in sizes.items():
        print(f"{name:26}{size:8.0f}")
    print(f"{'WebSocket, an idle second':26}{idle:8.0f}")


if __name__ == "__main__":
    main(sys.argv[1])
