"""A guest who signs up, or signs in."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.support.player import SERVER_DOWN

# Holds back the first `claim_guest`, or whatever follows it on any socket.
CUT = """
const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (text) {
    const isClaim = JSON.parse(text).action === 'claim_guest';
    if (isClaim && !sessionStorage.cut) window.isCut = sessionStorage.cut = true;
    if (!window.isCut || (isClaim && %s)) send.call(this, text);
};
window.WebSocket = class extends WebSocket {
    constructor(...all) {
        super(...all);
        this.addEventListener('message', (event) => {
            if (!window.isCut) return;
            event.stopImmediatePropagation();
            window.wasAnswered ||= 'player' in JSON.parse(event.data);
        });
    }
};
"""


def in_mid_match(visit, site, **options):
    player = visit(f"{site.url}/practice", device="phone", **options)
    return player, player.play_up_to("draw")


def sign_up_from_the_table(player, name):
    player.press("Nabídka")
    player.press("Založit účet")
    player.submit_sign_up(name)


def goes_on_as_the_account(player, before, name):
    def own_seat():
        view = player.view()
        return view["players"][view["seat"]]

    player.until(lambda: player.page.evaluate("localStorage['zolik.guest'] === undefined"))
    player.until(lambda: not own_seat().get("guest"))
    after = player.view()
    assert (after["table"], after["hand"]) == (before["table"], before["hand"])
    assert own_seat()["id"] == before["players"][before["seat"]]["id"]
    player.move()
    player.until(lambda: own_seat()["name"] == name)


def test_a_guest_signs_up_in_mid_match_and_plays_on_from_any_device(visit, site):
    player, before = in_mid_match(visit, site)
    sign_up_from_the_table(player, "Ludmila")
    player.sees("Hotovo, partie máte ve svém účtu.")
    expect(player.page.locator(".seat.mine .name")).to_have_text("Ludmila")
    goes_on_as_the_account(player, before, "Ludmila")

    laptop = visit(f"{site.url}/play").take_over(player)
    assert laptop.view()["table"] == before["table"]


@pytest.mark.parametrize("reloads", [False, True], ids=["waiting", "reloading"])
@pytest.mark.parametrize("arrives", [False, True], ids=["before-the-claim", "before-its-answer"])
def test_the_server_is_killed_halfway_through(visit, own_site, arrives, reloads):
    site = own_site()
    player, before = in_mid_match(visit, site, before=CUT % json.dumps(arrives))
    player.wait_for_files_ahead()
    player.tolerated.append(SERVER_DOWN)
    sign_up_from_the_table(player, "Ludmila")
    player.page.wait_for_function(f"() => window.{'wasAnswered' if arrives else 'isCut'}")
    site.kill()
    player.sees("Převádíme vaše partie k účtu…")
    site.start()
    if reloads:
        player.page.reload()
    else:
        player.page.evaluate("window.isCut = false")
    goes_on_as_the_account(player, before, "Ludmila")


def test_once_the_form_is_shown_the_claim_needs_no_more_files(visit, site):
    player, before = in_mid_match(visit, site)
    player.wait_for_files_ahead()
    player.press("Nabídka")
    player.press("Založit účet")
    expect(player.page.get_by_label("E-mail")).to_be_visible()
    player.tolerated += [SERVER_DOWN, "net::ERR_FAILED"]  # Of files that are still on their way.
    player.page.route("**/assets/*", lambda route: route.abort())
    player.submit_sign_up("Libuše")
    goes_on_as_the_account(player, before, "Libuše")


def test_an_account_with_no_matches_takes_the_guest_over_and_keeps_its_name(visit, site, person):
    jana = person("Jarmila")
    player, before = in_mid_match(visit, site)
    player.page.goto(f"{site.url}/sign-in")
    player.email = jana.email
    player.sign_in()
    goes_on_as_the_account(player, before, "Jarmila")


def test_signing_in_to_a_used_account_never_drops_the_guests_match_unasked(visit, site, person):
    jana = person()
    jana.ok("resign", table=jana.ok("practice", seats=2)["view"]["table"])
    player, before = in_mid_match(visit, site)
    player.page.goto(f"{site.url}/sign-in")
    player.sees("O rozehranou partii přihlášením nepřijdete.")
    player.email = jana.email
    player.sign_in()
    player.press("Dohrát jako host")
    player.page.reload()
    assert player.view()["hand"] == before["hand"]
    player.move()

    player.press("Nabídka")
    player.press("Pokračovat k účtu")
    player.press("Přejít k účtu hned")
    player.sees(jana.email)
    expect(player.page.get_by_label("Jméno")).to_have_value(jana.name)
    player.press("Odhlásit se")
    expect(player.page).to_have_url(re.compile("/sign-in$"))
    player.page.goto(site.url)
    player.press("Hrát")
    assert player.view()["table"] == before["table"]
