"""The ways in which Find & Perceive can be subtly wrong and still seem to train."""

from dataclasses import replace
from itertools import groupby

import numpy as np
import pytest
import torch
from toys import (
    FIND,
    VOCABULARY,
    batch_of,
    examples_of,
    has_finite_gradients,
    losses_of,
    model_of,
    recipe_of,
    trained_parts,
    with_padding,
)

from uav_change_caption.inference.manifest import Perception
from uav_change_caption.language.vocabulary import END, PAD, Vocabulary
from uav_change_caption.training.captioner import generate
from uav_change_caption.training.captioner.batches import BatchSampler
from uav_change_caption.training.captioner.pseudo_labels import regions_of
from uav_change_caption.training.captioner.schedule import CAPTIONING, PRETRAINING, Stage, Stages
from uav_change_caption.training.config.recipe import load_recipe
from uav_change_caption.training.data.examples import Text, sizes_of
from uav_change_caption.training.data.hard_negatives import HardNegatives
from uav_change_caption.training.models.pretraining import mask_patches, mask_words
from uav_change_caption.training.run import Run, RunMetadata

SIZES = sizes_of(examples_of(), VOCABULARY)
FINE_GRAINED = "projection marks types input_norm fgfl"
TRAINED_BY = {
    "fgfl": f"{FINE_GRAINED} classifier",
    "mlm": f"{FINE_GRAINED} de decoder",
    "mvcl": f"{FINE_GRAINED} de decoder to_features",
    "fda": f"{FINE_GRAINED} de decoder",
    "wsd": f"{FINE_GRAINED} de decoder discriminator",
    "caption": f"{FINE_GRAINED} de decoder",
}


def batch_for(loss, count=4):
    batch = batch_of(count)
    if loss == "wsd":
        return batch._replace(regions=torch.stack([batch.before.common, batch.after.common], 1))
    return batch._replace(task=loss, wrong_tokens=batch.reverse_tokens[:, None])


def lessons_of(**own):
    recipe = recipe_of(FIND, find_and_perceive=own)
    perception = Perception(tokens=(2, 4), masks=recipe.masks)
    facts = RunMetadata(
        backbone_sha256="", perception=perception, sizes=SIZES, words=VOCABULARY.words
    )
    return BatchSampler(Run(None, recipe, facts), examples_of())


@pytest.mark.parametrize("loss", TRAINED_BY)
def test_each_loss_alone_trains_its_own_parts(loss):
    model = model_of(FIND)
    model.losses(batch_for(loss))[loss].backward()
    assert trained_parts(model) == set(TRAINED_BY[loss].split())
    with torch.autocast("cpu", torch.bfloat16):
        total = model.losses(batch_for(loss, count=1))["total"]
    assert has_finite_gradients(model, total)


@pytest.mark.parametrize("loss", ["fgfl", "mlm", "mvcl", "fda", "wsd"])
def test_each_loss_has_its_weight(loss):
    models = model_of(FIND), model_of(FIND, losses={"weights": {loss: 3}})
    usual, heavier = (losses_of(model, batch_for(loss)) for model in models)
    assert heavier["total"] - usual["total"] == pytest.approx(2 * usual[loss], rel=1e-4)


@pytest.mark.parametrize("loss", ["mvcl", "fda", "wsd"])
def test_padding_changes_no_loss(loss):
    model, batch = model_of(FIND), batch_for(loss)
    assert losses_of(model, batch) == pytest.approx(losses_of(model, with_padding(batch)), rel=1e-4)


def test_the_images_see_the_words_in_pretraining_and_never_in_captioning():
    model, batch = model_of(FIND), batch_of(2)
    memory, texts = model(batch.before, batch.after), (batch.tokens, batch.reverse_tokens)
    assert torch.equal(*(model.decoder(tokens, memory).images for tokens in texts))
    assert not torch.allclose(*(model.decoder.bidirectional(t, memory).images for t in texts))


@pytest.mark.parametrize(
    "switch", [{"de": False}, {"de_layers": 1}, {"fgfl_layers": 0}, {"shared_fgfl": True}], ids=str
)
def test_each_switch_of_the_blocks_changes_the_memory(switch):
    usual, switched, batch = model_of(FIND), model_of(FIND, find_and_perceive=switch), batch_of(2)
    switched.load_state_dict(usual.state_dict(), strict=False)
    assert not torch.allclose(*(model(batch.before, batch.after) for model in (usual, switched)))


def test_a_pictures_own_class_is_read_from_that_picture_alone():
    examples = [
        replace(example, before=replace(example.before, label=index))
        for index, example in enumerate(examples_of(4))
    ]
    batch = batch_of(4, examples)._replace(task="fgfl")
    for side in (batch.before, batch.after):
        side.features.requires_grad_()
    model_of(FIND, examples).losses(batch)["fgfl"].backward()
    assert batch.before.features.grad.any()
    assert not batch.after.features.grad.any()


@pytest.mark.parametrize(
    ("switch", "classes", "expected"),
    [
        ({}, 3, [60, 5, 15, 10, 10]),
        ({"wsd": False}, 3, [60, 5, 35, 0, 0]),
        ({"fgfl": False}, 3, [60, 0, 20, 10, 10]),
        ({"fgfl_layers": 0}, 3, [60, 0, 20, 10, 10]),
        ({}, 0, [60, 0, 20, 10, 10]),
        ({"pretraining_share": 0, "thresholds": [0.1]}, 3, [0, 5, 75, 20, 0]),
    ],
)
def test_the_stages_share_one_budget(switch, classes, expected):
    recipe = load_recipe("paper", {"method": FIND, "find_and_perceive": switch})
    stages = Stages(recipe, SIZES._replace(pair_classes=classes))
    walked = groupby(stages.at(step / 100).name for step in range(100))
    names = ["pre-training", "FGFL", "captioning", "WSD round 1", "WSD round 2"]
    assert [(name, len(list(steps))) for name, steps in walked] == [
        (name, count) for name, count in zip(names, expected, strict=True) if count
    ]


def test_the_stages_have_the_published_rates_and_thresholds():
    stages = Stages(load_recipe("paper", {"method": FIND}), SIZES)
    steps = (2000, 4000, 16_000, 62_000, 66_000, 80_000, 99_000)
    assert [stages.rate(step, step / 100_000) for step in steps] == pytest.approx(
        [5e-5, 1e-4, 5e-5, 1e-4, 3e-5, 1.5e-5, 0.75e-5], rel=1e-3
    )
    assert [stages.at(done).threshold for done in (0.7, 0.8, 0.9)] == [None, 0.04, 0.06]


def test_pretraining_draws_its_tasks_by_their_odds():
    lessons = lessons_of(mlm=3, mvcl=0, fda=1)
    batches = [lessons.batch(step, Stage(PRETRAINING, 0)) for step in range(60)]
    contrasts = [batch for batch in batches if batch.task != "mlm"]
    assert 8 <= len(contrasts) <= 22
    assert {(batch.task, batch.wrong_tokens.shape[:2]) for batch in contrasts} == {("fda", (8, 6))}


def test_pretraining_hides_learned_words_and_patches_of_one_image():
    torch.manual_seed(0)
    batch = batch_of(400)
    shown, masked, labels = mask_words(batch, len(VOCABULARY))
    asked = labels >= 0
    assert ((labels > END).sum(1) == 1).all()
    assert not asked[:, 0].any()
    assert not asked[batch.tokens == PAD].any()
    assert torch.equal(shown[~asked], batch.tokens[~asked])
    assert not masked[~asked].any()
    assert masked[labels > END].float().mean() == pytest.approx(0.8, abs=0.06)

    hidden = mask_patches(torch.zeros(50, 2, 49, 1)).sum(2)
    assert {tuple(counts) for counts in hidden.tolist()} == {(0, 7), (7, 0)}


def test_no_wrong_caption_is_a_reference():
    examples, random = examples_of(), np.random.default_rng(0)
    wrong = HardNegatives(examples, VOCABULARY, 10)

    def wrong_texts(example):
        words = tuple(VOCABULARY.ids(example.forward[0].rest))
        return [VOCABULARY.text(each) for each in wrong.of(example, words, random)]

    assert wrong_texts(examples[3])[4] == "The lake moved right."
    both_ways = replace(examples[3], forward=examples[3].forward + examples[3].reverse)
    for _ in range(30):
        texts = wrong_texts(both_ways)
        assert len(texts) == 6
        assert not {"The lake moved left.", "The lake moved right."} & set(texts)

    bare = replace(examples[0], forward=(Text("a"),))
    vocabulary = Vocabulary.of(["a"])
    found = HardNegatives([bare], vocabulary, 2).of(bare, (END + 1,), random)
    assert len(found) == 6
    assert (END + 1,) not in found


def test_pseudo_labels_sum_the_attention_of_the_models_own_words_alone(monkeypatch):
    """At position T the made-up attention is all on patch T of the before image."""
    model, examples = model_of(FIND), examples_of(3)
    said = [[5], [5, 6, 7], []]
    monkeypatch.setattr(generate, "search", lambda *_: said)

    def attention(compared, tokens):
        before = torch.eye(8)[: tokens.shape[1]].expand(len(tokens), -1, -1)
        return torch.stack([before, 0 * before], dim=2)

    model.attention = attention
    for rescaled in (False, True):
        labels = regions_of(generate.sum_attention(model, examples), 0.04, rescaled)
        assert labels.nonzero().tolist() == [[0, 0, 0], [1, 0, 0], [1, 0, 1], [1, 0, 2]]


def test_rescaled_labels_do_not_depend_on_the_captions_length():
    one_word = torch.full((1, 2, 49), 0.008)
    one_word[0, 0, 3] = 0.05
    assert regions_of(one_word, 0.04, rescaled=False).sum() == 1
    assert regions_of(10 * one_word, 0.04, rescaled=False).all()
    assert regions_of(10 * one_word, 0.04, rescaled=True).nonzero().tolist() == [[0, 0, 3]]


def test_the_small_presets_thresholds_give_both_classes_though_attention_is_nearly_flat(caplog):
    lessons, untrained = lessons_of(), model_of(FIND)
    thresholds = load_recipe("edge", {"method": FIND}).find_and_perceive.thresholds
    first, second = (lessons.relabel(untrained, threshold) for threshold in thresholds)
    assert 0.5 > first > second > 0.01
    assert "nearly all alike" not in caplog.text


def test_a_round_of_one_class_is_rejected(caplog):
    lessons, teacher, stage = lessons_of(), model_of(FIND), Stage(CAPTIONING, 0)
    assert 0 < lessons.relabel(teacher, 0.021) < 1
    assert lessons.batch(0, stage).regions.shape == (8, 2, 8)
    assert lessons.relabel(teacher, 0.9) == 0
    assert lessons.batch(0, stage).regions is None
    assert "nearly all alike" in caplog.text
