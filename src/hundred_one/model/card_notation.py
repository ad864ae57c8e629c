"""Cards as people type them, in English or Russian."""

import re
import unicodedata
from typing import TypeVar

from hundred_one.model.cards import JOKER, Card, Rank, Suit
from hundred_one.model.errors import AmbiguousNotationError, NotationError

_Meaning = TypeVar("_Meaning")

_LONGEST_TEXT = 200
_LONGEST_QUOTE = 24
_MOST_WORDS_IN_A_CARD = 3


def by_spelling(spellings: dict[_Meaning, str]) -> dict[str, _Meaning]:
    """Turn comma-separated spellings of each meaning into a table to look them up in."""
    return {word: meaning for meaning, words in spellings.items() for word in words.split(", ")}


def _adjectives(*stems: str) -> str:
    endings = ("ая", "ую", "ый", "ой", "ого", "ое", "ые")
    return ", ".join(stem + ending for stem in stems for ending in endings)


# Spellings are as `fold` leaves them. Cyrillic letters come after Latin ones.
_RANKS = by_spelling(
    {
        Rank.TWO: "2, two, twos, deuce, двойка, двойку, двойки, два",
        Rank.THREE: "3, three, threes, тройка, тройку, тройки, три",
        Rank.FOUR: "4, four, fours, четверка, четверку, четверки, четыре",
        Rank.FIVE: "5, five, fives, пятерка, пятерку, пятерки, пять",
        Rank.SIX: "6, six, sixes, шестерка, шестерку, шестерки, шесть",
        Rank.SEVEN: "7, seven, sevens, семерка, семерку, семерки, семь",
        Rank.EIGHT: "8, eight, eights, восьмерка, восьмерку, восьмерки, восемь",
        Rank.NINE: "9, nine, nines, девятка, девятку, девятки, девять",
        Rank.TEN: "10, ten, tens, десятка, десятку, десятки, десять",
        Rank.JACK: "j, jack, jacks, knave, в, валет, валета, валеты, вальта, вальты",
        Rank.QUEEN: "q, queen, queens, д, дама, даму, дамы",
        Rank.KING: "k, king, kings, к, король, короля, короли",
        Rank.ACE: "a, ace, aces, а, т, туз, туза, тузы",
        Rank.JOKER: "joker, jokers, джокер, джокера, джокеры, 🃏",
    }
)
_SUIT_LETTERS = by_spelling(
    {Suit.SPADES: "s, п", Suit.HEARTS: "h, ч", Suit.DIAMONDS: "d, б", Suit.CLUBS: "c, т, к"}
)
_SUIT_NAMES = by_spelling(
    {
        Suit.SPADES: "♠, ♤, spades, spade, пики, пик, пика, пику, пикей, вини, виней, "
        + _adjectives("пиков", "винов", "виннов"),
        Suit.HEARTS: "♥, ♡, ❤, hearts, heart, черви, червей, червы, черв, черва, черву, "
        + _adjectives("червов", "червонн"),
        Suit.DIAMONDS: "♦, ♢, diamonds, diamond, бубны, бубен, бубна, бубну, бубни, бубней, "
        + "буби, бубей, "
        + _adjectives("бубнов", "бубов"),
        Suit.CLUBS: "♣, ♧, clubs, club, трефы, треф, трефа, трефу, трефей, крести, крестей, "
        + _adjectives("трефов", "крестов"),
    }
)
_SUITS = _SUIT_LETTERS | _SUIT_NAMES

# Ten to poker players, and the ace («туз») to Russians typing in Latin letters.
_LATIN_T = "t"

# Emoji variation selectors, the keycap, and the zero-width marks that come with pasted text.
_INVISIBLE = dict.fromkeys(map(ord, "\ufe0e\ufe0f\u20e3\u200b\u200e\u200f\u2060\ufeff"))
_TOKEN = re.compile(r"[0-9]+|[a-zа-я]+|\S")


def parse_card(text: str) -> Card:
    """Read a card, however it is spelled.

    >>> parse_card("QS") == parse_card("♠q") == parse_card("Дп") == parse_card("пиковая дама")
    True
    >>> parse_card("ten of hearts")
    <Card 10H>
    """
    cards = cards_meant(fold(text, "card"))
    return only_reading(cards, text, "card", "write a rank and a suit, like QS, 10♥ or дама пик")


def parse_cards(text: str) -> tuple[Card, ...]:
    """Read cards separated by spaces or commas.

    >>> parse_cards("7S, дама пик 10♥")
    (<Card 7S>, <Card QS>, <Card 10H>)
    """
    _require_text(text, "list of cards")
    cards = []
    for part in text.translate(_INVISIBLE).split(","):
        words, start = part.split(), 0
        while start < len(words):
            end = start + _words_in_first_card(words[start : start + _MOST_WORDS_IN_A_CARD])
            cards.append(parse_card(" ".join(words[start:end])))
            start = end
    return tuple(cards)


def parse_rank(text: str) -> Rank:
    """Read a rank: ``10``, ``Q``, ``Д``, ``queen``, ``дама``, ``joker``."""
    ranks = ranks_meant(fold(text, "rank"))
    return only_reading(ranks, text, "rank", "write one like 7, Q or дама")


def parse_suit(text: str) -> Suit:
    """Read a suit: ``S``, ``п``, ``♠``, ``spades``, ``пики``."""
    suits = suits_meant(fold(text, "suit"))
    return only_reading(suits, text, "suit", "write one like H, ♥ or черви")


def fold(text: str, noun: str) -> str:
    """Drop the differences that never matter: case, ё, spacing, width and invisible marks.

    Text that cannot be notation folds to nothing.
    """
    _require_text(text, noun)
    # Normalising would turn ² and ⑦ into digits.
    if len(text) > _LONGEST_TEXT or any(unicodedata.category(char) == "No" for char in text):
        return ""
    plain = unicodedata.normalize("NFKC", text.translate(_INVISIBLE))
    return " ".join(plain.casefold().replace("ё", "е").split())


def ranks_meant(folded: str) -> list[Rank]:
    """Every rank that folded text can mean."""
    if folded == _LATIN_T:
        return [Rank.TEN, Rank.ACE]
    return [_RANKS[folded]] if folded in _RANKS else []


def suits_meant(folded: str, *, letters: bool = True) -> list[Suit]:
    """Every suit that folded text can mean, with or without the one-letter spellings."""
    suits = _SUITS if letters else _SUIT_NAMES
    return [suits[folded]] if folded in suits else []


def cards_meant(folded: str) -> list[Card]:
    """Every card that folded text can mean."""
    match _TOKEN.findall(folded):
        case [word] if ranks_meant(word) == [Rank.JOKER]:
            return [JOKER]
        case [word] if len(word) == 2:
            rank, suit = word
        case [suit, rank] if suit in _SUIT_NAMES:
            pass
        case [rank, suit] | [rank, "of", suit]:
            pass
        case _:
            return []
    ranks = [meant for meant in ranks_meant(rank) if meant is not Rank.JOKER]
    return [Card(meant, _SUITS[suit]) for meant in ranks if suit in _SUITS]


def is_card_word(word: str) -> bool:
    """Whether a word spells a rank, a suit or a card."""
    folded = fold(word, "word")
    return bool(ranks_meant(folded) or suits_meant(folded) or cards_meant(folded))


def only_reading(readings: list[_Meaning], text: str, noun: str, advice: str) -> _Meaning:
    """The one thing that ``text`` means, or else an error that says what to type."""
    if len(readings) == 1:
        return readings[0]
    quoted = excerpt(text)
    if not readings:
        raise NotationError(f"{quoted} is not a {noun}: {advice}", text, noun=noun)
    spellings = [str(reading) for reading in readings]
    raise AmbiguousNotationError(
        f"{quoted} can be read in two ways: write {' or '.join(spellings)}", text, spellings
    )


def excerpt(text: str) -> str:
    """Typed text as an error quotes it."""
    return repr(text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "...")


def _require_text(text: object, noun: str) -> None:
    if not isinstance(text, str):
        raise NotationError(f"a {noun} is written as text, not as {type(text).__name__}")


def _words_in_first_card(words: list[str]) -> int:
    """How many of these words spell a card; 1 if none do, so that the first is blamed."""
    counts = range(1, len(words) + 1)
    return next((n for n in counts if cards_meant(fold(" ".join(words[:n]), "card"))), 1)
