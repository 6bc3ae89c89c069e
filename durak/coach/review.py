"""What there is to say about the moves of a finished game, for seat 0."""

from typing import NamedTuple

from durak.engine.cards import DONE, Move
from durak.engine.game import Game
from durak.engine.view import view_of
from durak.formats.jsontext import Json
from durak.match.match import Match

from .grades import Verdict, verdict_on
from .luck import luck_of_deal, luck_of_draw
from .reasons import fault_of

# A verdict reads every move before it. Only transfers made on purpose take a game this far.
MAX_REVIEWED = 1_000


class Finding(NamedTuple):
    ply: int
    verdict: Verdict | None = None
    reason: Json | None = None
    deal_luck: float = 0
    draw_luck: float = 0


def finding_on(game: Game, move: Move) -> Finding | None:
    verdict = reason = None
    if game.mover == 0 and len(game.legal) > 1:
        view = view_of(game, 0)
        verdict = verdict_on(view, move)
        reason = None if verdict.grade == "best" else fault_of(view, move, verdict.best)
    deal = 0 if game.history else luck_of_deal(game)
    draw = luck_of_draw(game) if move == DONE else 0
    worth_noting = verdict or deal or draw
    return Finding(len(game.history), verdict, reason, deal, draw) if worth_noting else None


def reviewed_plies(game: Game, start: int) -> range:
    return range(start, min(len(game.history), start + MAX_REVIEWED))


def next_finding(match: Match, index: int, plies: range) -> Finding | None:
    game, history = match.position(index, plies.start), match.games[index].history
    if not history:  # resigned at once, but it was dealt all the same
        return Finding(0, deal_luck=luck_of_deal(game))
    for _, move in history[plies.start : plies.stop]:
        if found := finding_on(game, move):
            return found
        game.play(move)
    return None
