"""The documented add-ons of classic, and what an example in a rule file cannot show of the rest."""

import pytest

import hundred_one as h
from hundred_one.match.positions import stacked_game
from tests.support.rulesets import DOCUMENTED, load
from tests.support.tables import after, exhausted, offered, sizes, table, text

NINE_PLAIN_CARDS = "9S 9H 9D 9C 10S 10H 10D 10C JS"


def classic_with(*addons):
    return load(("classic", *addons))


def after_laying(variant, card):
    return after(table(variant, f"{card} 6D / JD / JC", f"10{card[-1]}"), card)


@pytest.mark.parametrize(("addon", "card"), [("spade-king", "KS"), ("spade-jack", "JS")])
def test_a_spade_takes_the_place_of_the_king_of_hearts(addon, card):
    state = after_laying(classic_with(addon), card)
    assert (sizes(state), state.turn) == ([1, 5, 1], 1)
    assert sizes(after_laying(classic_with(addon), "KH")) == [1, 1, 1]


@pytest.mark.parametrize(
    ("addons", "card"),
    [
        (["big-draw-skips"], "KH"),
        (["big-draw-skips", "spade-king"], "KS"),
        (["spade-jack", "big-draw-skips"], "JS"),
    ],
)
def test_big_draw_skips_follows_whichever_card_draws_four(addons, card):
    state = after_laying(classic_with(*addons), card)
    assert (sizes(state), state.turn) == ([1, 5, 1], 2)


def test_soft_nine_makes_the_eight_plain():
    assert after_laying(classic_with("soft-nine"), "8S").turn == 1


def test_after_a_soft_nine_its_player_takes_a_normal_turn_again():
    state = after(table(classic_with("soft-nine"), "9S JS 6D / JD", "10S", stock="KS"), "9S")
    assert (state.turn, offered(state)) == (0, ["JS", "draw"])
    assert offered(after(state, "draw")) == ["KS", "pass"]


def test_nobody_goes_out_on_a_soft_nine():
    state = after(table(classic_with("soft-nine"), "9S / JD", "10S", stock="AH"), "9S")
    assert offered(state) == ["draw"]
    state = after(state, "draw", "pass")
    assert (sizes(state), state.turn, state.scores) == ([1, 1], 1, (0, 0))


def test_with_dealer_leads_the_dealer_gets_the_fourth_card_and_leads():
    state = h.new_game(classic_with("dealer-leads"), players=3, seed=1, dealer=1)
    assert (sizes(state), state.turn) == ([3, 4, 3], 1)
    assert offered(state) == list(map(str, state.hands[1]))


@pytest.mark.parametrize(
    ("card", "hands", "turn", "phase"),
    [
        pytest.param("JH", [3, 3, 3], 1, "play", id="three cards each"),
        pytest.param("7H", [3, 5, 3], 2, "play", id="a penalty hits the next player"),
        pytest.param("QH", [3, 3, 3], 0, "call", id="the dealer calls for a queen"),
        pytest.param("8H", [3, 3, 3], 0, "cover", id="the dealer covers a cover card"),
    ],
)
def test_with_turn_up_the_top_of_the_stock_is_the_dealers_play(card, hands, turn, phase):
    state = stacked_game(classic_with("turn-up"), 3, f"{NINE_PLAIN_CARDS} {card}", dealer=0, seed=1)
    assert text(state.discard) == card
    assert (sizes(state), state.turn, state.phase) == (hands, turn, phase)


def test_dealer_by_lot_draws_among_those_still_playing():
    variant, hands = classic_with("dealer-by-lot"), "JS / AH / 9H / 9D"
    tables = (table(variant, hands, "9S", scores=[0, 100, 0, 0], seed=seed) for seed in range(40))
    assert {after(state, "JS", "deal").dealer for state in tables} == {0, 2, 3}


def test_the_documented_games_are_74_different_rule_sets():
    assert len({load(names).fingerprint for names in DOCUMENTED}) == 3 * 2 * 2 * 3 * 2 + 2


@pytest.mark.parametrize("pair", [("spade-king", "spade-jack"), ("dealer-leads", "turn-up")])
def test_add_ons_that_clash_are_an_error_that_names_both(pair):
    with pytest.raises(h.VariantError) as caught:
        classic_with(*pair)
    assert all(name in str(caught.value) for name in pair)


def test_shuffle_makes_a_stock_of_the_same_cards_in_an_order_that_depends_on_the_seed():
    def refilled(seed):
        pile = "6H 7H 8H 9H 10H JH QH KH 9S"
        state = exhausted(classic_with("shuffle"), "AC / JC", pile, seed=seed)
        state = after(state, "draw")
        return (*state.hands[0][:1], *state.stock)

    orders = {refilled(seed) for seed in range(10)}
    assert len(orders) == 10
    assert {text(sorted(order)) for order in orders} == {"6H 7H 8H 9H 10H JH QH KH"}
