"""Fixed positions, and a digest of the computer's moves in them."""

import random
from hashlib import sha256

from durak.bots.versions import LEVELS, VERSIONS
from durak.engine.rules import CLASSIC, Rules
from tests.playing import positions

# If the moves change, the version's name must too: see docs/computer.md.
SIGNATURES = {"anna-1": "b66a6d52d8a8726c", "anna-2": "ad5c507446044174"}
TABLES = [
    *[CLASSIC] * 4,
    Rules(transfer=True),
    Rules(draws=False),
    Rules(seats=4, teams=True, transfer=True, several=True),
    Rules(seats=3, pack=52),
]


def commands(version):
    """Each asks for one of the computer's unforced moves."""
    for seed, rules in enumerate(filter(VERSIONS[version].plays, TABLES)):
        names = rules.notation.names
        deck = names(random.Random(seed).sample(range(rules.pack), rules.pack))
        for game in positions(seed, rules):
            if game.mover == 1 and len(game.legal) > 1:
                games = [{"deck": deck, "moves": names(move for _, move in game.history)}]
                record = {"format": 2, "rules": rules.changes, "opponent": version, "games": games}
                for level in LEVELS:
                    yield {"do": "step", "record": {**record, "level": level}}


def signature(replies):
    moves = [reply["record"]["games"][0]["moves"].split()[-1] for reply in replies]
    return sha256(" ".join(moves).encode()).hexdigest()[:16]
