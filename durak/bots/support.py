"""Which rules a piece of code was written for.

Code that restates the rules, or was trained on them, would give wrong answers under a rule that
it has never heard of. So it names the rules that it knows, and refuses every other.
"""

import json
from typing import NamedTuple

from durak.engine.errors import InputError
from durak.engine.rules import Rules


class UnsupportedRuleError(InputError):
    """The engine plays this table, but the code that was asked does not."""


class Support(NamedTuple):
    name: str  # of the code, for the error
    rules: tuple[str, ...]  # the fields of Rules that may differ from classic

    def covers(self, rules: Rules) -> bool:
        return all(key in self.rules for key in rules.changes)

    def check(self, rules: Rules, advice: str = "") -> None:
        for key, value in rules.changes.items():
            if key not in self.rules:
                rule = f'"{key}": {json.dumps(value)}'
                message = f"{self.name} cannot play a table with the rule {rule}{advice}"
                raise UnsupportedRuleError("table", message, rule=key)
