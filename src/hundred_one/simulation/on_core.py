"""Playing matches on the core, which takes any variant and any bot."""

from collections.abc import Sequence

from hundred_one.bots import seat_seed
from hundred_one.errors import SimulationError
from hundred_one.match.events import Event, RoundStarted
from hundred_one.match.play import new_game, opening_events, step
from hundred_one.match.state import State
from hundred_one.match.views import view
from hundred_one.messages.text import printable, quoted
from hundred_one.rules import Variant
from hundred_one.simulation.firing import Lines, Watcher
from hundred_one.simulation.outcomes import Outcomes
from hundred_one.simulation.plan import Entrant, Plan, QuickBot


def play(
    plan: Plan, variant: Variant, lines: Lines, seating: Sequence[Entrant], seeds: Sequence[int]
) -> Outcomes:
    """Play one match for each seed."""
    seats = range(len(seating))
    outcomes = Outcomes.empty(len(seating), lines)
    for seed in seeds:
        watcher = Watcher(variant)
        state, lengths = _play_match(plan, variant, seating, seed, watcher)
        for seat in seats:
            outcomes.won[seat].append(int(seat in state.winners))
            outcomes.scores[seat].append(state.scores[seat])
        for line, occasions in lines.items():
            outcomes.fired[line].append(sum([watcher.counts.get(o, 0) for o in occasions]))
        outcomes.moves.append(state.revision)
        outcomes.rounds.append(len(lengths))
        outcomes.round_moves.append(sum(lengths))
        outcomes.round_lengths.update(lengths)
    return outcomes


def _play_match(
    plan: Plan, variant: Variant, seating: Sequence[Entrant], seed: int, watcher: Watcher
) -> tuple[State, list[int]]:
    """The last state, and the length of each round that was scored."""
    state = new_game(variant, len(seating), seed, dealer=plan.dealer)
    players = [_Player(entrant, seat, seed) for seat, entrant in enumerate(seating)]
    happened = opening_events(state)
    this_round: list[Event] = []
    lengths: list[int] = []
    dealt_at = 0
    while True:
        watcher.watch(happened)
        this_round += happened
        if state.last_round is not None and len(lengths) < state.last_round.number:
            lengths.append(state.revision - dealt_at)
        if state.turn is None or state.revision >= plan.move_limit:
            return state, lengths
        state, happened = players[state.turn].move(state, this_round)
        if happened and type(happened[0]) is RoundStarted:
            this_round, dealt_at = [], state.revision
            for player in players:
                player.seen = []


class _Player:
    """A bot in its seat, with what it has seen of this round."""

    def __init__(self, entrant: Entrant, seat: int, seed: int) -> None:
        self.name, self.seat, self.seed = entrant.name, seat, seed
        self.seen: list[Event] = []
        self.watches = not isinstance(entrant, QuickBot)
        try:
            self.bot = entrant.make(seat_seed(seed, seat))
        except Exception as error:
            raise self._failure("could not be made at the start", error) from error

    def move(self, state: State, this_round: list[Event]) -> tuple[State, tuple[Event, ...]]:
        seat, seen = self.seat, self.seen
        if self.watches:
            seen += [event.seen_by(seat) for event in this_round[len(seen) :]]
        try:
            return step(state, self.bot(view(state, seat), seen))
        except (Exception, SystemExit) as error:
            raise self._failure(f"failed at move {state.revision + 1}", error) from error

    def _failure(self, what: str, error: BaseException) -> SimulationError:
        return SimulationError(
            f"the bot {quoted(self.name)} in seat {self.seat} {what} of the match with seed "
            f"{self.seed}: {type(error).__name__}: {printable(str(error))}"
        )
