"""The page finds its way back to its table by itself."""

from playwright.sync_api import expect

from tests.browser.support.player import REFUSED_REQUEST, SERVER_DOWN
from tests.browser.support.script import ScriptedTable, places, position
from tests.support.wire import SocketPlayer


def tokens_of(player):
    return player.page.evaluate("JSON.parse(localStorage['zolik.tokens'])")


def reload_with_tokens(player, **changes):
    store = "tokens => localStorage['zolik.tokens'] = JSON.stringify(tokens)"
    player.page.evaluate(store, tokens_of(player) | changes)
    player.page.reload()


def test_a_match_goes_on_after_a_reload_and_after_the_server_is_killed(visit, own_site):
    server = own_site()
    player = visit(server.url).sign_up()
    player.practise()
    before = player.play_up_to("play")
    hand = player.cards_in(player.hand)

    player.page.reload()
    assert player.view()["version"] == before["version"]
    assert player.cards_in(player.hand) == hand

    player.wait_for_files_ahead()
    player.tolerated.append(SERVER_DOWN)
    server.kill()
    player.sees("Spojení se přerušilo")
    card = next((card for card in hand if card != "JK"), "JK")
    player.make({"type": "discard", "card": card}, before["rules"])
    server.start()

    after = player.view(before["version"] + 1)
    mine = [entry["move"] for entry in after["recent"] if entry["seat"] == after["seat"]]
    assert mine[-1] == {"type": "discard", "card": card}
    expect(player.page.get_by_text("Spojení se přerušilo")).to_have_count(0)


def test_a_reload_keeps_a_place_in_the_queue_and_shows_a_result_that_came_meanwhile(visit, site):
    player = visit(site.url).sign_up()
    player.press("Najít soupeře")
    player.press("Zrušit")
    player.press("Najít soupeře")
    player.sees("Hledáme soupeře")
    player.page.reload()
    player.sees("Hledáme soupeře")

    with SocketPlayer(site.url) as other:
        other.ok("join_queue", seats=2)
        table = player.view()["table"]
        player.page.goto("about:blank")
        other.ok("resign", table=table)
    player.page.goto(site.url)
    player.sees("Vyhráváte!")
    player.press("Zpět do herny")
    player.sees("Hrajete jako")
    player.page.reload()
    expect(player.button("Najít soupeře")).to_be_visible()


def test_an_old_or_refused_token_is_renewed(visit, site):
    player = visit(site.url).sign_up()
    table = player.practise()["table"]

    player.sockets.clear()
    reload_with_tokens(player, access="expired", expiresAt=0)
    assert player.view()["table"] == table
    assert [socket.url.split("token=")[1] for socket in player.sockets] == [
        tokens_of(player)["access"]
    ]

    player.tolerated += [SERVER_DOWN, REFUSED_REQUEST]
    reload_with_tokens(player, access="refused")
    assert player.view()["table"] == table

    reload_with_tokens(player, refresh="revoked", expiresAt=0)
    player.sees("Přihlášení na tomto zařízení už neplatí")


def test_two_tabs_do_not_fight_over_a_seat(visit, site):
    first = visit(site.url).sign_up()
    first.practise()
    second = visit(site.url, beside=first)
    first.sees("Hrajete v jiném okně")
    moved = second.move()
    first.page.wait_for_timeout(2000)  # Longer than it would wait before reconnecting.
    assert (len(first.sockets), len(second.sockets)) == (1, 1)

    first.press("Pokračovat zde")
    second.sees("Hrajete v jiném okně")
    assert first.move(moved["version"])["version"] > moved["version"]


def test_a_phone_that_wakes_shows_a_result_that_it_missed(sit):
    table = ScriptedTable(position("5H 2C"))
    player = sit(table, device="phone")
    table.shown, table.version = places(1, 2), table.version + 1
    player.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    player.sees("Vyhráváte!")


def test_a_result_that_a_device_has_not_seen_takes_nobody_from_a_link(visit, site, person):
    host, jana = person(), person()
    jana.ok("resign", table=jana.ok("practice", seats=2)["view"]["table"])
    player = visit(f"{site.url}/leaderboard").take_over(jana)
    expect(player.button("Ukázat výsledek")).to_be_visible()
    expect(player.page).to_have_url(f"{site.url}/leaderboard")

    code = host.ok("create_table", seats=3)["code"]
    player.page.goto(f"{site.url}/join/{code}")
    expect(player.page.locator(".table-code")).to_have_text(code)
