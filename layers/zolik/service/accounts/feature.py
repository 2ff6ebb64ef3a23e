from typing import Final

from zolik.service.accounts import bots, claiming, erasure, export, guest_sweep, naming, signing_out
from zolik.service.accounts.name_backfill import Backfill
from zolik.service.core.allowance import Allowance, erase_allowance, export_allowance
from zolik.service.core.barred_words import AddedWords
from zolik.service.core.feature import Feature
from zolik.service.core.guests import Arrivals, Census, RollEntry
from zolik.service.core.names import Look, NameClaim, NameEntry
from zolik.service.core.personal_data import NoNeed, RecordKind
from zolik.service.core.player import Player

_IMPERSONAL: Final = NoNeed("It names no player.")
_FREED: Final = NoNeed("`erasure.delete` frees the name.")
_REPEATED: Final = NoNeed("It only repeats the player's name.")
_BOOKMARK: Final = NoNeed("It holds one item's key, and only until the backfill is done.")

FEATURE: Final = Feature(
    actions=(
        *naming.ACTIONS,
        *bots.ACTIONS,
        *export.ACTIONS,
        *erasure.ACTIONS,
        *signing_out.ACTIONS,
        *claiming.ACTIONS,
    ),
    alarms=(erasure.ALARM, guest_sweep.ALARM),
    records=(
        RecordKind(Player, NoNeed("`erasure.delete` leaves a tombstone."), export.export_player),
        RecordKind(
            erasure.Erasure,
            erase=NoNeed("It goes last of all."),
            export=NoNeed("Its player is deleted."),
        ),
        RecordKind(NameClaim, _FREED, _REPEATED),
        RecordKind(NameEntry, _FREED, _REPEATED),
        RecordKind(Look, _FREED, _REPEATED),
        RecordKind(AddedWords, _IMPERSONAL, _IMPERSONAL),
        RecordKind(Backfill, _BOOKMARK, _BOOKMARK),
        RecordKind(Allowance, erase_allowance, export_allowance),
        RecordKind(
            RollEntry,
            erase=NoNeed("`erasure.delete` strikes a guest off."),
            export=NoNeed("It only says when to look at their last visit."),
        ),
        RecordKind(Census, _IMPERSONAL, _IMPERSONAL),
        RecordKind(Arrivals, _IMPERSONAL, _IMPERSONAL),
    ),
    has_something=lambda tx, player: bool(player.bots),
    greeting=erasure.on_hello,
)
