"""Caption records as logs and links hold them, and the keys that name their parts."""

from collections.abc import Iterable
from typing import NamedTuple

from uav_change_caption.caption import REVISIT, Caption, Finding, KeyframeInfo, Location
from uav_change_caption.errors import InputError
from uav_change_caption.settings import MAX_NAME_LENGTH

MAX_RECORD_BYTES = 64_000
MAX_RECEIVED_BYTES = 4 * MAX_RECORD_BYTES  # leaves room for fields that a later release adds
MAX_NUMBER = 2**53 - 1  # the largest that a browser counts exactly

# The triggers of what the ground rebuilds from the radio: a brief, and a finding's line.
RADIO = "radio"
RADIO_FINDING = "radio_finding"
DEPARTURES = ("leaves", "disappears")


class Run(NamedTuple):
    """One camera of one aircraft, from a start of the captioner to its end."""

    aircraft: str
    camera: str
    run: str

    @classmethod
    def of(cls, caption: Caption) -> "Run":
        return cls(caption.aircraft, caption.camera, caption.run)

    @classmethod
    def of_keyframe(cls, caption: Caption, keyframe: KeyframeInfo) -> "Run":
        """Return the run under which its picture is kept, which may be an earlier flight's."""
        return cls(caption.aircraft, caption.camera, keyframe.run or caption.run)


class FindingKey(NamedTuple):
    """One thing, on any link. The radio does not name the camera, and each has its own run."""

    aircraft: str
    run: str
    id: int

    @classmethod
    def of(cls, caption: Caption, finding: Finding) -> "FindingKey":
        return cls(caption.aircraft, caption.run, finding.id)


class Record(NamedTuple):
    """A caption with its JSON as received, which may have fields that this release lacks."""

    caption: Caption
    text: str


class Entry(NamedTuple):
    """A record in a log."""

    id: int  # grows with each caption added
    made: float  # when the caption was made, in Unix seconds on this computer's clock
    caption: Caption
    text: str


Item = Caption | Record | Entry


def caption_of(item: Item) -> Caption:
    return item if isinstance(item, Caption) else item.caption


def json_of(item: Item) -> str:
    return item.to_json() if isinstance(item, Caption) else item.text


def read_record(text: str) -> Record:
    """Raises InputError if the text is no caption record, or is beyond a log's limits."""
    if len(text.encode(errors="replace")) > MAX_RECEIVED_BYTES:
        raise InputError("too long to be a caption record")
    if not _is_unicode(text):
        raise InputError("not a caption record: it is not valid Unicode")
    return Record(storable(Caption.from_json(text)), text)


def storable(caption: Caption) -> Caption:
    """Return the caption, or raise InputError if it is beyond what a log and a link take."""
    numbers = (caption.seq, caption.before.id, caption.after.id, *(f.id for f in caption.findings))
    if not all(0 <= number <= MAX_NUMBER for number in numbers):
        raise InputError(f"a caption's seq and ids must be from 0 to {MAX_NUMBER}")
    names = (*Run.of(caption), caption.before.run or "", caption.after.run or "")
    if not all(len(name) <= MAX_NAME_LENGTH and _is_unicode(name) for name in names):
        raise InputError(
            f"aircraft, camera and run must be text of at most {MAX_NAME_LENGTH} characters"
        )
    try:
        size = len(caption.to_json())
    except ValueError as error:
        raise InputError("a caption's numbers must be finite") from error
    if size > MAX_RECORD_BYTES:
        raise InputError(f"a caption record is over the limit of {MAX_RECORD_BYTES:,} bytes")
    return caption


def is_quiet_revisit(caption: Caption) -> bool:
    """Whether it says only that ground was compared, or was not. Its pictures are not kept."""
    return caption.trigger == REVISIT and not caption.claims


def without_radio_copies(entries: Iterable[Entry]) -> list[Entry]:
    """Drop what was heard on the radio if its full record came too."""
    entries = list(entries)
    full = [e.caption for e in entries if e.caption.trigger not in (RADIO, RADIO_FINDING)]
    captions = {(c.aircraft, c.run, c.seq) for c in full}
    findings = {news for caption in full for news in _news_in(caption)}

    def is_copy(caption: Caption) -> bool:
        if caption.trigger == RADIO_FINDING:
            return _news_in(caption) <= findings
        return caption.trigger == RADIO and (caption.aircraft, caption.run, caption.seq) in captions

    return [entry for entry in entries if not is_copy(entry.caption)]


def _news_in(caption: Caption) -> set[tuple[FindingKey, bool, str]]:
    """Return each finding's key, whether the thing has gone, and its place as the radio has it."""
    return {
        (FindingKey.of(caption, finding), finding.event in DEPARTURES, _coarse(finding.location))
        for finding in caption.findings
    }


def _coarse(place: Location | None) -> str:
    return f"{place.latitude:.5f},{place.longitude:.5f}" if place else ""


def _is_unicode(text: str) -> bool:
    """A file's name, or a JSON escape, can put half of a surrogate pair into a string."""
    return text.encode(errors="replace").decode() == text
