"""How games and matches ended, for one seat."""

from __future__ import annotations

from typing import TYPE_CHECKING

from durak.bots.versions import MIXED
from durak.engine.cards import listed
from durak.engine.game import Game
from durak.formats.records import was_resigned
from durak.match.daily import daily_date
from durak.match.match import Match
from durak.match.scoring import counted_cards, points

if TYPE_CHECKING:
    from .messages import Ending, GameResult, Message, Onward, Result, Summary


_RESULTS: dict[int, Result] = {1: "won", 0: "drawn", -1: "lost"}


def result_of(game: Game, seat: int) -> Result:
    return _RESULTS[game.outcome.result(seat) if game.outcome else 0]


def _from(seat: int, values: list[int]) -> list[int]:
    return values[seat:] + values[:seat]


def summary_of(match: Match, seat: int = 0) -> Summary:
    setup = match.setup
    results: list[GameResult] = [
        {
            "outcome": result_of(game, seat),
            "resigned": was_resigned(game),
            "left": _from(seat, [hand.bit_count() for hand in game.hands]),
            "counted": counted_cards(game, seat),
            "points": points(game, seat),
            "number": setup.number + index,
            "first": match.deals[index].first,
        }
        for index, game in enumerate(match.games)
        if game.over
    ]
    return {
        "mode": setup.mode,
        "level": setup.level or "hard",
        "date": daily_date(setup.seed),
        "rules": setup.rules.changes,
        "assisted": setup.assisted,
        "mixed": setup.opponent == MIXED,
        "wins": _from(seat, match.wins),
        "score": match.score(seat),
        "bonus": match.bonus(seat),
        "begun": bool(results) or any(by == seat for game in match.games for by, _ in game.history),
        "over": match.over,
        "results": results,
    }


def _onward(match: Match) -> Onward:
    by_mode: dict[str, Onward] = {"daily": "home", "match": "rematch", "game": "another"}
    return by_mode[match.setup.mode] if match.over else "next"


def ending_of(match: Match, seat: int) -> Ending:
    """For a match whose last game is over."""
    game, result = match.games[-1], result_of(match.games[-1], seat)
    title: Message = {"key": f"result.{result}"}
    if match.over and match.setup.mode != "game":
        title = {
            "key": f"result.match_{result}",
            "wins": "–".join(map(str, _from(seat, match.wins))),
        }
    left = () if result == "drawn" or was_resigned(game) else listed(sum(game.hands))
    how: Message = {"key": f"result.left_{result}", "count": len(left)}
    if result == "drawn":
        how = {"key": "result.repeated" if any(game.hands) else "result.both_out"}
    elif not left:
        how = {"key": "result.resigned" if was_resigned(game) else "result.out_first"}
    cards = game.rules.notation.names(left)
    return {"title": title, "how": how, "cards": cards, "onward": _onward(match)}
