"""A room, its talk, watching and adjourning."""

from playwright.sync_api import expect

from tests.browser.support.remote import Remote
from tests.simulator.store import MemoryStore
from tests.support.world import DAY, World, play_until, to_move
from zolik.service.conduct.reports import list_reports

LINE = "V neděli ve tři? <b>Přinesu</b> buchtu, recept je na https://example.org/buchta"


def room_screens(visit, url):
    world = World(MemoryStore())
    jana, deda, eva = world.connect(), world.guest(), world.guest()
    jana.ok("set_name", name="Jana")
    player = visit(f"{url}/play", script=Remote(jana))

    player.press("Založit partu")
    player.fill("Název party", "Nedělní žolíky")
    player.fill("Vaše přezdívka", "Máma")
    yield "new-room", player
    player.press("Založit")
    yield "empty-room", _seeing(player, "Nikdo další tu teď není.")
    here = {"room": jana.ok("list_rooms")["rooms"][0]["id"]}
    code = jana.ok("get_room", **here)["room"]["code"]
    deda.ok("join_room", code=code, nickname="Děda")
    (uncle := world.connect()).ok("set_name", name="Josef")
    invited = visit(f"{url}/parta/{code}.", script=Remote(uncle))
    yield "room-invitation", _seeing(invited, "Máte pozvánku do party.")
    invited.page.close()
    eva.ok("join_room", code=code, nickname="Eva")

    deda.ok("join_table", code=eva.ok("create_table", seats=2, **here)["code"])
    play_until([deda, eva], lambda view: view["melds"])
    deda.ok("say", **here, text=LINE)
    player.sees(LINE)
    player.press("Dívat se")
    player.sees("Hráči vidí, že se díváte.")
    to_move([deda, eva]).play()
    yield "watching", player
    eva.ok("resign", table=eva.table)
    player.sees("Partie skončila")

    player.page.goto(f"{url}/play")
    player.sees("Parta, 3 členové")
    deda.ok("create_table", seats=3, **here)
    yield "called", _seeing(player, "Děda zve ke stolu")
    player.press("Přisednout")
    yield "room-waiting", _seeing(player, LINE)
    deda.ok("start_table", computers=False)
    eva.ok("watch", table=deda.table)
    player.sees("Dívá se: Eva")
    yield from _talking(world, player, deda)

    player.press("Nabídka")
    player.press("Přerušit partii")
    player.press("Přerušit")
    player.sees("Partie je přerušená")
    world.wait(14 * DAY)
    player.page.reload()
    player.press("Dohrát")
    yield "adjourned", _seeing(player, "Ať za chybějící hraje počítač")
    player.press("Teď přece jen ne")
    player.press("Zpět do party")
    yield from _hosting(world, player, code, here)


def _seeing(player, text):
    player.sees(text)
    return player


def _talking(world, player, other):
    expect(player.button("Povídání")).to_be_visible()
    other.ok("say", table=other.table, text="Neber mi toho krále!")
    player.press(player.page.get_by_role("button", name="Povídání"))
    yield "table-talk", _seeing(player, "Neber mi toho krále!")
    player.press("Ztlumit, zablokovat nebo nahlásit: Děda")
    yield "speaker", _seeing(player, "Tohoto hráče neblokujete.")
    player.press("Nahlásit provozovateli")
    player.page.get_by_label("Píše nevhodné zprávy").check()
    player.press("Odeslat hlášení")
    player.sees("hlášení je uložené")
    assert [quote.said for quote in list_reports(world.platform)[0][0].quotes] == [
        "Neber mi toho krále!"
    ]
    player.press("Ztlumit v tomto prohlížeči")
    expect(player.page.get_by_text("Neber mi toho krále!")).to_have_count(0)
    player.press("Zrušit ztlumení: Děda")
    player.press("Jejda!")
    player.until(lambda: other.pushes("said")[-1:] and other.pushes("said")[-1]["phrase"] == "oops")


def _hosting(world, player, code, here):
    found = world.guest()
    found.ok("join_room", code=code, nickname="Nový mobil")
    found.ok("say", **here, text="To jsem já, Eva. Mám nový telefon.")
    player.sees("Mám nový telefon.")
    for button in ("Členové", "Eva", "Převést přezdívku a skóre", "Nový mobil"):
        player.press(button)
    yield "moving-a-member", _seeing(player, "Nový mobil se bude jmenovat Eva")
    player.press("Převést přezdívku a skóre")
    yield "room", _seeing(player, "převedl správce party")
    player.confirm("Začít skóre znovu")
    player.press("Dřívější skóre")
    expect(player.page.get_by_role("dialog").get_by_role("row", name="Děda 1 1")).to_be_visible()
    player.press("Zavřít")
    player.confirm("Vyměnit odkaz")
    expect(player.page).not_to_have_url(f"{player.page.url.rpartition('/')[0]}/{code}")
    assert player.page.url.endswith(found.ok("get_room", **here)["room"]["code"])
