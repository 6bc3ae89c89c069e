"""How each opponent plays. A plain card's worth runs from 0 to 16, and a trump's on to 34."""

from typing import NamedTuple


class HeuristicStyle(NamedTuple):
    """Rules of thumb, with a person's lapses. The first four are percentages."""

    recall: int = 75  # remembers a card that another seat picked up
    misses_throw_in: int = 0
    takes_readily: int = 0  # takes a small pile rather than part with a king or better
    picks_second: int = 0  # leads or beats with the next cheapest card
    sees_ranks: bool = True  # leads from pairs, and beats with a rank that is already out
    throws_up_to: int = 16  # the dearest card thrown in while the talon lasts
    gives_up_to: int = 13  # the same, when the defender is taking
    hoards_from: int = 30  # early on, takes one card rather than beat it with one this dear
    solved_cards: int = 12  # works out an ending with this many cards or fewer


class NetworkStyle(NamedTuple):
    """The network, and how much goes with it."""

    remembers: bool = True  # what others picked up, and what their moves gave away
    take_penalty: int = 0  # the chance, in thousandths, that it gives up rather than take
    solved_cards: int = 52
    searches: bool = True  # for two, as the talon runs low


STYLES: dict[str, HeuristicStyle | NetworkStyle] = {
    "mouse": HeuristicStyle(0, 85, 90, 75, False, 26, 26, 99, 0),
    "hare": HeuristicStyle(0, 35, 80, 30, False, 16, 13, 30, 3),
    "rooster": HeuristicStyle(0, 0, 0, 25, False, 34, 24, 99, 3),
    "hedgehog": HeuristicStyle(50, 0, 0, 0, True, 14, 10, 18, 6),
    "wolf": HeuristicStyle(),
    "goat": NetworkStyle(remembers=False, take_penalty=600, solved_cards=3, searches=False),
    "fox": NetworkStyle(remembers=False, solved_cards=15, searches=False),
    "bear": NetworkStyle(),
}
