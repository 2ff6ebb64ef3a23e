"""The table's controls, on positions chosen for them."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.script import ScriptedTable, position

CASES = Path(__file__).parents[1] / "rules" / "rule-cases.jsonl"
CROWD = (
    "AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS AS",
    *(f"{rank}H {rank}D {rank}C" for rank in "23456789TJQK"),
    *("4D JK 6D", "9C TC JK QC", "AH AD JK"),
)


@pytest.fixture
def sit(visit, site):
    def sit(table, **device):
        player = visit(site.url, script=table, **device)
        player.submit_sign_up()
        expect(player.hand.first).to_be_visible()
        return player

    return sit


def shows(player, table):
    settled = f".table[aria-busy=false][data-version='{table.version}']"
    expect(player.page.locator(settled)).to_be_visible()


def lying(at):
    """The mover's hand and the melds, without the order within a hand or a set."""

    def normal(cards):
        is_set = len({card[0] for card in cards if card != "JK"}) == 1
        return sorted(cards) if is_set else cards

    return sorted(at["hands"][0]), [normal(meld["cards"]) for meld in at["melds"]]


def test_every_legal_move_of_the_rule_cases_can_be_made_by_clicks(sit):
    table = ScriptedTable(position("2C"))
    player = sit(table)
    cases = [json.loads(line) for line in CASES.read_text(encoding="utf-8").splitlines()]
    legal = [c for c in cases if c["expect"]["ok"] and c["move"]["type"] != "timeout"]
    assert len(legal) > 50
    for number, case in enumerate(legal, 1):
        table.set(case["position"], case.get("rules"), deal=number)
        shows(player, table)
        played = table.version + 1
        player.make(case["move"], table.rules)
        player.page.wait_for_selector(f".table[data-version='{played}']")
        assert lying(table.position) == lying(case["expect"]["position"]), case["name"]


def test_on_a_phone_a_tap_on_a_meld_swaps_its_joker(sit):
    table = ScriptedTable(position("6H 9S TS 2C", ["5H JK 7H"]))
    player = sit(table, phone=True)
    player.select(["6H"])
    player.press(player.meld(0))
    assert player.cards_in(player.meld(0)) == ["5H", "6H", "7H"]

    player.press("Potvrdit")
    player.sees("Vyměněného žolíka musíte hned vyložit.")
    player.select(["9S", "TS", "JK"])
    player.press("Vyložit")
    player.press("Vyložit: 9 piky, 10 piky, žolík jako kluk piky")
    player.press("Potvrdit")
    expect(player.button("Zpět")).to_be_disabled()
    shows(player, table)
    assert lying(table.position) == (["2C"], [["5H", "6H", "7H"], ["9S", "TS", "JK"]])


def test_a_card_that_fits_a_set_and_a_run_goes_where_the_player_put_it(sit):
    table = ScriptedTable(position("8H 2C", ["5H 6H 7H", "8S 8D 8C"]))
    player = sit(table)
    player.select(["8H"])
    expect(player.page.locator(".meld.accepts")).to_have_count(2)
    player.press(player.meld(1))
    player.press("Potvrdit")
    expect(player.page.locator(".meld.staged")).to_have_count(0)
    assert [play["meld"] for play in table.moves[0]["plays"]] == [1]


def test_a_joker_keeps_its_place_after_a_reconnection(sit):
    table = ScriptedTable(position("6S 3S JK 5S 2S 9C"))
    player = sit(table)
    player.make(
        {"type": "lay", "plays": [{"type": "meld", "cards": ["2S", "3S", "JK", "5S", "6S"]}]}, {}
    )
    expect(player.page.locator(".meld.staged")).to_have_count(0)

    dropped = table.socket
    table.version += 1  # Only a new connection's hello can bring this one.
    dropped.close(code=1001)
    shows(player, table)
    name = "Kombinace: 2 piky, 3 piky, žolík jako 4 piky, 5 piky, 6 piky"
    expect(player.meld(0)).to_have_accessible_name(name)
    expect(player.meld(0).locator(".meaning")).to_have_text("4")


def test_staged_cards_are_never_lost_unannounced(sit):
    start = position("TH JH QH KH 2C 3S", opened=[False, True])
    table = ScriptedTable(start)
    player = sit(table)
    player.stage({"type": "meld", "cards": ["TH", "JH", "QH", "KH"]}, {})
    player.sees("První vyložení: 40 / 42")
    player.press("Potvrdit")
    player.sees("První vyložení má 40 bodů, potřebujete 42.")
    player.make({"type": "discard", "card": "2C"}, {})
    player.sees("Vyložené karty nejdřív potvrďte")

    player.page.reload()
    expect(player.page.locator(".meld.staged")).to_have_count(1)
    assert table.moves == []

    me, other = table.view()["players"]
    table.set(start | {"turn": 1, "turns": 7}, players=[me | {"timeouts": 2}, other])
    player.sees("tah se dohrál za vás. Nepotvrzené karty máte zpět v ruce. Příště se partie")
    expect(player.hand).to_have_count(6)


def test_the_keyboard_alone_plays_a_turn(sit):
    table = ScriptedTable(position("5H 2C", step="draw"))
    player = sit(table)

    def reach_and_press(target):
        expect(target).to_be_enabled()
        for _ in range(40):
            if target.evaluate("button => button === document.activeElement"):
                return player.page.keyboard.press("Enter")
            player.page.keyboard.press("Tab")
        raise AssertionError("the keyboard never reached it")

    reach_and_press(player.stock)
    reach_and_press(player.button("9 kříže, právě líznuto"))
    reach_and_press(player.button("Odhodit"))
    player.sees("Na tahu je Petr.")
    assert table.moves == [{"type": "draw"}, {"type": "discard", "card": "9C"}]


def test_a_double_tap_on_the_menu_does_not_resign(sit):
    player = sit(ScriptedTable(position("5H 2C")), phone=True)
    player.press("Nabídka")
    first = player.button("Vzdát partii").bounding_box()
    player.press("Vzdát partii")
    player.sees("Opravdu vzdát partii?")
    assert player.button("Vzdát partii").bounding_box()["y"] > first["y"] + first["height"]
    player.page.keyboard.press("Escape")
    player.press("Nabídka")
    expect(player.button("English")).to_be_visible()


def test_a_crowded_table_fits_a_small_phone(sit):
    hand = "AH 2H 5H TH JH 3S 8S TS QS 4D TD KD 6C TC JK JK"
    player = sit(ScriptedTable(position(hand, CROWD, seats=4)), phone=True)
    controls = player.page.locator(".bar button, .seats li, .piles button, .own button")
    for control in controls.all():
        expect(control).to_be_in_viewport(ratio=0.99)
    assert min(card.bounding_box()["width"] for card in player.hand.all()) >= 40
    assert player.page.evaluate("document.documentElement.scrollWidth") == 360
    for index in (len(CROWD) - 1, 0):
        player.meld(index).scroll_into_view_if_needed()
        expect(player.meld(index)).to_be_in_viewport(ratio=0.95)


def test_the_deals_result_explains_a_doubled_hand(sit):
    ended = {"scores": [[0, 120]], "last_hands": [[], ["TH", "JK"]], "last_melds": [], "deal": 2}
    player = sit(ScriptedTable(position("5H 2C"), **ended))
    player.sees("nic nevyloženo: 2 \N{MULTIPLICATION SIGN} 60")
    player.press("Pokračovat")
    player.page.reload()
    expect(player.hand).to_have_count(2)
    expect(player.page.get_by_role("dialog")).to_have_count(0)
