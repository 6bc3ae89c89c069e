"""One-line reasons, as message keys. Each states a fact of the position, or is left out."""

from durak.bots.anna1.cards import price
from durak.engine.cards import (
    BEATERS,
    DONE,
    SAME_RANK,
    SUIT_CARDS,
    SWAP,
    TAKE,
    TRANSFER,
    Card,
    Cards,
    Move,
    card_of,
    listed,
    ranks_of,
)
from durak.engine.rules import CLASSIC
from durak.engine.view import View
from durak.formats.jsontext import Json

from .assess import Assessment

_JACK, _KING = 5, 7  # prices


def _reason(key: str, card: Card | None = None, **details: int) -> Json:
    return {
        "key": f"reason.{key}",
        **({} if card is None else {"card": CLASSIC.notation.name(card)}),
        **details,
    }


def _is_trump(view: View, move: Move) -> bool:
    return card_of(move) >= 0 and card_of(move) & 3 == view.trump


def _opened(view: View, card: Card) -> Cards:
    """Known cards of the opponent's that this defence would let it throw in."""
    if len(view.attacks) >= view.limit:
        return 0
    return view.known(1) & SAME_RANK[card] & ~ranks_of(view.table)


def _mates(view: View, card: Card) -> int:
    return (view.hand & SAME_RANK[card] & ~SUIT_CARDS[view.trump] & ~(1 << card)).bit_count()


def _between_cards(view: View, played: Card, better: Card) -> Json | None:
    if not view.attacking:
        if _opened(view, played) and not _opened(view, better):
            return _reason("opens_rank", listed(_opened(view, played))[0])
        on_table = ranks_of(view.table)
        if on_table >> better & 1 and not on_table >> played & 1:
            return _reason("new_rank")
    elif not view.taking:
        known, beaters = view.known(1), BEATERS[view.trump]
        if known & beaters[played] and not known & beaters[better]:
            answer = min(listed(known & beaters[played]), key=lambda card: price(card, view.trump))
            return _reason("known_answer", answer)
        if not view.attacks and _mates(view, better) and not _mates(view, played):
            return _reason("no_follow_up")
    if price(played, view.trump) > price(better, view.trump) + 1:
        return _reason("too_high", better)
    return None


def fault_of(view: View, played: Move, better: Move) -> Json | None:
    """What `played` does wrong that `better` does not."""
    if better == SWAP:
        return _reason("missed_swap", view.turned)
    if played == SWAP:
        return None
    if _is_trump(view, played) and not _is_trump(view, better) and view.talon_count:
        last = (view.hand & SUIT_CARDS[view.trump]).bit_count() == 1
        return _reason("last_trump" if last else "spends_trump", count=view.talon_count)
    if better >= TRANSFER and played < TRANSFER:
        return _reason("missed_transfer")
    if played == TAKE:
        return _reason("needless_take", count=view.table.bit_count())
    if played == DONE:
        return _reason("missed_throw_in", better)
    if played >= TRANSFER:
        return None
    if better == DONE and price(played, view.trump) >= _JACK:
        return _reason("gives_high" if view.taking else "wastes_high", played)
    if better == TAKE and _opened(view, played):
        return _reason("opens_rank", listed(_opened(view, played))[0])
    if better == TAKE and price(played, view.trump) >= _KING:
        return _reason("wastes_high", played)
    return _between_cards(view, played, better) if better < TAKE else None


def case_for(view: View, found: Assessment) -> Json | None:
    """Why the best move is worth playing."""
    move, cards = found.best, [move for move in view.legal if move < TAKE]
    if len(view.legal) == 1:
        return _reason("only_move")
    if found.exact:
        return _reason(("no_save", "holds_draw", "forces_win")[round(2 * found.chance)])
    if move == SWAP:
        return _reason("swap_up", view.turned)
    if move >= TRANSFER:
        return _reason("passes_back")
    cheapest = min((price(card, view.trump) for card in cards), default=0)
    if move in (TAKE, DONE):
        if cards and all(_is_trump(view, card) for card in cards):
            return _reason("keeps_trumps")
        return _reason("keeps_high") if cheapest >= _JACK else None
    if not view.attacking and ranks_of(view.table) >> move & 1:
        return _reason("same_rank")
    if view.attacking and not view.attacks and _mates(view, move):
        return _reason("follow_up")
    if price(move, view.trump) == cheapest:
        return _reason("sheds" if view.attacking else "cheapest_beat")
    return None
