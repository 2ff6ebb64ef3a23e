"""A player's public face: their name, their rating and their results."""

from dataclasses import replace
from typing import Final

from zolik.protocol import profiles as wire
from zolik.protocol.names import is_reserved
from zolik.protocol.replies import PlayerReply, Refusal
from zolik.protocol.requests import GetPlayerRequest, SetNameRequest
from zolik.service.careers.career import Career, Placing, Tally, career_key, placings_of
from zolik.service.core.player import NameClaim, Player, claim_key, player_key
from zolik.service.core.request import Call
from zolik.service.core.transaction import Work

PLACES_A_PAGE: Final = 20


def set_name(call: Call, request: SetNameRequest) -> PlayerReply:
    def decide(work: Work, caller: Player) -> Player:
        if call.receipt(caller, request):
            return caller
        return rename(work, call.receipted(caller, request), request.name)

    return PlayerReply(id=request.id, player=call.decide(decide).public())


def get_player(call: Call, request: GetPlayerRequest) -> PlayerReply:
    player = call.decide(lambda work, caller: find_player(work, request.player or caller.id))
    return PlayerReply(id=request.id, player=player.public())


def get_profile(call: Call, request: wire.GetProfileRequest) -> wire.ProfileReply:
    def decide(work: Work, caller: Player) -> wire.ProfileReply:
        player = find_player(work, request.player or caller.id)
        career = work.get(Career, career_key(player.id)) or Career(player.id)
        placings, _ = work.query(
            Placing,
            placings_of(player.id),
            limit=PLACES_A_PAGE + 1,
            after=request.after,
            descending=True,
        )
        is_own = caller.id in (player.id, player.owner)
        return wire.ProfileReply(
            id=request.id,
            player=player.public(),
            owner=work.player(player.owner).public() if player.owner else None,
            played=_tally(career.played),
            practised=_tally(career.practised),
            ratings=[wire.RatingPoint(at=at, rating=rating) for at, rating in career.ratings],
            places=[_place(placing, is_own=is_own) for placing in placings[:PLACES_A_PAGE]],
            # Only the time, since the rest of a key could be the id of an unlisted tournament.
            next=f"{placings[-1].finished_at + 1:014}" if len(placings) > PLACES_A_PAGE else None,
        )

    return call.decide(decide)


def find_player(work: Work, player_id: str) -> Player:
    player = work.get(Player, player_key(player_id))
    if player is None or player.is_deleted:
        raise Refusal("not_found", "No player has that id.")
    return player


def rename(work: Work, player: Player, name: str) -> Player:
    """Store the player under this name, which may be their first."""
    claim = work.get(NameClaim, claim_key(name))
    if (claim and claim.player != player.id) or is_reserved(name):
        raise Refusal("name_taken", "Another player has that name.")
    release_name(work, player)
    work.put(NameClaim(name, player.id))
    renamed = replace(player, name=name)
    work.put(renamed)
    return renamed


def release_name(work: Work, player: Player) -> None:
    if claim := work.get(NameClaim, claim_key(player.name)):
        work.delete(claim)


def _tally(tally: Tally) -> wire.Tally:
    penalty = round(tally.penalty / tally.deals, 1) if tally.deals else None
    return wire.Tally(matches=tally.matches, wins=tally.wins, penalty_per_deal=penalty)


def _place(placing: Placing, *, is_own: bool) -> wire.TournamentPlace:
    place = wire.TournamentPlace.model_validate(placing, from_attributes=True)
    if is_own or placing.listed:
        return place
    return place.model_copy(update={"tournament": None, "name": None})
