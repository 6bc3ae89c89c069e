import pytest

from durak.bots.ladder import LADDER
from durak.bots.versions import choose
from durak.coach.estimates import estimates
from durak.coach.likeness import played_like, slips_of, total_of
from durak.engine.view import view_of
from durak.session.dispatch import perform
from tests.playing import positions

VIEWS = [
    view_of(game, game.mover)
    for seed in range(2)
    for game in positions(seed)
    if len(game.legal) > 1 and len(game.talon) > 1
]


def slips(player):
    found = (slips_of(view, player(view)) for view in VIEWS)
    return [row for row in found if row]


@pytest.mark.parametrize(
    ("player", "animals"),
    [
        (lambda view: next(iter(estimates(view))), ("fox", "bear")),
        (lambda view: choose("hedgehog", view), ("hedgehog", "wolf")),
        (lambda view: list(estimates(view))[-1], ("mouse",)),
    ],
    ids=["the best moves", "the hedgehog's", "the worst"],
)
def test_a_player_is_likened_to_whoever_gives_up_as_much(player, animals):
    rows = slips(player)
    assert len(rows) == sum(view.talon_count > 4 for view in VIEWS)
    assert played_like(total_of(rows)) in animals


def test_with_nothing_to_tell_them_apart_there_is_no_animal():
    assert [played_like(total) for total in ([], [0.1] * (1 + len(LADDER)))] == [None, None]


@pytest.mark.parametrize(("choices", "animal"), [(9, None), (10, "wolf")])
def test_a_match_needs_twenty_choices_to_earn_one(choices, animal):
    stages = dict.fromkeys(("opening", "middle", "ending"), (0, 0))
    digest = {"accuracy": 80, "weight": 1, "dealLuck": 0, "drawLuck": 0, "stages": stages}
    judged = digest | {"slips": [4.2, 8, 7, 6, 5, 4, 3, 2, 1], "choices": choices}
    assert perform({"do": "overview", "digests": [judged, digest, judged]})["playedLike"] == animal
