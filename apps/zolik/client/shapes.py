"""The plain JSON that a strategy gets and gives, as types. See docs/reference.md."""

from collections.abc import Callable, Mapping
from typing import Any, Protocol, TypeAlias

from zolik.client import wire_types
from zolik.client.wire_types import Meld as Meld
from zolik.client.wire_types import Move as Move
from zolik.client.wire_types import RecentMove as RecentMove
from zolik.client.wire_types import SeatedPlayer as SeatedPlayer
from zolik.client.wire_types import View as View

Json: TypeAlias = dict[str, Any]

NewMeld: TypeAlias = wire_types.MeldPlay
LayOff: TypeAlias = wire_types.LayOffPlay
Swap: TypeAlias = wire_types.SwapPlay
Draw: TypeAlias = wire_types.DrawMove
Discard: TypeAlias = wire_types.DiscardMove

Choose: TypeAlias = Callable[[View], Mapping[str, Any]]


class Chooser(Protocol):
    def choose(self, view: View, /) -> Mapping[str, Any]: ...


# Of a class, each match gets an instance of its own.
Strategy: TypeAlias = Choose | Chooser | type[Chooser]
