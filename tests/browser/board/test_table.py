"""The table's controls, on positions chosen for them."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.support.script import ScriptedTable, position

CASES = Path(__file__).parents[2] / "rules" / "rule-cases.jsonl"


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
        player.shows(table)
        table.moves.clear()
        player.make(case["move"], table.rules)
        player.until(lambda: table.moves)
        player.shows(table)
        assert lying(table.position) == lying(case["expect"]["position"]), case["name"]


def test_on_a_phone_a_tap_on_a_meld_swaps_its_joker(sit):
    table = ScriptedTable(position("6H 9S TS 2C", ["5H JK 7H"]))
    player = sit(table, device="phone")
    player.select(["6H"])
    player.press(player.meld(0))
    assert player.cards_in(player.meld(0)) == ["5H", "6H", "7H"]

    player.press("Potvrdit")
    player.sees("Vyměněného žolíka musíte hned vyložit.")
    player.select(["9S", "TS", "JK"])
    player.press("Vyložit")
    player.press("Vyložit: piková devítka, piková desítka, žolík jako pikový kluk")
    player.press("Potvrdit")
    expect(player.button("Zpět")).to_be_disabled()
    player.shows(table)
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
    player.shows(table)
    name = (
        "Kombinace: piková dvojka, piková trojka, žolík jako piková čtyřka,"
        " piková pětka, piková šestka. Vykládáte vy"
    )
    expect(player.meld(0)).to_have_accessible_name(name)
    expect(player.meld(0).locator("[data-card=JK]")).to_have_attribute("data-meaning", "4S")


def test_staged_cards_are_never_lost_unannounced(sit):
    start = position("TH JH QH KH 2C 3S", opened=[False, True])
    table = ScriptedTable(start)
    player = sit(table)
    player.stage({"type": "meld", "cards": ["TH", "JH", "QH", "KH"]}, {})
    player.sees("První vyložení: 40 / 42")
    player.press("Potvrdit")
    player.sees("První vyložení má 40 bodů, potřebujete 42.")
    player.discard("2C")
    player.sees("Vyložené karty nejdřív potvrďte")

    player.page.reload()
    expect(player.page.locator(".meld.staged")).to_have_count(1)
    assert table.moves == []

    table.shown["each"] = [{"timeouts": 2}]
    table.play({"type": "discard", "card": "KH"}, timeout=True)
    player.sees(re.compile(r"vrátili do ruky: 10♥. J♥. Q♥. K♥.\. Vyprší-li vám čas ještě"))
    expect(player.hand).to_have_count(5)


def test_a_double_tap_on_the_menu_does_not_resign(sit):
    player = sit(ScriptedTable(position("5H 2C")), device="phone")
    player.press("Nabídka")
    first = player.button("Vzdát partii").bounding_box()
    player.press("Vzdát partii")
    player.sees("Opravdu vzdát partii?")
    assert player.button("Vzdát partii").bounding_box()["y"] > first["y"] + first["height"]
    player.page.keyboard.press("Escape")
    player.press("Nabídka")
    expect(player.button("Nastavení")).to_be_visible()


def test_selected_cards_and_a_tap_on_the_discard_stage_the_opening(sit):
    start = position("TH JH KH AH 2C 3S", opened=[False, True], step="draw", discards=["QH"])
    table = ScriptedTable(start)
    player = sit(table, device="phone")
    player.select(["AH", "TH", "KH", "JH"])
    player.lift()
    assert player.cards_in(player.meld(0)) == ["TH", "JH", "QH", "KH", "AH"]
    player.sees("První vyložení: 50 / 42, čistou postupku máte")
    player.discard("2C")
    player.until(lambda: len(table.moves) == 2)
    assert [move["type"] for move in table.moves] == ["take", "discard"]
    assert len(table.asked("lift_discard")) == 1


def test_the_meter_says_what_an_opening_lacks_in_the_players_language(sit):
    start = position("9S 9H 9D 9C 2C", opened=[False, True])
    player = sit(ScriptedTable(start), locale="en-GB")
    player.select(["9S", "9H", "9D", "9C"])
    player.press("Meld")
    player.sees("36 of 42, a run without a joker is missing")
    player.press("Confirm")
    expect(player.page.get_by_role("alert")).to_have_text(
        "Your opening is worth 36 points; it needs 42."
    )
    player.press("Undo")
    expect(player.hand).to_have_count(5)


def test_a_card_that_fits_the_table_is_not_discarded_unasked(sit):
    table = ScriptedTable(position("8H 2C", ["5H 6H 7H"]))
    player = sit(table)
    player.discard("8H")
    player.press("Nechat si ji")
    expect(player.hand).to_have_count(2)
    player.press("Odhodit")
    player.press("Přesto odhodit")
    player.until(lambda: table.moves)
    assert table.moves == [{"type": "discard", "card": "8H"}]


def test_a_move_shows_before_its_answer_and_comes_back_if_refused(sit):
    table = ScriptedTable(position("5H 6H 7H 2C 9D"))
    player = sit(table)
    table.hold()
    player.put(["5H", "6H", "7H"], None)
    player.discard("2C")
    player.sees("Na tahu je Petr.")
    assert player.cards_in(player.hand) == ["9D"]
    assert player.cards_in(player.discards)[-1] == "2C"
    expect(player.page.locator(".meld.staged")).to_have_count(0)

    table.refusals["move"] = {"code": "server_error"}
    table.release()
    player.sees("Něco se pokazilo")
    expect(player.page.locator(".meld.staged")).to_have_count(1)
    assert player.cards_in(player.hand) == ["2C", "9D"]
