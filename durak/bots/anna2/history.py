"""What a view's history tells of the other seats."""

from durak.engine.cards import DONE, MOST_CARDS
from durak.engine.retrace import retrace
from durak.engine.rules import MOST_SEATS
from durak.engine.view import View

from .evidence import EVIDENCE_SIZE, GREEDY_RUN, note_draw, note_move

TELLING_MOVES, SURE_MOVES = 10, 18  # enough to guess its cards by, and to risk cards on a trap


def seems_greedy(evidence: list[int], seat: int, moves: int = TELLING_MOVES) -> bool:
    """A seat counts as competent until its moves show otherwise."""
    return evidence[seat * EVIDENCE_SIZE + GREEDY_RUN] >= moves


def evidence_from(view: View) -> list[int]:
    """A history that does not lead to the view, as in a made-up position, tells nothing."""
    game, evidence = retrace(view), [0] * (MOST_SEATS * EVIDENCE_SIZE)
    for seat, move in view.history:
        if not game or game.over:
            break
        to_beat = game.attacks[len(game.defences)] if seat == game.defender else -1
        room = len(game.attacks) < game.limit
        addable = game.ranks * room if game.table else (1 << MOST_CARDS) - 1
        shown = game.hands[seat] & game.shown
        note_move(evidence, seat * EVIDENCE_SIZE, move, to_beat, addable, game.trump, shown)
        seen = sum(game.hands) | game.table
        game.play(move)
        for drawer, hand in enumerate(game.hands if move == DONE else ()):
            if drawn := (hand & ~seen).bit_count():
                kept = (hand & seen & ~game.shown).bit_count()
                note_draw(evidence, drawer * EVIDENCE_SIZE, kept, drawn)
    return evidence
