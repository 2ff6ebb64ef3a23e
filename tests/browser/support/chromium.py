"""Starting Chromium, and the devices that it stands in for."""

import json
import shutil
import subprocess
import sys
from contextlib import contextmanager
from functools import cache

from playwright.sync_api import expect, sync_playwright

from tests.browser.support import debian
from tests.browser.support.player import PHONE_HOST, BrowserPlayer

FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-first-run",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {PHONE_HOST} 127.0.0.1",
]
_HANDHELD = {"has_touch": True, "is_mobile": True}
DEVICES = {
    "phone": {"viewport": {"width": 360, "height": 640}} | _HANDHELD,
    "sideways": {"viewport": {"width": 640, "height": 360}} | _HANDHELD,
    "tablet": {"viewport": {"width": 768, "height": 1024}} | _HANDHELD,
    "desktop": {"viewport": {"width": 1280, "height": 800}},
}
PATIENCE_MS = 30_000
_SHELL = "chromium-headless-shell"


def chromium_on_path():
    return shutil.which("chromium") or shutil.which("chromium-browser")


def find_chromium():
    """The executable's path, or None for Playwright's own."""
    if not shutil.which("chromium-browser"):
        debian.install("chromium", recommended=True)  # Its fonts are among those.
    if not chromium_on_path():
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)
    return chromium_on_path()


@cache
def find_shell():
    """The same engine without the browser's own windows, each of which costs a second to open."""
    whole = find_chromium()
    if whole and not shutil.which("chromium-browser"):
        debian.install(_SHELL)
    return shutil.which(_SHELL) or whole


@contextmanager
def chromium(find=find_chromium):
    executable = find()
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=executable, args=FLAGS)


class Visits:
    """Opens each page in a browser of its own, and collects the errors of their consoles."""

    def __init__(self, browser, **options):
        self._browser = browser
        self._options = {"locale": "cs-CZ", "reduced_motion": "reduce"} | options
        self._contexts, self._players = [], []

    def __call__(
        self,
        url,
        *,
        device="desktop",
        way=BrowserPlayer,
        beside=None,
        script=None,
        before=None,
        **options,
    ):
        """`before` is JavaScript that runs ahead of the page's own."""
        context = beside.page.context if beside else self._context(device, **options)
        page = context.new_page()
        self._players.append(self._player(way, page, device))
        if script:
            script.serve(page)
        if before:
            page.add_init_script(before)
        page.goto(url)
        # Until the app has taken a served page over, a link would load the next one afresh.
        expect(page.locator("html[data-served]")).to_have_count(0)
        return self._players[-1]

    def _player(self, way, page, device):
        return way(page, touch="has_touch" in DEVICES[device])

    def _open(self, **options):
        return self._browser.new_context(**options)

    def _context(self, device, pace="instant", **options):
        context = self._open(**self._options | DEVICES[device] | options)
        context.set_default_timeout(PATIENCE_MS)
        chosen = json.dumps(json.dumps({"pace": pace}))
        store = f"localStorage['zolik.preferences'] ??= {chosen}"
        context.add_init_script(f"if (location.host) {store}")
        self._contexts.append(context)
        return context

    def close(self):
        errors = [error for player in self._players for error in player.unexpected_errors()]
        for context in self._contexts:
            context.close()
        return errors
