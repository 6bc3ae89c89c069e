"""A finished game, looked over a few moves at a time so that the page can show progress."""

from collections.abc import Sequence

from durak.coach.grades import Verdict, accuracy, merit, verdict_on
from durak.coach.reasons import fault_of
from durak.formats import fields
from durak.engine.cards import DONE, MOVE_NAMES, listed, names
from durak.engine.deal import seeded_deck
from durak.engine.game import Game
from durak.formats.jsontext import Json
from durak.match.match import COMPUTER, PLAYER, Match
from durak.formats.records import replay
from durak.engine.view import View, view_of
from durak.session.presenter import table_of

from .luck import luck_of_deal, luck_of_draw

# A verdict reads every move before it. Only transfers made on purpose take a game this far.
MAX_REVIEWED = 1_000


def chosen_game(command: Json) -> tuple[Match, int]:
    match = replay(fields.required(command, "record"))
    return match, fields.whole(command, "game", 1, len(match.games)) - 1


def frames(command: Json) -> Json:
    """Every position of a game, with both hands face up."""
    match, index = chosen_game(command)
    game, before, tables = match.position(index), None, []
    for entry in [*match.games[index].history, None]:
        now, theirs = game.copy(past=False), names(listed(game.hands[COMPUTER]))
        shown = {"opponentHand": theirs, "legal": [], "why": {}, "ply": len(game.history)}
        tables.append({**table_of(now, before), **shown})
        if entry:
            before = now
            game.play(entry[1])
    tables[-1]["status"] = table_of(match.games[index], None)["status"]  # it may have been resigned
    setup, deck = match.setup, match.deals[index].deck
    seeded = setup.seed is not None and deck == seeded_deck(setup.seed, setup.number + index)
    return {"frames": tables, "deck": names(deck), "seeded": seeded}


def _note(view: View, verdict: Verdict) -> Json:
    return {
        "played": MOVE_NAMES[verdict.played],
        "best": MOVE_NAMES[verdict.best],
        "before": verdict.before,
        "after": verdict.after,
        "exact": verdict.exact,
        "grade": verdict.grade,
        "merit": merit(verdict),
        "reason": None if verdict.grade == "best" else fault_of(view, verdict.played, verdict.best),
    }


def notes_on(game: Game, move: int) -> Json:
    """What there is to say about one move: a verdict, luck, both or neither."""
    found: Json = {}
    if not game.history:
        found["dealLuck"] = luck_of_deal(game)
    if game.mover == PLAYER and len(game.legal) > 1:
        view = view_of(game, PLAYER)
        found["verdict"] = _note(view, verdict_on(view, move))
    if move == DONE and (luck := luck_of_draw(game)):
        found["drawLuck"] = luck
    return found


def digest(notes: Sequence[Json]) -> Json:
    verdicts = {note["ply"]: note["verdict"] for note in notes if "verdict" in note}
    losses = {ply: verdict["before"] - verdict["after"] for ply, verdict in verdicts.items()}
    merits = [verdict["merit"] for verdict in verdicts.values()]
    return {
        "accuracy": accuracy(merits),
        "weight": sum(weight for _, weight in merits),
        "dealLuck": sum(note.get("dealLuck", 0) for note in notes),
        "drawLuck": sum(note.get("drawLuck", 0) for note in notes),
        "turningPoint": max(losses, key=losses.__getitem__, default=0),
        "missedWins": [
            ply for ply, v in verdicts.items() if v["exact"] and v["before"] == 1 and losses[ply]
        ],
    }


def review(command: Json) -> Json:
    """Adds one note to `notes`. The answer has a `digest` once there is no more to add.

    The digest has `reviewed`, the number of moves looked at, if the game goes on past the limit.
    """
    match, index = chosen_game(command)
    notes, history = list(command.get("notes") or []), match.games[index].history
    start = (command.get("start") or 0) if index == 0 else 0
    ply, end = notes[-1]["ply"] + 1 if notes else start, min(len(history), start + MAX_REVIEWED)
    game = match.position(index, ply)
    if not history:  # resigned at once, but it was dealt all the same
        notes = [{"ply": 0, "dealLuck": luck_of_deal(game)}]
    for _, move in history[ply:end]:
        if found := notes_on(game, move):
            notes.append({"ply": len(game.history), **found})
            return {"notes": notes, "progress": len(game.history) / end}
        game.play(move)
    cut = {"reviewed": end} if end < len(history) else {}
    return {"notes": notes, "progress": 1, "digest": {**digest(notes), **cut}}
