"""Strangers who guess cannot keep an account's owner out."""

from contextlib import suppress

import pytest

from tests.local.test_accounts import EMAIL, LOCKED, OTHER, PASSWORD, WRONG, Office, error_of
from tests.support.world import HOUR
from zolik.local.accounts import attempts
from zolik.local.accounts.attempts import CODE_GUESSES, CODES_SENT, PASSWORDS
from zolik.local.accounts.errors import AuthError

HOME, AWAY = "192.0.2.1/32", "192.0.2.2/32"
STRANGERS = [f"198.51.100.{number}/32" for number in range(30)]


@pytest.fixture
def office(tmp_path):
    office = Office(tmp_path / "accounts.sqlite")
    office.users.sign_in(EMAIL, PASSWORD, HOME)
    yield office
    office.database.close()


def attack(office, network):
    """As much as one network is allowed."""
    for _ in range(6):
        error_of(office.users.sign_in, EMAIL, OTHER, network)
        with suppress(AuthError):
            office.users.forgot_password(EMAIL, network)
        error_of(office.users.reset_password, EMAIL, office.wrong_code, OTHER, network)


def test_one_stranger_uses_up_only_their_own_tries_and_spoils_no_code(office):
    office.users.forgot_password(EMAIL, AWAY)
    code = office.code
    attack(office, STRANGERS[0])
    assert error_of(office.users.sign_in, EMAIL, PASSWORD, STRANGERS[0]) == LOCKED
    office.users.reset_password(EMAIL, code, "a new password", AWAY)
    office.users.sign_in(EMAIL, "a new password", "192.0.2.3/32")


def test_many_together_get_few_guesses_and_never_bind_a_network_that_the_owner_uses(office):
    for network in STRANGERS:
        attack(office, network)
    assert len(office.mails) == CODES_SENT.by_strangers
    assert error_of(office.users.sign_in, EMAIL, PASSWORD, AWAY) == LOCKED
    refusal = error_of(office.users.reset_password, EMAIL, office.code, OTHER, AWAY)
    assert refusal.startswith(CODE_GUESSES.error)
    office.users.forgot_password(EMAIL, HOME)
    office.users.reset_password(EMAIL, office.code, OTHER, HOME)
    tokens = office.users.sign_in(EMAIL, OTHER, HOME)
    office.users.refresh(tokens["RefreshToken"], AWAY)
    office.users.sign_in(EMAIL, OTHER, AWAY)


def test_one_networks_guesses_at_many_addresses_are_limited_but_not_its_own_people(office):
    errors = [
        error_of(office.users.sign_in, f"{number}@example.org", OTHER, HOME)
        for number in range(PASSWORDS.by_network + 2)
    ]
    assert errors == [WRONG] * PASSWORDS.by_network + [LOCKED] * 2
    office.users.sign_in(EMAIL, PASSWORD, HOME)


def test_the_rows_have_a_cap_and_go_with_their_account(office, monkeypatch):
    monkeypatch.setattr(attempts, "MOST_ROWS", 20)
    for network in STRANGERS:
        office.users.forgot_password(f"{network}@example.org", network)
    office.users.forgot_password(EMAIL, AWAY)
    office.users.delete(office.user.id)
    with office.database.transaction() as db:
        assert db.execute("SELECT count(*) FROM attempts").fetchone()[0] <= 23
        assert EMAIL not in "".join(db.iterdump())


def test_a_clock_that_is_set_back_locks_nobody_out(office):
    error_of(office.users.sign_in, EMAIL, OTHER, HOME)
    office.time -= HOUR
    office.users.sign_in(EMAIL, PASSWORD, HOME)
