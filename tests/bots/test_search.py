import random
from collections import Counter

from durak.bots.anna2.belief_factors import FACTORS
from durak.bots.anna2.beliefs import SIGNS, likely_talons
from durak.bots.anna2.evidence import EVIDENCE_SIZE, REFUSED
from durak.bots.anna2.search import searched
from durak.bots.network import SURE
from durak.bots.solver import LOSS, WIN, Solver
from durak.engine.cards import BEATERS, TAKE, mask
from durak.engine.game import Game
from durak.engine.rules import Rules
from durak.engine.view import view_of
from tests.playing import cards, ending

BLANK = [0] * 6 * EVIDENCE_SIZE


def test_cards_that_would_have_spared_a_take_are_guessed_to_be_in_the_talon():
    view = view_of(ending("6C 7C 8D 9D JS QS", "KC AD 7S 8S TD JD", "H", talon="AC 7H"), 0)
    evidence, (nine, king) = BLANK.copy(), cards("9C KC")
    evidence[EVIDENCE_SIZE + REFUSED] = BEATERS[view.trump][nine]
    before, after = (Counter(likely_talons(view, known, 200)) for known in (BLANK, evidence))
    assert (len(FACTORS), after.total()) == (SIGNS, 200)
    assert after[king,] > 1.3 * before[king,]


def test_the_search_overrules_a_small_preference_for_a_move_that_loses():
    found = 0
    for seed in range(150):
        *held, hidden, turned = random.Random(seed).sample(range(36), 11)
        hands = [mask(held[:5]), mask(held[5:])]
        rules = Rules(swap=False)
        game = Game(hands, (hidden, turned), turned & 3, 0, rules, shown=hands[1])
        game.play(game.legal[0])
        game.play(TAKE)
        outcomes = {Solver(game, 10**6).outcome(game.after(move)): move for move in game.legal}
        if {WIN, LOSS} <= outcomes.keys():
            values = {outcomes[LOSS]: SURE // 2, outcomes[WIN]: SURE // 2 - 99}
            assert searched(view_of(game, 0), BLANK, values) == outcomes[WIN]
            found += 1
    assert found > 2
