"""Random numbers that are a pure function of the view. Released versions rely on every bit."""

from hashlib import sha256

from durak.engine.view import View


class ViewRandom:
    def __init__(self, view: View) -> None:
        facts = (view.hand, view.table, view.discards, sum(view.shown[1:]), view.talon_count)
        text = repr((*facts, view.trump, int(view.attacking), int(view.taking)))
        self._state = int.from_bytes(sha256(text.encode()).digest()[:8], "little")

    def below(self, bound: int) -> int:
        # Knuth's 64-bit congruential generator; its high bits are the good ones.
        self._state = (self._state * 6364136223846793005 + 1442695040888963407) % 2**64
        return (self._state >> 24) % bound

    def percent(self, chance: int) -> bool:
        return self.below(100) < chance
