"""Ratings, profiles, replays and the proof of a fair deal, on the real server."""

import json
import re
import subprocess

import pytest
from playwright.sync_api import expect

from tests.browser.player import REFUSED_REQUEST
from tests.browser.record_screens import Records
from tests.support.server import ZOLIK


def verified(file, *flags):
    done = subprocess.run([ZOLIK, "verify", file, *flags], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def win_by_resignation(winner, loser):
    """A rated match, as short as one can be."""
    for player in (winner, loser):
        player.ok("join_queue", seats=2)
    table = loser.hello()["view"]["table"]
    loser.ok("resign", table=table)
    return table


def test_a_rated_match_changes_the_rating_and_can_be_replayed_checked_and_shared(
    visit, site, person
):
    rival = person()
    jana = visit(site.url, device="phone").sign_up()
    page = jana.page
    rival.ok("join_queue", seats=2)
    jana.press("Hrát")
    view = jana.view()
    expect(page.locator(".table > .bar")).to_contain_text("Hodnocená")
    jana.press("Nabídka")
    commitment = page.locator("dialog .digest").inner_text()
    jana.press("Zavřít")
    rival.hello()
    while view["turns"] < 2:
        if view["turn"] == view["seat"]:
            view = jana.move(view["version"])
        else:
            rival.sync()
            view = jana.view(rival.play()["version"])

    guest = visit(f"{site.url}/match/{view['table']}")
    guest.submit_sign_up()
    guest.sees("Záznam tu není")

    own = rival.ok("resign", table=view["table"])["view"]["players"][view["seat"]]
    jana.sees("Vyhráváte!")
    change = own["rating_change"]
    expect(page.locator(".places .change")).to_have_text([f"+{change}", f"−{change}"])
    jana.press("Přehrát partii")
    hands = page.locator(".open-hand")
    expect(hands.locator("[data-card]")).to_have_count(31)
    jana.press("Další rozdání")
    assert sorted(jana.cards_in(hands.nth(view["seat"]))) == sorted(view["hand"])
    jana.press("Předchozí tah")
    jana.press("Ověřit míchání")
    jana.sees("Míchání souhlasí.")
    jana.sees("Stejný otisk viděl tento prohlížeč u stolu před prvním tahem.")
    assert verified(jana.download("Stáhnout partii (JSON)"), "--commitment", commitment)[:2] == "OK"

    guest.page.goto("about:blank")
    guest.page.goto(page.get_by_label("Odkaz", exact=True).input_value())
    expect(guest.page.locator(".told")).to_have_text(page.locator(".told").inner_text())

    jana.press("Profil")
    expect(page.locator(".nameplate .rating")).to_have_text(f"{1500 + change}?")
    expect(page.get_by_role("img", name=f"Vývoj hodnocení: nyní {1500 + change}")).to_be_visible()
    expect(page.get_by_role("region", name="Odehrané partie")).to_contain_text(rival.name)
    jana.press("Herna")
    expect(page.locator(".identity .rating")).to_have_text(f"{1500 + change}?")


def test_the_check_names_a_hand_that_the_secret_did_not_deal(visit, site):
    records = Records()
    hands = records.match["deals"][1]["hands"]
    hands[0], hands[2] = hands[2], hands[0]
    player = visit(f"{site.url}/match/{records.match['table']}", script=records)
    player.press("Ověřit míchání")
    player.sees("Míchání nesouhlasí.")
    expect(player.page.locator(".proof .failed")).to_contain_text("Karty v 2. rozdání")


@pytest.mark.slow
def test_a_match_of_several_pages_is_replayed_to_its_end_and_verifies(visit, site, person):
    jana = person()
    jana.ok("practice", seats=3, level="easy", rules={"target": 2000, "deals": 12})
    view = jana.play_to_the_end()
    player = visit(f"{site.url}/player/{jana.id}").take_over(jana)
    player.press(player.page.get_by_role("link", name="Cvičná partie"))
    player.page.get_by_role("slider").press("End")
    assert len([request for request in player.sent if request["action"] == "get_match"]) > 1
    hands = [player.cards_in(hand) for hand in player.page.locator(".open-hand").all()]
    assert [sorted(hand) for hand in hands] == [sorted(hand) for hand in view["last_hands"]]
    player.press("Ověřit míchání")
    player.sees("Míchání souhlasí.")
    saved = player.download("Stáhnout partii (JSON)")
    assert f"deals: 12, moves: {view['recent'][-1]['n']}" in verified(saved)


@pytest.mark.slow
def test_established_players_are_ranked_and_their_history_comes_in_pages(visit, own_site, person):
    site = own_site()
    jana, petr, novice = (person(name, site.url) for name in ("Jana", "Petr", "Nováček"))
    tables = [win_by_resignation(jana, petr) for _ in range(24)]
    win_by_resignation(novice, petr)
    ratings = [str(one.ok("get_player")["player"]["rating"]) for one in (jana, petr)]

    player = visit(f"{site.url}/leaderboard").take_over(novice)
    player.sees("Zatím jich máte 1")
    rows = player.page.locator(".leaders tbody tr")
    expect(rows).to_have_text([f"1.Jana24{ratings[0]}", f"2.Petr25{ratings[1]}"])
    player.page.get_by_role("radio", name="Boti").check()
    player.sees("nemá žádný bot")
    player.page.get_by_role("radio", name="Lidé").check()
    player.press("Jana")
    expect(player.page.get_by_role("row", name="Se soupeři")).to_have_text(re.compile(r"2424\s100"))
    player.press("Starší partie")
    links = player.page.locator("[href^='/match/']")
    expect(links).to_have_count(24)
    shown = links.evaluate_all("all => all.map(link => link.pathname.split('/')[2])")
    assert shown == tables[::-1]


def test_a_player_takes_their_data_and_goes_and_their_rival_keeps_the_match(
    visit, site, person, tmp_path
):
    jana, rival = person(), person()
    table = win_by_resignation(jana, rival)
    token = jana.ok("create_bot", name=f"{jana.name} bot")["token"]
    player = visit(f"{site.url}/bots", device="phone").take_over(jana)
    player.tolerated.append(REFUSED_REQUEST)
    player.press("Můj účet")
    text = player.download("Stáhnout všechno").read_text(encoding="utf-8")
    data = json.loads(text)
    assert (data["email"], data["player"]["name"]) == (jana.email, jana.name)
    assert [bot["player"]["name"] for bot in data["bots"]] == [f"{jana.name} bot"]
    assert [match["table"] for match in data["matches"]] == [table]
    assert not any(secret in text for secret in (token, rival.email))
    (tmp_path / "match.json").write_text(json.dumps(data["matches"][0]), encoding="utf-8")
    assert verified(tmp_path / "match.json")[:2] == "OK"

    player.press("Smazat účet…")
    for word, answer in (("ano", "jen když napíšete"), (" Smazat ", "Účet je smazaný")):
        player.fill("Pro potvrzení napište „smazat“", word)
        player.press("Smazat účet navždy")
        player.sees(answer)
    player.page.goto(f"{site.url}/sign-in")
    player.sign_in()
    player.sees("Nesprávný e-mail nebo heslo.")

    player = visit(f"{site.url}/player/{rival.id}").take_over(rival)
    player.press(player.page.get_by_role("link", name="Anonym"))
    expect(player.page.locator(".places")).to_contain_text("Anonym")
    assert jana.name not in player.page.content()
    player.page.goto(f"{site.url}/player/{jana.id}")
    player.sees("Takového hráče neznáme")
