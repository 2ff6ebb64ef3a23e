"""What every test client does, whatever carries its messages."""

import json
import secrets

from tests.support.strategy import choose
from tests.support.views import check_views


class Seat:
    def __init__(self):
        self.heard = []  # Every message, replies and pushes.
        self.views = {}  # For each table, the view with the highest version.
        self.table = None  # The table that was heard of last.

    def exchange(self, text):
        """Send a frame and return its reply."""
        raise NotImplementedError

    def hear(self, text):
        message = json.loads(text)
        check_views(message)
        self.heard.append(message)
        if view := message.get("view"):
            known = self.views.get(view["table"])
            if known is None:
                self.table = view["table"]
            if known is None or view["version"] >= known["version"]:
                self.views[view["table"]] = view
        return message

    @property
    def view(self):
        return self.views.get(self.table)

    @property
    def is_to_move(self):
        return self.view["turn"] == self.view["seat"]

    def pushes(self, kind):
        return [message for message in self.heard if message["type"] == kind]

    def send(self, action, **fields):
        return self.exchange(json.dumps({"action": action, "id": secrets.token_hex(6), **fields}))

    def ok(self, action, **fields):
        reply = self.send(action, **fields)
        assert reply["type"] == "ok", reply
        return reply

    def pages(self, action, **fields):
        """Every reply of a paged action."""
        replies = [self.ok(action, **fields)]
        while replies[-1]["next"] is not None:
            replies.append(self.ok(action, after=replies[-1]["next"], **fields))
        return replies

    def refused(self, action, **fields):
        """The error's code."""
        reply = self.send(action, **fields)
        assert reply["type"] == "error", reply
        return reply["code"]

    def hello(self):
        reply = self.ok("hello")
        self.id = reply["player"]["id"]
        return reply

    def here(self):
        """The fields that answer the current view."""
        return {"table": self.table, "version": self.view["version"]}

    def play(self, move=None, **fields):
        """Make a move that must be accepted: the computer's, unless one is given."""
        return self.ok("move", **self.here(), move=move or choose(self.view), **fields)["view"]

    def sync(self):
        return self.ok("sync", table=self.table)["view"]
