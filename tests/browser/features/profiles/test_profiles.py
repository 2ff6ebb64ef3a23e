"""The leaderboard and a player's history, on the real server."""

import re

from playwright.sync_api import expect

from tests.browser.support.matches import win_by_resignation


def test_established_players_are_ranked_and_their_history_comes_in_pages(visit, own_site, person):
    site = own_site()
    jana, petr, novice = (person(name, site.url) for name in ("Jana", "Petr", "Nováček"))
    tables = [win_by_resignation(jana, petr) for _ in range(24)]
    win_by_resignation(novice, petr)
    ratings = [str(one.ok("get_player")["player"]["rating"]) for one in (jana, petr)]

    player = visit(f"{site.url}/leaderboard").take_over(novice)
    player.sees("Zatím jich máte 1")
    rows = player.page.locator(".leaders tbody tr")
    expect(rows).to_have_text([f"1.Jana24{ratings[0]}", f"2.Petr25{ratings[1]}"])
    player.page.get_by_role("radio", name="Boti").check()
    player.sees("nemá žádný bot")
    player.page.get_by_role("radio", name="Lidé").check()
    player.press("Jana")
    expect(player.page.get_by_role("row", name="Se soupeři")).to_have_text(re.compile(r"2424\s100"))
    player.press("Starší partie")
    links = player.page.locator("[href^='/match/']")
    expect(links).to_have_count(24)
    shown = links.evaluate_all("all => all.map(link => link.pathname.split('/')[2])")
    assert shown == tables[::-1]
