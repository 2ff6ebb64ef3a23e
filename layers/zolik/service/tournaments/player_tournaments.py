"""A player's own tournaments."""

from dataclasses import dataclass, replace
from typing import Final

from zolik.protocol.ids import PlayerId, TournamentId
from zolik.protocol.replies import Refusal
from zolik.service.core.records import Record
from zolik.service.core.store import Key
from zolik.service.core.transaction import Transaction
from zolik.service.tournaments import tournament as tournaments
from zolik.service.tournaments.tournament import Tournament, by_start

MOST_ORGANISED: Final = 5  # That are not over, by an account with its bots.
MOST_ENTERED: Final = 10  # That are not over, by each player.
_PAST_KEPT: Final = 3  # Of each kind. With those that are not over, one reply holds them all.


@dataclass(frozen=True, repr=False)
class PlayerTournaments(Record, format=2):
    """All that are not over, and the latest that are."""

    player: PlayerId
    organised: tuple[TournamentId, ...] = ()
    entered: tuple[TournamentId, ...] = ()

    @property
    def key(self) -> Key:
        return Key(f"agenda#{self.player}")


@dataclass(frozen=True, repr=False)
class PastTournament(Record, format=2):
    """One for which `PlayerTournaments` no longer has room. The download and a ban read these."""

    player: PlayerId
    starts_at: int
    tournament: TournamentId

    @property
    def key(self) -> Key:
        return Key(past_of(self.player), by_start(self.starts_at, self.tournament))


def past_of(player: PlayerId) -> str:
    return f"past_tournaments#{player}"


def own_of(tx: Transaction, player: PlayerId) -> PlayerTournaments:
    return tx.get(PlayerTournaments, PlayerTournaments(player).key) or PlayerTournaments(player)


def note_organised(tx: Transaction, player: PlayerId, tournament: TournamentId) -> None:
    own = own_of(tx, player)
    tx.put(replace(own, organised=(*without_old(tx, player, own.organised), tournament)))


def note_entered(tx: Transaction, player: PlayerId, tournament: TournamentId) -> None:
    own = own_of(tx, player)
    if tournament in own.entered:
        return
    if sum(not tournaments.find(tx, each).is_over for each in own.entered) >= MOST_ENTERED:
        message = f"You may be in {MOST_ENTERED} tournaments at a time."
        raise Refusal("not_allowed", message, limit="entries")
    tx.put(replace(own, entered=(*without_old(tx, player, own.entered), tournament)))


def drop_entered(tx: Transaction, player: PlayerId, tournament: TournamentId) -> None:
    own = own_of(tx, player)
    tx.put(replace(own, entered=tuple(each for each in own.entered if each != tournament)))


def tournaments_of(tx: Transaction, player: PlayerId) -> list[Tournament]:
    own = own_of(tx, player)
    ids = dict.fromkeys((*own.organised, *own.entered))
    return [tournaments.find(tx, each) for each in ids]


def without_old(
    tx: Transaction, player: PlayerId, ids: tuple[TournamentId, ...]
) -> tuple[TournamentId, ...]:
    """Of those that are over, all but the latest move to the player's past ones."""
    past = [each for each in (tournaments.find(tx, each) for each in ids) if each.is_over]
    dropped = {
        each.id: PastTournament(player, each.starts_at, each.id) for each in past[:-_PAST_KEPT]
    }
    for row in dropped.values():
        if tx.get(PastTournament, row.key) is None:  # They may have organised and entered it.
            tx.put(row)
    return tuple(each for each in ids if each not in dropped)
