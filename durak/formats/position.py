"""A position for two, as a person remembers it. docs/interfaces.md lists its keys."""

from collections.abc import Mapping
from typing import NotRequired, TypedDict, cast

from durak.engine.cards import BEATERS, NO_CARD, Card, listed, mask, ranks_of
from durak.engine.errors import InputError, bad_field
from durak.engine.notation import SUITS, Notation
from durak.engine.rules import HAND_SIZE, Rules
from durak.engine.view import View, determinize

from . import fields
from .rules import parse_rules

_PILES = ("hand", "opponent", "attacks", "defences", "discards", "turned")
_SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")

Piles = dict[str, tuple[Card, ...]]


class SetUp(TypedDict):
    """As Durak writes a position. It reads other spellings too."""

    trump: str
    hand: str
    seen: NotRequired[str]
    opponent: NotRequired[str]
    opponent_count: NotRequired[int]
    turned: NotRequired[str]
    talon_count: NotRequired[int]
    attacks: NotRequired[str]
    defences: NotRequired[str]
    taking: NotRequired[bool]
    discards: NotRequired[str]
    rules: NotRequired[dict[str, int | bool]]


def _piles(data: Mapping[str, object], notation: Notation) -> Piles:
    fields.required(data, "hand")
    piles = {key: fields.cards(data, key, notation) if data.get(key) else () for key in _PILES}
    places: dict[Card, str] = {}
    for key, cards in piles.items():
        for card in cards:
            if places.setdefault(card, key) != key:
                name = notation.name(card)
                message = f'{name} is in two places: "{places[card]}" and "{key}"'
                raise InputError("two_places", message, card=name)
    return piles


def _trump(data: Mapping[str, object], turned: tuple[Card, ...], notation: Notation) -> int:
    if len(turned) > 1:
        raise bad_field("turned", "one card", data["turned"])
    if turned and data.get("trump") is None:
        return turned[0] & 3
    text = str(fields.required(data, "trump")).strip().lower()
    try:
        suit = _SUIT_NAMES.index(text) if text in _SUIT_NAMES else notation.card(f"A{text}") & 3
    except InputError:
        raise bad_field("trump", f"a suit: one of {', '.join(SUITS)}", data["trump"]) from None
    if turned and turned[0] & 3 != suit:
        name = notation.name(turned[0])
        raise InputError("turned_suit", f"the turned card {name} is not a trump", card=name)
    return suit


def _check_table(piles: Piles, trump: int, notation: Notation, *, taking: bool) -> None:
    attacks, defences = piles["attacks"], piles["defences"]
    if len(defences) > len(attacks):
        name = notation.name(defences[len(attacks)])
        raise InputError("no_attack", f"there is no attack for {name} to beat", card=name)
    for at, attack in enumerate(attacks):
        name = notation.name(attack)
        if at and not ranks_of(mask(attacks[:at] + defences[:at])) >> attack & 1:
            message = f"{name} cannot have been thrown in: no card of its rank was on the table"
            raise InputError("not_thrown", message, card=name)
        if at < len(defences) and not BEATERS[trump][attack] >> defences[at] & 1:
            card = notation.name(defences[at])
            raise InputError("not_beaten", f"{card} does not beat {name}", card=card, attack=name)
    if taking and len(attacks) == len(defences):
        raise InputError("nothing_taken", '"taking" needs an unbeaten card on the table')


def _counts(data: Mapping[str, object], piles: Piles, rules: Rules) -> tuple[int, int]:
    """Of the other hand and of the talon."""
    known, most = len(piles["opponent"]), rules.pack - 2 * HAND_SIZE
    count = fields.optional_whole(data, "opponent_count", 0, rules.pack)
    count = known if count is None else count
    talon = fields.optional_whole(data, "talon_count", 0, most)
    if count < known:
        message = f'"opponent" has {known} cards, but "opponent_count" is {count}'
        raise InputError("known_count", message, count=known, limit=count)
    if bool(talon) != bool(piles["turned"]):
        message = '"turned" and a "talon_count" of 1 or more go together'
        raise InputError("talon_turned", message)
    total = sum(map(len, piles.values())) + count - known + max(0, (talon or 0) - 1)
    if total > rules.pack:
        message = f"the cards add up to {total}, and the pack has only {rules.pack}"
        raise InputError("too_many_cards", message, count=total, limit=rules.pack)
    return count, talon or 0


def _check_refilled(view: View) -> None:
    """Any attack card but the last may be the defender's, if the attack was transferred back."""
    played = {view.attacker: len(view.attacks), view.defender: len(view.defences)}
    if view.rules.transfer:
        played[view.defender] += max(0, len(view.attacks) - 1)
    own, other = (view.counts[seat] + played[seat] for seat in (0, 1))
    why = "while the talon lasts, each hand starts a bout with six cards or more"
    if own < HAND_SIZE:
        raise InputError("short_hand", f'{why}, and "hand" had {own}', count=own)
    if other < HAND_SIZE:
        raise InputError("short_other_hand", f"{why}, and the other had {other}", count=other)


def _seen(data: Mapping[str, object], piles: Piles, notation: Notation) -> tuple[Card, ...]:
    """The cards of the hand that the other side knows of."""
    seen = fields.cards(data, "seen", notation) if data.get("seen") else ()
    for name in notation.names(card for card in seen if card not in piles["hand"]):
        raise InputError("not_held", f'{name} is in "seen", but not in "hand"', card=name)
    return seen


def parse_position(data: Mapping[str, object]) -> View:
    """The seat to move is seat 0. Unseen cards that no hand or talon has room for are discards."""
    rules = parse_rules(data.get("rules"), 2)
    if rules.seats != 2:
        raise InputError("for_two", "a position is for two seats: give a record or a view")
    piles, taking = _piles(data, rules.notation), fields.flag(data, "taking")
    trump = _trump(data, piles["turned"], rules.notation)
    _check_table(piles, trump, rules.notation, taking=taking)
    (count, talon), attacks, defences = (
        _counts(data, piles, rules),
        piles["attacks"],
        piles["defences"],
    )
    counts, defender = (len(piles["hand"]), count), int(taking or len(attacks) == len(defences))
    first_bout = talon == rules.pack - 2 * HAND_SIZE
    limit = min(rules.most_attacks(first_bout=first_bout), counts[defender] + len(defences))
    if not attacks and 0 in counts:
        whose = (
            '"hand" is empty'
            if counts[1]
            else 'neither "opponent" nor "opponent_count" gives the other player a card'
        )
        raise InputError("no_cards", f"{whose}, so the game is over")
    if len(attacks) > limit:
        message = f"{len(attacks)} attack cards are more than this bout's limit of {limit}"
        raise InputError("over_limit", message, count=len(attacks), limit=limit)
    view = View(
        rules=rules,
        hand=mask(piles["hand"]),
        counts=counts,
        shown=(mask(_seen(data, piles, rules.notation)), mask(piles["opponent"])),
        playing=(0, 1),
        attacker=1 - defender,
        defender=defender,
        mover=0,
        trump=trump,
        turned=(turned := piles["turned"][0] if talon else NO_CARD),
        first_turned=turned,
        talon_count=talon,
        attacks=attacks,
        defences=defences,
        discards=mask(piles["discards"]),
        taking=taking,
        limit=limit,
        first_bout=first_bout,
        history=(),
        legal=(),
    )
    if talon:
        _check_refilled(view)
    if count == len(piles["opponent"]) and talon <= 1:
        view = view._replace(discards=view.discards | view.unseen)
    return view._replace(legal=determinize(view).legal)


def position_of(view: View) -> SetUp:
    """Of a view for two, at its seat's turn. What goes without saying is left out."""
    piles = {
        "seen": listed(view.shown[0]),
        "opponent": listed(view.shown[1]),
        "turned": (view.turned,) if view.talon_count else (),
        "attacks": view.attacks,
        "defences": view.defences,
        "discards": listed(view.discards),
    }
    is_known = view.counts[1] == len(piles["opponent"])
    if is_known and view.talon_count <= 1:
        del piles["discards"]
    names = view.rules.notation.names
    optional = {
        **{key: " ".join(names(cards)) for key, cards in piles.items()},
        "opponent_count": 0 if is_known else view.counts[1],
        "talon_count": view.talon_count,
        "taking": view.taking,
        "rules": view.rules.changes,
    }
    needed = {"trump": SUITS[view.trump], "hand": " ".join(names(listed(view.hand)))}
    return cast(SetUp, needed | {key: value for key, value in optional.items() if value})
