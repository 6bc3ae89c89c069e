"""Rules as records spell them, and as links and commands do."""

import json

from durak.engine.errors import InputError, bad_field, quoted
from durak.engine.rules import CLASSIC, Rules

from .jsontext import Json

FORMAT_1_KEYS = ("transfer", "first_bout_five", "swap", "draws")
# Each switch by the name of its departure from classic, such as `transfer` or `no_swap`.
RULE_NAMES: dict[str, Json] = {
    f"no_{key}" if usual else key: {key: not usual}
    for key, usual in CLASSIC._asdict().items()
    if isinstance(usual, bool)
}


def format_for(rules: Rules) -> int:
    """The oldest format of records and views that can hold these rules."""
    return 1 if rules.changes.keys() <= set(FORMAT_1_KEYS) else 2


def rules_from_names(text: str, seats: int = 2, pack: int = 36) -> Rules:
    """Reads `transfer,no_swap`."""
    rules = Rules(seats=seats, pack=pack)
    for name in text.lower().replace(",", " ").split():
        if name not in RULE_NAMES and name != "classic":
            raise bad_field("rules", "among " + ", ".join(RULE_NAMES), name)
        rules = rules._replace(**RULE_NAMES.get(name, {}))
    return rules.checked()


def advice_on(key: str, version: int) -> str:
    """For a key of `rules` that this format does not have."""
    if key in Rules._fields:
        return 'it needs "format": 2'
    if key in RULE_NAMES:
        return f"a record spells it {json.dumps(RULE_NAMES[key])}"
    return f"the rules are {', '.join(FORMAT_1_KEYS if version == 1 else Rules._fields)}"


def parse_rules(data: object, version: int) -> Rules:
    """Format 1 ignores the keys that it does not know, and format 2 refuses them."""
    if data is None:
        return CLASSIC
    if not isinstance(data, dict):
        raise bad_field("rules", "an object", data)
    known = FORMAT_1_KEYS if version == 1 else Rules._fields
    for key in data:
        if version > 1 and key not in known:
            message = f"the rule {quoted(key)} is unknown: {advice_on(key, version)}"
            raise InputError("field", message, field="rules")
    return Rules(**{key: data[key] for key in known if key in data}).checked()
