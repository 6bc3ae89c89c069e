import random

from durak.session.dispatch import perform
from durak.session.tutorial import LESSONS


def played(choose):
    """Its summary, and all that the player was told."""
    reply, told = perform({"do": "start", "kind": "tutorial"}), []
    while not reply["summary"]["over"]:
        screen, seated = reply["screen"], {key: reply[key] for key in ("record", "start")}
        command = {"do": "move", "move": choose(screen)} if screen["legal"] else {"do": "step"}
        told += [one["key"] for one in screen.get("news", ())]
        told += [screen["status"]["key"]] * bool(screen["legal"])
        reply = perform({**command, **seated, "kind": "tutorial"})
    return reply["summary"], told


def test_following_every_nudge_wins_in_a_few_moves():
    summary, told = played(lambda screen: screen["nudge"]["move"])
    assert (summary["wins"], told[0]) == ([1, 0], "lesson.first")
    assert len(told) <= 25


def test_any_move_is_allowed_and_every_lesson_can_come_up():
    rng = random.Random(1)
    told = {key for _ in range(20) for key in played(lambda screen: rng.choice(screen["legal"]))[1]}
    assert told >= {f"lesson.{name}" for name in (*LESSONS, "their_swap", "their_trump")}
