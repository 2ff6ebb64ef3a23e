"""A player's own tournaments."""

from dataclasses import dataclass, replace
from typing import Final, Literal

from zolik.protocol.ids import PlayerId, TournamentId
from zolik.protocol.replies import Refusal
from zolik.service.core.player import Player
from zolik.service.core.records import Record
from zolik.service.core.store import Key
from zolik.service.core.transaction import Transaction
from zolik.service.tournaments import tournament as tournaments
from zolik.service.tournaments.tournament import Tournament, by_start

MOST_ORGANISED: Final = 5  # That are not over.
MOST_ENTERED: Final = 10
_PAST_KEPT: Final = 3  # Of each kind. With the limits above, one reply holds them all.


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
    """One for which `PlayerTournaments` no longer has room. Only the download reads these."""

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


def has_any(tx: Transaction, player: Player) -> bool:
    own = own_of(tx, player.id)
    return bool(own.organised or own.entered)


def note_organised(tx: Transaction, player: PlayerId, tournament: TournamentId) -> None:
    own = own_of(tx, player)
    ids = _with(tx, player, own.organised, tournament, MOST_ORGANISED, "tournaments")
    tx.put(replace(own, organised=ids))


def note_entered(tx: Transaction, player: PlayerId, tournament: TournamentId) -> None:
    own = own_of(tx, player)
    if tournament not in own.entered:
        ids = _with(tx, player, own.entered, tournament, MOST_ENTERED, "entries")
        tx.put(replace(own, entered=ids))


def drop_entered(tx: Transaction, player: PlayerId, tournament: TournamentId) -> None:
    own = own_of(tx, player)
    tx.put(replace(own, entered=tuple(each for each in own.entered if each != tournament)))


def tournaments_of(tx: Transaction, player: PlayerId) -> list[Tournament]:
    own = own_of(tx, player)
    ids = dict.fromkeys((*own.organised, *own.entered))
    return [tournaments.find(tx, each) for each in ids]


def _with(
    tx: Transaction,
    player: PlayerId,
    ids: tuple[TournamentId, ...],
    new: TournamentId,
    most: int,
    limit: Literal["tournaments", "entries"],
) -> tuple[TournamentId, ...]:
    past = [each for each in (tournaments.find(tx, each) for each in ids) if each.is_over]
    if len(ids) - len(past) >= most:
        verb = "organise" if limit == "tournaments" else "be in"
        raise Refusal("not_allowed", f"You may {verb} {most} tournaments at a time.", limit=limit)
    dropped = {
        each.id: PastTournament(player, each.starts_at, each.id) for each in past[:-_PAST_KEPT]
    }
    for row in dropped.values():
        if tx.get(PastTournament, row.key) is None:  # They may have organised and entered it.
            tx.put(row)
    return (*(each for each in ids if each not in dropped), new)
