"""Asking for one seat's moves, and moving as one seat."""

import pytest

import hundred_one as h
from tests.support.rulesets import BASES, load, playthrough
from tests.support.tables import after, house, table


def test_only_the_seat_to_move_has_moves(classic):
    state = table(classic, "6C / 7S QH 9D / JS", "8S", turn=1)
    moves = [[str(move) for move in h.legal_moves(state, seat=seat)] for seat in range(3)]
    assert moves == [[], ["7S", "QH", "draw"], []]


def test_a_waiting_penalty_gives_the_moves_to_its_victim():
    variant = house("on J: previous draws 1, stacked by J")
    state = after(table(variant, "JS 9D / JC / JH 6D", "9S"), "JS")
    assert [len(h.legal_moves(state, seat=seat)) for seat in range(3)] == [0, 0, 2]


def test_no_seat_has_moves_when_the_match_is_over(classic):
    state = after(table(classic, "9S / AH", "10S", scores=[0, 100]), "9S")
    assert h.legal_moves(state, seat=0) == h.legal_moves(state, seat=1) == ()
    with pytest.raises(h.IllegalMoveError) as caught:
        h.apply(state, "deal", seat=1)
    assert caught.value.refusal.code == "match_over"


@pytest.mark.parametrize("base", BASES)
def test_a_seat_may_make_exactly_the_moves_listed_for_it(base):
    variant = load((base,))
    for state, move in playthrough(variant, variant.players[-1], seed=1, limit=60):
        other = (state.turn + 1) % state.players
        assert h.legal_moves(state, seat=state.turn) == h.legal_moves(state)
        assert h.apply(state, move, seat=state.turn) == h.apply(state, move)
        assert h.legal_moves(state, seat=other) == ()
        with pytest.raises(h.IllegalMoveError) as caught:
            h.apply(state, move, seat=other)
        assert caught.value.refusal == h.why_not(state, move, seat=other)
        assert caught.value.refusal.code == "not_your_turn"


@pytest.mark.parametrize("seat", [-1, 2, 2**64, "0", 0.0, True])
def test_what_is_no_seat_is_an_error(classic, seat):
    state = table(classic, "7S 9D / 6C", "8S")
    with pytest.raises(h.SetupError, match="seat must be"):
        h.legal_moves(state, seat=seat)
    with pytest.raises(h.SetupError, match="seat must be"):
        h.apply(state, h.parse_move("7S"), seat=seat)
