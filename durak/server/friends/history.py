"""Finished rounds, kept apart from their tables until each player's device has had time to ask."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, delete, select, update

from durak.engine.errors import InputError
from durak.formats.records import record_of, replay
from durak.match.match import Setup
from durak.server.messages import FinishedRound, RoundList
from durak.server.storage.database import Database
from durak.server.storage.schema import rounds
from durak.session.messages import SeedParts
from durak.session.results import summary_of

from .people import Person
from .shuffle import Shuffle
from .table import Round

KEPT_DAYS, MOST_LISTED = 30, 500


def with_company(setup: Setup, players: Sequence[Person | None], seat: int) -> Setup:
    """With the names and portraits of the seats after this one. A computer has neither."""
    others = [*players[seat + 1 :], *players[:seat]]
    return setup._replace(
        names=tuple(one.label if one else "" for one in others),
        portraits=tuple(one.portrait if one else "" for one in others),
    )


def parts_of(shuffle: Shuffle | None) -> SeedParts | None:
    return {"secret": shuffle.secret, "parts": shuffle.parts} if shuffle else None


def for_history(finished: Round, seat: int) -> FinishedRound:
    """As that seat keeps it, in which it is seat 0."""
    own = replay(finished.record).seen_from(seat)
    own.setup = with_company(own.setup, finished.players, seat)
    return {
        "round": finished.number,
        "record": record_of(own),
        "summary": summary_of(own),
        "seed_parts": parts_of(finished.shuffle),
    }


class History(NamedTuple):
    database: Database

    def add(self, connection: Connection, table: str, finished: Round, now: float) -> None:
        """A row for each person, so that each can change or delete their own name."""
        state = json.dumps({"record": finished.record, "seed_parts": parts_of(finished.shuffle)})
        shared = {"table_id": table, "number": finished.number, "state": state, "ended": now}
        for seat, one in enumerate(finished.players):
            if one:
                keys = "player", "name", "namesake", "portrait"
                row = {**shared, "seat": seat, **{key: getattr(one, key) for key in keys}}
                connection.execute(self.database.insert(rounds).on_conflict_do_nothing(), row)

    def of(self, player: str) -> RoundList:
        query = select(rounds.c.table_id, rounds.c.number, rounds.c.ended).filter_by(player=player)
        with self.database.reading() as connection:
            rows = connection.execute(query.order_by(rounds.c.ended.desc()).limit(MOST_LISTED))
            return {"rounds": [{"table": row[0], "round": row[1], "ended": row[2]} for row in rows]}

    def read(self, player: str, table: str, number: int) -> FinishedRound:
        with self.database.reading() as connection:
            query = select(rounds).filter_by(table_id=table, number=number)
            rows = connection.execute(query).all() if table.isalnum() else []
        own = next((row for row in rows if row.player == player), None)
        if not own:
            raise InputError("no_round", "this player has no such round")
        state = json.loads(own.state)
        players: list[Person | None] = [None] * state["record"].get("rules", {}).get("seats", 2)
        for row in rows:
            players[row.seat] = Person("", row.name, portrait=row.portrait, namesake=row.namesake)
        shuffle = state["seed_parts"] and Shuffle(**state["seed_parts"])
        return for_history(Round(number, state["record"], players, shuffle), own.seat)

    def rename(self, player: str, name: str) -> None:
        with self.database.writing(alone=False) as connection:
            connection.execute(
                update(rounds).filter_by(player=player).values(name=name, namesake=1)
            )

    def forget(self, player: str) -> None:
        with self.database.writing(alone=False) as connection:
            connection.execute(delete(rounds).filter_by(player=player))

    def expire(self, now: float) -> None:
        with self.database.writing(alone=False) as connection:
            connection.execute(delete(rounds).where(rounds.c.ended < now - KEPT_DAYS * 86_400))
