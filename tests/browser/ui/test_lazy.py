"""What a match needs later is fetched ahead, and says so if it did not come."""

import re

from playwright.sync_api import expect

from tests.browser.support.late_files import ASSETS, HOLD_LONG_WAITS
from tests.browser.support.player import SERVER_DOWN
from tests.browser.support.script import ENDED, ScriptedTable, places, position

RESULTS = re.compile(r"/assets/later-[\w-]+\.js$")


def test_nothing_is_fetched_ahead_until_a_quick_player_has_finished_their_turn(sit):
    table = ScriptedTable(position("5H 2C KD", step="draw"))
    player = sit(table, before=HOLD_LONG_WAITS)
    player.draw()
    player.shows(table)
    player.press("Skóre")  # It has no deal's result to show yet.
    player.press("Zavřít")
    assert not player.has_fetched("later")
    player.discard("KD")
    player.until(lambda: player.has_fetched("later", "SettingsDialog"))


def test_nothing_is_fetched_ahead_while_the_connection_is_down(visit, own_site):
    site = own_site()
    player = visit(f"{site.url}/practice", before=HOLD_LONG_WAITS)
    player.play_up_to("draw")
    player.tolerated.append(SERVER_DOWN)
    site.kill()
    player.sees("Spojení se přerušilo")
    player.page.evaluate("endLongWaits()")
    site.start()
    player.wait_for_files_ahead()
    player.press("Nabídka")
    player.press("Nastavení")
    player.sees("Ukazovat pohyb karet")


def test_results_and_settings_open_when_nothing_can_be_fetched_any_more(sit):
    table = ScriptedTable(position("5H 2C"))
    player = sit(table)
    player.tolerated.append("net::ERR_FAILED")
    player.wait_for_files_ahead()
    player.page.route(ASSETS, lambda route: route.abort())
    player.press("Nabídka")
    player.press("Nastavení")
    player.sees("Ukazovat pohyb karet")
    player.press("Zavřít")
    table.set(table.position, **ENDED)
    player.sees("v ruce 7")
    table.set(table.position, **ENDED | places(2, 1))
    player.sees("Konec partie")


def test_a_result_that_did_not_come_says_so_and_offers_a_way_on(visit, site):
    table = ScriptedTable(position("5H 2C"))
    player = visit(site.url, script=table)
    player.tolerated.append("net::ERR_FAILED")
    player.page.route(RESULTS, lambda route: route.abort())
    player.page.reload()
    player.shows(table)
    table.set(table.position, **ENDED)
    result = player.page.get_by_role("dialog", name="Konec 1. rozdání")
    expect(result).to_contain_text("nepodařilo načíst")
    player.press("Pokračovat")
    table.set(table.position, **ENDED | places(2, 1))
    expect(player.page.get_by_role("heading", level=1)).to_contain_text("nepodařilo načíst")
    player.page.unroute(RESULTS)
    player.press("Načíst znovu")
    player.sees("Konec partie")


def test_a_file_that_stalls_keeps_no_other_from_being_fetched_ahead(visit, site):
    table, held = ScriptedTable(position("5H 2C")), []
    player = visit(site.url, script=table)
    player.page.route(RESULTS, lambda route: held.append(route))
    player.page.reload()
    player.shows(table)
    player.until(lambda: held and player.has_fetched("SettingsDialog", "Lobby"))
    player.page.unroute_all(behavior="ignoreErrors")
