"""`train --check`: reads all the data of a run and reports its faults, without training."""

import logging
import shutil
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tqdm import tqdm

from uav_change_caption.errors import InputError
from uav_change_caption.inference.manifest import Perception
from uav_change_caption.language.vocabulary import Vocabulary, words_of
from uav_change_caption.settings import Settings
from uav_change_caption.training.captioner.init import read_word_vectors
from uav_change_caption.training.config.recipe import Recipe
from uav_change_caption.training.config.tuning import open_bundle
from uav_change_caption.training.data.features import FeatureCache
from uav_change_caption.training.data.manifest import SceneManifest
from uav_change_caption.training.data.pair_examples import PairEncoder
from uav_change_caption.training.data.pairs import CaptionedPair, in_split, refuse
from uav_change_caption.training.data.scenes import SceneReader
from uav_change_caption.training.describer.tuning import scenery_pairs
from uav_change_caption.training.describer.views import phrased_scenes
from uav_change_caption.training.prepare import Source, check_trainable
from uav_change_caption.vision.image_io import check_picture

log = logging.getLogger(__name__)


def check(recipe: Recipe, source: Source, cache: Path, settings: Settings) -> Iterator[str]:
    """Yield a summary's lines. Raises what would stop the run, and warns of what would harm it."""
    check_trainable(recipe, source)
    if source.manifest:
        yield from _scenes(source.manifest, Path(recipe.scenes), source.pictures)
        if recipe.phrases:
            entries = [e for _, e in phrased_scenes(recipe, source.manifest, source.pictures)]
            yield f"{sum(len(e.regions) for e in entries):,} phrases on {len(entries):,} pictures"
        FeatureCache(recipe.encoder, cache, settings)
    elif recipe.trains_describer:
        pairs = scenery_pairs(source.pairs, open_bundle(recipe.init), recipe.pairs)
        yield from _captions(recipe, pairs)
        yield f"{_open_pictures(pairs):,} pictures"
    else:
        yield from _captions(recipe, source.pairs)
        _warn_of_leaks(source.pairs)
        count = _open_pictures(source.pairs)
        yield _room(count, recipe, FeatureCache(recipe.encoder, cache, settings))


def _scenes(manifest: SceneManifest, file: Path, pictures: Path | None) -> Iterator[str]:
    places: Counter[str] = Counter()
    shown: dict[str, set[str]] = {subject: set() for subject in manifest.subjects}
    scenes = SceneReader(manifest, file.parent, pictures or file.parent)
    for scene in tqdm(scenes, "Reading", unit="picture", disable=None):
        places[scene.place] += 1
        for code, subject in enumerate(manifest.subjects):
            if (scene.classes == code).any():
                shown[subject].add(scene.place)
    faults = [f"is of the validation place '{p}'" for p in manifest.validation if p not in places]
    faults += [f"shows the subject '{subject}'" for subject, where in shown.items() if not where]
    refuse([f"{file}: no picture {fault}" for fault in faults])
    yield f"{places.total():,} pictures of {len(places):,} places"
    yield "Places with each subject: " + ", ".join(f"{s} {len(p)}" for s, p in shown.items())


def _captions(recipe: Recipe, pairs: list[CaptionedPair]) -> Iterator[str]:
    for name in ("train", "val", "test"):
        split = in_split(pairs, name)
        forward, reverse = (
            sum(len(getattr(p, way)) for p in split) for way in ("forward", "reverse")
        )
        yield f"{name}: {len(split):,} pairs, {forward:,} captions, {reverse:,} reverse captions"
    if len(in_split(pairs, "val")) < 2:
        log.warning("%s: with under two val pairs, the last weights are kept", recipe.pairs)
    if kinds := Counter(pair.kind for pair in pairs if pair.kind):
        yield "Types: " + ", ".join(f"{kind} {count:,}" for kind, count in sorted(kinds.items()))

    counts: Counter[str] = Counter()
    too_long = []
    for pair in in_split(pairs, "train"):
        for text in (*pair.forward, *pair.reverse):
            counts.update(words := words_of(text.rest))
            too_long += [pair.origin] * (len(words) >= recipe.model.max_words)
    known = [word for word, count in counts.items() if count >= recipe.model.min_word_count]
    yield f"Vocabulary: {len(known):,} of {len(counts):,} words"
    if path := recipe.model.word_vectors:
        vectors = read_word_vectors(Path(path), Vocabulary.of(known), recipe.model.word_width)
        yield f"Word vectors: for {len(vectors):,} of them"
    if too_long:
        log.warning(
            "%s: a caption is too long for `model.max_words`. %d in all will be cut",
            *(too_long[0], len(too_long)),
        )


def _warn_of_leaks(pairs: list[CaptionedPair]) -> None:
    trained = {picture for pair in in_split(pairs, "train") for picture in pair.pictures}
    if leaks := [p for p in pairs if p.split != "train" and trained.intersection(p.pictures)]:
        log.warning(
            "%s: this %s pair shares a picture with training, which flatters scores. %d in all do",
            *(leaks[0].origin, leaks[0].split, len(leaks)),
        )


def _open_pictures(pairs: list[CaptionedPair]) -> int:
    """Decode each picture, and return how many there are."""
    origins = {picture: pair.origin for pair in reversed(pairs) for picture in pair.pictures}

    def fault(picture: Path) -> str:
        try:
            check_picture(picture)
        except InputError as error:
            return f"{origins[picture]}: {error}"
        return ""

    threads = ThreadPoolExecutor()
    try:
        results = threads.map(fault, reversed(origins))
        refuse(list(filter(None, tqdm(results, "Reading", len(origins), disable=None))))
    finally:
        threads.shutdown(cancel_futures=True)  # or Ctrl-C would wait for them all
    return len(origins)


def _room(pictures: int, recipe: Recipe, features: FeatureCache) -> str:
    encoder = PairEncoder(features, Perception(tokens=recipe.encoder.tokens, masks=recipe.masks))
    needed, free = pictures * encoder.bytes_per_picture, shutil.disk_usage(features.folder).free
    if needed > free and not encoder.folder.exists():
        log.warning(
            "%s has only %.1f GB free; name another with --cache", features.folder, free / 1e9
        )
    return f"{pictures:,} pictures, whose features take {needed / 1e9:.2f} GB"
