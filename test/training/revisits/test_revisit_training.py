import shutil

import numpy as np
import pytest
import torch
from flights import HAMLET, view
from support import ROOT

from uav_change_caption import Captioner, InputError, SettingsError
from uav_change_caption.inference.manifest import ChangeRule
from uav_change_caption.inference.revisit.sides import MAPS, Candidate
from uav_change_caption.training.revisits.calibration import fit_rule
from uav_change_caption.training.revisits.edits import Editor
from uav_change_caption.training.revisits.examples import UNKNOWN, encode_pair, targets_of
from uav_change_caption.training.revisits.pairs import Mark, Pair
from uav_change_caption.training.revisits.recipe import RevisitRecipe
from uav_change_caption.training.revisits.train import install_network
from uav_change_caption.training.revisits.trainer import fit_network
from uav_change_caption.vision.frame import Frame
from uav_change_caption.vision.homography import Homography
from uav_change_caption.vision.registration import overlay

RECIPE = ROOT / "training/revisits.yaml"
HALF_TURN = Homography(np.array([[-1, 0, 1], [0, -1, 1], [0, 0, 1.0]]), 4 / 3, 4 / 3)


def edited_pair(seed):
    after = view(HAMLET, size=(320, 240))
    pair = Pair("", "twin", after[::-1, ::-1].copy(), after, HALF_TURN, after[..., 0] * 0)
    Editor({}, [view(900)], [view(2500)]).change(pair, np.random.default_rng(seed))
    return pair


def test_an_edit_is_marked_where_it_lies_and_in_the_view_that_has_it():
    plain, seen = view(HAMLET, size=(320, 240)).astype(int), set()
    for pair in map(edited_pair, range(25)):
        views = {"appears": pair.after, "disappears": overlay(pair.before, pair.after, pair.warp)}
        if [mark.subject for mark in pair.marks] == ["object"]:
            (mark,) = pair.marks
            differs = {e: np.abs(v - plain)[mark.mask].mean() > 5 for e, v in views.items()}
            assert differs == {event: event == mark.event for event in views}
            seen.add(mark.event)
    assert seen == {"appears", "disappears"}


def test_a_change_is_a_target_on_its_own_side_and_only_on_compared_ground():
    pair, compared = edited_pair(0), np.ones((8, 8), bool)
    pair.marks, compared[:, 0] = [Mark.of_box("object", "disappears", (0, 0, 0.5, 0.5))], False
    now, then = (dict(zip(MAPS, side, strict=True)) for side in targets_of(pair, compared))
    assert [maps[name][2, 2] for maps in (now, then) for name in MAPS[:3]] == [1, 0, 0, 1, 1, 0]
    assert (then["object"][2, 0], then["object"][6, 6]) == (UNKNOWN, 0)


def test_a_trained_network_flies_as_it_trained(stub_bundle, tmp_path):
    folder = shutil.copytree(stub_bundle, tmp_path / "bundle")
    comparer = Captioner(model=folder).describer.comparer
    pairs = [edited_pair(seed) for seed in range(4)]
    examples = [encode_pair(pair, comparer) for pair in pairs]
    recipe = RevisitRecipe.read(RECIPE).model_copy(update={"steps": 5, "batch": 2})
    network = fit_network(examples, recipe)
    install_network(folder, network)

    comparer = Captioner(model=folder).describer.comparer
    sides, _ = comparer.lay_over(Frame(pairs[0].before), Frame(pairs[0].after), HALF_TURN)
    inputs = (torch.tensor(each).float() for each in (examples[0].patches, examples[0].cues))
    flown = np.array([[side.learned[name] for name in MAPS] for side in sides])
    assert flown == pytest.approx(network(*inputs).detach().numpy(), abs=0.1)


def test_a_rule_recovers_the_odds_and_gives_a_misleading_cue_no_weight():
    random = np.random.default_rng(0)
    cues = random.normal(size=(4000, 2))
    truths = random.logistic(size=4000) < cues @ (2, -0.2) - 1
    judged = [(Candidate("", (0, 0, 1, 1), tuple(c)), t) for c, t in zip(cues, truths, strict=True)]
    rule = fit_rule(judged, ChangeRule(), "vehicle")
    assert (*rule.weights, rule.bias) == pytest.approx((2, 0, -1), abs=0.15)
    with pytest.raises(InputError, match="true and false changes of vehicle"):
        fit_rule([each for each in judged if each[1]], ChangeRule(), "vehicle")


def test_a_source_with_no_pairing_is_named(tmp_path):
    text = RECIPE.read_text().replace("  woods: {second: ground}\n", "")
    (tmp_path / "recipe.yaml").write_text(text)
    with pytest.raises(SettingsError, match="'woods' must be in both"):
        RevisitRecipe.read(tmp_path / "recipe.yaml")
