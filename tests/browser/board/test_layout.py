"""The table fits its screen."""

from functools import partial

import pytest
from playwright.sync_api import expect

from tests.browser.support.chromium import DEVICES
from tests.browser.support.script import CROWD, FULL_HAND, ScriptedTable, now, position

OUT_OF_SIGHT = """all => all.filter(element => {
    const {left, top, right, bottom} = element.getBoundingClientRect();
    const frame = element.closest('.melds, .table').getBoundingClientRect();
    return left < frame.left || top < frame.top || right > frame.right || bottom > frame.bottom + 1;
}).map(element => element.ariaLabel ?? element.textContent)"""


def crowded_table(**shown):
    return ScriptedTable(position(FULL_HAND, CROWD, seats=4), deadline=now() + 600_000, **shown)


def width_of(place):
    return place.first.bounding_box()["width"]


@pytest.mark.parametrize("device", DEVICES)
def test_a_crowded_table_is_all_in_sight(sit, device):
    player = sit(crowded_table(), device=device)
    expect(player.page.locator(".meld")).to_have_count(16)
    everything = player.page.locator(".table :is(button, .seats li, [role=timer], .hand .card)")
    hidden = partial(everything.evaluate_all, OUT_OF_SIGHT)
    player.until(lambda: not hidden(), hidden)
    bar = player.page.locator(".table > .bar").bounding_box()
    assert bar["y"] + bar["height"] <= player.stock.bounding_box()["y"]
    assert width_of(player.hand.locator(".card")) >= 36
    assert width_of(player.page.locator(".meld .card")) >= 20
    for seat in player.page.locator(".seats li").all():
        expect(seat).to_contain_text("b. vyloženo")
    expect(player.page.get_by_role("img", name="rozdává")).to_be_visible()
    expect(player.page.locator(".seats [aria-current=true]")).to_contain_text("Jana")


def test_where_large_cards_make_the_melds_scroll_a_lit_one_comes_into_sight(sit):
    large = "localStorage['zolik.preferences'] = JSON.stringify({largeCards: true})"
    table = ScriptedTable(
        position("7D 9H", ["8D 9D TD", *CROWD[:-3], "4S 5S 6S", "8S 9S TS"], seats=4)
    )
    player = sit(table, device="sideways", before=large)
    expect(player.meld(15)).to_be_in_viewport(ratio=0.95)
    expect(player.meld(0)).not_to_be_in_viewport(ratio=0.95)
    player.select(["7D"])
    expect(player.meld(0)).to_be_in_viewport(ratio=0.95)


def test_the_side_score_sheet_keeps_its_totals_whole_in_a_long_match(sit):
    player = sit(crowded_table(scores=[[1, 2, 3, 4]] * 25, deal=26))
    player.press("Pokračovat")
    sheet = player.page.get_by_role("complementary", name="Skóre")
    expect(sheet.get_by_role("row").nth(1).get_by_role("cell")).to_have_text(
        ["20", "40", "60", "80"]
    )
    expect(sheet.get_by_role("row", name="Celkem")).to_be_in_viewport(ratio=1)


def test_the_look_of_the_cards_is_the_players_choice_and_is_kept(sit):
    table = ScriptedTable(position("2S 2H 2C 2D", ["5H 6H 7H"]))
    player = sit(table, device="phone")
    cards, laid = player.hand.locator(".card"), player.page.locator(".meld .card")
    inks = partial(
        cards.evaluate_all, "all => new Set(all.map(c => getComputedStyle(c).color)).size"
    )
    player.until(lambda: width_of(laid) > 30)
    before = width_of(cards), width_of(laid)
    assert inks() == 2

    player.press("Nabídka")
    player.press("Nastavení")
    for option in ("Velké karty", "Čtyřbarevné karty", "Tmavý"):
        player.page.get_by_label(option).check()
    player.page.reload()
    player.shows(table)
    assert inks() == 4
    player.until(lambda: width_of(cards) > before[0] * 1.15 and width_of(laid) > before[1] * 1.15)
    expect(player.page.locator("html")).to_have_css("color-scheme", "dark")
