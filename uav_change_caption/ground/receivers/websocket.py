"""The ground's end of one aircraft's WebSocket link."""

import base64
import logging

from pydantic import ValidationError

from uav_change_caption.caption import Caption
from uav_change_caption.downlink.websocket.protocol import Answer, Keyframe, Picture, Report, Status
from uav_change_caption.errors import InputError
from uav_change_caption.ground.state import Station
from uav_change_caption.store.database import Run, storable

logger = logging.getLogger(__name__)

VIA = "link"
MAX_RANGES = 1000  # for one run; past this the aircraft sends some again, which does no harm


class LinkSession:
    """Answers the reports of one connection."""

    def __init__(self, station: Station) -> None:
        self._station = station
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
        if report.picture:
            self._store_picture(report.picture)
        offer = [Run(*run) for run in report.offer]
        self._runs.update(offer)
        self._wanted = self._station.wanted_picture(self._runs)
        return Answer(
            held=[self._station.log.held(run)[:MAX_RANGES] for run in offer],
            wanted=self._wanted and Keyframe(run=self._wanted[0], id=self._wanted[1]),
            refused=refused,
        ).to_json()

    def close(self) -> None:
        if self._status:
            self._station.disconnected(self._status.aircraft, VIA)

    def _note_status(self, report: Report) -> None:
        if report.status:
            if self._status and self._status.aircraft != report.status.aircraft:
                self._station.forget(self._status.aircraft, VIA)
            self._status = report.status
            self._station.heard(report.status.aircraft, VIA, watch=report.status.watch)
        if status := self._status:
            news = {"connected": True, "health": status.health, "waiting": report.waiting}
            self._station.heard(status.aircraft, VIA, **news)

    def _store_captions(self, report: Report) -> list[str]:
        captions, ages_s, refused = [], [], []
        for sent in report.captions:
            try:
                captions.append(storable(Caption.from_json(sent.record)))
                ages_s.append(sent.age_s)
            except InputError as error:
                logger.warning("refused a caption: %s", error)
                refused.append(ascii(str(error))[1:-1])
        self._station.log.add(captions, ages_s)
        return refused

    def _store_picture(self, picture: Picture) -> None:
        key = (Run(*picture.run), picture.id)
        if key != self._wanted:
            raise InputError("a picture that was not asked for")
        try:
            jpeg = base64.b64decode(picture.jpeg or "", validate=True)
        except ValueError:
            jpeg = b""
        self._station.picture_came(*key, jpeg if jpeg.startswith(b"\xff\xd8") else None)
