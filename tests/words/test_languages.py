"""Choosing a language, and adding one without code."""

import shutil

import pytest

import hundred_one as h
from hundred_one import events
from hundred_one.messages import catalogue

PLAYED = events.Played(0, h.parse_card("QS"))
POLISH_CARDS = """
msgid ""
msgstr "Plural-Forms: nplurals=3; plural=n==1 ? 0 : n%10>=2 && n%10<=4 && n/10%10!=1 ? 1 : 2;"

msgctxt "biernik"
msgid "count.cards"
msgid_plural "count.cards"
msgstr[0] "{count} kartę"
msgstr[1] "{count} karty"
msgstr[2] "{count} kart"
"""
POLISH_GAME = 'msgid "event.Dealt"\nmsgstr "{player} dostaje {cards:biernik}"\n'


def write(folder, language, **domains):
    (folder / language).mkdir(parents=True)
    for domain, text in domains.items():
        (folder / language / f"{domain}.po").write_text(text, encoding="utf-8")
    return folder


def dealt(count):
    return events.Dealt(0, (None,) * count)


def test_a_language_from_a_folder_has_its_own_plurals_and_cases(tmp_path):
    write(tmp_path, "pl", cards=POLISH_CARDS, game=POLISH_GAME)
    words = h.Words("pl", ["North"], folder=tmp_path)
    assert [words.event(dealt(count)) for count in (1, 3, 21)] == [
        "North dostaje 1 kartę",
        "North dostaje 3 karty",
        "North dostaje 21 kart",
    ]
    assert "pl" in h.Words.languages(tmp_path)
    assert "pl" not in h.Words.languages()


def test_a_language_dropped_into_the_package_is_found(tmp_path, monkeypatch):
    locale = shutil.copytree(catalogue.BUNDLED, tmp_path / "locale")
    monkeypatch.setattr(catalogue, "BUNDLED", write(locale, "pl", game=POLISH_GAME))
    assert h.Words("pl", ["North"]).event(dealt(2)) == "North dostaje 2 cards"


def test_what_a_language_lacks_is_said_in_english(tmp_path):
    words = h.Words("pl", ["North"], folder=write(tmp_path, "pl", game=POLISH_GAME))
    assert words.event(PLAYED) == "North plays Q♠"


def test_a_language_without_a_second_person_names_the_reader(tmp_path):
    words = h.Words("pl", ["North"], you=0, folder=write(tmp_path, "pl", game=POLISH_GAME))
    assert words.event(dealt(2)).startswith("North dostaje")


@pytest.mark.parametrize(("language", "rest"), [("en", "North passes"), ("ru", "North пасует")])
def test_a_folder_rewords_single_messages_of_a_bundled_language(tmp_path, language, rest):
    write(tmp_path, language, game='msgid "event.Played"\nmsgstr "{player}!"')
    words = h.Words(language, ["North"], folder=tmp_path)
    assert (words.event(PLAYED), words.event(events.Passed(0))) == ("North!", rest)


def test_a_regional_language_falls_back_on_its_parent(tmp_path):
    write(tmp_path, "ru_BY", game='msgid "event.Played"\nmsgstr "{player}!"')
    words = h.Words("ru-by", ["North"], folder=tmp_path)
    assert (words.event(PLAYED), words.event(events.Passed(0))) == ("North!", "North пасует")


def test_a_misspelt_placeholder_is_refused_before_any_game(tmp_path):
    write(tmp_path, "pl", game='\nmsgid "event.Played"\nmsgstr "{playr}"')
    with pytest.raises(h.SetupError, match=r'pl/game.po:2: "event.Played" has no \{playr\}'):
        h.Words("pl", folder=tmp_path)


@pytest.mark.parametrize("tag", ["ru", "RU", "ru-RU", "ru_UA.UTF-8", "ru_RU@euro"])
def test_a_language_is_named_as_browsers_and_locales_name_it(tag):
    assert h.Words(tag).language == "ru"


@pytest.mark.parametrize("tag", ["xx", "", "../locale/ru", None])
def test_an_unknown_language_is_refused_with_the_choices(tag):
    with pytest.raises(h.SetupError, match=r"choose .*en.*ru"):
        h.Words(tag)


def test_a_missing_folder_is_refused(tmp_path):
    with pytest.raises(h.SetupError, match="no folder of translations"):
        h.Words("en", folder=tmp_path / "missing")
