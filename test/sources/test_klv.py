import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from video_streams import klv_set

from uav_change_caption.sources.klv import KEY, read_klv

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=150)

PLACE = {"latitude": -33.5, "longitude": 151.25, "sea": 150}
LEVEL = {"heading": 70, "pitch": 0, "roll": 0}


def samples_in(*payloads):
    return [sample for _, sample in read_klv(enumerate(payloads))]


@seeded
@given(st.floats(-90, 90), st.floats(1, 180) | st.floats(-180, -1), st.integers(1, 60))
def test_a_place_reads_back_however_its_bytes_are_split(latitude, longitude, size):
    data = klv_set(latitude=latitude, longitude=longitude, sea=150, heading=70) * 2
    pieces = [(0, data[start : start + size]) for start in range(0, len(data), size)]
    first, second = (sample.position for _, sample in read_klv(pieces))
    assert first == second
    assert (first.latitude, first.longitude) == pytest.approx((latitude, longitude), abs=1e-7)
    assert (round(first.altitude_m), first.datum, first.heading_deg) == (150, "sea", 70)


def test_the_sensor_is_turned_from_the_platform():
    """Banked 20 degrees to the right, a camera on that side looks 20 degrees further down."""
    angles = {"heading": 350, "pitch": 0, "roll": 20, "azimuth": 90, "elevation": -30}
    [sample] = samples_in(klv_set(**PLACE, **angles, fov=90, ground=30))
    assert sample.pose.attitude == pytest.approx((80, -50, 0), abs=0.01)
    assert sample.position.heading_deg == pytest.approx(80, abs=0.01)
    assert sample.pose.above_ground_m == pytest.approx(120, abs=0.3)
    assert sample.intrinsics(1.5).fx == pytest.approx(0.5, abs=1e-3)


def test_altitudes_over_the_sea_and_the_ellipsoid_never_mix():
    [sample] = samples_in(klv_set(latitude=1, longitude=2, ellipsoid=150, ground=30))
    assert (sample.position.datum, sample.pose.above_ground_m) == ("ellipsoid", None)


def test_a_platform_whose_tilt_is_unknown_widens_the_error():
    known, out_of_range = samples_in(
        klv_set(**LEVEL, elevation=-90), klv_set(extra=bytes.fromhex("06028000"))
    )
    assert (known.pose.tilt_error_deg, out_of_range.pose.tilt_error_deg) == (None, 10)


def test_a_value_that_is_left_out_holds_but_a_place_does_not():
    samples = samples_in(klv_set(**PLACE, fov=60), *[klv_set(heading=70)] * 31)
    assert [bool(sample.position.latitude) for sample in samples[:3]] == [True, True, False]
    assert [round(sample.fov_deg) for sample in samples[-2:]] == [60, 0]


def test_long_sets_and_tags_that_are_not_known():
    extra = b"\x81\x0d\x04\xff\xff\xff\xff" + b"\x03\x81\xc8" + b"x" * 200  # tag 141 is not 13
    [sample] = samples_in(klv_set(**PLACE, extra=extra))
    assert sample.position.latitude == pytest.approx(-33.5)


@seeded
@given(
    junk=st.lists(st.sampled_from([KEY, b"\x84", b"\xff", b"\x01\x02"]) | st.binary(), max_size=4),
    change=st.tuples(st.integers(0, 60), st.integers(1, 255)),
)
def test_damage_loses_its_own_set_and_never_moves_a_place(junk, change):
    damaged = bytearray(sound := klv_set(**PLACE, **LEVEL))
    damaged[change[0] % len(sound)] ^= change[1]
    assert samples_in(b"".join(junk), bytes(damaged), sound) == samples_in(sound)
