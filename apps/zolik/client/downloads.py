"""Joining the pages in which long answers come."""

from collections.abc import Iterator
from typing import Any

from zolik.client.link import Link
from zolik.client.shapes import Json


def pages(link: Link, action: str, **fields: object) -> Iterator[Json]:
    page = link.request(action, fields)
    yield page
    while page["next"] is not None:  # Even an empty page can have a next.
        page = link.request(action, fields | {"after": page["next"]})
        yield page


def history(link: Link, player: str | None) -> Iterator[Json]:
    for page in pages(link, "get_history", player=player):
        yield from page["matches"]


def match(link: Link, table: str) -> Json:
    deals: list[Json] = []
    for page in pages(link, "get_match", table=table):
        for deal in page["match"]["deals"]:
            if deals and deals[-1]["deal"] == deal["deal"]:
                deals[-1] = deal | {"moves": deals[-1]["moves"] + deal["moves"]}
            else:
                deals.append(deal)
    return {**page["match"], "deals": deals}


def everything(link: Link, email: str | None) -> Json:
    document: Json = {}
    for page in pages(link, "export_data"):
        for piece in page["pieces"]:
            place_piece(document, piece)
    return document | {"email": email}


def place_piece(document: Json, piece: Json) -> None:
    *path, last = piece["at"]
    parent: Any = document
    for step in path:
        parent = parent[step]
    if isinstance(parent.get(last), list):
        parent[last] += piece["value"]
    else:
        parent[last] = piece["value"]
