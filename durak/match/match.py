"""A series of games on one seed: who leads next, and who has won."""

from collections.abc import Sequence
from typing import NamedTuple

from durak.engine.cards import Card, Cards
from durak.engine.deal import seeded_deck
from durak.engine.errors import InputError
from durak.engine.game import Game
from durak.engine.rules import CLASSIC, HAND_SIZE, Rules
from durak.engine.view import View, determinize, view_of

from .scoring import MATCH_POINTS, WINS_NEEDED, has_won, points

LENGTHS = ("daily", "match", "game")


class Setup(NamedTuple):
    length: str = "match"  # one of LENGTHS. Records and links store it as "mode".
    level: str | None = None
    seed: str | None = None
    rules: Rules = CLASSIC
    version: str | None = None  # of the computer. Records store it as "opponent".
    number: int = 1  # which of the seed's deals the first game is
    assisted: bool = False
    unaided: int = 0  # of an assisted match, the games that were over before any help
    start: int = 0  # the moves of the first game that were made before the player sat down
    levels: tuple[str, ...] = ()  # from seat 1 on, where they differ from `level`
    names: tuple[str, ...] = ()  # from seat 1 on, at a table of friends. A computer has none.
    portraits: tuple[str, ...] = ()  # likewise
    guessed: bool = False  # played with real cards: what seat 0 did not see has been filled in

    def level_at(self, seat: int) -> str:
        return self.levels[seat - 1] if self.levels and seat else self.level or "hard"


class Deal(NamedTuple):
    deck: tuple[Card, ...]
    first: int
    own_deck: bool
    own_first: bool
    last: Card | None = None  # see Game.deal
    position: View | None = None  # in place of a deal. The deck is then its unseen cards.

    def game(self, rules: Rules) -> Game:
        if self.position is None:
            return Game.deal(self.deck, self.first, rules, self.last)
        game = determinize(self.position, self.deck)
        starts = [game.bout_start()] if rules.transfer and not game.attacks else []
        return determinize(self.position, self.deck, starts)


def next_first(game: Game) -> int | None:
    """Who attacks first after this game. After a draw, the lowest trump decides."""
    duraks = game.outcome.duraks if game.outcome else ()
    return (duraks[0] - 1) % game.rules.seats if duraks else None


def deck_from(seat: int, deck: tuple[Card, ...], seats: int) -> tuple[Card, ...]:
    """The same deal, with the hands in order from this seat's."""
    start, dealt = seat * HAND_SIZE, seats * HAND_SIZE
    return deck[start:dealt] + deck[:start] + deck[dealt:]


class Match:
    def __init__(self, setup: Setup) -> None:
        if setup.rules.seats > 2 and setup.length != "game":
            raise InputError("big_match", "a match is for two seats: more play a single game")
        self.setup = setup
        self.games: list[Game] = []
        self.deals: list[Deal] = []
        # By game, the plies at which a computer moved for a person.
        self.stand_ins: dict[int, tuple[int, ...]] = {}
        self.called_off = False

    def deal(
        self, deck: Sequence[Card] | None = None, first: int | None = None, last: Card | None = None
    ) -> Game:
        setup = self.setup
        if self.over:
            raise InputError("match_over", "the match is already over")
        if self.games and not self.games[-1].over:
            raise InputError("unfinished", "the game before it is not finished")
        if deck is not None:
            cards = tuple(deck)
        elif setup.seed is not None:
            cards = seeded_deck(setup.seed, setup.number + len(self.games), setup.rules.pack)
        else:
            raise InputError("missing", 'it needs a "deck", or the record a "seed"', field="seed")
        due = next_first(self.games[-1]) if self.games else None
        game = Game.deal(cards, due if first is None else first, setup.rules, last)
        self.games.append(game)
        self.deals.append(Deal(cards, game.attacker, deck is not None, first is not None, last))
        return game

    def begin(self, deal: Deal) -> Game:
        """Adds a game that the record is to spell out, whatever its seed."""
        self.deals.append(deal._replace(own_deck=True, own_first=True))
        self.games.append(deal.game(self.setup.rules))
        return self.games[-1]

    def position(self, index: int, moves: int = 0) -> Game:
        """Game `index` as it stood after so many moves."""
        game = self.deals[index].game(self.setup.rules)
        for _, move in self.games[index].history[:moves]:
            game.play(move)
        return game

    def copy(self) -> "Match":
        clone = Match(self.setup)
        clone.games, clone.deals = (
            self.games[:-1] + [game.copy() for game in self.games[-1:]],
            self.deals[:],
        )
        clone.stand_ins, clone.called_off = {**self.stand_ins}, self.called_off
        return clone

    def note_stand_in(self) -> None:
        """The next move is a computer's, in a person's seat."""
        index = len(self.games) - 1
        self.stand_ins[index] = (*self.stand_ins.get(index, ()), len(self.games[-1].history))

    def stood_in_for(self, index: int) -> list[int]:
        """The seat of each move in that game that a computer made for a person."""
        return [self.games[index].history[ply][0] for ply in self.stand_ins.get(index, ())]

    def drop_last_game(self) -> None:
        del self.games[-1], self.deals[-1]
        self.stand_ins.pop(len(self.games), None)

    def seen_from(self, seat: int) -> "Match":
        """The same games, with the seats numbered from this one."""
        seats, own = self.setup.rules.seats, Match(self.setup)
        for (deck, first, *_), played in zip(self.deals, self.games, strict=True):
            last = None if deck[seats * HAND_SIZE :] else played.first_turned
            game = own.deal(deck_from(seat, deck, seats), (first - seat) % seats, last)
            for _, move in played.history:
                game.play(move)
            if played.outcome and not game.over:
                game.resign((played.outcome.duraks[0] - seat) % seats)
        own.stand_ins, own.called_off = {**self.stand_ins}, self.called_off
        return own

    def seat_in_seed(self, index: int) -> int | None:
        """The seat of the seed's deal that has become seat 0, if that game's deck is the seed's."""
        seed, rules = self.setup.seed, self.setup.rules
        if not seed:
            return None
        deck = seeded_deck(seed, self.setup.number + index, rules.pack)
        own, seats = self.deals[index].deck, range(rules.seats)
        return next((seat for seat in seats if deck_from(seat, deck, rules.seats) == own), None)

    def has_true_deal(self, index: int) -> bool:
        """Whether that game began with a deal, all of whose cards are known."""
        return not self.setup.guessed and self.deals[index].position is None

    def guessed_cards(self, game: Game) -> Cards:
        """The cards of the other hand that a record of a real game only guesses at."""
        if not self.setup.guessed:
            return 0
        return game.hands[1] & ~view_of(game, 0, history=False).known(1)

    def check_movers_hand(self, game: Game) -> None:
        if game.mover and self.guessed_cards(game):
            raise InputError("unknown_hand", "the hand of the player to move is not known")

    @property
    def wins(self) -> list[int]:
        seats = range(self.setup.rules.seats)
        return [sum(has_won(game, seat) for game in self.games) for seat in seats]

    @property
    def over(self) -> bool:
        if self.setup.length == "game":
            return bool(self.games) and self.games[0].over
        return self.called_off or WINS_NEEDED in self.wins

    def bonus(self, seat: int = 0) -> int:
        return MATCH_POINTS if self.wins[seat] == WINS_NEEDED else 0

    def score(self, seat: int = 0) -> int:
        return sum(points(game, seat) for game in self.games) + self.bonus(seat)
