"""Whom a seat attacks, who may add cards, who draws first and who attacks next.

All of it follows from the seats that are still in, so it is worked out once for each such set.
"""

from functools import cache

from .rules import Rules


class Roles:
    __slots__ = ("attacker", "defender", "drawers", "last_asked", "throwers")

    def __init__(self, defender: int, throwers: list[int], drawers: list[int]) -> None:
        self.attacker, self.last_asked = throwers[0], throwers[-1]
        self.defender, self.throwers, self.drawers = defender, tuple(throwers), tuple(drawers)


class Seating:
    __slots__ = ("after_defence", "after_take", "playing", "roles", "sides")

    def __init__(self, rules: Rules, playing: tuple[int, ...]) -> None:
        def clockwise(start: int) -> list[int]:
            return sorted(playing, key=lambda seat: (seat - start) % rules.seats)

        def opponents(seat: int) -> list[int]:
            return [other for other in clockwise(seat) if rules.side(other) != rules.side(seat)]

        self.playing = playing
        self.sides = frozenset(map(rules.side, playing))
        self.roles: dict[int, Roles] = {}  # by attacker
        self.after_defence: list[Roles] = []  # of the next bout, by the last defender
        self.after_take: list[Roles] = []
        if len(self.sides) < 2:
            return
        for attacker in playing:
            defender = opponents(attacker)[0]
            allowed = opponents(defender)
            if rules.neighbours:
                allowed = [attacker, allowed[0]]
            others = [seat for seat in clockwise(attacker) if seat != defender]
            throwers = [seat for seat in others if seat in allowed]
            self.roles[attacker] = Roles(defender, throwers, [*others, defender])
        for seat in range(rules.seats):
            own_side = [other for other in clockwise(seat) if other not in opponents(seat)]
            self.after_defence.append(self.roles[(own_side or clockwise(seat))[0]])
            self.after_take.append(self.roles[opponents(seat)[0]])


seating_of = cache(Seating)
