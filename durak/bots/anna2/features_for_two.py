"""Further inputs for two seats, where it matters most how the two hands meet, card by card."""

from durak.engine.cards import SUIT_CARDS, Cards, ranks_of

from . import facts as f
from . import inputs as i
from .evidence import EVIDENCE_SIZE, GREEDY_RUN, ONE
from .inputs import Facts, Row, put, put_cards


def paired(cards: Cards) -> Cards:
    """Those that share a rank with another of them."""
    a, b, c, d = cards, cards >> 1, cards >> 2, cards >> 3
    return cards & ((a & b | c & d | (a | b) & (c | d)) & SUIT_CARDS[0]) * 15


def under(cards: Cards) -> Cards:
    """Every card that one of these beats in its own suit."""
    cards |= cards >> 4
    cards |= cards >> 8
    cards |= cards >> 16
    return (cards | cards >> 32) >> 4


def uncovered(attacks: Cards, hand: Cards) -> int:
    """How many of `attacks` are left when `hand` beats all that it can, each in its suit."""
    left = 0
    while attacks:
        card = attacks.bit_length() - 1
        attacks ^= 1 << card
        above = (hand & SUIT_CARDS[card & 3]) >> card << card
        hand ^= above & -above
        left += 0 if above else 1
    return left


def put_places(row: Row, facts: Facts, hand: Cards, rivals: Cards, others: Cards) -> None:
    """Late on, a card's place among those still in play says more than its rank."""
    for suit in range(4):
        cards, at = (hand | others) & SUIT_CARDS[suit], (suit ^ facts[f.TRUMP]) * i.SUIT_INPUTS
        while cards:
            top = 1 << cards.bit_length() - 1
            owner = i.MY_PLACE if top & hand else i.RIVALS_PLACE if top & rivals else i.UNSEEN_PLACE
            put(row, at + owner, ONE)
            cards, at = cards ^ top, at + 1


def put_for_two(
    row: Row, facts: Facts, hand: Cards, rivals: Cards, unseen: Cards, live: Cards
) -> None:
    trumps, talon = SUIT_CARDS[facts[f.TRUMP]], facts[f.TALON]
    theirs = rivals | unseen
    others = theirs | (1 << facts[f.TURNED] if talon else 0)
    put_places(row, facts, hand, rivals, others)
    put_cards(row, facts, i.MINE_PAIRED, paired(hand), ONE)
    put_cards(row, facts, i.MINE_MATCHED, hand & ranks_of(rivals), ONE)
    put_cards(row, facts, i.MINE_SAFE, hand & ~ranks_of(theirs), ONE)
    put_cards(row, facts, i.MINE_LIVE, hand & live, ONE)
    put_cards(row, facts, i.RIVALS_PAIRED, paired(rivals), ONE)
    # An unseen card counts by its chance of being in the rival's hand.
    count = unseen.bit_count()
    share = ONE * (count - max(0, talon - 1)) // count if count else 0
    put_cards(row, facts, i.OTHERS_MATCHED, rivals & ranks_of(hand), ONE)
    put_cards(row, facts, i.OTHERS_LIVE, rivals & live, ONE)
    put_cards(row, facts, i.OTHERS_LIVE, unseen & live, share)
    tallies = (
        ranks_of(hand).bit_count() // 4,
        ranks_of(hand & ~trumps).bit_count() // 4,
        ranks_of(rivals & ~trumps).bit_count() // 4,
        (hand & ~trumps & ~under(theirs)).bit_count(),
        (hand & ~trumps & under(rivals)).bit_count(),
        uncovered(rivals & ~trumps, hand),
        uncovered(hand & ~trumps, rivals),
        (rivals & trumps).bit_count(),
    )
    for index in range(len(tallies)):
        put(row, i.TALLIES + index * i.TALLY_SIZE + min(i.TALLY_SIZE - 1, tallies[index]), ONE)
    bare = ~under(hand)
    threats = (bare & ~trumps, bare & trumps, bare & ~trumps & live, bare & trumps & live)
    for index in range(len(threats)):
        held = ONE * (threats[index] & rivals).bit_count()
        put(row, i.THREATS + index, held + share * (threats[index] & unseen).bit_count() >> 1)
    put(row, i.THREATS + 4, share)
    put(row, i.THREATS + 5, share * paired(theirs & ~trumps).bit_count() >> 3)
    run = facts[f.EVIDENCE + EVIDENCE_SIZE + GREEDY_RUN]
    if run >= 3:
        put(row, i.GREEDY_RUN + min(4, run // 3) - 1, ONE)
