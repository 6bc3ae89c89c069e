"""The commands that need the coach: hints, reviews, puzzles and other ways to play a deal again."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, cast

from durak.bots.versions import VERSIONS, choose
from durak.coach import review as reviews
from durak.coach.assess import assess, check_table
from durak.coach.grades import accuracy, merit
from durak.coach.puzzles import puzzle_of
from durak.coach.reasons import case_for
from durak.engine.deal import seeded_deck
from durak.engine.errors import InputError
from durak.engine.notation import Notation
from durak.engine.view import view_of
from durak.formats import fields
from durak.formats.jsontext import Json
from durak.formats.records import record_of, replay
from durak.match.match import Match

from .commands import date_of, show
from .results import summary_of
from .screen import open_positions, reply_of
from .session import session_of

if TYPE_CHECKING:
    from .messages import Digest, Frames, Message, Note, Recorded, Reply, ReviewStep


def _chosen_game(command: Json) -> tuple[Match, int]:
    match = replay(fields.required(command, "record"))
    return match, fields.whole(command, "game", 1, len(match.games)) - 1


def hint(command: Json) -> Reply:
    session = session_of(command)
    session.mark_assisted()
    view = view_of(session.game, session.seat)
    if not view.legal:
        raise InputError("not_your_turn", "there is no move to suggest")
    check_table(view.rules)
    found = assess(view)
    reason = case_for(view, found) or {"key": "reason.chance", "percent": round(100 * found.chance)}
    move = view.rules.notation.name(found.best)
    return {**reply_of(session), "hint": {"move": move, "reason": cast("Message", reason)}}


def retry(command: Json) -> Reply:
    """A new, unranked record that goes on from a position. Its player has seen both hands."""
    source, index = _chosen_game(command)
    ply = fields.whole(command, "ply", 0, len(source.games[index].history))
    puzzle = fields.flag(command, "puzzle")
    level, number = "hard" if puzzle else source.setup.level, source.setup.number + index
    setup = source.setup._replace(mode="game", level=level, number=number)
    match = Match(setup._replace(opponent=None, assisted=True, unaided=0))
    match.deal(source.deals[index].deck, source.deals[index].first)
    match.games[0] = source.position(index, ply)
    return show({"record": record_of(match), "kind": "puzzle" if puzzle else "retry", "start": ply})


def puzzle(command: Json) -> Reply:
    match = puzzle_of(date_of(command))
    return show(
        {"record": record_of(match), "kind": "puzzle", "start": len(match.games[0].history)}
    )


def play_as_hard(command: Json) -> Recorded:
    """Hard plays on from the player's seat, up to and including one move that takes thought."""
    session = session_of(command)
    match = session.match
    version = match.setup.opponent if match.setup.opponent in VERSIONS else None
    while not match.over:
        game = match.deal() if session.game.over else session.game
        slow = len(game.legal) > 1 and len(game.talon) <= 4
        mine, view = game.mover == session.seat, view_of(game, game.mover)
        game.play(choose("hard", view, version) if mine else session.computer_move())
        if slow:
            break
    return {"record": record_of(match), "summary": summary_of(match, session.seat)}


def frames(command: Json) -> Frames:
    match, index = _chosen_game(command)
    setup, deck = match.setup, match.deals[index].deck
    of_seed = setup.seed and seeded_deck(setup.seed, setup.number + index, setup.rules.pack)
    return {
        "frames": list(open_positions(match, index, 0)),
        "deck": setup.rules.notation.names(deck),
        "seeded": deck == of_seed,
    }


def _note(found: reviews.Finding, notation: Notation) -> Note:
    note: Note = {"ply": found.ply, "dealLuck": found.deal_luck, "drawLuck": found.draw_luck}
    if verdict := found.verdict:
        note["verdict"] = {
            "played": notation.name(verdict.played),
            "best": notation.name(verdict.best),
            "before": verdict.before,
            "after": verdict.after,
            "exact": verdict.exact,
            "grade": verdict.grade,
            "merit": list(merit(verdict)),
            "reason": cast("Message | None", found.reason),
        }
    return note


def _reviewed(command: Json) -> tuple[Match, int, range]:
    match, index = _chosen_game(command)
    check_table(match.setup.rules)
    start = (command.get("start") or 0) if index == 0 else 0
    return match, index, reviews.reviewed_plies(match.games[index], start)


def review(command: Json) -> ReviewStep:
    """The first note from `ply` on. One at a time, so that no move waits long behind a review."""
    match, index, plies = _reviewed(command)
    ply = max(plies.start, command.get("ply") or 0)
    found = reviews.next_finding(match, index, range(ply, plies.stop))
    if not found:
        return {"note": None, "next": None, "progress": 1}
    following = found.ply + 1
    return {
        "note": _note(found, match.setup.rules.notation),
        "next": following if following in plies else None,
        "progress": following / max(following, plies.stop),
    }


def digest(command: Json) -> Digest:
    match, index, plies = _reviewed(command)
    notes: list[Note] = command["notes"]
    verdicts = {note["ply"]: note["verdict"] for note in notes if "verdict" in note}
    losses = {ply: verdict["before"] - verdict["after"] for ply, verdict in verdicts.items()}
    merits = [verdict["merit"] for verdict in verdicts.values()]
    found: Digest = {
        "accuracy": accuracy(merits),
        "weight": sum(weight for _, weight in merits),
        "dealLuck": sum(note["dealLuck"] for note in notes),
        "drawLuck": sum(note["drawLuck"] for note in notes),
        "turningPoint": max(losses, key=losses.__getitem__, default=0),
        "missedWins": [
            ply for ply, v in verdicts.items() if v["exact"] and v["before"] == 1 and losses[ply]
        ],
    }
    if plies.stop < len(match.games[index].history):
        found["reviewed"] = plies.stop
    return found


COACH_HANDLERS: dict[str, Callable[[Json], Mapping[str, Any]]] = {
    handler.__name__: handler
    for handler in (hint, retry, puzzle, play_as_hard, frames, review, digest)
}
