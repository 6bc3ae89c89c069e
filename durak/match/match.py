"""A series of games on one seed: who leads next, who has won, and the score."""

from collections.abc import Sequence
from typing import NamedTuple

from .cards import Card
from .deal import seeded_deck
from .errors import InputError
from .game import Game
from .rules import CLASSIC, Rules

PLAYER, COMPUTER = 0, 1
MODES = ("daily", "match", "game")
LEVELS = ("easy", "medium", "hard")
WINS_NEEDED = 3
GAME_POINTS, CARD_POINTS, COUNTED_CARDS, MATCH_POINTS = 100, 10, 10, 200


class Setup(NamedTuple):
    mode: str = "match"
    level: str | None = None
    seed: str | None = None
    rules: Rules = CLASSIC
    opponent: str | None = None  # the computer's version
    number: int = 1  # which of the seed's deals the first game is
    assisted: bool = False


class Deal(NamedTuple):
    deck: tuple[Card, ...]
    first: int
    own_deck: bool
    own_first: bool


def counted_cards(game: Game) -> int:
    return min(COUNTED_CARDS, game.hands[COMPUTER].bit_count()) if game.winner == PLAYER else 0


def points(game: Game) -> int:
    return GAME_POINTS + CARD_POINTS * counted_cards(game) if game.winner == PLAYER else 0


def was_resigned(game: Game) -> bool:
    return game.winner is not None and bool(game.hands[game.winner] or game.table)


class Match:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.games: list[Game] = []
        self.deals: list[Deal] = []

    def deal(self, deck: Sequence[Card] | None = None, first: int | None = None) -> Game:
        if self.over:
            raise InputError("match_over", "the match is already over")
        if self.games and not self.games[-1].over:
            raise InputError("unfinished", "the game before it is not finished")
        if deck is not None:
            cards = tuple(deck)
        elif self.setup.seed is not None:
            cards = seeded_deck(self.setup.seed, self.setup.number + len(self.games))
        else:
            raise InputError("missing", 'it needs a "deck", or the record a "seed"', field="seed")
        winner = self.games[-1].winner if self.games else None
        game = Game(cards, winner if first is None else first, self.setup.rules)
        self.games.append(game)
        self.deals.append(Deal(cards, game.attacker, deck is not None, first is not None))
        return game

    def position(self, index: int, moves: int = 0) -> Game:
        """Game `index` as it stood after so many moves."""
        game = Game(self.deals[index].deck, self.deals[index].first, self.setup.rules)
        for _, move in self.games[index].history[:moves]:
            game.play(move)
        return game

    @property
    def wins(self) -> list[int]:
        return [sum(game.winner == seat for game in self.games) for seat in (PLAYER, COMPUTER)]

    @property
    def over(self) -> bool:
        if self.setup.mode == "game":
            return bool(self.games) and self.games[0].over
        return WINS_NEEDED in self.wins

    @property
    def bonus(self) -> int:
        return MATCH_POINTS if self.wins[PLAYER] == WINS_NEEDED else 0

    @property
    def score(self) -> int:
        return sum(map(points, self.games)) + self.bonus
