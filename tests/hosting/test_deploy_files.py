"""The files in `deploy/`, by their own programs' validators, and at work."""

import os
import re
import shlex
import shutil
import socket
import subprocess
from pathlib import Path

import pytest

from tests.browser.support import debian
from tests.client.people import eventually
from tests.support.server import ZOLIK, Server
from tests.support.wire import PASSWORD, SocketPlayer, auth, http, new_email
from zolik.local.accounts.attempts import SIGN_UPS

pytestmark = pytest.mark.slow

DEPLOY = Path(__file__).parents[2] / "deploy"
INSTALLED = "/opt/zolik/bin/zolik"


def program(name, package):
    if not shutil.which(name):
        debian.install(package)
    return name


def commands(unit, **replaced):
    text = (DEPLOY / unit).read_text("utf-8").replace("\\\n", "").replace(INSTALLED, ZOLIK)
    for old, new in replaced.items():
        text = text.replace(old, str(new))
    return [shlex.split(line) for line in re.findall(r"^ExecStart=(.*)", text, re.MULTILINE)]


def test_systemd_finds_no_fault_in_the_units(tmp_path):
    def verify(change):
        for unit in (*DEPLOY.glob("*.service"), *DEPLOY.glob("*.timer")):
            (tmp_path / unit.name).write_text(change(unit.read_text().replace(INSTALLED, ZOLIK)))
        command = [program("systemd-analyze", "systemd"), "verify", *tmp_path.iterdir()]
        done = subprocess.run(command, capture_output=True, text=True)
        return done.returncode, [line for line in done.stderr.splitlines() if "zolik" in line]

    assert verify(str) == (0, [])
    assert verify(lambda text: text.replace("Restart=always", "Restart=often"))[1]


def test_the_units_commands_serve_with_the_settings_and_back_up(tmp_path):
    lines = shlex.split((DEPLOY / "zolik.env").read_text("utf-8"), comments=True)
    env = dict(line.split("=", 1) for line in lines)
    data, backups = tmp_path / "zolik", tmp_path / "zolik-backups"
    [(_, _, *words)] = commands("zolik.service", **{"/var/lib": tmp_path})
    words.remove("$ZOLIK_FLAGS")
    flags = [env.get(word.strip("${}"), word) for word in words] + env["ZOLIK_FLAGS"].split()
    backups.mkdir()
    (old := backups / "zolik-old.zip").touch()
    os.utime(old, (0, 0))
    with Server(data, *flags, env=env) as server:
        assert b'"operator":"Your name and address"' in http(f"{server.url}/config.json")[2]
        for command in commands("zolik-backup.service", **{"/var/lib": tmp_path}):
            subprocess.run(command, check=True)
    assert [file != old for file in backups.iterdir()] == [True]


def caddy(folder, verb, text):
    (folder / "Caddyfile").write_text(text)
    home = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    command = [program("caddy", "caddy"), verb, "--config", folder / "Caddyfile"]
    with (folder / "log").open("w") as log:
        return subprocess.Popen(command, env=os.environ | home, stdout=log, stderr=log)


def test_caddy_accepts_its_file(tmp_path):
    text = (DEPLOY / "Caddyfile").read_text()
    assert caddy(tmp_path, "validate", text).wait() == 0
    assert caddy(tmp_path, "validate", text.replace("max_size", "most")).wait() != 0


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def test_through_caddy_a_socket_works_an_address_cannot_be_forged_and_no_token_is_logged(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    url = f"http://127.0.0.1:{port}"
    with Server(tmp_path / "data", "--public-url", url) as server:
        text = (DEPLOY / "Caddyfile").read_text().replace(":8000", f":{server.port}")
        text = text.replace("zolik.example.org {", f"{url} {{\n\tbind 127.0.0.1")
        proxy = caddy(tmp_path, "run", text.replace("\n{\n", "\n{\n\tadmin off\n", 1))
        try:
            eventually(lambda: is_listening(port))
            with SocketPlayer(url) as player:
                assert player.ok("practice", seats=2)["view"]["hand"]
            forged = [{"X-Forwarded-For": f"192.0.2.{number}"} for number in range(SIGN_UPS)]
            *_, last = (
                auth(url, "SignUp", each, Username=new_email(), Password=PASSWORD)
                for each in forged
            )
            assert last["__type"] == "TooManyRequestsException"
            server.kill()
            assert http(f"{url}/ws?token={player.token}&explain=1")[0] == 502
            eventually(lambda: "explain=1" in (tmp_path / "log").read_text())
        finally:
            proxy.terminate()
            proxy.wait()
    assert player.token not in (tmp_path / "log").read_text()
