"""The shipped bundle over the demo's landscape, which it did not train on."""

from dataclasses import replace
from itertools import pairwise

import cv2
import numpy as np
import pytest
from flights import HAMLET, LAKE, PARKING, STREET, WOODS, forward_view, frames, ground, view
from support import ROOT

from uav_change_caption import Captioner, InferenceError, InputError, Settings, SettingsError
from uav_change_caption.pipeline import KeyframePair, KeyframeSelector
from uav_change_caption.vision.drawing import ARRIVING, draw_caption
from uav_change_caption.vision.ros_image import read_picture


def claimed(caption):
    return {(claim.subject, claim.event) for claim in caption.claims}


def photos(*places):
    return frames(map(view, places), interval=3)


@pytest.fixture(scope="module")
def captioner():
    """The scenery alone. The things are in test_findings.py."""
    return Captioner(detect=False)


@pytest.fixture(scope="module")
def describer(captioner):
    return captioner.describer


@pytest.fixture
def settings(describer):
    """Sets some of the describer's settings, for one test."""
    before = describer.settings
    yield lambda **changes: setattr(describer, "settings", before.model_copy(update=changes))
    describer.settings = before


@pytest.fixture(scope="module")
def street_enters(captioner):
    return captioner.pair(view(STREET - 450), view(STREET - 150))


def test_what_came_into_view_is_said_and_found(street_enters):
    assert street_enters.text.startswith("The view moved right. ")
    assert street_enters.brief.startswith("right: +vehicle +road")
    assert (street_enters.status, street_enters.trigger) == ("ok", "pair")
    assert {subject for subject, _ in claimed(street_enters)} <= {"vehicle", "road", "field"}
    road = next(claim for claim in street_enters.claims if claim.subject == "road")
    assert road.boxes[0][::2] == pytest.approx((0.66, 0.81), abs=0.06)


def test_swapping_the_frames_mirrors_the_claims(captioner, street_enters):
    swapped = captioner.pair(view(STREET - 150), view(STREET - 450))
    mirror = {"enters": "leaves", "leaves": "enters"}
    assert swapped.text.startswith("The view moved left. ")
    assert claimed(swapped) == {
        (subject, mirror[event]) for subject, event in claimed(street_enters)
    }


def test_the_picture_shows_each_claims_box(street_enters):
    before, after = view(STREET - 450), view(STREET - 150)
    bare = draw_caption(replace(street_enters, claims=()), before, after)
    drawn = draw_caption(street_enters, before, after)
    assert not (bare == ARRIVING).all(-1).any()
    assert np.flatnonzero((drawn == ARRIVING).all(-1).any(0)).min() > 0.7 * drawn.shape[1]


def test_portrait_frames_keep_their_directions(captioner):
    before, after = (np.rot90(view(x)).copy() for x in (STREET - 450, STREET - 150))
    caption = captioner.pair(before, after)
    assert caption.text.startswith("The view moved up. ")
    road = next(claim for claim in caption.claims if claim.subject == "road")
    assert road.boxes[0][1::2] == pytest.approx((0.19, 0.34), abs=0.06)


def test_a_relit_recompressed_copy_gets_no_claim(captioner):
    _, jpeg = cv2.imencode(
        ".jpg", (view(PARKING) * 0.7).astype(np.uint8), [cv2.IMWRITE_JPEG_QUALITY, 50]
    )
    caption = captioner.pair(view(PARKING), cv2.imdecode(jpeg, cv2.IMREAD_COLOR))
    assert (caption.text, caption.brief, caption.claims) == ("The view held steady.", "steady", ())


def test_other_ground_is_lost_and_says_only_what_is_present(captioner):
    caption = captioner.pair(view(PARKING), view(LAKE))
    assert (caption.status, caption.motion) == ("lost", None)
    assert ("water", "present") in claimed(caption)
    assert {claim.event for claim in caption.claims} == {"present"}


@pytest.mark.parametrize(
    ("spoil", "brief"),
    [
        (lambda image: image // 20, "unusable: dark"),
        (lambda image: cv2.GaussianBlur(image, (0, 0), 6), "unusable: blurred"),
        (lambda image: np.full_like(image, 255), "unusable: blank"),
    ],
    ids=["dark", "blurred", "blank"],
)
def test_an_unusable_frame_gets_no_claim(captioner, spoil, brief):
    caption = captioner.pair(view(HAMLET - 300), spoil(view(HAMLET)))
    assert (caption.status, caption.brief, caption.claims) == ("unusable", brief, ())


def test_false_colour_is_unfamiliar(captioner, shared_data):
    paths = sorted((shared_data / "flights/train/seneca").iterdir())
    caption = captioner.pair(read_picture(paths[4]), read_picture(paths[5]))
    assert (caption.status, caption.claims) == ("unfamiliar", ())
    assert caption.motion is not None


def test_a_flight_is_numbered_chained_and_encodes_each_keyframe_once(captioner, monkeypatch):
    runtime, encoded = captioner.describer.runtime, []
    encode = runtime.encode
    monkeypatch.setattr(runtime, "encode", lambda *given: encoded.append(1) or encode(*given))
    captions = list(captioner.frames(photos(WOODS - 300, WOODS, WOODS + 300, LAKE)))
    assert [caption.seq for caption in captions] == [1, 2, 3]
    assert all(first.after == second.before for first, second in pairwise(captions))
    assert len({caption.run for caption in captions}) == 1
    assert len(encoded) == 4


def test_a_road_that_runs_on_is_announced_once(captioner, settings):
    along = [view(STREET, y) for y in (300, 550, 800)]

    def announcements():
        return [("road", "enters") in claimed(c) for c in captioner.frames(frames(along, 3))]

    assert announcements() == [True, False]
    settings(repeats=True)
    assert announcements() == [True, True]


def test_min_confidence_silences_what_is_less_sure(captioner, street_enters, settings):
    least = min(claim.confidence for claim in street_enters.claims)
    settings(min_confidence=least + 0.001)
    caption = captioner.pair(view(STREET - 450), view(STREET - 150))
    assert len(caption.claims) < len(street_enters.claims)
    assert all(claim.confidence > least for claim in caption.claims)


def test_a_hovering_camera_tells_of_a_vehicle_that_appears(captioner):
    empty = ground().copy()
    empty[:, STREET - 50 : STREET + 50] = np.tile(
        empty[:64, STREET - 50 : STREET + 50], (18, 1, 1)
    )[:1100]
    flight = [view(STREET, scene=empty)] * 3 + [view(STREET)] * 3
    (caption,) = captioner.frames(frames(flight, 3))
    assert (caption.trigger, claimed(caption)) == ("change", {("vehicle", "appears")})
    assert caption.brief == "steady: new vehicle"


def test_a_check_for_change_that_finds_none_is_silent_and_leaves_no_gap(describer):
    selector = KeyframeSelector(Settings())
    first, second, third = photos(LAKE, LAKE + 5, LAKE + 300)
    selector.push(first), selector.push(second)
    assert describer.describe(replace(selector.request(), trigger="change")) is None
    (pair,) = selector.push(third)
    caption = describer.describe(pair)
    assert (caption.before.source, caption.after.source, caption.trigger) == (
        "#0",
        "#2",
        "viewpoint",
    )


def test_a_silent_check_does_not_swallow_what_it_saw(describer):
    selector = KeyframeSelector(Settings())
    first, second, third = photos(STREET - 420, STREET - 300, STREET + 20)
    selector.push(first), selector.push(second)
    assert describer.describe(replace(selector.request(), trigger="change")) is None
    (pair,) = selector.push(third)
    assert ("road", "enters") in claimed(describer.describe(pair))


def test_a_bundle_of_free_captions_tells_of_change_in_a_hover(monkeypatch):
    released = ROOT / "test/released/v1"
    describer = Captioner(model=released / "ungrounded", backbone=released / "backbone").describer
    words = {True: "Nothing changed.", False: "A barn was built."}
    check = replace(KeyframePair.of(*photos(HAMLET, HAMLET + 5)), trigger="change")

    monkeypatch.setattr(describer.runtime, "describe", lambda *_: words[True])
    assert describer.describe(check) is None
    monkeypatch.setattr(describer.runtime, "describe", lambda a, b, warp: words[a is b])
    caption = describer.describe(check)
    assert (caption.status, caption.text, caption.description) == (
        "ungrounded",
        *[words[False]] * 2,
    )


def test_after_a_failed_inference_the_next_caption_covers_the_gap(describer, monkeypatch):
    selector = KeyframeSelector(Settings())
    first, second = (
        pair for frame in photos(LAKE, LAKE + 270, LAKE + 540) for pair in selector.push(frame)
    )

    def fail(image, carried):
        if image is first.after.frame.image:
            raise InferenceError("out of memory")
        return encode(image)

    encode = describer.runtime.encode
    with monkeypatch.context() as broken, pytest.raises(InferenceError):
        broken.setattr(describer.runtime, "encode", fail)
        describer.describe(first)
    assert describer.describe(second).before.source == "#0"


def test_a_request_with_no_change_says_what_is_there(describer):
    pair = KeyframePair.of(*photos(LAKE, LAKE))
    caption = describer.describe(replace(pair, trigger="request"))
    assert caption.text.startswith("The view held steady. ")
    assert ("water", "present") in claimed(caption)


def test_flying_towards_the_horizon_is_ahead_and_the_sky_is_no_water(captioner):
    captions = list(captioner.frames(frames(forward_view(3300 + 8 * step) for step in range(50))))
    assert captions
    assert all(caption.text.startswith("The view moved ahead.") for caption in captions)
    assert not any(claim.subject == "water" for caption in captions for claim in caption.claims)


@pytest.mark.parametrize(
    "array", [np.zeros((9, 9)), np.zeros((9, 9, 3)), np.zeros((0, 9, 3), np.uint8)]
)
def test_an_array_that_is_no_picture_is_refused(captioner, array):
    with pytest.raises(InputError, match="RGB of uint8"):
        captioner.pair(view(LAKE), array)


def test_an_unknown_setting_is_refused():
    with pytest.raises(SettingsError, match="unknown setting 'overlap'"):
        Captioner(overlap=0.5)
