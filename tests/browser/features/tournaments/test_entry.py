"""A seat is promised only to a player who will get it. On the real server."""

from playwright.sync_api import expect

from tests.browser.support.axe import AXE, FINDINGS
from tests.browser.support.player import SERVER_DOWN
from tests.browser.tours.tournaments import MINUTE

PROMISE = "přeneseme vás ke stolu"


def announce(organiser):
    settings = {"name": "Noční pohár", "seats": 2, "rounds": 2, "listed": False}
    starts_at = organiser.ok("ping")["now"] + 60 * MINUTE
    cup = organiser.ok("create_tournament", starts_at=starts_at, **settings)["tournament"]["id"]
    organiser.ok("join_tournament", tournament=cup)
    return cup


def test_with_a_match_unfinished_the_page_says_so_and_offers_the_choice(visit, site, person):
    organiser, friend, jana = person(), person(), person()
    cup = announce(organiser)
    jana.ok("join_tournament", tournament=cup)
    code = friend.ok("create_table", seats=2, rules={"step_seconds": None})["code"]
    jana.ok("join_table", code=code)
    table = friend.wait_until(bool)["table"]
    jana.close()
    axe = AXE.read_text(encoding="utf-8")
    player = visit(f"{site.url}/tournament/{cup}", device="phone", before=axe).take_over(jana)
    page = player.page
    player.sees("Máte rozehranou jinou partii.")
    expect(page.get_by_text(PROMISE)).to_have_count(0)
    assert page.evaluate(FINDINGS) == []

    player.press("Herna")
    expect(page.locator(".appointment")).to_contain_text("Máte rozehranou jinou partii.")
    player.press("Vybrat, co dál")
    player.press("Dohrát partii")
    expect(page).to_have_url(f"{site.url}/table/{table}")
    page.go_back()
    player.press("Vzdát partii")
    player.press("Ponechat partii")
    assert friend.ok("sync", table=table)["view"]["status"] != "finished"
    player.confirm("Vzdát partii")
    player.sees(PROMISE)

    organiser.ok("start_tournament", tournament=cup)
    player.sees("1. kolo · do limitu")
    player.press("Nabídka")
    player.press("Pořadí turnaje")
    player.sees("Váš stůl ještě hraje.")
    expect(page.locator(".clash")).to_have_count(0)  # Its own table is no obstacle.

    organiser.ok("leave_tournament", tournament=cup)
    marked = page.locator(".standings tr", has_text="odhlášeno")
    expect(marked).to_contain_text([organiser.name])


def test_a_wait_is_warned_of_and_offline_nothing_is_counted_down(visit, own_site, person):
    site = own_site()
    organiser = person(url=site.url)
    cup = announce(organiser)
    organiser.ok("join_queue", seats=4)
    player = visit(f"{site.url}/tournament/{cup}", device="phone")
    page = player.page
    player.press("Založit účet")
    player.submit_sign_up()
    player.press("Přihlásit se do turnaje")
    player.sees(PROMISE)
    player.press("Herna")
    player.press("Najít soupeře")
    player.press("K turnaji")
    player.sees("Čekáte i na jinou partii.")
    expect(page.get_by_text(PROMISE)).to_have_count(0)
    player.press("Přestat čekat")
    player.sees(PROMISE)

    player.press("Herna")
    player.change("Hra s lidmi").get_by_role("radio", name="4").first.check()
    player.sees("čeká 1")
    expect(page.get_by_role("timer")).to_be_visible()
    player.tolerated.append(SERVER_DOWN)
    site.kill()
    player.sees("Tyto údaje se teď neobnovují")
    expect(page.get_by_role("timer").or_(page.get_by_text("čeká 1"))).to_have_count(0)
    site.start()
    expect(page.get_by_role("timer")).to_be_visible()
    expect(page.get_by_text("Tyto údaje se teď neobnovují")).to_have_count(0)
