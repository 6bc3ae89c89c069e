"""Confirms a reason's claim, knowing nothing of how reasons are chosen.

It works on the names of cards, by playing moves, and recounts every figure from the lines given.
"""

from durak.bots.anna2.open_hands import as_game_for_two
from durak.bots.solver import Solver
from durak.engine.cards import listed
from durak.engine.view import determinize, view_of

RANKS = "23456789TJQKA"


class Position:
    def __init__(self, view):
        self.view, self.rules, notation = view, view.rules, view.rules.notation
        self.names, self.move = (lambda cards: notation.names(listed(cards))), notation.move
        self.trump, self.hand = "CDHS"[view.trump], self.names(view.hand)
        self.legal, self.table = notation.names(view.legal), self.names(view.table)
        self.opponents = [s for s in view.playing if self.rules.side(s) != self.rules.side(0)]

    def is_trump(self, move):
        return move[-1] == self.trump

    def is_strong(self, card):
        return self.is_trump(card) or card[0] in "QKA"

    def worth(self, card):
        return self.is_trump(card), RANKS.index(card[0])

    def beats(self, card, attack):
        return self.worth(card) > self.worth(attack) and card[1] in (attack[1], self.trump)

    def newly_thrown(self, move, cards):
        """Those of `cards` that may be thrown in after this defence, and not before it."""
        room = len(self.view.attacks) < self.view.limit
        fresh = move != "take" and room and all(move[0] != card[0] for card in self.table)
        return [card for card in cards if fresh and card[0] == move[0]]

    def throwers_cards(self):
        throwers = determinize(self.view).roles.throwers
        return [card for seat in throwers for card in self.names(self.view.known(seat))]

    def after(self, order, line):
        game = determinize(self.view, order)
        assert view_of(game, 0, history=False) == self.view._replace(history=())
        for move in line:
            game.play(move)
        return game


def _fact(at, kind, better, played, card, count):
    view, known = at.view, at.names(at.view.known(at.view.defender))
    plain = [one for one in known if not at.is_trump(one)]
    mates = {move: [c for c in at.hand if c[0] == move[0] and c != move] for move in at.hand}
    match kind:
        case "swap":
            return better == "swap" and at.move(card) == view.turned and card not in at.hand
        case "spends_trump" | "last_trump":
            last = sum(map(at.is_trump, at.hand)) == 1
            spent = at.is_trump(played) and not at.is_trump(better)
            return spent and count == view.talon_count > 0 and last == (kind == "last_trump")
        case "transfer":
            game = at.after((), [at.move(better)])
            stays = at.after((), [at.move(played)]).defender == 0
            return stays and game.defender != 0 and len(game.attacks) == count
        case "needless_take":
            cheap = at.beats(better, card) and not at.is_strong(better)
            return played == "take" and cheap and count == len(at.table) and card in at.table
        case "throw_in" | "pile_on":
            weak = better in at.hand and not at.is_strong(better)
            return played == "done" and weak and view.taking == (kind == "pile_on")
        case "gives_strong" | "wastes_strong":
            as_said = view.taking == (kind == "gives_strong") and view.talon_count > 0
            return better == "done" and at.is_strong(played) and as_said
        case "opens_rank":
            held = at.throwers_cards()
            return card in at.newly_thrown(played, held) and not at.newly_thrown(better, held)
        case "new_rank" | "dead_rank":
            if any(one[0] == better[0] for one in at.table) != (kind == "new_rank"):
                return False
            maybe = at.throwers_cards() + at.names(view.unseen)
            return at.newly_thrown(played, maybe) and not at.newly_thrown(better, maybe)
        case "known_answer":
            unanswered = not any(at.beats(one, better) for one in plain)
            return card in plain and at.beats(card, played) and unanswered and not view.taking
        case "follow_up":
            return not at.table and card in mates[better] and not mates[played] and view.limit > 1
        case "sheds_lower" | "cheaper_beat":
            attacking = view.defender != 0
            return at.worth(better) < at.worth(played) and attacking == (kind == "sheds_lower")
    raise AssertionError(f"no check for {kind}")


def _figure(at, name, game):
    mine = at.names(game.hands[0])
    theirs = [card for seat in at.opponents for card in at.names(game.hands[seat])]
    takers = {seat for seat, move in game.history if move == at.move("take")}
    if name == "wins":
        return _result(at, game) == 1
    return {
        "they_take": any(seat in takers for seat in at.opponents),
        "you_take": 0 in takers,
        "your_trumps": sum(map(at.is_trump, mine)),
        "their_trumps": sum(map(at.is_trump, theirs)),
        "your_cards": len(mine),
        "their_cards": len(theirs),
        "weak_cards": sum(not at.is_strong(card) for card in mine),
        "high_cards": sum(at.is_strong(card) and not at.is_trump(card) for card in mine),
    }[name]


def _result(at, game):
    """1, 0 or -1 for seat 0, with best play from here."""
    if game.over:
        return game.outcome.result(0)
    if not any(at.rules.side(seat) == 0 for seat in game.seating.playing):
        return 1
    ending = as_game_for_two(view_of(game, game.mover))
    return Solver(ending, 10**7).outcome(ending) * (1 if at.rules.side(game.mover) == 0 else -1)


def _bouts(at, order, line):
    game, ended = at.after(order, []), 0
    for move in line:
        game.play(move)
        ended += move == at.move("done") and not game.table
    return ended


def _contrast(at, claim):
    horizon, _, name = claim.kind.partition("_")
    numbers, totals = claim.numbers, []
    for side, move in (("better", claim.better), ("played", claim.played)):
        total = 0
        for proof in claim.proofs:
            line = getattr(proof, side)
            game = at.after(proof.order, line)
            assert line[0] == move
            if not game.over:
                assert not game.talon if horizon == "ending" else _bouts(at, proof.order, line) == 2
            total += _figure(at, name, game)
        totals.append(total)
    counted = name in ("they_take", "you_take", "wins")
    shown = totals if counted else [round(total / len(claim.proofs), 1) for total in totals]
    fewer = name in ("you_take", "their_trumps", "your_cards", "weak_cards")
    true = [numbers["a"], numbers["b"], numbers["of"]] == [*shown, len(claim.proofs)]
    return true and (shown[0] < shown[1] if fewer else shown[0] > shown[1])


def _solution(at, claim):
    """A line is legal, and ends as is said. That is also what best play gives."""
    said = [{"wins": 1, "draws": 0, "loses": -1}[word] for word in claim.kind.split("_")[1:]]
    for result, move, line in zip(said, claim[1:3], claim.proofs[0][1:], strict=False):
        game = at.after((), line)
        if line[0] != move or (game.over and game.outcome.result(0) != result):
            return False
        if _result(at, at.after((), [move])) != result:
            return False
    return True


def _tip(at, tip, better, played):
    plain_card = played in at.hand and not at.is_trump(played)
    higher = better in at.hand and plain_card and at.worth(better) > at.worth(played)
    return {
        None: True,
        "keep_trumps": at.is_trump(better) and not at.is_trump(played),
        "beat": better == "take" and plain_card,
        "throw_in": better == "done" and plain_card and not at.is_strong(played),
        "lead_low": higher and at.view.defender != 0,
        "beat_low": higher and at.view.defender == 0,
    }[tip]


def holds(view, claim):
    at, name = Position(view), view.rules.notation.name
    better, played, card = (name(move) if move >= 0 else None for move in claim[1:4])
    if not {better, played} <= set(at.legal) or not _tip(at, claim.tip, better, played):
        return False
    if claim.kind in ("only_move", "close"):  # these claim nothing of the cards
        return (len(at.legal) == 1) == (claim.kind == "only_move")
    if claim.kind.startswith("solved"):
        return _solution(at, claim)
    if claim.proofs:
        return _contrast(at, claim)
    return bool(_fact(at, claim.kind, better, played, card, claim.numbers.get("count")))
