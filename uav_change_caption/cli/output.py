"""Where a command's results go: captions to standard output, and files only where it is safe."""

import argparse
import logging
import re
import signal
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple, TypeVar

from tqdm import tqdm

from uav_change_caption.caption import Caption
from uav_change_caption.errors import InputError

T = TypeVar("T")

_SNIFFED_BYTES = 4096


class Kind(NamedTuple):
    """A kind of output, and how a file begins that it may replace. With no `start`, none may be."""

    name: str
    start: bytes | None = None


HTML = Kind("an HTML report", rb"\s*<(?i:!doctype html|html)")
GEOJSON = Kind("GeoJSON", rb'\s*\{.*"type"\s*:\s*"FeatureCollection"')
KML = Kind("KML", rb"\s*<.*<kml\b|\s*<kml\b")
PICTURE = Kind(  # a photo has EXIF, and a drawing of ours has none
    "a drawn picture", rb"(?!.*(?:Exif\0\0|eXIf))(?:\xff\xd8|\x89PNG|RIFF....WEBP)"
)
LOG = Kind("a caption log", rb"SQLite format 3\0")
CSV = Kind("a CSV")  # it may hold hours of corrections
BAG = Kind("a bag")


def check_outputs(
    outputs: Iterable[tuple[Path | None, Kind]], inputs: Iterable[str | Path | None]
) -> None:
    """Raise InputError, before any work, if writing an output could fail or lose something."""
    taken = {Path(path).expanduser().resolve() for path in inputs if path}
    for path, kind in outputs:
        if path is None:
            continue
        if path.resolve() in taken:
            raise InputError(f"{path}: is named twice, and would be overwritten")
        taken.add(path.resolve())
        if kind.start is None and path.exists():
            raise InputError(f"{path}: exists already; remove it, or give another name")
        if path.is_dir():
            raise InputError(f"{path}: is a folder")
        if not path.parent.is_dir():
            raise InputError(f"{path}: there is no folder {path.parent}")
        if kind.start and path.is_file():
            with path.open("rb") as file:
                start = file.read(_SNIFFED_BYTES)
            if start and not re.match(kind.start, start, re.DOTALL):
                raise InputError(
                    f"{path}: exists and is not {kind.name}; remove it, or give another name"
                )


@contextmanager
def sigterm_as_interrupt() -> Iterator[None]:
    """Let `kill`, `timeout` and systemd stop a command as Ctrl-C does, so that it tidies up."""
    previous = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, previous)


class ProgressAwareHandler(logging.Handler):
    """Logs above a progress bar and not through it."""

    def emit(self, record: logging.LogRecord) -> None:
        prefix = "warning: " if record.levelno >= logging.WARNING else ""
        tqdm.write(prefix + self.format(record), file=sys.stderr)


def add_json_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print whole records, one a line")


def print_caption(caption: Caption, as_json: bool) -> None:
    tqdm.write(caption.to_json() if as_json else _line(caption), file=sys.stdout)
    sys.stdout.flush()


def progress(items: Iterable[T], total: int | None = None, unit: str = "frame") -> Iterable[T]:
    """Show a bar while the items are taken, if someone is watching."""
    return tqdm(items, total=total, unit=unit, leave=False, disable=None)


def _line(caption: Caption) -> str:
    names = [frame.source or f"keyframe {frame.id}" for frame in (caption.before, caption.after)]
    if caption.before.run:
        names[0] = f"earlier {names[0]}"
    line = f"{' -> '.join(names)}  {caption.text}"
    if caption.findings:
        from uav_change_caption.reports.labels import format_finding

        line += f"  [{'; '.join(map(format_finding, caption.findings))}]"
    return printable(line)


def printable(line: str) -> str:
    """A file's name may hold control characters, or letters that this terminal lacks."""
    line = "".join(letter if letter.isprintable() else "?" for letter in line)
    encoding = sys.stdout.encoding or "ascii"
    return line.encode(encoding, "replace").decode(encoding)
