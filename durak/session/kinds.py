"""The kinds of play, and all that sets one apart. A save or a command names one in `kind`."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from durak.engine.cards import listed
from durak.engine.view import View
from durak.formats.records import GameRecord

from . import talk, tutorial

if TYPE_CHECKING:
    from .messages import Screen


class Allows(NamedTuple):
    """The page reads these too."""

    assists: bool = True  # hints, undo and the tracker
    resigning: bool = True
    counted: bool = False  # played from the first card: it has a score, and is in the statistics
    ranked: bool = False  # the day's one attempt, whose deals are secret until it ends
    kept: bool = True  # listed in History, and open to review
    level: bool = True  # the computer's level is worth naming
    automatic: bool = True  # forced moves may be made for the player
    solo: bool = True  # played on this device, so it can be abandoned, hurried and shared


class Kind:
    def __init__(self, allows: Allows) -> None:
        self.allows = allows

    def fixed_start(self) -> tuple[GameRecord, int] | None:
        """The record and the number of its moves, if every game starts from the same one."""
        return None

    def adjust(self, screen: Screen, view: View, start: int) -> None:
        if (ending := screen.get("ending")) and not self.allows.counted:
            ending["onward"] = "home"


class Puzzle(Kind):
    def adjust(self, screen: Screen, view: View, start: int) -> None:
        if not view.talon_count:
            screen["seats"][1]["cards"] = view.rules.notation.names(listed(view.known(1)))
        if ending := screen.get("ending"):
            solved = ending["title"]["key"] == "result.won"
            ending["title"] = {"key": "puzzle.solved" if solved else "puzzle.failed"}
            ending["onward"] = "puzzles" if solved else "retry"
        elif screen["legal"] and screen["ply"] == start:
            from durak.coach.puzzles import theme_and_difficulty  # fetched when needed

            screen["status"] = {"key": "puzzle.task"}
            if about := theme_and_difficulty(view):
                screen["news"] = [
                    {"key": f"motif.{about[0]}"},
                    {"key": "puzzle.difficulty", "count": about[1]},
                ]
        elif screen["legal"]:
            from durak.coach.puzzles import win_is_gone  # the page fetches the coach when needed

            if win_is_gone(view):
                screen["status"] = {"key": "puzzle.slipped"}


class Friends(Kind):
    def adjust(self, screen: Screen, view: View, start: int) -> None:
        screen["canSkip"] = False
        for seat in screen["seats"]:  # a person says only what the game calls for
            if "name" in seat and seat.get("says") not in (None, "take", *talk.WORDS.values()):
                del seat["says"]
        if ending := screen.get("ending"):
            ending["onward"] = "home"


class Tutorial(Kind):
    def fixed_start(self) -> tuple[GameRecord, int]:
        return tutorial.RECORD, tutorial.START

    def adjust(self, screen: Screen, view: View, start: int) -> None:
        if ending := screen.get("ending"):
            ending["lesson"], ending["onward"] = {"key": "lesson.end"}, "first_game"
        elif screen["legal"]:
            screen["status"] = tutorial.lesson_for(view, screen["status"])
            screen["nudge"] = tutorial.nudge_for(view)
        if remark := tutorial.remark_on(screen):
            screen["news"] = [remark]


KINDS = {
    "play": Kind(Allows(counted=True)),
    "ranked": Kind(Allows(counted=True, ranked=True, assists=False)),
    "friends": Friends(
        Allows(counted=True, assists=False, level=False, automatic=False, solo=False)
    ),
    "retry": Kind(Allows()),
    "play_on": Kind(Allows()),
    "entered": Kind(Allows(assists=False, level=False, automatic=False)),
    "puzzle": Puzzle(Allows(level=False, automatic=False)),
    "tutorial": Tutorial(
        Allows(assists=False, resigning=False, kept=False, level=False, automatic=False)
    ),
}
