"""What a tournament's organiser may do."""

from collections.abc import Callable
from dataclasses import replace
from typing import Final

from zolik.protocol import tournaments as wire
from zolik.protocol.replies import Refusal
from zolik.rules.house_rules import Rules, rules_of
from zolik.service.core import limits
from zolik.service.core.player import Player
from zolik.service.core.request import Call
from zolik.service.core.transaction import Work
from zolik.service.lobby.seating import allowed_rules, check_open
from zolik.service.tournaments import entries, player_tournaments, showing
from zolik.service.tournaments import tournament as tournaments
from zolik.service.tournaments.tournament import Tournament

FURTHEST_DAYS: Final = 180  # A Step Functions execution lasts a year at most.
_CLOCKS_DIFFER_MS: Final = 60_000


def create_tournament(call: Call, request: wire.CreateTournamentRequest) -> wire.TournamentReply:
    rules = _rules(call, request)

    def decide(work: Work, caller: Player) -> str:
        receipt = call.receipt(
            caller, request, *player_tournaments.agenda_of(work, caller.id).organised
        )
        if receipt and receipt.made:
            return receipt.made
        _check_start(work, request.starts_at)
        check_open(work.platform)
        tournament = Tournament(
            **request.model_dump(exclude={"action", "id", "rules"}),
            id=work.platform.token(8),
            organiser=caller.id,
            rules=rules,
            due_at=request.starts_at,
        )
        player_tournaments.note_organised(work, caller.id, tournament.id)
        _charge(work, caller)
        tournaments.save(work, tournaments.with_new_alarm(work, tournament))
        work.put(call.receipted(caller, request, tournament.id))
        work.count("TournamentsCreated")
        return tournament.id

    return showing.reply(call, request.id, call.decide(decide), 0, wire.MOST_STANDINGS)


def start_tournament(call: Call, request: wire.StartTournamentRequest) -> wire.TournamentReply:
    def change(work: Work, tournament: Tournament) -> Tournament:
        _check_not_started(tournament)
        if tournament.entrants < 2:
            raise Refusal("not_allowed", "A tournament needs two entrants to start.")
        return _due(work, replace(tournament, starts_at=work.at), work.at)

    return _as_organiser(call, request, change)


def postpone_tournament(
    call: Call, request: wire.PostponeTournamentRequest
) -> wire.TournamentReply:
    def change(work: Work, tournament: Tournament) -> Tournament:
        _check_not_started(tournament)
        _check_start(work, request.starts_at)
        _charge(work, work.player(call.player))
        return _due(work, replace(tournament, starts_at=request.starts_at), request.starts_at)

    return _as_organiser(call, request, change)


def end_break(call: Call, request: wire.EndBreakRequest) -> wire.TournamentReply:
    def change(work: Work, tournament: Tournament) -> Tournament:
        if tournament.phase != "waiting" or not tournament.round:
            raise Refusal("not_allowed", "The tournament is not in a break.")
        return _due(work, tournament, work.at)

    return _as_organiser(call, request, change)


def cancel_tournament(call: Call, request: wire.CancelTournamentRequest) -> wire.TournamentReply:
    def change(work: Work, tournament: Tournament) -> Tournament:
        _check_not_started(tournament)
        return replace(tournament, phase="cancelled")

    return _as_organiser(call, request, change)


def _as_organiser(
    call: Call, request: wire.TournamentRequest, change: Callable[[Work, Tournament], Tournament]
) -> wire.TournamentReply:
    def checked(work: Work, caller: Player, tournament: Tournament) -> None:
        if caller.id != tournament.organiser:
            raise Refusal("not_allowed", "Only the tournament's organiser can do that.")
        tournaments.save(work, change(work, tournament))

    return entries.once(call, request, checked)


def _charge(work: Work, organiser: Player) -> None:
    """Making a tournament, or putting it off, starts an alarm as a new match does."""
    limits.check_new_match(work, organiser)
    limits.charge_match(work, [organiser])


def _due(work: Work, tournament: Tournament, at: int) -> Tournament:
    """The old loop sleeps until the old time, so a new one takes over."""
    return tournaments.with_new_alarm(work, replace(tournament, due_at=at))


def _rules(call: Call, request: wire.CreateTournamentRequest) -> Rules:
    if request.rules is None:
        return rules_of("quick", request.seats)
    rules = allowed_rules(call.platform, request.rules)
    if rules.step_seconds is None:
        message = "rules.step_seconds: a tournament needs a clock."
        raise Refusal("bad_request", message, field="rules.step_seconds")
    return rules


def _check_start(work: Work, starts_at: int) -> None:
    if not -_CLOCKS_DIFFER_MS <= starts_at - work.at <= FURTHEST_DAYS * 24 * 3600 * 1000:
        wanted = f"within the next {FURTHEST_DAYS} days, in milliseconds since the epoch"
        raise Refusal("bad_request", f"starts_at: must be {wanted}.", field="starts_at")


def _check_not_started(tournament: Tournament) -> None:
    if tournament.phase != "waiting" or tournament.round:
        what = f"is {tournament.status}" if tournament.is_over else "has started"
        raise Refusal("not_allowed", f"The tournament {what}.")
