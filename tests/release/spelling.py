"""The library's values as plain text, by the fields that release 0.1.0 gave them.

Fields that were added later are left out, and nothing rests on ``repr`` or on hashes.
"""

from enum import Enum
from operator import attrgetter

import hundred_one as h

FIELDS = {
    "View": "seat hand drawn legal_moves revision round phase turn dealer direction hand_sizes "
    "stock_size discard demand penalty owed passed run streak announced refills multiplier exits "
    "last_move last_seat scores losers winners last_round",
    "State": "players turn dealer round phase direction hands stock discard called_suit "
    "called_rank penalty scores revision is_over winners losers last_round",
    "Refusal": "code move turn top suit rank count rule message",
    "Origin": "file line text",
    "Entry": "seat move",
    "Demand": "card suit rank turns",
    "WaitingPenalty": "seat sender card cards turns",
    "OwedTurn": "seat card",
    "Exit": "seat score times",
    "Tally": "seat cards points bonus gained reached total",
    "RoundResult": "number ending out multiplier tallies",
}
EVENT_FIELDS = {
    "Announced": "rule seat",
    "Answered": "rule seat kind",
    "Buried": "rule card",
    "CallLapsed": "rule",
    "Called": "rule seat suit rank",
    "Dealt": "rule seat cards",
    "Drew": "rule seat cards cause",
    "Eliminated": "rule seat reached",
    "Left": "rule seat count",
    "MatchEnded": "rule winners losers",
    "MultiplierRaised": "rule multiplier",
    "MustCover": "rule seat forced",
    "Passed": "rule seat",
    "Played": "rule seat card",
    "Refilled": "rule count shuffled",
    "Reversed": "rule direction",
    "RoundEnded": "rule number ending multiplier",
    "RoundStarted": "rule number dealer",
    "Scored": "rule tally",
    "Skipped": "rule seat",
    "Threatened": "rule seat cards turns",
    "TotalReset": "rule seat reached total",
    "TurnBegan": "rule seat",
    "TurnedUp": "rule seat card",
    "WentOut": "rule seat",
}


def spell(value):
    """One line of text. A list is no tuple, and ``1`` is neither ``True`` nor ``"1"``."""
    return _SPELLERS[type(value)](value)


class _Spellers(dict):
    def __missing__(self, kind):
        if issubclass(kind, Enum):
            self[kind] = {member: f"{kind.__name__}.{member.name}" for member in kind}.__getitem__
        else:
            self[kind] = _by_fields(kind.__name__)
        return self[kind]


def _by_fields(name):
    fields = (FIELDS | EVENT_FIELDS)[name].split()
    template = f"{name}({' '.join(f'{field}={{}}' for field in fields)})"
    if len(fields) == 1:
        return lambda value: template.format(spell(getattr(value, fields[0])))
    values_of = attrgetter(*fields)
    return lambda value: template.format(*map(spell, values_of(value)))


_SPELLERS = _Spellers(
    {
        type(None): lambda _: "-",
        bool: lambda truth: "yes" if truth else "no",
        int: str,
        str: '"{}"'.format,
        h.Card: str,
        h.Move: "<{}>".format,
        tuple: lambda items: f"[{' '.join(map(spell, items))}]",
    }
)
