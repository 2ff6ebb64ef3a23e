"""What one player may ask of the server: requests, guesses at codes, and new matches."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from math import ceil
from typing import Final, Literal, NoReturn, TypeAlias

from zolik.protocol.ids import PlayerId
from zolik.protocol.replies import Refusal
from zolik.service.core.guests import check_guests_are_on
from zolik.service.core.personal_data import ExportPage, Subject
from zolik.service.core.player import Player, player_key
from zolik.service.core.records import Record
from zolik.service.core.request import Ejection, Sender
from zolik.service.core.store import Key
from zolik.service.core.transaction import Charged, Transaction, transact

BLOCK_MS: Final = 60_000
MOST_WRONG_CODES: Final = 30  # In any hour.
MOVES_A_MATCH: Final = 1000  # Each further so many count as another match.
GUESTS_A_NETWORK: Final = 16  # Together they may ask as much as this many players.
_HOUR_MS: Final = 3600 * 1000
_DAY_MS: Final = 24 * _HOUR_MS

Daily: TypeAlias = Literal["new_bots", "new_tournaments", "new_entries", "reports", "blocks"]
# What an account and its bots may do in a day. Undoing a thing gives nothing back.
DAILY: Final[dict[Daily, tuple[int, str]]] = {
    "new_bots": (20, "make {} bots"),
    "new_tournaments": (20, "make {} tournaments"),
    "new_entries": (200, "join a tournament {} times"),
    "reports": (10, "send {} reports"),
    "blocks": (50, "block {} players"),
}


@dataclass(frozen=True, repr=False)
class Allowance(Record, format=3):
    """What an account and its bots have used."""

    account: PlayerId
    day: int  # Since the epoch, in UTC.
    matches: int = 0  # On that day.
    wrong_codes: tuple[int, ...] = ()  # When each was tried.
    spent: dict[str, int] = field(default_factory=dict)  # On that day, by `Daily` kind.

    @property
    def key(self) -> Key:
        return Key(f"allowance#{self.account}")

    @property
    def keep_until(self) -> int:
        return (self.day + 1) * _DAY_MS + _HOUR_MS


def count_request(sender: Sender) -> None:
    """For every request but a move that was played."""
    meter = sender.platform.request_meter
    verdict = meter.count(sender.player, sender.at)
    # A new token costs nothing, so guests are counted by network too. That never blocks anybody:
    # the flood may be a neighbour's.
    if verdict == "within" and sender.network:
        is_within = meter.count(sender.network, sender.at, 1 / GUESTS_A_NETWORK) == "within"
        verdict = "within" if is_within else "over"
    if verdict == "within":
        return
    sender.platform.monitor.count("RateLimited")
    if verdict == "over":
        raise Refusal("rate_limited", "Too many requests.", limit="requests", retry_after=1)

    def block(tx: Transaction) -> int:
        player = tx.get(Player, player_key(sender.player))
        if player:  # A connection that has been signed out must not get the owner blocked.
            sender.check_welcome(player)
        if player and tx.at < player.blocked_until:
            return player.blocked_until
        if player:
            tx.put(player.blocked(tx.at + BLOCK_MS))
        return tx.at + BLOCK_MS

    seconds = _seconds(transact(sender.platform, sender.at, block) - sender.at)
    message = "Too many requests; the connection is closed."
    raise Ejection("rate_limited", message, limit="requests", retry_after=seconds)


def check_guess(tx: Transaction, player: Player) -> None:
    """The allowance is written for a right code too, so that guesses sent at once take turns."""
    allowance = _allowance(tx, player.account)
    if len(allowance.wrong_codes) >= MOST_WRONG_CODES:
        seconds = _seconds(min(allowance.wrong_codes) + _HOUR_MS - tx.at)
        raise Refusal("rate_limited", "Too many wrong codes.", limit="codes", retry_after=seconds)
    tx.put(allowance)


def refuse_guess(tx: Transaction, player: Player, refusal: Refusal) -> NoReturn:
    allowance = _allowance(tx, player.account)
    tx.put(replace(allowance, wrong_codes=(*allowance.wrong_codes, tx.at)))
    raise Charged(refusal)


def check_new_match(tx: Transaction, player: Player) -> None:
    if player.guest:
        check_guests_are_on(tx.platform)
    most = tx.platform.daily_matches
    if most is not None and (used := _allowance(tx, player.account)).matches >= most:
        message = f"An account and its bots may start {most} matches a day here."
        seconds = _seconds((used.day + 1) * _DAY_MS - tx.at)
        raise Refusal("rate_limited", message, limit="matches", retry_after=seconds)


def spend(tx: Transaction, player: Player, what: Daily) -> None:
    """Count one toward the day's limit, or refuse. Call it inside `Request.once`."""
    allowance, (most, deed) = _allowance(tx, player.account), DAILY[what]
    if (spent := allowance.spent.get(what, 0)) >= most:
        message = f"An account and its bots may {deed.format(most)} a day."
        seconds = _seconds((allowance.day + 1) * _DAY_MS - tx.at)
        raise Refusal("rate_limited", message, limit=what, retry_after=seconds)
    tx.put(replace(allowance, spent=allowance.spent | {what: spent + 1}))


def is_today(tx: Transaction, at: int) -> bool:
    """Whether a match that starts then, or has started, counts toward today's allowance."""
    return at // _DAY_MS <= tx.at // _DAY_MS


def charge_match(tx: Transaction, players: Iterable[Player]) -> None:
    """Never refuses: who was let into a wait or a tournament gets their table."""
    if tx.platform.daily_matches is not None:
        for account in dict.fromkeys(player.account for player in players):
            allowance = _allowance(tx, account)
            tx.put(replace(allowance, matches=allowance.matches + 1))


def export_allowance(tx: Transaction, subject: Subject, after: str | None) -> ExportPage:
    if subject.player.owner:  # A bot uses its owner's.
        return ExportPage([])
    used = _allowance(tx, subject.player.id)
    fields = {"matches_today": used.matches, "wrong_codes_at": used.wrong_codes}
    spent = {f"{what}_today": count for what, count in used.spent.items()}
    return ExportPage([subject.piece("allowance", fields | spent)])


def _allowance(tx: Transaction, account: PlayerId) -> Allowance:
    fresh = Allowance(account, tx.at // _DAY_MS)
    stored = tx.get(Allowance, fresh.key) or fresh
    recent = tuple(at for at in stored.wrong_codes if tx.at < at + _HOUR_MS)
    return replace(stored if stored.day >= fresh.day else fresh, wrong_codes=recent)


def _seconds(ms: int) -> int:
    return max(1, ceil(ms / 1000))
