from typing import Final

from zolik.protocol.lobby import ReplacedPush, WaitingPush
from zolik.protocol.replies import DismissedPush
from zolik.service.core.feature import Feature, SaveHook
from zolik.service.core.personal_data import NoNeed, RecordKind
from zolik.service.lobby import adjourning, practice, presence, private_tables, queue, visits
from zolik.service.lobby.waiting_lists import Gathering, Queue, export_wait, wait_of
from zolik.service.tables.table import Table

FEATURE: Final = Feature(
    actions=(
        *presence.ACTIONS,
        *practice.ACTIONS,
        *queue.ACTIONS,
        *private_tables.ACTIONS,
        *adjourning.ACTIONS,
    ),
    pushes=(WaitingPush, ReplacedPush, DismissedPush),
    on_save=(SaveHook(Table, adjourning.on_table_saved),),
    records=(
        RecordKind(Queue, NoNeed("The commit that deletes a player ends their wait."), export_wait),
        RecordKind(
            Gathering,
            erase=NoNeed("The same; and a full one expires within hours."),
            export=NoNeed("`export_wait` gives either kind of wait."),
        ),
        RecordKind(visits.Visit, visits.erase, visits.export),
        RecordKind(adjourning.AdjournedList, adjourning.erase, adjourning.export),
    ),
    # The pointer to the latest table is never cleared, so it stands for every match.
    has_something=lambda tx, player: bool(player.table or wait_of(tx, player)),
)
