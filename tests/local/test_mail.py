"""Codes by mail, through a real SMTP server."""

import json
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support import smtp
from tests.support.server import ZOLIK, Server
from tests.support.smtp import PostOffice
from tests.support.wire import PASSWORD, auth, http, new_email, sign_in

pytestmark = [pytest.mark.slow, pytest.mark.filterwarnings("ignore:Session.login_data")]

FLAGS = ("--mail-from", "zolik@example.org")
UNSENT = "CodeDeliveryFailureException"


@pytest.mark.parametrize("scheme", ["smtp", "smtp+starttls", "smtps"])
def test_codes_are_mailed_in_the_players_language_and_never_printed(tmp_path, scheme):
    with (
        PostOffice(tmp_path, scheme) as post,
        Server(tmp_path / "data", *FLAGS, "--confirm-email", env=post.env) as server,
    ):
        assert json.loads(http(f"{server.url}/config.json")[2])["mail"] is True
        account = {"Username": (address := new_email())}
        auth(server.url, "SignUp", **account, Password=PASSWORD)
        assert auth(server.url, "ConfirmSignUp", **account, ConfirmationCode=post.code()) == {}
        auth(server.url, "ForgotPassword", Username="nobody@example.org")
        auth(server.url, "ForgotPassword", {"Accept-Language": "en-GB"}, **account)
        reset = {"ConfirmationCode": post.code(), "Password": "another password"}
        assert auth(server.url, "ConfirmForgotPassword", **account, **reset) == {}
    assert [(mail["From"], mail["To"], mail["Subject"]) for mail in post.mails] == [
        ("Žolík <zolik@example.org>", address, "Žolík: kód pro dokončení registrace"),
        ("Žolík <zolik@example.org>", address, "Žolík: code to set a new password"),
    ]
    assert "Platí 24 hodin" in post.mails[0].get_content()
    assert len(server.lines) == 1


def test_a_refusal_or_a_hang_is_told_to_both_and_holds_up_nobody(tmp_path, new_player):
    with PostOffice(tmp_path) as post, Server(tmp_path / "data", *FLAGS, env=post.env) as server:
        player = new_player(server)

        def forgot(address=player.email):
            return auth(server.url, "ForgotPassword", Username=address).get("__type")

        post.refusal = "550 No mailbox for {}"
        assert forgot() == UNSENT
        server.wait_for(r"password reset code through 127.0.0.1:\d+: it refused the .* \(550\)")

        post.refusal, post.hangs = None, True
        with ThreadPoolExecutor() as pool:
            waiting = [pool.submit(forgot) for _ in range(3)]
            player.ok("practice", seats=2)
            assert "AuthenticationResult" in sign_in(server.url, player.email)
            assert not any(each.done() for each in waiting)
            assert [each.result() for each in waiting] == [UNSENT] * 3
        server.wait_for("no answer in 10 seconds")

        post.hangs = False
        assert (forgot(), len(post.mails)) == (None, 1)
        auth(server.url, "SignUp", Username="a,b@example.org", Password=PASSWORD)
        assert (forgot("a,b@example.org"), len(post.mails)) == (UNSENT, 1)
    assert "@" not in server.output


def test_mails_that_fail_spoil_no_delivered_code_and_use_up_no_try(tmp_path, new_player):
    with PostOffice(tmp_path) as post, Server(tmp_path / "data", *FLAGS, env=post.env) as server:
        account = {"Username": new_player(server).email}
        auth(server.url, "ForgotPassword", **account)
        post.refusal = "451 Later"
        assert {auth(server.url, "ForgotPassword", **account)["__type"] for _ in range(8)} == {
            UNSENT
        }
        reset = {"ConfirmationCode": post.code(), "Password": "another password"}
        assert auth(server.url, "ConfirmForgotPassword", **account, **reset) == {}


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda env: {"ZOLIK_SMTP_URL": env["ZOLIK_SMTP_URL"].replace("word", "x")}, "password"),
        (lambda env: {"SSL_CERT_FILE": "/dev/null"}, "certificate verify failed"),
    ],
)
def test_nothing_is_sent_with_a_wrong_password_or_to_an_unknown_certificate(tmp_path, spoil, cause):
    with PostOffice(tmp_path) as post:
        env = post.env | spoil(post.env)
        with Server(tmp_path / "data", *FLAGS, "--confirm-email", env=env) as server:
            answer = auth(server.url, "SignUp", Username=new_email(), Password=PASSWORD)
            server.wait_for(f"Could not mail a sign-up code.*{cause}")
    assert (answer["__type"], post.mails) == (UNSENT, [])
    assert smtp.PASSWORD not in server.output


@pytest.mark.parametrize(
    ("url", "sender", "cause"),
    [
        ("", "a@example.org", "needs ZOLIK_SMTP_URL"),
        ("http://127.0.0.1", "a@example.org", "needs ZOLIK_SMTP_URL"),
        ("smtp://me:sec/ret@127.0.0.1", "a@example.org", "%2F"),
        ("smtp://127.0.0.1", "nobody", "must be an e-mail address"),
    ],
)
def test_wrong_settings_stop_the_start_with_the_cause(tmp_path, url, sender, cause):
    command = [ZOLIK, "serve", "--port=0", f"--data={tmp_path}", f"--mail-from={sender}"]
    done = subprocess.run(command, env={"ZOLIK_SMTP_URL": url}, capture_output=True, text=True)
    assert (done.returncode, cause in done.stderr, "sec/" in done.stderr) == (1, True, False)
