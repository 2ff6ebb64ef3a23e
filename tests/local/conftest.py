import pytest

from tests.support.server import Server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for the tests that neither stop it nor need other flags."""
    with Server(tmp_path_factory.mktemp("shared") / "data") as server:
        yield server
    assert "Traceback" not in server.output
    assert "ERROR" not in server.output


@pytest.fixture
def own_server(tmp_path):
    with Server(tmp_path / "data") as server:
        yield server


@pytest.fixture
def private_table(new_player):
    """Two players at a private table, the starter first."""

    def seat(server, **rules):
        host, guest = players = new_player(server), new_player(server)
        guest.ok("join_table", code=host.ok("create_table", seats=2, rules=rules)["code"])
        return sorted(players, key=lambda player: player.wait_until(bool)["seat"])

    return seat
