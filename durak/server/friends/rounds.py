"""Beginning and ending a round, which is one game or one match."""

from dataclasses import replace

from durak.bots import versions
from durak.engine.errors import InputError
from durak.formats.records import record_of
from durak.match.match import Match, next_first
from durak.match.shuffle import hash_of

from .shuffle import Shuffle
from .table import Round, Score, Table


def start(table: Table, player: str, level: str) -> None:
    seat = table.seat_of(player)
    if seat != table.opener and not table.may_deal(seat):
        raise InputError("not_opener", "only whoever opened the table may do that")
    if table.state == "waiting" and not table.next_shuffle.begun:
        table.match.setup = table.match.setup._replace(level=level)
        _begin_shuffle(table)


def pledge(table: Table, player: str, part_hash: str) -> None:
    if not table.next_shuffle.begun:
        table.mark(table.seat_of(player), pledge=part_hash)


def _begin_shuffle(table: Table) -> None:
    pledges = [one.pledge for one in table.people if one and one.pledge and not one.away]
    table.next_shuffle = replace(table.next_shuffle, pledges=pledges)
    if not pledges:
        deal_round(table)


def add_part(table: Table, part: str) -> None:
    """A part that was not pledged, or that comes after the deal, changes nothing."""
    shuffle = table.next_shuffle
    if hash_of(part) in shuffle.missing:
        table.next_shuffle = replace(shuffle, parts=[*shuffle.parts, part])
        if not table.next_shuffle.missing:
            deal_round(table)


def deal_round(table: Table) -> None:
    """With the parts of the seed that have come."""
    first = next_first(table.game) if table.match.games else None
    table.previous = record_of(table.match) if table.match.games else None
    table.shuffle, table.next_shuffle = table.next_shuffle, Shuffle()
    table.earlier_plies, table.round, table.called_off = table.ply, table.round + 1, None
    table.match = Match(
        table.match.setup._replace(seed=table.shuffle.seed, version=versions.newest())
    )
    table.mark_all(pledge="")
    table.players = table.people[:]
    deal_game(table, first)


def deal_game(table: Table, first: int | None = None) -> None:
    table.match.deal(first=first)
    table.since = 0
    table.mark_all(ready=False, passing="never")


def agree(table: Table, player: str, ply: int | None) -> None:
    """To the next game of a match, or to a rematch."""
    if table.game.over and ply in (None, table.ply):
        table.mark(table.seat_of(player), ready=True, relieved=False)
        go_on_if_agreed(table)


def go_on_if_agreed(table: Table) -> None:
    """Nobody is dealt in unasked, unless the others have let a computer play for them."""
    active = table.active.values()
    if not active or table.next_shuffle.begun:
        return
    if table.match.games and all(one.ready and not one.away for one in active):
        (_begin_shuffle if table.match.over else deal_game)(table)


def current_round(table: Table) -> Round:
    return Round(table.round, record_of(table.match), table.players[:], table.shuffle)


def count_result(table: Table, duraks: list[int], helped: set[int]) -> None:
    """A round in which a computer `helped` a seat is not that person's to win or lose."""
    for seat, (won, lost, drawn) in enumerate(table.scores):
        if seat not in helped:
            has_won = bool(duraks) and seat not in duraks
            table.scores[seat] = Score(won + has_won, lost + (seat in duraks), drawn + (not duraks))


def finish_if_over(table: Table) -> None:
    match = table.match
    if match.over and table.game.outcome:
        helped = {seat for index in range(len(match.games)) for seat in match.stood_in_for(index)}
        count_result(table, list(table.game.outcome.duraks), helped)
        table.finished.append(current_round(table))


def end_early(table: Table, seat: int | None) -> None:
    """Back to the time before a deal. Nobody loses a game in play, and finished games are kept."""
    if table.state != "playing":
        return
    match, table.earlier_plies = table.match, table.ply + 1
    if table.in_play:
        match.drop_last_game()
    if match.games:
        match.called_off = True
        table.finished.append(current_round(table))
    table.match = Match(match.setup._replace(seed=None))
    table.players, table.shuffle, table.previous, table.called_off = [], None, None, seat
    table.mark_all(ready=False, relieved=False)


def call_off(table: Table, player: str, ply: int) -> None:
    """`ply` tells which round was meant."""
    seat = table.seat_of(player)
    if table.state != "playing" or ply < table.earlier_plies:
        return
    if not table.may_call_off(seat):
        raise InputError("present", "nobody is keeping the table waiting")
    end_early(table, seat)
