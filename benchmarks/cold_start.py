"""A cold start from the built assets, against a script that only reads one item with boto3.

Both run in fresh processes that see only the layer and the function's code, and call a server on
loopback that answers from memory. Ours imports the entry point and plays one move at a table of
two: three reads, a write, and a push.
"""

import base64
import json
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any, Final

from infra.assets import build_assets
from zolik.local.events import ConnectionEvents
from zolik.protocol.ids import ConnectionId, PlayerId, TableId
from zolik.rules.house_rules import CLASSIC
from zolik.rules.match import Match
from zolik.service.core.platform import Generation, wall_clock
from zolik.service.core.player import Connection, Player
from zolik.service.core.records import Record, encode
from zolik.service.tables.parts import Seat
from zolik.service.tables.table import Table

RUNS: Final = 101
TARGET: Final = 1.5

_TIMED: Final = """
import sys, time
sys.path[:0] = sys.argv[2:]
start = time.perf_counter()
{}
print(time.perf_counter() - start, file=sys.stderr)
"""
_BASELINE: Final = """
import boto3
key = {"pk": {"S": "player#a"}, "sk": {"S": "-"}}
boto3.client("dynamodb").get_item(TableName="zolik", Key=key)["Item"]
"""
_OURS: Final = """
import json
from zolik.lambdas.sockets import handler
if json.loads(handler(json.loads(sys.argv[1]), None)["body"])["type"] != "ok":
    sys.exit("the move was refused")
"""


def _stage() -> tuple[dict[str, Any], dict[str, Any]]:
    """The stored items by partition, and the event of the move."""
    now = wall_clock()
    match = Match.start(2, CLASSIC, bytes(32))
    for _ in range(12):
        match = match.after_timeout()
    players = PlayerId("a"), PlayerId("b")
    table = Table(
        TableId("t"),
        "rated",
        tuple(map(Seat, players)),
        match,
        now,
        now,
        version=1,
        deadline=now + 60_000,
        alarm=Generation(now),
    )
    records: list[Record] = [
        table,
        *(Player(p, p * 2, connection=Connection(ConnectionId(p), now)) for p in players),
    ]
    items = {
        record.key.partition: {
            "pk": {"S": record.key.partition},
            "sk": {"S": record.key.sort},
            "version": {"S": "v"},
            "format": {"N": str(record.format)},
            "body": {"B": base64.b64encode(encode(record, "v").body).decode()},
        }
        for record in records
    }
    move = {"action": "move", "id": "1", "table": "t", "version": 1, "move": {"type": "draw"}}
    events = ConnectionEvents("a", now, "192.0.2.1", "example.org", {"player": "a"})
    return items, events.message(json.dumps(move), now)


def _server(items: dict[str, Any]) -> ThreadingHTTPServer:
    class Aws(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            answer = {"Item": items[request["Key"]["pk"]["S"]]} if "Key" in request else {}
            self.send_response(200)
            self.end_headers()
            self.wfile.write(json.dumps(answer).encode())

        def log_message(self, *arguments: object) -> None:
            pass

    server = ThreadingHTTPServer(("127.0.0.1", 0), Aws)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return server


def main() -> None:
    items, event = _stage()
    url = f"http://127.0.0.1:{_server(items).server_port}"
    env = {
        "AWS_ACCESS_KEY_ID": "testing",
        "AWS_SECRET_ACCESS_KEY": "testing",
        "AWS_DEFAULT_REGION": "eu-central-1",
        "AWS_EC2_METADATA_DISABLED": "true",
        "AWS_ENDPOINT_URL": url,
        "POWERTOOLS_SERVICE_NAME": "zolik",
        "ZOLIK_TABLE": "zolik",
        "ZOLIK_CALLBACK_URL": url,
        "ZOLIK_STATE_MACHINE": "unused",
        "ZOLIK_USER_POOL": "unused",
        "ZOLIK_DAILY_MATCHES": "300",
        "ZOLIK_GUESTS": "10",
        "ZOLIK_MIN_STEP_SECONDS": "15",
        "ZOLIK_NEW_TABLES": "allow",
    }
    with TemporaryDirectory() as folder:
        assets = build_assets(Path(folder), for_this_machine=True)
        arguments = [json.dumps(event), str(assets.functions), str(assets.layer / "python")]

        def seconds(script: str) -> float:
            command = [sys.executable, "-I", "-S", "-B", "-c", _TIMED.format(script), *arguments]
            run = subprocess.run(
                command, env=env | {"HOME": folder}, capture_output=True, text=True
            )
            if run.returncode or '"Faults"' in run.stdout:
                sys.exit(run.stdout + run.stderr)
            return float(run.stderr)

        # In turns, so that a busy moment of the machine slows both alike.
        pairs = [(seconds(_BASELINE), seconds(_OURS)) for _ in range(RUNS)]
    baseline, ours = (median(times) for times in zip(*pairs, strict=True))
    print(f"boto3, a client and one read: {baseline * 1000:.0f} ms (median of {RUNS})")
    print(f"import and the first move:    {ours * 1000:.0f} ms")
    print(f"ratio: {ours / baseline:.2f} (the target is at most {TARGET})")


if __name__ == "__main__":
    main()
