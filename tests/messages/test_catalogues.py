"""Every bundled catalogue, of any domain, checked against Babel's reading of it."""

import re

import pytest
from babel import Locale
from babel.messages import pofile
from babel.messages.plurals import get_plural

from hundred_one.messages.catalogue import BUNDLED, PLACEHOLDER, Catalogue, languages
from hundred_one.messages.po import read_po

DOMAINS = sorted({path.stem for path in BUNDLED.glob("*/*.po")})
FILES = sorted((path.parent.name, path.stem) for path in BUNDLED.glob("*/*.po"))


def as_babel_reads(language, domain):
    with (BUNDLED / language / f"{domain}.po").open("rb") as file:
        return pofile.read_po(file, abort_invalid=True)


def as_we_read(language, domain):
    return read_po((BUNDLED / language / f"{domain}.po").read_bytes(), domain)


def test_english_and_russian_are_bundled():
    assert {"en", "ru"} <= set(languages())
    assert {"cards", "game", "cli"} <= set(DOMAINS)


@pytest.mark.parametrize(("language", "domain"), FILES)
def test_babel_reads_the_same_messages_and_none_is_unfinished(language, domain):
    theirs = {}
    for message in as_babel_reads(language, domain):
        if message.id:
            key = message.id[0] if message.pluralizable else message.id
            forms = tuple(message.string) if message.pluralizable else (message.string,)
            theirs[key, message.context or ""] = forms
    ours = {key: entry.forms for key, entry in as_we_read(language, domain).entries.items()}
    assert ours == theirs


@pytest.mark.parametrize(("language", "domain"), FILES)
def test_plural_forms_divide_numbers_as_the_unicode_data_does(language, domain):
    assert as_babel_reads(language, domain).num_plurals == get_plural(language).num_plurals
    form, category = as_we_read(language, domain).plural_form, Locale(language).plural_form
    pairs = {(form(count), category(count)) for count in range(300)}
    assert len(pairs) == len(dict(pairs)) == len({name for _, name in pairs})


@pytest.mark.parametrize("domain", [domain for domain in DOMAINS if domain != "diagnostics"])
def test_every_message_has_words_in_both_languages(domain):
    english, russian = (as_we_read(language, domain).entries for language in ("en", "ru"))
    assert {key for key, _ in english} == {key for key, _ in russian}
    for entries in (english, russian):
        assert {key for key, _ in entries} == {key for key, context in entries if not context}
    assert {key for key in english if key[1] == "you"} == {k for k in russian if k[1] == "you"}


def test_every_message_that_the_code_names_has_words():
    source = "".join(path.read_text("utf-8") for path in BUNDLED.parents[1].rglob("*.py"))
    named = set(re.findall(r"""\b(?:say|Phrase)\(\s*["']([\w.]+)["']""", source))
    assert {"goodbye", "error.unreadable"} <= named
    assert named <= {key for domain in DOMAINS for key, _ in as_we_read("en", domain).entries}


@pytest.mark.parametrize(("language", "domain"), FILES)
def test_a_translation_uses_only_placeholders_that_are_filled(language, domain):
    assert Catalogue(language, domain).language == language  # loading checks them


def test_russian_leaves_out_no_fact_that_english_tells():
    def facts(language):
        entries = as_we_read(language, "game").entries
        return {
            key: {name for name, _ in PLACEHOLDER.findall(entry.forms[-1])}
            for key, entry in entries.items()
        }

    assert facts("ru") == facts("en")


def test_russian_never_needs_a_players_gender_or_case():
    past_tense = re.compile(r"\b[а-яё]+[аеиыяё]л[аи]?\b")
    for entry in as_we_read("ru", "game").entries.values():
        for form in entry.forms:
            assert "{player:" not in form
            assert "{receiver:" not in form
            assert "{player}" not in form or not past_tense.search(form), form
