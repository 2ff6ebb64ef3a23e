"""Who may connect: a person with an access token, a bot with a token of ours, or any guest."""

import hashlib
import hmac
import re
from dataclasses import dataclass, replace
from typing import Final

from zolik.protocol.accounts import GUEST_TOKEN
from zolik.protocol.ids import PlayerId
from zolik.protocol.replies import Dismissal
from zolik.service.core.bans import Ban
from zolik.service.core.platform import Identity
from zolik.service.core.player import GUEST_ID_DIGITS, Player, player_key
from zolik.service.core.records import decode
from zolik.service.core.sign_ins import SignIn
from zolik.service.core.store import Store

# The token names its bot, so that no index is needed. The prefix lets a scanner find a leaked one.
_BOT_TOKEN: Final = re.compile(r"zolikbot_([0-9a-f]{20})_[0-9a-f]{64}")


@dataclass(frozen=True, slots=True)
class Admission:
    player: PlayerId
    # A bot's token's digest, or a person's sign-in: by these a later revocation is noticed.
    token: str | None = None
    sign_in: SignIn | None = None
    dismissal: Dismissal | None = None  # If so, the connection serves only to be told this.
    as_guest: bool = False


def bot_token(bot: str, secret: str) -> str:
    return f"zolikbot_{bot}_{secret}"


def digest(token: str) -> str:
    """A fast hash is enough for 256 random bits."""
    return hashlib.sha256(token.encode()).hexdigest()


def guest_id(token: str) -> PlayerId:
    """All that is kept of a guest's token. No other token can be found that gives the same."""
    return PlayerId(digest(token.lower())[:GUEST_ID_DIGITS])


def admit(
    identity: Identity, store: Store, token: str, now: int, *, explain: bool = False
) -> Admission | None:
    """A browser cannot see why a handshake fails, so it asks to be let in and told: `explain`."""
    if bot := _BOT_TOKEN.fullmatch(token):
        admission = Admission(PlayerId(bot[1]), token=digest(token))
    elif re.fullmatch(GUEST_TOKEN, token):
        admission = Admission(guest_id(token), as_guest=True)
    elif bearer := identity.verify(token):
        admission = Admission(bearer.player, sign_in=bearer.sign_in)
    else:
        return None
    player = _stored(store, admission.player)
    while player and player.moved_to and admission.sign_in:
        admission = replace(admission, player=player.moved_to)
        player = _stored(store, admission.player)
    if player is None:
        return None if bot else admission  # A person's first request makes their record.
    if not hmac.compare_digest(player.token or "", admission.token or ""):
        return None
    if player.barred == "banned" and _ban_is_over(store, player.id, now):
        player = player.unbanned()  # Should its alarm be late, their first request lifts it.
    dismissal = player.dismissal(admission.token, admission.sign_in, as_guest=admission.as_guest)
    if dismissal:
        return replace(admission, dismissal=dismissal) if explain else None
    return None if player.is_blocked(now) else admission


def _ban_is_over(store: Store, player: PlayerId, now: int) -> bool:
    item = store.get(Ban(player).key)
    return item is not None and decode(Ban, item).is_over(now)


def _stored(store: Store, player: PlayerId) -> Player | None:
    item = store.get(player_key(player))
    return decode(Player, item) if item else None
