"""Plain facts of a position that separate two moves."""

from durak.bots.greedy import cost_of
from durak.engine.cards import (
    BEATERS,
    DONE,
    SAME_RANK,
    SUIT_CARDS,
    SWAP,
    TAKE,
    Card,
    Cards,
    Move,
    card_of,
    is_transfer,
    listed,
    ranks_of,
)
from durak.engine.seating import seating_of
from durak.engine.view import View

from .claims import Claim
from .support import SUPPORT


def is_trump(view: View, move: Move) -> bool:
    return card_of(move) >= 0 and card_of(move) & 3 == view.trump


def is_strong(view: View, card: Card) -> bool:
    """A trump, or a queen or better."""
    return card & 3 == view.trump or card >= view.rules.pack - 12


def _may_be_thrown(view: View, card: Card, *, known: bool) -> Cards:
    """What this defence would newly let in: cards that are known to be held, or that may be."""
    if len(view.attacks) >= view.limit or ranks_of(view.table) >> card & 1:
        return 0
    throwers = seating_of(view.rules, view.playing).roles[view.attacker].throwers
    held = sum(map(view.known, throwers))
    return SAME_RANK[card] & (held if known else held | view.unseen)


def _mates(view: View, card: Card) -> Cards:
    return view.hand & SAME_RANK[card] & ~(1 << card)


def _in_defence(view: View, better: Move, played: Card) -> Claim | None:
    def lets_in(move: Move, *, known: bool) -> Cards:
        return _may_be_thrown(view, move, known=known) if move < TAKE else 0

    if (thrown := lets_in(played, known=True)) and not lets_in(better, known=True):
        return Claim("opens_rank", better, played, listed(thrown)[0])
    if better < TAKE and lets_in(played, known=False) and not lets_in(better, known=False):
        on_table = ranks_of(view.table) >> better & 1
        return Claim("new_rank" if on_table else "dead_rank", better, played)
    return None


def _in_attack(view: View, better: Card, played: Card) -> Claim | None:
    known, beaters, trumps = view.known(view.defender), BEATERS[view.trump], SUIT_CARDS[view.trump]
    if (answers := known & beaters[played] & ~trumps) and not known & beaters[better] & ~trumps:
        return Claim("known_answer", better, played, listed(answers)[0])
    mates = _mates(view, better) & ~trumps
    if not view.attacks and view.limit > 1 and mates and not _mates(view, played):
        return Claim("follow_up", better, played, listed(mates)[0])
    return None


def _between_cards(view: View, better: Card, played: Card) -> Claim | None:
    found = None
    if not view.attacking:
        found = _in_defence(view, better, played)
    elif not view.taking:
        found = _in_attack(view, better, played)
    if not found and cost_of(played, view.trump) > cost_of(better, view.trump) and view.talon_count:
        return Claim("sheds_lower" if view.attacking else "cheaper_beat", better, played)
    return found


def plain_fact(view: View, better: Move, played: Move) -> Claim | None:
    SUPPORT.check(view.rules)
    if better == SWAP:
        return Claim("swap", better, played, view.turned) if view.turned != view.trump else None
    if is_trump(view, played) and not is_trump(view, better) and view.talon_count:
        last = (view.hand & SUIT_CARDS[view.trump]).bit_count() == 1
        kind = "last_trump" if last else "spends_trump"
        return Claim(kind, better, played, numbers={"count": view.talon_count})
    if is_transfer(better) and played <= TAKE:
        return Claim("transfer", better, played, numbers={"count": len(view.attacks) + 1})
    cheap = better < TAKE and not is_strong(view, better)
    if played == TAKE and cheap:
        pile = {"count": view.table.bit_count()}
        return Claim("needless_take", better, played, view.unbeaten[0], pile)
    if played == DONE and cheap:
        return Claim("pile_on" if view.taking else "throw_in", better, played)
    if played >= TAKE:
        return None
    if better == DONE and is_strong(view, played) and view.talon_count:
        return Claim("gives_strong" if view.taking else "wastes_strong", better, played)
    if better == TAKE:
        return _in_defence(view, better, played)
    return _between_cards(view, better, played) if better < TAKE else None


def tip_against(view: View, better: Move, played: Move) -> str | None:
    """The beginner's tip that `played` keeps to and `better` does not."""
    if not view.talon_count or SWAP in (better, played):
        return None
    if is_trump(view, better) and not is_trump(view, played):
        return "keep_trumps"
    if played >= TAKE or is_trump(view, played):
        return None
    if better == TAKE:
        return "beat"
    if better == DONE:
        return None if is_strong(view, played) else "throw_in"
    if better < TAKE and better >> 2 > played >> 2:
        return "lead_low" if view.attacking else "beat_low"
    return None
