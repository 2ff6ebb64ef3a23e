import copy
import os
import signal
from collections import defaultdict
from contextlib import ExitStack

import pytest
from hypothesis import HealthCheck, settings

# No test, and no process that a test starts, may find real credentials or ask for them.
for name in [name for name in os.environ if name.startswith("AWS_")]:
    del os.environ[name]
os.environ |= {
    "AWS_ACCESS_KEY_ID": "testing",
    "AWS_SECRET_ACCESS_KEY": "testing",
    "AWS_DEFAULT_REGION": "eu-central-1",
    "AWS_EC2_METADATA_DISABLED": "true",
    "AWS_CONFIG_FILE": os.devnull,
    "AWS_SHARED_CREDENTIALS_FILE": os.devnull,
}

# A run in a shell's background ignores Ctrl-C, and the commands under test would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)

# Nothing here is timed: a busy machine must not fail a test.
settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")
pytest.register_assert_rewrite("tests.support")


def _to_roll_back_to(table, memo):
    """moto copies every item for each transaction. The store only ever replaces whole items."""
    kept = copy.copy(table)
    kept.items = defaultdict(dict, {key: dict(rows) for key, rows in table.items.items()})
    return kept


@pytest.fixture
def dynamo_store(monkeypatch):
    from moto import mock_aws
    from moto.dynamodb.models.table import Table

    from zolik.aws.store import DynamoStore

    monkeypatch.setattr(Table, "__deepcopy__", _to_roll_back_to, raising=False)
    with mock_aws():
        store = DynamoStore("zolik")
        store.create_if_absent()
        yield store


@pytest.fixture
def sqlite_store(tmp_path):
    from zolik.local.database import Database
    from zolik.local.store import SqliteStore

    database = Database(tmp_path / "games.sqlite")
    yield SqliteStore(database)
    database.close()


@pytest.fixture(params=["sqlite", pytest.param("dynamo", marks=pytest.mark.slow)])
def store(request):
    return request.getfixturevalue(f"{request.param}_store")


@pytest.fixture
def world(store):
    from tests.support.world import World

    world = World(store)
    yield world
    assert world.monitor.faults == [], "a test that expects a fault takes it with `take_faults`"


@pytest.fixture
def sqlite_world(sqlite_store):
    """For a test that makes too many commits for moto."""
    from tests.support.world import World

    world = World(sqlite_store)
    yield world
    assert world.monitor.faults == []


@pytest.fixture
def new_player():
    from tests.support.wire import SocketPlayer

    with ExitStack() as stack:
        yield lambda server: stack.enter_context(SocketPlayer(server.url))
