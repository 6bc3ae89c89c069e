"""Sorting moves into the stages of a game, and faults into the habits behind them."""

from durak.engine.cards import DONE, SWAP, TAKE, Move, card_of, is_transfer
from durak.engine.rules import HAND_SIZE
from durak.engine.view import View

from .knowledge import is_trump

STAGES = ("opening", "middle", "ending")
HABITS = (
    *("ending", "misses_swap", "spends_trumps", "takes_readily", "never_takes", "misses_throw_ins"),
    *("throws_too_much", "transfers", "opens_ranks", "leads_high", "wrong_attack"),
)


def stage_of(view: View) -> str:
    dealt = view.rules.pack - HAND_SIZE * view.rules.seats
    return (
        "ending"
        if view.talon_count <= 1
        else "opening"
        if 2 * view.talon_count > dealt
        else "middle"
    )


def habit_of(view: View, played: Move, better: Move) -> str:
    signs = (
        view.talon_count <= 1,
        better == SWAP,
        is_trump(view, played) and not is_trump(view, better),
        played == TAKE,
        better == TAKE,
        played == DONE,
        better == DONE,
        is_transfer(played) or is_transfer(better),
        not view.attacking,
        card_of(played) >> 2 > card_of(better) >> 2,
        True,
    )
    return HABITS[signs.index(True)]
