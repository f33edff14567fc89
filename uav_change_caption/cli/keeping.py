"""`replay --log` and `--report`: keeps a replay's captions and keyframes."""

import argparse
import math
from pathlib import Path
from typing import TYPE_CHECKING

from uav_change_caption.caption import Caption
from uav_change_caption.cli.report import check_outputs
from uav_change_caption.downlink.log import CaptionLog, storable
from uav_change_caption.downlink.recorder import add_keyframe, keyframes_of
from uav_change_caption.evaluation.flight import Flight
from uav_change_caption.evaluation.report import PICTURE_PX, write_report

if TYPE_CHECKING:
    from uav_change_caption.pipeline import KeyframePair

TRAINING_PX = 1024  # larger than on board, as these pictures may be trained on


def add_keeping_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--report", type=Path, metavar="FILE", help="write an HTML flight report")
    parser.add_argument(
        "--log", type=Path, metavar="FILE", help="add the captions and keyframes to a caption log"
    )


class Keeper:
    """Checks its files at once, so that a long replay never ends in a fault of theirs."""

    def __init__(self, args: argparse.Namespace) -> None:
        self._recording = Path(args.path)
        self._report: Path | None = args.report
        self._side = TRAINING_PX if args.log else PICTURE_PX
        self._captions: list[Caption] = []
        outputs = [path for path in (args.report, args.log) if path]
        check_outputs(outputs, [self._recording])
        self._log = CaptionLog(args.log) if outputs else None

    def keep(self, caption: Caption, pair: "KeyframePair | None") -> None:
        if self._log and pair:
            self._captions.append(caption)
            self._log.add([storable(caption)])
            for keyframe in keyframes_of(caption, pair):
                add_keyframe(self._log, *keyframe, self._side, math.inf)

    def finish(self) -> None:
        if self._log and self._report:
            flight = Flight(str(self._recording), self._captions, self._log)
            write_report(self._report, [flight], recording=self._recording)
