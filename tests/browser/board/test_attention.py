"""What the table tells a player who is watching, and one who is not."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.support.script import ScriptedTable, now, position
from tests.browser.support.spies import SPIES

THEIR_TURN = (
    {"type": "draw"},
    {"type": "lay", "plays": [{"type": "lay_off", "meld": 0, "cards": ["5C"]}]},
    {"type": "discard", "card": "9S"},
)


def waiting_table():
    return ScriptedTable(position("5H 2C", ["2C 3C 4C"], turn=1, step="draw"))


def stop_time(player, table):
    player.page.clock.install()
    player.page.reload()
    player.shows(table)
    player.page.clock.pause_at(now() / 1000 + 5)


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_an_opponents_moves_come_one_by_one_and_fly_only_if_motion_is_welcome(sit, motion):
    table = waiting_table()
    player = sit(table, pace="brisk", reduced_motion=motion, before=SPIES)
    stop_time(player, table)
    table.play(*THEIR_TURN)
    log = player.page.get_by_role("region", name="Poslední tahy")
    for line, meld, top in (
        ("Petr si líže$", 3, "4D"),
        ("Petr si líže a přikládá 5♣.$", 4, "4D"),
        ("Petr si líže, přikládá 5♣. a odhazuje 9♠.$", 4, "9S"),
    ):
        expect(log).to_have_text(re.compile(line.replace(" ", r"\s")))
        assert len(player.cards_in(player.meld(0))) == meld
        assert player.cards_in(player.discards)[-1] == top
        player.page.clock.run_for(600)
    # Three cards, and a ring round the meld.
    assert player.page.evaluate("flights") == (0 if motion == "reduce" else 4)


@pytest.mark.parametrize("device", ["phone", "desktop"])
def test_reaching_for_the_stock_cuts_the_show_short_and_draws_nothing_unseen(sit, device):
    table = waiting_table()
    player = sit(table, pace="slow", device=device)
    stop_time(player, table)
    table.play(*THEIR_TURN)
    player.sees("Petr si líže")
    (player.stock.tap if player.touch else player.stock.click)(force=True)
    player.shows(table)
    assert (player.cards_in(player.discards)[-1], table.asked("move")) == ("9S", [])
    player.draw()
    expect(player.hand).to_have_count(3)


def test_the_title_and_a_chosen_sound_call_the_player_and_the_screen_stays_awake(sit):
    table = waiting_table()
    player = sit(table, before=SPIES)
    expect(player.page).to_have_title("1. rozdání · Žolík")
    table.play(*THEIR_TURN)
    expect(player.page).to_have_title("● Jste na tahu · Žolík")
    assert player.page.evaluate("[tones, locks]") == [0, 1]

    player.press("Nabídka")
    player.press("Nastavení")
    player.page.get_by_label("Zvuk, když jste na tahu").check()
    player.press("Zavřít")
    table.set(position("5H 2C", turn=1, step="draw", turns=9))
    expect(player.page).to_have_title("1. rozdání · Žolík")
    player.page.evaluate("tones = 0")
    table.play({"type": "draw"}, {"type": "discard", "card": "9S"})
    player.until(lambda: player.page.evaluate("tones"))

    player.press("Nabídka")
    player.press("Do herny (partie běží dál)")
    player.until(lambda: player.page.evaluate("locks") == 0)
    expect(player.page).to_have_title("● Jste na tahu · Žolík")


def test_the_countdown_follows_the_servers_time_and_warns_before_it_ends(sit):
    table = ScriptedTable(position("5H 6H 7H 2C"))
    player = sit(table)
    player.put(["5H", "6H", "7H"], None)
    stop_time(player, table)
    there = now() + 3_600_000
    table.set(table.position, now=there, deadline=there + 18_000)
    timer = player.page.get_by_role("timer")
    expect(timer).to_have_text("0:18")
    expect(player.page.get_by_role("alert")).to_have_count(0)
    player.page.clock.run_for(3_000)
    expect(timer).to_have_accessible_name("Zbývá 15 sekund")
    player.sees("Dochází vám čas. Nepotvrzené karty by se vrátily do ruky.")


def test_an_offline_table_gives_no_orders_once_its_deadline_has_passed(sit):
    table = ScriptedTable(position("5H 6H 7H 2C"), deadline=now() + 600_000)
    player = sit(table, device="phone")
    page, prompt = player.page, player.page.locator(".prompt")
    page.clock.install()
    page.reload()
    expect(prompt).to_contain_text("Vykládejte")
    table.refusals["hello"] = {"code": "server_error"}
    table.socket.close(code=1001)
    player.sees("Spojení se přerušilo")
    banner, seats = (page.locator(one).bounding_box() for one in (".banner", ".seat.across"))
    assert banner["y"] + banner["height"] <= seats["y"] + 1
    expect(prompt).to_contain_text("Vykládejte")

    page.clock.fast_forward(601_000)
    expect(prompt).to_have_text("Stůl není aktuální. Čekáme na spojení.")
    expect(page.get_by_role("timer")).to_have_count(0)
    expect(page.get_by_text("Dochází vám čas")).to_have_count(0)

    table.refusals.clear()
    player.until(lambda: page.clock.fast_forward(5_000) or "Vykládejte" in prompt.inner_text())
    expect(page.get_by_role("timer")).to_be_visible()


@pytest.mark.parametrize(
    ("kind", "timeouts", "cost"),
    [
        ("rated", 1, "Vyprší-li čas třikrát za sebou, partie pro vás skončí."),
        ("rated", 2, "Vyprší-li vám čas ještě jednou, partie pro vás skončí."),
        ("private", 1, "Vyprší-li čas třikrát za sebou, partie se pozastaví."),
    ],
)
def test_a_time_out_says_what_was_played_and_what_more_would_cost(sit, kind, timeouts, cost):
    table = ScriptedTable(position("KH 2C"), kind=kind)
    player = sit(table)
    table.shown["each"] = [{"timeouts": timeouts}]
    table.play({"type": "discard", "card": "KH"}, timeout=True)
    told = "Vypršel čas, a tak jsme za vás odhodili {}. " + cost
    player.sees(told.format("K♥\ufe0e"))
    expect(player.page.get_by_role("alert")).to_have_text(told.format("srdcového krále"))


def test_a_deals_result_shows_the_table_the_hands_and_the_doubling_until_it_is_closed(sit):
    melds = [{"owner": 0, "cards": ["5H", "JK", "7H"]}]
    ended = {"scores": [[0, 120]], "last_hands": [[], ["TH", "JK"]], "last_melds": melds, "deal": 2}
    table = ScriptedTable(position("5H 2C", turn=1, step="draw"), deadline=now() + 600_000, **ended)
    player = sit(table, device="sideways")
    table.play({"type": "draw"}, {"type": "discard", "card": "9S"})
    result = player.page.get_by_role("dialog", name="Konec 1. rozdání")
    expect(result).to_contain_text("Jste na tahu.")
    expect(result).to_contain_text("bez vyložení dvojnásobek: 2 \N{MULTIPLICATION SIGN} 60")
    expect(result.get_by_role("timer")).to_be_in_viewport(ratio=1)
    assert player.cards_in(result) == ["TH", "JK", "5H", "JK", "7H"]
    player.press("Pokračovat")
    player.page.reload()
    expect(player.hand).to_have_count(2)
    expect(player.page.get_by_role("dialog")).to_have_count(0)
