"""What the shipped bundle takes for ordinary, on pictures that it was not fitted on."""

import cv2

from uav_change_caption.vision.ros_image import read_picture


def test_a_forward_view_of_a_coast_is_familiar_and_shows_water(captioner, shared_data):
    video = cv2.VideoCapture(str(shared_data / "clips/boat_inlet.mp4"))
    coast = cv2.cvtColor(video.read()[1], cv2.COLOR_BGR2RGB)
    inland = read_picture(min((shared_data / "flights/test/garfield").iterdir()))
    caption = captioner.pair(inland, coast)
    assert caption.status == "lost"  # unrelated frames, so it says what is there
    assert ("water", "present") in {(claim.subject, claim.event) for claim in caption.claims}


def test_a_thermal_picture_is_unfamiliar(captioner, shared_data):
    thermal = read_picture(max((shared_data / "things/hit-uav-thermal/test").glob("*.jpg")))
    assert captioner.pair(thermal, thermal).status == "unfamiliar"
