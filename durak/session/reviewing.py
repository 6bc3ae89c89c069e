"""The commands that look back at a game: its frames, its grades, and other moves that were open."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, cast

from durak.coach import grades
from durak.coach import review as reviews
from durak.coach.analysis import analyse
from durak.coach.claims import Reason as Grounds
from durak.coach.estimates import is_unsure
from durak.coach.habits import STAGES
from durak.coach.likeness import played_like, total_of
from durak.coach.reasons import against, reason_for
from durak.coach.solutions import best_line
from durak.engine.cards import MORE
from durak.engine.errors import InputError
from durak.engine.game import Game
from durak.engine.notation import Notation
from durak.engine.view import view_of
from durak.formats import fields
from durak.formats.records import replay
from durak.match.match import Match, deck_from

from .screen import line_positions, offered_position, open_positions

if TYPE_CHECKING:
    from .messages import (
        Attempt,
        Digest,
        Explanation,
        Frames,
        Note,
        Overview,
        Reason,
        ReviewStep,
        Verdict,
    )
    from .requests import (
        ChosenGame,
        ChosenPosition,
        Digests,
        ReviewedGame,
        ReviewFrom,
        ReviewNotes,
        TriedMove,
    )

FEWEST_CHOICES = 20  # that earn an animal, so that resigning early earns none


def chosen_game(command: ChosenGame) -> tuple[Match, int]:
    match = replay(command["record"])
    return match, fields.whole(command, "game", 1, len(match.games)) - 1


def frames(command: ChosenGame) -> Frames:
    match, index = chosen_game(command)
    setup, seat = match.setup, match.seat_in_seed(index)
    deck = deck_from(-(seat or 0) % setup.rules.seats, match.deals[index].deck, setup.rules.seats)
    return {
        "frames": list(open_positions(match, index, 0)),
        "moves": setup.rules.notation.names(move for _, move in match.games[index].history),
        "unsure": is_unsure(setup.rules),
        "deck": setup.rules.notation.names(deck if match.has_true_deal(index) else ()),
        "seat": seat,
        "standIns": list(match.stand_ins.get(index, ())),
    }


def _verdict(verdict: grades.Verdict, reason: Grounds | None, notation: Notation) -> Verdict:
    return {
        "played": notation.name(verdict.played.move),
        "best": notation.name(verdict.best.move),
        "before": round(verdict.best.chance, 4),
        "after": round(verdict.played.chance, 4),
        "margin": round(verdict.margin / verdict.stakes, 4),
        "method": verdict.played.method,
        "exact": verdict.exact,
        "grade": verdict.grade,
        "unsure": verdict.unsure,
        "loss": round(verdict.loss, 4),
        "merit": [round(part, 4) for part in grades.merit(verdict)],
        "reason": cast("Reason | None", reason and reason.message(notation)),
    }


def _note(found: reviews.Finding, notation: Notation) -> Note:
    note: Note = {"ply": found.ply, "dealLuck": found.deal_luck, "drawLuck": found.draw_luck}
    if found.verdict:
        note["verdict"], note["stage"] = (
            _verdict(found.verdict, found.reason, notation),
            found.stage,
        )
    if found.slips:
        note["slips"] = found.slips
    if found.habit:
        note["habit"] = found.habit
    return note


def _reviewed(command: ReviewedGame) -> tuple[Match, int, range]:
    match, index = chosen_game(command)
    start = (command.get("start") or match.setup.start) if index == 0 else 0
    return match, index, reviews.reviewed_plies(match.games[index], start)


def review(command: ReviewFrom) -> ReviewStep:
    """The first note from `ply` on. One at a time, so that no move waits long behind a review."""
    match, index, plies = _reviewed(command)
    ply = max(plies.start, command.get("ply", 0))
    found = reviews.next_finding(match, index, range(ply, plies.stop))
    if not found:
        return {"note": None, "next": None, "progress": 1}
    following = found.ply + 1
    return {
        "note": _note(found, match.setup.rules.notation),
        "next": following if following in plies else None,
        "progress": following / max(following, plies.stop),
    }


def digest(command: ReviewNotes) -> Digest:
    match, index, plies = _reviewed(command)
    notes = command["notes"]
    verdicts = {note["ply"]: note["verdict"] for note in notes if "verdict" in note}
    losses = {ply: verdict["before"] - verdict["after"] for ply, verdict in verdicts.items()}
    merits = [verdict["merit"] for verdict in verdicts.values()]
    found: Digest = {
        "accuracy": grades.accuracy(merits),
        "weight": sum(weight for _, weight in merits),
        "dealLuck": sum(note["dealLuck"] for note in notes),
        "drawLuck": sum(note["drawLuck"] for note in notes),
        "turningPoint": max(losses, key=losses.__getitem__, default=0),
        "missedWins": [
            ply for ply, v in verdicts.items() if v["exact"] and v["before"] == 1 and losses[ply]
        ],
        "stages": {
            stage: [grades.accuracy(its) or 0, sum(weight for _, weight in its)]
            for stage in STAGES
            for its in [[note["verdict"]["merit"] for note in notes if note.get("stage") == stage]]
        },
    }
    if slips := [note["slips"] for note in notes if "slips" in note]:
        found["slips"], found["choices"] = total_of(slips), len(slips)
    if plies.stop < len(match.games[index].history):
        found["reviewed"] = plies.stop
    return found


def overview(command: Digests) -> Overview:
    """Each game's accuracy counts by its weight, so this is the accuracy of all their moves."""
    digests = command["digests"]
    slips = total_of(one["slips"] for one in digests if "slips" in one)
    choices = sum(one.get("choices", 0) for one in digests)

    def accuracy(parts: Iterable[Sequence[float]]) -> float | None:
        return grades.accuracy([(percent / 100, weight) for percent, weight in parts])

    return {
        "accuracy": accuracy((one["accuracy"] or 0, one["weight"]) for one in digests),
        "playedLike": played_like(slips) if choices >= FEWEST_CHOICES else None,
        "dealLuck": sum(one["dealLuck"] / len(digests) for one in digests),
        "drawLuck": sum(one["drawLuck"] / len(digests) for one in digests),
        "stages": {stage: accuracy(one["stages"][stage] for one in digests) for stage in STAGES},
    }


def _chosen_position(command: ChosenPosition) -> tuple[Match, int, Game]:
    match, index = chosen_game(command)
    ply = fields.whole(command, "ply", 0, len(match.games[index].history) - 1)
    return match, index, match.position(index, ply)


def explain(command: ChosenPosition) -> Explanation:
    """Any seat's move, by what that seat knew."""
    match, index, game = _chosen_position(command)
    match.check_movers_hand(game)
    view, (_, move) = view_of(game, game.mover), match.games[index].history[len(game.history)]
    reason = reason_for(view, move, analyse(view)).message(game.rules.notation)
    return {"good": not grades.verdict_on(view, move).is_fault, "reason": cast("Reason", reason)}


def attempt(command: TriedMove) -> Attempt:
    """Seat 0's position, and what would come of `move` in it, or with `reveal` of the best."""
    match, index, game = _chosen_position(command)
    view, notation = view_of(game, 0), game.rules.notation
    if not view.legal:
        raise InputError("not_your_turn", "there is no move to try")
    played = match.games[index].history[len(game.history)][1]
    answer: Attempt = {
        "position": offered_position(match, game),
        "played": notation.name(played),
        "frames": [],
    }
    if "move" not in command and not command.get("reveal"):
        return answer
    ranking = analyse(view)
    move = ranking[0].move if command.get("reveal") else notation.move(command["move"])
    game.after(move)
    if ranking[0].move == MORE + move:  # a tap does not say whether another card is to follow
        move = ranking[0].move
    verdict, in_game = (grades.verdict_on(view, one, ranking) for one in (move, played))
    if in_game.is_fault and not verdict.is_fault and verdict.played.chance > in_game.played.chance:
        reason = against(view, in_game._replace(best=verdict.played))
    else:
        reason = reason_for(view, move, ranking)
    if verdict.played.exact:
        line = best_line(view, move, verdict.played.chance)
        answer["frames"] = list(line_positions(match, game, line))
    return {
        **answer,
        "verdict": _verdict(verdict, reason if verdict.is_fault else None, notation),
        "reason": cast("Reason", reason.message(notation)),
    }
