"""Phrase files, and the captions that they give."""

from pathlib import Path

import numpy as np
import pytest
from support import ROOT

from uav_change_caption import InputError
from uav_change_caption.inference.manifest import Perception
from uav_change_caption.language.phrases import read_description, write_description
from uav_change_caption.training.config.describer import DescriberRecipe
from uav_change_caption.training.config.recipe import load_recipe
from uav_change_caption.training.data.augment import View
from uav_change_caption.training.data.phrases import NO_REGION, PhrasedPicture, read_phrases
from uav_change_caption.training.describer.captions import StripCaptioner
from uav_change_caption.training.describer.pairs import VisitPairs
from uav_change_caption.training.describer.views import PhrasedView, PhrasedVisit, regions_of
from uav_change_caption.vision.masks import Masking

SUBJECTS = ["building", "water", "road", "field"]
ENTRY = "- {picture: a.jpg, size: [40, 20], regions: ['%s']}\n"


def test_regions_lie_on_a_view_where_they_lie_on_the_picture(tmp_path):
    (tmp_path / "p.yaml").write_text(
        "pictures:\n" + ENTRY % "A  Pond|box 0 0 9 9 + box 30 10 39 19"
    )
    canvas, phrases = read_phrases(tmp_path)["a.jpg"].paint()
    regions = regions_of(View(np.diag([400.0, 200, 1]), 2, 0), canvas, (400, 200), (2, 4))
    assert phrases == ["a pond"]
    assert regions.tolist() == [[0, *[NO_REGION] * 3], [*[NO_REGION] * 3, 0]]


@pytest.mark.parametrize(
    ("entries", "message"),
    [
        (ENTRY % "a pond box 0 0 9 9", "is not PHRASE . SHAPE"),
        (ENTRY % "a pond, a barn | box 0 0 9 9", "is not one noun phrase"),
        (ENTRY % "a pond | box 0 0 9", "'box 0 0 9' is not box X0 Y0 X1 Y1"),
        (ENTRY % "a pond | box 0 0 9 9.5", "in whole numbers"),
        (ENTRY % "a pond | box 0 0 9 9" * 2, "a.jpg has phrases already"),
        ("  []", "pictures"),
    ],
)
def test_a_fault_in_a_phrase_file_is_named(tmp_path, entries, message):
    (tmp_path / "p.yaml").write_text(f"pictures:\n{entries}")
    with pytest.raises(InputError, match=rf"p\.yaml.*{message}"):
        read_phrases(tmp_path / "p.yaml")


@pytest.mark.parametrize(
    ("written", "learned"),
    [
        ("a white house with an orange tiled roof", "an orange-roofed house"),
        ("a row of small green trees", "green trees"),
        ("a wide grey asphalt road with white markings", "an asphalt road with white markings"),
    ],
)
def test_the_preset_gives_one_thing_one_wording(written, learned):
    entry = PhrasedPicture(picture="a.jpg", size=(9, 9), regions=[f"{written} | box 0 0 9 9"])
    assert entry.paint(load_recipe("describer").describer.reword)[1] == [learned]


def test_a_strip_is_told_most_notable_first_with_what_touches_a_building():
    regions, strip = np.zeros((20, 20), np.uint8), np.zeros((20, 20), bool)
    regions[2:6, 2:6], regions[:, 6], regions[:, 15:], strip[:, :10] = 1, 2, 3, True
    captioner = StripCaptioner(
        ["a lawn", "a red barn", "a dirt track", "a pond"], SUBJECTS, DescriberRecipe()
    )

    def told():
        return write_description(captioner.phrases(regions, strip, "enters"))

    assert told() == "A red barn beside a dirt track and a lawn came into view."
    regions[:, 6], regions[:, 9] = 0, 2
    assert told() == "A red barn, a dirt track and a lawn came into view."


def test_the_shipped_captions_leave_out_the_details_that_were_not_learned():
    recipe, other = (
        load_recipe(str(ROOT / f"training/aerial-{name}.yaml")).describer
        for name in ("hdc-cl", "find-and-perceive")
    )
    assert recipe == other
    phrases = ["a pale grey flat-roofed brick building", "a red paved path", "a white canopy"]
    captioner = StripCaptioner([*phrases, "a bare dirt yard"], SUBJECTS, recipe)
    regions = np.arange(4, dtype=np.uint8).repeat(4)[None]
    told = [
        part.words for p in captioner.phrases(regions, regions < 4, "leaves") for part in p.parts
    ]
    assert told == ["a grey-roofed building", "a paved path", "bare earth"]


def test_however_a_pair_is_cut_and_flipped_its_caption_tells_of_its_own_tokens():
    phrases, ground = ["a red barn", "a pond", "a lawn"], np.full((32, 48), 2, np.uint8)
    ground[:16, :12], ground[16:, 36:] = 0, 1
    views = [
        PhrasedView(np.array([[32.0, 0, x], [0, 32, 0], [0, 0, 1]]), Path(), ground[:, x : x + 32])
        for x in (0, 16)
    ]
    perception = Perception(tokens=(16, 16), masks=Masking(source="geometry"))
    embedded = [np.eye(3)[view.regions] for view in views]
    pairs = VisitPairs(
        PhrasedVisit("", "", phrases, views), embedded, perception, SUBJECTS, DescriberRecipe()
    )
    random = np.random.default_rng(0)
    examples = [example for _ in range(20) for example in pairs.draw(random)]
    assert len(examples) > 50
    for example in examples + [example.swapped() for example in examples]:
        said = {(p.words, p.event == "leaves") for p in read_description(example.forward[0].rest)}
        for leaves, side in enumerate((example.after, example.before)):
            shares = side.features[~side.common].sum(0) / len(side.common)
            for phrase, share in zip(phrases, shares, strict=True):
                if (phrase, leaves) in said:
                    assert share > 0
                elif example.after.common.any():
                    assert share < 0.15  # a strip's edge is not told


def test_the_shipped_phrases_are_on_no_test_flight():
    entries = read_phrases(ROOT / "training/phrases").values()
    assert sum(len(entry.regions) for entry in entries) > 4000
    assert all(e.picture.startswith(("scenes/", "flights/train/", "more/")) for e in entries)
