"""Exporting a player's part in tournaments, and erasing the list of their past ones."""

from zolik.protocol import tournaments as wire
from zolik.protocol.ids import PlayerId
from zolik.service.core.personal_data import ExportPage, Subject, erase_rows
from zolik.service.core.transaction import Transaction
from zolik.service.tournaments import showing
from zolik.service.tournaments import tournament as tournaments
from zolik.service.tournaments.player_tournaments import PastTournament, past_of, tournaments_of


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
        **dict(wire.TournamentSummary(**showing.summary(tournament))),
        **showing.own_part(tx, tournament, player),
        "tables": [showing.own_table(tx, pairing, player) for pairing in pairings],
    }
    return ExportPage([subject.piece("tournaments", [shown])], key)
