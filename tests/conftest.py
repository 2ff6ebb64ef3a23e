import gc
import os
import signal
from collections import Counter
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

# At the usual 700, the collector takes an eighth of the time of a test that holds many players.
gc.set_threshold(50_000)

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

# Files of few tests that take long.
LONG = (
    "tests/service/tournaments/test_size.py",
    "tests/local/test_faults.py",
    "tests/simulator/test_seeds.py",
    "tests/opponents/",
    "tests/project/test_packaging.py",
    "tests/browser/features/tournaments/",
)


def pytest_itemcollected(item):
    """The handlers' second run, on moto. `core` has the store's contract, so it stays in CI."""
    is_on_moto = hasattr(item, "callspec") and item.callspec.params.get("store") == "dynamo"
    if is_on_moto and item.nodeid.startswith("tests/service/") and "/core/" not in item.nodeid:
        item.add_marker("exhaustive")


# Last, so that it counts only the tests that `-m` has kept.
@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    """xdist's own order, the files of most tests first, leaves one worker alone with a long one."""
    if not config.getoption("loadscopereorder", default=True):
        tests_in = Counter(item.path for item in items)
        items.sort(key=lambda item: (not item.nodeid.startswith(LONG), -tests_in[item.path]))


@pytest.fixture
def dynamo_store(monkeypatch):
    from moto import mock_aws

    from tests.support import quick_moto
    from zolik.aws.store import DynamoStore

    quick_moto.hasten(monkeypatch)
    with mock_aws():
        store = DynamoStore("zolik")
        store.session.register_component("data_loader", quick_moto.SDK_DATA)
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
def world(store, request):
    from tests.support.world import World

    if "dynamo_store" in request.fixturenames:
        from tests.support.quick_moto import recalling

        store.get = store.glance = recalling(store.get, "zolik", os.environ["AWS_DEFAULT_REGION"])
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
