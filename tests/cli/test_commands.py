import json
import re
import subprocess
import sys
from pathlib import Path

from durak.engine.rules import Rules
from durak.engine.view import view_of
from durak.formats.protocol import view_to_json
from durak.formats.records import record_of
from tests.browser.positions import dealt
from tests.playing import finished_match, shuffled_game


def durak(*arguments, lines=()):
    command, text = [sys.executable, "-m", "durak", *map(str, arguments)], "\n".join(lines)
    return subprocess.run(command, input=text, capture_output=True, text=True, timeout=60)


def answers(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_replay_reads_a_file(tmp_path):
    match, path = finished_match("abc"), tmp_path / "record.json"
    path.write_text(json.dumps(record_of(match)))
    state = {"legal": [], "mover": None, "wins": match.wins, "score": match.score(), "over": True}
    counts, duraks = [*map(int.bit_count, match.games[-1].hands)], [*match.games[-1].outcome.duraks]
    assert answers(durak("replay", path, "--json")) == [
        state | {"counts": counts, "duraks": duraks}
    ]
    assert f"score {match.score()}" in durak("replay", path).stdout


def test_replay_reads_on_after_a_bad_line():
    good = '{"format": 1, "seed": "a", "games": [{"moves": ""}]}'
    found = answers(durak("replay", "-", lines=[good.replace('""', '"take"'), "x" * 10**6, good]))
    assert found[0]["error"].startswith("game 1, move 1")
    assert "limit" in found[1]["error"]
    assert found[2]["legal"]


def test_a_missing_file_is_a_plain_error():
    result = durak("replay", "no-such-file")
    assert (result.returncode, "Traceback" in result.stderr) == (1, False)


def test_the_bot_answers_each_view():
    game = shuffled_game(1)
    view = view_to_json(view_of(game, game.mover))
    bad, good = answers(
        durak("bot", lines=[json.dumps({**view, "talon_count": 3}), json.dumps(view)])
    )
    assert "add up" in bad["error"]
    assert good["move"] in view["legal"]


def test_a_version_is_chosen_by_name_and_refuses_a_table_that_it_cannot_play():
    games = shuffled_game(1), shuffled_game(1, Rules(seats=3))
    views = [view_of(game, game.mover) for game in games]
    lines = [view_to_json(views[0], 1), view_to_json(views[0], 2), view_to_json(views[1])]
    old, new, big = answers(durak("bot", "--opponent", "anna-1", lines=map(json.dumps, lines)))
    assert old["move"] == new["move"]
    assert big["error"] == 'anna-1 cannot play a table with the rule "seats": 3; try anna-2'
    assert "invalid choice" in durak("bot", "--opponent", "anna-0").stderr


def test_the_documented_examples_work():
    text = (Path(__file__).parents[2] / "docs/interfaces.md").read_text(encoding="utf-8")
    blocks = re.findall(r"```json\n(.*?)```", text, re.DOTALL)
    record, state, view = (block.replace("\n", " ") for block in blocks[:3])
    assert answers(durak("replay", "-", lines=[record])) == [json.loads(state)]
    assert answers(durak("bot", lines=[view]))[0]["move"] in json.loads(view)["legal"]


def test_replay_warns_of_a_rule_that_it_ignores(tmp_path):
    record, path = record_of(finished_match("abc")), tmp_path / "record.json"
    spellings = {}, {"no_swap": True}, {"transfers": True}
    lines = [json.dumps({**record, "rules": rules}) for rules in spellings]
    classic, of_links, unknown = answers(durak("replay", "-", lines=lines))
    assert '"transfers" was ignored' in unknown["warning"]
    warning = of_links.pop("warning")
    assert (of_links, '{"swap": false}' in warning) == (classic, True)
    path.write_text(lines[1])
    result = durak("replay", path)
    assert (result.returncode, result.stderr) == (0, f"durak: warning: {warning}\n")
    assert f"score {classic['score']}" in result.stdout


def test_replay_knows_a_backup():
    result = durak("replay", Path(__file__).parents[1] / "fixtures/backup-1.json")
    assert result.returncode == 1
    assert result.stderr == "durak: this is a backup, not a record: import it in Settings\n"


def test_the_bot_ignores_an_unknown_key_whatever_it_holds():
    game = shuffled_game(1)
    view = view_to_json(view_of(game, game.mover))
    lines = [json.dumps(view), json.dumps({**view, "clock": float("inf")})]
    plain, odd = answers(durak("bot", lines=lines))
    assert odd["move"] == plain["move"]


def test_review_grades_seat_0_and_refuses_what_replay_refuses(tmp_path):
    file = tmp_path / "record.json"
    file.write_text(
        json.dumps(dealt("7C 7D 7S 9D KS AH", "8C 9C TD AS JH QH", "8H", "AH take done 7C"))
    )
    first, second = json.loads(durak("review", file, "--json").stdout)["moves"]
    assert (first["game"], first["ply"], first["move"], second["ply"]) == (1, 0, "AH", 3)
    assert first["grade"] in ("mistake", "blunder")
    assert first["reason"].startswith("AH spends the hand’s last trump")
    assert first["reason"] in durak("review", file).stdout
    file.write_text('{"format": 1, "seed": "a", "games": [{"moves": "take"}]}')
    for flags in ([], ["--json"]):
        review, replay = (durak(name, file, *flags) for name in ("review", "replay"))
        assert (review.returncode, review.stdout, review.stderr) == (
            1,
            replay.stdout,
            replay.stderr,
        )
