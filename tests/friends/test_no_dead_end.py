"""People come, go, stall and resign in any order, and whoever remains can always get to an end."""

import random
from contextlib import suppress

import pytest

from durak import InputError
from durak.formats.records import record_of, replay
from durak.match.shuffle import hash_of
from durak.server.friends import rounds, seats, turns
from durak.server.friends.answers import answer_for
from durak.server.friends.dealer import do_duty
from durak.server.friends.history import for_history
from durak.server.friends.shuffle import Shuffle
from tests.friends.model import person, reloaded, seated_table
from tests.playing import any_table, greedily

NUMBERS = range(8)


class Evening:
    """One table, with a count of its own of who was dealt each game that was finished."""

    def __init__(self, table, rng):
        self.table, self.rng, self.kept, self.owed, self.holders = table, rng, [], set(), {}

    def copy(self):
        twin = Evening(self.table.copy(), self.rng)
        twin.kept, twin.owed, twin.holders = self.kept[:], set(self.owed), dict(self.holders)
        return twin

    def do(self, action, *arguments):
        """As the server does it: on a copy, which a refusal leaves unused."""
        new = self.table.copy()
        action(new, *arguments)
        if new.round > self.table.round:
            new.next_shuffle = Shuffle(f"{self.rng.random()}")
            self.holders = {seat: one.player for seat, one in enumerate(new.people) if one}
        if action is seats.claim_seat and not self.table.has(arguments[0]):
            self.note_move(new, arguments[0])
        for number, game in enumerate(new.match.games):
            if game.over and not any(owed[:2] == (new.round, number) for owed in self.owed):
                self.owed |= {(new.round, number, *place) for place in self.holders.items()}
        self.kept += new.finished
        new.finished, self.table = [], new

    def note_move(self, new, player):
        """A seat that moves takes its unfinished match along."""
        old = new.has(player) and self.table.people[new.seat_of(player)].player
        self.holders = {seat: player if one == old else one for seat, one in self.holders.items()}
        if new.state == "playing":
            moved = {owed for owed in self.owed if (owed[0], owed[3]) == (new.round, old)}
            self.owed = self.owed - moved | {(*owed[:3], player) for owed in moved}

    def tick(self):
        self.do(do_duty, greedily(self.table.game) if self.table.duty == "move" else None)

    def move(self, player):
        name = self.table.game.rules.notation.name(greedily(self.table.game))
        self.do(turns.take_turn, player, self.table.ply, [name])

    def anything(self):
        rng, table = self.rng, self.table
        stranger, seat = person(rng.choice(NUMBERS)), rng.randrange(len(table.people))
        player = rng.choice([one for one in table.people if one]).player
        mover = table.in_play and table.people[table.game.mover]
        weighted = [
            (6, seats.sit, stranger),
            (1, seats.leave, player),
            (3, lambda table: table.mark(seat, away=True)),
            (5, seats.come_back, player),
            (2, turns.resign, player, table.ply),
            (5, rounds.start, player, "easy"),
            (8, rounds.agree, player, None),
            (3, seats.relieve, player, seat),
            (1, rounds.call_off, player, table.ply),
            (2, rounds.pledge, player, hash_of(player)),
            (2, rounds.add_part, player),
            (1, seats.swap, player, seat, 0),
            (1, seats.offer_seat, player, "1", 0),
            (1, seats.claim_seat, stranger.player, "1", 0),
            (4, turns.pass_ahead, player, table.ply, rng.choice(["now", "bout", "never"])),
        ]
        (_, *action), luck = rng.choices(weighted, [one[0] for one in weighted])[0], rng.random()
        if luck < 0.2:
            self.tick()
        elif luck < 0.6 and mover and not mover.away:
            self.move(mover.player)
        else:
            with suppress(InputError):
                self.do(*action)

    def reach_an_end(self, player, *, calling_off):
        """With only what the seat is told, while every other person does nothing at all."""
        started = self.table.round + (self.table.state != "playing")
        for _ in range(5000):
            table, seat = self.table, self.table.seat_of(player)
            told = answer_for(table, seat, version=1, heartbeat=1, page=False)
            late = [other for other in told["late"] if other != seat]
            if table.round >= started and told["state"] != "playing":
                return
            if told["people"][seat]["relieved"]:
                self.do(seats.come_back, player)
            elif calling_off and told["may_call_off"]:
                self.do(rounds.call_off, player, told["ply"])
            elif told["may_deal"] and told["shuffle"]["pledges"] is None:
                self.do(rounds.start, player, "easy")
            elif late and told["state"] != "waiting":
                self.do(seats.relieve, player, late[0])
            elif seat in told["awaited"] and told["view"]["legal"]:
                self.move(player)
            elif told["state"] == "over" and not told["people"][seat]["ready"]:
                self.do(rounds.agree, player, told["ply"])
            else:
                assert table.duty, "nobody is going to do anything"
                self.tick()
        pytest.fail("it never ended")

    def assert_every_game_is_kept(self):
        kept = {
            (one.number, number, seat, who.player)
            for one in self.kept
            for seat, who in enumerate(one.players)
            if who
            for number, _ in enumerate(for_history(one, seat)["summary"]["results"])
        }
        assert kept == self.owed
        assert len({one.number for one in self.kept}) == len(self.kept)
        assert all(replay(one.record).over for one in self.kept)


@pytest.mark.parametrize("seed", range(40))
def test_whoever_remains_reaches_an_end_and_every_finished_game_is_kept(seed):
    rng = random.Random(seed)
    table = seated_table(any_table(rng), people=1) if seed % 2 else seated_table(length="match")
    evening = Evening(table, rng)
    for step in range(240):
        evening.anything()
        present = [one.player for one in evening.table.people if one and not one.away]
        if not any(evening.table.people):
            break
        if step % 40 == 39 and present:
            assert record_of(reloaded(evening.table).match) == record_of(evening.table.match)
            assert reloaded(evening.table).turn == evening.table.turn
            alone = evening.copy()
            alone.reach_an_end(rng.choice(present), calling_off=rng.random() < 0.6)
            alone.assert_every_game_is_kept()
    for one in filter(None, evening.table.people):
        evening.do(seats.leave, one.player)
    evening.assert_every_game_is_kept()
