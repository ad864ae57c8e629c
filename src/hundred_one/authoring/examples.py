"""Playing out the examples of a rule file."""

import re
from collections.abc import Iterable, Iterator

from attrs import evolve

from hundred_one.errors import NotationError, PositionError, SetupError
from hundred_one.language.read.examples import Check, Example, Expect, Given, Play
from hundred_one.match.play import apply, legal_moves, why_not
from hundred_one.match.positions import position, stacked_game
from hundred_one.match.state import State
from hundred_one.messages.diagnostics import Diagnostic, Severity
from hundred_one.messages.text import listed, quoted
from hundred_one.model.cards import Rank, Suit
from hundred_one.model.facts import Phase
from hundred_one.model.refusals import Reason, Refusal
from hundred_one.rules import Variant

_SEED = 0  # Cards that an example does not list always lie in the same order.
_MOVES_SHOWN = 8
_MISMATCHES = {
    Check.TURN: "expected {expected} to move, got {got}",
    Check.DEALER: "expected {expected} to be the dealer, got {got}",
    Check.HAND: "expected {holder} to hold {expected}, got {got}",
    Check.HAND_SIZE: "expected {holder} to hold {expected}, got {got}",
    Check.SCORES: "expected scores {expected}, got {got}",
    Check.WINNERS: "expected {expected} to win the match, got {got}",
    Check.LOSERS: "expected {expected} to lose the match, got {got}",
    Check.ROUND_OVER: "expected the round to be over, but it goes on",
    Check.MATCH_OVER: "expected the match to be over, but it goes on",
}


def run_example(example: Example, variant: Variant) -> Iterator[Diagnostic]:
    """What goes otherwise than the example says, each at its line."""
    name = f"example {quoted(example.title)}"
    try:
        state = _start(example.given, variant)
    except SetupError as error:
        for fault in error.faults if isinstance(error, PositionError) else [str(error)]:
            message = f"{name} cannot be set out: {_as_an_author_says(fault)}"
            yield example.place.diagnostic("impossible-example", message)
        return
    for step in example.steps:
        try:
            faults = list(_judge(step, state))
        except NotationError as error:
            faults = [step.place.diagnostic("unknown-move", str(error))]
        yield from (evolve(fault, message=f"{name}: {fault.message}") for fault in faults)
        if isinstance(step, Play):
            if faults:
                return  # The rest speaks of a table that was never reached.
            state = apply(state, step.move)


def _start(given: Given, variant: Variant) -> State:
    players = given.players or len(given.hands or ())
    if players not in variant.players:
        counts = listed([str(count) for count in variant.players])
        raise SetupError(f"these rules are for {counts} players, not {players}")
    for seat in (given.turn, given.dealer):
        if seat is not None and seat >= players:
            raise SetupError(f"there is no {_players([seat])} among {players}")
    if given.hands is None:
        dealer = players - 1 if given.dealer is None else given.dealer
        return stacked_game(variant, players, given.stock or (), dealer=dealer, seed=_SEED)
    state = _position(given, variant)
    if given.stock == ():
        return _position(evolve(given, pile=state.stock + state.discard), variant)
    return state


def _position(given: Given, variant: Variant) -> State:
    return position(
        variant,
        given.hands or (),
        given.pile or (),
        stock=given.stock or (),
        turn=given.turn or 0,
        scores=given.scores,
        seed=_SEED,
        dealer=given.dealer,
        called_suit=given.call if isinstance(given.call, Suit) else None,
        called_rank=given.call if isinstance(given.call, Rank) else None,
    )


def _as_an_author_says(fault: str) -> str:
    """A rule file counts players from 1, and has its own names for the parts of a table."""
    fault = re.sub(r"seat (\d+)", lambda seat: _players([int(seat[1])]), fault)
    return fault.replace("discard", "pile").replace("demand", "call").replace("seat", "player")


def _judge(step: Play | Expect, state: State) -> Iterator[Diagnostic]:
    if isinstance(step, Play):
        yield from _judge_allowed(step, step.move, state)
    elif step.check is Check.ALLOWED:
        yield from _judge_allowed(step, str(step.expected), state)
    elif step.check is Check.REFUSED:
        yield from _judge_refused(step, str(step.expected), state)
    elif step.seat is not None and step.seat >= state.players:
        message = f"there is no {_players([step.seat])} among {state.players}"
        yield step.place.diagnostic("impossible-example", message)
    elif (actual := _observed(step, state)) != step.expected:
        yield step.place.diagnostic("example-failed", _mismatch(step, actual), _hint(step, state))


def _judge_allowed(step: Play | Expect, move: str, state: State) -> Iterator[Diagnostic]:
    if refusal := why_not(state, move):
        message = f"expected {refusal.move} to be allowed, but it is refused: {_reason(refusal)}"
        yield step.place.diagnostic("example-failed", message, _choices(state))


def _judge_refused(step: Expect, move: str, state: State) -> Iterator[Diagnostic]:
    refusal = why_not(state, move)
    if refusal is None:
        message = f"expected {move} to be refused, but it is allowed"
        yield step.place.diagnostic("example-failed", message, _choices(state))
    elif refusal.code is Reason.NOT_IN_HAND:
        message = f"{refusal.move} is refused only because the player to move does not hold it"
        yield step.place.diagnostic(
            "example-proves-nothing", message, _choices(state), severity=Severity.WARNING
        )


def _reason(refusal: Refusal) -> str:
    rule = refusal.rule
    return f"{refusal} ({rule}: {rule.text})" if rule else str(refusal)


def _choices(state: State) -> str:
    if state.turn is None:
        return "the match is over"
    moves = [str(move) for move in legal_moves(state)]
    more = ["..."] if moves[_MOVES_SHOWN:] else []
    return f"{_players([state.turn])} can play: {', '.join(moves[:_MOVES_SHOWN] + more)}"


def _hint(step: Expect, state: State) -> str | None:
    if step.check is Check.WINNERS and not state.is_over:
        return "the match is not over, so it has no winner yet"
    # A call or a cover that the author forgot to play is the usual surprise.
    is_about_progress = step.check in (Check.TURN, Check.ROUND_OVER)
    return _choices(state) if is_about_progress and state.phase is not Phase.PLAY else None


def _observed(step: Expect, state: State) -> object:
    hand = state.hands[step.seat or 0]
    return {
        Check.TURN: state.turn,
        Check.DEALER: state.dealer,
        Check.HAND: hand,
        Check.HAND_SIZE: len(hand),
        Check.SCORES: state.scores,
        Check.WINNERS: state.winners,
        Check.LOSERS: state.losers,
        Check.ROUND_OVER: state.phase in (Phase.BETWEEN_ROUNDS, Phase.OVER),
        Check.MATCH_OVER: state.is_over,
    }[step.check]


def _mismatch(step: Expect, actual: object) -> str:
    expected, got = (_written(step.check, value) for value in (step.expected, actual))
    return _MISMATCHES[step.check].format(
        expected=expected, got=got, holder=_players([step.seat or 0])
    )


def _written(check: Check, value: object) -> str:
    """A value as an ``expect`` line has it."""
    items = value if isinstance(value, tuple) else () if value is None else (value,)
    if check is Check.HAND:
        return " ".join(map(str, items)) or "nothing"
    if check is Check.HAND_SIZE:
        return f"{value} card{'' if value == 1 else 's'}"
    return " / ".join(map(str, items)) if check is Check.SCORES else _players(items)


def _players(seats: Iterable[int]) -> str:
    return listed([f"player {seat + 1}" for seat in seats], "and") or "nobody"
