import random

import pytest

import durak
from durak.engine.errors import InputError
from durak.engine.notation import NOTATIONS
from durak.formats.position import parse_position

ENDING = {"trump": "H", "hand": "6D 9C QH", "opponent": "8S 8H"}


def legal(**changes):
    view = parse_position(ENDING | changes)
    return view.rules.notation.names(view.legal)


@pytest.mark.parametrize(
    "changes",
    [
        {"hand": "q♥,6♦ , 9♣"},
        {"hand": ["6d", " 9С", "Д♥️"]},
        {"trump": "♥"},
        {"trump": " Hearts"},
        {"opponent_count": 2, "talon_count": 0, "turned": None, "attacks": [], "discards": ""},
        {"note": "last night"},
    ],
)
def test_other_spellings_are_the_same_position(changes):
    assert parse_position(ENDING | changes) == parse_position(ENDING)


def test_the_table_says_who_is_to_do_what():
    assert legal() == ["6D", "9C", "QH"]
    assert legal(attacks="7C") == ["9C", "QH", "take"]
    assert legal(attacks="6C", defences="7C") == ["6D", "done"]
    assert legal(attacks="9S", taking=True) == ["9C", "done"]
    assert legal(attacks="9S", rules={"transfer": True}) == ["QH", "take", ">9C"]
    assert "swap" in legal(
        hand="6H 7C 7D 7S 9C 9D", opponent_count=6, turned="AH", talon_count=2, trump=None
    )


def test_the_discards_are_worked_out_only_when_no_card_can_be_elsewhere():
    assert parse_position(ENDING).discards.bit_count() == 31
    assert parse_position(ENDING | {"opponent_count": 3, "discards": "AS"}).discards == 1 << 35


@pytest.mark.parametrize(
    ("changes", "named"),
    [
        ({"opponent": "8S QH"}, "QH is in two places"),
        ({"hand": "6D 6d"}, "'6d' twice"),
        ({"hand": "5D"}, "'5D' is not a card"),
        ({"hand": None}, '"hand" is missing'),
        ({"hand": ""}, '"hand" is empty'),
        ({"opponent": 2}, '"opponent" must be text or a list'),
        ({"opponent": ""}, 'nor "opponent_count"'),
        ({"opponent_count": 1}, '2 cards, but "opponent_count" is 1'),
        ({"opponent_count": 34}, "add up to 37"),
        ({"turned": "7H", "talon_count": 4, "opponent_count": 6}, '"hand" had 3'),
        ({"hand": "6D 7D 8D 9D TD JD", "turned": "7H", "talon_count": 4}, "the other had 2"),
        ({"trump": "X"}, '"trump" must be a suit'),
        ({"turned": "AS", "talon_count": 3}, "AS is not a trump"),
        ({"turned": "AH"}, '"talon_count"'),
        ({"talon_count": 3}, '"turned"'),
        ({"turned": "AH", "talon_count": 25}, "from 0 to 24, not 25"),
        ({"defences": "AS"}, "no attack for AS"),
        ({"attacks": "7C", "defences": "6C"}, "6C does not beat 7C"),
        ({"attacks": "7C KS", "defences": "8C"}, "KS cannot have been thrown in"),
        ({"attacks": "7C 7D 7S", "taking": True}, "3 attack cards"),
        ({"taking": True}, "unbeaten card"),
        ({"rules": {"seats": 3}}, "for two seats"),
    ],
)
def test_an_impossible_position_names_the_card_or_the_count(changes, named):
    with pytest.raises(InputError, match=named):
        parse_position(ENDING | changes)


def test_a_rule_for_bigger_tables_changes_nothing_for_two():
    position = ENDING | {"opponent_count": 3, "rules": {"neighbours": True}}
    assert {one["move"] for one in durak.analyse(position)["moves"]} == set(legal())


def any_position(rng):
    """Most are nearly possible, since those get furthest."""
    pack = rng.choice([24, 36, 36, 52])
    cards = rng.sample(NOTATIONS[pack].cards, pack)

    def drawn(count, fits=lambda _: True):
        found = [card for card in cards if fits(card)][:count]
        cards[:] = [card for card in cards if card not in found]
        return found

    trump, rank = rng.choice("CDHS"), cards[0][0]
    switches = ("transfer", "first_bout_five", "swap", "draws", "several", "neighbours")
    rules = {key: rng.random() < 0.5 for key in switches}
    data = {"trump": trump, "rules": {"pack": pack, **rules}}
    data["attacks"] = attacks = drawn(rng.choice([0, 0, 1, 1, 2, 3]), lambda card: card[0] == rank)
    data["defences"] = [
        card
        for attack in attacks[: rng.randint(0, 3)]
        for card in drawn(1, lambda card, suit=attack[1]: card[1] in (suit, trump))
    ]
    data["taking"] = bool(attacks) and rng.random() < 0.3
    if rng.random() < 0.6:
        data["turned"] = drawn(1, lambda card: card[1] == trump)
        data["talon_count"] = rng.choice([1, 1, 2, 3, 6, 7, pack - 12])
    is_refilled = "turned" in data and rng.random() < 0.9
    data["hand"] = drawn(rng.choice([5, 6, 6, 9] if is_refilled else [0, 1, 2, 3, 6, 9]))
    data["opponent"] = drawn(rng.randrange(4))
    unknown = rng.choice([4, 6, 6] if is_refilled else [0, 0, 1, 2, 6])
    data["opponent_count"] = len(data["opponent"]) + unknown
    room = len(cards) - data["opponent_count"] + len(data["opponent"])
    room -= data.get("talon_count", 1) - 1
    data["discards"] = drawn(rng.choice([0, 3, room, room - 1, room + 1]))
    if rng.random() < 0.15:
        data[rng.choice(list(data))] = rng.choice([None, -1, 1.5, True, "", "take", [[]], {"a": 1}])
    return data


@pytest.mark.parametrize(("effort", "count"), [(0, 250), (1, 12)])
def test_any_position_is_refused_or_analysed(effort, count):
    analysed = 0
    for number in range(count):
        position = any_position(random.Random(f"{effort}/{number}"))
        try:
            view = parse_position(position)
        except InputError:
            continue
        moves = durak.analyse(position, effort)["moves"]
        names = view.rules.notation.names(view.legal)
        assert sorted(one["move"] for one in moves) == sorted(names), position
        assert all(0 <= one["chance"] <= 1 and one["reason"] for one in moves), position
        analysed += 1
    assert count // 4 <= analysed < count
