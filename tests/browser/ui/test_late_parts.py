"""A part whose file comes late moves no button that the player could be about to tap."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.support.late_files import HOLD_LONG_WAITS, LateFiles
from tests.browser.support.motion import STANDING_STILL
from tests.browser.support.script import ENDED, ScriptedTable, lobby, places, position

PARTS = re.compile(r"/assets/parts-")
REPORT, ADJOURN, RESIGN = "Nahlásit nebo zablokovat", "Přerušit partii", "Vzdát partii"


@pytest.fixture
def table():
    return ScriptedTable(position("5H 2C"))


@pytest.fixture
def player(sit, table):
    player = sit(table, device="phone", before=HOLD_LONG_WAITS)
    expect(player.button("Povídání")).to_be_visible()
    yield player
    player.page.unroute_all(behavior="ignoreErrors")


@pytest.mark.parametrize("device", ["phone", "sideways", "desktop"])
def test_the_table_stays_still_when_the_talk_comes(sit, table, device):
    player, held = sit(table, device=device), []
    player.page.route(PARTS, lambda route: held.append(route))
    player.page.reload()
    player.shows(table)
    watched = (player.button("Nabídka"), player.page.locator(".felt"))
    before = [one.bounding_box() for one in watched]
    expect(player.button("Povídání")).to_have_count(0)
    player.page.unroute_all(behavior="ignoreErrors")
    expect(player.button("Povídání")).to_be_visible()
    assert [one.bounding_box() for one in watched] == before


def test_the_menu_grows_only_below_its_buttons(player):
    files = LateFiles(player)
    player.press("Nabídka")
    cross = player.button("Zavřít").bounding_box()
    assert files.arrive_until(ADJOURN, REPORT, RESIGN) == []
    assert player.button("Zavřít").bounding_box() == cross


def test_a_deals_result_keeps_its_button_still(player, table):
    files = LateFiles(player)
    table.set(table.position, **ENDED)
    assert files.arrive_until("Pokračovat") == []
    assert player.page.get_by_text("v ruce 7").is_visible()


def test_a_matchs_result_grows_only_below_its_buttons(player, table):
    files = LateFiles(player)
    table.set(table.position, **ENDED | places(2, 1))
    assert files.arrive_until("Odveta", REPORT, "Zpět do herny") == []


def test_a_file_that_stalls_hides_what_follows_it_only_for_a_while(player):
    files = LateFiles(player)
    player.press("Nabídka")
    files.arrive_until("Nastavení")
    expect(player.button(RESIGN)).to_be_hidden()
    files.let_time_pass()
    expect(player.button(RESIGN)).to_be_visible()
    expect(player.button(ADJOURN)).to_have_count(0)


def test_the_footer_waits_for_the_lobbys_panels(visit, site):
    player, held = visit(f"{site.url}/rules", device="phone", script=lobby()), []
    player.page.route(PARTS, lambda route: held.append(route))
    player.page.goto(f"{site.url}/play")
    player.page.context.new_cdp_session(player.page).send(*STANDING_STILL)
    player.sees("Cvičná partie")
    expect(player.button("Boti")).to_be_hidden()
    player.page.unroute_all(behavior="ignoreErrors")
    expect(player.button("Boti")).to_be_visible()
