"""Phrase files, and the captions that they give."""

from pathlib import Path

import numpy as np
import pytest
import torch
from support import ROOT

from uav_change_caption import InputError
from uav_change_caption.inference.manifest import Perception
from uav_change_caption.inference.tokens import TOKEN_SCALE
from uav_change_caption.language.grammar import Noun
from uav_change_caption.language.phrases import (
    plural,
    read_description,
    roof_colour,
    without_roof_colour,
    write_description,
)
from uav_change_caption.training.config.kinds import Kind, Tint
from uav_change_caption.training.config.recipe import load_recipe
from uav_change_caption.training.data.augment import View
from uav_change_caption.training.data.manifest import SceneManifest
from uav_change_caption.training.data.phrases import (
    NO_REGION,
    PhrasedPicture,
    read_kinds,
    read_phrases,
    reword_phrase,
)
from uav_change_caption.training.describer.captions import StripCaptioner
from uav_change_caption.training.describer.kinds import Kinds
from uav_change_caption.training.describer.pairs import VisitPairs
from uav_change_caption.training.describer.views import PhrasedView, PhrasedVisit, regions_of
from uav_change_caption.training.models.embedding import Tints
from uav_change_caption.vision.masks import Masking
from uav_change_caption.vision.patches import patch_colours

NOUNS = {name: Noun(many=name) for name in ("building", "water", "road", "field")}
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
        ("a row of tall green trees", "green trees"),
        ("a wide grey asphalt road with white markings", "an asphalt road with white markings"),
    ],
)
def test_the_preset_gives_one_thing_one_wording(written, learned):
    entry = PhrasedPicture(picture="a.jpg", size=(9, 9), regions=[f"{written} | box 0 0 9 9"])
    assert entry.paint(load_recipe("describer").describer.reword)[1] == [learned]


def told(kinds, phrases, regions, event="enters"):
    embedded = kinds.as_embedded(phrases)[regions]
    strip = np.arange(regions.shape[1]) < 10 + np.zeros((len(regions), 1))
    return write_description(StripCaptioner(kinds).phrases(embedded, strip, event))


def test_a_strip_is_told_most_notable_first_with_what_touches_a_building():
    phrases, regions = ["a lawn", "a red barn", "a dirt track", "a pond"], np.zeros((20, 20), int)
    regions[2:6, 2:6], regions[:, 6], regions[:, 15:] = 1, 2, 3
    kinds = Kinds.of_phrases(phrases, NOUNS)
    assert told(kinds, phrases, regions) == (
        "A red-roofed barn beside a dirt track and a lawn came into view."
    )
    regions[:, 6], regions[:, 9], regions[10:14, 2:6] = 0, 2, 1
    assert told(kinds, phrases, regions) == (
        "Red-roofed barns, a dirt track and a lawn came into view."
    )


@pytest.mark.parametrize(
    ("phrase", "said"),
    [
        ("a warehouse with a pale grey metal roof", "A large grey-roofed building"),
        ("a dark grey flat-roofed building", "A dark grey-roofed building"),
        ("an orange-roofed house", "An orange-roofed building"),
        ("a gravel track", "A dirt track"),  # and not the gravel that is no subject
        ("a gravel yard with weeds", "Gravel"),
        ("a gravel parking lot", "A parking lot"),
        ("a row of conifers", "Dense green trees"),
        ("scattered green trees", "Dense green trees"),
        ("a white canopy", None),
    ],
)
def test_the_shipped_kinds_leave_out_the_details_that_were_not_learned(phrase, said):
    recipe = load_recipe(str(ROOT / "training/aerial-hdc-cl.yaml"))
    kinds = Kinds(
        read_kinds(Path(recipe.phrases)), SceneManifest.read(Path(recipe.scenes)).subjects
    )
    phrases = [reword_phrase(phrase, recipe.describer.reword)]
    text = told(kinds, phrases, np.zeros((20, 20), int), "leaves")
    assert text == (f"{said} went out of view." if said else "")


def test_a_tint_is_a_range_of_hues_that_are_strong_enough():
    green, brown = Tint(hue=(103, 220), chroma=4), Tint(hue=(30, 100), chroma=5)
    paints = np.uint8([[(60, 120, 50), (150, 110, 70), (120, 121, 120), (50, 80, 200)]])
    found = Tints([green, brown, None])(
        torch.from_numpy(patch_colours(paints.repeat(7, 1), (1, 4)))
    )
    assert found[0].round().T.tolist() == [[1, 0, 0, 0], [0, 1, 0, 0], [1, 1, 1, 1]]


def test_a_phrase_that_fits_no_kind_may_be_of_any_of_its_subject():
    named = {words: Kind(phrases=words[2:]) for words in ("a barn", "a pond", "a shed")}
    kinds = Kinds(named, NOUNS)

    def fitting(phrase):
        return np.array(kinds.words)[kinds.fitting(phrase)].tolist()

    assert fitting("a red building") == ["a barn", "a shed"]
    assert fitting("a muddy river") == ["other water"]
    assert fitting("a road") == [""]


@pytest.mark.parametrize(
    ("phrase", "colour", "bare", "many"),
    [
        ("a light grey house", "grey", "a house", "houses"),
        ("an orange-roofed factory building", "orange", "a factory building", "factory buildings"),
        ("a red and white barn", "", "a red and white barn", "red and white barns"),
        ("a blue-grey house", "", "a blue-grey house", "blue-grey houses"),
        ("a shed with blue doors", "", "a shed with blue doors", "sheds with blue doors"),
        ("a white church", "", "a white church", "white churches"),
        ("a factory", "", "a factory", "factories"),
    ],
)
def test_a_users_phrase_stays_english(phrase, colour, bare, many):
    assert (roof_colour(phrase), without_roof_colour(phrase), plural(bare)) == (colour, bare, many)


def test_a_describer_is_shown_all_that_its_captions_tell():
    assert load_recipe("describer").model.feature_dropout == 0


@pytest.mark.parametrize(
    ("kinds", "message"),
    [
        ("a pond: {phrases: '(pond'}", "regular expression"),
        ("a pond: {phrases: pond, sure: 60}", "less than 1"),
        ("a pond: {phrases: pond, tint: {hue: [90, 30], chroma: 4}}", "under 180 degrees after"),
        ("A Pond!: {phrases: pond}", "pattern"),
    ],
)
def test_a_fault_in_a_kind_is_named(tmp_path, kinds, message):
    (tmp_path / "kinds.yaml").write_text(f"kinds:\n  {kinds}")
    with pytest.raises(InputError, match=rf"kinds\.yaml.*{message}"):
        read_kinds(tmp_path)


def test_however_a_pair_is_cut_and_flipped_its_caption_tells_of_its_own_tokens():
    phrases, ground = ["a barn", "a pond", "a lawn"], np.full((32, 48), 2, np.uint8)
    ground[:16, :12], ground[16:, 36:] = 0, 1
    views = [
        PhrasedView(np.array([[32.0, 0, x], [0, 32, 0], [0, 0, 1]]), Path(), ground[:, x : x + 32])
        for x in (0, 16)
    ]
    perception = Perception(tokens=(16, 16), masks=Masking(source="geometry"))
    kinds = Kinds.of_phrases(phrases, NOUNS)
    embedded = [kinds.as_embedded(phrases)[view.regions] for view in views]
    pairs = VisitPairs(PhrasedVisit("", "", phrases, views), embedded, perception, kinds)
    random = np.random.default_rng(0)
    examples = [example for _ in range(20) for example in pairs.draw(random)]
    assert len(examples) > 50
    for example in examples + [example.swapped() for example in examples]:
        parts = (part for p in read_description(example.forward[0].rest) for part in p.parts)
        said = {(part.words, part.event == "leaves") for part in parts}
        for leaves, side in enumerate((example.after, example.before)):
            shares = side.features[~side.common].sum(0) / len(side.common) / TOKEN_SCALE
            for phrase, share in zip(kinds.words[:3], shares, strict=False):
                if (phrase, leaves) in said:
                    assert share > 0
                elif example.after.common.any():
                    assert share < 0.01


def test_the_shipped_phrases_are_on_no_test_flight():
    entries = read_phrases(ROOT / "training/phrases").values()
    assert sum(len(entry.regions) for entry in entries) > 8000
    assert all(e.picture.startswith(("scenes/", "flights/train/", "more/")) for e in entries)
