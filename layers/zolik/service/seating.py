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
from zolik.service import tables
from zolik.service.call import Call
from zolik.service.platform import Platform
from zolik.service.player import Player, player_key
from zolik.service.store import StoreError
from zolik.service.table import Seat, Table, table_key
from zolik.service.table_views import announce
from zolik.service.waits import Wait, wait_of
from zolik.service.work import Work


@dataclass(frozen=True, slots=True)
class Whereabouts:
    """A player has one table or one wait. Only practice runs beside a wait."""

    table: Table | None
    wait: Wait | None

    @classmethod
    def of(cls, work: Work, player: Player) -> "Whereabouts":
        table = tables.load(work, player.table) if player.table else None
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
            # The first try may have died between storing and telling.
            if where.table and where.table.kind != "practice":
                announce(work, where.table, gone=where.table.leavers, replied_to=None)
            return receipt.made, where.wait
        check_open(work.platform)
        pointer = enter(work, where).key.partition
        caller = replace(stored_player(work, caller.id), wait=pointer)
        work.put(call.receipted(caller, request, pointer))
        return pointer, wait_of(work, caller)

    (pointer, wait), audience = call.transact(decide)
    return pointer, wait.shown_to(call.player, audience) if wait else None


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


def stored_player(work: Work, player_id: str) -> Player:
    player = work.get(Player, player_key(player_id))
    if player is None:
        raise StoreError("a wait holds a player who is not stored")
    return player


def seat(
    work: Work,
    kind: TableKind,
    rules: Rules,
    players: Sequence[str],
    *,
    computers: Sequence[Level] = (),
    replied_to: str | None = None,
) -> Table:
    """Start a match. Each player's pointer moves in the same commit, so nobody sits twice."""
    platform = work.platform
    table_id = platform.token(10)
    for player_id in players:
        player = stored_player(work, player_id)
        _end_practice(work, player)
        work.put(replace(player, table=table_id, earlier_table=player.table))
    seats = [*map(Seat, players), *(Seat(None, level) for level in computers)]
    platform.random.shuffle(seats)
    match = Match.start(len(seats), rules, platform.random.randbytes(SECRET_BYTES))
    now = platform.now()
    table = Table(table_id, kind, tuple(seats), match, started_at=now, moved_at=now)
    work.count("MatchesStarted")
    return tables.save(work, table, replied_to=replied_to)


def _end_practice(work: Work, player: Player) -> None:
    table = work.get(Table, table_key(player.table)) if player.table else None
    at = table.seat_of(player.id) if table else None
    if table and at is not None and table.kind == "practice" and not table.is_finished:
        tables.save(work, table.after_leaving(at))
