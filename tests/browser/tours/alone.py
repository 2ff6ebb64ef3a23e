"""The daily deal, the review, and a replay from a file."""

import json

from playwright.sync_api import expect

from tests.browser.support.remote import Remote
from tests.simulator.store import MemoryStore
from tests.support.daily import play_out
from tests.support.world import DAY, World


def alone_screens(visit, url):
    world = World(MemoryStore())
    jana, petr, deda = world.connect(), world.connect(), world.guest()
    jana.ok("set_name", name="Jana")
    petr.ok("set_name", name="Petr Velmi Dlouhý")
    room = jana.ok("create_room", name="Neděle", nickname="Máma")["room"]
    deda.ok("join_room", code=room["code"], nickname="Děda")
    play_out(petr)
    play_out(deda, idle_turns=12)
    player = visit(f"{url}/daily", script=Remote(jana))
    player.sees("Zatím dohráli 2 hráči.")
    yield "daily", player

    play_out(jana, idle_turns=6)
    player.page.goto(f"{url}/room/{room['id']}")
    player.sees("Dnes máte zatím")
    yield "daily-in-a-room", player
    player.press("Můj výsledek a rozbor")
    player.sees("Vy proti počítači")
    yield "daily-result", player

    player.press("Rozbor partie")
    player.sees("Tahy a štěstí")
    yield "review", player
    player.press(player.page.locator(".moments a").first)
    player.sees("Zkuste najít lepší.")
    yield "moment", player
    player.press("Řešení")
    player.sees("Doporuč")
    yield "moment-answered", player

    world.wait(DAY)
    player.page.goto(f"{url}/match/{jana.table}")
    player.press(player.page.locator(".mistake-marks button").first)
    expect(player.page.locator(".mistake-note")).to_be_visible()
    yield "replay-marked", player

    player.page.goto(f"{url}/replay")
    for name, text in (("wrong", "[]"), ("opened", json.dumps(_file(jana)))):
        file = {"name": "a.json", "mimeType": "application/json", "buffer": text.encode()}
        player.page.locator("input[type=file]").set_input_files(file)
        player.sees("V souboru není" if name == "wrong" else "Ověřit míchání")
        yield f"file-{name}", player


def _file(player):
    return player.ok("get_match", table=player.table)["match"]
