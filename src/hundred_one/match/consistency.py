"""What must hold of a table that did not come from the engine's own moves."""

from collections import Counter
from collections.abc import Iterator

from hundred_one.engine.chance import KEY_SIZE
from hundred_one.engine.penalties import MOST_OWED
from hundred_one.engine.playing import may_end_round
from hundred_one.engine.table import Table
from hundred_one.model.bits import cards_in_hand, cards_in_pile
from hundred_one.model.facts import Phase, Tally
from hundred_one.rules import Cover


def find_faults(table: Table) -> list[str]:
    """Every fault, each starting with the name of its field."""
    faults = [*_card_faults(table), *_seat_faults(table), *_number_faults(table)]
    if not faults:  # the rest take for granted that cards and seats exist
        faults += [*_result_faults(table), *_last_round_faults(table), *_unruled_faults(table)]
        faults += _round_faults(table) if table.in_round else _leftover_faults(table)
    return faults


def _card_faults(table: Table) -> Iterator[str]:
    deck = Counter(table.tables.rules.deck(len(table.hands)))
    places = {
        "hands": [card for hand in table.hands for card in cards_in_hand(hand)],
        "discard": cards_in_pile(table.pile),
        "stock": cards_in_pile(table.stock),
    }
    found = Counter(card for cards in places.values() for card in cards)
    for card in sorted(found - deck):
        where = ", ".join(name for name, cards in places.items() if card in cards)
        if deck[card]:
            yield f"{where}: {card} appears {found[card]} times, but the deck has {deck[card]}"
        else:
            yield f"{where}: {card} is not in the deck"
    for card in sorted(deck - found):
        yield f"stock: {card} is missing: it is not in the stock, the discard or any hand"
    if table.in_round and (table.phase is Phase.LEAD) == bool(table.pile):
        yield "discard: it must have a top card" if not table.pile else "discard: nobody has led"
    named = {
        "demand": [table.demand.card] if table.demand else [],
        "penalty": [table.penalty.card] if table.penalty else [],
        "owed": [card for _, card in table.owed],
        "last_round": [card for tally in _tallies(table) for card in tally.cards],
        "run": cards_in_pile(table.run),
    }
    for name, cards in named.items():
        yield from (f"{name}: {card} is not in the deck" for card in cards if card not in deck)


def _seat_faults(table: Table) -> Iterator[str]:
    match, penalty = table.match, table.penalty
    everyone, holding = range(len(table.hands)), table.seating.seats
    groups = {
        "dealer": ([match.dealer], everyone),
        "last_seat": ([] if table.last_seat is None else [table.last_seat], everyone),
        "losers": (match.losers, everyone),
        "winners": (match.winners, match.playing),
        "exits": ([exit.seat for exit in match.exits], match.playing),
        "turn": ([] if table.phase is Phase.OVER else [table.turn], holding),
        "passed": (table.passed, holding),
        "owed": (sorted({seat for seat, _ in table.owed}), holding),
        "penalty.seat": ([penalty.seat] if penalty else [], holding),
        "penalty.sender": ([penalty.sender] if penalty else [], everyone),
    }
    for name, (seats, allowed) in groups.items():
        for seat in seats:
            if seat not in allowed:
                yield f"{name}: seat {seat} " + ("is out" if seat in everyone else "does not exist")
        if len(set(seats)) < len(seats):
            yield f"{name}: a seat is listed twice"
    if table.in_round:
        yield from _hand_faults(table)


def _hand_faults(table: Table) -> Iterator[str]:
    top = table.tables.cards.get(table.pile[-1]) if table.pile else None
    stays_on_turn = top is not None and top.effects.cover is not None and table.revision > 0
    for seat, hand in enumerate(table.hands):
        if seat not in table.seating.seats:
            if hand:
                yield f"hands: seat {seat} is out, but holds cards"
        elif not hand and not (seat == table.turn and stays_on_turn):
            yield f"hands: seat {seat} has no cards, so the round would be over"


def _number_faults(table: Table) -> Iterator[str]:
    match = table.match
    least = {
        "round": (match.round, 1),
        "revision": (table.revision, 0),
        "refills": (table.refills, 0),
        "streak": (table.streak, 0),
        "multiplier": (table.multiplier, 1),
    }
    for name, (number, lowest) in least.items():
        if not lowest <= number < 2**53:
            yield f"{name}: it must be at least {lowest}, and below 2**53"
    if len(match.key) != KEY_SIZE:
        yield f"key: it must have {KEY_SIZE} bytes"
    if (table.last_move is None) != (table.last_seat is None):
        yield "last_seat: it is given with last_move, and only then"
    rules = table.tables.rules
    if table.phase is not Phase.OVER and not rules.ties_play_on:
        results = {0, *(limit.becomes for limit in rules.limits)}
        for seat in match.playing:
            total = match.scores[seat]
            if total not in results and rules.limit_met_by(total):
                yield f"scores: seat {seat} cannot be playing with a total of {total}"


def _result_faults(table: Table) -> Iterator[str]:
    match, is_over = table.match, table.phase is Phase.OVER
    if bool(match.winners) != is_over:
        yield "winners: there are some when the match is over, and only then"
    if not is_over and len(table.seating.seats) < 2:
        yield "losers: fewer than two players are left, so play would be over"
    for name, seats in (("losers", match.losers), ("winners", match.winners)):
        if list(seats) != sorted(seats):
            yield f"{name}: the seats must be in rising order"
    if match.exits and not (table.in_round and table.tables.rules.play_on):
        yield "exits: nobody plays on after a player goes out"


def _last_round_faults(table: Table) -> Iterator[str]:
    match, last = table.match, table.match.last_round
    if last is None:
        if match.round > 1 or table.phase is Phase.BETWEEN_ROUNDS:
            yield "last_round: a round has been scored, so it must be given"
        return
    expected = {match.round - 1} if table.in_round else {match.round}
    if table.phase is Phase.OVER:
        expected.add(match.round - 1)  # a win by forfeit scores no round
    if last.multiplier < 1 or len(set(last.out)) < len(last.out):
        yield "last_round: its multiplier must be at least 1, and a seat goes out once"
    if last.number not in expected:
        yield f"last_round.number: it does not fit round {match.round}"
    seats = [tally.seat for tally in last.tallies]
    everyone = set(range(len(table.hands)))
    if seats != sorted(everyone & set(seats)) or not {*last.out, *match.playing} <= set(seats):
        yield "last_round.tallies: there must be one for each player, in seat order"
        return
    for tally in last.tallies:
        if tally.total != match.scores[tally.seat]:
            yield f"scores: seat {tally.seat}'s total differs from that in last_round"
        held = cards_in_hand(table.hands[tally.seat])
        if held and held != tally.cards and last.number == match.round:
            yield f"hands: seat {tally.seat}'s hand differs from that in last_round"
        if len(tally.cards) != len(tally.points):
            yield f"last_round.tallies: seat {tally.seat} needs points for each card"


def _tallies(table: Table) -> tuple[Tally, ...]:
    return table.match.last_round.tallies if table.match.last_round else ()


def _unruled_faults(table: Table) -> Iterator[str]:
    rules, cards = table.tables.rules, table.tables.cards
    effects = [rule.effects for rule in rules.cards]
    possible = {
        "announced": not table.announced or rules.announce,
        "streak": not table.streak or rules.may_end_round,
        "direction": table.seating.direction is rules.direction or any(e.reverse for e in effects),
        "multiplier": table.multiplier == 1
        or rules.refill_multiplier
        or any(e.multiplier for e in effects),
        "owed": len(table.owed) <= MOST_OWED
        and all(cards[card.index].acts for _, card in table.owed),
    }
    yield from (
        f"{name}: no rule of this game leads to it" for name in possible if not possible[name]
    )


def _leftover_faults(table: Table) -> Iterator[str]:
    blank = Table.empty(table.match)
    for name in ("demand", "penalty", "owed", "drawn", "passed", "run", "streak", "announced"):
        if getattr(table, name):
            yield f"{name}: no round is being played"
    if (table.refills, table.multiplier, table.seating) != (0, 1, blank.seating):
        yield "refills, multiplier, direction: no round is being played"


def _round_faults(table: Table) -> Iterator[str]:
    phase, hand = table.phase, cards_in_hand(table.hands[table.turn])
    effects = table.top.effects if table.pile else None
    fits_phase = {
        Phase.DRAWN: bool(table.drawn),
        Phase.COVER: effects and effects.cover is Cover.FORCED,
        Phase.CALL: effects and effects.call,
        Phase.MAY_END: effects and may_end_round(table),
    }
    if not fits_phase.get(phase, True):
        yield f"phase: nothing on the table leads to {phase}"
    if table.drawn and phase not in (Phase.DRAWN, Phase.COVER):
        yield f"drawn: nothing has been drawn in the phase {phase}"
    if Counter(cards_in_pile(table.drawn)) - Counter(hand):
        yield "drawn: the player to move does not hold these cards"
    if bool(table.run) != (phase is Phase.GO_ON):
        yield "run: it has cards while a player goes on, and only then"
    if table.passed and (table.stock or len(table.passed) == len(table.seating.seats)):
        yield "passed: some but not all may have passed, and only with an empty stock"
    yield from _demand_faults(table)
    yield from _penalty_faults(table)


def _demand_faults(table: Table) -> Iterator[str]:
    demand = table.demand
    if demand is None:
        return
    call = table.tables.cards[demand.card.index].effects.call
    if call is None or not table.pile:
        yield f"demand: {demand.card} calls nothing"
    elif call.ranks and (demand.suit or demand.rank not in call.ranks):
        yield f"demand: {demand.card} calls one of the ranks {', '.join(call.ranks)}"
    elif not call.ranks and (demand.rank or not demand.suit):
        yield f"demand: {demand.card} calls a suit"
    elif call.lap or call.turns:
        if not 1 <= (demand.turns or 0) <= (call.turns or len(table.hands)) + 1:
            yield "demand.turns: it does not fit the length of the call"
    elif demand.turns is not None or demand.card != table.top.card:
        yield "demand: this call lasts only while its card is on top"


def _penalty_faults(table: Table) -> Iterator[str]:
    penalty = table.penalty
    if (table.phase is Phase.ANSWER) != (penalty is not None and penalty.seat == table.turn):
        yield "penalty: it waits for the player to move in the phase answer, and only then"
    if penalty is None:
        return
    effects = table.tables.cards[penalty.card.index].effects
    if not effects.answers or not table.pile:
        yield f"penalty: nothing answers {penalty.card}"
    sizes = (penalty.cards, penalty.turns)
    if not any(sizes) or not all(0 <= size <= _MOST_PENALTY for size in sizes):
        yield f"penalty: its cards and turns must be from 0 to {_MOST_PENALTY}, and not both 0"


_MOST_PENALTY = 1_000_000
