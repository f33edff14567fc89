"""Teach a bundle anew which pictures are unfamiliar, in place. Its evidence stays as it is."""

import argparse
import json
import sys
from pathlib import Path

import onnx

from uav_change_caption.cli.training_options import add_cache_argument
from uav_change_caption.errors import CaptionError
from uav_change_caption.inference.bundle import MANIFEST_FILE, Bundle
from uav_change_caption.inference.onnx.weights import sha256
from uav_change_caption.settings import Settings
from uav_change_caption.textfiles import read_json
from uav_change_caption.training.data.manifest import SceneManifest
from uav_change_caption.training.data.scenes import SceneReader
from uav_change_caption.training.evidence.refit import refit_ood_detector


def refit(folder: Path, scenes: Path, data: Path, cache: Path) -> None:
    bundle = Bundle.open(folder)
    reader = SceneReader(SceneManifest.read(scenes), scenes.parent, data)
    graphs = refit_ood_detector(bundle, reader, cache, Settings())
    manifest = read_json(bundle.folder / MANIFEST_FILE)
    for name, graph in graphs.items():
        onnx.save(graph, bundle.graph(name))
        manifest["graphs"][name]["sha256"] = sha256(bundle.graph(name))
    (bundle.folder / MANIFEST_FILE).write_text(json.dumps(manifest, indent=1) + "\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bundle", type=Path, help="its folder")
    parser.add_argument("scenes", type=Path, help="a scene manifest, such as familiar.yaml")
    parser.add_argument("data", type=Path, help="the folder of the manifest's pictures")
    add_cache_argument(parser)
    arguments = parser.parse_args()
    try:
        refit(arguments.bundle, arguments.scenes, arguments.data, arguments.cache)
    except CaptionError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
