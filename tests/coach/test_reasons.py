import json
import random
from itertools import islice, permutations

import pytest

from durak.coach.analysis import analyse
from durak.coach.claims import Reason
from durak.coach.english import sentence
from durak.coach.facts import facts_on
from durak.coach.grades import verdict_on
from durak.coach.reasons import in_favour, reason_for
from durak.engine.cards import NO_CARD
from durak.engine.errors import InputError
from durak.engine.game import Game
from durak.engine.rules import CLASSIC, Rules
from durak.engine.view import view_of
from durak.session.dispatch import perform
from tests.coach.checker import holds
from tests.coach.trial import Trial
from tests.playing import any_table, deck_of, parse_move, play, positions
from tests.servers import ROOT
from tests.site.test_texts import PLURALS, blanks

TEXTS = {p.stem: json.loads(p.read_bytes()) for p in ROOT.glob("durak/coach/texts/*.json")}


def choices(seed, rules):
    return (view_of(g, g.mover) for g in positions(seed, rules) if len(g.legal) > 1)


def told(fact, better, played):
    return Reason(better, played, tuple((text, fact) for text in ("bad", "good", "look")))


def facts_of_games(count):
    """Every fact, not only the most telling, about some pairs of moves at all sorts of table."""
    for seed in range(count):
        rng = random.Random(seed)
        for view in choices(seed, any_table(rng) if seed % 2 else CLASSIC):
            pairs, trial = list(permutations(view.legal, 2)), Trial(view)
            for moves in rng.sample(pairs, min(8, len(pairs))):
                for fact in facts_on(view, *moves):
                    if fact.kind != "judgement":
                        yield view, told(fact, *moves), trial


def test_playing_the_moves_bears_out_every_fact_and_each_can_be_put_into_words():
    kinds = set()
    for view, reason, trial in facts_of_games(24):
        assert holds(view, reason, trial), reason
        assert "{" not in sentence(reason.message(view.rules.notation))
        kinds.add(reason.parts[0][1].kind)
    assert len(kinds) >= 45


def is_believed(view, reason, trial):
    """A check that cannot even play the moves as they are described refuses the reason too."""
    try:
        return holds(view, reason, trial)
    except (AssertionError, InputError, ValueError):
        return False


def test_the_checker_refuses_a_fact_told_backwards_or_with_another_card_or_count():
    for view, reason, trial in facts_of_games(4):
        fact, moves = reason.parts[0][1], (reason.better, reason.played)
        wrong = [told(fact, *moves[::-1])]
        if fact.number:
            wrong.append(told(fact._replace(number=fact.number + 1), *moves))
        if fact.card != NO_CARD and view.discards:
            wrong.append(told(fact._replace(card=view.discards.bit_length() - 1), *moves))
        assert not [one for one in wrong if is_believed(view, one, trial)]


@pytest.mark.parametrize("rules", [CLASSIC, Rules(seats=4, teams=True, transfer=True)])
def test_every_move_has_a_true_reason_which_for_a_fault_is_about_that_move(rules):
    faults = 0
    for view in islice(choices(3, rules), 0, 60, 3):
        ranking = analyse(view)
        for move in view.legal:
            reason, verdict = reason_for(view, move, ranking), verdict_on(view, move)
            assert holds(view, reason), reason
            assert "{" not in sentence(reason.message(rules.notation))
            if verdict.is_fault:
                assert (reason.played, reason.better) == (move, ranking[0].move)
                assert (reason.parts[0][0], reason.parts[-1][0]) == ("bad", "look")
                faults += 1
            else:
                assert reason.better == move
    assert faults > 10


def test_two_cards_of_one_rank_are_not_said_to_differ_in_their_partners():
    game = Game.deal(deck_of("JH JS 7C 9D QC KD", "8C TC 6D 7D 6S 7S", "AD"), 0)
    facts = facts_on(view_of(game, 0), parse_move("JH"), parse_move("JS"))
    assert not {fact.kind for fact in facts} & {"follow_up", "keeps_pair", "bigger_set"}


def test_the_hint_on_an_only_throw_in_weighs_it_against_stopping():
    game = play(Game.deal(deck_of("9C AC 7D 8D QS KS", "AD 6C 6D 7C 6S 7S", "7H"), 0), "7D AD")
    ranking = analyse(view := view_of(game, 0))
    reason = in_favour(view, ranking[0], ranking)
    assert {reason.better, reason.played} == {parse_move("AC"), parse_move("done")}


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
    texts = TEXTS[language]
    assert texts.keys() == TEXTS["en"].keys()
    for key, english in TEXTS["en"].items():
        assert set().union(*blanks(texts[key])) == set().union(*blanks(english)), key
        if isinstance(texts[key], dict):
            assert texts[key].keys() >= {"other", *PLURALS.get(language, ())}, key
