"""Doing each table's `duty` when it falls due."""

import asyncio
from typing import NamedTuple

from durak.engine.cards import DONE, Move

from . import rounds, turns
from .computers import Computers
from .table import Table
from .tables import Tables
from .tasks import Tasks


def do_duty(table: Table, move: Move = DONE) -> None:
    """`move` is the computer's, if that is the duty."""
    match table.duty:
        case "move":
            turns.play_for_computer(table, move)
        case "pass":
            turns.play(table, [DONE])
        case "deal":
            rounds.deal_game(table)
        case "shuffle":
            rounds.deal_round(table)
        case "time_out":
            table.expired_wait = table.wait


class _Plan(NamedTuple):
    turn: object
    timer: asyncio.TimerHandle


class Dealer:
    def __init__(self, tables: Tables, tasks: Tasks) -> None:
        self._tables, self._tasks, self._computers = tables, tasks, Computers()
        self._plans: dict[str, _Plan] = {}
        tables.on_turn = self.plan

    def has_planned(self, name: str, table: Table) -> bool:
        return name in self._plans and self._plans[name].turn == table.turn

    def plan(self, name: str, table: Table, wait: float | None) -> None:
        if old := self._plans.pop(name, None):
            old.timer.cancel()
        if wait is None:
            return
        thinking = wait if table.duty == "move" else 0
        timer = asyncio.get_running_loop().call_later(
            wait - thinking, lambda: self._tasks.start(self._act(name, table, thinking))
        )
        self._plans[name] = _Plan(table.turn, timer)

    async def _act(self, name: str, seen: Table, thinking: float) -> None:
        move, turn = DONE, seen.turn
        try:
            if seen.duty == "move":
                choice = self._computers.choose(seen, thinking)
                move, _ = await asyncio.gather(choice, asyncio.sleep(thinking))
            await self._tables.change(
                name, lambda table: do_duty(table, move) if table.turn == turn else None
            )
        finally:
            if self.has_planned(name, seen):
                del self._plans[name]

    def stop(self) -> None:
        for plan in self._plans.values():
            plan.timer.cancel()
        self._computers.stop()
