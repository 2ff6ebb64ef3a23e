"""What a tournament's organiser may do."""

from collections.abc import Callable
from dataclasses import replace
from typing import Final

from zolik.protocol import tournaments as wire
from zolik.protocol.ids import TournamentId
from zolik.protocol.replies import Refusal
from zolik.rules.house_rules import Rules, rules_of
from zolik.service.careers.career import has_played_a_person
from zolik.service.core import limits
from zolik.service.core.feature import Action
from zolik.service.core.player import Player
from zolik.service.core.request import Request, Resend
from zolik.service.core.transaction import Transaction
from zolik.service.lobby.seating import allowed_rules, check_open
from zolik.service.tournaments import account_tournaments, entries, player_tournaments, showing
from zolik.service.tournaments import tournament as tournaments
from zolik.service.tournaments.entries import TournamentBodyT
from zolik.service.tournaments.tournament import Tournament

_CLOCKS_DIFFER_MS: Final = 60_000


def create_tournament(request: Request[wire.CreateTournamentRequest]) -> wire.TournamentReply:
    rules = _rules(request)

    def create(tx: Transaction, caller: Player) -> TournamentId:
        _check_start(tx, request.body.starts_at)
        check_open(tx.platform)
        tournament = Tournament(
            **request.body.model_dump(exclude={"action", "id", "rules"}),
            id=TournamentId(tx.platform.token(8)),
            organiser=caller.id,
            owner=caller.owner,
            vouched_for=has_played_a_person(tx, caller.account),
            rules=rules,
            due_at=request.body.starts_at,
        )
        account_tournaments.note_organised(tx, caller, tournament.id)
        limits.spend(tx, caller, "new_tournaments")
        _charge(tx, caller)
        tournaments.save(tx, tournaments.with_new_alarm(tx, tournament))
        tx.count("TournamentsCreated")
        return tournament.id

    def decide(tx: Transaction, caller: Player) -> TournamentId:
        organised = player_tournaments.own_of(tx, caller.id).organised
        return request.once(tx, lambda: create(tx, caller), standing=organised)

    return showing.reply(request, request.decide(decide), 0, wire.MOST_STANDINGS)


def start_tournament(request: Request[wire.StartTournamentRequest]) -> wire.TournamentReply:
    def change(tx: Transaction, tournament: Tournament) -> Tournament:
        _check_not_started(tournament)
        if tournament.entrants < 2:
            raise Refusal("not_allowed", "A tournament needs two entrants to start.")
        return _due(tx, replace(tournament, starts_at=tx.at), tx.at)

    return _as_organiser(request, change)


def postpone_tournament(request: Request[wire.PostponeTournamentRequest]) -> wire.TournamentReply:
    def change(tx: Transaction, tournament: Tournament) -> Tournament:
        _check_not_started(tournament)
        _check_start(tx, request.body.starts_at)
        _charge(tx, tx.player(request.player))
        return _due(
            tx, replace(tournament, starts_at=request.body.starts_at), request.body.starts_at
        )

    return _as_organiser(request, change)


def end_break(request: Request[wire.EndBreakRequest]) -> wire.TournamentReply:
    def change(tx: Transaction, tournament: Tournament) -> Tournament:
        if tournament.phase != "waiting" or not tournament.round:
            raise Refusal("not_allowed", "The tournament is not in a break.")
        return _due(tx, tournament, tx.at)

    return _as_organiser(request, change)


def cancel_tournament(request: Request[wire.CancelTournamentRequest]) -> wire.TournamentReply:
    def change(tx: Transaction, tournament: Tournament) -> Tournament:
        _check_not_started(tournament)
        return tournament.entering("cancelled")

    return _as_organiser(request, change)


def _as_organiser(
    request: Request[TournamentBodyT],
    change: Callable[[Transaction, Tournament], Tournament],
) -> wire.TournamentReply:
    def checked(tx: Transaction, caller: Player, tournament: Tournament) -> None:
        if caller.id != tournament.organiser:
            raise Refusal("not_allowed", "Only the tournament's organiser can do that.")
        tournaments.save(tx, change(tx, tournament))

    return entries.once(request, checked)


def _charge(tx: Transaction, organiser: Player) -> None:
    """Making a tournament, or putting it off, starts an alarm as a new match does."""
    limits.check_new_match(tx, organiser)
    limits.charge_match(tx, [organiser])


def _due(tx: Transaction, tournament: Tournament, at: int) -> Tournament:
    """The old loop sleeps until the old time, so a new one takes over."""
    return tournaments.with_new_alarm(tx, replace(tournament, due_at=at))


def _rules(request: Request[wire.CreateTournamentRequest]) -> Rules:
    if request.body.rules is None:
        return rules_of("quick", request.body.seats)
    rules = allowed_rules(request.platform, request.body.rules)
    if rules.step_seconds is None:
        message = "rules.step_seconds: a tournament needs a clock."
        raise Refusal("bad_request", message, field="rules.step_seconds")
    return rules


def _check_start(tx: Transaction, starts_at: int) -> None:
    if not -_CLOCKS_DIFFER_MS <= starts_at - tx.at <= wire.FURTHEST_DAYS * 24 * 3600 * 1000:
        wanted = f"within the next {wire.FURTHEST_DAYS} days, in milliseconds since the epoch"
        raise Refusal("bad_request", f"starts_at: must be {wanted}.", field="starts_at")


def _check_not_started(tournament: Tournament) -> None:
    if tournament.phase != "waiting" or tournament.round:
        what = f"is {tournament.status}" if tournament.is_over else "has started"
        raise Refusal("not_allowed", f"The tournament {what}.")


ACTIONS: Final = (
    Action(wire.CreateTournamentRequest, wire.TournamentReply, create_tournament, Resend.CREATION),
    Action(wire.StartTournamentRequest, wire.TournamentReply, start_tournament, Resend.RECEIPT),
    Action(
        wire.PostponeTournamentRequest, wire.TournamentReply, postpone_tournament, Resend.RECEIPT
    ),
    Action(wire.EndBreakRequest, wire.TournamentReply, end_break, Resend.RECEIPT),
    Action(wire.CancelTournamentRequest, wire.TournamentReply, cancel_tournament, Resend.RECEIPT),
)
