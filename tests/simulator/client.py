"""A player's end of the socket, behaving as the protocol asks: it resends, and it syncs."""

from tests.simulator.scheduler import SECOND, Bell

TRIES = 3
RESEND_AFTER_MS = 2 * SECOND


class Client:
    def __init__(self, run, token):
        self.run, self.token = run, token
        self.socket = None
        self.views = {}  # For each table, the view with the highest version.
        self.waiting = None
        self.bell = Bell()
        self._replies = {}

    @property
    def is_connected(self):
        return self.socket is not None and self.socket.is_open

    @property
    def view(self):
        """Of the table at which the player believes to sit."""
        for view in reversed(self.views.values()):
            me = view["players"][view["seat"]]
            if view["status"] != "finished" and not me["left"] and not me.get("away"):
                return view
        return None

    def connect(self):
        """Also beside an open socket, as a second tab does. Whether the handshake held."""
        socket = self.run.gateway.connect(self, self.token)
        if socket:
            self.socket = socket
            if self.ask("hello") is None:
                self.run.gateway.hang_up(socket)
        return socket is not None

    def hear(self, message):
        if "seat" in (view := message.get("view") or message.get("daily") or ()):
            known = self.views.get(view["table"])
            if known is None and view["kind"] not in ("practice", "daily"):
                self.waiting = None
            if known is None or known["version"] < view["version"]:
                self.views[view["table"]] = view
            elif known["version"] > view["version"]:
                self.run.tally["views overtaken"] += 1
        if "waiting" in message:
            self.waiting = message["waiting"]
        if message.get("id") and message.get("code") != "server_error":
            self._replies[message["id"]] = message
        self.bell.ring()

    def send(self, action, **fields):
        """Without waiting for the reply."""
        request = {"action": action, "id": self.run.next_request_id(), **fields}
        self.run.gateway.send(self.socket, request)
        return request

    def ask(self, action, **fields):
        """The reply if it is `ok`; None after a refusal, or if none comes."""
        scheduler = self.run.scheduler
        request = self.send(action, **fields)
        for tries_left in reversed(range(TRIES)):
            give_up = scheduler.time + RESEND_AFTER_MS
            while request["id"] not in self._replies and scheduler.time < give_up:
                scheduler.sleep(give_up - scheduler.time, self.bell)
            if reply := self._replies.get(request["id"]):
                return reply if reply["type"] == "ok" else None
            if not tries_left or not (self.is_connected or self._reconnected(action)):
                break
            self.run.tally["requests resent"] += 1
            self.run.gateway.send(self.socket, request)
        return None

    def _reconnected(self, action):
        return action != "hello" and self.connect() and self.is_connected
