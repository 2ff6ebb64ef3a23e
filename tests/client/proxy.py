"""A bad network in front of a real server. A test says what becomes of each message."""

import json
import threading
from contextlib import ExitStack, suppress

from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect
from websockets.sync.server import serve

from tests.support.wire import http

GATEWAY_ERROR = {"message": "Internal server error", "connectionId": "a", "requestId": "b"}


class Wire:
    """One connection through the proxy."""

    def __init__(self, client, server):
        self._client, self._server = client, server

    def to_server(self, message):
        self._server.send(json.dumps(message))

    def to_client(self, message):
        self._client.send(json.dumps(message))

    def cut(self):
        self._client.close(1001)
        self._server.close()


class Proxy(ExitStack):
    def __init__(self, url):
        super().__init__()
        self.on_request, self.on_message = Wire.to_server, Wire.to_client
        self.refusals = []  # The statuses with which the next handshakes fail.
        self.wires, self.requests, self.tokens = [], [], []
        self._config = json.loads(http(f"{url}/config.json")[2])
        listener = serve(self._relay, "127.0.0.1", 0, process_request=self._admit, close_timeout=1)
        self.enter_context(listener)
        self.url = f"http://127.0.0.1:{listener.socket.getsockname()[1]}"
        threading.Thread(target=listener.serve_forever, daemon=True).start()

    def sent(self, action):
        return [request for request in self.requests if request["action"] == action]

    def _admit(self, client, request):
        if request.path == "/config.json":
            config = self._config | {"websocket_url": self.url.replace("http", "ws")}
            return client.respond(200, json.dumps(config))
        query = request.path.partition("?")[2]
        self.tokens.append(query)
        if self.refusals:
            return client.respond(self.refusals.pop(0), "")
        try:
            upstream = connect(f"{self._config['websocket_url']}?{query}", proxy=None)
            client.upstream = self.enter_context(upstream)
        except InvalidStatus as refusal:
            return client.respond(refusal.response.status_code, "")
        return None

    def _relay(self, client):
        wire = Wire(client, client.upstream)
        self.wires.append(wire)
        threading.Thread(target=self._downstream, args=[client, wire], daemon=True).start()
        with suppress(ConnectionClosed):
            for request in map(json.loads, client):
                self.requests.append(request)
                self.on_request(wire, request)
        client.upstream.close()

    def _downstream(self, client, wire):
        with suppress(ConnectionClosed):
            for message in map(json.loads, client.upstream):
                self.on_message(wire, message)
        client.close()
