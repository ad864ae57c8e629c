"""Holding what a bot has worked out against the real cards."""

import random
from collections import Counter

import hundred_one as h
from hundred_one.bots import sample_state
from hundred_one.bots.knowledge import Knowledge
from hundred_one.bots.sampling import _fill, _unseen
from tests.support.seeded import moments, seen_by


def assert_the_truth_is_possible(state, seen, events):
    knowledge = Knowledge(seen, events)
    bit = {rule.card: 1 << number for number, rule in enumerate(state.variant.rules.cards)}
    for seat, slots in enumerate(knowledge.hands):
        if seat != seen.seat:
            assert _fill(slots, [bit[card] for card in state.hands[seat]]) is not None
    stock = list(zip(knowledge.stock, state.stock, strict=True))
    assert all(slot & bit[card] for slot, card in stock)
    shuffled = Counter(bit[card] for slot, card in stock if not slot & knowledge.any_copy)
    assert not shuffled - Counter(_unseen(seen, knowledge))


def assert_samples_fit(variant, seed, moves):
    rng = random.Random(seed)
    players = rng.choice(variant.players)
    for state, events in moments(variant, players, seed, moves, leaving=0.005):
        if state.phase is h.Phase.PLAY and rng.random() < 0.9:
            continue
        if state.phase is h.Phase.DRAWN and rng.random() < 0.8:
            continue
        seat = rng.choice([None, *range(players)])
        latest = seen_by(events[rng.choice([0, 0, 0, len(events)]) :], seat)
        seen = h.view(state, seat)
        assert h.view(sample_state(seen, latest, seed), seat) == seen
        assert_the_truth_is_possible(state, seen, latest)
