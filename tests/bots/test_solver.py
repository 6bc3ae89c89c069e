import random

import pytest

from durak.bots.anna1.solver_position import solver_position
from durak.bots.solver import WIN, Solver, margin
from durak.bots.solver_core import OutOfNodesError
from durak.bots.versions import choose
from durak.engine.cards import MORE, mask
from durak.engine.game import Game
from durak.engine.rules import Rules
from durak.engine.view import view_of
from tests.playing import (
    ALL_RULES,
    CARD_NAMES,
    MOVE_NAMES,
    ShortBouts,
    any_table,
    ending,
    every_kind,
    kinds_of,
    positions,
)


def forces(game, need):
    """Whether seat 0 can force this margin, by trying moves on the engine and nothing cleverer."""
    if game.over:
        return margin(game) >= need
    return (all if game.mover else any)(forces(game.after(move), need) for move in game.legal)


def brute_force(game):
    step = 1 if forces(game, 1) else -1
    need = max(0, step)
    while forces(game, need + max(0, step)) == (step > 0):
        need += step
    return need


def small_ending(rng, rules, size):
    """Few ranks, so that throw-ins and transfers are common. Some are in mid-bout."""
    trump = rng.choice("CDHS")
    pack = rng.sample(CARD_NAMES[: rng.choice([12, 16, 24])], size)
    talon = pack.pop() if pack[-1][1] == trump else ""
    if rng.random() < 0.2 and not {f"6{trump}", f"A{trump}"} & {*pack, talon}:
        pack[rng.randrange(len(pack))], talon = f"6{trump}", f"A{trump}"  # for a swap
    cut = rng.randint(1, len(pack) - 1)
    game = ending(
        " ".join(pack[:cut]), " ".join(pack[cut:]), trump, rng.randint(0, 1), talon, rules
    )
    for _ in range(rng.randint(0, 3)):
        if not game.after(move := rng.choice(game.legal)).over:
            game.play(move)
    return game


@pytest.mark.parametrize("rules", ALL_RULES)
def test_the_solver_agrees_with_brute_force(rules):
    rng = random.Random(str(rules))
    kinds = set()
    for _ in range(60):
        game = small_ending(rng, rules, rng.randint(4, 6 if rules.transfer else 8))
        kinds |= kinds_of(game.legal)
        exact, solver = brute_force(game), Solver(game, 10**7)
        assert solver.reaches(game, exact)
        assert not solver.reaches(game, exact + 1)
        assert solver.outcome(game) == (exact > 0) - (exact < 0)
    assert kinds == every_kind(rules)


def test_hard_keeps_the_result_of_every_small_ending():
    rng = random.Random(1)
    for _ in range(120):
        game = small_ending(rng, Rules(), 7)
        sign, move = (-1 if game.mover else 1), choose("hard", view_of(game, game.mover))
        best, got = sign * brute_force(game), sign * brute_force(game.after(move))
        # Without a history the opponent is taken to be good, so a lost ending sheds all it can.
        assert got > 0 if best > 0 else got == best, MOVE_NAMES[move]


def test_the_budget_is_kept():
    game = ending("6C 7D 8S 9C TD JS QC KD", "7C 8D 9S TC JD QS KC AD", "H")
    with pytest.raises(OutOfNodesError):
        Solver(game, 20).reaches(game, WIN)


def test_a_view_gives_back_the_true_ending_and_the_positions_that_could_recur():
    compared = 0
    for seed in range(60):
        for game in positions(seed, Rules(transfer=True)):
            if len(game.talon) <= 1 and game.mover == 0:
                found = solver_position(view_of(game, 0))
                assert (found.hands, found.legal) == (game.hands, game.legal)
                assert found.bout_starts == game.bout_starts
                compared += len(game.bout_starts) > 1
    assert compared > 100


def small_open_game(rng, rules):
    """Two seats of this table are left, with a few cards of a few ranks."""
    cards = rng.sample([*range(8), *range(rules.pack - 4, rules.pack)], rng.randint(4, 6))
    cut, hands = rng.randint(2, len(cards) - 1), [0] * rules.seats
    rival = rng.randrange(1, rules.seats, 2)
    hands[0], hands[rival] = mask(cards[:cut]), mask(cards[cut:])
    return Game(hands, (), rng.randrange(4), 0, rules), rival


def test_hard_wins_every_small_won_ending_at_any_table_even_if_only_several_cards_will_do():
    rng, won, by_several = random.Random(1), 0, 0
    for _ in range(400):
        rules = any_table(rng)._replace(several=True, transfer=rng.random() < 0.8)
        game, rival = small_open_game(rng, rules)
        two = rules._replace(seats=2, teams=False)
        alone = Game([game.hands[0], game.hands[rival]], (), game.trump, 0, two)
        winning = [move for move in alone.legal if forces(alone.after(move), 1)]
        assert Solver(alone, 10**7).reaches(alone, WIN) == bool(winning)
        if winning:
            assert choose("hard", view_of(game, 0)) in winning
            won, by_several = won + 1, by_several + (min(winning) >= MORE)
    assert (won > 100, by_several > 2) == (True, True)


@pytest.mark.parametrize("transfer", [False, True])
def test_the_solver_takes_the_limit_of_a_bout_from_the_engine(transfer):
    rng, changed = random.Random(1), 0
    for _ in range(60):
        cards = rng.sample(range(8), 6 if transfer else 7)
        hands, trump = [mask(cards[:3]), mask(cards[3:])], rng.randrange(4)
        short, usual = (Game(hands, (), trump, 0, kind(transfer)) for kind in (ShortBouts, Rules))
        exact, solver = brute_force(short), Solver(short, 10**7)
        assert (solver.reaches(short, exact), solver.reaches(short, exact + 1)) == (True, False)
        other = Solver(usual, 10**7)
        changed += not other.reaches(usual, exact) or other.reaches(usual, exact + 1)
    assert changed > 2
