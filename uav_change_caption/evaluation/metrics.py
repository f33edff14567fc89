"""The caption metrics that papers print, computed by pycocoevalcap. None is multiplied by 100."""

import logging
import re
import shutil
import subprocess
import unicodedata
from collections.abc import Callable, Sequence
from importlib.util import find_spec
from pathlib import Path

from uav_change_caption.errors import CaptionError, InputError

logger = logging.getLogger(__name__)

Corpus = dict[int, list[str]]
"""Tokenised sentences for each pair, as pycocoevalcap's scorers take them."""

METRIC_NAMES = {"bleu_4": "BLEU-4", "meteor": "METEOR", "rouge_l": "ROUGE-L", "cider": "CIDEr"}


def can_score() -> bool:
    """Whether pycocoevalcap is installed."""
    return find_spec("pycocoevalcap") is not None


def cider(predictions: Sequence[str], references: Sequence[Sequence[str]]) -> float:
    """CIDEr of one prediction a pair against that pair's references. Needs no Java."""
    _require_scorers()
    from pycocoevalcap.cider.cider import Cider

    return float(Cider().compute_score(*_corpora(predictions, references, _plain_tokens))[0])


def caption_metrics(
    predictions: Sequence[str], references: Sequence[Sequence[str]]
) -> dict[str, float | None]:
    """Corpus BLEU-4, METEOR, ROUGE-L and CIDEr. METEOR is None where Java is missing."""
    _require_scorers()
    from pycocoevalcap.bleu.bleu import Bleu
    from pycocoevalcap.cider.cider import Cider
    from pycocoevalcap.rouge.rouge import Rouge

    has_java = shutil.which("java") is not None
    if not has_java:
        logger.warning(
            "Java is not installed, so METEOR is missing and a plainer tokenizer is used: "
            "the other scores may differ a little from published ones"
        )
    corpora = _corpora(predictions, references, _ptb_tokens if has_java else _plain_tokens)
    if len(predictions) == 1:
        logger.warning("CIDEr weighs words by their rarity among pairs, so on one pair it is 0")
    return {
        "bleu_4": float(Bleu(4).compute_score(*corpora, verbose=0)[0][3]),
        "meteor": _meteor(*corpora) if has_java else None,
        "rouge_l": float(Rouge().compute_score(*corpora)[0]),
        "cider": float(Cider().compute_score(*corpora)[0]),
    }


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


def _meteor(expected: Corpus, predicted: Corpus) -> float | None:
    from pycocoevalcap.meteor.meteor import Meteor

    scorer = Meteor()
    try:
        return float(scorer.compute_score(expected, predicted)[0])
    except (OSError, ValueError) as error:
        logger.warning("METEOR is missing: its Java process, which needs 2 GB, failed (%s)", error)
        return None
    finally:
        if scorer.lock.locked():  # left held by a failure; its destructor would wait for ever
            scorer.lock.release()
