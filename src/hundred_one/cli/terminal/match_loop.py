"""Playing a match in the terminal, from where its record stands, until it ends or is left."""

import shlex
from pathlib import Path

import hundred_one as h
from hundred_one.cli.terminal.display import Display
from hundred_one.cli.terminal.opponents import Opponents
from hundred_one.cli.terminal.prompt import ask_for_move
from hundred_one.cli.terminal.savefile import write_record

_RECALLED_EVENTS = 12


class MatchLoop:
    """The display's reader plays their seat, if they have one, and bots play the rest."""

    def __init__(self, record: h.Record, bots: str, display: Display, file: Path | None) -> None:
        self._record = record
        self._opponents = Opponents(bots, record)
        self._display = display
        self._file = file

    def play(self, move_limit: int) -> None:
        """Play until the match ends, the person leaves, or bots make so many moves in a row."""
        self._save()
        try:
            self._welcome()
            self._play_on(move_limit)
        except EOFError:
            self._say_goodbye()
        except KeyboardInterrupt:
            self._display.line()
            self._say_goodbye()
            raise

    def _welcome(self) -> None:
        display, state, say = self._display, self._record.state, self._display.voice.say
        display.heading(state)
        display.line(say("bots", name=say(f"bots.{self._opponents.name}")))
        if self._opponents.searches_less(state.variant):
            display.line(say("notice.search.interpreted"), "dim")
        if display.you is not None and not state.is_over:
            display.line(say("keys"), "dim")
        if len(self._record) == 0:
            display.narrate(h.opening_events(state))
            return
        display.line(say("resumed", round=state.round))
        display.totals(h.view(state, None))
        if state.is_over:
            display.line(display.words.status(h.view(state, None)), "bold")
        elif display.you is not None:
            display.narrate(self._opponents.seen_by(display.you)[-_RECALLED_EVENTS:])

    def _play_on(self, move_limit: int) -> None:
        display, unattended = self._display, 0
        while not (state := self._record.state).is_over:
            if state.turn == display.you:
                unattended = 0
                self._make(ask_for_move(state, display))
            elif unattended < move_limit:
                unattended += 1
                self._make(self._opponents.choose(self._record))
            else:
                display.totals(h.view(state, None))
                raise h.SimulationError(display.voice.say("error.move_limit", count=move_limit))

    def _make(self, move: h.Move | str) -> None:
        display, before = self._display, self._record.state
        self._record, happened = self._record.step(move)
        self._save()
        self._opponents.observe(happened)
        if display.you in before.losers:
            display.summarise(happened)
            return
        if before.turn != display.you:
            display.wait(before)
        display.narrate(happened)
        if display.you in self._record.state.losers and not self._record.state.is_over:
            display.line(display.voice.say("played_out"))

    def _save(self) -> None:
        if self._file:
            write_record(self._file, self._record)

    def _say_goodbye(self) -> None:
        say = self._display.voice.say
        if self._file:
            self._display.line(say("goodbye.saved", file=shlex.quote(str(self._file))))
        else:
            self._display.line(say("goodbye"))
