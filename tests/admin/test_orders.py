"""Orders for a data folder, whose server may be running or stopped."""

import json
import os
import sqlite3
import time
import unicodedata
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

import pytest
from websockets.exceptions import ConnectionClosedOK, InvalidStatus
from websockets.sync.client import connect

from tests.admin.terminal import Admin, InstalledAdmin
from tests.support.wire import PASSWORD, auth
from zolik.local.admin import mailbox, ordering
from zolik.local.folder import locked_folder

pytestmark = pytest.mark.slow


@pytest.fixture
def admin(server):
    return Admin("--data", server.data)


@contextmanager
def stopped(server):
    server.kill()
    try:
        yield
    finally:
        server.start()


def bots_socket(server, token):
    return connect(f"ws://127.0.0.1:{server.port}/ws?token={token}", proxy=None)


def last_words(socket):
    """The last message before the server closes it."""
    *_, last = iter(socket)
    with pytest.raises(ConnectionClosedOK):
        socket.recv(timeout=0)
    return json.loads(last)


def rated_match(*players):
    for player in players:
        player.ok("join_queue", seats=2)
    return players[0].wait_until(bool)["table"]


def running_tournament(organiser, other):
    settings = {"name": "Jarní pohár", "seats": 2, "rounds": 3}
    made = organiser.ok("create_tournament", **settings, starts_at=int(time.time() + 600) * 1000)
    which = {"tournament": made["tournament"]["id"]}
    for player in (organiser, other):
        player.ok("join_tournament", **which)
    organiser.ok("start_tournament", **which)
    organiser.wait_until(bool)
    return which


def test_a_player_is_found_by_id_name_or_address_however_it_is_typed(server, admin, new_player):
    player = new_player(server)
    player.ok("set_name", name="Žluté eso")
    bot = player.ok("create_bot", name="[b]Robot[/b]")
    table = player.ok("practice", seats=2)["view"]["table"]
    decomposed = unicodedata.normalize("NFD", " žLUTÉ   eso\r\n")
    for text in (player.id.upper(), decomposed, f" {player.email.upper()}"):
        assert admin.ok("find", text).splitlines() == [
            f"player     {player.id} Žluté eso",
            "access     allowed",
            "rating     1500, provisional (rated matches: 0)",
            f"table      {table} (practice, playing)",
            f"has bot    {bot['player']['id']} [b]Robot[/b] (rating 1500)",
        ]
    assert f"owner      {player.id}" in admin.ok("find", "[B]robot[/b]")
    assert admin.ok("find", "LUTE e") == admin.ok("find", player.id)
    assert "accents" in admin.refused("ban", "zlute eso")
    auth(server.url, "SignUp", Username="unseen@example.org", Password=PASSWORD)
    assert "never connected" in admin.refused("ban", "unseen@example.org")


def test_a_name_that_is_anothers_address_gets_nobody_banned(server, admin, new_player):
    victim, impostor = new_player(server), new_player(server)
    impostor.ok("set_name", name=victim.email)
    assert admin.ok("find", victim.email).count("player     ") == 2
    assert "give an id" in admin.refused("ban", victim.email)
    for player in (victim, impostor):
        player.ok("ping")


def test_renaming_frees_the_old_name_and_takes_no_other_players(server, admin, new_player):
    player, other = new_player(server), new_player(server)
    player.ok("set_name", name="Sprosťák")
    said = admin.ok("rename", "sprosťák", " Tichý  hráč ")
    assert said == f"Renamed {player.id} Sprosťák to Tichý hráč\n"
    other.ok("set_name", name="Sprosťák")
    assert admin.refused("rename", player.id, "SPROSŤÁK") == "Another player has that name."
    assert "2 to 24 characters" in admin.refused("rename", player.id, "x")
    assert "control" in admin.refused("rename", player.id, "\x1b[2J")
    assert player.ok("get_player")["player"]["name"] == "Tichý hráč"


def test_a_ban_ends_the_connections_of_a_player_and_their_bots(server, new_player):
    admin = InstalledAdmin("--data", server.data)
    player, rival = new_player(server), new_player(server)
    token = player.ok("create_bot", name="Hrubián")["token"]
    rated_match(rival, player)
    with bots_socket(server, token) as bot:
        bot.send(json.dumps({"action": "hello", "id": "1"}))
        bot_id = json.loads(bot.recv(timeout=30))["player"]["id"]
        assert f"and their bot {bot_id} Hrubián" in admin.ok("ban", player.email)
        for socket in (player.socket, bot):
            assert last_words(socket) == {"type": "dismissed", "reason": "banned"}
    assert rival.wait_until(lambda view: view["status"] == "finished")["ending"] == "left"
    for each in (token, player.tokens["AccessToken"]):
        with pytest.raises(InvalidStatus, match="403"), bots_socket(server, each):
            pass
    assert "unban the owner" in admin.refused("unban", bot_id)
    admin.ok("unban", player.id)
    player.connect()
    with bots_socket(server, token) as bot:
        assert bot.response.status_code == 101


def test_a_table_is_shown_without_its_cards_and_ended_without_a_result(server, admin, new_player):
    players = new_player(server), new_player(server)
    table = rated_match(*players)
    shown = admin.ok("show-table", f"{server.url}/table/{table.upper()}/?lang=cs")
    assert "status     playing" in shown
    assert all(player.id in shown for player in players)
    assert not [card for card in players[0].view["hand"] if card in shown.replace("UTC", "")]
    for _ in range(2):
        assert admin.ok("end-table", table) == f"Table {table} is ended.\n"
    for player in players:
        assert player.wait_until(lambda view: view["ending"])["ending"] == "cancelled"
        assert player.ok("get_profile")["ratings"] == []
    players[0].ok("resign", table=players[0].ok("practice", seats=2)["view"]["table"])
    assert "already over" in admin.ok("end-table", players[0].table)
    assert admin.refused("end-table", "none") == "No table has that id."


def test_a_running_tournament_is_cancelled_and_its_match_goes_on(server, admin, new_player):
    organiser = new_player(server)
    which = running_tournament(organiser, new_player(server))
    assert f"{which['tournament']}, round 1" in admin.ok("show-table", organiser.table)
    link = f"{server.url}/tournament/{which['tournament']}"
    assert "Jarní pohár" in admin.ok("cancel-tournament", link)
    assert organiser.ok("get_tournament", **which)["tournament"]["status"] == "cancelled"
    assert organiser.sync()["status"] == "playing"
    assert admin.refused("cancel-tournament", "none") == "No tournament has that id."


def test_every_order_works_while_the_server_is_stopped_and_costs_no_turn(server, admin, new_player):
    organiser, banned, pardoned, host, guest = (new_player(server) for _ in range(5))
    which = running_tournament(organiser, banned)
    admin.ok("ban", pardoned.id)
    guest.ok("join_table", code=host.ok("create_table", seats=2)["code"])
    deadline = guest.view["deadline"]
    with stopped(server):
        # As if it had stopped an hour ago.
        with closing(sqlite3.connect(server.data / "games.sqlite")) as games, games:
            games.execute("UPDATE heartbeat SET at = at - 3600000")
        admin.ok("rename", organiser.email, "Pořadatel")
        assert organiser.id in admin.ok("find", "POŘADATEL")
        admin.ok("cancel-tournament", which["tournament"])
        admin.ok("end-table", organiser.table)
        admin.ok("ban", banned.id)
        admin.ok("unban", pardoned.id)
        assert "moves in the match: 0" in admin.ok("show-table", guest.table)
    assert organiser.connect()["player"]["name"] == "Pořadatel"
    assert organiser.sync()["ending"] == "cancelled"
    assert organiser.ok("get_tournament", **which)["tournament"]["status"] == "cancelled"
    with pytest.raises(InvalidStatus, match="403"):
        banned.connect()
    pardoned.connect()
    assert 3_600_000 <= guest.connect()["view"]["deadline"] - deadline < 2 * 3_600_000


def test_orders_given_at_once_each_get_their_own_answer(server, new_player):
    players = [new_player(server) for _ in range(4)]

    def find(player):
        return mailbox.Mailbox(server.data).send(mailbox.Order("find", player.id)) or find(player)

    with ThreadPoolExecutor(len(players)) as pool:
        for player, report in zip(players, pool.map(find, players), strict=True):
            assert player.id in report.lines[0]
    assert list((server.data / "orders").iterdir()) == []


def test_an_order_that_nobody_answers_is_never_carried_out(server, admin, new_player, monkeypatch):
    player = new_player(server)
    monkeypatch.setattr(ordering, "PATIENCE_SECONDS", 0.5)
    with stopped(server):
        with locked_folder(server.data):
            assert "nothing was done" in admin.refused("ban", player.id)
        left_behind = server.data / "orders" / "of-a-killed-command.order"
        left_behind.write_text(json.dumps({"verb": "ban", "subject": player.id}))
        os.utime(left_behind, (0, 0))
    monkeypatch.undo()
    assert "access     allowed" in admin.ok("find", player.id)
    assert not left_behind.exists()


def test_a_mistyped_folder_is_not_made(tmp_path):
    for words in (["find", "somebody"], ["backup", tmp_path]):
        assert "not a data folder" in Admin("--data", tmp_path / "typo").refused(*words)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(("number", "cause"), [(1, "earlier"), (99, "newer")])
def test_another_releases_folder_is_left_as_it_is(tmp_path, number, cause):
    for name in ("games.sqlite", "accounts.sqlite"):
        with closing(sqlite3.connect(tmp_path / name)) as database:
            database.execute(f"PRAGMA user_version = {number}")
    before = (tmp_path / "games.sqlite").read_bytes()
    assert cause in Admin("--data", tmp_path).refused("ban", "somebody")
    assert (tmp_path / "games.sqlite").read_bytes() == before


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--data", "here", "--stage", "prod"], "not both"),
        (["--region", "eu-west-1"], "goes with --stage"),
        (["--stage", "my stage"], "--stage must be"),
        (["--stage", "prod", "--region", "Frankfurt"], "--region must be"),
    ],
)
def test_flags_that_make_no_sense(flags, cause):
    assert cause in Admin(*flags).refused("find", "somebody")


@pytest.mark.parametrize("text", [" ", "x" * 321, "\udcff"])
def test_text_that_can_name_nobody(text):
    code, _, stderr = Admin().run("find", text)
    assert (code, "Invalid value" in stderr) == (2, True)
