from itertools import permutations

import pytest

from hundred_one.match.positions import stacked_game
from tests.support.tables import after, exhausted, offered, rules, sizes, table


def drawing(*lines, stock):
    return table(rules(*lines), "7S 6C / AD", "9S", stock=stock)


@pytest.mark.parametrize(
    ("line", "stock", "expected"),
    [
        ("draw: 1, may play it", "8S", [["8S", "pass"]]),
        ("draw: 1, may play it", "8D", [["pass"]]),
        ("draw: 1, must play it", "8S", [["8S"]]),
        ("draw: 1, must play it", "8D", [["pass"]]),
        ("draw: 1, may play any", "8D", [["7S", "pass"]]),
        ("draw: 2, may play it", "8D 7D", [["draw"], ["pass"]]),
        ("draw: 2, may play it", "8S", [["8S", "pass"]]),
        ("draw: 2, may play any", "8S 7D", [["7S", "8S", "draw"], ["7S", "8S", "pass"]]),
        ("draw: until it fits, may play it", "8D 8S", [["draw"], ["8S", "pass"]]),
        ("draw: until it fits, must play it", "8D 8S", [["draw"], ["8S"]]),
        ("draw: until it fits, may play any", "8D 8S", [["7S", "draw"], ["7S", "8S", "pass"]]),
    ],
)
def test_what_follows_each_draw(line, stock, expected):
    state = drawing(line, stock=stock)
    assert [offered(state := after(state, "draw")) for _ in expected] == expected


def test_where_nothing_may_follow_the_draws_the_last_one_ends_the_turn():
    state = after(drawing("draw: 2, may not play", stock="8S 6S"), "draw")
    assert offered(state) == ["draw"]
    assert (after(state, "draw").turn, sizes(after(state, "draw"))) == (1, [4, 1])


def test_a_player_who_may_draw_only_when_stuck_stops_at_a_fitting_card():
    variant = rules("drawing: only when stuck", "draw: 3, may play any")
    assert offered(table(variant, "7S 6C / AD", "9S")) == ["7S"]
    assert offered(after(table(variant, "6C / AD", "9S", stock="8S"), "draw")) == ["8S", "pass"]


def test_drawing_until_it_fits_stops_when_the_cards_run_out():
    variant = rules("draw: until it fits, must play it")
    spare = table(variant, "6C / AD", "8D 9S").stock
    state = table(variant, f"6C / AD {' '.join(map(str, spare))}", "8D 9S")
    assert offered(after(state, "draw")) == ["pass"]


def test_a_table_may_allow_passing_with_nothing_to_draw():
    variant = rules("nothing to draw: may pass", "stock: never refilled", "on 7: must cover")
    state = exhausted(variant, "7S 8S / AD", "9S")
    assert offered(state) == ["7S", "8S", "pass"]
    assert offered(after(state, "7S")) == ["8S", "pass"]


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (["follow: suit"], ["7S"]),
        (["follow: rank"], ["9D"]),
        (["follow: colour"], ["7S", "6C"]),
        (["follow: suit", "on 8: goes on 9"], ["7S", "8H"]),
        (["on 9: anything follows"], ["7S", "8H", "9D", "6C"]),
        (["on 7: not on 9"], ["9D"]),
        (["on 8: wild, not on 9"], ["7S", "9D"]),
    ],
)
def test_what_goes_on_the_nine_of_spades(lines, expected):
    assert offered(table(rules(*lines), "7S 8H 9D 6C / AD", "9S")) == [*expected, "draw"]


def test_a_joker_follows_no_suit_and_anything_follows_a_joker():
    variant = rules("jokers: 2")
    assert offered(table(variant, "JOKER 7S / AD", "9S")) == ["7S", "draw"]
    assert offered(table(variant, "JOKER 7S / AD", "JOKER")) == ["7S", "JOKER", "draw"]


def test_two_copies_of_a_card_are_one_move_and_leave_one_at_a_time():
    state = table(rules("decks: 2"), "7S 7S 6C / AD", "9S")
    assert offered(state) == ["7S", "draw"]
    assert [str(card) for card in after(state, "7S").hands[0]] == ["7S", "6C"]


def test_going_on_needs_another_card_of_the_rank_and_then_must_be_done():
    state = table(rules("several at once: any"), "7S 7H 7D 8S / AD", "9S")
    assert offered(state) == ["7S", "8S", "7S+", "draw"]
    assert offered(after(state, "7S+")) == ["7H", "7D", "7H+", "7D+"]
    assert after(state, "7S+", "7H").turn == 1


@pytest.mark.parametrize(("first", "second"), list(permutations("SHDC", 2)))
def test_any_two_suits_of_a_rank_go_together(first, second):
    state = table(rules("several at once: any"), f"7{first} 7{second} / AD", f"9{first}")
    assert offered(state) == [f"7{first}", f"7{first}+", "draw"]


def test_going_on_only_to_go_out_needs_a_hand_of_one_rank_and_lays_it_all():
    variant = rules("several at once: 7, only to go out")
    assert offered(table(variant, "7S 7H 8D / AD", "9S")) == ["7S", "draw"]
    state = after(table(variant, "7S 7H 7D / AD", "9S"), "7S+")
    assert offered(state) == ["7H+", "7D+"]
    assert after(state, "7H+", "7D").winners == (0,)


def test_nobody_promises_to_go_on_with_a_card_that_cannot_be_last():
    variant = rules("several at once: any", "out on 7♥: forbidden")
    assert offered(table(variant, "7S 7H / AD", "9S")) == ["7S", "draw"]
    assert offered(table(variant, "7S 7H 6C / AD", "9S")) == ["7S", "7S+", "draw"]


def test_a_forbidden_last_card_may_be_played_while_it_is_not_the_last():
    variant = rules("out on 7: forbidden")
    assert offered(table(variant, "7S / AD", "9S")) == ["draw"]
    assert offered(table(variant, "7S 6C / AD", "9S")) == ["7S", "draw"]


@pytest.mark.parametrize(
    ("hand", "expected"),
    [("7S 6C", ["7S", "announce", "draw"]), ("7D 6C", ["draw"]), ("7S 6C 7C", ["7S", "draw"])],
)
def test_announcing_is_offered_just_before_the_second_last_card(hand, expected):
    assert offered(table(rules("announce: or draw 2"), f"{hand} / AD", "9S")) == expected


def test_announcing_is_offered_after_a_draw_too():
    state = table(rules("announce: or draw 2"), "6C / AD", "9S", stock="7S")
    assert offered(after(state, "draw")) == ["7S", "announce", "pass"]


def test_a_card_that_never_opens_is_led_only_from_a_hand_of_such_cards():
    variant = rules("never open with: 7", "deal: 1")
    assert offered(stacked_game(variant, 2, "7S 8D")) == ["8D"]
    assert offered(stacked_game(variant, 2, "7S 7D")) == ["7S", "7D"]
