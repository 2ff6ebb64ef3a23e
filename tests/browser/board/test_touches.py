"""The table's buttons act as the finger leaves them, unless the touch meant something else."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.support.motion import FRAMES
from tests.browser.support.script import CROWD, FULL_HAND, ScriptedTable, position

# Whether each click was the browser's own.
CLICKS = "window.clicks = []; addEventListener('click', e => clicks.push(e.isTrusted), true)"
GLIDE = "box => box.addEventListener('pointerdown', () => box.dispatchEvent(new Event('scroll')))"
SMALL = {"width": 320, "height": 560}


class Finger:
    def __init__(self, player):
        self._page = player.page
        self._debugger = player.page.context.new_cdp_session(player.page)

    def _send(self, kind, *points, **more):
        touches = [{"x": x, "y": y, "id": at} for at, (x, y) in enumerate(points)]
        event = {"type": kind, "touchPoints": touches}
        self._debugger.send("Input.dispatchTouchEvent", event | more)

    def touch(self, *targets):
        self._since = time.time()
        boxes = [target.bounding_box() for target in targets]
        self._at = [(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2) for box in boxes]
        self._send("touchStart", *self._at, timestamp=self._since)

    def slide(self, down):
        [(x, y)] = self._at
        for part in (0.5, 1):
            self._send("touchMove", (x, y + down * part))

    def hold(self, seconds):
        """Then lifts. The page is told that exactly this long has passed."""
        self._page.wait_for_timeout(1000 * seconds)
        self.lift(timestamp=self._since + seconds)

    def lift(self, **more):
        self._send("touchEnd", **more)
        self._page.evaluate(FRAMES)


@pytest.fixture
def table():
    return ScriptedTable(position(FULL_HAND, CROWD, seats=4))


@pytest.fixture
def player(sit, table):
    return sit(table, device="phone", before=CLICKS)


def selected(player):
    return player.cards_in(player.page.locator(".hand [aria-pressed=true]"))


def test_a_tap_clicks_once_and_before_the_browser_would(player):
    finger = Finger(player)
    for target in (player.card("KD"), player.button("Seřadit"), player.button("Podle kombinací")):
        finger.touch(target)
        finger.hold(0.05)
    assert player.page.evaluate("clicks") == [False] * 3
    assert selected(player) == ["KD"]
    expect(player.page.locator(":focus-visible")).to_have_count(0)


def test_a_slow_press_counts(player):
    finger = Finger(player)
    finger.touch(player.card("KD"))
    finger.hold(1.5)
    assert player.page.evaluate("clicks") == [False]
    assert selected(player) == ["KD"]


def test_a_finger_that_rested_is_left_to_the_browser(player):
    finger = Finger(player)
    finger.touch(player.card("KD"))
    finger.hold(2.5)
    assert False not in player.page.evaluate("clicks")


def test_a_finger_that_slides_off_a_button_presses_nothing(player, table):
    player.select(["KD"])
    finger = Finger(player)
    finger.touch(player.button("Odhodit"))
    finger.slide(-80)
    finger.lift()
    assert (table.moves, selected(player)) == ([], ["KD"])


def test_two_fingers_press_nothing(player, table):
    player.select(["KD"])
    finger = Finger(player)
    finger.touch(player.button("Odhodit"), player.button("Zpět"))
    finger.lift()
    assert (table.moves, selected(player)) == ([], ["KD"])


def test_scrolling_the_melds_lays_nothing(sit, table):
    player = sit(table, device="phone", viewport=SMALL)
    player.select(["TS"])
    melds, finger = player.page.locator(".melds"), Finger(player)
    before = melds.evaluate("box => box.scrollTop")
    finger.touch(player.page.locator(".meld.accepts"))
    finger.slide(40)
    finger.lift()
    assert melds.evaluate("box => box.scrollTop") < before
    assert selected(player) == ["TS"]


def test_a_touch_on_melds_that_are_still_moving_is_left_to_the_browser(player):
    player.page.locator(".melds").evaluate(GLIDE)
    player.press(player.meld(0))
    assert player.page.evaluate("clicks") == [True]


def test_a_tap_on_a_card_takes_the_focus_from_the_talk(sit, table):
    table.set(table.position, allows=["phrases", "text"])
    table.replies["get_talk"] = {"lines": []}
    player = sit(table, device="phone")
    player.press("Povídání")
    field = player.page.get_by_role("textbox")
    player.press(field)
    expect(field).to_be_focused()
    player.press(player.card("KD"))
    expect(field).not_to_be_focused()
    assert selected(player) == ["KD"]
