"""Why a move is not legal."""

from typing import TYPE_CHECKING

from .cards import CARD_NAMES, DONE, MOVE_NAMES, SWAP, TAKE, TRANSFER, Move, card_of
from .errors import IllegalMoveError

if TYPE_CHECKING:
    from .game import Game

_CAUSES = {
    "over": "the game is over",
    "not_held": "the player to move does not hold that card",
    "too_low": "it is too low to beat {attack}",
    "wrong_suit": "it is neither a trump nor of the suit of {attack}",
    "needs_trump": "only a higher trump beats {attack}",
    "limit": "the bout already holds its limit of {limit} attack cards",
    "no_rank": "no card of that rank is on the table",
    "no_take": "only a defender facing an unbeaten card can take",
    "no_done": "only the attacker ends a bout, once it has begun and been answered",
    "no_swap": "a swap needs the six of trumps, the turned card and the swap rule",
    "no_transfer": "the attack cannot be transferred with that card now",
}


def _cause(game: "Game", move: Move) -> str:
    if game.over:
        return "over"
    if move in (TAKE, DONE, SWAP):
        return f"no_{MOVE_NAMES[move]}"
    if not game.hands[game.mover] >> card_of(move) & 1:
        return "not_held"
    if move >= TRANSFER:
        return "no_transfer"
    if game.mover == game.attacker:
        return "limit" if len(game.attacks) >= game.limit else "no_rank"
    suit = game.attacks[len(game.defences)] & 3
    if move & 3 == suit:
        return "too_low"
    return "needs_trump" if suit == game.trump else "wrong_suit"


def refuse(game: "Game", move: Move) -> IllegalMoveError:
    if move not in MOVE_NAMES:
        return IllegalMoveError("notation", f"{move} is not a move", text=move)
    cause, name = _cause(game, move), MOVE_NAMES[move]
    unbeaten = game.attacks[len(game.defences) :]
    attack = CARD_NAMES[unbeaten[0]] if unbeaten else ""
    reason = _CAUSES[cause].format(attack=attack, limit=game.limit)
    return IllegalMoveError(
        cause, f"{name} is illegal: {reason}", card=name, attack=attack, limit=game.limit
    )
