"""Organisers and players of tournaments on the real server."""

import re
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from tests.admin.terminal import Admin
from tests.browser.support.axe import AXE, FINDINGS
from tests.browser.support.player import SERVER_DOWN, play_until

ZONE = "Europe/Prague"


def tomorrow_at(hour):
    day = datetime.now(ZoneInfo(ZONE)) + timedelta(days=1)
    return day.replace(hour=hour, minute=0, second=0, microsecond=0)


def typed(time):
    return time.strftime("%Y-%m-%dT%H:%M")


def last_sent(player, action):
    return [request for request in player.sent if request["action"] == action][-1]


def confirm(player, button):
    player.confirm(button)
    expect(player.page.get_by_role("dialog")).to_have_count(0)


def is_at_fault(player, label, message):
    field = player.page.get_by_label(label, exact=True)
    expect(field).to_have_attribute("aria-invalid", "true")
    expect(field).to_have_accessible_description(re.compile(message))
    return field


def test_an_organiser_is_told_of_bad_settings_then_announces_puts_off_and_cancels(visit, site):
    axe = AXE.read_text(encoding="utf-8")
    player = visit(site.url, timezone_id=ZONE, before=axe).sign_up()
    page = player.page
    player.press("Uspořádat turnaj")
    player.sees("Potrvá asi 1 h 5 min.")
    player.sees("Partie budou hodnocené.")
    player.fill("Začátek", typed(tomorrow_at(19) - timedelta(days=2)))
    player.fill("Počet kol", "10")
    page.keyboard.press("Enter")
    expect(is_at_fault(player, "Název", "2 až 60")).to_be_focused()
    is_at_fault(player, "Začátek", "budoucnu")
    is_at_fault(player, "Počet kol", "1 až 9")
    assert page.evaluate(FINDINGS) == []

    player.fill("Název", "\u3164" * 3)  # Only the server knows that these draw nothing.
    player.fill("Začátek", typed(tomorrow_at(19)))
    player.fill("Počet kol", "2")
    player.fill("Přestávka (min)", "1,5")
    page.get_by_role("radio", name="3").check()
    page.get_by_role("radio", name="Jen s odkazem").check()
    player.sees("protože turnaj není vypsaný")
    player.sees("Skončí kolem 19:40.")
    page.get_by_text("nejvýš 3 rozdání").click()
    expect(page.get_by_label("Časový limit kroku")).not_to_contain_text("bez omezení")
    player.press("Vypsat turnaj")
    expect(is_at_fault(player, "Název", "viditelných")).to_be_focused()
    player.fill("Název", "Pohár <b>klubu</b>")
    player.press("Vypsat turnaj")
    expect(page.get_by_role("heading", level=1)).to_have_text("Pohár <b>klubu</b>")
    asked = last_sent(player, "create_tournament")
    assert asked["starts_at"] == tomorrow_at(19).timestamp() * 1000
    assert (asked["seats"], asked["rules"]["deals"], asked["break_seconds"]) == (3, 3, 90)
    expect(page.get_by_label("Odkaz", exact=True)).to_have_value(page.url)

    player.press("Přihlásit se do turnaje")
    player.sees("Jste přihlášeni.")
    expect(player.button("Začít hned")).to_be_disabled()
    assert page.evaluate(FINDINGS) == []
    confirm(player, "Odhlásit se z turnaje")
    player.sees("Není přihlášen nikdo.")

    player.press("Odložit")
    player.fill("Začátek", typed(tomorrow_at(19) + timedelta(days=200)))
    player.press("Uložit nový začátek")
    is_at_fault(player, "Začátek", "180 dní")
    player.fill("Začátek", typed(tomorrow_at(21)))
    player.press("Uložit nový začátek")
    expect(page.locator(".progress")).to_contain_text("21:00")

    confirm(player, "Zrušit turnaj")
    player.sees("Turnaj byl zrušen")
    expect(player.button("Přihlásit se do turnaje")).to_have_count(0)
    player.press("Turnaje")
    expect(page.get_by_role("region", name="Vaše minulé turnaje")).to_contain_text("Zrušen")
    page.goto(f"{site.url}/tournament/nikde")
    player.sees("Takový turnaj neexistuje")


def test_it_starts_by_itself_and_a_phone_that_was_locked_wakes_at_its_table(visit, site, person):
    organiser, rival = person(), person()
    settings = {"name": "Noční pohár", "seats": 2, "rounds": 1, "listed": False}
    starts_at = int(tomorrow_at(19).timestamp() * 1000)
    cup = organiser.ok("create_tournament", starts_at=starts_at, **settings)["tournament"]["id"]
    rival.ok("join_tournament", tournament=cup)
    player = visit(f"{site.url}/tournament/{cup}", device="phone")
    player.press("Založit účet")
    player.submit_sign_up()
    player.press("Přihlásit se do turnaje")
    player.sees("Jste přihlášeni.")
    player.press("Žebříček")
    expect(player.page.get_by_role("heading", name="Žebříček")).to_be_visible()  # Its files came.

    player.tolerated.append(SERVER_DOWN)
    player.page.context.set_offline(True)
    soon = organiser.ok("ping")["now"] + 5000
    organiser.ok("postpone_tournament", tournament=cup, starts_at=soon)
    table = rival.wait_until(lambda view: view["kind"] == "tournament")["table"]
    expect(player.page).to_have_url(f"{site.url}/leaderboard")
    player.page.context.set_offline(False)
    expect(player.page).to_have_url(f"{site.url}/table/{table}")

    rival.ok("resign", table=table)
    player.press("Pořadí turnaje")
    player.sees("Končíte na 1. místě a máte 1 bod.")


def seated_and_resting(players, number):
    """Of three players, the two who are taken to this round's table, and the one with the bye."""
    note = f"{number}. kolo · poslední rozdání"

    def seated():
        return [player for player in players if player.page.get_by_text(note).count()]

    players[0].until(lambda: len(seated()) == 2)
    return seated(), next(player for player in players if player not in seated())


@pytest.mark.timeout(900)
def test_three_people_play_a_whole_tournament(visit, own_site):
    site = own_site()
    jana = visit(site.url).sign_up("Jana")
    jana.press("Uspořádat turnaj")
    jana.fill("Název", "Klubový večer")
    jana.fill("Počet kol", "2")
    jana.fill("Přestávka (min)", "30")
    jana.page.get_by_text("Pravidla partie").click()
    jana.page.get_by_label("Nejvyšší počet rozdání").select_option("1")
    jana.press("Vypsat turnaj")
    jana.press("Přihlásit se do turnaje")
    link = jana.page.get_by_label("Odkaz", exact=True).input_value()

    petr = visit(link, device="phone")
    petr.sees("Klubový večer")
    petr.press("Založit účet")
    petr.sees("Máte pozvánku na turnaj.")
    petr.submit_sign_up("Petr")
    petr.press("Přihlásit se do turnaje")
    petr.sees("Jste přihlášeni.")
    petr.press("Jak turnaje fungují")
    expect(petr.page.get_by_role("heading", name="Jak funguje turnaj?")).to_be_in_viewport()

    Admin("--data", site.data).ok("advertise", link)
    vera = visit(site.url).sign_up("=Věra")
    vera.press(vera.page.get_by_role("link", name="Klubový večer"))
    vera.press("Přihlásit se do turnaje")
    vera.sees("Jste přihlášeni.")
    vera.press("Žolík")
    vera.sees("kolo vynecháte")
    vera.practise()

    players, names = (jana, petr, vera), {jana: "Jana", petr: "Petr", vera: "=Věra"}
    jana.sees("3 hráči")
    confirm(jana, "Začít hned")
    pair, resting = seated_and_resting(players, 1)
    resting.page.goto(link)
    resting.sees("V tomto kole máte volno")
    leaver, winner = pair
    leaver.resign()
    winner.sees("Vyhráváte!")
    for player in pair:
        expect(player.button("Odveta")).to_have_count(0)
        player.press("Pořadí turnaje")
    leaver.sees("Z turnaje jste odhlášeni")
    leaver.press("Vrátit se do turnaje")
    leaver.sees("Přestávka po 1. kole ze 2")
    expect(leaver.button("Odhlásit se z turnaje")).to_be_visible()

    confirm(jana, "Ukončit přestávku")
    pair, second_bye = seated_and_resting(players, 2)
    assert second_bye is not resting
    view = play_until(lambda view: view["status"] == "finished", *pair)
    points = {winner: 1, resting: 1, leaver: 0}
    points[second_bye] += 1
    for player in pair:
        places = [seat["place"] for seat in view["players"]]
        own = places[player.view()["seat"]]
        points[player] += 0.5 if len(set(places)) == 1 else 2 - own
        player.press("Pořadí turnaje")

    for player in players:
        player.sees(re.compile(rf"Končíte\sna\s.*máte {points[player]:g}\sbod".replace(".5", ",5")))
        expect(player.page.locator(".podium a")).to_have_count(3)
    best = {names[player] for player in players if points[player] == max(points.values())}
    assert set(jana.page.locator(".podium .place-1 a").all_inner_texts()) & best
    saved = jana.download("Stáhnout pořadí (CSV)")
    lines = saved.read_bytes().decode("utf-8-sig").split("\r\n")[1:-1]
    assert {tuple(line.split(";")[1:3]) for line in lines} == {
        (f'"{name}"'.replace("=", "'="), f"{points[player]:g}".replace(".", ","))
        for player, name in names.items()
    }

    petr.press(petr.page.get_by_role("link", name="Záznam"))
    expect(petr.page).to_have_url(f"{site.url}/match/{view['table']}")
    jana.press(jana.page.locator(".standings").get_by_role("link", name="Petr"))
    jana.sees("Klubový večer")
    expect(jana.page.get_by_role("heading", level=1)).to_contain_text("Petr")
