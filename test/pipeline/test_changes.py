"""Two views of one ground: the logic with a stand-in detector, then the shipped models."""

import json

import cv2
import numpy as np
import pytest
from flights import HAMLET, LAKE, STREET, WOODS, frames, ground, view
from painted_things import BLUE, Thing, picture, with_detector
from recordings import write_photo

from uav_change_caption import Captioner, Frame
from uav_change_caption.cli.main import main
from uav_change_caption.inference.revisit.things import overlap_share

MAY_3, WEEK = 1714730400.0, 7 * 86400
TARPAULIN = np.array([(-45, -30), (40, -36), (48, 28), (-38, 34)])


@pytest.fixture(scope="module")
def bundle(stub_bundle, tmp_path_factory):
    return with_detector(stub_bundle, tmp_path_factory.mktemp("detecting"))


@pytest.fixture
def revisit(bundle, detector):
    captioner = Captioner(model=bundle)
    return lambda before, after: captioner.pair(before, after, revisit=True)


def story(caption):
    claimed = {(claim.subject, claim.event) for claim in caption.claims}
    assert claimed == {(finding.subject, finding.event) for finding in caption.findings}
    return [(finding.subject, finding.event, finding.count) for finding in caption.findings]


def centre(box):
    return tuple(np.reshape(box, (2, 2)).mean(axis=0) * (640, 480))


def with_tarpaulin(x, y):
    scene = ground().copy()
    cv2.fillPoly(scene, [TARPAULIN + np.array([x, y])], (30, 80, 200))
    for fold in range(-24, 25, 12):
        cv2.line(scene, (x - 32, y + fold), (x + 34, y + fold - 5), (55, 110, 225), 2)
    return scene


def test_cars_that_came_and_went_are_found_on_a_route_flown_the_other_way(revisit):
    stayed, gone, new = Thing(900), Thing(1000, 450), Thing(1100, 650, BLUE)
    before = Frame(picture(1000, [stayed, gone], turn=180), MAY_3, "utc")
    caption = revisit(before, Frame(picture(1000, [stayed, new]), MAY_3 + WEEK, "utc"))
    assert (caption.trigger, caption.status) == ("revisit", "ok")
    assert caption.text == (
        "Since 3 May, a blue vehicle has appeared at the bottom right. "
        "A red vehicle has disappeared in the centre."
    )
    appeared, disappeared = caption.findings
    assert (appeared.keyframe, disappeared.keyframe) == (caption.after.id, caption.before.id)
    assert centre(appeared.box) == pytest.approx((420, 340), abs=3)
    assert centre(disappeared.box) == pytest.approx((320, 340), abs=3)


def test_a_space_with_another_car_in_it_has_not_changed_but_the_next_one_has(revisit):
    before = picture(1000, [Thing(1000)])
    after = picture(1000, [Thing(1003, paint=BLUE), Thing(1000, 572)])
    assert story(revisit(before, after)) == [("vehicle", "appears", 1)]


def test_a_car_that_the_detector_misses_once_has_not_gone(revisit, detector):
    before, after = picture(1000, [Thing(1000)]), picture(1040, [Thing(1000)])
    detect = detector.detect
    detector.detect = lambda image: detect(image) if (image == before).all() else []
    assert story(revisit(before, after)) == []


def test_a_full_car_park_is_one_finding(revisit):
    cars = [Thing(900 + 45 * column, 480 + 30 * row) for column in range(4) for row in range(3)]
    assert story(revisit(picture(1000), picture(1000, cars))) == [("vehicle", "appears", 12)]


def test_a_car_on_ground_with_no_earlier_view_is_not_new(revisit):
    caption = revisit(picture(1000), picture(1320, [Thing(1500)]))
    assert story(caption) == []
    assert caption.text.endswith("no change was found. 58% of the view was not compared.")


def test_another_place_is_not_compared(revisit):
    caption = revisit(view(HAMLET), picture(1000, [Thing(1000)]))
    assert (caption.status, caption.brief, caption.compared) == ("lost", "revisit: not compared", 0)


def test_map_tiles_are_compared_even_if_nothing_in_them_is_the_same(revisit):
    before, after = picture(2500)[:, 80:560], picture(1000, [Thing(1000)])[:, 80:560]
    assert story(revisit(before, after)) == [("vehicle", "appears", 1)]


def test_a_dark_view_is_not_compared(revisit):
    tile = picture(1000)[:, :480]
    caption = revisit(tile // 20, tile)
    assert (caption.status, caption.brief) == ("unusable", "revisit: not compared")


def test_pairs_gives_one_revisit_a_row(bundle, detector, tmp_path, capsys):
    write_photo(tmp_path / "a.png", picture(1000))
    write_photo(tmp_path / "b.png", picture(1030, [Thing(1000)]))
    (tmp_path / "list.csv").write_text("before,after\na.png,b.png\nb.png,a.png\n")
    arguments = ["--revisit", "--json", "--model", str(bundle)]
    assert main(["pairs", str(tmp_path / "list.csv"), *arguments]) == 0
    briefs = [json.loads(line)["brief"] for line in capsys.readouterr().out.splitlines()]
    assert briefs == ["revisit: new vehicle", "revisit: gone vehicle"]


def test_a_tarpaulin_is_an_object_with_its_box_and_colour(captioner):
    before = view(STREET + 30, turn=175, zoom=0.8)
    caption = captioner.pair(before, view(STREET, scene=with_tarpaulin(1580, 620)), revisit=True)
    assert story(caption) == [("object", "appears", 1)]
    (finding,), true = caption.findings, np.divide((455, 274, 548, 344), (640, 480) * 2)
    assert min(overlap_share(finding.box, true), overlap_share(true, finding.box)) > 0.6
    assert "a blue object has appeared" in caption.text


def test_light_and_shadow_are_no_change(captioner):
    after = view(HAMLET + 40, turn=10) * (1.1, 1.0, 0.85)
    after[100:220, 150:330] *= (0.5, 0.52, 0.6)
    after = np.clip(after, 0, 255).astype(np.uint8)
    assert story(captioner.pair(view(HAMLET), after, revisit=True)) == []


def test_a_lake_that_has_filled_is_water(captioner):
    dry = ground().copy()
    dry[:, LAKE - 280 : LAKE + 280] = ground()[:, WOODS - 280 : WOODS + 280]
    before, after = (view(LAKE, zoom=0.6, scene=scene) for scene in (dry, ground()))
    assert ("water", "appears", 1) in story(captioner.pair(before, after, revisit=True))


def test_under_a_hover_an_object_that_arrives_is_reported_once(captioner):
    covered = view(STREET, scene=with_tarpaulin(1580, 620))
    shaded = covered.copy()
    shaded[:150, :200] //= 2  # so that the hover is checked again
    captions = captioner.frames(frames([view(STREET)] * 2 + [covered] * 2 + [shaded] * 2, 3))
    (caption,) = (caption for caption in captions if caption.trigger == "change")
    assert story(caption) == [("object", "appears", 1)]
    assert caption.brief == "steady: new object"
