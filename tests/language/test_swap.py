"""``swap hands with next``, from its line to its deed and its sentence."""

import pytest

from hundred_one.authoring import rulebook
from hundred_one.model.actions import Deed, Moment, Who
from hundred_one.model.effects import deeds_of
from tests.support.loading import faults_of, house, rule_of


@pytest.mark.parametrize(("neighbour", "who"), [("next", Who.NEXT), ("previous", Who.PREVIOUS)])
def test_a_swap_is_a_deed_that_comes_after_the_cards_others(neighbour, who):
    effects = rule_of(house(f"on 10: swap hands with {neighbour}, reverse"), "10S").effects
    assert deeds_of(effects) == [
        Deed("reverse", Moment.LAID, "reverse"),
        Deed("swap", Moment.PLAY_ENDS, "swap_hands", who),
    ]


@pytest.mark.parametrize(
    ("lines", "code"),
    [
        (["on 10: swap hands with others"], "unexpected"),
        (["on 10: swap hands with next, swap hands with previous"], "conflict"),
        (["on 10: swap hands with next", "on 10S: also swap hands with previous"], "conflict"),
    ],
)
def test_a_card_swaps_with_one_neighbour(lines, code):
    assert [fault.code for fault in faults_of(house, *lines)] == [code]


def test_the_same_swap_twice_is_one():
    line = "on 10: swap hands with next"
    assert house(line, "on 10S: also swap hands with next") == house(line)


def test_a_role_may_be_named_swap():
    by_role = house("role swap = 10", "on swap: swap hands with next", "on 7: also stacked by swap")
    assert by_role == house("on 10: swap hands with next", "on 7: also stacked by 10")


def test_the_rulebook_tells_of_the_swap_after_the_penalty():
    book = rulebook(house("on 10: swap hands with previous, next skips"), format="markdown")
    assert "| Ten | The next player misses a turn. You and the previous player swap" in book
