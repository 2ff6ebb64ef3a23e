"""A room with some members, for tests of what goes on in it."""

from tests.support.world import by_seat

NICKNAMES = ("Máma", "Děda", "Eva", "Tonda", "Bára")


class Family:
    """An account that hosts, and guests."""

    def __init__(self, world, size=3, **fields):
        self.world = world
        self.host, *self.guests = self.all = [
            world.connect(),
            *(world.guest() for _ in range(size - 1)),
        ]
        made = self.host.ok("create_room", name="Neděle", nickname=NICKNAMES[0], **fields)["room"]
        self.id, self.code, self.here = made["id"], made["code"], {"room": made["id"]}
        for guest, nickname in zip(self.guests, NICKNAMES[1:], strict=False):
            guest.ok("join_room", code=self.code, nickname=nickname)

    def room(self, member=None):
        return (member or self.host).ok("get_room", **self.here)["room"]

    def score(self, member=None):
        return {m["nickname"]: (m["matches"], m["wins"]) for m in self.room(member)["members"]}

    def sit(self, *players, **fields):
        """The players at a new table of the room's, by seat."""
        code = players[0].ok("create_table", seats=len(players), **self.here, **fields)["code"]
        for player in players[1:]:
            player.ok("join_table", code=code)
        return by_seat(players)

    def let_win(self, winner, loser):
        self.sit(winner, loser)
        loser.ok("resign", table=loser.table)
        self.world.wait(1000)
