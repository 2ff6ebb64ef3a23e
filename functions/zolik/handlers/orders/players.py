"""Orders about one player."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Final

from zolik.handlers.orders.lines import named, row, time
from zolik.handlers.orders.order import Deed, Desk, Order, Verb
from zolik.protocol.replies import Refusal
from zolik.service.accounts import name_search
from zolik.service.careers.rivals import SEARCHED, rivals_of
from zolik.service.core import bans
from zolik.service.core.player import Player
from zolik.service.operator import banning, moderation
from zolik.service.tournaments import tournament as tournaments
from zolik.service.tournaments.player_tournaments import own_of

_RIVALS_SHOWN: Final = 10


def find(desk: Desk, order: Order) -> Iterator[str]:
    exact = _exactly(desk, order.subject)
    for player in exact:
        yield from _details(desk, player)
    found = name_search.search(desk.platform, order.subject)
    others = [player for player in found.players if player not in exact]
    if not exact and not others:
        raise _unknown(desk, order.subject, "No name holds that, and it is no id or address.")
    if not exact and len(others) == 1:
        yield from _details(desk, others[0])
    else:
        yield from listed(desk, name_search.Found(others, found.more), "also" if exact else None)


def rename(desk: Desk, order: Order) -> Iterator[str]:
    player = one_player(desk, order.subject)
    renamed = moderation.rename(desk.platform, player.id, order.name)
    yield f"Renamed {named(player)} to {renamed.name}"


def ban(desk: Desk, order: Order) -> Iterator[str]:
    player, until = one_player(desk, order.subject), desk.end_of(order)
    cancelled = banning.ban(desk.platform, player.id, order.text, until)
    yield f"Banned {named(player)}" + (f" until {time(until)}" if until else "")
    yield from _bots(desk, player)
    yield from (f"  and cancelled their tournament {each.id} {each.name}" for each in cancelled)


def unban(desk: Desk, order: Order) -> Iterator[str]:
    player = one_player(desk, order.subject)
    banning.unban(desk.platform, player.id)
    yield f"Unbanned {named(player)}"
    yield from _bots(desk, player)


def rivals(desk: Desk, order: Order) -> Iterator[str]:
    player = one_player(desk, order.subject)
    found = rivals_of(desk.reader(), player.id)
    yield f"Rated opponents of {named(player)} in the last {SEARCHED} matches: {len(found)}"
    if found:
        yield "matches  beaten  of those, left  rating change  account"
    for each in found[:_RIVALS_SHOWN]:
        counts = f"{each.matches:7}{each.beaten:8}{each.left:16}{each.gained:+15}"
        yield f"{counts}  {named(each.account)}"


def reset_rating(desk: Desk, order: Order) -> Iterator[str]:
    player = one_player(desk, order.subject)
    after = moderation.reset_rating(desk.platform, player.id)
    yield f"Reset the rating of {named(player)} from {player.rating} to {after.rating}"


def one_player(desk: Desk, text: str) -> Player:
    """Nothing is done to somebody whose name was only guessed at."""
    found = _exactly(desk, text)
    if not found:
        hint = "A name must be whole, with its accents; `find` takes a part."
        raise _unknown(desk, text, f"No player has that id, e-mail address or name. {hint}")
    if len(found) > 1:
        message = f"That is the address of {found[0].id} and the name of {found[1].id}; give an id."
        raise Refusal("bad_request", message)
    return found[0]


def listed(desk: Desk, found: name_search.Found, label: str | None = None) -> Iterator[str]:
    for player in found.players:
        yield row(label or _kind(player), f"{named(player)} ({_standing(desk, player)})")
    if found.more:
        yield f"And {found.more} more."


def _exactly(desk: Desk, text: str) -> list[Player]:
    """There can be two: a player may take somebody else's e-mail address for a name."""
    found = {}
    for each in filter(None, (_signed_up(desk, text), text.strip().lower())):
        with suppress(Refusal):
            player = moderation.find_player(desk.platform, each)
            found[player.id] = player
    return list(found.values())


def _signed_up(desk: Desk, text: str) -> str | None:
    return desk.id_of(text.strip().lower()) if "@" in text else None


def _unknown(desk: Desk, text: str, message: str) -> Refusal:
    unseen = "That address has an account, which has never connected."
    return Refusal("not_found", unseen if _signed_up(desk, text) else message)


def _details(desk: Desk, player: Player) -> Iterator[str]:
    reader = desk.reader()
    yield row(_kind(player), named(player))
    if player.owner:
        yield row("owner", named(reader.player(player.owner)))
    yield row("access", _bar(desk, player) or "allowed")
    if player.barred and (reason := bans.ban_of(reader, player.id).reason):
        yield row("reason", reason)
    provisional = ", provisional" if player.provisional else ""
    yield row("rating", f"{player.rating}{provisional} (rated matches: {player.rated_matches})")
    table = moderation.find_table(desk.platform, player.table) if player.table else None
    if table and table.holds(player.id):
        yield row("table", f"{table.id} ({table.kind}, {table.status})")
    else:
        yield row("table", f"none; the last was {table.id}" if table else "none")
    for bot in map(reader.player, player.bots):
        yield row("has bot", f"{named(bot)} ({_standing(desk, bot)})")
    for each in own_of(reader, player.id).organised:
        if (tournament := tournaments.get(reader, each)) and not tournament.is_over:
            yield row("organises", f"{tournament.id} {tournament.name}")


def _bots(desk: Desk, player: Player) -> Iterator[str]:
    return (f"  and their bot {named(bot)}" for bot in map(desk.reader().player, player.bots))


def _kind(player: Player) -> str:
    return "bot" if player.owner else "guest" if player.guest else "player"


def _standing(desk: Desk, player: Player) -> str:
    return ", ".join(filter(None, (f"rating {player.rating}", _bar(desk, player))))


def _bar(desk: Desk, player: Player) -> str | None:
    if player.barred == "banned" and (until := bans.ban_of(desk.reader(), player.id).until):
        return f"banned until {time(until)}"
    is_blocked = player.is_blocked(desk.platform.now())
    return player.barred or (
        f"blocked for flooding until {time(player.blocked_until)}" if is_blocked else None
    )


DEEDS: Final[dict[Verb, Deed]] = {
    "find": find,
    "rename": rename,
    "ban": ban,
    "ban-on-terms": ban,
    "unban": unban,
    "rivals": rivals,
    "reset-rating": reset_rating,
}
