"""A visit to every screen."""

import json
from functools import cache

from durak.coach.review import REVIEW_FORMAT
from durak.engine.cards import MORE
from tests.browser.driving import TODAY, days_ago, ranked_save, save_of
from tests.browser.positions import (
    CROWDED,
    HALF_KNOWN,
    beat_or_transfer,
    full_table,
    missed_win,
    position_link,
    table_record,
)
from tests.playing import reviewed
from tests.servers import ROOT, client, eventually


def texts(language):
    return json.loads((ROOT / f"web/locales/{language}.json").read_text(encoding="utf-8"))


@cache
def _short_review():
    return reviewed(missed_win()[0], 1)[0]


def kept_review(save):
    """Where only the look of a screen matters, one short game's review stands for all."""
    review = {"format": REVIEW_FORMAT, "notes": _short_review()["notes"], "next": None}
    games = [str(number + 1) for number in range(len(save["record"]["games"]))]
    digests = dict.fromkeys(games, _short_review()["digest"])
    return {"reviews": dict.fromkeys(games, review), "digests": digests}


def analysis_screens(player, words):
    page = player.page

    def pick(cards):
        for card in cards.split():
            player.press(page.locator(f'[data-pick="{card}"]'))

    player.jump("?view=analysis")
    pick("6D TC")
    page.get_by_role("radio", name=words["analysis.pile.attacks"]).check()
    pick("7C")
    player.press(words["analysis.analyse"])
    page.wait_for_selector("[role=alert]")
    yield "position editor"
    for name, link in {
        "six": "?view=analysis&id=ended&ply=9",
        "two": position_link(HALF_KNOWN),
    }.items():
        player.jump(link)
        page.wait_for_selector(".ranked[data-firm]")
        yield f"analysis for {name}"
    player.press(words["analysis.play_on"])
    yield "play on"
    page.keyboard.press("Escape")
    player.press(page.locator('[data-move="9C"] > button'))
    page.wait_for_selector(".pack")
    yield "unknown hand"
    player.press(page.locator(".bar").get_by_role("button", name=words["analysis.lines"]))
    yield "lines"
    player.jump("?view=enter")
    pick("6D 9C QH TC KS 7S 7H")
    yield "real deal"
    player.press(words["continue"])
    player.wait("your-turn")
    yield "real game"


def every_screen(player, language, **settings):
    """Goes from screen to screen within one visit, and yields the name of each."""
    page, words = player.page, texts(language)
    saves = [save_of(CROWDED, name="full"), save_of(beat_or_transfer(), name="choice")]
    ended = table_record(0, lambda game: game.over, seats=6, teams=True)
    pair = table_record(
        0,
        lambda game: game.mover == 0 and game.discards and max(game.legal) >= MORE,
        seats=3,
        several=True,
    )
    saves += [
        save_of(full_table(), name="six"),
        save_of(ended, name="ended"),
        save_of(pair, name="pair"),
    ]
    daily = ranked_save(TODAY, playedLike="hedgehog", accuracy=86, hardScore=400)
    daily |= (kept := kept_review(daily))
    body = {"player": "ab" * 16, "name": "Мария-Александра", "record": daily["record"]}
    with client(player.url) as site:
        site.post("api/scores", json=body)
        eventually(lambda: site.get(f"api/boards/{TODAY}/easy.json").json()["players"])
    claim = "&from=Мария-Александра&like=hedgehog&games=w140-l-d-w100-w200&score=640"
    player.store(**settings)
    player.open(f"?challenge={days_ago(1)}&level=hard{claim}")
    yield "stranger"
    player.store(
        *saves, save_of(missed_win()[0], name="lost") | kept, daily, level="easy", **settings
    )
    player.open()
    player.wait_for_engine()
    yield "home"
    player.press(words["home.unfinished"])
    yield "unfinished"

    def go(query, shown, save=None):
        player.jump(query, save)
        page.wait_for_selector(shown)

    views = {"rules": ".example", "settings": ".toggle", "stats": ".chart", "archive": ".days"}
    views |= {"learn": ".tile", "you": ".figures"}
    for view, shown in {
        **views,
        "history": ".panel",
        "board": ".ranking",
        "puzzles": ".panel > button",
    }.items():
        go(f"?view={view}", shown)
        yield view
    go("?view=table", ".ladder")
    page.get_by_label(words["preset.teams"]).check()
    page.click("summary")
    page.evaluate("scrollTo(0, 9999)")  # clear of the buttons that stay at the bottom
    yield "setup"
    page.get_by_label(words["preset.two"], exact=True).check()
    go("?view=you", ".figures")
    player.press(words["you.portrait"])
    yield "portraits"
    go("?play=game", ".seat:nth-child(5)", "six")
    yield "six seats"
    player.press(words["bout.last"])
    yield "last bout"
    go("?play=game", ".seat:nth-child(2)", "pair")
    player.press(words["action.several"])
    yield "leads"
    go("?play=game", ".players", "ended")
    yield "result of six"
    go("?view=review&id=ended", ".chip")
    yield "replay of six"
    go("?view=review&id=lost", ".status .grade.blunder")
    yield "review"
    player.press(page.locator(".bar").get_by_role("button", name=words["review.moves"]))
    yield "moves"
    go(f"?view=practice&id=lost&ply={missed_win()[1]}&set=game", ".practice")
    yield "practice"
    go("?view=progress", ".figures")
    yield "progress"
    go("?view=review&id=lost", ".status .grade.blunder")
    player.press(words["proof"])
    yield "proof"
    yield from analysis_screens(player, words)
    go("?play=match", ".pair:nth-child(6)", "full")
    yield "table"
    for name in ("menu", "assist.track"):
        player.press(words[name])
        page.wait_for_selector("dialog")
        yield name
        page.keyboard.press("Escape")
    player.press(page.locator(".title button"))
    yield "rules of the game"
    go("?play=match", ".pass", "choice")
    yield "transfer"
    player.wait()
    player.press(player.card("8H"))
    yield "chooser"
    go("?play=tutorial", ".status .turn")
    yield "tutorial"
    go("?play=daily", ".lesson a", daily["id"])
    yield "result"
    player.press(words["result.details"])
    page.wait_for_selector("dialog .figures")
    yield "details"
    go(f"?challenge={TODAY}&level=hard{claim}", ".claimed")
    yield "invitation"
    go(f"?challenge={TODAY}&level=easy{claim}", ".rivalry")
    yield "rivalry"
    player.press(words["result.details"])
    page.wait_for_selector(".comparison table")
    yield "comparison"
    go("?view=archive", ".rivals")
    yield "calendar with friends"
    go("?view=friends", "form")
    yield "friends"
    go("?play=daily&date=x", "[role=alert]")
    yield "error"
