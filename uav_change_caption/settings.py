"""Every setting of the pipeline, with its default. Flags and ROS parameters derive from these."""

from typing import Literal

from pydantic import ConfigDict, Field

from uav_change_caption.validation import StrictModel

Device = Literal["auto", "cpu", "cuda", "tensorrt"]

MAX_NAME_LENGTH = 200  # the log and the links take no longer name

LOAD_TIME_SETTINGS = frozenset(
    {"model", "backbone", "device", "precision", "fast", "describer", "threads", "gpu_memory_mb"}
    | {"since"}
)
"""These take effect when the model is loaded. The others may change at any time."""


class Settings(StrictModel):
    """How keyframes are chosen and captioned."""

    model_config = ConfigDict(coerce_numbers_to_str=True)  # `aircraft: 7` is a name

    aircraft: str = Field(
        "uav1", max_length=MAX_NAME_LENGTH, description="The aircraft's name in each caption."
    )
    camera: str = Field(
        "down", max_length=MAX_NAME_LENGTH, description="The camera's name in each caption."
    )

    model: str = Field("", description="A bundle's folder; empty for the bundle that we ship.")
    backbone: str = Field(
        "", description="A folder with the backbone's model.safetensors; empty to use the hub."
    )
    device: Device = Field(
        "auto", description="auto, cpu, cuda or tensorrt; auto takes the best that really runs."
    )
    precision: Literal["auto", "fp32"] = Field(
        "auto", description="auto takes int8 on a CPU and fp16 on a GPU, if found to match fp32."
    )
    fast: bool = Field(
        False, description="Look at a smaller picture: faster, but it misses more small things."
    )
    carry_over: bool = Field(
        True, description="In flight, encode only the part of a keyframe that shows new ground."
    )
    describer: str = Field(
        "auto", description="What words the scenery: hdc-cl, find-and-perceive, none; or auto."
    )
    threads: int = Field(2, ge=1, le=256, description="CPU threads for the model.")
    gpu_memory_mb: int = Field(
        1024, ge=64, le=2**20, description="The most GPU memory that each graph may work in."
    )

    min_overlap: float = Field(
        0.6, gt=0, lt=1, description="A keyframe comes when overlap with the last falls under this."
    )
    max_turn_deg: float = Field(
        45.0, gt=0, le=180, description="A keyframe comes after a turn of this many degrees."
    )
    max_zoom: float = Field(
        1.5, gt=1, le=10, description="A keyframe comes after a zoom, in or out, by this factor."
    )
    change_interval_s: float = Field(
        5.0, ge=0, description="A hovering camera looks for change this often; 0 turns that off."
    )

    detect: bool = Field(
        True, description="Look for people, vehicles and boats, if the bundle has a detector."
    )
    detect_hz: float = Field(
        1.0, ge=0, le=30, description="Looks a second; with 0, only as new ground comes into view."
    )

    since: str = Field(
        "", description="An earlier flight to compare with: a recording, or a log with pictures."
    )

    repeats: bool = Field(
        False, description="Announce a road or a wood at every keyframe that it runs on into."
    )
    min_confidence: float = Field(
        0.0, ge=0, le=1, description="Drop claims under this, beside the bundle's own thresholds."
    )

    terrain: str = Field(
        "", description="A GeoTIFF of the ground's heights; empty for flat ground."
    )
    terrain_datum: Literal["auto", "sea", "ellipsoid"] = Field(
        "auto", description="What the terrain's heights count from: sea or ellipsoid; or auto."
    )
    camera_pitch_deg: float | None = Field(
        None, ge=-180, le=90, description="Where no gimbal tells it: 0 is ahead, -90 straight down."
    )
    camera_stabilised: bool = Field(
        False, description="That pitch is held to the horizon by a gimbal, not to the airframe."
    )
    camera_fov_deg: float | None = Field(
        None, gt=0.1, lt=179, description="The angle across the picture, where nothing tells it."
    )
    heading_offset_deg: float = Field(
        0.0, ge=-360, le=360, description="Added, clockwise, to the compass when finding places."
    )
