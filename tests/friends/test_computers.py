"""No move waits for another table's search."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from durak.bots.versions import choose
from durak.engine.view import view_of
from durak.server.friends import computers, turns
from durak.server.friends.waits import may_search
from tests.friends.model import dealt_table
from tests.playing import greedily


def table_at(level, seed, wanted):
    table = dealt_table(seed=seed)
    table.match.setup = table.match.setup._replace(level=level)
    while table.in_play and not wanted(table):
        turns.play(table, [greedily(table.game)])
    return table


def move_of(level, table):
    return choose(level, view_of(table.game, table.game.mover))


def differs(table):
    return may_search(table) and move_of("hard", table) != move_of("medium", table)


def test_while_every_search_is_stuck_all_tables_still_get_a_move(monkeypatch):
    endings = (table_at("hard", f"{seed}", differs) for seed in range(20))
    ending = next(table for table in endings if table.in_play)
    early = {level: table_at(level, "a", lambda _: True) for level in ("easy", "hard")}

    async def run(players):
        assert await players.choose(early["hard"], 60) == move_of("hard", early["hard"])
        assert await players.choose(ending, 60) == move_of("hard", ending)
        players._searching.choose = lambda *_: asyncio.Event().wait()
        monkeypatch.setattr(computers, "LEAST_SEARCH_SECONDS", 0)
        for level, table in early.items():
            assert await players.choose(table, 60) == move_of(level, table)
        assert await players.choose(ending, 0.01) == move_of("medium", ending)

    players = computers.Computers()
    with ThreadPoolExecutor() as pool:  # Playwright may be running a loop in this thread
        try:
            pool.submit(asyncio.run, run(players)).result()
        finally:
            players.stop()
