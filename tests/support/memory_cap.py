"""Running the installed command with little memory."""

import subprocess

from tests.support.server import ZOLIK


def capped(megabytes, *words, stdin=b""):
    """The exit code and all that it printed. Past the cap, an allocation fails."""
    script = f'ulimit -d {megabytes * 1024} && exec "$@"'
    command = ["sh", "-c", script, "sh", ZOLIK, *map(str, words)]
    done = subprocess.run(command, input=stdin, capture_output=True, timeout=300)
    return done.returncode, (done.stdout + done.stderr).decode()
