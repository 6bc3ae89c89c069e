"""How games and matches ended, for one seat."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from durak.bots.versions import MIXED
from durak.engine.cards import listed
from durak.engine.game import Game
from durak.formats.records import was_resigned
from durak.match.daily import daily_date
from durak.match.match import Match, next_first
from durak.match.scoring import counted_cards, points

if TYPE_CHECKING:
    from .messages import Bout, Ending, GameResult, Message, Onward, Result, Summary, Tally


_RESULTS: dict[int, Result] = {1: "won", 0: "drawn", -1: "lost"}


def result_of(game: Game, seat: int) -> Result:
    return _RESULTS[game.outcome.result(seat) if game.outcome else 0]


def _from(seat: int, values: list[int]) -> list[int]:
    return values[seat:] + values[:seat]


def _duraks(game: Game, seat: int) -> list[int]:
    duraks = game.outcome.duraks if game.outcome else ()
    return sorted((durak - seat) % game.rules.seats for durak in duraks)


def _stand_ins(match: Match, games: Iterable[int], seat: int) -> list[int]:
    seats = [one for index in games for one in match.stood_in_for(index)]
    return _from(seat, [seats.count(one) for one in range(match.setup.rules.seats)])


def _result(match: Match, index: int, seat: int) -> GameResult:
    game = match.games[index]
    result: GameResult = {
        "outcome": result_of(game, seat),
        "resigned": was_resigned(game),
        "left": _from(seat, [hand.bit_count() for hand in game.hands]),
        "counted": counted_cards(game, seat),
        "points": points(game, seat),
        "number": match.setup.number + index,
        "first": match.deals[index].first,
        "duraks": _duraks(game, seat),
    }
    if index in match.stand_ins:
        result["standIns"] = _stand_ins(match, [index], seat)
    return result


def summary_of(match: Match, seat: int = 0) -> Summary:
    setup = match.setup
    results = [_result(match, index, seat) for index, game in enumerate(match.games) if game.over]
    summary: Summary = {
        "mode": setup.length,
        "level": "friends" if setup.names else setup.level or "hard",
        "levels": list(setup.levels),
        "date": daily_date(setup.seed),
        "rules": setup.rules.changes,
        "assisted": setup.assisted,
        "mixed": setup.version == MIXED,
        "wins": _from(seat, match.wins),
        "score": match.score(seat),
        "bonus": match.bonus(seat),
        "begun": bool(results) or any(by == seat for game in match.games for by, _ in game.history),
        "over": match.over,
        "results": results,
    }
    if match.called_off:
        summary["calledOff"] = True
    return summary


def tally_of(duraks: Sequence[Sequence[int]], seats: int) -> Tally:
    """From the losing seats of each game at one table."""
    caps = [sum(place in losers for losers in duraks) for place in range(seats)]
    drawn = sum(not losers for losers in duraks)
    return {"won": len(duraks) - caps[0] - drawn, "lost": caps[0], "drawn": drawn, "caps": caps}


def _onward(match: Match) -> Onward:
    by_length: dict[str, Onward] = {"daily": "home", "match": "rematch", "game": "another"}
    return by_length[match.setup.length] if match.over else "next"


def verdict_of(game: Game, seat: int) -> Message:
    result, teams = result_of(game, seat), "team_" * game.rules.teams
    if result == "drawn":
        return {"key": "result.drawn"}
    return {"key": f"result.{teams}{result}", "seat": _duraks(game, seat)[0]}


def _how(game: Game, seat: int, left: int) -> Message:
    result, crowd = result_of(game, seat), "_all" * (game.rules.seats > 2)
    if result == "drawn":
        stuck = "stalled" if crowd else "repeated"
        return {"key": f"result.{stuck}" if any(game.hands) else f"result.both_out{crowd}"}
    if was_resigned(game):
        own = result == "lost" and not game.rules.teams
        return {"key": "result.resigned" if own else "result.given_up"}
    if not left:
        return {"key": f"result.out_first{crowd}"}
    key = "result.left_team" if game.rules.teams else f"result.left_{result}"
    return {"key": key, "count": left, "seat": _duraks(game, seat)[0]}


def _epaulettes(last: Bout) -> list[str]:
    """The sixes of a last attack that the durak had to take."""
    unbeaten = last["attacks"][len(last["defences"]) :]
    return [card for card in unbeaten if card[0] == "6"]


def ending_of(match: Match, seat: int, bouts: Sequence[Bout]) -> Ending:
    """For a match whose last game is over."""
    game, result = match.games[-1], result_of(match.games[-1], seat)
    title = verdict_of(game, seat)
    if match.over and match.setup.length != "game":
        wins = "–".join(map(str, _from(seat, match.wins)))
        how = "called_off" if match.called_off else result
        title = {"key": f"result.match_{how}", "wins": wins}
    told = range(len(match.games))[0 if match.over else -1 :]
    stand_ins = _stand_ins(match, told, seat)
    if stand_ins[0]:
        title = {"key": "result.played_for_you"}
    left = () if result == "drawn" or was_resigned(game) else listed(sum(game.hands))
    hung = left and bouts[-1]["defender"] in _duraks(game, seat)
    epaulettes = _epaulettes(bouts[-1]) if hung else []
    ending: Ending = {
        "title": title,
        "how": _how(game, seat, len(left)),
        "cards": game.rules.notation.names(left),
        "epaulettes": epaulettes,
        "wearer": bouts[-1]["defender"] if epaulettes else None,
        "onward": _onward(match),
        "nextFirst": next_first(game) if game.rules.seats > 2 else None,
    }
    if any(stand_ins):
        ending["standIns"] = stand_ins
    return ending
