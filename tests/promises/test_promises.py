"""The present only adds to the last release. `renew.py` moves the snapshots on after the next."""

import json
import shutil

import pytest

from tests.promises.renew import renew
from tests.promises.surfaces import RELEASED, SURFACES, breaks, released


@pytest.mark.parametrize("name", SURFACES)
def test_what_was_released_still_holds(name):
    assert breaks(name) == []


@pytest.fixture
def snapshots(tmp_path):
    """Of a release that had no `zolik serve`."""
    shutil.copytree(RELEASED, tmp_path, dirs_exist_ok=True)
    command = released("command")
    del command["properties"]["serve"]
    (tmp_path / "command.json").write_text(json.dumps(command))
    return tmp_path


def test_renewing_takes_in_what_was_added(snapshots):
    renew(snapshots)
    assert "serve" in released("command", snapshots)["properties"]
    assert [each for name in SURFACES for each in breaks(name, snapshots)] == []


def test_renewing_over_a_break_changes_nothing(snapshots):
    settings = released("settings")
    settings["properties"]["colour"] = {"type": "string"}
    (snapshots / "settings.json").write_text(json.dumps(settings))
    before = {file: file.read_bytes() for file in snapshots.iterdir()}
    with pytest.raises(SystemExit, match="settings: colour: is gone"):
        renew(snapshots)
    assert {file: file.read_bytes() for file in snapshots.iterdir()} == before
