"""What the operator's word does to tournaments. Each function is safe to run again."""

from dataclasses import replace
from functools import partial
from typing import Final

from zolik.protocol.ids import PlayerId, TournamentId
from zolik.protocol.replies import Refusal
from zolik.service.core.platform import Platform
from zolik.service.core.transaction import Transaction, transact
from zolik.service.tournaments import tournament as tournaments
from zolik.service.tournaments.account_tournaments import organised_by
from zolik.service.tournaments.player_tournaments import PastTournament, past_of
from zolik.service.tournaments.tournament import Tournament

# Of each player. An earlier one can still be among the latest of somebody who entered it.
_PAST_STRUCK: Final = 100


def strike_tournaments(platform: Platform, player_id: PlayerId) -> list[Tournament]:
    """After a ban: take what the player and their bots organise out of every lobby.

    Those that have not started are cancelled, and returned. One that is under way is played to
    its end, since its entrants did no wrong. None shows its name any more.
    """

    def organised(tx: Transaction) -> list[TournamentId]:
        player = tx.player(player_id)
        ids = organised_by(tx, player)
        for each in (player.id, *player.bots):
            rows, _ = tx.query(PastTournament, past_of(each), limit=_PAST_STRUCK, descending=True)
            # The rows also hold what was only entered.
            past = [tournaments.find(tx, row.tournament) for row in rows]
            ids += (one.id for one in past if each in (one.organiser, one.owner))
        return list(dict.fromkeys(ids))

    cancelled = [
        transact(platform, platform.now(), partial(_strike, each))
        for each in transact(platform, platform.now(), organised)
    ]
    return [each for each in cancelled if each]


def advertise(platform: Platform, tournament_id: TournamentId) -> Tournament:
    """Show it on the site, whatever its organiser has played. It also undoes a lifted ban."""

    def decide(tx: Transaction) -> Tournament:
        tournament = tournaments.find(tx, tournament_id)
        if tournament.is_over:
            raise Refusal("not_allowed", f"That tournament is {tournament.status}.")
        if not tournament.listed:
            raise Refusal("not_allowed", "Its organiser has kept that tournament out of the lobby.")
        answering = filter(None, (tournament.organiser, tournament.owner))
        if any(tx.player(each).barred == "banned" for each in answering):
            raise Refusal("not_allowed", "That tournament's organiser is banned.")
        return tournaments.save(tx, replace(tournament, vouched_for=True, struck=False))

    return transact(platform, platform.now(), decide)


def _strike(tournament_id: TournamentId, tx: Transaction) -> Tournament | None:
    tournament = tournaments.find(tx, tournament_id)
    if tournament.status == "open":
        return tournaments.save(tx, replace(tournament.entering("cancelled"), struck=True))
    if not tournament.struck:
        tournaments.save(tx, replace(tournament, struck=True))
    return None
