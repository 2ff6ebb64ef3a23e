"""The daily deal, from the front page to its result."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.learner import cards_named
from tests.browser.support.remote import Remote
from tests.simulator.store import MemoryStore
from tests.support.daily import play_out, today
from tests.support.world import DAY, World


@pytest.fixture
def jana():
    jana = World(MemoryStore()).connect()
    jana.ok("set_name", name="Jana")
    return jana


def test_a_visitor_plays_it_as_a_guest_and_comes_back_to_it_from_another_match(visit, site):
    player = visit(site.url, device="phone")
    player.press("Rozdání dne")
    player.sees("mohl by si karty napřed prohlédnout jako host")
    player.press("Hrát rozdání dne")
    left = player.move()
    expect(player.button("Nápověda")).to_have_count(0)

    player.press("Nabídka")
    player.press("Do herny (partie běží dál)")
    assert player.practise()["kind"] == "practice"
    player.resign()
    player.page.goto(f"{site.url}/play")
    player.press("Pokračovat v rozdání dne")
    assert player.view()["hand"] == left["hand"]
    player.page.reload()
    assert player.move()["table"] == left["table"]

    expect(player.page.locator(".table > .bar")).to_contain_text("Rozdání dne")
    player.press("Nabídka")
    player.press("Vzdát partii")
    player.sees("Dnešní pokus tím propadne")
    player.press("Vzdát partii")
    player.sees("Nedohraný pokus nemá výsledek.")
    expect(player.button("Přehrát partii")).to_have_count(0)
    player.press("Rozbor partie")
    player.sees("Tahy a štěstí")


def test_the_result_has_a_place_a_streak_and_words_to_share_that_name_no_card(visit, site, jana):
    world, petr = jana.world, jana.world.connect()
    play_out(jana)
    world.wait(DAY)
    play_out(petr)
    play_out(jana, idle_turns=20)
    you = today(jana)["you"]
    player = visit(f"{site.url}/play", script=Remote(jana), device="phone")
    player.press("Můj výsledek a rozbor")
    figures = player.page.locator(".daily-figures dd")
    expect(figures.first).to_contain_text(str(abs(you["margin"])))
    expect(figures).to_contain_text([f"{you['place']}. z 2", "2 dny"])
    player.press(player.page.locator("summary", has_text="Sdílet výsledek"))
    shared = player.page.get_by_label("Sdílet výsledek").input_value()
    assert (cards_named(shared), shared.split()[-1]) == ([], f"{site.url}/daily")


def test_a_move_after_midnight_says_that_the_day_is_over(visit, site, jana):
    player = visit(f"{site.url}/daily", script=Remote(jana), device="phone")
    player.press("Hrát rozdání dne")
    expect(player.hand).to_have_count(16)
    jana.world.wait(DAY)
    player.discard(next(card for card in player.cards_in(player.hand) if card != "JK"))
    player.sees("Den skončil dřív než partie")
    player.page.goto(f"{site.url}/daily")
    expect(player.button("Hrát rozdání dne")).to_be_visible()
