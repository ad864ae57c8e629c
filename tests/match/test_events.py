import attrs
import pytest

import hundred_one as h
from hundred_one import events as e
from tests.support.tables import events_of, house, kinds, table

card = h.parse_card


def bare(events):
    return [attrs.evolve(event, rule=None) for event in events]


def blamed(events):
    return [event.rule and event.rule.text.split(":")[0] for event in events]


def test_a_seven_tells_the_play_the_draw_and_the_skip_with_their_rules(classic):
    events = events_of(table(classic, "7S 6C / JD / AD", "9S", stock="AH 10C"), "7S")
    assert bare(events) == [
        e.Played(0, card("7S")),
        e.Drew(1, (card("AH"), card("10C")), e.DrawCause.PENALTY),
        e.Skipped(1),
        e.TurnBegan(2),
    ]
    assert blamed(events) == ["follow", "on 7", "on 7", None]


def test_a_refill_splits_a_draw(classic):
    spare = " ".join(map(str, table(classic, "7S 6C / JD", "8D 9S", stock="AH").stock[1:]))
    events = events_of(table(classic, f"7S 6C / JD {spare}", "8D 9S", stock="AH"), "7S")
    assert bare(events[1:4]) == [
        e.Drew(1, (card("AH"),), e.DrawCause.PENALTY),
        e.Refilled(2, shuffled=False),
        e.Drew(1, (card("8D"),), e.DrawCause.PENALTY),
    ]


def test_the_end_of_a_match_is_told_in_order(classic):
    state = table(classic, "QS / JD / AD", "9S", scores=[0, 99, 100])
    events = events_of(state, "QS")
    assert kinds(events[:6]) == ["Played", "WentOut", "RoundEnded", "Scored", "Scored", "Scored"]
    assert bare(events[6:]) == [e.TotalReset(1, 101, 0), e.Eliminated(2, 111), e.TurnBegan(0)]
    assert blamed(events) == [
        *("on Q", "out on Q♠", None, None, "points", "points"),
        *("total = 101", "total > 101", "dealer"),
    ]
    last = events_of(table(classic, "9D / AD", "9S", scores=[0, 100]), "9D")[-1]
    assert (bare([last]), blamed([last])) == ([e.MatchEnded((0,), (1,))], ["total > 101"])


def test_covers_calls_and_passes_are_told(classic):
    state = table(classic, "8S 6C / JD", "9S", stock="QH 7C")
    assert bare(events_of(state, "8S", "draw", "QH", "call H", "draw", "pass")) == [
        e.Played(0, card("8S")),
        e.MustCover(0, forced=True),
        e.Drew(0, (card("QH"),), e.DrawCause.COVER),
        e.Played(0, card("QH")),
        e.Called(0, h.Suit.HEARTS, None),
        e.TurnBegan(1),
        e.Drew(1, (card("7C"),), e.DrawCause.TURN),
        e.Passed(1),
        e.TurnBegan(0),
    ]


def test_a_waiting_penalty_is_told_as_it_grows():
    state = table(house("on 7: also stacked by 7"), "7S 6C / 7D JD", "9S")
    events = events_of(state, "7S", "7D", "draw")
    assert kinds(events) == [
        *("Played", "Threatened", "TurnBegan"),
        *("Played", "Answered", "Threatened", "TurnBegan"),
        *("Drew", "Skipped", "TurnBegan"),
    ]
    assert bare([events[1], events[5]]) == [e.Threatened(1, 2, 1), e.Threatened(0, 4, 1)]


@pytest.mark.parametrize(
    ("lines", "moves", "rule"),
    [
        (["on J: goes on 9"], ["JH"], "on J"),
        (["on 9: anything follows"], ["JH"], "on 9"),
        (["several at once: J"], ["JS+", "JH"], "several at once"),
        (["on J♠: call suit, play again"], ["JS", "call H", "JH"], "on J♠"),
    ],
)
def test_a_play_names_the_rule_that_allowed_it(lines, moves, rule):
    events = events_of(table(house(*lines), "JS JH 6C / AD", "9S"), *moves)
    assert blamed([event for event in events if isinstance(event, e.Played)])[-1] == rule


@pytest.mark.parametrize(
    ("hand", "rule"),
    [("JD", "points if alone"), ("JD JH", "points if one rank"), ("JD AD", "points")],
)
def test_a_score_names_the_points_that_were_used(hand, rule):
    variant = house("points if alone: J=50", "points if one rank: J=20")
    events = events_of(table(variant, f"9D / {hand}", "9S"), "9D")
    assert blamed([event for event in events if isinstance(event, e.Scored)]) == [None, rule]


def test_the_first_deal_has_events_and_no_other_state_does(classic):
    state = h.new_game(classic, 2, seed=1, dealer=0)
    assert bare(h.opening_events(state)) == [
        e.RoundStarted(1, 0),
        e.Dealt(1, state.hands[1]),
        e.Dealt(0, state.hands[0]),
        e.TurnBegan(1),
    ]
    assert h.opening_events(h.apply(state, h.legal_moves(state)[0])) == ()
    assert h.opening_events(table(classic, "7S / 7D", "9S")) == ()


def test_only_the_taker_sees_cards_taken():
    event = e.Dealt(1, (card("7S"), card("QH")))
    assert event.seen_by(1) == event
    assert event.seen_by(0) == event.seen_by(None) == e.Dealt(1, (None, None))


def test_only_the_giver_and_the_receiver_see_cards_handed():
    event = e.Handed(2, 0, (card("7S"), card("QH")))
    assert event.seen_by(2) == event.seen_by(0) == event
    assert event.seen_by(1) == event.seen_by(None) == e.Handed(2, 0, (None, None))


@pytest.mark.parametrize("seat", [-1, 99, "0", True])
def test_only_a_seat_or_a_spectator_sees_an_event(seat):
    with pytest.raises(h.SetupError, match="seat must be"):
        e.Passed(0).seen_by(seat)


def test_every_event_class_is_exported():
    classes = vars(h.match.events).items()
    defined = {n for n, c in classes if isinstance(c, type) and issubclass(c, h.Event)}
    assert {name for name in defined if name[0] != "_"} == set(e.__all__) - {"DrawCause"}
