"""How long a game takes for six people who each react in a second, here and in another checkout.

They play the cheapest card, and answer whatever they are asked, one question at a time. Where the
server asks only the mover, or passes for them, they do nothing more. Both have the same deals.
"""

import argparse
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from statistics import mean

from durak.bots.greedy import greedy_move
from durak.engine.notation import NOTATIONS, SUITS
from tests.friends.guests import seated
from tests.servers import ROOT, durak_serve

REACTION, SILENCE, SEATS, NOTATION = 1, 8, 6, NOTATIONS[52]
SAME_DEALS = """import itertools, sys
from durak.cli import main
from durak.match import match
deck, numbers, seen = match.seeded_deck, itertools.count(), {}
def same(seed, number, pack):
    if seed not in seen:
        seen[seed] = next(numbers)
    return deck(f"passing{seen[seed]}", number, pack)
match.seeded_deck = same
sys.exit(main())"""


def cheapest(view, legal):
    moves = tuple(map(NOTATION.move, legal))
    return NOTATION.name(greedy_move(moves, SUITS.index(view["trump"]), view["talon_count"]))


def would_pass(view):
    ranks = {card[0] for card in view["attacks"] + view["defences"]}
    return cheapest(view, [*(card for card in view["hand"] if card[0] in ranks), "done"]) == "done"


def take_part(guest, events):
    """Returns when the game is over. A card that was chosen ahead is played as the turn comes."""
    answered, chosen, heard = None, None, time.monotonic()
    while (seen := events[-1])["state"] != "over":
        view, is_new = seen["view"], "awaited" in seen
        question = view["attacks"][:], view["defences"][:], view["taking"], view["discards"]
        legal = view["legal"]
        my_turn = seen["seat"] in seen["awaited"] if is_new else legal not in ([], ["done"])
        if my_turn and answered != seen["ply"]:
            time.sleep(REACTION * (chosen != question))
            answered, chosen = seen["ply"], None
            guest.do("moves", ply=answered, move=cheapest(view, legal))
        elif not my_turn and seen.get("adding") == "asked" and chosen != question:
            time.sleep(REACTION)
            chosen = question
            if would_pass(view):
                guest.do("pass", ply=seen["ply"])
        else:
            time.sleep(0.02)
        if time.monotonic() > heard + SILENCE:
            heard = time.monotonic()
            guest.look(f"?since={seen['version']}")
    return time.monotonic(), seen["ply"]


def one_game(guests):
    with ExitStack() as stack, ThreadPoolExecutor(SEATS) as pool:
        streams, start = [stack.enter_context(guest.stream()) for guest in guests], time.monotonic()
        end, plies = min(pool.map(take_part, guests, streams))
    return end - start, plies


def games_in(checkout, count):
    command = sys.executable, "-c", SAME_DEALS
    with tempfile.TemporaryDirectory() as folder:
        flags = Path(folder, "db"), "--rate", "0", "--site", ROOT / "dist"
        with durak_serve(*flags, command=command, cwd=checkout) as server:
            tables = [seated(*[server.url] * SEATS, seats=SEATS, pack=52) for _ in range(count)]
            with ThreadPoolExecutor(count) as pool:
                return list(pool.map(one_game, tables))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", type=Path, required=True, metavar="CHECKOUT")
    parser.add_argument("--games", type=int, default=4)
    options = parser.parse_args()
    with ThreadPoolExecutor() as both:
        ours, theirs = both.map(games_in, (ROOT, options.against), [options.games] * 2)
    for (seconds, plies), (before, earlier_plies) in zip(ours, theirs, strict=True):
        print(f"{seconds:.0f} s for {plies} moves, against {before:.0f} s for {earlier_plies}")
    print(f"Ratio: {mean(one[0] for one in ours) / mean(one[0] for one in theirs):.2f}")
