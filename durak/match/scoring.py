"""The score, which only a table for two has."""

from durak.engine.game import Game

WINS_NEEDED = 3
GAME_POINTS, CARD_POINTS, COUNTED_CARDS, MATCH_POINTS = 100, 10, 10, 200


def has_won(game: Game, seat: int) -> bool:
    return game.outcome is not None and game.outcome.result(seat) > 0


def counted_cards(game: Game, seat: int) -> int:
    """Of those that the other seat was left with."""
    scores = game.rules.seats == 2 and has_won(game, seat)
    return min(COUNTED_CARDS, game.hands[1 - seat].bit_count()) if scores else 0


def points(game: Game, seat: int) -> int:
    scores = game.rules.seats == 2 and has_won(game, seat)
    return GAME_POINTS + CARD_POINTS * counted_cards(game, seat) if scores else 0
