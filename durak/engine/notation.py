"""How cards and moves are written. A card's number depends on the pack, and so does its name."""

from collections.abc import Iterable

from .cards import DONE, MORE, SWAP, TAKE, TRANSFER, Card, Move
from .errors import InputError, quoted

RANKS, SUITS = "23456789TJQKA", "CDHS"
# With the Cyrillic ranks, in which Т is the ace, and Cyrillic letters that look like Latin ones.
_SPELLINGS = str.maketrans("♣♦♥♠♧♢♡♤ВДКТАСН", "CDHSCDHSJQKAACH", "\ufe0f\ufe0e")


class Notation:
    def __init__(self, pack: int) -> None:
        self.cards = tuple(rank + suit for rank in RANKS for suit in SUITS)[-pack:]
        self.moves = {TAKE: "take", DONE: "done", SWAP: "swap"}
        for base, sign in ((0, ""), (TRANSFER, ">"), (MORE, "+")):
            self.moves |= {base + card: sign + name for card, name in enumerate(self.cards)}
        self._by_name = {
            text: move for move, name in self.moves.items() for text in (name, name.upper())
        }

    def name(self, move: Move) -> str:
        return self.moves[move]

    def names(self, moves: Iterable[Move]) -> list[str]:
        return [self.moves[move] for move in moves]

    def _read(self, text: object) -> Move | None:
        if not isinstance(text, str):
            return None
        if text not in self._by_name:
            text = text.strip().upper().replace("10", "T").translate(_SPELLINGS)
        return self._by_name.get(text)

    def move(self, text: object) -> Move:
        """Reads `TH`, `10h`, `10♥`, `Д♠`, `Take`, `>7D` or `+7C`."""
        move = self._read(text)
        if move is None:
            raise InputError("notation", f"{quoted(text)} is not a move", text=quoted(text))
        return move

    def card(self, text: object) -> Card:
        card = self._read(text)
        if card is None or card >= TAKE:
            raise InputError("notation", f"{quoted(text)} is not a card", text=quoted(text))
        return card


NOTATIONS = {pack: Notation(pack) for pack in (24, 36, 52)}
