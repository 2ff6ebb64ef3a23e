"""A room through the library."""

from concurrent.futures import ThreadPoolExecutor

from tests.support.wire import SocketGuest
from zolik.client import Client, computer_move, new_guest_token


def test_a_bot_hears_a_rooms_talk_and_comes_when_it_is_called(owner):
    host, bot = owner.new_bot(), owner.new_bot()
    room = host.request("create_room", name="Dílna", rules={"deals": 1})["room"]
    bot.request("join_room", code=room["code"])
    bot.request("hello")
    host.request("say", room=room["id"], text="Hrajeme?")
    code = host.request("create_table", seats=2, room=room["id"])["code"]

    heard = []
    with ThreadPoolExecutor() as pool:
        hosting = pool.submit(host.join_table, computer_move, code)
        for push in bot.listen(60):
            heard.append(push.get("text"))
            if push["type"] == "called":
                assert bot.join_table(computer_move, push["code"])["room"] == room["id"]
                break
        assert hosting.result()["status"] == "finished"
    assert "Hrajeme?" in heard
    assert {push["type"] for push in bot.listen(0.2)} == {"room_changed"}
    assert [m["matches"] for m in bot.request("get_room", room=room["id"])["room"]["members"]] == [
        1,
        1,
    ]


def test_a_persons_program_stops_when_its_match_is_adjourned(site):
    with (
        SocketGuest(site.url) as person,
        Client(site.url, new_guest_token()) as program,
        ThreadPoolExecutor() as pool,
    ):
        playing = pool.submit(
            program.join_table, computer_move, person.ok("create_table", seats=2)["code"]
        )
        person.wait_until(bool)
        if person.is_to_move:
            person.play()
        person.wait_until(lambda view: view["turn"] == view["seat"])
        person.ok("adjourn", table=person.table)
        assert playing.result(60)["adjourned"]
