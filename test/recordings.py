"""Makes the pictures, messages, bags and videos that tests read."""

import io
from fractions import Fraction

import av
import numpy as np
import PIL.Image
from PIL.ExifTags import IFD, Base
from rosbags import rosbag1, rosbag2
from rosbags.typesys import Stores, get_types_from_msg, get_typestore

EPOCH = 1_700_000_000
ROS1 = get_typestore(Stores.ROS1_NOETIC)
ROS2 = get_typestore(Stores.ROS2_HUMBLE)

PX4_FIELDS = {
    "VehicleGlobalPosition": "float64 lat\nfloat64 lon\nfloat32 alt\nbool lat_lon_valid",
    "VehicleAttitude": "float32[4] q",
    "VehicleLocalPosition": "float32 z\nbool z_valid\nfloat32 heading",
    "SensorGps": "int32 lat\nint32 lon\nint32 alt\nuint8 fix_type",
}
for _name, _fields in PX4_FIELDS.items():
    ROS2.register(get_types_from_msg(f"uint64 timestamp\n{_fields}", f"px4_msgs/msg/{_name}"))


def scene(width=64, height=48):
    """Smooth colours that differ along both axes, so that any turn, flip or swap shows."""
    x, y = np.meshgrid(np.linspace(0, 1, width), np.linspace(0, 1, height))
    return np.dstack([30 + 200 * x, 30 + 200 * y, 120 - 80 * x * y]).astype(np.uint8)


def numbered(number, width=64, height=48):
    """A flat picture whose number survives lossy compression."""
    return np.full((height, width, 3), 10 + 6 * number, np.uint8)


def numbers_of(frames):
    return [round((float(np.median(frame.image)) - 10) / 6) for frame in frames]


def difference(first, second):
    assert first.shape == second.shape
    return np.abs(first.astype(int) - second).mean()


def snapshot(folder):
    return {path: path.stat().st_mtime_ns for path in [folder, *folder.rglob("*")]}


def write_photo(path, image, *, taken=None, tags=None, details=None, gps=None, xmp=None):
    exif = PIL.Image.Exif()
    exif.update(tags or {})
    exif[IFD.Exif] = {**({Base.DateTimeOriginal: taken} if taken else {}), **(details or {})}
    if gps:
        exif[IFD.GPSInfo] = gps
    path.parent.mkdir(parents=True, exist_ok=True)
    extra = {"xmp": xmp.encode()} if xmp else {}
    PIL.Image.fromarray(image).save(path, exif=exif, quality=95, **extra)
    return path


def encoded(image, kind="JPEG"):
    file = io.BytesIO()
    PIL.Image.fromarray(image).save(file, kind, quality=95)
    return file.getvalue()


def header(stamp, store=ROS2):
    time = store.types["builtin_interfaces/msg/Time"](*divmod(round(stamp * 1e9), 10**9))
    sequence = {"seq": 0} if store is ROS1 else {}
    return store.types["std_msgs/msg/Header"](stamp=time, frame_id="camera", **sequence)


def raw(samples, encoding="rgb8", *, stamp=0, store=ROS2, **fields):
    height, width = samples.shape[:2]
    data = np.frombuffer(samples.tobytes(), np.uint8)
    usual = {"height": height, "width": width, "step": len(data) // height, "data": data}
    return store.types["sensor_msgs/msg/Image"](
        header=header(stamp, store), encoding=encoding, **{"is_bigendian": 0, **usual, **fields}
    )


def compressed(data, label="jpeg", *, stamp=0):
    kind = ROS2.types["sensor_msgs/msg/CompressedImage"]
    return kind(header(stamp), label, np.frombuffer(bytes(data), np.uint8))


def fix(stamp, latitude, longitude=8.0, altitude=500.0, *, status=0, store=ROS2):
    state = store.types["sensor_msgs/msg/NavSatStatus"](status, 1)
    kind = store.types["sensor_msgs/msg/NavSatFix"]
    return kind(header(stamp, store), state, latitude, longitude, altitude, np.zeros(9), 0)


def pose(stamp, yaw_deg, height=30.0):
    def make(name, *fields):
        return ROS2.types[f"geometry_msgs/msg/{name}"](*fields)

    half = np.radians(yaw_deg) / 2
    turn = make("Quaternion", 0.0, 0.0, np.sin(half), np.cos(half))
    return make("PoseStamped", header(stamp), make("Pose", make("Point", 0.0, 0.0, height), turn))


def px4(name, stamp, *fields):
    return ROS2.types[f"px4_msgs/msg/{name}"](round(stamp * 1e6), *fields)


def camera(numbers, topic="/camera/image", store=ROS2):
    """Numbered frames at 10 Hz, as (topic, log time, message)."""
    times = {number: EPOCH + number / 10 for number in numbers}
    return [(topic, at, raw(numbered(n), stamp=at, store=store)) for n, at in times.items()]


def write_bag(path, messages, storage="mcap", compression=None, store=ROS2):
    """Write (topic, log time, message) in the order given. `storage` is mcap, sqlite3 or ros1."""
    if storage == "ros1":
        writer, store, serialise = rosbag1.Writer(path), ROS1, ROS1.serialize_ros1
        writer.chunk_threshold = 30_000
        if compression:
            writer.set_compression(writer.CompressionFormat[compression.upper()])
    else:
        plugin = rosbag2.StoragePlugin[storage.upper()]
        writer = rosbag2.Writer(path, version=8, storage_plugin=plugin)
        serialise = store.serialize_cdr
        if compression:
            mode = rosbag2.CompressionMode[compression.upper()]
            writer.set_compression(mode, rosbag2.CompressionFormat.ZSTD)
    with writer:
        connections = {}
        for topic, logged, message in messages:
            kind = message.__msgtype__
            if topic not in connections:
                connections[topic] = writer.add_connection(topic, kind, typestore=store)
            writer.write(connections[topic], round(logged * 1000) * 10**6, serialise(message, kind))
    return path


def write_video(path, images, times=None, *, codec="libx264", options=None):
    """Write frames at `times` in seconds, or else at 10 Hz, with a keyframe every 10."""
    with av.open(f"file:{path}", "w", options=options) as container:
        stream = container.add_stream(codec, rate=10, options={"g": "10", "sc_threshold": "0"})
        stream.height, stream.width = images[0].shape[:2]
        stream.codec_context.time_base = Fraction(1, 3000) if times else Fraction(1, 10)
        for index, image in enumerate(images):
            frame = av.VideoFrame.from_ndarray(np.ascontiguousarray(image), "rgb24")
            frame.pts = round(times[index] * 3000) if times else index
            container.mux(stream.encode(frame))
        container.mux(stream.encode())
    return path
