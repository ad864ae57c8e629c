"""For a long run of the fuzzing, set HUNDRED_ONE_FUZZ to the number of texts to try."""

import os
import random

import pytest

from hundred_one.errors import AmbiguousNotationError, NotationError
from hundred_one.model.card_notation import parse_card, parse_cards, parse_rank, parse_suit
from hundred_one.model.move_notation import parse_move
from hundred_one.model.moves import MOVES

FUZZ_TEXTS = int(os.environ.get("HUNDRED_ONE_FUZZ", 1000))


def test_every_move_reads_back_as_the_same_object():
    for move in MOVES:
        assert parse_move(str(move)) is move
        assert parse_move(f" {move} ".swapcase()) is move


@pytest.mark.parametrize(
    ("move", "spellings"),
    [
        ("QS", "q♠\ufe0f; дама пик; play queen of spades; кладу пиковую даму"),
        ("7S+", "7♠+; 7s +; семёрка пик+"),
        ("JOKER", "джокер"),
        ("draw", "Draw; take a card; беру; Взять  карту"),
        ("pass", "PASS; пас; пропускаю ход"),
        ("deal", "сдать; Раздать"),
        ("announce", "last card; объявить; последняя карта"),
        ("end round", "End  the round; закончить раунд"),
        ("call H", "call h; call ♥; call hearts; заказ черви; заказываю ч; hearts; ❤\ufe0f; червы"),
        ("call C", "call c; call крести; трефы"),
        ("call D", "call d; call б"),
        ("call 10", "call ten; call tens; заказываю десятку"),
        ("call K", "call k; call король"),
        ("call A", "call a; call туз"),
        ("call Q", "call д"),
    ],
)
def test_a_move_is_read_in_both_languages(move, spellings):
    assert {str(parse_move(text)) for text in spellings.split(";")} == {move}


@pytest.mark.parametrize(
    ("text", "readings"),
    [
        ("TS", ("10S", "AS")),
        ("th+", ("10H+", "AH+")),
        ("call T", ("call 10", "call A")),
        ("call т", ("call C", "call A")),
        ("заказ К", ("call C", "call K")),
    ],
)
def test_what_reads_two_ways_is_refused_with_both_readings(text, readings):
    with pytest.raises(AmbiguousNotationError) as caught:
        parse_move(text)
    assert caught.value.readings == readings


@pytest.mark.parametrize(
    "text",
    ["", "H", "7", "+", "7S++", "draw+", "draw 2", "call", "call joker", "call 7S", "play draw"],
)
def test_part_of_a_move_or_more_than_one_is_no_move(text):
    with pytest.raises(NotationError, match="is not a move"):
        parse_move(text)


@pytest.mark.parametrize(("text", "word"), [("drow", "draw"), ("пасс", "пас")])
def test_a_misspelt_word_gets_a_suggestion(text, word):
    with pytest.raises(NotationError, match=f"did you mean '{word}'"):
        parse_move(text)


@pytest.mark.parametrize("value", [None, 3, b"draw", ["draw"], {}])
def test_what_is_not_text_is_refused_by_its_type(value):
    with pytest.raises(NotationError, match=type(value).__name__):
        parse_move(value)


RANKS = ["2", "7", "10", "1", "J", "q", "K", "T", "т", "к", "Д", "ace", "дама", "семёрка", "joker"]
SUITS = ["S", "h", "т", "к", "п", "♠", "❤\ufe0f", "♢", "clubs", "червей", "бубновая"]
SHAPES = [
    *("{rank}{suit}", "{suit}{rank}", "{rank} {suit}", "{suit} {rank}", "{rank} of {suit}"),
    *("{rank}{suit}+", "play {rank}{suit}", "call {rank}", "заказ {suit}", "{rank}", "{suit}"),
    *("{rank}{suit}, {suit}{rank}", "draw", "пас", "end round"),
]
NOISE = " \t\n\0\x1b+,-'\"²٧İßǅ\u0301\u202e\u200b\ufe0f\ufdfa\udc80\U0001f0cf\U000e0001"


def grammatical(rng):
    return rng.choice(SHAPES).format(rank=rng.choice(RANKS), suit=rng.choice(SUITS))


def mutated(rng):
    text = grammatical(rng)
    for _ in range(rng.randint(1, 3)):
        start, end = sorted(rng.choices(range(len(text) + 1), k=2))
        insertions = [
            "",
            rng.choice(NOISE),
            rng.choice(NOISE) * 300,
            chr(rng.randrange(0x110000)),
            text[start:end].swapcase() * 2,
            grammatical(rng),
        ]
        text = text[:start] + rng.choice(insertions) + text[end:]
    return text


def value_or_error(parse, text):
    try:
        return parse(text)
    except NotationError as error:
        return error


@pytest.mark.parametrize("make_text", [grammatical, mutated])
@pytest.mark.parametrize("parse", [parse_move, parse_card, parse_cards, parse_rank, parse_suit])
def test_any_text_is_read_or_gets_a_short_safe_error_of_ours(parse, make_text):
    rng = random.Random(101)
    results = [value_or_error(parse, make_text(rng)) for _ in range(FUZZ_TEXTS)]
    errors = [result for result in results if isinstance(result, NotationError)]
    values = {result for result in results if not isinstance(result, NotationError)}
    assert errors
    assert values
    for value in values:
        assert parse(" ".join(map(str, value)) if parse is parse_cards else str(value)) == value
    for error in errors:
        assert str(error).isprintable()
        assert len(str(error)) < 400
        if isinstance(error, AmbiguousNotationError):
            assert len({parse(reading) for reading in error.readings}) == 2
