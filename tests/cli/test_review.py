import json
import sys

import pytest

from durak.cli import main
from durak.coach import review as reviewing
from tests.browser.positions import dealt
from tests.cli.running import durak
from tests.playing import reviewed

RECORD = dealt("7C 7D 7S 9D KS AH", "8C 9C TD AS JH QH", "8H", "AH take done 7C")


def test_review_grades_seat_0_and_refuses_what_replay_refuses(tmp_path):
    file = tmp_path / "record.json"
    file.write_text(json.dumps(RECORD))
    answer = json.loads(durak("review", file, "--json").stdout)
    first, second = answer["moves"]
    assert answer["accuracy"] == round(reviewed(RECORD, 1)[0]["digest"]["accuracy"], 1)
    assert answer["played_like"] == "mouse"
    assert (first["game"], first["ply"], first["move"], second["ply"]) == (1, 0, "AH", 3)
    assert first["grade"] in ("mistake", "blunder")
    assert first["reason"].startswith("AH gives up a trump")
    assert first["reason"] in durak("review", file).stdout
    file.write_text('{"format": 1, "seed": "a", "games": [{"moves": "take"}]}')
    for flags in ([], ["--json"]):
        review, replay = (durak(name, file, *flags) for name in ("review", "replay"))
        assert (review.returncode, review.stdout, review.stderr) == (
            1,
            replay.stdout,
            replay.stderr,
        )


@pytest.fixture
def written(tmp_path, monkeypatch, capsys):
    """Reviews two moves. Gives what was written before each was graded, and after the last."""
    file, outputs, verdict_on = tmp_path / "record.json", [], reviewing.verdict_on
    file.write_text(json.dumps(RECORD))

    def watched(*given):
        outputs.append(capsys.readouterr())
        return verdict_on(*given)

    def review(*flags, terminal):
        monkeypatch.setattr(sys.stderr, "isatty", lambda: terminal)
        assert main(["review", str(file), *flags]) == 0
        return [*outputs, capsys.readouterr()]

    monkeypatch.setattr(reviewing, "verdict_on", watched)
    return review


def test_each_move_is_printed_before_the_next_is_graded(written):
    outputs = written(terminal=False)
    assert [one.out[:20] for one in outputs] == ["", "Game 1, move   1: AH", "Game 1, move   4: 7C"]
    assert not any(one.err for one in outputs)


def test_a_terminal_shows_progress_and_the_json_stays_one_document(written):
    first, second, last = written("--json", terminal=True)
    assert ("Grading 1 of 2" in first.err, "Grading 2 of 2" in second.err) == (True, True)
    assert last.err.isspace()
    assert len(json.loads(first.out + second.out + last.out)["moves"]) == 2
