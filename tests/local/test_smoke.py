import os
import socket
import sqlite3
import subprocess
from contextlib import closing

import pytest

from tests.support.server import ZOLIK, Server
from tests.support.wire import PASSWORD
from zolik.cli import site_checks
from zolik.cli.site_checks import Failed, SiteChecks

pytestmark = pytest.mark.slow


def smoke(*arguments, password=PASSWORD):
    env = os.environ | {"ZOLIK_PASSWORD": password}
    return subprocess.run([ZOLIK, "smoke", *arguments], capture_output=True, text=True, env=env)


def test_without_an_account_it_says_what_it_left_out(server):
    run = smoke(server.url + "/")
    assert (run.returncode, run.stdout.count("ok  ")) == (0, 4)
    assert "were not checked" in run.stdout


def test_with_an_account_it_plays_lets_a_step_time_out_and_resigns(server, new_player):
    player = new_player(server)
    run = smoke(server.url, "--email", player.email)
    assert (run.returncode, run.stdout.splitlines()[-1]) == (0, "ok     a time-out")
    view = player.ok("sync", table=player.connect()["last_table"])["view"]
    assert view["ending"] == "left"
    assert any(entry["timeout"] for entry in view["recent"])


def test_it_names_a_wrong_password_and_leaves_a_live_match_alone(server, new_player):
    player = new_player(server)
    run = smoke(server.url, "--email", player.email, password="not the one")
    assert run.returncode == 1
    assert run.stderr.startswith("FAILED signing in: NotAuthorizedException")
    player.ok("practice", seats=2)
    assert "is in a match" in smoke(server.url, "--email", player.email).stderr
    assert player.connect()["view"]["status"] == "playing"


def test_it_names_a_site_that_is_down():
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        run = smoke(f"http://127.0.0.1:{deaf.getsockname()[1]}")
    assert (run.returncode, len(run.stderr.splitlines())) == (1, 1)
    assert run.stderr.startswith("FAILED the site: ")


def test_it_names_a_configuration_that_leads_browsers_nowhere(tmp_path):
    with Server(tmp_path, "--public-url", "http://127.0.0.1:9") as server:
        run = smoke(server.url)
    assert run.returncode == 1
    assert run.stderr.startswith("FAILED the configuration: the page's Content-Security-Policy")


def test_it_notices_a_dead_clock(tmp_path, new_player, monkeypatch):
    monkeypatch.setattr(site_checks, "LATE_SECONDS", 1)
    with Server(tmp_path) as server, SiteChecks(server.url) as site:
        site.page()
        site.configuration()
        site.sign_in(new_player(server).email, PASSWORD)
        with closing(sqlite3.connect(tmp_path / "games.sqlite")) as database:
            database.execute(
                "CREATE TRIGGER lose BEFORE INSERT ON alarms BEGIN SELECT RAISE(IGNORE); END"
            )
        site.practice()
        with pytest.raises(Failed, match="no push of the time-out"):
            site.time_out()
