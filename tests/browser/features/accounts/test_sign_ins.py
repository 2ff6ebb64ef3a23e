"""Sign-ins that end, and a change of address, with a second device looking on."""

import pytest
from playwright.sync_api import expect

from tests.browser.features.accounts.cognito import Meddler
from tests.support.wire import PASSWORD, auth, new_email, sign_in

NEW = "druhé heslo"
CHANGED = "Heslo je změněné a ostatní zařízení jsou odhlášená."


@pytest.fixture
def at_account(arrive, site):
    def at_account(person):
        player = arrive(f"{site.url}/sign-in", device="phone")
        player.email = person.email
        player.sign_in()
        player.press("Můj účet")
        player.sees("Změna hesla")
        return player

    return at_account


def change_password(player, previous=PASSWORD, proposed=NEW):
    player.fill("Dosavadní heslo", previous)
    player.fill("Nové heslo", proposed)
    player.press("Změnit heslo")


def is_revoked(site, refresh):
    flow = {"AuthFlow": "REFRESH_TOKEN_AUTH", "AuthParameters": {"REFRESH_TOKEN": refresh}}
    return "AuthenticationResult" not in auth(site.url, "InitiateAuth", **flow)


def own_refresh_token(player):
    return player.page.evaluate("JSON.parse(localStorage['zolik.tokens']).refresh")


def test_a_reset_signs_the_old_device_out_and_tells_it_why(at_account, site, person):
    jana = person()
    player = at_account(jana)
    auth(site.url, "ForgotPassword", Username=jana.email)
    fields = {"ConfirmationCode": site.code_for(jana.email), "Password": NEW}
    auth(site.url, "ConfirmForgotPassword", Username=jana.email, **fields)
    player.sees("Heslo k účtu se změnilo")
    player.page.reload()
    player.sees("Heslo k účtu se změnilo")
    player.sign_in(NEW)
    player.sees(f"Hrajete jako {jana.name}")


def test_the_device_that_changes_the_password_stays_and_one_that_slept_is_told(
    at_account, site, person
):
    jana = person()
    sleeper = at_account(jana)
    sleeper.page.goto("about:blank")
    player = at_account(jana)
    change_password(player)
    player.sees(CHANGED)
    assert len(player.sockets) == 1
    change_password(player, NEW, "třetí heslo")
    expect(player.page.get_by_label("Nové heslo", exact=True)).to_have_value("")
    player.sees(CHANGED)
    assert not is_revoked(site, own_refresh_token(player))

    sleeper.page.goto(f"{site.url}/play")
    sleeper.sees("Heslo k účtu se změnilo")
    player.press("Herna")
    player.sees(f"Hrajete jako {jana.name}")


def test_a_change_whose_answer_is_lost_is_found_out_and_finished(at_account, site, person):
    player = at_account(person())
    cognito = Meddler(player)
    cognito.lose("ChangePassword", after_doing_it=True)
    cognito.lose("InitiateAuth")
    change_password(player)
    player.sees("nevíme, zda se heslo změnilo")
    player.press("Změnit heslo")
    player.sees(CHANGED)
    assert not is_revoked(site, own_refresh_token(player))


def test_a_change_that_a_reload_cuts_short_still_ends_the_other_sign_ins(at_account, site, person):
    jana = person()
    player = at_account(jana)
    Meddler(player).lose("InitiateAuth")
    change_password(player)
    player.sees("Server neodpovídá")
    expect(player.page.get_by_text(CHANGED)).to_have_count(0)
    meanwhile = sign_in(site.url, jana.email, NEW)["AuthenticationResult"]["RefreshToken"]
    player.page.reload()
    player.sees("Heslo k účtu se změnilo")
    assert is_revoked(site, meanwhile)


def test_signing_out_everywhere_reaches_the_other_tab_and_device(at_account, arrive, site, person):
    jana = person()
    player = at_account(jana)
    player.press("Odhlásit se všude…")
    player.press("Odhlásit se všude")
    player.sees("Účet byl odhlášen ze všech zařízení.")
    assert is_revoked(site, jana.tokens["RefreshToken"])
    arrive(f"{site.url}/play", beside=player).sees("Účet byl odhlášen ze všech zařízení.")


def test_signing_out_while_a_clock_runs_asks_first(arrive, site, person):
    jana, rival = person(), person()
    code = jana.ok("create_table", seats=2, rules={"step_seconds": 120})["code"]
    rival.ok("join_table", code=code)
    player = arrive(f"{site.url}/leaderboard", device="phone").take_over(jana)
    player.press("Můj účet")
    player.press("Odhlásit se")
    player.sees("čas v ní poběží dál")
    player.press("Neodhlašovat")
    player.confirm("Odhlásit se")
    expect(player.button("Přihlásit se")).to_be_visible()


def test_a_new_address_takes_the_password_and_a_code_and_keeps_the_socket(at_account, site, person):
    jana, new = person(), new_email()
    other = at_account(jana)
    other.page.goto("about:blank")
    player = at_account(jana)
    for address, password, answer in (
        ("jana@seznam", PASSWORD, "Adresa není úplná."),
        (new, "omyl", "Heslo nesouhlasí."),
        (jana.email, PASSWORD, "Tuto adresu už váš účet má."),
        (person().email, PASSWORD, "patří k jinému účtu"),
        (new, PASSWORD, f"Kód pro adresu {new} má jeho provozovatel."),
    ):
        player.fill("Nový e-mail", address)
        player.fill("Vaše heslo", password)
        player.press("Poslat kód")
        player.sees(answer)
    assert "AuthenticationResult" in sign_in(site.url, jana.email)
    player.page.reload()
    player.sees(f"Kód pro adresu {new} má jeho provozovatel.")
    player.sockets.clear()
    player.fill("Kód od provozovatele", site.code_for(new))
    player.press("Změnit e-mail")
    player.sees(f"Příště se přihlaste adresou {new}.")
    assert player.sockets == []
    player.page.goto("about:blank")

    other.page.goto(f"{site.url}/account")
    other.sees(new)
    change_password(other)
    other.sees(CHANGED)
    assert "AuthenticationResult" in sign_in(site.url, new, NEW)


def test_keeping_the_account_while_the_password_is_checked_deletes_nothing(at_account, person):
    player = at_account(person())
    held = Meddler(player).hold("InitiateAuth")
    player.press("Smazat účet…")
    player.fill("Pro potvrzení zadejte heslo", PASSWORD)
    player.press("Smazat účet navždy")
    player.until(lambda: held)
    player.press("Ponechat účet")
    with player.page.expect_response(lambda each: "Revoke" in str(each.request.headers)):
        held[0].continue_()
    player.press("Uložit jméno")
    player.sees("Jméno je uložené.")
    assert "delete_account" not in [request["action"] for request in player.sent]
