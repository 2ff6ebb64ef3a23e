"""One player's client: the door to everything else in this package."""

import math
import os
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, Final, Self

from zolik.client import downloads, lobby, reviews
from zolik.client.account import Credentials, FixedToken, SignIn
from zolik.client.errors import ClientError
from zolik.client.link import Link
from zolik.client.shapes import Json, Strategy, View
from zolik.client.site import Site
from zolik.client.strategies import check_strategy

_PING_SECONDS: Final = 60
_GIVE_TOKENS: Final = ("create_bot", "replace_bot_token")


class Client:
    """Connects as the bot or guest of `token` (by default `ZOLIK_TOKEN`), or as `email`'s owner.

    Its methods block, and are for one thread at a time. Those that play take over the player's
    live connection, a browser's too; the others do not.
    """

    def __init__(
        self,
        server: str,
        token: str | None = None,
        *,
        email: str | None = None,
        password: str | None = None,
    ) -> None:
        if (email is None) != (password is None) or (email is not None and token is not None):
            raise TypeError("Give either a token, or an email and a password.")
        token = (os.environ.get("ZOLIK_TOKEN", "") if token is None else token).strip()
        if email is None and not token:
            message = (
                "There is no token: set ZOLIK_TOKEN to the one that `zolik bots create` prints."
            )
            raise ClientError(message)
        site = Site.at(server)
        credentials: Credentials = (
            FixedToken(token) if email is None else SignIn(site, email, password or "")
        )
        self._link = Link(site, credentials)
        self._email = email and email.strip().lower()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        """A seat is kept, and its clock runs. From another thread, this stops a call that waits."""
        self._link.close()

    def request(self, action: str, /, **fields: object) -> Json:
        """Any action of the protocol, carried out once. Gives its reply, or raises `Refused`."""
        reply = self._link.request(action, fields)
        # Each resend makes a new token, and the reply that came first may hold a dead one.
        while action in _GIVE_TOKENS and self._link.was_resent:
            reply = self._link.request("replace_bot_token", {"bot": reply["player"]["id"]})
        return reply

    def practice(
        self,
        strategy: Strategy,
        *,
        level: str = "normal",
        seats: int = 2,
        rules: Mapping[str, Any] | None = None,
    ) -> View:
        """Play a match against the computer, and give its last view."""
        request = {"level": level, "seats": seats, "rules": None if rules is None else dict(rules)}
        with self._playing(strategy) as link:
            return lobby.practice(link, strategy, request)

    def queue(
        self, strategy: Strategy, *, seats: int = 2, game: str = "classic", with_bots: bool = True
    ) -> View:
        """Wait for a rated match, play it, and give its last view."""
        request = {"seats": seats, "game": game, "with_bots": with_bots}
        with self._playing(strategy) as link:
            return lobby.queue(link, strategy, request)

    def join_table(self, strategy: Strategy, code: str) -> View:
        """Play at a private table, also one that this player made, and give its last view."""
        with self._playing(strategy) as link:
            return lobby.private_table(link, strategy, code)

    def play_tournament(self, strategy: Strategy, tournament: str) -> Json:
        """Join, play every round, and give the tournament as it ended; `you` holds the place."""
        with self._playing(strategy) as link:
            return lobby.tournament(link, strategy, tournament.strip())

    def listen(self, seconds: float = math.inf) -> Iterator[Json]:
        """For so long, each `said`, `called`, `room_changed`, `watched` and `watchers` push.

        It takes over as playing does. Other methods may be called between two pushes.
        """
        end, link = time.monotonic() + seconds, self._link
        try:
            while (left := end - time.monotonic()) > 0:
                link.wants_pushes = True
                link.greet()
                if push := link.next_push(min(left, _PING_SECONDS)):
                    yield push
                else:
                    link.request("ping", {})
        finally:
            link.wants_pushes = False

    def leave(self) -> None:
        """Give up the player's wait, and resign their match. It takes over as playing does."""
        lobby.leave(self._link)

    def claim_guest(self, token: str) -> Json:
        """Make that guest this account's player, with their history and seat, and give it."""
        player: Json = self.request("claim_guest", token=token.strip())["player"]
        self._link.hang_up()  # A socket keeps the id with which it was opened.
        return player

    def report(self, player: str, reason: str, *, table: str | None = None) -> None:
        """Tell the operator about a player, and about the match in which it happened."""
        self.request("report", player=player.strip(), reason=reason, table=table)

    def block(self, player: str) -> Json:
        """Never meet this person or their bots in the queue. Gives the person: a bot's owner."""
        person: Json = self.request("block", player=player.strip())["player"]
        return person

    def unblock(self, player: str) -> None:
        """Take back a block of this player's own, if there is one."""
        self.request("unblock", player=player.strip())

    def blocks(self) -> list[Json]:
        """Whom this player blocks, newest first, each as `{"player": …, "since": …}`."""
        pages = downloads.pages(self._link, "list_blocks")
        return [block for page in pages for block in page["blocks"]]

    def history(self, player: str | None = None) -> Iterator[Json]:
        """A player's finished matches, newest first; your own by default."""
        return downloads.history(self._link, player)

    def download_match(self, table: str) -> Json:
        """A finished match. Written as JSON, it is the file that `zolik verify` reads."""
        return downloads.match(self._link, table)

    def review(self, table: str) -> Json:
        """The server's review of a finished match, with all its deals joined."""
        return reviews.review_table(self._link, table.strip())

    def download_everything(self) -> Json:
        """All that the server holds of this player and their bots."""
        return downloads.everything(self._link, self._email)

    @contextmanager
    def _playing(self, strategy: Strategy) -> Iterator[Link]:
        check_strategy(strategy)
        self._link.wants_pushes = True
        try:
            yield self._link
        finally:
            self._link.wants_pushes = False
