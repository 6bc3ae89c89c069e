import json
from pathlib import Path

import pytest

from durak.formats.records import record_of
from tests.cli.running import answers, durak
from tests.playing import finished_match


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


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r\n\r\n"])
@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_each_line_in_a_wide_encoding_gets_one_reply(encoding, end):
    line = '{"format": 1, "seed": "a", "games": [{}]}' + end
    for count in (1, 3):
        found = answers(durak("replay", "-", lines=[line * count], encoding=encoding))
        assert len(found) == count
        assert encoding.endswith("be") or all(answer["legal"] for answer in found)


def test_a_line_of_zero_bytes_is_refused_like_any_other_bad_line():
    bad, good = answers(durak("replay", "-", lines=["\0\0", '{"format": 1, "games": []}']))
    assert ("error" in bad, good["wins"]) == (True, [0, 0])
