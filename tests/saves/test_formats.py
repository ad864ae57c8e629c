"""The schema and the golden files. `regenerate.py` says what to do when a format must change."""

import json
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

import hundred_one as h
from hundred_one import saves
from hundred_one.saves.formats import FORMAT, build_schema
from tests.support.saving import EVENT_CLASSES, plain

GOLDEN = Path(__file__).parent / "golden"
VERSIONS = [GOLDEN / f"v{version}" for version in range(1, saves.VERSION + 1)]
FILES = sorted(GOLDEN.glob("*/*.json"))
VALIDATOR = Draft202012Validator(saves.json_schema())


def opened(folder, name):
    return h.from_json((folder / f"{name}.json").read_bytes(), FORMAT.values[name])


def golden(path):
    return json.loads(path.read_bytes())


def test_the_shipped_schema_is_valid_and_matches_the_versions():
    Draft202012Validator.check_schema(saves.json_schema())
    assert saves.json_schema() == build_schema()


@pytest.mark.parametrize("path", FILES, ids=lambda path: f"{path.parent.name}-{path.stem}")
def test_a_format_is_still_written_as_in_its_golden_file(path):
    VALIDATOR.validate(golden(path))
    assert f"v{golden(path)['version']}" == path.parent.name
    assert plain(opened(path.parent, path.stem)) == golden(path)


@pytest.mark.parametrize(
    "change",
    [
        {"turn": "0"},
        {"turn": 16},
        {"hand": ["1S"]},
        {"version": 0},
        {"key": ""},
        {"format": "state"},
    ],
)
def test_the_schema_refuses_a_malformed_view(change):
    assert not VALIDATOR.is_valid(golden(GOLDEN / "v1" / "view.json") | change)


def test_the_golden_files_cover_every_version_and_every_event():
    assert {path.parent for path in FILES} == set(VERSIONS)
    events = [
        event for path in FILES if path.stem == "events" for event in opened(path.parent, "events")
    ]
    assert set(map(type, events)) == EVENT_CLASSES


def test_version_1_still_opens_and_resumes_to_the_same_shuffles():
    folder = VERSIONS[0]
    record, state = opened(folder, "record"), opened(folder, "state")
    happened = [event for _, events in record.replay() for event in events]
    # These events were stored with their cards, so they pin the last deal and the final scores.
    assert set(opened(folder, "events")) <= set(happened)
    assert opened(folder, "event") in [event.seen_by(None) for event in happened]
    assert opened(folder, "variant").origins == state.variant.origins
    assert opened(folder, "view") == h.view(state, state.turn)
    assert opened(folder, "refusal").code is h.why_not(state, "pass").code

    resumed = h.Record(state)
    for entry in record.entries[list(record.states()).index(state) :]:
        resumed, _ = resumed.step(entry.move) if entry.move else resumed.leave(entry.seat)
    assert resumed.state.round > state.round
    assert resumed.state.last_round == record.state.last_round
    assert resumed.state.stock == record.state.stock
