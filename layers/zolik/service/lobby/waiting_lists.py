"""The two places where a player waits for a table, as stored: a queue, and a private table."""

from dataclasses import dataclass, replace
from typing import Final, TypeAlias

from zolik.protocol import views
from zolik.protocol.house_rules import HouseRules
from zolik.protocol.ids import PlayerId, RoomId, TableId
from zolik.protocol.lobby import QueueWait, TableWait
from zolik.protocol.wire import Level
from zolik.rules.house_rules import Game, Rules
from zolik.service.core.personal_data import ExportPage, Subject
from zolik.service.core.player import Player
from zolik.service.core.recipients import Recipients
from zolik.service.core.records import Record
from zolik.service.core.rooms import nickname_of
from zolik.service.core.store import Key
from zolik.service.core.transaction import Transaction

GATHERING_LIFE_MS: Final = 2 * 3600 * 1000
# No connection lasts over two hours, and each new one renews its player's entry.
QUEUE_LIFE_MS: Final = 130 * 60 * 1000


@dataclass(frozen=True, slots=True)
class QueueEntry:
    player: PlayerId
    with_bots: bool
    since: int
    owner: PlayerId | None = None  # A bot's.
    renewed_at: int = 0

    def is_live(self, at: int) -> bool:
        return at < max(self.since, self.renewed_at) + QUEUE_LIFE_MS

    def may_meet(self, other: "QueueEntry") -> bool:
        return (
            (self.owner or self.player) != (other.owner or other.player)
            and (self.with_bots or other.owner is None)
            and (other.with_bots or self.owner is None)
        )


@dataclass(frozen=True, repr=False)
class Queue(Record, format=2):
    game: Game
    seats: int
    entries: tuple[QueueEntry, ...] = ()

    @property
    def key(self) -> Key:
        return Key(f"queue#{self.game}#{self.seats}")

    @property
    def players(self) -> tuple[PlayerId, ...]:
        return tuple(entry.player for entry in self.entries)

    def shown_to(self, player: PlayerId, recipients: Recipients) -> QueueWait:
        entry = self.entries[self.players.index(player)]
        return QueueWait(
            game=self.game, seats=self.seats, with_bots=entry.with_bots, since=entry.since
        )


@dataclass(frozen=True, repr=False)
class Gathering(Record, format=3):
    """A private table that is filling. Once full it is kept, to answer `table_full`."""

    code: str
    seats: int
    rules: Rules
    players: tuple[PlayerId, ...]
    expires_at: int
    version: int = 0
    computers: tuple[Level, ...] = ()
    rematch_of: TableId | None = None
    room: RoomId | None = None

    @property
    def key(self) -> Key:
        return gathering_key(self.code)

    @property
    def keep_until(self) -> int:
        return self.expires_at

    @property
    def is_full(self) -> bool:
        return len(self.players) + len(self.computers) == self.seats

    def shown_to(self, player: PlayerId, recipients: Recipients) -> TableWait:
        return TableWait(
            code=self.code,
            version=self.version,
            seats=self.seats,
            rules=HouseRules.model_validate(self.rules, from_attributes=True),
            host=self.players[0],
            players=[self._shown(each, recipients) for each in self.players],
            computers=len(self.computers),
            rematch_of=self.rematch_of,
            expires_at=self.expires_at,
            room=self.room,
        )

    def _shown(self, player: PlayerId, recipients: Recipients) -> views.Player:
        nickname = nickname_of(recipients, self.room, player)
        return recipients.player(player).public().model_copy(update={"nickname": nickname})


Wait: TypeAlias = Queue | Gathering

_GATHERING: Final = "code#"


def gathering_key(code: str) -> Key:
    return Key(_GATHERING + code)


def plain_code(typed: str) -> str:
    return "".join(typed.replace("-", " ").upper().split())


def code_of(partition: str) -> str:
    return partition.removeprefix(_GATHERING)


def find_gathering(tx: Transaction, code: str) -> Gathering | None:
    gathering = tx.get(Gathering, gathering_key(code))
    return gathering if gathering and tx.at < gathering.expires_at else None


def find_queue(tx: Transaction, key: Key) -> Queue | None:
    queue = tx.get(Queue, key)
    return queue and replace(queue, entries=tuple(e for e in queue.entries if e.is_live(tx.at)))


def wait_of(tx: Transaction, player: Player) -> Wait | None:
    if player.wait is None:
        return None
    wait: Wait | None
    if player.wait.startswith(_GATHERING):
        gathering = find_gathering(tx, code_of(player.wait))
        wait = None if gathering is None or gathering.is_full else gathering
    else:
        wait = find_queue(tx, Key(player.wait))
    return wait if wait and player.id in wait.players else None


def export_wait(tx: Transaction, subject: Subject, after: str | None) -> ExportPage:
    wait = wait_of(tx, subject.player)
    shown = wait and wait.shown_to(subject.player.id, tx.recipients)
    return ExportPage([subject.piece("waiting", shown)])
