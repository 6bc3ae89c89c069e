"""Putting a reason together: what was wrong with a move, or what is good about one."""

from collections.abc import Iterator

from durak.bots.greedy import greedy_move
from durak.engine.cards import DONE, Move, card_of
from durak.engine.view import View

from .analysis import Ranking
from .claims import Fact, Reason
from .facts import facts_on
from .figures import Figure
from .grades import GRADES, Verdict, verdict_on
from .knowledge import beaters, cheapest, is_trump
from .solutions import best_line, follow_up, idea_of, last_card, refutation

_OUTCOMES = {0.0: "loses", 0.5: "draws", 1.0: "wins"}
ALTERNATIVES = 3
# The facts whose praise of a defence makes sense with no word against the other.
_OF_RANKS = (
    "opens_rank",
    "opens_unbeatable",
    "new_rank",
    "dead_rank",
    "fewer_matches",
    "keeps_pair",
)


def _proof_of(view: View, good: Figure, played: Move = DONE) -> list[tuple[str, Fact]]:
    line = best_line(view, good.move, good.chance)
    idea = idea_of(view, line, played)
    added = None if idea.kind == "end_pair" else follow_up(view, line)
    facts = (Fact(_OUTCOMES[good.chance]), idea, added or last_card(view, line))
    return [*(("good", fact) for fact in facts if fact), ("look", idea)]


def _asides(view: View, fact: Fact, better: Move, other: Move) -> Iterator[Fact]:
    """A beginner is told to play cheaply, so advice to do otherwise says that it knows."""
    is_told = fact.kind in ("last_card", "needless_swap", "judgement")
    if is_trump(view, better) and not is_trump(view, other) and not is_told:
        yield Fact("worth_trump", card_of(better))
    if fact.kind in ("needless_take", "worth_beating"):
        card = cheapest(view, view.hand & beaters(view, fact.card))
        if card != better:
            yield Fact("also_beats", card)
            if (why := next(facts_on(view, better, card))).kind in _OF_RANKS:
                yield why


def _praise(view: View, fact: Fact, better: Move, other: Move) -> list[tuple[str, Fact]]:
    return [*(("good", one) for one in (fact, *_asides(view, fact, better, other))), ("look", fact)]


def _refuted(view: View, played: Figure) -> list[tuple[str, Fact]]:
    answer = refutation(view, best_line(view, played.move, played.chance))
    return [("bad", fact) for fact in (Fact(_OUTCOMES[played.chance]), answer) if fact]


def against(view: View, verdict: Verdict) -> Reason:
    """Why the move that was played is worse than the best."""
    better, played = verdict.best, verdict.played
    if verdict.exact:
        parts = _refuted(view, played) + _proof_of(view, better, played.move)
    elif better.exact and better.chance:
        parts = [("bad", Fact("unproved")), *_proof_of(view, better, played.move)]
    elif played.exact:
        idea = idea_of(view, (better.move,), played.move)
        said = [] if idea.kind == "end_count" else [("good", idea)]
        parts = [*_refuted(view, played), ("good", Fact("unproved")), *said, ("look", idea)]
    else:
        fact = next(facts_on(view, better.move, played.move))
        parts = [("bad", fact), *_praise(view, fact, better.move, played.move)]
    return Reason(better.move, played.move, tuple(parts))


def in_favour(view: View, good: Figure, ranking: Ranking) -> Reason:
    """The best move is weighed against a beginner's, or else the next best. Others, against it."""
    move, best = good.move, ranking[0]
    if len(ranking) == 1:
        return Reason(move, move, (("good", Fact("only_move")),))
    if good.exact and good.chance:
        return Reason(move, move, tuple(_proof_of(view, good)))
    if good.exact:
        is_hopeless = all(figure.exact for figure in ranking)
        parts = [("good", Fact("loses"))] if is_hopeless else _refuted(view, good)
        return Reason(move, move, tuple(parts))
    if good.chance < best.chance:
        is_close = best.chance - good.chance <= GRADES["fine"]
        return Reason(move, best.move, (("good", Fact("close" if is_close else "behind")),))
    natural = greedy_move(view.legal, view.trump, view.talon_count)
    worse = [one.move for one in ranking if one.chance < good.chance]
    # Two cards of one rank seldom differ in a way worth saying.
    worse.sort(key=lambda other: (other != natural, card_of(other) >> 2 == card_of(move) >> 2))
    for other in worse[:ALTERNATIVES]:
        if (fact := next(facts_on(view, move, other))).kind != "judgement":
            parts = [("good", Fact("ahead")), *_praise(view, fact, move, other)]
            return Reason(move, other, tuple(parts))
    second = ranking[best == good]
    is_close = good.chance - second.chance <= GRADES["fine"]
    return Reason(move, second.move, (("good", Fact("close" if is_close else "judgement")),))


def reason_for(view: View, move: Move, ranking: Ranking) -> Reason:
    verdict = verdict_on(view, move, ranking)
    return against(view, verdict) if verdict.is_fault else in_favour(view, verdict.played, ranking)
