"""The search. ``tests/forms`` holds its compiled and interpreted playouts to the same results."""

from itertools import count, islice

import pytest

import hundred_one as h
from hundred_one.bots import SearchBot, make_bot
from hundred_one.bots.search import _Playouts
from tests.support.rulesets import BASES, load
from tests.support.seeded import moments, seen_by
from tests.support.tables import exhausted, table


def search(state, events=(), **budget):
    bot = make_bot("search", seed=1, engine="core", **budget)
    return bot(h.view(state, state.turn), seen_by(events, state.turn))


@pytest.mark.parametrize("base", BASES)
def test_it_plays_every_game(base):
    for state, events in islice(moments(load((base,)), 2, 3, 40), 0, None, 13):
        assert state.is_over or search(state, events, playouts=8) in h.legal_moves(state)


def test_it_sees_a_sure_win_that_the_heuristic_misses():
    # With the ace kept, the total is exactly 50 whenever the opponent goes out.
    variant = h.parse_variant("deck: 6..A\npoints: 6..K=1, A=11\ntotal = 50: wins\non any: wild")
    state = table(variant, "AS 9S / 6C", "10S", scores=[39, 0])
    assert str(make_bot("heuristic", 1)(h.view(state, 0), ())) == "AS"
    assert str(search(state, playouts=30)) == "9S"


def test_it_does_not_see_hidden_cards(classic):
    tables = (table(classic, f"QS 8S 10S / {hand}", "9S") for hand in ("6C", "AS", "QH"))
    bots = [SearchBot(1, playouts=40, engine="core") for _ in range(3)]
    made = {(bot(h.view(s, 0), ()), bot.dice.state) for bot, s in zip(bots, tables, strict=True)}
    assert len(made) == 1


def test_it_still_moves_when_given_events_of_another_match(classic):
    (state, _), (_, events) = (list(moments(classic, 2, seed, 1))[-1] for seed in (1, 2))
    assert search(state, events * 2, playouts=8) in h.legal_moves(state)


@pytest.fixture
def played(monkeypatch):
    """The number of playouts in each batch, of which none settles anything."""
    batches = []

    def run(self, moves, deals):
        batches.append(len(moves) * deals)
        return [[(deal + place) % 2 for deal in range(deals)] for place in range(len(moves))]

    monkeypatch.setattr(_Playouts, "run", run)
    return batches


@pytest.mark.parametrize("playouts", [1, 7, 500])
def test_it_keeps_to_a_budget_of_playouts(classic, played, playouts):
    search(exhausted(classic, "10S 8S JS / 6C", "9S"), playouts=playouts)
    assert playouts - 3 < sum(played) <= playouts


def test_it_stops_when_its_time_is_up(classic, played, monkeypatch):
    monkeypatch.setattr("hundred_one.bots.search.perf_counter", count().__next__)
    search(table(classic, "10S 8S JS / 6C", "9S"), seconds=5)
    assert len(played) == 5


@pytest.mark.parametrize(
    ("why_interpreted", "asked", "engine", "budget"),
    [
        ("", None, "kernel", 2000),
        ("", "core", "core", 150),
        ("no compiler", None, "core", 150),
        ("no compiler", "kernel", "kernel", 2000),
    ],
)
def test_the_engine_sets_the_default_budget(
    classic, played, monkeypatch, why_interpreted, asked, engine, budget
):
    monkeypatch.setattr("hundred_one.bots.search.WHY_INTERPRETED", why_interpreted)
    bot = SearchBot(1, engine=asked)
    bot(h.view(exhausted(classic, "10S 8S JS / 6C", "9S"), 0))
    assert bot.engine(classic) == engine
    assert budget - 3 < sum(played) <= budget
