"""What a client may ask. Each docstring is that action's entry in the reference."""

from typing import Annotated, Literal, TypeAlias

from pydantic import AfterValidator, Field, StrictInt, StrictStr

from zolik.protocol.moves import Move
from zolik.protocol.names import parse_name
from zolik.protocol.wire import Id, PlayerField, TableField, Wire

Name: TypeAlias = Annotated[StrictStr, Field(max_length=256), AfterValidator(parse_name)]


class Request(Wire):
    action: str
    id: Id


class TableRequest(Request):
    table: TableField


class MoveRequest(TableRequest):
    """Plays a move."""

    action: Literal["move"]
    version: StrictInt
    """Of the view that the move answers."""
    move: Move


class LiftDiscardRequest(TableRequest):
    """Restarts the clock, once a turn, while you arrange a `take`. You may still draw."""

    action: Literal["lift_discard"]
    version: StrictInt


class SyncRequest(TableRequest):
    """Gives the current view, also of a finished table."""

    action: Literal["sync"]


class ResignRequest(TableRequest):
    """Leaves the match."""

    action: Literal["resign"]


class LendSeatRequest(TableRequest):
    """At a paused private table: has the computer play for the absent player until they return."""

    action: Literal["lend_seat"]
    version: StrictInt


class ReclaimSeatRequest(TableRequest):
    """Takes your lent seat back from the computer, as `hello` on a new connection also does."""

    action: Literal["reclaim_seat"]


class GetHintRequest(TableRequest):
    """At a practice table, on your turn: the move that the expert would make. Nothing is played."""

    action: Literal["get_hint"]


class SetNameRequest(Request):
    """Changes your name."""

    action: Literal["set_name"]
    name: Name
    """2 to 24 characters of any script; unique whatever its letter case or Unicode form.
    A guest's need not be unique."""


class GetPlayerRequest(Request):
    """Looks up a player."""

    action: Literal["get_player"]
    player: PlayerField | None = None
    """An id; yourself by default."""
