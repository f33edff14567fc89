"""The ways in which HDC-CL can be subtly wrong and still seem to train."""

import math

import pytest
import torch
from toys import batch_of, examples_of, has_finite_gradients, losses_of, model_of

from uav_change_caption.language.vocabulary import PAD
from uav_change_caption.training.models.losses import direction_alignment, hsic, info_nce

NO_MASK = {"source": "voting", "mode": "none"}


def test_a_batch_of_one_skips_the_losses_that_compare_rows():
    losses = losses_of(model_of(), batch_of(1))
    assert [losses[name] for name in ("global", "common", "hsic", "align")] == [0] * 4


def test_the_context_losses_match_plain_loops():
    first, second = torch.nn.functional.normalize(torch.randn(2, 4, 6), dim=-1)
    rows = range(4)

    def one_way(a, b):
        scores = [[math.exp(a[m] @ b[n] / 0.07) for n in rows] for m in rows]
        return sum(-math.log(scores[m][m] / sum(scores[m])) for m in rows) / 4

    expected = (one_way(first, second) + one_way(second, first)) / 2
    assert info_nce(3 * first, second, 0.07).item() == pytest.approx(expected, rel=1e-4)

    def centred_kernel(a):
        k = [[math.exp(-((a[m] - a[n]) ** 2).sum()) for n in rows] for m in rows]
        return [[k[m][n] - sum(k[m]) / 4 for n in rows] for m in rows]

    k, l_ = centred_kernel(first), centred_kernel(second)
    expected = sum(k[m][n] * l_[n][m] for m in rows for n in rows) / 9
    assert hsic(3 * first, second, 1.0).item() == pytest.approx(expected, rel=1e-4)


def test_the_direction_loss_is_a_two_way_margin():
    axes = torch.eye(4)
    assert direction_alignment(axes, axes, 0.3).item() == 0
    assert direction_alignment(axes, -axes, 0.3).item() == pytest.approx(2 * 1.3)


@pytest.mark.parametrize("half", [None, torch.bfloat16, torch.float16])
def test_empty_regions_stay_finite(half):
    model, batch = model_of(), batch_of(5)
    for side in (batch.before, batch.after):
        side.common[0], side.common[1] = True, False
    with torch.autocast("cpu", half, enabled=bool(half)):
        losses = model.losses(batch)
    assert all(loss.isfinite() for loss in losses.values())
    assert has_finite_gradients(model, losses["total"])


@pytest.mark.parametrize(("common", "loss"), [(False, "common"), (True, "hsic")])
def test_a_row_with_an_empty_region_is_left_out_of_its_loss(common, loss):
    model, batch, rest = model_of(), batch_of(4), batch_of(3, examples_of(4)[1:])
    batch.before.common[0] = batch.after.common[0] = common
    assert losses_of(model, batch)[loss] == pytest.approx(losses_of(model, rest)[loss], rel=1e-3)


def test_rows_with_no_reverse_caption_or_the_same_one_add_no_gradient():
    batch = batch_of(5)
    batch.reverse_tokens[0], batch.reverse_tokens[1] = PAD, batch.tokens[1]
    batch.before.features.requires_grad_()
    model_of(losses={"margin": 2}).losses(batch)["align"].backward()
    assert (batch.before.features.grad.abs().sum((1, 2)) > 0).tolist() == [False] * 2 + [True] * 3


def contexts_moved_by(patch, model):
    side = batch_of(2).before
    first = model.decouple(model.embed(side), 0)
    side.features[:, patch] += 5
    second = model.decouple(model.embed(side), 0)
    names = ("whole", "common", "different")
    return [
        n for n in names if not torch.allclose(getattr(first, n), getattr(second, n), atol=1e-6)
    ]


def test_a_patch_reaches_only_its_own_regions_context():
    assert contexts_moved_by(0, model_of()) == ["whole", "common"]
    assert contexts_moved_by(1, model_of()) == ["whole", "different"]


def test_with_no_mask_every_context_sees_every_patch_and_every_loss_counts():
    model, batch = model_of(masks=NO_MASK), batch_of(4)
    assert contexts_moved_by(1, model) == ["whole", "common", "different"]
    batch.before.common[:] = batch.after.common[:] = True
    assert all(losses_of(model, batch).values())
