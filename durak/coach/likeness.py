"""Which of the ladder's opponents a player played like.

Each opponent is asked for its move wherever the player had a choice. The player is likened to the
one that would have given up about as much in those positions, so hard deals count against nobody.
"""

from collections.abc import Iterable, Sequence

from durak.bots.anna2.open_hands import is_open
from durak.bots.anna2.search import FROM_TALON
from durak.bots.ladder import LADDER
from durak.bots.versions import COACH_VERSION, VERSIONS, choose
from durak.engine.cards import Move
from durak.engine.view import View

from .estimates import estimates, log_odds

LARGEST_SLIP = 0.1  # in log-odds, so that how often one errs counts for more than one bad move


def slips_of(view: View, played: Move) -> list[float] | None:
    """What the player's move gave up, and then each opponent's.

    There are none for the last cards of the talon or the ending, which the network judges badly.
    """
    if is_open(view) or (view.rules.seats == 2 and view.talon_count <= FROM_TALON):
        return None
    if not VERSIONS[COACH_VERSION].plays(view.rules):
        return None
    moves = [played, *(choose(opponent, view, COACH_VERSION) for opponent in LADDER)]
    chances = estimates(view)
    losses = (log_odds(max(chances.values())) - log_odds(chances[move]) for move in moves)
    return [round(min(LARGEST_SLIP, loss), 4) for loss in losses]


def total_of(slips: Iterable[Sequence[float]]) -> list[float]:
    return [sum(column) for column in zip(*slips, strict=True)]


def played_like(total: Sequence[float]) -> str | None:
    """An opponent's id, or None if no choice told them apart."""
    if len(set(total)) < 2:
        return None
    own, *theirs = total
    if own > max(theirs):
        return LADDER[0]
    gaps = [abs(other - own) for other in theirs]
    nearest = [opponent for opponent, gap in zip(LADDER, gaps, strict=True) if gap == min(gaps)]
    return nearest[len(nearest) // 2]
