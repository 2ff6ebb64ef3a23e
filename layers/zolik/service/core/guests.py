"""Making a guest within the limits, and the roll from which the absent ones are erased.

Invariants:
- Each guest has one row on the roll, and the census counts the rows.
- A row's time is never later than 90 days before its guest may be erased, so a visit need not
  move it: the sweep does, when it finds that the guest has been back.
- While there are guests, one loop sweeps the roll. Whoever comes or goes replaces a lost one.
"""

import hmac
from dataclasses import dataclass, replace
from math import ceil
from typing import Final

from zolik.protocol.ids import PlayerId
from zolik.protocol.replies import Refusal
from zolik.service.core.alarm_loops import CHORE_LOST_MS, NO_ALARM, start_generation
from zolik.service.core.platform import Generation, Platform
from zolik.service.core.player import Guest, Player
from zolik.service.core.records import Record
from zolik.service.core.store import Key
from zolik.service.core.transaction import Charged, Transaction

HOUR_MS: Final = 3600 * 1000
DAY_MS: Final = 24 * HOUR_MS
# From one network. A club, a school or a mobile operator's customers may share an address.
NEW_AN_HOUR: Final = 60
NEW_A_DAY: Final = 200
ROLL: Final = "guests"
SWEEP: Final = "guests"  # The key of the alarm.


@dataclass(frozen=True, repr=False)
class Census(Record, format=3):
    guests: int = 0
    alarm: Generation = NO_ALARM
    sweep_at: int | None = None  # None while no loop runs.
    # Addresses are few enough to try them all against a plain hash. Each day has a new key, and
    # once that is replaced, nothing leads from that day's `Arrivals` to an address.
    day: int = 0
    address_key: str = ""

    @property
    def key(self) -> Key:
        return Key("census")


@dataclass(frozen=True, repr=False)
class RollEntry(Record, format=3):
    filed_at: int
    player: PlayerId

    @property
    def key(self) -> Key:
        return Key(ROLL, f"{self.filed_at:014}#{self.player}")


@dataclass(frozen=True, repr=False)
class Arrivals(Record, format=3):
    """When one network made its guests of one day. It does not say who they are."""

    network: str  # A keyed hash.
    day: int
    times: tuple[int, ...] = ()

    @property
    def key(self) -> Key:
        return Key(f"arrivals#{self.network}")

    @property
    def keep_until(self) -> int:
        return (self.day + 1) * DAY_MS


def enrol_guest(tx: Transaction, player_id: PlayerId, network: str | None) -> None:
    from zolik.service.core.names import generated_name  # Most cold starts never meet it.

    check_guests_are_on(tx.platform)
    if census_of(tx).guests >= tx.platform.most_guests:
        _keep_sweeping(tx)  # With a lost loop, no place would ever come free.
        message = "This server has as many guests as it takes; sign up to play."
        raise Charged(Refusal("not_allowed", message, needs_account=True, limit="guests"))
    if network is not None:
        _count_arrival(tx, network)
    tx.put(Player(player_id, generated_name(tx), guest=Guest(seen_at=tx.at, filed_at=tx.at)))
    tx.put(RollEntry(tx.at, player_id))
    _recount(tx, 1)
    tx.count("NewGuests")


def check_guests_are_on(platform: Platform) -> None:
    if not platform.most_guests:
        raise Refusal("not_allowed", "This server takes no guests; sign up.", needs_account=True)


def strike_off(tx: Transaction, player: Player) -> None:
    """For whoever stops being a guest in this commit."""
    if player.guest:
        _remove_entry(tx, player.id, player.guest)
        _recount(tx, -1)


def is_within_the_hour(then: int, now: int) -> bool:
    """What lies far in the future is from before the clock was set back, and is forgotten."""
    return -HOUR_MS // 60 < now - then < HOUR_MS


def disguised(tx: Transaction, network: str) -> str:
    """What today's counts of a network are stored under."""
    census = census_of(tx)
    if census.day - (today := tx.at // DAY_MS) not in (0, 1):
        tx.put(census := replace(census, day=today, address_key=tx.platform.token(16)))
    return hmac.digest(census.address_key.encode(), network.encode(), "sha256")[:12].hex()


def refile(tx: Transaction, player: Player, at: int) -> None:
    assert player.guest is not None
    _remove_entry(tx, player.id, player.guest)
    tx.put(RollEntry(at, player.id))
    tx.put(player.refiled(at))


def census_of(tx: Transaction) -> Census:
    return tx.get(Census, Census().key) or Census()


def plan_sweep(tx: Transaction, at: int | None) -> None:
    if (census := census_of(tx)).sweep_at != at:
        tx.put(replace(census, sweep_at=at))


def start_sweep(tx: Transaction) -> None:
    census = census_of(tx)
    tx.put(replace(census, alarm=start_generation(tx, SWEEP, census.alarm), sweep_at=tx.at))


def _remove_entry(tx: Transaction, player: PlayerId, guest: Guest) -> None:
    if entry := tx.get(RollEntry, RollEntry(guest.filed_at, player).key):
        tx.delete(entry)


def _recount(tx: Transaction, change: int) -> None:
    census = census_of(tx)
    tx.put(replace(census, guests=census.guests + change))
    _keep_sweeping(tx)


def _keep_sweeping(tx: Transaction) -> None:
    census = census_of(tx)
    if census.guests and (census.sweep_at is None or tx.at > census.sweep_at + CHORE_LOST_MS):
        start_sweep(tx)


def _count_arrival(tx: Transaction, network: str) -> None:
    none = Arrivals(disguised(tx, network), census_of(tx).day)
    arrivals = tx.get(Arrivals, none.key) or none
    lately = [at for at in arrivals.times if is_within_the_hour(at, tx.at)]
    if len(arrivals.times) >= NEW_A_DAY:
        raise _too_many(arrivals.keep_until - tx.at)
    if len(lately) >= NEW_AN_HOUR:
        raise _too_many(min(min(lately) + HOUR_MS, arrivals.keep_until) - tx.at)
    tx.put(replace(arrivals, times=(*arrivals.times, tx.at)))


def _too_many(wait_ms: int) -> Refusal:
    message, seconds = "Too many new guests from this address.", max(1, ceil(wait_ms / 1000))
    return Refusal("rate_limited", message, needs_account=True, limit="guests", retry_after=seconds)
