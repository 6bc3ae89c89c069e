"""Help with a game in progress, and other ways to play a deal again."""

from durak.bots.versions import choose
from durak.coach.assess import assess
from durak.coach.reasons import case_for
from durak.formats import fields
from durak.engine.cards import MOVE_NAMES
from durak.engine.errors import InputError
from durak.formats.jsontext import Json
from durak.match.match import PLAYER, Match
from durak.formats.records import record_of
from durak.engine.view import view_of
from durak.session.commands import answer
from durak.session.presenter import summary_of
from durak.session.session import sitting_of

from .review import chosen_game


def hint(command: Json) -> Json:
    sitting = sitting_of(command)
    sitting.mark_assisted()
    view = view_of(sitting.game, PLAYER)
    if not view.legal:
        raise InputError("not_your_turn", "there is no move to suggest")
    found = assess(view)
    advice = {"move": MOVE_NAMES[found.best], "chance": found.chance, "exact": found.exact}
    return {**answer(sitting), "hint": {**advice, "reason": case_for(view, found)}}


def retry(command: Json) -> Json:
    """A new, unranked record that goes on from a position. Its player has seen both hands."""
    source, index = chosen_game(command)
    ply = fields.whole(command, "ply", 0, len(source.games[index].history))
    puzzle = fields.flag(command, "puzzle")
    level = "hard" if puzzle else source.setup.level
    match = Match(source.setup._replace(mode="game", level=level, opponent=None, assisted=True))
    match.setup = match.setup._replace(number=source.setup.number + index)
    match.deal(source.deals[index].deck, source.deals[index].first)
    match.games[0] = source.position(index, ply)
    seated = {"record": record_of(match), "kind": "puzzle" if puzzle else "retry", "start": ply}
    return {**answer(sitting_of(seated)), "start": ply}


def understudy(command: Json) -> Json:
    """Hard plays on from the player's seat, up to and including one move that takes thought."""
    sitting = sitting_of(command)
    while not sitting.match.over:
        game = sitting.match.deal() if sitting.game.over else sitting.game
        slow = len(game.legal) > 1 and len(game.talon) <= 4
        mine = game.mover == PLAYER
        game.play(choose("hard", view_of(game, PLAYER)) if mine else sitting.computer_move())
        if slow:
            break
    return {"record": record_of(sitting.match), "summary": summary_of(sitting.match)}
