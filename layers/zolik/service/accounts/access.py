"""Who may connect: a person with an access token, or a bot with a token of ours."""

import hashlib
import hmac
import re
from dataclasses import dataclass
from typing import Final

from zolik.protocol.ids import PlayerId
from zolik.service.core.platform import Identity
from zolik.service.core.player import Player, player_key
from zolik.service.core.records import decode
from zolik.service.core.store import Store

# The token names its bot, so that no index is needed. The prefix lets a scanner find a leaked one.
_BOT_TOKEN: Final = re.compile(r"zolikbot_([0-9a-f]{20})_[0-9a-f]{64}")


@dataclass(frozen=True, slots=True)
class Admission:
    player: PlayerId
    token: str | None  # The digest of a bot's token, by which a later revocation is noticed.


def bot_token(bot: str, secret: str) -> str:
    return f"zolikbot_{bot}_{secret}"


def digest(token: str) -> str:
    """A fast hash is enough for 256 random bits."""
    return hashlib.sha256(token.encode()).hexdigest()


def admit(identity: Identity, store: Store, token: str, now: int) -> Admission | None:
    bot = _BOT_TOKEN.fullmatch(token)
    player_id = PlayerId(bot[1]) if bot else identity.verify(token)
    if player_id is None:
        return None
    admission = Admission(player_id, digest(token) if bot else None)
    item = store.get(player_key(player_id))
    if item is None:
        return None if bot else admission  # A person's first request makes their record.
    player = decode(Player, item)
    if not hmac.compare_digest(player.token or "", admission.token or ""):
        return None
    is_kept_out = player.dismissal(admission.token) or now < player.blocked_until
    return None if is_kept_out else admission
