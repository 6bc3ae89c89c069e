"""No answer, event, error or line of the log holds a card that its reader may not see."""

import asyncio
import json
import random
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial

import pytest

from durak.engine.cards import listed, mask
from durak.formats.records import record_of, replay
from durak.server.friends import turns
from durak.server.friends.answers import answer_for
from durak.server.friends.tasks import Tasks
from durak.server.friends.waits import may_search
from tests.friends.guests import next_choice, seated
from tests.friends.model import dealt_table
from tests.playing import any_table, greedily, redealt
from tests.servers import durak_serve

CARD = re.compile(r"(?<![0-9A-Za-z])[2-9TJQKA][CDHS](?![0-9A-Za-z])")
answer = partial(answer_for, version=1, heartbeat=10)


@pytest.mark.parametrize("seed", range(8))
def test_an_answer_and_what_the_server_does_next_are_the_same_wherever_the_hidden_cards_lie(seed):
    rng = random.Random(seed)
    table = dealt_table(any_table(rng))
    while not table.game.over:
        seat, twin = rng.randrange(len(table.people)), table.copy()
        twin.match.games[-1] = redealt(table.game, seat, rng)
        for page in (False, True):
            assert answer(twin, seat, page=page) == answer(table, seat, page=page)
        assert (twin.duty, may_search(twin)) == (table.duty, may_search(table))
        turns.play(table, [greedily(table.game)])


@pytest.mark.parametrize("seed", range(30))
def test_each_seat_keeps_the_same_game_from_its_own_side(seed):
    table = dealt_table(any_table(rng := random.Random(seed)))
    while not table.game.over:
        if rng.random() < 0.005:
            table.game.resign(table.game.mover)
        else:
            turns.play(table, [greedily(table.game)])
    for seat in range(len(table.people)):
        own = replay(answer(table, seat, page=True)["finished"]["record"])
        hands = table.match.position(0).hands
        assert own.position(0).hands == hands[seat:] + hands[:seat]
        assert (0 in own.games[0].outcome.duraks) == (seat in table.game.outcome.duraks)
        assert own.setup.names[0] == f"Guest {(seat + 1) % len(hands)}"
        assert replay(record_of(own)).games[0].trump == table.game.trump


def seen_by(match, seat):
    """For each ply, every card that the seat has held or that has lain face up."""
    game = match.position(0)
    seen, names = 1 << game.first_turned, game.rules.notation.names
    played = set()
    for _, move in match.games[0].history:
        seen |= game.hands[seat] | mask(game.talon[-1:])
        yield {*names(listed(seen)), *played}
        played.update(CARD.findall(names([move])[0]))
        game.play(move)


def test_nothing_that_is_sent_or_logged_names_a_hidden_card(tmp_path, capfd):
    with (
        durak_serve(tmp_path / "db", "--pause", "0", "--rate", "0") as server,
        ExitStack() as stack,
    ):
        guests = seated(server.url, server.url, seats=3, transfer=True)
        streams = [
            (seat, stack.enter_context(guest.stream(query)))
            for seat, guest in enumerate(guests)
            for query in ("", "?page=1")
        ]
        answers = []
        while (turn := next_choice(guests))[0]:
            answers += [(seat, guest.look("?page=1")) for seat, guest in enumerate(guests)]
            mover, move = turn
            for wrong in ({"ply": move["ply"] + 1}, {"move": "joker"}):
                assert not CARD.search(mover.do("moves", **{**move, **wrong}).text)
            answers.append((guests.index(mover), mover.do("moves", **move).json()))
        match = replay(guests[0].look()["record"])
        log = capfd.readouterr().err
    allowed = [list(seen_by(match, seat)) for seat in range(2)]
    sent = answers + [(seat, event) for seat, events in streams for event in events if event]
    during = [(seat, json.dumps(one), one["ply"]) for seat, one in sent if one["state"] != "over"]
    assert len(during) > 100
    assert CARD.search(during[0][1])
    for seat, text, ply in during:
        assert set(CARD.findall(text)) <= allowed[seat][ply]
        assert match.setup.seed not in text
    assert not CARD.search(log)


def test_a_refusal_does_not_tell_where_a_card_is(url):
    guests = seated(url, url)
    mover, move = next_choice(guests)
    view = mover.look()["view"]
    unseen = {rank + suit for rank in "6789TJQKA" for suit in "CDHS"} - {*view["hand"]}
    for guest in guests:
        answers = {guest.do("moves", ply=0, move=card).text.replace(card, "") for card in unseen}
        assert len(answers) == 1
    mover.do("moves", **move)
    guests[1 - guests.index(mover)].do("moves", ply=1, move="take").raise_for_status()
    tries = [mover.do("moves", ply=2, move=f"done {card} {card}") for card in unseen]
    assert {response.json()["code"] for response in tries} == {"field"}


def test_a_failure_is_logged_without_its_message(caplog):
    async def fail(card="QS"):
        raise ValueError(card)

    async def run():
        await Tasks().start(fail())

    with ThreadPoolExecutor() as pool:  # Playwright may be running a loop in this thread
        pool.submit(asyncio.run, run()).result()
    assert "ValueError" in caplog.text
    assert "QS" not in caplog.text
