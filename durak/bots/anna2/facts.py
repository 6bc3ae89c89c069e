"""A view flattened to one list of integers, which is all that the network's inputs are made from."""

from durak.engine.cards import DONE, MOST_CARDS, mask
from durak.engine.retrace import retrace
from durak.engine.rules import MOST_SEATS, Rules
from durak.engine.view import View

from .evidence import EVIDENCE_SIZE, note_draw, note_move

HAND, UNSEEN, TABLE, UNBEATEN, TO_BEAT, TURNED, TRUMP, TALON = range(8)
ATTACKS, LIMIT, TAKING, ATTACKER, DEFENDER, PLAYING, SEATS, PACK, SWITCHES = range(8, 17)
# The rest have a place for each seat.
COUNTS = 17
SHOWN = COUNTS + MOST_SEATS
EVIDENCE = SHOWN + MOST_SEATS
FACTS_SIZE = EVIDENCE + MOST_SEATS * EVIDENCE_SIZE

WITH_TRANSFER, NO_SWAP, NO_DRAWS, SEVERAL, TEAMS, NEIGHBOURS, FIRST_FIVE = (
    1 << n for n in range(7)
)


def switches_of(rules: Rules) -> int:
    changed = rules.transfer, not rules.swap, not rules.draws, rules.several, rules.teams
    return sum(on << n for n, on in enumerate((*changed, rules.neighbours, rules.first_bout_five)))


def _note_history(facts: list[int], view: View) -> None:
    """A history that does not lead to the view, as in a made-up position, tells nothing."""
    game = retrace(view)
    for seat, move in view.history if game else ():
        if not game or game.over:
            break
        to_beat = game.attacks[len(game.defences)] if seat == game.defender else -1
        room = len(game.attacks) < game.limit
        addable = game.ranks * room if game.table else (1 << MOST_CARDS) - 1
        note_move(facts, EVIDENCE + seat * EVIDENCE_SIZE, move, to_beat, addable, game.trump)
        seen = sum(game.hands) | game.table
        game.play(move)
        for drawer, hand in enumerate(game.hands if move == DONE else ()):
            if drawn := (hand & ~seen).bit_count():
                kept = (hand & seen & ~game.shown).bit_count()
                note_draw(facts, EVIDENCE + drawer * EVIDENCE_SIZE, kept, drawn)


def facts_of(view: View) -> list[int]:
    seats, facts = view.rules.seats, [0] * FACTS_SIZE
    facts[:COUNTS] = (
        *(view.hand, view.unseen, view.table, mask(view.unbeaten)),
        *(-1 if view.attacking else view.unbeaten[0], view.turned, view.trump, view.talon_count),
        *(len(view.attacks), view.limit, int(view.taking), view.attacker, view.defender),
        *(mask(view.playing), seats, view.rules.pack, switches_of(view.rules)),
    )
    facts[COUNTS : COUNTS + seats] = view.counts
    facts[SHOWN : SHOWN + seats] = view.shown
    _note_history(facts, view)
    return facts
