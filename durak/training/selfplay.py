"""Many games at once against a league, turned into TD(λ) training targets."""

from typing import NamedTuple

import numpy as np

from durak.bots.anna2 import facts as f
from durak.bots.anna2.features import describe_after
from durak.bots.anna2.inputs import ROW_SIZE
from durak.bots.weight_file import Shape
from durak.engine.cards import MOST_CARDS, SWAP
from durak.engine.rules import MOST_SEATS

from . import league
from . import rules as r
from .compiled import Array, jit, kernel
from .league import LINEUPS, RELEASED, SELF
from .model import Model
from .solver import MEMO_SIZE, UNSOLVED, solve

PLAYED_OUT_SHARE = 0.08  # games that the solver leaves alone, so that endings are learnt too
SOLVER_NODES = 12_000
HOPELESS = 0.008  # the classic network resigns below this, in games that are not played out
TRACE = 0.7
RANDOM_SHARE = 0.01
GAMES_AT_ONCE = 96
SPARE_SAMPLES = 4096  # for the games that end together as an actor stops
MAX_STEPS = 256  # unforced moves kept from one game
ROWS_PER_GAME = 24  # on average, at most
LINEUP, PLAYED_OUT, STEPS, NET, FIRST_ROW, CHOICES, PLAYERS = range(7)


class Batch(NamedTuple):
    """Every array that the games in progress use."""

    classic: bool
    states: Array
    notes: Array  # LINEUP … PLAYERS for each game
    moves: Array
    rows: Array  # positions waiting for the learner's network, and for the released one
    row_counts: Array
    path_rows: Array
    path_values: Array  # seat, the best move's chance and the chosen one's
    memo: Array
    deck: Array
    facts: Array
    samples: Array
    targets: Array
    sample_count: Array
    results: Array  # against each lineup: seat 0's fair share of losses, and its losses


def new_batch(games: int, buffer: int, *, classic: bool) -> Batch:
    return Batch(
        classic=classic,
        states=np.zeros((games, r.STATE_SIZE), np.int64),
        notes=np.zeros((games, PLAYERS + MOST_SEATS), np.int64),
        moves=np.zeros((games, r.MAX_MOVES), np.int64),
        rows=np.zeros((2, games * ROWS_PER_GAME + r.MAX_MOVES, ROW_SIZE), np.int16),
        row_counts=np.zeros(2, np.int64),
        path_rows=np.zeros((games, MAX_STEPS, ROW_SIZE), np.int16),
        path_values=np.zeros((games, MAX_STEPS, 3), np.float32),
        memo=np.zeros(MEMO_SIZE + 1, np.int64),
        deck=np.zeros(MOST_CARDS, np.int64),
        facts=np.zeros(f.FACTS_SIZE, np.int64),
        samples=np.zeros((buffer, ROW_SIZE), np.int16),
        targets=np.zeros(buffer, np.float32),
        sample_count=np.zeros(1, np.int64),
        results=np.zeros((len(LINEUPS), 2)),
    )


@jit
def _seed(number: int) -> None:
    """Each thread has random numbers of its own."""
    np.random.seed(number)


@kernel
def _deal_all(batch: Batch) -> None:
    for game in range(len(batch.states)):
        _deal(batch, game)


@kernel
def _deal(batch: Batch, game: int) -> None:
    state, notes = batch.states[game], batch.notes[game]
    notes[LINEUP], notes[STEPS] = league.deal(state, notes[PLAYERS:], batch.deck, batch.classic), 0
    unsolvable = state[f.SWITCHES] & league.UNSOLVABLE
    notes[PLAYED_OUT] = unsolvable or np.random.random() < PLAYED_OUT_SHARE


@kernel
def _copy_row(source: Array, target: Array) -> None:
    for index in range(source[0]):
        target[index] = source[index]


@kernel
def _finish(batch: Batch, game: int, duraks: int) -> None:
    """Stores the game's positions with their λ-returns: the chance of not being the durak."""
    state, notes, values = batch.states[game], batch.notes[game], batch.path_values[game]
    fair_share = 0.5 if state[f.SWITCHES] & f.TEAMS else 1 / state[f.SEATS]
    if duraks:
        batch.results[notes[LINEUP], 0] += fair_share
        batch.results[notes[LINEUP], 1] += duraks & 1
    for seat in range(state[f.SEATS]):
        drew = not duraks and r.side_of(state, seat) & state[f.PLAYING]
        target = 1 - fair_share if drew else 1.0 - (duraks >> seat & 1)
        for step in range(notes[STEPS] - 1, -1, -1):
            if values[step, 0] == seat:
                slot = min(batch.sample_count[0], len(batch.targets) - 1)
                batch.sample_count[0] += 1
                _copy_row(batch.path_rows[game, step], batch.samples[slot])
                batch.targets[slot] = min(1.0, max(0.0, target))
                # Starting from the best move's chance keeps exploration out of the target.
                target = values[step, 1] + TRACE * (target - values[step, 2])
    _deal(batch, game)


@kernel
def _duraks(batch: Batch, game: int) -> int:
    """Of a game that is over or solved."""
    state = batch.states[game]
    if state[r.DURAKS] != r.NOT_OVER or state[f.TALON] or state[f.TABLE]:
        return int(state[r.DURAKS])
    if batch.notes[game, PLAYED_OUT] or state[f.PLAYING].bit_count() > 2:
        return r.NOT_OVER
    attacker, defender = state[f.ATTACKER], state[f.DEFENDER]
    mine, theirs = state[r.HANDS + attacker], state[r.HANDS + defender]
    value = solve(mine, theirs, state[f.MOST], state[f.TRUMP], SOLVER_NODES, batch.memo)
    if value == UNSOLVED:
        return r.NOT_OVER
    return r.side_of(state, defender if value > 0 else attacker) if value else 0


@kernel
def _advance(batch: Batch) -> int:
    """Plays each game on until a network has a choice. Returns how many games ended."""
    batch.row_counts[:] = 0
    ended = 0
    for game in range(len(batch.states)):
        state, notes, moves = batch.states[game], batch.notes[game], batch.moves[game]
        notes[CHOICES] = 0
        if max(batch.row_counts[0], batch.row_counts[1]) > len(batch.states) * ROWS_PER_GAME:
            continue
        while True:
            duraks = _duraks(batch, game)
            if duraks != r.NOT_OVER:
                _finish(batch, game, duraks)
                ended += 1
            count, player = r.legal(state, moves), notes[PLAYERS + state[r.MOVER]]
            if batch.classic and player > RELEASED and not (state[f.TALON] or notes[PLAYED_OUT]):
                player = SELF  # or an ending too big to solve would look like an easy win
            if count == 1 or moves[count - 1] == SWAP:
                r.play(state, moves[count - 1])
            elif player > RELEASED:
                r.play(state, league.scripted(state, moves, count, player))
            else:
                break
        notes[NET], notes[FIRST_ROW], notes[CHOICES] = player, batch.row_counts[player], count
        r.fill_facts(batch.facts, state)
        rows = batch.rows[player, notes[FIRST_ROW] :]
        for index in range(count):
            describe_after(rows[index], batch.facts, moves[index])
        batch.row_counts[player] += count
    return ended


@kernel
def _choose(batch: Batch, own: Array, released: Array, exploring: float) -> None:
    for game in range(len(batch.states)):
        state, notes = batch.states[game], batch.notes[game]
        first, count = notes[FIRST_ROW], notes[CHOICES]
        if not count:
            continue
        chances = (own if notes[NET] == SELF else released)[first : first + count]
        temperature = exploring if notes[NET] == SELF else 0.0
        pick, top, best = 0, -1e9, 0.0
        for index in range(count):
            noise = -np.log(1e-12 - np.log(np.random.random() + 1e-12))
            # Less where the game is all but decided, since every difference is small there.
            noisy = chances[index] + temperature * noise * 4 * chances[0] * (1 - chances[0])
            best = max(best, chances[index])
            if noisy > top:
                pick, top = index, noisy
        if temperature and np.random.random() < RANDOM_SHARE:
            pick = np.random.randint(0, count)
        if notes[NET] == SELF and notes[STEPS] < MAX_STEPS:
            step = notes[STEPS]
            notes[STEPS] += 1
            _copy_row(batch.rows[0, first + pick], batch.path_rows[game, step])
            values = batch.path_values[game, step]
            values[0], values[1], values[2] = state[r.MOVER], best, chances[pick]
        if batch.classic and best < HOPELESS and not notes[PLAYED_OUT]:
            state[r.DURAKS] = 1 << state[r.MOVER]
        else:
            r.play(state, batch.moves[game, pick])


class Samples(NamedTuple):
    rows: Array
    targets: Array
    games: int


class Actor:
    """Keeps its games going from one call to the next."""

    def __init__(
        self, shape: Shape, released: tuple[Shape, Array], size: int, *, classic: bool
    ) -> None:
        self.batch, self._size = (
            new_batch(GAMES_AT_ONCE, size + SPARE_SAMPLES, classic=classic),
            size,
        )
        capacity = self.batch.rows.shape[1]
        self._own = Model(shape, np.zeros(shape.weights), capacity)
        self._released = Model(*released, capacity)

    def play(self, weights: Array, temperature: float, seed: int) -> Samples:
        batch, ended = self.batch, 0
        _seed(seed)
        if not batch.states.any():
            _deal_all(batch)
        self._own.weights[:], batch.sample_count[0] = weights, 0
        while batch.sample_count[0] < self._size:
            ended += _advance(batch)
            own = self._own.chances(batch.rows[0, : batch.row_counts[0]])
            released = self._released.chances(batch.rows[1, : batch.row_counts[1]])
            _choose(batch, own, released, temperature)
        count, width = batch.sample_count[0], batch.samples[:, 0].max()
        return Samples(batch.samples[:count, :width].copy(), batch.targets[:count].copy(), ended)
