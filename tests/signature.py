"""Fixed positions, and a digest of the computer's moves in them."""

import random
from hashlib import sha256

from durak.engine.rules import CLASSIC, Rules
from tests.playing import names, positions

# If the moves change, the version's name must too: see docs/computer.md.
SIGNATURES = {"anna-1": "b66a6d52d8a8726c"}


def commands(version):
    """Each asks for one of the computer's unforced moves."""
    for seed, rules in enumerate([CLASSIC] * 4 + [Rules(transfer=True), Rules(draws=False)]):
        deck = names(random.Random(seed).sample(range(36), 36))
        for game in positions(seed, rules):
            if game.mover == 1 and len(game.legal) > 1:
                games = [{"deck": deck, "moves": names(move for _, move in game.history)}]
                for level in ("easy", "medium", "hard"):
                    record = {"format": 1, "level": level, "rules": rules.changes, "games": games}
                    yield {"do": "step", "record": {**record, "opponent": version}}


def signature(replies):
    moves = [reply["record"]["games"][0]["moves"].split()[-1] for reply in replies]
    return sha256(" ".join(moves).encode()).hexdigest()[:16]
