"""H.264 and H.265 on the camera's topic."""

import pytest
from ros_harness import START, flight, header_at, wait_for
from sensor_msgs.msg import CompressedImage, Image
from video_streams import encode


@pytest.mark.parametrize(("codec", "transport"), [("h264", "raw"), ("hevc", "compressed")])
def test_joining_late_and_a_loss_cost_frames_until_a_key_frame(ros, stub_bundle, codec, transport):
    captioner = ros.start(
        "captioner", model=str(stub_bundle), image_transport=transport, camera_timeout_s=1.0
    )
    kind, topic = (Image, "image") if transport == "raw" else (CompressedImage, "image/compressed")
    label = {"encoding" if kind is Image else "format": codec}
    frames = [*flight(), *flight()[::-1]][:36]
    packets = encode([frame.image for frame in frames], codec)
    camera = ros.publisher(kind, topic)

    def send(numbers):
        for number in numbers:
            header = header_at(START + number / 2)
            camera.publish(kind(header=header, data=packets[number][1], **label))

    wait_for(lambda: "but no key frame" in captioner.output, lambda: send([5]))
    assert captioner.report()["frames_used"] == "0"

    send(number for number in range(6, 36) if number != 24)
    sound = [*range(10, 24), *range(30, 35)]  # the last is whole only when another begins
    report = captioner.report(frames_used=len(sound))
    assert report["frames_bad"] == "0"
    assert int(report["frames_lost"]) >= 5
    captions = captioner.wait_for_captions(2)
    assert captions[0].before.stamp == START + 5
    assert {(caption.after.stamp - START) * 2 for caption in captions} <= set(sound)
    assert captions[0].motion.shift_x > 0.2


def test_a_type_made_for_video_is_taken_as_it_comes(ros, stub_bundle):
    kind = pytest.importorskip("foxglove_msgs.msg").CompressedVideo
    captioner = ros.start("captioner", model=str(stub_bundle))
    captioner.report()  # it first listens for an Image
    camera = ros.publisher(kind, "image")
    for number, data in encode([frame.image for frame in flight()]):
        stamp = header_at(START + number / 2).stamp
        camera.publish(kind(timestamp=stamp, data=data, format="h264"))
    captioner.report(frames_used=len(flight()) - 1, frames_lost=0)
    assert captioner.wait_for_captions(1)[0].before.stamp == START
