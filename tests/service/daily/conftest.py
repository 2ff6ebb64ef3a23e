import pytest

from zolik.rules.house_rules import Rules
from zolik.service.daily import playing


@pytest.fixture
def short(monkeypatch):
    """A go of one quick deal, for a test that needs many."""
    monkeypatch.setattr(playing, "RULES", Rules(step_seconds=None, deals=1, opening_points=0))
