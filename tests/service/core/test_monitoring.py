"""What Powertools writes."""

import json
import re
import secrets

import pytest

from tests.support.world import HOUR, World, play_until
from zolik.handlers import alarm, authorizer
from zolik.handlers.monitor import PowertoolsMonitor


@pytest.fixture
def watched(sqlite_store, tmp_path, capsys):
    """A world under the real monitor, and a function that gives all that it has written."""
    with (tmp_path / "log").open("w") as stream:
        # Powertools sets a service's logger up once in a process.
        monitor = PowertoolsMonitor(f"test{secrets.randbelow(10**9)}", level="DEBUG", stream=stream)
        world = World(sqlite_store, monitor=monitor)
        yield world, lambda: (tmp_path / "log").read_text() + capsys.readouterr().out


def test_moves_are_counted_when_their_deal_closes_and_every_other_request_logged(watched):
    world, written = watched
    starter, _ = world.rated()
    starter.play()
    starter.refused("move", **starter.here(), move={"type": "draw"})
    lines = [json.loads(line) for line in written().splitlines()]
    own = [(line["action"], line["outcome"]) for line in lines if line.get("player") == starter.id]
    assert own == [("hello", "ok"), ("join_queue", "ok"), ("move", "not_your_turn")]
    assert not [line for line in lines if "Moves" in line]
    starter.ok("resign", table=starter.table)
    (counted,) = [json.loads(line) for line in written().splitlines() if '"Moves"' in line]
    assert counted["Moves"] == [1]
    assert counted["_aws"]["CloudWatchMetrics"][0]["Namespace"] == "Zolik"


def test_logs_hold_no_card_secret_token_or_users_text(watched):
    world, written = watched
    players = world.private(deals=2)
    player, match = players[0], world.table(players[0].table).match

    def leak():
        raise ValueError(f"{match.position.hands} {match.secret.hex()}")

    class NoTokens:
        def verify(self, token):
            return None

    event = player.events.authorize("PRIVATE-token")
    authorizer.authorize(NoTokens(), world.store, world.monitor, event)
    player.ok("set_name", id="PRIVATE-id", name="PRIVATE-name")
    player.refused("PRIVATE-action")
    player.exchange("PRIVATE-text")
    world.store.before_commit = leak
    assert player.refused("resign", table=player.table) == "server_error"
    world.time += HOUR
    world.store.before_commit = leak
    with pytest.raises(RuntimeError) as raised:
        alarm.wake(world.platform, next(iter(world.loops.running.values()))[1])
    assert raised.value.__suppress_context__
    world.wait(1)
    play_until(players)

    text = written() + str(raised.value)
    assert text.count("ValueError") == 2
    assert "RefusedTokens" in text
    assert "PRIVATE" not in text
    assert match.secret.hex() not in text
    assert not re.search(r"\b([2-9TJQKA][SHDC]|JK)\b", text)
