"""A proved ending: its line when both sides play their best, and its idea."""

from collections.abc import Iterator
from functools import lru_cache

from durak.bots.anna2.open_hands import as_game_for_two
from durak.bots.solver import cheapest_first
from durak.engine.cards import (
    DONE,
    NO_CARD,
    SWAP,
    TAKE,
    Card,
    Cards,
    Move,
    card_of,
    is_transfer,
    listed,
    mask,
    ranks_of,
)
from durak.engine.view import View

from .attack_facts import answers_to
from .claims import Fact, Line
from .knowledge import beaters, is_trump, lowest, mates, newly_let_in, opponents, plain
from .playouts import prover_for

LINE_NODES, PROOF_NODES = 120_000, 30_000
LONGEST = 80  # with transfers, a winner who is in no hurry could go on much longer


@lru_cache(32)  # every worse move is told the best one's line
def best_line(view: View, move: Move, chance: float) -> Line:
    """`chance` is the proved one after the move. The loser resists with its cheapest cards.

    The line stops short where its next move takes too long to find.
    """
    game, prover, outcome = (
        as_game_for_two(view).after(move),
        prover_for(view),
        round(2 * chance - 1),
    )
    while prover and not game.over and len(game.history) < LONGEST:
        moves = cheapest_first(game)
        if len(moves) > 1 and outcome != (1 if game.mover else -1):
            tries = ((one, nodes) for nodes in (PROOF_NODES // 16, PROOF_NODES) for one in moves)
            found = (
                one
                for one, nodes in tries
                if prover.outcome(game.after(one), min(nodes, LINE_NODES - prover.spent)) == outcome
            )
            moves = [one for one in [next(found, None)] if one is not None]
        if not moves:
            break
        game.play(moves[0])
    return tuple(move for _, move in game.history)


def _moves_of(view: View, line: Line) -> list[tuple[int, Move]]:
    game = as_game_for_two(view)
    for move in line:
        game.play(move)
    return game.history


def refutation(view: View, line: Line) -> Fact | None:
    """The other seat's answer in the line after a bad move, unless any move would meet it."""
    game = as_game_for_two(view)
    let_in = newly_let_in(view, line[0]) if view.defender == 0 and line[0] < TAKE else 0
    has_thrown = False
    for move in line:
        card = card_of(move)
        if game.history and not game.table and not game.mover:
            break  # what they do about a later lead is no answer to this move
        if game.mover and game.attacker and game.attacks and card != NO_CARD:
            if let_in >> card & 1:
                return Fact("they_add", card)
            has_thrown = True
        elif game.mover and not has_thrown and move not in (DONE, SWAP):
            if is_transfer(move):
                return Fact("they_transfer", card)
            if not game.attacks:
                return Fact("they_lead", card)
            faced = game.attacks[len(game.defences)]
            return Fact("they_take", faced) if move == TAKE else Fact("they_beat", card, faced)
        game.play(move)
        let_in = let_in if game.table else 0
    return None


def last_card(view: View, line: Line) -> Fact | None:
    """With which seat 0 goes out, if that is a later one than the line's first."""
    game, card = as_game_for_two(view).after(line[0]), NO_CARD
    for move in line[1:]:
        card = card_of(move) if not game.mover and card_of(move) != NO_CARD else card
        game.play(move)
    is_later = card not in (NO_CARD, card_of(line[0]))
    return Fact("goes_last", card) if game.over and is_later and not game.hands[0] else None


def follow_up(view: View, line: Line) -> Fact | None:
    """The next card that seat 0 throws in during this bout, since the result may hang on it."""
    game, answer = as_game_for_two(view).after(line[0]), NO_CARD
    for move in line[1:]:
        card = card_of(move)
        if game.attacker or not game.table or not view.attacking:
            break
        if not game.mover and card != NO_CARD:
            return Fact("end_add" if answer == NO_CARD else "end_add_after", card, answer)
        answer = card if game.mover else answer
        game.play(move)
    return None


def _ideas_in_attack(view: View, move: Move, next_cards: list[Card]) -> Iterator[Fact]:
    card = card_of(move)
    if card == NO_CARD:
        return
    if view.taking:
        yield Fact("end_unload", number=view.hand.bit_count() - 1)
        return
    answers = answers_to(view, card)
    follows = [one for one in next_cards if one in listed(mates(view, card))]
    if not answers:
        yield Fact("end_unbeatable")
    if follows:
        yield Fact("end_pair", follows[0])
    if answers.bit_count() == 1:
        yield Fact("end_one_answer", lowest(answers))
    if (
        not is_trump(view, card)
        and not plain(view, answers)
        and answers & beaters(view, card) == answers
    ):
        yield Fact("end_forces_trump")


def _ideas_in_defence(view: View, move: Move) -> Iterator[Fact]:
    if is_transfer(move):
        yield Fact("end_transfer", number=len(view.attacks) + 1)
    elif move == TAKE:
        if trumps := view.table & ~plain(view, view.table):
            yield Fact("end_takes_trump", trumps.bit_length() - 1)
    elif len(view.unbeaten) == 1 and card_of(move) != NO_CARD:
        addable = view.known(view.attacker) & ranks_of(view.table | 1 << move)
        if not addable or len(view.attacks) >= view.limit:
            yield Fact("end_closes")
        elif (
            all(beaters(view, one) & view.hand & ~(1 << move) for one in listed(addable))
            and addable.bit_count() == 1
        ):
            yield Fact("end_covers", lowest(addable))


def _later_uses(view: View, line: Line, kept: Cards) -> Iterator[Fact]:
    """What seat 0 does in the line with these cards."""
    game, is_next = as_game_for_two(view).after(line[0]), True
    for move in line[1:]:
        card = card_of(move)
        if not game.mover and card in listed(kept):
            if game.defender == 0 and move < TAKE:
                yield Fact("end_keeps_defence", card, game.attacks[len(game.defences)])
            else:
                is_lead = is_next and not game.table
                yield Fact("end_keeps_lead" if is_lead else "end_keeps_attack", card)
        is_next &= bool(game.mover) or card == NO_CARD
        game.play(move)


def _pair_played_later(view: View, line: Line, rest: Cards, kept: Cards) -> Fact | None:
    """Two cards of a rank with which seat 0 attacks in one bout of the line. One is in `kept`."""
    game = as_game_for_two(view)
    for move in line:
        game.play(move)
        pair = [card for card in game.attacks if not game.attacker and rest >> card & 1]
        if len(pair) > 1 and pair[0] >> 2 == pair[-1] >> 2 and mask(pair[:1] + pair[-1:]) & kept:
            return Fact("end_keeps_pair", pair[0], pair[-1])
    return None


def idea_of(view: View, line: Line, spent: Move = DONE) -> Fact:
    """What the two hands show about the line's first move, which is better than `spent`."""
    move, theirs = line[0], view.known(opponents(view)[0])
    rest = view.hand & ~(1 << card_of(move) if card_of(move) != NO_CARD else 0)
    if move == SWAP:
        return Fact("swap", view.turned)
    if not rest and not view.talon_count:
        return Fact("last_card")
    if view.attacking:
        next_cards = [card_of(one) for seat, one in _moves_of(view, line[:3])[1:] if not seat]
        ideas = _ideas_in_attack(view, move, next_cards)
        shared = _ideas_in_attack(view, spent, list(listed(view.hand)))
    else:
        ideas, shared = _ideas_in_defence(view, move), _ideas_in_defence(view, spent)
    # What is as true of the worse move explains nothing.
    kinds = {one.kind for one in shared}
    if idea := next((one for one in ideas if one.kind not in kinds), None):
        return idea
    # With nothing in the move itself, the point is in what it keeps and the worse move does not.
    kept = rest if card_of(spent) == NO_CARD else rest & 1 << card_of(spent)
    uses = list(_later_uses(view, line, kept))
    within_reach = theirs | (1 << view.turned if view.talon_count else 0)
    if view.attacking:  # they may pick these up
        within_reach |= view.table | view.hand & ~rest
    for card in (*(use.card for use in uses), *listed(kept)):
        if not beaters(view, card) & within_reach:
            return Fact("end_keeps_top", card)
    # An attack with one card of a pair does not split it, since the other can follow.
    could_follow = view.attacking and card_of(spent) != NO_CARD
    pair = None if could_follow else _pair_played_later(view, line, rest, kept)
    return pair or next(iter(uses), Fact("end_count"))
