"""Sign up, connect, and play a practice match over the socket. It needs only `websockets`.

    python examples/practice.py http://127.0.0.1:8000

It never lays a card, so it loses quickly. Teach `choose` better.
"""

import json
import secrets
import sys
from typing import Any
from urllib.request import Request, urlopen

from websockets.sync.client import ClientConnection, connect

Json = dict[str, Any]


def choose(view: Json) -> Json:
    if view["step"] == "draw":
        return {"type": "draw"}
    return {"type": "discard", "card": next((c for c in view["hand"] if c != "JK"), "JK")}


def cognito(config: Json, operation: str, **fields: object) -> Any:
    headers = {
        "Content-Type": "application/x-amz-json-1.1",
        "X-Amz-Target": f"AWSCognitoIdentityProviderService.{operation}",
    }
    body = json.dumps({"ClientId": config["client_id"], **fields}).encode()
    return json.load(urlopen(Request(config["auth_url"], body, headers)))


def ask(socket: ClientConnection, action: str, **fields: object) -> Json:
    request_id = secrets.token_hex(8)
    socket.send(json.dumps({"action": action, "id": request_id, **fields}))
    while True:
        message: Json = json.loads(socket.recv(timeout=30))
        if message.get("id") == request_id:
            if message["type"] == "error":
                sys.exit(f"{message['code']}: {message['message']}")
            return message


def main(site: str) -> None:
    config = json.load(urlopen(f"{site.rstrip('/')}/config.json"))
    email, password = f"{secrets.token_hex(8)}@example.org", secrets.token_hex(16)
    cognito(config, "SignUp", Username=email, Password=password)
    credentials = {"USERNAME": email, "PASSWORD": password}
    answer = cognito(
        config, "InitiateAuth", AuthFlow="USER_PASSWORD_AUTH", AuthParameters=credentials
    )
    token = answer["AuthenticationResult"]["AccessToken"]
    with connect(f"{config['websocket_url']}?token={token}") as socket:
        ask(socket, "hello")
        # The computer answers within each reply, so at a practice table it is always our turn.
        view = ask(socket, "practice", seats=2)["view"]
        while view["status"] != "finished":
            here = {"table": view["table"], "version": view["version"]}
            view = ask(socket, "move", **here, move=choose(view))["view"]
    for player in view["players"]:
        print(f"{player['place']}. {player['name']}: {player['total']} penalty points")


if __name__ == "__main__":
    main(sys.argv[1] if len(sys.argv) > 1 else "http://127.0.0.1:8000")
