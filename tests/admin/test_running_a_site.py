"""The operator's commands for a site that is open to strangers."""

import json
import re
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.admin.terminal import Admin, InstalledAdmin
from tests.admin.test_orders import last_words, rated_match, stopped

pytestmark = pytest.mark.slow


@pytest.fixture
def admin(server):
    return Admin("--data", server.data)


def named(new_player, server, name):
    player = new_player(server)
    player.ok("set_name", name=name)
    return player


def test_a_part_of_a_name_lists_everyone_who_has_it(server, admin, new_player):
    short, long = (named(new_player, server, name) for name in ("Křížek", "Pan Krizek"))
    assert admin.ok("find", "KRIZ").splitlines() == [
        f"player     {short.id} Křížek (rating 1500)",
        f"player     {long.id} Pan Krizek (rating 1500)",
    ]
    assert admin.ok("find", "křížek").splitlines()[-1].startswith(f"also       {long.id}")
    assert "No name holds that" in admin.refused("find", "%")


def test_a_ban_has_terms_and_cancels_a_tournament(server, admin, new_player):
    player = new_player(server)
    settings = {
        "name": "Půjčky",
        "seats": 2,
        "rounds": 1,
        "starts_at": int(time.time() + 99) * 1000,
    }
    cup = player.ok("create_tournament", **settings)["tournament"]["id"]
    assert f"organises  {cup} Půjčky" in admin.ok("find", player.id)
    admin.ok("advertise", cup)
    assert player.ok("get_tournament", tournament=cup)["tournament"]["advertised"]
    assert admin.run("ban", player.id, "--for", "a while")[0] == 2
    said = admin.ok("ban", player.id, "--reason", "Reklama", "--for", "7 D")
    assert f"cancelled their tournament {cup}" in said
    terms = last_words(player.socket)["ban"]
    assert (terms["reason"], round((terms["until"] / 1000 - time.time()) / 3600)) == (
        "Reklama",
        168,
    )
    assert re.search(r"banned until .* UTC\nreason     Reklama", admin.ok("find", player.id))


def test_a_report_is_read_as_text_and_closed(server, admin, new_player):
    reporter, suspect = new_player(server), new_player(server)
    table = rated_match(reporter, suspect)
    reporter.ok("report", player=suspect.id, reason="[b]Zdržuje[/b]\nreport 1", table=table)
    suspect.ok("resign", table=table)
    listed = admin.ok("reports")
    assert "says       [b]Zdržuje[/b] report 1\n" in listed
    (report,) = re.findall(r"^report +(\w+)", listed, re.MULTILINE)
    admin.ok("reports", "--close", report.upper())
    assert admin.ok("reports") == "Open reports: 0\n"
    assert report in admin.ok("reports", "--closed")
    assert report in admin.ok("reports", "--about", suspect.email)
    assert admin.refused("reports", "--close", "none") == "No report has that id."
    assert "only one of" in admin.refused("reports", "--closed", "--close", report)

    assert re.search(rf"1 +1 +1 +\+0  {suspect.id}", admin.ok("rivals", reporter.id))
    assert admin.ok("reset-rating", suspect.id).endswith(" to 1500\n")


def test_an_added_word_binds_new_names_but_not_the_operator(server, admin, new_player):
    bearer, other = named(new_player, server, "Starý Ťulpas"), new_player(server)
    assert bearer.id in admin.ok("words", "--offensive", "ŤULPAS*")
    assert other.send("set_name", name="Tulpasek")["objection"] == "offensive"
    assert "added: ťulpas*" in admin.ok("words")
    admin.ok("words", "--remove", "ťulpas*")
    other.ok("set_name", name="Tulpasek")
    admin.ok("rename", other.id, "Správce")
    assert "Every name is indexed" in admin.ok("index-names", "--again")


def test_a_drain_waits_for_live_tables_and_outlives_a_restart(server, admin, new_player):
    players = new_player(server), new_player(server)
    table = rated_match(*players)
    counts = json.loads(admin.ok("stats", "--json"))
    assert (counts["live_tables"], counts["draining"]) == (1, False)
    assert counts["today"]["active"] >= 2
    admin.ok("announce", "Restart ve 22:00.", "--english", "Restart at 22:00.", "--for", "2h")
    admin.ok("drain")
    with stopped(server):
        code, _, complaint = admin.run("drain", "--wait")
    assert (code, "No server is running" in complaint) == (1, True)
    players[0].connect()
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(InstalledAdmin(*admin.flags).ok, "drain", "--wait")
        time.sleep(3)
        assert not waiting.done()
        players[0].ok("resign", table=table)
        assert waiting.result(60).endswith("No table is live.\n")
    with stopped(server):
        assert "Draining" in admin.ok("stats")
    assert "zolik admin drain --undo" in server.output
    player = new_player(server)
    assert player.send("practice", seats=2)["maintenance"]
    assert player.ok("ping")["notice"]["english"] == "Restart at 22:00."
    admin.ok("drain", "--undo")
    admin.ok("announce", "--clear")
    assert player.ok("ping").keys() == {"type", "id", "now"}
    assert "either a notice" in admin.refused("announce")
