"""One example for each sentence of the rules of five-card, as docs/games.md gives them."""

import pytest

import hundred_one as h
from hundred_one.match.positions import stacked_game
from tests.support.tables import after, exhausted, offered, sizes, table, text

FOURTEEN_PLAIN_CARDS = "8S 8H 8D 8C 10S 10H 10D 10C JS JH JD JC KH KD"


@pytest.fixture(scope="module")
def five_card():
    return h.load_variant("five-card")


def opened_with(five_card, card):
    return stacked_game(five_card, 3, f"{FOURTEEN_PLAIN_CARDS} {card}", dealer=0, seed=1)


def test_two_to_four_play_with_the_36_cards_of_classic(five_card, classic):
    assert list(five_card.players) == [2, 3, 4]
    assert five_card.rules.deck(2) == classic.rules.deck(2)


def test_every_dealer_is_drawn_by_lot(five_card):
    tables = (table(five_card, "JS / 9H / 9D", "9S", dealer=0, seed=seed) for seed in range(40))
    assert {after(state, "JS", "deal").dealer for state in tables} == {0, 1, 2}


def test_all_get_five_cards_but_the_dealers_fifth_is_laid_face_up(five_card):
    state = opened_with(five_card, "KC")
    assert (sizes(state), text(state.discard), state.turn) == ([4, 5, 5], "KC", 1)


@pytest.mark.parametrize(
    ("card", "hands", "turn", "phase"),
    [
        ("7S", [4, 9, 5], 2, "play"),
        ("AS", [4, 5, 5], 2, "play"),
        ("QS", [4, 5, 5], 0, "call"),
        ("9S", [4, 5, 5], 0, "cover"),
    ],
)
def test_the_face_up_card_acts_in_full_as_the_dealers_play(five_card, card, hands, turn, phase):
    state = opened_with(five_card, card)
    assert (sizes(state), state.turn, state.phase) == (hands, turn, phase)


def test_a_turn_is_as_in_classic(five_card):
    state = table(five_card, "JS 8H 10H / JD", "8S", stock="10S")
    assert offered(state) == ["JS", "8H", "draw"]
    assert offered(after(state, "draw")) == ["10S", "pass"]


def test_the_pile_is_turned_over_as_in_classic(five_card):
    state = after(exhausted(five_card, "JD / JC", "6H AC 10D 8C 9S"), "draw")
    assert text(state.stock) == "AC 10D 8C"


@pytest.mark.parametrize(
    ("card", "drawn", "turn"),
    [
        pytest.param("6H", 1, 2, id="a six draws one and skips"),
        pytest.param("7H", 2, 2, id="a seven draws two and skips"),
        pytest.param("7S", 4, 2, id="the seven of spades draws four and skips"),
        pytest.param("KS", 4, 2, id="the king of spades draws four and skips"),
        pytest.param("AH", 0, 2, id="an ace skips"),
        pytest.param("8H", 0, 1, id="an eight is plain"),
        pytest.param("KH", 0, 1, id="the king of hearts is plain"),
    ],
)
def test_what_a_card_does_to_the_next_player(five_card, card, drawn, turn):
    state = after(table(five_card, f"{card} 9D / JD / JC", f"10{card[-1]}"), card)
    assert (sizes(state), state.turn) == ([1, 1 + drawn, 1], turn)


def test_a_nine_must_be_covered_like_the_classic_eight(five_card):
    state = after(table(five_card, "9S 10D / JD", "8S", stock="AH JS"), "9S")
    assert offered(state) == offered(after(state, "draw")) == ["draw"]
    assert offered(after(state, "draw", "draw")) == ["JS"]


@pytest.mark.parametrize("top", ["6S", "7S", "10S"])
def test_a_queen_goes_on_any_card_and_calls_a_suit(five_card, top):
    state = after(table(five_card, "QH 9D / JD JH", top), "QH", "call D")
    assert offered(state) == ["JD", "draw"]


def test_a_queen_may_cover_a_nine(five_card):
    assert offered(after(table(five_card, "9S QH 10D / JD", "8S"), "9S")) == ["QH"]


def test_cards_count_as_in_classic(five_card):
    state = table(five_card, "JS / 6H 7H 8H 9H 10H / JH QH KH AH", "8S")
    assert after(state, "JS").scores == (0, 6 + 7 + 8 + 0 + 10, 2 + 3 + 4 + 11)


@pytest.mark.parametrize("queen", ["QH", "QS"])
def test_there_is_no_bonus_for_going_out_on_a_queen(five_card, queen):
    assert after(table(five_card, f"{queen} / 9H", "8S"), queen).scores == (0, 0)


def test_the_match_goes_on_while_all_are_under_101(five_card):
    assert not after(table(five_card, "JS / AH", "8S", scores=[0, 89]), "JS").is_over


def test_exactly_101_ends_the_match_without_losing(five_card):
    state = after(table(five_card, "JS / AH", "8S", scores=[0, 90]), "JS")
    assert (state.scores, state.winners, state.losers) == ((0, 101), (0,), ())


def test_those_over_101_lose_and_their_totals_become_0(five_card):
    state = after(table(five_card, "JS / AH / 10H", "8S", scores=[50, 91, 99]), "JS")
    assert (state.scores, state.losers) == ((50, 0, 0), (1, 2))


def test_the_rounds_result_keeps_what_the_losers_reached(five_card):
    state = after(table(five_card, "JS / AH", "8S", scores=[50, 95]), "JS")
    assert [tally.reached for tally in state.last_round.tallies] == [50, 106]


@pytest.mark.parametrize(("third", "winners"), [(39, (2,)), (40, (0, 2)), (41, (0,))])
def test_the_lowest_of_the_others_wins_and_ties_share(five_card, third, winners):
    state = table(five_card, "JS / AH / 10H", "8S", scores=[50, 95, third])
    assert after(state, "JS").winners == winners


def test_plain_ace_gives_the_next_player_the_turn():
    variant = h.load_variant("five-card", "plain-ace")
    assert after(table(variant, "AS 9D / JD / JC", "8S"), "AS").turn == 1
