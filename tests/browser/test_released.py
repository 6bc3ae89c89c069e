"""What a browser stored, exported and shared at each released commit."""

import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from durak.engine.cards import listed
from durak.formats.records import replay
from tests.playing import names
from tests.released.frozen import FIRST, RELEASES, SECOND, frozen, kept, path_of
from tests.released.server import second_server

BROWSERS = {release: frozen(release, "browser.json") for release in RELEASES}
ANIMALS = {"Easy": "Hare", "Medium": "Wolf", "Hard": "Bear"}
UNFINISHED = {FIRST: {"play", "retry", "tutorial"}, SECOND: {"play", "retry", "tutorial", "puzzle"}}


def visitor(visit, release, **options):
    player = visit(**options)
    player.set_clock(BROWSERS[release].get("time", "2026-12-25T20:00Z"))
    return player


def returning(visit, release, **options):
    player = visitor(visit, release, **options)
    player.store(*BROWSERS[release]["saves"])
    items = BROWSERS[release]["localStorage"]
    player.page.evaluate("(items) => Object.assign(localStorage, items)", items)
    return player


def check_everything_is_there(player, release):
    page, shown, backup = (
        player.page,
        BROWSERS[release]["statistics"],
        frozen(release, "backup.json"),
    )
    player.open("?view=stats")
    expect(page.locator(".figures dd")).to_have_text(shown["figures"])
    # A level now goes by its animal's name, and has no row until it has been played.
    played = [row for row in shown["records"] if not row.endswith("0–00–0–0")]
    expected = [re.sub("|".join(ANIMALS), lambda level: ANIMALS[level[0]], row) for row in played]
    assert sorted(page.locator(".records tbody tr").all_text_contents()) == sorted(expected)
    player.open("?view=settings")
    for label in ("Instant", "By rank", "Four-colour deck"):
        expect(page.get_by_label(label)).to_be_checked()
    expect(page.get_by_label("Vibration")).not_to_be_checked()
    stored = {save["id"]: save for save in player.saves()}
    for old in backup["saves"]:
        assert kept(old, stored[old["id"]]) == old
    assert kept(backup["profile"], player.profile()) == backup["profile"]


@pytest.mark.parametrize("release", RELEASES)
def test_stored_saves_settings_and_profile_open_whole_and_play_on(visit, release):
    phone, saves = returning(visit, release), BROWSERS[release]["saves"]
    check_everything_is_there(phone, release)
    unfinished = [save for save in saves if not (save["summary"]["over"] or save["abandoned"])]
    assert {save["kind"] for save in unfinished} == UNFINISHED[release]
    for save in unfinished:
        assert phone.jump("?play=match", save["id"]) == "your-turn"
        assert sorted(phone.cards("hand")) == sorted(save["screen"]["hand"])
        move = phone.offered()[0]
        phone.move(move)
        before = save["record"]["games"][-1]["moves"].split()
        assert phone.record_in_play()["games"][-1]["moves"].split()[len(before)].lstrip(">") == move


@pytest.mark.parametrize("release", RELEASES)
def test_a_backup_imports_whole(visit, release):
    phone = visitor(visit, release)
    phone.open("?view=settings")
    phone.page.locator("input[type=file]").set_input_files(path_of(release, "backup.json"))
    phone.sees(f"added or updated: {len(BROWSERS[release]['saves'])}", "#notices")
    check_everything_is_there(phone, release)


def check_opens_the_same_cards(phone, release, link):
    assert phone.open(link + "&speed=instant") == "your-turn"
    record, records = (
        phone.record_in_play(),
        [save["record"] for save in BROWSERS[release]["saves"]],
    )
    old = next(old for old in records if old.get("seed") == record["seed"])
    assert record.get("rules") == old.get("rules")
    assert sorted(phone.cards("hand")) == sorted(names(listed(replay(old).position(0).hands[0])))


def test_shared_links_open_the_same_cards(visit):
    phone, links = visitor(visit, FIRST), dict(BROWSERS[FIRST]["links"])
    phone.open(links.pop("replay"))
    expect(phone.page.locator(".seat [data-shown]").first).to_be_visible()
    for link in links.values():
        check_opens_the_same_cards(phone, FIRST, link)


def test_a_shared_challenge_and_a_bigger_table_open_as_they_did(visit):
    phone, links = visitor(visit, SECOND), BROWSERS[SECOND]["links"]
    phone.open(links["challenge"])
    for text in ("Аня", "660 points", "Against Hare"):
        phone.sees(text, ".invitation")
    check_opens_the_same_cards(phone, SECOND, links["teams"])


@pytest.mark.reviews
@pytest.mark.timeout(600)  # eight whole reviews, beside the other tests
def test_games_that_the_earlier_coach_reviewed_are_reviewed_again(visit):
    phone = returning(visit, SECOND)
    phone.open("?view=progress")
    expect(phone.page.locator(".figures dd")).to_have_text([re.compile(r"^\d+%$")] * 3)
    expect(phone.page.locator("main [role=status]").first).to_be_empty(timeout=480_000)
    now = {save["id"]: save for save in phone.saves()}
    for old in BROWSERS[SECOND]["saves"]:
        assert now[old["id"]].get("digests", {}).keys() >= old.get("digests", {}).keys()
        assert now[old["id"]].get("practice") == old.get("practice")


def test_accuracies_practice_puzzles_and_the_challenge_are_all_there(visit):
    """The stand-in's coach finds nothing, so every figure here is one that was kept."""
    phone, browser = returning(visit, SECOND), BROWSERS[SECOND]
    phone.open("?view=progress")
    for save in browser["saves"]:
        for digest in save.get("digests", {}).values():
            expect(phone.page.locator("main p.unseen")).to_contain_text(
                f"{digest['accuracy']:.0f}%"
            )
    phone.open("?view=puzzles")
    expect(phone.page.locator(".figures dd")).to_have_text(browser["puzzles"])
    daily = next(save for save in browser["saves"] if save["kind"] == "ranked")
    phone.jump("?play=daily", daily["id"])
    phone.details()
    expect(phone.page.locator(".comparison tfoot td")).to_have_text(["660", "640"])
    phone.sees(f"Bear scored {daily['hardScore']}", ".share-text")
    now = {save["id"]: save for save in phone.saves()}
    for old in browser["saves"]:
        for key in {"practice", "challenge"} & old.keys():
            assert now[old["id"]][key] == old[key]


@pytest.fixture
def server(tmp_path, site):
    with second_server(tmp_path, "--site", site) as process:
        yield process


def test_the_friends_game_and_the_circle_go_on_at_the_upgraded_server(visit, server):
    phone = returning(visit, SECOND, url=server.url)
    table, *_, circle = (
        case
        for case in frozen(SECOND, "server-answers.jsonl")
        if case["route"].startswith(("tables/", "circles/"))
    )
    phone.open()
    phone.press("Boris")
    phone.sees("Boris", ".seats")
    assert urlsplit(phone.page.url).query == table["route"].replace("tables/", "table=")
    assert sorted(phone.cards("hand")) == sorted(table["answer"]["view"]["hand"])
    phone.jump("?view=friends")
    phone.press(circle["answer"]["title"])
    expect(phone.page.locator(".guests bdi")).to_have_text(["Аня", "Boris", "Clara"])
