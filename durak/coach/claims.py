"""A reason, as data: a few sentences, each the key of a text and what fills its blanks."""

from typing import NamedTuple

from durak.engine.cards import NO_CARD, Card, Move
from durak.engine.notation import Notation
from durak.formats.jsontext import Json

Line = tuple[Move, ...]


class Fact(NamedTuple):
    """What sets two moves apart. Its texts are `KIND.bad`, `KIND.good` and `KIND.look`."""

    kind: str
    card: Card = NO_CARD
    other: Card = NO_CARD
    number: int = 0


class Reason(NamedTuple):
    better: Move
    played: Move  # for a good move, the one that it was weighed against
    parts: tuple[tuple[str, Fact], ...]  # which text of which fact

    def message(self, notation: Notation) -> Json:
        def part(text: str, fact: Fact) -> Json:
            cards = {"card": fact.card, "other": fact.other}
            named = {key: notation.name(card) for key, card in cards.items() if card != NO_CARD}
            return {"key": f"reason.{fact.kind}.{text}", **named, "count": fact.number}

        return {
            "better": notation.name(self.better),
            "played": notation.name(self.played),
            "parts": [part(*one) for one in self.parts],
        }
