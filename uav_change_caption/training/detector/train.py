"""From a scene manifest's boxes to a bundle's detector."""

import logging
import shutil
from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass
from pathlib import Path

import onnx
import torch

from uav_change_caption.errors import InputError
from uav_change_caption.inference.bundle import Bundle
from uav_change_caption.inference.detector import INT8, Detector
from uav_change_caption.inference.manifest import DetectedSubject
from uav_change_caption.inference.onnx.weights import find_weights
from uav_change_caption.settings import Settings
from uav_change_caption.training.config.detector import DetectorRecipe
from uav_change_caption.training.data.manifest import SceneSubject
from uav_change_caption.training.data.scenes import SceneReader
from uav_change_caption.training.detector.batches import MosaicSampler
from uav_change_caption.training.detector.calibration import THRESHOLD, calibrate
from uav_change_caption.training.detector.graph import detector_graph, read_network
from uav_change_caption.training.detector.network import Head, Network
from uav_change_caption.training.detector.pictures import LabelledPicture, store_pictures
from uav_change_caption.training.detector.quantize import quantize
from uav_change_caption.training.detector.trainer import fit

GREY = "detect_grey"
PICTURES_FOLDER = "pictures"
MIN_THINGS = 5
INT8_SAMPLES = 96  # mosaics
HELD_OUT_EVERY = 5  # places, where the manifest names none for validation

log = logging.getLogger(__name__)


def train_detector(
    recipe: DetectorRecipe,
    reader: SceneReader,
    names: Sequence[str],
    earlier: Bundle | None,
    folder: Path,
    settings: Settings,
) -> dict[str, dict[str, DetectedSubject]]:
    """Write graphs into the run's `folder`. Return, by graph, the subjects `names` as it has them.

    They get a head of their own beside those of an `earlier` bundle's detector, which stay as
    they are.
    """
    torch.manual_seed(recipe.seed)
    network = _extended(earlier, len(names)) if earlier else _pretrained(recipe, len(names))
    (scratch := folder / PICTURES_FOLDER).mkdir(exist_ok=True)
    pictures = store_pictures(reader, reader.codes, names, scratch)
    training, validation = _split(pictures, reader.manifest.validation, names)
    log.info("Training on %d pictures, and validating on %d", len(training), len(validation))
    run = _Run({name: reader.manifest.subjects[name] for name in names}, folder, settings)
    network = run.fit("shared", network, training, recipe)
    in_colour = [picture for picture in training if not picture.source.thermal]
    if earlier or len(in_colour) in (0, len(training)):
        subjects = {"detect": run.export("detect", network, validation)}
        run.quantize("detect", training, recipe, earlier)
    else:
        # One small network cannot both take any warm spot for a person and pass over a bright one.
        changes = {"steps": recipe.tuning_steps, "learning_rate": recipe.learning_rate * 2 / 3}
        tuning, subjects = recipe.model_copy(update=changes), {}
        daylight = [picture for picture in validation if not picture.source.thermal] or validation
        for graph, pictures, held_out in (
            ("detect", in_colour, daylight),
            (GREY, training, validation),
        ):
            tuned = run.fit(graph, deepcopy(network), pictures, tuning)
            subjects[graph] = run.export(graph, tuned, held_out)
            if graph != GREY:  # thermal frames are small, and lose a little in int8
                run.quantize(graph, pictures, recipe)
    shutil.rmtree(scratch)
    return subjects


@dataclass(frozen=True)
class _Run:
    subjects: dict[str, SceneSubject]
    folder: Path
    settings: Settings

    def fit(
        self, graph: str, network: Network, pictures: list[LabelledPicture], recipe: DetectorRecipe
    ) -> Network:
        device = "cuda" if self.settings.device != "cpu" and torch.cuda.is_available() else "cpu"
        sampler = MosaicSampler(pictures, list(self.subjects), recipe.side_px, graph == GREY)
        return fit(network, sampler, recipe, self.folder / f"{graph}.ckpt", device)

    def export(
        self, graph: str, network: Network, validation: list[LabelledPicture]
    ) -> dict[str, DetectedSubject]:
        onnx.save(detector_graph(network), file := self.folder / f"{graph}.onnx")
        lowest = THRESHOLD if graph == GREY else 0  # so many warm spots look like a person
        subjects = {
            name: DetectedSubject(
                one=subject.one,
                many=subject.many,
                counted=True,
                threshold=max(subject.threshold or THRESHOLD, lowest),
                head=len(network.heads) - 1,
                channel=channel,
            )
            for channel, (name, subject) in enumerate(self.subjects.items())
        }
        return calibrate(Detector(file, subjects, self.settings), validation, graph == GREY)

    def quantize(
        self,
        graph: str,
        pictures: list[LabelledPicture],
        recipe: DetectorRecipe,
        earlier: Bundle | None = None,
    ) -> None:
        """Write the exported graph's int8 copy, unless it extends a graph that had none."""
        if earlier and graph + INT8 not in earlier.manifest.graphs:
            return
        kept = onnx.load(earlier.graph(graph + INT8)) if earlier else None
        sampler = MosaicSampler(pictures, list(self.subjects), recipe.side_px, graph == GREY)
        exact, samples = onnx.load(self.folder / f"{graph}.onnx"), sampler.batch(INT8_SAMPLES)
        onnx.save(quantize(exact, samples.images, kept), self.folder / f"{graph}{INT8}.onnx")


def _pretrained(recipe: DetectorRecipe, subjects: int) -> Network:
    network = Network([subjects])
    network.backbone.load_imagenet(find_weights(recipe.backbone))
    # The first layer finds edges and colours as it is, and its gradient is costly.
    network.backbone.stem.fuse()
    network.backbone.stem.requires_grad_(False)
    return network


def _extended(earlier: Bundle, subjects: int) -> Network:
    """The new head starts as a copy of the first, with new batch norms and a new last layer."""
    network = read_network(earlier.graph("detect"))
    head = Head(subjects)
    weights = network.heads[0].state_dict()
    head.load_state_dict({k: v for k, v in weights.items() if ".conv.weight" in k}, strict=False)
    network.requires_grad_(False).heads.append(head)
    return network


def _split(
    pictures: list[LabelledPicture], held_out: Sequence[str], names: Sequence[str]
) -> tuple[list[LabelledPicture], list[LabelledPicture]]:
    places = list(dict.fromkeys(picture.place for picture in pictures))
    held_out = held_out or places[::-HELD_OUT_EVERY]
    training = [picture for picture in pictures if picture.place not in held_out]
    validation = [picture for picture in pictures if picture.place in held_out]
    for index, name in enumerate(names):
        counts = [
            sum(
                (p.labels.sure & (p.labels.subjects == index)).sum()
                for p in part
                if p.complete[index]
            )
            for part in (training, validation)
        ]
        if min(counts) < MIN_THINGS:
            raise InputError(
                f"'{name}' has {counts[0]} boxes to train on and {counts[1]} at validation places, "
                f"and needs {MIN_THINGS} of each. Only sources that list it as `complete` count"
            )
    return training, validation
