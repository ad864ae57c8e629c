import subprocess
import sys

import pytest

import hundred_one as h
from hundred_one.simulation import Entrant, simulate
from tests.support.rulesets import BASES, label, load
from tests.support.simulated import first
from tests.support.tables import house, rules

HOUSE_RULES = [
    ("classic", "stacking", "same-rank", "lone-queen"),
    ("classic", "two-decks", "turn-up", "hundred-to-fifty", "nine-counts"),
]


def assert_engines_agree(variant, **options):
    options = {"bots": ["heuristic", "greedy"], "workers": 1, **options}
    on_core, on_kernel = (simulate(variant, 3, engine=e, **options) for e in ("core", "kernel"))
    assert (on_core.engine, on_kernel.engine) == ("core", "kernel")
    assert on_kernel.to_json() == on_core.to_json()


@pytest.mark.parametrize("names", [(base,) for base in BASES] + HOUSE_RULES, ids=label)
def test_both_engines_give_the_same_bytes(names):
    assert_engines_agree(load(names))


@pytest.mark.parametrize("move_limit", [1, 2, 60])
def test_both_engines_cut_a_match_off_alike(classic, move_limit):
    assert_engines_agree(classic, players=3, move_limit=move_limit)


def test_both_engines_count_cards_that_do_not_act_alike():
    variant = house("opening card: does nothing", "last card: does nothing", "on J: goes on 9")
    assert_engines_agree(variant, against=rules(), players=4)


@pytest.mark.parametrize("bot", [first, Entrant("greedy", lambda seed: first)])
def test_a_bot_of_ones_own_plays_on_the_core_whatever_its_name(bot):
    report = simulate(rules(), 50, bots=bot, workers=1, move_limit=1)
    assert report.engine == "core"
    assert report.bots[0] in report.engine_note


def test_the_kernel_is_not_silently_replaced_when_it_is_asked_for():
    with pytest.raises(h.SetupError, match="first"):
        simulate(rules(), 1, bots=first, engine="kernel")


def test_simulating_and_searching_need_no_extra():
    program = """if True:
        import sys
        sys.modules["numpy"] = None  # importing it now fails
        import hundred_one as h
        from hundred_one.bots import SearchBot
        from hundred_one.simulation import simulate
        classic = h.load_variant("classic")
        seen = h.view(h.position(classic, ["7S 9S QH", "6C 9D"], "8S"), 0)
        assert SearchBot(1, playouts=8, engine="kernel")(seen) in seen.legal_moves
        print(*(simulate(classic, 2, workers=1, engine=e).engine for e in ("auto", "kernel")))
    """
    assert subprocess.check_output([sys.executable, "-c", program]).split() == [b"kernel"] * 2


def test_matches_go_to_the_kernel_and_split_between_workers_alike(classic):
    one, two = (simulate(classic, 101, bots=["heuristic", "greedy"], workers=w) for w in (1, 2))
    assert (one.engine, one.matches) == ("kernel", 101)
    assert one.to_json() == two.to_json()
