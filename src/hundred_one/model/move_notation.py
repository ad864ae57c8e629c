"""Moves as people type them, in English or Russian."""

from hundred_one.model.card_notation import (
    by_spelling,
    cards_meant,
    fold,
    only_reading,
    ranks_meant,
    suits_meant,
)
from hundred_one.model.cards import Rank, Suit
from hundred_one.model.moves import MOVE_BY_TEXT, Move, MoveKind

_WORDS = by_spelling(
    {
        MoveKind.DRAW: "draw, draw a card, take, take a card, "
        "взять, взять карту, беру, беру карту, брать, тяну, тянуть",
        MoveKind.PASS: "pass, пас, пасую, пропустить, пропустить ход, пропускаю, пропускаю ход",
        MoveKind.DEAL: "deal, сдать, сдать карты, сдаю, раздать, раздать карты, раздаю",
        MoveKind.ANNOUNCE: "announce, last card, объявить, объявляю, последняя карта",
        MoveKind.END_ROUND: "end round, end the round, "
        "закончить раунд, завершить раунд, закончить кон, конец раунда",
    }
)
_VERBS = by_spelling(
    {
        MoveKind.PLAY: "play, ход, хожу, положить, кладу, сыграть",
        MoveKind.CALL: "call, заказ, заказать, заказываю",
    }
)


def parse_move(text: str) -> Move:
    """Read a move: whatever ``str(move)`` writes, with cards and words in either language.

    A suit by itself, as a word or a symbol, calls that suit.

    >>> [parse_move(text) for text in ("7♠", "7S+", "беру", "call 10", "черви")]
    [<Move 7S>, <Move 7S+>, <Move draw>, <Move call 10>, <Move call H>]
    """
    if isinstance(text, str) and text in MOVE_BY_TEXT:
        return MOVE_BY_TEXT[text]
    folded = fold(text, "move")
    moves = [MOVE_BY_TEXT[spelling] for spelling in _moves_meant(folded)]
    return only_reading(moves, text, "move", "" if moves else _advice(folded))


def _moves_meant(folded: str) -> list[str]:
    if folded in _WORDS:
        return [_WORDS[folded]]
    verb, _, rest = folded.partition(" ")
    match _VERBS.get(verb):
        case MoveKind.CALL:
            return _calls([*suits_meant(rest), *ranks_meant(rest)])
        case MoveKind.PLAY:
            return _plays(rest)
        case _:
            return _calls([*suits_meant(folded, letters=False)]) or _plays(folded)


def _calls(called: list[Suit | Rank]) -> list[str]:
    return [f"call {each}" for each in called if each is not Rank.JOKER]


def _plays(folded: str) -> list[str]:
    going_on = "+" if folded.endswith("+") else ""
    return [f"{card}{going_on}" for card in cards_meant(folded.removesuffix("+"))]


def closest_move_word(folded: str) -> str | None:
    """The word for a move that folded text most likely misspells, if any."""
    from difflib import get_close_matches  # Only a mistake pays for the import.

    return next(iter(get_close_matches(folded, _WORDS, n=1, cutoff=0.75)), None)


def _advice(folded: str) -> str:
    if guess := closest_move_word(folded):
        return f"did you mean {guess!r}?"
    return "write a card like 7S, a call like 'call H', or a word like 'draw' or 'pass'"
