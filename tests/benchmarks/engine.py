"""Moves a second in random games, beside those of a released commit's engine in the same run."""

import argparse
import importlib
import io
import random
import subprocess
import sys
import tarfile
import tempfile
import time

from durak.engine.game import Game
from durak.engine.rules import Rules
from tests.servers import ROOT

GAMES, ROUNDS = 60, 100


def engine_at(commit, folder):
    archive = subprocess.check_output(
        ["git", "archive", "--prefix=old/", f"{commit}:durak"], cwd=ROOT
    )
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
    sys.path.append(folder)
    return importlib.import_module("old.engine.game").Game.deal


def speed(deal):
    rng, moves = random.Random(1), 0
    decks = [rng.sample(range(36), 36) for _ in range(GAMES)]
    start = time.process_time()
    for deck in decks:
        game = deal(deck)
        while not game.over:
            legal = game.legal
            game.play(legal[int(rng.random() * len(legal))])
            moves += 1
    return moves / (time.process_time() - start)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", default="89ad590", metavar="COMMIT")
    commit = parser.parse_args().against
    with tempfile.TemporaryDirectory() as folder:
        engines = {
            commit: engine_at(commit, folder),
            "classic": Game.deal,
            "four seats": lambda deck: Game.deal(deck, rules=Rules(seats=4)),
        }
    rounds = [{name: speed(deal) for name, deal in engines.items()} for _ in range(ROUNDS)]
    best = {name: max(figures[name] for figures in rounds) for name in engines}
    for name, figure in best.items():
        print(f"{name}: {figure:,.0f} moves a second, {figure / best[commit]:.3f} of {commit}'s")
