"""The coach's reasons: which kinds are given, and whether they are true."""

import argparse
import random
import sys
from collections import Counter

from durak.bots.versions import choose
from durak.coach.analysis import analyse
from durak.coach.english import sentence
from durak.coach.reasons import in_favour
from durak.coach.review import judged
from durak.engine.cards import listed
from durak.engine.rules import CLASSIC
from durak.engine.view import view_of
from tests.benchmarks._figures import on_all_cores
from tests.coach.checker import holds
from tests.playing import any_table, shuffled_game

LEARNERS = ("mouse", "hare", "rooster", "hedgehog", "wolf")


def reasons_in(seed):
    """At each choice of a learner against Medium. Every other game is at a bigger table."""
    rng, rows, rules = random.Random(seed), [], CLASSIC
    while seed % 2 == 0 and rules.seats == 2:
        rules = any_table(rng)
    game, learner = shuffled_game(f"student {seed}", rules), LEARNERS[seed % len(LEARNERS)]
    while not game.over:
        view = view_of(game, game.mover)
        move = choose("medium" if game.mover else learner, view)
        if game.mover == 0 and len(game.legal) > 1:
            found, ranking = judged(view, move), analyse(view)
            hint = in_favour(view, ranking[0], ranking)
            untrue = [one for one in (found.reason, hint) if one and not holds(view, one)]
            rows.append((view, found.reason, hint, untrue))
        game.play(move)
    return rows


def shares(reasons):
    kinds = Counter(next(f.kind for _, f in one.parts if f.kind != "ahead") for one in reasons)
    return ", ".join(f"{kind} {count / len(reasons):.0%}" for kind, count in kinds.most_common())


def described(view, reason):
    """All that the player could know, for a reader who has not seen the code."""
    notation = view.rules.notation

    def names(cards):
        return " ".join(notation.names(cards)) or "none"

    talon = f"{view.talon_count}, with {names([view.turned])} face up" if view.talon_count else 0
    lines = [
        f"Rules: {view.rules.changes or 'classic'}. Trumps: {'CDHS'[view.trump]}.",
        f"Draw pile: {talon}.",
        f"You are seat 0. Seat {view.attacker} attacks seat {view.defender}"
        f"{', who is taking' * view.taking}, with at most {view.limit} cards.",
        f"Attacks: {names(view.attacks)}. Beaten, in order, by: {names(view.defences)}.",
        f"Your hand: {names(listed(view.hand))}.",
        *(
            f"Seat {seat} has {view.counts[seat]} cards. Known: {names(listed(view.known(seat)))}."
            for seat in view.playing[1:]
        ),
        f"Not seen by you: {names(listed(view.unseen))}.",
        f"You played {names([reason.played])}. The coach prefers {names([reason.better])}.",
        f"COACH: {sentence(reason.message(notation))}",
    ]
    return "\n".join(lines)


def show(faults, count):
    rng, bigger = random.Random(1), count // 3 + 1
    chosen = rng.sample([one for one in faults if one[0].rules.seats == 2], count - bigger)
    chosen += rng.sample([one for one in faults if one[0].rules.seats > 2], bigger)
    for number, fault in enumerate(chosen, 1):
        print(f"\n#{number}\n{described(*fault)}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=60)
    parser.add_argument("--first", type=int, default=0, help="the first game's seed")
    parser.add_argument("--show", type=int, default=0, help="reasons to print with their positions")
    options = parser.parse_args()
    seeds = range(options.first, options.first + options.games)
    rows = [row for game in on_all_cores(reasons_in, seeds) for row in game]
    faults = [(view, reason) for view, reason, *_ in rows if reason]
    print(f"{len(rows)} positions, {len(faults)} faults")
    print(f"Faults: {shares([reason for _, reason in faults])}")
    print(f"Hints: {shares([hint for _, _, hint, _ in rows])}")
    refused = [described(view, reason) for view, *_, untrue in rows for reason in untrue]
    print(f"The checker refused {len(refused)}", *refused, sep="\n\n")
    if options.show:
        show(faults, options.show)
    sys.exit(bool(refused))
