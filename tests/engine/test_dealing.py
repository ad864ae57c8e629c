import pytest

import hundred_one as h
from hundred_one.match.positions import stacked_game
from tests.support.tables import after, house, rules, sizes, table, text


@pytest.mark.parametrize(
    ("lines", "turn", "held"),
    [
        (["opening: left of dealer leads"], 1, [3, 4, 3, 3]),
        (["opening: right of dealer leads"], 3, [3, 3, 3, 4]),
        (["opening: left of dealer leads", "direction: right"], 1, [3, 4, 3, 3]),
        (["opening: right of dealer leads", "direction: right"], 3, [3, 3, 3, 4]),
        (["opening: winner leads", "direction: right"], 3, [3, 3, 3, 4]),
        (["opening: dealer leads"], 0, [4, 3, 3, 3]),
        (["opening: dealer leads", "opener: gets no extra card"], 0, [3, 3, 3, 3]),
        (["opening: turn up"], 1, [3, 3, 3, 3]),
        (["opening: turn up", "opener: gets no extra card"], 1, [2, 3, 3, 3]),
    ],
)
def test_who_opens_and_with_how_many_cards(lines, turn, held):
    state = h.new_game(rules(*lines), 4, seed=1, dealer=0)
    assert (state.turn, sizes(state)) == (turn, held)


def test_the_last_rounds_winner_leads():
    state = table(house("opening: winner leads"), "6C / 7D / 9S", "9H", turn=2, dealer=2)
    assert after(state, "9S", "deal").turn == 2


def test_when_the_winner_has_left_the_player_after_the_dealer_leads():
    state = table(house("opening: winner leads"), "6C / 7D / 9S", "9H", turn=2, dealer=2)
    assert after(h.leave(after(state, "9S"), 2)[0], "deal").turn == 1


def test_a_turned_up_card_is_told_as_the_dealers():
    state = h.new_game(rules("opening: turn up"), 3, seed=1, dealer=2)
    told = [event for event in h.opening_events(state) if isinstance(event, h.events.TurnedUp)]
    assert [(event.seat, event.card) for event in told] == [(2, *state.discard)]


def test_the_deal_follows_the_number_still_playing():
    state = table(house("deal: 3, 6 for 2 players"), "9S / AD / JD", "9H", scores=[0, 100, 0])
    assert sorted(sizes(after(state, "9S", "deal"))) == [0, 6, 7]


def test_cards_that_never_open_go_under_the_stock_in_turn():
    variant = rules("deal: 1", "opening: turn up", "never open with: 8")
    state = stacked_game(variant, 2, "6S 7S 8H 8D 9C AH")
    assert (text(state.discard), str(state.stock[0]), text(state.stock[-2:])) == (
        "9C",
        "AH",
        "8H 8D",
    )


def test_when_no_card_may_open_the_first_one_does():
    variant = rules("deal: 1", "opening: turn up", "never open with: any")
    assert text(stacked_game(variant, 2, "6S 7S 8H").discard) == "8H"


def test_an_opening_card_may_do_nothing():
    variant = house("deal: 1", "opening: turn up", "opening card: does nothing")
    for card in ("7H", "8H", "QH"):
        state = stacked_game(variant, 2, f"6S 7S {card}")
        assert (state.turn, state.phase, sizes(state)) == (1, "play", [1, 1])


def test_a_turned_up_card_starts_a_row():
    variant = rules("deal: 2", "opening: turn up", "may end round: 2 in a row of 9")
    assert after(stacked_game(variant, 2, "9S 6C 7C 8C 9H"), "9S").phase == "may_end"
