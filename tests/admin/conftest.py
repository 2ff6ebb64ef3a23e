import pytest

from tests.support.server import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """A test that stops it starts it again."""
    with Server(tmp_path_factory.mktemp("admin") / "herní data #1?") as server:
        yield server
    assert "Traceback" not in server.output
    assert "ERROR" not in server.output
