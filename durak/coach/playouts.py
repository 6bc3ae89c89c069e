"""Playing moves on over the same guessed hands, with the network in every seat."""

from collections.abc import Sequence
from contextlib import suppress
from math import log, prod, sqrt
from typing import NamedTuple

from durak.bots.anna2.belief_factors import FACTORS
from durak.bots.anna2.beliefs import EVEN, signs_of
from durak.bots.anna2.evidence import EVIDENCE_SIZE
from durak.bots.anna2.facts import facts_of
from durak.bots.anna2.open_hands import as_game_for_two, is_open
from durak.bots.solver import Solver
from durak.bots.view_random import ViewRandom
from durak.engine.cards import DONE, SWAP, Card, Move, listed
from durak.engine.game import Game
from durak.engine.view import View, determinize, view_of

from .assess import careful_evidence, estimates
from .claims import Line
from .support import SUPPORT, UNSOLVED

BOUTS = 2  # this one and the next
NEAR_THE_END = 4  # from so few cards in the talon, two seats play on until it is empty
LEAF_NODES = 2_500
RETRY_NODES, SPARE_NODES = 15_000, 240_000
MOST_MOVES = 150


class Playout(NamedTuple):
    line: Line
    game: Game  # where the line ends
    chance: float
    solved: bool


def mean_and_error(values: Sequence[float]) -> tuple[float, float]:
    mean = sum(values) / len(values)
    variance = sum((value - mean) ** 2 for value in values) / max(1, len(values) - 1)
    return mean, sqrt(variance / len(values))


def runs_to_the_ending(view: View) -> bool:
    return view.rules.seats == 2 and 1 < view.talon_count <= NEAR_THE_END


class Playouts:
    def __init__(self, view: View) -> None:
        SUPPORT.check(view.rules)
        self.view, self._rng = view, ViewRandom(view)
        evidence, size = careful_evidence(view), view.rules.seats * EVIDENCE_SIZE
        self._evidence = [
            evidence[at:size] + evidence[:at] + evidence[size:]
            for at in range(0, size, EVIDENCE_SIZE)
        ]
        facts, for_two = facts_of(view, evidence), view.rules.seats == 2
        self._odds = {  # of being in the talon
            card: prod(FACTORS[sign] / EVEN for sign in signs_of(facts, card)) if for_two else 1
            for card in listed(view.unseen)
        }
        self._orders: list[tuple[Card, ...]] = []
        self._played: dict[tuple[Move, tuple[Card, ...]], Playout] = {}
        self._chances: dict[View, dict[Move, float]] = {}
        self._retried: dict[tuple[Line, tuple[int, ...]], tuple[float, bool]] = {}
        self._spare_nodes = SPARE_NODES

    def _guess(self) -> tuple[Card, ...]:
        def uniform() -> float:
            return (1 + self._rng.below(1 << 30)) / (1 << 30)

        order = sorted(self._odds, key=lambda card: -log(uniform()) / self._odds[card])
        hidden = max(0, self.view.talon_count - 1)
        return (*sorted(order[:hidden], key=lambda _: uniform()), *order[hidden:])

    def orders(self, count: int) -> list[tuple[Card, ...]]:
        self._orders += [self._guess() for _ in range(count - len(self._orders))]
        return self._orders[:count]

    def _options(self, game: Game) -> dict[Move, float]:
        view = view_of(game, game.mover, history=False)
        if view not in self._chances:
            self._chances[view] = estimates(view, self._evidence[game.mover])
        return self._chances[view]

    def _choice(self, game: Game) -> Move:
        if len(game.legal) == 1 or game.legal[-1] == SWAP:
            return game.legal[-1]
        return next(iter(self._options(game)))

    def _judge(self, game: Game) -> tuple[float, bool]:
        """Seat 0's chance at its next turn, and whether that is certain."""
        while game.mover and not game.over and 0 in game.seating.playing:
            game = game.after(self._choice(game))
        if game.outcome:
            return (game.outcome.result(0) + 1) / 2, True
        if game.mover:  # it is out, and only a partner can still lose for it
            partner = game.rules.side(game.mover) == 0
            chance = max(self._options(game).values())
            return (
                (1.0, True) if not game.rules.teams else (chance if partner else 1 - chance, False)
            )
        return max(self._options(game).values()), False

    def _value(self, game: Game, nodes: int = LEAF_NODES) -> tuple[float, bool]:
        if not game.over and is_open(view := view_of(game, game.mover, history=False)):
            with suppress(*UNSOLVED):
                ending = as_game_for_two(view)
                chance = (Solver(ending, nodes).outcome(ending) + 1) / 2
                sides = [game.rules.side(seat) for seat in game.seating.playing]
                mine = game.rules.side(game.mover) == 0
                return (chance if mine else 1 - chance) if 0 in sides else 1.0, True
        return self._judge(game)

    def _play(self, move: Move, order: tuple[Card, ...]) -> Playout:
        game, bouts, whole = determinize(self.view, order), 0, runs_to_the_ending(self.view)
        while True:
            game.play(move)
            bouts += move == DONE and not game.table
            far_enough = not game.talon if whole else bouts == BOUTS
            if game.over or far_enough or len(game.history) > MOST_MOVES:
                return Playout(tuple(move for _, move in game.history), game, *self._value(game))
            move = self._choice(game)

    def after(self, move: Move, count: int) -> list[Playout]:
        for order in self.orders(count):
            if (move, order) not in self._played:
                self._played[move, order] = self._play(move, order)
        return [self._played[move, order] for order in self.orders(count)]

    def _settled(self, playout: Playout) -> Playout:
        """With a harder try at solving it, while the nodes for that last."""
        key = playout.line, tuple(playout.game.hands)
        if not playout.solved and key not in self._retried and self._spare_nodes > 0:
            self._spare_nodes -= RETRY_NODES
            self._retried[key] = self._value(playout.game, RETRY_NODES)
        return Playout(playout.line, playout.game, *self._retried.get(key, playout[2:]))

    def gain(self, better: Move, played: Move, count: int, *, proven: bool) -> tuple[float, float]:
        """With its standard error. If `proven`, an ending left unsolved counts for nothing."""
        pairs = list(zip(self.after(better, count), self.after(played, count), strict=True))
        if self.view.rules.seats > 2 or self.view.talon_count > NEAR_THE_END:
            return mean_and_error([first.chance - second.chance for first, second in pairs])
        pairs = [(self._settled(first), self._settled(second)) for first, second in pairs]
        counted = [(a.solved and b.solved) or not proven for a, b in pairs]
        return mean_and_error(
            [(a.chance - b.chance) * n for (a, b), n in zip(pairs, counted, strict=True)]
        )
