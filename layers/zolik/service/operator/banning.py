"""Banning a player, and letting them in again by order or when the time is up.

Each banned player, bot or not, has a record of their own, and a loop of their own if the ban ends.
"""

from dataclasses import replace
from typing import Final

from zolik.protocol.ids import PlayerId
from zolik.protocol.notices import LONGEST_REASON
from zolik.protocol.replies import Refusal
from zolik.service.careers import leaderboard, profiles
from zolik.service.core import bans
from zolik.service.core.alarm_loops import NO_ALARM, look_again, start_generation
from zolik.service.core.bans import Ban
from zolik.service.core.feature import AlarmKind
from zolik.service.core.guests import DAY_MS
from zolik.service.core.platform import Generation, Platform
from zolik.service.core.player import Player
from zolik.service.core.transaction import DecideAgain, Transaction, transact
from zolik.service.lobby.leaving import disconnected, leave_everything
from zolik.service.operator.wording import one_line
from zolik.service.tournaments import oversight
from zolik.service.tournaments.tournament import Tournament

# So that the loop of a ban that was lifted or changed does not sleep on for months.
_LONGEST_SLEEP_MS: Final = 7 * DAY_MS
_LOOP_LIFE_MS: Final = 180 * DAY_MS  # An execution fails after a year.


def ban(
    platform: Platform, player_id: PlayerId, reason: str | None = None, until: int | None = None
) -> list[Tournament]:
    """The player and their bots lose their connections, waits, matches and leaderboard rows.

    A ban that stands takes the new terms. Gives the tournaments that this cancels.
    """
    reason = reason if reason is None else one_line("reason", reason, LONGEST_REASON)

    def decide(tx: Transaction) -> None:
        player = profiles.find_player(tx, player_id)
        if player.owner and _is_banned_beyond(tx, tx.player(player.owner), until):
            raise Refusal("not_allowed", "That bot's owner is banned for longer than that.")
        _impose(tx, Ban(player.id, reason, until))
        for bot in map(tx.player, player.bots):
            if bans.ban_of(tx, bot.id).with_owner or not _stays_banned(tx, bot, until):
                _impose(tx, Ban(bot.id, reason, until, with_owner=True))

    transact(platform, platform.now(), decide)
    return oversight.strike_tournaments(platform, player_id)


def unban(platform: Platform, player_id: PlayerId) -> None:
    def decide(tx: Transaction) -> None:
        player = profiles.find_player(tx, player_id)
        if player.owner and tx.player(player.owner).barred:
            raise Refusal("not_allowed", "That bot's owner is banned; unban the owner.")
        for each in (player_id, *player.bots):
            _lift(tx, each)

    transact(platform, platform.now(), decide)


def end_if_over(platform: Platform, player_id: PlayerId) -> bool:
    """Says whether the player is free of a ban now."""

    def decide(tx: Transaction) -> bool:
        _lift_what_is_over(tx, player_id)
        return tx.player(player_id).barred != "banned"

    return transact(platform, platform.now(), decide)


def wake(platform: Platform, player_id: PlayerId, generation: Generation) -> int | None:
    def decide(tx: Transaction) -> int | None:
        ban = bans.ban_of(tx, player_id)
        if ban.alarm != generation or ban.until is None:
            return look_again(tx, generation, ban.alarm)
        if ban.is_over(tx.at):
            _lift_what_is_over(tx, player_id)
        elif tx.at > generation + _LOOP_LIFE_MS:
            _keep(tx, ban)
        else:
            return min(ban.until, tx.at + _LONGEST_SLEEP_MS)
        return None

    return transact(platform, platform.now(), decide)


def _is_banned_beyond(tx: Transaction, player: Player, until: int | None) -> bool:
    return player.barred == "banned" and bans.ban_of(tx, player.id).outlasts(until)


def _stays_banned(tx: Transaction, player: Player, until: int | None) -> bool:
    """Whether they are banned for that long already."""
    own = bans.ban_of(tx, player.id)
    return player.barred == "banned" and (own.until == until or own.outlasts(until))


def _impose(tx: Transaction, ban: Ban) -> None:
    """In a commit of its own, since it may end a match."""
    is_banned = tx.player(ban.player).barred is not None
    if is_banned and replace(bans.ban_of(tx, ban.player), alarm=NO_ALARM) == ban:
        return
    player = disconnected(tx, leave_everything(tx, ban.player), "banned", ban.terms)
    leaderboard.save_player(tx, player.banned())
    _keep(tx, ban)
    raise DecideAgain


def _keep(tx: Transaction, ban: Ban) -> None:
    if ban.until is not None:
        before = bans.ban_of(tx, ban.player).alarm
        ban = replace(ban, alarm=start_generation(tx, ALARM.prefix + ban.player, before))
    bans.keep(tx, ban)


def _lift_what_is_over(tx: Transaction, player_id: PlayerId) -> None:
    """Of the whole account, so that an owner and their bots come back together."""
    account = tx.player(tx.player(player_id).account)
    for each in dict.fromkeys((player_id, account.id, *account.bots)):
        if bans.ban_of(tx, each).is_over(tx.at):
            _lift(tx, each)


def _lift(tx: Transaction, player_id: PlayerId) -> None:
    if (player := tx.player(player_id)).barred == "banned":
        leaderboard.save_player(tx, player.unbanned())
    bans.drop(tx, player_id)


ALARM: Final = AlarmKind("ban_", wake)
