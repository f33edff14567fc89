"""`uav-caption replay`: caption a bag, a video or a folder of photos."""

import argparse
import re
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from uav_change_caption import memory
from uav_change_caption.api import Captioner
from uav_change_caption.caption import Caption
from uav_change_caption.cli.options import add_settings_arguments, settings_from
from uav_change_caption.cli.output import (
    HTML,
    LOG,
    add_json_argument,
    check_outputs,
    print_caption,
    progress,
    sigterm_as_interrupt,
)
from uav_change_caption.errors import InputError
from uav_change_caption.reports.flight import Flight
from uav_change_caption.reports.html import PICTURE_PX, write_report
from uav_change_caption.sources import Recording, open_recording
from uav_change_caption.store.database import CaptionLog
from uav_change_caption.store.pictures import add_pictures
from uav_change_caption.store.records import storable

if TYPE_CHECKING:
    from uav_change_caption.pipeline import KeyframePair

TRAINING_PX = 1024  # larger than on board, as these pictures may be trained on


def add_keeping_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--report", type=Path, metavar="FILE", help="write an HTML flight report")
    parser.add_argument(
        "--log", type=Path, metavar="FILE", help="add the captions and keyframes to a caption log"
    )


class ReplayRecorder:
    """Checks its files at once, so that a long replay never ends in a fault of theirs."""

    def __init__(self, args: argparse.Namespace, recording: Path | None, since: str = "") -> None:
        self._recording = recording
        self._report: Path | None = args.report
        self._side = TRAINING_PX if args.log else PICTURE_PX
        self._last: Caption | None = None
        check_outputs([(args.report, HTML), (args.log, LOG)], [recording, since])
        self._log = CaptionLog(args.log) if args.report or args.log else None

    def keep(self, caption: Caption, pair: "KeyframePair | None") -> None:
        if self._log and pair:
            self._last = caption
            self._log.add([storable(caption)])
            add_pictures(self._log, caption, pair, self._side)

    def finish(self) -> None:
        if self._log and self._report:
            last = self._last
            entries = self._log.entries_of(last.aircraft, last.run) if last else []
            flight = Flight(str(self._recording or "The rendered flight"), entries, self._log)
            write_report(self._report, [flight], recording=self._recording)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("path", metavar="PATH", help="a bag, a video or a folder of photos")
    parser.add_argument(
        "--topic", help="which camera, if there are several: a bag's topic or a set of photos"
    )
    for flag, verb in (("--start", "begin"), ("--end", "stop")):
        parser.add_argument(
            flag,
            type=_seconds,
            metavar="TIME",
            help=f"{verb} this far into the recording, as 90 or 1:30",
        )
    parser.add_argument(
        "--since",
        metavar="EARLIER",
        help="also say what changed since this flight: a recording, or a log with pictures",
    )
    add_json_argument(parser)
    add_keeping_arguments(parser)
    add_settings_arguments(parser)


@sigterm_as_interrupt()
def run(args: argparse.Namespace) -> None:
    memory.reuse_buffers()
    settings = settings_from(args)
    recording = open_recording(args.path, topic=args.topic, start=args.start, end=args.end)
    if settings.since and not Path(settings.since).expanduser().exists():
        raise InputError(f"{settings.since}: no such file or folder, for the earlier flight")
    keeper = ReplayRecorder(args, Path(args.path), settings.since)
    captioner = Captioner(settings)
    recording.min_size = captioner.describer.min_size
    triggers: list[str] = []
    try:
        for caption in captioner.frames(progress(recording, recording.total, "frame")):
            keeper.keep(caption, captioner.describer.last_pair)
            triggers.append(caption.trigger)
            print_caption(caption, args.json)
            memory.trim()
    except (KeyboardInterrupt, Exception):
        if triggers:
            keeper.finish()  # a report of the flight so far
        raise
    keeper.finish()
    print(_summary(recording, triggers), file=sys.stderr)
    print_comparison(captioner)


def print_comparison(captioner: Captioner) -> None:
    if (revisitor := captioner.describer.revisitor) and revisitor.earlier.index.count:
        print(f"{revisitor.summary()}.", file=sys.stderr)


def _seconds(text: str) -> float:
    if not re.fullmatch(r"(\d+:){0,2}(\d+\.?\d*|\.\d+)", text):
        raise argparse.ArgumentTypeError(f"'{text}' is not a time such as 90, 1.5 or 1:30")
    return sum(float(part) * 60**place for place, part in enumerate(reversed(text.split(":"))))


def _summary(recording: Recording, triggers: list[str]) -> str:
    parts = [f"{_counted(len(triggers), 'caption')} from {_counted(recording.read, 'frame')}"]
    if set(triggers) <= {"start"} and recording.read > 1:
        parts.append("the view never changed enough")
    if recording.skipped:
        parts.append(f"{recording.skipped} skipped as unreadable")
    if recording.cut_short:
        parts.append("the recording is cut short or damaged")
    return "; ".join(parts) + "."


def _counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"
