"""The game's nouns as frozen values: cards, moves, rules and the public facts of a match."""
