"""The commands that this package adds to the session's door."""

from durak.session.door import Handler

from . import practice, puzzles, review, tutorial

HANDLERS: dict[str, Handler] = {
    "frames": review.frames,
    "review": review.review,
    "hint": practice.hint,
    "retry": practice.retry,
    "understudy": practice.understudy,
    "puzzle": puzzles.puzzle,
}
TUTORIAL: dict[str, Handler] = {
    "start": tutorial.start,
    "show": tutorial.show,
    "move": tutorial.move,
    "step": tutorial.step,
}
