"""A family's Sundays, on their phones."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.player import SERVER_DOWN, play_until
from tests.browser.support.remote import Remote
from tests.browser.support.sight import faults_of
from tests.support.rooms import Family
from tests.support.world import World
from tests.support.world import play_until as play_by_socket

TEXT = "<img src=x onerror=alert(1)> Hrajeme? https://example.org"


def test_one_account_and_three_guests_play_talk_adjourn_survive_a_restart_and_finish(
    visit, own_site
):
    site = own_site()
    host = visit(site.url, device="phone").sign_up("Jana")
    host.press("Založit partu")
    host.fill("Název party", "Neděle")
    host.press(host.page.get_by_text("Pravidla:"))
    host.page.get_by_label("Nejvyšší počet rozdání").select_option("1")
    host.page.get_by_label("Počet karet do ruky").select_option("10")
    host.page.get_by_label("Body na první vyložení").fill("0")
    host.press("Založit")
    link = host.page.get_by_label("Odkaz", exact=True).input_value()
    expect(host.page).to_have_url(link)

    guests = []
    for nickname in ("Děda", "Eva", "Tonda"):
        guests.append(guest := visit(link, device="phone"))
        guest.fill("Vaše přezdívka", nickname)
        guest.press("Přidat se k partě")
        guest.sees("Skóre party")
    family = [host, *guests]
    guests[0].fill("Vaše zpráva", TEXT)
    guests[0].press("Poslat")
    for member in family:
        member.sees(TEXT)
    assert host.page.locator(".lines :is(a, img)").count() == 0

    guests[1].press("Svolat ke hře")
    for member in (host, guests[0], guests[2]):
        member.press("Přisednout")
    play_until(lambda view: view["turns"] == 2, *family)
    host.press("Povídání")
    host.fill("Vaše zpráva", "Musím vařit.")
    host.press("Poslat")
    guests[2].press(guests[2].page.get_by_role("button", name="Povídání"))
    guests[2].sees("Musím vařit.")
    hands = [sorted(member.cards_in(member.hand)) for member in family]
    host.press("Nabídka")
    host.press("Přerušit partii")
    host.press("Přerušit")
    for member in family:
        member.sees("Partie je přerušená")
        member.tolerated.append(SERVER_DOWN)
    guests[0].press("Dohrát")  # Its page says so again on its next connection.
    guests[0].sees("Ještě chybí")

    site.kill()
    site.start()
    for member in (host, *guests[1:]):
        member.page.goto(link)
        tables = member.page.get_by_role("region", name="Stoly party")
        member.press(tables.get_by_role("button", name="Dohrát"))
    for member in family:
        expect(member.hand.first).to_be_visible()
    assert [sorted(member.cards_in(member.hand)) for member in family] == hands
    ended = play_until(lambda view: view["status"] == "finished", *family)

    guests[0].press("Zpět do party")
    score = guests[0].page.get_by_role("region", name="Skóre party")
    for player in ended["players"]:
        row = score.get_by_role("row").filter(has_text=player["nickname"])
        expect(row.get_by_role("cell")).to_have_text([str(int(player["place"] == 1)), "1"])
    guests[0].press(guests[0].page.get_by_role("link", name="přehrát záznam"))
    guests[0].sees("Ověřit míchání")
    assert "Hrajeme" not in site.output
    assert "vařit" not in site.output


@pytest.mark.parametrize("size", [(320, 560), (640, 360)])
def test_talk_covers_no_card_and_moves_no_hand(visit, site, sqlite_store, size):
    family = Family(World(sqlite_store), 5)
    me, other, *_ = seated = [family.host, *family.guests[:3]]
    family.sit(*seated)
    play_by_socket(seated, lambda view: len(view["melds"]) > 3 and me.is_to_move)
    family.guests[3].ok("watch", table=me.table)
    viewport = dict(zip(("width", "height"), size, strict=True))
    player = visit(
        f"{site.url}/play", script=(remote := Remote(me)), device="phone", viewport=viewport
    )
    player.sees("Dívá se: Bára")
    player.until(lambda: remote.count("get_talk"))
    hand = player.page.locator(".hand").bounding_box()

    other.ok("say", table=other.table, text="Dlouhá zpráva. " * 13)
    player.sees("Dlouhá zpráva.")
    assert faults_of(player.page) == []
    player.press("Povídání, nové zprávy")
    expect(player.button("Poslat")).to_be_in_viewport(ratio=1)
    assert faults_of(player.page) == []
    assert player.page.locator(".hand").bounding_box() == hand
