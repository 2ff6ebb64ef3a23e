import os
import shutil
import subprocess
import sys
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.player import PHONE_HOST, BrowserPlayer
from tests.support.server import Server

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
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
PATIENCE_MS = 20_000


def chromium_on_path():
    return shutil.which("chromium") or shutil.which("chromium-browser")


def find_chromium():
    """The executable's path, or None for Playwright's own."""
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    if not chromium_on_path() and is_root and shutil.which("apt-get"):
        quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        subprocess.run(["apt-get", "update"], env=quiet, check=False)
        subprocess.run(["apt-get", "install", "-y", "chromium"], env=quiet, check=False)
    if not chromium_on_path():
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)
    return chromium_on_path()


# Playwright runs an event loop in this thread, so it must end before other suites start theirs.
@pytest.fixture(scope="module")
def browser():
    executable = find_chromium()
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=executable, args=FLAGS)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("site")) as server:
        yield server


@pytest.fixture
def own_site(tmp_path):
    """Starts a server for one test, which the test may kill."""
    with ExitStack() as servers:
        yield lambda *flags: servers.enter_context(Server(tmp_path, *flags))


# Asking for `own_site` makes the pages close before their server does.
@pytest.fixture
def visit(browser, own_site):
    """Opens a page in a browser of its own. Any error in any console fails the test."""
    contexts, players = [], []

    def visit(url, *, phone=False, locale="cs-CZ", beside=None, script=None):
        if not beside:
            device = PHONE if phone else DESKTOP
            contexts.append(browser.new_context(locale=locale, reduced_motion="reduce", **device))
            contexts[-1].set_default_timeout(PATIENCE_MS)
        page = (beside.page.context if beside else contexts[-1]).new_page()
        players.append(BrowserPlayer(page, touch=phone))
        if script:
            script.serve(page)
        page.goto(url)
        return players[-1]

    yield visit
    errors = [error for player in players for error in player.unexpected_errors()]
    for context in contexts:
        context.close()
    assert errors == []
