"""Every command and its reply are of the types that its handler's signature gives them."""

import base64
import json
from pathlib import Path
from typing import get_type_hints

import pytest

from durak.formats.records import record_of
from durak.session import messages, requests
from durak.session.board.commands import BOARD_HANDLERS
from durak.session.coaching import COACH_HANDLERS
from durak.session.dispatch import HANDLERS, perform
from tests.playing import finished_match
from tests.session.contract import assert_is

BACKUP = Path(__file__).parents[1] / "fixtures/89ad590/backup.json"
TYPES = {
    name: [*get_type_hints(handler, localns=vars(messages) | vars(requests)).values()]
    for name, handler in (HANDLERS | COACH_HANDLERS | BOARD_HANDLERS).items()
}


class Asker:
    def __init__(self):
        self.fields = {}

    def __call__(self, name, /, **command):
        sent, answered = TYPES[name]
        reply = perform({"do": name, **command})
        assert_is(command, sent)
        assert_is(reply, answered)
        self.fields.setdefault(name, set()).update(command)
        return reply


def play(ask, **link):
    reply = ask("start", kind="play", **link)
    while not reply["summary"]["over"]:
        screen, record = reply["screen"], reply["record"]
        if screen["state"] == "your-turn":
            reply = ask("move", record=record, move=(screen["leads"] or screen["legal"])[0])
        else:
            name = "next" if "ending" in screen else "skip" if screen["canSkip"] else "step"
            reply = ask(name, record=record, kind="play", autoTake=True, autoEnding=True)


def playing(ask):
    play(ask, mode="daily", date="2026-03-01", level="easy")
    table = {"seats": 4, "pack": 24, "rules": "transfer,several", "levels": "hare,mouse,hare"}
    play(ask, mode="game", seed="a", number=2, first=0, **table)
    ask("start", kind="tutorial")
    record = ask("start", seed="a", first=0)["record"]
    for name in ("show", "skip", "hint", "track", "undo", "resign", "play_as_hard"):
        ask(name, record=record, start=0, seat=0)
    ask("puzzle", number=1)
    ask("puzzle", date="2026-12-05")
    ask("tally", seats=3, duraks=[[1], []])


def reviewing(ask):
    match = finished_match("abc", mode="game")
    game, notes, step = {"record": record_of(match), "game": 1}, [], {"next": 0}
    ask("frames", **game)
    while step["next"] is not None:
        step = ask("review", **game, start=0, ply=step["next"])
        notes += [step["note"]] if step["note"] else []
    ask("overview", digests=[ask("digest", **game, start=0, notes=notes)])
    ask("overview", digests=[])
    for note in [note for note in notes if "verdict" in note][-2:]:
        place = {**game, "ply": note["ply"]}
        ask("explain", **place)
        ask("retry", **place, puzzle=False)
        for choice in ({}, {"reveal": True}, {"move": note["verdict"]["played"]}):
            ask("attempt", **place, **choice)


def analysing(ask):
    text = json.dumps({"turned": "8♥", "talon_count": 24, "hand": "6C 7C 8C 9C 10C JC"})
    text = text.replace("{", '{"opponent_count": 6, "then": "6C", ')
    opened = ask("read_position", file=base64.b64encode(text.encode()).decode())
    for line in ([], ["6C"], ["6C", "take", "done"], ["6C", "take", "done~AS"]):
        ask("board", position=opened["position"], line=line)
    ask("rank", position=opened["position"], line=[], effort=0)
    ask("play_on", **opened, level="fox", seed="a")
    game = {"record": ask("entered", **opened, first=0)["record"], "game": 1}
    ask("board", **game, **ask("recorded_line", **game))


def reading(ask):
    record = {"format": 1, "seed": "a", "rules": {"no_swap": True}, "games": [{}]}
    ask("read_record", file=base64.b64encode(json.dumps(record).encode()).decode())
    ask("read_backup", file=base64.b64encode(BACKUP.read_bytes()).decode())
    ask("check_name", name=" Аня ")


def checking(ask):
    record = record_of(finished_match("abc", mode="game"))
    given = {"commitment": "", "pledges": [], "part": "", "seat": 0}
    seen = {"seat": 0, "hash": "", "positions": [], "contribution": given}
    ask("check_deal", **seen, record=record, seedParts=None)


def test_every_command_and_reply_is_of_its_type():
    ask = Asker()
    for scene in (playing, reviewing, analysing, reading, checking):
        scene(ask)
    assert ask.fields.keys() == TYPES.keys()
    declared = {field for sent, _ in TYPES.values() for field in sent.__annotations__}
    assert declared == set().union(*ask.fields.values())


@pytest.mark.parametrize(
    "command",
    [
        {"do": "fly"},
        {"do": "start", "level": "owl"},
        {"do": "start", "seats": 5, "pack": 24},
        {"do": "start", "seed": "a", "seats": 3, "levels": "fox"},
        {"do": "show", "record": {"format": 1, "seed": "a", "games": [{"moves": "6C 6C"}]}},
        {"do": "check_name", "name": ""},
        {"do": "read_backup", "file": base64.b64encode(b'{"format": 1, "saves": [{}]}')},
    ],
)
def test_a_failure_is_of_its_type(command):
    assert_is(perform(command), messages.Failure)
