"""Guests: how one signs up, and what holds of them and their claims."""

from collections import Counter

from tests.simulator.client import Client
from tests.simulator.promises import CLAIMED_ONCE, SWEPT, require
from zolik.service.accounts.access import guest_id
from zolik.service.core.guests import SWEEP, Census, RollEntry
from zolik.service.core.player import Player, player_key

PREFIX = "zolikguest_"


def new_token(random):
    return PREFIX + random.randbytes(32).hex()


def sign_up(person):
    """On a second socket, as a browser does. Some sign in to an account that is in use instead."""
    run, token = person.run, person.token
    accounts = (f"person-new-{run.next_request_id()}", "person-0")
    own, other = accounts if run.random.random() < 0.8 else reversed(accounts)
    if run.random.random() < 0.3:
        run.scheduler.spawn(0, _claim, run, other, token)

    def claim_and_go_on():
        if _claim(run, own, token):
            person.token = own

    run.scheduler.spawn(0, claim_and_go_on)


def _claim(run, account, token):
    client = Client(run, account)
    client.socket = run.gateway.connect(client, account)
    reply = client.socket and client.ask("claim_guest", token=token)
    if not reply or reply["player"]["id"] != guest_id(token):
        return False
    claimer = run.ledger.records[Player][player_key(guest_id(token))].claimer
    require(claimer == account, CLAIMED_ONCE, f"{account} was given the guest of {claimer}")
    return True


def check_commit(changes, ledger, tally):
    for old, new in changes[Player]:
        if old and old.claimer:
            require(new.claimer == old.claimer and not new.guest, CLAIMED_ONCE, new.id)
        elif old and old.guest and new.claimer:
            tally["guests claimed"] += 1
            tally["guests claimed in mid-match"] += any(
                t.holds(new.id) for t in ledger.live_tables()
            )
    players = ledger.all(Player)
    subs = Counter(player.sub for player in players if player.sub and not player.moved_to)
    require(set(subs.values()) <= {1}, CLAIMED_ONCE, f"an account has two players: {subs}")
    guests = sorted((player.guest.filed_at, player.id) for player in players if player.guest)
    roll = sorted((entry.filed_at, entry.player) for entry in ledger.all(RollEntry))
    counted = sum(census.guests for census in ledger.all(Census))
    require((roll, counted) == (guests, len(guests)), SWEPT, f"{roll} and {counted} for {guests}")


def have_lost_their_sweep(run):
    return any(run.alarms.states[SWEEP, each.alarm] == "lost" for each in run.ledger.all(Census))


def check_all_are_erased(run):
    for census in run.ledger.all(Census):
        require(not census.guests, SWEPT, f"{census.guests} guests are left")
