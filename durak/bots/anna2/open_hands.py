"""Endings at any table in which two seats are left and nothing is hidden."""

from durak.engine.game import BoutStart, Game
from durak.engine.retrace import retrace
from durak.engine.view import View


def is_open(view: View) -> bool:
    return len(view.playing) == 2 and view.talon_count <= 1


def _bout_starts(view: View, rival: int) -> list[BoutStart]:
    """A bigger table lets positions repeat, but a line that repeats one gets nowhere."""
    game, starts = retrace(view), list[BoutStart]()
    for _, move in view.history:
        if not game or game.over:
            break
        discards = game.discards
        game.play(move)
        if not game.table and game.seating.playing == view.playing:
            start = (game.hands[0], game.hands[rival]), game.talon, min(1, game.attacker)
            starts = [*starts, start] if discards == game.discards else [start]
    return starts


def as_game_for_two(view: View) -> Game:
    """As a game for two, with the viewer in seat 0."""
    rival = view.playing[1]
    return Game(
        [view.hand, view.known(rival)],
        [view.turned] * view.talon_count,
        view.trump,
        min(1, view.attacker),
        view.rules._replace(seats=2, teams=False, neighbours=False),
        attacks=view.attacks,
        defences=view.defences,
        taking=view.taking,
        mover=0,
        limit=view.limit,
        playing=(0, 1),
        bout_starts=_bout_starts(view, rival) if view.rules.transfer else (),
    )
