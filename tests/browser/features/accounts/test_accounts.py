import pytest
from playwright.sync_api import expect

from tests.browser.support.player import REFUSED_REQUEST
from tests.support.server import Server
from tests.support.wire import PASSWORD, auth


@pytest.fixture(scope="module")
def mailing(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("mailing"), "--confirm-email") as server:
        yield server


@pytest.fixture
def arrive(visit):
    def arrive(url):
        player = visit(url)
        player.tolerated.append(REFUSED_REQUEST)
        return player

    return arrive


def enter_code(player, server, number):
    """The code of that number among those mailed to the player."""
    mails = rf"(?s)\A(?:.*?{player.email} \(sign-up\): (\d+)){{{number}}}"
    player.fill("Kód z e-mailu", server.wait_for(mails)[1])
    player.press("Potvrdit")


def sign_out(player):
    player.press("Můj účet")
    player.press("Odhlásit se")


def test_a_sign_up_resumes_at_its_code_after_a_reload_and_keeps_its_name(arrive, mailing):
    player = arrive(f"{mailing.url}/sign-up")
    player.submit_sign_up("Božena")
    player.fill("Kód z e-mailu", f"{(int(mailing.code_for(player.email)) + 1) % 10**6:06}")
    player.press("Potvrdit")
    player.sees("Kód nesouhlasí.")

    player.page.reload()
    player.sees(f"Na adresu {player.email} jsme poslali kód.")
    player.page.goto(mailing.url)
    player.press("Hrát")
    player.press("Poslat kód znovu")
    player.sees("Poslali jsme nový kód.")
    enter_code(player, mailing, 2)
    player.sees("E-mail je potvrzený.")
    player.sign_in()
    player.sees("Hrajete jako Božena")


@pytest.mark.parametrize("again", ["sign-in", "sign-up"])
def test_an_unconfirmed_address_resumes_at_its_code_on_any_device(arrive, mailing, again):
    player = arrive(f"{mailing.url}/{again}")
    auth(mailing.url, "SignUp", Username=player.email, Password=PASSWORD)
    player.sign_in() if again == "sign-in" else player.submit_sign_up()
    player.sees("jsme poslali kód")
    enter_code(player, mailing, 2)
    player.sees("Jak vám máme říkat?" if again == "sign-in" else "Hrajete jako")


def test_a_confirmed_address_that_signs_up_again_is_sent_to_sign_in(arrive, site):
    player = arrive(f"{site.url}/sign-up")
    auth(site.url, "SignUp", Username=player.email, Password=PASSWORD)
    player.submit_sign_up()
    player.sees("Účet s tímto e-mailem už existuje.")


def test_a_password_can_be_changed_and_a_forgotten_one_reset(arrive, site):
    player = arrive(site.url).sign_up()
    player.press("Můj účet")
    player.fill("Nové heslo", "druhé heslo")
    for current, answer in (("omyl", "Dosavadní heslo nesouhlasí."), (PASSWORD, "je změněné")):
        player.fill("Dosavadní heslo", current)
        player.press("Změnit heslo")
        player.sees(answer)
    player.press("Odhlásit se")
    player.sign_in()
    player.sees("Nesprávný e-mail nebo heslo.")
    player.sign_in("druhé heslo")
    sign_out(player)

    player.press("Zapomenuté heslo")
    player.fill("E-mail", player.email)
    player.press("Poslat kód")
    player.sees("jsme poslali kód")
    player.page.reload()
    player.fill("Kód z e-mailu", site.code_for(player.email, "password reset"))
    player.fill("Nové heslo", "třetí heslo")
    player.press("Nastavit heslo")
    sign_out(player)
    player.sign_in("třetí heslo")
    player.sees("Hrajete jako")


def test_a_lockout_is_told_from_a_wrong_password(arrive, site):
    player = arrive(f"{site.url}/sign-in")

    def locked_out():
        # The lockout doubles with each wrong password, so it soon outlasts even a slow try.
        with player.page.expect_response(f"{site.url}/auth") as answer:
            player.sign_in("špatné heslo")
        return "attempts exceeded" in answer.value.text()

    player.until(locked_out)
    player.sees("Příliš mnoho chybných hesel.")


def test_the_forms_speak_to_password_managers_and_can_show_the_password(visit, site):
    player = visit(f"{site.url}/sign-up")
    password = player.page.get_by_label("Heslo", exact=True)
    expect(player.page.get_by_label("E-mail")).to_have_attribute("autocomplete", "username")
    expect(password).to_have_attribute("autocomplete", "new-password")
    player.press("Ukázat heslo")
    expect(password).to_have_attribute("type", "text")
    player.press("Už mám účet")
    expect(password).to_have_attribute("autocomplete", "current-password")
    expect(password).to_have_attribute("type", "password")


def test_signing_out_revokes_the_refresh_token(visit, site):
    player = visit(site.url).sign_up()
    token = player.page.evaluate("JSON.parse(localStorage['zolik.tokens']).refresh")
    flow = {"AuthFlow": "REFRESH_TOKEN_AUTH", "AuthParameters": {"REFRESH_TOKEN": token}}
    assert "AuthenticationResult" in auth(site.url, "InitiateAuth", **flow)
    player.press("Můj účet")
    with player.page.expect_response(f"{site.url}/auth"):
        player.press("Odhlásit se")
    assert auth(site.url, "InitiateAuth", **flow)["__type"] == "NotAuthorizedException"
    expect(player.button("Přihlásit se")).to_be_visible()


def test_a_name_that_is_taken_or_too_short_is_refused_in_words(visit, site):
    visit(site.url).sign_up("Žofie")
    player = visit(f"{site.url}/sign-up")
    player.submit_sign_up("ŽOFIE")
    player.sees("Toto jméno už někdo má.")
    player.fill("Jméno", "Ž  ")
    player.press("Uložit jméno")
    player.sees("Jméno musí mít 2 až 24")
    player.press("Teď ne")
    player.press("Můj účet")
    player.fill("Jméno", "Žofka")
    player.press("Uložit jméno")
    player.sees("Jméno je uložené.")
    player.press("Herna")
    player.sees("Hrajete jako Žofka")
