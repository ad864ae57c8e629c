"""A mutated save is refused with our error, or else is sound: a game that plays on."""

import json
import os
import random
from collections import Counter
from functools import cache

import pytest

import hundred_one as h
from hundred_one.model.cards import CARDS
from tests.support.rulesets import BASES, load
from tests.support.saving import at, places, plain, played_record, reloaded

TRIES = 10_000 if os.environ.get("HYPOTHESIS_PROFILE") == "long" else 300
ODD_VALUES = [None, True, -1, 0, 2**40, 2**53, 0.5, float("nan"), "", "\ud800", [], {}, [None]]
WORDS = [h.Words(language) for language in ("en", "ru")]


@cache
def good_saves():
    """Plain data by format, with each phase of each base once."""
    found = {name: [] for name in ("state", "view", "record", "events", "refusal")}
    for seed, base in enumerate(BASES):
        variant = load((base,))
        record = played_record(variant, variant.players[-1], seed, 250, leaving=0.005, undoing=0.02)
        found["record"].append(plain(record.branch(min(12, len(record)))))
        for state, events in {pair[0].phase: pair for pair in record.replay()}.values():
            found["state"].append(plain(state))
            found["view"] += [plain(h.view(state, seat)) for seat in (state.turn, 0)]
            found["events"].append(plain(events))
            found["refusal"].append(plain(h.why_not(state, "AS+")))
    return found


def mutate(data, other, rng):
    """Change one place. Most changes keep its type, so that they reach the deeper checks."""
    field = rng.choice(list(data))
    path = rng.choice([(field,), *places(data[field], (field,))])
    parent, step, old = at(data, path[:-1]), path[-1], at(data, path)
    luck = rng.random()
    if luck < 0.15:
        parent[step] = json.loads(json.dumps(rng.choice(ODD_VALUES)))
    elif luck < 0.25:
        del parent[step]
    elif luck < 0.5 and field in other:
        data[field] = json.loads(json.dumps(other[field]))
    elif isinstance(old, bool):
        parent[step] = not old
    elif isinstance(old, int) or old is None:
        parent[step] = (old or 0) + rng.choice([-2, -1, 1, 2, 100])
    elif isinstance(old, list):
        old.insert(0, rng.choice([*old, rng.randrange(4)]))
    elif field == "phase":
        parent[step] = rng.choice(list(h.Phase))
    else:
        swap(data, path, str(rng.choice(CARDS)))


def swap(data, path, card):
    """Put a card here, and what was here in its place, so that the deck may stay whole."""
    old = at(data, path)
    for other in [place for place in places(data) if at(data, place) == card][:1]:
        at(data, other[:-1])[other[-1]] = json.loads(json.dumps(old))
    at(data, path[:-1])[path[-1]] = card


def check_plays_on(state, rng):
    deck = Counter(state.variant.rules.deck(state.players))
    for _ in range(30):
        assert Counter([*sum(state.hands, ()), *state.stock, *state.discard]) == deck
        assert WORDS[0].status(h.view(state, state.turn))
        if state.is_over:
            break
        assert state.turn not in state.losers
        if rng.random() < 0.03:
            state, _ = h.leave(state, rng.randrange(state.players))
        else:
            state, _ = h.step(state, rng.choice(h.legal_moves(state)))
    assert reloaded(state) == state


def same_match(one, other):
    return (one.start, one.entries, one.state) == (other.start, other.entries, other.state)


def check_is_sound(value, original, rng):
    if isinstance(value, h.State):
        check_plays_on(value, rng)
    elif isinstance(value, h.Record):
        assert same_match(value, h.from_json(json.dumps(original)))
    elif isinstance(value, h.View):
        assert all(words.status(value) for words in WORDS)
        assert not value.legal_moves or h.default_move(value) in value.legal_moves
    elif isinstance(value, h.Refusal):
        assert all(words.refusal(value) for words in WORDS)
    else:
        assert all(words.event(event) for words in WORDS for event in value)
    assert reloaded(value) == value


@pytest.mark.parametrize("kind", ["state", "view", "record", "events", "refusal"])
def test_a_mutated_save_is_refused_or_sound(kind):
    saves, outcomes = good_saves()[kind], Counter()
    for seed in range(TRIES):
        rng = random.Random(seed)
        place = rng.randrange(len(saves))
        data = json.loads(json.dumps(saves[place]))
        for _ in range(rng.choice([1, 1, 2, 3])):
            mutate(data, saves[place - 1], rng)
        try:
            value = h.from_json(json.dumps(data))
        except h.SaveError as error:
            outcomes["refused" if error.field else f"no field: {error}"] += 1
        else:
            outcomes["loaded"] += 1
            check_is_sound(value, saves[place], rng)
    assert set(outcomes) == {"refused", "loaded"}


def test_a_record_with_a_damaged_byte_is_refused_or_is_the_same_match(classic):
    record = played_record(classic, 3, seed=1, length=30)
    rng, good, refused = random.Random(1), h.to_json(record).encode(), 0
    for _ in range(TRIES):
        damaged = bytearray(good)
        damaged[rng.randrange(len(good))] ^= 1 << rng.randrange(8)
        try:
            assert same_match(h.from_json(damaged), record)
        except h.SaveError:
            refused += 1
    assert refused > TRIES / 2
