"""Guests who stay away are erased."""

from dataclasses import replace

import pytest

from tests.support.world import DAY, HOUR, SECOND
from zolik.service.accounts import guest_sweep
from zolik.service.core.guests import SWEEP
from zolik.service.core.player import player_key
from zolik.service.core.store import Put


def sweeps(world):
    return [loop for loop in world.loops.running if loop[0] == SWEEP]


def test_a_guest_is_erased_after_ninety_days_and_gives_back_their_place(world):
    world.platform = replace(world.platform, most_guests=1)
    guest = world.guest()
    guest.ok("hello", device="phone")
    guest.ok("practice", seats=2)
    world.wait(90 * DAY - SECOND)
    assert world.admits(guest.token)
    world.wait(DAY + HOUR)
    assert world.dismissal_of(guest.token) == "deleted"
    for partition in ("history", "career", "visit"):
        assert world.store.query(f"{partition}#{guest.id}", limit=1).items == {}
    assert (world.loops.running, world.platform.sign_ins.deleted) == ({}, set())
    later = world.guest()
    world.wait(92 * DAY)
    assert not world.admits(later.token)


def test_a_hello_or_a_change_is_a_visit_and_an_account_needs_none(world):
    greets, changes, claimed, away = (world.guest() for _ in range(4))
    world.connect("jana").ok("claim_guest", token=claimed.token)
    world.wait(60 * DAY)
    world.connect(greets.token)
    world.connect(changes.token, hello=False).ok("set_name", name="Eva")
    world.wait(90 * DAY - SECOND)
    assert [world.admits(each.token) for each in (greets, changes, away)] == [True, True, False]
    world.wait(2 * DAY)
    assert [world.admits(each.token) for each in (greets, changes)] == [False, False]
    assert world.connect("jana").id == claimed.id


def test_nobody_is_erased_from_a_live_match(world, monkeypatch):
    monkeypatch.setattr(guest_sweep, "ABSENCE_MS", 2 * DAY)
    guest = world.guest()
    guest.ok("practice", seats=2, rules={"step_seconds": None})
    world.wait(6 * DAY)
    assert world.admits(guest.token)
    assert not world.table(guest.table).is_finished
    world.wait(4 * DAY)
    assert (world.admits(guest.token), world.table(guest.table).ending) == (False, "expired")


def test_all_guests_share_one_loop_that_wakes_seldom(sqlite_world, monkeypatch):
    world, wakes, wake = sqlite_world, [], guest_sweep._next_sweep
    monkeypatch.setattr(guest_sweep, "_next_sweep", lambda tx: wakes.append(tx.at) or wake(tx))
    crowd = [world.guest() for _ in range(2 * guest_sweep.AT_ONCE + 1)]
    assert len(world.loops.started) == 1
    world.wait(92 * DAY)
    assert not any(world.admits(guest.token) for guest in crowd)
    assert len(wakes) == 1 + 3


def test_no_loop_lasts_a_year(world):
    guest = world.guest()
    for _ in range(10):
        world.wait(80 * DAY)
        world.connect(guest.token)
        ((_, started_at),) = sweeps(world)
        assert world.time - started_at < 280 * DAY
    world.wait(92 * DAY)
    assert not world.admits(guest.token)


@pytest.mark.parametrize(("most_guests", "reply"), [(1, "error"), (2, "ok")])
def test_the_next_new_guest_replaces_a_lost_loop_even_if_turned_away(world, most_guests, reply):
    world.platform = replace(world.platform, most_guests=most_guests)
    guest = world.guest()
    world.loops.running.clear()
    world.wait(92 * DAY)
    assert world.guest(hello=False).send("hello")["type"] == reply
    world.wait(5 * SECOND)
    assert not world.admits(guest.token)


def test_a_guest_who_cannot_be_read_does_not_keep_the_others_stored(world):
    unreadable, other = world.guest(), world.guest()
    key = player_key(unreadable.id)
    item = world.store.get(key)
    world.store.commit({key: Put(item.version, replace(item, format=99))})
    world.wait(91 * DAY)
    assert not world.admits(other.token)
    assert set(world.monitor.take_faults()) == {"sweep_failed"}
    world.store.commit({key: Put(item.version, item)})
    world.wait(2 * HOUR)
    assert not world.admits(unreadable.token)


def test_a_guest_who_comes_back_or_is_claimed_just_as_the_sweep_decides_is_kept(world):
    back = world.guest()
    world.wait(90 * DAY - SECOND)
    world.store.before_commit = lambda: world.connect(back.token)
    world.wait(2 * DAY)
    assert world.admits(back.token)

    jana = world.connect("jana")
    world.wait(88 * DAY - SECOND)
    world.store.before_commit = lambda: jana.ok("claim_guest", token=back.token)
    world.wait(2 * DAY + SECOND)
    assert (world.connect("jana").id, sweeps(world)) == (back.id, [])


def test_a_claim_that_the_sweep_overtakes_leaves_the_account_as_it_was(world):
    guest, jana = world.guest(), world.connect("jana")
    world.wait(90 * DAY - SECOND)
    ((loop_key, generation),) = sweeps(world)

    def sweep():
        world.time += 2 * SECOND
        guest_sweep.wake(world.platform, loop_key, generation)

    world.store.before_commit = sweep
    assert jana.refused("claim_guest", token=guest.token) == "not_found"
    assert jana.hello()["player"]["id"] == "jana"
