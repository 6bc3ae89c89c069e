"""Confirms the reasons of solved endings, with the released solver in place of the coach's."""

from durak.bots.anna2.open_hands import as_game_for_two
from durak.bots.solver import Solver
from durak.bots.solver_core import OutOfNodesError
from durak.coach.prover import Prover
from durak.coach.solutions import best_line
from durak.engine.cards import DONE, SWAP, TAKE
from tests.coach.trial import always, ever

RESULTS = {"wins": 1, "draws": 0, "loses": -1}
SOLVER_NODES = 3_000_000


def _result(view, line):
    """Seat 0's, with the best play after these moves."""
    game = as_game_for_two(view)
    for move in line:
        game.play(move)
    if game.over:
        return game.outcome.result(0)
    try:
        return Solver(game, SOLVER_NODES).outcome(game)
    except OutOfNodesError:  # so the few endings that are beyond it get a proof from scratch
        return Prover(game.rules, game.trump).outcome(game, 10 * SOLVER_NODES)


def _steps(at, move, result):
    """The line that the page shows: who moves, what, and the card that is then to be beaten."""
    game, name, steps = as_game_for_two(at.view), at.rules.notation.name, []
    line = best_line(at.view, move, (result + 1) / 2)
    for one in line:
        unbeaten = game.attacks[len(game.defences) :]
        is_defence = game.mover == game.defender
        if one not in (DONE, SWAP):
            steps.append((game.mover, name(one), name(unbeaten[0]) if is_defence else None))
        is_lead = not game.attacks
        game.play(one)
        if is_lead and steps:
            steps[-1] = (*steps[-1][:2], "lead")
    assert _result(at.view, line) == result
    return steps, game


def _of_answer(steps, kind, card, other):
    theirs = next((step[1:] for step in steps if step[0]), None)
    move, facing = theirs or ("", "")
    return {
        "they_take": theirs == ("take", card),
        "they_beat": theirs == (card, other),
        "they_transfer": move == f">{card}",
        "they_lead": (move[-2:], facing) == (card, "lead"),
        "they_add": (1, card, None) in steps,
    }[kind]


def _of_idea(at, steps, end, kind, move, card, other, count):
    view, rest = at.view, at.kept(move)
    later = [one[-2:] for seat, one, _ in steps if not seat and one not in ("take", move)]
    leads = [step for step in steps if step[2] == "lead"]
    match kind:
        case "goes_last":
            return end.over, not end.hands[0], later[-1] == card
        case "end_add" | "end_add_after":
            games = at.after(move[-2:]) if not view.taking else []
            answered = [game.after(at.move(other or "take")) for game in games]
            is_legal = all(at.move(card) in game.legal for game in answered)
            return view.attacking, is_legal, later[0] == card
        case "swap":
            return move == "swap", card in at.names(at.after(move)[0].hands[0])
        case "last_card":
            return not rest, not view.talon_count
        case "end_unload":
            return view.taking, count == len(rest) < len(at.hand)
        case "end_unbeatable":
            game = at.after(move[-2:])[0].after(TAKE)
            while game.table:
                game.play(DONE)
            return not ever(at.answers(move)), game.over or game.mover == 0
        case "end_pair":
            return card in at.pairs_with(move), later[0] == card
        case "end_one_answer":
            return ({one[-2:] for one in ever(at.answers(move))} == {card},)
        case "end_forces_trump":
            answers = ever(at.answers(move))
            return not at.is_trump(move), all(len(a) == 2 and at.is_trump(a) for a in answers)
        case "end_transfer":
            game = at.after(move)[0]
            return game.defender != 0, len(game.attacks) == count
        case "end_takes_trump":
            return move == "take", card in at.table, at.is_trump(card)
        case "end_closes":
            return len(view.unbeaten) == 1, move in at.hand, not ever(at.thrown(move))
        case "end_covers":
            return always(at.thrown(move)) == {card}, any(at.beats(one, card) for one in rest)
        case "end_keeps_top":
            theirs = ever(at.held_by(at.opponents))
            return card in rest, not any(at.beats(one, card) for one in theirs)
        case "end_keeps_pair":
            return card in at.pairs_with(other), {card, other} <= rest & set(later)
        case "end_keeps_defence":
            return card in rest, (0, card, other) in steps
        case "end_keeps_lead":
            return card in rest, later[0] == card, any(one[1][-2:] == card for one in leads)
        case "end_keeps_attack":
            return card in rest, card in later
        case "end_count":
            return (steps,)
    raise AssertionError(f"no check for {kind}")


def holds_in_ending(at, reason):
    view, name, steps, end = at.view, at.rules.notation.name, [], None
    for text, (kind, *cards, count) in reason.parts:
        move = reason.played if text == "bad" else reason.better
        card, other = (name(one) if one >= 0 else None for one in cards)
        if kind == "unproved":  # it says nothing of the cards
            continue
        if (text, kind) == ("good", "loses"):
            claims = [_result(view, [one]) == -1 for one in view.legal]
        elif kind in RESULTS:
            if _result(view, [move]) != RESULTS[kind]:
                return False
            (steps, end), claims = _steps(at, move, RESULTS[kind]), []
        elif text == "bad":
            claims = [_of_answer(steps, kind, card, other)]
        else:
            claims = _of_idea(at, steps, end, kind, name(move), card, other, count)
        if not all(claims):
            return False
    return True
