"""A data folder from a release that kept only each player's latest tournaments."""

from contextlib import closing

from tests.support.export import exported
from tests.support.tournaments import create
from tests.support.world import SECOND, World
from zolik.local import upgrade
from zolik.local.accounts.database import AccountsDatabase
from zolik.local.database import Database
from zolik.local.scrubber import Scrubber
from zolik.local.store import SqliteStore
from zolik.service.accounts.name_backfill import Backfill


def test_the_download_gets_back_the_tournaments_that_had_been_dropped(tmp_path):
    with (
        closing(Database(tmp_path / "games.sqlite")) as games,
        closing(AccountsDatabase(tmp_path / "accounts.sqlite")) as accounts,
    ):
        world, made = World(SqliteStore(games)), []
        organiser, entrant, deleted = (world.connect() for _ in range(3))
        for _ in range(7):
            world.wait(SECOND)
            made.append(create(organiser))
            for player in (entrant, deleted):
                player.ok("join_tournament", tournament=made[-1])
            organiser.ok("cancel_tournament", tournament=made[-1])
        deleted.ok("delete_account")
        world.wait(5 * SECOND)
        games.write("DELETE FROM items WHERE pk GLOB 'past_tournaments#*'")

        def downloads():
            return [[t["id"] for t in exported(p)["tournaments"]] for p in (organiser, entrant)]

        def start():
            upgrade.once(games, world.platform, Scrubber(tmp_path, accounts, world.monitor))

        assert downloads() == [made[3:]] * 2
        start()
        assert downloads() == [made] * 2
        assert world.store.query(f"past_tournaments#{deleted.id}", limit=1).items == {}
        world.store.reads.clear()
        start()
        assert (world.store.reads, world.monitor.faults) == ([Backfill().key], [])
