"""How many sockets one player, and one network, may hold."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final

from zolik.local.connections import Outbox

MOST_A_PLAYER: Final = 16  # Tabs, and those that died unnoticed.
MOST_A_NETWORK: Final = 256  # A club, or some of a mobile operator's customers.


class Occupancy:
    def __init__(self) -> None:
        self._networks: Counter[str | None] = Counter()
        self._players: defaultdict[str, set[Outbox]] = defaultdict(set)

    def is_full(self, network: str | None) -> bool:
        return network is not None and self._networks[network] >= MOST_A_NETWORK

    @contextmanager
    def of_network(self, network: str | None) -> Iterator[None]:
        self._networks[network] += 1
        try:
            yield
        finally:
            self._networks[network] -= 1
            if not self._networks[network]:
                del self._networks[network]

    @contextmanager
    def of_player(self, player: str, outbox: Outbox) -> Iterator[None]:
        """A player always gets in: one too many closes the one that has been quiet longest."""
        own = self._players[player]
        own.add(outbox)
        for quietest in sorted(own, key=lambda each: each.heard_at)[:-MOST_A_PLAYER]:
            quietest.given_up.set()
        try:
            yield
        finally:
            own.remove(outbox)
            if not own:
                del self._players[player]
