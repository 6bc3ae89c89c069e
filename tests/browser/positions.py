"""Records that stop in telling positions."""

import json
import random
from base64 import urlsafe_b64encode
from functools import cache
from itertools import count

from durak.bots.solver import WIN, Solver
from durak.engine.cards import TAKE
from durak.engine.rules import Rules
from durak.formats.records import record_of, replay
from durak.match.match import Match, Setup
from tests.playing import CARD_NAMES, deck_of, finished_match, greedily, names, reviewed, winner_of

QUICK_TO_REVIEW = "?play=game&level=hard&seed=i&speed=instant"  # if `autoplay` plays it


ENDING = {"trump": "H", "hand": "6D 9C QH", "opponent": "8H 8S"}
HALF_KNOWN = {"trump": "H", "hand": "6D 9C TS JS QH KD", "opponent": "8S", "opponent_count": 5}
HALF_KNOWN |= {"turned": "7H", "talon_count": 9, "attacks": "7C"}


def position_link(position):
    text = urlsafe_b64encode(json.dumps(position).encode()).decode().rstrip("=")
    return f"?view=analysis#position={text}"


def dealt(mine, theirs, turned, moves="", first=0, **keys):
    games = [{"deck": names(deck_of(mine, theirs, turned)), "first": first, "moves": moves}]
    return {"format": 1, "mode": "match", "level": "easy", "seed": "abc", "games": games, **keys}


SIMPLE = dealt("7C 7D 7S 9D KS 6H", "8C 9C TD AS JH QH", "AH")
THROWING_IN = dealt("7C 7D 7S 9D KS 8H", "8C 9C TD AS JH QH", "AH", "7C take")


def beat_or_transfer():
    hands = "8H 8D 9C TS KD AS", "8C 7D 9S TD JS QD"
    return dealt(*hands, "AH", "8C", first=1, rules={"transfer": True})


def _crowded():
    """Twenty cards in hand and the sixth attack to beat, after nineteen cards taken one by one."""
    mine, last = "7H 8D 8S 8C 9D TS", "6C 6D 6S 7C 7D 7S"
    taken = [card for card in CARD_NAMES[::-1] if card not in f"{mine} {last} AH"][:19]
    bouts = " ".join(f"{card} take done" for card in taken)
    record = dealt(mine, "", "", f"{bouts} 6C 7H 6D 8D 6S 8S 7C 8C 7D 9D 7S", first=1)
    deck = deck_of(mine, " ".join(taken[:6]), "AH", " ".join([*taken[6:], last]))
    record["games"][0]["deck"] = names(deck)
    return record


CROWDED = _crowded()


@cache
def missed_win():
    """A lost game whose worst move threw away a forced win, and the number of that move."""
    seeds = count()
    while True:
        record = record_of(finished_match(str(next(seeds)), mode="game"))
        state = not replay(record).wins[0] and reviewed(record, 1)[0]
        if state and state["digest"]["missedWins"] == [state["digest"]["turningPoint"]]:
            return record, state["digest"]["turningPoint"]


@cache
def hands_of_every_size():
    """By the size of the player's hand, a record in which some of it can be played and some not."""
    found, seeds = {}, count()
    while len(found) < 30:
        seed = next(seeds)
        rng, match = random.Random(seed), Match(Setup("match", "easy", str(seed)))
        game = match.deal()
        while not game.over:
            size = game.hands[0].bit_count()
            playable = sum(move < len(CARD_NAMES) for move in game.legal)
            if game.mover == 0 and size <= 30 and 0 < playable < max(size, 2):
                found.setdefault(size, record_of(match))
            hoarding = seed % 2 and game.mover == 0 and TAKE in game.legal
            game.play(TAKE if hoarding else rng.choice(game.legal))
    return found


@cache
def big_win():
    """A game won with more cards in the computer's hand than are counted."""
    seeds = count()
    while True:
        match = Match(Setup("game", "easy", str(next(seeds))))
        game = match.deal()
        while not game.over:
            game.play(TAKE if game.mover and TAKE in game.legal else greedily(game))
        if winner_of(game) == 0 and game.hands[1].bit_count() > 10:
            return record_of(match)


def table_record(seed, until, **rules):
    """A game among cheapest-card players, up to the first position that `until` accepts."""
    company = ("medium", "fox", "hedgehog", "easy", "rooster")[: rules.get("seats", 2) - 1]
    seeds = count(seed)
    while True:
        levels = company if "seats" in rules else ()
        match = Match(Setup("game", "medium", str(next(seeds)), Rules(**rules), levels=levels))
        game = match.deal()
        while not (until(game) or game.over):
            game.play(greedily(game))
        if until(game):
            return record_of(match)


def full_table():
    """Six in teams, with one out, a defender taking, and the player asked to throw in."""

    def busy(game):
        asked = game.mover == 0 and len(game.legal) > 1 and game.taking
        return asked and len(game.seating.playing) == 5 and len(game.attacks) > 2

    return table_record(0, busy, seats=6, pack=52, teams=True)


def with_epaulettes():
    def hung(game):
        last = names(move for _, move in game.history[-5:])
        return winner_of(game) == 0 and [move[0] for move in last[-4:]] == ["6", "t", "6", "d"]

    return table_record(49376, lambda game: game.over and hung(game))  # the first such seed


def winning_move(player):
    game = replay(player.record()).games[0]
    return names(Solver(game, 10**6).keeping(game, game.legal, WIN))[0]
