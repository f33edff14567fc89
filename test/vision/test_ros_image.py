import gzip
import struct
import subprocess
import sys
import tracemalloc
import zlib
from contextlib import suppress

import cv2
import numpy as np
import PIL.Image
import PIL.ImageOps
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL.ExifTags import Base
from recordings import compressed, difference, encoded, raw, scene, write_photo
from support import ROOT, require

from uav_change_caption.errors import InputError
from uav_change_caption.vision.ros_image import (
    DepthError,
    decode_compressed,
    decode_raw,
    read_picture,
)

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=200)

SCENE = scene()
ORDERS = ["rgb", "bgr", "rgba", "bgra"]
MOSAICS = ["rggb", "bggr", "gbrg", "grbg"]
YUV = ["yuv422", "uyvy", "yuv422_yuy2", "yuyv", "nv12", "nv21", "nv24"]
LAYOUTS = [*ORDERS, *(f"bayer_{pattern}" for pattern in MOSAICS)]
COLOUR = [f"{layout}{bits}" for layout in LAYOUTS for bits in (8, 16)] + YUV


def mosaic(image, pattern):
    samples = np.empty(image.shape[:2], image.dtype)
    for index, colour in enumerate(pattern):
        row, column = divmod(index, 2)
        samples[row::2, column::2] = image[row::2, column::2, "rgb".index(colour)]
    return samples


def yuv_planes(image, encoding):
    """Lay a picture out from the definitions of BT.601 and of each format, without OpenCV."""
    weights = [[65.481, 128.553, 24.966], [-37.797, -74.203, 112.0], [112.0, -93.786, -18.214]]
    yuv = (image / 255 @ np.transpose(weights) + (16, 128, 128)).round().astype(np.uint8)
    y, u, v = yuv.transpose(2, 0, 1)

    def in_turn(*planes):
        return np.dstack(planes).reshape(len(planes[0]), -1)

    return {
        "yuv422": [in_turn(u[:, ::2], y[:, ::2], v[:, ::2], y[:, 1::2])],
        "yuv422_yuy2": [in_turn(y[:, ::2], u[:, ::2], y[:, 1::2], v[:, ::2])],
        "nv12": [y, in_turn(u[::2, ::2], v[::2, ::2])],
        "nv21": [y, in_turn(v[::2, ::2], u[::2, ::2])],
        "nv24": [y, in_turn(u, v)],
    }[{"uyvy": "yuv422", "yuyv": "yuv422_yuy2"}.get(encoding, encoding)]


def published(image, encoding, padding=0, big_endian=False):
    """The message that a camera would publish, with junk in the padding of every row."""
    if encoding in YUV:
        planes = yuv_planes(image, encoding)
    else:
        layout = encoding.rstrip("168")
        if layout in ORDERS:
            samples = np.dstack([image, image[..., 0] * 0 + 255])[..., [*map("rgba".index, layout)]]
        else:
            samples = image[..., 1] if layout == "mono" else mosaic(image, layout[-4:])
        if encoding.endswith("16"):
            samples = (samples.astype(np.uint16) * 256 + 99).astype(">u2" if big_endian else "<u2")
        planes = [np.frombuffer(samples.tobytes(), np.uint8).reshape(len(image), -1)]
    row = planes[0].shape[1]
    padded = [
        np.pad(plane, ((0, 0), (0, padding * plane.shape[1] // row)), constant_values=171).ravel()
        for plane in planes
    ]
    data = np.concatenate(padded)
    return raw(image, encoding, data=data, step=row + padding, is_bigendian=int(big_endian))


def is_image(image):
    return image.dtype == np.uint8 and image.shape[2:] == (3,) and image.flags.c_contiguous


@pytest.mark.parametrize("encoding", COLOUR)
def test_every_colour_encoding_gives_the_scene(encoding):
    image = decode_raw(published(SCENE, encoding))
    assert is_image(image)
    assert difference(image, SCENE) < (0.5 if encoding[:3] in ORDERS else 2.5)


@pytest.mark.parametrize(
    ("encoding", "same_as"),
    [("8UC1", "mono8"), ("8UC3", "bgr8"), ("8UC4", "bgra8"), ("16UC3", "bgr16"), ("RGB8", "rgb8")],
)
def test_other_names_for_a_layout(encoding, same_as):
    message = published(SCENE, same_as)
    expected = decode_raw(message)
    message.encoding = encoding
    assert np.array_equal(decode_raw(message), expected)


def test_grey_fills_all_three_channels():
    assert np.array_equal(decode_raw(published(SCENE, "mono8")), SCENE[..., [1, 1, 1]])


def test_rows_are_located_by_step():
    image = scene(650, 20)
    message = published(image, "rgb8", padding=34)
    assert message.step == 1984
    assert np.array_equal(decode_raw(message), image)


@pytest.mark.parametrize("encoding", ["nv12", "nv21"])
@pytest.mark.parametrize("step", [640, 960, 0])
def test_planar_data_is_longer_than_step_times_height(encoding, step):
    image = scene(640, 480)
    message = published(image, encoding)
    message.step = step
    assert len(message.data) == 460800
    assert difference(decode_raw(message), image) < 1.5


@pytest.mark.parametrize("pattern", MOSAICS)
def test_red_stays_red_through_a_mosaic(pattern):
    red = np.full((8, 8, 3), (255, 0, 0), np.uint8)
    assert np.array_equal(decode_raw(published(red, f"bayer_{pattern}8")), red)


def test_a_narrow_16_bit_band_gets_contrast_in_either_byte_order():
    band = np.tile(np.linspace(7000, 9000, 64), (48, 1))
    band[0, :2] = 0, 65535  # a dead and a hot pixel
    little = decode_raw(raw(band.astype("<u2"), "mono16"))
    assert np.array_equal(little, decode_raw(raw(band.astype(">u2"), "mono16", is_bigendian=1)))
    assert list(little[0, :2, 0]) == [0, 255]
    assert np.abs(little[1, :, 0] - np.linspace(0, 255, 64)).max() < 2


def test_sensor_noise_is_not_stretched_to_full_contrast():
    noise = np.random.default_rng(0).integers(8000, 8004, (48, 64)).astype("<u2")
    assert np.ptp(decode_raw(raw(noise, "mono16"))) <= 16


@pytest.mark.parametrize("bits", [10, 12, 14])
def test_fewer_bits_inside_16_are_not_dark(bits):
    samples = SCENE.astype("<u2") << (bits - 8)
    assert difference(decode_raw(raw(samples, "rgb16")), SCENE) < 1
    png = cv2.imencode(".png", samples[..., ::-1])[1]
    assert difference(decode_compressed(compressed(png, "rgb16; png compressed bgr16")), SCENE) < 1


@pytest.mark.parametrize(("encoding", "copies"), [("rgb8", 0), ("bgr8", 1), ("nv12", 1)])
def test_a_1080p_frame_is_copied_only_to_convert_it(encoding, copies):
    message = raw(np.zeros((1080, 1920, 3), np.uint8), encoding)
    message.step = 1920 if encoding == "nv12" else message.step
    tracemalloc.start()
    image = decode_raw(message)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert round(peak / image.nbytes, 1) == copies


@pytest.mark.parametrize(("encoding", "kind"), [("16UC1", "<u2"), ("32FC1", "<f4")])
def test_raw_depth_is_refused_by_name(encoding, kind):
    with pytest.raises(DepthError, match=f"'{encoding}' is a depth image"):
        decode_raw(raw(np.ones((4, 4), kind), encoding))


@pytest.mark.parametrize("label", ["16UC1; compressedDepth png", "32FC1; compressedDepth rvl"])
def test_compressed_depth_is_refused_by_name(label):
    data = bytes(12) + encoded(np.ones((4, 4), np.uint16), "PNG")
    with pytest.raises(DepthError, match=f"'{label}' is a depth image"):
        decode_compressed(compressed(data, label))


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"data": b""}, "has 0 bytes of data, but needs 9216"),
        ({"data": bytes(9215)}, "has 9215 bytes"),
        ({"step": 100}, "has step 100, but a row takes 192"),
        ({"width": 0}, "is empty"),
        ({"width": 20000, "height": 20000}, "over the limit of 120 megapixels"),
        ({"encoding": "32FC2"}, "'32FC2' is not a colour, grey, Bayer or YUV picture"),
        ({"encoding": "yuyv", "width": 63}, "needs an even size"),
    ],
)
def test_a_broken_frame_names_its_fault(fields, cause):
    with pytest.raises(InputError, match=cause):
        decode_raw(raw(SCENE, **fields))


@pytest.mark.parametrize(
    "label", ["", "jpeg", "rgb8; jpeg compressed bgr8", "rgb8; jpeg compressed"]
)
@pytest.mark.parametrize("kind", ["JPEG", "PNG"])
def test_compressed_colour(label, kind):
    assert difference(decode_compressed(compressed(encoded(SCENE, kind), label)), SCENE) < 2


@pytest.mark.parametrize("original", ["yuv422_yuy2", "bayer_rggb8", "mono8"])
def test_the_name_before_the_semicolon_is_not_the_stored_layout(original):
    message = compressed(encoded(SCENE[..., 0]), f"{original}; jpeg compressed mono8")
    assert difference(decode_compressed(message), SCENE[..., [0, 0, 0]]) < 1


@pytest.mark.parametrize(
    ("label", "samples"),
    [
        ("bayer_grbg8; png compressed ", mosaic(SCENE, "grbg")),
        ("rgb8; tiff compressed ", SCENE),
        ("bgr8; tiff compressed ", SCENE[..., ::-1]),
        ("rgb8; png compressed rgb8", SCENE),
    ],
)
def test_samples_that_image_transport_stored_unconverted(label, samples):
    data = cv2.imencode(f".{label.split()[1]}", samples)[1]
    assert difference(decode_compressed(compressed(data, label)), SCENE) < 2.5


def zstd_transport(message):
    name = message.encoding.encode()
    start = struct.pack("<IIBII", message.height, message.width, 0, message.step, len(name))
    return start + name + gzip.compress(message.data.tobytes(), mtime=0)


@pytest.mark.parametrize("encoding", ["bgr8", "nv24", "rgba16"])
def test_the_zstd_transport(encoding):
    message = published(SCENE, encoding, padding=6)
    image = decode_compressed(compressed(zstd_transport(message), "zstd"))
    assert np.array_equal(image, decode_raw(message))


def test_real_rclpy_messages():
    try:
        from sensor_msgs.msg import CompressedImage, Image
    except ImportError:
        require(False, "sensor_msgs is not installed")
    message = Image(height=48, width=64, step=192, encoding="rgb8", data=SCENE.tobytes())
    assert np.array_equal(decode_raw(message), SCENE)
    packed = CompressedImage(format="png", data=encoded(SCENE, "PNG"))
    assert np.array_equal(decode_compressed(packed), SCENE)
    with pytest.raises(InputError, match="is empty"):
        decode_compressed(CompressedImage())


@pytest.mark.parametrize("suffix", [".jpg", ".png", ".tif"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_exif_orientation_is_applied_once(tmp_path, suffix, orientation):
    stored = PIL.Image.fromarray(SCENE)
    stored.getexif()[Base.Orientation] = orientation
    stored.save(tmp_path / f"a{suffix}", exif=stored.getexif())
    upright = np.asarray(PIL.ImageOps.exif_transpose(stored))
    image = read_picture(tmp_path / f"a{suffix}")
    assert is_image(image)
    assert difference(image, upright) < 3


@pytest.mark.parametrize(
    ("mode", "suffix"),
    [("RGBA", ".png"), ("P", ".png"), ("CMYK", ".jpg"), ("RGB", ".bmp"), ("RGB", ".webp")],
)
def test_picture_modes(tmp_path, mode, suffix):
    path = tmp_path / f"a{suffix}"
    PIL.Image.fromarray(SCENE).convert(mode, palette=PIL.Image.Palette.ADAPTIVE).save(path)
    assert difference(read_picture(path), SCENE) < 4


@pytest.mark.parametrize(("kind", "suffix"), [("u2", ".png"), ("u2", ".tif"), ("f4", ".tif")])
def test_radiometric_pictures_get_contrast(tmp_path, kind, suffix):
    band = np.tile(np.linspace(7000, 9000, 64), (48, 1)).astype(kind)
    PIL.Image.fromarray(band).save(tmp_path / f"a{suffix}")
    row = read_picture(tmp_path / f"a{suffix}")[0, :, 0]
    assert np.abs(row - np.linspace(0, 255, 64)).max() < 2


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (None, "no such file"),
        (b"", "is empty"),
        (b"<html>Not found</html>", "not a picture"),
        (encoded(SCENE)[:-200], "the picture is damaged"),
    ],
    ids=["missing", "empty", "text", "cut"],
)
def test_a_bad_file_is_named_with_its_cause(tmp_path, data, cause):
    if data is not None:
        (tmp_path / "a.jpg").write_bytes(data)
    with pytest.raises(InputError, match=rf"a\.jpg: {cause}"):
        read_picture(tmp_path / "a.jpg")


@pytest.mark.parametrize("side", [11_000, 60_000])
def test_a_picture_over_the_limit_is_refused_from_its_header(tmp_path, side):
    data = bytearray(encoded(SCENE, "PNG"))
    data[16:24] = struct.pack(">II", side, side)
    data[29:33] = struct.pack(">I", zlib.crc32(data[12:29]))
    (tmp_path / "a.png").write_bytes(data)
    with pytest.raises(InputError, match="over the limit of 120 megapixels"):
        read_picture(tmp_path / "a.png")


@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
def test_a_100_megapixel_photo_is_read(tmp_path):
    PIL.Image.new("L", (11664, 8750), 90).save(tmp_path / "a.jpg")
    assert read_picture(tmp_path / "a.jpg").shape == (8750, 11664, 3)


def test_importing_leaves_the_host_programs_warnings_alone():
    script = f"import warnings, {read_picture.__module__}; print(warnings.filters)"
    filters = subprocess.check_output([sys.executable, "-c", script], text=True, cwd=ROOT)
    assert "ignore" in filters
    assert "PIL" not in filters


def test_any_path(tmp_path):
    path = write_photo(tmp_path / "Flüge" / "图片" / "a 1.JPG", SCENE)
    assert difference(read_picture(path), SCENE) < 2


@seeded
@given(
    encoding=st.sampled_from([*COLOUR, "mono8", "mono16"]),
    size=st.tuples(st.integers(2, 12), st.integers(2, 12)),
    padding=st.integers(0, 37),
    big_endian=st.booleans(),
    seed=st.integers(0, 999),
)
def test_padding_and_byte_order_never_change_a_pixel(encoding, size, padding, big_endian, seed):
    image = np.random.default_rng(seed).integers(0, 256, (2 * size[0], 2 * size[1], 3), np.uint8)
    decoded = decode_raw(published(image, encoding, padding, big_endian))
    assert is_image(decoded)
    assert np.array_equal(decoded, decode_raw(published(image, encoding)))


@settings(seeded, max_examples=1000)
@given(
    encoding=st.sampled_from([*COLOUR, "mono8", "mono16", "16UC1", "8SC3", ""]),
    width=st.integers(0, 6),
    height=st.integers(0, 6),
    step=st.integers(0, 50) | st.just(2**32 - 1),
    size=st.integers(0, 400),
)
def test_any_raw_message_gives_its_size_or_an_input_error(encoding, width, height, step, size):
    data = np.arange(size).astype(np.uint8)
    with suppress(InputError):
        image = decode_raw(raw(SCENE, encoding, width=width, height=height, step=step, data=data))
        assert is_image(image)
        assert image.shape == (height, width, 3)


PACKED = {
    "jpeg": encoded(scene(16, 12)),
    "png": encoded(scene(16, 12), "PNG"),
    "bayer_rggb16; png compressed": encoded(np.ones((12, 16), np.uint16), "PNG"),
    "tiff": encoded(scene(16, 12), "TIFF"),
    "zstd": zstd_transport(raw(scene(16, 12))),
}


@pytest.mark.filterwarnings("ignore:::PIL.TiffImagePlugin")
@settings(seeded, max_examples=500)
@given(
    label=st.sampled_from(list(PACKED)),
    changes=st.dictionaries(st.integers(0, 700), st.integers(0, 255), max_size=3),
    cut=st.none() | st.integers(0, 700),
)
def test_damaged_compressed_data_gives_a_picture_or_an_input_error(label, changes, cut):
    data = bytearray(PACKED[label])
    for place, value in changes.items():
        data[place % len(data)] = value
    with suppress(InputError):
        assert is_image(decode_compressed(compressed(data[:cut], label)))
