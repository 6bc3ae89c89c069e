"""The house rules, as one small value."""

from typing import NamedTuple

from .errors import bad_field

HAND_SIZE = 6


class Rules(NamedTuple):
    transfer: bool = False
    first_bout_five: bool = False
    swap: bool = True
    draws: bool = True

    def to_json(self) -> dict[str, bool]:
        """Only what differs from classic."""
        pairs = zip(self._fields, self, CLASSIC, strict=True)
        return {key: value for key, value, classic in pairs if value != classic}


CLASSIC = Rules()
# How links and commands name each departure from classic.
HOUSE_RULES = {
    "transfer": {"transfer": True},
    "first_bout_five": {"first_bout_five": True},
    "no_swap": {"swap": False},
    "no_draws": {"draws": False},
}


def rules_from_names(text: str) -> Rules:
    """Reads `transfer,no_swap`."""
    rules = CLASSIC
    for name in text.lower().replace(",", " ").split():
        if name not in HOUSE_RULES and name != "classic":
            raise bad_field("rules", "among " + ", ".join(HOUSE_RULES), name)
        rules = rules._replace(**HOUSE_RULES.get(name, {}))
    return rules


def parse_rules(data: object) -> Rules:
    if data is None:
        return CLASSIC
    if not isinstance(data, dict):
        raise bad_field("rules", "an object", data)
    chosen = {key: data[key] for key in Rules._fields if key in data}
    for key, value in chosen.items():
        if not isinstance(value, bool):
            raise bad_field(f"rules.{key}", "true or false", value)
    return Rules(**chosen)
