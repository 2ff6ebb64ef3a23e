import re

import pytest
from playwright.sync_api import expect

from tests.browser.features.accounts.cognito import Meddler
from tests.browser.support.player import REFUSED_REQUEST
from tests.support.wire import PASSWORD, auth, new_email


def enter_code(player, server, number):
    """The code of that number among those mailed to the player."""
    mails = rf"(?s)\A(?:.*?{player.email} \(sign-up\): (\d+)){{{number}}}"
    player.fill("Kód od provozovatele", server.wait_for(mails)[1])
    player.press("Potvrdit")


def sign_out(player):
    player.press("Můj účet")
    player.press("Odhlásit se")


def test_a_sign_up_resumes_at_its_code_after_a_reload_and_keeps_its_name(arrive, mailing):
    player = arrive(f"{mailing.url}/sign-up")
    player.submit_sign_up("Božena")
    player.fill("Kód od provozovatele", f"{(int(mailing.code_for(player.email)) + 1) % 10**6:06}")
    player.press("Potvrdit")
    player.sees("Kód nesouhlasí.")

    player.page.reload()
    player.sees(f"Kód pro adresu {player.email} má jeho provozovatel.")
    player.page.goto(f"{mailing.url}/account")
    player.press("Poslat kód znovu")
    player.sees("provozovatel serveru nový kód.")
    enter_code(player, mailing, 2)
    player.sees(f"Adresa {player.email} je potvrzená.")
    player.sign_in()
    player.sees("Hrajete jako Božena")


@pytest.mark.parametrize("again", ["sign-in", "sign-up"])
def test_an_unconfirmed_address_resumes_at_its_code_on_any_device(arrive, mailing, again):
    player = arrive(f"{mailing.url}/{again}")
    auth(mailing.url, "SignUp", Username=player.email, Password=PASSWORD)
    player.sign_in() if again == "sign-in" else player.submit_sign_up()
    player.sees("má jeho provozovatel")
    enter_code(player, mailing, 2)
    player.sees("Jak vám máme říkat?" if again == "sign-in" else "Hrajete jako")


def test_a_confirmed_address_that_signs_up_again_is_sent_to_sign_in(arrive, site):
    player = arrive(f"{site.url}/sign-up")
    auth(site.url, "SignUp", Username=player.email, Password=PASSWORD)
    # As Cognito may, whether or not the account is confirmed.
    Meddler(player).refuse("ConfirmSignUp", "CodeMismatchException")
    player.submit_sign_up()
    player.sees("Účet s tímto e-mailem už existuje.")


def test_a_password_can_be_changed_and_a_forgotten_one_reset(arrive, site):
    player = arrive(site.url).sign_up()
    player.press("Můj účet")
    player.fill("Nové heslo", "druhé heslo")
    for current, answer in (
        ("omyl", "Dosavadní heslo nesouhlasí."),
        (PASSWORD, "ostatní zařízení jsou odhlášená"),
    ):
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
    player.sees("provozovatel serveru kód")
    player.page.reload()
    player.fill("Kód od provozovatele", site.code_for(player.email, "password reset"))
    player.fill("Nové heslo", "třetí heslo")
    player.press("Nastavit heslo")
    sign_out(player)
    player.sign_in("třetí heslo")
    player.sees("Hrajete jako")


def test_a_lockout_is_told_from_a_wrong_password_with_its_length(arrive, site):
    player = arrive(f"{site.url}/sign-in")

    def locked_out():
        # The lockout doubles with each wrong password, so it soon outlasts even a slow try.
        with player.page.expect_response(f"{site.url}/auth") as answer:
            player.sign_in("špatné heslo")
        return "attempts exceeded" in answer.value.text()

    player.until(locked_out)
    player.sees(re.compile(r"Příliš mnoho chybných hesel\. Zkuste to za (\d+ )?sekund"))
    Meddler(player).refuse("InitiateAuth", "NotAuthorizedException", "Password attempts exceeded")
    player.sign_in()
    player.sees("nejdéle 15 minut")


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


def test_what_a_sign_up_could_not_have_is_refused_before_any_code(arrive, mailing):
    player = arrive(f"{mailing.url}/sign-up")
    good = {"Jméno": player.email[:12], "E-mail": player.email, "Heslo": PASSWORD}
    for label, wrong, answer in (
        ("Jméno", "Počítač", "Toto jméno je vyhrazené"),
        ("Jméno", "Ž  ", "Jméno musí mít 2 až 24"),
        ("E-mail", "jana@seznam", "Adresa není úplná."),
        ("Heslo", "x" * 300, "nejvýš 256 znaků"),
    ):
        for field, text in (good | {label: wrong}).items():
            player.fill(field, text)
        player.press("Založit účet")
        player.sees(answer)
    assert "UserSub" in auth(mailing.url, "SignUp", Username=player.email, Password=PASSWORD)


def test_a_refused_name_gets_its_true_reason(visit, site, person):
    person("Tonda Vzorný")
    player = visit(f"{site.url}/sign-up", device="phone")
    player.tolerated.append(REFUSED_REQUEST)
    reasons = {"Administrátor": "vyhrazené", "T0nda Vzorný": "vypadá stejně", "Kurva": "urazit"}
    for name, reason in reasons.items():
        player.submit_sign_up(name)
        player.sees(reason)
    player.sign_up().press("Můj účet")
    for name, reason in reasons.items():
        player.fill("Jméno", name)
        player.press("Uložit jméno")
        player.sees(reason)


def test_a_name_that_is_taken_during_the_wait_for_the_code_is_asked_for_again(arrive, mailing):
    slow, quick = (arrive(f"{mailing.url}/sign-up") for _ in range(2))
    for player, name in ((slow, "ŽOFIE"), (quick, "Žofie")):
        player.submit_sign_up(name)
        player.sees("má jeho provozovatel")
    enter_code(quick, mailing, 1)
    quick.sees("Hrajete jako Žofie")
    enter_code(slow, mailing, 1)
    slow.sees("Toto jméno už někdo má.")
    slow.press("Teď ne")
    slow.press("Můj účet")
    slow.fill("Jméno", "Žofka")
    slow.press("Uložit jméno")
    slow.sees("Jméno je uložené.")
    slow.press("Herna")
    slow.sees("Hrajete jako Žofka")


def test_the_code_form_keeps_its_address_whatever_is_typed_after_going_back(arrive, mailing):
    other = new_email()
    auth(mailing.url, "SignUp", Username=other, Password=PASSWORD)
    auth(mailing.url, "ConfirmSignUp", Username=other, ConfirmationCode=mailing.code_for(other))
    player = arrive(f"{mailing.url}/sign-up")
    player.submit_sign_up()
    player.sees("má jeho provozovatel")
    player.page.go_back()
    player.fill("E-mail", other)
    player.fill("Heslo", "jiné heslo")
    player.page.go_forward()
    player.sees(f"Kód pro adresu {player.email} má jeho provozovatel.")
    player.fill("Kód od provozovatele", "1")
    player.press("Potvrdit")
    player.sees("Kód nesouhlasí.")
    enter_code(player, mailing, 1)
    player.sees(f"Hrajete jako {player.email[:12]}")


def ask_for_reset(player):
    player.fill("E-mail", player.email)
    player.press("Poslat kód")


def set_password(player, server, password):
    player.fill("Kód od provozovatele", server.code_for(player.email, "password reset"))
    player.fill("Nové heslo", password)
    player.press("Nastavit heslo")


@pytest.mark.parametrize("says_so", [False, True], ids=["pretends", "refuses"])
def test_a_forgotten_password_of_an_unconfirmed_account_has_a_way_out(arrive, mailing, says_so):
    player = arrive(f"{mailing.url}/forgot")
    auth(mailing.url, "SignUp", Username=player.email, Password=PASSWORD)
    if says_so:
        Meddler(player).refuse("ForgotPassword", "InvalidParameterException")
    ask_for_reset(player)
    player.sees("žádný kód neposlali" if says_so else "patří potvrzený účet, má pro něj")
    player.press("Potvrdit e-mail")
    player.sees("Potvrzení e-mailu")
    enter_code(player, mailing, 2)
    player.sees("Teď si nechte poslat kód")
    player.press("Poslat kód")
    player.sees("patří potvrzený účet")
    set_password(player, mailing, "druhé heslo")
    player.sees("Jak vám máme říkat?")


def test_at_the_mail_quota_no_code_is_claimed(arrive, mailing):
    player = arrive(f"{mailing.url}/sign-up")
    cognito = Meddler(player)
    cognito.refuse("SignUp", "LimitExceededException", after_doing_it=True)
    player.submit_sign_up()
    player.sees("teď vytvořit nejde")
    player.page.go_back()
    cognito.refuse("ResendConfirmationCode", "LimitExceededException")
    player.submit_sign_up()
    player.sees("teď vytvořit nejde")
    player.page.reload()
    player.sees("teď vytvořit nejde")
    player.press("Poslat kód znovu")
    player.sees("provozovatel serveru nový kód")


@pytest.mark.parametrize("fails", ["the trigger", "the sign-in"])
def test_a_reset_that_has_happened_is_never_told_as_a_wrong_code(arrive, site, fails):
    player = arrive(f"{site.url}/forgot")
    auth(site.url, "SignUp", Username=player.email, Password=PASSWORD)
    ask_for_reset(player)
    player.sees("provozovatel serveru kód")
    cognito = Meddler(player)
    if fails == "the sign-in":
        cognito.lose("InitiateAuth")
        set_password(player, site, "druhé heslo")
        player.sees(f"Nové heslo k účtu {player.email} je nastavené.")
        return
    cognito.refuse("ConfirmForgotPassword", "UserLambdaValidationException", after_doing_it=True)
    set_password(player, site, "druhé heslo")
    player.sees("Jak vám máme říkat?")
    player.page.wait_for_function("() => !JSON.parse(localStorage['zolik.tokens']).owesSignOut")
    assert "sign_out_everywhere" in [request["action"] for request in player.sent]
