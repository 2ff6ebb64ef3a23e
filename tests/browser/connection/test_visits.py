"""Tabs, devices and dead links, against the real handlers."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.support.remote import Remote
from tests.browser.support.script import ScriptedTable, lobby, now, position
from tests.support.world import World, queue_up

SIGNED_IN = {
    "AuthenticationResult": {"AccessToken": "a", "RefreshToken": "r", "ExpiresIn": 3600},
    "UserAttributes": [{"Name": "email", "Value": "jana@example.org"}],
}


@pytest.fixture
def world(sqlite_store):
    return World(sqlite_store)


@pytest.fixture
def jana(world):
    jana = world.connect()
    jana.ok("set_name", name="Jana")
    return jana


@pytest.fixture
def enter(visit, site, jana):
    def enter(address="/play", **options):
        remote = Remote(jana)
        player = visit(site.url + address, script=remote, device="phone", **options)
        player.remote = remote
        return player

    return enter


def queued(player):
    player.press("Najít soupeře")
    player.sees("Hledáme soupeře")
    return player


def waiting(world):
    return sum(queue["waiting"] for queue in world.connect().ok("get_lobby")["queues"])


def comes_back(player):
    player.remote.is_reachable = True
    player.page.evaluate("dispatchEvent(new Event('online'))")


def test_the_last_tab_goes_on_by_itself_and_has_the_place(enter, world):
    first = queued(enter())
    second = enter(beside=first)
    second.sees("Hledáme soupeře")
    first.sees("Hrajete v jiném okně")
    second.remote.client.disconnect()
    second.page.close(run_before_unload=True)
    first.sees("Hledáme soupeře")
    first.until(lambda: waiting(world) == 1)


def test_a_phone_that_comes_back_leaves_the_laptop_alone_and_the_wait_cancelled(enter, world):
    phone = queued(enter())
    phone.remote.is_reachable = False
    laptop = enter()
    laptop.press("Zrušit")
    laptop.sees("Hrajete jako")
    comes_back(phone)
    phone.sees("Připojení převzalo jiné zařízení")
    assert laptop.remote.client.is_open

    phone.press("Pokračovat zde")
    phone.sees("Ve frontě už nečekáte")
    laptop.sees("Připojení převzalo jiné zařízení")
    assert (waiting(world), phone.remote.count("join_queue")) == (0, 1)


def test_a_cancel_on_a_dead_link_says_so_and_is_sent_later(enter, world):
    player = queued(enter())
    player.remote.is_reachable = False
    player.press("Zrušit")
    player.sees("Čekání zrušíme, jakmile bude spojení.")
    comes_back(player)
    player.sees("Hrajete jako")
    assert waiting(world) == 0


def test_a_player_whose_cancel_came_too_late_is_told_why_they_are_seated(enter, world):
    player = queued(enter())
    player.remote.is_reachable = False
    player.press("Zrušit")
    world.connect().ok("join_queue", seats=2)
    player.sees("Čekání zrušíme, jakmile bude spojení.")
    comes_back(player)
    player.sees("Zrušení přišlo pozdě")
    player.press("Rozumím")
    expect(player.stock).to_be_visible()


@pytest.mark.parametrize("is_noticed", [False, True])
def test_a_deletion_that_was_taken_back_is_not_sent_again(enter, jana, is_noticed):
    jana.ok("create_bot", name="Robot")
    player = enter("/bots")
    player.sees("Robot")
    player.remote.is_reachable = False
    if is_noticed:
        player.page.evaluate("dispatchEvent(new Event('online'))")
        player.sees("Spojení se přerušilo")
    player.confirm("Smazat: Robot")
    player.sees("Čekáme na server…")
    player.press("Ponechat bota")
    if not is_noticed:
        player.sees("Požadavek už možná odešel")
        player.press("Rozumím")
    sent, polls = player.remote.count("delete_bot"), player.remote.count("list_bots")
    player.page.evaluate("dispatchEvent(new Event('online'))")
    player.sees("Spojení se přerušilo")
    comes_back(player)
    expect(player.page.get_by_text("Spojení se přerušilo")).to_have_count(0)
    player.until(lambda: player.remote.count("list_bots") > polls)
    assert (player.remote.count("delete_bot"), bool(sent)) == (sent, not is_noticed)
    assert len(player.remote.client.ok("list_bots")["bots"]) == 1
    expect(player.page.get_by_role("dialog")).to_have_count(0)


def test_an_invitation_during_a_match_offers_the_choice(enter, world, jana, site):
    opponent = world.connect()
    queue_up([jana, opponent])
    code = world.connect().ok("create_table", seats=3)["code"]
    player = enter(f"/join/{code}")
    player.sees("vy máte rozehranou jinou partii")
    player.press("Dohrát svou partii")
    expect(player.stock).to_be_visible()
    assert opponent.view["status"] == "playing"

    player.page.goto(f"{site.url}/join/{code}")
    player.press("Vzdát ji a přisednout")
    expect(player.page.locator(".table-code")).to_have_text(code)
    expect(player.page.get_by_role("dialog")).to_have_count(0)
    assert opponent.view["ending"] == "left"


def test_a_dead_link_costs_a_host_nothing(enter, jana):
    code = jana.ok("create_table", seats=2)["code"]
    player = enter("/join/CCCCCC")
    player.sees("Stůl s tímto kódem neexistuje")
    expect(player.button("Přestat čekat a přisednout")).to_have_count(0)
    player.press("Rozumím")
    expect(player.page.locator(".table-code")).to_have_text(code)


def test_an_invitation_that_fills_while_the_player_decides_says_only_that(enter, world, jana):
    own = jana.ok("create_table", seats=2)["code"]
    code = world.connect().ok("create_table", seats=2)["code"]
    player = enter(f"/join/{code}.")
    player.sees("je volno")
    world.connect().ok("join_table", code=code)
    player.press("Přestat čekat a přisednout")
    player.sees("Stůl už je plný.")
    expect(player.page.get_by_text("je volno")).to_have_count(0)
    player.press("Rozumím")
    expect(player.page.locator(".table-code")).to_have_text(own)


def test_a_countdown_outlives_a_clock_that_is_set_an_hour_either_way(sit):
    player = sit(ScriptedTable(position("5H 2C"), deadline=now() + 590_000), device="phone")
    minutes = player.page.get_by_text(re.compile(r"^[5-9]:\d\d$")).first
    for hours in (1, -2):
        before = minutes.inner_text()
        shift = f"const now = Date.now; Date.now = () => now() + {hours} * 3600000"
        player.page.evaluate(f"() => {{ {shift} }}")
        player.page.wait_for_timeout(1500)  # For a tick under the wrong clock.
        expect(minutes).not_to_have_text(before)
        expect(minutes).to_be_visible()


def test_an_account_that_was_kept_too_late_says_so(enter):
    player = enter("/account")
    player.page.route("**/auth", lambda route: route.fulfill(json=SIGNED_IN))
    player.press("Smazat účet…")
    player.page.get_by_role("dialog").get_by_label("Heslo").first.fill("long enough")
    player.remote.is_reachable = False
    player.press(player.page.get_by_role("dialog").locator("[type=submit]"))
    player.until(lambda: player.remote.count("delete_account"))
    held = next(text for text in player.remote.requests if "delete_account" in text)
    player.press("Ponechat účet")
    player.remote.is_reachable = True
    player.remote.client.exchange(held)
    player.page.evaluate("dispatchEvent(new Event('online'))")
    player.sees("odešla dřív, než jste ji vzali zpět")


def test_a_whole_invitation_can_be_pasted_as_the_code(enter, world, site):
    code = world.connect().ok("create_table", seats=3)["code"]
    player = enter()
    player.press("Mám kód")
    player.fill("Kód stolu", f"Pojďte si zahrát žolíky. {site.url}/join/{code.lower()}/?fbclid=1 ")
    player.press("Přisednout")
    expect(player.page.locator(".table-code")).to_have_text(code)


def test_a_page_that_throws_offers_a_way_on(visit, site):
    script = lobby()
    script.replies = {"queues": 7}
    player = visit(site.url, script=script, device="phone")
    player.tolerated.append("is not a function")
    player.sees("Tahle stránka se pokazila")
    script.replies = {}
    player.press("Načíst znovu")
    player.sees("Teď nikdo nečeká.")
