import numpy as np
import pytest

from uav_change_caption.training.data.augment import ABSENT, PRESENT, UNKNOWN
from uav_change_caption.training.data.hidden import with_hidden_ground
from uav_change_caption.training.data.manifest import SceneSubject

SUBJECTS = {
    "vehicle": SceneSubject(
        one="a vehicle", many="vehicles", counted=True, lies_on=["parking_lot"]
    ),
    "parking_lot": SceneSubject(one="a parking lot"),
}


def car_on(ground):
    labels = np.full((9, 9, 2), (ABSENT, ground), np.int8)
    labels[4, 4] = PRESENT, UNKNOWN
    return labels


@pytest.mark.parametrize("ground", [ABSENT, PRESENT, UNKNOWN])
def test_the_ground_under_a_car_is_like_that_round_it(ground):
    filled = with_hidden_ground(car_on(ground), SUBJECTS)
    assert (filled[..., 1] == ground).all()
    assert (filled[..., 0] == car_on(ground)[..., 0]).all()


def test_the_ground_under_a_car_that_touches_a_parking_lot_stays_unknown():
    labels = car_on(ABSENT)
    labels[2, 4, 1] = PRESENT
    assert with_hidden_ground(labels, SUBJECTS)[4, 4, 1] == UNKNOWN
