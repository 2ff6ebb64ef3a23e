from typing import Final

from zolik.protocol.replies import TablePush, WatchedPush, WatchersPush
from zolik.service.core.feature import Feature
from zolik.service.core.personal_data import NoNeed, RecordKind
from zolik.service.tables import clock, hints, log, play
from zolik.service.tables.table import Table

FEATURE: Final = Feature(
    actions=(*play.ACTIONS, *hints.ACTIONS, *log.ACTIONS),
    pushes=(TablePush, WatchedPush, WatchersPush),
    alarms=(clock.ALARM,),
    records=(
        RecordKind(
            Table,
            erase=NoNeed("The match is the other players' too, and holds only an id."),
            export=NoNeed("A finished one goes with its deals. A live one has hidden cards."),
        ),
    ),
)
