"""Which language the site speaks."""

import re

from playwright.sync_api import expect


def test_the_language_follows_the_browser_until_the_player_chooses(visit, site):
    player = visit(site.url, locale="en-GB")
    expect(player.button("Play")).to_be_visible()
    player.press("Česky")
    player.page.reload()
    expect(player.page.locator("html")).to_have_attribute("lang", "cs")
    player.sign_up().practise()

    player.press("Nabídka")
    player.press("Nastavení")
    player.page.get_by_role("radio", name="English").check()
    player.press("Close")
    expect(player.page.locator(".seats")).to_contain_text(re.compile("Computer"))
    player.press("Rules")
    player.sees("A low ace counts 10 too")
