"""Which of a player's devices they last chose, so that one coming back by itself can yield."""

from dataclasses import dataclass, replace

from zolik.protocol.ids import PlayerId
from zolik.service.core.feature import run_save_hooks
from zolik.service.core.personal_data import ExportPage, Subject, erase_rows
from zolik.service.core.records import Record
from zolik.service.core.store import Key
from zolik.service.core.transaction import Transaction


@dataclass(frozen=True, repr=False)
class Visit(Record, format=3):
    """A stretch in which the player chose no other device. Programs all count as device None."""

    player: PlayerId
    id: str | None = None
    chosen: str | None = None
    connected: str | None = None  # The device that last had the live connection.

    @property
    def key(self) -> Key:
        return Key(_partition(self.player))

    def id_for(self, device: str | None) -> str | None:
        return self.id if device is not None and device == self.chosen else None

    def admits(self, device: str | None) -> bool:
        """Whether that device, coming back by itself, may close the live connection."""
        return device is not None and device in (self.chosen, self.connected)

    def is_stood_in_for(self, device: str | None) -> bool:
        """Whether the live connection is another device's that came by itself. However new it is,
        it then gives way to a choice."""
        return self.connected not in (self.chosen, device)


def current(tx: Transaction, player: PlayerId) -> Visit:
    none = Visit(player)
    return tx.get(Visit, none.key) or none


def note_hello(tx: Transaction, player: PlayerId, device: str | None, *, chosen: bool) -> Visit:
    before = current(tx, player)
    visit = replace(before, connected=device)
    if chosen and device != visit.chosen:
        visit = replace(visit, id=tx.platform.token(10), chosen=device)
    visit = run_save_hooks(tx, before, visit)  # At every hello, whether it changes anything or not.
    if visit != before:
        tx.put(visit)
    return visit


def erase(tx: Transaction, player: PlayerId) -> bool:
    return erase_rows(tx, Visit, _partition(player))


def export(tx: Transaction, subject: Subject, after: str | None) -> ExportPage:
    visit = current(tx, subject.player.id)
    return ExportPage(
        [subject.piece("devices", sorted(filter(None, {visit.chosen, visit.connected})))]
    )


def _partition(player: PlayerId) -> str:
    return f"visit#{player}"
