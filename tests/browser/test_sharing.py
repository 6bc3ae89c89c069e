"""Sharing a result, on devices that can and cannot."""

from playwright.sync_api import expect

from tests.browser.driving import TODAY, ranked_save

SHARE = "navigator.canShare = () => true; navigator.share = async (data) => {{ {} }}"


def open_result(player):
    player.store(ranked_save(TODAY))
    player.open()
    player.press("Your score")
    player.wait("match-over")


def test_with_no_share_or_clipboard_api_the_text_is_selected(visit, host):
    player = visit(host.url.replace("127.0.0.1", "plain.test"))
    open_result(player)
    assert player.page.evaluate("[isSecureContext, navigator.clipboard]") == [False, None]
    player.press(player.page.locator("[data-action=share]"))
    player.sees("Copy this text")
    assert "?challenge=" in player.page.evaluate("getSelection().toString()")
    player.wait_for_engine()


def test_a_cancelled_share_does_nothing_and_copy_is_always_there(visit):
    cancel = SHARE.format("throw new DOMException('', 'AbortError')")
    player = visit(script=cancel, permissions=["clipboard-read", "clipboard-write"])
    open_result(player)
    player.page.evaluate("navigator.clipboard.writeText('untouched')")
    player.press(player.page.locator("[data-action=share]"))
    assert player.page.evaluate("navigator.clipboard.readText()") == "untouched"
    assert player.page.locator("#notices p").count() == 0
    player.details()
    player.press("Copy")
    expect(player.page.locator("#notices")).to_have_text("Copied.")
    assert "Daily #" in player.page.evaluate("navigator.clipboard.readText()")
