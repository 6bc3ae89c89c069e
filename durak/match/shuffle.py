"""A seed that a server and its players make together, so that none of them can choose it.

Each shows the hash of its part before any part is known. docs/friends.md has the steps.
"""

from collections.abc import Iterable
from hashlib import sha256


def hash_of(text: str) -> str:
    return sha256(text.encode()).hexdigest()


def shared_seed(secret: str, parts: Iterable[str]) -> str:
    # With no prefix and no parts, this would be the start of the secret's published hash.
    return hash_of(":".join(["seed", secret, *sorted(parts)]))[:32]
