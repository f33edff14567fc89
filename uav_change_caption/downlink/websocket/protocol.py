"""The WebSocket link's messages. The aircraft sends a Report, and the ground answers each one.

The ground answers only once a report's captions are on its disk, and on each connection it says
which captions it holds. So neither end need remember anything but its log, and either may die.
Fields are only ever added, and each has a default, so any relay works with any ground.
"""

import os
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from uav_change_caption.downlink.priority import MAX_WATCHED
from uav_change_caption.errors import SettingsError
from uav_change_caption.settings import MAX_NAME_LENGTH
from uav_change_caption.store.records import MAX_NUMBER
from uav_change_caption.textfiles import read_text

PATH = "/link"
SUBPROTOCOL = "uav-caption.1"
MAX_MESSAGE_BYTES = 4 * 2**20
MAX_CAPTIONS = 30  # in a report
MAX_CROPS = 10  # in a report
MAX_CROP_BYTES = 30_000
MAX_RUNS = 100  # in an offer
MAX_SUBJECTS = 200
IDLE_REPORT_S = 2.0
TOKEN_VARIABLE = "UAV_CAPTION_TOKEN"
SHORTEST_TOKEN = 8

Name = Annotated[str, Field(max_length=MAX_NAME_LENGTH)]
Number = Annotated[int, Field(ge=0, le=MAX_NUMBER)]
RunName = tuple[Name, Name, Name]
Ranges = list[tuple[Number, Number]]  # each includes both its ends


class Message(BaseModel):
    """Unknown fields are ignored, so that a later release may add some."""

    model_config = ConfigDict(allow_inf_nan=False)

    def to_json(self) -> str:
        return self.model_dump_json(exclude_defaults=True)


class Sent(Message):
    record: str  # the caption's JSON, as the log holds it
    age_s: float = Field(0, ge=0, le=1e10)  # an age holds even where the aircraft's clock is wrong


class Keyframe(Message):
    run: RunName
    id: Number


class Picture(Keyframe):
    jpeg: str | None = None  # Base64; None if the log does not hold it


class Crop(Message):
    aircraft: Name
    run: Name
    finding: Number
    jpeg: str  # Base64


class Status(Message):
    aircraft: Name
    health: Name
    watch: list[Name] = Field([], max_length=MAX_WATCHED)
    subjects: list[Name] = Field([], max_length=MAX_SUBJECTS)  # what the bundle can say
    run: Name = ""
    source: Name = ""  # tells apart relays that give one aircraft's name


class Report(Message):
    status: Status | None = None  # sent when it changes
    waiting: Number = 0  # captions still to come
    offer: list[RunName] = Field([], max_length=MAX_RUNS)  # which of these runs do you hold?
    captions: list[Sent] = Field([], max_length=MAX_CAPTIONS)
    picture: Picture | None = None
    crops: list[Crop] = Field([], max_length=MAX_CROPS)


class Answer(Message):
    held: list[Ranges] = []  # the seqs that it has, for each run of the offer
    held_crops: list[Ranges] = []  # likewise the findings; a ground that takes no crops gives none
    wanted: Keyframe | None = None  # a picture that the operator asked for
    refused: list[str] = []  # why captions were not taken; sending them again would not help


def read_token(token_file: str) -> str:
    """Return the token from the file, else from the environment, else an empty one.

    It is never a flag or a ROS parameter, which other users and nodes can read.
    """
    origin = token_file or TOKEN_VARIABLE
    if token_file:
        token = read_text(Path(token_file).expanduser(), 2**20).strip()
    else:
        token = os.environ.get(TOKEN_VARIABLE, "").strip()
    is_plain = all("!" <= letter <= "~" for letter in token)
    if (token or token_file) and not (is_plain and SHORTEST_TOKEN <= len(token) <= 500):
        raise SettingsError(
            f"{origin}: a token is {SHORTEST_TOKEN} to 500 ASCII characters with no spaces; "
            "make one with: openssl rand -hex 16"
        )
    return token
