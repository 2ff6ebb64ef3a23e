"""What a player may make in a day, and how often they may guess at a code.

An account shares each limit with its bots. A new guest costs nothing, so guests have their own
limits, and share larger ones with the other guests of their network.
"""

from collections.abc import Iterable
from dataclasses import replace
from typing import Final, Literal, NoReturn, TypeAlias

from zolik.protocol.replies import Refusal
from zolik.service.core.allowance import Allowance, allowance_of, networks_allowance, seconds_until
from zolik.service.core.guests import DAY_MS, HOUR_MS, check_guests_are_on
from zolik.service.core.player import Player
from zolik.service.core.transaction import Charged, Transaction

MOST_WRONG_CODES: Final = 30  # In any hour.
MOVES_A_MATCH: Final = 1000  # Each further so many count as another match.
NETWORKS_SHARES: Final = 4  # A network's guests together may do as much as this many accounts.

Daily: TypeAlias = Literal[
    "new_bots",
    "new_tournaments",
    "new_entries",
    "reports",
    "blocks",
    "new_rooms",
    "room_changes",
    "adjournments",
    "lines",
    "reviews",
]
# Undoing a thing gives nothing back.
DAILY: Final[dict[Daily, tuple[int, str]]] = {
    "new_bots": (20, "make {} bots"),
    "new_tournaments": (20, "make {} tournaments"),
    "new_entries": (200, "join a tournament {} times"),
    "reports": (10, "send {} reports"),
    "blocks": (50, "block {} players"),
    "new_rooms": (10, "make {} rooms"),
    "room_changes": (500, "join, change or watch in rooms {} times"),
    "adjournments": (200, "adjourn or resume {} times"),
    "lines": (1000, "say {} lines"),
    "reviews": (500, "review {} deals"),
}


def check_guess(tx: Transaction, player: Player) -> None:
    """The allowance is written for a right code too, so that guesses sent at once take turns."""
    for used, shares in _allowances(tx, player):
        if len(used.wrong_codes) >= shares * MOST_WRONG_CODES:
            seconds = seconds_until(min(used.wrong_codes) + HOUR_MS, tx.at)
            message = "Too many wrong codes."
            raise Refusal("rate_limited", message, limit="codes", retry_after=seconds)
        tx.put(used)


def refuse_guess(tx: Transaction, player: Player, refusal: Refusal) -> NoReturn:
    for used, _ in _allowances(tx, player):
        tx.put(replace(used, wrong_codes=(*used.wrong_codes, tx.at)))
    raise Charged(refusal)


def check_new_match(tx: Transaction, player: Player) -> None:
    if player.guest:
        check_guests_are_on(tx.platform)
    if (most := tx.platform.daily_matches) is not None:
        for used, shares in _allowances(tx, player):
            if used.matches >= shares * most:
                raise _used_up(tx, used, shares, "matches", f"start {shares * most} matches")


def charge_match(tx: Transaction, players: Iterable[Player]) -> None:
    """Never refuses: who was let into a wait or a tournament gets their table."""
    if tx.platform.daily_matches is not None:
        for used in {used.key: used for p in players for used, _ in _allowances(tx, p)}.values():
            tx.put(replace(used, matches=used.matches + 1))


def spend(tx: Transaction, player: Player, what: Daily) -> None:
    """Count one toward the day's limit, or refuse. Call it inside `Request.once`."""
    most, deed = DAILY[what]
    for used, shares in _allowances(tx, player):
        if used.spent.get(what, 0) >= shares * most:
            raise _used_up(tx, used, shares, what, deed.format(shares * most))
        tx.put(used.after_spending(what))


def is_today(tx: Transaction, at: int) -> bool:
    """Whether a match that starts then, or has started, counts toward today's allowance."""
    return at // DAY_MS <= tx.at // DAY_MS


def _allowances(tx: Transaction, player: Player) -> list[tuple[Allowance, int]]:
    """Each with how many times an account's limits it has."""
    own = allowance_of(tx, player.account), 1
    if player.guest and tx.network:
        return [own, (networks_allowance(tx, tx.network), NETWORKS_SHARES)]
    return [own]


def _used_up(tx: Transaction, used: Allowance, shares: int, limit: str, deed: str) -> Refusal:
    who = "An account and its bots" if shares == 1 else "The guests at one address"
    message, seconds = f"{who} may {deed} a day here.", seconds_until(used.ends_at, tx.at)
    return Refusal("rate_limited", message, limit=limit, retry_after=seconds)
