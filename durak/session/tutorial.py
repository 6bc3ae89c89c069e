"""The guided game: a fixed deal, joined halfway, in which every move is scripted."""

from durak.engine.cards import parse_move
from durak.engine.errors import InputError
from durak.formats.jsontext import Json
from durak.session.commands import answer
from durak.session.session import Sitting, sitting_of

DECK = (
    "6C 9H 9D AS TH KH  8C TC KD 7S JH QH  AH  7C 9C TD 7D 9S AC 8S JD 6S 8D 7H KC "
    "AD 6D KS TS QD JC QC 6H 8H JS QS"
)
PRELUDE = "6C 8C done TC 9H done 9D KD done 7S AS done TH JH done QH KH done"
# A move that the player makes carries the name of its lesson.
_STEPS = """
7C:attack 9C 7D:throw_in TD done:done
AC take:take done
8S 9S:beat 8D JD:beat_again done
swap:swap KC:lead_again 7H done
KS 8H:trump done
AC:ending take AD:pile_on AH:pile_on_more done
6S:sixes TS 6D:sixes_more QD 6H:last_card take done
"""
SCRIPT = [step.partition(":")[::2] for step in _STEPS.split()]
START = len(PRELUDE.split())


def _upcoming(sitting: Sitting) -> tuple[str, str]:
    return SCRIPT[len(sitting.game.history) - START]


def _guided(sitting: Sitting) -> Json:
    reply = answer(sitting)
    screen = reply["screen"]
    if screen["state"] == "your-turn":
        move, lesson = _upcoming(sitting)
        advice = {"key": f"lesson.{lesson}", "card": move, "attack": screen["toBeat"] or ""}
        off_script = {other: {"key": "lesson.follow"} for other in screen["legal"] if other != move}
        screen.update(legal=[move], status=advice, why={**screen["why"], **off_script})
    return {**reply, "start": START}


def start(command: Json) -> Json:
    games = [{"deck": DECK, "first": 0, "moves": PRELUDE}]
    record = {"format": 1, "mode": "game", "level": "easy", "games": games}
    return _guided(sitting_of({**command, "record": record}))


def show(command: Json) -> Json:
    return _guided(sitting_of(command))


def move(command: Json) -> Json:
    sitting = sitting_of(command)
    if sitting.game.over or sitting.waiting or command["move"] != _upcoming(sitting)[0]:
        raise InputError("off_script", "the guided game goes another way")
    sitting.game.play(parse_move(command["move"]))
    return _guided(sitting)


def step(command: Json) -> Json:
    sitting = sitting_of(command)
    if sitting.waiting:
        sitting.game.play(parse_move(_upcoming(sitting)[0]))
    return _guided(sitting)
