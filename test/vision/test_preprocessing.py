import numpy as np
import pytest

from uav_change_caption.vision.preprocessing import Preprocessing


def test_channels_stay_in_rgb_order():
    red = np.full((90, 120, 3), (255, 0, 0), np.uint8)
    tensor = Preprocessing(width=28, height=14).tensor(red)
    assert (tensor.shape, tensor.dtype) == ((1, 3, 14, 28), np.float32)
    assert tensor[0, :, 0, 0] == pytest.approx([0.515 / 0.229, -0.456 / 0.224, -0.406 / 0.225])


def test_a_portrait_frame_is_encoded_on_its_side_and_comes_back_upright():
    plain = Preprocessing(width=6, height=4, portrait="rotate", mean=(0, 0, 0), std=(1, 1, 1))
    portrait = np.random.default_rng(0).integers(256, size=(6, 4, 3), dtype=np.uint8)
    as_patches = plain.tensor(portrait)[0].transpose(1, 2, 0)
    assert plain.upright(as_patches, portrait) * 255 == pytest.approx(portrait, abs=1e-3)
