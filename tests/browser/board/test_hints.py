"""The expert's move is staged and explained, and only the player sends it."""

from playwright.sync_api import expect

from tests.browser.support.script import ScriptedTable, position

CARRIED_OUT_BY = {"take": "Potvrdit", "lay": "Potvrdit", "discard": "Odhodit"}


def moves_of(player):
    return [request["move"] for request in player.sent if request["action"] == "move"]


def follow_a_hint(player):
    view, before = player.view(), moves_of(player)
    player.press("Nápověda")
    expect(player.page.locator(".table .notice [role=alert]")).to_contain_text(".")
    hinted = [message for message in player.heard if "reason" in message][-1]["move"]
    assert moves_of(player) == before
    player.press(CARRIED_OUT_BY.get(hinted["type"], player.stock))
    after = player.view(view["version"] + 1)
    assert [move["type"] for move in moves_of(player)[len(before) :]] == [hinted["type"]]
    assert moves_of(player)[-1].get("card") == hinted.get("card")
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
    table.replies = {"move": {"type": "lay", "plays": plays}, "reason": "lay"}
    player = sit(table)
    player.put(["2C", "3C", "4C"], None)
    player.press("Nápověda")
    player.sees("Vyložte tyto karty")
    assert sorted(player.cards_in(player.hand)) == ["2C", "3C", "4C", "9D"]
    player.press("Zpět")
    expect(player.page.get_by_text("Vyložte tyto karty")).to_have_count(0)
    player.press("Nápověda")
    player.sees("Vyložte tyto karty")
    assert table.moves == []
    player.press("Potvrdit")
    player.until(lambda: table.moves)
    assert table.moves == [{"type": "lay", "plays": plays}]

    table.set(position("2C 3C"), table="other", kind="private")
    player.shows(table)
    expect(player.button("Nápověda")).to_have_count(0)
