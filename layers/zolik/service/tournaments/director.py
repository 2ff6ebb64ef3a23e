"""The tournament's alarm, which is the only writer of rounds, standings and places.

Invariants:
- A wake-up does a bounded step from what is stored, so one that is early, doubled or cut short
  does no harm.
- The pairing is stored before any of its tables, and each table in a commit of its own.
- Counting a result twice changes nothing.
"""

from dataclasses import replace
from functools import partial
from typing import Final

from zolik.rules.standings import counted, in_order
from zolik.service.careers.career import Placing
from zolik.service.core.alarm_loops import ALARM_LOST_MS, look_again
from zolik.service.core.platform import Platform
from zolik.service.core.transaction import Work, transact
from zolik.service.tables import storage
from zolik.service.tables.table import Table, table_key
from zolik.service.tournaments import rounds
from zolik.service.tournaments import tournament as tournaments
from zolik.service.tournaments.fixtures import Fixture, fixture_key
from zolik.service.tournaments.showing import shown_points
from zolik.service.tournaments.tournament import Tournament

LOOK_EVERY_MS: Final = 4_000  # While tables are played.
# So that the loop of a tournament that was cancelled or put off ends within hours, not months.
LONGEST_SLEEP_MS: Final = 6 * 3600 * 1000
_HELD_MS: Final = 60_000  # At a time, while the server starts no new matches.
_SIGN_OF_LIFE_MS: Final = 60_000
_SEATED_AT_ONCE: Final = 20
_SEATING_MS: Final = 3_000  # No further table of a batch is begun after this.
_WATCHED_AT_ONCE: Final = 3
_AWARDED_AT_ONCE: Final = 80


def wake(platform: Platform, tournament_id: str, generation: int) -> int | None:
    errands: list[partial[None]] = []

    def decide(work: Work) -> int | None:
        errands.clear()
        stored = tournaments.get(work, tournament_id)
        if stored is None or stored.alarm != generation:
            return look_again(work, generation, stored.alarm if stored else 0)
        tournament, again = _step(work, stored, errands)
        is_busy = tournament.phase in ("calling", "playing", "awarding")
        if is_busy and tournament.due_at < work.at + _SIGN_OF_LIFE_MS // 2:
            tournament = replace(tournament, due_at=work.at + _SIGN_OF_LIFE_MS)
        if tournament != stored:
            tournaments.save(work, tournament)
        return None if tournament.is_over else min(again, work.at + LONGEST_SLEEP_MS)

    again = transact(platform, platform.now(), decide)
    stop_at = platform.now() + _SEATING_MS
    for errand in errands:
        if platform.now() < stop_at:
            transact(platform, platform.now(), errand)
    return again


def hand_over(platform: Platform, tournament_id: str, generation: int) -> None:
    def decide(work: Work) -> None:
        tournament = tournaments.get(work, tournament_id)
        if tournament and tournament.alarm == generation and not tournament.is_over:
            tournaments.save(work, tournaments.with_new_alarm(work, tournament))

    transact(platform, platform.now(), decide)


def extend(platform: Platform, tournament_id: str, by_ms: int) -> None:
    """A break and a round get their time back. An announced start stays where it is."""

    def decide(work: Work) -> None:
        stored = tournaments.get(work, tournament_id)
        if stored and stored.round and stored.phase in ("waiting", "playing"):
            later = replace(stored, due_at=stored.due_at + by_ms, ends_at=stored.ends_at + by_ms)
            tournaments.save(work, later)

    transact(platform, platform.now(), decide)


def _step(
    work: Work, tournament: Tournament, errands: list[partial[None]]
) -> tuple[Tournament, int]:
    """The tournament after this wake-up, and when to wake next."""
    if tournament.is_over or (tournament.phase == "waiting" and work.at < tournament.due_at):
        return tournament, tournament.due_at
    if tournament.phase == "waiting" and work.platform.refuse_new_tables:
        return replace(tournament, due_at=work.at + _HELD_MS), work.at + _HELD_MS
    if tournament.phase == "playing":
        return _mind_round(work, tournament, errands)
    if tournament.phase == "awarding":
        return _award(work, tournament), work.at
    return rounds.call_roll(work, tournament), work.at


def _mind_round(
    work: Work, tournament: Tournament, errands: list[partial[None]]
) -> tuple[Tournament, int]:
    partition = fixture_key(tournament.id, tournament.round, 0).partition
    fixtures = {each.number: each for each in work.query_all(Fixture, partition)}
    standings = tournaments.standings_of(work, tournament)
    results = [each.result for each in fixtures.values() if each.result]
    cards = counted(standings.cards, tournament.round, results)
    if cards != standings.cards:
        work.put(replace(standings, cards=cards))

    paired = tournaments.pairing_of(work, tournament, tournament.round).tables
    if unseated := [number for number in range(1, len(paired) + 1) if number not in fixtures]:
        errands += (
            partial(rounds.seat_table, tournament=tournament, number=n, paired=paired[n - 1])
            for n in unseated[:_SEATED_AT_ONCE]
        )
        return tournament, work.at
    if live := [each.table for each in fixtures.values() if each.table and not each.result]:
        first = work.at // LOOK_EVERY_MS * _WATCHED_AT_ONCE
        watched = (live[(first + step) % len(live)] for step in range(_WATCHED_AT_ONCE))
        errands += (partial(_watch, table_id=table) for table in dict.fromkeys(watched))
        return tournament, work.at + LOOK_EVERY_MS

    ended_at = max((each.finished_at for each in fixtures.values()), default=work.at)
    if tournament.round == tournament.rounds:
        return replace(tournament, phase="awarding", ends_at=ended_at), work.at
    due_at = ended_at + tournament.break_seconds * 1000
    return replace(tournament, phase="waiting", due_at=due_at), due_at


def _watch(work: Work, table_id: str) -> None:
    """A table that has lost both its alarm and its players would hold up everyone."""
    table = work.get(Table, table_key(table_id))
    if table and table.deadline is not None and work.at > table.deadline + ALARM_LOST_MS:
        storage.time_out(work, table, by_alarm=False)


def _award(work: Work, tournament: Tournament) -> Tournament:
    cards = in_order(tournaments.standings_of(work, tournament).cards)
    awarded = tournament.awarded + _AWARDED_AT_ONCE
    for card in cards[tournament.awarded : awarded]:
        if not work.player(card.player).is_deleted:
            placing = Placing(
                card.player,
                tournament.id,
                tournament.name,
                tournament.listed,
                tournament.ends_at,
                card.place,
                len(cards),
                shown_points(card.points),
            )
            work.put(placing)
    phase: tournaments.Phase = "finished" if awarded >= len(cards) else "awarding"
    return replace(tournament, awarded=awarded, phase=phase)
