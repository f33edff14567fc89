"""The ways in which HDC-CL can be subtly wrong and still seem to train."""

import math

import pytest
import torch

from uav_change_caption import SettingsError
from uav_change_caption.language.words import END, PAD, START
from uav_change_caption.training.models.hdc_cl import Batch, HdcCl, Images, Sizes
from uav_change_caption.training.models.losses import direction_alignment, hsic, info_nce
from uav_change_caption.training.recipe import LossRecipe, load_recipe

SIZES = Sizes(tokens=8, feature_channels=12, evidence_channels=3, vocabulary=20)
LOSSES = LossRecipe()
EXTRA = ("global", "common", "hsic", "align")


@pytest.fixture
def model():
    torch.manual_seed(0)
    return HdcCl(load_recipe("tiny").model, SIZES).eval()


def images(size):
    common = torch.rand(size, 8) < 0.5
    common[:, 0], common[:, 1] = True, False
    return Images(torch.randn(size, 8, 15), common)


def batch_of(size):
    tokens, reverse = torch.randint(END + 1, 20, (2, size, 7))
    for row in (tokens, reverse):
        row[:, 0], row[:, -1] = START, END
    return Batch(images(size), images(size), tokens, tokens[:, 1:], reverse)


def trained_parts(model):
    moved = (
        n for n, p in model.named_parameters() if p.grad is not None and p.grad.abs().sum() > 0
    )
    return {name.split(".")[0] for name in moved}


def assert_finite_gradients(model, loss):
    loss.backward()
    assert all(p.grad.isfinite().all() for p in model.parameters() if p.grad is not None)


def test_a_batch_of_one_skips_the_losses_that_compare_rows(model):
    losses = model.losses(batch_of(1), LOSSES)
    assert [losses[name].item() for name in EXTRA] == [0] * 4
    assert_finite_gradients(model, losses["total"])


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


@pytest.mark.parametrize("half", [False, True])
def test_empty_regions_stay_finite(model, half):
    batch = batch_of(5)
    for side in (batch.before, batch.after):
        side.common[0], side.common[1] = True, False
    with torch.autocast("cpu", torch.bfloat16, enabled=half):
        losses = model.losses(batch, LOSSES)
    assert all(loss.isfinite() for loss in losses.values())
    assert_finite_gradients(model, losses["total"])


@pytest.mark.parametrize(("common", "loss"), [(False, "common"), (True, "hsic")])
def test_a_row_with_an_empty_region_is_left_out_of_its_loss(model, common, loss):
    batch = batch_of(4)
    batch.before.common[0] = batch.after.common[0] = common
    sides = (Images(side.features[1:], side.common[1:]) for side in batch[:2])
    rest = Batch(*sides, *(part[1:] for part in batch[2:]))
    assert model.losses(batch, LOSSES)[loss].item() == pytest.approx(
        model.losses(rest, LOSSES)[loss].item(), rel=1e-3
    )


def test_a_word_changes_no_earlier_logits(model):
    batch = batch_of(2)
    memory, changed = model(batch.before, batch.after), batch.tokens.clone()
    changed[:, 4] = END
    first, second = model.decoder(batch.tokens, memory), model.decoder(changed, memory)
    assert torch.equal(first[:, :4], second[:, :4])
    assert not torch.allclose(first[:, 4], second[:, 4])


def test_cached_steps_give_the_teacher_forced_logits(model):
    batch = batch_of(3)
    memory = model(batch.before, batch.after)
    forced, remembered = model.decoder(batch.tokens, memory), model.decoder.remember(memory)
    state = model.decoder.empty_state(remembered)
    for position, token in enumerate(batch.tokens.T):
        logits, state = model.decoder.step(token, torch.tensor([position]), remembered, state)
        assert torch.allclose(logits, forced[:, position], atol=1e-5)


def test_hcm_occ_without_reverse_captions_is_a_named_error(model):
    with pytest.raises(SettingsError, match="reverse captions"):
        model.losses(batch_of(4)._replace(reverse_tokens=None), LOSSES)


def test_rows_with_no_reverse_caption_or_the_same_one_add_no_gradient(model):
    batch = batch_of(5)
    batch.reverse_tokens[0], batch.reverse_tokens[1] = PAD, batch.tokens[1]
    batch.before.features.requires_grad_()
    model.losses(batch, LossRecipe(margin=2))["align"].backward()
    assert (batch.before.features.grad.abs().sum((1, 2)) > 0).tolist() == [False] * 2 + [True] * 3


def test_the_text_direction_sees_no_image_and_the_visual_one_flips(model):
    batch = batch_of(3)
    model.textual_direction(batch.tokens, batch.reverse_tokens)[0].square().sum().backward()
    assert trained_parts(model) == {"decoder"}
    assert all(p.grad is None for n, p in model.named_parameters() if "to_memory" in n)

    def direction(*sides):
        return model.visual_direction(model(*sides), *map(model.embed, sides))

    forward = direction(batch.before, batch.after)
    assert forward.abs().max() > 1e-3
    assert torch.allclose(forward, -direction(batch.after, batch.before), atol=1e-6)


def test_padding_changes_no_loss(model):
    batch = batch_of(4)
    padded = Batch(*batch[:2], *(torch.nn.functional.pad(p, (0, 5), value=PAD) for p in batch[2:]))
    results = []
    for each in (batch, padded):
        torch.manual_seed(1)
        results.append({name: loss.item() for name, loss in model.losses(each, LOSSES).items()})
    assert results[0] == pytest.approx(results[1], rel=1e-4)


@pytest.mark.parametrize(
    ("patch", "unmoved", "moved"), [(1, "common", "different"), (0, "different", "common")]
)
def test_a_patch_reaches_only_its_own_regions_context(model, patch, unmoved, moved):
    side = images(2)
    first = model.decouple(model.embed(side), 0)
    side.features[:, patch] += 5
    second = model.decouple(model.embed(side), 0)
    assert torch.allclose(getattr(first, unmoved), getattr(second, unmoved), atol=1e-6)
    assert not torch.allclose(getattr(first, moved), getattr(second, moved), atol=1e-3)
    assert not torch.allclose(first.whole, second.whole, atol=1e-3)


@pytest.mark.parametrize(
    ("loss", "parts"),
    [
        ("global", {"to_whole"}),
        ("common", {"to_common"}),
        ("hsic", {"to_different"}),
        ("align", {"to_common", "to_different", "distillation", "decoder"}),
        ("caption", {"to_common", "to_different", "distillation", "decoder"}),
    ],
)
def test_each_loss_alone_trains_its_own_parts(model, loss, parts):
    model.losses(batch_of(4), LOSSES)[loss].backward()
    assert trained_parts(model) == {"projection", "positions", "dalt", *parts}


@pytest.mark.parametrize(
    "switch",
    [
        {"global_context": False},
        {"common_context": False},
        {"hsic": False},
        {"hcm_occ": False},
        {"weight": 0.5},
        {"temperature": 1},
        {"kernel_width": 3},
        {"margin": 1},
    ],
    ids=str,
)
def test_each_switch_changes_the_loss(model, switch):
    batch, totals = batch_of(4), []
    for recipe in ({"weight": 1}, {"weight": 1, **switch}):
        torch.manual_seed(1)
        totals.append(model.losses(batch, LossRecipe(**recipe))["total"].item())
    assert totals[0] != totals[1]


def test_the_paper_preset_has_the_papers_shapes():
    recipe = load_recipe("paper")
    model = HdcCl(recipe.model, Sizes(math.prod(recipe.encoder.tokens), 1024, 0, 50))
    side = Images(torch.randn(1, 196, 1024), torch.rand(1, 196) < 0.5)
    assert model(side, side).shape == (1, 196, 512)
