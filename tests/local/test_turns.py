"""One network's requests wait for each other, and nobody else's wait for them."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from zolik.local import pacing
from zolik.local.accounts.errors import AuthError
from zolik.local.accounts.hashing import MOST_WAITING, Hashing


def test_another_networks_hash_does_not_wait_for_a_floods():
    async def flood(pool):
        hashing, done = Hashing(pool), []
        networks = ["flood"] * (MOST_WAITING + 1) + ["other"]
        jobs = (hashing.run(each, partial(done.append, each)) for each in networks)
        return done, await asyncio.gather(*jobs, return_exceptions=True)

    with ThreadPoolExecutor(1) as pool:
        done, outcomes = asyncio.run(flood(pool))
    assert (done.index("other"), len(done)) == (1, MOST_WAITING + 1)
    assert [type(each) for each in outcomes if each] == [AuthError]


def test_past_a_burst_requests_are_spaced_out_and_then_refused(monkeypatch):
    waits, statuses = [], []

    async def app(scope, receive, send):
        statuses.append(200)

    async def send(message):
        statuses.extend([message["status"]] if "status" in message else [])

    async def sleep(seconds):
        waits.append(seconds)

    async def ask(hosts):
        paced = pacing.Pacing(app, loopback_exempt=True)
        for host in hosts:
            await paced({"type": "http", "client": (host, 1)}, None, send)

    monkeypatch.setattr(pacing, "time", type("Stopped", (), {"monotonic": lambda: 1000.0}))
    monkeypatch.setattr(pacing, "asyncio", type("Noted", (), {"sleep": sleep}))
    asyncio.run(ask(["192.0.2.1"] * 1300 + ["192.0.2.2", "127.0.0.1"]))
    assert abs(len(waits) - pacing.LONGEST_WAIT_SECONDS * pacing.PER_SECOND) <= 1
    assert abs(statuses.index(429) - len(waits) - pacing.AT_ONCE) <= 1
    assert statuses[-3:] == [429, 200, 200]
