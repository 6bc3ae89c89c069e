"""Whatever is unfinished can be taken up again."""

import re

from playwright.sync_api import expect


def test_everything_unfinished_can_be_continued_from_home(phone):
    phone.store(guideOffered=True)
    phone.open()
    hands = {}
    for name, query in {
        "Match": "?play=match",
        "Game": "?play=game",
        "Daily puzzle": "?play=Puzzle",
        "Daily #": "?play=daily",
        "Guided game": "?play=tutorial",
    }.items():
        assert phone.jump(query) == "your-turn"
        hands[name] = phone.cards("hand")
    for name, hand in hands.items():
        phone.jump("./")
        if name != "Daily #":  # which has a tile of its own
            phone.press("Unfinished games")
        phone.press(phone.page.get_by_role("button", name=re.compile(f"^{name}")).last)
        assert (phone.wait(), phone.cards("hand")) == ("your-turn", hand)
    phone.jump("./")
    phone.press("First to three wins")
    phone.press("Go on with it instead")
    assert (phone.wait(), phone.cards("hand")) == ("your-turn", hands["Match"])
    assert len(phone.saves()) == len(hands)


def test_the_guided_game_and_a_second_try_at_a_puzzle_resume(phone):
    phone.store()
    phone.open("?play=puzzle")
    for name in ("Menu", "Resign game", "Resign game", "Retry"):
        phone.press(name)
    for query in ("?play=puzzle", "?play=tutorial"):
        expect(phone.page.locator(".result")).to_have_count(0)
        phone.jump(query)
        phone.move(phone.offered()[0])
        hand, count = phone.cards("hand"), len(phone.saves())
        phone.jump("./")
        assert (phone.jump(query), phone.cards("hand")) == ("your-turn", hand)
        assert len(phone.saves()) == count
    assert [save["kind"] for save in phone.saves()] == ["puzzle", "puzzle", "tutorial"]
