"""Joining a tournament, and leaving it."""

from collections.abc import Callable
from dataclasses import replace
from typing import Final

from zolik.protocol import tournaments as wire
from zolik.protocol.replies import Refusal
from zolik.rules.standings import Scorecard, placed
from zolik.service.core import limits
from zolik.service.core.player import Player
from zolik.service.core.request import Call
from zolik.service.core.transaction import DecideAgain, Work
from zolik.service.tournaments import player_tournaments, showing
from zolik.service.tournaments import tournament as tournaments
from zolik.service.tournaments.fixtures import Entrant, entrant_of
from zolik.service.tournaments.tournament import Tournament

# Their standings are one item. After nine rounds at tables of four it takes a third of its room.
MOST_ENTRANTS: Final = 2000


def once(
    call: Call, request: wire.TournamentRequest, change: Callable[[Work, Player, Tournament], None]
) -> wire.TournamentReply:
    """Make a change unless this is a resend, and answer with the tournament."""

    def decide(work: Work, caller: Player) -> None:
        tournament = tournaments.find(work, request.tournament)
        if not call.receipt(caller, request):
            change(work, caller, tournament)
            work.put(call.receipted(caller, request))

    call.decide(decide)
    return showing.reply(call, request.id, request.tournament, request.offset, request.limit)


def join_tournament(call: Call, request: wire.JoinTournamentRequest) -> wire.TournamentReply:
    return once(call, request, _join)


def leave_tournament(call: Call, request: wire.LeaveTournamentRequest) -> wire.TournamentReply:
    return once(call, request, lambda work, caller, tournament: _leave(work, caller.id, tournament))


def forget(work: Work, player: str) -> None:
    """Take a deleted player out of their tournaments, with a commit for each."""
    own = player_tournaments.agenda_of(work, player)
    if own.entered:
        _leave(work, player, tournaments.find(work, own.entered[0]))
        player_tournaments.drop_entered(work, player, own.entered[0])
        raise DecideAgain
    if work.player(player).kind == "bot":  # Else new bots could fill the lobby without end.
        for tournament in [tournaments.find(work, each) for each in own.organised]:
            if tournament.status == "open":
                tournaments.save(work, replace(tournament, phase="cancelled"))
                raise DecideAgain
    work.delete(own)


def _join(work: Work, caller: Player, tournament: Tournament) -> None:
    entrant = entrant_of(work, tournament.id, caller.id)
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
        if limits.is_today(work, tournament.starts_at):
            limits.check_new_match(work, caller)
        tournament = replace(tournament, entrants=tournament.entrants + 1)
        if tournament.round:
            standings = tournaments.standings_of(work, tournament)
            work.put(replace(standings, cards=placed((*standings.cards, Scorecard(caller.id)))))
    player_tournaments.note_entered(work, caller.id, tournament.id)
    work.put(Entrant(tournament.id, caller.id))
    tournaments.save(work, tournament)


def _leave(work: Work, player: str, tournament: Tournament) -> None:
    entrant = entrant_of(work, tournament.id, player)
    if entrant is None or tournament.is_over:
        return
    if tournament.round:
        work.put(replace(entrant, withdrawn=True))
        return
    work.delete(entrant)
    player_tournaments.drop_entered(work, player, tournament.id)
    tournaments.save(work, replace(tournament, entrants=tournament.entrants - 1))
