"""A reason, as data: what sets a better move apart from another."""

from collections.abc import Mapping
from typing import NamedTuple

from durak.engine.cards import NO_CARD, Card, Move
from durak.engine.notation import Notation
from durak.formats.jsontext import Json

Line = tuple[Move, ...]


class Proof(NamedTuple):
    """One guess at the hidden cards, and how play went on it after each move."""

    order: tuple[Card, ...]  # as `determinize` takes it
    better: Line
    played: Line


class Claim(NamedTuple):
    kind: str
    better: Move
    played: Move  # in a hint, the natural alternative
    card: Card = NO_CARD
    numbers: Mapping[str, float] = {}  # never changed, so it can be shared
    proofs: tuple[Proof, ...] = ()
    tip: str | None = None  # the usual one, where the better move goes against it

    def message(self, notation: Notation) -> Json:
        """Without the proofs, unless they are the lines of a solved ending."""
        found: Json = {"key": f"reason.{self.kind}", "numbers": dict(self.numbers)}
        found |= {"better": notation.name(self.better), "played": notation.name(self.played)}
        if self.card != NO_CARD:
            found["card"] = notation.name(self.card)
        if self.tip:
            found["tip"] = self.tip
        if self.kind.startswith("solved"):
            found["line"] = notation.names(self.proofs[0].better)
            found["refutation"] = notation.names(self.proofs[0].played)
        return found
