"""Žolík for programs: a bot is one function from a view to a move. See docs/bots.md.

The names below are the whole public interface. The modules behind them may change.
"""

from zolik.client.account import new_guest_token, sign_up
from zolik.client.advice import (
    best_melds,
    check_move,
    computer_move,
    going_out,
    opening,
    sensible_moves,
)
from zolik.client.client import Client
from zolik.client.errors import ClientError, Refused, Stopped
from zolik.client.offline import Game
from zolik.client.reviews import review
from zolik.client.shapes import Move, Strategy, View

__all__ = [
    "Client",
    "ClientError",
    "Game",
    "Move",
    "Refused",
    "Stopped",
    "Strategy",
    "View",
    "best_melds",
    "check_move",
    "computer_move",
    "going_out",
    "new_guest_token",
    "opening",
    "review",
    "sensible_moves",
    "sign_up",
]
