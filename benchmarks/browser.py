"""The browser client's first load, and how soon a tap paints on a slow phone.

python -m benchmarks.browser
"""

import gzip
import os
import statistics
import tempfile
from importlib import import_module
from typing import Any, Final
from urllib.parse import urlsplit

from playwright.sync_api import Browser, Page, Response

SLOWDOWN: Final = 4
ROUNDS: Final = 20

# Event Timing gives the time from an input to the next paint, in steps of 8 ms and from 16 ms up.
_WATCH: Final = """
window.painted = [];
new PerformanceObserver(list => painted.push(...list.getEntries().filter(e => e.interactionId)))
    .observe({type: 'event', durationThreshold: 16});
"""
_SLOWEST: Final = """async () => {
    await new Promise(done => setTimeout(done, 400));
    return Math.max(16, ...painted.splice(0).map(entry => entry.duration));
}"""


def first_load(browser: Browser, url: str) -> dict[str, int]:
    """The gzipped size of everything that a first visit fetches, by path."""
    responses: list[Response] = []
    with browser.new_context(locale="cs-CZ") as context:  # Its messages are the longer ones.
        page = context.new_page()
        page.on("response", lambda response: responses.append(response))
        page.goto(url, wait_until="networkidle")
        page.get_by_role("heading", level=1).wait_for()
        # A headless browser skips the icon and the manifest, which others fetch at once.
        linked = page.locator("link[href]").evaluate_all("all => all.map(link => link.href)")
        addresses = {response.url for response in responses} | set(linked)
        return {
            urlsplit(address).path.lstrip("/") or "index.html": len(
                gzip.compress(context.request.get(address).body(), 6)
            )
            for address in sorted(addresses)
        }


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
        "discard": page.get_by_role("button", name="Odhodit"),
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
        sizes = first_load(browser, server.url)
        for name, size in sizes.items():
            print(f"{name:32} {size / 1000:6.1f} KB")
        print(f"{'first load, gzipped':32} {sum(sizes.values()) / 1000:6.1f} KB\n")

        hand = script.FULL_HAND.removeprefix("AH ")
        start = script.position(hand, script.CROWD, seats=4, step="draw")
        table = script.ScriptedTable(start)
        visit = harness.Visits(browser, reduced_motion="no-preference")
        player = visit(server.url, device="phone", script=table, before=_WATCH)
        player.shows(table)
        session = player.page.context.new_cdp_session(player.page)
        session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        print(f"{f'tap to paint, CPU / {SLOWDOWN}':32} median  worst of {ROUNDS}")
        for name, times in taps(player.page, table, start).items():
            print(f"{name:32} {statistics.median(times):3.0f} ms  {max(times):3.0f} ms")


if __name__ == "__main__":
    main()
