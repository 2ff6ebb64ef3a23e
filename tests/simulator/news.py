"""Whether each change of a table was sent to its players, judged whenever no handler runs.

An invocation that died or met a failing port owes nothing: the players' `sync` is for that.
"""

from tests.simulator.promises import TOLD, require
from zolik.service.core.player import Player, player_key
from zolik.service.tables.table import Table


class News:
    def __init__(self, run):
        self._run = run
        self._stored_by = {}  # For each table, the invocation that wrote it last.
        self._greeted_by = {}  # For each connection, the invocation that made it the live one.
        self._sent = {}  # For each connection and table, the highest version.
        self._owed = {}  # A set of connections, players and tables that keeps its order.

    def note_commit(self, changes, invocation):
        ledger = self._run.ledger
        for old, new in changes[Player]:
            if new.connection and not (old and old.connection == new.connection):
                self._greeted_by[new.connection.id] = invocation
                for table in ledger.live_tables():
                    if table.holds(new.id):
                        self._owed[new.connection.id, new.id, table.id] = None
        for _, table in changes[Table]:
            self._stored_by[table.id] = invocation
            for seat in table.seats:
                if connection := seat.player and self._connection_of(seat.player):
                    self._owed[connection, seat.player, table.id] = None

    def note_sent(self, connection, view):
        sent = connection, view["table"]
        self._sent[sent] = max(self._sent.get(sent, 0), view["version"])

    def check(self):
        for connection, player, table_id in self._owed:
            table = self._run.ledger.tables[table_id].latest
            if self._is_due(connection, player, table):
                is_sent = self._sent.get((connection, table_id)) == table.version
                require(is_sent, TOLD, f"{connection} lacks version {table.version} of {table_id}")
        self._owed.clear()

    def _is_due(self, connection, player, table):
        if table.kind == "daily":  # Only replies tell of it.
            return False
        storer, greeter = self._stored_by[table.id], self._greeted_by[connection]
        if storer.is_harmed or greeter.is_harmed or self._connection_of(player) != connection:
            return False
        # Who changes connection during their own request is told by the reply to their resend.
        if storer.player == player and storer.connection != connection:
            return False
        # `hello` names a table that has just ended or been adjourned, and shows no view of it.
        if not table.holds(player) and greeter.ended_at >= storer.started_at:
            return False
        return table.seat_of(player) not in table.elsewhere and self._run.gateway.is_open(
            connection
        )

    def _connection_of(self, player):
        connection = self._run.ledger.records[Player][player_key(player)].connection
        return connection and connection.id
