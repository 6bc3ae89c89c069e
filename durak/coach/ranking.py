"""A position's analysis as it is told: every legal move with its figures, grade and reason."""

from durak.engine.view import View
from durak.formats.jsontext import Json

from .analysis import USUAL_EFFORT, analyse
from .grades import verdict_on
from .reasons import reason_for


def ranked_moves(view: View, effort: int = USUAL_EFFORT) -> list[Json]:
    """Best first. A reason is a message, which `english` or the page puts into words."""
    ranking, notation, rows = analyse(view, effort), view.rules.notation, []
    for figure in ranking:
        verdict = verdict_on(view, figure.move, ranking)
        rows.append(
            {
                "move": notation.name(figure.move),
                "chance": round(figure.chance, 3),
                "margin": round(figure.margin, 3),
                "exact": figure.exact,
                "method": figure.method,
                "grade": verdict.grade,
                "unsure": verdict.unsure,
                "reason": reason_for(view, figure.move, ranking).message(notation),
            }
        )
    return rows
