"""A feature as one plain value: what it answers, what wakes it, and what it stores."""

from collections.abc import Callable, Iterable
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar, get_args

from zolik.protocol.replies import Reply
from zolik.protocol.wire import Wire
from zolik.service.core.personal_data import RecordKind
from zolik.service.core.platform import Generation, Platform
from zolik.service.core.player import Player
from zolik.service.core.records import RecordT
from zolik.service.core.request import BodyT, Guests, Request, Resend
from zolik.service.core.transaction import Transaction

ReplyT = TypeVar("ReplyT", bound=Reply)
IdT = TypeVar("IdT", bound=str)

# Makes a reply that takes much computing and no port. It can be pickled, for another process.
LongWork: TypeAlias = Callable[[], ReplyT]


class Action(NamedTuple, Generic[BodyT, ReplyT]):
    request: type[BodyT]
    reply: type[ReplyT]
    handler: Callable[[Request[BodyT]], ReplyT | LongWork[ReplyT]]
    resend: Resend
    counts_itself: bool = False  # Whether the handler says if it counts toward the rate limit.
    guests: Guests = Guests.REFUSED

    @property
    def name(self) -> str:
        return str(get_args(self.request.model_fields["action"].annotation)[0])


class AlarmKind(NamedTuple, Generic[IdT]):
    """An alarm's key is `prefix` and an id. Live executions hold it, so a prefix never changes."""

    prefix: str
    # Does what is due, and says when to look again, or None to end the loop.
    wake: Callable[[Platform, IdT, Generation], int | None]
    # Starts a successor to a loop that has run long.
    hand_over: Callable[[Platform, IdT, Generation], None] | None = None
    # Gives back the milliseconds for which the server was down.
    extend: Callable[[Platform, IdT, int], None] | None = None


class SaveHook(NamedTuple, Generic[RecordT]):
    """Gets a lower package's record as it was and as it will be, and gives the one to store."""

    kind: type[RecordT]
    run: Callable[[Transaction, RecordT | None, RecordT], RecordT]


class Feature(NamedTuple):
    actions: tuple[Action[Any, Any], ...] = ()
    pushes: tuple[type[Wire], ...] = ()
    alarms: tuple[AlarmKind[Any], ...] = ()
    on_save: tuple[SaveHook[Any], ...] = ()
    records: tuple[RecordKind, ...] = ()
    # Whether an account has something here that it would lose by claiming a guest. Whatever makes
    # this true must write the player in the same commit, as a receipt does.
    has_something: Callable[[Transaction, Player], bool] | None = None
    # Runs at `hello`, and gives its fields of the reply.
    greeting: Callable[[Transaction, Player], dict[str, Any]] | None = None


def run_save_hooks(tx: Transaction, before: RecordT | None, record: RecordT) -> RecordT:
    """In the order of the features, all in the transaction that stores the record."""
    features: Iterable[Feature] = tx.platform.features
    for feature in features:
        for hook in feature.on_save:
            if hook.kind is type(record):
                record = hook.run(tx, before, record)
    return record


def has_something(tx: Transaction, player: Player) -> bool:
    features: Iterable[Feature] = tx.platform.features
    return any(each.has_something(tx, player) for each in features if each.has_something)


def greetings(tx: Transaction, player: Player) -> dict[str, Any]:
    features: Iterable[Feature] = tx.platform.features
    given = (each.greeting(tx, player) for each in features if each.greeting)
    return {name: value for fields in given for name, value in fields.items()}


def record_kinds(platform: Platform) -> list[RecordKind]:
    features: Iterable[Feature] = platform.features
    return [kind for feature in features for kind in feature.records]
