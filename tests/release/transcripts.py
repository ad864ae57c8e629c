"""Seeded matches, played through the public API and written down aspect by aspect."""

import hashlib
import random
from collections import defaultdict

import hundred_one as h
from tests.release.spelling import spell

_SUITS, _RANKS = "SHDC", ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
_CARDS = [*(rank + suit for suit in _SUITS for rank in _RANKS), "JOKER"]
_ACTIONS = ["draw", "pass", "deal", "announce", "end round"]
_CALLS = [f"call {called}" for called in (*_SUITS, *_RANKS)]
_RELUCTANT = (h.MoveKind.DRAW, h.MoveKind.PASS)
_PROBED_VISITS = 2  # to each phase; after those, one state in ten is probed


class Dice:
    """Chance that is the same on every Python: of ``random``, only ``random()`` promises that."""

    def __init__(self, seed):
        self._next = random.Random(seed).random

    def chance(self, probability):
        return self._next() < probability

    def pick(self, options):
        return options[int(self._next() * len(options))]

    def move(self, moves):
        """Mostly a card, as that ends rounds; now and then anything, to reach the other rules."""
        if len(moves) == 1:
            return moves[0]
        if self.chance(0.2):
            return self.pick(moves)
        return self.pick([move for move in moves if move.kind not in _RELUCTANT] or moves)


class Transcript:
    """Lines of text, each under an aspect, so that a digest tells which aspect changed."""

    def __init__(self):
        self.lines = []

    def note(self, aspect, revision, value):
        self.lines.append((aspect, f"{revision} {spell(value)}"))

    def digests(self):
        by_aspect = defaultdict(list)
        for aspect, line in self.lines:
            by_aspect[aspect].append(line)
        return {aspect: digest("\n".join(by_aspect[aspect])) for aspect in sorted(by_aspect)}

    def __str__(self):
        return "\n".join(f"{aspect:9}{line}" for aspect, line in self.lines)


def digest(text):
    return hashlib.sha256(text.encode()).hexdigest()[:10]


def transcribe(state, seed, watched, unwatched=0):
    """Play ``watched`` moves, noting everything, then ``unwatched`` more, noting each round."""
    transcript, dice, visits = Transcript(), Dice(seed), defaultdict(int)
    transcript.note("events", state.revision, h.opening_events(state))
    transcript.note("states", state.revision, state)
    for _ in range(watched):
        if state.is_over:
            break
        visits[state.phase] += 1
        if visits[state.phase] <= _PROBED_VISITS or dice.chance(0.1):
            _probe(transcript, state, dice)
        state = _watch_move(transcript, state, dice)
    for _ in range(unwatched):
        if state.is_over:
            break
        state = h.apply(state, dice.move(h.legal_moves(state)))
        if state.phase is h.Phase.BETWEEN_ROUNDS:
            transcript.note("result", state.revision, state.scores)
    _probe(transcript, state, dice)
    transcript.note("result", state.revision, state)
    return transcript


def _watch_move(transcript, state, dice):
    moves, revision = h.legal_moves(state), state.revision
    move = dice.move(moves)
    transcript.note("moves", revision, (state.turn, moves, move))
    if dice.chance(0.3):
        transcript.note("views", revision, h.view(state, state.turn))
    if state.players - len(state.losers) > 2 and dice.chance(0.003):
        state, events = h.leave(state, dice.pick(range(state.players)))
    else:
        state, events = h.step(state, move, seat=state.turn, revision=revision)
    transcript.note("events", revision, events)
    return state


def _probe(transcript, state, dice):
    """Look at a state from every side, and try what is not played."""
    revision, seats = state.revision, range(state.players)
    transcript.note("states", revision, state)
    seen = h.view(state, dice.pick([None, *seats]))
    transcript.note("views", revision, seen)
    if not state.is_over:
        transcript.note("moves", revision, h.default_move(h.view(state, state.turn)))
        _, events = h.step(state, dice.pick(h.legal_moves(state)))
        transcript.note("events", revision, tuple(event.seen_by(seen.seat) for event in events))
    for move, guards in _attempts(state, seen, dice):
        transcript.note("refusals", revision, h.why_not(state, h.parse_move(move), **guards))
    leaver = state.turn if dice.chance(0.5) and not state.is_over else dice.pick(seats)
    after, events = h.leave(state, leaver)
    transcript.note("leavings", revision, (events, h.view(after, after.turn), after.stock))


def _attempts(state, seen, dice):
    held = [str(card) for card in state.hands[state.turn or 0]] or _CARDS
    others = [dice.pick(options) for options in (held, held, _CARDS, _ACTIONS, _CALLS)]
    for move in (*others, dice.pick(_ACTIONS[:2]), f"{dice.pick(held)}+"):
        yield move, {}
    if dice.chance(0.5):
        yield others[0], {"seat": dice.pick(range(state.players))}
    else:
        move = str(seen.last_move or "draw") if dice.chance(0.5) else others[0]
        yield move, {"seat": seen.last_seat, "revision": state.revision - 1}
