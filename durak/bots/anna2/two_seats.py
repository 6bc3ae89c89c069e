"""Hard at the classic table, where anna-1's network and search have not been bettered."""

from durak.bots.anna1.beliefs import NOT_GREEDY
from durak.bots.anna1.evaluate import best_first, evaluate
from durak.bots.anna1.history import beliefs_from
from durak.bots.anna1.search import FROM_TALON, refine
from durak.engine.cards import Move
from durak.engine.view import View


def ranked_moves(view: View, *, greedy: bool) -> list[Move]:
    beliefs = beliefs_from(view)
    beliefs[NOT_GREEDY] |= not greedy
    values = evaluate(view, beliefs)
    return best_first(
        refine(view, beliefs, values) if 1 < view.talon_count <= FROM_TALON else values
    )
