"""The people to tell of a change, once it is stored."""

from zolik.protocol.ids import ConnectionId, PlayerId
from zolik.protocol.wire import Wire
from zolik.service.core.platform import Platform
from zolik.service.core.player import Player, player_key
from zolik.service.core.store import StoreError


class Recipients:
    """Reads each player once. Reading after the commit misses no connection: `hello` writes its
    id and then reads the table, so either it sees the change or the change sees it."""

    def __init__(self, platform: Platform) -> None:
        self.platform = platform
        self._players: dict[PlayerId, Player] = {}

    def know(self, caller: Player) -> None:
        """Spare a second read of the caller, who is told by the reply."""
        self._players[caller.id] = caller

    def player(self, player_id: PlayerId) -> Player:
        if player_id not in self._players:
            key = player_key(player_id)
            item = self.platform.store.get(key)
            if item is None:
                raise StoreError("a table or a wait holds a player who is not stored")
            self._players[player_id] = self.platform.record_cache.decode(Player, key, item)
        return self._players[player_id]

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
        except Exception as error:  # It stays open, and its next request is judged anew.
            self.platform.monitor.fault("close_failed", error)
