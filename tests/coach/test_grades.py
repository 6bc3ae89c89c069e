import random
from itertools import islice

import pytest

from durak.coach.grades import Verdict, accuracy, merit, verdict_on
from durak.engine.rules import CLASSIC, Rules
from durak.engine.view import view_of
from durak.session.dispatch import perform
from tests.playing import (
    deck_of,
    ending,
    names,
    parse_move,
    positions,
    redealt,
)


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
    assert (weak["hint"], weak["screen"]) == (strong["hint"], strong["screen"])


def test_a_solved_ending_gets_an_exact_verdict():
    view = view_of(ending("6C AH", "7C", "H"), 0)
    wrong, right = (verdict_on(view, parse_move(card)) for card in ("6C", "AH"))
    assert wrong._replace(reason=None) == Verdict(
        parse_move("6C"), parse_move("AH"), 1, 0, exact=True
    )
    assert (wrong.grade, right.grade) == ("blunder", "best")


def test_grades_and_accuracy_fall_with_the_chance_given_up():
    verdicts = [Verdict(0, 1, 0.5, 0.5 - loss, False) for loss in (0, 0.01, 0.04, 0.1, 0.3)]
    assert [v.grade for v in verdicts] == ["best", "fine", "inaccuracy", "mistake", "blunder"]
    figures = [accuracy([merit(verdict)]) for verdict in verdicts]
    assert figures == sorted(figures, reverse=True)
    assert (figures[0], accuracy([])) == (100, None)
