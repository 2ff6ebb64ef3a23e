"""People play on the real server, by clicks alone."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.support.player import PHONE_HOST, play_until
from tests.support.wire import SocketPlayer


def deal_is_over(view):
    return bool(view["scores"])


def match_is_over(view):
    return view["status"] == "finished"


def meet_in_the_queue(visit, site):
    first, second = visit(site.url).sign_up(), visit(site.url).sign_up()
    first.press("Najít soupeře")
    first.sees("Hledáme soupeře")
    second.press("Najít soupeře")
    return first, second


def test_two_people_meet_in_the_queue_and_play_a_deal(visit, site):
    players = meet_in_the_queue(visit, site)
    expect(players[0].page.get_by_role("timer")).to_have_text(re.compile(r"^[01]:\d\d$"))
    view = play_until(deal_is_over, *players)

    penalties = [f"+{points}" if points else "0" for points in view["scores"][0]]
    for player in players:
        result = player.page.get_by_role("dialog", name="Konec 1. rozdání")
        expect(result.locator(".penalty")).to_have_text(penalties)
        assert not re.search(r"\b(JK|T[SHDC]?)\b", player.page.locator("body").inner_text())
        player.press("Pokračovat")

    leaver, stayer = players
    leaver.resign()
    stayer.sees("Vyhráváte!")


@pytest.mark.timeout(1800)
@pytest.mark.exhaustive
def test_two_people_play_a_classic_match_to_500(visit, site):
    players = meet_in_the_queue(visit, site)
    view = play_until(match_is_over, *players)
    totals = sorted(player["total"] for player in view["players"])
    assert view["ending"] == "target"
    assert totals[1] >= 500
    for player in players:
        places = player.page.get_by_role("list", name="Pořadí").get_by_role("listitem")
        expect(places).to_contain_text([f"{total} b." for total in totals])
        player.press("Zpět do herny")
        expect(player.button("Najít soupeře")).to_be_visible()


def test_a_phone_on_plain_http_practises_against_the_computer(visit, site):
    player = visit(f"http://{PHONE_HOST}:{site.port}", device="phone").sign_up()
    lacks = (
        "[isSecureContext, 'randomUUID' in crypto, 'subtle' in crypto, 'clipboard' in navigator]"
    )
    assert player.page.evaluate(lacks) == [False] * 4

    player.press("Založit stůl…")
    player.press("Založit stůl")
    link = player.page.get_by_label("Odkaz")
    expect(link).to_have_value(re.compile(rf"^http://{PHONE_HOST}:{site.port}/join/\w{{6}}$"))
    player.press("Kopírovat")
    player.sees("Zkopírováno")
    player.press("Odejít od stolu")

    player.practise(seats=3)
    expect(player.page.locator(".seats")).to_contain_text("Počítač 2")
    play_until(lambda view: view["turns"] > 3 or deal_is_over(view), player)


def test_a_private_table_fills_by_code_and_by_link_and_keeps_its_house_rules(visit, site):
    host = visit(site.url).sign_up("Hostitelka")
    host.press("Založit stůl…")
    form = host.page.get_by_role("dialog")
    host.press(form.get_by_role("radio", name="3"))
    form.get_by_label("Body na první vyložení").fill("51")
    form.get_by_label("Nejvyšší počet rozdání").select_option("1")
    host.press("Založit stůl")
    code = host.page.locator(".table-code").inner_text()

    guest = visit(site.url).sign_up("<img src=x>")
    guest.press("Mám kód")
    guest.fill("Kód stolu", "nikde0")
    guest.press("Přisednout")
    guest.sees("Stůl s tímto kódem neexistuje")
    guest.fill("Kód stolu", code.lower())
    guest.press("Přisednout")
    guest.sees("Body na první vyložení: 51")
    host.sees("<img src=x>")

    invited = visit(host.page.get_by_label("Odkaz").input_value())
    invited.sees("Máte pozvánku na partii")
    invited.press("Už mám účet")
    invited.page.reload()
    invited.sees("Máte pozvánku ke stolu.")
    invited.press("Ještě nemám účet")
    invited.submit_sign_up()
    players = (host, guest, invited)
    host.sees("První vyložení: 0 / 51")

    def name_stays_text(place):
        expect(host.page.locator(place)).to_contain_text("<img src=x>")
        expect(host.page.locator("img")).to_have_count(0)

    play_until(lambda view: view["turns"] == 3 or match_is_over(view), *players)
    name_stays_text("main")
    play_until(match_is_over, *players)
    name_stays_text(".places")
    for player in players:
        player.sees("Odehrála se všechna rozdání.")


def test_a_double_click_draws_one_card(visit, site):
    player = visit(site.url).sign_up()
    player.practise()
    before = player.play_up_to("draw")
    player.sent.clear()
    player.stock.dblclick()
    after = player.view(before["version"] + 1)
    assert after["stock"] == before["stock"] - 1
    assert [request["action"] for request in player.sent].count("move") == 1
    expect(player.hand).to_have_count(len(before["hand"]) + 1)
    expect(player.page.locator(".hand .drawn")).to_have_count(1)
    expect(player.page.get_by_role("alert")).to_have_count(0)


def test_a_lifted_discard_can_be_put_back(visit, site):
    player = visit(site.url).sign_up()
    player.practise(ticked=["S časovým limitem"])
    before = player.play_up_to("draw")
    player.lift()
    assert player.view(before["version"] + 1)["lifted"]
    expect(player.hand).to_have_count(len(before["hand"]) + 1)
    player.press("Vrátit")
    expect(player.hand).to_have_count(len(before["hand"]))
    player.press(player.stock)
    opened = before["players"][before["seat"]]["opened"]
    player.sees(f"{'Vykládejte' if opened else 'Vyložte aspoň 42 bodů'}, nebo odhoďte kartu.")


def test_a_paused_table_lends_a_seat_to_the_computer_until_its_player_is_back(visit, site):
    players = first, second = visit(site.url).sign_up(), visit(site.url).sign_up()
    for player in players:  # Time-outs are summed up, and a lucky computer may go out at any time.
        player.page.add_locator_handler(
            player.button("Pokračovat"), lambda button: button.click(), no_wait_after=True
        )
    with SocketPlayer(site.url) as host:
        code = host.ok("create_table", seats=3, rules={"step_seconds": 2})["code"]
        first.page.goto(f"{site.url}/join/{code}")
        first.sees("Volné místo")
        host.ok("leave_queue")
    second.page.goto(f"{site.url}/join/{code}")
    first.sees(second.email[:12])
    first.press("Začít s počítačem")

    first.sees("(vypršel čas)")
    first.until(lambda: first.view()["status"] == "paused")
    expect(first.page.get_by_role("timer")).to_have_count(0)
    paused = first.view()
    absent, present = players if paused["turn"] == paused["seat"] else players[::-1]
    absent.sees("Rozběhne se vaším tahem.")
    present.press("Ať zatím hraje počítač")
    expect(present.page.locator(".seats")).to_contain_text("hraje počítač")
    absent.press("Vrátit se do hry")
    expect(present.page.locator(".seats")).not_to_contain_text("hraje počítač")


def test_a_result_leads_to_a_rematch_and_to_the_queue_again(visit, site):
    leaver, stayer = meet_in_the_queue(visit, site)
    table = leaver.view()["table"]
    leaver.resign()
    stayer.press("Odveta")
    stayer.sees("Ještě chybí")
    leaver.sees("Odvetu nabízí")
    stayer.press("Zrušit odvetu")
    expect(leaver.button("Odveta")).to_be_visible()
    stayer.press("Hrát s někým dalším")
    stayer.press("Zrušit")
    stayer.sees("Hrajete jako")
    stayer.page.go_back()
    leaver.press("Zpět do herny")
    stayer.press("Odveta")
    leaver.sees("vám nabízejí odvetu")
    leaver.press("Zpět ke stolu")
    leaver.press("Přijmout odvetu")
    for player in (leaver, stayer):
        expect(player.hand.first).to_be_visible()
        assert (player.view()["kind"], player.view()["table"] != table) == ("private", True)


def test_practice_keeps_its_level_and_clock_when_played_again(visit, site):
    player = visit(site.url).sign_up()
    first = player.practise(seats=4, ticked=["Těžká"])
    player.resign()
    player.press("Hrát znovu")
    expect(player.hand.first).to_be_visible()
    again = player.view()
    assert again["table"] != first["table"]
    assert [seat["level"] for seat in again["players"]].count("expert") == 3
    assert again["deadline"] is None


def test_an_invitation_reaches_a_player_who_is_practising(visit, site):
    player = visit(site.url).sign_up()
    player.practise()
    player.page.goto(f"{site.url}/join/NIKDE0")
    player.sees("Stůl s tímto kódem neexistuje")
    with SocketPlayer(site.url) as host, SocketPlayer(site.url) as third:
        code = host.ok("create_table", seats=3)["code"]
        player.page.goto(f"{site.url}/join/{code}")
        player.sees("Až se sejdou, cvičná partie skončí.")
        third.ok("join_table", code=code)
        expect(player.page.locator(".seats li")).to_have_count(3)
