import json
from dataclasses import asdict
from datetime import datetime, timezone
from io import BytesIO

import PIL.Image
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL.ExifTags import GPS, Base
from PIL.TiffImagePlugin import IFDRational
from recordings import scene, write_photo

from uav_change_caption.caption import Position
from uav_change_caption.sources.exif import read_metadata
from uav_change_caption.sources.photos import read_photo
from uav_change_caption.sources.xmp import parse_xmp
from uav_change_caption.vision.image_io import parse_picture, upright_pixels

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=200)

TEN_O_CLOCK = datetime(2026, 5, 1, 10, tzinfo=timezone.utc).timestamp()
PLACE = {
    GPS.GPSLatitudeRef: "S",
    GPS.GPSLatitude: (33.0, 30.0, 36.0),
    GPS.GPSLongitudeRef: "W",
    GPS.GPSLongitude: (70.0, 15.0, 0.0),
    GPS.GPSAltitude: 520.5,
}


def dji(**properties):
    attributes = " ".join(f'drone-dji:{name}="{value}"' for name, value in properties.items())
    return f"<x:xmpmeta><rdf:RDF><rdf:Description {attributes}/></rdf:RDF></x:xmpmeta>"


@pytest.fixture
def photo(tmp_path):
    return lambda **metadata: read_photo(write_photo(tmp_path / "a.jpg", scene(), **metadata))


@pytest.mark.parametrize(
    ("taken", "details", "stamp", "clock"),
    [
        ("2026:05:01 10:00:00", {}, TEN_O_CLOCK, "local"),
        ("2026-05-01T10:00:00", {Base.SubsecTimeOriginal: "025"}, TEN_O_CLOCK + 0.025, "local"),
        ("2026:05:01 10:00:00", {Base.OffsetTimeOriginal: "-03:30"}, TEN_O_CLOCK + 12600, "utc"),
        ("0000:00:00 00:00:00", {}, None, None),
        ("    :  :     :  :  ", {}, None, None),
    ],
)
def test_capture_time(photo, taken, details, stamp, clock):
    frame = photo(taken=taken, details=details)
    assert (frame.stamp, frame.clock, frame.source) == (stamp, clock, "a.jpg")


@pytest.mark.parametrize(
    ("changes", "position"),
    [
        ({}, Position(-33.51, -70.25, 520.5, "sea")),
        ({GPS.GPSAltitudeRef: b"\x01"}, Position(-33.51, -70.25, -520.5, "sea")),
        ({GPS.GPSImgDirection: 12.5}, Position(-33.51, -70.25, 520.5, "sea", 12.5)),
        ({GPS.GPSAltitude: IFDRational(0, 0)}, Position(-33.51, -70.25)),
        ({GPS.GPSStatus: "V"}, None),
        ({GPS.GPSLatitude: (IFDRational(0, 0),) * 3}, None),
        ({GPS.GPSLatitude: (0.0, 0.0, 0.0), GPS.GPSLongitude: (0.0, 0.0, 0.0)}, None),
    ],
)
def test_exif_gps(photo, changes, position):
    assert photo(gps={**PLACE, **changes}).position == position


@pytest.mark.parametrize(
    ("properties", "altitude"),
    [
        ({"RelativeAltitude": "+40.00"}, (520.5, "sea", 40)),
        ({"RelativeAltitude": "+520.50"}, (520.5, "takeoff", None)),
        ({"AltitudeType": "RtkAlt"}, (520.5, "ellipsoid", None)),
        ({"RtkFlag": "50", "RelativeAltitude": "+40.00"}, (520.5, "ellipsoid", 40)),
        ({"RtkFlag": "0"}, (520.5, "sea", None)),
    ],
)
def test_the_altitudes_datum(photo, properties, altitude):
    position = photo(gps=PLACE, xmp=dji(**properties)).position
    assert (position.altitude_m, position.datum, position.above_takeoff_m) == altitude


@pytest.mark.parametrize(
    ("gimbal", "heading"),
    [
        ((10, -90, 0), 10),
        ((100, -90, 0), 100),
        ((-170, -90, 180), 10),
        ((0, -90, 0), 0),
        ((0, 0, 0), 330),
        ((), 330),
    ],
)
def test_heading_is_the_gimbals_and_else_the_aircrafts(photo, gimbal, heading):
    names = ("GimbalYawDegree", "GimbalPitchDegree", "GimbalRollDegree")
    xmp = dji(FlightYawDegree="-30.00", **dict(zip(names, gimbal, strict=False)))
    assert photo(xmp=xmp).position.heading_deg == heading


def test_heading_is_that_of_the_upright_picture(photo):
    # Orientation 6 turns the picture clockwise, which brings its left side, the west, to the top.
    frame = photo(xmp=dji(FlightYawDegree=0), tags={Base.Orientation: 6})
    assert frame.position.heading_deg == 270


SKYDIO = """<drone-skydio:VehicleOrientationNED drone-skydio:Pitch="3" drone-skydio:Yaw="55"/>
<drone-skydio:CameraOrientationNED{}
<drone-skydio:CameraOrientationFLU drone-skydio:Pitch="40" drone-skydio:Yaw="-15"/>"""


@pytest.mark.parametrize(
    ("make", "xmp"),
    [
        ("Parrot", 'drone-parrot:CameraYawDegree="70" drone-parrot:CameraPitchDegree="-40"'),
        ("Autel", "<drone:GimbalYawDegree>70</a><drone:GimbalPitchDegree>-40</a>"),
        ("DJI", 'drone-dji:GimbalYaw="+70.0" drone-dji:GimbalPitch="-40.0"'),
        ("Autel Robotics", 'Camera:Yaw="70" Camera:Pitch="50" Camera:Roll="0"'),
        ("Camera", 'Camera:Yaw="70" Camera:Pitch="-40" Camera:Roll="0"'),
        ("FLIR", 'Camera:Yaw="7000/100" Camera:Pitch="5000/100"'),
        ("Skydio", SKYDIO.format(' drone-skydio:Pitch="-40" drone-skydio:Yaw="70"/>')),
        (
            "Skydio",
            SKYDIO.format(
                ' rdf:parseType="Resource"><drone-skydio:Pitch>-40</drone-skydio:Pitch>'
                "<drone-skydio:Yaw>70</drone-skydio:Yaw></drone-skydio:CameraOrientationNED>"
            ),
        ),
    ],
)
def test_each_makers_names_for_the_cameras_angles(photo, make, xmp):
    frame = photo(xmp=f'<a drone-parrot:DroneYawDegree="55" {xmp}/>', tags={Base.Make: make})
    assert frame.position.heading_deg == 70
    assert frame.pose.attitude == pytest.approx((70, -40, 0))


def test_a_gimbal_that_writes_zeros_gives_no_pitch(photo):
    angles = dict.fromkeys(("GimbalYawDegree", "GimbalPitchDegree", "GimbalRollDegree"), "+0.00")
    pose = photo(xmp=dji(FlightYawDegree=20, **angles)).pose
    assert (pose.yaw_deg, pose.pitch_deg) == (20, None)


SENSOR = {Base.FocalLength: 4.5, Base.FocalPlaneXResolution: 625, Base.FocalPlaneResolutionUnit: 4}


@pytest.mark.parametrize(
    ("size", "details", "xmp", "fx"),
    [
        ((60, 40), {Base.FocalLengthIn35mmFilm: 24}, {}, 24 / 36),
        ((64, 48), {Base.FocalLengthIn35mmFilm: 24}, {}, 24 / 34.61),
        ((64, 36), {Base.FocalLengthIn35mmFilm: 24}, {}, 24 / 34.61),
        ((48, 64), {Base.FocalLengthIn35mmFilm: 24}, {}, 24 / 25.96),
        ((60, 40), {Base.FocalLengthIn35mmFilm: 24, Base.DigitalZoomRatio: 2}, {}, 48 / 36),
        ((64, 48), {**SENSOR, Base.ExifImageWidth: 4000}, {}, 4.5 / 6.4),
        ((64, 48), {Base.ExifImageWidth: 4000}, {"CalibratedFocalLength": 3000}, 0.75),
        ((64, 48), {Base.FocalLengthIn35mmFilm: 0, Base.FocalLength: 4.5}, {}, 0),
    ],
)
def test_the_focal_length(tmp_path, size, details, xmp, fx):
    path = write_photo(tmp_path / "a.jpg", scene(*size), details=details, xmp=dji(**xmp))
    lens = read_photo(path).intrinsics
    assert (lens.fx if lens else 0) == pytest.approx(fx, rel=1e-3)


@pytest.mark.parametrize(
    ("metadata", "clock"),
    [
        ({"details": {Base.DateTimeDigitized: "2026:05:01 10:00:00"}}, "local"),
        ({"xmp": '<a xmp:CreateDate="2026-05-01T12:00:00.00+02:00"/>'}, "utc"),
        ({"xmp": '<a exif:DateTimeOriginal="2026-05-01T10:00:00"/>'}, "local"),
        ({"gps": {GPS.GPSDateStamp: "2026:05:01", GPS.GPSTimeStamp: (10.0, 0.0, 0.0)}}, "utc"),
    ],
)
def test_an_edited_photo_has_the_time_when_it_was_taken(photo, metadata, clock):
    frame = photo(tags={Base.DateTime: "2026:05:03 18:42:00"}, **metadata)
    assert (frame.stamp, frame.clock) == (TEN_O_CLOCK, clock)


def test_xmp_alone_gives_a_position(photo):
    xmp = dji(GpsLatitude="+4.5", GpsLongtitude="-74.5", RelativeAltitude="+52.10")
    assert photo(xmp=xmp).position == Position(4.5, -74.5, 52.1, "takeoff")


NAMES = ["GpsLatitude", "GpsLongitude", "AbsoluteAltitude", "RelativeAltitude", "FlightYawDegree"]
NAMES += ["GimbalYawDegree", "GimbalPitchDegree", "GimbalRollDegree"]
SPELLINGS = ['<a {0}="{1}"/>', "<a\n  {0} = '{1}'/>", "<{0}>{1}</{0}>", "<{0}>\n  {1}\n</{0}>\n"]


@seeded
@given(
    st.dictionaries(st.sampled_from(NAMES), st.tuples(st.floats(), st.sampled_from(SPELLINGS))),
    st.binary(max_size=20),
)
def test_xmp_gives_back_what_was_written_however_it_is_spelt(properties, junk):
    written = {f"drone-dji:{name}": f"{value:+}" for name, (value, _) in properties.items()}
    forms = [form for _, form in properties.values()]
    packet = "".join(form.format(*item) for form, item in zip(forms, written.items(), strict=True))
    assert written.items() <= parse_xmp(packet.encode() + b"\0" + junk).items()


@seeded
@given(st.dictionaries(st.sampled_from(NAMES), st.floats() | st.floats(-200, 200) | st.text()))
def test_any_xmp_values_give_a_position_that_can_be_true(properties):
    picture = PIL.Image.new("L", (1, 1))
    picture.info["xmp"] = dji(**properties).encode()
    position = read_metadata(picture).position or Position()
    json.dumps(asdict(position), allow_nan=False)
    assert abs(position.latitude or 0) <= 90
    assert 0 <= (position.heading_deg or 0) < 360
    assert (position.altitude_m is None) == (position.datum is None)


@pytest.fixture(scope="module")
def tagged_jpeg(tmp_path_factory):
    path = tmp_path_factory.mktemp("photo") / "a.jpg"
    tags = {Base.Model: "FC1", Base.Orientation: 1}
    metadata = {"taken": "2026:05:01 10:00:00", "xmp": dji(FlightYawDegree=1)}
    return write_photo(path, scene(16, 16), gps=PLACE, tags=tags, **metadata).read_bytes()


@pytest.mark.filterwarnings("ignore:::PIL.TiffImagePlugin")
@settings(seeded, max_examples=500)
@given(changes=st.dictionaries(st.integers(0, 239), st.integers(0, 12) | st.just(255), max_size=4))
def test_damaged_exif_never_loses_the_picture(tagged_jpeg, changes):
    data, start = bytearray(tagged_jpeg), tagged_jpeg.index(b"Exif\0\0") + 6
    size = int.from_bytes(data[start - 8 : start - 6], "big") - 8
    for place, value in changes.items():
        data[start + place % size] = value
    with parse_picture(BytesIO(data)) as picture:
        json.dumps(asdict(read_metadata(picture)), allow_nan=False)
        assert upright_pixels(picture).shape == (16, 16, 3)
