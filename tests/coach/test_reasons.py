import json
import random
import re
from itertools import islice

import pytest

from durak.coach.assess import assess
from durak.coach.contrasts import MEASURES
from durak.coach.english import sentence
from durak.coach.facts import plain_fact
from durak.coach.grades import FAULTS, verdict_on
from durak.coach.reasons import case_for
from durak.engine.cards import TAKE
from durak.engine.game import Game
from durak.engine.rules import CLASSIC, Rules
from durak.engine.view import view_of
from durak.session.dispatch import perform
from tests.coach.checker import holds
from tests.playing import any_table, deck_of, parse_move, play, positions
from tests.servers import ROOT

TEXTS = {p.stem: json.loads(p.read_bytes()) for p in ROOT.glob("durak/coach/texts/*.json")}


def choices(seed, rules):
    return (view_of(g, g.mover) for g in positions(seed, rules) if len(g.legal) > 1)


def test_every_plain_fact_is_confirmed_and_a_fact_told_backwards_is_not():
    kinds = set()
    for seed in range(12):
        for view in choices(seed, any_table(random.Random(seed))):
            for better, played in islice(
                ((a, b) for a in view.legal for b in view.legal if a != b), 40
            ):
                if claim := plain_fact(view, better, played):
                    assert holds(view, claim), claim
                    assert f"reason.{claim.kind}" in TEXTS["en"]
                    if max(better, played) < TAKE:
                        assert not holds(view, claim._replace(better=played, played=better))
                    kinds.add(claim.kind)
    assert len(kinds) == 16


@pytest.mark.parametrize("rules", [CLASSIC, Rules(seats=4, teams=True, transfer=True)])
def test_every_fault_and_hint_has_a_true_reason_and_no_other_move_has_one(rules):
    rng, played_on = random.Random(1), []
    for view in islice(choices(3, rules), 0, 60, 4):
        verdict, found = verdict_on(view, rng.choice(view.legal)), assess(view)
        assert (verdict.grade in FAULTS) == (verdict.reason is not None)
        for claim in filter(None, (verdict.reason, case_for(view, found, found.best))):
            assert holds(view, claim), claim
            assert "{" not in sentence(claim.message(rules.notation))
            played_on += [(view, claim)] if "of" in claim.numbers else []
    view, claim = played_on[0]
    assert not holds(view, claim._replace(numbers={**claim.numbers, "a": claim.numbers["a"] + 1}))


def test_two_cards_of_one_rank_are_not_said_to_differ_in_their_partners():
    game = Game.deal(deck_of("JH JS 7C 9D QC KD", "8C TC 6D 7D 6S 7S", "AD"), 0)
    assert plain_fact(view_of(game, 0), parse_move("JH"), parse_move("JS")) is None


def test_the_hint_on_an_only_throw_in_weighs_it_against_stopping():
    game = play(Game.deal(deck_of("9C AC 7D 8D QS KS", "AD 6C 6D 7C 6S 7S", "7H"), 0), "7D AD")
    view = view_of(game, 0)
    claim = case_for(view, found := assess(view), found.best)
    assert {claim.better, claim.played} == {parse_move("AC"), parse_move("done")}


def test_a_solved_ending_shows_its_line_and_a_wrong_try_its_refutation():
    reply = perform({"do": "puzzle", "number": 1})
    record, ply = reply["record"], reply["start"]
    record["games"][0]["moves"] += " " + reply["screen"]["legal"][0]
    endings = []
    for move in reply["screen"]["legal"]:
        answer = perform({"do": "attempt", "record": record, "game": 1, "ply": ply, "move": move})
        assert answer["frames"][0]["attacks"] == [move]
        endings.append(
            (answer["verdict"]["grade"], answer["frames"][-1]["status"]["key"] == "result.won")
        )
    assert sorted(set(endings)) == [("best", True), ("blunder", False)]


@pytest.mark.parametrize("language", sorted(TEXTS))
def test_each_language_has_every_reason_with_the_same_blanks(language):
    def blanks(texts):
        return {key: set(re.findall(r"\{(\w+)", text)) for key, text in texts.items()}

    assert blanks(TEXTS[language]) == blanks(TEXTS["en"])
    assert {
        f"reason.{when}_{name}"
        for when in ("soon", "ending", "open")
        for name in (*MEASURES, "wins")
    } <= TEXTS[language].keys()
