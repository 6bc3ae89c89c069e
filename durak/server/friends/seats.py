"""Coming to a table, going from it, and taking a seat to another browser."""

import secrets
from dataclasses import replace

from durak.engine.errors import InputError

from .people import Person, told_apart
from .rounds import end_early, go_on_if_agreed
from .table import Score, Table

CODE_DIGITS, CODE_SECONDS = 8, 600
WRONG_CODES = 10  # at its table, from anywhere, after which a code is void


def _amend(table: Table, player: str, changed: Person | None) -> None:
    """Who someone is, at the table and in the round that they were dealt."""
    for people in (table.people, table.players):
        people[:] = [changed if one and one.player == player else one for one in people]


def _person(table: Table, player: str) -> Person | None:
    return next((one for one in table.people + table.players if one and one.player == player), None)


def refusal_of_newcomer(table: Table) -> InputError | None:
    if table.free_seat is None:
        return InputError("full", "this table is full")
    return InputError("begun", "a game is being played at this table") if table.in_play else None


def sit(table: Table, newcomer: Person) -> None:
    """Whoever is already seated keeps their seat and name, and may change their portrait."""
    if table.has(newcomer.player):
        if newcomer.portrait and (person := _person(table, newcomer.player)):
            _amend(table, person.player, replace(person, portrait=newcomer.portrait))
        return
    if refusal := refusal_of_newcomer(table):
        raise refusal
    seat = table.free_seat or 0
    end_early(table, seat)  # a match cannot change hands halfway
    newcomer = told_apart(newcomer, table.people + table.players)
    table.people[seat] = replace(newcomer, ready=table.state == "over")
    table.scores[seat], table.visitor = Score(), False
    go_on_if_agreed(table)


def rename(table: Table, player: str, name: str) -> None:
    if (person := _person(table, player)) and person.name != name:
        _amend(table, player, told_apart(replace(person, name=name), table.people + table.players))


def _check_lobby(table: Table, player: str) -> None:
    if table.seat_of(player) != table.opener:
        raise InputError("not_opener", "only whoever opened the table may do that")
    if table.state != "waiting" or table.next_shuffle.begun:
        raise InputError("begun", "this table has begun")


def swap(table: Table, player: str, seat: int, other: int) -> None:
    """Before the deal, the opener may change who sits where, and so who are partners."""
    _check_lobby(table, player)
    table.people[seat], table.people[other] = table.people[other], table.people[seat]
    table.scores[seat], table.scores[other] = table.scores[other], table.scores[seat]
    table.called_off = None


def relieve(table: Table, player: str, seat: int) -> None:
    """Lets a computer play for someone. Before the deal it frees the seat of someone away."""
    table.seat_of(player)
    person, dealt = table.active.get(seat), table.state != "waiting"
    if person and not person.away and not (dealt and seat in table.late):
        raise InputError("present", "that player is here, and their time is not up")
    if dealt:
        table.mark(seat, relieved=True)
        go_on_if_agreed(table)
    else:
        _check_lobby(table, player)
        table.people[seat] = None


def come_back(table: Table, player: str) -> None:
    seat = table.seat_of(player)
    if seat not in table.active:
        table.expired_wait = ""
    table.mark(seat, away=False, relieved=False)
    go_on_if_agreed(table)


def leave(table: Table, player: str) -> None:
    """For good: before the deal the seat is free, and after it a computer has it."""
    table.people = [None if one and one.player == player else one for one in table.people]
    table.host = "" if table.host == player else table.host
    if not any(table.people):
        end_early(table, None)
    go_on_if_agreed(table)


def forget(table: Table, player: str) -> None:
    """Leaves, and takes their name out of the round as well."""
    table.players = [None if one and one.player == player else one for one in table.players]
    leave(table, player)


def new_code() -> str:
    return f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}"


def offer_seat(table: Table, player: str, code: str, now: float) -> None:
    table.mark(table.seat_of(player), code=code, code_time=now, wrong_codes=0)


def claim_seat(table: Table, player: str, code: str, now: float) -> None:
    """A wrong code is counted, and raises nothing, since the count has to be stored."""
    if table.has(player):
        return
    for seat, one in enumerate(table.people):
        if not (one and one.code and abs(now - one.code_time) < CODE_SECONDS):
            continue
        if secrets.compare_digest(one.code, code):
            _amend(table, one.player, replace(one, player=player, code="", pledge=""))
            table.host = player if table.host == one.player else table.host
            table.visitor = False
            return
        is_spent = one.wrong_codes + 1 >= WRONG_CODES
        table.mark(seat, wrong_codes=one.wrong_codes + 1, code="" if is_spent else one.code)
