"""Joining a tournament, and leaving it."""

from collections.abc import Callable
from dataclasses import replace
from typing import Final, TypeVar

from zolik.protocol import tournaments as wire
from zolik.protocol.ids import PlayerId
from zolik.protocol.replies import Refusal
from zolik.rules.standings import Scorecard, placed
from zolik.service.core import limits
from zolik.service.core.feature import Action
from zolik.service.core.player import Player
from zolik.service.core.request import Request, Resend
from zolik.service.core.transaction import DecideAgain, Transaction
from zolik.service.tournaments import account_tournaments, player_tournaments, showing
from zolik.service.tournaments import tournament as tournaments
from zolik.service.tournaments.fixtures import Entrant, entrant_of
from zolik.service.tournaments.tournament import Tournament

# Their standings are one item. After nine rounds at tables of four it takes about half of its room.
MOST_ENTRANTS: Final = 2000

TournamentBodyT = TypeVar("TournamentBodyT", bound=wire.TournamentRequest)


def once(
    request: Request[TournamentBodyT],
    change: Callable[[Transaction, Player, Tournament], None],
) -> wire.TournamentReply:
    """Make a change unless this is a resend, and answer with the tournament."""

    def decide(tx: Transaction, caller: Player) -> None:
        tournament = tournaments.find(tx, request.body.tournament)
        request.once(tx, lambda: change(tx, caller, tournament))

    request.decide(decide)
    return showing.reply(request, request.body.tournament, request.body.offset, request.body.limit)


def join_tournament(request: Request[wire.JoinTournamentRequest]) -> wire.TournamentReply:
    return once(request, _join)


def leave_tournament(request: Request[wire.LeaveTournamentRequest]) -> wire.TournamentReply:
    return once(request, lambda tx, caller, tournament: _leave(tx, caller.id, tournament))


def forget(tx: Transaction, player: PlayerId) -> bool:
    """Take a deleted player out of their tournaments, with a commit for each."""
    own = player_tournaments.own_of(tx, player)
    if own.entered:
        _leave(tx, player, tournaments.find(tx, own.entered[0]))
        player_tournaments.drop_entered(tx, player, own.entered[0])
        raise DecideAgain
    if tx.player(player).kind == "bot":  # Else new bots could fill the lobby without end.
        for tournament in [tournaments.find(tx, each) for each in own.organised]:
            if tournament.status == "open":
                tournaments.save(tx, tournament.entering("cancelled"))
                raise DecideAgain
    tx.delete(own)
    return False


def _join(tx: Transaction, caller: Player, tournament: Tournament) -> None:
    entrant = entrant_of(tx, tournament.id, caller.id)
    if entrant and not entrant.withdrawn and not tournament.is_over:
        return
    if not tournament.joinable:
        why = f"is {tournament.status}" if tournament.is_over else "has paired its last round"
        raise Refusal("not_allowed", f"The tournament {why}.")
    if caller.kind == "bot" and not tournament.with_bots:
        raise Refusal("not_allowed", "The tournament is not open to bots.")
    if entrant is None:
        if tournament.entrants >= MOST_ENTRANTS:
            raise Refusal("not_allowed", "The tournament is full.", limit="entrants")
        if limits.is_today(tx, tournament.starts_at):
            limits.check_new_match(tx, caller)
        account_tournaments.note_new_entrant(tx, caller, tournament.id)
        limits.spend(tx, caller, "new_entries")
        tournament = replace(tournament, entrants=tournament.entrants + 1)
        if tournament.round:
            standings = tournaments.standings_of(tx, tournament)
            tx.put(replace(standings, cards=placed((*standings.cards, Scorecard(caller.id)))))
    player_tournaments.note_entered(tx, caller.id, tournament.id)
    tx.put(Entrant(tournament.id, caller.id))
    tournaments.save(tx, tournament)


def _leave(tx: Transaction, player: PlayerId, tournament: Tournament) -> None:
    entrant = entrant_of(tx, tournament.id, player)
    if entrant is None or tournament.is_over:
        return
    if tournament.round:
        tx.put(replace(entrant, withdrawn=True))
        return
    tx.delete(entrant)
    player_tournaments.drop_entered(tx, player, tournament.id)
    tournaments.save(tx, replace(tournament, entrants=tournament.entrants - 1))


ACTIONS: Final = (
    Action(wire.JoinTournamentRequest, wire.TournamentReply, join_tournament, Resend.RECEIPT),
    Action(wire.LeaveTournamentRequest, wire.TournamentReply, leave_tournament, Resend.RECEIPT),
)
