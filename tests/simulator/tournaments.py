"""Checks of tournaments. Points are worked out afresh from the tables, by the published rule."""

from collections import Counter
from fractions import Fraction

from tests.simulator.promises import COUNTED, IN_ORDER, ONCE_A_ROUND, require
from zolik.rules.standings import POINT
from zolik.service.careers.career import Placing
from zolik.service.core.player import Player
from zolik.service.tables.table import Table
from zolik.service.tournaments.fixtures import Entrant, Fixture
from zolik.service.tournaments.tournament import Listing, Pairing, Standings, Tournament


def check_commit(changes, ledger, tally):
    for old, new in changes[Tournament]:
        if old:
            moves_on = new.round - old.round in (0, 1) and new.round <= new.rounds
            require(moves_on and (not old.is_over or new.phase == old.phase), IN_ORDER, new.id)
    for old, pairing in changes[Pairing]:
        require(old is None, ONCE_A_ROUND, f"{pairing.key} was paired again")
        paired = [player for table in pairing.tables for player in table]
        require(len(paired) == len(set(paired)), ONCE_A_ROUND, pairing.tables)
        _check_counted(ledger, pairing.tournament, rounds=pairing.round - 1)
        tally["first rounds" if pairing.round == 1 else "later rounds"] += 1
    for old, fixture in changes[Fixture]:
        stands = old is None or (old.result is None and old.players == fixture.players)
        require(stands, COUNTED, f"{fixture.key} was replaced")
        pairing = ledger.records[Pairing].get(Pairing(fixture.tournament, fixture.round).key)
        paired = pairing.tables[fixture.number - 1] if pairing else ()
        require(set(fixture.players) <= set(paired), ONCE_A_ROUND, f"{fixture.key} is not paired")
        if old is None:
            tally["byes"] += len(fixture.players) == 1
            tally["paired players who could not come"] += len(paired) - len(fixture.players)
    for old, table in changes[Table]:
        if old is None and table.slot:
            fixtures = [new for was, new in changes[Fixture] if not was and new.table == table.id]
            seated = sorted(seat.player for seat in table.seats)
            as_paired = [sorted(fixture.players) for fixture in fixtures] == [seated]
            require(as_paired, ONCE_A_ROUND, f"{table.id} is not its fixture's")
    for old, new in changes[Standings]:
        entered = [e.player for e in ledger.all(Entrant) if e.tournament == new.tournament]
        rows = [card.player for card in new.cards]
        require(sorted(rows) == sorted(entered), COUNTED, f"{new.tournament} has the rows {rows}")
        tally["late entrants"] += len(new.cards) - len(old.cards) if old else 0


def check_at_the_end(ledger):
    require(not ledger.all(Listing), IN_ORDER, "the lobby lists a tournament that is over")
    for tournament in ledger.all(Tournament):
        entrants = sorted(e.player for e in ledger.all(Entrant) if e.tournament == tournament.id)
        require(tournament.entrants == len(entrants), COUNTED, f"{tournament.id}'s entrants")
        if tournament.phase != "finished":
            continue
        cards = _check_counted(ledger, tournament.id, rounds=tournament.round)
        require(sorted(card.player for card in cards) == entrants, COUNTED, "the standings' rows")
        living = {p.id for p in ledger.all(Player) if not p.is_deleted}
        due = sorted((card.player, card.place) for card in cards if card.player in living)
        placings = [p for p in ledger.all(Placing) if p.tournament == tournament.id]
        given = sorted((p.player, p.place) for p in placings if p.player in living)
        require(given == due, COUNTED, f"{tournament.id} gave the places {given}, not {due}")


def _check_counted(ledger, tournament, *, rounds):
    """The standings, once shown to be exactly the sum of so many complete rounds."""
    fixtures = [f for f in ledger.all(Fixture) if f.tournament == tournament and f.round <= rounds]
    pairings = [p for p in ledger.all(Pairing) if p.tournament == tournament and p.round <= rounds]
    is_seated = len(fixtures) == sum(len(pairing.tables) for pairing in pairings)
    require(is_seated and len(pairings) == rounds, COUNTED, f"{tournament} skipped a table")
    points = Counter()
    for fixture in fixtures:
        if fixture.table is None:
            points.update(fixture.players)
            continue
        table = ledger.tables[fixture.table].latest
        require(table.is_finished, COUNTED, f"{tournament} went on without {table.id}")
        places = table.places or (1,) * len(table.seats)
        absent = ledger.tables[fixture.table].never_there
        present = {at: place for at, place in enumerate(places) if at not in absent}
        for at, own in present.items():
            lower = len(absent) + sum(place > own for place in present.values())
            equal = list(present.values()).count(own) - 1
            points[table.seats[at].player] += (lower + Fraction(equal, 2)) / (len(places) - 1)
    cards = ledger.records[Standings][Standings(tournament).key].cards
    stored = Counter({card.player: Fraction(card.points, POINT) for card in cards})
    require(stored == points, COUNTED, f"{tournament} has {stored}, not {points}")
    return cards
