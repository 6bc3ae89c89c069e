"""Everyone who can sit down in the arena."""

import json
import queue
import shlex
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from durak.bots.anna1.hard import hard_move
from durak.bots.anna1.solver_position import solver_position
from durak.bots.anna2.network_play import network_move
from durak.bots.anna2.styles import NetworkStyle
from durak.bots.greedy import greedy_move
from durak.bots.ladder import LADDER
from durak.bots.solver_play import solver_move
from durak.bots.versions import LEVELS, check_plays, choose
from durak.bots.view_random import ViewRandom
from durak.coach.analysis import FULL_EFFORT, analyse
from durak.engine.cards import SWAP, Move
from durak.engine.errors import InputError, quoted
from durak.engine.view import View
from durak.formats.jsontext import MAX_BYTES, Json, read_object
from durak.formats.views.protocol import view_to_json

Player = Callable[[View], Move]
ANSWER_SECONDS = 60
EXIT_SECONDS = 2


def _random(view: View) -> Move:
    return view.legal[ViewRandom(view).below(len(view.legal))]


def _greedy(view: View) -> Move:
    return greedy_move(view.legal, view.trump, view.talon_count)


def _endgame(view: View) -> Move:
    check_plays("anna-1", view.rules)
    if view.talon_count or len(view.legal) == 1:
        return _greedy(view)
    moves = sorted(view.legal, key=lambda move: move != _greedy(view))
    return solver_move(solver_position(view), moves, not_greedy=True)


def _network_2(view: View) -> Move:
    if len(view.legal) > 1 and view.talon_count > 1 and SWAP not in view.legal:
        return network_move(view, NetworkStyle(searches=False))
    return choose("hard", view, "anna-2")


def _network(view: View) -> Move:
    check_plays("anna-1", view.rules)
    return hard_move(view, search=False)


def _coach(view: View) -> Move:
    return view.legal[0] if len(view.legal) == 1 else analyse(view, FULL_EFFORT)[0].move


BASELINES: dict[str, Player] = {
    "random": _random,
    "greedy": _greedy,
    "endgame": _endgame,
    "network": _network,
    "network@anna-2": _network_2,
    "coach": _coach,
}


def _arguments(command: str) -> str | list[str]:
    # Windows programs split their own command line, in which a backslash is part of a path.
    return command if sys.platform == "win32" else shlex.split(command)


def _answer_in(line: bytes) -> Json:
    try:
        return read_object(line, finite=False)
    except InputError as error:
        shown = quoted(line.decode(errors="replace").strip())
        raise InputError("bot", f"it printed {shown} (notes belong on stderr): {error}") from None


class OutsideBot:
    """A command that speaks the bot protocol."""

    def __init__(self, command: str, seconds: int = ANSWER_SECONDS) -> None:
        self._command, self._seconds = command, seconds
        try:
            self._process = subprocess.Popen(
                _arguments(command), stdin=subprocess.PIPE, stdout=subprocess.PIPE
            )
        except (OSError, ValueError, IndexError) as error:
            known = ", ".join([*LEVELS, *LADDER, *BASELINES])
            message = f"{quoted(command)} is not one of {known}, nor a command that runs: {error}"
            raise InputError("bot", message) from None
        self._views: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._answers: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        threading.Thread(target=self._exchange_lines, daemon=True).start()
        _BOTS.append(self)

    def _exchange_lines(self) -> None:
        """In a thread, since writing to a bot that has stopped reading blocks as reading does."""
        send, receive = self._process.stdin, self._process.stdout
        assert send
        assert receive
        while view := self._views.get():
            with suppress(OSError):
                send.write(view)
                send.flush()
            line = receive.readline(MAX_BYTES + 1)
            self._answers.put(line or b'{"error": "it closed its output"}')
        with suppress(OSError):
            send.close()

    def __call__(self, view: View) -> Move:
        self._views.put(json.dumps(view_to_json(view)).encode() + b"\n")
        try:
            answer = _answer_in(self._answers.get(timeout=self._seconds))
            if "move" not in answer:
                reason = str(answer.get("error", "its answer has no move"))
                raise InputError("bot", " ".join(reason.split()))
            return view.rules.notation.move(answer["move"])
        except queue.Empty:
            self._process.kill()
            raise InputError("bot", f"{self._command}: silent for {self._seconds} s") from None
        except InputError as error:
            raise error.within(self._command) from None

    def close(self) -> None:
        """Ends its input, and gives it a moment to finish."""
        self._views.put(b"")
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(EXIT_SECONDS)


_BOTS: list[OutsideBot] = []


def close_bots() -> None:
    for bot in _BOTS:
        bot.close()


def player(name: str, seconds: int = ANSWER_SECONDS) -> Player:
    level, _, version = name.lower().partition("@")
    if level in LEVELS or level in LADDER:
        return partial(choose, level, version=version or None)
    return BASELINES.get(name.lower()) or OutsideBot(name, seconds)
