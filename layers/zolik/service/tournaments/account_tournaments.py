"""The tournaments of an account with all its bots, also those that it has deleted."""

from dataclasses import asdict, dataclass, replace
from typing import Final

from zolik.protocol.bots import MOST_BOTS
from zolik.protocol.ids import PlayerId, TournamentId
from zolik.protocol.replies import Refusal
from zolik.service.core.personal_data import ExportPage, Subject
from zolik.service.core.player import Player
from zolik.service.core.records import Record
from zolik.service.core.store import Key
from zolik.service.core.transaction import Transaction
from zolik.service.tournaments import player_tournaments
from zolik.service.tournaments import tournament as tournaments
from zolik.service.tournaments.fixtures import entrant_of
from zolik.service.tournaments.player_tournaments import MOST_ENTERED, MOST_ORGANISED, own_of

# Both are what the bots that one may have can use. Only deleting bots and making more meets them.
MOST_BOTS_IN_ONE: Final = MOST_BOTS
MOST_BOT_ENTRIES: Final = MOST_BOTS * MOST_ENTERED


@dataclass(frozen=True, slots=True)
class BotEntry:
    tournament: TournamentId
    bot: PlayerId


@dataclass(frozen=True, repr=False)
class BotTournaments(Record, format=3):
    """Kept with the owner, because a deleted bot's own lists are erased while its tournaments
    go on. Whatever adds to an account's tournaments writes this, so such requests take turns.
    """

    account: PlayerId
    organised: tuple[TournamentId, ...] = ()  # All that are not over, and the latest that are.
    entries: tuple[BotEntry, ...] = ()  # Those that have ended are dropped when room is needed.

    @property
    def key(self) -> Key:
        return Key(f"bots_agenda#{self.account}")


def organised_by(tx: Transaction, player: Player) -> list[TournamentId]:
    """With their bots', of which format 2 kept no list with the owner."""
    lists = [own_of(tx, each).organised for each in (player.id, *player.bots)]
    lists.append(_of(tx, player.id).organised)
    return list(dict.fromkeys(each for ids in lists for each in ids))


def note_organised(tx: Transaction, organiser: Player, tournament: TournamentId) -> None:
    others = organised_by(tx, tx.player(organiser.account))
    if sum(not tournaments.find(tx, each).is_over for each in others) >= MOST_ORGANISED:
        message = f"An account and its bots may organise {MOST_ORGANISED} tournaments at a time."
        raise Refusal("not_allowed", message, limit="tournaments")
    player_tournaments.note_organised(tx, organiser.id, tournament)
    kept = _of(tx, organiser.account)
    if organiser.owner:
        recent = player_tournaments.without_old(tx, organiser.owner, kept.organised)
        kept = replace(kept, organised=(*recent, tournament))
    tx.put(kept)


def note_new_entrant(tx: Transaction, entrant: Player, tournament: TournamentId) -> None:
    if entrant.owner is None:
        return
    kept, new = _of(tx, entrant.owner), BotEntry(tournament, entrant.id)
    entries = [each for each in kept.entries if each != new]
    beside = [each for each in entries if each.tournament == tournament and _stands(tx, each)]
    if len(beside) >= MOST_BOTS_IN_ONE:
        message = f"An account may enter {MOST_BOTS_IN_ONE} bots in a tournament, deleted ones too."
        raise Refusal("not_allowed", message, limit="entrants")
    if len(entries) >= MOST_BOT_ENTRIES:
        entries = [each for each in entries if _stands(tx, each)]
    if len(entries) >= MOST_BOT_ENTRIES:
        message = (
            f"An account's bots, deleted ones too, may have {MOST_BOT_ENTRIES} entries at a time."
        )
        raise Refusal("not_allowed", message, limit="entries")
    tx.put(replace(kept, entries=(*entries, new)))


def has_any(tx: Transaction, player: Player) -> bool:
    own, kept = own_of(tx, player.id), _of(tx, player.id)
    return bool(own.organised or own.entered or kept.organised or kept.entries)


def erase(tx: Transaction, player: PlayerId) -> bool:
    tx.delete(_of(tx, player))
    return False


def export(tx: Transaction, subject: Subject, after: str | None) -> ExportPage:
    kept = _of(tx, subject.player.id)
    if not kept.organised and not kept.entries:
        return ExportPage([])
    fields = {"organised": kept.organised, "entries": list(map(asdict, kept.entries))}
    return ExportPage([subject.piece("bots_tournaments", fields)])


def _of(tx: Transaction, account: PlayerId) -> BotTournaments:
    return tx.get(BotTournaments, BotTournaments(account).key) or BotTournaments(account)


def _stands(tx: Transaction, entry: BotEntry) -> bool:
    is_over = tournaments.find(tx, entry.tournament).is_over
    return not is_over and entrant_of(tx, entry.tournament, entry.bot) is not None
