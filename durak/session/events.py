"""What the last move did, as the player saw it, so that the page can animate and announce it."""

from durak.engine.cards import CARD_NAMES, DONE, SWAP, TAKE, TRANSFER, card_of, listed, names
from durak.engine.game import Game
from durak.engine.jsontext import Json
from durak.engine.match import COMPUTER, PLAYER


def last_event(game: Game, before: Game | None) -> Json:
    if before is None:
        return {"kind": "end" if game.over else "deal", "seat": game.attacker}
    seat, move = game.history[-1]
    if move == TAKE:
        return {"kind": "take", "seat": seat}
    if move == SWAP:
        return {"kind": "swap", "seat": seat, "card": CARD_NAMES[before.talon[-1]]}
    if move == DONE:
        drawn = [game.hands[s] & ~before.hands[s] & ~before.table for s in (PLAYER, COMPUTER)]
        return {
            "kind": "pick_up" if before.taking else "discard",
            "seat": 1 - seat if before.taking else seat,
            "count": before.table.bit_count(),
            "drawn": names(listed(drawn[PLAYER])),
            "opponentDrew": drawn[COMPUTER].bit_count(),
            "drewFirst": seat,
        }
    if move >= TRANSFER:
        kind = "transfer"
    elif seat != before.attacker:
        kind = "beat"
    else:
        kind = "throw_in" if before.attacks else "lead"
    return {"kind": kind, "seat": seat, "card": CARD_NAMES[card_of(move)]}
