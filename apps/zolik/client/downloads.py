"""Joining the pages in which long answers come."""

from collections.abc import Iterator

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


def everything(link: Link) -> Json:
    own = _of_player(link, None)
    bots = [bot["player"]["id"] for bot in link.request("list_bots", {})["bots"]]
    tournaments = link.request("list_tournaments", {})["yours"]
    return own | {"tournaments": tournaments, "bots": [_of_player(link, bot) for bot in bots]}


def _of_player(link: Link, player: str | None) -> Json:
    first, *later = pages(link, "get_profile", player=player)
    profile = {name: value for name, value in first.items() if name not in ("type", "id", "next")}
    profile["places"] = [place for page in (first, *later) for place in page["places"]]
    return {"profile": profile, "matches": [match(link, m["table"]) for m in history(link, player)]}
