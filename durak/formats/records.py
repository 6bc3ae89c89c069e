"""Records: a match as JSON, and back."""

import re

from . import fields
from .cards import names, parse_move
from .deal import parse_seed
from .errors import InputError, bad_field
from .jsontext import MAX_BYTES, Json, read_object
from .match import LEVELS, MODES, PLAYER, Match, Setup, was_resigned
from .rules import Rules, parse_rules

FORMAT = 1
MAX_GAMES = 200


def parse_record(data: bytes) -> Json:
    """A record's file as JSON, not yet replayed. A backup is told apart, however large it is."""
    refusal = InputError("is_backup", "this is a backup, not a record: import it in Settings")
    if len(data) > MAX_BYTES and re.search(rb'"saves"\s*:\s*\[', data[:MAX_BYTES]):
        raise refusal
    record = read_object(data)
    if "saves" in record and "games" not in record:
        raise refusal
    return record


def ignored_rule(record: Json) -> str | None:
    """The first key of a replayed record's `rules` that had no effect, fit to be shown."""
    unknown = (key for key in record.get("rules") or () if key not in Rules._fields)
    return next((ascii(key[:40])[1:-1] for key in unknown), None)


def parse_setup(data: Json) -> Setup:
    opponent = data.get("opponent")
    if opponent is not None and not (isinstance(opponent, str) and len(opponent) <= 64):
        raise bad_field("opponent", "text of at most 64 characters", opponent)
    return Setup(
        mode=fields.choice(data, "mode", MODES) or "match",
        level=fields.choice(data, "level", LEVELS),
        seed=None if data.get("seed") is None else parse_seed(data["seed"]),
        rules=parse_rules(data.get("rules")),
        opponent=opponent,
        number=1 if data.get("number") is None else fields.whole(data, "number", 1, MAX_GAMES),
        assisted=fields.flag(data, "assisted"),
    )


def replay(record: object) -> Match:
    """Plays a record through, checking every move."""
    if not isinstance(record, dict):
        raise bad_field("record", "an object", record)
    fields.check_format(record, FORMAT)
    match, games = Match(parse_setup(record)), fields.required(record, "games")
    if not isinstance(games, list) or len(games) > MAX_GAMES:
        raise bad_field("games", f"a list of at most {MAX_GAMES} games", games)
    for number, entry in enumerate(games, 1):
        _replay_game(match, number, entry)
    return match


def _replay_game(match: Match, number: int, entry: object) -> None:
    count = 0
    try:
        if not isinstance(entry, dict):
            raise bad_field("games", "a list of objects", entry)
        deck = None if entry.get("deck") is None else fields.cards(entry, "deck")
        if deck is not None and len(deck) != 36:
            raise InputError("field", f'"deck" must hold 36 cards, not {len(deck)}', field="deck")
        first = None if entry.get("first") is None else fields.whole(entry, "first", 0, 1)
        resigned = fields.flag(entry, "resigned")
        moves = [] if entry.get("moves") is None else fields.words(entry, "moves")
        game = match.deal(deck, first)
        for text in moves:
            count += 1
            game.play(parse_move(text))
        if resigned:
            if game.over:
                raise InputError("over", "a finished game cannot be resigned")
            game.resign(PLAYER)
    except InputError as error:
        place = f"game {number}, move {count}" if count else f"game {number}"
        raise error.within(place, game=number, move=count) from None


def record_of(match: Match) -> Json:
    setup, games = match.setup, []
    for index, (game, deal) in enumerate(zip(match.games, match.deals, strict=True)):
        entry: Json = {"moves": " ".join(names(move for _, move in game.history))}
        # A reader that does not know `number` still gets the right cards.
        if deal.own_deck or setup.number != 1:
            entry["deck"] = " ".join(names(deal.deck))
        if deal.own_first:
            entry["first"] = deal.first
        if was_resigned(match.games[index]):
            entry["resigned"] = True
        games.append(entry)
    optional = {
        "level": setup.level,
        "seed": setup.seed,
        "rules": setup.rules.to_json(),
        "opponent": setup.opponent,
        "number": setup.number != 1 and setup.number,
        "assisted": setup.assisted,
    }
    present = {key: value for key, value in optional.items() if value}
    return {"format": FORMAT, "mode": setup.mode, **present, "games": games}


def summary(match: Match) -> Json:
    """The state after the last move."""
    game = match.games[-1] if match.games and not match.games[-1].over else None
    return {
        "legal": names(game.legal) if game else [],
        "mover": game.mover if game else None,
        "wins": match.wins,
        "score": match.score,
        "over": match.over,
    }
