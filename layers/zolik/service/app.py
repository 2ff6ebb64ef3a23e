"""The list of features. Nothing else knows them all."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from importlib import import_module
from typing import Any, Final

from zolik.protocol.catalogue import Catalogue
from zolik.protocol.replies import Refusal, Reply
from zolik.protocol.requests import Request as Body
from zolik.rules.refusals import IllegalMove
from zolik.service.core import request_limits
from zolik.service.core.feature import Action, AlarmKind, Feature, LongWork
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


@cache
def _feature(name: str) -> Feature:
    """Imported when it is first needed: most cold starts are for a move, which needs only one."""
    feature: Feature = import_module(f"zolik.service.{name}.feature").FEATURE
    return feature


@cache
def _actions_of(name: str) -> dict[str, Action[Any, Any]]:
    return {action.name: action for action in _feature(name).actions}


class _Features(Iterable[Feature]):
    def __iter__(self) -> Iterator[Feature]:
        return map(_feature, _NAMES)


class _Actions(Mapping[str, Action[Any, Any]]):
    def __getitem__(self, action: str) -> Action[Any, Any]:
        for name in ("tables", *_NAMES):
            if found := _actions_of(name).get(action):
                return found
        raise KeyError(action)

    def __iter__(self) -> Iterator[str]:
        return (action for name in _NAMES for action in _actions_of(name))

    def __len__(self) -> int:
        return sum(len(_actions_of(name)) for name in _NAMES)


FEATURES: Final = _Features()
ACTIONS: Final = _Actions()


def catalogue() -> Catalogue:
    return Catalogue(ACTIONS, tuple(push for each in FEATURES for push in each.pushes))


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
    fitting = (
        each for feature in FEATURES for each in feature.alarms if key.startswith(each.prefix)
    )
    alarm = max(fitting, key=lambda each: len(each.prefix))
    return alarm, key.removeprefix(alarm.prefix)
