"""Confirms what a reader would take each sentence of a reason to mean, by playing its moves.

It knows nothing of how reasons are chosen. A check returns every claim of the fact's three texts.
"""

from durak.coach.analysis import analyse
from durak.engine.cards import DONE, SWAP, TAKE
from tests.coach.ending_checker import holds_in_ending
from tests.coach.trial import RANKS, Trial, always, ever


def _of_defence(at, kind, better, played, card, other, count):
    view, unbeaten = at.view, at.rules.notation.names(at.view.unbeaten)
    beating = {one for one in at.hand if at.beats(one, unbeaten[0])}
    room = view.limit - len(view.attacks)
    fresh = played[-2] not in {one[0] for one in at.table}

    def newly(move):
        return ever(at.thrown(move)) - ever(at.thrown("take"))

    def passes_on(move):
        game = at.after(move)[0]
        return game.defender != 0 and len(game.attacks)

    match kind:
        case "opens_rank" | "opens_unbeatable":
            is_lost = not any(at.beats(one, card) for one in at.kept(played))
            return (
                card in always(at.thrown(played)) & newly(played),
                not always(at.thrown(better)),  # or it would seem safer than it is
                card not in ever(at.thrown(better)),
                is_lost == (kind == "opens_unbeatable"),
            )
        case "cannot_finish":
            is_lost = not any(at.beats(one, card) for one in at.kept(played))
            return better == "take", card in unbeaten[1:], is_lost
        case "cannot_hold":
            is_lost = not any(at.beats(one, card) for one in at.kept(played))
            return better == "take", card in always(at.thrown(played)), is_lost
        case "needs_trumps":
            plain = {one for one in at.hand if not at.is_trump(one)}
            dear = [one for one in unbeaten[1:] if not any(at.beats(own, one) for own in plain)]
            return better == "take", at.is_trump(played), count == 1 + len(dear) > 1
        case "dearer_rank":
            is_dearer = RANKS.index(better[0]) > RANKS.index(played[0])
            return is_dearer, newly(played), {one[0] for one in newly(better)} == {better[0]}
        case "takes_trump" | "two_trumps":
            as_said = at.is_trump(played) == (kind == "two_trumps") and count == len(at.table)
            return better == "take", at.is_trump(card), card in at.table, as_said
        case "take_saves_trump" | "take_saves_high":
            as_said = at.is_trump(played) == (kind == "take_saves_trump")
            is_cheapest = at.worth(played) == min(map(at.worth, beating))
            return better == "take", at.is_strong(played), as_said, is_cheapest
        case "dear_beat":
            is_cheaper = card in beating and at.worth(card) < at.worth(played)
            return better == "take", is_cheaper, other == unbeaten[0]
        case "takes_pair":
            return better == "take", card in at.table, other in at.hand, card[0] == other[0]
        case "take_closes":
            return better == "take", fresh, count == min(room, len(newly(played))) > 0
        case "spends_trump":
            return at.is_trump(played), better[1] == card[1] != at.trump, card == unbeaten[0]
        case "new_rank" | "dead_rank":
            is_old = better[0] in {one[0] for one in at.table}
            return fresh, newly(played), not newly(better), is_old == (kind == "new_rank")
        case "cheaper_beat":
            return at.worth(better) < at.worth(played), at.beats(better, card), card == unbeaten[0]
        case "fewer_matches":
            return fresh, len(newly(better)) < min(room, len(newly(played))) == count
        case "transfers_trump":
            return passes_on(played), at.is_trump(played), not at.is_trump(better)
        case "transfer_returns":
            again = at.move(f">{card}")
            return all(again in game.legal for game in at.after(played)), not passes_on(better)
        case "beat_and_lead":
            is_left = len(at.hand) > view.limit or view.talon_count > 6 * (len(view.playing) - 1)
            is_able = _can_beat_all(at, unbeaten, at.hand)
            return passes_on(played), not passes_on(better), is_able, is_left
        case "dear_transfer":
            is_cheaper = card == unbeaten[0] and at.worth(better) < at.worth(played)
            return passes_on(played), not passes_on(better), is_cheaper
        case "transfer":
            return not passes_on(played), passes_on(better) == count
        case "needless_take" | "worth_beating":
            return (
                played == "take",
                count == len(at.table),
                card == unbeaten[0] and at.beats(better, card),
                at.is_strong(better) == (kind == "worth_beating"),
                _can_beat_all(at, unbeaten[1:], at.kept(better)),
            )
    raise AssertionError(f"no check for {kind}")


def _can_beat_all(at, attacks, cards):
    return not attacks or any(
        at.beats(card, attacks[0]) and _can_beat_all(at, attacks[1:], cards - {card})
        for card in cards
    )


def _is_surely_answered(at, attack):
    """Even in the deal in which the defender's hidden cards are the worst for it."""
    seat, answers = at.view.defender, {one[-2:] for one in ever(at.answers(attack))}
    known = always(at.held_by([seat]))
    others = ever(at.held_by([seat])) - known - answers
    return bool(known & answers) or len(others) < at.view.counts[seat] - len(known)


def _of_two_attacks(at, kind, better, played, card, other, count):
    def in_suit(move):
        return [{one for one in deal if one[1:] == move[-1]} for deal in at.answers(move)]

    def followers(move):
        """What the other attackers can throw in, in every deal."""
        return always(at.thrown(move[-2:]))

    match kind:
        case "gives_trump":
            return at.is_trump(played), not at.is_trump(better)
        case "unbeatable":
            return ever(at.answers(played)), not ever(at.answers(better))
        case "transferable":
            is_safe = not any(one[0] == ">" for one in always(at.answers(better)))
            return f">{card}" in always(at.answers(played)), is_safe
        case "follow_up":
            games = [game.after(TAKE) for game in at.after(better[-2:])]
            return not at.pairs_with(played), all(at.move(card) in game.legal for game in games)
        case "needs_trump":
            is_dear = all(at.is_trump(one) and one[0] != ">" for one in ever(at.answers(better)))
            return card in ever(in_suit(played)), not at.is_trump(better), is_dear
        case "known_answer":
            seldom = 2 * sum(map(bool, in_suit(better))) <= len(at.deals)
            return card in always(in_suit(played)), not at.is_trump(card), seldom
        case "sheds_lower":
            return (at.worth(better) < at.worth(played),)
        case "others_follow":
            return card in followers(better), card[0] == better[-2], not followers(played)
        case "dearer_answer":
            least = (min(map(at.worth, ever(at.answers(move)))) for move in (better, played))
            is_least = list(least) == [at.worth(card), at.worth(other)]
            is_able = card in ever(at.answers(better)) and other in ever(at.answers(played))
            return is_least, is_able, at.worth(card) > at.worth(other)
        case "fewer_answers":
            own, theirs = (len({one[-2:] for one in ever(at.answers(m))}) for m in (better, played))
            return theirs - own == count > 0, not _is_surely_answered(at, better)
        case "bigger_set":
            return (count == 1 + len(at.pairs_with(better)) > 1 + len(at.pairs_with(played)) > 1,)
        case "trump_match":
            is_plain = card in at.pairs_with(better) and not at.is_trump(card)
            return is_plain, at.pairs_with(played) == {other}, at.is_trump(other)
        case "long_suit":
            own, theirs = (sum(one[1] == move[-1] for one in at.hand) for move in (better, played))
            return (count == own > theirs,)
        case "lead_together" | "lead_singly":
            is_together = (better[0] == "+") == (kind == "lead_together")
            return {better, played} == {card, f"+{card}"}, is_together, other in at.pairs_with(card)
    raise AssertionError(f"no check for {kind}")


def _drawn(at, move):
    """What seat 0 draws if the defender then takes, or nobody adds more."""
    game = at.after(move)[0]
    while game.table:
        game.play(DONE if DONE in game.legal else TAKE)
    return at.names(game.hands[0]) - at.hand


def _of_stopping(at, kind, better, played, card, count):
    view, thrown = at.view, (played if better == "done" else better)[-2:]
    answers, theirs = [] if view.taking else at.answers(thrown), view.counts[view.defender]
    turned = at.rules.notation.name(view.turned) if view.talon_count else None
    is_beatable = bool(answers and ever(answers))
    match kind, better == "done":
        case "draws_turned", False:
            is_gain = at.worth(turned) > at.worth(thrown)
            is_safe = not any(SWAP in game.legal for game in at.after(better) if game.mover)
            return turned in _drawn(at, better) - _drawn(at, played), is_gain, is_safe
        case "forces_take", False:
            return answers, not is_beatable, count == len(at.table) + 1
        case "pile_on" | "throw_in", False:
            return card == thrown, not at.is_strong(card), view.taking == (kind == "pile_on")
        case "gives_highest", True:
            ordinary = [at.worth(one) for one in at.hand if not at.is_trump(one)]
            return card == thrown, at.worth(card) == max(ordinary, default=None)
        case "race", False:
            return not view.talon_count, count == len(at.hand)
        case "costs_trump", False:
            return is_beatable, not at.is_trump(thrown), all(map(at.is_trump, ever(answers)))
        case "presses", False:
            is_least = card in ever(answers) and at.worth(card) == min(map(at.worth, ever(answers)))
            return is_least, count == len(at.table) + 1
        case "fresh_card", False:
            return view.taking, len(_drawn(at, better)) > len(_drawn(at, played))
        case "lets_out", True:
            game = at.after(better)[0]
            while game.table:
                game.play(DONE)
            must_lead = game.over or game.attacker == view.defender
            return is_beatable, theirs == 1, not view.talon_count, must_lead
        case "throws_trump", True:
            return (at.is_trump(thrown),)
        case "gives_strong", True:
            return at.is_strong(thrown), view.taking
        case "wastes_strong", True:
            threats = at.names(view.unseen) | ever(at.held_by(at.opponents))
            return at.is_strong(thrown), any(at.beats(thrown, one) for one in threats)
        case "gives_pile", True:
            pile = at.table | {thrown}
            is_best = card in pile and at.worth(card) == max(map(at.worth, pile))
            return answers, not is_beatable, is_best
        case "gives_turned", True:
            game = next(one for one in at.after(played) if one.legal[0] < TAKE)
            game = game.after(game.legal[0]).after(DONE)
            return card == turned, card in at.names(game.hands[1]), at.after(better)[0].talon
        case "frees_card", True:
            return (card in always(answers),)
        case "gives_pair", True:
            return view.taking, card in at.table, card[0] == thrown[0]
        case "helps_defender", True:
            return is_beatable, count == theirs, view.talon_count <= 1
    raise AssertionError(f"no check for {kind}")


def _of_what_is_kept(at, kind, better, played, threat, card):
    is_plain = kind != "keeps_top_trump"
    others = {one for one in at.kept(played) if not (is_plain and at.is_trump(one))}
    holders = (ever if kind == "keeps_cover" else always)(at.held_by(at.opponents))
    return (
        card == played[-2:] and card in at.kept(better) and at.beats(card, threat),
        not any(at.beats(one, threat) for one in others),
        threat in holders and at.is_trump(card) != is_plain,
    )


def _claims(at, kind, better, played, card, other, count):
    view = at.view
    match kind:
        case "judgement" | "only_move":  # these say nothing of the cards
            return ((len(view.legal) == 1) == (kind == "only_move"),)
        case "ahead" | "close" | "behind":
            chances = {figure.move: figure.chance for figure in analyse(view)}
            gain = chances[at.move(better)] - chances[at.move(played)]
            return ({"ahead": gain > 0, "close": abs(gain) < 0.03, "behind": gain < 0}[kind],)
        case "swap" | "early_swap" | "needless_swap":
            move = better if kind == "swap" else played
            game = at.after(move)[0]
            hand = at.names(game.hands[0])
            is_spent = kind != "swap" and better[-2:] in at.hand - hand
            as_said = is_spent == (kind == "needless_swap")
            if is_spent:
                as_said &= other in at.table | at.kept(better) and other[0] == better[-2]
            return move == "swap", card in hand - at.hand, game.mover == 0, as_said
        case "last_card":
            return not at.kept(better), at.kept(played), not view.talon_count
        case "keeps_answer" | "keeps_cover" | "keeps_top_trump":
            return _of_what_is_kept(at, kind, better, played, card, other)
        case "worth_trump":
            return card == better[-2:], at.is_trump(card), not at.is_trump(played)
        case "keeps_top":
            rivals = {one for one in ever(at.held_by(at.opponents)) if at.beats(one, card)}
            is_kept = card == played[-2:] and card in at.kept(better)
            is_wasted = view.taking or view.defender == 0
            return is_kept, is_wasted, not at.is_trump(card), all(map(at.is_trump, rivals))
        case "keeps_pair":
            own = at.pairs_with(played) | {played[-2:]}
            return card == played[-2:], count == len(own) > 1, own <= at.kept(better)
        case "also_beats":
            is_legal = at.move(card) in view.legal
            return is_legal, at.worth(card) < at.worth(better), played == "take"
        case "leaves_team":
            has_partner = len(at.opponents) + 1 < len(view.playing)
            return not at.kept(played), at.kept(better), not view.talon_count, has_partner
    if view.defender == 0:
        return _of_defence(at, kind, better, played, card, other, count)
    if "done" in (better, played):
        return _of_stopping(at, kind, better, played, card, count)
    return _of_two_attacks(at, kind, better, played, card, other, count)


def holds(view, reason, at=None):
    at, name = at or Trial(view), view.rules.notation.name
    if not {reason.better, reason.played} <= set(view.legal):
        return False
    if reason.parts[0][1].kind in ("wins", "draws", "loses", "unproved"):
        return holds_in_ending(at, reason)
    better, played = name(reason.better), name(reason.played)
    for kind, *cards, count in dict.fromkeys(fact for _, fact in reason.parts):
        card, other = (name(one) if one >= 0 else None for one in cards)
        if not all(_claims(at, kind, better, played, card, other, count)):
            return False
        if kind == "also_beats":  # what follows is said against that card
            played = card
    return True
