"""Starting a round: the roll call, the pairing, and seating its tables."""

from dataclasses import replace
from typing import Final

from zolik.protocol.ids import PlayerId
from zolik.rules.pairing import pair
from zolik.rules.standings import Result, Scorecard, in_order
from zolik.service.core.player import Player
from zolik.service.core.transaction import Transaction
from zolik.service.lobby.leaving import leave_wait
from zolik.service.lobby.seating import is_connected, seat
from zolik.service.tables.parts import Slot
from zolik.service.tables.table import Table, table_key
from zolik.service.tournaments import tournament as tournaments
from zolik.service.tournaments.fixtures import (
    Entrant,
    Fixture,
    entrant_of,
    entrants_of,
    fixture_key,
)
from zolik.service.tournaments.tournament import Pairing, Tournament

_MINUTE_MS: Final = 60_000
WAIT_FOR_ABSENT_MS: Final = 120_000
_CALLED_AT_ONCE: Final = 80  # Each takes two reads, and may take a write.


def call_roll(tx: Transaction, tournament: Tournament) -> Tournament:
    """Find who of the next entrants cannot play, so that nobody is paired with them.

    After the last of them, pair the round.
    """
    entrants, called = tx.query(
        Entrant, entrants_of(tournament.id), limit=_CALLED_AT_ONCE, after=tournament.called
    )
    busy = list(tournament.busy)
    for entrant in (each for each in entrants if not each.withdrawn):
        player = tx.player(entrant.player)
        if player.barred:
            tx.put(replace(entrant, withdrawn=True))
        elif _plays_elsewhere(tx, player):
            busy.append(player.id)
    if called is not None:
        return replace(tournament.entering("calling"), called=called, busy=tuple(busy))
    return _pair(tx, replace(tournament, called=None, busy=()), set(busy))


def seat_table(
    tx: Transaction, tournament: Tournament, number: int, paired: tuple[PlayerId, ...]
) -> None:
    """Seat those of one paired table who can still come. One alone has a bye."""
    if tx.get(Fixture, fixture_key(tournament.id, tournament.round, number)):
        return
    players = tuple(each for each in paired if _can_come(tx, tournament, tx.player(each)))
    fixture = Fixture(tournament.id, tournament.round, number, players, table=None)
    if len(players) < 2:
        bye = Result(players, (1,) * len(players), (0,) * len(players), deals=0)
        tx.put(replace(fixture, result=bye, finished_at=tx.at))
        return
    for each in players:
        leave_wait(tx, tx.player(each))
    slot = Slot(
        tournament.id,
        tournament.round,
        number,
        tournament.rated,
        tournament.ends_at,
        awaited=tuple(each for each in players if not is_connected(tx, tx.player(each))),
        awaited_until=tx.at + WAIT_FOR_ABSENT_MS,
    )
    tx.put(replace(fixture, table=slot.table))
    seat(tx, "tournament", tournament.rules, players, slot=slot)


def _pair(tx: Transaction, tournament: Tournament, busy: set[PlayerId]) -> Tournament:
    entrants = tx.query_all(Entrant, entrants_of(tournament.id))
    active = {entrant.player for entrant in entrants if not entrant.withdrawn}
    if len(active) < 2:
        if not tournament.round:
            return tournament.entering("cancelled")
        return replace(tournament.entering("awarding"), ends_at=tx.at)
    standings = tournaments.standings_of(tx, tournament)
    if not tournament.round:
        lot = tx.platform.random.sample(entrants, len(entrants))
        standings = replace(standings, cards=tuple(Scorecard(each.player) for each in lot))
        tx.put(standings)
    cards, free = standings.cards, active - busy
    # A bye is a point for nothing, so it is not for one who has only just joined, or come back.
    byes = {card.player: 2 * card.byes + (card.round < tournament.round) for card in cards}
    if len(free) == 1:  # The others play elsewhere, which must not earn one bye after another.
        free = {player for player in free if byes[player] == min(byes[each] for each in active)}
    tables = pair(
        [card.player for card in in_order(cards) if card.player in free],
        tournament.seats,
        met={card.player: {cards[other].player for other in card.opponents} for card in cards},
        byes=byes,
    )
    paired = tuple(tuple(map(PlayerId, table)) for table in tables)
    tx.put(Pairing(tournament.id, tournament.round + 1, paired))
    ends_at = tx.at + tournament.round_minutes * _MINUTE_MS
    return replace(tournament.entering("playing"), round=tournament.round + 1, ends_at=ends_at)


def _can_come(tx: Transaction, tournament: Tournament, player: Player) -> bool:
    entrant = entrant_of(tx, tournament.id, player.id)
    is_entered = entrant is not None and not entrant.withdrawn
    return is_entered and not player.barred and not _plays_elsewhere(tx, player)


def _plays_elsewhere(tx: Transaction, player: Player) -> bool:
    table = tx.get(Table, table_key(player.table)) if player.table else None
    if table is None or table.allows("other_play"):
        return False
    return table.holds(player.id) and not table.is_abandoned(tx.at)
