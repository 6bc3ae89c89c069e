"""What is said at the table. It is made from what everyone can see, and so gives nothing away."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from durak.engine.events import Event
from durak.engine.view import View

if TYPE_CHECKING:
    from .messages import Message

WORDS = {"pass": "pass", "discard": "beaten", "transfer": "transfer", "out": "out"}
BIG_PILE, LONG_DEFENCE = 7, 8  # cards
# All that friends can say to one another.
PHRASES = ("hello", "well_played", "oops", "thinking", "hurry", "thanks", "again", "bye")


def _reaction(view: View, event: Event, defender: int) -> tuple[int, str] | None:
    kind, seat, cards, size = event
    top_trump = view.rules.pack - 4 + view.trump
    if kind == "pick_up" and size >= BIG_PILE:
        return (seat, "heavy") if seat else (view.attacker, "gloat")
    if kind == "discard" and size >= LONG_DEFENCE:
        return (defender, "relief") if defender else (seat, "praise")
    if kind == "beat" and top_trump in cards and view.talon_count:
        return view.attacker, "ace"
    if kind == "swap":
        return seat, "swap"
    return None


def spoken(view: View, events: Sequence[Event], ply: int, defender: int) -> dict[int, str]:
    """The key of what each seat says. `defender` is the one before these events."""
    says = {event.seat: WORDS[event.kind] for event in events if event.kind in WORDS}
    if not view.attacks:  # a pass is stale once the table is cleared
        says = {seat: words for seat, words in says.items() if words != "pass"}
    for event in events if ply % 3 else ():  # a reaction every time would soon grate
        if (reaction := _reaction(view, event, defender)) and reaction[0] in view.playing:
            says[reaction[0]] = reaction[1]
    if view.taking:
        says[view.defender] = "take"
    return says


def news(view: View, events: Sequence[Event]) -> Message | None:
    """The end of the talon."""
    draws = [event.seat for event in events if event.kind == "draw"]
    if not draws or view.talon_count > 1:
        return None
    if view.talon_count:
        return {"key": "news.one_left", "card": view.rules.notation.name(view.turned)}
    return {"key": "news.they_drew_last" if draws[-1] else "news.you_drew_last", "seat": draws[-1]}


def opening(view: View, *, by_trump: bool) -> list[Message]:
    """From the view at the deal. With no talon, the card that sets trumps is in a hand."""
    if view.talon_count:
        return [_starter(view, by_trump)]
    holder = next(seat for seat, shown in enumerate(view.shown) if shown)
    card = view.rules.notation.name(view.first_turned)
    key = "news.their_last_card" if holder else "news.your_last_card"
    return [{"key": key, "seat": holder, "card": card}, _starter(view, by_trump)]


def _starter(view: View, by_trump: bool) -> Message:
    """Who starts and why. Only the viewer's own trump is named."""
    trumps = [card for card in range(view.trump, view.rules.pack, 4) if view.hand >> card & 1]
    if view.attacker:
        key = "news.their_trump" if by_trump else "news.they_start"
        return {"key": key, "seat": view.attacker}
    if not by_trump:
        return {"key": "news.you_start"}
    if not trumps:
        return {"key": "news.no_trumps"}
    return {"key": "news.your_trump", "card": view.rules.notation.name(trumps[0])}
