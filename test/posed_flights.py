"""Flights with exact poses, recorded as each autopilot and camera would.

Each frame shows one marker, whose true place is known. No geometry here is the product's: places
go through earth-centred coordinates, turns through quaternions, and the lens through OpenCV.
"""

import math
from dataclasses import dataclass

import cv2
import numpy as np
from PIL.ExifTags import GPS, Base
from recordings import EPOCH, header, raw, write_bag, write_photo, write_video
from rosbags.typesys import Stores, get_types_from_msg, get_typestore

from uav_change_caption import Settings
from uav_change_caption.geo.locator import Locator
from uav_change_caption.sources import open_recording

SITES = {
    "north-east": (47.4, 8.5),
    "south-west": (-33.5, -70.6),
    "date line": (-16.8, 179.9999),
    "arctic": (78.2, -15.6),
}
HOME_M, GEOID_M, ORIGIN_M = 430.0, 48.0, 7.0  # the estimator started 7 m over home
TIMES = (0.52, 1.23, 1.94)  # of the frames; none is that of a sample
FOCAL = 400.0
DISTORTION = (-0.2, 0.05, 0.002, -0.003, 0.0)

# The fields that are read, with the names and types that their projects give them.
DEFINITIONS = {
    "px4_msgs/msg/VehicleGlobalPosition": "uint64 timestamp,float64 lat,float64 lon,float32 alt,"
    "bool lat_lon_valid,bool alt_valid,float32 eph,float32 epv",
    "px4_msgs/msg/VehicleAttitude": "uint64 timestamp,float32[4] q",
    "px4_msgs/msg/HomePosition": "uint64 timestamp,float64 lat,float64 lon,float32 alt,"
    "bool valid_alt,bool valid_hpos",
    "px4_msgs/msg/VehicleLocalPosition": "uint64 timestamp,bool xy_valid,bool z_valid,float32 x,"
    "float32 y,float32 z,float32 heading,bool dist_bottom_valid,float32 dist_bottom",
    "px4_msgs/msg/GimbalDeviceAttitudeStatus": "uint64 timestamp,uint16 device_flags,float32[4] q",
    "mavros_msgs/msg/GimbalDeviceAttitudeStatus": "std_msgs/Header header,uint16 flags,"
    "geometry_msgs/Quaternion q",
    "geographic_msgs/msg/GeoPoint": "float64 latitude,float64 longitude,float64 altitude",
    "geographic_msgs/msg/GeoPose": "GeoPoint position,geometry_msgs/Quaternion orientation",
    "geographic_msgs/msg/GeoPoseStamped": "std_msgs/Header header,GeoPose pose",
}
STORE = get_typestore(Stores.ROS2_HUMBLE)
for _name, _fields in DEFINITIONS.items():
    STORE.register(get_types_from_msg(_fields.replace(",", "\n"), _name))


def make(kind, *values):
    return STORE.types[kind.replace("/", "/msg/")](*values)


def product(*turns):
    w, v = 1.0, np.zeros(3)
    for turn in turns:
        w, v = w * turn[0] - v @ turn[1:], w * turn[1:] + turn[0] * v + np.cross(v, turn[1:])
    return np.array([w, *v])


def quaternion(yaw, pitch, roll):
    halves = np.radians([yaw, pitch, roll]) / 2
    axes = np.eye(3)[::-1]
    return product(*(np.r_[np.cos(a), np.sin(a) * n] for a, n in zip(halves, axes, strict=True)))


def enu(turn):
    """As MAVROS turns it: half a turn about north-east for the world, and about forward."""
    w, x, y, z = product(np.array([0, 0.5**0.5, 0.5**0.5, 0]), turn, np.array([0.0, 1, 0, 0]))
    return make("geometry_msgs/Quaternion", x, y, z, w)


def earth_centred(latitude, longitude):
    lat, lon = np.radians([latitude, longitude])
    up = np.array([np.cos(lat) * np.cos(lon), np.cos(lat) * np.sin(lon), np.sin(lat)])
    return 6378137 / math.sqrt(1 - 0.00669438 * up[2] ** 2) * up * (1, 1, 1 - 0.00669438)


def place_at(site, north, east):
    lat, lon = np.radians(site)
    northward = np.array([-np.sin(lat) * np.cos(lon), -np.sin(lat) * np.sin(lon), np.cos(lat)])
    eastward = np.array([-np.sin(lon), np.cos(lon), 0])
    x, y, z = earth_centred(*site) + north * northward + east * eastward
    latitude = math.atan2(z, math.hypot(x, y) * (1 - 0.00669438))
    return math.degrees(latitude), math.degrees(math.atan2(y, x))


def miss_m(location, place):
    found = earth_centred(location.latitude, location.longitude)
    return float(np.linalg.norm(found - earth_centred(*place)))


@dataclass(frozen=True)
class Flight:
    """Climbs eastwards, banking and turning through north. The ground is level with home."""

    site: tuple[float, float] = SITES["north-east"]
    pitch: float = -50.0
    roll: float = 0.0
    portrait: bool = False
    gimbal: bool = False
    distortion: tuple[float, ...] = DISTORTION

    @property
    def size(self):
        return (360, 480) if self.portrait else (480, 360)

    def offset(self, time):
        return np.array([5 + 3 * time, 9 * time, -60 - 2 * time])

    def place(self, time):
        return place_at(self.site, *self.offset(time)[:2])

    def airframe(self, time):
        return (-12 + 11 * time, -9 + 2 * time, 14 * math.sin(time))

    def gimbal_angles(self, time):
        return (self.airframe(time)[0] + 40 + self.roll, self.pitch, self.roll)

    def camera(self, time):
        if self.gimbal:
            return quaternion(*self.gimbal_angles(time))
        return product(quaternion(*self.airframe(time)), quaternion(0, self.pitch, 0))

    def shot(self, time):
        """Return the picture, and its marker's place."""
        turn, random = self.camera(time), np.random.default_rng(round(time * 100))
        width, height = self.size
        lens = np.array([[FOCAL, 0, width / 2 - 0.5], [0, FOCAL, height / 2 - 0.5], [0, 0, 1]])
        while True:
            marker = self.offset(time) * (1, 1, 0) + [*random.uniform(-120, 120, 2), 0]
            sight = np.r_[0, marker - self.offset(time)]
            forward, right, down = product(turn * (1, -1, -1, -1), sight, turn)[1:]
            if not 0.2 * forward < math.hypot(right, down) < 0.7 * forward:
                continue
            point, still = np.array([[right, down, forward]]), np.zeros(3)
            x, y = cv2.projectPoints(point, still, still, lens, np.array(self.distortion))[0].flat
            if 12 < x < width - 12 and 12 < y < height - 12:
                break
        rows, columns = np.ogrid[:height, :width]
        spot = 255 * np.exp(-((columns - x) ** 2 + (rows - y) ** 2) / 18)
        return np.dstack([spot.astype(np.uint8)] * 3), place_at(self.site, *marker[:2])


def marker_in(image):
    moments = cv2.moments(np.maximum(image[..., 1].astype(np.float32) - 40, 0))
    x, y = moments["m10"] / moments["m00"], moments["m01"] / moments["m00"]
    return (x + 0.5) / image.shape[1], (y + 0.5) / image.shape[0]


def nav_sat_fix(flight, time, altitude):
    status = make("sensor_msgs/NavSatStatus", 0, 1)
    values = (*flight.place(time), altitude, np.zeros(9), 0)
    return make("sensor_msgs/NavSatFix", header(EPOCH + time, STORE), status, *values)


def local_pose(flight, time, frame_id, origin_m):
    north, east, down = flight.offset(time)
    point = make("geometry_msgs/Point", east, north, -down - origin_m)
    stamped = header(EPOCH + time, STORE)
    stamped.frame_id = frame_id
    pose = make("geometry_msgs/Pose", point, enu(quaternion(*flight.airframe(time))))
    return make("geometry_msgs/PoseStamped", stamped, pose)


def px4(flight, time):
    since_boot, (north, east, down) = round((100 + time) * 1e6), flight.offset(time)
    airframe = flight.airframe(time)

    def sent(topic, kind, *values):
        return f"/fmu/out/{topic}", make(f"px4_msgs/{kind}", since_boot, *values)

    if time == 0:
        yield sent("home_position_v1", "HomePosition", *flight.site, HOME_M, True, True)
    fix = (*flight.place(time), HOME_M - down, True, True, 0.8, 1.5)
    yield sent("vehicle_global_position", "VehicleGlobalPosition", *fix)
    yield sent("vehicle_attitude", "VehicleAttitude", np.float32(quaternion(*airframe)))
    local = (True, True, north, east, down + ORIGIN_M, math.radians(airframe[0]), False, 0.0)
    yield sent("vehicle_local_position_v1", "VehicleLocalPosition", *local)
    if flight.gimbal:  # its yaw from north
        turn = np.float32(flight.camera(time))
        yield sent("gimbal_device_attitude_status", "GimbalDeviceAttitudeStatus", 12 + 64, turn)


def mavros(flight, time):
    height = -flight.offset(time)[2]
    yield "/mavros/global_position/global", nav_sat_fix(flight, time, HOME_M + GEOID_M + height)
    yield "/mavros/local_position/pose", local_pose(flight, time, "map", ORIGIN_M)
    yield "/mavros/global_position/rel_alt", make("std_msgs/Float64", height)
    if flight.gimbal:  # its yaw from the aircraft's, though locked, as ArduPilot has it
        yaw, pitch, roll = flight.gimbal_angles(time)
        w, x, y, z = quaternion(yaw - flight.airframe(time)[0], pitch, roll)
        turn = make("geometry_msgs/Quaternion", x, y, z, w)
        stamped = header(EPOCH + time, STORE)
        status = make("mavros_msgs/GimbalDeviceAttitudeStatus", stamped, 12 + 16 + 32, turn)
        yield "/mavros/gimbal_control/device/attitude_status", status


def ardupilot(flight, time):
    yield "/ap/navsat", nav_sat_fix(flight, time, HOME_M - flight.offset(time)[2])
    yield "/ap/pose/filtered", local_pose(flight, time, "base_link", 0)


def ardupilot_geopose(flight, time):
    local = local_pose(flight, time, "base_link", 0)
    point = make("geographic_msgs/GeoPoint", *flight.place(time), HOME_M - flight.offset(time)[2])
    pose = make("geographic_msgs/GeoPose", point, local.pose.orientation)
    yield "/ap/v1/geopose/filtered", make("geographic_msgs/GeoPoseStamped", local.header, pose)
    yield "/ap/v1/pose/filtered", local


def camera_info(flight, time):
    width, height = flight.size
    k = np.array([FOCAL, 0, width / 2 - 0.5, 0, FOCAL, height / 2 - 0.5, 0, 0, 1])
    lens = ("plumb_bob", np.array(flight.distortion), k, np.zeros(9), np.zeros(12), 0, 0)
    roi = make("sensor_msgs/RegionOfInterest", 0, 0, 0, 0, False)
    return make("sensor_msgs/CameraInfo", header(EPOCH + time, STORE), height, width, *lens, roi)


def bag_messages(flight, autopilot):
    messages = [
        (topic, EPOCH + tick / 10, message)
        for tick in range(26)
        for topic, message in autopilot(flight, tick / 10)
    ]
    for time in TIMES:
        image = raw(flight.shot(time)[0], stamp=EPOCH + time, store=STORE)
        messages.append(("/camera/camera_info", EPOCH + time, camera_info(flight, time)))
        messages.append(("/camera/image_raw", EPOCH + time, image))
    return sorted(messages, key=lambda message: message[1])


def record_bag(autopilot):
    def record(flight, folder):
        bag = write_bag(folder / "bag", bag_messages(flight, autopilot), store=STORE)
        return bag, {} if flight.gimbal else {"camera_pitch_deg": flight.pitch}

    return record


def record_photos(flight, folder):
    """As a DJI camera that is held level writes them, but at four times the size."""
    for index, time in enumerate(TIMES):
        image, (yaw, pitch, roll) = flight.shot(time)[0], flight.gimbal_angles(time)
        k1, k2, p1, p2, k3 = flight.distortion
        tags = {}
        if flight.portrait:  # the sensor is rolled clockwise, and stores the picture on its side
            image, tags, roll, (p1, p2) = (
                np.rot90(image),
                {Base.Orientation: 6},
                roll + 90,
                (-p2, p1),
            )
        properties = {
            "RelativeAltitude": -flight.offset(time)[2],
            "GimbalYawDegree": yaw,
            "GimbalPitchDegree": pitch,
            "GimbalRollDegree": roll,
            "CalibratedOpticalCenterX": 2 * image.shape[1],
            "CalibratedOpticalCenterY": 2 * image.shape[0],
            "DewarpData": f"2026-01-01;{4 * FOCAL},{4 * FOCAL},0,0,{k1},{k2},{p1},{p2},{k3}",
        }
        xmp = " ".join(f'drone-dji:{name}="{value}"' for name, value in properties.items())
        latitude, longitude = flight.place(time)
        gps = {
            GPS.GPSLatitudeRef: "NS"[latitude < 0],
            GPS.GPSLatitude: sexagesimal(latitude),
            GPS.GPSLongitudeRef: "EW"[longitude < 0],
            GPS.GPSLongitude: sexagesimal(longitude),
        }
        path = folder / f"DJI_{index}.JPG"
        write_photo(path, np.ascontiguousarray(image), tags=tags, gps=gps, xmp=f"<a {xmp}/>")
    return folder, {}


def sexagesimal(degrees):
    minutes, seconds = divmod(abs(degrees) * 3600, 60)
    return (*divmod(minutes, 60), seconds)


def record_subtitles(flight, folder):
    """A cue for each frame, at 10 Hz, with the digits that DJI gives."""
    cues = []
    for index, time in enumerate(TIMES):
        latitude, longitude = flight.place(time)
        yaw, pitch, roll = flight.gimbal_angles(time)
        height = -flight.offset(time)[2]
        cues.append(
            f"{index + 1}\n00:00:00,{index}00 --> 00:00:00,{index + 1}00\n"
            f"[latitude: {latitude:.6f}] [longitude: {longitude:.6f}] "
            f"[rel_alt: {height:.3f} abs_alt: {height + HOME_M:.3f}] "
            f"[gb_yaw: {yaw:.1f} gb_pitch: {pitch:.1f} gb_roll: {roll:.1f}]\n"
        )
    (folder / "DJI_0001.SRT").write_text("\n".join(cues))
    video = write_video(folder / "DJI_0001.MP4", [flight.shot(time)[0] for time in TIMES])
    return video, {"camera_fov_deg": math.degrees(2 * math.atan(flight.size[0] / 2 / FOCAL))}


# How each source records a flight, and what its aircraft has.
SOURCES = {
    "PX4": (record_bag(px4), {}),
    "PX4, gimbal": (record_bag(px4), {"gimbal": True}),
    "MAVROS": (record_bag(mavros), {}),
    "MAVROS, gimbal": (record_bag(mavros), {"gimbal": True}),
    "ArduPilot": (record_bag(ardupilot), {}),
    "ArduPilot, geopose": (record_bag(ardupilot_geopose), {}),
    "photos": (record_photos, {"gimbal": True}),
    "subtitles": (record_subtitles, {"gimbal": True, "distortion": (0.0,) * 5}),
}
VIEWS = {
    "oblique": {},
    "straight down": {"pitch": -90.0},
    "portrait": {"portrait": True},
    "roll 180": {"pitch": -90.0, "roll": 180.0},  # only a gimbal rolls
}


def misses_m(source, site, view, folder):
    """Record a flight, replay it, and return how far each marker's place is from the truth."""
    record, equipment = SOURCES[source]
    flight = Flight(SITES[site], **VIEWS[view], **equipment)
    recording, settings = record(flight, folder)
    locator = Locator(Settings(**settings))
    misses = []
    for frame, time in zip(open_recording(recording), TIMES, strict=True):
        location = locator.view(frame).locate(marker_in(frame.image))
        misses.append(miss_m(location, flight.shot(time)[1]) if location else math.inf)
    return misses
