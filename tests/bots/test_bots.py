"""The bots that decide at a glance, and what all bots share."""

import os
import pickle
import subprocess
import sys
from collections import Counter

import pytest

import hundred_one as h
from hundred_one.bots import BOT_NAMES, make_bot, seat_seed
from hundred_one.engine.selfplay.dice import Dice, roll
from tests.support.rulesets import BASES, load
from tests.support.seeded import generated
from tests.support.tables import after, house, rules, table

QUICK = ("random", "greedy", "heuristic")


def choices(name, state, seeds=10):
    seen = h.view(state, state.turn)
    return Counter(str(make_bot(name, seed)(seen, ())) for seed in range(seeds))


def play(variant, names, seed, limit):
    """``apply`` checks every move."""
    state = h.new_game(variant, len(names), seed)
    bots = [make_bot(name, seat_seed(seed, seat)) for seat, name in enumerate(names)]
    while not state.is_over and state.revision < limit:
        state = h.apply(state, bots[state.turn](h.view(state, state.turn), ()))
    return state


@pytest.mark.parametrize("base", BASES)
def test_the_heuristic_finishes_a_match_of_every_game_against_itself(base):
    assert play(load((base,)), ["heuristic"] * 2, seed=1, limit=5000).is_over


@pytest.mark.parametrize("seed", range(20))
def test_the_bots_make_only_legal_moves_in_generated_variants(seed):
    variant = generated(seed)
    names = [QUICK[-seat % 3 - 1] for seat in range(variant.players[-1])]
    state = play(variant, names, seed, limit=100)
    assert state.is_over or state.revision == 100


def test_the_dice_are_the_lehmer_generator_that_multiply_with_carry_stands_for():
    dice, multiplier = Dice(7), 2_083_801_278
    start = dice.state
    for step in range(1, 50):
        state = start * pow(multiplier, step, multiplier * 2**32 - 1) % (multiplier * 2**32 - 1)
        assert roll(dice, 1000) == state % 2**32 * 1000 // 2**32


def test_a_seed_gives_the_same_match_whatever_the_order_of_sets():
    program = """if True:
        import sys, hundred_one as h, hundred_one.bots as b
        bots = [b.make_bot(name, 1) for name in b.BOT_NAMES[:3]]
        state = h.new_game(h.load_variant("makao"), 3, seed=1)
        while not state.is_over and state.revision < 80:
            print(move := bots[state.turn](h.view(state, state.turn), ()))
            state = h.apply(state, move)
        assert "numpy" not in sys.modules
    """
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", program], env=os.environ | {"PYTHONHASHSEED": seed}
        )
        for seed in ("1", "2")
    )
    assert first == second != b""


def test_random_makes_every_legal_move_about_as_often(classic):
    made = choices("random", table(classic, "7S 9S JD / 6C", "10S"), seeds=600)
    assert set(made) == {"7S", "9S", "draw"}
    assert min(made.values()) > 160  # 3.5 standard deviations below 200


def test_greedy_lays_any_fitting_card_and_draws_only_with_none(classic):
    assert set(choices("greedy", table(classic, "7S 9S JD / 6C", "10S"))) == {"7S", "9S"}
    assert set(choices("greedy", table(classic, "JD / 6C", "10S"))) == {"draw"}


@pytest.mark.parametrize("name", ["greedy", "heuristic"])
@pytest.mark.parametrize(
    ("lines", "hands", "before", "expected"),
    [
        (["announce: or draw 2"], "9S JD / 6C", [], "announce"),
        (["several at once: any"], "9S 9D JD / 6C", [], "9S+"),
        (["on 7: next draws 2, stacked by 7"], "7S JD / 7C KH 6D", ["7S"], "7C"),
    ],
)
def test_a_bot_uses_what_the_rules_offer(name, lines, hands, before, expected):
    state = after(table(rules(*lines), hands, "10S"), *before)
    assert set(choices(name, state)) == {expected}


@pytest.mark.parametrize(
    ("lines", "hands", "before", "expected"),
    [
        ([], "10S 9S KD / 6C JC", [], "10S"),
        (["points: 9=30"], "10S 9S KD / 6C JC", [], "9S"),
        ([], "QH 9S / 6C JC", [], "9S"),
        ([], "6S 10S / 6C JC KC", [], "6S"),
        ([], "8S 9S KD / 6C JC KC", [], "8S"),
        ([], "QH 9D KD 10C / 6C", ["QH"], "call D"),
        (["out on 9: forbidden", "points: 9=10"], "10S 9S / 6C JC KC", [], "9S"),
        (["may end round: 9"], "9S JD / 6C JC KC AC", ["9S"], "end round"),
        (["may end round: 9"], "9S AD AH 10H / 6C", ["9S"], "pass"),
    ],
    ids=[
        *("sheds points", "reads the points", "saves a wild card", "goes out behind a skip"),
        *("covers", "calls what it holds", "sheds what cannot be last", "ends ahead", "plays on"),
    ],
)
def test_the_heuristic_reads_the_rules(lines, hands, before, expected):
    state = after(table(house(*lines), hands, "JS"), *before)
    assert set(choices("heuristic", state)) == {expected}


@pytest.mark.parametrize("name", QUICK)
def test_a_pickled_bot_goes_on_as_the_original_does(name, classic):
    seen = h.view(table(classic, "9S 9D 9H / 6C", "9C"), 0)
    bot = make_bot(name, seed=1)
    bot(seen, ())
    copy = pickle.loads(pickle.dumps(bot))
    assert [copy(seen, ()) for _ in range(20)] == [bot(seen, ()) for _ in range(20)]


@pytest.mark.parametrize("name", BOT_NAMES)
def test_a_bot_refuses_to_move_out_of_turn_or_to_see_a_state(name, classic):
    state = table(classic, "7S / 6C", "10S")
    for wrong in (state, h.view(state, 1), h.view(state, None)):
        with pytest.raises(h.SetupError, match="the player who is to move"):
            make_bot(name)(wrong, ())


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("clever", {}, "choose from random, greedy, heuristic, search"),
        ("greedy", {"playouts": 5}, "takes no 'playouts'"),
        ("greedy", {"seed": "7"}, "seed must be"),
        ("search", {"depth": 5}, "takes no 'depth'"),
        ("search", {"playouts": 0}, "playouts must be"),
        ("search", {"seconds": float("nan")}, "seconds must be"),
        ("search", {"engine": "gpu"}, "engine must be"),
    ],
)
def test_wrong_arguments_are_named(name, options, message):
    with pytest.raises(h.SetupError, match=message):
        make_bot(name, **options)
