import random

import pytest

from durak.bots.solver import Solver
from durak.bots.solver_core import OutOfNodesError
from durak.bots.support import UnsupportedRuleError
from durak.coach import prover as prover_module
from durak.coach import prover_core
from durak.coach.prover import Prover
from durak.engine.cards import mask
from durak.engine.game import Game
from durak.engine.rules import CLASSIC, Rules
from tests.playing import ShortBouts, ending, kinds_of, positions

PLENTY = 10**6
TABLES = [
    CLASSIC,
    Rules(draws=False, swap=False),
    Rules(several=True, pack=52),
    Rules(first_bout_five=True, neighbours=True, pack=24),
    Rules(transfer=True),
    Rules(transfer=True, draws=False, first_bout_five=True),
    Rules(transfer=True, several=True),
    ShortBouts(),
]
LONG = "6C 7D 8S 9C TD JS QH", "7C 8D 9S TC JD QS KH", "H"


def plain_search(game):
    """By trying moves on the engine and nothing cleverer."""
    if game.over:
        return game.outcome.result(0)
    sign, best = -1 if game.mover else 1, -1
    for move in game.legal:
        if best < 1:
            best = max(best, sign * plain_search(game.after(move)))
    return sign * best


def solved(game, nodes=5_000):
    try:
        return Solver(game, nodes).outcome(game)
    except OutOfNodesError:
        return None


def any_ending(rng, rules, size, trump=0):
    """Often of few ranks, so that throw-ins and transfers are common. Many are in mid-bout."""
    ranks = [0, *rng.sample(range(1, rules.pack // 4), rng.randint(size // 4 + 1, 5))]
    cards = rng.sample([4 * rank + suit for rank in ranks for suit in range(4)], size)
    talon = [cards.pop()] if cards[-1] & 3 == trump else []
    cut, first = rng.randint(1, len(cards) - 1), rng.random() < 0.1
    hands = mask(cards[:cut]), mask(cards[cut:])
    game = Game(hands, talon, trump, rng.randrange(2), rules, first_bout=first)
    for _ in range(rng.choice([0, 0, 1, 2, 3, 5])):
        if not game.over:
            game.play(rng.choice(game.legal))
    return game


@pytest.mark.parametrize("rules", [*TABLES, ShortBouts(transfer=True, several=True)])
def test_one_prover_agrees_with_a_plain_search_on_many_small_endings(rules):
    rng, prover, kinds, results = random.Random(str(rules)), Prover(rules, 0), set(), set()
    for _ in range(200):
        game = any_ending(rng, rules, rng.randint(3, 6 if rules.transfer else 7))
        exact = plain_search(game)
        assert prover.outcome(game, PLENTY) == exact
        kinds, results = kinds | kinds_of(game.legal, rules), results | {exact}
    assert results >= {1, -1, *[0] * rules.draws}
    assert kinds >= {*["swap"] * rules.swap, *[">"] * rules.transfer, *["+"] * rules.several}


@pytest.mark.parametrize("rules", TABLES)
def test_it_agrees_with_the_solver_on_larger_endings_after_running_out_of_nodes(rules):
    rng, prover, compared = random.Random(str(rules)), Prover(rules, 3), 0
    for _ in range(100):
        game = any_ending(rng, rules, rng.randint(8, 12), 3)
        if (exact := solved(game)) is not None:
            assert prover.outcome(game, rng.randrange(100)) in (None, exact)
            assert prover.outcome(game, PLENTY) == exact
            compared += 1
    assert compared > 50


@pytest.mark.parametrize("rules", [CLASSIC, Rules(transfer=True, several=True)])
def test_it_follows_a_game_to_its_end(rules):
    compared = 0
    for seed in range(12):
        prover = None
        for game in positions(seed, rules):
            prover = prover or Prover(rules, game.trump)
            small = len(game.talon) <= 1 and sum(game.hands).bit_count() <= 12
            if small and (exact := solved(game)) is not None:
                assert prover.outcome(game, PLENTY) == exact
                compared += 1
        assert prover.outcome(game, 0) == game.outcome.result(0)
    assert compared > 50


def test_what_it_learnt_in_one_game_does_not_hide_a_repetition_in_another():
    rules, rng, changed = Rules(transfer=True), random.Random(1), 0
    prover = Prover(rules, 0)
    for _ in range(150):
        cards = rng.sample(range(8), 5)
        fresh = Game([mask(cards[:3]), mask(cards[3:])], (), 0, 0, rules)
        moved = [mask(rng.sample(cards, rng.randint(1, 4))) for _ in range(20)]
        earlier = [((hand, mask(cards) ^ hand), (), rng.randrange(2)) for hand in moved]
        earlier = [start for start in earlier if start != fresh.bout_start()]
        later = Game(fresh.hands, (), 0, 0, rules, bout_starts=[*earlier, fresh.bout_start()])
        results = {game: plain_search(game) for game in (fresh, later)}
        for game in rng.sample([fresh, later], 2):
            assert prover.outcome(game, PLENTY) == results[game]
        changed += results[fresh] != results[later]
    assert changed > 10


def test_the_budget_is_kept_and_small_budgets_add_up():
    game, calls = ending(*LONG), 0
    whole, prover = Prover(CLASSIC, game.trump), Prover(CLASSIC, game.trump)
    exact = whole.outcome(game, PLENTY)
    assert (prover.outcome(game, 0), prover.spent) == (None, 0)
    while (found := prover.outcome(game, 200)) is None:
        calls += 1
        assert prover.spent == 200 * calls < 2 * whole.spent
    assert (found, calls > 3) == (exact, True)
    assert prover.outcome(game, 0) == exact == solved(game, PLENTY)
    assert (game.history, game.hands) == ([], ending(*LONG).hands)


def test_the_count_of_nodes_does_not_depend_on_other_provers():
    game, counts = ending(*LONG), set()
    for _ in range(2):
        prover = Prover(CLASSIC, game.trump)
        prover.outcome(game, PLENTY)
        counts.add(prover.spent)
    assert len(counts) == 1


@pytest.mark.parametrize("rules", [CLASSIC, Rules(transfer=True)])
def test_full_tables_are_dropped_and_the_answers_stay_right(rules, monkeypatch):
    monkeypatch.setattr(prover_core, "MOST_ENTRIES", 20)
    monkeypatch.setattr(prover_module, "MOST_GAMES", 5)
    rng, prover = random.Random(1), Prover(rules, 0)
    for _ in range(60):
        game = any_ending(rng, rules, 7)
        assert prover.outcome(game, PLENTY) == solved(game, PLENTY)
        assert len(prover._core._known) <= 20
        assert len(prover._known) <= 5


def test_it_refuses_other_tables_and_games_that_it_was_not_made_for():
    with pytest.raises(UnsupportedRuleError, match="the prover cannot play"):
        Prover(Rules(seats=3), 0)
    for prover in (Prover(CLASSIC, 0), Prover(Rules(draws=False), 2)):
        with pytest.raises(ValueError, match="other rules or other trumps"):
            prover.outcome(ending(*LONG), PLENTY)
