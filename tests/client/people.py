"""An owner of bots, and the command as they would run it."""

import os
import secrets
import subprocess
import threading
import time
from concurrent.futures import Future
from contextlib import ExitStack

from typer.testing import CliRunner

from tests.support.server import ZOLIK
from tests.support.wire import PASSWORD, new_email
from zolik.cli.main import app
from zolik.client import Client, sign_up

ONE_DEAL = {"deals": 1}


class Owner(ExitStack):
    def __init__(self, url):
        super().__init__()
        self.url, self.email = url, new_email()
        self.ids = {}  # Of the bots, by token.
        sign_up(url, self.email, PASSWORD)
        self.client = self.enter_context(Client(url, email=self.email, password=PASSWORD))

    def new_token(self):
        made = self.client.request("create_bot", name=new_name())
        self.ids[made["token"]] = made["player"]["id"]
        return made["token"]

    def new_bot(self, url=None):
        return self.enter_context(Client(url or self.url, self.new_token()))

    def start(self, *arguments, token):
        """`zolik bot` in a process of its own, with all that it prints on one pipe."""
        process = subprocess.Popen(
            [ZOLIK, "bot", *arguments, "--server", self.url],
            env=os.environ | {"ZOLIK_TOKEN": token},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )
        self.enter_context(process)
        self.callback(process.kill)
        return process


def new_name():
    return f"Robot {secrets.token_hex(4)}"


def zolik(*arguments, typed=None, **env):
    """The command, in this process. An exception that it lets out fails the test."""
    return CliRunner().invoke(app, list(map(str, arguments)), typed, env, catch_exceptions=False)


def meanwhile(function, *arguments, **options):
    future = Future()

    def run():
        try:
            future.set_result(function(*arguments, **options))
        except BaseException as error:
            future.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return future


def eventually(condition, seconds=120):
    give_up = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < give_up, "it never came about"
        time.sleep(0.05)
    return found


def own_moves(client, view):
    deals = client.download_match(view["table"])["deals"]
    return [entry for deal in deals for entry in deal["moves"] if entry["seat"] == view["seat"]]
