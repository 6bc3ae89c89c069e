"""A table as one seat is told of it. Until all is over, that is made from the seat's view alone."""

from copy import copy
from hashlib import sha256

from durak.engine.view import view_of
from durak.formats.protocol import view_to_json
from durak.formats.records import record_of, replay
from durak.match.match import Match
from durak.server.messages import (
    FinishedRound,
    SeatedPerson,
    TableAnswer,
    TableForPage,
    TableForProgram,
    TableState,
)
from durak.session.kinds import KINDS
from durak.session.results import summary_of, tally_of
from durak.session.screen import screen_of
from durak.session.session import Session

from .table import Person, Table


def _names(table: Table, seat: int) -> tuple[str, ...]:
    """From the next seat on. A computer has none."""
    others = table.people[seat + 1 :] + table.people[:seat]
    return tuple(person.name if person else "" for person in others)


def _for_history(table: Table, match: Match, seat: int, number: int) -> FinishedRound:
    """A finished round for the seat's History, in which it is seat 0."""
    own = match.seen_from(seat)
    own.setup = own.setup._replace(names=_names(table, seat))
    return {"round": number, "record": record_of(own), "summary": summary_of(own)}


def _seed_hash(table: Table) -> str:
    return sha256(str(table.match.setup.seed).encode()).hexdigest()


def _for_program(state: TableState, table: Table) -> TableForProgram:
    return {
        **state,  # type: ignore[typeddict-item]  # mypy fears optional keys in a spread
        "seed_hash": _seed_hash(table),
        "view": view_to_json(view_of(table.game, state["seat"]), 2),
    }


def _for_page(state: TableState, table: Table, kept: int) -> TableForPage:
    seat = state["seat"]
    match = copy(table.match)
    match.setup = match.setup._replace(names=_names(table, seat))
    screen = screen_of(Session(match, KINDS["friends"], seat=seat), table.since)
    if ending := screen.get("ending"):
        ending["onward"] = "agree" if match.over else "next"
    answer: TableForPage = {
        **state,  # type: ignore[typeddict-item]
        "seed_hash": _seed_hash(table),
        "screen": screen,
        "summary": summary_of(match, seat),
    }
    if table.state == "over":
        answer["finished"] = _for_history(table, table.match, seat, table.round)
    elif table.previous and kept < table.round - 1:
        answer["finished"] = _for_history(table, replay(table.previous), seat, table.round - 1)
    return answer


def _shown(one: Person) -> SeatedPerson:
    return {
        "name": one.name,
        "portrait": one.portrait,
        "away": one.away,
        "relieved": one.relieved,
        "ready": one.ready,
    }


def answer_for(
    table: Table, seat: int, *, version: int, heartbeat: float, kept: int | None
) -> TableAnswer:
    """Only the page gives `kept`. It gets what it draws, and a finished round later than that."""
    setup, said = table.match.setup, table.said
    state: TableState = {
        "version": version,
        "heartbeat": heartbeat,
        "state": table.state,
        "seat": seat,
        "ply": table.ply,
        "round": table.round,
        "mode": setup.length,
        "rules": setup.rules.changes,
        "opener": table.opener,
        "people": [_shown(one) if one else None for one in table.people],
        "tally": tally_of(table.losers, len(table.people), seat),
        "said": {"number": said[0], "seat": said[1], "phrase": said[2]} if said else None,
    }
    if table.state == "waiting":
        return state
    dealt = _for_program(state, table) if kept is None else _for_page(state, table, kept)
    if table.state == "over":
        dealt["record"] = record_of(table.match)
    return dealt
