"""Moves per second in random games, and what the house rules cost classic play."""

import argparse
import inspect
import random
import runpy
import time

from durak.engine import game as engine
from durak.engine.cards import CARD_NAMES

GAMES, ROUNDS = 100, 60


def without_house_rules():
    """The same source with the tests for transfer, the only rule checked in play, compiled out."""
    source = inspect.getsource(engine)
    assert "self.rules.transfer" in source
    scope = {"__name__": "durak.engine.classic", "__package__": "durak.engine"}
    exec(source.replace("self.rules.transfer", "False"), scope)
    return scope["Game"]


def speed(new_game, pack):
    luck, moves = random.Random(1), 0
    decks = [luck.sample(pack, 36) for _ in range(GAMES)]
    called = callable(new_game(decks[0]).legal)
    start = time.process_time()
    for deck in decks:
        game = new_game(deck)
        while not game.over:
            legal = game.legal() if called else game.legal
            game.play(legal[int(luck.random() * len(legal))])
            moves += 1
    return moves / (time.process_time() - start)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", help="a Python file whose Game takes a deck of card names")
    other = parser.parse_args().against
    engines = {"ours": (engine.Game, range(36)), "classic only": (without_house_rules(), range(36))}
    if other:
        engines["the other"] = runpy.run_path(other)["Game"], CARD_NAMES
    rounds = [{name: speed(*one) for name, one in engines.items()} for _ in range(ROUNDS)]
    best = {name: max(figures[name] for figures in rounds) for name in engines}
    for name, figure in best.items():
        print(
            f"{name}: {figure:,.0f} moves a second; ours is {best['ours'] / figure:.3f} times that"
        )
