import pytest

from tests.support.positions import HOUSE_RULES

# Whole matches take long, so the quick run plays only with no house rule and with all at once.
HOUSES = [
    name if name in ("classic", "all") else pytest.param(name, marks=pytest.mark.slow)
    for name in HOUSE_RULES
]
