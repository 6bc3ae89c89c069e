"""`durak arena`, `durak opponents` and `durak train`."""

import json
import os
from argparse import Namespace
from pathlib import Path

from durak import bots
from durak.bots.ladder import Rating, level_of
from durak.engine.errors import InputError
from durak.formats.rules import RULE_NAMES, rules_from_names

from .options import Commands, between, command, needing_extra

RATINGS = Path(bots.__file__).with_name("ratings.json")  # written by `opponents --measure --json`
USUAL_REVIEWED = 20  # games, at about 2 s each


def run_arena(options: Namespace) -> None:
    """Play two levels, baselines or outside bots against each other."""
    from durak.arena.contest import Contest, run
    from durak.arena.players import ANSWER_SECONDS
    from durak.arena.report import describe

    if options.review is not None and options.save is None:
        raise InputError("review", "--review needs --save FOLDER, since it points to saved games")
    reviewed = USUAL_REVIEWED if options.review is None else options.review
    timeout = options.timeout or ANSWER_SECONDS
    rules = rules_from_names(options.rules, options.seats, options.pack)
    contest = Contest(options.a, options.b, options.seed, rules, timeout, options.save, reviewed)
    deals = options.deals or (20_000 if options.sprt else 200)
    report = run(contest, deals, options.jobs, options.sprt)
    print(json.dumps(report) if options.json else describe(report))


def run_opponents(options: Namespace) -> None:
    """List the ladder of opponents, weakest first."""
    ratings: list[Rating]
    if options.measure:
        from durak.arena.ratings import rate, round_robin

        ratings = rate(round_robin(options.measure, options.seed, options.jobs))
    else:
        ratings = json.loads(RATINGS.read_text())
    if options.json:
        print(json.dumps(ratings))
        return
    print("opponent  level   rating (95% range)")
    for one in ratings:
        name, (low, high), level = one["id"], one["interval"], level_of(one["id"])
        step = f"scores {one['step']}% against the one below" if one["step"] else ""
        rating = f"{one['rating']:5} ({low} to {high})"
        print(f"{name:9} {level * (level != name):7} {rating}  {step}".rstrip())


def run_train(options: Namespace) -> None:
    """Train the network by self-play. Run it again to resume."""
    with needing_extra("train"):
        from durak.training.run import Settings, Trainer

    settings = Settings(
        options.seed, options.games, options.round_games, options.network, options.rate
    )
    Trainer(options.folder, settings, options.start and options.start.read_bytes()).run(
        options.rounds
    )
    print(f"The weights and the learning curve are in {options.folder}")


def register(commands: Commands) -> None:
    parser = command(commands, "arena", run_arena)
    players = (
        "a level (hard, hard@anna-1), coach, a baseline (greedy), or a bot's command in quotes"
    )
    parser.add_argument("a", metavar="A", help=players)
    parser.add_argument("b", metavar="B", help="the same choices")
    parser.add_argument("--deals", type=between(1), help="each is played from every side (200)")
    parser.add_argument("--seed", default="1")
    parser.add_argument("--jobs", type=between(1, 1024), default=os.cpu_count() or 1)
    parser.add_argument("--rules", default="", help=",".join(RULE_NAMES))
    parser.add_argument("--seats", type=int, default=2, help="B takes all but A's side")
    parser.add_argument("--pack", type=int, default=36)
    parser.add_argument(
        "--timeout", type=between(1, 86_400), metavar="SECONDS", help="for a bot's answer (60)"
    )
    parser.add_argument(
        "--sprt",
        nargs="?",
        const=15,
        type=between(1, 800),
        metavar="ELO",
        help="stop once it is clear whether A is this much stronger (15) or no stronger",
    )
    parser.add_argument(
        "--save", type=Path, metavar="FOLDER", help="keep the games, and name A's costliest habits"
    )
    parser.add_argument(
        "--review",
        type=between(0),
        metavar="GAMES",
        help=f"how many saved games to look for habits in ({USUAL_REVIEWED}, at about 2 s each)",
    )
    parser.add_argument("--json", action="store_true")

    parser = command(commands, "opponents", run_opponents)
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--measure", type=between(1), metavar="DEALS", help="play a round robin")
    parser.add_argument("--seed", default="1")
    parser.add_argument("--jobs", type=between(1, 1024), default=os.cpu_count() or 1)

    parser = command(commands, "train", run_train)
    parser.add_argument("folder", type=Path, help="for the checkpoint, weights and curve")
    parser.add_argument("--network", choices=("classic", "tables"), default="classic")
    parser.add_argument("--start", type=Path, metavar="WEIGHTS", help="a file to go on from")
    parser.add_argument("--rate", type=float, default=1.2e-3, help="of learning, at first (0.0012)")
    parser.add_argument("--seed", type=between(0), default=1)
    parser.add_argument("--games", type=between(1), default=3_500_000)
    parser.add_argument("--round-games", type=between(1), default=50_000, help="per checkpoint")
    parser.add_argument("--rounds", type=between(1), help="pause after this many more rounds")
