"""What every player does, in WebKit and in Firefox, against the real server."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.support.player import BrowserPlayer, play_until
from tests.browser.support.ways import DraggingPlayer
from tests.support.wire import PASSWORD

# What WebKit and Firefox log themselves while the server is down.
SERVER_DOWN = r"(?i)connection to .*ws://|Failed to load resource(?!.* status of)"


def arrive(visit, server, device="phone", **options):
    return settled_in_lobby(visit(server.url, device=device, **options).sign_up())


def settled_in_lobby(player):
    player.sees("Teď nikdo nečeká.")
    return player


def tick(player, place, role, name):
    control = place.get_by_role(role, name=re.compile(f"^{name}"))
    player.press(control)
    expect(control).to_be_checked()


def test_a_visitor_signs_up_joins_the_queue_as_chosen_and_leaves_it(visit, own_site, person):
    server = own_site()
    player, observer = visit(f"{server.url}/play", device="phone"), person(url=server.url)
    player.press("Založit účet")
    for label, text in (("Jméno", "Jana"), ("E-mail", player.email), ("Heslo", PASSWORD)):
        player.type(label, text)
    player.press("Založit účet")
    form = settled_in_lobby(player).change("Hra s lidmi")
    tick(player, form, "radio", "3")
    tick(player, form, "radio", "Rychlá")
    tick(player, form, "checkbox", "Hrát i proti botům")
    player.press("Začít hledat")
    player.sees("Rychlá, 3 hráči, i proti botům · u stolu 1 ze 3")

    def waiting():
        return sum(queue["waiting"] for queue in observer.ok("get_lobby")["queues"])

    assert waiting() == 1
    player.press(player.page.locator(".searching + button"))
    player.sees("Hrajete jako")
    player.until(lambda: waiting() == 0)


def test_practice_starts_as_chosen(visit, own_site):
    player = arrive(visit, own_site())
    form = player.change("Cvičná partie")
    tick(player, form, "radio", "3")
    tick(player, form, "radio", "Lehká")
    tick(player, form, "checkbox", "S časovým limitem")
    player.press("Začít partii")
    view = player.view()
    assert [seat["level"] for seat in view["players"] if seat["level"]] == ["easy"] * 2
    assert view["rules"]["step_seconds"]


def test_a_private_table_is_made_joined_by_its_code_and_started(visit, own_site):
    server = own_site()
    host, guest = arrive(visit, server), arrive(visit, server)
    host.press("Založit stůl…")
    tick(host, host.page.get_by_role("dialog"), "radio", "3")
    host.type("Body na první vyložení", "51")
    host.press("Založit stůl")
    code = host.page.locator(".table-code").inner_text()

    guest.press("Mám kód")
    guest.type("Kód stolu", code.lower())
    guest.press("Přisednout")
    guest.sees("Body na první vyložení: 51")
    expect(host.page.locator(".joined .free")).to_have_count(1)
    tick(host, host.page, "radio", "Lehká")
    host.press("Začít s počítačem")
    assert [seat["level"] for seat in guest.view()["players"]].count("easy") == 1


@pytest.mark.parametrize(("way", "device"), [(BrowserPlayer, "phone"), (DraggingPlayer, "desktop")])
def test_a_deal_is_played_out_and_then_replayed(visit, own_site, way, device):
    player = arrive(visit, own_site(), device, way=way)
    player.practise()
    play_until(lambda view: view["scores"], player)
    expect(player.page.get_by_role("dialog", name="Konec 1. rozdání")).to_be_visible()
    player.press("Pokračovat")
    player.resign()

    player.press("Přehrát partii")
    expect(player.page.locator(".open-hand [data-card]")).to_have_count(31)
    player.press("Další rozdání")
    player.press("Ověřit míchání")
    player.sees("Míchání souhlasí.")


def test_a_match_goes_on_after_a_reload_and_after_the_server_is_killed(visit, own_site):
    server = own_site()
    player = arrive(visit, server)
    player.practise()
    before = player.play_up_to("play")
    hand = player.cards_in(player.hand)

    player.tolerated.append(SERVER_DOWN)
    player.page.reload()
    assert player.view()["version"] == before["version"]
    assert player.cards_in(player.hand) == hand

    player.wait_for_files_ahead()
    server.kill()
    player.sees("Spojení se přerušilo")
    server.start()
    expect(player.page.get_by_text("Spojení se přerušilo")).to_have_count(0)
    assert player.move()["version"] > before["version"]
