"""The int8 copy of a detector, against its float graph."""

import numpy as np
import onnx
import pytest

from uav_change_caption.inference.bundle import Bundle
from uav_change_caption.inference.onnx.session import CPU, Session, SessionConfig
from uav_change_caption.sources.synthetic import rendered_landscape
from uav_change_caption.training.detector.quantize import quantize


@pytest.fixture(scope="module")
def tiles():
    """Of the car park and the hamlet."""
    ground = rendered_landscape().image
    corners = np.random.default_rng(0).integers((250, 3400), (700, 4300), (24, 2))
    return [ground[y : y + 128, x : x + 160].copy() for y, x in corners]


@pytest.fixture(scope="module")
def exact():
    return onnx.load(Bundle.open().graph("detect"))


@pytest.fixture(scope="module")
def int8(exact, tiles):
    return quantize(exact, tiles[:16])


@pytest.fixture
def maps(tiles, tmp_path):
    def run(graph):
        onnx.save(graph, file := tmp_path / "graph.onnx")
        session = Session(file, SessionConfig(CPU, 1, 0))
        return np.concatenate([session.run(image=tile[None])["head_0"] for tile in tiles[16:]])

    return run


def test_its_scores_and_boxes_are_near_the_float_graphs(exact, int8, maps):
    theirs, ours = maps(exact), maps(int8)
    on_things = theirs[:, 4:].max(axis=1) > -1.5
    errors = (ours - theirs).transpose(0, 2, 3, 1)[on_things]
    assert len(errors) > 20 and np.abs(errors).mean() < 0.1


def test_an_earlier_copys_layers_stay_whatever_the_samples(exact, int8, tiles, maps):
    """test_extend.py adds a real head."""
    again = quantize(exact, [255 - tile for tile in tiles[:2]], int8)
    assert np.array_equal(maps(again), maps(int8))


def test_blank_samples_give_a_graph_that_runs(exact, maps):
    assert maps(quantize(exact, [np.zeros((32, 32, 3), np.uint8)])).shape == (8, 7, 32, 40)
