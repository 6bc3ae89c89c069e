"""What the page leaves to Python to add up: a table's tally, and the reviews of several games."""

import pytest

from durak.session.dispatch import perform


def test_a_tally_counts_the_players_results_and_every_seats_caps():
    duraks = [[1, 3], [0, 2], [], [1, 3]]
    tally = perform({"do": "tally", "seats": 4, "duraks": duraks})
    assert tally == {"won": 2, "lost": 1, "drawn": 1, "caps": [1, 2, 1, 2]}


def digest(accuracy, weight, opening, deal):
    stages = {"opening": opening, "middle": [0, 0], "ending": [0, 0]}
    luck = {"dealLuck": deal, "drawLuck": -2 * deal}
    return {"accuracy": accuracy, "weight": weight, "stages": stages, **luck}


def test_an_overview_weighs_accuracies_and_averages_luck():
    digests = [digest(100, 3, [80, 1], 0.4), digest(60, 1, [40, 3], -0.1)]
    overview = perform({"do": "overview", "digests": [*digests, digest(None, 0, [0, 0], 0)]})
    assert overview.pop("stages") == {"opening": pytest.approx(50), "middle": None, "ending": None}
    assert overview.pop("playedLike") is None
    assert overview == pytest.approx({"accuracy": 90, "dealLuck": 0.1, "drawLuck": -0.2})


def test_an_overview_of_nothing_has_no_accuracy():
    assert perform({"do": "overview", "digests": []})["accuracy"] is None
