"""Carrying features over, with the shipped encoder."""

import numpy as np
import pytest
from flights import HAMLET, HEIGHT, WIDTH, frames, view

from uav_change_caption import Captioner
from uav_change_caption.inference.evidence import NO_EVIDENCE
from uav_change_caption.inference.tiles import Carried
from uav_change_caption.vision.homography import Homography
from uav_change_caption.vision.keyframes import KeyframePair

WHOLE = 30 * 44


def moved(right, down=0.0, zoom=1.0, aspect=WIDTH / HEIGHT):
    offset = 0.5 - 0.5 / zoom
    matrix = [[1 / zoom, 0, right + offset], [0, 1 / zoom, down + offset], [0, 0, 1]]
    return Homography(np.array(matrix), aspect, aspect)


@pytest.fixture
def encoded(describer, monkeypatch):
    """The patches of each of the encoder's runs."""
    runs, run = [], describer.runtime.encoder.run

    def counting(image, chosen):
        runs.append(len(image) * len(chosen))
        return run(image=image, chosen=chosen)

    monkeypatch.setattr(describer.runtime.encoder, "run", counting)
    return runs


@pytest.mark.parametrize("size", [(WIDTH, HEIGHT), (HEIGHT, WIDTH)])
def test_only_the_new_ground_is_encoded(describer, encoded, size):
    runtime, shift = describer.runtime, round(0.4 * size[0])
    before, after = view(HAMLET - shift, size=size), view(HAMLET, size=size)
    earlier, whole = runtime.encode(before), runtime.encode(after)
    encoded.clear()
    partly = runtime.encode(after, Carried.over(earlier, moved(0.4, aspect=size[0] / size[1])))

    rows, columns = whole.grid
    new = round(0.4 * columns)
    assert sum(encoded) == rows * new and partly.carried and not whole.carried
    assert (partly.directions * whole.directions)[:, -new:].sum(-1).mean() > 0.93
    assert np.array_equal(partly.patches[:, :-new], earlier.patches[:, new:])


def test_a_little_new_ground_is_encoded_with_its_surroundings(describer, encoded):
    runtime = describer.runtime
    carried = Carried.over(runtime.encode(view(HAMLET)), moved(0.61))
    encoded.clear()
    evidence = runtime.encode(view(HAMLET), carried).evidence
    assert encoded == [14 * 15, 22 * 15] * 2  # 5 columns of the left tiles are new
    assert not (evidence == NO_EVIDENCE).any()


def test_ground_that_was_never_encoded_has_no_evidence(describer):
    runtime = describer.runtime
    carried = Carried.over(runtime.encode(view(HAMLET)), moved(0.5, down=0.04))
    evidence = runtime.encode(view(HAMLET + WIDTH // 2), carried).evidence
    assert (evidence[-1, :22] < -10).all() and (evidence[-2, :22] > -10).any()


def test_nothing_is_carried_where_a_change_could_show_or_the_scale_differs(describer):
    before = describer.runtime.encode(view(HAMLET))
    assert Carried.over(before, moved(0.4))
    assert not any(Carried.over(before, w) for w in (moved(0.1), moved(0.4, zoom=1.4)))


def test_a_hover_after_a_move_compares_whole_frames(describer, encoded):
    describer.restart()
    first, second, third = frames([view(HAMLET - 260), view(HAMLET), view(HAMLET)])
    move = KeyframePair.of(first, second)
    describer.describe(KeyframePair(move.before, move.after, move.warp, "viewpoint"))
    assert encoded[0] == WHOLE and 0 < sum(encoded[1:]) < WHOLE / 2
    encoded.clear()
    still = KeyframePair.of(second, third)
    assert describer.describe(KeyframePair(move.after, still.after, still.warp, "change")) is None
    assert encoded == [WHOLE, WHOLE]


def test_a_flight_gets_the_same_claims_either_way():
    def claims(carry_over):
        flight = frames((view(x) for x in range(HAMLET - 780, HAMLET + 1, 260)), interval=3)
        captions = Captioner(detect=False, carry_over=carry_over, describer="none").frames(flight)
        return [{(claim.subject, claim.event) for claim in each.claims} for each in captions]

    assert claims(True) == claims(False) != [set()] * 3
