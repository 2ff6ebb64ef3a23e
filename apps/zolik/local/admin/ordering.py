"""An order for a data folder. Whoever holds the folder's lock carries it out."""

import time
from contextlib import closing, suppress
from pathlib import Path
from typing import Final

from zolik.handlers.orders import Order, Report, carry_out
from zolik.local.accounts.database import AccountsDatabase
from zolik.local.accounts.users import Users
from zolik.local.admin import AdminError
from zolik.local.admin.files import ACCOUNTS, GAMES, check_data_folder, format_of, reading
from zolik.local.admin.mailbox import Mailbox
from zolik.local.alarm import LocalAlarm
from zolik.local.connections import LocalConnections
from zolik.local.database import FORMAT, Database
from zolik.local.folder import InUse, locked_folder, noted_table
from zolik.local.scheduler import Scheduler
from zolik.local.sign_ins import LocalSignIns
from zolik.local.store import SqliteStore
from zolik.service.app import FEATURES
from zolik.service.core.platform import Monitor, Platform, wall_clock
from zolik.service.core.store import Store, StoreError

PATIENCE_SECONDS: Final = 20  # For a server that is starting, or another command.


def give_order(folder: Path, order: Order, monitor: Monitor) -> Report:
    check_data_folder(folder)
    give_up = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < give_up:
        with suppress(InUse), locked_folder(folder):
            return _in_the_servers_place(folder, order, monitor)
        if report := Mailbox(folder).send(order):
            return report
    hint = "If it is a server of an earlier release, restart it with this one."
    raise AdminError(f"What is using {folder} does not answer, so nothing was done. {hint}")


def is_served(folder: Path) -> bool:
    with suppress(InUse), locked_folder(folder):
        return False
    return True


def _in_the_servers_place(folder: Path, order: Order, monitor: Monitor) -> Report:
    with reading(folder / GAMES) as games:
        if format_of(games) < FORMAT:  # Opening it would shut the earlier release out.
            hint = "Back it up, and start this release's server on it once."
            raise AdminError(f"{folder} is from an earlier Žolík. {hint}")
    with (
        closing(Database(folder / GAMES)) as database,
        closing(AccountsDatabase(folder / ACCOUNTS)) as accounts,
    ):
        users = Users(accounts, lambda *mail: None, wall_clock, confirm_email=False)
        sqlite, table = SqliteStore(database), noted_table(folder)
        alarm = LocalAlarm(database, wall_clock, sync=table is not None)
        platform = Platform(
            _dynamodb(table) if table else sqlite,
            LocalConnections(),
            alarm,
            monitor,
            min_step_seconds=0,  # No order makes a table.
            sign_ins=LocalSignIns(users, database),
            features=FEATURES,
        )
        try:
            # Or looking at a table would play the time-outs of the hours since the server stopped.
            Scheduler(platform, alarm, sqlite).make_up_for_downtime()
            report = carry_out(platform, users.id_of, order)
            database.sync()
        except StoreError as error:
            return Report.of_failure(error)
        return report


def _dynamodb(table: str) -> Store:
    from zolik.aws.store import DynamoStore  # Importing the SDK would slow every other command.

    return DynamoStore(table)
