"""The people to tell of a change, once it is stored."""

from collections.abc import Callable
from typing import TypeVar, cast

from zolik.protocol.ids import ConnectionId, PlayerId
from zolik.protocol.wire import Wire
from zolik.service.core.platform import Platform
from zolik.service.core.player import Player, player_key
from zolik.service.core.records import Record, RecordT
from zolik.service.core.store import Key, StoreError

MadeT = TypeVar("MadeT")


class Recipients:
    """Reads each record once. Reading after the commit misses no connection: `hello` writes its
    id and then reads the table, so either it sees the change or the change sees it."""

    def __init__(self, platform: Platform) -> None:
        self.platform = platform
        self._records: dict[Key, Record | None] = {}
        self._made: tuple[object, object, object] = None, None, None

    def know(self, caller: Player) -> None:
        """Spare a second read of the caller, who is told by the reply and not on a newer socket."""
        self._records[caller.key] = caller

    def get(self, kind: type[RecordT], key: Key) -> RecordT | None:
        if key not in self._records:
            item = self.platform.store.get(key)
            self._records[key] = (
                self.platform.record_cache.decode(kind, key, item) if item else None
            )
        record = self._records[key]
        return record if isinstance(record, kind) else None

    def once(self, make: Callable[[RecordT, "Recipients"], MadeT], record: RecordT) -> MadeT:
        """What `make` gives for this very record, made once for all who are told of it."""
        if self._made[0] is not make or self._made[1] is not record:
            self._made = make, record, make(record, self)
        return cast(MadeT, self._made[2])

    def player(self, player_id: PlayerId) -> Player:
        player = self.get(Player, player_key(player_id))
        if player is None:
            raise StoreError("a table or a wait holds a player who is not stored")
        return player

    def connection_of(self, player_id: PlayerId) -> ConnectionId | None:
        connection = self.player(player_id).connection
        return connection.id if connection else None

    def push(self, connection: ConnectionId, message: Wire) -> None:
        try:
            self.platform.connections.push(connection, message.model_dump_json())
        except Exception as error:  # One failed push must not cost the others theirs.
            self.platform.monitor.fault("push_failed", error)

    def send_away(self, connection: ConnectionId, *messages: Wire) -> None:
        for message in messages:
            self.push(connection, message)
        try:
            self.platform.connections.close(connection)
        except Exception as error:  # It stays open, and its requests are judged anew.
            self.platform.monitor.fault("close_failed", error)
