"""Goes at the daily deal."""

from tests.support.world import SECOND, idle_move


def play_out(client, idle_turns=0):
    """A whole go, badly in each deal's first turns. Gives its margin."""
    client.ok("play_daily")
    while (view := client.view)["status"] == "playing":
        client.play(idle_move(view) if view["turns"] < 2 * idle_turns else None)
        client.world.wait(SECOND // 2)
    own, computers = (each["total"] for each in view["players"])
    return computers - own


def today(client, **fields):
    return client.ok("get_daily", **fields)["daily"]
