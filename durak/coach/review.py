"""What there is to say about the moves of a finished game, for seat 0."""

from collections.abc import Container, Iterator
from typing import NamedTuple

from durak.engine.cards import DONE, Move
from durak.engine.game import Game
from durak.engine.view import View, view_of
from durak.match.match import Match

from .claims import Reason
from .grades import Verdict, verdict_on
from .habits import habit_of, stage_of
from .likeness import slips_of
from .luck import luck_of_deal, luck_of_draw
from .reasons import against

REVIEW_FORMAT = 2  # raise it when grades or reasons change, and kept reviews are made again
# A verdict reads every move before it. Only transfers made on purpose take a game this far.
MAX_REVIEWED = 1_000


class Finding(NamedTuple):
    ply: int
    verdict: Verdict | None = None
    reason: Reason | None = None  # every fault has one
    stage: str = ""
    habit: str | None = None
    slips: list[float] | None = None
    deal_luck: float = 0
    draw_luck: float = 0


def _is_choice(game: Game, stand_ins: Container[int]) -> bool:
    """What a computer played in a person's seat is not theirs."""
    return game.mover == 0 and len(game.legal) > 1 and len(game.history) not in stand_ins


def judged(view: View, move: Move) -> Finding:
    """All but luck, which one seat's view cannot tell."""
    verdict = verdict_on(view, move)
    found = Finding(len(view.history), verdict, stage=stage_of(view), slips=slips_of(view, move))
    if not verdict.is_fault:
        return found
    return found._replace(
        reason=against(view, verdict), habit=habit_of(view, move, verdict.best.move)
    )


def finding_on(game: Game, move: Move, stand_ins: Container[int], *, luck: bool) -> Finding | None:
    is_choice = _is_choice(game, stand_ins)
    found = judged(view_of(game, 0), move) if is_choice else Finding(len(game.history))
    if luck:
        deal, draw = (
            0 if game.history else luck_of_deal(game),
            luck_of_draw(game) if move == DONE else 0,
        )
        found = found._replace(deal_luck=deal, draw_luck=draw)
    return found if found.verdict or found.deal_luck or found.draw_luck else None


def reviewed_plies(game: Game, start: int) -> range:
    return range(start, min(len(game.history), start + MAX_REVIEWED))


def next_finding(match: Match, index: int, plies: range) -> Finding | None:
    game, history = match.position(index, plies.start), match.games[index].history
    # Luck is reckoned from how two hands meet, so both must be the true ones.
    luck = game.rules.seats == 2 and match.has_true_deal(index)
    if not history and luck:  # resigned at once, but it was dealt all the same
        return Finding(0, deal_luck=luck_of_deal(game))
    for _, move in history[plies.start : plies.stop]:
        if found := finding_on(game, move, match.stand_ins.get(index, ()), luck=luck):
            return found
        game.play(move)
    return None


def choices_of(match: Match, index: int) -> Iterator[tuple[View, Move]]:
    """Each move of this game that a review grades, with what seat 0 knew as it chose."""
    start = 0 if index else match.setup.start
    game = match.position(index, start)
    for _, move in match.games[index].history[start : start + MAX_REVIEWED]:
        if _is_choice(game, match.stand_ins.get(index, ())):
            yield view_of(game, 0), move
        game.play(move)
