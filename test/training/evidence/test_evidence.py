import numpy as np
import pytest
import torch

from uav_change_caption.inference.manifest import Calibration
from uav_change_caption.training.config.perception import EvidenceRecipe
from uav_change_caption.training.data.augment import ABSENT, PRESENT, UNKNOWN, View
from uav_change_caption.training.data.labels import judge_spots
from uav_change_caption.training.data.view_groups import LabelledView, ViewGroup
from uav_change_caption.training.evidence.calibration import Region, best_threshold
from uav_change_caption.training.evidence.head import Crops, fit_head, score_patches
from uav_change_caption.training.evidence.ood import fit_ood_detector
from uav_change_caption.training.models.evidence import EvidenceHead

GRID, CHANNELS = (6, 8), 16
FOLDS = {"farm": 0, "town": 1}


@pytest.fixture
def shot(tmp_path):
    """Makes a view that is noise about `look`. Its subject stands out in the channel `mark`."""
    random = np.random.default_rng(0)

    def made(mark=0, look=0.0):
        patches = random.normal(look, 1, (*GRID, CHANNELS))
        shown = random.random(GRID) < 0.15
        patches[shown, mark] += 6
        file = tmp_path / f"{len(list(tmp_path.iterdir()))}.npy"
        np.save(file, patches.astype(np.float16))
        labels = np.where(shown, PRESENT, ABSENT).astype(np.int8)[..., None]
        return LabelledView(View(np.eye(3), 1.0, 0), file, labels, np.zeros(0))

    return made


@pytest.fixture
def head():
    torch.manual_seed(0)
    return EvidenceHead(CHANNELS, 1, EvidenceRecipe(hidden=16, folds=2))


def test_each_member_learns_from_every_place_but_its_own(shot, head):
    visits = [
        ViewGroup(place, [shot(mark) for _ in range(8)], False) for place, mark in FOLDS.items()
    ]
    fit_head(head, Crops(visits, 4, np.random.default_rng(0)), FOLDS, steps=300)
    for fold in FOLDS.values():
        new = shot(mark=fold)
        shown = new.labels[..., 0] == PRESENT
        found = score_patches(head, new)[..., 0][:, shown] > 0
        assert found[1 - fold].mean() > 0.8
        assert found[fold].mean() < 0.3


def test_kinds_of_unfamiliar_imagery_may_lie_on_opposite_sides(shot, head):
    visits = [ViewGroup(place, [shot() for _ in range(20)], False) for place in FOLDS]
    looks = {"thermal": 1.0, "infrared": -1.0}
    for kind, look in looks.items():
        visits.append(ViewGroup(kind, [shot(look=look) for _ in range(5)], False, unfamiliar=kind))
    fit_ood_detector(head, visits, FOLDS, validation=())

    def beyond_a_boundary(look):
        global_feature = head.global_feature(torch.from_numpy(np.array(shot(look=look).patches())))
        return bool(head.familiarity.boundaries(global_feature).max() > 0)

    assert [beyond_a_boundary(look) for look in (0, *looks.values())] == [False, True, True]


def test_a_false_alarm_costs_more_than_a_miss():
    # Claiming at 0.45 would gain three hits in ten, for two false alarms in ten.
    confidences = {True: [0.95] * 7 + [0.45] * 3, False: [0.45] * 2 + [0.01] * 8}
    regions = [
        Region("farm", np.log([confidence / (1 - confidence)]), truth)
        for truth, values in confidences.items()
        for confidence in values
    ]
    assert best_threshold(regions, Calibration()) == 0.5


def test_a_spot_is_judged_only_where_the_labels_tell():
    labels = np.array([[ABSENT, PRESENT, ABSENT, ABSENT, ABSENT, UNKNOWN, UNKNOWN]])
    found = np.array([[1, 0, 0, 1, 0, 0, 1]], bool)
    assert sorted(judge_spots(found, labels)) == [False, True]
