"""How an order's lines are written, and its ids read."""

from datetime import UTC, datetime

from zolik.service.core.player import Player


def id_in(id_or_link: str) -> str:
    return id_or_link.strip().partition("?")[0].rstrip("/").rpartition("/")[2].lower()


def named(player: Player) -> str:
    """The id comes first, where no name can pass for it."""
    return f"{player.id} {player.name}"


def row(label: str, value: str) -> str:
    return f"{label:<11}{value}"


def time(at: int) -> str:
    return f"{datetime.fromtimestamp(at / 1000, UTC):%Y-%m-%d %H:%M:%S} UTC"
