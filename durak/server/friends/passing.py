"""Who is asked to add a card. It reads only what every seat can see, and so tells nothing."""

from durak.engine.game import Game


def _may_hold_lowest_trump(game: Game, seat: int) -> bool:
    turned = 1 << game.talon[-1] if game.talon else 0
    shown_elsewhere = game.shown & ~game.hands[seat]
    return bool(game.swappable & ~(turned | game.table | game.discards | shown_elsewhere))


def plainly_must_pass(game: Game, seat: int) -> bool:
    """All can see that the seat has no card, or that the bout is full and it cannot swap."""
    is_full = len(game.attacks) >= game.limit
    return not game.hands[seat] or (is_full and not _may_hold_lowest_trump(game, seat))


def may_add(game: Game, seat: int) -> bool:
    """At some point in this bout."""
    return not game.over and bool(game.attacks) and seat in game.roles.throwers


def yet_to_answer(game: Game) -> tuple[int, ...]:
    """The seats that the rules will ask in turn, if nobody adds a card. The mover is the first."""
    if not may_add(game, game.mover) or game.leading:
        return ()
    throwers = game.roles.throwers
    return throwers[throwers.index(game.mover) :]


def question_of(game: Game) -> tuple[int, bool]:
    """A pass that is made ahead stands until there is a new rank, or the defender takes."""
    return game.ranks, game.taking
