"""Whether every computer move in a match is the one that its level makes."""

from collections.abc import Callable

from durak.bots import versions
from durak.engine.view import view_of
from durak.match.match import Match


def first_fault(match: Match, pause: Callable[[], None] = lambda: None) -> str | None:
    level, version = match.setup.level or "", match.setup.version
    for index, played in enumerate(match.games):
        game = match.position(index)
        for count, (seat, move) in enumerate(played.history, 1):
            if seat == 1 and len(game.legal) > 1:
                if versions.choose(level, view_of(game, seat), version) != move:
                    place = f"game {index + 1}, move {count}"
                    return f"{place}: {level} does not play {game.rules.notation.name(move)} there"
                pause()
            game.play(move)
    return None
