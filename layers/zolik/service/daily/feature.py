from typing import Final

from zolik.service.core.feature import Feature, SaveHook
from zolik.service.core.personal_data import NoNeed, RecordKind
from zolik.service.daily import goes, playing, results
from zolik.service.daily.days import Day
from zolik.service.tables.table import Table

FEATURE: Final = Feature(
    actions=(*playing.ACTIONS, *results.ACTIONS),
    on_save=(SaveHook(Table, playing.on_table_saved),),
    records=(
        RecordKind(goes.Go, goes.erase, goes.export),
        RecordKind(
            Day,
            erase=NoNeed("It holds only ids, and expires a day after its own."),
            export=NoNeed("It repeats the player's margin, beside the secret of the day."),
        ),
    ),
    has_something=lambda tx, player: goes.stored_go(tx, player.id) is not None,
    greeting=playing.greeting,
)
