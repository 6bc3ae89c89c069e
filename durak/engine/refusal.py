"""Why a move is not legal."""

from typing import Protocol

from .cards import DONE, MORE, SWAP, TAKE, TRANSFER, Card, Cards, Move, card_of
from .errors import IllegalMoveError
from .rules import Rules

CAUSES = {
    "over": "the game is over",
    "not_held": "the player to move does not hold that card",
    "too_low": "it is too low to beat {attack}",
    "wrong_suit": "it is neither a trump nor of the suit of {attack}",
    "needs_trump": "only a higher trump beats {attack}",
    "limit": "the bout already holds its limit of {limit} attack cards",
    "no_rank": "no card of that rank is on the table",
    "no_take": "only a defender facing an unbeaten card can take",
    "no_done": "only an attacker says done, once the bout has begun and been answered",
    "no_swap": "a swap needs the lowest trump, the turned card and the swap rule",
    "no_transfer": "the attack cannot be transferred with that card now",
    "no_several": "a plus needs the rule `several`, a lead, another card of that rank and room",
    "half_led": "the lead must be finished with another card of its rank",
}


class Position(Protocol):
    rules: Rules
    hands: list[Cards]
    attacks: tuple[Card, ...]
    defences: tuple[Card, ...]
    trump: int
    mover: int
    defender: int
    limit: int
    over: bool

    @property
    def leading(self) -> bool: ...


def _cause(game: Position, move: Move) -> str:
    if game.over:
        return "over"
    if game.leading and move < MORE:
        return "half_led"
    if move in (TAKE, DONE, SWAP):
        return f"no_{game.rules.notation.name(move)}"
    if not game.hands[game.mover] >> card_of(move) & 1:
        return "not_held"
    if move >= TRANSFER:
        return "no_transfer" if move < MORE else "no_several"
    if game.mover != game.defender:
        return "limit" if len(game.attacks) >= game.limit else "no_rank"
    suit = game.attacks[len(game.defences)] & 3
    if move & 3 == suit:
        return "too_low"
    return "needs_trump" if suit == game.trump else "wrong_suit"


def refuse(game: Position, move: Move) -> IllegalMoveError:
    names = game.rules.notation.moves
    if move not in names:
        return IllegalMoveError("notation", f"{move} is not a move", text=move)
    cause, unbeaten = _cause(game, move), game.attacks[len(game.defences) :]
    attack = names[unbeaten[0]] if unbeaten else ""
    reason = CAUSES[cause].format(attack=attack, limit=game.limit)
    message = f"{names[move]} is illegal: {reason}"
    return IllegalMoveError(cause, message, card=names[move], attack=attack, limit=game.limit)
