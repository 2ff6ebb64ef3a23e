"""Deleting an account.

One commit leaves a nameless tombstone and starts an alarm. The alarm runs each kind of record's
eraser until none has more to do, so that it all goes even if the request dies. A row lists
the erasure until then, and by that any player's `hello` replaces an alarm that has been lost.
"""

from dataclasses import dataclass
from typing import Any, Final

from zolik.protocol.accounts import DeleteAccountRequest
from zolik.protocol.ids import PlayerId
from zolik.protocol.replies import Refusal, Reply
from zolik.service.careers import leaderboard
from zolik.service.core.alarm_loops import CHORE_LOST_MS, NO_ALARM, look_again, start_generation
from zolik.service.core.feature import Action, AlarmKind, record_kinds
from zolik.service.core.guests import strike_off
from zolik.service.core.names import release_name
from zolik.service.core.personal_data import NoNeed, RecordKind
from zolik.service.core.platform import Generation, Platform
from zolik.service.core.player import Player, player_key
from zolik.service.core.records import Record
from zolik.service.core.request import Ejection, Guests, Request, Resend
from zolik.service.core.store import Key, StoreError
from zolik.service.core.transaction import DecideAgain, Transaction, transact
from zolik.service.lobby.leaving import disconnected, leave_everything

_UNFINISHED: Final = "erasures"
_RESTARTED_AT_ONCE: Final = 20


@dataclass(frozen=True, repr=False)
class Erasure(Record, format=4):
    """One that is not finished."""

    player: PlayerId
    alarm: Generation

    @property
    def key(self) -> Key:
        return Key(_UNFINISHED, self.player)


def delete_account(request: Request[DeleteAccountRequest]) -> Reply:
    def decide(tx: Transaction, caller: Player) -> None:
        if caller.kind == "bot":
            raise Refusal("not_allowed", "Only its owner can delete a bot.")
        if tx.get(Player, caller.key) is None:  # A guest who has only read.
            return
        if caller.bots:  # A commit for each: every one may have a match to end.
            delete(tx, caller.bots[0])
            raise DecideAgain
        if caller.is_live_on(request.connection.id):
            tx.put(caller.connected_by(None))  # This one stays open for the reply.
        delete(tx, caller.id)

    try:
        request.decide(decide)
    except Ejection as ejection:
        if ejection.dismissal != "deleted":  # A resend finds its caller deleted, and succeeds.
            raise
    deleted = Transaction(request.platform, request.at).get(Player, player_key(request.player))
    if deleted and deleted.is_deleted and deleted.sub:
        request.platform.sign_ins.delete(deleted.sub)
    return Reply(id=request.id)


def delete(tx: Transaction, player_id: PlayerId) -> None:
    player = disconnected(tx, leave_everything(tx, player_id), "deleted")
    release_name(tx, player)
    strike_off(tx, player)
    if player.owner:
        tx.put(tx.player(player.owner).without_bot(player.id))
    leaderboard.save_player(tx, player.tombstone())
    _start(tx, player.id)
    tx.count("PlayersDeleted")


def on_hello(tx: Transaction, caller: Player) -> dict[str, Any]:
    """After the commit, so that nobody's arrival fails for another's erasure."""
    tx.tell(_UNFINISHED, lambda recipients: transact(tx.platform, tx.at, _restart_lost))
    return {}


def _restart_lost(tx: Transaction) -> None:
    for erasure in tx.query(Erasure, _UNFINISHED, limit=_RESTARTED_AT_ONCE)[0]:
        if tx.at > erasure.alarm + CHORE_LOST_MS:
            _start(tx, erasure.player)


def _start(tx: Transaction, player: PlayerId) -> None:
    after = earlier.alarm if (earlier := _erasure_of(tx, player)) else NO_ALARM
    tx.put(Erasure(player, start_generation(tx, ALARM.prefix + player, after)))


def _erasure_of(tx: Transaction, player: PlayerId) -> Erasure | None:
    return tx.get(Erasure, Key(_UNFINISHED, player))


def wake(platform: Platform, player_id: PlayerId, generation: Generation) -> int | None:
    reader = Transaction(platform, platform.now())
    player = reader.get(Player, player_key(player_id))
    if player is None or not player.is_deleted:
        return look_again(reader, generation, NO_ALARM)
    if (erasure := _erasure_of(reader, player_id)) and erasure.alarm > generation:
        return None
    has_more, failure = False, None
    for kind in record_kinds(platform):
        try:
            has_more |= _erase_batch(platform, kind, player_id)
        except StoreError as error:  # An item that cannot be read must not keep the others stored.
            failure = error
    if has_more:
        return reader.at
    if player.sub:
        platform.sign_ins.delete(player.sub)
    if failure:
        raise failure

    def finish(tx: Transaction) -> None:
        if erasure := _erasure_of(tx, player_id):
            tx.delete(erasure)

    transact(platform, platform.now(), finish)
    return None


def _erase_batch(platform: Platform, kind: RecordKind, player_id: PlayerId) -> bool:
    """In a commit of its own, so that no number of features can overfill one."""
    erase = kind.erase
    if isinstance(erase, NoNeed):
        return False
    return transact(platform, platform.now(), lambda tx: erase(tx, player_id))


ALARM: Final = AlarmKind("erase_", wake)
ACTIONS: Final = (
    Action(DeleteAccountRequest, Reply, delete_account, Resend.HARMLESS, guests=Guests.ANSWERED),
)
