"""Joining the pages in which long answers come."""

from collections.abc import Iterator
from typing import Final

from zolik.client.link import Link
from zolik.client.shapes import Json

_EXPORT_FORMAT: Final = 1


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
    """The same file as the browser makes."""
    own = _record_of(link, None)
    bots = [
        _record_of(link, bot["player"]["id"]) | {"has_token": bot["has_token"]}
        for bot in link.request("list_bots", {})["bots"]
    ]
    listed = link.request("list_tournaments", {})
    # An owner and their bot may have sat at the same private table.
    tables = dict.fromkeys(row["table"] for each in (own, *bots) for row in each["history"])
    return {
        "format": _EXPORT_FORMAT,
        "exported_at": listed["now"],
        "email": email,
        **own,
        "bots": bots,
        "tournaments": listed["yours"],
        "matches": [match(link, table) for table in tables],
    }


def _record_of(link: Link, player: str | None) -> Json:
    profile = list(pages(link, "get_profile", player=player))
    return {
        **{name: profile[0][name] for name in ("player", "played", "practised", "ratings")},
        "places": [place for page in profile for place in page["places"]],
        "history": list(history(link, player)),
    }
