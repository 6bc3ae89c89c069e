"""A series of games on one seed: who leads next, and who has won."""

from collections.abc import Sequence
from typing import NamedTuple

from durak.engine.cards import Card
from durak.engine.deal import seeded_deck
from durak.engine.errors import InputError
from durak.engine.game import Game
from durak.engine.rules import CLASSIC, HAND_SIZE, Rules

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
    levels: tuple[str, ...] = ()  # from seat 1 on, where they differ from `level`
    names: tuple[str, ...] = ()  # from seat 1 on, at a table of friends. A computer has none.

    def level_at(self, seat: int) -> str:
        return self.levels[seat - 1] if self.levels and seat else self.level or "hard"


class Deal(NamedTuple):
    deck: tuple[Card, ...]
    first: int
    own_deck: bool
    own_first: bool
    last: Card | None = None  # see Game.deal


def next_first(game: Game) -> int | None:
    """Who attacks first after this game. After a draw, the lowest trump decides."""
    duraks = game.outcome.duraks if game.outcome else ()
    return (duraks[0] - 1) % game.rules.seats if duraks else None


class Match:
    def __init__(self, setup: Setup) -> None:
        if setup.rules.seats > 2 and setup.length != "game":
            raise InputError("big_match", "a match is for two seats: more play a single game")
        self.setup = setup
        self.games: list[Game] = []
        self.deals: list[Deal] = []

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

    def position(self, index: int, moves: int = 0) -> Game:
        """Game `index` as it stood after so many moves."""
        deal = self.deals[index]
        game = Game.deal(deal.deck, deal.first, self.setup.rules, deal.last)
        for _, move in self.games[index].history[:moves]:
            game.play(move)
        return game

    def copy(self) -> "Match":
        clone = Match(self.setup)
        clone.games, clone.deals = (
            self.games[:-1] + [game.copy() for game in self.games[-1:]],
            self.deals[:],
        )
        return clone

    def seen_from(self, seat: int) -> "Match":
        """The same games, with the seats numbered from this one."""
        seats, own = self.setup.rules.seats, Match(self.setup)
        start, dealt = seat * HAND_SIZE, seats * HAND_SIZE
        for (deck, first, *_), played in zip(self.deals, self.games, strict=True):
            last = None if deck[dealt:] else played.first_turned
            game = own.deal(
                deck[start:dealt] + deck[:start] + deck[dealt:], (first - seat) % seats, last
            )
            for _, move in played.history:
                game.play(move)
            if played.outcome and not game.over:
                game.resign((played.outcome.duraks[0] - seat) % seats)
        return own

    @property
    def wins(self) -> list[int]:
        seats = range(self.setup.rules.seats)
        return [sum(has_won(game, seat) for game in self.games) for seat in seats]

    @property
    def over(self) -> bool:
        if self.setup.length == "game":
            return bool(self.games) and self.games[0].over
        return WINS_NEEDED in self.wins

    def bonus(self, seat: int = 0) -> int:
        return MATCH_POINTS if self.wins[seat] == WINS_NEEDED else 0

    def score(self, seat: int = 0) -> int:
        return sum(points(game, seat) for game in self.games) + self.bonus(seat)
