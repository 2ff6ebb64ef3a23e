"""Sounds, and the moments of going out and of winning."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.motion import FRAMES, PEAKS, RECORDED, STANDING_STILL, preferring
from tests.browser.support.script import ScriptedTable, places, position

SLOT_SECONDS = 3
RELEASED = {"theme": "auto", "pace": "brisk", "fourColours": False, "largeCards": False}
WENT_OUT = {"deal": 2, "scores": [[0, 24]], "last_hands": [[], ["5C", "9S", "AD"]]}
RUNNING = "document.getAnimations().length"


def test_each_sound_can_be_heard_and_none_is_loud(sit):
    table = ScriptedTable(position("5H 6H 7H KD 2S", step="draw"))
    player = sit(table, before=RECORDED + preferring(cardSounds=True))
    page = player.page
    player.until(lambda: page.evaluate("window.recording !== undefined"))
    acts = {
        "draw": player.draw,
        "lay": lambda: player.put(["5H", "6H", "7H"], None),
        "discard": lambda: player.discard("KD"),
        "go out": lambda: table.set(position("2S " * 2 + "3S 4S", turns=0), **WENT_OUT),
        "deal": lambda: player.press("Pokračovat"),
        "win": lambda: table.set(table.position, **WENT_OUT | places(1, 2)),
    }
    # A tap cuts a tune short, which in a recording would take all of it away.
    page.evaluate("() => { AudioNode.prototype.disconnect = () => {}; }")
    for slot, act in enumerate(acts.values()):
        page.evaluate(f"sounds = 0; soundTime = {slot * SLOT_SECONDS}")
        act()
        player.until(lambda: page.evaluate("sounds > 0"))
        player.until(lambda: page.locator(".table[data-settled=false]").count() == 0)
        page.evaluate(FRAMES)
    *peaks, after, _ = page.evaluate(PEAKS, SLOT_SECONDS)
    heard = dict(zip(acts, peaks, strict=True))
    assert {name: peak for name, peak in heard.items() if not 0.015 < peak < 0.25} == {}
    assert after == 0


@pytest.mark.parametrize(
    ("stored", "audible"),
    [(RELEASED | {"sound": False}, False), (RELEASED | {"sound": True}, True), (None, True)],
)
def test_whoever_left_the_one_switch_for_sound_off_hears_nothing(sit, stored, audible):
    table = ScriptedTable(position("5H KD", turn=1, step="draw"))
    chosen = preferring(**stored) if stored else "delete localStorage['zolik.preferences'];"
    player = sit(table, before=RECORDED + chosen)
    table.play({"type": "draw"})
    player.shows(table)
    player.page.evaluate(FRAMES)
    assert (player.page.evaluate("sounds") > 0) == audible
    table.set(table.position, **places(1, 2))
    player.sees("Gratulujeme")
    player.press("Nastavení")
    expect(player.page.get_by_label("Zvuky karet a výhry")).to_be_checked(checked=audible)
    assert (player.page.evaluate("sounds") > 0) == audible


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_going_out_and_winning_have_a_moment_that_a_touch_ends_and_a_reload_skips(sit, motion):
    table = ScriptedTable(position("KD"))
    player = sit(table, device="phone", reduced_motion=motion)
    page, moment = player.page, player.page.locator(".moment")
    # Time stands still for the page's animations.
    browser = page.context.new_cdp_session(page)
    for text, shown in (("Zavíráte!", WENT_OUT), ("Vyhráváte!", WENT_OUT | places(1, 2))):
        browser.send(*STANDING_STILL)
        table.set(position("5H 2C"), **shown)
        expect(moment).to_contain_text(text)
        expect(page.locator(".coming")).to_have_count(0)
        assert (page.evaluate(RUNNING) > 0) == (motion != "reduce")
        page.evaluate(FRAMES)
        moment.tap()
        player.until(lambda: page.evaluate(f"{RUNNING} === 0"))
        expect(moment).to_be_in_viewport(ratio=1)
        page.reload()
        expect(page.locator(".deal-result")).to_be_visible()
        expect(moment).to_have_count(0)


@pytest.mark.parametrize(
    ("shown", "said"),
    [
        (WENT_OUT | places(2, 1), "Konec partie"),
        (WENT_OUT | places(1, 1), "Dělíte se o první místo"),
        (places(None, None, ending="cancelled"), "Partii ukončil provozovatel"),
        (WENT_OUT | {"last_hands": [["KD"], ["5C"]]}, "Došly karty v balíčku"),
    ],
)
def test_a_loss_and_a_draw_are_not_celebrated(sit, shown, said):
    table = ScriptedTable(position("KD"))
    player = sit(table, before=RECORDED + preferring(cardSounds=True))
    table.set(position("5H 2C"), **shown)
    player.sees(said)
    player.page.evaluate(FRAMES)
    assert (player.page.locator(".moment").count(), player.page.evaluate("sounds")) == (0, 0)


def test_a_last_card_is_not_celebrated_before_the_server_has_taken_it(sit):
    table = ScriptedTable(position("KD"))
    player = sit(table)
    table.refusals["move"] = {"code": "not_your_turn"}
    table.hold()
    player.discard("KD")
    expect(player.hand).to_have_count(0)
    expect(player.page.locator(".moment")).to_have_count(0)
    player.until(lambda: table.held)
    table.release()
    expect(player.hand).to_have_count(1)
    expect(player.page.locator(".moment")).to_have_count(0)
