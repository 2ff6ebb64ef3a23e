"""Getting everybody to the table while phones sleep."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.support.remote import Remote
from tests.support.rooms import Family
from tests.support.world import World


@pytest.fixture
def family(sqlite_store):
    return Family(World(sqlite_store))


@pytest.fixture
def phone(visit, site, family):
    """Máma's, in the lobby."""
    family.host.ok("set_name", name="Jana")
    remote = Remote(family.host)
    player = visit(f"{site.url}/play", script=remote, device="phone")
    player.sees("Neděle")
    player.remote = remote
    return player


def drop(phone):
    """The socket dies, and the page makes another."""
    lost = phone.remote.client
    lost.disconnect()
    lost.socket.close()
    phone.until(lambda: phone.remote.client is not lost)


def test_whoever_sits_down_can_start_without_the_caller(phone, family):
    family.guests[0].ok("create_table", seats=4, **family.here)
    phone.press("Přisednout")
    phone.press("Začít ve dvou")
    expect(phone.hand.first).to_be_visible()


def test_a_wish_to_resume_outlives_a_reload_and_a_connection_on_any_page(phone, family):
    other = family.guests[0]
    other.ok("create_table", seats=2, **family.here)
    phone.press("Přisednout")
    expect(phone.hand.first).to_be_visible()
    other.ok("adjourn", table=other.table)

    def is_ready():
        return other.sync()["adjournment"]["ready"] == [1 - other.view["seat"]]

    phone.press("Dohrát")
    phone.sees("Ještě chybí")
    phone.page.reload()
    phone.sees("Ještě chybí")
    phone.press("Zpět do party")
    phone.sees("Čekáte na dohrání")
    drop(phone)
    phone.until(is_ready)
    other.ok("resume", table=other.table)
    expect(phone.hand.first).to_be_visible()


def test_a_practice_table_tells_of_a_missed_call_and_of_a_wish_to_resume(phone, family):
    other = family.guests[0]
    phone.press("Hrát proti počítači")
    expect(phone.hand.first).to_be_visible()
    phone.remote.is_reachable = False
    other.ok("create_table", seats=2, **family.here)
    phone.remote.is_reachable = True
    drop(phone)
    phone.sees("Neděle: čeká se u stolu.")

    phone.press("Vstoupit")
    phone.press("Přisednout")
    expect(phone.page.get_by_role("button", name="Povídání")).to_be_visible()
    other.ok("adjourn", table=(table := other.table))
    phone.sees("Partie je přerušená")
    expect(phone.page.get_by_text("Vaše partie skončila")).to_have_count(0)

    phone.press("Zpět do party")
    phone.press("Herna")
    phone.press("Hrát proti počítači")
    expect(phone.hand.first).to_be_visible()
    other.ok("resume", table=table)
    phone.sees("chce dohrát přerušenou partii")
    phone.press("Dohrát")
    phone.until(lambda: other.view["status"] == "playing")


def test_the_lobby_marks_talk_until_it_is_read(site, phone, family):
    family.guests[0].ok("say", text="Ve tři hrajeme!", **family.here)
    phone.press(phone.page.get_by_text("Nová zpráva"))
    phone.sees("Ve tři hrajeme!")
    asked = phone.remote.count("get_talk")
    phone.page.goto(f"{site.url}/play")
    phone.until(lambda: phone.remote.count("get_talk") > asked)
    family.host.world.wait(1000)
    family.guests[0].ok("say", text="Nebo ve čtyři.", **family.here)
    phone.sees("Nová zpráva")  # One, and not two.


def test_a_member_who_is_removed_leaves_the_waiting_table_at_once(phone, family):
    heir = family.guests[0]
    phone.remote.client.ok("change_room", host=heir.id, **family.here)
    phone.press(phone.page.get_by_role("link", name="Neděle"))
    phone.press("Svolat ke hře")
    phone.sees("Stůl party")
    heir.ok("remove_member", player=family.host.id, **family.here)
    expect(phone.page).to_have_url(re.compile(f"/room/{family.id}$"))
