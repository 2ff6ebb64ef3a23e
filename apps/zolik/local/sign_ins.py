"""Sign-ins in the data folder."""

from dataclasses import dataclass

from zolik.local.accounts.users import Users
from zolik.local.database import Database


@dataclass(frozen=True)
class LocalSignIns:
    users: Users
    games: Database

    def delete(self, player: str) -> None:
        # The tombstone goes to disk first: without a sign-in, nobody could ask for it again.
        self.games.sync_early()
        self.users.delete(player)
