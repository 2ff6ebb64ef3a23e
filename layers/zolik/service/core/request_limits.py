"""How many requests a player may send: at a time, and in a day.

The first is counted in memory, so on AWS it holds for each instance of a function. The second is
stored, a hundred requests at a time, and so holds across them all.
"""

from typing import Final

from zolik.protocol.replies import Refusal
from zolik.service.core.allowance import allowance_of, networks_allowance, seconds_until
from zolik.service.core.player import BLOCK_MS, Player, player_key
from zolik.service.core.request import Ejection, Sender
from zolik.service.core.transaction import Transaction, transact

GUESTS_A_NETWORK: Final = 16  # Together they may ask as much at a time as this many players.
# More than a person and all their bots send at the promised 120 a minute.
ACCOUNTS_DAY: Final = 1_100_000
NETWORKS_DAY: Final = 200_000  # A browser sends some hundreds in an evening.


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
        check_day(sender)
        pay_toward_day(sender)
        return
    sender.platform.monitor.count("RateLimited")
    if verdict == "over":
        raise Refusal("rate_limited", "Too many requests.", limit="requests", retry_after=1)
    seconds = seconds_until(_block(sender), sender.at)
    message = "Too many requests; the connection is closed."
    raise Ejection("rate_limited", message, limit="requests", retry_after=seconds)


def pay_toward_day(sender: Sender) -> None:
    meter, payer = sender.platform.request_meter, sender.network or sender.player
    if sender.platform.daily_matches is not None and (unpaid := meter.owe(payer, sender.at)):
        meter.shut(payer, sender.at, until=_pay(sender, unpaid))


def check_day(sender: Sender) -> None:
    until = sender.platform.request_meter.shut_until(sender.network or sender.player)
    if sender.at < until:
        sender.platform.monitor.count("RateLimited")
        who = "Guests at this address" if sender.network else "This account and its bots"
        message, seconds = f"{who} have sent a day's requests.", seconds_until(until, sender.at)
        raise Refusal("rate_limited", message, limit="daily_requests", retry_after=seconds)


def _pay(sender: Sender, requests: int) -> int:
    """Gives the time until which they may send no more."""

    def decide(tx: Transaction) -> int:
        if sender.network:
            used, most = networks_allowance(tx, sender.network), NETWORKS_DAY
        elif player := tx.get(Player, player_key(sender.player)):
            used, most = allowance_of(tx, player.account), ACCOUNTS_DAY
        else:
            return 0
        tx.put(used := used.after_spending("requests", requests))
        return used.ends_at if used.spent["requests"] >= most else 0

    return transact(sender.platform, sender.at, decide)


def _block(sender: Sender) -> int:
    def decide(tx: Transaction) -> int:
        player = tx.get(Player, player_key(sender.player))
        if player:  # A connection that has been signed out must not get the owner blocked.
            sender.check_welcome(player)
        if player and player.is_blocked(tx.at):
            return player.blocked_until
        if player:
            tx.put(player.blocked(tx.at + BLOCK_MS))
        return tx.at + BLOCK_MS

    return transact(sender.platform, sender.at, decide)
