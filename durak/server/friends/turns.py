"""Moves at a table: a person's, a computer's, and the passes that the server says for them."""

from durak.engine.cards import DONE, MORE, Move
from durak.engine.errors import InputError, bad_field
from durak.formats.records import replay

from .passing import may_add, question_of
from .people import Passing
from .rounds import finish_if_over
from .seats import leave
from .table import Table, plies_of


def _stale(table: Table, ply: int) -> InputError:
    return InputError("stale", f"the table is at ply {table.ply}, not {ply}")


def _play_one(table: Table, move: Move) -> None:
    game, question = table.game, question_of(table.game)
    game.play(move)
    for seat, person in enumerate(table.people):
        if not person or person.passing == "never":
            continue
        if not may_add(game, seat) or (person.passing == "now" and question_of(game) != question):
            table.mark(seat, passing="never")


def play(table: Table, moves: list[Move]) -> None:
    """A pass takes along those that were made ahead. A card is left on show first."""
    table.since = len(table.game.history)
    for move in moves:
        _play_one(table, move)
    while moves[-1] == DONE and table.must_pass:
        _play_one(table, DONE)
    finish_if_over(table)


def play_for_computer(table: Table, move: Move) -> None:
    if table.players[table.game.mover]:
        table.match.note_stand_in()
    play(table, [move])


def _made_at(table: Table, ply: int, count: int) -> list[tuple[int, Move] | None]:
    rounds = [replay(table.previous)] if table.previous and ply < table.earlier_plies else []
    games = [game for match in (*rounds, table.match) for game in match.games]
    made = [entry for game in games for entry in plies_of(game)]
    start = len(made) - (table.ply - ply)
    return made[start : start + count] if start >= 0 else []


def take_turn(table: Table, player: str, ply: int, words: list[object]) -> None:
    """A lead of several cards is several moves. The same ones again change nothing."""
    seat, game = table.seat_of(player), table.game
    moves = [game.rules.notation.move(word) for word in words[:5]]
    # Any other sequence could be refused only after a draw, and so tell what would be drawn.
    if not 0 < len(moves) <= 4 or any(move < MORE for move in moves[:-1]):
        raise bad_field("move", "one move, or a lead of up to four cards", words)
    if ply != table.ply:
        if ply > table.ply or _made_at(table, ply, len(moves)) != [(seat, move) for move in moves]:
            raise _stale(table, ply)
        return
    if game.mover != seat and not game.over:
        raise InputError("not_your_turn", "it is another seat's turn")
    table.mark(seat, relieved=False)
    play(table, moves)


def pass_ahead(table: Table, player: str, ply: int, passing: Passing) -> None:
    """`ply` is what they saw. If that question is no longer open, nothing changes."""
    seat, game = table.seat_of(player), table.game
    if ply > table.ply:
        raise _stale(table, ply)
    seen = len(game.history) - (table.ply - ply)
    if seen < 0 or not may_add(game, seat):
        return
    then = table.match.position(-1, seen)
    question = question_of(then)
    for _, move in game.history[seen:]:
        if not then.table:
            return
        then.play(move)
    if not then.table or (passing == "now" and question != question_of(game)):
        return
    table.mark(seat, passing=passing)
    if table.must_pass and game.mover == seat:
        play(table, [DONE])


def resign(table: Table, player: str, ply: int) -> None:
    """`ply` tells which game was meant. At a bigger table the others play on."""
    seat, game = table.seat_of(player), table.game
    if ply > table.ply:
        raise _stale(table, ply)
    if ply < table.ply - len(game.history) or game.over or seat not in game.seating.playing:
        return
    if len(table.people) > 2:
        leave(table, player)
    else:
        game.resign(seat)
        finish_if_over(table)


def say(table: Table, player: str, phrase: str) -> None:
    table.said = 1 + (table.said[0] if table.said else 0), table.seat_of(player), phrase
