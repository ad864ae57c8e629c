"""Edits that push one part of a saved state to an extreme, and keep the rest in step with it.

Each takes the state as plain data, and a function that picks one item of a sequence.
"""

LARGEST = 2**53 - 1
# Around the widths of C's integers, and the largest that a save holds.
SIZES = [n + step for n in (2**7, 2**8, 2**15, 2**16, 2**31, 2**32) for step in (-1, 0)]
SIZES += [2**52, LARGEST - 1, LARGEST, LARGEST, LARGEST]

# Every counter of a table is in use. The limit only makes it a match of many rounds.
RULES = """\
deck: 6..A
decks: 2
players: 2..16
deal: 2
dealer: by lot
stock: shuffle
each refill: multiplier +100
round ends: when one is left
may end round: 3 in a row of any
on 6: next draws 2, stacked by 6
on 7: next skips 2 turns, stacked by 7
on 8: multiplier +100
on 9: others skip
on 10: reverse
on J: call suit for a lap
points: red=10000, black=-10000
out on any: score -10000, hands times 100
total = 999999: eliminated
"""


def _counter(field):
    def stretch(data, pick):
        data[field] = pick(SIZES)

    return stretch


def _totals(data, pick):
    data["scores"] = [pick(SIZES) * pick([1, -1]) for _ in data["scores"]]
    for tally in (data["last_round"] or {}).get("tallies", ()):
        tally["total"] = data["scores"][tally["seat"]]


def _round(data, pick):
    more = pick(SIZES) - data["round"]
    data["round"] += more
    if data["last_round"]:
        data["last_round"]["number"] += more


def _last_round(data, pick):
    if last := data["last_round"]:
        last["multiplier"] = pick(SIZES)
        for tally in last["tallies"]:
            tally |= {name: pick(SIZES) * pick([1, -1]) for name in ("bonus", "gained", "reached")}
            tally["points"] = [pick(SIZES) * pick([1, -1]) for _ in tally["points"]]


def _exits(data, pick):
    for exit in data["exits"]:
        exit |= {"score": pick(SIZES) * pick([1, -1]), "times": pick(SIZES)}


def _penalty(data, pick):
    if data["penalty"]:
        sizes = [0, 1, 255, 256, 2**15, 2**16, 10**6, 10**6, 10**6 + 1]
        data["penalty"] |= {"cards": pick(sizes), "turns": pick(sizes)}


def _owed(data, pick):
    holding = [seat for seat, hand in enumerate(data["hands"]) if hand] or [0]
    seats, card = pick([holding, holding[-1:]]), pick(["7S", "AS", "9H"])
    length = pick([255, 256, 999, 1000, 1000, 1001])
    data["owed"] = [{"seat": pick(seats), "card": card} for _ in range(length)]


def _seats(data, pick):
    last = len(data["hands"]) - 1
    seats = [0, last, last, last, last + 1, 15]
    data["dealer"] = pick(seats)
    if data["last_move"]:
        data["last_seat"] = pick(seats)
    if data["penalty"]:
        data["penalty"]["sender"] = pick(seats)
    elif data["phase"] == "play":
        data["turn"] = pick(seats)


STRETCHES = {
    **{field: _counter(field) for field in ("revision", "multiplier", "refills", "streak")},
    "totals": _totals,
    "round": _round,
    "last_round": _last_round,
    "exits": _exits,
    "penalty": _penalty,
    "owed": _owed,
    "seats": _seats,
}
