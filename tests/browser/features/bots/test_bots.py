"""Owners of bots, and those who meet one, on the real server."""

import os
import re
import shlex
import subprocess
from contextlib import contextmanager

from playwright.sync_api import expect
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tests.browser.support.player import SERVER_DOWN
from tests.browser.support.script import lobby
from tests.support.server import ZOLIK


def shown_once(player, label="Token"):
    text = player.page.get_by_role("dialog").get_by_label(label, exact=True).input_value()
    player.press("Mám uloženo")
    return text


def create(owner, name):
    owner.fill("Jméno bota", name)
    owner.press("Vytvořit bota")


def opens_a_socket(site, token):
    try:
        with connect(f"ws://127.0.0.1:{site.port}/ws?token={token}", proxy=None):
            return True
    except InvalidStatus:
        return False


@contextmanager
def running(command):
    setting, program, *arguments = shlex.split(command)
    assert program == "zolik"
    environment = os.environ | dict([setting.split("=", 1)])
    with subprocess.Popen([ZOLIK, *arguments], env=environment) as process:
        try:
            yield process
        finally:
            process.kill()


def test_a_token_is_shown_once_and_can_be_replaced_and_revoked(visit, site):
    owner = visit(site.url, device="phone").sign_up("Kutil")
    owner.press("Boti")
    create(owner, "kutil")
    owner.sees("Toto jméno už někdo má.")
    create(owner, "<i>Robík</i>")
    first = shown_once(owner)
    assert opens_a_socket(site, first)
    kept = owner.page.evaluate("JSON.stringify([localStorage, sessionStorage])")
    assert first not in kept + owner.page.content()

    owner.confirm("Nový token: <i>Robík</i>")
    second = shown_once(owner)
    assert (opens_a_socket(site, first), opens_a_socket(site, second)) == (False, True)
    for command, keep in (("Zrušit token", "Ponechat token"), ("Smazat", "Ponechat bota")):
        owner.press(f"{command}: <i>Robík</i>")
        expect(owner.page.get_by_role("dialog").get_by_role("button")).to_have_text(
            ["×", command, keep]
        )
        owner.press(keep)
    assert opens_a_socket(site, second)
    owner.confirm("Zrušit token: <i>Robík</i>")
    owner.sees("bez tokenu")
    assert not opens_a_socket(site, second)
    owner.confirm("Smazat: <i>Robík</i>")
    owner.sees("Zatím žádného nemáte.")


def test_the_shown_command_queues_a_bot_which_only_a_willing_player_meets(visit, own_site):
    site = own_site()
    owner = visit(site.url).sign_up("Kutil")
    owner.press("Boti")
    create(owner, "Robík")
    with running(shown_once(owner, "Příkaz")) as bot:
        jana = visit(site.url, device="phone").sign_up("Jana")
        jana.sees("Na soupeře tu čeká bot.")
        owner.page.reload()
        expect(owner.page.get_by_text("připojený", exact=True)).to_be_visible()
        jana.press("Najít soupeře")
        jana.sees("u stolu 1 ze 2")
        jana.press("Hrát i proti botům")
        expect(jana.page.locator(".seats li:has(.bot-mark)")).to_contain_text("Robík")
        jana.until(lambda: jana.view()["turn"] == jana.view()["seat"])
        jana.move()
        jana.resign()
        assert bot.wait(timeout=60) == 0

    jana.press(jana.page.get_by_role("link", name="Robík"))
    jana.sees("Majitel: Kutil")
    jana.sees("hodnocení se nemění")


def test_the_lobby_counts_only_the_bots_that_the_player_would_meet(visit, site):
    script = lobby(queues=[{"game": "classic", "seats": 2, "waiting": 3, "bots": 3, "own_bots": 1}])
    player = visit(site.url, script=script)
    player.sees("Na soupeře tu čeká bot.")
    player.change("Hra s lidmi")
    expect(player.page.get_by_text(re.compile(r"[Čč]ek\S+ \d"))).to_have_count(0)
    player.page.get_by_label("Hrát i proti botům").check()
    player.sees("čekají 2")
    player.press("Začít hledat")
    player.until(lambda: script.asked("join_queue"))
    assert script.asked("join_queue")[0]["with_bots"] is True


def test_a_bot_is_not_shown_as_connected_while_the_server_is_down_or_after(visit, own_site):
    site = own_site()
    owner = visit(site.url, device="phone").sign_up("Kutil")
    owner.press("Boti")
    owner.sees("z klonu zdrojového kódu projektu Žolík, ne z PyPI")
    for name in ("  ", "\u3164" * 3, "a\u202eb"):
        create(owner, name)
        expect(owner.page.locator("form .failure")).to_contain_text("Jméno")
    create(owner, "Robík")
    token = owner.page.get_by_role("dialog").get_by_label("Token", exact=True).input_value()
    state = owner.page.locator(".bots li > small[class^=bot-]")
    with connect(f"ws://127.0.0.1:{site.port}/ws?token={token}", proxy=None) as bot:
        bot.send('{"action": "hello", "id": "1"}')
        bot.recv()
        owner.press("Mám uloženo")
        expect(state).to_have_text("připojený")
        owner.tolerated.append(SERVER_DOWN)
        site.kill()
    expect(state).to_contain_text("teď nevíme")
    site.start()
    expect(state).to_have_text("nepřipojený")
