"""The accounts' rules, with the time in the test's hands."""

import time
import unicodedata

import pytest

from tests.support.world import DAY, HOUR, SECOND
from zolik.local.accounts.database import AccountsDatabase
from zolik.local.accounts.errors import AuthError
from zolik.local.accounts.users import Users

EMAIL, PASSWORD, OTHER = "player@example.org", "žluťoučký", "another one"
WRONG = "NotAuthorizedException: Incorrect username or password."
LOCKED = "NotAuthorizedException: Password attempts exceeded"


class Office:
    def __init__(self, path, confirm_email=False):
        self.time, self.mails = int(time.time() * SECOND), []
        self.database = AccountsDatabase(path)
        self.users = Users(
            self.database,
            lambda *mail: self.mails.append(mail),
            lambda: self.time,
            confirm_email=confirm_email,
        )
        self.user = self.users.sign_up(EMAIL, PASSWORD, None)

    @property
    def code(self):
        return self.mails[-1][2]

    @property
    def wrong_code(self):
        return f"{(int(self.code) + 1) % 10**6:06}"


@pytest.fixture
def office(tmp_path):
    office = Office(tmp_path / "accounts.sqlite")
    yield office
    office.database.close()


@pytest.fixture
def strict_office(tmp_path):
    office = Office(tmp_path / "strict.sqlite", confirm_email=True)
    yield office
    office.database.close()


def error_of(function, *arguments):
    with pytest.raises(AuthError) as raised:
        function(*arguments)
    return f"{raised.value.type}: {raised.value.message}"


def test_the_address_is_read_in_any_case_and_the_password_in_any_form(office):
    tokens = office.users.sign_in(" Player@EXAMPLE.org\n", unicodedata.normalize("NFD", PASSWORD))
    assert office.users.tokens.identity.verify(tokens["AccessToken"]) == office.user.id
    assert office.users.tokens.identity.verify(tokens["IdToken"]) is None
    assert "UsernameExists" in error_of(office.users.sign_up, EMAIL.upper(), OTHER, None)


@pytest.mark.parametrize(
    ("email", "password", "error"),
    [
        ("nobody", PASSWORD, "InvalidParameter"),
        ("a b@example.org", PASSWORD, "InvalidParameter"),
        ("a\x1b[2J@example.org", PASSWORD, "InvalidParameter"),
        ("new@example.org", "1234567", "InvalidPassword"),
        ("new@example.org", "x" * 257, "InvalidPassword"),
    ],
)
def test_a_sign_up_needs_an_address_and_eight_characters(office, email, password, error):
    assert error in error_of(office.users.sign_up, email, password, None)
    assert office.users.sign_up("new@example.org", "12345678", None).confirmed


def test_the_disk_holds_no_password_or_refresh_token(office, tmp_path):
    refresh = office.users.sign_in(EMAIL, PASSWORD)["RefreshToken"]
    stored = b"".join(path.read_bytes() for path in tmp_path.iterdir())
    assert b"$argon2id$" in stored
    assert PASSWORD.encode() not in stored
    assert refresh.encode() not in stored


@pytest.mark.parametrize("email", [EMAIL, "unknown@example.org"])
def test_five_wrong_passwords_start_a_lockout_that_doubles_to_fifteen_minutes(office, email):
    sign_in = office.users.sign_in
    assert [error_of(sign_in, email, OTHER) for _ in range(5)] == [WRONG] * 5
    for seconds in (1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 900, 900):
        office.time += seconds * SECOND - 1
        assert error_of(sign_in, email, PASSWORD) == LOCKED
        office.time += 1
        assert error_of(sign_in, email, OTHER) == WRONG


def test_the_right_password_starts_the_count_again(office):
    for _ in range(2):
        assert [error_of(office.users.sign_in, EMAIL, OTHER) for _ in range(5)] == [WRONG] * 5
        office.time += SECOND
        assert office.users.sign_in(EMAIL, PASSWORD)


def test_an_address_may_sign_up_twenty_times_an_hour(office):
    for number in range(20):
        office.users.sign_up(f"{number}@example.org", PASSWORD, "192.0.2.1")
    one_more = (office.users.sign_up, "more@example.org", PASSWORD, "192.0.2.1")
    assert "TooManyRequests" in error_of(*one_more)
    office.users.sign_up("elsewhere@example.org", PASSWORD, "192.0.2.2")
    office.time += HOUR
    assert one_more[0](*one_more[1:])


def test_an_unconfirmed_account_needs_its_latest_code(strict_office):
    office, users = strict_office, strict_office.users
    assert "UserNotConfirmed" in error_of(users.sign_in, EMAIL, PASSWORD)
    assert error_of(users.sign_in, EMAIL, OTHER) == WRONG
    assert "UsernameExists" in error_of(users.sign_up, EMAIL, OTHER, None)
    assert "CodeMismatch" in error_of(users.confirm, EMAIL, office.wrong_code)
    assert "CodeMismatch" in error_of(users.reset_password, EMAIL, office.code, OTHER)
    office.time += DAY
    assert "ExpiredCode" in error_of(users.confirm, EMAIL, office.code)
    users.resend_code(EMAIL)
    users.confirm(EMAIL, f" {office.code[:3]} {office.code[3:]} ")
    assert users.sign_in(EMAIL, PASSWORD)


def test_a_reset_code_works_once_and_signs_the_account_out(office):
    users = office.users
    refresh = users.sign_in(EMAIL, PASSWORD)["RefreshToken"]
    users.forgot_password(EMAIL)
    assert "InvalidPassword" in error_of(users.reset_password, EMAIL, office.code, "short")
    users.reset_password(EMAIL, office.code, OTHER)
    assert "CodeMismatch" in error_of(users.reset_password, EMAIL, office.code, PASSWORD)
    assert error_of(users.sign_in, EMAIL, PASSWORD) == WRONG
    assert "NotAuthorized" in error_of(users.tokens.refresh, refresh)
    assert users.sign_in(EMAIL, OTHER)


def test_a_reset_code_lasts_an_hour(office):
    office.users.forgot_password(EMAIL)
    office.time += HOUR
    assert "ExpiredCode" in error_of(office.users.reset_password, EMAIL, office.code, OTHER)


def test_codes_cannot_be_guessed_or_sent_without_end(office):
    users = office.users
    for _ in range(5):
        users.forgot_password(EMAIL)
        assert "CodeMismatch" in error_of(users.reset_password, EMAIL, office.wrong_code, OTHER)
    assert "LimitExceeded" in error_of(users.reset_password, EMAIL, office.code, OTHER)
    assert "LimitExceeded" in error_of(users.forgot_password, EMAIL)


def test_an_unknown_address_gets_no_code_and_no_hint(office):
    office.users.forgot_password("unknown@example.org")
    office.users.resend_code("unknown@example.org")
    assert office.mails == []
    assert "CodeMismatch" in error_of(office.users.confirm, "unknown@example.org", "123456")


def test_an_access_token_lasts_an_hour_and_a_refresh_token_a_year(office):
    tokens = office.users.tokens
    office.time -= HOUR + 2 * SECOND
    old = office.users.sign_in(EMAIL, PASSWORD)
    assert tokens.identity.verify(old["AccessToken"]) is None
    office.time += HOUR
    assert tokens.identity.verify(tokens.refresh(old["RefreshToken"])["AccessToken"])
    office.time += 365 * DAY
    assert "expired" in error_of(tokens.refresh, old["RefreshToken"])


def test_another_data_folders_token_is_refused(office, strict_office):
    token = office.users.sign_in(EMAIL, PASSWORD)["AccessToken"]
    assert strict_office.users.tokens.identity.verify(token) is None
