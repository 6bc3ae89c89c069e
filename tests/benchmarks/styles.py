"""Each opponent's habits, in games against Medium."""

import argparse
from collections import Counter

from durak.bots.ladder import LADDER
from durak.bots.versions import choose
from durak.engine.cards import DONE, SUIT_CARDS, SWAP, TAKE, ranks_of
from durak.engine.deal import seeded_deck
from durak.engine.game import Game
from durak.engine.view import view_of


def habits_shown(view, move):
    """For each habit that this position could show, whether the move shows it."""
    cards = [card for card in view.legal if card < TAKE]
    trumps_only = all(card & 3 == view.trump for card in cards)
    if not cards or move == SWAP or view.talon_count < 2:
        return {}
    if not view.attacking:
        found = {f"takes, though a {'trump' if trumps_only else 'plain card'} beats": move == TAKE}
        # Beating with a rank that the attacker picked up lets that card be thrown in.
        invited = ranks_of(view.shown[1] & ~SUIT_CARDS[view.trump]) & ~ranks_of(view.table)
        plain = {card: bool(invited >> card & 1) for card in cards if card & 3 != view.trump}
        if move in plain and len(set(plain.values())) == 2:
            found["invites a card that was picked up"] = plain[move]
        return found
    if view.attacks:
        return {f"throws in a {'trump' if trumps_only else 'plain card'}": move != DONE}
    return {}


def habits_of(opponent, games):
    chances, shown = Counter(), Counter()
    for number in range(games):
        game = Game.deal(seeded_deck("styles", number))
        while len(game.talon) > 1:
            view = view_of(game, game.mover)
            move = choose("medium" if game.mover else opponent, view)
            for habit, seen in ({} if game.mover else habits_shown(view, move)).items():
                chances[habit] += 1
                shown[habit] += seen
            game.play(move)
    common = sorted(habit for habit in chances if chances[habit] >= 20)
    return {habit: round(100 * shown[habit] / chances[habit]) for habit in common}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300)
    for opponent in LADDER:
        print(opponent, habits_of(opponent, parser.parse_args().games))
