import pytest
from captions import make_caption
from links import finding, with_findings

from uav_change_caption.downlink.priority import Priority, WatchList
from uav_change_caption.downlink.relay import RelaySettings


@pytest.mark.parametrize("given", ["vehicle, water", ["vehicle,", "water"], ["vehicle", "water"]])
def test_a_list_may_be_typed_in_any_usual_way(given):
    assert RelaySettings(watch=given).watch == ["vehicle", "water"]


@pytest.mark.parametrize("term", ["parking_lot", "Parking Lot", "parking lots", "parking"])
def test_a_subject_matches_whatever_the_text_calls_it(term):
    watch = WatchList([term])
    assert watch.matches(make_caption(1, "parking_lot", text="A car park came into view."))
    assert not watch.matches(make_caption(1, "road"))


def test_a_usual_word_stands_for_its_subject():
    assert WatchList(["cars", "lake"]).matches(make_caption(1, "vehicle")) == ["cars"]


def test_a_watched_claim_that_the_brief_had_no_room_for_is_added():
    caption = make_caption(1, "field", brief="right: +vehicle")
    assert WatchList(["field"]).brief(caption) == "right: +vehicle +field"
    assert WatchList(["water"]).brief(caption) == "right: +vehicle"


def test_without_claims_whole_words_match():
    caption = make_caption(1, None, status="ungrounded", text="Two boats left the carpet (sic).")
    assert WatchList(["boat", "car", "(sic", ".*"]).matches(caption) == ["boat", "(sic"]


def test_a_departure_matches_but_is_never_an_alert():
    watch = WatchList(["car", "road"])
    text = "A vehicle went out of view near a road."
    gone = with_findings(1, finding(1, event="leaves"), text=text)
    assert (watch.matches(gone), watch.alerts(gone)) == (["car", "road"], [])
    assert watch.priority(gone) == Priority.NOTABLE
    assert watch.alerts(with_findings(2, finding(1, event="leaves"), finding(2, "boat"))) == []
    assert watch.alerts(with_findings(3, finding(1, event="leaves"), finding(2))) == ["car"]


def test_a_colour_narrows_a_term():
    watch = WatchList(["Red cars"])
    assert watch.matches(with_findings(1, finding(1, colour="red")))
    assert not watch.matches(with_findings(1, finding(1, colour="blue")))


def test_only_terms_that_the_bundle_never_says_are_warned_of():
    watch = WatchList(["cars", "parking", "red truck", "blue", "people", "dog"])
    warnings = watch.warnings(["vehicle", "parking_lot"])
    assert [warning.split("'")[1] for warning in warnings] == ["people", "dog"]
    assert warnings[0].endswith("it knows vehicle, parking_lot")
    assert watch.warnings([]) == []
