"""Records: a match as JSON, and back. The score is seat 0's."""

import re
from contextlib import suppress
from typing import NotRequired, TypedDict, cast

from durak.bots.ladder import LADDER, level_of
from durak.bots.versions import LEVELS
from durak.engine.cards import mask
from durak.engine.errors import InputError, bad_field, quoted
from durak.engine.game import Game
from durak.match.daily import daily_date, is_date
from durak.match.match import LENGTHS, Deal, Match, Setup

from . import fields
from .jsontext import MAX_BYTES, Json, read_object
from .nickname import clean_name
from .portraits import PORTRAITS
from .position import SetUp, parse_position, position_of
from .rules import FORMAT_1_KEYS, advice_on, format_for, parse_rules

NEWEST_FORMAT = POSITION_FORMAT = 3
MAX_GAMES, MAX_START = 200, 10_000
_SEED_CHARACTERS = frozenset("abcdefghijklmnopqrstuvwxyz0123456789")


class RecordedGame(TypedDict):
    moves: str
    deck: NotRequired[str]
    first: NotRequired[int]
    last: NotRequired[str]
    position: NotRequired[SetUp]
    unseen: NotRequired[str]
    resigned: NotRequired[bool]
    resigner: NotRequired[int]
    computer: NotRequired[list[int]]


class GameRecord(TypedDict):
    format: int
    mode: str
    level: NotRequired[str]
    levels: NotRequired[list[str]]
    names: NotRequired[list[str]]
    portraits: NotRequired[list[str]]
    called_off: NotRequired[bool]
    seed: NotRequired[str]
    rules: NotRequired[dict[str, int | bool]]
    opponent: NotRequired[str]
    number: NotRequired[int]
    assisted: NotRequired[bool]
    unaided: NotRequired[int]
    start: NotRequired[int]
    guessed: NotRequired[bool]
    games: list[RecordedGame]


def parse_record(data: bytes) -> Json:
    """A record's file as JSON, not yet replayed. A backup is told apart, however large it is."""
    refusal = InputError("is_backup", "this is a backup, not a record: import it in Settings")
    if len(data) > MAX_BYTES and re.search(rb'"saves"\s*:\s*\[', data[:MAX_BYTES]):
        raise refusal
    record = read_object(data)
    if "saves" in record and "games" not in record:
        raise refusal
    return record


def _shown(key: object) -> str:
    return ascii(key[:40])[1:-1] if isinstance(key, str) else quoted(key)


def ignored_rule(record: Json) -> str | None:
    """The first key of a replayed record's `rules` that had no effect, fit to be shown."""
    keys = record.get("rules") or () if record["format"] == 1 else ()
    return next((_shown(key) for key in keys if key not in FORMAT_1_KEYS), None)


def rule_warning(record: Json) -> str | None:
    rule = ignored_rule(record)
    return None if rule is None else f'the rule "{rule}" was ignored: {advice_on(rule, 1)}'


def parse_seed(value: object) -> str:
    if isinstance(value, str):
        seed = value.strip().lower()
        plain = 0 < len(seed) <= 32 and _SEED_CHARACTERS.issuperset(seed)
        if plain or is_date(daily_date(seed) or ""):
            return seed
    raise bad_field("seed", "1 to 32 of a-z and 0-9, or daily/YYYY-MM-DD", value)


def _level(data: Json, key: str) -> str | None:
    level = fields.choice(data, key, (*LEVELS, *LADDER))
    return level and level_of(level)


def _levels(data: Json, seats: int) -> tuple[str, ...]:
    if data.get("levels") is None or seats == 2:
        return ()
    names = fields.words(data, "levels")
    if len(names) != seats - 1 or None in names:
        message = f'"levels" must name the {seats - 1} other seats'
        raise InputError("levels", message, count=seats - 1)
    return tuple(str(_level({"levels": name}, "levels")) for name in names)


def _names(data: Json, seats: int) -> tuple[str, ...]:
    """Names are only shown, so a record with bad ones is still read, without them."""
    names = data.get("names")
    with suppress(InputError):
        if isinstance(names, list) and len(names) == seats - 1:
            return tuple(name if name == "" else clean_name(name) for name in names)
    return ()


def _portraits(data: Json, seats: int) -> tuple[str, ...]:
    """Like names, they are only shown."""
    faces = data.get("portraits")
    fits = isinstance(faces, list) and len(faces) == seats - 1
    return tuple(face if face in PORTRAITS else "" for face in faces or ()) if fits else ()


def _stand_ins(entry: Json, game: Game) -> tuple[int, ...]:
    plies, made = entry["computer"], range(len(game.history))
    if not (isinstance(plies, list) and all(type(ply) is int and ply in made for ply in plies)):
        raise bad_field("computer", "a list of this game's plies", plies)
    return tuple(sorted(set(plies)))


def parse_setup(data: Json, version: int = NEWEST_FORMAT) -> Setup:
    rules = parse_rules(data.get("rules"), version)
    return Setup(
        length=fields.choice(data, "mode", LENGTHS) or ("match" if rules.seats == 2 else "game"),
        level=_level(data, "level"),
        seed=None if data.get("seed") is None else parse_seed(data["seed"]),
        rules=rules,
        version=fields.text(data, "opponent", 64),
        number=fields.optional_whole(data, "number", 1, MAX_GAMES) or 1,
        assisted=fields.flag(data, "assisted"),
        unaided=fields.optional_whole(data, "unaided", 0, MAX_GAMES) or 0,
        start=fields.optional_whole(data, "start", 0, MAX_START) or 0,
        levels=_levels(data, rules.seats),
        names=_names(data, rules.seats),
        portraits=_portraits(data, rules.seats),
        guessed=data.get("guessed") is True and rules.seats == 2,
    )


def _is_from_position(setup: Setup, games: list[object]) -> bool:
    is_single = setup.length == "game" and len(games) == 1
    return is_single and isinstance(games[0], dict) and isinstance(games[0].get("position"), dict)


def _from_position(match: Match, entry: Json) -> Game:
    rules = match.setup.rules
    view = parse_position({**entry["position"], "rules": rules.changes})
    unseen = fields.cards(entry, "unseen", rules.notation) if entry.get("unseen") else ()
    if mask(unseen) != view.unseen:
        message = '"unseen" must hold just the cards that "position" does not place'
        raise InputError("field", message, field="unseen")
    return match.begin(Deal(unseen, view.attacker, True, True, position=view))


def replay(record: object) -> Match:
    """Plays a record through, checking every move."""
    if not isinstance(record, dict):
        raise bad_field("record", "an object", record)
    version = fields.version(record, NEWEST_FORMAT)
    match, games = Match(parse_setup(record, version)), fields.required(record, "games")
    if not isinstance(games, list) or len(games) > MAX_GAMES:
        raise bad_field("games", f"a list of at most {MAX_GAMES} games", games)
    if version == POSITION_FORMAT and not _is_from_position(match.setup, games):
        raise InputError("format", 'format 3 is only for one "game" from a "position"')
    try:
        for number, entry in enumerate(games, 1):
            _replay_game(match, number, entry, version)
    except InputError as error:
        if warning := rule_warning(record):  # the likely cause
            raise type(error)(error.code, f"{error} ({warning})", **error.details) from None
        raise
    # A daily cannot be ended while it is going well.
    may_stop = match.setup.length == "match" and not match.over and match.games
    match.called_off = fields.flag(record, "called_off") and bool(may_stop and may_stop[-1].over)
    return match


def _replay_game(match: Match, number: int, entry: object, version: int) -> None:
    count, rules = 0, match.setup.rules
    try:
        if not isinstance(entry, dict):
            raise bad_field("games", "a list of objects", entry)
        deck = None if entry.get("deck") is None else fields.cards(entry, "deck", rules.notation)
        if deck is not None and len(deck) != rules.pack:
            message = f'"deck" must hold {rules.pack} cards, not {len(deck)}'
            raise InputError("field", message, field="deck")
        first = fields.optional_whole(entry, "first", 0, rules.seats - 1)
        resigned = fields.flag(entry, "resigned")
        moves = [] if entry.get("moves") is None else fields.words(entry, "moves")
        last = rules.notation.card(entry["last"]) if version > 1 and "last" in entry else None
        is_set_up, read = version == POSITION_FORMAT, rules.notation.move
        game = _from_position(match, entry) if is_set_up else match.deal(deck, first, last)
        for text in moves:
            count += 1
            game.play(read(text))
        if entry.get("computer") is not None:
            match.stand_ins[number - 1] = _stand_ins(entry, game)
        if resigned:
            if game.over:
                raise InputError("over", "a finished game cannot be resigned")
            seat = version > 1 and fields.optional_whole(entry, "resigner", 0, rules.seats - 1)
            game.resign(seat or 0)
    except InputError as error:
        place = f"game {number}, move {count}" if count else f"game {number}"
        raise error.within(place, game=number, move=count) from None


def was_resigned(game: Game) -> bool:
    return game.outcome is not None and game.outcome.reason == "resignation"


def record_of(match: Match) -> GameRecord:
    setup, names, games = match.setup, match.setup.rules.notation.names, []
    version = format_for(setup.rules)
    for index, (game, deal) in enumerate(zip(match.games, match.deals, strict=True)):
        entry: RecordedGame = {"moves": " ".join(names(move for _, move in game.history))}
        if deal.position:
            entry["position"], version = position_of(deal.position), POSITION_FORMAT
            entry["position"].pop("rules", None)
            entry["unseen"] = " ".join(names(deal.deck))
        # A reader that does not know `number` still gets the right cards.
        elif deal.own_deck or setup.number != 1:
            entry["deck"] = " ".join(names(deal.deck))
        if deal.own_first and not deal.position:
            entry["first"] = deal.first
        if deal.last is not None:
            entry["last"] = setup.rules.notation.name(deal.last)
        if game.outcome and was_resigned(game):
            entry["resigned"] = True
            if seat := game.outcome.duraks[0]:
                entry["resigner"], version = seat, max(2, version)
        if plies := match.stand_ins.get(index):
            entry["computer"] = list(plies)
        games.append(entry)
    # The leaderboard compares records as text, so the order of these keys is fixed.
    record: Json = {"format": version, "mode": setup.length}
    record |= {"level": setup.level, "seed": setup.seed, "rules": setup.rules.changes}
    record |= {"opponent": setup.version, "number": setup.number != 1 and setup.number}
    record |= {"assisted": setup.assisted, "unaided": setup.assisted and setup.unaided}
    record |= {"levels": list(setup.levels), "names": list(setup.names)}
    record |= {"start": setup.start, "guessed": setup.guessed}
    record |= {"portraits": list(setup.portraits), "called_off": match.called_off}
    return cast(
        GameRecord, {key: value for key, value in record.items() if value} | {"games": games}
    )


def state_of(match: Match) -> Json:
    """What `durak replay` answers: the state after the last move."""
    game = match.games[-1] if match.games else None
    hands = game.hands if game else [0] * match.setup.rules.seats
    return {
        "legal": game.rules.notation.names(game.legal) if game else [],
        "mover": game.mover if game and not game.over else None,
        "wins": match.wins,
        "score": match.score(),
        "over": match.over,
        "counts": [hand.bit_count() for hand in hands],
        "duraks": list(game.outcome.duraks) if game and game.outcome else None,
    }
