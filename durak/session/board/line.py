"""A line of play in which some cards may be unknown.

The engine needs every card somewhere, so unknown ones stand in for one another. When the user names
one, it changes places with a stand-in in the deal, and the moves so far are played again.

A step of a line is a move. If it makes seat 0 draw unknown cards, they follow it: `done=7C=AS`, or
`done~7C~AS` where the user let them be guessed.
"""

from collections.abc import Iterable

from durak.engine.cards import MORE, NO_CARD, SWAP, Card, Cards, Move, card_of, listed
from durak.engine.errors import InputError
from durak.engine.events import Event, play_with_events
from durak.engine.game import Game
from durak.engine.view import View, view_of
from durak.match.match import Deal, Match, Setup


class Line:
    def __init__(self, setup: Setup, deal: Deal, unknown: Cards) -> None:
        self.match, self.unknown = Match(setup), unknown
        self.match.begin(deal)
        self.events: list[Event] = []  # of the last move
        self.has_guessed_draw = False
        self._count_cards()

    @property
    def game(self) -> Game:
        return self.match.games[0]

    @property
    def unnamed_draw(self) -> Cards:
        """The stand-ins in seat 0's hand. The line cannot go on until they are named."""
        return self.game.hands[0] & self.unknown

    @property
    def knows_mover(self) -> bool:
        return not self.game.hands[self.game.mover] & self.unknown

    def possible_moves(self) -> tuple[Move, ...]:
        """An unknown hand may hold any unknown card, but promises no second card of a lead."""
        if self.game.over or self.knows_mover:
            return self.game.legal
        game = self.game.copy()
        game.hands[game.mover] |= self.unknown
        return tuple(move for move in game.find_legal() if move < MORE)

    def movers_view(self) -> View:
        """No stand-in is in it."""
        if self.game.over:
            raise InputError("over", "the game is over")
        if self.unnamed_draw or not self.knows_mover:
            raise InputError("unknown_hand", "the hand of the player to move is not known")
        view = view_of(self.game, self.game.mover)
        if self.match.setup.guessed and self.match.deals[0].position:
            # Just what a link to it holds, so that the link gets the same answer.
            discards = view.discards & ~self.unknown
            return view._replace(discards=discards, history=(), first_turned=view.turned)
        return view

    def _count_cards(self) -> None:
        """Unknown cards are known once there is only one place for them."""
        places = *self.game.hands, self.game.discards
        if self.unknown.bit_count() == 1 or any(not self.unknown & ~cards for cards in places):
            self.unknown = 0

    def _give(self, seat: int, card: Card) -> bool:
        """Whether the card was unknown, and could be in that hand."""
        stand_ins = self.game.hands[seat] & self.unknown
        if card == NO_CARD or not (stand_ins and self.unknown >> card & 1):
            return False
        if not stand_ins >> card & 1:
            match, other = self.match, listed(stand_ins)[0]
            changed = {card: other, other: card}
            deck = tuple(changed.get(one, one) for one in match.deals[0].deck)
            match.deals[0] = match.deals[0]._replace(deck=deck)
            match.games[0] = match.position(0, len(self.game.history))
        self.unknown ^= 1 << card
        return True

    def move(self, move: Move) -> None:
        if self.unnamed_draw:
            raise InputError("unnamed_draw", "the cards that were drawn have not been named")
        self._give(self.game.mover, self.game.trump if move == SWAP else card_of(move))
        self.events = play_with_events(self.game, move)
        self._count_cards()

    def name_draw(self, cards: Iterable[Card]) -> None:
        named = tuple(cards)
        for card in named:
            if not self._give(0, card):
                name = self.game.rules.notation.name(card)
                raise InputError("not_drawn", f"{name} cannot be drawn here", card=name)
        if named:  # the last move drew other cards than it seemed to
            *before, (_, last) = self.game.history
            self.events = play_with_events(self.match.position(0, len(before)), last)
        self._count_cards()

    def play(self, steps: Iterable[str]) -> None:
        notation = self.game.rules.notation
        for number, step in enumerate(steps, 1):
            move, *drawn = step.replace("~", "=").split("=")
            try:
                self.move(notation.move(move))
                self.name_draw(map(notation.card, drawn))
            except InputError as error:
                raise error.within(f"move {number}", move=number) from None
            self.has_guessed_draw |= "~" in step
