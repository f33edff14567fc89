"""Times a caption in flight against one bare pass of the encoder. Run it on a quiet machine.

python benchmarks/caption_cost.py [FLIGHT]

FLIGHT is a bag, a video or a folder of photos; without one, the rendered flight at 1080p.
"""

import argparse
import statistics
import time

from uav_change_caption.cli.options import add_settings_arguments, settings_from
from uav_change_caption.pipeline import Describer, Selector
from uav_change_caption.sources import open_recording
from uav_change_caption.sources.rendered import rendered_flight


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("flight", nargs="?")
    add_settings_arguments(parser)
    args = parser.parse_args()
    settings = settings_from(args)
    selector, describer = Selector(settings), Describer(settings)
    runtime = describer.runtime
    frames = open_recording(args.flight) if args.flight else rendered_flight(20, 30, (1920, 1080))

    plain, captions, bare = [], [], []
    for frame in frames:
        started = time.perf_counter()
        said = [describer.describe(pair) for pair in selector.push(frame)]
        (captions if said else plain).append(time.perf_counter() - started)
        if said:  # in turns, so that both meet the same machine
            tensor = runtime.manifest.preprocessing.tensor(frame.image)
            started = time.perf_counter()
            runtime.encoder.run(image=tensor)
            bare.append(time.perf_counter() - started)

    # The first caption of a run encodes two keyframes.
    plain_ms, caption_ms, bare_ms = (
        1000 * statistics.median(t) for t in (plain, captions[1:], bare)
    )
    print(f"{describer.model_name} on {describer.provider} in {runtime.precision}; medians of")
    print(f"{len(bare):5} bare passes of the encoder      {bare_ms:7.1f} ms")
    print(f"{len(captions) - 1:5} captions, matching included     {caption_ms:7.1f} ms")
    print(f"{len(plain):5} frames that were no keyframe    {plain_ms:7.1f} ms")
    print(f"A caption costs {caption_ms / bare_ms:.2f} bare passes.")


if __name__ == "__main__":
    main()
