"""What kind of evening a seed is. Seeds differ in kind, so that each can be short."""

from tests.simulator import errands
from tests.simulator.scheduler import SECOND

# The chance at each opportunity, before a seed scales it.
HABITS = {
    "wander off": 0.03,
    "stray": 0.04,
    "resign": 0.08,
    "doze": 0.08,
    "cut it fine": 0.04,
    "lift": 0.1,
    "ask for a hint": 0.1,
    "click twice": 0.1,
}


class Plan:
    def __init__(self, random):
        self._random = random
        self.people = random.randint(2, 6)
        self.requests = random.randint(20, 70)
        self.pace = random.choice((1, 3, 20)) * SECOND  # The longest pause between errands.
        self.table_sizes = random.choice(((2,), (2,), (3,), (2, 2, 3, 4)))
        self.habits = {name: p * random.choice((0, 1, 1, 3)) for name, p in HABITS.items()}
        self.habits["sleep on"] = 0.85
        self._weights = [w * random.choice((0.05, 1, 3)) for w in errands.WEIGHTS.values()]
        if random.random() < 0.08:  # A few players who play their matches out.
            self.people, self.requests = random.randint(2, 3), 160
            self.habits |= {"resign": 0, "doze": 0}

    def pick_errand(self):
        return self._random.choices(list(errands.WEIGHTS), self._weights)[0]
