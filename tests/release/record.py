"""Record the data of these tests, or print a transcript. Run it from the repository's root.

    RELEASE/bin/python -m tests.release.record matches saves
    python -m tests.release.record --show classic/4/1

The data holds what release 0.1.0 did, so record only with a Python that has a checkout of that
release installed as editable. To see where a match now goes another way, compare what ``--show``
prints under the two.
"""

import argparse
import random
from pathlib import Path
from tempfile import TemporaryDirectory

import hundred_one as h
from hundred_one.saves import json_schema
from tests.release import commands, learning, matches, names, saved, simulated, stored, tables
from tests.release.transcripts import digest


def record_generated():
    """The texts are stored, as the generator changes with the language."""
    from tests.support.generated import rule_file

    texts, rng = [], random.Random(101)
    while len(texts) < matches.GENERATED_FILES:
        text = rule_file(rng, basic=len(texts) % 10 == 0)
        try:
            h.parse_variant(text)
        except h.VariantError:
            continue
        texts.append(text)
    stored.write("generated.json.xz", {str(number): text for number, text in enumerate(texts)})


def record_matches():
    digests = {match: matches.digests_of(match) for match in matches.choose_matches()}
    stored.write("matches.json", digests)


def record_saves():
    saves = {
        name: {"text": h.to_json(value), "facts": saved.facts_of(value)}
        for name, value in saved.choose_values()
    }
    stored.write("saves.json.xz", saves)
    stored.write("schema.json.xz", json_schema())
    texts = {rules: h.to_json(matches.variant_named(rules)) for rules in matches.rule_sets()}
    stored.write("variants.json", {rules: digest(text) for rules, text in texts.items()})


def record_episodes():
    bases = [info for info in h.list_variants() if not info.is_addon]
    played = [f"{info.name}/{info.players[end]}" for info in bases for end in (0, -1)]
    stored.write("episodes.json.xz", {table: learning.episode_of(table) for table in played})


def record_simulations():
    every = matches.rule_sets()
    chosen = [rules for n, rules in enumerate(every) if "generated" not in rules or n % 10 == 0]
    stored.write("simulations.json.xz", {rules: simulated.counts_of(rules) for rules in chosen})


def record_tables():
    """The server deals at random, so this part alone comes out differently each time."""
    with TemporaryDirectory() as first, TemporaryDirectory() as second:
        made = tables.make_database(Path(first))
        with tables.reopened(Path(second)) as server:
            for table in made.values():
                table["seen"] = tables.revisit(server, table)
    stored.write("tables.json", made)


def record_interface():
    root = Path(h.__file__).parents[2]
    is_called = dict(names.documented((root / "docs" / "api.md").read_text("utf-8")))
    # Tracebacks in the guides name the errors by this module.
    is_called |= {f"hundred_one.errors.{name}": False for name in h.__all__ if "Error" in name}
    is_called["hundred_one.Event"] = True
    described = {}
    for path in is_called:
        described[path] = names.describe_path(path, is_called=is_called[path])
        described |= {member: names.describe_path(member) for member in names.members_of(path)}
    stored.write("names.json", described)

    subcommands = commands.arguments_of("hundred-one")["argument 1"]["choices"]
    lines = ["hundred-one", *(f"hundred-one {command}" for command in subcommands)]
    stored.write("commands.json", {line: commands.arguments_of(line) for line in lines})
    stored.write("packaging.json", {"names": commands.packaging_of(root)})


PARTS = {
    "generated": record_generated,
    "matches": record_matches,
    "saves": record_saves,
    "episodes": record_episodes,
    "simulations": record_simulations,
    "tables": record_tables,
    "interface": record_interface,
}


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("parts", nargs="*", metavar="part", help=", ".join(PARTS))
    parser.add_argument("--show", metavar="MATCH", help="a name from data/matches.json")
    arguments = parser.parse_args()
    if arguments.show:
        print(matches.transcript_of(arguments.show))
    for part in arguments.parts:
        PARTS[part]()


if __name__ == "__main__":
    main()
