"""Playing on in a guessed deal, with the network in every seat: to a proof, or for a few bouts."""

from durak.bots.anna2.evidence import EVIDENCE_SIZE
from durak.bots.anna2.open_hands import as_game_for_two
from durak.bots.solver import cheapest_first
from durak.bots.support import UnsupportedRuleError
from durak.engine.cards import DONE, SWAP, TAKE, Move
from durak.engine.game import Game
from durak.engine.view import View, view_of

from .estimates import estimates
from .prover import Prover

WHOLE = 1000  # a win. Results are whole numbers, so that their sums are the same everywhere.
PROOF_NODES, PROOF_TRIES = 1_500, 3
# By the talon. With few ways for it to lie, each ending can be given more.
FIRST_PROOF_NODES = {2: 12_000, 3: 5_000}
WEIGHED_CARDS = 4  # the cheapest so many, since the network seldom picks another
MOST_MOVES = 150
SHORT_BOUTS = 2
CLOSE_CHOICE = 0.03
# What these cost, in the time of a node of the prover.
MOVE_NODES, EVALUATION_NODES = 4, 100


def prover_for(view: View) -> Prover | None:
    """For the endings that can come of this view. There is none under a rule that it lacks."""
    try:
        return Prover(view.rules._replace(seats=2, teams=False, neighbours=False), view.trump)
    except UnsupportedRuleError:
        return None


def _for_seat_0(game: Game, movers: int) -> int:
    return movers if game.rules.side(game.mover) == 0 else WHOLE - movers


class Playouts:
    def __init__(self, view: View, evidence: list[int]) -> None:
        size = view.rules.seats * EVIDENCE_SIZE
        self._evidence = [
            evidence[at:size] + evidence[:at] + evidence[size:]
            for at in range(0, size, EVIDENCE_SIZE)
        ]
        self._options: dict[View, dict[Move, float]] = {}
        self._nodes, self.prover = 0, prover_for(view)
        self._first_nodes = FIRST_PROOF_NODES.get(view.talon_count, PROOF_NODES)

    @property
    def spent(self) -> int:
        return self._nodes + (self.prover.spent if self.prover else 0)

    def options(self, game: Game) -> dict[Move, float]:
        view = view_of(game, game.mover, history=False)
        if view not in self._options:
            cards = [move for move in cheapest_first(game) if move < TAKE][:WEIGHED_CARDS]
            moves = (*cards, *(move for move in game.legal if move >= TAKE))
            self._nodes += EVALUATION_NODES * len(moves)
            self._options[view] = estimates(view._replace(legal=moves), self._evidence[game.mover])
        return self._options[view]

    def _choice(self, game: Game, variation: int) -> Move:
        if len(game.legal) == 1 or game.legal[-1] == SWAP:
            return game.legal[-1]
        (best, chance), (second, other), *_ = self.options(game).items()
        is_varied = variation >> len(game.history) % 16 & 1  # its bits take turns
        return second if is_varied and other > chance - CLOSE_CHOICE else best

    def _proved(self, game: Game, prover: Prover, nodes: int) -> int | None:
        if game.rules == prover.rules:
            outcome = prover.outcome(game, nodes)
            return None if outcome is None else (outcome + 1) * WHOLE // 2
        ending = as_game_for_two(view_of(game, game.mover, history=False))
        outcome = prover.outcome(ending, nodes)
        return None if outcome is None else _for_seat_0(game, (outcome + 1) * WHOLE // 2)

    def result(self, game: Game, variation: int = 0) -> int:
        """Seat 0's. It plays on in `game`. Each `variation` decides close choices another way."""
        tries = 0
        while not game.outcome and 0 in game.seating.sides:
            is_open = len(game.seating.playing) == 2 and len(game.talon) <= 1
            if is_open and self.prover and not (game.table and tries):
                nodes = PROOF_NODES if tries else self._first_nodes
                if (proved := self._proved(game, self.prover, nodes)) is not None:
                    return proved
                tries += 1
            is_long = tries >= PROOF_TRIES or len(game.history) > MOST_MOVES
            if is_long and (len(game.seating.sides) == 2 or game.mover == 0):
                return _for_seat_0(game, int(WHOLE * max(self.options(game).values())))
            self._nodes += MOVE_NODES
            game.play(self._choice(game, variation))
        return (game.outcome.result(0) + 1) * WHOLE // 2 if game.outcome else WHOLE

    def short_result(self, game: Game) -> int:
        """Seat 0's chance at its first choice after a few bouts. For two seats.

        The network flatters whoever is to move, so it is always asked from the same seat.
        """
        while not game.outcome:
            bouts = sum(move == DONE for _, move in game.history)
            is_choice = game.mover == 0 and len(game.legal) > 1 and game.legal[-1] != SWAP
            if is_choice and bouts >= SHORT_BOUTS:
                return int(WHOLE * max(self.options(game).values()))
            self._nodes += MOVE_NODES
            game.play(self._choice(game, 0))
        return (game.outcome.result(0) + 1) * WHOLE // 2
