"""Whole tournaments of bots against the real server."""

import json
import re
import threading
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest

from tests.client.people import ONE_DEAL, Owner, eventually, meanwhile, zolik
from tests.support.dynamo import served_dynamodb
from tests.support.server import Server
from zolik.client import Client, Refused, computer_move, link

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("impatient")]


def announce(client, **settings):
    usual = {"name": "Cup", "seats": 2, "rounds": 1, "break_seconds": 0, "with_bots": True}
    later = {"starts_at": int(time.time() + 3600) * 1000, "rules": ONE_DEAL}
    return client.request("create_tournament", **usual | later | settings)["tournament"]["id"]


def state(client, cup):
    time.sleep(0.3)  # Within the limit on requests.
    return client.request("get_tournament", tournament=cup)["tournament"]


def test_bots_make_a_tournament_and_play_it_out(owner):
    organiser, bots = owner.new_bot(), [owner.new_bot() for _ in range(3)]
    cup = announce(organiser, rounds=2)
    playing = [meanwhile(bot.play_tournament, computer_move, cup) for bot in bots]
    eventually(lambda: state(organiser, cup)["entrants"] == 3)
    organiser.request("start_tournament", tournament=cup)
    ends = [each.result() for each in playing]
    assert {(end["status"], end["round"]) for end in ends} == {("finished", 2)}
    assert sum(end["you"]["points"] for end in ends) == 4  # A table and a bye in each round.
    assert all(end["you"] in end["standings"] for end in ends)


def test_a_bot_stops_when_it_is_withdrawn_or_the_tournament_is_cancelled(owner):
    cup, token = announce(owner.client), owner.new_token()
    with Client(owner.url, token) as bot, Client(owner.url, token) as same_bot:
        leaving = meanwhile(bot.play_tournament, computer_move, cup)
        staying = meanwhile(owner.new_bot().play_tournament, computer_move, cup)
        eventually(lambda: state(owner.client, cup)["entrants"] == 2)
        same_bot.request("leave_tournament", tournament=cup)
        assert not leaving.result()["entered"]
    owner.client.request("cancel_tournament", tournament=cup)
    assert staying.result()["status"] == "cancelled"


def test_practice_never_resigns_a_match_that_began_meanwhile(owner, monkeypatch):
    bot, rival = owner.new_bot(), owner.new_bot()
    code = bot.request("create_table", seats=2, rules=ONE_DEAL)["code"]
    bot.request("practice", seats=2)
    request, rivalry = link.Link.request, []

    def seat_after_hello(self, action, *fields, **options):
        reply = request(self, action, *fields, **options)
        if action == "hello" and not rivalry:
            rivalry.append(None)
            rival.request("join_table", code=code)
            rivalry.append(meanwhile(rival.join_table, computer_move, code))
        return reply

    monkeypatch.setattr(link.Link, "request", seat_after_hello)
    bot.practice(computer_move, rules=ONE_DEAL)
    assert rivalry[1].result()["ending"] == "deals"


def test_a_tournament_for_people_refuses_a_bot(owner):
    with pytest.raises(Refused, match="not open to bots"):
        owner.new_bot().play_tournament(computer_move, announce(owner.client, with_bots=False))


def test_a_bot_that_ran_out_of_time_joins_again_unless_it_is_then_withdrawn(owner):
    cup = announce(owner.client, rounds=2, break_seconds=3600, rules={"step_seconds": 2})
    token, awake = owner.new_token(), threading.Event()
    with Client(owner.url, token) as sleeper, Client(owner.url, token) as same_bot:
        sleeping = meanwhile(
            sleeper.play_tournament, lambda view: awake.wait() and computer_move(view), cup
        )
        meanwhile(owner.new_bot().play_tournament, computer_move, cup)
        eventually(lambda: state(owner.client, cup)["entrants"] == 2)
        owner.client.request("start_tournament", tournament=cup)
        eventually(lambda: not state(same_bot, cup)["entered"])
        awake.set()
        eventually(lambda: state(same_bot, cup)["entered"])
        same_bot.request("leave_tournament", tournament=cup)
        assert not sleeping.result(timeout=60)["entered"]


@contextmanager
def served(folder, store):
    with ExitStack() as stack:
        flags, env = [], {}
        if store == "dynamodb":
            flags, env = ["--dynamodb", "cup"], stack.enter_context(served_dynamodb())
        yield stack.enter_context(Server(folder, *flags, env=env))


def printed_until(process, words):
    printed = ""
    while words not in printed:
        line = process.stdout.readline()
        assert line, printed
        printed += line
    return printed


@pytest.mark.parametrize("store", ["sqlite", "dynamodb"])
def test_a_tournament_outlives_a_drop_out_and_a_killed_server(tmp_path, store):
    # Round 2 stands still for as long as the test wants.
    Path("held.py").write_text(
        "import os, time\n"
        "from zolik.client import computer_move\n"
        "def choose(view):\n"
        "    while view['tournament']['round'] == 2 and not os.path.exists('go'):\n"
        "        time.sleep(0.1)\n"
        "    return computer_move(view)\n"
    )
    with served(tmp_path / "data", store) as server, Owner(server.url) as owner:
        client, tokens = owner.client, [owner.new_token() for _ in range(5)]
        cup = announce(client, rounds=3, seats=3)
        quitter, *bots = [owner.start("held.py", "--tournament", cup, token=t) for t in tokens]
        eventually(lambda: state(client, cup)["entrants"] == 5)
        client.request("start_tournament", tournament=cup)
        # All must have seen their table, for the quitter's leaving ends a table of two at once.
        _, *outputs = [printed_until(bot, "Round 2: Playing") for bot in (quitter, *bots)]
        quitter.kill()
        server.kill()
        server.start()
        flags = "--server", server.url, "--tournament", cup, "--leave"
        assert zolik("bot", "easy", *flags, ZOLIK_TOKEN=tokens[0]).exit_code == 0
        Path("go").touch()

        outputs = [so_far + bot.communicate()[0] for so_far, bot in zip(outputs, bots, strict=True)]
        assert [bot.returncode for bot in bots] == [0] * 4, outputs
        end = state(client, cup)
        places = {row["player"]: row["place"] for row in end["standings"]}
        assert (end["status"], len(places)) == ("finished", 5)
        for token, output in zip(tokens[1:], outputs, strict=True):
            assert re.findall(r"Round (\d): Playing", output) == ["1", "2", "3"]
            assert f"Cup is over: place {places[owner.ids[token]]} of 5" in output
        rounds = [client.request("get_round", tournament=cup, round=n)["tables"] for n in (1, 2, 3)]
        seated = [[seat["player"] for t in tables for seat in t["players"]] for tables in rounds]
        assert list(map(len, seated)) == [len(set(each)) for each in seated] == [5, 5, 4]
        assert {seat["kind"] for table in rounds[2] for seat in table["players"]} == {"bot"}
        assert sum(row["points"] for row in end["standings"]) == 7  # Half a point a seat.
        for table in (table["table"] for tables in rounds for table in tables):
            Path("match.json").write_text(json.dumps(client.download_match(table)))
            assert zolik("verify", "match.json").exit_code == 0
    assert "Traceback" not in server.output
