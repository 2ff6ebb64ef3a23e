"""The home rules, from their preset to a deal's result."""

from playwright.sync_api import expect

from tests.browser.support.axe import AXE, FINDINGS
from tests.browser.support.script import ScriptedTable, now, position
from tests.browser.support.sight import faults_of
from tests.support.positions import HOUSE_RULES

HOME = HOUSE_RULES["home"]
MELDS = ("TH JH QH KH", "9S 9D 9C", "2C 3C 4C 5C", "6D 7D 8D")
SCREENS = ((320, 560), (560, 320), (844, 390), (768, 1024), (900, 560), (360, 640))


def nearly_out(seats=4):
    """The king of hearts is the bottom card, and seat 1 has a meld and three cards."""
    hand = " ".join([*MELDS, "AS"]).replace(" KH", "")
    at = position(hand, ["4S 5S 6S"], seats=seats, step="draw", turns=3 * seats)
    at |= {"stock": ["9H", "2D", "KH"], "opened": [seat == 1 for seat in range(seats)]}
    return ScriptedTable(at, HOME, bottom="KH", cut_joker=1, deadline=now() + 500_000)


def test_the_preset_deals_a_bottom_card_with_which_a_player_goes_out(visit, site, sit):
    player = visit(f"{site.url}/play", device="phone")
    form = player.change("Cvičná partie")
    player.press(form.get_by_text("Pravidla: Klasická"))
    form.get_by_role("radio", name="Domácí").check()
    player.press("Začít partii")
    view = player.view()
    assert HOME.items() <= view["rules"].items()
    expect(player.page.locator(".bottom .card")).to_have_attribute("data-card", view["bottom"])

    table = nearly_out()
    player = sit(table, device="phone")
    player.sees("Petr má ze snímání žolíka")
    bottom = player.button("Vzít spodní kartu a zavřít z ruky: srdcový král")
    expect(bottom).to_be_visible()
    for width, height in SCREENS:
        player.page.set_viewport_size({"width": width, "height": height})
        assert faults_of(player.page) == [], (width, height)
    player.page.evaluate(AXE.read_text())
    assert player.page.evaluate(FINDINGS) == []

    bottom.press("Enter")
    player.press("Vrátit")
    player.press(bottom)
    player.put(MELDS[0].split(), None)
    player.press("Potvrdit")
    player.sees("Spodní kartu smíte vzít, jen když")
    for meld in MELDS[1:]:
        player.put(meld.split(), None)
    player.discard("AS")
    player.until(lambda: table.penalties)
    assert (table.moves[0]["from"], table.penalties) == ("bottom", (0, 48, 96, 96))
    player.sees("bere spodní kartu K♥")

    last = {"last_hands": table.position["hands"], "last_melds": table.position["melds"]}
    table.set(nearly_out().position, HOME, deal=2, scores=[table.penalties], **last)
    player.sees("zavírá z ruky")
    player.sees("v ruce 24, za zavření z ruky dvojnásobek: 2 × 24")
    player.sees("bez vyložení dvojnásobek: 2 × 24, za zavření z ruky dvojnásobek: 2 × 48")
