"""Who is free to play, and seating them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from zolik.protocol.house_rules import HouseRules, to_rules
from zolik.protocol.ids import ConnectionId, PlayerId, RoomId, TableId
from zolik.protocol.lobby import Waiting
from zolik.protocol.replies import Refusal
from zolik.protocol.views import TableKind
from zolik.protocol.wire import Level
from zolik.rules.house_rules import Rules
from zolik.service.core import bulletin, limits
from zolik.service.core.platform import Platform
from zolik.service.core.player import Player
from zolik.service.core.request import BodyT, Request
from zolik.service.core.transaction import Transaction
from zolik.service.lobby.waiting_lists import Wait, wait_of
from zolik.service.tables import storage
from zolik.service.tables.parts import Seat, Slot
from zolik.service.tables.pushes import announce_again
from zolik.service.tables.table import Table, table_key


@dataclass(frozen=True, slots=True)
class Whereabouts:
    """A player has one table or one wait; or both, if the table allows other play."""

    table: Table | None
    wait: Wait | None

    @classmethod
    def of(cls, tx: Transaction, player: Player) -> "Whereabouts":
        table = storage.load(tx, player.table) if player.table else None
        return cls(table if table and table.holds(player.id) else None, wait_of(tx, player))

    @property
    def binding_table(self) -> Table | None:
        """The table, if it keeps the player from playing elsewhere."""
        return self.table if self.table and not self.table.allows("other_play") else None

    def obstacle(self, **details: str) -> Refusal | None:
        """What keeps the player from a new wait."""
        if self.wait:
            return Refusal("already_playing", "You are already waiting for a table.", **details)
        if self.binding_table:
            return Refusal("already_playing", "You are already playing a match.", **details)
        return None

    def check_may_wait(self) -> None:
        if refusal := self.obstacle():
            raise refusal

    def standing(self, player: Player) -> list[str]:
        """What an earlier request may have made that still stands: the table, or the wait.

        A wait also stands while the table that it led to is played.
        """
        wait = player.wait if self.wait or self.binding_table else None
        return [each for each in (self.table and self.table.id, wait) if each]


def enter_wait(
    request: Request[BodyT], enter: Callable[[Transaction, Whereabouts], Wait]
) -> tuple[str, Waiting | None]:
    """Carry out, once, a request that puts its caller in a wait, and maybe on to a table.

    Gives the wait's partition, and the wait as the caller sees it unless it is already over.
    """

    def start(tx: Transaction, caller: Player, where: Whereabouts) -> str:
        check_open(tx.platform)
        if not where.wait:  # A host may still start the table at which they wait.
            limits.check_new_match(tx, caller)
        pointer = enter(tx, where).key.partition
        tx.put(tx.player(caller.id).waiting_in(pointer))
        return pointer

    def decide(tx: Transaction, caller: Player) -> tuple[str, Wait | None]:
        where = Whereabouts.of(tx, caller)

        def tell_again() -> None:
            if where.binding_table:
                announce_again(tx, where.binding_table)

        pointer = request.once(
            tx,
            lambda: start(tx, caller, where),
            standing=where.standing(caller),
            on_resend=tell_again,
        )
        return pointer, wait_of(tx, tx.player(caller.id))

    (pointer, wait), recipients = request.transact(decide)
    return pointer, wait.shown_to(request.player, recipients) if wait else None


def has_gone_from(tx: Transaction, wait: Wait, player: Player) -> bool:
    """A later request may have found their place expired, and taken them elsewhere."""
    return player.wait != wait.key.partition or bool(Whereabouts.of(tx, player).binding_table)


def is_connected(tx: Transaction, player: Player) -> bool:
    """`$disconnect` is best effort, so the gateway itself is asked who is still there."""
    connection = player.connection
    return connection is not None and tx.platform.connections.is_alive(connection.id)


def check_open(platform: Platform) -> None:
    if bulletin.is_draining(platform):
        message = "The server is not starting new matches just now."
        raise Refusal("not_allowed", message, maintenance=True)


def allowed_rules(platform: Platform, house_rules: HouseRules | None) -> Rules:
    rules, shortest = to_rules(house_rules), platform.min_step_seconds
    if rules.step_seconds is not None and rules.step_seconds < shortest:
        message = f"rules.step_seconds: must be at least {shortest} on this server."
        raise Refusal("bad_request", message, field="rules.step_seconds", needed=shortest)
    return rules


def seat(
    tx: Transaction,
    kind: TableKind,
    rules: Rules,
    players: Sequence[PlayerId],
    *,
    computers: Sequence[Level] = (),
    replied_to: ConnectionId | None = None,
    slot: Slot | None = None,
    room: RoomId | None = None,
    among_strangers: bool = False,
) -> TableId:
    """Start a match. Each player's pointer moves in the same commit, so nobody sits twice."""
    if slot is None:  # A tournament stops between rounds: one that is paired is seated in full.
        check_open(tx.platform)
    table_id = slot.table if slot else TableId(tx.platform.token(10))
    limits.charge_match(tx, map(tx.player, players))
    for player_id in players:
        point_to(tx, player_id, table_id)
    seats = [*map(Seat, players), *(Seat(None, level) for level in computers)]
    return storage.start(
        tx,
        table_id,
        kind,
        rules,
        seats,
        slot,
        replied_to,
        room=room,
        among_strangers=among_strangers,
    ).id


def point_to(tx: Transaction, player_id: PlayerId, table_id: TableId) -> None:
    """Make it the player's table. A match of theirs that allows other play gives way."""
    player = tx.player(player_id)
    table = tx.get(Table, table_key(player.table)) if player.table else None
    if table and table.holds(player.id) and table.allows("other_play"):
        storage.save(tx, table.after_giving_way())
    tx.put(player.seated_at(table_id))
