import copy
import pickle
import random
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

import pytest

import hundred_one as h
from hundred_one.match import records
from hundred_one.match.positions import with_revision
from hundred_one.records import Entry
from tests.support.saving import played_record, reloaded


@pytest.fixture
def start(classic):
    return h.position(classic, ["7S QH 9S", "6C 9D", "JS KD"], "8S", stock="AH 10C 6D", seed=1)


@pytest.fixture
def record(start):
    record, _ = h.Record(start).step("7♠")
    record, _ = record.leave(1)
    return record.step("draw")[0]


def table_of(state):
    return with_revision(state, 0)


def test_a_new_record_is_its_start_and_is_true_though_empty(start):
    record = h.Record(start)
    assert (record.start, record.state, record.entries, len(record)) == (start, start, (), 0)
    assert record


def test_entries_say_who_moved_or_left(record):
    seven, draw = h.parse_move("7S"), h.parse_move("draw")
    assert record.entries == (Entry(0, seven), Entry(1, None), Entry(2, draw))


def test_a_step_is_the_games_step_and_leaves_the_old_record_alone(start):
    before = h.Record(start)
    after, events = before.step("7S")
    assert (after.state, events) == h.step(start, "7S")
    assert before == h.Record(start) != after


@pytest.mark.parametrize(
    ("guards", "code"),
    [({"seat": 0}, "not_your_turn"), ({"revision": 0}, "stale_revision"), ({}, "already_drew")],
)
def test_a_step_keeps_the_guards(record, guards, code):
    with pytest.raises(h.IllegalMoveError) as caught:
        record.step("draw", **guards)
    assert caught.value.code == code


def test_leaving_twice_adds_nothing(record):
    assert record.leave(1) == (record, ())


def test_a_replay_starts_with_the_deal_and_tells_every_step(classic):
    record = h.Record(h.new_game(classic, 3, seed=2))
    told = [(record.state, h.opening_events(record.state))]
    for _ in range(200):
        record, events = record.step(h.legal_moves(record.state)[0])
        told.append((record.state, events))
    assert list(record.replay()) == told
    assert list(record.states()) == [state for state, _ in told]


def test_an_undo_to_the_start_still_replays_the_deal(classic):
    start = h.new_game(classic, 3, seed=2)
    undone = h.Record(start).step(h.legal_moves(start)[0])[0].undo()
    assert list(undone.replay()) == [(undone.state, h.opening_events(start))]


def test_a_button_from_before_an_undo_is_stale_even_after_saving(start):
    undone = reloaded(h.Record(start).step("9S")[0].step("9D")[0].undo())
    for revision in (0, 1, 2):
        assert h.why_not(undone.state, "9D", revision=revision).code == "stale_revision"
    assert undone.step("9D", revision=3)[0].state.revision == 4


def test_undoing_a_leaving_brings_the_player_back(record):
    assert record.state.losers == (1,)
    assert record.undo(2).state.losers == ()


def test_branches_do_not_disturb_each_other(record):
    fork = record.branch(1)
    played, drew = fork.step("JS")[0], fork.step("draw")[0]
    assert [str(entry.move) for entry in played.entries] == ["7S", "JS"]
    assert [str(entry.move) for entry in drew.entries] == ["7S", "draw"]
    assert (len(fork), len(record)) == (1, 3)


@pytest.mark.parametrize("longest_stretch", [1, 3, 128])
def test_a_record_behaves_as_a_list_of_states(classic, monkeypatch, longest_stretch):
    monkeypatch.setattr(records, "_LONGEST_STRETCH", longest_stretch)
    rng = random.Random(longest_stretch)
    record = h.Record(h.new_game(classic, 4, seed=3))
    states, moves = [record.state], []
    for number in range(600):
        if rng.random() < 0.1:
            count, revision = min(rng.randrange(8), len(moves)), states[-1].revision + 1
            record = record.undo(count) if number % 2 else record.branch(len(moves) - count)
            del moves[len(moves) - count :], states[len(states) - count :]
            states[-1] = with_revision(states[-1], revision)
        else:
            moves.append(rng.choice(h.legal_moves(record.state)))
            states.append(h.apply(states[-1], moves[-1]))
            record, _ = record.step(moves[-1])
        assert (record.start, record.state, len(record)) == (states[0], states[-1], len(moves))
    assert [entry.move for entry in record.entries] == moves
    assert list(record.states()) == states == list(reloaded(record).states())
    assert all(a.revision < b.revision for a, b in pairwise(states))


@pytest.mark.parametrize("n", [-1, 4, 1.0, True, "1", None])
@pytest.mark.parametrize("method", [h.Record.undo, h.Record.branch])
def test_only_entries_that_exist_can_be_undone_or_kept(record, method, n):
    with pytest.raises(h.SetupError, match="3 entries"):
        method(record, n)


def test_a_record_starts_only_from_a_state(start):
    with pytest.raises(h.SetupError, match="starts from a state"):
        h.Record(h.view(start, 0))


def test_tags_stay_with_the_match(start):
    given = {"seat 0": "Север"}
    record = h.Record(start, tags=given).step("7S")[0].leave(1)[0]
    given.clear()
    for later in (record.undo(), record.branch(0), reloaded(record), copy.deepcopy(record)):
        assert later.tags == {"seat 0": "Север"}
    assert h.Record(start, record.tags) != h.Record(start)
    with pytest.raises(TypeError):
        record.tags["seat 0"] = "South"


@pytest.mark.parametrize("tags", ["North", ["North"], {0: "North"}, {"chat": 7}])
def test_tags_are_text(start, tags):
    with pytest.raises(h.SetupError, match="tags"):
        h.Record(start, tags)


def test_a_record_cannot_be_changed(record, start):
    with pytest.raises(AttributeError):
        record.state = start


def test_records_that_meet_at_one_state_by_different_ways_differ(classic):
    start = h.Record(h.new_game(classic, 2, seed=1))
    moved = start.step(h.legal_moves(start.state)[0])[0].undo(0)
    ways = [
        before.step(h.legal_moves(moved.state)[0])[0].undo(0) for before in (moved, moved.undo(0))
    ]
    ways[0] = ways[0].undo(0)
    assert ways[0].state == ways[1].state
    assert ways[0] != ways[1]


def test_a_repr_shows_no_card(record):
    assert not [card for card in record.start.stock if str(card) in repr(record)]


def test_nothing_recurses_on_a_very_long_record(monkeypatch):
    # This makes a chain as deep as that of a record of 1,280,000 entries.
    monkeypatch.setattr(records, "_LONGEST_STRETCH", 1)
    endless = h.parse_variant("extends classic\ntotal > 1000000: eliminated")
    record = played_record(endless, 2, seed=1, length=10_000)
    twin = pickle.loads(pickle.dumps(record))
    assert (twin, hash(twin), len(twin)) == (record, hash(record), 10_000)
    assert table_of(twin.branch(0).state) == table_of(record.start)
    del record, twin


def test_a_copy_is_equal(record):
    assert copy.deepcopy(record.undo()) == copy.copy(record.undo()) == record.undo()


def test_threads_that_share_a_variant_and_a_record_play_as_they_would_alone():
    def fresh():  # so that the threads also race to fill its caches
        return h.Record(h.new_game(h.parse_variant("extends classic with shuffle"), 4, seed=5))

    def play(record, seed):
        rng, seen = random.Random(seed), []
        for number in range(150):
            record, events = record.step(rng.choice(h.legal_moves(record.state)))
            seen.append((events, h.view(record.state, seed % 4)))
            if number % 50 == 0:
                record = reloaded(record.undo())
        return record, seen

    alone = [play(fresh(), seed) for seed in range(8)]
    shared, interval = fresh(), sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    try:
        with ThreadPoolExecutor(8) as pool:
            together = list(pool.map(play, [shared] * 8, range(8)))
    finally:
        sys.setswitchinterval(interval)
    assert together == alone
    assert shared == fresh()
