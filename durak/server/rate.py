"""A limit on requests from one address."""

from collections import OrderedDict

from .networks import network_of

MAX_ADDRESSES = 50_000


class RateLimit:
    """A bucket that holds a minute's requests and refills evenly. Zero means no limit."""

    def __init__(self, per_minute: int) -> None:
        self.per_minute = per_minute
        self._buckets: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def wait(self, address: str, now: float) -> float:
        """Counts a request. Returns 0, or the seconds until one would be allowed."""
        if not self.per_minute:
            return 0
        key, per_second = network_of(address), self.per_minute / 60
        tokens, then = self._buckets.pop(key, (self.per_minute, now))
        tokens = min(self.per_minute, tokens + (now - then) * per_second)
        self._buckets[key] = tokens - (tokens >= 1), now
        if len(self._buckets) > MAX_ADDRESSES:
            self._buckets.popitem(last=False)
        return max(0, 1 - tokens) / per_second
