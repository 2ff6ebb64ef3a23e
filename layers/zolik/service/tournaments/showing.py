"""Tournaments as players see them."""

from dataclasses import asdict
from typing import Any, Final

from zolik.protocol import tournaments as wire
from zolik.protocol.ids import PlayerId, TournamentId
from zolik.protocol.replies import Refusal
from zolik.rules.standings import POINT, Scorecard, in_order
from zolik.service.careers.career import has_played_a_person
from zolik.service.core.feature import Action
from zolik.service.core.player import Player
from zolik.service.core.request import BodyT, Guests, Request, Resend
from zolik.service.core.transaction import Transaction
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
_SEARCHED: Final = 48  # For one page of advertised ones.
# Up to this many entrants, one query for all is cheaper than a read for each on the page.
_SMALL_FIELD: Final = 200


def get_tournament(request: Request[wire.GetTournamentRequest]) -> wire.TournamentReply:
    return reply(request, request.body.tournament, request.body.offset, request.body.limit)


def reply(
    request: Request[BodyT], tournament_id: TournamentId, offset: int, limit: int
) -> wire.TournamentReply:
    """Read apart from any change, whose commit a hundred reads of names would only hold up."""

    def decide(tx: Transaction, caller: Player) -> wire.Tournament:
        tournament = tournaments.find(tx, tournament_id)
        own = own_part(tx, tournament, caller.id)
        cards = _cards(tx, tournament, offset + limit if limit else 0)
        if limit and tournament.round and tournament.entrants <= _SMALL_FIELD:
            tx.query_all(Entrant, entrants_of(tournament.id))
        return wire.Tournament(
            **summary(tx, tournament),
            organiser_name=tx.player(tournament.organiser).name,
            standings=[_standing(tx, tournament, card) for card in cards[offset : offset + limit]],
            **own,
            now=tx.platform.now(),
        )

    return wire.TournamentReply(id=request.id, tournament=request.decide(decide))


def list_tournaments(request: Request[wire.ListTournamentsRequest]) -> wire.TournamentsReply:
    def decide(tx: Transaction, caller: Player) -> wire.TournamentsReply:
        listed, more = _listed(tx, request.body)
        own = sorted(tournaments_of(tx, caller.id), key=lambda each: each.starts_at)
        return wire.TournamentsReply(
            id=request.id,
            tournaments=[wire.TournamentSummary(**summary(tx, each)) for each in listed],
            next=more,
            yours=[wire.TournamentSummary(**summary(tx, each)) for each in own],
            entered=[each.id for each in own if _is_entered(tx, each, caller.id)],
            now=tx.platform.now(),
        )

    return request.decide(decide)


def _listed(
    tx: Transaction, asked: wire.ListTournamentsRequest
) -> tuple[list[Tournament], str | None]:
    searched = _SEARCHED if asked.advertised else LISTED_A_PAGE
    rows, _ = tx.query(Listing, LISTING, limit=searched + 1, after=asked.after)
    page: list[Tournament] = []
    for at, row in enumerate(rows):
        if at == searched or len(page) == LISTED_A_PAGE:
            return page, rows[at - 1].key.sort
        tournament = tournaments.find(tx, row.tournament)
        if not asked.advertised or _is_advertised(tx, tournament):
            page.append(tournament)
    return page, None


def _is_advertised(tx: Transaction, tournament: Tournament) -> bool:
    if not tournament.listed or tournament.struck:
        return False
    return tournament.vouched_for or has_played_a_person(
        tx, tournament.owner or tx.player(tournament.organiser).account
    )


def get_round(request: Request[wire.GetRoundRequest]) -> wire.RoundReply:
    def decide(tx: Transaction, caller: Player) -> wire.RoundReply:
        tournament = tournaments.find(tx, request.body.tournament)
        if request.body.round > tournament.round:
            raise Refusal("not_found", "That round has not been paired.")
        pairing = tournaments.pairing_of(tx, tournament, request.body.round)
        numbers = range(1, len(pairing.tables) + 1)
        page = numbers[request.body.offset : request.body.offset + TABLES_A_PAGE]
        return wire.RoundReply(
            id=request.id,
            round=request.body.round,
            count=len(numbers),
            tables=[_table(tx, pairing, number) for number in page],
            yours=own_table(tx, pairing, caller.id),
        )

    return request.decide(decide)


def own_part(tx: Transaction, tournament: Tournament, player: PlayerId) -> dict[str, Any]:
    entrant = entrant_of(tx, tournament.id, player)
    cards = tournaments.standings_of(tx, tournament).cards if tournament.round else ()
    own = (card for card in cards if card.player == player)
    return {
        "entered": _is_entered(tx, tournament, player),
        "you": _standing(tx, tournament, next(own, Scorecard(player))) if entrant else None,
    }


def own_table(tx: Transaction, pairing: Pairing, player: PlayerId) -> wire.RoundTable | None:
    """None if the player was not paired, or did not come."""
    numbers = [at + 1 for at, paired in enumerate(pairing.tables) if player in paired]
    tables = [_table(tx, pairing, number) for number in numbers]
    return next((each for each in tables if player in [s.player for s in each.players]), None)


def _is_entered(tx: Transaction, tournament: Tournament, player: PlayerId) -> bool:
    entrant = entrant_of(tx, tournament.id, player)
    return entrant is not None and not entrant.withdrawn


def _cards(tx: Transaction, tournament: Tournament, needed: int) -> list[Scorecard]:
    """In order; all of them, or before the start at least the first `needed`."""
    if tournament.round:
        return in_order(tournaments.standings_of(tx, tournament).cards)
    if not needed:
        return []
    entrants, _ = tx.query(Entrant, entrants_of(tournament.id), limit=needed)
    return [Scorecard(entrant.player) for entrant in entrants]


def summary(tx: Transaction, tournament: Tournament) -> dict[str, Any]:
    return asdict(tournament) | {
        "name": tournament.shown_name,
        "advertised": _is_advertised(tx, tournament),
        "rated": tournament.rated,
        "status": tournament.status,
        "joinable": tournament.joinable,
        "next_round_at": tournament.due_at if tournament.phase == "waiting" else None,
        "round_ends_at": tournament.ends_at if tournament.phase == "playing" else None,
    }


def _standing(tx: Transaction, tournament: Tournament, card: Scorecard) -> wire.Standing:
    player = tx.player(PlayerId(card.player))
    return wire.Standing(
        player=player.id,
        name=player.name,
        kind=player.kind,
        points=shown_points(card.points),
        place=card.place,
        opponents_points=shown_points(card.opponents_points),
        penalty_per_deal=round(card.penalty / card.deals, 2) if card.deals else None,
        withdrawn=not _is_entered(tx, tournament, player.id),
    )


def shown_points(twelfths: int) -> float:
    return twelfths / POINT


def _table(tx: Transaction, pairing: Pairing, number: int) -> wire.RoundTable:
    fixture = tx.get(Fixture, fixture_key(pairing.tournament, pairing.round, number))
    result, table = (fixture.result, fixture.table) if fixture else (None, None)
    players = result.players if result else fixture.players if fixture else None
    seats = [
        wire.RoundSeat(
            player=player,
            name=tx.player(PlayerId(player)).name,
            kind=tx.player(PlayerId(player)).kind,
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


ACTIONS: Final = (
    Action(
        wire.GetTournamentRequest,
        wire.TournamentReply,
        get_tournament,
        Resend.HARMLESS,
        guests=Guests.ANSWERED,
    ),
    Action(
        wire.ListTournamentsRequest,
        wire.TournamentsReply,
        list_tournaments,
        Resend.HARMLESS,
        guests=Guests.ANSWERED,
    ),
    Action(
        wire.GetRoundRequest, wire.RoundReply, get_round, Resend.HARMLESS, guests=Guests.ANSWERED
    ),
)
