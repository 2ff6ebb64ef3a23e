"""The leaderboard and a player's history, on the real server."""

import re

from playwright.sync_api import expect

from tests.browser.support.matches import win_by_resignation
from tests.browser.support.remote import Remote
from tests.support.world import World, beat


def test_established_players_are_ranked_and_their_history_comes_in_pages(visit, own_site, person):
    site = own_site()
    jana, petr, novice = (person(name, site.url) for name in ("Jana", "Petr", "Nováček"))
    others = [person(url=site.url) for _ in range(4)]
    # Only a leaver's loss counts before a deal is scored.
    tables = [win_by_resignation(winner, jana) for winner in others + [petr] * 20]
    for winner in others * 6 + [jana]:
        last = win_by_resignation(winner, petr)
    win_by_resignation(others[0], novice)
    ratings = [str(one.ok("get_player")["player"]["rating"]) for one in (jana, petr)]

    player = visit(f"{site.url}/leaderboard").take_over(novice)
    player.sees("Zatím máte partií 1")
    rows = player.page.locator(".leaders tbody tr")
    expect(rows).to_have_text([f"1.Jana24{ratings[0]}", f"2.Petr25{ratings[1]}"])
    player.page.get_by_role("radio", name="Boti").check()
    player.sees("Žádný bot zatím nemá")
    player.page.get_by_role("radio", name="Lidé").check()
    player.press("Jana")
    expect(player.page.get_by_role("row", name="Se soupeři")).to_have_text(re.compile(r"251\s4"))
    player.press("Starší partie")
    links = player.page.locator("[href^='/match/']")
    expect(links).to_have_count(25)
    shown = links.evaluate_all("all => all.map(link => link.pathname.split('/')[2])")
    assert shown == [last, *tables[::-1]]


def test_figures_that_are_left_open_say_their_time_and_can_be_read_afresh(
    visit, site, sqlite_store
):
    world = World(sqlite_store)
    jana, petr, novice = (world.connect() for _ in range(3))
    for one, name in ((jana, "Jana"), (petr, "Petr"), (novice, "Nováček")):
        one.ok("set_name", name=name)
    for winner in [world.connect() for _ in range(5)] * 2:
        beat(winner, jana, unplayed=True)
    player = visit(f"{site.url}/leaderboard", script=Remote(novice), timezone_id="UTC")
    when = re.compile(r"Stav k\s25\.\s12\.\s2026 0:5\d")
    matches = player.page.get_by_role("row", name="Jana").get_by_role("cell").nth(1)
    expect(matches).to_have_text("10")
    player.sees(when)
    beat(petr, jana, unplayed=True)
    player.press("Načíst znovu")
    expect(matches).to_have_text("11")

    player.press("Jana")
    player.sees("11 hodnocených partií")
    player.sees(when)
    expect(player.page.locator("[href^='/match/']")).to_have_count(11)
    beat(petr, jana, unplayed=True)
    player.press("Načíst znovu")
    player.sees("12 hodnocených partií")
    expect(player.page.locator("[href^='/match/']")).to_have_count(12)
