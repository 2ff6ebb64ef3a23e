from contextlib import ExitStack

import pytest

from tests.browser.chromium import Visits, chromium
from tests.support.server import Server

CONTACT = "spravce@example.org"


# Playwright runs an event loop in this thread, so it must end before other suites start theirs.
@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("site"), f"--contact={CONTACT}") as server:
        yield server


@pytest.fixture
def own_site(tmp_path):
    """Starts a server for one test, which the test may kill."""
    with ExitStack() as servers:
        yield lambda *flags: servers.enter_context(Server(tmp_path, *flags))


# Asking for `own_site` makes the pages close before their server does.
@pytest.fixture
def visit(browser, own_site):
    """Any error in any console fails the test."""
    visits = Visits(browser)
    yield visits
    assert visits.close() == []


@pytest.fixture
def sit(visit, site):
    """Seats a player at a scripted table."""

    def sit(table, **options):
        player = visit(site.url, script=table, **options)
        player.shows(table)
        return player

    return sit
