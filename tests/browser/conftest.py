from contextlib import ExitStack

import pytest

from tests.browser.support.chromium import Visits, chromium, find_shell
from tests.support.server import Server
from tests.support.wire import SocketPlayer

CONTACT = "spravce@example.org"


def pytest_configure(config):
    config.addinivalue_line("markers", "quick: the one test in a browser that `make test` runs")


# First, because `-m` selects by these marks in the same hook.
@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Every test that opens a browser is slow, unless it is marked quick."""
    for item in items:
        if "browser" in item.fixturenames and not item.get_closest_marker("quick"):
            item.add_marker(pytest.mark.slow)


# Playwright runs an event loop in this thread, so it must end before other suites start theirs.
@pytest.fixture(scope="module")
def browser():
    with chromium(find_shell) as browser:
        yield browser


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """Each worker of a parallel run has its own, on a free port and in its own folder."""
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
def person(site, own_site):
    """Makes a player who needs no browser, on the shared server unless another is given."""
    with ExitStack() as people:

        def person(name=None, url=site.url):
            player = people.enter_context(SocketPlayer(url))
            player.name = name or player.email[:12]
            player.ok("set_name", name=player.name)
            return player

        yield person


@pytest.fixture
def sit(visit, site):
    """Seats a player at a scripted table."""

    def sit(table, **options):
        player = visit(site.url, script=table, **options)
        player.shows(table)
        return player

    return sit
