"""Making a tournament in a `World`, and seeing it through."""

from tests.support.world import SECOND

MINUTE = 60 * SECOND
SETTINGS = {"name": "Club night", "seats": 2, "rounds": 2, "break_seconds": 30}


def create(organiser, **settings):
    settings = SETTINGS | {"starts_at": organiser.world.time + MINUTE} | settings
    return organiser.ok("create_tournament", **settings)["tournament"]["id"]


class Evening:
    """A tournament that its entrants have joined."""

    def __init__(self, world, entrants, **settings):
        self.world, self.organiser = world, world.connect()
        self.id = create(self.organiser, **settings)
        self.players = [self.join(world.connect()) for _ in range(entrants)]

    def join(self, client):
        client.ok("join_tournament", tournament=self.id, limit=0)
        return client

    def get(self, client=None, **fields):
        reply = (client or self.organiser).ok("get_tournament", tournament=self.id, **fields)
        return reply["tournament"]

    def points(self):
        return {row["player"]: row["points"] for row in self.get()["standings"]}

    def start(self):
        """Wait for the next round's tables."""
        self.world.wait(self.get()["next_round_at"] - self.world.time + 2 * SECOND)
        return self.tables()

    def tables(self):
        """The live tables, each as its clients by seat."""
        tables = {}
        for client in self.players:
            if client.view and client.view["status"] == "playing":
                tables.setdefault(client.table, []).append(client)
        return [sorted(each, key=lambda client: client.view["seat"]) for each in tables.values()]

    def concede(self, table):
        """End a table at once: all but its first seat resign, and join again if they can."""
        for client in table[:0:-1]:
            client.ok("resign", table=client.table)
            client.send("join_tournament", tournament=self.id, limit=0)

    def concede_round(self):
        for table in self.tables():
            self.concede(table)
        self.world.wait(10 * SECOND)
