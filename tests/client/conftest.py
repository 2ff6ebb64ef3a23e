from contextlib import ExitStack

import pytest

from tests.client.people import Owner
from tests.client.proxy import Proxy
from tests.support.server import Server
from zolik.client import link, table


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("bots") / "data") as server:
        yield server
    assert "Traceback" not in server.output


@pytest.fixture(autouse=True)
def surroundings(monkeypatch, tmp_path):
    """Saved views land in the test's own folder, and nobody's real settings are used."""
    monkeypatch.chdir(tmp_path)
    for name in ("ZOLIK_TOKEN", "ZOLIK_SERVER", "ZOLIK_EMAIL", "ZOLIK_PASSWORD"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(link, "REPLY_SECONDS", 0.2)
    monkeypatch.setattr(table, "POLL_SECONDS", 0.2)


@pytest.fixture
def new_owner(site):
    with ExitStack() as stack:
        yield lambda: stack.enter_context(Owner(site.url))


@pytest.fixture
def owner(new_owner):
    return new_owner()


@pytest.fixture
def proxy(site):
    with Proxy(site.url) as proxy:
        yield proxy
