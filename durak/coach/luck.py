"""How much of a result came from the deal and the draws.

The luck of a draw is the winning chance after it, less the average chance over the other ways
that the talon could have lain. Whatever the errors of that chance, luck averages zero.
"""

from contextlib import suppress
from math import exp

from durak.bots.solver import Solver
from durak.bots.view_random import ViewRandom
from durak.engine.cards import DONE, SWAP
from durak.engine.game import Game
from durak.engine.view import view_of

from .estimates import estimates, log_odds
from .support import SUPPORT, UNSOLVED

OTHER_TALONS = 8
ENDING_NODES = 8_000
# Each seat knows one hand, so their log-odds nearly add up; what both know would count twice.
OVERLAP = 0.72


def _attackers_edge(game: Game) -> float:
    """The attacker's own log-odds, less the defender's once the best lead is down."""
    leads = estimates(view_of(game, game.attacker))
    lead = next(iter(leads))
    after = game.after(lead)
    while after.leading:
        after.play(after.legal[0])
    answers = estimates(view_of(after, 1 - game.attacker))
    return log_odds(leads[lead]) - log_odds(max(answers.values()))


def winning_chance(game: Game) -> float:
    """The player's winning chance at the start of a bout, in the light of both hands."""
    SUPPORT.check(game.rules)
    if len(game.talon) <= 1:
        with suppress(*UNSOLVED):
            return (Solver(game, ENDING_NODES).outcome(game) + 1) / 2
    if SWAP in game.legal:
        game = game.after(SWAP)
    # With the hands face up the network sees how they meet, but overrates what either can use.
    face_up = game.copy()
    face_up.shown, face_up.history = sum(game.hands), []
    edge = (OVERLAP * _attackers_edge(game) + _attackers_edge(face_up) / 2) / 2
    return 1 / (1 + exp(-edge if game.attacker == 0 else edge))


def luck_of_deal(game: Game) -> float:
    return winning_chance(game) - 0.5


def luck_of_draw(before: Game) -> float:
    """For the draw that follows `done` in this position."""
    actual = before.after(DONE)
    if len(before.talon) <= 2 or actual.over or actual.talon == before.talon:
        return 0.0
    rng, hidden = ViewRandom(view_of(before, 0)), list(before.talon[:-1])
    hidden.sort(key=lambda _: rng.below(1 << 30))
    values = {tuple(actual.hands): winning_chance(actual)}
    # Evenly spaced turns of one shuffle let each card be drawn about equally often.
    count, total = min(OTHER_TALONS, len(hidden)), 0.0
    for turn in range(count):
        other, cut = before.copy(), turn * len(hidden) // count
        other.talon = (*hidden[cut:], *hidden[:cut], before.talon[-1])
        other.play(DONE)
        if tuple(other.hands) not in values:
            values[tuple(other.hands)] = winning_chance(other)
        total += values[tuple(other.hands)]
    return values[tuple(actual.hands)] - total / count
