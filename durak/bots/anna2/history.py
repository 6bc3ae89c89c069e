"""What a view's history tells of the other seats."""

from typing import NamedTuple

from durak.engine.cards import DONE, MOST_CARDS, card_of
from durak.engine.retrace import retrace
from durak.engine.rules import MOST_SEATS
from durak.engine.view import View

from .evidence import EVIDENCE_SIZE, REFUSED, SKIPPED, note_draw, note_move

TELLING_MOVES = 12


class History(NamedTuple):
    evidence: list[int]
    cheap_cards: list[int]  # by seat, the cards played without once being seen to pass a cheaper

    def seems_greedy(self, seat: int) -> bool:
        """A seat counts as competent until its moves show otherwise."""
        return self.cheap_cards[seat] >= TELLING_MOVES


def read_history(view: View) -> History:
    """One that does not lead to the view, as in a made-up position, tells nothing."""
    game, evidence = retrace(view), [0] * (MOST_SEATS * EVIDENCE_SIZE)
    played, thoughtful = [0] * MOST_SEATS, set()
    for seat, move in view.history:
        if not game or game.over:
            break
        at, card = seat * EVIDENCE_SIZE, card_of(move)
        if card >= 0:
            played[seat] += 1
            if (evidence[at + REFUSED] | evidence[at + SKIPPED]) >> card & ~game.shown >> card & 1:
                thoughtful.add(seat)
        to_beat = game.attacks[len(game.defences)] if seat == game.defender else -1
        room = len(game.attacks) < game.limit
        addable = game.ranks * room if game.table else (1 << MOST_CARDS) - 1
        note_move(evidence, at, move, to_beat, addable, game.trump)
        seen = sum(game.hands) | game.table
        game.play(move)
        for drawer, hand in enumerate(game.hands if move == DONE else ()):
            if drawn := (hand & ~seen).bit_count():
                kept = (hand & seen & ~game.shown).bit_count()
                note_draw(evidence, drawer * EVIDENCE_SIZE, kept, drawn)
    return History(evidence, [0 if seat in thoughtful else n for seat, n in enumerate(played)])
