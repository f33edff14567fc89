"""What must hold of each of the eight methods."""

import math
from dataclasses import replace
from itertools import product

import pytest
import torch
from toys import (
    ALL_METHODS,
    FIND,
    VOCABULARY,
    batch_of,
    examples_of,
    has_finite_gradients,
    losses_of,
    model_of,
    trained_parts,
    with_padding,
)

from uav_change_caption import SettingsError
from uav_change_caption.language.vocabulary import END, START, Vocabulary
from uav_change_caption.language.word_classes import word_class
from uav_change_caption.training.captioner.generate import attention, captions
from uav_change_caption.training.config.methods import METHODS
from uav_change_caption.training.config.recipe import load_recipe
from uav_change_caption.training.models.base import Images, Sizes
from uav_change_caption.training.models.baselines.dirl import decorrelation
from uav_change_caption.training.models.baselines.scorer import TokenMatch
from uav_change_caption.training.models.beam_search import search
from uav_change_caption.training.models.registry import MODELS

each_method = pytest.mark.parametrize("method", ALL_METHODS)
WITH_HCM_OCC = {"losses": {"hcm_occ": True}}


@each_method
def test_a_word_changes_no_earlier_logits(method):
    model, batch = model_of(method), batch_of(2)
    memory, changed = model(batch.before, batch.after), batch.tokens.clone()
    changed[:, 3] = END
    first, second = (model.decoder(tokens, memory).logits for tokens in (batch.tokens, changed))
    assert torch.equal(first[:, :3], second[:, :3])
    assert not torch.allclose(first[:, 3], second[:, 3])


@each_method
def test_cached_steps_give_the_teacher_forced_logits(method):
    model, batch = model_of(method), batch_of(20)  # enough rows to be grouped by length
    memory = model(batch.before, batch.after)
    forced = model.decoder(batch.tokens[:, :-1], memory).logits
    remembered = model.decoder.precompute_kv(memory)
    state = model.decoder.empty_state(remembered)
    for position, real in enumerate(batch.real.T):
        state = model.decoder.with_room(state, position + 2)
        token, at = batch.tokens[:, position], torch.tensor([position])
        logits, state = model.decoder.step(token, at, remembered, state)
        assert torch.allclose(logits[real], forced[real, position], atol=1e-4)


@each_method
def test_padding_changes_no_loss(method):
    model, batch = model_of(method, **WITH_HCM_OCC), batch_of(12)
    assert losses_of(model, batch) == pytest.approx(losses_of(model, with_padding(batch)), rel=1e-4)


@each_method
def test_one_row_half_precision_and_the_longest_caption_stay_finite(method):
    model = model_of(method, model={"max_words": 5}, **WITH_HCM_OCC).train()
    assert has_finite_gradients(model, model.losses(batch_of(1, max_words=5))["total"])
    with torch.autocast("cpu", torch.bfloat16):
        total = model.losses(batch_of(5, max_words=5))["total"]
    assert total.isfinite()
    assert has_finite_gradients(model, total)


@each_method
def test_the_text_direction_sees_no_image_and_the_visual_one_flips(method):
    model, batch = model_of(method), batch_of(3)
    textual = model.textual_direction(batch.tokens, batch.reverse_tokens)[0]
    textual.square().sum().backward()
    assert trained_parts(model) == {"decoder"}
    assert all(p.grad is None for n, p in model.named_parameters() if "to_memory" in n)

    def direction(*sides):
        return model.visual_direction(model(*sides), model(*sides[::-1]))

    forward = direction(batch.before, batch.after)
    assert forward.shape == textual.shape
    assert forward.abs().max() > 1e-3
    assert torch.allclose(forward, -direction(batch.after, batch.before), atol=1e-6)


@each_method
def test_a_step_down_the_gradient_of_each_loss_lowers_it(method):
    """A loss that is detached, or constant, fails this."""
    batch = batch_of(4)
    for name, before in losses_of(model_of(method), batch).items():
        model = model_of(method)
        torch.manual_seed(1)
        model.losses(batch)[name].backward()
        torch.optim.Adam(model.parameters(), lr=1e-5, eps=1e-12).step()
        assert losses_of(model, batch)[name] < before, name


@pytest.mark.parametrize(
    ("method", "of_images_alone"),
    [
        ("hdc-cl", {"global", "common", "hsic"}),
        ("card", {"common", "hsic"}),
        ("duda", {"attention"}),
        ("srdrl", {"attention"}),
        ("scorer", {"match"}),
        ("smart", {"attention", "nce"}),
        ("dirl", {"dirl"}),
    ],
)
def test_only_the_losses_that_the_papers_tie_to_the_caption_change_with_it(method, of_images_alone):
    model, examples = model_of(method), examples_of(8)
    recaptioned = [
        replace(example, forward=other.forward, reverse=other.reverse)
        for example, other in zip(examples[:4], examples[4:], strict=True)
    ]
    first, second = (losses_of(model, batch_of(4, some)) for some in (examples[:4], recaptioned))
    assert {name for name in first if first[name] == second[name]} == of_images_alone


SWITCHES = [
    *(("hdc-cl", {name: False}) for name in ("global_context", "common_context", "hsic")),
    *(("card", {name: False}) for name in ("common_context", "hsic")),
    *(("hdc-cl", {name: 0.5}) for name in ("weight", "temperature", "kernel_width", "margin")),
    *((method, {"hcm_occ": method != "hdc-cl"}) for method in ALL_METHODS),
    *((method, {"temperature": 0.2}) for method in ("card", "smart", "dirl")),
    *(
        (method, {"weights": {name: 7}})
        for method in ALL_METHODS[2:]
        for name in METHODS[method]["losses"]["weights"]
    ),
]


@pytest.mark.parametrize(("method", "switch"), SWITCHES, ids=str)
def test_each_switch_changes_the_loss(method, switch):
    models = (model_of(method, losses={"weight": 1, **losses}) for losses in ({}, switch))
    usual, switched = (losses_of(model, batch_of(4))["total"] for model in models)
    assert usual != switched


def test_only_changed_pairs_pay_for_their_attention():
    examples, model = examples_of(3), model_of("duda")
    unchanged = [replace(example, changed=False) for example in examples]
    mixed, alone = batch_of(3, [examples[0], *unchanged[1:]]), batch_of(1)
    assert losses_of(model, mixed)["attention"] == pytest.approx(
        losses_of(model, alone)["attention"]
    )
    assert losses_of(model, batch_of(3, unchanged))["attention"] == 0


def test_the_token_match_and_the_decorrelation_match_plain_loops():
    first, second = torch.randn(2, 3, 4, 5)

    def best(these, those):
        return sum(max(one @ other for other in those) for one in these) / 4

    expected = [[math.e * (best(a, b) + best(b, a)) / 2 for b in second] for a in first]
    assert torch.allclose(TokenMatch()(first, second), torch.tensor(expected), atol=1e-5)

    correlation = torch.cat([first, second], dim=2).flatten(0, 1).T.corrcoef()[:5, 5:]
    expected = sum(
        (correlation[i, j] - 1) ** 2 if i == j else 0.003 * correlation[i, j] ** 2
        for i, j in product(range(5), repeat=2)
    )
    assert decorrelation(first, second).item() == pytest.approx(expected.item(), rel=1e-3)


def test_words_fall_into_their_classes():
    words = ["the", "red", "building", "vanished", "rapidly", "42", "zebra"]
    classes = ["determiner", "colour", "noun", "past", "adverb", "number", "unlisted"]
    assert [word_class(word) for word in words] == classes


@pytest.mark.parametrize(
    ("method", "channels", "memory"),
    [
        *((method, 1024, (196, 512)) for method in ("hdc-cl", "scorer", "dirl", "card")),
        (FIND, 2048, (100, 512)),
        ("duda", 1024, (3, 1026)),
        ("srdrl", 1024, (3, 256)),
        ("smart", 1024, (3, 512)),
    ],
)
def test_the_paper_preset_has_each_papers_shapes(method, channels, memory):
    recipe = load_recipe("paper", {"method": method})
    tokens = math.prod(recipe.encoder.tokens)
    with torch.device("meta"):
        model = MODELS[method](recipe, Sizes(tokens, channels, 0, 50))
        side = Images(torch.empty(1, tokens, channels), torch.empty(1, tokens, dtype=torch.bool))
        assert model(side, side).shape == (1, *memory)


def test_a_methods_defaults_lie_under_the_preset_and_the_changes():
    assert load_recipe("paper", {"method": "duda"}).schedule.learning_rate == 1e-3
    assert load_recipe("edge", {"method": "duda"}).schedule == load_recipe("edge").schedule
    recipe = load_recipe("paper", {"method": "dirl", "losses": {"weights": {"ccr": 0.3}}})
    assert (recipe.name, recipe.losses.weights) == ("dirl", {"dirl": 0.03, "ccr": 0.3})


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"method": "dude"}, "'method': .*duda"),
        ({"method": ["duda"]}, "'method'"),
        ({"method": "dirl", "losses": {"weights": {"cbr": 1}}}, "weights.cbr': dirl has dirl, ccr"),
        ({"schedule": {"decay": "stages"}}, "hdc-cl has no stages"),
        ({"find_and_perceive": {"wsd_share": 0.5}}, "add up to less than 1"),
    ],
)
def test_a_recipe_that_does_not_suit_its_method_is_refused(changes, message):
    with pytest.raises(SettingsError, match=message):
        load_recipe("paper", changes)


@each_method
def test_attention_is_a_map_of_each_image(method):
    before, after = attention(model_of(method), examples_of(1)[0])
    assert before.shape == after.shape == (8,)
    assert max(before.max(), after.max()) == 1
    assert 0 <= before.min() < before.max()


@pytest.mark.parametrize("method", ["hdc-cl", FIND, "duda"])
def test_a_caption_does_not_depend_on_the_pairs_beside_it(method):
    model, examples = model_of(method), examples_of(4)
    model.decoder.output.bias.data[END] += 0.3  # so that they end at different times
    for beam in (1, 3):
        alone = [captions(model, [example], VOCABULARY, beam)[0] for example in examples]
        assert captions(model, examples, VOCABULARY, beam) == alone


def test_a_beam_finds_the_likelier_caption_that_greed_misses():
    vocabulary = Vocabulary.of(["a b c"])
    a, b, c = vocabulary.ids("a b c")
    odds = torch.full((len(vocabulary),) * 2, 1e-6)
    odds[START, [1, a, b]] = torch.tensor([9, 0.6, 0.4])  # the unknown word is never said
    odds[a, [END, b, c]] = torch.tensor([0.4, 0.3, 0.3])
    odds[b, END], odds[c, c] = 1, 1
    decoder = model_of(model={"max_words": 3}).decoder
    decoder.step = lambda token, position, remembered, state: (odds[token].log(), state)
    memory = torch.zeros(3, 8, 32)
    assert search(decoder, memory) == [[a]] * 3
    odds[START, 1] = 1e-6
    assert search(decoder, memory, beam=2) == [[b]] * 3
    odds[START, c] = 9  # it never ends
    assert search(decoder, memory) == [[c, c, c]] * 3
