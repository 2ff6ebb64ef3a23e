"""The one read-decide-commit loop. Every change to the store goes through `transact`.

Invariants:
- Deciding has no effect. It reads, and stages writes and news; so it can be run again.
- Each write is conditional on the version that this attempt read, or on there being no item.
- Alarms start before the commit that needs them, and news goes out only after it.
- After a conflict, all that was computed is thrown away.
"""

from collections.abc import Callable
from typing import Final, TypeAlias, TypeVar

from zolik.protocol.ids import PlayerId
from zolik.protocol.replies import Refusal
from zolik.service.core.platform import Generation, Platform
from zolik.service.core.player import Player, player_key
from zolik.service.core.recipients import Recipients
from zolik.service.core.records import Record, RecordT, encode
from zolik.service.core.store import Conflict, Delete, Item, Key, Put, StoreError, Write

ResultT = TypeVar("ResultT")
News: TypeAlias = Callable[[Recipients], None]

# Well inside the gateway's 29 seconds, and the minute for which a new alarm waits for its table.
PATIENCE_MS: Final = 10_000
_PAGE: Final = 1000
_FIRST_PAUSE: Final = 0.004
_LONGEST_PAUSE: Final = 0.25


class DecideAgain(Exception):
    """Commit what is staged, then decide afresh: that change stands even if a refusal follows."""


class CatchUp(Exception):
    """Time has left a record behind. Commit `step` alone, then decide afresh.

    A read raises this, perhaps halfway through a change, so what is staged is thrown away.
    """

    def __init__(self, step: "Callable[[Transaction], None]") -> None:
        self.step = step


class Charged(Exception):
    """Commit what is staged, then refuse: the attempt counts against an allowance."""

    def __init__(self, refusal: Refusal) -> None:
        self.refusal = refusal


class Transaction:
    """One attempt at a decision."""

    def __init__(self, platform: Platform, at: int) -> None:
        self.platform = platform
        self.at = at  # When the request reached the gateway: deadlines are judged by this.
        self.recipients = Recipients(platform)  # For the news and the reply, after the commit.
        self.network: str | None = None  # Of the guest who asks, unless it is exempt.
        self._versions: dict[Key, str] = {}
        self._records: dict[Key, Record | None] = {}
        self._changed: dict[Key, None] = {}  # A set that keeps its order.
        self._alarms: list[tuple[str, Generation]] = []
        self._news: dict[object, News] = {}
        self._metrics: list[str] = []

    def get(self, kind: type[RecordT], key: Key) -> RecordT | None:
        """The record as this attempt has left it so far."""
        if key not in self._records:
            self._take(kind, key, self.platform.store.get(key))
        record = self._records[key]
        return record if isinstance(record, kind) else None

    def query(
        self,
        kind: type[RecordT],
        partition: str,
        *,
        limit: int,
        after: str | None = None,
        descending: bool = False,
    ) -> tuple[list[RecordT], str | None]:
        """A page of stored records, with this attempt's changes to them, and where to go on."""
        page = self.platform.store.query(partition, limit=limit, after=after, descending=descending)
        keys = {Key(partition, sort): item for sort, item in page.items.items()}
        for key, item in keys.items():
            if key not in self._records:
                self._take(kind, key, item)
        return [record for key in keys if (record := self.get(kind, key))], page.next

    def query_all(self, kind: type[RecordT], partition: str) -> list[RecordT]:
        """Only for a partition whose size has a limit."""
        records, after = self.query(kind, partition, limit=_PAGE)
        while after is not None:
            more, after = self.query(kind, partition, limit=_PAGE, after=after)
            records += more
        return records

    def player(self, player_id: PlayerId) -> Player:
        """One to whom a stored record points. No player's record is ever removed."""
        player = self.get(Player, player_key(player_id))
        if player is None:
            raise StoreError("a record points to a player who is not stored")
        return player

    def present_player(self, player_id: PlayerId) -> Player | None:
        """For a `sub`, or any id that an account may have left by claiming a guest."""
        player = self.get(Player, player_key(player_id))
        while player and player.moved_to:
            player = self.player(player.moved_to)
        return player

    def _take(self, kind: type[Record], key: Key, item: Item | None) -> None:
        self._records[key] = self.platform.record_cache.decode(kind, key, item) if item else None
        if item:
            self._versions[key] = item.version

    def put(self, record: Record) -> None:
        self._records[record.key] = record
        self._changed[record.key] = None

    def delete(self, record: Record) -> None:
        self._records[record.key] = None
        self._changed[record.key] = None

    def start_alarm(self, key: str, generation: Generation) -> None:
        self._alarms.append((key, generation))

    def tell(self, topic: object, news: News) -> None:
        """Stage news. Later news on a topic replaces earlier."""
        self._news[topic] = news

    def count(self, metric: str) -> None:
        self._metrics.append(metric)

    def commit(self) -> None:
        version = self.platform.token(8)
        writes: dict[Key, Write] = {}
        for key in self._changed:
            if record := self._records[key]:
                item = encode(record, version, self.platform.compress_from)
                self.platform.record_cache.keep(key, item, record)
                writes[key] = Put(self._versions.get(key), item)
            elif key in self._versions:
                writes[key] = Delete(self._versions[key])
        for alarm, generation in self._alarms:
            self.platform.alarm.start(alarm, generation)
        try:
            if writes:
                self.platform.store.commit(writes)
        except Conflict:
            if not self._landed(writes, version):
                raise
        self._announce()

    def _landed(self, writes: dict[Key, Write], version: str) -> bool:
        """Whether the conflict was with this very commit, resent by the SDK.

        Others may have written some of its items again since.
        """
        items = (self.platform.store.get(k) for k, each in writes.items() if isinstance(each, Put))
        return any(item and item.version == version for item in items)

    def _announce(self) -> None:
        if any(isinstance(self._records[key], Player) for key in self._changed):
            self.recipients = Recipients(self.platform)
        for metric in self._metrics:
            self.platform.monitor.count(metric)
        for news in self._news.values():
            try:
                news(self.recipients)
            except Exception as error:  # What is stored stands, told or not.
                self.platform.monitor.fault("news_failed", error)


def transact(platform: Platform, at: int, decide: Callable[[Transaction], ResultT]) -> ResultT:
    """Decide and commit until it holds. Any other exception from `decide` stores nothing."""
    give_up = platform.now() + PATIENCE_MS
    pause = _FIRST_PAUSE
    while platform.now() < give_up:
        tx = Transaction(platform, at)
        try:
            try:
                result = decide(tx)
            except DecideAgain:
                tx.commit()
                continue
            except CatchUp as behind:
                tx = Transaction(platform, at)
                behind.step(tx)
                tx.commit()
                continue
            except Charged as charged:
                tx.commit()
                raise charged.refusal from None
            tx.commit()
        except Conflict:
            platform.monitor.count("Conflicts")
            platform.sleep(platform.random.uniform(0, pause))
            pause = min(2 * pause, _LONGEST_PAUSE)
        else:
            return result
    raise StoreError("a commit kept conflicting")
