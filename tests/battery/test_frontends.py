"""What a frontend relies on, for every bundled rule set and for generated ones."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import hundred_one as h
from tests.support.frontends import check_match
from tests.support.generated import variants
from tests.support.rulesets import BATTERY, label, load, sampled


@pytest.mark.parametrize(("names", "players"), sampled(BATTERY), ids=label)
def test_events_views_refusals_and_leaving_hold(names, players):
    check_match(load(names), players, seed=BATTERY.index((names, players)))


@given(variants(), st.data())
@pytest.mark.thorough
def test_they_hold_for_generated_rules(variant, data):
    players = data.draw(st.sampled_from(variant.players))
    check_match(variant, players, seed=data.draw(st.integers(0, 1000)))


@pytest.mark.parametrize("seat", [-1, 2, 99, "0", True])
def test_only_a_seat_or_a_spectator_has_a_view(classic, seat):
    with pytest.raises(h.SetupError, match="seat must be"):
        h.view(h.new_game(classic, 2, seed=1), seat)
