"""A view as the bot protocol writes it, and back."""

from itertools import pairwise

from . import fields
from .cards import (
    CARD_NAMES,
    MOVE_NAMES,
    NO_CARD,
    SUITS,
    Card,
    Move,
    listed,
    mask,
    names,
    parse_card,
    parse_move,
)
from .errors import InputError, bad_field
from .jsontext import Json
from .rules import parse_rules
from .view import View, determinize

_SEATS = ("me", "opponent")


def view_to_json(view: View) -> Json:
    return {
        "hand": names(listed(view.hand)),
        "hand_shown": names(listed(view.hand_shown)),
        "opponent_count": view.opponent_count,
        "opponent_shown": names(listed(view.opponent_shown)),
        "trump": SUITS[view.trump],
        "turned": CARD_NAMES[view.turned] if view.talon_count else None,
        "first_turned": CARD_NAMES[view.first_turned],
        "talon_count": view.talon_count,
        "attacks": names(view.attacks),
        "defences": names(view.defences),
        "discards": names(listed(view.discards)),
        "attacking": view.attacking,
        "taking": view.taking,
        "limit": view.limit,
        "history": [[_SEATS[seat], MOVE_NAMES[move]] for seat, move in view.history],
        "legal": names(view.legal),
        **({"rules": view.rules.to_json()} if view.rules.to_json() else {}),
    }


def _history(data: Json) -> tuple[tuple[int, Move], ...]:
    entries, history = data.get("history") or [], []
    if not isinstance(entries, list):
        raise bad_field("history", "a list", entries)
    for number, entry in enumerate(entries, 1):
        try:
            if not (isinstance(entry, list) and len(entry) == 2 and entry[0] in _SEATS):
                raise bad_field("history", 'pairs of "me" or "opponent" and a move', entry)
            history.append((_SEATS.index(entry[0]), parse_move(entry[1])))
        except InputError as error:
            raise error.within(f"history, move {number}") from None
    return tuple(history)


def _card(data: Json, key: str) -> Card:
    try:
        return NO_CARD if data.get(key) is None else parse_card(data[key])
    except InputError as error:
        raise error.within(f'"{key}"') from None


def _contradiction(view: View) -> str | None:
    turned = (view.turned,) if view.turned != NO_CARD else ()
    held = listed(view.hand) + listed(view.opponent_shown) + listed(view.discards)
    placed = sorted(held + view.attacks + view.defences + turned)
    for card, following in pairwise(placed):
        if card == following:
            return f"{CARD_NAMES[card]} is in two places"
    if bool(turned) != bool(view.talon_count):
        return '"turned" must be a card while the talon lasts, and null after'
    if turned and view.turned & 3 != view.trump:
        return "the turned card is not a trump"
    if view.hand_shown & ~view.hand:
        return '"hand_shown" holds a card that is not in the hand'
    hidden = view.opponent_count - view.opponent_shown.bit_count()
    if hidden < 0:
        return '"opponent_shown" holds more cards than "opponent_count"'
    total = len(placed) + hidden + view.talon_count - len(turned)
    if total != 36:
        return f"the cards add up to {total}, not 36"
    unbeaten = len(view.attacks) - len(view.defences)
    if unbeaten < 0 or len(view.attacks) > view.limit or (view.taking and not unbeaten):
        return '"attacks", "defences", "taking" and "limit" do not fit together'
    if view.attacking == (unbeaten > 0 and not view.taking):
        return "it is not this seat's turn"
    if not view.attacks and not (view.hand and view.opponent_count):
        return "the game is over"
    return None


def parse_view(data: Json) -> View:
    fields.required(data, "trump")
    fields.required(data, "attacking")
    suit = fields.choice(data, "trump", tuple(SUITS.lower())) or ""
    view = View(
        hand=mask(fields.cards(data, "hand")),
        hand_shown=mask(fields.cards(data, "hand_shown")),
        opponent_count=fields.whole(data, "opponent_count", 0, 36),
        opponent_shown=mask(fields.cards(data, "opponent_shown")),
        trump=SUITS.index(suit.upper()),
        turned=_card(data, "turned"),
        first_turned=_card(data, "first_turned"),
        talon_count=fields.whole(data, "talon_count", 0, 24),
        attacks=fields.cards(data, "attacks"),
        defences=fields.cards(data, "defences"),
        discards=mask(fields.cards(data, "discards")),
        attacking=fields.flag(data, "attacking"),
        taking=fields.flag(data, "taking"),
        limit=fields.whole(data, "limit", 1, 6),
        history=_history(data),
        legal=(),
        rules=parse_rules(data.get("rules")),
    )
    if problem := _contradiction(view):
        raise InputError("view", f"impossible view: {problem}")
    legal = determinize(view).legal
    if "legal" in data and set(map(parse_move, fields.words(data, "legal"))) != set(legal):
        raise InputError("view", f'"legal" should be {names(legal)} in this position')
    return view._replace(legal=legal)
