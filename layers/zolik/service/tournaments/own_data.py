"""Exporting a player's part in tournaments, and erasing the list of their past ones."""

from functools import partial

from zolik.protocol import tournaments as wire
from zolik.protocol.ids import PlayerId, TournamentId
from zolik.service.core.personal_data import ExportPage, Subject, erase_rows
from zolik.service.core.platform import Platform
from zolik.service.core.transaction import Transaction, transact
from zolik.service.tournaments import showing
from zolik.service.tournaments import tournament as tournaments
from zolik.service.tournaments.fixtures import Entrant, entrants_of
from zolik.service.tournaments.player_tournaments import (
    PastTournament,
    own_of,
    past_of,
    tournaments_of,
)


def erase_past(tx: Transaction, player: PlayerId) -> bool:
    return erase_rows(tx, PastTournament, past_of(player))


def export_tournaments(tx: Transaction, subject: Subject, after: str | None) -> ExportPage:
    """A tournament a page, by their start, with the player's standing and tables."""
    player = subject.player.id
    past, _ = tx.query(PastTournament, past_of(player), limit=1, after=after)
    known = [*tournaments_of(tx, player), *(tournaments.find(tx, row.tournament) for row in past)]
    by_key = {tournaments.by_start(each.starts_at, each.id): each for each in known}
    key = min((each for each in by_key if each > (after or "")), default=None)
    if key is None:
        return ExportPage([subject.piece("tournaments", [])])
    tournament = by_key[key]
    pairings = [tournaments.pairing_of(tx, tournament, n + 1) for n in range(tournament.round)]
    shown = {
        **dict(wire.TournamentSummary(**showing.summary(tx, tournament))),
        **showing.own_part(tx, tournament, player),
        "tables": [showing.own_table(tx, pairing, player) for pairing in pairings],
    }
    if player in (tournament.organiser, tournament.owner):
        shown["name"] = tournament.name
    return ExportPage([subject.piece("tournaments", [shown])], key)


def restore_past(platform: Platform, tournament_id: TournamentId) -> None:
    """List it for its organiser and entrants, if a release without `PastTournament` dropped it."""
    reader = Transaction(platform, platform.now())
    tournament = tournaments.get(reader, tournament_id)
    if tournament is None or not tournament.is_over:
        return
    entrants = reader.query_all(Entrant, entrants_of(tournament.id))
    for player in (tournament.organiser, *(each.player for each in entrants)):
        row = PastTournament(player, tournament.starts_at, tournament.id)
        transact(platform, platform.now(), partial(_restore, row))


def _restore(row: PastTournament, tx: Transaction) -> None:
    own = own_of(tx, row.player)
    is_known = row.tournament in (*own.organised, *own.entered) or tx.get(PastTournament, row.key)
    if not is_known and not tx.player(row.player).is_deleted:
        tx.put(row)
