"""The player, alone and feeding captioners."""

import numpy as np
import PIL.Image
import pytest
from ros_harness import BEST_EFFORT, flight, wait_for
from sensor_msgs.msg import Image, NavSatFix

from uav_change_caption.sources import open_recording
from uav_change_caption.vision.ros_image import decode_raw


@pytest.fixture
def photos(tmp_path):
    folder = tmp_path / "photos"
    folder.mkdir()
    for index, frame in enumerate(flight()[:6:2]):
        PIL.Image.fromarray(frame.image).save(folder / f"{index}.png")
    return str(folder)


def test_it_waits_for_a_subscriber_plays_every_frame_and_exits(ros, photos):
    player = ros.start("player", recording=photos, speed=100)
    wait_for(lambda: "waiting for a subscriber" in player.output)
    images = ros.listen(Image, "image")
    assert player.exit_code() == 0
    wait_for(lambda: len(images) == 3)
    for image, frame in zip(images, flight()[:6:2], strict=True):
        assert np.array_equal(decode_raw(image), frame.image)


def test_it_loops_until_a_signal(ros, photos):
    images = ros.listen(Image, "image")
    player = ros.start("player", recording=photos, speed=20, loop=True)
    wait_for(lambda: len(images) > 6)
    assert player.stop() == 0
    assert "Traceback" not in player.output


def test_raw_frames_do_not_crowd_out_their_positions(ros, shared_data):
    images = ros.listen(Image, "image")
    fixes = ros.listen(NavSatFix, "fix", BEST_EFFORT)
    ros.start("player", recording=str(shared_data / "flights/train/chia"), speed=4)

    def five_in_a_row():  # best effort may lose one on a busy machine
        located = [fix.header.stamp for fix in fixes]
        return b"\1" * 5 in bytes(image.header.stamp in located for image in images)

    assert wait_for(five_in_a_row)


def test_two_cameras_at_once_and_a_real_flights_position(ros, shared_data, stub_model):
    survey = shared_data / "flights/train/chia"
    down = ros.start("captioner", image_transport="compressed", camera="down")
    front = ros.start("captioner", camera="front", node="front", arguments=["-r", "image:=front"])
    down.report(), front.report()
    ros.start("player", recording=str(survey), image_transport="compressed", speed=2)
    ros.start("player", node="front_player", arguments=["-r", "image:=front"])

    ahead, below = front.wait_for_captions(1)[0], down.wait_for_captions(1)[0]
    assert (ahead.camera, ahead.clock, below.camera) == ("front", "relative", "down")
    assert ahead.run != below.run and ahead.motion.shift_x > 0.2
    photo = next(f for f in open_recording(survey) if f.stamp == below.after.stamp)
    assert below.position.latitude == pytest.approx(photo.position.latitude, abs=1e-7)
    assert below.position.longitude == pytest.approx(photo.position.longitude, abs=1e-7)
