"""Erasing the guests who have stayed away.

One loop serves all guests, and wakes only on a night when somebody on the roll is due.
"""

from functools import partial
from typing import Final

from zolik.service.accounts import erasure
from zolik.service.core import guests
from zolik.service.core.alarm_loops import look_again
from zolik.service.core.feature import AlarmKind
from zolik.service.core.guests import DAY_MS, HOUR_MS, RollEntry
from zolik.service.core.platform import Generation, Platform
from zolik.service.core.store import StoreError
from zolik.service.core.transaction import Transaction, transact
from zolik.service.lobby.seating import Whereabouts

ABSENCE_MS: Final = 90 * DAY_MS
AT_ONCE: Final = 20
# In UTC. On one machine an erasure ends with rewriting the files, which holds up play.
_NIGHT_MS: Final = 2 * HOUR_MS
# An execution fails after a year, and a sleep may last as long as an absence.
_LOOP_LIFE_MS: Final = 180 * DAY_MS


def wake(platform: Platform, _: str, generation: Generation) -> int | None:
    reader = Transaction(platform, platform.now())
    if (stored := guests.census_of(reader).alarm) != generation:
        return look_again(reader, generation, stored)
    entries = reader.query(RollEntry, guests.ROLL, limit=AT_ONCE)[0]
    due = [entry for entry in entries if entry.filed_at + ABSENCE_MS <= reader.at]
    settled = [entry for entry in due if _settled(platform, entry)]
    is_stuck = bool(due) and not settled

    def plan(tx: Transaction) -> int | None:
        if guests.census_of(tx).alarm != generation:
            return None
        at = tx.at + HOUR_MS if is_stuck else _next_sweep(tx)
        if at is not None and tx.at > generation + _LOOP_LIFE_MS:
            guests.start_sweep(tx)
            return None
        guests.plan_sweep(tx, at)
        return at

    return transact(platform, platform.now(), plan)


def hand_over(platform: Platform, _: str, generation: Generation) -> None:
    def decide(tx: Transaction) -> None:
        if guests.census_of(tx).alarm == generation:
            guests.start_sweep(tx)

    transact(platform, platform.now(), decide)


def _settled(platform: Platform, entry: RollEntry) -> bool:
    try:
        transact(platform, platform.now(), partial(_erase_or_refile, entry))
    except StoreError as error:  # One guest who cannot be read must not keep the others stored.
        platform.monitor.fault("sweep_failed", error, player=entry.player)
        return False
    return True


def _erase_or_refile(entry: RollEntry, tx: Transaction) -> None:
    player = tx.player(entry.player)
    if player.guest is None or player.guest.filed_at != entry.filed_at:
        return
    if tx.at < player.guest.seen_at + ABSENCE_MS:
        guests.refile(tx, player, player.guest.seen_at)
    elif Whereabouts.of(tx, player).table:
        guests.refile(tx, player, tx.at - ABSENCE_MS + DAY_MS)
    else:
        tx.put(player.connected_by(None))  # No socket lives that long, so there is none to close.
        erasure.delete(tx, player.id)


def _next_sweep(tx: Transaction) -> int | None:
    first, _ = tx.query(RollEntry, guests.ROLL, limit=1)
    if not first:
        return None
    due = first[0].filed_at + ABSENCE_MS
    return tx.at if due <= tx.at else due + (_NIGHT_MS - due) % DAY_MS


ALARM: Final = AlarmKind(guests.SWEEP, wake, hand_over)
