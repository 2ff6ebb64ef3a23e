"""A server that mails its codes, and says who runs it."""

import pytest

from tests.browser.support.player import REFUSED_REQUEST
from tests.support.server import Server
from tests.support.smtp import PostOffice

pytestmark = pytest.mark.filterwarnings("ignore:Session.login_data")


def test_a_mail_that_fails_is_said_to_have_and_the_next_comes_in_the_chosen_language(
    tmp_path, visit
):
    flags = ("--mail-from=zolik@example.org", "--confirm-email", "--operator=Klub <b>Žolík</b>")
    with PostOffice(tmp_path) as post, Server(tmp_path / "data", *flags, env=post.env) as site:
        player = visit(f"{site.url}/sign-up", device="phone")
        player.tolerated.append(REFUSED_REQUEST)
        post.refusal = "451 Later"
        player.submit_sign_up()
        player.sees("se kód nepodařilo odeslat")
        post.refusal = None
        player.press("English")
        player.press("Send the code again")
        player.sees("we have sent it a new code")
        assert post.mails[0]["Subject"] == "Žolík: code to finish signing up"
        player.press("Česky")
        player.fill("Kód z e-mailu", post.code())
        player.press("Potvrdit")
        player.sees("Hrajete jako")
        for page in ("Podmínky", "Soukromí"):
            player.press(page)
            player.sees("Klub <b>Žolík</b>")
        player.page.close()
