"""A table as one seat is told of it. Until all is over, that is made from the seat's view alone."""

from copy import copy

from durak.engine.cards import DONE
from durak.engine.view import view_of
from durak.formats.records import record_of
from durak.formats.views.protocol import view_to_json
from durak.match.shuffle import hash_of
from durak.server.messages import (
    Adding,
    DealtTable,
    SeatedPerson,
    TableAnswer,
    TableForPage,
    TableInvitation,
    TableState,
)
from durak.session.kinds import KINDS
from durak.session.messages import Screen, Tally
from durak.session.results import summary_of
from durak.session.screen import screen_of
from durak.session.session import Session

from .history import for_history, parts_of, with_company
from .passing import may_add, plainly_must_pass, yet_to_answer
from .people import Person
from .rounds import current_round
from .seats import refusal_of_newcomer
from .table import Table


def _adding(table: Table, seat: int) -> Adding | None:
    game, person = table.game, table.active.get(seat)
    if not person or not may_add(game, seat) or plainly_must_pass(game, seat):
        return None
    if person.passing == "bout":
        return "passing"
    return "asked" if seat in yet_to_answer(game) and person.passing == "never" else "later"


def _prompt(screen: Screen, table: Table, seat: int) -> None:
    """All who may add are asked at once, and nobody's pass is taken for granted."""
    game, person = table.game, table.people[seat]
    if person and person.passing != "never":
        screen["ahead"] = {}
        if game.mover == seat:
            screen["status"] = {"key": "status.passed"}
    if _adding(table, seat) != "asked" or (game.mover == seat and game.legal != (DONE,)):
        return
    if screen["ahead"]:
        key = "pile_on_or_pass" if game.taking else "throw_in_or_pass"
    else:
        is_last = game.mover == seat == game.roles.last_asked
        key = f"say_{'done' if is_last else 'pass'}{'_to_taker' * game.taking}"
    screen["status"] = {"key": f"status.{key}", "seat": (game.defender - seat) % len(table.people)}


def _for_page(dealt: DealtTable, table: Table) -> TableForPage:
    seat, match = dealt["seat"], copy(table.match)
    match.setup = with_company(match.setup, table.players, seat)
    session = Session(match, KINDS["friends"], seat=seat, asked=seat in table.awaited)
    screen = screen_of(session, table.since)
    if ending := screen.get("ending"):
        ending["onward"] = "agree" if match.over else "next"
    else:
        _prompt(screen, table, seat)
    answer: TableForPage = {
        **dealt,  # type: ignore[typeddict-item]  # mypy fears optional keys in a spread
        "screen": screen,
        "summary": summary_of(match, seat),
    }
    if table.state == "over":
        answer["finished"] = for_history(current_round(table), seat)
    return answer


def _shown(one: Person) -> SeatedPerson:
    return {
        "name": one.label,
        "portrait": one.portrait,
        "away": one.away,
        "relieved": one.relieved,
        "ready": one.ready,
    }


def _tally(table: Table, seat: int) -> Tally:
    won, lost, drawn = table.scores[seat]
    caps = [score.lost for score in table.scores[seat:] + table.scores[:seat]]
    return {"won": won, "lost": lost, "drawn": drawn, "caps": caps}


def _state(table: Table, seat: int, version: int, heartbeat: float) -> TableState:
    setup, said, shuffle = table.match.setup, table.said, table.next_shuffle
    person = table.people[seat]
    return {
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
        "tally": _tally(table, seat),
        "said": {"number": said[0], "seat": said[1], "phrase": said[2]} if said else None,
        "awaited": table.awaited,
        "late": table.late,
        "may_deal": table.may_deal(seat),
        "may_call_off": table.may_call_off(seat),
        "called_off": table.called_off,
        "visitor": table.visitor and table.free_seat is not None,
        "shuffle": {
            "commitment": shuffle.commitment,
            "pledge": person.pledge if person else "",
            "pledges": shuffle.pledges,
        },
    }


def answer_for(
    table: Table, seat: int, *, version: int, heartbeat: float, page: bool
) -> TableAnswer:
    """The page gets what it draws, and a program a view. A newcomer's page has nothing to draw."""
    state = _state(table, seat, version, heartbeat)
    if table.state == "waiting" or (page and not table.was_dealt(seat)):
        return state
    dealt: DealtTable = {
        **state,  # type: ignore[typeddict-item]
        "seed_hash": hash_of(str(table.match.setup.seed)),
        "left": table.left,
        "adding": _adding(table, seat),
    }
    if table.state == "over":
        dealt["record"], dealt["seed_parts"] = record_of(table.match), parts_of(table.shuffle)
    if page:
        return _for_page(dealt, table)
    return {**dealt, "view": view_to_json(view_of(table.game, seat), 2)}


def invitation_to(table: Table) -> TableInvitation:
    refusal, setup = refusal_of_newcomer(table), table.match.setup
    return {
        "mode": setup.length,
        "rules": setup.rules.changes,
        "opener": table.opener,
        "people": [_shown(one) if one else None for one in table.people],
        "refusal": refusal.code if refusal else None,
    }
