"""Playing with no account."""

import re

import pytest
from playwright.sync_api import expect

from tests.admin.terminal import Admin
from tests.browser.support.matches import win_by_resignation


def guest_mark(player, place):
    return player.page.locator(f"{place} .guest-mark")


def test_one_tap_deals_a_short_match_and_its_end_offers_an_account(visit, site):
    player = visit(site.url, device="phone")
    player.press("Hrát")
    view = player.view()
    assert (view["kind"], view["rules"]["deals"], view["deadline"]) == ("practice", 4, None)
    assert view["players"][view["seat"]]["guest"]
    player.play_up_to("draw")

    second_tab = visit(f"{site.url}/practice", beside=player)
    assert second_tab.view()["table"] == view["table"]
    second_tab.page.close()
    player.view()
    player.resign()
    player.sees("jen v tomto prohlížeči")
    player.press("Založit účet")
    player.sees("zůstanou vám v něm všechny partie")
    player.submit_sign_up("Vlasta")
    player.sees("Hrajete jako Vlasta")
    player.press("Profil")
    expect(player.page.get_by_role("link", name="Cvičná partie")).to_have_count(1)


def test_going_back_from_the_first_table_deals_no_second_one(visit, site):
    player = visit(site.url, device="phone")
    player.press("Hrát")
    player.view()
    player.page.go_back()
    player.sees("Máte rozehranou partii.")
    assert [request["action"] for request in player.sent].count("practice") == 1


def test_an_invitation_asks_only_for_a_name_which_shows_as_a_guests(visit, site):
    host = visit(f"{site.url}/play", device="phone")
    host.press("Založit stůl…")
    host.fill("Jméno", "Děda")
    host.press("Uložit jméno")
    host.press("Založit stůl")
    link = host.page.get_by_label("Odkaz").input_value()

    guest = visit(f"{link}.", device="phone")
    expect(guest.page.get_by_role("textbox")).to_have_count(1)
    assert guest.sockets == []
    guest.fill("Jméno", "Počítač")
    guest.press("Přisednout ke stolu")
    expect(guest.page.get_by_role("alert")).to_contain_text("jméno", ignore_case=True)
    guest.fill("Jméno", "Děda")
    guest.press("Uložit jméno")
    assert [seat["name"] for seat in guest.view()["players"]] == ["Děda", "Děda"]
    host.view()
    host.resign()
    expect(guest_mark(guest, ".places")).to_have_count(2)


@pytest.mark.parametrize("address", ["/bots", "/tournaments/new"])
def test_what_needs_an_account_offers_one_and_then_opens(visit, site, address):
    player = visit(f"{site.url}/practice", device="phone")
    player.view()
    player.page.goto(site.url + address)
    player.sees("K tomu potřebujete účet.")
    player.submit_sign_up()
    expect(player.page).to_have_url(site.url + address)
    player.sees("Máte rozehranou partii.")


def test_a_guest_who_is_erased_is_told_and_can_start_afresh(visit, site):
    player = visit(f"{site.url}/practice", device="phone")
    first = player.view()
    token = player.page.evaluate("localStorage['zolik.guest']")
    player.page.goto(f"{site.url}/account")
    player.press("Smazat hosta…")
    player.press("Smazat hosta navždy")
    player.sees("Host je smazaný")

    # As a browser finds it after ninety days.
    player.page.evaluate("token => localStorage['zolik.guest'] = token", token)
    player.page.goto(f"{site.url}/practice")
    player.sees("Host je smazaný")
    player.press("Rozumím")
    again = player.view()
    assert again["players"][again["seat"]]["id"] != first["players"][first["seat"]]["id"]


def test_with_guests_off_the_one_tap_leads_through_the_sign_up(visit, own_site):
    site = own_site("--guests=0")
    player = visit(f"{site.url}/practice", device="phone")
    player.sees("Bez účtu se tu teď hrát nedá.")
    player.submit_sign_up()
    assert player.view()["kind"] == "practice"


def test_a_guest_past_the_operators_limit_is_told_and_can_still_read(visit, own_site):
    site = own_site("--guests=1")
    visit(f"{site.url}/practice").view()
    late = visit(f"{site.url}/practice", device="phone")
    late.sees("Bez účtu se tu teď hrát nedá.")
    late.page.goto(f"{site.url}/leaderboard")
    expect(late.page.get_by_role("heading", name="Žebříček")).to_be_visible()


def test_reading_needs_no_account_and_stores_nothing(visit, site, person):
    jana = person()
    table = win_by_resignation(jana, person())
    starts_at = jana.ok("ping")["now"] + 86_400_000
    settings = {"name": "Pohár pro čtenáře", "seats": 2, "rounds": 1, "starts_at": starts_at}
    cup = jana.ok("create_tournament", **settings)["tournament"]["id"]
    Admin("--data", site.data).ok("advertise", cup)

    reader = visit(f"{site.url}/player/{jana.id}", device="phone")
    reader.press(reader.page.locator(f"[href='/match/{table}']"))
    reader.sees("Ověřit míchání")
    reader.press("Žebříček")
    reader.until(lambda: any("players" in message for message in reader.heard))
    reader.press("Herna")
    reader.press("Turnaje")
    reader.press(reader.page.get_by_role("link", name="Pohár pro čtenáře"))
    reader.sees("Dívat se můžete i bez něj.")
    jana.ok("cancel_tournament", tournament=cup)

    assert len(reader.sockets) == 1
    assert all(re.match("get_|list_|ping", request["action"]) for request in reader.sent)
    assert [message for message in reader.heard if message["type"] == "error"] == []
    stored = reader.page.evaluate("Object.keys({...localStorage, ...sessionStorage})")
    assert stored == ["zolik.preferences"]  # The tests' own.


def test_a_tables_address_tells_a_newcomer_to_ask_for_the_invitation(visit, site):
    player = visit(f"{site.url}/table/0000", device="phone")
    player.sees("požádejte ho o pozvánku")
    player.press("Sedím u něj, přihlásit se")
    expect(player.page).to_have_url(f"{site.url}/sign-in")
