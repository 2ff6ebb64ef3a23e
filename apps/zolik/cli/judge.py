"""`zolik judge`."""

import json
import sys


def judge() -> None:
    """Judge moves: one JSON line in on standard input, one out."""
    from zolik.protocol.judge import MAX_LINE_BYTES
    from zolik.protocol.judge import judge as verdict

    while line := sys.stdin.buffer.readline(MAX_LINE_BYTES + 1):
        print(json.dumps(verdict(line)), flush=True)
        while len(line) > MAX_LINE_BYTES and not line.endswith(b"\n"):
            line = sys.stdin.buffer.readline(MAX_LINE_BYTES + 1)  # Skip the rest of a long line.
