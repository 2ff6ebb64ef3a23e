"""The computer's move for a view that came over the socket."""

from zolik.client import computer_move as choose

__all__ = ["choose"]
