"""A deal's review is worked out for each request: storing it would cost about as much."""

from collections.abc import Sequence
from functools import partial
from typing import Final

from zolik.protocol import review as wire
from zolik.protocol.replies import Refusal
from zolik.protocol.wire import Written
from zolik.rules.match import Match, Played
from zolik.rules.view import view_of
from zolik.service.careers.career import Summary
from zolik.service.careers.history import shown_summary
from zolik.service.core import limits
from zolik.service.core.feature import Action, LongWork
from zolik.service.core.player import Player
from zolik.service.core.request import Guests, Request, Resend
from zolik.service.core.transaction import Transaction
from zolik.service.tables import storage
from zolik.service.tables.log import moves_of
from zolik.service.tables.parts import Seat
from zolik.service.tables.table import Table
from zolik.service.tables.views import view_for


def get_review(request: Request[wire.GetReviewRequest]) -> LongWork[wire.ReviewReply]:
    def decide(tx: Transaction, caller: Player) -> LongWork[wire.ReviewReply]:
        table, moves = _deal(tx, caller, request.body)
        limits.spend(tx, caller, "reviews")  # A resend is charged too, since it is worked again.
        tx.put(caller)  # So that this conflicts with their deletion.
        match, deal = table.match, request.body.deal
        fields: dict[str, object] = {
            "id": request.id,
            "penalties": match.scores[deal - 1] if deal <= len(match.scores) else None,
            "deals": match.deal,
            "match": shown_summary(tx, Summary.of(table)),
        }
        nobodys = {entry.n for entry in moves if table.stand_in(entry)}
        return partial(_reviewed, fields, match, moves, nobodys)

    return request.decide(decide)


def get_moment(request: Request[wire.GetMomentRequest]) -> wire.MomentReply:
    body = request.body
    (table, moves), recipients = request.transact(lambda tx, caller: _deal(tx, caller, body))
    at = next((at for at, entry in enumerate(moves) if entry.n == body.n), None)
    if at is None:
        raise Refusal("not_found", "That deal has no move of that number.")
    *_, before = table.match.before_each(moves[: at + 1])
    seats = tuple(Seat(each.player, None if each.player else each.level) for each in table.seats)
    then = Table(table.id, table.kind, seats, before, table.started_at, table.moved_at)
    position = Written(view_for(then, moves[at].seat, recipients), allows=[])
    fields: dict[str, object] = {"id": request.id, "position": position, "played": moves[at].move}
    if body.move:
        from zolik.opponents.review.verdict import judge  # Most cold starts never meet it.

        tried = body.move.to_rules()
        before.after(moves[at].seat, tried)  # An illegal one is refused as at a table.
        fields["cost"] = round(judge(view_of(before, moves[at].seat), tried).cost, 1)
    return wire.MomentReply.model_validate(fields, from_attributes=True)


def _deal(
    tx: Transaction, caller: Player, body: wire.DealRequest
) -> tuple[Table, Sequence[Played]]:
    table = storage.load(tx, body.table)
    is_own = table is not None and table.is_finished and table.seat_of(caller.id) is not None
    if table is None or not (is_own or table.is_public(tx.at)):
        raise Refusal("not_found", "No finished match has that id.")
    if body.deal > table.match.deal:
        raise Refusal("not_found", "The match did not reach that deal.")
    return table, moves_of(tx, table, body.deal)


def _reviewed(
    fields: dict[str, object], match: Match, moves: Sequence[Played], nobodys: set[int]
) -> wire.ReviewReply:
    from zolik.opponents.review.deals import review_deal  # Most cold starts never meet it.

    review = review_deal(match, moves, nobodys)
    return wire.ReviewReply.model_validate(fields | {"review": review}, from_attributes=True)


ACTIONS: Final = (
    Action(
        wire.GetReviewRequest, wire.ReviewReply, get_review, Resend.HARMLESS, guests=Guests.STORED
    ),
    Action(
        wire.GetMomentRequest, wire.MomentReply, get_moment, Resend.HARMLESS, guests=Guests.ANSWERED
    ),
)
