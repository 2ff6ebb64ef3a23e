"""A tournament's pages and table, at stages that a script sets."""

import csv
import io
import re

from playwright.sync_api import expect

from tests.browser.support.script import now, position
from tests.browser.support.spies import SPIES
from tests.browser.tours.tournaments import (
    MINUTE,
    ScriptedTournament,
    field_of,
)

WITH_SOUND = "localStorage['zolik.preferences'] = JSON.stringify({sound: true});"


def hide(player, hidden):
    player.page.evaluate(
        """hidden => {
            Object.defineProperty(document, 'hidden', {value: hidden, configurable: true});
            document.dispatchEvent(new Event('visibilitychange'));
        }""",
        hidden,
    )


def test_a_round_fetches_its_player_from_a_dialog_a_locked_phone_and_a_reload(visit, site):
    cup = ScriptedTournament(field_of(4, 1)).play_round(1)
    player = visit(f"{site.url}/rules", script=cup, device="phone", before=WITH_SOUND + SPIES)
    page = player.page
    player.until(lambda: cup.asked("hello"))
    player.press("Nastavení")
    hide(player, True)
    cup.seat(at={"turn": 1})
    expect(page).to_have_title(re.compile(r"● 1\.\skolo začalo"))
    player.until(lambda: page.evaluate("tones"))
    hide(player, False)
    expect(page).to_have_title("1. rozdání · Žolík")
    expect(page.get_by_role("dialog")).to_have_count(0)
    player.sees("1. kolo · do limitu zbývá 18 min")

    player.press("Nabídka")
    player.press("Pořadí turnaje")
    player.sees("Hraje se 1. kolo ze 3")
    page.reload()
    player.shows(cup)

    cup.seat(status="finished", ending="left")
    player.press("Pořadí turnaje")
    player.sees("Máte dohráno.")
    socket, cup.socket = cup.socket, None  # The push is lost.
    cup.play_round(2).seat(table="second", ends_in=-1)
    cup.socket = socket
    hide(player, False)
    player.sees("2. kolo · limit vypršel, poslední rozdání")


def test_a_practice_table_gives_way_and_the_fourth_deal_of_four_is_the_last(sit):
    cup = ScriptedTournament().play_round(1)
    cup.seated = True
    cup.set(position("5H 2C"), table="practice", kind="practice")
    player = sit(cup)
    cup.seat(deal=4)
    player.sees("1. kolo · poslední rozdání")


def test_standings_come_in_pages_with_the_own_row_in_sight_and_download_whole(visit, site):
    cup = ScriptedTournament(field_of(230, 35)).play_round(2)
    cup.standings[229]["name"] = '=1+1;"<b>"'
    cup.sits_out = True
    player = visit(f"{site.url}/tournament/cup", script=cup, device="phone")
    player.sees("Toto kolo vynecháváte")
    player.sees("Zatím jste na 35. místě a máte 1,67 bodu.")
    rows = player.page.locator(".standings tbody tr")
    expect(rows).to_have_count(21)
    expect(rows.first).to_contain_text("35.Jana")

    pages = player.page.get_by_role("navigation", name="Stránky pořadí")
    player.press(pages.get_by_label("Další stránka"))
    expect(rows).to_have_count(20)
    expect(rows.nth(14)).to_contain_text("35.Jana")
    player.press(pages.get_by_label("Poslední stránka"))
    expect(rows.last).to_contain_text('230.=1+1;"<b>"')
    expect(rows.first).to_contain_text("35.Jana")

    with player.page.expect_download() as download:
        player.press("Stáhnout pořadí (CSV)")
    assert download.value.suggested_filename == "zolik-vanocni-pohar-u-zlateho-esa.csv"
    text = download.value.path().read_bytes().decode()
    heading, *read = csv.reader(io.StringIO(text[1:]), delimiter=";")
    assert (text[0], heading[:3]) == ("\ufeff", ["Místo", "Hráč", "Body"])
    assert [row[0] for row in read] == [str(place) for place in range(1, 231)]
    assert read[-1] == ["230", '\'=1+1;"<b>"', "0", "2,5", "240,25", ""]


def test_the_page_counts_by_the_servers_clock_and_asks_only_while_it_is_seen(visit, site):
    cup = ScriptedTournament(field_of(4, 1)).play_round(1)
    player = visit(f"{site.url}/tournament/cup", script=cup)
    player.page.clock.install(time=(now() + 300 * MINUTE) / 1000)
    player.page.reload()
    expect(player.page.get_by_role("timer")).to_have_text(re.compile(r"^1[678]:\d\d$"))
    player.sees("Stůl 2")
    player.page.clock.pause_at((now() + 300 * MINUTE) / 1000 + 5)

    def asked_in_half_a_minute():
        cup.requests.clear()
        for _ in range(30):
            player.page.clock.run_for(1000)
        return len(cup.asked("get_tournament") + cup.asked("get_round"))

    assert 2 <= asked_in_half_a_minute() <= 14
    hide(player, True)
    player.until(lambda: asked_in_half_a_minute() == 0)
    cup.standings[1]["name"] = "Nováček"
    hide(player, False)
    player.page.clock.resume()
    player.sees("Nováček")


def test_no_name_breaks_within_a_word_on_a_narrow_phone(visit, site):
    cup = ScriptedTournament(field_of(8, 3)).play_round(2)
    page = visit(f"{site.url}/tournament/cup", script=cup, device="phone").page
    page.set_viewport_size({"width": 320, "height": 560})
    names = page.locator(".standings bdi")
    expect(names).to_have_count(8)
    lines_of_words = """all => all.flatMap(({ firstChild: text }) =>
        [...text.data.matchAll(/\\S+/g)].map(({ 0: word, index }) => {
            const range = new Range();
            range.setStart(text, index);
            range.setEnd(text, index + word.length);
            return new Set([...range.getClientRects()].map(box => box.top)).size;
        }))"""
    assert set(names.evaluate_all(lines_of_words)) == {1}
