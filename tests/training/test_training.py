"""In one file, so that one process compiles the kernels once."""

import random
from dataclasses import replace
from itertools import islice

import numpy as np
import pytest
from threadpoolctl import threadpool_limits

from durak.bots.anna2.beliefs import SIGNS
from durak.bots.anna2.facts import FACTS_SIZE, NO_DRAWS, WITH_TRANSFER, facts_of
from durak.bots.anna2.features import describe_after
from durak.bots.anna2.history import evidence_from
from durak.bots.anna2.inputs import INPUTS, ROW_SIZE
from durak.bots.network import SURE, Network
from durak.bots.solver import Solver
from durak.bots.weight_file import unpack
from durak.engine.cards import SWAP, TAKE, mask
from durak.engine.errors import InputError
from durak.engine.game import Game
from durak.engine.rules import Rules
from durak.engine.view import view_of
from durak.training import beliefs, optimizer, run, solver
from durak.training import rules as table
from durak.training.league import LINEUPS, UNSOLVABLE
from durak.training.model import Model
from tests.playing import ALL_RULES, ShortBouts, any_table, kinds_of, positions

pytestmark = pytest.mark.xdist_group("training")


@pytest.fixture(autouse=True)
def one_thread():
    """As in a run: threads within one small product only get in each other's way."""
    with threadpool_limits(1):
        yield


def test_the_compiled_rules_follow_the_engine_move_for_move():
    state, facts = np.zeros(table.STATE_SIZE, np.int64), np.zeros(FACTS_SIZE, np.int64)
    moves, played, endings = np.zeros(table.MAX_MOVES, np.int64), set(), set()
    for seed in range(300):
        rng = random.Random(seed)
        rules = any_table(rng) if seed % 3 else rng.choice(ALL_RULES)
        deck = rng.sample(range(rules.pack), rules.pack)
        game = Game.deal(deck, rules=rules)
        table.deal(
            state, np.array(deck), game.attacker, rules.seats, rules.pack, table.switches_for(rules)
        )
        while not game.over:
            assert state[table.DURAKS] == table.NOT_OVER
            assert tuple(moves[: table.legal(state, moves)]) == game.legal
            if rng.random() < 0.03 and len(game.history) < 200:
                table.fill_facts(facts, state)
                view = view_of(game, game.mover)
                assert facts.tolist() == facts_of(view, evidence_from(view))
            timid = seed % 5 == 0 and [move for move in game.legal if move >= TAKE]
            move = rng.choice(timid or [*game.legal[:2], game.legal[-1]])
            played |= kinds_of([move], rules)
            game.play(move)
            table.play(state, move)
        assert state[table.DURAKS] == mask(game.outcome.duraks)
        endings.add(game.outcome.reason)
    assert played == {"card", "take", "done", "swap", ">", "+"}
    assert endings == {"played_out", "stall", "repetition"}


def compiled_outcome(game, memo):
    most = game.rules.most_attacks(first_bout=False)
    return solver.solve(*game.hands, most, game.trump, 10**7, memo)


def test_the_compiled_solver_agrees_with_the_shipped_one():
    memo, compared = np.zeros(solver.MEMO_SIZE + 1, np.int64), 0
    for seed in range(80):
        for game in positions(seed):
            few = (game.hands[0] | game.hands[1]).bit_count() <= 10
            if few and not game.talon and not game.table and game.attacker == 0:
                assert compiled_outcome(game, memo) == Solver(game, 10**7).outcome(game)
                compared += 1
    assert compared > 50


def test_the_compiled_solver_takes_the_limit_of_a_bout_from_the_engine():
    memo, rng, changed = np.zeros(solver.MEMO_SIZE + 1, np.int64), random.Random(1), 0
    for _ in range(200):
        cards = rng.sample(range(12), 8)
        hands = mask(cards[:4]), mask(cards[4:])
        games = [Game(hands, (), 0, 0, rules) for rules in (Rules(), ShortBouts())]
        usual, short = (compiled_outcome(game, memo) for game in games)
        assert [usual, short] == [Solver(game, 10**7).outcome(game) for game in games]
        changed += usual != short
    assert changed > 2


def test_games_whose_rules_the_compiled_solver_does_not_list_are_played_out():
    assert UNSOLVABLE == WITH_TRANSFER | NO_DRAWS


def test_an_untrained_network_loses_to_the_released_one(tmp_path):
    trainer = run.Trainer(tmp_path, run.Settings(1, 1, 1, "classic"))
    actor = trainer._actor(30_000)
    actor.play(trainer.weights, 0.0, 1)
    fair, lost = actor.batch.results[LINEUPS.index("released")]
    assert (fair > 20, lost > 1.8 * fair) == (True, True)


def test_integer_inference_matches_the_model_that_is_trained(tmp_path):
    trainer, rows = run.Trainer(tmp_path, run.Settings(1, 1, 1, "tables")), []
    for seed in range(8):
        for game in islice(positions(seed, any_table(random.Random(seed))), 0, 300, 9):
            view, row = view_of(game, game.mover), [0] * ROW_SIZE
            describe_after(
                row,
                facts_of(view, evidence_from(view)),
                next(m for m in view.legal[::-1] if m != SWAP),
            )
            assert 0 <= min(row[1 : row[0] : 2]) <= max(row[1 : row[0] : 2]) < INPUTS
            rows.append(row)
    network = Network(run.export(trainer.shape, 0, trainer.weights))
    whole = np.array([network.chance(row) / SURE for row in rows])
    exact = Model(trainer.shape, trainer.weights, len(rows)).chances(np.array(rows, np.int16))
    assert exact.std() > 0.01
    assert np.abs(whole - exact).max() < 0.005


def test_beliefs_find_a_planted_factor():
    rng = np.random.default_rng(1)
    signs = np.zeros((4000, 6, SIGNS), np.float32)
    signs[:, :, 0], signs[:, :, 1] = 1, rng.random((4000, 6)) < 0.3
    noisy = np.log(4) * signs[:, :, 1] + rng.gumbel(size=(4000, 6))
    factors = beliefs.fit(signs, np.eye(6)[noisy.argmax(1)])
    assert factors[:3] == [64, pytest.approx(4 * 64, rel=0.1), 64]


def test_a_resumed_run_matches_an_unbroken_one(tmp_path, monkeypatch):
    # So short a run would otherwise never reach its first real step.
    monkeypatch.setattr(run, "WARM_UP", (0, 4))
    monkeypatch.setattr(run, "SMOOTHING", 0.3)
    monkeypatch.setattr(optimizer, "NEW_BASIS_EVERY", 8)
    settings = run.Settings(seed=5, games=600, round_games=300, network="tables")
    run.Trainer(tmp_path / "whole", settings).run()
    run.Trainer(tmp_path / "parts", settings).run(rounds=1)
    halfway = (tmp_path / "parts/weights.bin").read_bytes()
    run.Trainer(tmp_path / "parts", settings).run()
    whole, parts = ((tmp_path / name / "weights.bin").read_bytes() for name in ("whole", "parts"))
    assert whole == parts != halfway
    assert "<polyline" in (tmp_path / "whole/curve.svg").read_text()
    with pytest.raises(InputError, match="other settings"):
        run.Trainer(tmp_path / "whole", run.Settings(6, 600, 300, "tables"))
    run.Trainer(tmp_path / "more", replace(settings, games=300, rate=1e-5), whole).run()
    before, after = unpack(whole), unpack((tmp_path / "more/weights.bin").read_bytes())
    change = np.frombuffer(after.values, "<i2") - np.frombuffer(before.values, "<i2")
    assert (after.games, np.abs(change).max() <= 1) == (900, True)
