"""Many games at once against a league, turned into TD(λ) training targets."""

from typing import NamedTuple

import numpy as np

from durak.bots.anna1.beliefs import BELIEFS_SIZE, NOT_GREEDY, fill_chances, start_beliefs
from durak.bots.anna1.cards import SUIT_CARDS
from durak.bots.anna1.features import ROW_SIZE, describe_after
from durak.engine.cards import DONE, SWAP, TAKE, TRANSFER, Move

from . import rules as t
from .compiled import Array, jit, kernel
from .ending import MEMO_SIZE, UNSOLVED, solve
from .model import Model

# Who sits in seat 1. Seat 0 is always the learner.
SELF, PAST, GREEDY, HOARDER, CARELESS = range(5)
LEAGUE = ("self", "past", "greedy", "hoarder", "careless")
LEAGUE_SHARES = (0.56, 0.10, 0.26, 0.04, 0.04)
HOUSE_SHARES = (0.10, 0.04, 0.04, 0.04)  # transfer, no swap, no draws, five in the first bout
PLAYED_OUT_SHARE = 0.08  # games that the solver leaves alone, so that endings are learnt too
SOLVER_NODES = 12_000
TRACE = 0.7
RANDOM_SHARE = 0.01
MAX_STEPS = 128  # unforced moves kept from one game
MAX_MOVES = 37
RIVAL, PLAYED_OUT, STEPS, NET, FIRST_ROW, CHOICES = range(6)


class Batch(NamedTuple):
    """Every array that the games in progress use."""

    states: Array
    beliefs: Array
    notes: Array  # RIVAL … CHOICES for each game
    moves: Array
    rows: Array  # positions waiting for the learner's net, and for the past one
    row_counts: Array
    path_rows: Array
    path_values: Array  # seat, the best move's chance and the chosen one's
    memo: Array
    scratch: Array
    samples: Array
    targets: Array
    sample_count: Array
    results: Array  # games and points against each rival


def new_batch(games: int, buffer: int) -> Batch:
    return Batch(
        states=np.zeros((games, t.STATE_SIZE), np.int64),
        beliefs=np.zeros((games, 2, BELIEFS_SIZE), np.int64),
        notes=np.zeros((games, 6), np.int64),
        moves=np.zeros((games, MAX_MOVES), np.int64),
        rows=np.zeros((2, games * MAX_MOVES, ROW_SIZE), np.int16),
        row_counts=np.zeros(2, np.int64),
        path_rows=np.zeros((games, MAX_STEPS, ROW_SIZE), np.int16),
        path_values=np.zeros((games, MAX_STEPS, 3), np.float32),
        memo=np.zeros(MEMO_SIZE + 1, np.int64),
        scratch=np.zeros(36, np.int64),
        samples=np.zeros((buffer, ROW_SIZE), np.int16),
        targets=np.zeros(buffer, np.float32),
        sample_count=np.zeros(1, np.int64),
        results=np.zeros((len(LEAGUE), 2)),
    )


@jit
def seed_and_deal(batch: Batch, seed: int) -> None:
    np.random.seed(seed)
    for game in range(len(batch.states)):
        _deal(batch, game)


@kernel
def _deal(batch: Batch, game: int) -> None:
    deck, notes = batch.scratch, batch.notes[game]
    for index in range(36):
        other = np.random.randint(0, index + 1)
        deck[index] = deck[other]
        deck[other] = index
    house = 0
    for bit in range(4):
        house |= (np.random.random() < HOUSE_SHARES[bit]) << bit
    t.deal(batch.states[game], deck, np.random.randint(0, 2), house)
    rival, luck = 0, np.random.random() - LEAGUE_SHARES[0]
    while luck > 0 and rival < CARELESS:
        rival += 1
        luck -= LEAGUE_SHARES[rival]
    notes[RIVAL], notes[STEPS] = rival, 0
    notes[PLAYED_OUT] = house & (t.WITH_TRANSFER | t.NO_DRAWS) or (
        np.random.random() < PLAYED_OUT_SHARE
    )
    for seat in range(2):
        start_beliefs(batch.beliefs[game, seat])
        # The coach assumes a good opponent from the first move, so some games start that way.
        batch.beliefs[game, seat, NOT_GREEDY] = rival <= PAST and np.random.random() < 0.5


@kernel
def _scripted(state: Array, moves: Array, count: int, style: int) -> Move:
    trump, cards, last = state[t.TRUMP], 0, moves[count - 1]
    if style == CARELESS and np.random.random() < 0.15:
        return int(moves[np.random.randint(0, count)])
    if last >= TRANSFER:
        return int(last)
    for index in range(count):
        if moves[index] < TAKE:
            cards |= 1 << moves[index]
    if last == DONE or (style == HOARDER and last == TAKE and state[t.TALON_COUNT] > 8):
        cards &= ~SUIT_CARDS[trump]
    if style == HOARDER and last == DONE:
        cards &= (1 << 24) - 1
    return t.cheapest(cards, trump) if cards else int(last)


@kernel
def _copy_row(source: Array, target: Array) -> None:
    for index in range(source[0]):
        target[index] = source[index]


@kernel
def _finish(batch: Batch, game: int, points: float) -> None:
    """Stores the game's positions with their λ-returns; `points` are seat 0's."""
    notes, values = batch.notes[game], batch.path_values[game]
    if not batch.states[game, t.HOUSE]:
        batch.results[notes[RIVAL], 0] += 1
        batch.results[notes[RIVAL], 1] += points
    for seat in range(2):
        target = 1 - points if seat else points
        for step in range(notes[STEPS] - 1, -1, -1):
            if values[step, 0] == seat:
                slot = batch.sample_count[0] % len(batch.targets)
                batch.sample_count[0] += 1
                _copy_row(batch.path_rows[game, step], batch.samples[slot])
                batch.targets[slot] = min(1.0, max(0.0, target))
                # Starting from the best move's chance keeps exploration out of the target.
                target = values[step, 1] + TRACE * (target - values[step, 2])
    _deal(batch, game)


@kernel
def _result(batch: Batch, game: int) -> float:
    """Seat 0's points if the game is over or solved, or else -1."""
    state = batch.states[game]
    if state[t.RESULT] != t.PLAYING:
        return 0.5 if state[t.RESULT] == t.DRAWN else 1.0 - int(state[t.RESULT])
    if state[t.TALON_COUNT] or state[t.TABLE] or batch.notes[game, PLAYED_OUT]:
        return -1.0
    seat = state[t.ATTACKER]
    mine, theirs = state[t.HAND + seat], state[t.HAND + 1 - seat]
    value = solve(mine, theirs, state[t.TRUMP], SOLVER_NODES, batch.memo)
    return -1.0 if value == UNSOLVED else 0.5 + 0.5 * (-value if seat else value)


@kernel
def _advance(batch: Batch) -> int:
    """Plays each game on until a network has a choice. Returns how many games ended."""
    batch.row_counts[:] = 0
    ended = 0
    for game in range(len(batch.states)):
        state, both, notes = batch.states[game], batch.beliefs[game], batch.notes[game]
        moves = batch.moves[game]
        while True:
            points = _result(batch, game)
            if points >= 0:
                _finish(batch, game, points)
                ended += 1
            count, seat = t.legal(state, moves), state[t.MOVER]
            if count == 1 or moves[count - 1] == SWAP:
                t.play(state, both, moves[count - 1])
            elif seat and notes[RIVAL] > PAST and state[t.TALON_COUNT]:
                t.play(state, both, _scripted(state, moves, count, notes[RIVAL]))
            else:
                break
        net = 1 if seat and notes[RIVAL] == PAST else 0
        notes[NET], notes[FIRST_ROW], notes[CHOICES] = net, batch.row_counts[net], count
        facts = t.facts_of(state, both[1 - seat, NOT_GREEDY])
        hidden = facts.their_count - facts.known.bit_count()
        fill_chances(batch.scratch, both[1 - seat], facts.unseen, hidden)
        for index in range(count):
            row = batch.rows[net, notes[FIRST_ROW] + index]
            describe_after(row, facts, batch.scratch, moves[index])
        batch.row_counts[net] += count
    return ended


@kernel
def _choose(batch: Batch, current: Array, past: Array, temperature: float) -> None:
    for game in range(len(batch.states)):
        state, notes = batch.states[game], batch.notes[game]
        first, count, seat = notes[FIRST_ROW], notes[CHOICES], state[t.MOVER]
        chances = (past if notes[NET] else current)[first : first + count]
        pick, top, best = 0, -1e9, 0.0
        for index in range(count):
            noisy = chances[index] - temperature * np.log(
                1e-12 - np.log(np.random.random() + 1e-12)
            )
            best = max(best, chances[index])
            if noisy > top:
                pick, top = index, noisy
        if temperature and np.random.random() < RANDOM_SHARE:
            pick = np.random.randint(0, count)
        if (not seat or notes[RIVAL] == SELF) and notes[STEPS] < MAX_STEPS:
            step = notes[STEPS]
            notes[STEPS] += 1
            _copy_row(batch.rows[0, first + pick], batch.path_rows[game, step])
            values = batch.path_values[game, step]
            values[0], values[1], values[2] = seat, best, chances[pick]
        t.play(state, batch.beliefs[game], batch.moves[game, pick])


def step(batch: Batch, learner: Model, past: Model, temperature: float) -> int:
    """Makes one unforced move in every game. Returns how many games ended."""
    ended = _advance(batch)
    current = learner.chances(batch.rows[0, : batch.row_counts[0]])
    _choose(batch, current, past.chances(batch.rows[1, : batch.row_counts[1]]), temperature)
    return ended
