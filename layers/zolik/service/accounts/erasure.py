"""Deleting an account.

One commit leaves a nameless tombstone and starts an alarm. The alarm removes the rest in batches,
so that it all goes even if the request dies.
"""

from dataclasses import replace
from typing import Final

from zolik.protocol.names import ANONYMOUS
from zolik.protocol.profiles import DeleteAccountRequest
from zolik.protocol.replies import Refusal, Reply
from zolik.service.careers import leaderboard
from zolik.service.careers.career import (
    Career,
    HistoryRow,
    Placing,
    career_key,
    history_of,
    placings_of,
)
from zolik.service.careers.profiles import release_name
from zolik.service.core.alarm_loops import look_again, start_generation
from zolik.service.core.platform import Platform
from zolik.service.core.player import Player, player_key
from zolik.service.core.request import Call, Ejection
from zolik.service.core.transaction import DecideAgain, Work, transact
from zolik.service.lobby.leaving import disconnected, leave_everything
from zolik.service.tournaments import entries

ALARM: Final = "erase_"
_BATCH: Final = 40  # Of each kind of row.


def delete_account(call: Call, request: DeleteAccountRequest) -> Reply:
    def decide(work: Work, caller: Player) -> None:
        if caller.kind == "bot":
            raise Refusal("not_allowed", "Only its owner can delete a bot.")
        if caller.bots:  # A commit for each: every one may have a match to end.
            delete(work, caller.bots[0])
            raise DecideAgain
        if caller.connection and caller.connection.id == call.connection.id:
            work.put(replace(caller, connection=None))  # This one stays open for the reply.
        delete(work, caller.id)

    try:
        call.decide(decide)
    except Ejection as ejection:
        if ejection.dismissal != "deleted":  # Which is a resend.
            raise
    call.platform.sign_ins.delete(call.player)
    return Reply(id=request.id)


def delete(work: Work, player_id: str) -> None:
    player = disconnected(work, leave_everything(work, player_id), "deleted")
    release_name(work, player)
    if player.owner:
        owner = work.player(player.owner)
        work.put(replace(owner, bots=tuple(bot for bot in owner.bots if bot != player.id)))
    # The rating stays for the opponents at a table that the player has left and that goes on.
    tombstone = Player(player.id, ANONYMOUS, player.kind, player.rating, barred="deleted")
    leaderboard.save_player(work, tombstone)
    start_generation(work, ALARM + player.id)
    work.count("PlayersDeleted")


def wake(platform: Platform, player_id: str, generation: int) -> int | None:
    def decide(work: Work) -> tuple[Player | None, int | None]:
        player = work.get(Player, player_key(player_id))
        if player is None or not player.is_deleted:
            return None, look_again(work, generation, 0)
        entries.forget(work, player_id)
        matches, more_matches = work.query(HistoryRow, history_of(player_id), limit=_BATCH)
        placings, more_placings = work.query(Placing, placings_of(player_id), limit=_BATCH)
        for record in (*matches, *placings, work.get(Career, career_key(player_id))):
            if record:
                work.delete(record)
        return player, work.at if more_matches or more_placings else None

    deleted, again = transact(platform, platform.now(), decide)
    if deleted and deleted.kind == "human" and again is None:
        platform.sign_ins.delete(player_id)
    return again
