"""`anna-1`'s network as an opponent in seat 1, reading seat 0's moves as it does in play."""

from durak.bots.anna1 import beliefs as b
from durak.bots.anna1.cards import PACK
from durak.bots.anna1.features import Facts, describe_after
from durak.bots.anna2 import facts as f
from durak.engine.cards import DONE, Move

from . import rules as r
from .compiled import Array, kernel

NOTES_SIZE = b.BELIEFS_SIZE + 36  # its beliefs, then room for the chances that they give


@kernel
def start(beliefs: Array) -> None:
    b.start_beliefs(beliefs)


@kernel
def watch_and_play(state: Array, beliefs: Array, move: Move) -> None:
    hand, trump, turned = state[r.HANDS], state[f.TRUMP], state[r.TALON_CARDS]
    held = hand | state[f.TABLE]
    if state[r.MOVER] == 0 and move <= DONE and state[f.TALON] > 1:
        swappable = 0 if state[f.SWITCHES] & f.NO_SWAP else 1 << trump
        addable, known = r.addable(state) & PACK, hand & state[r.SHOWN]
        b.note_move(beliefs, move, r.to_beat(state), addable, trump, known, swappable)
    r.play(state, move)
    drawn = state[r.HANDS] & ~held
    if move == DONE and drawn:
        kept = state[r.HANDS] & ~drawn & ~state[r.SHOWN]
        secret = PACK & ~(state[r.DISCARDS] | state[r.SHOWN] | 1 << turned)
        b.note_draw(beliefs, kept.bit_count(), drawn.bit_count(), secret)


@kernel
def describe_moves(rows: Array, facts: Array, beliefs: Array, moves: Array) -> None:
    known, theirs, chances = facts[f.SHOWN + 1], facts[f.COUNTS + 1], beliefs[b.BELIEFS_SIZE :]
    b.fill_chances(chances, beliefs, facts[f.UNSEEN], theirs - known.bit_count())
    its_facts = Facts(
        hand=facts[f.HAND],
        hand_shown=facts[f.SHOWN],
        known=known,
        unseen=facts[f.UNSEEN],
        table=facts[f.TABLE],
        unbeaten=facts[f.UNBEATEN],
        to_beat=facts[f.TO_BEAT],
        turned=facts[f.TURNED],
        trump=facts[f.TRUMP],
        their_count=theirs,
        talon=facts[f.TALON],
        attacks=facts[f.ATTACKS],
        limit=facts[f.LIMIT],
        attacking=facts[f.DEFENDER],
        taking=facts[f.TAKING],
        house_rules=facts[f.SWITCHES] & 7,
        not_greedy=beliefs[b.NOT_GREEDY],
    )
    for index in range(len(moves)):
        describe_after(rows[index], its_facts, chances, moves[index])
