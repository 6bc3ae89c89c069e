"""The one analysis behind hints, reviews, practice and the board: every legal move, best first.

It starts from the network and firms up in steps. A step is a count of nodes, so the same view and
the same effort always give the same figures.
"""

from functools import lru_cache
from typing import TypeAlias

from durak.bots.anna2.open_hands import as_game_for_two, is_open
from durak.engine.cards import Card, Move
from durak.engine.view import View, determinize, view_of

from .estimates import careful_evidence, estimates, is_unsure
from .figures import Errors, Figure, estimated, in_open_ending, margin_between, played_out
from .guesses import Guesses, unplaced
from .playouts import Playouts
from .support import SUPPORT

Ranking: TypeAlias = tuple[Figure, ...]

USUAL_EFFORT, FULL_EFFORT = 2, 5  # in steps. With none, the figures are the network's.
STEP_NODES, STEP_GUESSES = 170_000, 48
LATE_TALON, LATE_CARDS = 6, 14  # from which moves are played out; the second is for three or more
EARLY_ERRORS = Errors(level=0.04, gap=0.018, lasting=0.035, worth=32)
TABLE_ERRORS = Errors(level=0.06, gap=0.015, lasting=0.055, worth=32)
LATE_ERRORS = Errors(level=0.15, gap=0.14, lasting=0.03, worth=8)
# By the talon, since the network errs most at its very end.
LATE_WORTH = {2: 4, 4: 10, 5: 12, 6: 14}
CONTENDERS = 3
# A move that is not a contender gets one guess in so many, at most. Beyond a review's effort the
# aim is to find the best move, and so it gets fewer still.
MOST_LAG, LATER_LAG = 5, 4
PROOF_SHARES = (64, 12, 3, 1)  # a move is given a step's nodes divided by each of these in turn
VARIATION_STRIDE = 40_503  # 2**16 over the golden ratio, whose multiples have well mixed bits
GUESSED_DISCARDS = 12


def is_late(view: View) -> bool:
    """Whether playing on to the end is quick, and tells more than the network."""
    is_small = len(view.playing) == 2 or sum(view.counts) + view.talon_count <= LATE_CARDS
    return view.talon_count <= LATE_TALON and is_small


def _first_playing_step(view: View) -> int:
    """Early playouts gain too little to be worth a review's time, and were tried only for two."""
    if is_late(view):
        return 1
    return 1 + (USUAL_EFFORT if view.rules.seats == 2 else FULL_EFFORT)


def _errors_in(view: View) -> Errors:
    early = TABLE_ERRORS if is_unsure(view.rules) else EARLY_ERRORS
    late = LATE_ERRORS._replace(worth=LATE_WORTH.get(view.talon_count, LATE_ERRORS.worth))
    errors = late if is_late(view) else early
    return errors._replace(level=2 * errors.level) if unplaced(view) else errors


def _ranked(figures: list[Figure]) -> Ranking:
    """Among equals, the network's order stands."""
    return tuple(sorted(figures, key=lambda figure: -figure.chance))


class _Analysis:
    def __init__(self, view: View) -> None:
        SUPPORT.check(view.rules)
        self._view, evidence = view, careful_evidence(view)
        self._guesses, self._playouts = Guesses(view), Playouts(view, evidence)
        self._priors = (
            self._guessed_priors(evidence) if unplaced(view) else estimates(view, evidence)
        )
        self._is_open = is_open(view) and not unplaced(view)
        self._orders: list[tuple[Card, ...]] = []
        self._results: dict[Move, list[int]] = {move: [] for move in self._priors}
        self._played: dict[tuple[Move, object], int] = {}
        self._proved: dict[Move, float] = {}
        self._errors = _errors_in(view)
        self.rankings: list[Ranking] = []  # after each step
        self._publish()

    def _guessed_priors(self, evidence: list[int]) -> dict[Move, float]:
        """The network expects to know the discards, so it is asked about guesses at them."""
        view, totals = self._view, dict.fromkeys(self._view.legal, 0.0)
        for _ in range(GUESSED_DISCARDS):
            filled = view_of(determinize(view, self._guesses.next()), 0, history=False)
            for move, chance in estimates(filled, evidence).items():
                totals[move] += chance / GUESSED_DISCARDS
        return dict(sorted(totals.items(), key=lambda item: -item[1]))

    def _ranking(self) -> Ranking:
        priors = {move: one for move, one in self._priors.items() if move not in self._proved}
        if any(self._results[move] for move in priors):
            figures = played_out(
                priors, {move: self._results[move] for move in priors}, self._errors
            )
        else:
            figures = [estimated(move, chance, self._errors) for move, chance in priors.items()]
        found = {figure.move: figure for figure in figures}
        found |= {move: Figure(move, one, 0, "proved", 0) for move, one in self._proved.items()}
        return _ranked([found[move] for move in self._priors])

    def _publish(self) -> None:
        ranking = self._ranking()
        self.rankings.append(tuple(map(in_open_ending, ranking)) if self._is_open else ranking)

    def _prove(self, until: int) -> None:
        """Small allowances come first, so that one hard move does not starve an easy proof."""
        playouts, game = self._playouts, as_game_for_two(self._view)
        for share in PROOF_SHARES:
            for move in self._priors:
                nodes = min(STEP_NODES // share, until - playouts.spent)
                if playouts.prover and move not in self._proved and nodes > 0:
                    outcome = playouts.prover.outcome(game.after(move), nodes)
                    if outcome is not None:
                        self._proved[move] = (outcome + 1) / 2

    def _play_once_more(self, move: Move) -> None:
        results = self._results[move]
        if len(results) == len(self._orders):
            self._orders.append(self._guesses.next())
        order = self._orders[len(results)]
        # With nothing to guess, the playouts differ in how close choices are decided.
        variation = len(results) * VARIATION_STRIDE if self._is_open else 0
        key = move, variation or order
        if key not in self._played:
            game = determinize(self._view, order).after(move)
            self._played[key] = (
                self._playouts.result(game, variation)
                if is_late(self._view)
                else self._playouts.short_result(game)
            )
        results.append(self._played[key])

    def _entitled(self, count: int, step: int) -> dict[Move, int]:
        """The guesses that each move should have had by the time that the best has had `count`.

        Those that could yet be the best keep up. The rest follow, since a learner may play any.
        """
        ranking, counts = self._ranking(), {}
        for place, figure in enumerate(ranking):
            gap, margin = ranking[0].chance - figure.chance, margin_between(ranking[0], figure)
            is_near = place < CONTENDERS and gap <= margin / 2
            lag = min(MOST_LAG, 1 + place) * (1 if step <= USUAL_EFFORT else LATER_LAG)
            lag = 1 if is_near else lag
            counts[figure.move] = 0 if figure.exact else -(-count // lag)
        return counts

    def _play_out(self, step: int, until: int) -> None:
        results, playouts = self._results, self._playouts
        for count in range(max(1, len(self._orders)), STEP_GUESSES * step + 1):
            for move, due in self._entitled(count, step).items():
                while len(results[move]) < due:
                    if playouts.spent >= until:
                        return
                    self._play_once_more(move)
        # What is left goes to the moves that have had fewest.
        while playouts.spent < until:
            move = min(results, key=lambda move: (move in self._proved, len(results[move])))
            if move in self._proved or len(results[move]) >= len(self._orders):
                return
            self._play_once_more(move)

    def step(self) -> None:
        step, until = len(self.rankings), self._playouts.spent + STEP_NODES
        if self._is_open:
            self._prove(until - STEP_NODES // 4)
        if step >= _first_playing_step(self._view) and len(self._proved) < len(self._priors):
            self._play_out(step, until)
        self._publish()


# A hint, its move's grade and the board's next step each ask about the same view again.
_analysis_of = lru_cache(4)(_Analysis)


def analyse(view: View, effort: int = USUAL_EFFORT) -> Ranking:
    """The view's seat must be the one to move."""
    analysis = _analysis_of(view)
    while len(analysis.rankings) <= effort:
        analysis.step()
    return analysis.rankings[effort]


def next_effort(view: View, effort: int) -> int | None:
    """The least effort beyond this one that could change the figures."""
    more = max(effort + 1, _first_playing_step(view))
    is_proved = all(figure.exact for figure in analyse(view, effort))
    return None if is_proved or more > FULL_EFFORT else more
