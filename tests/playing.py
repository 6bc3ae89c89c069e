"""Games and positions for tests."""

import random
import string
from itertools import product

from durak.bots.greedy import greedy_move
from durak.bots.versions import choose, version_on
from durak.engine.cards import listed, mask
from durak.engine.game import Game
from durak.engine.rules import CLASSIC, Rules
from durak.engine.view import view_of
from durak.formats.records import record_of
from durak.match.daily import FIRST_DAY, daily_date
from durak.match.match import Match, Setup
from durak.session.dispatch import perform

CARD_NAMES, MOVE_NAMES = CLASSIC.notation.cards, CLASSIC.notation.moves
names, parse_move, parse_card = CLASSIC.notation.names, CLASSIC.notation.move, CLASSIC.notation.card
ALL_RULES = [Rules(*flags) for flags in product((False, True), repeat=4)]
SCOTLAND = "\U0001f3f4\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"  # its flag


class ShortBouts(Rules):
    """For code that must ask the engine for the limit of a bout."""

    def most_attacks(self, *, first_bout):
        return 2


def any_table(rng):
    pack = rng.choice([24, 36, 52])
    seats = rng.randint(2, min(6, pack // 6))
    rules = Rules(*(rng.random() < 0.5 for _ in Rules._fields))
    return rules._replace(seats=seats, pack=pack, teams=rules.teams and seats in (4, 6))


def kinds_of(moves, rules=CLASSIC):
    return {
        "card" if len(name) == 2 else name.strip(string.digits + string.ascii_uppercase)
        for name in rules.notation.names(moves)
    }


def every_kind(rules):
    return {"card", "take", "done", *["swap"] * rules.swap, *[">"] * rules.transfer}


def winner_of(game):
    return 1 - game.outcome.duraks[0] if game.outcome and game.outcome.duraks else None


def cards(text):
    return [parse_card(word) for word in text.split()]


def play(game, moves):
    for word in moves.split():
        game.play(game.rules.notation.move(word))
    return game


def deck_of(mine, theirs, turned, talon=""):
    """A deck that deals these cards, with the rest in order at the foot of the talon."""
    given = cards(f"{mine} {theirs} {turned} {talon}")
    return given + [card for card in range(36) if card not in given]


def position(*hands, trump="H", attacker=0, talon="", rules=CLASSIC):
    """The start of a bout, with every card that is not named out of play."""
    *held, left = ([*map(rules.notation.card, text.split())] for text in (*hands, talon))
    return Game([*map(mask, held)], left, "CDHS".index(trump), attacker, rules)


def ending(mine, theirs, trump, attacker=0, talon="", rules=CLASSIC):
    return position(mine, theirs, trump=trump, attacker=attacker, talon=talon, rules=rules)


def shuffled_game(seed, rules=CLASSIC):
    return Game.deal(random.Random(seed).sample(range(rules.pack), rules.pack), rules=rules)


def greedily(game):
    return greedy_move(game.legal, game.trump, len(game.talon))


def positions(seed, rules=CLASSIC, carelessness=0.3):
    """One game, as it stands before each move. The same object is yielded each time."""
    game, rng = shuffled_game(seed, rules), random.Random(seed)
    while not game.over:
        yield game
        game.play(rng.choice(game.legal) if rng.random() < carelessness else greedily(game))


def redealt(game, seat, rng):
    """The same game with everything that `seat` cannot see shuffled."""
    twin, others = game.copy(), [other for other in range(len(game.hands)) if other != seat]
    hidden = [*listed(sum(game.hands) & ~game.hands[seat] & ~game.shown), *game.talon[:-1]]
    rng.shuffle(hidden)
    for other in others:
        secret = listed(game.hands[other] & ~game.shown)
        twin.hands[other] = game.hands[other] & game.shown | mask(hidden.pop() for _ in secret)
    twin.talon = (*hidden, *game.talon[-1:])
    twin.legal = twin.find_legal()
    return twin


def finished_match(seed, level="easy", mode="match", player=greedily, rules=CLASSIC):
    match = Match(Setup(mode, level, seed, rules))
    version = version_on(daily_date(seed) or FIRST_DAY)
    while not match.over:
        game = match.deal()
        while not game.over:
            computer = game.mover == 1
            game.play(choose(level, view_of(game, 1), version) if computer else player(game))
    return match


def daily_record(day, level="easy", player=greedily):
    return record_of(finished_match(f"daily/{day}", level, "daily", player))


def random_player(seed):
    rng = random.Random(seed)
    return lambda game: rng.choice(game.legal)


def reviewed(record, game):
    """The notes and the digest, as the page gets them, and the progress at each step."""
    notes, progress, step = [], [], {"next": 0}
    while step["next"] is not None:
        step = perform({"do": "review", "record": record, "game": game, "ply": step["next"]})
        notes += [step["note"]] if step["note"] else []
        progress.append(step["progress"])
    digest = perform({"do": "digest", "record": record, "game": game, "notes": notes})
    return {"notes": notes, "digest": digest}, progress
