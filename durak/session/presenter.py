"""Everything that the page draws, as data. Sentences are keys, which the page translates."""

from contextlib import suppress

from durak.bots.anna1.solver_core import OutOfNodesError
from durak.bots.anna1.history import read
from durak.bots.anna1.solver import WIN, Solver, ending_of
from durak.bots.versions import MIXED
from durak.engine.cards import CARD_NAMES, DONE, MOVE_NAMES, SUITS, TAKE, TRANSFER, listed, names
from durak.engine.deal import daily_date
from durak.engine.game import Game
from durak.formats.jsontext import Json
from durak.match.match import COMPUTER, PLAYER, Match, counted_cards, points, was_resigned
from durak.engine.refusal import refuse
from durak.engine.view import View, view_of

from .events import last_event
from .sitting import Sitting

SCREEN_FORMAT = 1  # the page drops saved screens of any other
PUZZLE_NODES = 20_000


def _status(view: View, game: Game) -> Json:
    if game.over:
        return {"key": f"status.{outcome(game)}"}
    unbeaten = view.attacks[len(view.defences) :]
    if not view.legal:
        doing = "pile_on" if view.taking else "throw_in" if view.attacks else "lead"
        key = "their_defence" if view.attacking else f"their_{doing}"
    elif view.legal == (DONE,):
        key = "they_take" if view.taking else "beaten"
    elif view.attacking and view.attacks and view.legal[0] == DONE:
        key = "swap_or_done"
    elif view.attacking:
        key = "pile_on" if view.taking else "throw_in" if view.attacks else "lead"
    elif any(move >= TRANSFER for move in view.legal):
        key = "pass_or_take" if view.legal[0] == TAKE else "defend_or_pass"
    else:
        key = "must_take" if view.legal[0] == TAKE else "defend"
    return {"key": f"status.{key}", **({"card": CARD_NAMES[unbeaten[0]]} if unbeaten else {})}


def _refusals(view: View, game: Game) -> Json:
    """Why each card that cannot be played cannot be, or cannot transfer where others can."""
    why = {}
    transfers = any(move >= TRANSFER for move in view.legal)
    for card in listed(view.hand) if view.legal else ():
        if card not in view.legal and TRANSFER + card not in view.legal:
            error = refuse(game, card)
            why[CARD_NAMES[card]] = {"key": f"error.{error.code}", **error.details}
        if transfers and TRANSFER + card not in view.legal:
            attack = CARD_NAMES[view.attacks[0]]
            why[MOVE_NAMES[TRANSFER + card]] = {"key": "error.transfer_rank", "attack": attack}
    return why


def _win_is_gone(view: View) -> bool:
    with suppress(OutOfNodesError):
        if view.talon_count <= 1:
            game = ending_of(view, read(view))
            return not Solver(game, PUZZLE_NODES).reaches(game, WIN)
    return False


def outcome(game: Game) -> str:
    return "drawn" if game.winner is None else "won" if game.winner == PLAYER else "lost"


def table_of(game: Game, before: Game | None) -> Json:
    """The player's side of a position. `before` is the position one move earlier."""
    view = view_of(game, PLAYER)
    unbeaten = view.attacks[len(view.defences) :]
    return {
        "hand": names(listed(view.hand)),
        "opponentCount": view.opponent_count,
        "attacks": names(view.attacks),
        "defences": names(view.defences),
        "toBeat": CARD_NAMES[unbeaten[0]] if unbeaten and not view.taking else None,
        "trump": SUITS[view.trump],
        "turned": CARD_NAMES[view.turned] if view.talon_count else None,
        "talonCount": view.talon_count,
        "discardCount": view.discards.bit_count(),
        "attacking": view.attacking,
        "legal": [MOVE_NAMES[move] for move in view.legal],
        "why": _refusals(view, game),
        "status": _status(view, game),
        "event": last_event(game, before),
        "ply": len(view.history),
    }


def summary_of(match: Match) -> Json:
    """What results, statistics and lists need to know of a match."""
    setup = match.setup
    results = [
        {
            "outcome": outcome(game),
            "resigned": was_resigned(game),
            "left": [hand.bit_count() for hand in game.hands],
            "counted": counted_cards(game),
            "points": points(game),
            "number": setup.number + index,
            "first": match.deals[index].first,
        }
        for index, game in enumerate(match.games)
        if game.over
    ]
    return {
        "mode": setup.mode,
        "level": setup.level or "hard",
        "date": daily_date(setup.seed),
        "rules": setup.rules.to_json(),
        "assisted": setup.assisted,
        "mixed": setup.opponent == MIXED,
        "wins": match.wins,
        "score": match.score,
        "bonus": match.bonus,
        "begun": bool(results) or any(seat == PLAYER for g in match.games for seat, _ in g.history),
        "over": match.over,
        "results": results,
    }


def screen_of(sitting: Sitting) -> Json:
    match, game = sitting.match, sitting.game
    moved = game.history and not was_resigned(game)
    table = table_of(game, match.position(-1, len(game.history) - 1) if moved else None)
    if game.over:
        state = "match-over" if match.over and match.setup.mode != "game" else "game-over"
        if game.winner == PLAYER:  # the durak shows their cards
            table["opponentHand"] = names(listed(game.hands[COMPUTER]))
    else:
        state = "waiting" if sitting.waiting else "your-turn"
    if state != "your-turn":
        table.update(legal=[], why={})
    view = view_of(game, PLAYER)
    if sitting.kind == "puzzle" and not view.talon_count:
        table["opponentHand"] = names(listed(view.opponent_shown | view.unseen))
    if sitting.kind == "puzzle" and state == "your-turn":
        if len(view.history) == sitting.start:
            table["status"] = {"key": "puzzle.task"}
        elif _win_is_gone(view):
            table["status"] = {"key": "puzzle.slipped"}
    if match.setup.assisted:
        known = view.opponent_shown | (view.unseen if view.talon_count <= 1 else 0)
        table["tracker"] = {"out": names(listed(view.discards)), "known": names(listed(known))}
    can_undo = sitting.kind not in ("ranked", "tutorial") and sitting.undo_point() is not None
    extras = {"state": state, "game": len(match.games), "canUndo": can_undo}
    return {"format": SCREEN_FORMAT, **table, **extras}
