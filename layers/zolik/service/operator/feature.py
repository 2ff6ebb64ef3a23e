from typing import Final

from zolik.service.core.feature import Feature

FEATURE: Final = Feature()
