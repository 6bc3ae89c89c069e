"""Games and positions for tests."""

import random
from itertools import product

from durak.bots.versions import choose
from durak.bots.greedy import greedy_move
from durak.engine.cards import PACK, listed, mask, parse_card, parse_move
from durak.engine.game import Game
from durak.match.match import COMPUTER, Match, Setup
from durak.formats.records import record_of
from durak.engine.rules import CLASSIC, Rules
from durak.engine.view import view_of

ALL_RULES = [Rules(*flags) for flags in product((False, True), repeat=4)]
SCOTLAND = "\U0001f3f4\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"  # its flag


def cards(text):
    return [parse_card(word) for word in text.split()]


def play(game, moves):
    for word in moves.split():
        game.play(parse_move(word))
    return game


def deck_of(mine, theirs, turned, talon=""):
    """A deck that deals these cards, with the rest in order at the foot of the talon."""
    given = cards(f"{mine} {theirs} {turned} {talon}")
    return given + [card for card in range(36) if card not in given]


def ending(mine, theirs, trump, attacker=0, talon="", rules=CLASSIC):
    """The start of a bout, with every card that is not named out of play."""
    game = Game.deal(range(36), attacker, rules)
    game.hands, game.talon = [mask(cards(mine)), mask(cards(theirs))], tuple(cards(talon))
    game.trump = "CDHS".index(trump)
    game.first_turned = game.talon[-1] if talon else game.trump
    game.swappable = 1 << game.trump if talon and rules.swap else 0
    game.discards = PACK & ~(game.hands[0] | game.hands[1] | mask(game.talon))
    game.limit = min(6, game.hands[1 - attacker].bit_count())
    game.bout_starts = (game.bout_start(),) if rules.transfer else ()
    game.legal = game.find_legal()
    return game


def shuffled_game(seed, rules=CLASSIC):
    return Game.deal(random.Random(seed).sample(range(36), 36), rules=rules)


def plainly(game):
    return greedy_move(game.legal, game.trump, len(game.talon))


def positions(seed, rules=CLASSIC, carelessness=0.3):
    """One game, as it stands before each move. The same object is yielded each time."""
    game, luck = shuffled_game(seed, rules), random.Random(seed)
    while not game.over:
        yield game
        game.play(luck.choice(game.legal) if luck.random() < carelessness else plainly(game))


def redealt(game, seat, luck):
    """The same game with everything that `seat` cannot see shuffled."""
    twin, secret = game.copy(), game.hands[1 - seat] & ~game.shown
    hidden = [*listed(secret), *game.talon[:-1]]
    luck.shuffle(hidden)
    count = secret.bit_count()
    twin.hands[1 - seat] = game.hands[1 - seat] & game.shown | mask(hidden[:count])
    twin.talon = (*hidden[count:], *game.talon[-1:])
    twin.legal = twin.find_legal()
    return twin


def finished_match(seed, level="easy", mode="match", player=plainly, rules=CLASSIC):
    match = Match(Setup(mode, level, seed, rules))
    while not match.over:
        game = match.deal()
        while not game.over:
            computer = game.mover == COMPUTER
            game.play(choose(level, view_of(game, COMPUTER)) if computer else player(game))
    return match


def daily_record(day, level="easy", player=plainly):
    return record_of(finished_match(f"daily/{day}", level, "daily", player))


def random_player(seed):
    luck = random.Random(seed)
    return lambda game: luck.choice(game.legal)
