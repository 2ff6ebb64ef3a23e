"""What a player is told when the server says no."""

import re
import subprocess
import time

from playwright.sync_api import expect

from tests.support.server import ZOLIK
from zolik.protocol.bots import MOST_BOTS
from zolik.service.core.limits import MOST_WRONG_CODES
from zolik.service.tournaments.player_tournaments import MOST_ORGANISED


def test_each_limit_is_told_in_words(visit, own_site, person):
    site = own_site(f"--daily-matches={MOST_ORGANISED + 1}")  # Each tournament counts as one.
    jana = person("Jana", site.url)
    settings = {"seats": 2, "rounds": 1, "starts_at": int(time.time() + 86_400) * 1000}
    for number in range(MOST_ORGANISED):
        jana.ok("create_tournament", name=f"Pohár {number}", **settings)
    for number in range(MOST_BOTS):
        jana.ok("create_bot", name=f"Robík {number}")
    for _ in range(MOST_WRONG_CODES):
        jana.refused("join_table", code="KM7RW3")

    player = visit(f"{site.url}/play").take_over(jana)
    player.press("Mám kód")
    player.fill("Kód stolu", "KM7RW3")
    player.press("Přisednout")
    player.sees(re.compile(r"mnoho chybných kódů stolu\. Zkuste to za \d+ minut\."))
    player.press("Zavřít")
    player.practise()
    player.resign()
    player.press("Hrát znovu")
    player.sees("dlouhá partie víckrát. Zkuste to za")
    player.press("Zpět do herny")
    player.press("Uspořádat turnaj")
    player.fill("Název", "Ještě jeden")
    player.press("Vypsat turnaj")
    player.sees("pořádat nejvýš 5 turnajů")
    expect(player.page.get_by_label("Název")).to_have_value("Ještě jeden")
    player.page.goto(f"{site.url}/bots")
    player.sees("nejvýš 5 botů")
    expect(player.button("Vytvořit bota")).to_have_count(0)


def test_a_banned_player_is_told_so_and_returns_once_unbanned(visit, own_site):
    site = own_site()
    player = visit(site.url).sign_up("Jana")
    subprocess.run([ZOLIK, "admin", "ban", "Jana", f"--data={site.data}"], check=True)
    player.sees("Účet je zablokovaný")
    player.press("Odhlásit se")
    player.page.goto(f"{site.url}/sign-in")
    player.sign_in()
    player.sees("Účet je zablokovaný")
    subprocess.run([ZOLIK, "admin", "unban", "Jana", f"--data={site.data}"], check=True)
    player.press("Zkusit znovu")
    player.sees("Hrajete jako Jana")
