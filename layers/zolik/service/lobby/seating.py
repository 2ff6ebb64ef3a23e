"""Who is free to play, and seating them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from zolik.protocol.house_rules import HouseRules, to_rules
from zolik.protocol.replies import Refusal
from zolik.protocol.requests import Request
from zolik.protocol.views import TableKind, Waiting
from zolik.protocol.wire import Level
from zolik.rules.house_rules import Rules
from zolik.rules.match import Match
from zolik.rules.shuffle import SECRET_BYTES
from zolik.service.core import limits
from zolik.service.core.platform import Platform
from zolik.service.core.player import Player
from zolik.service.core.request import Call
from zolik.service.core.transaction import Work
from zolik.service.lobby.waiting_lists import Wait, wait_of
from zolik.service.tables import storage
from zolik.service.tables.table import Seat, Slot, Table, table_key
from zolik.service.tables.views import announce_again


@dataclass(frozen=True, slots=True)
class Whereabouts:
    """A player has one table or one wait. Only practice runs beside a wait."""

    table: Table | None
    wait: Wait | None

    @classmethod
    def of(cls, work: Work, player: Player) -> "Whereabouts":
        table = storage.load(work, player.table) if player.table else None
        return cls(table if table and table.holds(player.id) else None, wait_of(work, player))

    def check_may_wait(self) -> None:
        if self.wait:
            raise Refusal("already_playing", "You are already waiting for a table.")
        if self.table and self.table.kind != "practice":
            raise Refusal("already_playing", "You are already playing a match.")

    def current(self, player: Player) -> list[str | None]:
        """What a receipt may have made that still stands: the wait, or the table it led to."""
        seated_from_wait = self.table is not None and self.table.kind != "practice"
        return [
            self.table.id if self.table else None,
            player.wait if self.wait or seated_from_wait else None,
        ]


def enter_wait(
    call: Call, request: Request, enter: Callable[[Work, Whereabouts], Wait]
) -> tuple[str, Waiting | None]:
    """Carry out, once, a request that puts its caller in a wait, and maybe on to a table.

    Gives the wait's partition, and the wait as the caller sees it unless it is already over.
    """

    def decide(work: Work, caller: Player) -> tuple[str, Wait | None]:
        where = Whereabouts.of(work, caller)
        receipt = call.receipt(caller, request, *where.current(caller))
        if receipt and receipt.made:
            if where.table and where.table.kind != "practice":
                announce_again(work, where.table)
            return receipt.made, where.wait
        check_open(work.platform)
        if not where.wait:  # A host may still start the table at which they wait.
            limits.check_new_match(work, caller)
        pointer = enter(work, where).key.partition
        caller = replace(work.player(caller.id), wait=pointer)
        work.put(call.receipted(caller, request, pointer))
        return pointer, wait_of(work, caller)

    (pointer, wait), audience = call.transact(decide)
    return pointer, wait.shown_to(call.player, audience) if wait else None


def is_connected(work: Work, player: Player) -> bool:
    """`$disconnect` is best effort, so the gateway itself is asked who is still there."""
    connection = player.connection
    return connection is not None and work.platform.connections.is_alive(connection.id)


def check_open(platform: Platform) -> None:
    if platform.refuse_new_tables:
        message = "The server is not starting new matches just now."
        raise Refusal("not_allowed", message, maintenance=True)


def allowed_rules(platform: Platform, house_rules: HouseRules | None) -> Rules:
    rules, shortest = to_rules(house_rules), platform.min_step_seconds
    if rules.step_seconds is not None and rules.step_seconds < shortest:
        message = f"rules.step_seconds: must be at least {shortest} on this server."
        raise Refusal("bad_request", message, field="rules.step_seconds", needed=shortest)
    return rules


def seat(
    work: Work,
    kind: TableKind,
    rules: Rules,
    players: Sequence[str],
    *,
    computers: Sequence[Level] = (),
    replied_to: str | None = None,
    slot: Slot | None = None,
) -> Table:
    """Start a match. Each player's pointer moves in the same commit, so nobody sits twice."""
    platform = work.platform
    table_id = slot.table if slot else platform.token(10)
    limits.charge_match(work, map(work.player, players))
    for player_id in players:
        player = work.player(player_id)
        _end_practice(work, player)
        work.put(replace(player, table=table_id, earlier_table=player.table))
    seats = [*map(Seat, players), *(Seat(None, level) for level in computers)]
    platform.random.shuffle(seats)
    match = Match.start(len(seats), rules, platform.random.randbytes(SECRET_BYTES))
    now = platform.now()
    table = Table(table_id, kind, tuple(seats), match, started_at=now, moved_at=now, slot=slot)
    work.count("MatchesStarted")
    return storage.save(work, table, replied_to=replied_to)


def _end_practice(work: Work, player: Player) -> None:
    table = work.get(Table, table_key(player.table)) if player.table else None
    at = table.seat_of(player.id) if table else None
    if table and at is not None and table.kind == "practice" and not table.is_finished:
        storage.save(work, table.after_leaving(at))
