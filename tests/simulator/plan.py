"""What kind of evening a seed is. Seeds differ in kind, so that each can be short."""

from tests.simulator import conduct, daily, errands, room_errands, tournament_errands
from tests.simulator.scheduler import SECOND

# The chance at each opportunity, before a seed scales it.
_HABITS = {
    "wander off": 0.03,
    "change network": 0.12,
    "stray": 0.05,
    "resign": 0.07,
    "adjourn": 0.03,
    "doze": 0.08,
    "cut it fine": 0.04,
    "lift": 0.1,
    "ask for a hint": 0.1,
    "click twice": 0.1,
    "sign up": 0.1,
}
# How often each errand is picked, before a seed scales it: on an evening of each kind.
_KINDS = ("tables", "accounts", "tournament", "room")
_ERRANDS = {
    errands.queue: (4, 3, 0.5, 0.3),
    errands.practise: (1, 1, 0.3, 0.3),
    errands.gather: (7, 3, 1, 0.3),
    errands.rematch: (3, 1, 0.1, 1),
    errands.two_things_at_once: (1.5, 0.5, 0.3, 0.3),
    errands.rename: (0.1, 1, 0, 0),
    errands.look_around: (0.3, 1, 0.2, 0),
    errands.make_a_bot: (0, 2, 0.2, 0.1),
    errands.manage_a_bot: (0, 3, 0.2, 0),
    errands.sign_out_everywhere: (0.1, 1, 0.2, 0),
    errands.delete_account: (0.2, 1, 0.4, 0.4),
    daily.play: (1, 2, 0.2, 0.5),
    daily.review: (0.7, 1.5, 0.1, 0.1),
    conduct.block: (1, 1, 0.1, 0.2),
    conduct.report: (0.2, 0.7, 0.1, 0.2),
    room_errands.meet: (0, 0, 0, 10),
    room_errands.talk: (0.3, 0.1, 0.1, 3),
    room_errands.run_the_room: (0, 0, 0, 3),
    tournament_errands.organise: (0, 0, 0.4, 0),
    tournament_errands.take_part: (0, 0, 10, 0),
    tournament_errands.withdraw: (0, 0, 0.5, 0),
    tournament_errands.follow: (0, 0, 0.5, 0),
}


class Plan:
    def __init__(self, random):
        self._random = random
        self.kind = random.choices(_KINDS, (4, 2, 3, 3))[0]
        self.people = random.randint(3, 6) if self.kind == "tournament" else random.randint(2, 4)
        self.requests = self.people * random.randint(5, 12)
        self.pace = random.choice((1, 1, 3, 20)) * SECOND  # The longest pause between errands.
        self.table_sizes = random.choice(((2,), (2,), (2,), (3,), (3,), (4,), (2, 3)))
        self.people = max(self.people, *self.table_sizes)
        if self.kind == "room":  # With one left over to watch, and an account to make the room.
            self.people += 1
            self.requests = self.people * random.randint(10, 18)
        self.daily_matches = random.choice((None, None, 2, 100))
        self.is_moderated = random.random() < 0.1
        has_guests = self.kind != "tournament" and random.random() < 0.25
        self.guests = random.randint(1, self.people) if has_guests else 0
        if self.kind == "room":
            self.guests = random.randint(0, self.people - 1)
        self.habits = {name: p * random.choice((0, 1, 1, 3)) for name, p in _HABITS.items()}
        column = _KINDS.index(self.kind)
        self._weights = [row[column] * random.choice((0.2, 1, 3)) for row in _ERRANDS.values()]
        if random.random() < 0.08:  # A few players who stay long, and see their matches out.
            self.people, self.requests, self.table_sizes = random.randint(2, 3), 80, (2, 2, 3)
            self.habits |= {"resign": 0, "doze": random.choice((0, 0.2)), "cut it fine": 0.15}
        elif self.kind == "tables" and random.random() < 0.2:  # Friends who keep nodding off.
            self.people, self.requests, self.table_sizes = 3, 50, (2, 2, 3)
            self.habits |= {"resign": 0.01, "doze": 0.3}
            self._weights[list(_ERRANDS).index(errands.gather)] = 100

    def pick_errand(self):
        return self._random.choices(list(_ERRANDS), self._weights)[0]
