"""Finished matches, and the check of their files."""

import subprocess

from tests.support.server import ZOLIK


def verified(file, *flags):
    done = subprocess.run([ZOLIK, "verify", file, *flags], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def win_by_resignation(winner, loser):
    """A rated match, as short as one can be."""
    for player in (winner, loser):
        player.ok("join_queue", seats=2)
    table = loser.hello()["view"]["table"]
    loser.ok("resign", table=table)
    return table
