"""After adding a step to `saves/versions.py`, run `python -m tests.saves.regenerate`.

It rewrites the schema and adds golden files for what only the new version can hold. It never
replaces golden files.
"""

import json
from pathlib import Path

import hundred_one as h
from hundred_one import saves
from hundred_one.saves.formats import build_schema
from tests.support.saving import plain

GOLDEN = Path(__file__).parent / "golden"


def newest_values():
    """Values that need the newest version, by format."""
    cards = (h.parse_card("7S"), h.parse_card("QH"))
    rule = h.Origin("house.rules", 2, "on 7: swap hands with next")
    swap = [h.events.Handed(0, 1, cards, rule=rule), h.events.Handed(1, 0, cards[:1], rule=rule)]
    return {"event": swap[0].seen_by(None), "events": [h.events.Played(0, cards[0]), *swap]}


def write(path, data):
    path.write_text(json.dumps(data, indent=1, ensure_ascii=False) + "\n", encoding="utf-8")


if __name__ == "__main__":
    write(Path(saves.__file__).with_name("schema.json"), build_schema())
    folder = GOLDEN / f"v{saves.VERSION}"
    if not folder.exists():
        values = newest_values()
        folder.mkdir(parents=True)
        for name, value in values.items():
            write(folder / f"{name}.json", plain(value))
