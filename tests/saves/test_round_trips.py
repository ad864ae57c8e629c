import json
import os
import shutil
import subprocess
import sys

import attrs
import pytest

import hundred_one as h
from hundred_one.match.positions import with_revision
from tests.support.saving import at, places, plain, played_record, reloaded

RESUME = """
import sys, hundred_one as h
state = h.from_json(sys.stdin.read())
for _ in range(300):
    state, events = h.step(state, h.legal_moves(state)[0])
    print(h.to_json(events))
"""


@pytest.fixture
def state(classic):
    return h.position(classic, ["7S QH", "6C 9D"], "10S 8S", stock="AH", scores=[-20, 95], seed=1)


def test_cards_and_moves_are_stored_by_name(state):
    saved, seen = plain(state), plain(h.view(state, 0))
    assert saved["hands"] == [["7S", "QH"], ["9D", "6C"]]
    assert (saved["stock"][0], saved["discard"], saved["scores"]) == (
        "AH",
        ["10S", "8S"],
        [-20, 95],
    )
    assert (seen["hand"], seen["legal_moves"]) == (["7S", "QH"], ["7S", "QH", "draw"])


def test_a_view_holds_no_secret_and_no_origins(state):
    text = h.to_json(h.view(state, 0))
    hidden = [*map(str, state.hands[1]), *map(str, state.stock), plain(state)["key"], "origins"]
    assert not [secret for secret in hidden if f'"{secret}"' in text]


def test_a_hidden_card_is_null(state):
    drew = h.step(state, "draw")[1][0]
    assert plain(drew)["event"]["cards"] == ["AH"]
    assert plain(drew.seen_by(1))["event"]["cards"] == [None]


def test_any_sequence_of_events_comes_back_as_a_tuple(state):
    events = h.step(state, "7S")[1]
    assert reloaded(list(events)) == reloaded(events) == events
    assert reloaded([]) == ()


def test_a_save_resumes_in_another_process_after_its_rule_file_is_deleted(tmp_path):
    file = tmp_path / "дом.rules"
    file.write_text("extends classic with shuffle, dealer-by-lot\ntotal > 999: eliminated")
    state = played_record(h.load_variant(file), 5, seed=None, length=5).state
    text = h.to_json(state)
    file.unlink()
    told = subprocess.check_output(
        [sys.executable, "-c", RESUME],
        input=text,
        text=True,
        env=os.environ | {"PYTHONHASHSEED": "1"},
    )
    for line in told.splitlines():
        state, events = h.step(state, h.legal_moves(state)[0])
        assert h.from_json(line) == events
    assert state.round > 1
    assert tmp_path.name not in text


def test_a_loaded_state_keeps_the_name_titles_and_origins_of_its_rules(state):
    before = state.variant
    for after in (reloaded(state).variant, reloaded(before)):
        assert (after, after.name) == (before, before.name)
        assert (after.titles, after.origins) == (before.titles, before.origins)


def test_equal_rules_under_different_titles_are_not_mixed_up():
    for title in ("One", "Two"):
        variant = h.parse_variant(f'extends classic\ntitle: "{title}"')
        assert reloaded(h.new_game(variant, 2)).variant.title == title


def test_loaded_matches_share_one_variant(classic):
    first, second = (reloaded(h.new_game(classic, players)) for players in (2, 3))
    assert first.variant is second.variant


def test_an_outsize_variant_loads_but_is_not_kept(classic):
    state = h.new_game(attrs.evolve(classic, name="x" * 100_000), 2)
    assert reloaded(state) == state
    assert reloaded(state).variant is not reloaded(state).variant


def test_the_text_is_ascii_and_cannot_close_a_script_element():
    title = "</script> Сто одно 🂡 [[[{{{" + "[" * 50
    state = h.new_game(h.parse_variant(f'extends classic\ntitle: "{title}"'), 2)
    text = h.to_json(state)
    assert text.isascii()
    assert "<" not in text
    assert h.from_json(text).variant.title == title


def test_a_file_name_that_is_not_unicode_does_not_stop_a_save(classic):
    state = h.new_game(attrs.evolve(classic, name="house\udcff"), 2)
    assert reloaded(state).variant.name == "house\N{REPLACEMENT CHARACTER}"


@pytest.mark.parametrize(
    "rewrite",
    [
        str.encode,
        lambda text: "\N{BYTE ORDER MARK}" + text,
        lambda text: text.encode("utf-8-sig"),
        lambda text: json.dumps(json.loads(text), indent=2, sort_keys=True, ensure_ascii=False),
    ],
)
def test_the_way_that_json_is_written_does_not_matter(state, rewrite):
    record, _ = h.Record(state).step("7S")
    assert h.from_json(rewrite(h.to_json(record))) == record


def test_a_huge_seed_leaves_every_number_safe_for_javascript(classic):
    data = plain(played_record(classic, 3, seed=2**200, length=60))
    numbers = [at(data, path) for path in places(data) if type(at(data, path)) in (int, float)]
    assert all(type(number) is int and abs(number) < 2**53 for number in numbers)


@pytest.mark.skipif(not shutil.which("node"), reason="needs Node.js")
def test_a_record_survives_javascript(classic):
    record = played_record(classic, 3, seed=2**200, length=60)
    program = "console.log(JSON.stringify(JSON.parse(require('fs').readFileSync(0))))"
    text = subprocess.check_output(["node", "-e", program], input=h.to_json(record).encode())
    assert h.from_json(text) == record


def test_a_number_that_javascript_would_round_is_not_written(state):
    with pytest.raises(h.SaveError) as caught:
        h.to_json(with_revision(state, 2**53))
    assert caught.value.field == "revision"


@pytest.mark.parametrize(
    "value", [None, "", b"", 7, {}, ["7S"], h.Event(), h.events.Played(0, []), h.parse_card("7S")]
)
def test_nothing_else_is_written(value):
    with pytest.raises(h.SaveError, match="expected"):
        h.to_json(value)


def test_a_caller_can_insist_on_a_format(state):
    assert h.from_json(h.to_json(state), h.State) == state
    with pytest.raises(h.SaveError, match='format: expected "record", found "state"'):
        h.from_json(h.to_json(state), h.Record)
    with pytest.raises(h.SetupError, match="State, View, Record"):
        h.from_json(h.to_json(state), "state")
