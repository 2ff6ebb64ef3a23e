"""The expert's move is staged and explained, and only the player sends it."""

import re

from playwright.sync_api import expect

from tests.browser.support.learner import cards_named
from tests.browser.support.script import ScriptedTable, hint, position

CARRIED_OUT_BY = {"take": "Potvrdit", "lay": "Potvrdit", "discard": "Odhodit"}


def moves_of(player):
    return [request["move"] for request in player.sent if request["action"] == "move"]


def hint_of(player):
    return player.page.locator(".table .notice:has([role=alert]) > p").first


def hinted(sit, at, move, *fact):
    """A player who has asked for a hint, and their table."""
    table = ScriptedTable(at, kind="practice")
    table.replies = hint(move, *fact)
    player = sit(table, device="phone")
    player.press("Nápověda")
    expect(hint_of(player)).to_be_visible()
    return player, table


def follow_a_hint(player):
    view, before = player.view(), moves_of(player)
    player.press("Nápověda")
    expect(player.page.locator(".table .notice [role=alert]")).to_contain_text(".")
    move = [message for message in player.heard if "reason" in message][-1]["move"]
    assert moves_of(player) == before
    player.press(CARRIED_OUT_BY.get(move["type"], player.stock))
    after = player.view(view["version"] + 1)
    assert [made["type"] for made in moves_of(player)[len(before) :]] == [move["type"]]
    assert moves_of(player)[-1].get("card") == move.get("card")
    return after


def test_a_turn_is_played_by_hints(visit, site):
    player = visit(site.url, device="phone").sign_up()
    player.practise()
    for _ in range(3):
        follow_a_hint(player)


def test_a_whole_deal_is_played_by_hints(visit, site):
    player = visit(site.url).sign_up()
    view = player.practise()
    while not view["scores"]:
        view = follow_a_hint(player)
    player.sees("Konec 1. rozdání")


def test_a_hint_replaces_what_was_staged_and_can_be_taken_back(sit):
    plays = [
        {"type": "swap", "meld": 0, "card": "6H"},
        {"type": "meld", "cards": ["KS", "KD", "JK"]},
    ]
    table = ScriptedTable(position("6H KS KD 2C 3C 4C 9D", ["5H JK 7H"]), kind="practice")
    table.replies = hint({"type": "lay", "plays": plays}, "frees_joker", "6H", "5H JK 7H")
    player = sit(table)
    player.put(["2C", "3C", "4C"], None)
    player.press("Nápověda")
    player.sees("Připravený tah")
    assert sorted(player.cards_in(player.hand)) == ["2C", "3C", "4C", "9D"]
    player.press("Zpět")
    expect(player.page.get_by_text("Připravený tah")).to_have_count(0)
    player.press("Nápověda")
    player.sees("Připravený tah")
    assert table.moves == []
    player.press("Potvrdit")
    player.until(lambda: table.moves)
    assert table.moves == [{"type": "lay", "plays": plays}]

    table.set(position("2C 3C"), table="other", kind="private")
    player.shows(table)
    expect(player.button("Nápověda")).to_have_count(0)


def test_a_staged_take_names_its_cards_and_asks_only_to_be_confirmed(sit):
    move = {"type": "take", "plays": [{"type": "meld", "cards": ["4D", "5D", "6D"]}]}
    player, table = hinted(
        sit, position("5D 6D KS 2C 9H", step="draw"), move, "takes", "4D", "4D 5D 6D"
    )
    text = hint_of(player).inner_text()
    assert cards_named(text) == ["4D", "4D", "5D", "6D"] * 2
    assert re.findall(r"\b[A-Z]\w+te\b", text) == [], "the notice gives no orders"
    expect(player.page.locator(".prompt")).to_have_text("Stiskněte Potvrdit.")
    player.press("Potvrdit")
    player.until(lambda: table.moves)
    assert table.moves == [move]


def test_waiting_has_its_reason_and_the_hint_goes_when_another_card_is_selected(sit):
    move = {"type": "discard", "card": "KD"}
    player, table = hinted(
        sit, position("KD 8S 8H 2C", ["5S 6S 7S"]), move, "has_partner", "8S", "8H"
    )
    expect(hint_of(player)).to_contain_text("k tomu se hodí nechat si")
    assert cards_named(hint_of(player).inner_text()) == ["KD", "8H", "8S"]
    expect(player.button("Odhodit")).to_be_enabled()

    player.press(player.card("2C"))
    expect(player.button("Odhodit")).to_be_disabled()
    expect(hint_of(player)).to_have_count(0)
    assert table.moves == []


def test_the_prompt_does_not_offer_the_discard_while_a_hint_says_to_draw(sit):
    player, _ = hinted(
        sit, position("KS 2C 9H", step="draw"), {"type": "draw"}, "cannot_take", "4D"
    )
    prompt = player.page.locator(".prompt")
    assert cards_named(hint_of(player).inner_text()) == ["4D"]
    expect(prompt).to_have_text("Klepněte na lízací balíček.")
    player.press(player.page.locator(".table .notice .close"))
    expect(prompt).to_contain_text("vezměte odhozenou")


def test_a_hinted_discard_that_fits_a_meld_is_not_questioned(sit):
    move = {"type": "discard", "card": "8S"}
    player, table = hinted(sit, position("KD KS 8S", ["5S 6S 7S"]), move, "spare", "8S")
    player.press("Odhodit")
    player.until(lambda: table.moves)
    assert table.moves == [move]


def test_the_button_shows_its_name_and_fits_a_finger_on_the_smallest_phone(sit):
    table = ScriptedTable(position("2C 3C"), kind="practice")
    button = sit(table, device="phone", viewport={"width": 320, "height": 560}).button("Nápověda")
    box, label = button.bounding_box(), button.get_by_text("Nápověda").bounding_box()
    assert min(box["width"], box["height"]) >= 44
    assert label["height"] >= 11
    assert box["x"] <= label["x"] < label["x"] + label["width"] <= box["x"] + box["width"]
