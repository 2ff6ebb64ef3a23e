"""What an operator does to a data folder, from another process than its server."""


class AdminError(Exception):
    """Why a command was not carried out, in one line for whoever ran it."""
