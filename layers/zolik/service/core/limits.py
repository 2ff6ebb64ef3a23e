"""What one player may ask of the server: requests, guesses at codes, and new matches."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from math import ceil
from typing import Final, NoReturn

from zolik.protocol.replies import Refusal
from zolik.service.core.player import Player, player_key
from zolik.service.core.records import Record
from zolik.service.core.request import Call, Ejection
from zolik.service.core.store import Key
from zolik.service.core.transaction import Charged, Work, transact

BLOCK_MS: Final = 60_000
MOST_WRONG_CODES: Final = 30  # In any hour.
_HOUR_MS: Final = 3600 * 1000
_DAY_MS: Final = 24 * _HOUR_MS


@dataclass(frozen=True, repr=False)
class Allowance(Record):
    """What an account and its bots have used."""

    account: str
    day: int  # Since the epoch, in UTC.
    matches: int = 0  # On that day.
    wrong_codes: tuple[int, ...] = ()  # When each was tried.

    @property
    def key(self) -> Key:
        return Key(f"allowance#{self.account}")

    @property
    def keep_until(self) -> int:
        return (self.day + 1) * _DAY_MS + _HOUR_MS


def count_request(call: Call) -> None:
    """For every request but a move that was played."""
    verdict = call.platform.meter.count(call.player, call.at)
    if verdict == "within":
        return
    call.platform.monitor.count("RateLimited")
    if verdict == "over":
        raise Refusal("rate_limited", "Too many requests.", limit="requests", retry_after=1)

    def block(work: Work) -> int:
        player = work.get(Player, player_key(call.player))
        if player and work.at < player.blocked_until:
            return player.blocked_until
        if player:
            work.put(replace(player, blocked_until=work.at + BLOCK_MS))
        return work.at + BLOCK_MS

    seconds = _seconds(transact(call.platform, call.at, block) - call.at)
    message = "Too many requests; the connection is closed."
    raise Ejection("rate_limited", message, limit="requests", retry_after=seconds)


def check_guess(work: Work, player: Player) -> None:
    """The allowance is written for a right code too, so that guesses sent at once take turns."""
    allowance = _allowance(work, player.account)
    if len(allowance.wrong_codes) >= MOST_WRONG_CODES:
        seconds = _seconds(min(allowance.wrong_codes) + _HOUR_MS - work.at)
        raise Refusal("rate_limited", "Too many wrong codes.", limit="codes", retry_after=seconds)
    work.put(allowance)


def refuse_guess(work: Work, player: Player, refusal: Refusal) -> NoReturn:
    allowance = _allowance(work, player.account)
    work.put(replace(allowance, wrong_codes=(*allowance.wrong_codes, work.at)))
    raise Charged(refusal)


def check_new_match(work: Work, player: Player) -> None:
    most = work.platform.daily_matches
    if most is not None and (used := _allowance(work, player.account)).matches >= most:
        message = f"An account and its bots may start {most} matches a day here."
        seconds = _seconds((used.day + 1) * _DAY_MS - work.at)
        raise Refusal("rate_limited", message, limit="matches", retry_after=seconds)


def is_today(work: Work, at: int) -> bool:
    """Whether a match that starts then, or has started, counts toward today's allowance."""
    return at // _DAY_MS <= work.at // _DAY_MS


def charge_match(work: Work, players: Iterable[Player]) -> None:
    """Never refuses: who was let into a wait or a tournament gets their table."""
    if work.platform.daily_matches is not None:
        for account in dict.fromkeys(player.account for player in players):
            allowance = _allowance(work, account)
            work.put(replace(allowance, matches=allowance.matches + 1))


def _allowance(work: Work, account: str) -> Allowance:
    fresh = Allowance(account, work.at // _DAY_MS)
    stored = work.get(Allowance, fresh.key) or fresh
    recent = tuple(at for at in stored.wrong_codes if work.at < at + _HOUR_MS)
    return replace(stored if stored.day >= fresh.day else fresh, wrong_codes=recent)


def _seconds(ms: int) -> int:
    return max(1, ceil(ms / 1000))
