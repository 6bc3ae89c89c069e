"""Everyone who can sit down in the arena."""

import json
import queue
import shlex
import subprocess
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from durak.ai.dice import Dice
from durak.ai.finish import finishing_move
from durak.ai.hard import hard_move
from durak.ai.levels import choose
from durak.ai.plain import plain_move
from durak.ai.reading import read
from durak.ai.solver import ending_of
from durak.engine.cards import Move, parse_move
from durak.engine.errors import InputError, quoted
from durak.engine.jsontext import MAX_BYTES, read_object
from durak.engine.match import LEVELS
from durak.engine.protocol import view_to_json
from durak.engine.view import View

Player = Callable[[View], Move]
ANSWER_SECONDS = 60


def _random(view: View) -> Move:
    return view.legal[Dice(view).below(len(view.legal))]


def _greedy(view: View) -> Move:
    return plain_move(view.legal, view.trump, view.talon_count)


def _endgame(view: View) -> Move:
    if view.talon_count or len(view.legal) == 1:
        return _greedy(view)
    moves = sorted(view.legal, key=lambda move: move != _greedy(view))
    return finishing_move(ending_of(view, read(view)), moves, crafty=True)


BUILT_IN: dict[str, Player] = {
    **{level: partial(choose, level) for level in LEVELS},
    "random": _random,
    "greedy": _greedy,
    "endgame": _endgame,
    "network": partial(hard_move, search=False),
}


class OutsideBot:
    """A command that speaks the bot protocol. It ends when its input closes with this process."""

    def __init__(self, command: str) -> None:
        self._command = command
        try:
            self._process = subprocess.Popen(
                shlex.split(command), stdin=subprocess.PIPE, stdout=subprocess.PIPE
            )
        except (OSError, ValueError, IndexError) as error:
            known = ", ".join(BUILT_IN)
            message = f"{quoted(command)} is not one of {known}, nor a command that runs: {error}"
            raise InputError("bot", message) from None
        self._answers: queue.Queue[bytes] = queue.Queue(maxsize=4)
        threading.Thread(target=self._listen, daemon=True).start()

    def _listen(self) -> None:
        assert self._process.stdout
        while line := self._process.stdout.readline(MAX_BYTES + 1):
            self._answers.put(line)
        self._answers.put(b'{"error": "it closed its output"}')

    def __call__(self, view: View) -> Move:
        assert self._process.stdin
        with suppress(BrokenPipeError):
            self._process.stdin.write(json.dumps(view_to_json(view)).encode() + b"\n")
            self._process.stdin.flush()
        try:
            answer = read_object(self._answers.get(timeout=ANSWER_SECONDS), finite=False)
            if "move" not in answer:
                raise InputError("bot", str(answer.get("error", "its answer has no move")))
            return parse_move(answer["move"])
        except queue.Empty:
            self._process.kill()
            raise InputError("bot", f"{self._command}: silent for {ANSWER_SECONDS} s") from None
        except InputError as error:
            raise error.within(self._command) from None


def player(name: str) -> Player:
    return BUILT_IN.get(name.lower()) or OutsideBot(name)
