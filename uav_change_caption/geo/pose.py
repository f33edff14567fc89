"""Which way a camera looks. The world is north-east-down, and a body forward-right-down."""

import math
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

LatLon = tuple[float, float]

_ENU_TO_NED = np.array([[0, 1, 0], [1, 0, 0], [0, 0, -1]])
_FLU_TO_FRD = np.diag([1, -1, -1])


class Attitude(NamedTuple):
    """Degrees: yaw clockwise from north, then pitch upwards, then roll with the right side down."""

    yaw_deg: float
    pitch_deg: float
    roll_deg: float

    @classmethod
    def from_matrix(cls, matrix: np.ndarray) -> "Attitude":
        level = math.hypot(matrix[0, 0], matrix[1, 0])
        pitch = math.atan2(-matrix[2, 0], level)
        if level < 1e-6:  # straight up or down, where yaw and roll turn about one axis
            yaw, roll = math.atan2(-matrix[0, 1], matrix[1, 1]), 0.0
        else:
            yaw = math.atan2(matrix[1, 0], matrix[0, 0])
            roll = math.atan2(matrix[2, 1], matrix[2, 2])
        return cls(math.degrees(yaw), math.degrees(pitch), math.degrees(roll))

    @classmethod
    def from_quaternion(
        cls, w: float, x: float, y: float, z: float, *, enu: bool = False
    ) -> "Attitude | None":
        """Return None for a quaternion that is no rotation, as one left at zero.

        With `enu` it is as ROS has it (REP 103): from forward-left-up to east-north-up.
        """
        norm = w * w + x * x + y * y + z * z
        if not 0.25 < norm < 4:
            return None
        cross = np.array([[0, -z, y], [z, 0, -x], [-y, x, 0]], float)
        matrix = np.eye(3) + 2 / norm * (w * cross + cross @ cross)
        return cls.from_matrix(_ENU_TO_NED @ matrix @ _FLU_TO_FRD if enu else matrix)

    def enu_quaternion(self) -> tuple[float, float, float, float]:
        """Return w, x, y and z, as `from_quaternion` takes them with `enu`."""
        halves = np.radians([90 - self.yaw_deg, -self.pitch_deg, self.roll_deg]) / 2
        (cy, cp, cr), (sy, sp, sr) = np.cos(halves).tolist(), np.sin(halves).tolist()
        return (
            cy * cp * cr + sy * sp * sr,
            cy * cp * sr - sy * sp * cr,
            cy * sp * cr + sy * cp * sr,
            sy * cp * cr - cy * sp * sr,
        )

    def matrix(self) -> np.ndarray:
        """Return the rotation from the body's axes to the world's."""
        (cy, cp, cr), (sy, sp, sr) = np.cos(np.radians(self)), np.sin(np.radians(self))
        yaw = np.array([[cy, -sy, 0], [sy, cy, 0], [0, 0, 1]])
        pitch = np.array([[cp, 0, sp], [0, 1, 0], [-sp, 0, cp]])
        roll = np.array([[1, 0, 0], [0, cr, -sr], [0, sr, cr]])
        return yaw @ pitch @ roll

    def then(self, relative: "Attitude") -> "Attitude":
        """Return the attitude of a thing that is mounted on this one at `relative`."""
        return Attitude.from_matrix(self.matrix() @ relative.matrix())

    def blend(self, other: "Attitude", share: float) -> "Attitude":
        """Interpolate as rotations: near straight down, the angles jump while the view does not."""
        left, _, right = np.linalg.svd((1 - share) * self.matrix() + share * other.matrix())
        return Attitude.from_matrix(left @ right)


@dataclass(frozen=True)
class CameraPose:
    """What a source knows of its camera, beyond the frame's Position. What is unknown is None.

    The angles are the camera's own, to the earth. Errors are one sigma; where one is None, that
    of a usual sensor is taken.
    """

    yaw_deg: float | None = None
    pitch_deg: float | None = None
    roll_deg: float | None = None
    airframe: Attitude | None = None  # for a camera that is fixed to it
    above_ground_m: float | None = None
    takeoff: LatLon | None = None
    position_error_m: float | None = None
    altitude_error_m: float | None = None
    height_error_m: float | None = None  # of the height over take-off
    yaw_error_deg: float | None = None
    tilt_error_deg: float | None = None
    fault: str | None = None  # why the frame must have no place, such as a stale gimbal

    @property
    def attitude(self) -> Attitude | None:
        if self.yaw_deg is None or self.pitch_deg is None:
            return None
        return Attitude(self.yaw_deg, self.pitch_deg, self.roll_deg or 0.0)

    def turned_to(self, attitude: Attitude) -> "CameraPose":
        yaw, pitch, roll = attitude
        return replace(self, yaw_deg=yaw, pitch_deg=pitch, roll_deg=roll)


def wrap_deg(degrees: float) -> float:
    return (degrees + 180) % 360 - 180


def blend_poses(first: CameraPose, second: CameraPose, share: float) -> CameraPose:
    """Interpolate the angles and the height that both poses have. The rest is the nearer's."""
    pose = first if share < 0.5 else second
    if first.attitude and second.attitude:
        pose = pose.turned_to(first.attitude.blend(second.attitude, share))
    if first.airframe and second.airframe:
        pose = replace(pose, airframe=first.airframe.blend(second.airframe, share))
    if first.above_ground_m is not None and second.above_ground_m is not None:
        climb = second.above_ground_m - first.above_ground_m
        pose = replace(pose, above_ground_m=first.above_ground_m + share * climb)
    return pose
