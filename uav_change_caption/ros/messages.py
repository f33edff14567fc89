"""Turns captions and pictures into ROS messages."""

import math
from array import array
from typing import Any

import cv2
from builtin_interfaces.msg import Time
from rclpy.qos import DurabilityPolicy, QoSProfile, ReliabilityPolicy
from sensor_msgs.msg import CompressedImage, NavSatFix, NavSatStatus
from sensor_msgs.msg import Image as RawImage
from std_msgs.msg import Header

from uav_change_caption.caption import (
    Caption,
    Claim,
    Detection,
    Finding,
    KeyframeInfo,
    Location,
    Motion,
    Position,
)
from uav_change_caption.vision.frame import Image

try:
    from uav_change_caption_interfaces import msg as interfaces
except ImportError:  # interfaces/ is not built; the JSON topic carries the same
    interfaces = None

try:
    from vision_msgs import msg as vision_msgs
except ImportError:
    vision_msgs = None

SIGMAS_FOR_NINE_IN_TEN = 2.146  # the radius that holds so much of a round Gaussian
CAPTION_QOS = QoSProfile(
    depth=100, reliability=ReliabilityPolicy.RELIABLE, durability=DurabilityPolicy.TRANSIENT_LOCAL
)
NO_MOTION = Motion(*[math.nan] * 5)


def time_message(seconds: float) -> Time:
    sec, nanosec = divmod(round(seconds * 1e6) * 1000, 10**9)
    return Time(sec=sec, nanosec=nanosec)


def raw_message(image: Image, header: Header) -> RawImage:
    height, width = image.shape[:2]
    pixels = array("B", image.tobytes())  # rclpy checks any other sequence byte by byte
    return RawImage(
        header=header, height=height, width=width, encoding="rgb8", step=width * 3, data=pixels
    )


def jpeg_message(image: Image, header: Header) -> CompressedImage:
    _, jpeg = cv2.imencode(".jpg", cv2.cvtColor(image, cv2.COLOR_RGB2BGR))
    return CompressedImage(
        header=header, format="rgb8; jpeg compressed bgr8", data=array("B", jpeg.tobytes())
    )


def finding_message(finding: Finding, location: Location, header: Header) -> NavSatFix:
    """The `frame_id` names the finding, as "person/7/enters". The altitude is unknown."""
    variance = (location.error_m / SIGMAS_FOR_NINE_IN_TEN) ** 2
    name = f"{finding.subject}/{finding.id}/{finding.event}"
    return NavSatFix(
        header=Header(stamp=header.stamp, frame_id=name),
        status=NavSatStatus(status=NavSatStatus.STATUS_FIX),
        latitude=float(location.latitude),
        longitude=float(location.longitude),
        altitude=math.nan,
        position_covariance=[variance, 0.0, 0.0, 0.0, variance, 0.0, 0.0, 0.0, 0.0],
        position_covariance_type=NavSatFix.COVARIANCE_TYPE_APPROXIMATED,
    )


def detections_message(detections: list[Detection], size: tuple[int, int], header: Header) -> Any:
    """Boxes are in pixels of the camera's image, whose width and height are `size`."""
    message, (width, height) = vision_msgs.Detection2DArray(header=header), size
    for detection in detections:
        x0, y0, x1, y1 = map(float, detection.box)
        result = vision_msgs.ObjectHypothesisWithPose()
        result.hypothesis.class_id = detection.subject
        result.hypothesis.score = float(detection.confidence)
        each = vision_msgs.Detection2D(header=header, results=[result])
        centre = each.bbox.center.position
        centre.x, centre.y = (x0 + x1) / 2 * width, (y0 + y1) / 2 * height
        each.bbox.size_x, each.bbox.size_y = (x1 - x0) * width, (y1 - y0) * height
        message.detections.append(each)
    return message


def caption_message(caption: Caption, header: Header) -> Any:
    """Mirror the record, with NaN or an empty string for null."""
    return interfaces.Caption(
        header=header,
        schema=caption.schema,
        aircraft=caption.aircraft,
        camera=caption.camera,
        run=caption.run,
        seq=caption.seq,
        trigger=caption.trigger,
        status=caption.status,
        clock=caption.clock or "",
        before=_keyframe(caption.before),
        after=_keyframe(caption.after),
        text=caption.text,
        brief=caption.brief,
        motion=_motion(caption.motion or NO_MOTION),
        claims=[_claim(claim) for claim in caption.claims],
        position=_position(caption.position or Position()),
        model=caption.model or "",
        latency_ms=_number(caption.latency_ms),
        json=caption.to_json(),
    )


def _keyframe(keyframe: KeyframeInfo) -> Any:
    return interfaces.Keyframe(
        id=keyframe.id, stamp=_number(keyframe.stamp), source=keyframe.source or ""
    )


def _motion(motion: Motion) -> Any:
    names = interfaces.Motion.get_fields_and_field_types()
    return interfaces.Motion(**{name: _number(getattr(motion, name)) for name in names})


def _claim(claim: Claim) -> Any:
    return interfaces.Claim(
        subject=claim.subject,
        event=claim.event,
        confidence=_number(claim.confidence),
        count=_number(claim.count),
        boxes=[
            interfaces.Box(x0=float(x0), y0=float(y0), x1=float(x1), y1=float(y1))
            for x0, y0, x1, y1 in claim.boxes
        ],
    )


def _position(position: Position) -> Any:
    return interfaces.Position(
        latitude=_number(position.latitude),
        longitude=_number(position.longitude),
        altitude_m=_number(position.altitude_m),
        datum=position.datum or "",
        heading_deg=_number(position.heading_deg),
    )


def _number(value: float | None) -> float:
    return math.nan if value is None else float(value)
