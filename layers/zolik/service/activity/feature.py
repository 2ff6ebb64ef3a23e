from typing import Final

from zolik.service.activity import attendance, live_tables
from zolik.service.activity.counts import DayCounts
from zolik.service.core.feature import Feature, SaveHook
from zolik.service.core.personal_data import NoNeed, RecordKind
from zolik.service.lobby.visits import Visit
from zolik.service.tables.table import Table

_IMPERSONAL: Final = NoNeed("It names no player.")

FEATURE: Final = Feature(
    on_save=(
        SaveHook(Visit, attendance.on_hello),
        SaveHook(Table, attendance.on_table_saved),
        SaveHook(Table, live_tables.on_table_saved),
    ),
    records=(
        RecordKind(attendance.Attendance, attendance.erase, attendance.export),
        RecordKind(DayCounts, _IMPERSONAL, _IMPERSONAL),
        RecordKind(live_tables.LiveTable, _IMPERSONAL, _IMPERSONAL),
    ),
)
