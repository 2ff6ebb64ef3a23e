"""What is done once to a data folder, for what an earlier release left undone in it."""

from typing import Final

from zolik.local.database import Database
from zolik.local.scrubber import Scrubber
from zolik.protocol.ids import TournamentId
from zolik.service.accounts import name_backfill
from zolik.service.core.platform import Platform
from zolik.service.core.store import StoreError
from zolik.service.tournaments.own_data import restore_past

_TOURNAMENT: Final = "tournament#"


def once(database: Database, platform: Platform, scrubber: Scrubber) -> None:
    while not name_backfill.step(platform).done:  # It keeps its own place.
        database.sync()
    # The mark is a table, which an earlier release overlooks and a backup takes along.
    if database.read("SELECT 1 FROM sqlite_master WHERE name = 'upgraded'"):
        return
    _list_past_tournaments(database, platform)
    database.sync()
    if scrubber.scrub():
        database.write("CREATE TABLE upgraded (unused)")


def _list_past_tournaments(database: Database, platform: Platform) -> None:
    """It takes a look at every tournament, which the store's port cannot give."""
    for (key,) in database.read("SELECT pk FROM items WHERE pk GLOB ?", _TOURNAMENT + "*"):
        try:
            restore_past(platform, TournamentId(key.removeprefix(_TOURNAMENT)))
        except StoreError as error:  # One unreadable item must not keep the server from starting.
            platform.monitor.fault("upgrade_failed", error, key=key)
