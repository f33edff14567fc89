"""The training loop, on made-up pairs."""

import csv
import os
from dataclasses import replace
from itertools import count
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
import torch
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator
from toys import FIND, VOCABULARY, examples_of, recipe_of, trained

from uav_change_caption import InputError, SettingsError
from uav_change_caption.evaluation.metrics import plain_score
from uav_change_caption.training.captioner import trainer
from uav_change_caption.training.captioner.batches import BatchSampler
from uav_change_caption.training.captioner.generate import captions
from uav_change_caption.training.captioner.init import read_word_vectors, starting_model
from uav_change_caption.training.captioner.schedule import CAPTIONING, Stage
from uav_change_caption.training.data.examples import Text, shuffle_images, vocabulary_of
from uav_change_caption.training.run import Run

SHORT = {"steps": 3}


class PowerCutError(Exception):
    pass


def last_weights(run):
    return torch.load(run.folder / "last.ckpt", weights_only=True)["model"]


def differ(first, second):
    return any(not torch.equal(first[name], second[name]) for name in first)


def logged(run, name):
    rows = []
    for path in sorted(run.folder.glob("logs/*/metrics.csv")):
        rows += csv.DictReader(path.read_text().splitlines())
    return {int(row["step"]): float(row[name]) for row in rows if row.get(name)}


@pytest.fixture(scope="module")
def short(tmp_path_factory):
    return trained(tmp_path_factory.mktemp("short"), schedule=SHORT)


@pytest.fixture(scope="module")
def learned(tmp_path_factory):
    schedule = {"steps": 80, "validate_every": 40, "learning_rate": 0.01, "select_by": "rouge_l"}
    return trained(tmp_path_factory.mktemp("learned"), schedule=schedule)


@pytest.mark.parametrize(
    ("method", "cuts"), [("hdc-cl", [7]), (FIND, [3, 5, 11, 13, 17])], ids=["one stage", "stages"]
)
def test_a_run_that_is_cut_short_ends_where_an_unbroken_one_does(
    tmp_path, monkeypatch, method, cuts
):
    changes = {
        "model": {"dropout": 0.1, "decoder_layers": 1},
        "schedule": {"steps": 20, "validate_every": 2},
        # The stages begin at steps 0, 4, 6, 10 and 15.
        "find_and_perceive": {
            "pretraining_share": 0.2,
            "fgfl_share": 0.1,
            "wsd_share": 0.5,
            "thresholds": [0.02, 0.022],
        },
    }
    unbroken = trained(tmp_path / "unbroken", method, **changes)
    step, taken, left = trainer.Trainer.step, [], list(cuts)

    def step_or_cut(learner, *arguments):
        if left and learner.progress.step == left[0]:
            raise PowerCutError(left.pop(0))
        taken.append(learner.progress.step)
        step(learner, *arguments)

    monkeypatch.setattr(trainer.Trainer, "step", step_or_cut)
    for _ in cuts:
        with pytest.raises(PowerCutError):
            trained(tmp_path / "resumed", method, **changes)
    resumed = trained(tmp_path / "resumed", method, **changes)
    assert len(taken) == 20 + len(cuts)
    torch.testing.assert_close(last_weights(resumed), last_weights(unbroken))
    torch.testing.assert_close(resumed.model().state_dict(), unbroken.model().state_dict())
    if method == FIND:
        assert [list(logged(unbroken, loss)) for loss in ("fgfl", "wsd")] == [[5], [11, 16]]


def test_two_processes_step_by_the_mean_of_their_gradients(tmp_path, monkeypatch):
    for name, value in {"MASTER_ADDR": "127.0.0.1", "GLOO_SOCKET_IFNAME": "lo"}.items():
        monkeypatch.setenv(name, value)
    schedule = {"steps": 1, "batch_size": 3, "devices": 2}
    run = trained(tmp_path, "card", schedule=schedule)

    model = starting_model(run)
    examples = examples_of() + [example.swapped() for example in examples_of()]
    batches = [BatchSampler(run, examples, rank).batch(0, Stage(CAPTIONING, 0)) for rank in (0, 1)]
    assert not torch.equal(*(batch.before.features for batch in batches))
    (sum(model.losses(batch)["total"] for batch in batches) / 2).backward()
    adam = torch.load(tmp_path / "last.ckpt", weights_only=True)["optimiser"]["state"]
    for index, weights in enumerate(model.parameters()):
        torch.testing.assert_close(adam[index]["exp_avg"], 0.1 * weights.grad)
    assert len(list(tmp_path.glob("logs/*"))) == 1


@pytest.mark.parametrize(
    "switch",
    [
        {"seed": 1},
        {"shuffle_images": True},
        {"schedule": {**SHORT, "precision": "bf16"}},
        {"schedule": {**SHORT, "reversed_pairs": False}},
        {"schedule": {**SHORT, "decay": "steps"}},
        {"model": {"feature_dropout": 0.5}},
    ],
    ids=str,
)
def test_each_switch_changes_what_is_learned(tmp_path, short, switch):
    assert differ(
        last_weights(trained(tmp_path, **{"schedule": SHORT, **switch})), last_weights(short)
    )


def test_the_same_seed_learns_the_same(tmp_path, short):
    assert not differ(last_weights(trained(tmp_path, schedule=SHORT)), last_weights(short))


def test_a_budget_in_minutes_sets_the_end_and_the_stages(tmp_path, monkeypatch):
    clock = count(step=6)  # each step reads it twice, and so takes 6 seconds
    monkeypatch.setattr(trainer, "time", SimpleNamespace(monotonic=lambda: next(clock)))
    own = {"pretraining_share": 0.3, "fgfl_share": 0.2, "wsd": False}
    run = trained(tmp_path, FIND, schedule={"minutes": 1}, find_and_perceive=own)
    assert [list(logged(run, name)) for name in ("fgfl", "caption", "cider")] == [[4], [6], [10]]


def test_tensorboard_and_the_table_hold_the_losses_and_the_chosen_metric(learned):
    events = EventAccumulator(str(learned.folder / "logs/version_0")).Reload()
    for name, steps in (("total", [1, 50]), ("rouge_l", [40, 80])):
        assert list(logged(learned, name)) == steps
        plotted = {event.step: event.value for event in events.Scalars(name)}
        assert plotted == pytest.approx(logged(learned, name))


def test_the_weights_that_validated_best_are_kept(tmp_path, monkeypatch):
    scores, seen = iter([0.1, 0.9, 0.5]), []
    monkeypatch.setattr(trainer, "plain_score", lambda *_: next(scores))
    monkeypatch.setattr(trainer, "captions", lambda m, *_: seen.append(m.positions.clone()))
    run = trained(tmp_path, schedule={"steps": 3, "validate_every": 1})
    assert [torch.equal(run.model().positions, each) for each in seen] == [False, True, False]


def test_shuffled_images_lower_the_score_and_two_evaluations_agree(learned):
    examples = examples_of()
    mixed = shuffle_images(examples, seed=0)
    assert [example.forward for example in mixed] == [example.forward for example in examples]
    assert all(one.before is not other.before for one, other in zip(mixed, examples, strict=True))

    def score(pairs):
        said = captions(learned.model(), pairs, learned.vocabulary)
        return plain_score("cider", said, [[pair.forward[0].rest] for pair in pairs])

    assert score(examples) == score(examples) > 2 * score(mixed)


def test_init_keeps_what_was_learned_though_the_words_differ(tmp_path, learned):
    examples = examples_of(9)
    examples[8] = replace(examples[8], forward=(Text("An aardvark."),))
    schedule = {"steps": 1, "learning_rate": 1e-9}
    run = trained(tmp_path / "new", examples=examples, init=str(learned.folder), schedule=schedule)
    assert run.vocabulary.ids("lake") != learned.vocabulary.ids("lake")
    said = [captions(each.model(), examples[:8], each.vocabulary) for each in (run, learned)]
    assert said[0] == said[1]

    with pytest.raises(SettingsError, match="a run of hdc-cl, not card"):
        trained(tmp_path / "card", "card", init=str(learned.folder))
    with pytest.raises(SettingsError, match="another size"):
        trained(tmp_path / "wide", init=str(learned.folder), model={"width": 64})


@pytest.mark.parametrize("header", ["", "3 2\n"], ids=["GloVe", "word2vec"])
def test_word_vectors_start_the_embeddings(tmp_path, short, header):
    path = tmp_path / "vectors.txt"
    path.write_text(f"{header}Lake 9 9\nlake 3 -3 \nLAKE 9 9\n\nzebra 1 1\nred car 9 9\nRed 3 3\n")
    recipe = recipe_of(model={"word_vectors": str(path), "word_width": 2})
    embedding = starting_model(Run(tmp_path, recipe, short.facts)).decoder.embedding
    assert embedding.weight[VOCABULARY.ids("lake red")].tolist() == [[1, -1], [1, 1]]
    assert recipe.without_folders().model.word_vectors == "vectors.txt"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("zebra 1 2\nlake 1 2 3\n", "line 2: 'lake' should be followed by 2 numbers"),
        ("lake 1 nan\n", "line 1: 'lake'.* 'nan' is no number"),
        ("lake 1 0,5\n", "'0,5' is no number"),
        ("zebra 1 2\n", "no line holds a word of the captions"),
    ],
)
def test_a_fault_in_word_vectors_is_named(tmp_path, text, message):
    (tmp_path / "vectors.txt").write_text(text)
    with pytest.raises(InputError, match=message):
        read_word_vectors(tmp_path / "vectors.txt", VOCABULARY, 2)


def test_rare_words_can_be_left_out():
    assert vocabulary_of(examples_of(), least_count=3).text(range(9)) == ". Left moved right the"


def test_a_checkpoint_that_holds_code_is_refused_and_not_run(tmp_path):
    class Code:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "ran"),)

    run = trained(tmp_path / "run", schedule=SHORT)
    torch.save({"model": Code()}, run.folder / "last.ckpt")
    with pytest.raises(InputError, match="holds more than weights"):
        trained(run.folder, schedule=SHORT)
    assert not (tmp_path / "ran").exists()


def test_hcm_occ_without_reverse_captions_is_a_named_error(tmp_path):
    examples = [replace(example, reverse=()) for example in examples_of()]
    with pytest.raises(SettingsError, match="reverse captions"):
        trained(tmp_path, "card", examples, losses={"hcm_occ": True})


def test_a_full_device_is_a_named_error_and_arithmetic_is_left_as_it_was(tmp_path, monkeypatch):
    monkeypatch.setattr(trainer.Trainer, "step", Mock(side_effect=torch.OutOfMemoryError))
    with pytest.raises(SettingsError, match=r"out of memory; lower schedule\.batch_size"):
        trained(tmp_path)
    assert torch.tensor(1e-30) * 1e-10 > 0


def test_a_run_that_diverges_says_so_and_saves_nothing(tmp_path):
    with pytest.raises(SettingsError, match="diverged"):
        trained(tmp_path, schedule={**SHORT, "learning_rate": 1e30})
    assert not (tmp_path / "model.safetensors").exists()
