"""The ground's end of one aircraft's WebSocket link."""

import base64
import logging

from pydantic import ValidationError

from uav_change_caption.downlink.priority import WatchList
from uav_change_caption.downlink.websocket.protocol import (
    MAX_CROP_BYTES,
    Answer,
    Keyframe,
    Picture,
    Report,
    Status,
)
from uav_change_caption.errors import InputError
from uav_change_caption.ground.state import PICTURE_BUDGET_BYTES, Station
from uav_change_caption.store.records import FindingKey, Run, read_record

logger = logging.getLogger(__name__)

VIA = "link"
MAX_RANGES = 1000  # for one run; past this the aircraft sends some again, which does no harm


class LinkSession:
    """Answers the reports of one connection."""

    def __init__(self, station: Station) -> None:
        self._station = station
        self._log = station.log
        self._runs: set[Run] = set()
        self._status: Status | None = None
        self._wanted: tuple[Run, int] | None = None

    def answer(self, text: str) -> str:
        """Store a report, and return the answer. Raises InputError if it is no report."""
        try:
            report = Report.model_validate_json(text)
        except ValidationError as error:
            raise InputError(f"not a report: {error.errors()[0]['msg']}") from error
        self._note_status(report)
        refused = self._store_captions(report)
        if report.crops or report.picture:
            with self._station.writing():
                self._store_crops(report)
                if report.picture:
                    self._store_picture(report.picture)
        offer = [Run(*run) for run in report.offer]
        self._runs.update(offer)
        self._wanted = self._log.wanted_picture(self._runs)
        return Answer(
            held=[self._log.held(run)[:MAX_RANGES] for run in offer],
            held_crops=[self._log.held_crops(run.aircraft, run.run)[:MAX_RANGES] for run in offer],
            wanted=self._wanted and Keyframe(run=self._wanted[0], id=self._wanted[1]),
            refused=refused,
        ).to_json()

    def close(self) -> None:
        if self._status:
            self._station.disconnected(self._status.aircraft, VIA, self._status.source)

    def _note_status(self, report: Report) -> None:
        if new := report.status:
            if self._status and self._status.aircraft != new.aircraft:
                self._station.forget(self._status.aircraft, VIA, self._status.source)
            self._status = new
            warnings = WatchList(new.watch).warnings(new.subjects)
            news = {"watch": new.watch, "subjects": new.subjects, "warnings": warnings}
            self._station.heard(new.aircraft, VIA, new.source, run=new.run, **news)
        if status := self._status:
            state = {"connected": True, "health": status.health, "waiting": report.waiting}
            self._station.heard(status.aircraft, VIA, status.source, **state)

    def _store_captions(self, report: Report) -> list[str]:
        records, ages_s, refused = [], [], []
        for sent in report.captions:
            try:
                records.append(read_record(sent.record))
                ages_s.append(sent.age_s)
            except InputError as error:
                logger.warning("refused a caption: %s", error)
                refused.append(ascii(str(error))[1:-1])
        self._station.add(records, VIA, ages_s)
        return refused

    def _store_crops(self, report: Report) -> None:
        self._log.add_crops(
            {
                FindingKey(crop.aircraft, crop.run, crop.finding): jpeg
                for crop in report.crops
                if (jpeg := _jpeg_in(crop.jpeg)) and len(jpeg) <= MAX_CROP_BYTES
            }
        )

    def _store_picture(self, picture: Picture) -> None:
        key = (Run(*picture.run), picture.id)
        if key != self._wanted:
            raise InputError("a picture that was not asked for")
        if jpeg := _jpeg_in(picture.jpeg):
            self._log.add_picture(*key, jpeg, PICTURE_BUDGET_BYTES)
        else:
            self._log.request_picture(*key, state="missing")


def _jpeg_in(text: str | None) -> bytes | None:
    try:
        data = base64.b64decode(text or "", validate=True)
    except ValueError:
        return None
    return data if data.startswith(b"\xff\xd8") else None
