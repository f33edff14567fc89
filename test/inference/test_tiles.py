"""Carrying features over, with the shipped encoder."""

import numpy as np
import pytest
from flights import HAMLET, HEIGHT, WIDTH, frames, view

from uav_change_caption import Captioner
from uav_change_caption.inference.tiles import Carried
from uav_change_caption.vision.homography import Homography
from uav_change_caption.vision.keyframes import KeyframePair


def moved(right, down=0.0, zoom=1.0, aspect=WIDTH / HEIGHT):
    offset = 0.5 - 0.5 / zoom
    matrix = [[1 / zoom, 0, right + offset], [0, 1 / zoom, down + offset], [0, 0, 1]]
    return Homography(np.array(matrix), aspect, aspect)


@pytest.fixture
def tiles_run(describer, monkeypatch):
    runs, run = [], describer.runtime.encoder.run

    def counting(image):
        runs.append(len(image))
        return run(image=image)

    monkeypatch.setattr(describer.runtime.encoder, "run", counting)
    return runs


@pytest.mark.parametrize("size", [(WIDTH, HEIGHT), (HEIGHT, WIDTH)])
def test_only_the_tiles_with_new_ground_are_encoded(describer, tiles_run, size):
    runtime, half = describer.runtime, size[0] // 2
    before, after = view(HAMLET - half, size=size), view(HAMLET, size=size)
    earlier, whole = runtime.encode(before), runtime.encode(after)
    tiles_run.clear()
    partly = runtime.encode(after, Carried.over(earlier, moved(0.5, aspect=size[0] / size[1])))

    middle = whole.grid[1] // 2
    assert tiles_run == [2] and partly.carried and not whole.carried
    assert (partly.directions * whole.directions)[:, middle:].sum(-1).mean() > 0.98
    assert np.array_equal(partly.patches[:, :middle], earlier.patches[:, middle:])


def test_ground_that_was_never_encoded_has_no_evidence(describer):
    runtime = describer.runtime
    carried = Carried.over(runtime.encode(view(HAMLET)), moved(0.5, down=0.04))
    evidence = runtime.encode(view(HAMLET + WIDTH // 2), carried).evidence
    assert (evidence[-1, :22] < -10).all() and (evidence[-2, :22] > -10).any()


def test_nothing_is_carried_where_a_change_could_show_or_the_scale_differs(describer):
    before = describer.runtime.encode(view(HAMLET))
    assert Carried.over(before, moved(0.4))
    assert not any(Carried.over(before, w) for w in (moved(0.1), moved(0.4, zoom=1.4)))


def test_a_hover_after_a_move_compares_whole_frames(describer, tiles_run):
    describer.restart()
    first, second, third = frames([view(HAMLET - 260), view(HAMLET), view(HAMLET)])
    move = KeyframePair.of(first, second)
    describer.describe(KeyframePair(move.before, move.after, move.warp, "viewpoint"))
    assert tiles_run == [4, 2]
    still = KeyframePair.of(second, third)
    assert describer.describe(KeyframePair(move.after, still.after, still.warp, "change")) is None
    assert tiles_run == [4, 2, 4, 4]


def test_a_flight_gets_the_same_claims_either_way():
    def claims(carry_over):
        flight = frames((view(x) for x in range(HAMLET - 780, HAMLET + 1, 260)), interval=3)
        captions = Captioner(detect=False, carry_over=carry_over, describer="none").frames(flight)
        return [{(claim.subject, claim.event) for claim in each.claims} for each in captions]

    assert claims(True) == claims(False) != [set()] * 3
