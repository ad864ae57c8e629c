"""Playing matches on the compiled kernel. They are the core's matches, move for move."""

from collections import Counter
from collections.abc import Sequence
from functools import reduce
from itertools import islice, starmap
from operator import add
from typing import Any

from hundred_one import kernel
from hundred_one.messages.text import quoted
from hundred_one.rules import Origin, Variant
from hundred_one.simulation.firing import Kind, Lines
from hundred_one.simulation.outcomes import Outcomes
from hundred_one.simulation.plan import Entrant, Plan, QuickBot


def why_not(variant: Variant, entrants: Sequence[Entrant]) -> str | None:
    """What keeps these matches off the kernel, if anything does."""
    for entrant in entrants:
        if not isinstance(entrant, QuickBot):
            return f"the kernel cannot play whole matches for the bot {quoted(entrant.name)}"
    return kernel.why_not(variant)


def play(
    plan: Plan, variant: Variant, lines: Lines, seating: Sequence[Entrant], seeds: Sequence[int]
) -> Outcomes:
    """Play one match for each seed."""
    bots = [entrant.name for entrant in seating]
    played = kernel.play_matches(
        variant, bots, seeds, move_limit=plan.move_limit, dealer=plan.dealer
    )
    places = {line: place for place, line in enumerate(played.origins)}
    by_index = {Kind.DEAL: played.deals[:, None], Kind.LAID: played.laid, Kind.LIMIT: played.limits}
    by_line = {Kind.COUNTED: played.counted, Kind.CITED: played.firings}

    def column(kind: Kind, subject: int | Origin | None) -> Any:
        if isinstance(subject, Origin):
            return by_line[kind][:, places[subject]]
        return by_index[kind][:, subject or 0]

    lengths, rounds = played.round_lengths.tolist(), played.rounds.tolist()
    remaining = iter(lengths)
    return Outcomes(
        won=played.winners.T.astype(int).tolist(),
        scores=played.scores.T.tolist(),
        fired={line: reduce(add, starmap(column, lines[line])).tolist() for line in lines},
        moves=played.moves.tolist(),
        rounds=rounds,
        round_moves=[sum(islice(remaining, count)) for count in rounds],
        round_lengths=Counter(lengths),
    )
