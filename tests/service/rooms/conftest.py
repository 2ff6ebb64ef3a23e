import pytest

from tests.support.rooms import Family


@pytest.fixture
def family(sqlite_world):
    return Family(sqlite_world)
