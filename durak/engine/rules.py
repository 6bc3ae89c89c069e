"""The table and the house rules, as one small value."""

from typing import NamedTuple

from .errors import InputError, bad_field
from .notation import NOTATIONS, Notation

HAND_SIZE = 6
MOST_SEATS = 6


class Rules(NamedTuple):
    transfer: bool = False
    first_bout_five: bool = False
    swap: bool = True
    draws: bool = True
    seats: int = 2
    pack: int = 36
    teams: bool = False
    neighbours: bool = False
    several: bool = False

    @property
    def notation(self) -> Notation:
        return NOTATIONS[self.pack]

    @property
    def changes(self) -> dict[str, int]:
        """What differs from classic."""
        pairs = zip(self._fields, self, CLASSIC, strict=True)
        return {key: value for key, value, classic in pairs if value != classic}

    def side(self, seat: int) -> int:
        return seat % 2 if self.teams else seat

    def most_attacks(self, *, first_bout: bool) -> int:
        """A defender with fewer cards faces fewer."""
        return 5 if first_bout and self.first_bout_five else HAND_SIZE

    def checked(self) -> "Rules":
        for key, value, classic in zip(self._fields, self, CLASSIC, strict=True):
            if type(value) is not type(classic):
                wanted = "true or false" if isinstance(classic, bool) else "a whole number"
                raise bad_field(f"rules.{key}", wanted, value)
        if self.pack not in NOTATIONS:
            raise bad_field("rules.pack", "24, 36 or 52", self.pack)
        if not 2 <= self.seats <= MOST_SEATS:
            raise bad_field("rules.seats", f"from 2 to {MOST_SEATS}", self.seats)
        if self.seats * HAND_SIZE > self.pack:
            message = f"a pack of {self.pack} is too small for {self.seats} seats"
            raise InputError("small_pack", message, pack=self.pack, seats=self.seats)
        if self.teams and self.seats not in (4, 6):
            raise InputError("teams", f"teams need 4 or 6 seats, not {self.seats}")
        return self


CLASSIC = Rules()
