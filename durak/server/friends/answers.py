"""A table as one seat is told of it. Until all is over, that is made from the seat's view alone."""

from copy import copy
from hashlib import sha256

from durak.engine.view import view_of
from durak.formats.jsontext import Json
from durak.formats.protocol import view_to_json
from durak.formats.records import record_of, replay
from durak.match.match import Match
from durak.session.kinds import KINDS
from durak.session.results import summary_of
from durak.session.screen import screen_of
from durak.session.session import Session

from .table import Table


def _names(table: Table, seat: int) -> tuple[str, ...]:
    """From the next seat on. A computer has none."""
    others = table.people[seat + 1 :] + table.people[:seat]
    return tuple(person.name if person else "" for person in others)


def _for_history(table: Table, match: Match, seat: int, number: int) -> Json:
    """A finished round for the seat's History, in which it is seat 0."""
    own = match.seen_from(seat)
    own.setup = own.setup._replace(names=_names(table, seat))
    return {"round": number, "record": record_of(own), "summary": summary_of(own)}


def _drawing(table: Table, seat: int) -> Json:
    match = copy(table.match)
    match.setup = match.setup._replace(names=_names(table, seat))
    screen = screen_of(Session(match, KINDS["friends"], seat=seat), table.since)
    if ending := screen.get("ending"):
        ending["onward"] = "agree" if match.over else "next"
    return {"screen": screen, "summary": summary_of(match, seat)}


def _tally(table: Table, seat: int) -> Json:
    rounds, seats = table.losers, len(table.people)
    caps = [sum((seat + place) % seats in losers for losers in rounds) for place in range(seats)]
    drawn = sum(not losers for losers in rounds)
    return {"won": len(rounds) - caps[0] - drawn, "lost": caps[0], "drawn": drawn, "caps": caps}


def answer_for(table: Table, seat: int, *, page: bool, kept: int = 0) -> Json:
    """With `page`, it has what the page draws, and a finished round that is later than `kept`."""
    setup, said = table.match.setup, table.said
    answer: Json = {
        "state": table.state,
        "seat": seat,
        "ply": table.ply,
        "round": table.round,
        "mode": setup.length,
        "rules": setup.rules.changes,
        "opener": table.opener,
        "people": [
            one
            and {"name": one.name, "away": one.away, "relieved": one.relieved, "ready": one.ready}
            for one in table.people
        ],
        "tally": _tally(table, seat),
        "said": said and dict(zip(("number", "seat", "phrase"), said, strict=True)),
    }
    if table.state == "waiting":
        return answer
    answer["seed_hash"] = sha256(str(setup.seed).encode()).hexdigest()
    if table.state == "over":
        answer["record"] = record_of(table.match)
    if not page:
        return {**answer, "view": view_to_json(view_of(table.game, seat), 2)}
    if table.state == "over":
        answer["finished"] = _for_history(table, table.match, seat, table.round)
    elif table.previous and kept < table.round - 1:
        answer["finished"] = _for_history(table, replay(table.previous), seat, table.round - 1)
    return answer | _drawing(table, seat)
