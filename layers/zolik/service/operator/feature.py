from typing import Final

from zolik.protocol.replies import BulletinPush
from zolik.service.core import bans
from zolik.service.core.bulletin import Bulletin
from zolik.service.core.feature import Feature
from zolik.service.core.personal_data import NoNeed, RecordKind
from zolik.service.operator import banning

_IMPERSONAL: Final = NoNeed("It names no player.")

FEATURE: Final = Feature(
    pushes=(BulletinPush,),
    alarms=(banning.ALARM,),
    records=(
        RecordKind(bans.Ban, bans.erase, bans.export),
        RecordKind(Bulletin, _IMPERSONAL, _IMPERSONAL),
    ),
)
