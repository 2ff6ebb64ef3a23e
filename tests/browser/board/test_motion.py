"""The cards' movements: where they go, when they do not, and that no tap waits for them."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.motion import FRAMES, HELD, ROUTES
from tests.browser.support.script import FULL_HAND, ScriptedTable, now, position

DRAW, DISCARD = {"type": "draw"}, {"type": "discard", "card": "9S"}
BOXES = "all => all.map(one => JSON.stringify(one.getBoundingClientRect()))"
VEILED = "[data-card][style*='opacity']"
# Both of the page's clocks stand still until the test moves them, while its timers run.
STILL = """
const [wall, steady] = [Date.now(), performance.now()];
window.passed = 0;
Date.now = () => wall + passed;
performance.now = () => steady + passed;
"""
NO_FRAMES = """() => {
    const real = {requestAnimationFrame, cancelAnimationFrame}, waiting = [];
    window.requestAnimationFrame = (call) => -waiting.push(call);
    window.cancelAnimationFrame = (id) => delete waiting[-id - 1];
    window.resumeFrames = () => {
        Object.assign(window, real);
        waiting.forEach(call => requestAnimationFrame(call));
    };
}"""
SHOW = """(hidden) => {
    Object.defineProperty(document, 'hidden', {value: hidden, configurable: true});
    document.dispatchEvent(new Event('visibilitychange'));
}"""


@pytest.fixture
def watch(sit):
    options = {"device": "phone", "pace": "brisk", "reduced_motion": "no-preference"}
    return lambda table, **changes: sit(table, before=HELD, **options | changes)


def routes(player):
    player.until(lambda: player.page.evaluate("flown.length > 0"))
    return player.page.evaluate(ROUTES)


def nothing_flew(player):
    player.page.evaluate(FRAMES)
    return player.page.evaluate("flown.length") == 0 and player.page.locator(VEILED).count() == 0


def just_dealt(**shown):
    hand = FULL_HAND.removeprefix("AH ")
    return position(hand, turns=0, step="discard", discards=[], opened=[False] * 2, **shown)


def test_the_players_own_cards_fly_from_where_they_were_to_where_they_are(watch):
    table = ScriptedTable(position("6C KH KD 2S", ["5C JK 7C"], step="draw"))
    player = watch(table)
    table.hold()
    player.draw()
    assert routes(player) == ["back: stock > hand"]
    table.release()
    assert routes(player) == ["face: hand > hand"]
    player.put(["6C"], 0)
    assert routes(player) == ["face: meld > hand", "face: hand > meld"]
    player.press("Zpět")
    assert routes(player) == ["face: meld > hand", "face: hand > meld"]

    table.hold()
    player.discard("KH")
    assert routes(player) == ["face: hand > discards"]
    table.refusals["move"] = {"code": "not_your_turn"}
    table.release()
    assert routes(player) == ["face: discards > hand"]
    expect(player.page.locator(f"{VEILED}, .flight")).to_have_count(0)


def test_a_draw_that_is_answered_within_a_frame_still_comes_from_the_stock(watch):
    table = ScriptedTable(position("6C KH KD 2S", step="draw"))
    player = watch(table, device="desktop")
    player.page.evaluate(NO_FRAMES)
    player.draw()
    expect(player.card("9C")).to_have_count(1)
    player.page.evaluate("resumeFrames()")
    assert routes(player) == ["face: stock > hand"]


def test_an_opponent_draws_face_down_and_plays_from_their_seat(watch):
    table = ScriptedTable(position("5H 2C", ["2C 3C 4C"], turn=1, step="draw"))
    player = watch(table)
    table.play(DRAW)
    assert routes(player) == ["back: stock > seat 1"]
    table.play({"type": "lay", "plays": [{"type": "lay_off", "meld": 0, "cards": ["5C"]}]})
    expect(player.page.locator(".flights .glow")).to_have_count(1)
    animated = player.page.evaluate("flown.flatMap(one => one.properties)")
    assert set(animated) == {"transform", "opacity"}
    assert routes(player) == ["face: seat 1 > meld"]
    table.play(DISCARD)
    assert routes(player) == ["face: seat 1 > discards"]


def test_every_card_is_in_its_place_and_takes_a_tap_while_it_is_being_dealt(watch):
    table = ScriptedTable(just_dealt())
    player = watch(table)
    page = player.page
    expect(page.locator(".flight")).to_have_count(15 + 4)
    expect(page.locator(VEILED)).to_have_count(15)
    during = player.hand.evaluate_all(BOXES)
    assert player.hand.evaluate_all("""all => all.every(button => {
        const {x, y, width, height} = button.getBoundingClientRect();
        return button.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    })""")
    player.press(player.card("KD"))
    expect(player.card("KD")).to_have_attribute("aria-pressed", "true")
    expect(page.locator(f"{VEILED}, .flight")).to_have_count(0)
    assert player.hand.evaluate_all(BOXES) == during

    page.reload()
    player.shows(table)
    assert nothing_flew(player)


def test_the_next_deal_is_dealt_when_the_result_is_closed(watch):
    table = ScriptedTable(position("5H 2C"))
    player = watch(table)
    table.set(just_dealt(), deal=2, scores=[[7, 0]], last_hands=[["5H", "2C"], []])
    player.sees("Petr zavírá.")
    assert nothing_flew(player)
    player.press("Pokračovat")
    assert routes(player) == ["back: stock > hand"] * 15 + ["back: stock > seat 1"] * 4


def test_a_drawn_card_waits_for_the_finger_that_is_on_the_hand(watch):
    table = ScriptedTable(position("TC JC KD QD 5D", step="draw"))
    player = watch(table)
    page = player.page
    page.clock.install()
    page.reload()
    player.shows(table)
    table.hold()
    player.draw()
    player.until(lambda: table.held)
    page.clock.pause_at(now() / 1000 + 5)
    before, box = player.hand.evaluate_all(BOXES), player.card("JC").bounding_box()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    page.mouse.down()
    table.release()
    player.until(lambda: not table.held and page.evaluate("true"))
    page.clock.run_for(1_000)
    assert player.hand.evaluate_all(BOXES) == before
    page.mouse.up()
    page.clock.run_for(100)
    expect(player.hand).to_have_count(6)
    assert player.cards_in(page.locator(".hand [aria-pressed=true]")) == ["JC"]


@pytest.mark.parametrize("absence", ["hidden", "frozen", "offline"])
def test_what_was_missed_is_shown_at_once_and_what_follows_moves_again(watch, absence):
    table = ScriptedTable(position("5H 2C", turn=1, step="draw"))
    player = watch(table)
    player.page.evaluate(f"() => {{{STILL}}}")
    if absence == "offline":
        assert table._play(DRAW)["ok"]
        table.socket.close(code=1001)
    else:
        player.page.evaluate(SHOW, True)
        table.play(DRAW) if absence == "hidden" else table._play(DRAW)
        player.page.evaluate(SHOW, False)
    player.shows(table)
    assert nothing_flew(player)
    player.page.evaluate("passed = 5_000")
    table.play(DISCARD)
    assert routes(player) == ["face: seat 1 > discards"]


@pytest.mark.parametrize("system", ["reduce", "no-preference"])
def test_movement_follows_the_system_until_the_player_chooses(watch, system):
    table = ScriptedTable(position("5H 2C", turn=1, step="draw"))
    player = watch(table, reduced_motion=system)
    player.press("Nabídka")
    player.press("Nastavení")
    choice = player.page.get_by_label("Ukazovat pohyb karet")
    expect(choice).to_be_checked(checked=system != "reduce")
    choice.click()
    player.page.reload()
    player.shows(table)
    table.play(DRAW)
    player.shows(table)
    assert nothing_flew(player) == (system != "reduce")
