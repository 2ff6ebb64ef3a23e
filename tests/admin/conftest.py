from contextlib import ExitStack

import pytest

from tests.support.server import Server
from tests.support.wire import SocketPlayer


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """A test that stops it starts it again."""
    with Server(tmp_path_factory.mktemp("admin") / "herní data #1?") as server:
        yield server
    assert "Traceback" not in server.output
    assert "ERROR" not in server.output


@pytest.fixture
def new_player():
    with ExitStack() as stack:
        yield lambda server: stack.enter_context(SocketPlayer(server.url))
