"""The rules under which the coach's playouts, plain facts and luck are known to be right."""

from durak.bots.solver_core import OutOfNodesError
from durak.bots.support import Support, UnsupportedRuleError

SUPPORT = Support(
    "the coach",
    (
        *("transfer", "first_bout_five", "swap", "draws"),
        *("seats", "pack", "teams", "neighbours", "several"),
    ),
)
# Why the solver may have no answer. The coach then estimates, and calls nothing exact.
UNSOLVED = (OutOfNodesError, UnsupportedRuleError)
