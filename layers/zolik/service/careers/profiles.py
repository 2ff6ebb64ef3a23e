"""A player's public face: their name, their rating and their results."""

from typing import Any, Final

from zolik.protocol import profiles as wire
from zolik.protocol.ids import PlayerId
from zolik.protocol.replies import PlayerReply, Refusal
from zolik.protocol.requests import GetPlayerRequest
from zolik.service.careers.career import Placing, Tally, career_of, placings_of
from zolik.service.core.feature import Action
from zolik.service.core.player import Player, player_key
from zolik.service.core.request import Guests, Request, Resend
from zolik.service.core.transaction import Transaction

PLACES_A_PAGE: Final = 20


def get_player(request: Request[GetPlayerRequest]) -> PlayerReply:
    player = request.decide(lambda tx, caller: find_player(tx, request.body.player or caller.id))
    return PlayerReply(id=request.id, player=player.public())


def get_profile(request: Request[wire.GetProfileRequest]) -> wire.ProfileReply:
    def decide(tx: Transaction, caller: Player) -> wire.ProfileReply:
        player = find_player(tx, request.body.player or caller.id)
        placings, _ = tx.query(
            Placing,
            placings_of(player.id),
            limit=PLACES_A_PAGE + 1,
            after=request.body.after,
            descending=True,
        )
        is_own = caller.id in (player.id, player.owner)
        return wire.ProfileReply(
            id=request.id,
            player=player.public(),
            owner=tx.player(player.owner).public() if player.owner else None,
            **shown_career(tx, player.id),
            opponents_needed=career_of(tx, player.id).opponents_needed(player),
            places=[shown_place(placing, is_own=is_own) for placing in placings[:PLACES_A_PAGE]],
            # Only the time, since the rest of a key could be the id of an unlisted tournament.
            next=f"{placings[-1].finished_at + 1:014}" if len(placings) > PLACES_A_PAGE else None,
        )

    return request.decide(decide)


def find_player(tx: Transaction, player_id: PlayerId) -> Player:
    player = tx.get(Player, player_key(player_id))
    if player is None or player.is_deleted or player.moved_to:
        raise Refusal("not_found", "No player has that id.")
    return player


def shown_career(tx: Transaction, player: PlayerId) -> dict[str, Any]:
    career = career_of(tx, player)
    return {
        "played": _tally(career.played),
        "practised": _tally(career.practised),
        "ratings": [wire.RatingPoint(at=at, rating=rating) for at, rating in career.ratings],
    }


def _tally(tally: Tally) -> wire.Tally:
    penalty = round(tally.penalty / tally.deals, 1) if tally.deals else None
    return wire.Tally(matches=tally.matches, wins=tally.wins, penalty_per_deal=penalty)


def shown_place(placing: Placing, *, is_own: bool) -> wire.TournamentPlace:
    place = wire.TournamentPlace.model_validate(placing, from_attributes=True)
    if is_own or placing.listed:
        return place
    return place.model_copy(update={"tournament": None, "name": None})


ACTIONS: Final = (
    Action(GetPlayerRequest, PlayerReply, get_player, Resend.HARMLESS, guests=Guests.ANSWERED),
    Action(
        wire.GetProfileRequest,
        wire.ProfileReply,
        get_profile,
        Resend.HARMLESS,
        guests=Guests.ANSWERED,
    ),
)
