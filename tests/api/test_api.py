import doctest
import json
import re
import subprocess
import sys
from functools import reduce

import pytest

import durak
from durak.arena.contest import Contest, run
from tests.servers import ROOT

PAGE = ROOT / "docs/python.md"


def test_the_examples_give_what_the_page_says():
    failed, tried = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert (failed, tried > 15) == (0, True)


def test_the_bot_on_the_page_plays_in_the_arena(tmp_path):
    code = re.findall(r"```python\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)[-1]
    bot = tmp_path / "my_bot.py"
    bot.write_text(code)
    result = run(Contest(f'"{sys.executable}" "{bot}"', "random", "1", durak.Rules()), 20, jobs=1)
    assert (len(code.splitlines()), result["score"] > 70) == (10, True)


def test_the_page_names_everything_that_is_offered():
    text = PAGE.read_text(encoding="utf-8")
    assert [name for name in durak.__all__ if name not in text] == []


def test_importing_it_needs_only_the_standard_library():
    code = "import durak; durak.choose(durak.Game().view())"
    assert subprocess.run([sys.executable, "-S", "-c", code], cwd=ROOT).returncode == 0


def test_a_later_game_of_a_match_has_a_record_of_its_own_and_a_copy_is_apart():
    match = durak.Match.read({"format": 1, "seed": "a", "games": [{"resigned": True}, {}]})
    game = match.games[1]
    game.play(game.legal[0])
    twin, (again,) = game.copy(), durak.Match.read(game.record()).games
    assert again.view(0).to_json() == game.view(0).to_json()
    twin.play("take")
    assert json.loads(match.record())["games"][1]["moves"].split() == game.moves != twin.moves


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: durak.Game("Not a seed"), '"seed" must be'),
        (lambda: durak.Game(deck=["6C"]), "36 cards, not 1"),
        (lambda: durak.Game(rules=durak.Rules(seats=9)), "from 2 to 6"),
        (lambda: durak.Match(rules=durak.Rules(seats=3)), "for two seats"),
        (lambda: durak.Game().view(2), "from 0 to 1"),
        (lambda: durak.choose(durak.Game().view(), "expert"), ".level. must be"),
        (lambda: durak.choose(durak.Game().view(), opponent="x"), "is unknown"),
        (lambda: durak.choose(durak.Game(first=0).view(1)), "not to move"),
        (lambda: durak.Match.read("{"), "not valid JSON"),
        (lambda: durak.Match.read(PAGE), '"record" must be str or'),
        (
            lambda: durak.Match.read(
                {"format": 1, "rules": {"pack": 52}, "seed": "a", "games": [{"moves": "2S"}]}
            ),
            'needs "format": 2',
        ),
        (lambda: durak.Game("a", {"seats": 4}), '"rules" must be Rules'),
        (lambda: durak.Game(deck=5), '"deck" must be'),
        (lambda: durak.choose(durak.Game()), '"view" must be View'),
        (lambda: durak.choose(durak.Game().view(), "easy", []), '"opponent" must be str'),
        (lambda: durak.Game(rules=durak.Rules(seats=10**5000)), "from 2 to 6"),
        (lambda: durak.Match.read('{"format": 1, "games": [], "a": "\ud800"}'), "lone surrogate"),
        (lambda: durak.run_bot("easy"), '"bot" must be a function'),
    ],
)
def test_bad_input_names_its_cause(attempt, cause):
    with pytest.raises(durak.InputError, match=cause):
        attempt()


ODD_VALUES = {
    "a list": ["anna-1"],
    "an object": {"a": 1},
    "a fraction": 0.5,
    "a huge number": 10**5000,
    "a huge number in a list": [10**5000],
    "a deep list": reduce(lambda inner, _: [inner], range(20_000), []),
    "a lone surrogate": "\ud800",
    "bytes": b"\xff",
}
RECORD = {"format": 2, "seed": "a", "games": []}
ARGUMENTS = [
    lambda odd: durak.Game(odd),
    lambda odd: durak.Game("a", odd),
    *(
        lambda odd, key=key: durak.Game("a", durak.Rules(**{key: odd}))
        for key in durak.Rules._fields
    ),
    lambda odd: durak.Game(deck=odd),
    lambda odd: durak.Game("a", first=odd),
    lambda odd: durak.Game("a").play(odd),
    lambda odd: durak.Game("a").view(odd),
    lambda odd: durak.Match(odd),
    lambda odd: durak.Match.read(odd),
    *(
        lambda odd, key=key: durak.Match.read({**RECORD, key: odd})
        for key in ("format", "mode", "level", "seed", "rules", "opponent", "number", "games")
    ),
    lambda odd: durak.View.from_json(odd),
    lambda odd: durak.choose(odd),
    lambda odd: durak.choose(durak.Game("a").view(), odd),
    lambda odd: durak.choose(durak.Game("a").view(), "easy", odd),
    lambda odd: durak.run_bot(odd),
]


@pytest.mark.parametrize("name", ODD_VALUES)
def test_an_odd_value_in_any_argument_is_an_input_error(name):
    for attempt in ARGUMENTS:
        with pytest.raises(durak.InputError):
            attempt(ODD_VALUES[name])


def test_an_ignored_rule_that_is_not_text_is_still_named():
    with pytest.raises(durak.InputError, match='the rule "7" was ignored'):
        durak.Match.read({"format": 1, "rules": {7: True}, "games": [{}]})


def test_text_may_begin_with_a_byte_order_mark():
    game = durak.Game("a")
    assert durak.Match.read("\ufeff" + game.record()).games[0].legal == game.legal
    assert durak.View.from_json("\ufeff" + game.view().to_json()).legal == game.legal
