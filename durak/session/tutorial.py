"""The guided game: a fixed deal, joined halfway, with free choices and a word on each."""

from __future__ import annotations

from typing import TYPE_CHECKING

from durak.bots.greedy import greedy_move
from durak.engine.view import View
from durak.formats.records import GameRecord

if TYPE_CHECKING:
    from .messages import Message, Nudge, Position

# Chosen so that the nudges win, and so that a beginner's own choices usually do.
DECK = (
    "6C 9H 9D AS TH KH  8C TC KD 7S JH QH  AH  7C 9C TD 7D 9S AC 8S JD 6S 8D 7H KC "
    "JC TS QD QS 6H AD 8H KS 6D QC JS"
)
PRELUDE = "6C 8C done TC 9H done 9D KD done 7S AS done TH JH done QH KH done"
START = len(PRELUDE.split())
RECORD: GameRecord = {
    "format": 1,
    "mode": "game",
    "level": "easy",
    "games": [{"deck": DECK, "first": 0, "moves": PRELUDE}],
}
LESSONS = ("first", "lead", "ending", "throw_in", "pile_on", "defend", "must_take")


def lesson_for(view: View, status: Message) -> Message:
    """The usual status, in words that a newcomer knows."""
    name = status["key"].removeprefix("status.")
    if name == "lead":
        name = "first" if len(view.history) == START else name if view.talon_count else "ending"
    return {**status, "key": f"lesson.{name}"} if name in LESSONS else status


def remark_on(position: Position) -> Message | None:
    """On a move of the other seat's that would puzzle a newcomer."""
    for event in position["events"]:
        if event["seat"] and event["kind"] == "swap":
            return {"key": "lesson.their_swap"}
        if event["seat"] and event["kind"] == "beat":
            suits = {event["cards"][0][1], position["attacks"][len(position["defences"]) - 1][1]}
            if len(suits) > 1:
                return {"key": "lesson.their_trump"}
    return None


def nudge_for(view: View) -> Nudge:
    move = view.rules.notation.name(greedy_move(view.legal, view.trump, view.talon_count))
    key = "nudge.card" if len(move) == 2 else f"nudge.{move}"
    return {"move": move, "words": {"key": key, "card": move}}
