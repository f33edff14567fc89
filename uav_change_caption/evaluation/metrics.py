"""The caption metrics that papers print, computed by pycocoevalcap. None is multiplied by 100."""

import logging
import re
import shutil
import subprocess
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from importlib.util import find_spec
from pathlib import Path
from statistics import fmean
from typing import TypeVar

from uav_change_caption.errors import CaptionError, InputError

logger = logging.getLogger(__name__)

Corpus = dict[int, list[str]]
"""Tokenised sentences for each pair, as pycocoevalcap's scorers take them."""

Scores = dict[str, float | None]
"""What cannot be measured is None, never 0."""

Key = TypeVar("Key")

METRIC_NAMES = {"bleu_4": "BLEU-4", "meteor": "METEOR", "rouge_l": "ROUGE-L", "cider": "CIDEr"}
PAPER_METRIC_NAMES = {**METRIC_NAMES, "spice": "SPICE"}


def can_score() -> bool:
    """Whether pycocoevalcap is installed."""
    return find_spec("pycocoevalcap") is not None


def plain_score(
    name: str, predictions: Sequence[str], references: Sequence[Sequence[str]]
) -> float:
    """Return bleu_4, rouge_l or cider, of one prediction a pair. Needs no Java."""
    _require_scorers()
    return _python_score(name, *_corpora(predictions, references, _plain_tokens))


def caption_metrics(
    predictions: Sequence[str], references: Sequence[Sequence[str]], spice: bool = False
) -> Scores:
    """Corpus BLEU-4, METEOR, ROUGE-L and CIDEr. What cannot run here is None, with a warning."""
    if len(predictions) == 1:
        logger.warning("CIDEr weighs words by their rarity among pairs, so on one pair it is 0")
    return subset_metrics(predictions, references, {"": range(len(predictions))}, spice)[""]


def subset_metrics(
    predictions: Sequence[str],
    references: Sequence[Sequence[str]],
    subsets: Mapping[Key, Sequence[int]],
    spice: bool = False,
) -> dict[Key, Scores]:
    """Score each subset of the pairs as a corpus of its own. Java's tools start only once."""
    _require_scorers()
    has_java = shutil.which("java") is not None
    if not has_java:
        logger.warning(
            "Java is not installed, so METEOR is missing and a plainer tokenizer is used: "
            "the other scores may differ a little from published ones. To mend that, "
            "install a Java runtime, such as default-jre-headless"
        )
    whole = _corpora(predictions, references, _ptb_tokens if has_java else _plain_tokens)
    parts = {
        name: ({pair: whole[0][pair] for pair in pairs}, {pair: whole[1][pair] for pair in pairs})
        for name, pairs in subsets.items()
    }
    meteor = (_meteor(parts) if has_java else None) or {}
    each_spice = _spice(*whole) if spice else None
    scores: dict[Key, Scores] = {}
    for name, part in parts.items():
        scores[name] = {
            key: meteor.get(name) if key == "meteor" else _python_score(key, *part)
            for key in METRIC_NAMES
        }
        if spice:
            scores[name]["spice"] = fmean(each_spice[i] for i in part[0]) if each_spice else None
    return scores


def _python_score(name: str, expected: Corpus, predicted: Corpus) -> float:
    from pycocoevalcap.bleu.bleu import Bleu
    from pycocoevalcap.cider.cider import Cider
    from pycocoevalcap.rouge.rouge import Rouge

    if name == "bleu_4":
        return float(Bleu(4).compute_score(expected, predicted, verbose=0)[0][3])
    if name == "cider" and not any(any(group) for group in expected.values()):
        return 0.0  # its scorer fails where there is no word to weigh
    return float({"rouge_l": Rouge, "cider": Cider}[name]().compute_score(expected, predicted)[0])


def _require_scorers() -> None:
    if not can_score():
        raise CaptionError("caption metrics need pycocoevalcap: pip install '.[score]'")


def _corpora(
    predictions: Sequence[str],
    references: Sequence[Sequence[str]],
    tokenize: Callable[[list[str]], list[str]],
) -> tuple[Corpus, Corpus]:
    """Return the references and the predictions, tokenised, in the scorers' order."""
    if len(predictions) != len(references):
        raise InputError(f"{len(predictions)} predictions for {len(references)} pairs")
    if not predictions or not all(references):
        raise InputError("scoring needs at least one pair, and a reference for each")
    sentences = [*predictions, *(sentence for group in references for sentence in group)]
    sentences = [unicodedata.normalize("NFC", sentence) for sentence in sentences]
    # Any line break would shift later sentences onto the wrong pair; METEOR splits at "|||".
    tokens = iter(tokenize([" ".join(s.replace("|", " ").split()) for s in sentences]))
    predicted = {pair: [next(tokens)] for pair in range(len(predictions))}
    expected = {pair: [next(tokens) for _ in group] for pair, group in enumerate(references)}
    if not any(any(group) for group in expected.values()):
        raise InputError("every reference is blank")
    return expected, predicted


def _plain_tokens(sentences: list[str]) -> list[str]:
    return [" ".join(re.findall(r"\w+(?:-\w+)*", sentence.lower())) for sentence in sentences]


def _ptb_tokens(sentences: list[str]) -> list[str]:
    # pycocoevalcap's own wrapper writes into its package folder, which may be read-only.
    from pycocoevalcap.tokenizer import ptbtokenizer

    jar = Path(ptbtokenizer.__file__).with_name(ptbtokenizer.STANFORD_CORENLP_3_4_1_JAR)
    tokenizer = ["edu.stanford.nlp.process.PTBTokenizer", "-preserveLines", "-lowerCase"]
    java = subprocess.run(
        ["java", "-cp", str(jar), *tokenizer],
        input="".join(f"{sentence}\n" for sentence in sentences).encode(errors="replace"),
        capture_output=True,
    )
    lines = java.stdout.decode().splitlines()
    if java.returncode or len(lines) != len(sentences):
        raise CaptionError(f"Java's tokenizer failed: {java.stderr.decode(errors='replace')}")
    return [
        " ".join(word for word in line.rstrip().split(" ") if word not in ptbtokenizer.PUNCTUATIONS)
        for line in lines
    ]


def _meteor(parts: dict[Key, tuple[Corpus, Corpus]]) -> dict[Key, float] | None:
    from pycocoevalcap.meteor.meteor import Meteor

    scorer = Meteor()
    try:
        return {name: float(scorer.compute_score(*part)[0]) for name, part in parts.items()}
    except (OSError, ValueError) as error:
        logger.warning("METEOR is missing: its Java process, which needs 2 GB, failed (%s)", error)
        return None
    finally:
        if scorer.lock.locked():  # left held by a failure; its destructor would wait for ever
            scorer.lock.release()


def _spice(expected: Corpus, predicted: Corpus) -> list[float] | None:
    """Return each pair's SPICE. Its scorer would download 400 MB unasked, so look first."""
    from pycocoevalcap.spice import get_stanford_models as models
    from pycocoevalcap.spice.spice import Spice

    parser = Path(models.SPICEDIR, models.SPICELIB, f"{models.JAR}.jar")
    if not (parser.exists() and shutil.which("java")):
        logger.warning(
            "SPICE is missing. It needs Java 8 to 14, and Stanford CoreNLP, which this "
            "downloads: python -m pycocoevalcap.spice.get_stanford_models"
        )
        return None
    try:
        return [pair["All"]["f"] for pair in Spice().compute_score(expected, predicted)[1]]
    except (OSError, ValueError, subprocess.CalledProcessError) as error:
        logger.warning(
            "SPICE is missing: it failed (%s). It needs Java 8 to 14, 8 GB of memory, and "
            "leave to write in pycocoevalcap's folder",
            error,
        )
        return None
