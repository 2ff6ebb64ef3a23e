"""The server sends a view without checking it, so the tests do."""

from zolik.protocol.views import PublicView, View


def check_views(message):
    """Each must be just what its model would write: no field more, less or different."""
    for view in (message.get(name) for name in ("view", "daily", "position")):
        if view and "table" in view:
            model = View if "seat" in view else PublicView
            assert model.model_validate(view).model_dump() == view
