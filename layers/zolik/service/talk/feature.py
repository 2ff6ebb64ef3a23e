from typing import Final

from zolik.protocol.talk import SaidPush
from zolik.service.core.feature import Feature
from zolik.service.core.personal_data import NoNeed, RecordKind
from zolik.service.talk import lines, saying

_BY_FILING: Final = NoNeed("It is found by its filing, and goes with that.")

FEATURE: Final = Feature(
    actions=saying.ACTIONS,
    pushes=(SaidPush,),
    records=(
        RecordKind(lines.LineFiling, lines.erase, lines.export),
        RecordKind(lines.Line, _BY_FILING, _BY_FILING),
    ),
    has_something=lines.has_spoken,
)
