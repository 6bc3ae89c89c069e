"""Records that stop in telling positions."""

from functools import cache
from itertools import count

from durak.engine.cards import CARD_NAMES, names
from durak.engine.record import record_of, replay
from durak.session.door import perform
from tests.playing import deck_of, finished_match


def dealt(mine, theirs, turned, moves="", first=0, **keys):
    games = [{"deck": names(deck_of(mine, theirs, turned)), "first": first, "moves": moves}]
    return {"format": 1, "mode": "match", "level": "easy", "seed": "abc", "games": games, **keys}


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
        record, state = record_of(finished_match(str(next(seeds)), mode="game")), {}
        while "digest" not in state and not replay(record).wins[0]:
            state = perform({"do": "review", "record": record, "game": 1, **state})
        if state and state["digest"]["missedWins"] == [state["digest"]["turningPoint"]]:
            return record, state["digest"]["turningPoint"]
