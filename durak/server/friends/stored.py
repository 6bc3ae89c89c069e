"""A table as JSON in the database, and back."""

import json

from durak.formats.jsontext import Json
from durak.formats.records import record_of, replay

from .people import Person, told_apart
from .rounds import count_result, finish_if_over
from .shuffle import Shuffle
from .table import Round, Score, Table

TABLE_FORMAT = 3
_PLAIN = ("host", "round", "earlier_plies", "since", "previous", "said")  # in every format
_ADDED = ("expired_wait", "visitor", "called_off")


def table_to_text(table: Table) -> str:
    data = {
        "format": TABLE_FORMAT,
        "record": record_of(table.match),
        "people": [one and vars(one) for one in table.people],
        "players": [one and vars(one) for one in table.players],
        "scores": table.scores,
        "shuffle": table.shuffle and vars(table.shuffle),
        "next_shuffle": vars(table.next_shuffle),
        **{key: getattr(table, key) for key in _PLAIN + _ADDED},
    }
    return json.dumps(data, separators=(",", ":"))


def _people(rows: list[Json | None]) -> list[Person | None]:
    return [Person(**row) if row else None for row in rows]


def _from_earlier_format(data: Json) -> Table:
    """It has the losers of each earlier round, and the last round for whoever missed its end."""
    people: list[Person | None] = []
    for person in _people(data["people"]):
        people.append(person and told_apart(person, people))
    scores, plain = [Score()] * len(people), {key: data[key] for key in _PLAIN}
    table = Table(replay(data["record"]), people, scores, outdated=True, **plain)
    table.players = people[:] if table.match.games else []
    for duraks in data["results"]:
        count_result(table, duraks, set())
    if table.previous:
        table.finished.append(Round(table.round - 1, table.previous, people[:], None))
    finish_if_over(table)
    return table


def table_from_text(text: str) -> Table | None:
    """None if a later release has stored it."""
    data = json.loads(text)
    if data["format"] != TABLE_FORMAT:
        return _from_earlier_format(data) if data["format"] < TABLE_FORMAT else None
    return Table(
        match=replay(data["record"]),
        people=_people(data["people"]),
        players=_people(data["players"]),
        scores=[Score(*score) for score in data["scores"]],
        shuffle=data["shuffle"] and Shuffle(**data["shuffle"]),
        next_shuffle=Shuffle(**data["next_shuffle"]),
        **{key: data[key] for key in _PLAIN + _ADDED},
    )
