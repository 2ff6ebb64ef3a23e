from typing import Final

from zolik.protocol.rooms import CalledPush, RoomChangedPush
from zolik.service.core.feature import Feature, SaveHook
from zolik.service.core.personal_data import NoNeed, RecordKind
from zolik.service.core.rooms import Room
from zolik.service.lobby.waiting_lists import Gathering
from zolik.service.rooms import hosting, members, room_tables, scores, showing, storage, watching
from zolik.service.tables.table import Table

_BY_LIST: Final = NoNeed("A member's part of it is found by their list of rooms.")
_IMPERSONAL: Final = NoNeed("It names no player.")
_ONLY_IDS: Final = NoNeed("It is the other members' too, and holds only an id.")
_REPEATED: Final = NoNeed("It only repeats what is in the player's history.")

FEATURE: Final = Feature(
    actions=(
        *members.ACTIONS,
        *showing.ACTIONS,
        *hosting.ACTIONS,
        *scores.ACTIONS,
        *watching.ACTIONS,
    ),
    pushes=(RoomChangedPush, CalledPush),
    on_save=(
        SaveHook(Gathering, room_tables.on_gathering_saved),
        SaveHook(Table, room_tables.on_table_saved),
    ),
    records=(
        RecordKind(storage.RoomList, members.erase, members.export),
        RecordKind(Room, _BY_LIST, _BY_LIST),
        RecordKind(storage.RoomLink, _IMPERSONAL, _IMPERSONAL),
        RecordKind(storage.PastScores, _ONLY_IDS, _REPEATED),
        RecordKind(room_tables.RoomMatch, _ONLY_IDS, _REPEATED),
    ),
    has_something=lambda tx, player: bool(storage.rooms_of(tx, player.id)),
)
