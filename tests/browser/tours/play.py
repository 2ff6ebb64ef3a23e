"""The screens of a visitor, the lobby and the table, one after another, in Czech."""

from playwright.sync_api import expect

from tests.browser.support.learner import follow_the_tutorial
from tests.browser.support.player import REFUSED_REQUEST
from tests.browser.support.script import (
    CROWD,
    FULL_HAND,
    PLAYER,
    ScriptedTable,
    hint,
    lobby,
    now,
    position,
)

HAND = "AH 5H 6H 7H 8H JH 8S TS QS KS 4D 8D KD JC JK"
MELDS = ("9H JK JH QH", "3C 4C 5C 6C 7C", "KH KC JK", "2S 2D 2C")
TOTALS = [{"total": 112}, {"total": 87}, {"total": 240, "name": "Babička Věruška"}, {"total": 9}]
QUEUE = {"kind": "queue", "game": "classic", "seats": 2, "with_bots": False}
ENDED = {
    "scores": [[34, 0, 120], [0, 56, 18], [78, 31, 0], [0, 26, 136]],
    "last_hands": [[], ["TH", "6D", "KS"], ["JK", "4C", "4S", "QD"]],
    "last_melds": [{"owner": 0, "cards": meld.split()} for meld in MELDS],
}


def _public(visit, url):
    player = visit(url)
    player.tolerated.append(REFUSED_REQUEST)
    player.sees("Žolíky online a zdarma")
    yield "front", player
    for name, link, text in (
        ("rules", "Pravidla", "Jak se hrají žolíky"),
        ("faq", "Časté otázky", "Jakou hodnotu má žolík?"),
        ("privacy", "Soukromí", "Co ukládáme"),
        ("tutorial", "Škola hry", "Tah začíná líznutím"),
    ):
        player.press(link)
        player.sees(text)
        yield name, player
    player.draw()
    player.discard("KH")
    player.sees("budeme ještě potřebovat")
    yield "tutorial-detour", player
    follow_the_tutorial(player)
    yield "tutorial-end", player
    player.page.goto(f"{url}/sign-up")
    player.sees("Nový účet")
    yield "sign-up", player
    player.press("Už mám účet")
    player.sign_in()
    player.sees("Nesprávný e-mail nebo heslo.")
    yield "sign-in", player
    player.press("Zapomenuté heslo")
    yield "forgot", player
    player.press("Poslat kód")
    player.sees("provozovatel serveru kód")
    yield "reset", player
    player.press("Potvrdit e-mail")
    player.sees("Potvrzení e-mailu")
    yield "confirm", player
    player.tolerated.append("status of 404")
    player.page.goto(f"{url}/nowhere")
    player.sees("Taková stránka tu není")
    yield "nowhere", player


def _lobby(visit, url):
    queues = [
        {"game": "classic", "seats": 3, "waiting": 2},
        {"game": "quick", "seats": 2, "waiting": 1},
        {"game": "classic", "seats": 2, "waiting": 1, "bots": 1},
    ]
    script = lobby(queues=queues, player=PLAYER | {"name": "Hráč 12345"})
    player = visit(url, script=script)
    player.sees("Jak vám máme říkat?")
    yield "naming", player
    player.press("Teď ne")
    player.sees("Na soupeře tu čeká bot.")
    yield "lobby", player
    for name, offer in (("queue-choices", "Hra s lidmi"), ("practice-choices", "Cvičná partie")):
        player.change(offer)
        yield name, player
        player.press("Zavřít")
    player.press("Založit stůl…")
    yield "house-rules", player
    player.press("Zavřít")
    player.press("Můj účet")
    player.sees("Moje data")
    yield "account", player
    player.press("Nastavení")
    yield "settings", player
    player.press("Zavřít")
    player.press("Herna")
    script.replies["waiting"] = QUEUE | {"since": now() - 31_000}
    player.press("Najít soupeře")
    player.sees("Jinde už někdo čeká.")
    yield "queue", player
    script.replies["waiting"] = (
        {"kind": "table", "code": "KM7RW3", "version": 1, "seats": 3, "host": "Jana"}
        | {"rules": {"opening_points": 51}, "players": [PLAYER], "computers": 0}
        | {"rematch_of": None, "expires_at": now() + 7_200_000}
    )
    player.page.reload()
    player.sees("KM7RW3")
    yield "private-table", player
    script.socket.send('{"type": "replaced"}')
    player.sees("Připojení převzalo jiné zařízení")
    yield "replaced", player


def _surprises(visit, url):
    script = lobby(waiting=QUEUE | {"since": now()})
    script.refusals["join_table"] = {"code": "already_playing", "invitation": "open"}
    script.refusals["leave_queue"] = {"code": "server_error"}
    player = visit(f"{url}/join/KM7RW3", script=script)
    player.sees("ale vy už čekáte")
    yield "invitation", player
    player.press("Čekat dál")
    player.press("Zrušit")
    player.sees("Rušíme čekání")
    yield "cancelling", player
    script.seated, script.replies = True, {}
    script.set(position(HAND))
    player.sees("Zrušení přišlo pozdě")
    yield "too-late", player
    player.page.goto(f"{url}/join/KM7RW3")
    player.sees("máte rozehranou jinou partii")
    yield "invitation-in-a-match", player

    player = visit(url, script=lobby(queues=7))
    player.tolerated.append("is not a function")
    player.sees("Tahle stránka se pokazila")
    yield "broken", player


def _table(visit, url):
    def at(hand=HAND, melds=MELDS, seats=3, seconds=55, **changes):
        shown = {name: changes.pop(name) for name in ("status", "each", "kind") if name in changes}
        deadline = seconds and now() + seconds * 1000
        shown = {"each": TOTALS[:seats], "deadline": deadline, "stock": 48} | shown
        table.set(position(hand, melds, seats=seats, **changes), turns=table.version, **shown)
        player.shows(table)

    table = ScriptedTable(position(HAND))
    player = visit(url, script=table)
    player.shows(table)
    at(turn=2, step="draw", opened=[False, True, True])
    table.play({"type": "draw"}, {"type": "discard", "card": "9S"})
    player.sees("Jste na tahu.")
    yield "table", player
    player.select(["TS", "QS", "KS", "JK"])
    player.press(player.page.locator(".discards"))
    player.press("Potvrdit")
    player.sees("V prvním vyložení musí být čistá postupka")
    yield "opening", player

    at(HAND.replace("AH", "TH"))
    player.press("Seřadit")
    player.press("Podle kombinací")
    player.select(["TH"])
    player.press("Seřadit")
    yield "arranging", player
    player.press("Podle barev")
    player.press("Odhodit")
    yield "doubt", player
    player.press("Nechat si ji")
    player.select(["KS"])
    player.press(player.meld(2))
    yield "choice", player
    player.press("Zavřít")
    player.press("Nabídka")
    yield "menu", player
    player.press("Jak se hrají žolíky")
    yield "table-rules", player
    player.press("Zavřít")
    player.press("Nabídka")
    player.press("Vzdát partii")
    yield "resign", player
    player.press("Hrát dál")

    at(FULL_HAND, CROWD, 4)
    player.select(["TS"])
    yield "crowded", player
    for name in ("large", None):
        player.press("Nabídka")
        player.press("Nastavení")
        for option in ("Velké karty", "Čtyřbarevné karty"):
            player.page.get_by_label(option).set_checked(bool(name))
        player.press("Zavřít")
        if name:
            yield name, player

    at(step="draw", kind="rated", each=[{"timeouts": 2}])
    table.play({"type": "draw"}, {"type": "discard", "card": "AH"}, timeout=True)
    player.sees("ještě jednou, partie pro vás skončí")
    yield "time-out", player
    table.position |= {"turn": 0}
    run = ["7C", "8C", "9C"]
    laid = {"type": "lay", "plays": [{"type": "meld", "cards": run}]}
    table.position["hands"][0] += run
    table.play({"type": "draw"}, laid, {"type": "discard", "card": "2D"}, stand_in="lent")
    player.sees("Počítač za vás")
    yield "played-for-you", player
    player.press("Pokračovat")
    at(seconds=9)
    player.sees("Dochází vám čas.")
    yield "hurry", player
    at(turn=1, status="paused", seconds=None, each=[{}, {}, {"lent": True}])
    yield "paused", player

    table.recent.clear()  # Another table, at which nothing was played for Jana.
    table.replies["waiting"] = QUEUE | {"since": now()}
    table.set(position(HAND, MELDS, seats=3), table="practice", kind="practice")
    player.page.goto(url)
    player.sees("Až se sejdou")
    yield "practice-in-queue", player
    table.replies |= hint({"type": "discard", "card": "4D"}, "alone", "4D")
    player.press("Nápověda")
    player.sees("Nápověda vybrala")
    yield "hint", player
    player.press("Nabídka")
    player.press("Do herny (partie běží dál)")
    table.refusals["hello"] = {"code": "server_error"}
    table.socket.close(code=1001)
    player.sees("Spojení se přerušilo")
    yield "offline", player
    table.replies, table.refusals = {}, {}

    table.set(position(HAND, seats=3), deal=5, deadline=now() + 65_000, each=TOTALS[:3], **ENDED)
    player.page.goto(url)
    player.sees("Konec 4. rozdání")
    yield "deal-result", player
    player.press("Pokračovat")
    player.press("Skóre")
    yield "score", player
    places = [total | {"place": place} for total, place in zip(TOTALS, (2, 1, 3), strict=False)]
    over = {"status": "finished", "ending": "deals", "kind": "rated", "rematch": [1]}
    table.set(position(HAND, seats=3), deal=5, each=places, **over, **ENDED)
    expect(player.button("Přijmout odvetu")).to_be_visible()
    yield "match-result", player


def screens(visit, url):
    """Each screen's name, and a player who is looking at it."""
    for tour in (_public, _lobby, _surprises, _table):
        yield from tour(visit, url)
