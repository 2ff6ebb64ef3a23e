"""A room's past: its finished matches, and its totals before each fresh start."""

from dataclasses import replace
from typing import Final

from zolik.protocol import rooms as wire
from zolik.protocol.ids import PlayerId
from zolik.protocol.replies import Refusal
from zolik.service.careers import history
from zolik.service.core.feature import Action
from zolik.service.core.player import Player
from zolik.service.core.request import Guests, Request, Resend
from zolik.service.core.rooms import Room, called, own_room
from zolik.service.core.transaction import Transaction
from zolik.service.rooms import storage
from zolik.service.rooms.room_tables import RoomMatch, matches_of
from zolik.service.rooms.storage import PastScore, Totals

MOST_PAST_SCORES: Final = 200  # The latest. They share one item.

_SCORES_A_PAGE: Final = 5


def get_room_matches(request: Request[wire.GetRoomMatchesRequest]) -> wire.RoomMatchesReply:
    def decide(tx: Transaction, caller: Player) -> wire.RoomMatchesReply:
        partition = matches_of(own_room(tx, request.body.room, caller.id).id)
        rows, _ = tx.query(
            RoomMatch, partition, limit=history.PAGE + 1, after=request.body.after, descending=True
        )
        kept = [row for row in rows if tx.at < row.keep_until]
        page = kept[: history.PAGE]
        return wire.RoomMatchesReply(
            id=request.id,
            matches=[history.shown_summary(tx, row.match) for row in page],
            next=page[-1].key.sort if len(kept) > len(page) else None,
        )

    return request.decide(decide)


def get_past_scores(request: Request[wire.GetPastScoresRequest]) -> wire.PastScoresReply:
    after = request.body.after
    if after and not after.isdecimal():
        raise Refusal("bad_request", "after: must be a reply's next.", field="after")

    def decide(tx: Transaction, caller: Player) -> wire.PastScoresReply:
        room = own_room(tx, request.body.room, caller.id)
        stored = storage.past_scores(tx, room).scores
        earlier = [each for each in stored if not after or each.until < int(after)]
        page = earlier[:_SCORES_A_PAGE]
        more = str(page[-1].until) if len(earlier) > len(page) else None
        shown = [_shown(tx, room, each) for each in page]
        return wire.PastScoresReply(id=request.id, scores=shown, next=more)

    return request.decide(decide)


def restarted(tx: Transaction, room: Room) -> Room:
    now = max(tx.at, room.score_since + 1)  # Pages go by it.
    if totals := tuple(Totals(m.player, m.matches, m.wins) for m in room.members if m.matches):
        past = storage.past_scores(tx, room)
        scores = (PastScore(room.score_since, now, totals), *past.scores)
        tx.put(replace(past, scores=scores[:MOST_PAST_SCORES]))
    members = tuple(replace(each, matches=0, wins=0) for each in room.members)
    return replace(room, members=members, score_since=now)


def move_past(tx: Transaction, room: Room, old: PlayerId, new: PlayerId) -> None:
    def moved(score: PastScore) -> PastScore:
        both = [each for each in score.totals if each.player in (old, new)]
        joined = Totals(new, sum(each.matches for each in both), sum(each.wins for each in both))
        others = tuple(each for each in score.totals if each not in both)
        return replace(score, totals=(*others, joined)) if both else score

    if (past := storage.past_scores(tx, room)).scores:
        tx.put(replace(past, scores=tuple(map(moved, past.scores))))


def _shown(tx: Transaction, room: Room, score: PastScore) -> wire.PastScore:
    standings = [
        wire.RoomStanding(
            player=each.player,
            nickname=called(tx.recipients, room.id, each.player),
            matches=each.matches,
            wins=each.wins,
        )
        for each in score.totals
    ]
    return wire.PastScore(since=score.since, until=score.until, standings=standings)


ACTIONS: Final = (
    Action(
        wire.GetRoomMatchesRequest,
        wire.RoomMatchesReply,
        get_room_matches,
        Resend.HARMLESS,
        guests=Guests.ANSWERED,
    ),
    Action(
        wire.GetPastScoresRequest,
        wire.PastScoresReply,
        get_past_scores,
        Resend.HARMLESS,
        guests=Guests.ANSWERED,
    ),
)
