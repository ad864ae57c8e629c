"""Record the data of these tests, or print a transcript. Run it from the repository's root.

    RELEASE/bin/python -m tests.release.record matches
    python -m tests.release.record --show classic/4/1

The data holds what release 0.1.0 did, so record only with a Python that has that release. To see
where a match now goes another way, compare what ``--show`` prints under the two.
"""

import argparse
import random

import hundred_one as h
from tests.release import matches, stored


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


PARTS = {"generated": record_generated, "matches": record_matches}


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
