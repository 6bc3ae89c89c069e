"""The four languages: choosing one, and fitting it on a small screen."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.auditing import OVERFLOWS
from tests.browser.positions import (
    table_record,
)
from tests.browser.screens import every_screen


@pytest.mark.parametrize("language", ["en", "ru", "uk", "ro"])
def test_the_browsers_language_is_used_alone_and_fits_320_px(visit, server, language):
    player, catalogs = visit(server.url, size=(320, 568), locale=language), set()
    player.page.on(
        "request", lambda request: catalogs.update(re.findall(r"-(\w\w)-\w+\.json", request.url))
    )
    findings = {
        screen: player.page.evaluate(OVERFLOWS, True) for screen in every_screen(player, language)
    }
    assert {screen: found for screen, found in findings.items() if found} == {}
    assert (catalogs, player.page.get_attribute("html", "lang")) == ({language}, language)


def test_language_and_indices_can_be_switched(phone):
    phone.open()
    ace = phone.page.locator(".hero .card").nth(3)
    latin = ace.inner_html()
    phone.open("?view=settings")
    phone.page.get_by_label("Cyrillic").check()
    phone.page.get_by_label("Русский").click()
    expect(phone.page.get_by_role("heading", level=1)).to_have_text("Настройки")
    phone.open()
    assert ace.inner_html() != latin


@pytest.mark.parametrize(("stored", "ace"), [({}, "Т"), ({"cyrillic": False}, "A")])
def test_russian_has_its_own_indices_unless_others_were_chosen(visit, stored, ace):
    player = visit(locale="ru")
    player.resume(
        table_record(
            0,
            lambda game: (
                game.mover == 0
                and game.attacks[-1:] == (32,)
                and game.defender == 0
                and not game.taking
            ),
        ),
        **stored,
    )
    player.sees(f"{ace}♣", ".status")
