"""What it takes to reach the first hand, and how soon a tap paints on a slow phone.

python -m benchmarks.browser
"""

import gzip
import os
import statistics
import tempfile
from dataclasses import dataclass
from importlib import import_module
from typing import Any, Final
from urllib.parse import urlsplit

from playwright.sync_api import Browser, Page

SLOWDOWN: Final = 4
ROUNDS: Final = 20
MOST_BYTES: Final = 85_000
MEDIAN_MS: Final = 100
WORST_MS: Final = 120
SOCKET: Final = "the socket's messages, as sent"

_PHONE: Final[dict[str, Any]] = {
    "viewport": {"width": 360, "height": 640},
    "has_touch": True,
    "is_mobile": True,
}
_PLAYABLE: Final = ".table[data-settled=true] .to-move .hand > button"
# The page's notes reach the debugger in order with its requests, so no clock has to be compared.
_NOTE: Final = f"""
addEventListener('pointerdown', () => note('tap'), true);
addEventListener('keydown', () => note('key'), true);
new MutationObserver(() => document.querySelector('{_PLAYABLE}') && note('playable'))
    .observe(document, {{subtree: true, childList: true, attributes: true}});
"""
# A headless browser skips these, which others fetch at once.
_LINKED: Final = "link[rel$=icon], link[rel=manifest]"

# Event Timing gives the time from an input to the next paint, in steps of 8 ms and from 16 ms up.
_WATCH: Final = """
window.painted = [];
new PerformanceObserver(list => painted.push(...list.getEntries().filter(e => e.interactionId)))
    .observe({type: 'event', durationThreshold: 16});
window.flights = window.sounds = 0;
const {animate} = Element.prototype, {start} = AudioBufferSourceNode.prototype;
Element.prototype.animate = function (...all) { flights++; return animate.apply(this, all); };
AudioBufferSourceNode.prototype.start = function (...all) { sounds++; start.apply(this, all); };
// A new player's settings, in place of the tests' own.
if (location.host) localStorage['zolik.preferences'] = '{"cardSounds": true}';
"""
_SLOWEST: Final = """async () => {
    await new Promise(done => setTimeout(done, 400));
    return Math.max(16, ...painted.splice(0).map(entry => entry.duration));
}"""


@dataclass(frozen=True)
class Reach:
    """From an empty browser at the front page to a hand that can be played."""

    taps: int
    keys: int
    sizes: dict[str, int]
    """Bytes by path, gzipped, and under `SOCKET` what came over the socket."""


def reach(browser: Browser, url: str) -> Reach:
    heard: list[tuple[str, str]] = []
    # Czech has the longer messages.
    with browser.new_context(locale="cs-CZ", **_PHONE) as context:
        page = context.new_page()
        debugger = context.new_cdp_session(page)
        debugger.on("Runtime.bindingCalled", lambda event: heard.append((event["payload"], "")))
        debugger.on(
            "Network.requestWillBeSent",
            lambda event: heard.append(("file", event["request"]["url"])),
        )
        debugger.on(
            "Network.webSocketFrameReceived",
            lambda event: heard.append(("frame", event["response"]["payloadData"])),
        )
        debugger.send("Network.enable")
        debugger.send("Runtime.enable")
        debugger.send("Runtime.addBinding", {"name": "note"})
        page.add_init_script(_NOTE)

        # Whatever the front page fetches while it is being read counts too.
        page.goto(url, wait_until="networkidle")
        linked = page.locator(_LINKED).evaluate_all("all => all.map(link => link.href)")
        page.get_by_role("link", name="Hrát", exact=True).tap()
        page.locator(_PLAYABLE).last.tap()
        page.locator(".hand > [aria-pressed=true]").wait_for()
        debugger.send("Network.disable")  # Its answer comes after all that went before.

        until = heard[: heard.index(("playable", ""))]
        files = {text for kind, text in until if kind == "file" and text.startswith("http")}
        sizes = {
            urlsplit(address).path.lstrip("/") or "index.html": len(
                gzip.compress(context.request.get(address).body(), 6)
            )
            for address in sorted(files | set(linked))
        }
    sizes[SOCKET] = sum(len(text.encode()) for kind, text in until if kind == "frame")
    return Reach(until.count(("tap", "")), until.count(("key", "")), sizes)


def taps(page: Page, table: Any, start: Any) -> dict[str, list[float]]:
    """Each round plays a turn at a table of sixteen melds."""
    stock, hand = page.locator(".stock"), page.locator(".hand")
    targets = {
        "draw": stock,
        "select a card": hand.locator("[data-card=TS]"),
        "lay it off": page.locator(".meld.accepts"),
        "confirm": page.get_by_role("button", name="Potvrdit"),
        "open the sorting": page.get_by_role("button", name="Seřadit"),
        "sort by melds": page.get_by_role("button", name="Podle kombinací"),
        "select another": hand.locator("[data-card=KD]"),
        "discard": page.get_by_role("button", name="Odhodit", exact=True),
    }
    times: dict[str, list[float]] = {name: [] for name in targets}
    for deal in range(ROUNDS):
        table.set(start, deal=deal + 1)
        page.locator(f".table[data-version='{table.version}']").wait_for()
        for name, target in targets.items():
            # Not `target.tap()`, whose own checks would run in the page between input and paint.
            box = target.bounding_box()
            assert box, f"nothing to tap for: {name}"
            page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            times[name].append(page.evaluate(_SLOWEST))
        assert len(table.moves) == 3 * (deal + 1), "a tap missed"
    return times


def main() -> None:
    # The tests' harness has no types, so it is kept out of the type checker's sight.
    harness = import_module("tests.browser.support.chromium")
    script = import_module("tests.browser.support.script")
    serve = import_module("tests.support.server").Server
    with (
        tempfile.TemporaryDirectory() as data,
        serve(data) as server,
        harness.chromium() as browser,
    ):
        print(f"Chromium {browser.version}, {os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}")
        way = reach(browser, server.url)
        print(f"front page to a playable hand: {way.taps} tap, {way.keys} keys typed")
        for name, size in way.sizes.items():
            print(f"{name:36} {size / 1000:5.1f} KB")
        total = sum(way.sizes.values())
        print(f"{'in all':36} {total / 1000:5.1f} KB, of at most {MOST_BYTES // 1000}\n")

        hand = script.FULL_HAND.removeprefix("AH ")
        start = script.position(hand, script.CROWD, seats=4, step="draw")
        table = script.ScriptedTable(start)
        visit = harness.Visits(browser, reduced_motion="no-preference")
        player = visit(server.url, device="phone", script=table, before=_WATCH)
        player.shows(table)
        session = player.page.context.new_cdp_session(player.page)
        session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        print(f"{f'tap to paint, CPU / {SLOWDOWN}':36} median  worst of {ROUNDS}")
        for name, times in taps(player.page, table, start).items():
            median, worst = statistics.median(times), max(times)
            verdict = "" if median < MEDIAN_MS and worst < WORST_MS else "  misses the aim"
            print(f"{name:36} {median:3.0f} ms  {worst:3.0f} ms{verdict}")
        print(f"{'the aim is under':36} {MEDIAN_MS:3} ms  {WORST_MS:3} ms")
        flights, sounds = player.page.evaluate("[flights, sounds]")
        assert min(flights, sounds) >= 3 * ROUNDS, "the movements or the sounds were off"
        print(f"meanwhile {flights} cards flew and {sounds} were heard")


if __name__ == "__main__":
    main()
