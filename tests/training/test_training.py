"""In one file, so that one process compiles the kernels once."""

import random

import numpy as np
import pytest

from durak.bots.anna1.beliefs import BELIEFS_SIZE, NOT_GREEDY, start_beliefs
from durak.bots.anna1.evaluate import facts_of, holding_chances
from durak.bots.anna1.features import ROW_SIZE, describe_after
from durak.bots.anna1.history import beliefs_from
from durak.bots.anna1.network import LOGIT_ONE, Network
from durak.bots.anna1.solver import Solver
from durak.engine.cards import SWAP
from durak.engine.errors import InputError
from durak.engine.game import Game
from durak.engine.view import view_of
from durak.training import ending, run
from durak.training import rules as table
from durak.training.model import Model, initial_weights
from tests.playing import ALL_RULES, every_kind, kinds_of, positions, winner_of

pytestmark = pytest.mark.xdist_group("training")


@pytest.mark.parametrize("rules", ALL_RULES)
def test_the_compiled_rules_follow_the_engine_move_for_move(rules):
    house = rules.transfer | (not rules.swap) << 1 | (not rules.draws) << 2
    state, moves = np.zeros(table.STATE_SIZE, np.int64), np.zeros(37, np.int64)
    played = set()
    for seed in range(12):
        luck, beliefs = random.Random(seed), np.zeros((2, BELIEFS_SIZE), np.int64)
        deck = luck.sample(range(36), 36)
        game = Game.deal(deck, rules=rules)
        table.deal(state, np.array(deck), game.attacker, house | rules.first_bout_five << 3)
        for one in beliefs:
            start_beliefs(one)
        while not game.over:
            view, theirs = view_of(game, game.mover), beliefs[1 - game.mover]
            assert state[table.RESULT] == table.PLAYING
            assert tuple(moves[: table.legal(state, moves)]) == game.legal
            assert table.facts_of(state, 0) == facts_of(view, 0)
            if view.talon_count > 1:
                assert theirs.tolist() == beliefs_from(view)
            move = luck.choice([*game.legal[:2], game.legal[-1]])
            played |= kinds_of([move])
            game.play(move)
            table.play(state, beliefs, move)
        assert state[table.RESULT] == (table.DRAWN if winner_of(game) is None else winner_of(game))
    assert played == every_kind(rules)


def test_the_compiled_solver_agrees_with_the_shipped_one():
    memo, compared = np.zeros(ending.MEMO_SIZE + 1, np.int64), 0
    for seed in range(80):
        for game in positions(seed):
            few = (game.hands[0] | game.hands[1]).bit_count() <= 10
            if few and not game.talon and not game.table and game.attacker == 0:
                found = ending.solve(*game.hands, game.trump, 10**7, memo)
                assert found == Solver(game, 10**7).outcome(game)
                compared += 1
    assert compared > 50


def test_integer_inference_matches_the_model_that_is_trained():
    weights, rows = initial_weights(np.random.default_rng(1)), []
    for game in positions(3):
        view, row = view_of(game, game.mover), [0] * ROW_SIZE
        beliefs = beliefs_from(view)
        move = next(move for move in view.legal if move != SWAP)
        describe_after(
            row, facts_of(view, beliefs[NOT_GREEDY]), holding_chances(view, beliefs), move
        )
        rows.append(row)
    network = Network(run.export(weights))
    whole = 1 / (1 + np.exp([-network.logit(row) / LOGIT_ONE for row in rows]))
    exact = Model(weights, len(rows)).chances(np.array(rows, np.int16))
    assert exact.std() > 0.01
    assert np.abs(whole - exact).max() < 0.005


def test_a_resumed_run_matches_an_unbroken_one(tmp_path):
    settings = run.Settings(seed=5, games=600, round_games=300)
    run.Trainer(tmp_path / "whole", settings).run()
    run.Trainer(tmp_path / "parts", settings).run(rounds=1)
    halfway = (tmp_path / "parts/weights.bin").read_bytes()
    run.Trainer(tmp_path / "parts", settings).run()
    whole, parts = ((tmp_path / name / "weights.bin").read_bytes() for name in ("whole", "parts"))
    assert whole == parts != halfway
    assert "<polyline" in (tmp_path / "whole/curve.svg").read_text()
    with pytest.raises(InputError, match="other settings"):
        run.Trainer(tmp_path / "whole", run.Settings(6, 600, 300))
