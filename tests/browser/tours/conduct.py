"""What fair play and the operator put on the screen."""

from playwright.sync_api import expect

from tests.browser.support.remote import Remote
from tests.simulator.store import MemoryStore
from tests.support.tournaments import MINUTE, Evening, create
from tests.support.world import DAY, SECOND, World, idle_move, queue_up, to_move
from zolik.service.conduct.reports import list_reports
from zolik.service.operator import banning, maintenance

NOTICE = "Dnes ve 22:00 server na pět minut vypneme. <b>Rozehrané</b> partie zůstanou uložené."


def conduct_screens(visit, url):
    yield from _reporting_and_blocking(visit, url)
    yield from _overtime(visit, url)
    yield "terms", _seeing(visit(f"{url}/terms"), "Hrajte poctivě")


def _seeing(player, text):
    player.sees(text)
    return player


def _reporting_and_blocking(visit, url):
    world = World(MemoryStore())
    jana, petr = world.connect(), world.connect()
    jana.ok("set_name", name="Jana")
    petr.ok("set_name", name="Petr")
    queue_up([jana, petr])
    player = visit(f"{url}/play", script=Remote(jana))
    expect(player.hand.first).to_be_visible()

    maintenance.announce(world.platform, NOTICE)
    yield "notice-at-table", _seeing(player, "Oznámení:")
    player.press(player.page.get_by_role("button", name="Oznámení:"))
    yield "notice-read", _seeing(player, "Rozumím")
    player.press("Rozumím")
    expect(player.page.get_by_text("Dnes ve 22:00")).to_have_count(0)

    petr.ok("resign", table=petr.table)
    player.sees(NOTICE)
    yield "early-forfeit", _seeing(player, "odešel před koncem prvního rozdání")
    player.press("Nahlásit nebo zablokovat")
    yield "measures", _seeing(player, "Tohoto hráče neblokujete.")
    player.press("Nahlásit provozovateli")
    player.page.get_by_label("Schválně zdržuje").check()
    player.fill("Co se stalo (nepovinné)", "Pokaždé\nodejde.")
    yield "reporting", player
    player.press("Odeslat hlášení")
    player.sees("hlášení je uložené")
    [report], _ = list_reports(world.platform)
    assert (report.reason, report.table) == ("Schválně zdržuje. Pokaždé odejde.", petr.table)
    player.press("Zablokovat")
    yield "reported-and-blocked", _seeing(player, "Tohoto hráče blokujete.")

    player.page.goto(f"{url}/player/{jana.id}")
    player.sees("hodnocení se nemění")
    player.press("Blokovaní hráči")
    player.press("Odblokovat: Petr")
    player.until(lambda: not jana.ok("list_blocks")["blocks"])
    yield "unblocked", player

    player.page.goto(f"{url}/tournament/{create(petr, starts_at=world.time + DAY)}")
    yield "not-advertised", _seeing(player, "V herně se ukáže, až pořadatel")
    maintenance.drain(world.platform)
    player.page.goto(f"{url}/play")
    yield "draining", _seeing(player, "Na serveru probíhá údržba.")

    banning.ban(world.platform, jana.id, "Domluvené <i>partie</i>", world.time + 7 * DAY)
    player.sees("Domluvené <i>partie</i>")
    yield "banned", _seeing(player, "Blokace skončí")


def _overtime(visit, url):
    world = World(MemoryStore())
    evening = Evening(world, 2, rounds=1, round_minutes=1)
    [players] = evening.start()
    players[0].ok("set_name", name="Jana")

    def stall(until):
        while world.time < until and players[1].view["status"] == "playing":
            world.wait(MINUTE - SECOND)
            players[0].sync()
            mover = to_move(players)
            mover.play(idle_move(mover.view))

    stall(until=players[0].view["tournament"]["ends_at"] + MINUTE)
    player = visit(f"{url}/play", script=Remote(players[0]))
    yield "overtime", _seeing(player, "poslední rozdání (max. 9 min)")
    stall(until=world.time + 20 * MINUTE)
    yield "after-overtime", _seeing(player, "Vypršel čas kola i prodloužení")
