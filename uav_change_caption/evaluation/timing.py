"""Times each stage of the pipeline, as it captions a flight."""

import re
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from uav_change_caption.pipeline import KeyframePair, PairCaptioner
from uav_change_caption.vision.frame import Frame

STAGES = {
    "read": "reading a frame from the recording",
    "frame": "a frame that no model sees",
    "look": "a look by the detector, with tracking",
    "caption": "a keyframe's caption, less its look",
    "select": "  choosing and matching the keyframe",
    "prepare": "  preparing its pixels",
    "encoder": "  the encoder",
    "compare": "  comparing the two frames' tokens",
    "decode": "  decoding the words",
    "rest": "  evidence, places and the rest",
    "whole": "a keyframe's caption and its look",
}


@dataclass(frozen=True)
class Figures:
    runs: int
    median_ms: float
    p95_ms: float
    mean_ms: float

    @classmethod
    def of(cls, seconds: list[float]) -> "Figures":
        figures = (*np.percentile(seconds, (50, 95)), np.mean(seconds))
        return cls(len(seconds), *(round(1000 * float(figure), 2) for figure in figures))


class Profiler:
    """Wraps each stage of a captioner in a timer, which stays there."""

    def __init__(self, describer: PairCaptioner) -> None:
        self.seconds: dict[str, list[float]] = defaultdict(list)  # by stage
        self._describer = describer
        self._laps: dict[str, float] = defaultdict(float)
        runtime = describer.runtime
        setattr(runtime, "encode", self._timed("encode", runtime.encode))  # noqa: B010
        if speaker := runtime.describer if runtime.manifest.subjects else runtime:
            for method in ("compare", "decode"):
                timed = self._timed(method, getattr(speaker.decoder, method))
                setattr(speaker.decoder, method, timed)
        for method in ("spot", "describe"):
            setattr(describer, method, self._timed(method, getattr(describer, method)))
        setattr(runtime.encoder, "run", self._timed("encoder", runtime.encoder.run))  # noqa: B010

    def figures(self) -> dict[str, Figures]:
        return {stage: Figures.of(self.seconds[stage]) for stage in STAGES if self.seconds[stage]}

    def run(self, frames: Iterable[Frame]) -> Iterator[KeyframePair]:
        """Yield each pair once it is timed. The first is left out, as it encodes two frames."""
        push = self._timed("select", self._describer.restart().push)
        read = self._timed("read", next)
        frames, warm = iter(frames), False
        while True:
            self._laps.clear()
            if (frame := read(frames, None)) is None:
                return
            self.seconds["read"].append(self._laps["read"])
            if (task := push(frame)) is None:
                self.seconds["frame"].append(self._laps["select"])
                continue
            for caption in self._describer.perform(task):
                self._note_look()
                if "describe" in self._laps and caption.trigger != "start":
                    if warm and self._describer.last_pair:
                        self._note_caption()
                        yield self._describer.last_pair
                    warm = True
                    self._laps.clear()
            self._note_look()

    def _note_look(self) -> None:
        if "spot" in self._laps:
            self._laps["look"] = self._laps.pop("spot")
            self.seconds["look"].append(self._laps["look"])

    def _note_caption(self) -> None:
        laps = self._laps
        laps["caption"] = laps["select"] + laps["describe"]
        laps["prepare"] = laps["encode"] - laps["encoder"]
        laps["rest"] = laps["describe"] - laps["encode"] - laps["compare"] - laps["decode"]
        for stage in STAGES.keys() - {"read", "frame", "look", "whole"}:
            self.seconds[stage].append(laps[stage])
        if "look" in laps:
            self.seconds["whole"].append(laps["caption"] + laps["look"])

    def _timed(self, name: str, function: Callable[..., Any]) -> Callable[..., Any]:
        def timed(*arguments: Any, **keywords: Any) -> Any:
            started = time.perf_counter()
            result = function(*arguments, **keywords)
            self._laps[name] += time.perf_counter() - started
            return result

        return timed


def peak_memory_mb(process: int | str = "self") -> int | None:
    """Return the most memory that a process has held, where the system is Linux."""
    try:
        status = Path(f"/proc/{process}/status").read_text()
    except OSError:
        return None
    peak = re.search(r"VmHWM:\s*(\d+) kB", status)
    return round(int(peak[1]) * 1024 / 1e6) if peak else None
