"""Two devices' data merge by one rule: in any order and any number of times, nothing is lost."""

import json
import random
import subprocess
from datetime import datetime
from functools import cache
from itertools import permutations

import pytest

from durak.formats.records import record_of, replay
from durak.session.dispatch import perform
from tests.playing import daily_record, greedily, random_player
from tests.servers import ROOT

DAYS = "2026-03-01", "2026-03-02", "2026-03-03"
HOUR = 3_600_000
KEYS = [letter * 32 for letter in "abcd"]

# A plan is a device's number, or a pair of plans: the one that imports, and the one imported.
MERGE = """
import { readFileSync } from "node:fs";
import { mergeProfiles, mergeSaves } from "./src/data/saves/merge.js";
import { rankedResults } from "./src/data/player/statistics.js";
import { streaks } from "./src/data/player/streaks.js";

const merged = (devices, plan) => {
  if (!Array.isArray(plan)) return devices[plan];
  const [ours, theirs] = plan.map((part) => merged(devices, part));
  const profile = mergeProfiles(ours.profile, theirs.profile);
  return { saves: mergeSaves(ours.saves, theirs.saves), profile };
};
const { cases, plans } = JSON.parse(readFileSync(0, "utf8"));
const withStreak = (data) =>
  ({ ...data, streak: streaks({ dailies: rankedResults(data.saves) }).best });
console.log(JSON.stringify(
  cases.map((devices) => plans.map((plan) => withStreak(merged(devices, plan))))));
"""
ORDERS = [[[a, b], c] for a, b, c in permutations(range(3))]
REPEATS = [[0, [1, 2]], [[[[0, 1], 2], 1], 0], [[[0, 1], [2, 0]], [[1, 1], [2, 1]]]]


@cache
def position(day, way, share):
    """One of three ways to play a day, after this share of its moves."""
    level, player = (("easy", greedily), ("easy", random_player(1)), ("medium", greedily))[way]
    match = replay(daily_record(day, level, player)) if share == 1 else None
    if not match:
        match = replay(position(day, way, 1)["record"])
        index = int(share * len(match.games))
        game = match.position(index, int(share * len(match.games[index].history)))
        match.games[index:], match.deals[index + 1 :] = [game], []
    reply = perform({"do": "show", "record": record_of(match)})
    return {"record": reply["record"], "summary": reply["summary"]}


def device(rng):
    saves = []
    for day in rng.sample(DAYS, rng.randint(1, 3)):
        state = position(day, rng.randrange(3), rng.choice((0, 0.1, 0.6, 1, 1)))
        over, ranked = state["summary"]["over"], rng.random() < 0.8
        started = 1000 * datetime.fromisoformat(f"{day}T00:00Z").timestamp()
        started += rng.randrange(20) * HOUR
        save = {
            "id": f"daily/{day}" if ranked else f"practice-{day}",
            "kind": "ranked" if ranked else "play",
            "started": started,
            "updated": started + rng.choice((1, 2, 72)) * HOUR,
            "abandoned": not over and rng.random() < 0.2,
        }
        if over and ranked and rng.random() < 0.6:
            save["submission"] = rng.choice(("queued", "refused", "pending", "verified"))
        if not over and rng.random() < 0.2:
            save["pending"] = rng.choice(("take", "done"))
        if rng.random() < 0.2:
            save["challenge"] = f"?challenge={day}&from={rng.randrange(3)}"
        if not ranked and rng.random() < 0.4:
            state = {key: value | {"assisted": True} for key, value in state.items()}
        saves.append(save | state)
    secret, *others = rng.sample(KEYS, rng.randint(1, 2))
    retired = [key for key in KEYS[:1] if key not in (secret, *others) and rng.random() < 0.3]
    named = rng.randrange(1, 10**6)
    name = {"name": f"chosen at {named}", "named": named}
    return {
        "saves": saves,
        "profile": {"secret": secret, "others": others, "retired": retired} | name,
    }


@pytest.fixture(scope="module")
def outcomes():
    """For each three devices: each as it was, and the outcome of every plan."""
    cases = [[device(rng) for _ in range(3)] for rng in map(random.Random, range(200))]
    return [(found[:3], found[3:]) for found in merge(cases, [0, 1, 2, *ORDERS, *REPEATS])]


def merge(cases, plans):
    asked = json.dumps({"cases": cases, "plans": plans})
    node = ["node", "--import", "./tests/setup.js", "--input-type=module", "--eval", MERGE]
    done = subprocess.run(
        node, cwd=ROOT / "web", input=asked.encode(), stdout=subprocess.PIPE, check=True
    )
    return json.loads(done.stdout)


def finished_games(saves):
    return {
        (save["record"]["seed"], save["record"]["level"], game["moves"])
        for save in saves
        for game in save["record"]["games"][: len(save["summary"]["results"])]
    }


def keys_of(profile):
    return {profile["secret"], *profile["others"]} - {None}


def test_no_finished_game_streak_or_key_is_lost(outcomes):
    for devices, merges in outcomes:
        retired = {key for one in devices for key in one["profile"]["retired"]}
        keys = {key for one in devices for key in keys_of(one["profile"])} - retired
        games = finished_games(save for one in devices for save in one["saves"])
        for merged in merges:
            assert finished_games(merged["saves"]) == games
            assert merged["streak"] >= max(one["streak"] for one in devices)
            assert keys_of(merged["profile"]) == keys
            assert len({save["id"] for save in merged["saves"]}) == len(merged["saves"])


def test_order_and_repeats_change_nothing(outcomes):
    def outcome_of(merged):
        saves = sorted(merged["saves"], key=lambda save: save["id"])
        return saves, merged["profile"]["name"], sorted(merged["profile"]["retired"])

    for _, (first, *rest) in outcomes:
        for merged in rest:
            assert outcome_of(merged) == outcome_of(first)


def attempt(way, share, started, **more):
    stamps = {"started": started, "updated": started, "abandoned": False}
    return {
        "id": f"daily/{DAYS[0]}",
        "kind": "ranked",
        **stamps,
        **position(DAYS[0], way, share),
        **more,
    }


def imported(ours, theirs):
    profile = device(random.Random(0))["profile"]
    devices = [{"saves": saves, "profile": profile} for saves in (ours, theirs)]
    return merge([devices], [[0, 1]])[0][0]["saves"]


def test_a_copy_that_was_played_on_never_becomes_the_ranked_attempt():
    begun, finished = attempt(0, 0.1, started=1), attempt(1, 1, started=2)
    ranked, copy = imported([finished], [begun])
    practised = copy | position(DAYS[0], 0, 1)
    again = {save["kind"]: save["record"] for save in imported([ranked, practised], [begun])}
    assert again == {"ranked": finished["record"], "play": practised["record"]}


def test_a_challenge_passes_to_the_save_that_continues_its_own():
    accepted = attempt(0, 0.1, started=1, challenge="?challenge=x")
    assert imported([accepted], [attempt(0, 1, 1)]) == [attempt(0, 1, 1, challenge="?challenge=x")]
