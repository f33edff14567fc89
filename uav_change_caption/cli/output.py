"""Captions go to standard output. Progress and warnings go to standard error."""

import argparse
import logging
import sys
from collections.abc import Iterable
from typing import TypeVar

from tqdm import tqdm

from uav_change_caption.caption import Caption

T = TypeVar("T")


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
    line = f"{' -> '.join(names)}  {caption.text}"
    # A file's name may hold control characters, or letters that this terminal lacks.
    line = "".join(letter if letter.isprintable() else "?" for letter in line)
    encoding = sys.stdout.encoding or "ascii"
    return line.encode(encoding, "replace").decode(encoding)
