"""Large frames are kept smaller, and the model still sees the same."""

from types import SimpleNamespace

import cv2
import numpy as np
import pytest
from flights import HAMLET, view
from PIL import Image

from uav_change_caption.sources import open_recording
from uav_change_caption.vision.matching import Thumbnail
from uav_change_caption.vision.preprocessing import Preprocessing
from uav_change_caption.vision.ros_image import decode_message, outline
from uav_change_caption.vision.sizes import MinSize

SMALL = Preprocessing(width=560, height=392, portrait="rotate")


def jpeg(image, label="jpeg"):
    return SimpleNamespace(format=label, data=cv2.imencode(".jpg", image)[1].tobytes())


@pytest.mark.parametrize(
    ("preprocessing", "size", "kept"),
    [
        (SMALL, (1920, 1080), (960, 540)),
        (SMALL, (2160, 3840), (540, 960)),
        (SMALL, (1280, 720), (1280, 720)),
        (Preprocessing(width=1120, height=784), (1920, 1080), (1920, 1080)),
        (Preprocessing(width=560, height=392), (1080, 1920), (1080, 1920)),  # it is stretched
    ],
)
def test_halving_leaves_the_models_pixels_and_the_thumbnail_as_they_were(preprocessing, size, kept):
    image = view(HAMLET, size=size)
    halved = MinSize.of(preprocessing).halved(image)
    assert halved.shape[1::-1] == kept
    assert (preprocessing.tensor(halved) == preprocessing.tensor(image)).all()
    assert (Thumbnail(halved).grey == Thumbnail(image).grey).all()


def test_a_model_whose_preprocessing_does_not_halve_gets_whole_frames():
    assert MinSize.of(Preprocessing(width=224, height=224, interpolation="bicubic")) is None


def test_a_large_jpeg_is_decoded_smaller_to_within_a_grey_level():
    message = jpeg(view(HAMLET, zoom=2, size=(1920, 1080)))
    whole, small = decode_message(message), decode_message(message, MinSize.of(SMALL))
    assert (whole.shape, small.shape) == ((1080, 1920, 3), (540, 960, 3))
    assert np.abs(SMALL.tensor(whole) - SMALL.tensor(small)).mean() * 255 * max(SMALL.std) < 1


def test_a_bayer_mosaic_in_a_jpeg_keeps_its_colours():
    mosaic = np.tile(np.uint8([[255, 0], [0, 0]]), (540, 960))
    image = decode_message(jpeg(mosaic, "bayer_rggb8; jpeg compressed"), MinSize.of(SMALL))
    assert image.mean((0, 1)) == pytest.approx((255, 0, 0), abs=10)


def test_a_large_photo_on_its_side_comes_smaller_and_upright(tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6
    Image.new("RGB", (4000, 3000)).save(tmp_path / "1.jpg", exif=exif)
    recording = open_recording(tmp_path)
    recording.min_size = MinSize.of(SMALL)
    assert [frame.image.shape for frame in recording] == [(1000, 750, 3)]


def test_large_photos_are_the_same_frames_from_a_list_as_from_their_folder(captioner, tmp_path):
    for number in range(2):
        photo = Image.fromarray(view(HAMLET + 350 * number)).resize((1920, 1440))
        photo.save(tmp_path / f"{number}.jpg")
    seen = []
    for captions in (captioner.replay(tmp_path), captioner.frames(sorted(tmp_path.iterdir()))):
        assert [caption.trigger for caption in captions] == ["start", "viewpoint"]
        seen.append(captioner.describer.last_pair.after.frame.image)
    assert np.array_equal(*seen)


def test_a_message_that_is_cut_short_has_another_outline():
    first, second = jpeg(view(HAMLET)), jpeg(view(HAMLET + 50))
    assert outline(first) == outline(second)
    second.data = second.data[:-99]
    assert outline(first) != outline(second)
