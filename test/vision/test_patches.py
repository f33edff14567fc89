import numpy as np

from uav_change_caption.vision.patches import Mask, coloured_patches

GRID = (20, 20)


def patches(*cells):
    shown = np.zeros(GRID, bool)
    for cell in cells:
        shown[cell] = True
    return Mask(shown)


def test_separate_small_things_are_counted_and_a_crowd_is_not():
    assert patches((1, 1), (1, 2), (5, 5), (9, 9)).count(counted=True) == 3
    assert patches(np.s_[2:5, 2:12]).count(counted=True) is None
    assert patches(np.s_[2:4, 2:6], (9, 9)).count(counted=True) is None
    assert patches(np.s_[2:5, 2:12]).count(counted=False) == 1


def test_the_place_is_the_most_exact_one_that_holds():
    assert patches((1, 18)).place(0.9) == "at the top right"
    assert patches(np.s_[:, 18]).place(0.9) == "on the right"
    assert patches((1, 1), (18, 18)).place(0.9) is None


def test_boxes_are_fractions_largest_first():
    assert patches((0, 0), np.s_[10:, 15:]).boxes() == ((0.75, 0.5, 1, 1), (0, 0, 0.05, 0.05))


def test_a_colour_belongs_to_a_thing_only_if_the_ground_lacks_it():
    image = np.full((280, 280, 3), 100, np.uint8)
    image[70:84, 70:84] = (200, 20, 20)
    assert patches((5, 5)).colours(coloured_patches(image, GRID)) == ["red"]
    assert patches((9, 9)).colours(coloured_patches(image, GRID)) == []
    image[:140, :140] = (200, 20, 20)
    assert patches((5, 5)).colours(coloured_patches(image, GRID)) == []
