"""How a game ended."""

from typing import Literal, NamedTuple, TypeAlias

Reason: TypeAlias = Literal["played_out", "repetition", "stall", "resignation"]


class Outcome(NamedTuple):
    duraks: tuple[int, ...]  # every seat of the losing side; none in a draw
    reason: Reason

    def result(self, seat: int) -> int:
        """1 for a seat that has won, 0 in a draw and -1 for a durak."""
        return -1 if seat in self.duraks else 1 if self.duraks else 0
