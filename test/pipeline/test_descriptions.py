"""What becomes of a description. The scenery is the shipped bundle's, and the words are given."""

from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest
from flights import LAKE, STREET, frames, view

from uav_change_caption import Captioner, SettingsError
from uav_change_caption.inference.alignment import FrameFeatures
from uav_change_caption.inference.claims import word_claims
from uav_change_caption.inference.description import check_phrases, check_roofs
from uav_change_caption.inference.evidence import RegionEvidence
from uav_change_caption.language.grammar import Noun
from uav_change_caption.language.phrases import read_description
from uav_change_caption.pipeline import KeyframePair
from uav_change_caption.vision.patches import Mask
from uav_change_caption.vision.ros_image import read_picture

NOUNS = {
    "vehicle": Noun(one="a vehicle", many="vehicles", counted=True),
    "building": Noun(one="a building"),
    "road": Noun(one="a road"),
    "trees": Noun(many="trees"),
}


def text_of(description, claims, **limit):
    everywhere = RegionEvidence(0.9, Mask(np.ones((4, 4), bool)), 1, [])
    supported = {tuple(claim.split()): everywhere for claim in claims.split(", ")}
    scenery = [key for key in supported if key[0] != "vehicle"]
    phrases = check_phrases(read_description(description), scenery, ("enters", "leaves"))
    text, worded = word_claims(supported, NOUNS, phrases, **limit)
    assert worded == word_claims(supported, NOUNS)[1]
    return text


@pytest.mark.parametrize(
    ("description", "claims", "text"),
    [
        (
            "A red barn, a blue pool and bare earth came into view. Tall trees went out of view.",
            "building enters, road enters, trees enters",
            "A red barn, a road, trees and bare earth came into view.",
        ),
        (
            "A red barn beside a dirt track and a dirt track came into view.",
            "building enters, road enters",
            "A red barn beside a dirt track came into view.",
        ),
        (
            "A red barn beside a dirt track came into view.",
            "building enters",
            "A red barn came into view.",
        ),
        (
            "A red barn beside a dirt track came into view.",
            "road enters",
            "A dirt track came into view.",
        ),
        (
            "Nine cars and a dirt track came into view. Bare earth can be seen.",
            "vehicle enters, road enters",
            "A vehicle came into view near a dirt track.",
        ),
        (
            "Green trees and a tall green tree went out of view.",
            "trees leaves",
            "Green trees went out of view.",
        ),
    ],
)
def test_the_text_words_each_claim_once_and_no_other(description, claims, text):
    assert text_of(description, claims) == text


def test_phrases_give_way_to_the_limit_and_claims_never_do():
    description = "A red barn, a long dirt track and bare earth went out of view."
    claims = "building leaves, road leaves"
    assert text_of(description, claims, max_words=10) == "A red barn and a road went out of view."
    assert text_of(description, claims, max_words=1) == "A building and a road went out of view."
    as_short = text_of("A red barn and a path went out of view.", claims, max_words=1)
    assert as_short == "A building and a path went out of view."


@pytest.mark.parametrize(
    ("paint", "kept"),
    [
        ((170, 50, 50), ["a red-roofed house", "a barn", "a shed"]),
        ((70, 70, 72), ["a dark grey-roofed barn", "a house", "a shed"]),
        ((230, 130, 40), ["an orange shed", "a house", "a barn"]),
    ],
)
def test_a_roofs_colour_is_kept_only_where_its_own_pixels_have_it(paint, kept):
    pixels, roof = (
        np.full((8, 8, 3), (170, 50, 50), np.uint8),
        np.eye(2, dtype=bool) & [True, False],
    )
    before = FrameFeatures(np.zeros((2, 2, 1)), pixels=pixels.copy())
    before.pixels[:4, :4] = paint
    said = "A red-roofed house, a dark grey-roofed barn and an orange shed went out of view."
    supported = {("building", "leaves"): RegionEvidence(0.9, Mask(roof), 1, [])}
    phrases = check_roofs(read_description(said), supported, before, replace(before, pixels=pixels))
    assert [phrase.words for phrase in phrases] == kept


@pytest.fixture(scope="module")
def scenery():
    return Captioner(detect=False)


@pytest.fixture
def asked(scenery, monkeypatch):
    def describe(before, after, warp):
        warps.append(warp)
        return "A dirt track, a barn and bare earth came into view. Sand went out of view."

    warps = []
    given = SimpleNamespace(describe=describe, manifest=SimpleNamespace(unsure=()))
    monkeypatch.setattr(scenery.describer.runtime, "describer", given)
    return warps


def test_ground_that_runs_on_is_described_once(scenery, asked):
    first, second = scenery.frames(frames([view(STREET, y) for y in (300, 550, 800)], 3))
    assert len(asked) == 2
    assert first.description == second.description
    assert "dirt track" in first.text and "bare earth" in first.text
    assert not any(word in first.text for word in ("barn", "Sand", "road"))
    assert not any(word in second.text for word in ("track", "earth"))


def test_shedding_the_description_changes_only_the_words(scenery, asked, monkeypatch):
    pictures = view(STREET - 450), view(STREET - 150)
    rich = scenery.pair(*pictures)
    monkeypatch.setattr(scenery.describer, "describes", False)
    plain = scenery.pair(*pictures)
    assert (len(asked), plain.description) == (1, None)
    assert "road" in plain.text and "track" in rich.text
    assert (plain.claims, plain.brief) == (rich.claims, rich.brief)


def test_a_subject_that_the_describer_is_unsure_of_is_left_to_the_grammar(scenery, asked):
    scenery.describer.runtime.describer.manifest.unsure = ("road",)
    caption = scenery.pair(view(STREET - 450), view(STREET - 150))
    assert "road" in caption.text and "track" not in caption.text


def test_a_hover_is_not_described_unless_that_is_asked_for(scenery, asked):
    pair = KeyframePair.of(*frames([view(LAKE)] * 2, 3))
    assert scenery.describer.describe(pair).description is None
    assert scenery.describer.describe(replace(pair, trigger="request")).description
    assert asked == [None]


@pytest.mark.parametrize(
    "settings", [{}, {"describer": "find-and-perceive"}, {"fast": True}], ids=str
)
def test_each_shipped_describer_tells_water_from_houses(settings, shared_data):
    runtime = Captioner(detect=False, **settings).describer.runtime
    houses = read_picture(shared_data / "flights/train/chia/DJI_0016.JPG")
    for image, subject, absent in (
        (view(LAKE), "water", "building"),
        (houses, "building", "water"),
    ):
        frame = runtime.encode(image)
        phrases = read_description(runtime.describer.describe(frame, frame, None))
        named = {name for phrase in phrases for name in phrase.subjects}
        assert subject in named and absent not in named


def test_a_describer_that_the_bundle_lacks_is_named(stub_bundle):
    assert Captioner(model=stub_bundle).describer.runtime.describer is None
    with pytest.raises(SettingsError, match="no describer 'hdc-cl'; choose none or auto"):
        Captioner(model=stub_bundle, describer="hdc-cl")
