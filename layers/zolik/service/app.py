"""The list of features. Nothing else knows them all."""

from importlib import import_module
from typing import Any, Final

from zolik.protocol.catalogue import Catalogue
from zolik.protocol.replies import Refusal, Reply
from zolik.protocol.requests import Request as Body
from zolik.rules.refusals import IllegalMove
from zolik.service.core import request_limits
from zolik.service.core.feature import AlarmKind, Feature, LongWork
from zolik.service.core.platform import Generation, Platform
from zolik.service.core.request import Guests, Request, Sender

# Each is a folder with a `feature.py`. Hooks run, and data is erased and exported, in this order.
_NAMES: Final = (
    "lobby",
    "tables",
    "accounts",
    "tournaments",
    "careers",
    "rooms",
    "talk",
    "review",
    "daily",
    "conduct",
    "activity",
    "operator",
)

FEATURES: Final[tuple[Feature, ...]] = tuple(
    import_module(f"zolik.service.{name}.feature").FEATURE for name in _NAMES
)
ACTIONS: Final = {action.name: action for feature in FEATURES for action in feature.actions}
CATALOGUE: Final = Catalogue(ACTIONS, tuple(push for each in FEATURES for push in each.pushes))
_ALARMS: Final = {alarm.prefix: alarm for feature in FEATURES for alarm in feature.alarms}


def answer(sender: Sender, body: Body) -> Reply | LongWork[Reply]:
    """The reply, once what the request changed is stored; or `Refusal`."""
    action = ACTIONS[body.action]
    if not action.counts_itself:
        request_limits.count_request(sender)
    origin = sender.platform, sender.player, sender.connection, sender.at, sender.token
    request = Request(*origin, sender.as_guest, sender.network, body, action.resend, action.guests)
    if sender.as_guest and action.guests is Guests.REFUSED:
        request.transact(lambda tx, caller: None)  # One who has been dismissed is told that.
        raise Refusal("not_allowed", "That needs an account.", needs_account=True)
    try:
        reply: Reply | LongWork[Reply] = action.handler(request)
    except IllegalMove as illegal:
        raise Refusal(illegal.code, illegal.message, **illegal.details) from None
    return reply


def wake(platform: Platform, key: str, generation: Generation) -> int | None:
    """Do what is due. Returns when to look again, or None to end the loop."""
    alarm, subject = _alarm_of(key)
    return alarm.wake(platform, subject, generation)


def hand_over(platform: Platform, key: str, generation: Generation) -> None:
    alarm, subject = _alarm_of(key)
    if alarm.hand_over:
        alarm.hand_over(platform, subject, generation)


def extend(platform: Platform, key: str, by_ms: int) -> None:
    alarm, subject = _alarm_of(key)
    if alarm.extend:
        alarm.extend(platform, subject, by_ms)


def _alarm_of(key: str) -> tuple[AlarmKind[Any], str]:
    """The longest prefix decides, since a table's clock has none."""
    prefix = max(filter(key.startswith, _ALARMS), key=len)
    return _ALARMS[prefix], key.removeprefix(prefix)
