import re

from playwright.sync_api import expect

from tests.browser.player import REFUSED_REQUEST
from tests.support.wire import auth


def test_a_mailed_code_confirms_an_account_and_another_resets_its_password(visit, own_site):
    server = own_site("--confirm-email")
    player = visit(server.url)
    player.tolerated.append(REFUSED_REQUEST)
    player.submit_sign_up()
    player.fill("Kód z e-mailu", f"{(int(server.code_for(player.email)) + 1) % 10**6:06}")
    player.press("Potvrdit")
    player.sees("Kód nesouhlasí.")

    player.page.reload()
    player.sign_in()
    player.sees("jsme poslali kód")
    player.press("Poslat kód znovu")
    player.sees("Poslali jsme nový kód.")
    third = server.wait_for(r"(?s)(?:.*?\(sign-up\): (\d+)){3}")[1]
    player.fill("Kód z e-mailu", third)
    player.press("Potvrdit")
    player.press("Teď ne")
    player.press("Odhlásit se")

    player.press("Zapomenuté heslo")
    player.fill("E-mail", player.email)
    player.press("Poslat kód")
    player.fill("Kód z e-mailu", server.code_for(player.email, "password reset"))
    player.fill("Nové heslo", "úplně jiné heslo")
    player.press("Nastavit heslo")
    player.press("Odhlásit se")

    player.sign_in()
    player.sees("Nesprávný e-mail nebo heslo.")
    player.sign_in("úplně jiné heslo")
    player.sees("Hrajete jako")


def test_signing_out_revokes_the_refresh_token(visit, site):
    player = visit(site.url).sign_up()
    token = player.page.evaluate("JSON.parse(localStorage['zolik.tokens']).refresh")
    flow = {"AuthFlow": "REFRESH_TOKEN_AUTH", "AuthParameters": {"REFRESH_TOKEN": token}}
    assert "AuthenticationResult" in auth(site.url, "InitiateAuth", **flow)
    with player.page.expect_response(f"{site.url}/auth"):
        player.press("Odhlásit se")
    assert auth(site.url, "InitiateAuth", **flow)["__type"] == "NotAuthorizedException"
    expect(player.button("Přihlásit se")).to_be_visible()


def test_a_name_that_is_taken_or_too_short_is_refused_in_words(visit, site):
    visit(site.url).sign_up("Žofie").sees("Hrajete jako")
    player = visit(site.url).sign_up("ŽOFIE")
    player.sees("Toto jméno už někdo má.")
    player.fill("Jméno", "Ž")
    player.press("Uložit jméno")
    player.sees("Jméno musí mít 2 až 24")
    player.press("Teď ne")
    player.press("Změnit jméno")
    player.fill("Jméno", "Žofka")
    player.press("Uložit jméno")
    player.sees("Hrajete jako Žofka")


def test_the_language_follows_the_browser_until_the_player_chooses(visit, site):
    player = visit(site.url, locale="en-GB")
    expect(player.button("Sign in")).to_be_visible()
    player.press("Česky")
    player.page.reload()
    expect(player.page.locator("html")).to_have_attribute("lang", "cs")
    player.sign_up().practise()

    player.press("Nabídka")
    player.press("English")
    player.press("Close")
    expect(player.page.locator(".seats")).to_contain_text(re.compile("Computer"))
    player.press("Rules")
    player.sees("A low ace counts 10 too")
