"""A player as a script would be one: HTTP for the account, a socket for the game."""

import json
import secrets
import urllib.error
import urllib.request
from contextlib import ExitStack

from websockets.sync.client import connect

from tests.support.seat import Seat

PASSWORD = "dlouhé heslo 1"
_DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def http(url, body=None, headers=None):
    """The status, headers and body of a request, whatever its status."""
    try:
        response = _DIRECT.open(urllib.request.Request(url, body, headers or {}), timeout=30)
    except urllib.error.HTTPError as error:
        response = error
    with response:
        return response.status, response.headers, response.read()


def auth(url, operation, headers=None, **body):
    """Call one of Cognito's operations on the site at `url`."""
    headers = {
        "Content-Type": "application/x-amz-json-1.1",
        "X-Amz-Target": f"AWSCognitoIdentityProviderService.{operation}",
        **(headers or {}),
    }
    client_id = json.loads(http(f"{url}/config.json")[2])["client_id"]
    payload = json.dumps({"ClientId": client_id, **body}).encode()
    return json.loads(http(f"{url}/auth", payload, headers)[2])


def sign_in(url, email, password=PASSWORD):
    parameters = {"USERNAME": email, "PASSWORD": password}
    return auth(url, "InitiateAuth", AuthFlow="USER_PASSWORD_AUTH", AuthParameters=parameters)


def new_email():
    return f"{secrets.token_hex(6)}@example.org"


class SocketPlayer(Seat):
    """Signs up and in, connects, and says hello."""

    def __init__(self, url, email=None, hello=True):
        super().__init__()
        self.url, self.email = url, email or new_email()
        self._open = ExitStack()
        auth(url, "SignUp", Username=self.email, Password=PASSWORD)
        self.tokens = sign_in(url, self.email)["AuthenticationResult"]
        self.connect(hello)

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.close()

    @property
    def token(self):
        return self.tokens["AccessToken"]

    def connect(self, hello=True, **options):
        address = f"{self.url.replace('http', 'ws', 1)}/ws?token={self.token}"
        socket = connect(address, proxy=None, max_queue=None, **options)
        self.socket = self._open.enter_context(socket)
        return self.hello() if hello else None

    def close(self):
        self._open.close()

    def exchange(self, text):
        self.socket.send(text)
        while (message := self.receive())["type"] not in ("ok", "error"):
            pass
        return message

    def receive(self, seconds=30):
        return self.hear(self.socket.recv(timeout=seconds))

    def wait_until(self, condition, seconds=30):
        """Take pushes until the condition holds for the current view."""
        while self.view is None or not condition(self.view):
            self.receive(seconds)
        return self.view

    def play_to_the_end(self):
        def mine_or_over(view):
            return view["turn"] in (view["seat"], None)

        while self.wait_until(mine_or_over)["status"] != "finished":
            self.play()
        return self.view


def guest_token():
    return f"zolikguest_{secrets.token_hex(32)}"


class SocketGuest(SocketPlayer):
    """Connects with a token of their own making."""

    token = None

    def __init__(self, url, token=None, hello=True, **options):
        Seat.__init__(self)
        self.url, self.token, self._open = url, token or guest_token(), ExitStack()
        self.connect(hello, **options)
