"""On any screen and in any position, the table hides nothing without saying so."""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.support.positions import random_table
from tests.browser.support.script import CROWD, FULL_HAND, ScriptedTable, position
from tests.browser.support.sight import TWO_FRAMES, faults_of

UPRIGHT = ((320, 560), (360, 640), (375, 740), (390, 844), (600, 900), (768, 1024))
SIDEWAYS = ((560, 320), (640, 360), (844, 390), (800, 600), (900, 560), (1024, 640), (1920, 1080))
# Seats, melds and cards in hand. The last two have not opened, and are refused an opening.
SHAPES = (
    (2, 0, 15), (3, 3, 12), (4, 7, 8), (2, 11, 3), (3, 14, 6), (4, 18, 9), (2, 5, 15), (4, 10, 15),
)  # fmt: skip
LARGE = "localStorage['zolik.preferences'] = JSON.stringify({pace: 'instant', largeCards: true})"
WIDTHS = """() => ['.hand .card', '.meld .card'].map(
    cards => document.querySelector(cards)?.getBoundingClientRect().width ?? 0)"""
PLACES = "all => all.map(one => one.getBoundingClientRect()).map(({x, y}) => [x, y])"
COMPUTER = {"kind": "computer", "level": "normal", "opened": False, "cards": 13}
DRAW = {"type": "draw"}


def generated(number):
    opened = number < len(SHAPES) - 2
    return random_table(Random(number), *SHAPES[number], opened=opened, remakes=number % 3)


@pytest.mark.parametrize("number", range(len(SHAPES)))
def test_nothing_is_covered_or_hidden_unannounced_and_large_cards_are_never_smaller(sit, number):
    faults, widths = {}, {}
    for large in (False, True):
        table = generated(number)
        player = sit(table, device="phone", before=LARGE if large else None)
        if not table.position["opened"][0]:
            player.select(["5H", "6H", "7H"])
            player.press("Vyložit")
            player.press("Potvrdit")
            expect(player.page.locator(".opening, .refusal")).to_have_count(2)
        for width, height in UPRIGHT + SIDEWAYS:
            player.page.set_viewport_size({"width": width, "height": height})
            faults[width, height, large] = faults_of(player.page)
            widths[width, height, large] = player.page.evaluate(WIDTHS)
        player.page.close()
    found = [
        f"{screen}: {fault}" for screen, faults_there in faults.items() for fault in faults_there
    ]
    assert not found, "\n".join(found)
    for screen in UPRIGHT + SIDEWAYS:
        (hand, meld), (large_hand, large_meld) = widths[*screen, False], widths[*screen, True]
        assert large_hand > hand, screen
        assert large_meld >= meld, screen


@pytest.mark.parametrize(
    ("shown", "words"),
    [
        ({"status": "paused", "turn": 1}, "Ať zatím hraje počítač"),
        ({"each": [{"lent": True}]}, "Vrátit se do hry"),
        ({"remakes": 2}, "Dochází poslední balíček"),
        ({"remakes": 2, "each": [{}, *[COMPUTER] * 3]}, "Dochází poslední balíček"),
    ],
)
def test_a_notice_is_whole_and_covers_nothing_at_a_crowded_table(sit, shown, words):
    # Only the player on turn can hold a sixteenth card.
    hand = FULL_HAND.removeprefix("AH ") if "turn" in shown else FULL_HAND
    player = sit(ScriptedTable(position(hand, CROWD, seats=4), **shown), device="phone")
    player.sees(words)
    for width, height in ((320, 560), (560, 320), (800, 600), (900, 560)):
        player.page.set_viewport_size({"width": width, "height": height})
        assert faults_of(player.page) == [], (width, height)


def test_the_newest_meld_is_in_sight_and_buttons_count_and_reach_the_others(sit):
    start = position(FULL_HAND, CROWD, seats=4, turn=1)
    start["hands"][1] = ["7C", "8C", "9C", "2D"]
    table = ScriptedTable(start)
    player = sit(table, device="phone", before=LARGE)
    table.play({"type": "lay", "plays": [{"type": "meld", "cards": ["7C", "8C", "9C"]}]})
    expect(player.meld(len(CROWD))).to_be_in_viewport(ratio=0.98)
    expect(player.meld(0)).not_to_be_in_viewport()
    above = player.page.get_by_role("button", name="Další kombinace výše")
    for _ in CROWD:
        assert faults_of(player.page) == []
        if above.inner_text() != "0":
            player.press(above)
    expect(player.meld(0)).to_be_in_viewport(ratio=0.98)


def test_melds_take_the_room_that_the_hand_leaves(sit):
    table = ScriptedTable(position(FULL_HAND, CROWD[1:12]))
    player = sit(table, device="phone", viewport={"width": 360, "height": 560})
    cloth, card = player.page.locator(".melds"), player.hand.first
    before = cloth.bounding_box()["height"]
    table.set(position("2C 5H 9S", CROWD[1:12]))
    player.shows(table)
    assert cloth.bounding_box()["height"] >= before + card.bounding_box()["height"]
    expect(player.page.locator(".out-of-sight")).to_have_count(0)


@pytest.mark.parametrize("device", ["phone", "sideways", "desktop"])
def test_the_hand_piles_and_buttons_stay_put_through_a_whole_round(sit, device):
    start = position("2S 4S 6S 8S 2H 4H 6H 8H", ["9D TD JD"], turn=1, step="draw")
    start["hands"][1], start["stock"] = ["7C", "8C", "9C", "2D"], ["KD", "JK", "3D"]
    table = ScriptedTable(start)
    player = sit(table, device=device)
    parts = player.page.locator(".pile, .actions > *, .hand > :nth-child(-n + 8)")

    def places():
        player.shows(table)
        player.page.evaluate(TWO_FRAMES)
        return parts.evaluate_all(PLACES)

    before = places()
    lay = {"type": "lay", "plays": [{"type": "meld", "cards": ["7C", "8C", "9C"]}]}
    table.play(DRAW, lay, {"type": "discard", "card": "2D"})
    assert places() == before
    table.hold()
    player.press(player.stock)
    expect(player.page.locator(".hand .back")).to_be_visible()
    assert parts.evaluate_all(PLACES) == before
    player.until(lambda: table.held)
    table.release()
    assert places() == before
    player.select(["2S", "4H"])
    player.press(player.meld(0))
    expect(player.page.locator(".refusal")).to_be_visible()
    assert places() == before


def test_opponents_sit_round_the_cloth_and_a_meld_wears_the_face_of_whoever_laid_it(sit):
    start = position("2C 5H", ["5S 6S 7S", "9H 9D 9C"], seats=4)
    start["melds"][1]["owner"] = 3
    page = sit(ScriptedTable(start, each=[{}, {"cards": 11}])).page
    seats = [page.locator(f"[data-seat='{seat}']") for seat in range(4)]
    mine, left, across, right = (seat.bounding_box() for seat in seats)
    cloth = page.locator(".melds").bounding_box()
    assert left["x"] < cloth["x"] < cloth["x"] + cloth["width"] < right["x"]
    assert across["y"] < cloth["y"] < cloth["y"] + cloth["height"] < mine["y"]
    assert [seat.locator(".back").count() for seat in seats] == [0, 11, 3, 3]
    faces = [seat.locator(".face").inner_html() for seat in seats]
    assert len(set(faces)) == 4
    expect(page.locator(".meld")).to_have_text(["Petr", "Honza"])
    assert [face.inner_html() for face in page.locator(".meld .face").all()] == faces[1::2]
    laid, held = (page.locator(f"{place} .card").first for place in (".meld", ".hand"))
    expect(laid).to_have_attribute("viewBox", held.get_attribute("viewBox"))


def test_only_the_last_stock_warns_that_it_is_running_out(sit):
    table = ScriptedTable(position("2C 5H"))
    player = sit(table, device="phone")
    for remakes, cards, warnings in (
        (1, 2, []),
        (2, 7, []),
        (2, 6, ["Dochází poslední balíček. S ním skončí rozdání."]),
        (2, 0, ["Balíček došel. Tímto tahem rozdání končí."]),
    ):
        table.set(position("2C 5H", remakes=remakes, stock=["9C"] * cards))
        player.shows(table)
        expect(player.page.locator(".notices").get_by_role("alert")).to_have_text(warnings)


def test_the_log_shows_the_newest_move_after_the_phone_is_turned(sit):
    table = ScriptedTable(position("2C 5H", seats=4, turn=1, step="draw", stock=["9C"] * 30))
    player = sit(table, device="sideways")
    table.play(*[DRAW, {"type": "discard", "card": "9C"}] * 3)
    player.shows(table)
    for width, height in ((320, 560), (640, 360), (360, 640)):
        player.page.set_viewport_size({"width": width, "height": height})
        player.page.evaluate(TWO_FRAMES)
        log, last = (player.page.locator(one).last.bounding_box() for one in (".log", ".log p"))
        assert log["y"] < last["y"] + last["height"] <= log["y"] + log["height"]
