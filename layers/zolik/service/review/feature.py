from typing import Final

from zolik.service.core.feature import Feature
from zolik.service.review import reviewing

FEATURE: Final = Feature(actions=reviewing.ACTIONS)
