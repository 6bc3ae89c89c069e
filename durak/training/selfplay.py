"""Many games at once against a league, turned into TD(λ) training targets."""

from typing import NamedTuple

import numpy as np

from durak.ai.evidence import CRAFTY, TALLY_SIZE, fill_chances, start_tally
from durak.ai.features import ROW_SIZE, describe_after
from durak.engine.cards import DONE, SUIT_CARDS, SWAP, TAKE, TRANSFER, Move

from . import table as t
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


class Hall(NamedTuple):
    """Every array that the games in progress use."""

    states: Array
    tallies: Array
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


def new_hall(games: int, buffer: int) -> Hall:
    return Hall(
        states=np.zeros((games, t.STATE_SIZE), np.int64),
        tallies=np.zeros((games, 2, TALLY_SIZE), np.int64),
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
def seed_and_deal(hall: Hall, seed: int) -> None:
    np.random.seed(seed)
    for game in range(len(hall.states)):
        _deal(hall, game)


@kernel
def _deal(hall: Hall, game: int) -> None:
    deck, notes = hall.scratch, hall.notes[game]
    for index in range(36):
        other = np.random.randint(0, index + 1)
        deck[index] = deck[other]
        deck[other] = index
    house = 0
    for bit in range(4):
        house |= (np.random.random() < HOUSE_SHARES[bit]) << bit
    t.deal(hall.states[game], deck, np.random.randint(0, 2), house)
    rival, luck = 0, np.random.random() - LEAGUE_SHARES[0]
    while luck > 0 and rival < CARELESS:
        rival += 1
        luck -= LEAGUE_SHARES[rival]
    notes[RIVAL], notes[STEPS] = rival, 0
    notes[PLAYED_OUT] = house & (t.WITH_TRANSFER | t.NO_DRAWS) or (
        np.random.random() < PLAYED_OUT_SHARE
    )
    for seat in range(2):
        start_tally(hall.tallies[game, seat])
        # The coach assumes a good opponent from the first move, so some games start that way.
        hall.tallies[game, seat, CRAFTY] = rival <= PAST and np.random.random() < 0.5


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
def _finish(hall: Hall, game: int, points: float) -> None:
    """Stores the game's positions with their λ-returns; `points` are seat 0's."""
    notes, values = hall.notes[game], hall.path_values[game]
    if not hall.states[game, t.HOUSE]:
        hall.results[notes[RIVAL], 0] += 1
        hall.results[notes[RIVAL], 1] += points
    for seat in range(2):
        target = 1 - points if seat else points
        for step in range(notes[STEPS] - 1, -1, -1):
            if values[step, 0] == seat:
                slot = hall.sample_count[0] % len(hall.targets)
                hall.sample_count[0] += 1
                _copy_row(hall.path_rows[game, step], hall.samples[slot])
                hall.targets[slot] = min(1.0, max(0.0, target))
                # Starting from the best move's chance keeps exploration out of the target.
                target = values[step, 1] + TRACE * (target - values[step, 2])
    _deal(hall, game)


@kernel
def _result(hall: Hall, game: int) -> float:
    """Seat 0's points if the game is over or solved, or else -1."""
    state = hall.states[game]
    if state[t.RESULT] != t.PLAYING:
        return 0.5 if state[t.RESULT] == t.DRAWN else 1.0 - int(state[t.RESULT])
    if state[t.TALON_COUNT] or state[t.TABLE] or hall.notes[game, PLAYED_OUT]:
        return -1.0
    seat = state[t.ATTACKER]
    mine, theirs = state[t.HAND + seat], state[t.HAND + 1 - seat]
    value = solve(mine, theirs, state[t.TRUMP], SOLVER_NODES, hall.memo)
    return -1.0 if value == UNSOLVED else 0.5 + 0.5 * (-value if seat else value)


@kernel
def _advance(hall: Hall) -> int:
    """Plays each game on until a network has a choice. Returns how many games ended."""
    hall.row_counts[:] = 0
    ended = 0
    for game in range(len(hall.states)):
        state, tallies, notes = hall.states[game], hall.tallies[game], hall.notes[game]
        moves = hall.moves[game]
        while True:
            points = _result(hall, game)
            if points >= 0:
                _finish(hall, game, points)
                ended += 1
            count, seat = t.legal(state, moves), state[t.MOVER]
            if count == 1 or moves[count - 1] == SWAP:
                t.play(state, tallies, moves[count - 1])
            elif seat and notes[RIVAL] > PAST and state[t.TALON_COUNT]:
                t.play(state, tallies, _scripted(state, moves, count, notes[RIVAL]))
            else:
                break
        net = 1 if seat and notes[RIVAL] == PAST else 0
        notes[NET], notes[FIRST_ROW], notes[CHOICES] = net, hall.row_counts[net], count
        facts = t.facts_of(state, tallies[1 - seat, CRAFTY])
        hidden = facts.their_count - facts.known.bit_count()
        fill_chances(hall.scratch, tallies[1 - seat], facts.unseen, hidden)
        for index in range(count):
            row = hall.rows[net, notes[FIRST_ROW] + index]
            describe_after(row, facts, hall.scratch, moves[index])
        hall.row_counts[net] += count
    return ended


@kernel
def _choose(hall: Hall, current: Array, past: Array, temperature: float) -> None:
    for game in range(len(hall.states)):
        state, notes = hall.states[game], hall.notes[game]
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
            _copy_row(hall.rows[0, first + pick], hall.path_rows[game, step])
            values = hall.path_values[game, step]
            values[0], values[1], values[2] = seat, best, chances[pick]
        t.play(state, hall.tallies[game], hall.moves[game, pick])


def step(hall: Hall, learner: Model, past: Model, temperature: float) -> int:
    """Makes one unforced move in every game. Returns how many games ended."""
    ended = _advance(hall)
    current = learner.chances(hall.rows[0, : hall.row_counts[0]])
    _choose(hall, current, past.chances(hall.rows[1, : hall.row_counts[1]]), temperature)
    return ended
