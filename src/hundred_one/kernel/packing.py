"""Turning variants and states into the kernel's records."""

import struct
from collections.abc import Iterable
from enum import Enum
from functools import lru_cache
from math import prod
from typing import Any

from hundred_one.engine import table as engine
from hundred_one.kernel.layout import NONE, CardLines, RuleTables, SettingLines, Table
from hundred_one.kernel.records import Records, record_of
from hundred_one.match.play import legal_moves
from hundred_one.match.state import State
from hundred_one.model.bits import EVERY_CARD, card_set, pile_of
from hundred_one.model.cards import CARDS, Card
from hundred_one.model.tables import CardTable
from hundred_one.rules import AnswerKind, Call, Cover, Direction, Limit, Origin, Variant
from hundred_one.tactics.choices import CALLS, Choices
from hundred_one.tactics.traits import traits_of

_Fields = dict[str, Any]

_SETTINGS_AS_THEY_ARE = (
    *("extra_card", "opening_acts", "draw_by_choice", "refill_multiplier", "announce"),
    *("reverse_skips", "last_card_acts", "out_on_cover", "play_on", "blocked_hands_count"),
    *("winner_collects", "is_single_round", "survivors_win", "ties_play_on"),
)
_SETTINGS_BY_PLACE = ("dealer", "opening", "stock", "nothing_to_draw")
_TABLES_AS_THEY_ARE = ("never_opens", "never_last", "several", "several_only_to_go_out")
_CARD_TABLES_AS_THEY_ARE = (
    *("is_quiet", "matches", "barred", "followers", "recallers", "companions", "answers"),
)


def origins_of(variant: Variant) -> tuple[Origin, ...]:
    """The variant's distinct lines, in the order that the kernel numbers them."""
    return tuple(dict.fromkeys(variant.origins.values()))


def pack_rules(variant: Variant, players: int) -> Records:
    """One ``RuleTables`` record. It is shared, and nothing may write to it."""
    # Equal variants may come from different lines, so those are part of the key.
    return _packed_rules(variant, players, tuple(variant.origins.items()))


@lru_cache(maxsize=32)
def _packed_rules(
    variant: Variant, players: int, origins: tuple[tuple[str, Origin], ...]
) -> Records:
    rules, tables = variant.rules, variant._tables
    numbers = {origin: number for number, origin in enumerate(origins_of(variant), 1)}
    lines = {aspect: numbers[origin] for aspect, origin in origins}
    row = rules.may_end_round
    fields = {
        **{name: getattr(rules, name) for name in _SETTINGS_AS_THEY_ARE},
        **{name: _place(getattr(rules, name)) for name in _SETTINGS_BY_PLACE},
        **{name: getattr(tables, name) for name in _TABLES_AS_THEY_ARE},
        "shapes_plays": bool(tables.never_last or rules.several or rules.announce),
        "tracks_plays": bool(rules.several or rules.announce or row or not rules.opening_acts),
        "players": players,
        "deck": list(tables.decks[players]),
        "deck_size": len(tables.decks[players]),
        "cards": [_card_row(tables.cards.get(card.index), lines) for card in CARDS],
        "deal": [rules.deal.at(count) for count in range(players + 1)],
        "runs_left": rules.direction is Direction.LEFT,
        "draw_limit": rules.draw.limit or 0,
        "after_draw": _place(rules.draw.then),
        "row_length": row.length if row else 0,
        "row_cards": card_set(row.cards) if row else 0,
        "limits": [_limit_row(limit, lines) for limit in rules.limits],
        "limit_count": len(rules.limits),
        "rounds": rules.rounds or 0,
        "lines": {name: lines.get(name, 0) for name in SettingLines.__annotations__},
        "traits": vars(traits_of(variant)),
    }
    return record_of(RuleTables, fields)


def _card_row(entry: CardTable | None, lines: dict[str, int]) -> _Fields:
    if entry is None:
        return {}
    card, effects, points, out = entry.card, entry.effects, entry.points, entry.out

    def answered(kind: AnswerKind) -> int:
        return _packed(index for index, other in entry.answer_kinds.items() if other is kind)

    return {
        **{name: getattr(entry, name) for name in _CARD_TABLES_AS_THEY_ARE},
        **(_call_fields(effects.call) if effects.call else {}),
        "wild": effects.wild,
        "goes_on": card_set(effects.goes_on),
        "same_rank": card_set(other for other in CARDS if other.rank is card.rank),
        "reverse": effects.reverse,
        "multiplier": effects.multiplier,
        "keeps_turn": effects.cover is not None,
        "must_be_covered": effects.cover is Cover.FORCED,
        "penalties": [
            {"target": _place(penalty.target), "cards": penalty.cards, "turns": penalty.turns}
            for penalty in effects.penalties
        ],
        "penalty_count": len(effects.penalties),
        "can_be_answered": bool(effects.answers),
        "stacked_by": answered(AnswerKind.STACKED),
        "sent_back_by": answered(AnswerKind.SENT_BACK),
        "cancelled_by": answered(AnswerKind.CANCELLED),
        "points": points.usual,
        "points_alone": points.alone or 0,
        "points_one_rank": points.one_rank or 0,
        "has_points_alone": points.alone is not None,
        "has_points_one_rank": points.one_rank is not None,
        "out_score": out.score,
        "run_score": out.score if out.each else 0,
        "out_times": out.times,
        "lines": {name: lines.get(f"{card} {name}", 0) for name in CardLines.__annotations__},
    }


def _call_fields(call: Call) -> _Fields:
    moves = [move for move in CALLS if (move.rank in call.ranks if call.ranks else move.suit)]
    return {"calls": Choices(moves).others, "call_turns": call.turns, "call_lasts_a_lap": call.lap}


def _limit_row(limit: Limit, lines: dict[str, int]) -> _Fields:
    return {
        "comparison": _place(limit.comparison),
        "total": limit.total,
        "resets": limit.becomes is not None,
        "becomes": limit.becomes or 0,
        "fate": _place(limit.fate) if limit.fate else NONE,
        "line": lines.get(limit.key, 0),
    }


def pack_state(state: State) -> Records:
    """One ``Table`` record, with no firings counted yet."""
    table = state._table
    match, seats = table.match, range(state.players)
    bonuses = {exit.seat: exit.score for exit in match.exits}
    last = match.last_round.out if match.last_round and not table.in_round else ()
    run = [table.tables.cards[index].out for index in table.run]
    fields = {
        **_card_fields(state),
        **_pending_fields(table),
        **_owed_fields(table),
        "turn": table.turn,
        "phase": _place(table.phase),
        "legal": vars(Choices(legal_moves(state))),
        "fits": table.fits,
        "seats": _packed(table.seating.seats),
        "runs_left": table.seating.direction is Direction.LEFT,
        "passed": _packed(table.passed),
        "run_score": sum(out.score for out in run if out.each),
        "streak": table.streak,
        "announced": table.announced,
        "refills": table.refills,
        "multiplier": table.multiplier,
        "key": list(struct.unpack("<4q", match.key)),
        "round": match.round,
        "dealer": match.dealer,
        "playing": _packed(match.playing),
        "winners": _packed(match.winners),
        "scores": list(match.scores),
        "gone_out": _packed(bonuses),
        "first_out": (*bonuses, *last, NONE)[0],
        "bonuses": [bonuses.get(seat, 0) for seat in seats],
        "times": prod(exit.times for exit in match.exits),
    }
    return record_of(Table, fields)


def _card_fields(state: State) -> _Fields:
    table = state._table
    return {
        "hands": [hand & EVERY_CARD for hand in table.hands],
        "sizes": [hand.bit_count() for hand in table.hands],
        "copies": [_copies(hand) for hand in state.hands],
        "stock": list(table.stock),
        "stock_end": len(table.stock),
        "pile": list(table.pile),
        "pile_size": len(table.pile),
        "top": table.pile[-1] if table.pile else NONE,
        "drawn": len(table.drawn),
        "last_drawn": table.drawn[-1] if table.drawn else NONE,
    }


def _pending_fields(table: engine.Table) -> _Fields:
    fields: _Fields = {"caller": NONE, "penalty": {"seat": NONE}}
    if demand := table.demand:
        fields["caller"] = demand.card.index
        fields["called"] = table.tables.called[demand.suit or demand.rank]
        fields["call_turns"] = demand.turns or 0
    if penalty := table.penalty:
        fields["penalty"] = {
            **{name: getattr(penalty, name) for name in ("seat", "sender", "cards", "turns")},
            "card": penalty.card.index,
        }
    return fields


def _owed_fields(table: engine.Table) -> _Fields:
    debtors = [seat for seat, _ in table.owed]
    by_reverse = table.origin("reverse_skips")
    causes = [table.origin("skips", card) or by_reverse for _, card in table.owed]
    return {
        "owed": [debtors.count(seat) for seat in range(len(table.hands))],
        "debts": len(debtors),
        "debtors": debtors,
        "causes": [(None, *origins_of(table.match.variant)).index(cause) for cause in causes],
    }


def _copies(hand: tuple[Card, ...]) -> list[int]:
    return list(map(pile_of(hand).count, range(len(CARDS))))


def _place(member: Enum) -> int:
    return list(type(member)).index(member)


def _packed(members: Iterable[int]) -> int:
    return sum(1 << member for member in members)
