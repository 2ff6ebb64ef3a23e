"""Ordinary slips and bad moments: each is either forgiven or explained."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.script import ScriptedTable, now, places, position
from tests.browser.support.spies import SPIES

RUN = ["9H", "TH", "JH", "QH", "KH"]


def about_to_open(rest, rules=None, **changes):
    return ScriptedTable(
        position(f"{' '.join(RUN)} {rest}", opened=[False, True], **changes), rules
    )


def test_a_discard_that_cannot_be_made_says_why(sit):
    table = ScriptedTable(position("2C 5H 9S KD", step="draw"))
    player = sit(table, device="phone")
    player.select(["2C"])
    player.button("Odhodit").tap(force=True)
    player.sees("Nejdřív si lízněte")
    player.draw()
    player.shows(table)
    expect(player.hand).to_have_count(5)
    player.select(["2C", "KD"])
    player.button("Odhodit").tap(force=True)
    player.sees("Odhazuje se jen jedna karta.")
    assert table.moves == [{"type": "draw"}]


def test_the_cloth_melds_and_the_discards_discard_but_not_by_a_slip(sit):
    table = ScriptedTable(position("2C 5H 6H 7H 9S KD", step="draw"))
    player = sit(table, device="phone")
    player.select(["KD"])
    player.draw()
    expect(player.hand).to_have_count(7)
    player.press(player.discards)
    player.sees("zůstala vybraná")
    player.press("Nechat si ji")
    player.select(["5H", "6H", "7H"])
    player.press(player.page.locator(".melds"))
    player.select(["2C"])
    player.press("Odhodit sem křížovou dvojku")
    player.until(lambda: len(table.moves) == 3)
    assert [move["type"] for move in table.moves] == ["draw", "lay", "discard"]
    assert table.moves[-1]["card"] == "2C"


def test_a_finger_that_slides_within_its_card_taps_it(sit):
    player = sit(ScriptedTable(position("2C 5H 9S KD")), device="phone")
    player.drag(player.card("9S"), player.card("9S"))
    expect(player.card("9S")).to_have_attribute("aria-pressed", "true")


def test_discarding_a_card_that_fits_the_staged_opening_asks_first(sit):
    table = about_to_open("8H 2C 3S")
    player = sit(table)
    player.put(RUN, None)
    player.discard("8H")
    expect(player.page.get_by_role("dialog")).to_be_visible()
    assert table.asked("move") == []


def test_confirmed_cards_that_miss_the_deadline_are_said_to_be_back(sit):
    table = about_to_open("AS 2C 3S")
    player = sit(table, pace="brisk")
    player.put(RUN, None)
    table.hold()
    player.press("Potvrdit")
    player.until(lambda: table.held)
    table.shown["each"] = [{"timeouts": 1}]
    table.play({"type": "discard", "card": "AS"}, timeout=True)
    table.release()
    player.sees("Nepotvrzené karty jsme vám předtím vrátili do ruky")
    expect(player.hand).to_have_count(7)


def test_before_the_opening_round_the_prompt_asks_only_for_a_discard(sit):
    player = sit(about_to_open("2C", {"opening_round": 2}, turns=1))
    expect(player.page.locator(".prompt")).to_have_text("Vykládat se ještě nesmí. Odhoďte kartu.")


@pytest.mark.parametrize(
    "way", [["Nabídka", "Jak se hrají žolíky"], ["Skóre"], ["Nabídka", "Nastavení"]], ids="-".join
)
def test_a_dialog_over_the_table_keeps_the_clock_in_sight(sit, way):
    player = sit(ScriptedTable(position("2C 5H"), deadline=now() + 600_000), device="phone")
    for button in way:
        player.press(button)
    dialog = player.page.get_by_role("dialog")
    expect(dialog.get_by_role("timer")).to_be_in_viewport()
    expect(dialog.get_by_role("status")).to_have_text("Jste na tahu.")


def test_on_a_low_sideways_screen_no_notice_covers_the_stock(sit):
    start = position("2C 5H 9S KD", step="draw")
    table = ScriptedTable(start, kind="rated", deadline=now() + 13_000, each=[{"timeouts": 2}])
    player = sit(table, device="sideways", viewport={"width": 740, "height": 300})
    player.sees("Dochází vám čas.")
    notices, stock = player.page.locator(".notices").bounding_box(), player.stock.bounding_box()
    assert notices["x"] + notices["width"] <= stock["x"]


def test_a_player_who_was_put_out_by_the_clock_is_told_so(sit):
    table = ScriptedTable(position("2C 5H"))
    player = sit(table)
    each = [{"place": 2, "left": True, "timeouts": 3}, {"place": 1}]
    table.set(table.position, **places(ending="left", each=each), turn=None, step=None)
    player.sees("Třikrát za sebou vám vypršel čas")


def test_an_unfinished_practice_can_be_given_up_for_a_new_one(visit, site):
    player = visit(site.url).sign_up()
    first = player.practise()["table"]
    player.press("Nabídka")
    player.press("Do herny (partie běží dál)")
    player.press("Začít jinou…")
    player.press("Vzdát rozehranou a začít novou")
    player.page.wait_for_url(lambda url: "/table/" in url and first not in url)
    expect(player.stock).to_be_visible()


def test_a_host_stays_awake_and_can_give_up_their_table_for_an_invitation(visit, site):
    hosts = [visit(site.url, before=SPIES).sign_up() for _ in range(2)]
    for host in hosts:
        host.press("Založit stůl…")
        host.press("Založit stůl")
        expect(host.page.locator(".table-code")).to_be_visible()
        host.until(lambda host=host: host.page.evaluate("locks") == 1)
    hosts[1].page.goto(hosts[0].page.get_by_label("Odkaz").input_value())
    hosts[1].press("Přestat čekat a přisednout")
    for host in hosts:
        expect(host.stock).to_be_visible()


def test_an_unanswered_discard_does_not_pass_for_made(sit):
    table = ScriptedTable(position("2C 5H 9S KD"))
    player = sit(table, device="phone")
    table.hold()
    player.select(["KD"])
    player.press("Odhodit")
    prompt = player.page.locator(".prompt")
    expect(prompt).to_have_text("Váš tah se ještě odesílá…")
    table.release()
    expect(prompt).to_have_text("Na tahu je Petr.")
