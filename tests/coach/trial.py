"""What comes of a move, found by playing it in deals that fit the view. Cards are names here."""

from functools import cache

from durak.engine.cards import DONE, SWAP, TAKE, card_of, is_transfer, listed
from durak.engine.view import determinize

RANKS = "23456789TJQKA"


class Trial:
    def __init__(self, view):
        self.view, self.rules, self.move = view, view.rules, view.rules.notation.move
        self.trump, self.hand = "CDHS"[view.trump], self.names(view.hand)
        self.table, unseen = self.names(view.table), listed(view.unseen)
        # Between them, these put every unseen card in every hidden place.
        self.deals = [
            determinize(view, unseen[at:] + unseen[:at]) for at in range(len(unseen) or 1)
        ]
        self.opponents = [s for s in view.playing if self.rules.side(s) != self.rules.side(0)]
        self.answers, self.thrown = cache(self._answers), cache(self._thrown)

    def names(self, cards):
        return set(self.rules.notation.names(listed(cards)))

    def after(self, move):
        return [deal.after(self.move(move)) for deal in self.deals]

    def kept(self, move):
        return self.names(self.deals[0].hands[0]) - {move[-2:]}

    def held_by(self, seats):
        """In each deal."""
        return [self.names(sum(deal.hands[seat] for seat in seats)) for deal in self.deals]

    def is_trump(self, move):
        return move[-1] == self.trump

    def is_strong(self, card):
        return self.is_trump(card) or card[-2] in "QKA"

    def worth(self, card):
        return self.is_trump(card), RANKS.index(card[-2])

    def beats(self, card, attack):
        return self.worth(card) > self.worth(attack) and card[-1] in (attack[-1], self.trump)

    def pairs_with(self, move):
        return {card for card in self.kept(move) if card[0] == move[-2]}

    def _answers(self, attack):
        """In each deal, what the defender can do about this card, other than take."""
        found = []
        for game in self.after(attack[-2:]):
            assert game.mover == game.defender
            # Of a lead of several, the earlier cards are answered first.
            cards = {one for one in self.names(game.hands[game.mover]) if self.beats(one, attack)}
            passes = self.rules.notation.names(move for move in game.legal if is_transfer(move))
            found.append(cards | set(passes))
        return found

    def _thrown(self, move):
        """In each deal, what the others are offered to throw in after this move."""
        found = []
        for game in self.after(move):
            cards = set()
            if game.mover == game.defender:
                game.play(TAKE)  # which brings no new rank
            while game.table and not game.over:
                offered = (one for one in game.legal if one not in (DONE, SWAP) and game.mover)
                cards |= set(self.rules.notation.names(map(card_of, offered)))
                game.play(DONE)
            found.append(cards)
        return found


def always(deals):
    return set.intersection(*deals)


def ever(deals):
    return set.union(*deals)
