"""The seed is everyone's, and a device can tell if the server has cheated."""

import pytest

from durak import Rules
from durak.match.match import Match
from durak.match.shuffle import hash_of
from durak.server.friends import rounds, turns
from durak.server.friends.answers import answer_for
from durak.server.friends.dealer import do_duty
from durak.server.friends.shuffle import Shuffle
from durak.session.fairness import check_deal
from durak.session.requests import FinishedDeal
from tests.friends.model import seated_table
from tests.playing import greedily
from tests.session.contract import assert_is

SEAT, PARTS = 1, ["a" * 32, "b" * 32, "c" * 32]


def told(table):
    return answer_for(table, SEAT, version=1, heartbeat=1, page=True)


def pledged(parts=PARTS, seats=3):
    table = seated_table(Rules(seats=seats))
    for seat, part in enumerate(parts):
        rounds.pledge(table, f"player {seat}", hash_of(part))
    rounds.start(table, "player 0", "easy")
    return table


def evening(before_deal=lambda _: None, after_deal=lambda _: None, seats=3):
    """What seat 1's device has to show for one game. The hooks are a server's chances to cheat."""
    table = pledged(seats=seats)
    shuffle = told(table)["shuffle"]
    given = {key: shuffle[key] for key in ("commitment", "pledges")}
    rounds.add_part(table, PARTS[SEAT])
    before_deal(table)
    for part in PARTS:
        rounds.add_part(table, part)
    after_deal(table)
    seen = {"seat": SEAT, "hash": told(table)["seed_hash"], "positions": []}
    while table.in_play:
        screen = told(table)["screen"]
        piles = screen["hand"], [screen["turned"] or ""], screen["attacks"], screen["defences"]
        cards = ",".join(map(" ".join, piles))
        seen["positions"].append({"game": 1, "ply": screen["ply"], "cards": cards})
        turns.play(table, [greedily(table.game)])
    return table, {**seen, "contribution": {**given, "part": PARTS[SEAT], "seat": SEAT}}


def verdict(table, seen):
    finished = told(table)["finished"]
    deal = {**seen, "record": finished["record"], "seedParts": finished["seed_parts"]}
    assert_is(deal, FinishedDeal)
    return check_deal(deal)["fairness"]


def test_an_honest_deal_is_shared_and_for_a_device_that_gave_no_part_it_is_fixed():
    table, seen = evening()
    assert verdict(table, seen) == "shared"
    del seen["contribution"]
    assert verdict(table, seen) == "fixed"


def test_every_part_changes_the_seed_and_nothing_shown_in_play_gives_it_away():
    def seed_of(parts):
        table = pledged(parts)
        for part in parts:
            assert table.state == "waiting"
            rounds.add_part(table, "f" * 32)
            rounds.add_part(table, part)
        return table.match.setup.seed

    others = ([*PARTS[:at], "d" * 32, *PARTS[at + 1 :]] for at in range(3))
    assert len({seed_of(PARTS), *map(seed_of, others)}) == 4
    assert seed_of([]) not in Shuffle("fixed").commitment


def other_secret(table):
    table.next_shuffle = Shuffle("picked", table.next_shuffle.pledges, table.next_shuffle.parts)


def part_added_late(table):
    table.next_shuffle.parts.append("e" * 32)


@pytest.mark.parametrize("cheat", [other_secret, part_added_late, do_duty])
def test_a_server_that_could_have_picked_the_seed_is_not_said_to_have_shared_it(cheat):
    assert verdict(*evening(before_deal=cheat)) == "fixed"


def stack_the_deck(table):
    deck = list(table.match.deals[0].deck)
    deck[0], deck[-1] = deck[-1], deck[0]
    table.match = Match(table.match.setup)
    table.match.deal(deck)


def test_a_deck_that_is_not_the_seeds_is_found_though_the_hash_matches():
    assert verdict(*evening(after_deal=stack_the_deck)) == "changed"


def test_a_seed_that_was_not_promised_is_found():
    table, seen = evening()
    assert verdict(table, {**seen, "hash": hash_of("another")}) == "changed"


def test_other_trumps_than_the_seeds_are_found_where_no_card_is_turned():
    def pick_trumps(table):
        deck = table.match.deals[0].deck
        table.match = Match(table.match.setup)
        table.match.deal(last=next(card for card in deck if (card ^ deck[-1]) & 3))

    assert verdict(*evening(seats=6)) == "shared"
    assert verdict(*evening(after_deal=pick_trumps, seats=6)) == "changed"


@pytest.mark.parametrize("ply", [0, 30, -1])
def test_any_card_that_was_seen_in_play_and_is_not_in_the_record_is_found(ply):
    table, seen = evening()
    seen["positions"][ply]["cards"] += "6C"
    assert verdict(table, seen) == "changed"


@pytest.mark.parametrize("change", [lambda moves: f"{moves} 6C", lambda moves: moves[:-5]])
def test_a_record_that_is_illegal_or_cut_short_is_found(change):
    table, seen = evening()
    record = told(table)["finished"]["record"]
    record["games"][0]["moves"] = change(record["games"][0]["moves"])
    deal = {**seen, "record": record, "seedParts": None}
    assert check_deal(deal) == {"fairness": "changed"}
