"""What a bundle can speak of."""

from uav_change_caption.inference.manifest import SKY, Manifest
from uav_change_caption.language.changes import OBJECT, OBJECT_NOUN
from uav_change_caption.language.grammar import Noun


def nouns_of(manifest: Manifest, detect: bool = True) -> dict[str, Noun]:
    """Return each subject's words, most notable first: the detector's, then the scenery's."""
    nouns: dict[str, Noun] = {}
    if detect and manifest.detector:
        for name, subject in manifest.detector.subjects.items():
            nouns[name] = subject.model_copy(update={"counted": True})
    scenery = manifest.subjects.items()
    nouns |= {name: noun for name, noun in scenery if name != SKY and name not in nouns}
    return nouns | ({OBJECT: OBJECT_NOUN} if manifest.revisit else {})


def describable_subjects(manifest: Manifest) -> list[str]:
    """Return the scenery that a description may word. What is counted is the grammar's."""
    return [name for name, s in manifest.subjects.items() if name != SKY and not s.counted]


def sayable_subjects(manifest: Manifest, detect: bool = True) -> list[str]:
    return list(nouns_of(manifest, detect))
