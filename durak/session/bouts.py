"""The bouts of a game so far, for looking back."""

from __future__ import annotations

from collections import deque
from typing import TYPE_CHECKING

from durak.engine.cards import DONE
from durak.match.match import Match

if TYPE_CHECKING:
    from .messages import Bout

KEPT_BOUTS = 60


def bouts_of(match: Match, seat: int) -> list[Bout]:
    game, played = match.position(-1), match.games[-1]
    names, seats = game.rules.notation.names, game.rules.seats
    bouts: deque[Bout] = deque(maxlen=KEPT_BOUTS)
    for _, move in played.history:
        attacker, defender, took = game.attacker, game.defender, game.taking
        attacks, defences = game.attacks, game.defences
        game.play(move)
        if move == DONE and not game.table:
            bouts.append(
                {
                    "number": bouts[-1]["number"] + 1 if bouts else 1,
                    "attacker": (attacker - seat) % seats,
                    "defender": (defender - seat) % seats,
                    "took": took,
                    "size": len(attacks + defences),
                    "attacks": names(attacks),
                    "defences": names(defences),
                }
            )
    return list(bouts)
