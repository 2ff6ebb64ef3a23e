"""API Gateway and the network: the connections port on one side, the players on the other."""

import itertools
import json
from contextlib import suppress
from dataclasses import dataclass

from tests.simulator.lambdas import Injected, Invocation
from tests.simulator.scheduler import SECOND
from zolik.handlers import authorizer, sockets
from zolik.local.events import ConnectionEvents

GATEWAY_ERROR = json.dumps({"message": "Internal server error"})


@dataclass
class Socket:
    events: ConnectionEvents
    client: object
    is_open: bool = True
    last_sent_at: int = 0  # Of the requests that have arrived.

    @property
    def player(self):
        return self.events.authorizer["player"]


class Gateway:
    def __init__(self, run):
        self._run = run
        self._sockets = {}
        self._numbers = itertools.count(1)

    def is_open(self, connection):
        return self._sockets[connection].is_open

    # The port.

    def push(self, connection, text):
        socket = self._reached(connection)
        self._run.messages.check(text, socket, sent_by=self._run.lambdas.current)
        if socket.is_open:
            self._deliver("push", socket, text)
        self._run.lambdas.travel()

    def is_alive(self, connection):
        is_open = self._reached(connection).is_open
        self._run.lambdas.travel()
        return is_open

    def close(self, connection):
        self.hang_up(self._reached(connection))
        self._run.lambdas.travel()

    def _reached(self, connection):
        self._run.lambdas.travel()
        if self._run.faults.strikes("gateway call throttled"):
            raise Injected("API Gateway: LimitExceededException")
        return self._sockets[connection]

    # The players' side.

    def connect(self, client, token):
        """From a player's task: a socket, or None if the handshake fails."""
        run = self._run
        name = f"connection-{next(self._numbers)}"
        events = ConnectionEvents(name, run.scheduler.time, "192.0.2.1", "example.org")
        answer = run.lambdas.invoke(
            Invocation("authorizer"), self._authorize, events.authorize(token)
        )
        if answer is None or not events.admit(answer):
            return None
        socket = self._sockets[name] = Socket(events, client, is_open=False)
        invocation = Invocation("$connect", socket.player)
        response = run.lambdas.invoke(invocation, sockets.handle, events.connect(token))
        socket.is_open = response is not None and response["statusCode"] == 200
        run.trace("connect", socket.player, name, socket.is_open)
        return socket if socket.is_open else None

    def _authorize(self, platform, event):
        with suppress(Injected):  # The handshake fails.
            return authorizer.authorize(platform.sign_ins, platform.store, platform.monitor, event)
        return None

    def send(self, socket, request):
        run = self._run
        if run.faults.strikes("connection cut"):
            run.scheduler.after(run.random.randint(0, 100), lambda: self.hang_up(socket))
        for delay in self._delays("request"):
            run.scheduler.spawn(delay, self._receive, socket, request, run.scheduler.time)

    def hang_up(self, socket):
        run = self._run
        if not socket.is_open:
            return
        socket.is_open = False
        run.trace("hang up", socket.events.id)
        if not run.faults.strikes("$disconnect missing"):
            late = run.faults.strikes("$disconnect late")
            event = socket.events.disconnect(1006, run.scheduler.time)
            invocation = Invocation("$disconnect", socket.player)
            delay = run.random.randint(0, 20 * SECOND if late else 50)
            run.scheduler.spawn(delay, run.lambdas.invoke, invocation, sockets.handle, event)

    def _receive(self, socket, request, sent_at):
        run = self._run
        if not socket.is_open:
            return
        run.tally["requests overtaken"] += sent_at < socket.last_sent_at
        socket.last_sent_at = max(socket.last_sent_at, sent_at)
        body = json.dumps(request)
        run.trace("request", socket.player, socket.events.id, body)
        event = socket.events.message(body, run.scheduler.time)
        invocation = Invocation(request["action"], socket.player, request, socket.events.id)
        response = run.lambdas.invoke(invocation, sockets.handle, event)
        if response is None:
            self._deliver("reply", socket, GATEWAY_ERROR)
        else:
            run.messages.check(response["body"], socket, request)
            self._deliver("reply", socket, response["body"])

    def _deliver(self, kind, socket, text):
        def arrive():
            if socket.is_open:
                socket.client.hear(json.loads(text))

        for delay in self._delays(kind):
            self._run.scheduler.after(delay, arrive)

    def _delays(self, kind):
        """When each copy arrives. Unequal delays are what reorders them."""
        strikes, random = self._run.faults.strikes, self._run.random
        if strikes(f"{kind} dropped"):
            return []
        return [
            random.randint(1, 8 * SECOND if strikes(f"{kind} delayed") else 30)
            for _ in range(1 + strikes(f"{kind} doubled"))
        ]
