"""A view as the bot protocol writes it, and back. Format 1 is for two seats only."""

from durak.engine.cards import NO_CARD, TAKE, Card, Move, card_of, listed, mask
from durak.engine.errors import InputError, bad_field
from durak.engine.notation import SUITS, Notation
from durak.engine.rules import HAND_SIZE, Rules
from durak.engine.view import View, determinize
from durak.formats import fields
from durak.formats.jsontext import Json
from durak.formats.rules import format_for, parse_rules

from .contradictions import contradiction

NEWEST_FORMAT = 2
_SEAT_NAMES = ("me", "opponent")  # in format 1


def view_to_json(view: View, version: int | None = None) -> Json:
    """In the oldest format that can hold it, unless another is asked for."""
    notation, changes = view.rules.notation, view.rules.changes
    shown = [notation.names(listed(cards)) for cards in view.shown]
    history = [(seat, notation.name(move)) for seat, move in view.history]
    seats: Json
    if (version or format_for(view.rules)) == 1:
        seats = {"hand_shown": shown[0], "opponent_shown": shown[1], "attacking": view.attacking}
        seats["opponent_count"] = view.counts[1]
        seats["history"] = [[_SEAT_NAMES[seat], move] for seat, move in history]
    else:
        seats = {"format": 2, "counts": list(view.counts), "shown": shown}
        seats |= {"attacker": view.attacker, "defender": view.defender}
        seats["history"] = [list(entry) for entry in history]
    return {
        "hand": notation.names(listed(view.hand)),
        "trump": SUITS[view.trump],
        "turned": notation.name(view.turned) if view.talon_count else None,
        "first_turned": notation.moves.get(view.first_turned),
        "talon_count": view.talon_count,
        "attacks": notation.names(view.attacks),
        "defences": notation.names(view.defences),
        "discards": notation.names(listed(view.discards)),
        "taking": view.taking,
        "limit": view.limit,
        "legal": notation.names(view.legal),
        **seats,
        **({"rules": changes} if changes else {}),
    }


def _history(data: Json, notation: Notation, seats: tuple[object, ...]) -> list[tuple[int, Move]]:
    entries, history = data.get("history") or [], []
    if not isinstance(entries, list):
        raise bad_field("history", "a list", entries)
    for number, entry in enumerate(entries, 1):
        try:
            if not (isinstance(entry, list) and len(entry) == 2 and entry[0] in seats):
                raise bad_field("history", f"pairs of one of {list(seats)} and a move", entry)
            history.append((seats.index(entry[0]), notation.move(entry[1])))
        except InputError as error:
            raise error.within(f"history, move {number}") from None
    return history


def _card(data: Json, key: str, notation: Notation) -> Card:
    try:
        return NO_CARD if data.get(key) is None else notation.card(data[key])
    except InputError as error:
        raise error.within(f'"{key}"') from None


def _each_seat(data: Json, key: str, rules: Rules) -> list[Json]:
    values = fields.required(data, key)
    if not isinstance(values, list) or len(values) != rules.seats:
        raise bad_field(key, f"a list with one item for each of {rules.seats} seats", values)
    return [{key: value} for value in values]


def _seats_in_format_1(data: Json, rules: Rules) -> Json:
    fields.required(data, "attacking")
    attacking, keys = fields.flag(data, "attacking"), ("hand_shown", "opponent_shown")
    held = len(fields.cards(data, "hand", rules.notation))
    return {
        "counts": (held, fields.whole(data, "opponent_count", 0, rules.pack)),
        "shown": tuple(mask(fields.cards(data, key, rules.notation)) for key in keys),
        "attacker": int(not attacking),
        "defender": int(attacking),
        "history": tuple(_history(data, rules.notation, _SEAT_NAMES)),
    }


def _seats_in_format_2(data: Json, rules: Rules) -> Json:
    counts, shown = _each_seat(data, "counts", rules), _each_seat(data, "shown", rules)
    return {
        "counts": tuple(fields.whole(one, "counts", 0, rules.pack) for one in counts),
        "shown": tuple(mask(fields.cards(one, "shown", rules.notation)) for one in shown),
        "attacker": fields.whole(data, "attacker", 0, rules.seats - 1),
        "defender": fields.whole(data, "defender", 0, rules.seats - 1),
        "history": tuple(_history(data, rules.notation, tuple(range(rules.seats)))),
    }


def _with_what_follows(view: View) -> View:
    """The protocol leaves out who is still in, and whether this is the first bout."""
    last_player = {card_of(move): seat for seat, move in view.history}
    in_bout = {last_player.get(card, 0) for card in view.attacks + view.defences}
    in_bout |= {view.attacker, view.defender} if view.attacks else set()
    playing = tuple(seat for seat, count in enumerate(view.counts) if count or seat in in_bout)
    takes = sum(move == TAKE for _, move in view.history)
    return view._replace(playing=playing, first_bout=takes <= view.taking and not view.discards)


def parse_view(data: Json) -> View:
    # Format 1 has no number, and has always ignored a key of that name.
    plain = data.get("format") is None or ("opponent_count" in data and "counts" not in data)
    version = 1 if plain else fields.version(data, NEWEST_FORMAT)
    rules = parse_rules(data.get("rules"), version)
    notation = rules.notation
    fields.required(data, "trump")
    view = View(
        rules=rules,
        hand=mask(fields.cards(data, "hand", notation)),
        **(_seats_in_format_1 if version == 1 else _seats_in_format_2)(data, rules),
        mover=0,
        trump=SUITS.index((fields.choice(data, "trump", tuple(SUITS.lower())) or "").upper()),
        turned=_card(data, "turned", notation),
        first_turned=_card(data, "first_turned", notation),
        talon_count=fields.whole(data, "talon_count", 0, rules.pack - HAND_SIZE * rules.seats),
        attacks=fields.cards(data, "attacks", notation),
        defences=fields.cards(data, "defences", notation),
        discards=mask(fields.cards(data, "discards", notation)),
        taking=fields.flag(data, "taking"),
        limit=fields.whole(data, "limit", 1, rules.most_attacks(first_bout=False)),
        playing=(),
        first_bout=False,
        legal=(),
    )
    view = _with_what_follows(view)
    if problem := contradiction(view):
        raise InputError("view", f"impossible view: {problem}")
    legal = determinize(view).legal
    if "legal" in data and set(map(notation.move, fields.words(data, "legal"))) != set(legal):
        raise InputError("view", f'"legal" should be {notation.names(legal)} in this position')
    return view._replace(legal=legal)
