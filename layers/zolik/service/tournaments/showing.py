"""Tournaments as players see them."""

from dataclasses import asdict
from typing import Any, Final

from zolik.protocol import tournaments as wire
from zolik.protocol.replies import Refusal
from zolik.rules.standings import POINT, Scorecard, in_order
from zolik.service.core.player import Player
from zolik.service.core.request import Call
from zolik.service.core.transaction import Work
from zolik.service.tournaments import tournament as tournaments
from zolik.service.tournaments.fixtures import (
    Entrant,
    Fixture,
    entrant_of,
    entrants_of,
    fixture_key,
)
from zolik.service.tournaments.player_tournaments import tournaments_of
from zolik.service.tournaments.tournament import LISTING, Listing, Pairing, Tournament

LISTED_A_PAGE: Final = 12
TABLES_A_PAGE: Final = 20


def get_tournament(call: Call, request: wire.GetTournamentRequest) -> wire.TournamentReply:
    return reply(call, request.id, request.tournament, request.offset, request.limit)


def reply(
    call: Call, request_id: str, tournament_id: str, offset: int, limit: int
) -> wire.TournamentReply:
    """Read apart from any change, whose commit a hundred reads of names would only hold up."""

    def decide(work: Work, caller: Player) -> wire.Tournament:
        tournament = tournaments.find(work, tournament_id)
        entrant = entrant_of(work, tournament.id, caller.id)
        cards = _cards(work, tournament, offset + limit if limit else 0)
        own = next((card for card in cards if card.player == caller.id), Scorecard(caller.id))
        return wire.Tournament(
            **_summary(tournament),
            organiser_name=work.player(tournament.organiser).name,
            standings=[_standing(work, card) for card in cards[offset : offset + limit]],
            entered=entrant is not None and not entrant.withdrawn,
            you=_standing(work, own) if entrant else None,
            now=work.platform.now(),
        )

    return wire.TournamentReply(id=request_id, tournament=call.decide(decide))


def list_tournaments(call: Call, request: wire.ListTournamentsRequest) -> wire.TournamentsReply:
    def decide(work: Work, caller: Player) -> wire.TournamentsReply:
        rows, _ = work.query(Listing, LISTING, limit=LISTED_A_PAGE + 1, after=request.after)
        listed = [tournaments.find(work, row.tournament) for row in rows[:LISTED_A_PAGE]]
        own = sorted(tournaments_of(work, caller.id), key=lambda each: each.starts_at)
        return wire.TournamentsReply(
            id=request.id,
            tournaments=[wire.TournamentSummary(**_summary(each)) for each in listed],
            next=rows[LISTED_A_PAGE - 1].key.sort if len(rows) > LISTED_A_PAGE else None,
            yours=[wire.TournamentSummary(**_summary(each)) for each in own],
            now=work.platform.now(),
        )

    return call.decide(decide)


def get_round(call: Call, request: wire.GetRoundRequest) -> wire.RoundReply:
    def decide(work: Work, caller: Player) -> wire.RoundReply:
        tournament = tournaments.find(work, request.tournament)
        if request.round > tournament.round:
            raise Refusal("not_found", "That round has not been paired.")
        pairing = tournaments.pairing_of(work, tournament, request.round)
        numbers = range(1, len(pairing.tables) + 1)
        page = numbers[request.offset : request.offset + TABLES_A_PAGE]
        own = [_table(work, pairing, n) for n in numbers if caller.id in pairing.tables[n - 1]]
        return wire.RoundReply(
            id=request.id,
            round=request.round,
            count=len(numbers),
            tables=[_table(work, pairing, number) for number in page],
            yours=next((t for t in own if any(s.player == caller.id for s in t.players)), None),
        )

    return call.decide(decide)


def _cards(work: Work, tournament: Tournament, needed: int) -> list[Scorecard]:
    """In order; all of them, or before the start at least the first `needed`."""
    if tournament.round:
        return in_order(tournaments.standings_of(work, tournament).cards)
    if not needed:
        return []
    entrants, _ = work.query(Entrant, entrants_of(tournament.id), limit=needed)
    return [Scorecard(entrant.player) for entrant in entrants]


def _summary(tournament: Tournament) -> dict[str, Any]:
    return asdict(tournament) | {
        "rated": tournament.rated,
        "status": tournament.status,
        "joinable": tournament.joinable,
        "next_round_at": tournament.due_at if tournament.phase == "waiting" else None,
        "round_ends_at": tournament.ends_at if tournament.phase == "playing" else None,
    }


def _standing(work: Work, card: Scorecard) -> wire.Standing:
    player = work.player(card.player)
    return wire.Standing(
        player=player.id,
        name=player.name,
        kind=player.kind,
        points=shown_points(card.points),
        place=card.place,
        opponents_points=shown_points(card.opponents_points),
        penalty_per_deal=round(card.penalty / card.deals, 2) if card.deals else None,
    )


def shown_points(twelfths: int) -> float:
    return twelfths / POINT


def _table(work: Work, pairing: Pairing, number: int) -> wire.RoundTable:
    fixture = work.get(Fixture, fixture_key(pairing.tournament, pairing.round, number))
    result, table = (fixture.result, fixture.table) if fixture else (None, None)
    players = result.players if result else fixture.players if fixture else None
    seats = [
        wire.RoundSeat(
            player=player,
            name=work.player(player).name,
            kind=work.player(player).kind,
            place=result.places[at] if result and table else None,
            points=shown_points(result.points(at)) if result else None,
            total=result.totals[at] if result and table else None,
        )
        for at, player in enumerate(pairing.tables[number - 1] if players is None else players)
    ]
    return wire.RoundTable(
        number=number,
        table=table,
        status=("finished" if result else "playing") if table else "bye" if result else "waiting",
        players=seats,
    )
