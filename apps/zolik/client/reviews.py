"""The review of a whole match: of its file, or from the server."""

from collections.abc import Iterator, Mapping
from itertools import count
from typing import Any

from zolik.client.link import Link
from zolik.client.match_file import parse_match
from zolik.client.replay import replay
from zolik.client.shapes import Json
from zolik.opponents.review.deals import review_deal
from zolik.protocol.matches import MatchFile
from zolik.protocol.review import Review
from zolik.rules.match import Played


def review(match: Mapping[str, Any]) -> Json:
    """Of a match's file, as JSON data. One that `zolik verify` fails raises `ClientError`."""
    if not isinstance(match, Mapping):
        raise TypeError("`review` takes a match as `json.load` gives it, not a path or a text.")
    return review_file(parse_match(dict(match)))


def review_file(file: MatchFile) -> Json:
    return _joined(_offline(file))


def review_table(link: Link, table: str) -> Json:
    return _joined(_online(link, table))


def _offline(file: MatchFile) -> Iterator[Json]:
    match = replay(file)
    left_after = {gone.seat: gone.after_move for gone in file.departures}
    for deal in file.deals:
        moves = [
            Played(each.n, each.deal, each.seat, each.move.to_rules(), each.timeout, each.card)
            for each in deal.moves
        ]
        nobodys = {
            each.n
            for each in deal.moves
            if each.stand_in or each.n > left_after.get(each.seat, each.n)
        }
        found = review_deal(match, moves, nobodys)
        yield Review.model_validate(found, from_attributes=True).model_dump(mode="json")


def _online(link: Link, table: str) -> Iterator[Json]:
    for deal in count(1):
        reply = link.request("get_review", {"table": table, "deal": deal})
        yield reply["review"]
        if deal >= reply["deals"]:
            return


def _joined(deals: Iterator[Json]) -> Json:
    whole = next(deals)
    for deal in deals:
        whole["mistakes"] += deal["mistakes"]
        for total, player in zip(whole["players"], deal["players"], strict=True):
            for name in ("decisions", "lost", "jokers"):
                total[name] = round(total[name] + player[name], 1)
    return whole
