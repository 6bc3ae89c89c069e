"""Seeds, and the decks that they stand for."""

from hashlib import sha256

from .cards import CARD_NAMES, Card
from .errors import bad_field

DAILY_PREFIX = "daily/"
_SEED_CHARACTERS = frozenset("abcdefghijklmnopqrstuvwxyz0123456789")


def seeded_deck(seed: str, number: int) -> tuple[Card, ...]:
    """The deck of game `number`, counted from 1."""
    digests = [sha256(f"{seed}:{number}:{name}".encode()).digest() for name in CARD_NAMES]
    return tuple(sorted(range(36), key=digests.__getitem__))


def is_date(text: str) -> bool:
    """Whether this is a real day written YYYY-MM-DD. (`datetime` would slow the page's start.)"""
    parts = text.split("-")
    if [len(part) for part in parts] != [4, 2, 2] or not text.isascii():
        return False
    if not all(part.isdigit() for part in parts):
        return False
    year, month, day = map(int, parts)
    leap = year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)
    lengths = (31, 28 + leap, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)
    return year > 0 and 1 <= month <= 12 and 1 <= day <= lengths[month - 1]


def daily_date(seed: str | None) -> str | None:
    return seed.removeprefix(DAILY_PREFIX) if seed and seed.startswith(DAILY_PREFIX) else None


def parse_seed(value: object) -> str:
    if isinstance(value, str):
        seed = value.strip().lower()
        if is_date(daily_date(seed) or "") or (
            0 < len(seed) <= 32 and _SEED_CHARACTERS.issuperset(seed)
        ):
            return seed
    raise bad_field("seed", "1 to 32 of a-z and 0-9, or daily/YYYY-MM-DD", value)
