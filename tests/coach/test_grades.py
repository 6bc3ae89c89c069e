import random
from itertools import islice

import pytest

from durak.coach.figures import Figure
from durak.coach.grades import Verdict, accuracy, merit, verdict_on
from durak.engine.rules import CLASSIC, Rules
from durak.engine.view import view_of
from durak.session.dispatch import perform
from tests.playing import deck_of, ending, names, parse_move, positions, redealt


@pytest.mark.parametrize("rules", [CLASSIC, Rules(transfer=True, draws=False)])
def test_redealing_the_hidden_cards_changes_no_grade_and_no_hint(rules):
    rng, changed = random.Random(1), 0
    for game in islice(positions(2, rules), 0, None, 2):
        if game.mover == 0 and len(game.legal) > 1:
            twin, move = redealt(game, 0, rng), rng.choice(game.legal)
            assert verdict_on(view_of(game, 0), move) == verdict_on(view_of(twin, 0), move)
            changed += twin.hands != game.hands
    assert changed > 5


def test_a_hint_is_the_same_whatever_the_computer_holds_and_the_talon_hides():
    def hint(theirs):
        deck = names(deck_of("9C 9D QC QS KS 8H", theirs, "AH"))
        return perform(
            {"do": "hint", "record": {"format": 1, "games": [{"deck": deck, "first": 0}]}}
        )

    weak, strong = hint("6C 6D 6S 7C 7D 7S"), hint("KH QH JH AC AD AS")
    assert weak["move"] in ("9C", "9D")
    assert weak == strong


def test_a_solved_ending_gets_an_exact_verdict():
    view = view_of(ending("6C AH", "7C", "H"), 0)
    wrong, right = (verdict_on(view, parse_move(card)) for card in ("6C", "AH"))
    assert (wrong.best.move, wrong.exact, wrong.margin) == (parse_move("AH"), True, 0)
    assert (wrong.played.chance, wrong.best.chance) == (0, 1)
    assert (wrong.grade, right.grade) == ("blunder", "best")


def verdict_of(loss, error=0):
    best = Figure(1, 0.5, 0.1, "estimated", error)
    return Verdict(best._replace(move=0, chance=0.5 - loss), best)


def test_grades_and_accuracy_fall_with_the_chance_given_up():
    verdicts = [verdict_of(loss) for loss in (0, 0.01, 0.04, 0.1, 0.3)]
    assert [v.grade for v in verdicts] == ["best", "fine", "inaccuracy", "mistake", "blunder"]
    assert not any(verdict.unsure for verdict in verdicts)
    figures = [accuracy([merit(verdict)]) for verdict in verdicts]
    assert figures == sorted(figures, reverse=True)
    assert (figures[0], accuracy([])) == (100, None)


@pytest.mark.parametrize(
    ("error", "grade", "unsure"),
    [(0.05, "blunder", False), (0.1, "inaccuracy", True), (0.2, "fine", True)],
)
def test_a_wide_margin_softens_the_grade_and_leaves_the_figures_alone(error, grade, unsure):
    verdict = verdict_of(0.2, error)
    assert (verdict.grade, verdict.unsure) == (grade, unsure)
    assert verdict.loss == pytest.approx(0.2)
