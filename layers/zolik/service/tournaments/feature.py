from typing import Final

from zolik.service.core.feature import Feature, SaveHook
from zolik.service.core.personal_data import NoNeed, RecordKind
from zolik.service.tables.table import Table
from zolik.service.tournaments import account_tournaments as by_account
from zolik.service.tournaments import director, entries, fixtures, organising, own_data, showing
from zolik.service.tournaments.player_tournaments import PastTournament, PlayerTournaments
from zolik.service.tournaments.tournament import Listing, Pairing, Standings, Tournament

_SHARED: Final = NoNeed("The other entrants' results rest on it, and it holds only an id.")
_WITH_THE_REST: Final = NoNeed("`export_tournaments` gives the player's part of it.")
_IMPERSONAL: Final = NoNeed("It names no player.")

FEATURE: Final = Feature(
    actions=(*organising.ACTIONS, *entries.ACTIONS, *showing.ACTIONS),
    alarms=(director.ALARM,),
    on_save=(SaveHook(Table, fixtures.report),),
    records=(
        RecordKind(PlayerTournaments, entries.forget, own_data.export_tournaments),
        RecordKind(PastTournament, own_data.erase_past, _WITH_THE_REST),
        RecordKind(by_account.BotTournaments, by_account.erase, by_account.export),
        RecordKind(Tournament, _SHARED, _WITH_THE_REST),
        RecordKind(Standings, _SHARED, _WITH_THE_REST),
        RecordKind(Pairing, _SHARED, _WITH_THE_REST),
        RecordKind(fixtures.Entrant, _SHARED, _WITH_THE_REST),
        RecordKind(fixtures.Fixture, _SHARED, _WITH_THE_REST),
        RecordKind(Listing, _IMPERSONAL, _IMPERSONAL),
    ),
    has_something=by_account.has_any,
)
