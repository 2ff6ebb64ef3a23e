"""The system's clock is set, backwards or forwards, under a running server or a stopped one."""

import sys

import pytest

from tests.support.server import Server
from tests.support.wire import sign_in
from tests.support.world import HOUR, SECOND, World
from zolik.service.core.request_meter import BURST

# The server, with its system's clock off by the milliseconds in a file.
SHIFTED = """
import os, pathlib, time
real = time.time_ns
time.time_ns = lambda: real() + int(pathlib.Path(os.environ["SHIFT"]).read_text()) * 10**6
time.time = lambda: time.time_ns() / 10**9
from zolik.cli.main import app
app()
"""


@pytest.mark.slow
@pytest.mark.parametrize(("shift", "restarts"), [(-HOUR, False), (-HOUR, True), (HOUR, False)])
def test_a_step_keeps_its_time_and_a_typo_locks_nobody_out(
    tmp_path, private_table, shift, restarts
):
    (file := tmp_path / "shift").write_text("0")
    how = {"env": {"SHIFT": str(file)}, "command": (sys.executable, "-c", SHIFTED)}
    with Server(tmp_path / "data", **how) as server:
        (slow, _), (quick, _) = (private_table(server, step_seconds=each) for each in (600, 4))
        quick.play()  # Past the first step, which is ten seconds longer.
        sign_in(server.url, slow.email, "a typo")
        began = slow.ok("ping")["now"]
        if restarts:
            server.kill()
        (draft := tmp_path / "draft").write_text(str(shift))
        draft.rename(file)
        if restarts:
            server.start()
            for player in (slow, quick):
                player.connect()
        quick.wait_until(lambda view: any(each["timeouts"] for each in view["players"]))
        assert "AuthenticationResult" in sign_in(server.url, slow.email)
        now, view = slow.ok("ping")["now"], slow.sync()
        assert abs(now - began - shift) < HOUR / 10
        assert (view["recent"], 300 * SECOND < view["deadline"] - now <= 610 * SECOND) == ([], True)


def test_limits_do_not_last_longer_for_a_clock_that_was_set_back(sqlite_store):
    world = World(sqlite_store, daily_matches=1)
    flooder, busy = world.connect(), world.connect()
    busy.ok("resign", table=busy.ok("practice", seats=2)["view"]["table"])
    for _ in range(30):
        busy.send("join_table", code="AAAAAA")
    while flooder.is_open:
        flooder.send("ping")
    world.time -= 365 * 24 * HOUR
    assert world.admits(flooder.token)
    for _ in range(2 * BURST):
        world.wait(SECOND)
        busy.ok("ping")
    assert busy.refused("join_table", code="AAAAAA") == "not_found"
    busy.ok("practice", seats=2)
