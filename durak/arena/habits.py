"""Player A's faults in the saved games, and the habits behind them."""

from collections.abc import Iterable
from typing import NamedTuple

from durak.coach.review import choices_of, judged
from durak.formats.jsontext import Json
from durak.match.match import Match

HABITS_SHOWN = 3
# The page's texts are not part of the package. A test holds this copy to web/locales/en.json.
HABIT_NAMES = {
    "ending": "Slips in the ending",
    "misses_swap": "Forgets to swap",
    "spends_trumps": "Spends trumps early",
    "takes_readily": "Takes too readily",
    "never_takes": "Beats when taking is cheaper",
    "misses_throw_ins": "Misses throw-ins",
    "throws_too_much": "Throws in too much",
    "transfers": "Misjudges transfers",
    "opens_ranks": "Beats with the wrong card",
    "leads_high": "Attacks with high cards",
    "wrong_attack": "Picks the wrong attack",
}


class Fault(NamedTuple):
    habit: str
    cost: float  # the chance that it gave up
    ply: int
    move: str
    better: str


def faults_in(match: Match) -> list[Fault]:
    """Seat 0's, in a match of one game."""
    name, faults = match.setup.rules.notation.name, []
    for view, move in choices_of(match, 0):
        found = judged(view, move)
        if found.habit and found.verdict:
            best = found.verdict.best
            cost = best.chance - found.verdict.played.chance
            faults.append(Fault(found.habit, cost, found.ply, name(move), name(best.move)))
    return faults


def _habit(habit: str, cases: list[tuple[str, Fault]]) -> Json:
    file, worst = max(cases, key=lambda case: case[1].cost)
    return {
        "habit": habit,
        "name": HABIT_NAMES[habit],
        "times": len(cases),
        "cost": round(sum(fault.cost for _, fault in cases) / len(cases), 3),
        "example": {"file": file, "ply": worst.ply, "move": worst.move, "better": worst.better},
    }


def costliest(faults: Iterable[tuple[str, Fault]]) -> list[Json]:
    """From faults with their files. The habit that cost most in all comes first."""
    cases: dict[str, list[tuple[str, Fault]]] = {}
    for file, fault in faults:
        cases.setdefault(fault.habit, []).append((file, fault))
    habits = [_habit(habit, found) for habit, found in cases.items()]
    return sorted(habits, key=lambda one: -one["times"] * one["cost"])


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"


def describe_habits(result: Json) -> str:
    lines = [f"Saved {_counted(len(result['files']), 'game')} in {result['folder']}"]
    if result["reviewed"]:
        found = "The costliest habits of" if result["habits"] else "The coach found no fault of"
        games = _counted(result["reviewed"], "game")
        lines.append(f"{found} {result['a']} in the first {games}" + ":" * bool(result["habits"]))
    for one in result["habits"][:HABITS_SHOWN]:
        example, times = one["example"], _counted(one["times"], "time")
        cost = f"{100 * one['cost']:.1f} points of chance"
        lines += [
            f"  {one['name']}: {times}, costing {cost} on average",
            f"    See {example['file']}, move {example['ply'] + 1}: "
            f"{example['move']}, where {example['better']} was better",
        ]
    return "\n".join(lines)
