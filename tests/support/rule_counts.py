"""The counts of rules that a simulation makes, for chosen moves from a chosen state."""

from unittest import mock

from hundred_one.simulation import simulate


def fired(state, *moves):
    """How often each line fires over these moves, by its text. Those of the deal are left out."""
    variant, script = state.variant, iter(moves)
    with mock.patch("hundred_one.simulation.stepping.new_game", return_value=state):
        report = simulate(
            variant,
            1,
            players=state.players,
            bots=lambda view, events: next(script),
            move_limit=state.revision + len(moves),
            workers=1,
        )
    of_the_deal = [variant.origin(setting) for setting in ("deal", "dealer", "opening")]
    return {
        " ".join(line.text.split()): count.value
        for line, count in report.fired_per_match.items()
        if count.value and line not in of_the_deal
    }
