"""`zolik bot` and `zolik bots`, used rightly and wrongly."""

import signal
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from tests.client.people import ONE_DEAL, meanwhile, new_name, zolik
from tests.support.wire import PASSWORD, SocketPlayer, new_email
from zolik.client import Client, ClientError, Stopped, computer_move
from zolik.client.site import origin_of


def one_line(run):
    assert run.exit_code == 1
    [line] = run.stderr.splitlines()
    return line


def test_bots_are_made_and_kept_while_the_owners_browser_stays_connected(site):
    with SocketPlayer(site.url) as browser:
        env = {"ZOLIK_SERVER": site.url, "ZOLIK_EMAIL": browser.email, "ZOLIK_PASSWORD": PASSWORD}
        name = f"Ž{new_name()}"
        first = zolik("bots", "create", name, **env).stdout
        assert "name_taken" in one_line(zolik("bots", "create", name, **env))
        assert "offline" in zolik("bots", "list", **env).stdout
        second = zolik("bots", "token", name.upper(), **env).stdout
        with pytest.raises(Stopped):
            Client(site.url, first)
        with Client(site.url, second) as bot:
            assert bot.request("get_player")["player"]["name"] == name
        zolik("bots", "revoke", name, **env)
        assert "no token" in zolik("bots", "list", **env).stdout
        assert f"Your bots: {name}" in one_line(zolik("bots", "delete", "other", **env))
        assert zolik("bots", "delete", name, typed="n\n", **env).exit_code == 1
        assert zolik("bots", "delete", name, "--yes", **env).exit_code == 0
        assert zolik("bots", "list", **env).stdout == ""
        assert browser.ok("ping")
        assert browser.pushes("replaced") == []


def test_signing_up_asks_for_what_is_missing_and_never_shows_the_password(site):
    email, create = new_email(), ("bots", "create", new_name(), "--server", site.url)
    typed = f"{email}\n{PASSWORD}\n{PASSWORD}\n"
    assert "--sign-up" in zolik(*create, typed=typed).stderr
    run = zolik(*create, "--sign-up", typed=typed)
    assert run.exit_code == 0
    assert PASSWORD not in run.output
    other = zolik(*create, "--sign-up", ZOLIK_EMAIL=email, ZOLIK_PASSWORD="another password")
    assert "another password" in one_line(other)
    short = zolik(*create, "--sign-up", ZOLIK_EMAIL=new_email(), ZOLIK_PASSWORD="short")
    assert "InvalidPassword" in one_line(short)


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (None, "neither a level (easy, normal, expert) nor a file"),
        (b"x = 1\ndef choose(view)\n", "line 2: SyntaxError"),
        (b"def pick(view): pass", "defines no function choose"),
        (b"choose = 3", "defines no function choose"),
        (b"\nimport no_such_module", "line 2: ModuleNotFoundError"),
        (b"raise SystemExit", "line 1: SystemExit"),
        (b"def choose(): pass", "one argument"),
        (b"async def choose(view): pass", "must not be async"),
        (b"\x00\x01\x80", "mine.py"),
    ],
)
def test_a_file_that_is_no_strategy_is_named_before_anything_is_played(site, source, cause):
    if source is not None:
        Path("mine.py").write_bytes(source)
    assert cause in one_line(zolik("bot", "mine.py", "--server", site.url))
    assert cause in one_line(zolik("arena", "easy", "mine.py"))


@pytest.mark.parametrize(
    ("token", "cause"),
    [(None, "set ZOLIK_TOKEN"), (" ", "set ZOLIK_TOKEN"), ("žádný & token", "refuses the token")],
)
def test_a_missing_or_wrong_token(site, token, cause):
    assert cause in one_line(zolik("bot", "easy", "--server", site.url, ZOLIK_TOKEN=token))


def test_no_server():
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{deaf.getsockname()[1]}"
        line = one_line(zolik("bot", "easy", "--server", address, ZOLIK_TOKEN="token"))
    assert line.startswith(f"Cannot reach http://{address}")


@pytest.mark.parametrize(
    ("address", "origin"),
    [
        ("localhost:8000", "http://localhost:8000"),
        (" 192.168.1.5:8000/ ", "http://192.168.1.5:8000"),
        ("[::1]:8000", "http://[::1]:8000"),
        ("Zolik.example.org/join/ABC", "https://zolik.example.org"),
        ("HTTP://zolik.example.org", "http://zolik.example.org"),
        ("ws://127.0.0.1:8000/ws", "http://127.0.0.1:8000"),
    ],
)
def test_an_address_is_understood(address, origin):
    assert origin_of(address) == origin


@pytest.mark.parametrize("address", ["", "http://", "file:///etc", "a b", "host:port", "[::1"])
def test_what_is_no_address_is_refused(address):
    with pytest.raises(ClientError, match="must be like"):
        origin_of(address)


@pytest.mark.parametrize(
    ("flags", "code", "cause"),
    [
        (["--table", "CCCCCC"], 1, "No table has that code"),
        (["--tournament", "none"], 1, "not_found"),
        (["--table", "C", "--practice", "easy"], 2, "only one of"),
        (["--practice", "hard"], 2, "hard"),
        (["--practice", "easy", "--rules", '{"dealz": 1}'], 2, "dealz"),
        (["--seats", "5"], 2, "--seats"),
    ],
)
def test_a_place_that_cannot_be_played_at(owner, flags, code, cause):
    run = zolik("bot", "easy", "--server", owner.url, *flags, ZOLIK_TOKEN=owner.new_token())
    assert (run.exit_code, cause in run.stderr) == (code, True)


def test_practice_gives_up_an_unfinished_one_and_plays_as_many_as_asked(owner):
    token = owner.new_token()
    with Client(owner.url, token) as bot:
        bot.request("practice", seats=2)
        flags = "--practice", "EASY", "--seats", 3, "--rules", '{"deals": 1}', "--matches", 2
        run = zolik("bot", "Normal", "--server", owner.url[7:], *flags, ZOLIK_TOKEN=token)
        assert run.stdout.count("Finished in place") == 2
        assert [len(match["players"]) for match in bot.history()] == [3, 3, 2]


def test_a_bot_that_starts_again_takes_up_its_match_or_leaves_it(owner):
    token, other = owner.new_token(), owner.new_bot()
    with Client(owner.url, token) as bot:
        for flags, ending in (([], "deals"), (["--leave"], "left")):
            code = other.request("create_table", seats=2, rules=ONE_DEAL | {"target": 2000})["code"]
            bot.request("join_table", code=code)
            played = meanwhile(other.join_table, computer_move, code) if not flags else None
            link = f"{owner.url}/join/{code}"
            arguments = "bot", "easy", "--server", owner.url, "--table", link, *flags
            assert zolik(*arguments, ZOLIK_TOKEN=token).exit_code == 0
            assert played is None or played.result()
            assert next(other.history())["ending"] == ending


def test_ctrl_c_gives_up_the_seat_at_a_table_that_is_filling(owner):
    code = owner.client.request("create_table", seats=3)["code"]
    bot = owner.start("easy", "--table", code, token=owner.new_token())
    assert code in bot.stdout.readline()
    bot.send_signal(signal.SIGINT)
    assert bot.stdout.read().startswith("Stopped.")
    assert bot.wait() == 130
    assert len(owner.client.request("hello")["waiting"]["players"]) == 1


def test_help_loads_neither_the_client_nor_the_models():
    script = "import sys, zolik.cli.main; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert {"zolik.client", "pydantic", "websockets"}.isdisjoint(loaded)
