"""The making of one round's seed, from the server's secret and a part from each device."""

import secrets
from dataclasses import dataclass, field

from durak.match.shuffle import hash_of, shared_seed


@dataclass(frozen=True)
class Shuffle:
    secret: str = field(default_factory=lambda: secrets.token_hex(16))
    pledges: list[str] | None = None  # fixed once the deal is asked for
    parts: list[str] = field(default_factory=list)

    @property
    def commitment(self) -> str:
        return hash_of(self.secret)

    @property
    def begun(self) -> bool:
        return self.pledges is not None

    @property
    def missing(self) -> set[str]:
        return {*(self.pledges or ())} - {*map(hash_of, self.parts)}

    @property
    def seed(self) -> str:
        return shared_seed(self.secret, self.parts)
