from durak.formats.records import replay
from durak.match.scoring import points
from tests.playing import (
    ending,
    finished_match,
    play,
    winner_of,
)


def test_the_score_counts_games_cards_and_the_match():
    match = next(m for m in map(finished_match, "abcdef") if m.wins[0] == 3)
    left = [game.hands[1].bit_count() for game in match.games if winner_of(game) == 0]
    assert match.score() == 300 + 200 + sum(10 * min(10, count) for count in left)


def test_cards_just_picked_up_count_but_no_more_than_ten():
    assert points(play(ending("AC", "6D 7D", "H"), "AC take done"), 0) == 130
    many = "6D 7D 8D 9D TD JD QD KD AD 6S 7S"
    assert points(play(ending("AC", many, "H"), "AC take done"), 0) == 200


def test_the_winner_leads_the_next_game_and_resigning_loses():
    match = replay({"format": 1, "seed": "a", "games": [{"resigned": True}, {"moves": ""}]})
    assert (match.wins, match.games[1].attacker) == ([0, 1], 1)


def test_after_a_draw_the_match_goes_on_from_the_lowest_trump():
    matches = (finished_match(f"s{number}") for number in range(200))
    match = next(m for m in matches if winner_of(m.games[1]) is None and len(m.games) > 2)
    alone = replay({"format": 1, "seed": match.setup.seed, "number": 3, "games": [{}]})
    assert match.deals[2].first == alone.deals[0].first
    assert sum(match.wins) < len(match.games)
