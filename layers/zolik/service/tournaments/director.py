"""The tournament's alarm, which alone pairs rounds, counts results and awards places.

The standings have one other writer: a request that enters somebody after the start adds a card.

Invariants:
- A wake-up does a bounded step from what is stored, so one that is early, doubled or cut short
  does no harm.
- The pairing is stored before any of its tables, and each table in a commit of its own.
- Counting a result twice changes nothing.
"""

from dataclasses import replace
from functools import partial
from typing import Final

from zolik.protocol.ids import PlayerId, TableId, TournamentId
from zolik.rules.standings import Scorecard, counted, in_order
from zolik.service.careers.career import Placing
from zolik.service.careers.results import award
from zolik.service.core import bulletin
from zolik.service.core.alarm_loops import ALARM_LOST_MS, NO_ALARM, look_again
from zolik.service.core.feature import AlarmKind
from zolik.service.core.platform import Generation, Platform
from zolik.service.core.transaction import Transaction, transact
from zolik.service.tables import storage
from zolik.service.tables.table import Table, table_key
from zolik.service.tournaments import rounds
from zolik.service.tournaments import tournament as tournaments
from zolik.service.tournaments.fixtures import Fixture, fixture_key
from zolik.service.tournaments.showing import shown_points
from zolik.service.tournaments.tournament import Standings, Tournament

LOOK_EVERY_MS: Final = 4_000  # While tables are played.
# So that the loop of a tournament that was cancelled or put off ends within hours, not months.
LONGEST_SLEEP_MS: Final = 6 * 3600 * 1000
_HELD_MS: Final = 60_000  # At a time, while the server starts no new matches.
# While busy, the loop keeps `due_at` this far ahead, so that requests know that it is alive.
_SIGN_OF_LIFE_MS: Final = 60_000
_SEATED_AT_ONCE: Final = 20
_SEATING_MS: Final = 3_000  # No further table of a batch is begun after this.
_WATCHED_AT_ONCE: Final = 3
_AWARDED_AT_ONCE: Final = 80


def wake(platform: Platform, tournament_id: TournamentId, generation: Generation) -> int | None:
    follow_ups: list[partial[None]] = []

    def decide(tx: Transaction) -> int | None:
        follow_ups.clear()
        stored = tournaments.get(tx, tournament_id)
        if stored is None or stored.alarm != generation:
            return look_again(tx, generation, stored.alarm if stored else NO_ALARM)
        tournament, again = _step(tx, stored, follow_ups)
        is_busy = tournament.phase in ("calling", "playing", "awarding")
        if is_busy and tournament.due_at < tx.at + _SIGN_OF_LIFE_MS // 2:
            tournament = replace(tournament, due_at=tx.at + _SIGN_OF_LIFE_MS)
        if tournament != stored:
            tournaments.save(tx, tournament)
        return None if tournament.is_over else min(again, tx.at + LONGEST_SLEEP_MS)

    again = transact(platform, platform.now(), decide)
    stop_at = platform.now() + _SEATING_MS
    for follow_up in follow_ups:
        if platform.now() < stop_at:
            transact(platform, platform.now(), follow_up)
    return again


def hand_over(platform: Platform, tournament_id: TournamentId, generation: Generation) -> None:
    def decide(tx: Transaction) -> None:
        tournament = tournaments.get(tx, tournament_id)
        if tournament and tournament.alarm == generation and not tournament.is_over:
            tournaments.save(tx, tournaments.with_new_alarm(tx, tournament))

    transact(platform, platform.now(), decide)


def extend(platform: Platform, tournament_id: TournamentId, by_ms: int) -> None:
    """A break and a round get their time back. An announced start stays where it is."""

    def decide(tx: Transaction) -> None:
        stored = tournaments.get(tx, tournament_id)
        if stored and stored.round and stored.phase in ("waiting", "playing"):
            later = replace(stored, due_at=stored.due_at + by_ms, ends_at=stored.ends_at + by_ms)
            tournaments.save(tx, later)

    transact(platform, platform.now(), decide)


def _step(
    tx: Transaction, tournament: Tournament, follow_ups: list[partial[None]]
) -> tuple[Tournament, int]:
    """The tournament after this wake-up, and when to wake next."""
    if tournament.is_over or (tournament.phase == "waiting" and tx.at < tournament.due_at):
        return tournament, tournament.due_at
    if tournament.phase == "waiting" and bulletin.is_draining(tx.platform):
        return replace(tournament, due_at=tx.at + _HELD_MS), tx.at + _HELD_MS
    if tournament.phase == "playing":
        return _mind_round(tx, tournament, follow_ups)
    if tournament.phase == "awarding":
        return _award(tx, tournament), tx.at
    return rounds.call_roll(tx, tournament), tx.at


def _mind_round(
    tx: Transaction, tournament: Tournament, follow_ups: list[partial[None]]
) -> tuple[Tournament, int]:
    partition = fixture_key(tournament.id, tournament.round, 0).partition
    fixtures = {each.number: each for each in tx.query_all(Fixture, partition)}
    standings = tournaments.standings_of(tx, tournament)
    if any(card.round and not card.gains for card in standings.cards):
        tx.put(standings := _recounted(tx, standings, tournament.round))
    results = [each.result for each in fixtures.values() if each.result]
    cards = counted(standings.cards, tournament.round, results)
    if cards != standings.cards:
        tx.put(replace(standings, cards=cards))

    paired = tournaments.pairing_of(tx, tournament, tournament.round).tables
    if unseated := [number for number in range(1, len(paired) + 1) if number not in fixtures]:
        follow_ups += (
            partial(rounds.seat_table, tournament=tournament, number=n, paired=paired[n - 1])
            for n in unseated[:_SEATED_AT_ONCE]
        )
        return tournament, tx.at
    if live := [each.table for each in fixtures.values() if each.table and not each.result]:
        first = tx.at // LOOK_EVERY_MS * _WATCHED_AT_ONCE
        watched = (live[(first + step) % len(live)] for step in range(_WATCHED_AT_ONCE))
        follow_ups += (partial(_watch, table_id=table) for table in dict.fromkeys(watched))
        return tournament, tx.at + LOOK_EVERY_MS

    ended_at = max((each.finished_at for each in fixtures.values()), default=tx.at)
    if tournament.round == tournament.rounds:
        return replace(tournament.entering("awarding"), ends_at=ended_at), tx.at
    due_at = ended_at + tournament.break_seconds * 1000
    return replace(tournament.entering("waiting"), due_at=due_at), due_at


def _recounted(tx: Transaction, standings: Standings, before_round: int) -> Standings:
    """Cards of format 2 lack what ties now go by. The fixtures have it."""
    cards = tuple(Scorecard(card.player) for card in standings.cards)
    for number in range(1, before_round):
        fixtures = tx.query_all(Fixture, fixture_key(standings.tournament, number, 0).partition)
        cards = counted(cards, number, [each.result for each in fixtures if each.result])
    return replace(standings, cards=cards)


def _watch(tx: Transaction, table_id: TableId) -> None:
    """A table that has lost both its alarm and its players would hold up everyone."""
    table = tx.get(Table, table_key(table_id))
    if table and table.deadline is not None and tx.at > table.deadline + ALARM_LOST_MS:
        storage.time_out(tx, table, by_alarm=False)


def _award(tx: Transaction, tournament: Tournament) -> Tournament:
    cards = in_order(tournaments.standings_of(tx, tournament).cards)
    awarded = tournament.awarded + _AWARDED_AT_ONCE
    for card in cards[tournament.awarded : awarded]:
        placing = Placing(
            PlayerId(card.player),
            tournament.id,
            tournament.shown_name,
            tournament.listed,
            tournament.ends_at,
            card.place,
            len(cards),
            shown_points(card.points),
        )
        award(tx, placing)
    tournament = replace(tournament, awarded=awarded)
    return tournament.entering("finished") if awarded >= len(cards) else tournament


ALARM: Final = AlarmKind(tournaments.ALARM_PREFIX, wake, hand_over, extend)
