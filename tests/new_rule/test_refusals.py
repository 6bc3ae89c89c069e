"""A made-up rule, a bout of three cards, is added to a copy of the package as the docs say.

Whatever does not list it must refuse it, and the coach must call nothing exact without its prover.
"""

import json
import shutil
import subprocess
import sys
from importlib.util import find_spec

import pytest

from durak.bots.versions import VERSIONS
from tests.servers import ROOT

RULE = '"bout_of_three": true'
ADDS_THE_RULE = [
    ("engine/rules.py", "    several: bool = False\n", "    bout_of_three: bool = False\n"),
    (
        "engine/rules.py",
        '        """A defender with fewer cards faces fewer."""\n',
        "        if self.bout_of_three:\n            return 3\n",
    ),
]
# The network needs no input for it, since it is told the room that a bout has left.
TEACHES_THE_COACH = [
    ("bots/anna2/facts.py", '"first_bout_five"', ', "bout_of_three"'),
    ("coach/support.py", '"neighbours", "several"', ', "bout_of_three"'),
]
TEACHES_THE_PROVER = [("coach/prover_core.py", '"neighbours", "several"', ', "bout_of_three"')]
TRAINS_ON_IT = [("training/league.py", "HOUSE_RULES = {", "Rules(bout_of_three=True): (1, 1),")]
TEACHES_TRAINING = [
    TEACHES_THE_COACH[0],
    ("training/rules.py", '"neighbours", "several"', ', "bout_of_three"'),
]
PRELUDE = """
import json, durak
from durak.engine.game import Game
from durak.engine.view import view_of
rules = durak.Rules(bout_of_three=True)
game = Game.deal(range(36)[::-1], 0, rules)
view = view_of(game, 0)
"""
CALLS = {
    "the solver": "from durak.bots.solver import Solver; Solver(game, 1000)",
    "the prover": "from durak.coach.prover import Prover; Prover(rules, 0)",
    "anna-1's network": "from durak.bots.anna1.hard import hard_move; hard_move(view)",
    "anna-2's network": "from durak.bots.anna2 import choose; choose('hard', view)",
}
COACH_CALLS = [
    "from durak.coach.grades import verdict_on; verdict_on(view, view.legal[0])",
    "from durak.coach.analysis import analyse; analyse(view)",
    "from durak.coach.facts import facts_on; next(facts_on(view, *view.legal[:2]))",
    "from durak.coach.luck import luck_of_deal; luck_of_deal(game)",
]
# With hearts as trumps, seat 0 wins this ending by the classic rules, and loses it by the new one.
GRADES_AN_ENDING = """
from durak.coach.grades import verdict_on
from durak.engine.cards import mask
def verdict(rules):
    hands = [mask(map(rules.notation.card, hand.split())) for hand in HANDS]
    view = view_of(Game(hands, (), 2, 0, rules), 0)
    found = verdict_on(view, view.legal[0])
    return found.exact, found.best.chance
HANDS = "6D 6S 7C 7D 8H", "6H 7S 8D 9D"
print(json.dumps([verdict(durak.Rules()), verdict(rules)]))
"""
FINDS_WHAT_TRAINING_SOLVES = """
from durak.training.league import UNSOLVABLE, r
solves = lambda rules: not r.switches_for(rules) & UNSOLVABLE
print(json.dumps([solves(durak.Rules(swap=False)), solves(rules)]))
"""
needs_numba = pytest.mark.skipif(not find_spec("numba"), reason="training is not installed")


class Package:
    def __init__(self, folder, *additions):
        """Each addition is a file, a text that it holds once, and what to put after that."""
        self.folder = folder
        shutil.copytree(ROOT / "durak", folder / "durak")
        for name, place, addition in (*ADDS_THE_RULE, *additions):
            path = folder / "durak" / name
            before, after = path.read_text("utf-8").split(place)
            path.write_text(before + place + addition + after, "utf-8")

    def python(self, *arguments, text=None):
        command = [sys.executable, *arguments]
        return subprocess.run(command, cwd=self.folder, input=text, capture_output=True, text=True)

    def prints(self, code):
        result = self.python("-c", PRELUDE + code)
        assert result.returncode == 0, result.stderr
        return json.loads(result.stdout)

    def refusal(self, call):
        catch = "except durak.InputError as error: print(json.dumps(str(error)))"
        return self.prints(f"try: {call}; print('null')\n{catch}")

    def review(self):
        """Of a whole game under the rule."""
        record = self.prints(
            "game = durak.Game('abc', rules)\n"
            "while not game.over: game.play(game.legal[0])\n"
            "print(game.record())"
        )
        return json.loads(self.python("-m", "durak", "review", "-", text=json.dumps(record)).stdout)


@pytest.fixture(scope="module")
def package(tmp_path_factory):
    return Package(tmp_path_factory.mktemp("new-rule"))


def refusal_by(name):
    return f"{name} cannot play a table with the rule {RULE}"


def test_the_engine_plays_it_and_records_keep_it(package):
    code = "game = durak.Game('abc', rules); (read,) = durak.Match.read(game.record()).games\n"
    assert package.prints(code + "print([game.view().limit, read.view().limit])") == [3, 3]


@pytest.mark.parametrize("version", VERSIONS)
def test_each_version_refuses_it_and_advises_no_other(package, version):
    call = f"durak.choose(durak.Game('abc', rules).view(), 'easy', {version!r})"
    assert package.refusal(call) == refusal_by(version)


@pytest.mark.parametrize("name", CALLS)
def test_the_solver_and_the_networks_refuse_it(package, name):
    assert package.refusal(CALLS[name]) == refusal_by(name)


@pytest.mark.parametrize("call", COACH_CALLS, ids=lambda call: call.split()[1])
def test_each_part_of_the_coach_refuses_it(package, call):
    assert package.refusal(call) == refusal_by("the coach")


def test_a_review_says_why_there_is_none(package):
    assert package.review() == {"error": refusal_by("the coach")}


@needs_numba
def test_training_never_solves_it_even_once_it_can_deal_it(tmp_path):
    package = Package(tmp_path, *TRAINS_ON_IT, *TEACHES_TRAINING)
    assert package.prints(FINDS_WHAT_TRAINING_SOLVES) == [True, False]


@needs_numba
def test_training_refuses_to_deal_it(tmp_path):
    result = Package(tmp_path, *TRAINS_ON_IT).python("-m", "durak", "train", "run")
    refusal = refusal_by("training's copy of the rules")
    assert (result.returncode, result.stderr) == (1, f"durak: {refusal}\n")


def test_a_coach_that_knows_it_calls_nothing_exact_while_the_prover_does_not(tmp_path):
    package = Package(tmp_path, *TEACHES_THE_COACH)
    assert [exact for exact, _ in package.prints(GRADES_AN_ENDING)] == [True, False]
    assert {move["exact"] for move in package.review()["moves"]} == {False}


def test_once_the_prover_lists_it_the_verdict_is_exact_and_follows_the_rule(tmp_path):
    package = Package(tmp_path, *TEACHES_THE_COACH, *TEACHES_THE_PROVER)
    assert package.prints(GRADES_AN_ENDING) == [[True, 1], [True, 0]]
