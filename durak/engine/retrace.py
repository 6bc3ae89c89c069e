"""Finding a deal that leads to a view, so that its history can be read by playing it.

The moves are played on any deal. When a seat needs a card that it lacks, that card changes places
with one that the seat has not yet shown, in the deal as well as in the game.
"""

from .cards import DONE, MORE, NO_CARD, SAME_RANK, SWAP, Card, Cards, card_of, listed, mask
from .errors import IllegalMoveError
from .game import Game
from .rules import HAND_SIZE
from .view import View


def _dealt(view: View, deck: list[Card]) -> Game:
    dealt = HAND_SIZE * view.rules.seats
    hands = [mask(deck[start : start + HAND_SIZE]) for start in range(0, dealt, HAND_SIZE)]
    first, turned = view.history[0][0] if view.history else view.attacker, view.first_turned
    return Game(
        hands, deck[dealt:], view.trump, first, view.rules, first_bout=True, first_turned=turned
    )


def _give(game: Game, deck: list[Card], seat: int, cards: Cards) -> bool:
    hands = game.hands
    for card in listed(cards & ~hands[seat]):
        spares = hands[seat] & ~game.shown & ~cards
        if not spares or game.shown >> card & 1:
            return False
        spare = spares.bit_length() - 1
        both = 1 << card | 1 << spare
        holder = next((one for one, hand in enumerate(hands) if hand >> card & 1), None)
        if holder is not None:
            hands[holder] ^= both
        elif card in game.talon[:-1]:
            at = game.talon.index(card)
            game.talon = (*game.talon[:at], spare, *game.talon[at + 1 :])
        else:
            return False
        hands[seat] ^= both
        here, there = deck.index(card), deck.index(spare)
        deck[here], deck[there] = spare, card
        game.legal = game.find_legal()
    return True


def _needed(view: View, ply: int) -> Cards:
    """What the mover must hold: in a lead of several, the next card too."""
    move = view.history[ply][1]
    if move == SWAP:
        return 1 << view.trump
    card = card_of(move)
    if card == NO_CARD:
        return 0
    if move < MORE:
        return 1 << card
    if ply + 1 == len(view.history):
        return 1 << card | view.hand & SAME_RANK[card]
    return 1 << card | 1 << max(0, card_of(view.history[ply + 1][1]))


def retrace(view: View) -> Game | None:
    """The game as it was dealt, with the viewer in seat 0 and a guess for every unseen card.

    None if the history does not lead to the view, as in a made-up position.
    """
    if view.first_turned == NO_CARD:
        return None
    deck = sorted(range(view.rules.pack), key=lambda card: card == view.first_turned)
    game = _dealt(view, deck)
    for ply, (seat, move) in enumerate(view.history):
        if game.over or seat != game.mover or not _give(game, deck, seat, _needed(view, ply)):
            return None
        if move == DONE:
            game.forget_positions()  # they were of cards that have since changed places
        try:
            game.play(move)
        except IllegalMoveError:
            return None
    counts = tuple(hand.bit_count() for hand in game.hands)
    if (counts, len(game.talon), game.table) != (view.counts, view.talon_count, view.table):
        return None
    for seat, cards in enumerate((view.hand, *view.shown[1:])):
        if not _give(game, deck, seat, cards):
            return None
    start = _dealt(view, deck)
    start.shown = 0 if start.talon else 1 << view.first_turned
    return start


def replayed(view: View) -> Game | None:
    """A game that fits the view, and knows its past."""
    if game := retrace(view):
        for _, move in view.history:
            if game.over:
                return None
            game.play(move)
    return game
