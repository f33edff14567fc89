"""The parameters of the captioner and the player. Run it to write config/captioner.yaml."""

import json
from pathlib import Path
from typing import Literal

from pydantic import ConfigDict, Field, model_validator

from uav_change_caption.settings import LOAD_TIME_SETTINGS, Settings
from uav_change_caption.store.recorder import LogSettings
from uav_change_caption.validation import StrictModel

Transport = Literal["raw", "compressed"]

CONFIGURE_TIME_SETTINGS = sorted({*LOAD_TIME_SETTINGS, *LogSettings.model_fields, "queue_depth"})
"""These can change only while the captioner is unconfigured."""


class CaptionerSettings(LogSettings, Settings):
    autostart: bool = Field(True, description="Configure and activate at the start.")
    image_transport: Transport = Field(
        "raw", description="raw reads `image`; compressed reads `image/compressed`."
    )
    reliability: Literal["auto", "reliable", "best_effort"] = Field(
        "auto", description="auto, reliable or best_effort; auto matches the camera's publisher."
    )
    queue_depth: int = Field(
        4, ge=1, le=1000, description="Frames that may wait; past that the oldest is dropped."
    )
    camera_timeout_s: float = Field(
        5.0, gt=0, description="Warn when no frame has come for this long."
    )
    fix_datum: Literal["ellipsoid", "sea"] = Field(
        "ellipsoid", description="What the altitude of `fix` counts from: ellipsoid or sea."
    )

    @model_validator(mode="after")
    def _keep_the_earlier_log(self) -> "CaptionerSettings":
        files = (Path(name).expanduser().resolve() for name in (self.since, self.log))
        if self.since and self.log and len(set(files)) == 1:
            raise ValueError("'since' is this flight's own log; move it, or give another 'log'")
        return self


class PlayerSettings(StrictModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)  # a folder may be named 2026

    recording: str = Field(
        "", description="A bag, a video or a folder of photos; empty for the rendered flight."
    )
    topic: str = Field("", description="The camera's topic, for a bag that has several.")
    speed: float = Field(1.0, gt=0, description="How many times faster than it was flown.")
    loop: bool = Field(False, description="Start again at the end, in place of exiting.")
    image_transport: Transport = Field(
        "raw", description="raw publishes `image`; compressed publishes `image/compressed`."
    )


def commented_defaults() -> str:
    lines = [
        "# The captioner's defaults. Copy this file, change it, and launch with params_file:=FILE.",
        "# Written by: python -m uav_change_caption.ros.settings",
        "/**/captioner:",
        "  ros__parameters:",
    ]
    for name, value in CaptionerSettings().model_dump(mode="json").items():
        field = CaptionerSettings.model_fields[name]
        lines.append(f"    # {field.description}")
        # Some defaults depend on the machine, and ROS cannot read an empty list or null.
        has_literal = field.default_factory is None and value not in ([], None)
        lines.append(f"    {name}: {json.dumps(value)}" if has_literal else f"    # {name}:")
    return "\n".join(lines)


if __name__ == "__main__":
    print(commented_defaults())
