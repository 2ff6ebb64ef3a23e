"""Ids are text on the wire and in the store. Their types keep one from passing for another."""

from typing import NewType

PlayerId = NewType("PlayerId", str)
TableId = NewType("TableId", str)
TournamentId = NewType("TournamentId", str)
RoomId = NewType("RoomId", str)
ConnectionId = NewType("ConnectionId", str)
