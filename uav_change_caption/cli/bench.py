"""`uav-caption bench`."""

import argparse
import json
from collections.abc import Iterable
from dataclasses import asdict
from itertools import chain, islice
from typing import Any

from uav_change_caption.cli.options import add_settings_arguments, settings_from
from uav_change_caption.cli.output import progress
from uav_change_caption.errors import InputError, SettingsError
from uav_change_caption.evaluation.timing import STAGES, Profiler, peak_memory_mb
from uav_change_caption.pipeline import PairCaptioner
from uav_change_caption.sources import open_recording
from uav_change_caption.sources.synthetic import rendered_flight
from uav_change_caption.vision.frame import Frame

RATE_HZ, SIZE = 30, (1920, 1080)
MAX_S_A_CAPTION = 10  # of the rendered flight, which would otherwise go on for ever


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "path",
        nargs="?",
        metavar="PATH",
        help="a bag, a video or a folder of photos; by default a rendered flight at 1080p, 30 Hz",
    )
    parser.add_argument("--topic", help="which camera, if there are several")
    parser.add_argument(
        "--captions", type=int, default=20, metavar="N", help="stop after this many (default 20)"
    )
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")
    add_settings_arguments(parser)


def run(args: argparse.Namespace) -> None:
    settings = settings_from(args)
    if args.captions < 1:
        raise SettingsError(f"--captions must be 1 or more, not {args.captions}")
    frames: Iterable[Frame]
    if args.path is not None:
        frames = recording = open_recording(args.path, topic=args.topic)
        describer = PairCaptioner(settings)
        recording.min_size = describer.min_size
    else:
        flight = rendered_flight(MAX_S_A_CAPTION * (args.captions + 1), RATE_HZ, SIZE)
        frames = chain([next(flight)], flight)  # painted first, so as not to add to the peak
        describer = PairCaptioner(settings)

    profiler = Profiler(describer)
    if not sum(1 for _ in progress(islice(profiler.run(frames), args.captions), unit="caption")):
        raise InputError(
            f"{args.path or 'the rendered flight'}: too little to time; it takes two captions"
        )
    stages = {stage: asdict(figures) for stage, figures in profiler.figures().items()}
    if args.path is None:
        del stages["read"]
    report = {
        "model": describer.model_name,
        "provider": describer.provider,
        "precision": describer.runtime.precision,
        "threads": settings.threads,
        "peak_memory_mb": peak_memory_mb(),
        "stages": stages,
    }
    print(json.dumps(report) if args.json else _table(report))


def _table(report: dict[str, Any]) -> str:
    heading = "{model} on {provider} in {precision}; threads: {threads}".format(**report)
    row = "{:<40}{runs:>6}{median_ms:>9.1f}{p95_ms:>9.1f}{mean_ms:>9.1f}"
    # With no describer, no decoder runs.
    stages = {stage: figures for stage, figures in report["stages"].items() if figures["mean_ms"]}
    peak = report["peak_memory_mb"]
    return "\n".join(
        [
            heading,
            f"{'Milliseconds for':<40}{'runs':>6}{'median':>9}{'95th':>9}{'mean':>9}",
            *(row.format(STAGES[stage], **figures) for stage, figures in stages.items()),
            f"Peak memory: {f'{peak} MB' if peak else 'unknown'}",
        ]
    )
