import copy
import pickle

import attrs
import pytest

import hundred_one as h
from hundred_one.model.moves import MOVES
from tests.support.tables import after, house, table


@pytest.mark.parametrize("players", [1, 6, 0, -2, "4", 3.0, None, True])
def test_a_wrong_player_count_names_the_right_ones(classic, players):
    with pytest.raises(h.SetupError, match="is for 2 to 5 players, not"):
        h.new_game(classic, players)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"seed": "7"}, "seed must be"),
        ({"dealer": 2}, "dealer must be"),
        ({"dealer": -1}, "dealer"),
    ],
)
def test_a_wrong_seed_or_dealer_is_named(classic, arguments, message):
    with pytest.raises(h.SetupError, match=message):
        h.new_game(classic, 2, **arguments)


def test_a_name_in_place_of_a_variant_says_what_to_call():
    with pytest.raises(h.SetupError, match="load_variant"):
        h.new_game("classic", 2)


def test_a_move_may_be_a_move_a_card_or_text(classic):
    state = table(classic, "7S 6C / 7D", "9S")
    forms = [h.parse_move("7S"), h.parse_card("7S"), "7s", "семёрка пик"]
    assert len({h.apply(state, form) for form in forms}) == 1


@pytest.mark.parametrize("move", ["nothing", "", None, 7, "TS"])
def test_what_is_no_move_is_a_notation_error(classic, move):
    with pytest.raises(h.NotationError):
        h.apply(table(classic, "10S 6C / 7D", "9S"), move)


def test_an_ambiguous_call_is_read_as_the_top_card_asks(classic):
    assert after(table(classic, "QS 6C / 7D", "9S"), "QS", "call т").called_suit == "C"
    state = table(house("on J: call rank"), "JS 6C / 7D", "9S")
    assert after(state, "JS", "call т").called_rank == "A"


@pytest.mark.parametrize("guards", [{"seat": "0"}, {"seat": -1}, {"revision": "0"}])
def test_a_guard_of_the_wrong_kind_is_an_error(classic, guards):
    with pytest.raises(h.SetupError):
        h.step(table(classic, "7S / 7D", "9S"), "draw", **guards)


def test_a_state_is_a_frozen_value(classic):
    state = after(table(classic, "QS 6C / 7D", "9S"), "QS", "call H")
    assert attrs.has(h.State)
    with pytest.raises(attrs.exceptions.FrozenInstanceError):
        state.turn = 0
    for twin in (pickle.loads(pickle.dumps(state)), copy.deepcopy(state)):
        assert (twin, hash(twin)) == (state, hash(state))
        assert h.apply(twin, "draw") == h.apply(state, "draw") != state


def test_states_that_differ_only_in_their_seed_differ(classic):
    state = table(classic, "7S / 7D", "9S")
    assert table(classic, "7S / 7D", "9S", stock=state.stock) == state
    assert table(classic, "7S / 7D", "9S", stock=state.stock, seed=2) != state


def test_a_repr_holds_no_secret(classic):
    assert repr(table(classic, "7S / 7D", "9S")) == repr(table(classic, "AC / JD", "9S", seed=2))


@pytest.mark.parametrize(
    ("lines", "hand", "played", "expected"),
    [
        ([], "7S 6C", [], "draw"),
        ([], "7S 6C", ["draw"], "pass"),
        ([], "QS 6C 7C 8H", ["QS"], "call C"),
        ([], "9D", ["9D"], "deal"),
        (["several at once: any"], "8S 6S 6C", ["8S"], "6S"),
        (["announce: or draw 2"], "8S 6S 6C", ["8S"], "announce"),
        (["may end round: J"], "JS 6C", ["JS"], "pass"),
    ],
)
def test_the_default_move_does_the_least(lines, hand, played, expected):
    state = after(table(house(*lines), f"{hand} / 7D", "9S", stock="10S"), *played)
    assert str(h.default_move(h.view(state, state.turn))) == expected


def test_only_the_player_to_move_has_a_default_move(classic):
    state = table(classic, "7S / 7D", "9S")
    for wrong in (h.view(state, 1), state):
        with pytest.raises(h.SetupError, match="the view of the player who is to move"):
            h.default_move(wrong)


def test_a_move_built_by_hand_is_the_same_move_or_an_error():
    assert [attrs.evolve(move) for move in MOVES] == list(MOVES)
    with pytest.raises(h.NotationError):
        h.Move(h.MoveKind.PLAY)
    with pytest.raises(h.NotationError):
        h.Card(h.Rank.ACE, None)
