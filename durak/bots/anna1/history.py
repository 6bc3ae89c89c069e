"""The beliefs about the other hand that a view's history leads to."""

from durak.engine.cards import DONE
from durak.engine.retrace import retrace
from durak.engine.view import View

from .beliefs import BELIEFS_SIZE, NOT_GREEDY, note_draw, note_move, start_beliefs
from .cards import PACK


def blank_beliefs(*, not_greedy: bool) -> list[int]:
    beliefs = [0] * BELIEFS_SIZE
    start_beliefs(beliefs)
    beliefs[NOT_GREEDY] = not_greedy
    return beliefs


def beliefs_from(view: View) -> list[int]:
    """A history that does not lead to the view, as in a made-up position, tells nothing."""
    game = retrace(view)
    beliefs = blank_beliefs(not_greedy=game is None)
    for seat, move in view.history:
        if not game or not game.talon or game.over:
            break
        held, turned = game.hands[1] | game.table, game.talon[-1]
        if seat and move <= DONE and len(game.talon) > 1:
            to_beat = game.attacks[len(game.defences)] if game.defender == 1 else -1
            addable = (
                PACK if not game.table else game.ranks if len(game.attacks) < game.limit else 0
            )
            known = game.hands[1] & game.shown
            note_move(beliefs, move, to_beat, addable, game.trump, known, game.swappable)
        game.play(move)
        if move == DONE and (drawn := game.hands[1] & ~held):
            kept = game.hands[1] & ~drawn & ~game.shown
            secret = PACK & ~(game.discards | game.shown | 1 << turned)
            note_draw(beliefs, kept.bit_count(), drawn.bit_count(), secret)
    return beliefs
