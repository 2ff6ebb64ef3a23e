"""Finding a table."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.script import PLAYER, lobby, now
from tests.support.wire import SocketPlayer


def with_own_clock(player):
    player.page.clock.install()
    player.page.reload()
    return player


def test_a_long_wait_offers_another_size_and_practice_that_keeps_the_place(visit, own_site):
    server = own_site()
    with SocketPlayer(server.url) as second, SocketPlayer(server.url) as third:
        second.ok("join_queue", seats=3, game="quick")
        player = with_own_clock(visit(server.url)).sign_up()
        offer = player.change("Hra s lidmi")
        player.press(offer.get_by_role("radio", name="3", exact=True))
        expect(offer.get_by_role("radio", name="Rychlá asi 15 min, čeká 1")).to_be_visible()
        player.press(offer.get_by_role("radio", name="2", exact=True))
        expect(offer.get_by_role("radio", name="Rychlá asi 15 min", exact=True)).to_be_visible()
        player.press("Začít hledat")
        player.sees("u stolu 1 ze 2")

        def after_waiting(label):
            # Each answer from the server sets the page's idea of its time right again.
            player.until(
                lambda: player.page.clock.fast_forward(31_000) or player.button(label).count()
            )
            player.press(label)

        after_waiting("Rychlá, 3 hráči · čeká 1")
        player.sees("u stolu 2 ze 3")
        after_waiting("Zatím hrát proti počítači")
        assert player.view()["kind"] == "practice"
        third.ok("join_queue", seats=3, game="quick")
        expect(player.page.locator(".seats li")).to_have_count(3)
        assert player.view()["kind"] == "rated"


def test_the_offers_wait_for_thirty_seconds(visit, site):
    queue = {"kind": "queue", "game": "classic", "seats": 2, "with_bots": False, "since": 0}
    player = with_own_clock(visit(site.url, script=lobby(waiting=queue, now=0)))
    player.sees("Hledáme soupeře")
    player.page.clock.pause_at(now() / 1000 + 5)
    offer = player.button("Zatím hrát proti počítači")
    expect(offer).to_have_count(0)
    player.page.clock.run_for(30_000)
    expect(offer).to_be_visible()


def test_the_queues_are_asked_about_only_while_somebody_can_see_them(visit, site):
    script = lobby()
    player = with_own_clock(visit(site.url, script=script))
    player.sees("Teď nikdo nečeká.")

    def asks():
        script.requests.clear()
        player.page.clock.run_for(9_000)
        # The socket keeps its order, so any question comes before the hello that this brings.
        player.page.evaluate("dispatchEvent(new Event('online'))")
        player.until(lambda: script.asked("hello"))
        return bool(script.asked("get_lobby"))

    assert asks()
    player.press("Pravidla")
    player.sees("Jak se hrají žolíky")
    assert not asks()


def test_a_private_table_that_expires_says_so(visit, site):
    table = {"kind": "table", "code": "KM7RW3", "version": 1, "seats": 2, "host": "Jana"}
    table |= {"rules": {}, "players": [PLAYER], "computers": 0, "rematch_of": None}
    script = lobby(waiting=table | {"expires_at": now() + 7_200_000})
    player = visit(site.url, script=script)
    player.sees("KM7RW3")
    script.replies = {"now": now() + 7_200_001}
    player.page.reload()
    player.sees("Soukromý stůl se do dvou hodin nezaplnil")


def test_maintenance_and_a_step_that_is_too_short_are_explained(visit, site):
    script = lobby()
    script.refusals = {
        "practice": {"code": "not_allowed", "maintenance": True},
        "create_table": {"code": "bad_request", "field": "rules.step_seconds", "needed": 30},
    }
    player = visit(site.url, script=script)
    player.press("Hrát proti počítači")
    player.sees("Na serveru probíhá údržba.")
    player.press("Založit stůl…")
    player.press("Založit stůl")
    player.sees("na tomto serveru alespoň 30 sekund")


def test_a_host_starts_with_computers_and_the_link_then_leads_back_to_the_table(visit, site):
    host = visit(site.url).sign_up()
    host.press("Založit stůl…")
    host.page.get_by_role("dialog").get_by_role("radio", name="4").check()
    host.page.get_by_label("Body na první vyložení").fill("51")
    host.press("Založit stůl")
    link = host.page.get_by_label("Odkaz").input_value()

    guest = visit(link)
    guest.fill("Jméno", "Babička")
    guest.press("Přisednout ke stolu")
    guest.sees("Body na první vyložení: 51")
    expect(guest.button("Začít s počítačem")).to_have_count(0)
    host.page.get_by_role("radio", name="Lehká").check()
    host.press("Začít s počítačem")
    assert [seat["level"] for seat in guest.view()["players"]].count("easy") == 2
    guest.page.goto(link)
    guest.sees("První vyložení: 0 / 51")


@pytest.mark.parametrize("locale", ["cs-CZ", "en-GB"])
@pytest.mark.parametrize("guest", [False, True], ids=["account", "guest"])
def test_the_lobby_fits_a_phones_first_screen_in_legible_type(visit, site, locale, guest):
    script = lobby(player=PLAYER | {"guest": guest})
    page = visit(site.url, script=script, device="phone", locale=locale).page
    buttons = page.locator(".offer :is(button, a)")
    expect(buttons).to_have_count(6)
    for button in buttons.all():
        expect(button).to_be_in_viewport(ratio=1)
    page.set_viewport_size({"width": 320, "height": 560})
    tabs = page.locator(".tabs a").evaluate_all(
        "all => all.map(tab => [tab.offsetTop, parseFloat(getComputedStyle(tab).fontSize)])"
    )
    assert len({top for top, _ in tabs}) == 1
    assert min(size for _, size in tabs) >= 12


def test_one_tap_starts_quick_practice_or_the_classic_queue_and_each_says_its_length(visit, site):
    script = lobby()
    player = visit(site.url, script=script, device="phone")
    player.sees("Rychlá · 2 hráči · střední soupeř · asi 10 min")
    player.sees("Klasická · 2 hráči · hodnocená · asi 75 min")
    player.press("Hrát proti počítači")
    player.press("Najít soupeře")
    player.until(lambda: script.asked("practice") and script.asked("join_queue"))
    assert script.asked("practice")[0]["rules"] == {"deals": 4, "step_seconds": None}
    assert script.asked("join_queue")[0].items() >= {"game": "classic", "seats": 2}.items()
