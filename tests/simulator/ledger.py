"""Everything that was ever stored, checked at each commit."""

from collections import Counter, defaultdict

from tests.simulator import conduct, daily, guests, results, tournaments
from tests.simulator.promises import MADE_ONCE, MINDED, ONE_SEAT, require
from tests.simulator.rooms import Rooms
from tests.simulator.table_history import TableHistory
from zolik.service.accounts.erasure import Erasure
from zolik.service.careers.career import Career, HistoryRow, Placing
from zolik.service.careers.leaderboard import BoardRow
from zolik.service.conduct.reports import Report
from zolik.service.core.blocks import BlockList
from zolik.service.core.guests import Census, RollEntry
from zolik.service.core.names import NameClaim
from zolik.service.core.player import REMEMBERED_REQUESTS, Player
from zolik.service.core.records import decode
from zolik.service.core.rooms import Room
from zolik.service.core.store import Put
from zolik.service.daily.days import Day
from zolik.service.lobby.waiting_lists import Gathering, Queue
from zolik.service.rooms.room_tables import RoomMatch
from zolik.service.tables.table import DealLog, Table
from zolik.service.talk.lines import Line
from zolik.service.tournaments.fixtures import Entrant, Fixture
from zolik.service.tournaments.player_tournaments import PastTournament, PlayerTournaments
from zolik.service.tournaments.tournament import (
    ALARM_PREFIX,
    Listing,
    Pairing,
    Standings,
    Tournament,
)

_KINDS = {
    "table": Table,
    "deals": DealLog,
    "player": Player,
    "name": NameClaim,
    "guests": RollEntry,
    "census": Census,
    "erasures": Erasure,
    "queue": Queue,
    "code": Gathering,
    "career": Career,
    "history": HistoryRow,
    "placings": Placing,
    "board": BoardRow,
    "agenda": PlayerTournaments,
    "past_tournaments": PastTournament,
    "tournament": Tournament,
    "listing": Listing,
    "entrants": Entrant,
    "standings": Standings,
    "pairings": Pairing,
    "fixtures": Fixture,
    "blocks": BlockList,
    "report": Report,
    "room": Room,
    "room_matches": RoomMatch,
    "talk": Line,
    "daily": Day,
}
_MAKES = {
    "practice": Table,
    "create_table": Gathering,
    "create_room": Room,
    "create_bot": Player,
    "create_tournament": Tournament,
    "report": Report,
}


class Ledger:
    def __init__(self, run):
        self._run = run
        self.records = {kind: {} for kind in _KINDS.values()}  # By key.
        self.tables = {}  # Histories, by id.
        self.gatherings = set()  # The code, version and players of each that was ever stored.
        self.absentees = set()  # Who has been never there in a rated match.
        self.rooms = Rooms(run)
        self._minded = {}  # The table or tournament of each alarm's key.
        self._carried_out = defaultdict(list)  # For each player, the ids of requests with receipts.

    def all(self, kind):
        return list(self.records[kind].values())

    def live_tables(self):
        return [table for table in self.records[Table].values() if not table.is_finished]

    def timed(self):
        """By alarm's key: what has a deadline now."""
        return {key: each for key, each in self._minded.items() if _has_deadline(each)}

    def forget(self, key):
        for records in self.records.values():
            records.pop(key, None)

    def enter(self, writes, invocation):
        changes = defaultdict(list)  # By kind: the records before and after.
        for key, write in writes.items():
            body = write.item.body if isinstance(write, Put) else None
            self._run.trace("stored", invocation.name, "/".join(key), body)
            if kind := _KINDS.get(key.partition.partition("#")[0]):
                before = self.records[kind].pop(key, None)
                after = body and decode(kind, write.item)
                if after:
                    self.records[kind][key] = after
                changes[kind].append((before, after))
        for before, table in changes[Table]:
            self._enter_table(before, table, [log for _, log in changes[DealLog]], invocation)
        for before, tournament in changes[Tournament]:
            self._mind(ALARM_PREFIX + tournament.id, tournament)
            if before is None or before.phase != tournament.phase:
                self._run.tally[f"tournament: {tournament.phase}"] += 1
        self.gatherings |= {(g.code, g.version, g.players) for _, g in changes[Gathering] if g}
        self._run.news.note_commit(changes, invocation)
        self._check_seats()
        self._check_made_once(changes, invocation)
        results.check_ratings(changes, self, self._run.tally)
        conduct.check_commit(changes, self, self._run.tally)
        self.rooms.check_commit(changes, invocation)
        daily.check_commit(changes, self, self._run.tally)
        guests.check_commit(changes, self, self._run.tally)
        tournaments.check_commit(changes, self, self._run.tally)

    def _enter_table(self, before, table, logs, invocation):
        if table.id not in self.tables:
            self.tables[table.id] = TableHistory(table)
        archived = [entry for log in logs if log.table == table.id for entry in log.moves]
        tally, now = self._run.tally, self._run.scheduler.time
        tally.update(self.tables[table.id].enter(table, archived, invocation, now))
        self._mind(table.id, table)
        if before is None:
            tally[f"table: {table.kind}"] += 1
        if table.status != (before and before.status) and table.status != "playing":
            tally[f"ending: {table.ending}" if table.ending else "table paused"] += 1

    def _check_seats(self):
        now = self._run.scheduler.time
        gatherings = [g for g in self.all(Gathering) if not g.is_full and now < g.expires_at]
        waiting = [player for gathering in gatherings for player in gathering.players]
        waiting += [e.player for queue in self.all(Queue) for e in queue.entries if e.is_live(now)]
        seated = [
            (seat.player, table.kind)
            for table in self.live_tables()
            for at, seat in enumerate(table.seats)
            if seat.player and at not in (*table.leavers, *table.away) and table.kind != "daily"
        ]
        # Practice alone may run beside a wait.
        for places in (
            [player for player, _ in seated],
            [player for player, kind in seated if kind != "practice"] + waiting,
        ):
            require(len(set(places)) == len(places), ONE_SEAT, Counter(places).most_common(1))
            barred = [each.id for each in self.all(Player) if each.barred and each.id in places]
            require(not barred, "who is banned or deleted has no seat", barred)

    def _check_made_once(self, changes, invocation):
        """As far back as a player's record is meant to remember."""
        request, done = invocation.request, self._carried_out[invocation.player]
        if request is None:
            return
        made = [new for old, new in changes[_MAKES.get(request["action"])] if old is None]
        if any(new.key.partition != f"player#{invocation.player}" for new in made):
            require(request["id"] not in done[-REMEMBERED_REQUESTS:], MADE_ONCE, request)
            done.append(request["id"])
        elif any(old and old.receipts != new.receipts for old, new in changes[Player]):
            done.append(request["id"])

    def _mind(self, key, record):
        self._minded[key] = record
        self.check_clock(key)

    def check_clock(self, key):
        """A deadline is minded by a loop, unless the simulator itself has lost that loop."""
        minded = self._minded.get(key)
        if minded and _has_deadline(minded):
            state = self._run.alarms.states.get((key, minded.alarm), "never started")
            require(state in ("running", "lost"), MINDED, f"the alarm of {key}: {state}")

    def is_needless(self, key, generation):
        """Whether this loop can never again have a deadline to mind."""
        minded = self._minded.get(key)
        if minded is None or minded.alarm < generation:
            return False
        return minded.alarm > generation or not _has_deadline(minded)


def _has_deadline(minded):
    return minded.deadline is not None if isinstance(minded, Table) else not minded.is_over
