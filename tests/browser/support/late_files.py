"""Keeping the site's later files from a page."""

import re

from tests.browser.support.motion import FRAMES, STANDING_STILL

ASSETS = re.compile("/assets/")
HOLD_LONG_WAITS = """
const real = {setTimeout, clearTimeout}, held = [];
const wait = setTimeout.bind(window), cancel = clearTimeout.bind(window);
window.setTimeout = (act, ms) => ms > 2000 ? -held.push(act) : wait(act, ms);
window.clearTimeout = (id) => id < 0 ? delete held[-id - 1] : cancel(id);
window.endLongWaits = () => {
    Object.assign(window, real);
    held.forEach(act => act());
};
"""
# A dialog's cross goes with its heading.
_BUTTONS = """() => Object.fromEntries(
    [...document.querySelectorAll(':is(dialog, .result, .bar) :is(button, a):not(.close)')]
        .filter(one => one.checkVisibility({visibilityProperty: true}))
        .map(one => [one.ariaLabel ?? one.textContent, one.getBoundingClientRect()])
        .map(([label, {x, y}]) => [label, `${x} ${y}`]))"""


class LateFiles:
    """Holds every file back. No time passes for the page's styles, which thus wait for each."""

    def __init__(self, player):
        self._player, self._held = player, []
        self._debugger = player.page.context.new_cdp_session(player.page)
        self._debugger.send(*STANDING_STILL)
        player.page.route(ASSETS, lambda route: self._held.append(route))

    def let_time_pass(self):
        self._debugger.send("Animation.setPlaybackRate", {"playbackRate": 1})

    def arrive_until(self, *labels):
        """Lets the files in one by one, the newest first. Gives the buttons that have moved."""
        page, places = self._player.page, {}

        def all_shown():
            page.evaluate(FRAMES)
            shown = page.evaluate(_BUTTONS)
            for label, place in shown.items():
                places.setdefault(label, set()).add(place)
            done = shown.keys() >= set(labels)
            if self._held and not done:
                route = self._held.pop()
                route.fulfill(response=route.fetch())
            return done

        self._player.until(all_shown, lambda: list(places))
        return [label for label, stood_at in places.items() if len(stood_at) > 1]
