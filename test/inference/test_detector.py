import cv2
import numpy as np
import pytest
from flights import PARKING, view

from uav_change_caption import Settings
from uav_change_caption.inference.bundle import Bundle
from uav_change_caption.inference.detector import Detector, is_grey
from uav_change_caption.sources.photos import read_photo


@pytest.fixture(scope="module")
def detector():
    return Detector.open(Bundle.open(), Settings())


def vehicles(detector, image):
    boxes = [
        each.box for each in detector.detect(image) if each.reported and each.subject == "vehicle"
    ]
    return np.reshape(boxes, (-1, 2, 2)).mean(1)


def test_a_bundle_may_have_no_detector(stub_bundle):
    assert Detector.open(Bundle.open(stub_bundle), Settings()) is None


@pytest.mark.parametrize("shape", [(1, 1), (3, 700), (33, 31), (9000, 2), (2500, 4000)])
def test_a_blank_picture_of_any_size_holds_nothing(detector, shape):
    assert not any(each.reported for each in detector.detect(np.full((*shape, 3), 90, np.uint8)))


def test_only_a_camera_with_no_colour_is_grey():
    grey = np.repeat(np.random.default_rng(0).integers(0, 250, (240, 320, 1), np.uint8), 3, 2)
    snow = grey + np.array([0, 1, 4], np.uint8)
    assert is_grey(grey) and not is_grey(snow)
    grey[:12, :100] = (0, 255, 0)  # the camera's own overlay
    assert is_grey(grey)


def test_people_are_found_in_a_thermal_picture(detector, shared_data):
    folder = shared_data / "things" / "hit-uav-thermal" / "train"
    found = detector.detect(read_photo(folder / "1_60_30_0_00002.jpg").image)
    corners = [np.multiply(each.box[:2], (640, 512)) for each in found if each.reported]
    assert min(np.linalg.norm(corner - (211, 92)) for corner in corners) < 5


def test_a_car_that_fills_much_of_the_picture_is_found(detector, shared_data):
    image = read_photo(shared_data / "flights" / "train" / "chia" / "DJI_0016.JPG").image
    close_up = cv2.resize(image[90:230, 400:540], None, fx=4, fy=4)  # the car is 250 pixels long
    assert np.linalg.norm(vehicles(detector, close_up) - (0.49, 0.48), axis=1).min() < 0.08


def test_a_photo_over_1080p_gives_the_same_places_as_a_small_one(detector, shared_data):
    image = read_photo(shared_data / "scenes" / "vehicles_minsk" / "DJI_0762-00032.jpg").image
    small, large = (vehicles(detector, each) for each in (image, cv2.resize(image, (3840, 2160))))
    distances = np.linalg.norm(small[:, None] - large[None], axis=2).min(1)
    assert len(small) > 5 and np.median(distances) < 0.005


def test_the_int8_copy_is_of_the_bundles_own_weights(detector):
    image = view(PARKING, zoom=1.5)
    exact = Detector.open(Bundle.open(), Settings(precision="fp32")).detect(image)
    ours = np.array([(*each.box, each.confidence) for each in detector.detect(image)])
    gaps = [np.abs(ours - (*each.box, each.confidence)).max(axis=1).min() for each in exact[:10]]
    assert 0 < np.median(gaps) < 0.02
