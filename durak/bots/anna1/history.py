"""Reading the history in a view: the evidence about the other hand, and positions seen before."""

from typing import NamedTuple

from durak.engine.cards import DONE, PACK, SWAP, TAKE, TRANSFER, Cards, card_of, ranks_of
from durak.engine.game import BoutStart
from durak.engine.view import View

from .beliefs import NOT_GREEDY, BELIEFS_SIZE, note_draw, note_move, start_beliefs


class _Bout(NamedTuple):
    attacker: int
    my_cards: Cards
    pile: Cards


class Reading(NamedTuple):
    beliefs: list[int]
    # Bouts since a card last left play or the talon, the present one last. Only these can recur.
    repeatable: list[_Bout]

    @property
    def not_greedy(self) -> bool:
        """Whether the opponent has been seen to do anything but play the cheapest card."""
        return bool(self.beliefs[NOT_GREEDY])

    def bout_starts(self, view: View, theirs: Cards) -> tuple[BoutStart, ...]:
        """For a view with nothing hidden in the talon."""
        mine, live, starts = view.hand, view.hand | theirs | view.table, []
        talon = (view.turned,) if view.talon_count else ()
        for bout in reversed(self.repeatable):
            mine = mine & ~bout.pile | bout.my_cards
            starts.append((mine, live & ~mine, talon, bout.attacker))
        return tuple(starts)


def blank_beliefs(*, not_greedy: bool) -> list[int]:
    beliefs = [0] * BELIEFS_SIZE
    start_beliefs(beliefs)
    beliefs[NOT_GREEDY] = not_greedy
    return beliefs


def read(view: View) -> Reading:
    """A history that does not lead to the view, as in a made-up position, tells nothing."""
    return _follow(view) or Reading(blank_beliefs(not_greedy=True), [])


def _follow(view: View) -> Reading | None:
    beliefs, trump, turned = blank_beliefs(not_greedy=False), view.trump, view.first_turned
    if turned < 0:
        return None
    counts, talon, most = [6, 6], 24, 5 if view.rules.first_bout_five else 6
    attacker = opener = view.history[0][0] if view.history else int(not view.attacking)
    attacks: list[int] = []
    repeatable: list[_Bout] = []
    public = known = table = my_cards = beaten = 0
    taking, swapped, limit = False, False, most
    for seat, move in view.history:
        if (seat != attacker) != (beaten < len(attacks) and not taking):
            return None
        if move == (TAKE if seat == attacker else DONE):
            return None
        if seat and move <= DONE and talon > 1:
            to_beat = attacks[beaten] if seat != attacker else -1
            addable = PACK if not table else ranks_of(table) if len(attacks) < limit else 0
            note_move(beliefs, move, to_beat, addable, trump, known, view.rules.swap << trump)
        if move == TAKE:
            taking = True
        elif move == SWAP:
            public |= 1 << turned
            known |= seat << turned
            turned, swapped = trump, True
        elif move == DONE:
            public |= table
            if taking:
                counts[1 - attacker] += table.bit_count()
                known |= 0 if attacker else table
            before = talon
            for drawer in (attacker, 1 - attacker):
                drawn = max(0, min(talon, 6 - counts[drawer]))
                if drawer and drawn:
                    held = max(0, counts[1] - known.bit_count())
                    note_draw(beliefs, held, drawn, PACK & ~public & ~(1 << turned))
                counts[drawer] += drawn
                talon -= drawn
            repeatable.append(_Bout(opener, my_cards, table))
            if not taking or swapped or talon != before:
                repeatable.clear()
            attacker = opener = attacker if taking else 1 - attacker
            attacks, taking, swapped, most = [], False, False, 6
            table = my_cards = beaten = 0
            limit = min(most, counts[1 - attacker])
        else:
            bit = 1 << card_of(move)
            table, known, my_cards = table | bit, known & ~bit, my_cards | (0 if seat else bit)
            counts[seat] -= 1
            if move >= TRANSFER:
                attacker, limit = seat, min(most, counts[1 - seat])
            if seat == attacker:
                attacks.append(card_of(move))
            else:
                beaten += 1
    if (counts, talon, table) != (
        [view.hand.bit_count(), view.opponent_count],
        view.talon_count,
        view.table,
    ):
        return None
    return Reading(beliefs, [] if swapped else [*repeatable, _Bout(opener, my_cards, table)])
