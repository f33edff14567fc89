import cv2
import numpy as np
import pytest
import torch

from uav_change_caption.inference.detector import STRIDE
from uav_change_caption.training.data.manifest import Source
from uav_change_caption.training.detector.batches import MosaicSampler
from uav_change_caption.training.detector.figures import FIGURES
from uav_change_caption.training.detector.mining import false_alarms
from uav_change_caption.training.detector.pictures import ANY, LabelledPicture, Labels
from uav_change_caption.training.detector.rendering import Stage, draw_figure
from uav_change_caption.training.detector.tiles import Spot, cut_tile
from uav_change_caption.training.detector.trainer import losses

DISC = (170, 110, 230, 170)


def picture_of_a_disc(folder, complete=True, rows=((DISC, 0, True),), **source):
    image = np.zeros((300, 400, 3), np.uint8)
    cv2.circle(image, (200, 140), 30, (255, 255, 255), -1)
    np.save(file := folder / "disc.npy", image)
    source = Source(labels="none", pictures="*", **source)
    return LabelledPicture("a", "a", source, file, 1.0, Labels.of(rows), np.array([complete]))


def extent(mask):
    x, y, width, height = cv2.boundingRect(mask.astype(np.uint8))
    return [x, y, x + width, y + height]


@pytest.mark.parametrize("zoom", [0.3, 0.6, 1.0, 1.3])
def test_a_box_follows_its_thing_through_turns_mirrors_and_zoom(tmp_path, zoom):
    spot = Spot(picture_of_a_disc(tmp_path), np.array([200.0, 140]), zoom)
    for seed in range(10):
        tile, labels = cut_tile(spot, (256, 224), np.random.default_rng(seed))
        assert extent(tile[..., 0] > 127) == pytest.approx(
            labels.boxes[0].clip(0, (256, 224) * 2), abs=2
        )


@pytest.mark.parametrize("name", ["vehicle", "boat"])
def test_a_rendered_figure_fills_its_box(name):
    for seed in range(10):
        rng, picture = np.random.default_rng(seed), np.full((300, 300, 3), (0, 255, 0), np.uint8)
        stage = Stage(**vars(Stage.random(rng, 12, picture, False)) | {"shadow": 0, "haze": 0})
        box, shows = draw_figure(picture, FIGURES[name](rng), np.full(2, 150), seed, stage, rng)
        assert shows
        assert extent(np.abs(picture - (0, 255, 0)).max(2) > 30) == pytest.approx(box, abs=5)


def test_only_what_is_known_to_be_absent_is_taught_as_absent(tmp_path):
    def absent(**keys):
        batch = MosaicSampler([picture_of_a_disc(tmp_path, **keys)], ["disc"], 128).batch(4)
        assert not batch.centres.any()
        return batch.absent

    assert absent(rows=[]).all()
    assert not absent(rows=[], complete=False).any()
    assert not absent(rows=[((-500, -500, 900, 900), ANY, False)]).any()


def test_maps_that_are_the_targets_have_no_loss_and_point_at_the_thing(tmp_path):
    batch = MosaicSampler([picture_of_a_disc(tmp_path, zoom=(0.3, 0.4))], ["disc"], 128).batch(4)
    index, _, row, column = np.nonzero(batch.centres)
    at_centres = batch.images[index, STRIDE * row + 2, STRIDE * column + 2]
    assert len(index) > 4 and at_centres.mean() > 3 * batch.images.mean()

    sides, logits = np.log(batch.sides.clip(1e-3)), np.where(batch.centres > 0, 20, -20)
    maps = torch.tensor(np.concatenate([sides, logits], 1))
    assert max(losses(maps, batch)) < 0.01
    assert min(losses(maps.roll(3, -1), batch)) > 0.5


@pytest.mark.parametrize("zoom", [0.5, 1.2])
def test_a_false_alarm_is_a_high_score_with_no_label(tmp_path, zoom):
    def score(image):
        cells = cv2.resize(image[..., 0], None, fx=1 / STRIDE, fy=1 / STRIDE)
        return cv2.GaussianBlur(cells / np.float32(255), (0, 0), 4 * zoom)[None]

    def mined(**keys):
        spot = Spot(picture_of_a_disc(tmp_path, **keys), np.array([230.0, 160]), zoom)
        return [each.centre for each in false_alarms(spot, 256, score, np.random.default_rng(0))]

    assert mined(rows=[])[0] == pytest.approx((200, 140), abs=6)
    assert mined() == mined(rows=[(DISC, ANY, False)]) == mined(rows=[], complete=False) == []
