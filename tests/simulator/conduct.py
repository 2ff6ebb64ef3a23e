"""Blocks and reports: the errands, and what each commit must keep to."""

from itertools import permutations

from tests.simulator.promises import ERASED, KEPT_APART, require
from zolik.service.conduct.reports import Report
from zolik.service.core.blocks import BlockList
from zolik.service.core.player import Player, player_key
from zolik.service.lobby.waiting_lists import Queue
from zolik.service.tables.table import Table


def _somebody(person):
    """Mostly one who waits in a queue, so that blocking races with seating."""
    ledger, random = person.run.ledger, person.run.random
    waiting = [player for queue in ledger.all(Queue) for player in queue.players]
    anyone = [player.id for player in ledger.all(Player)] or ["nobody"]
    return random.choice(waiting if waiting and random.random() < 0.7 else anyone)


def block(person):
    random = person.run.random
    listed = person.ask("list_blocks") if random.random() < 0.5 else None
    if listed and listed["blocks"]:
        person.ask("unblock", player=random.choice(listed["blocks"])["player"]["id"])
    else:
        person.send("block", player=_somebody(person))  # The next errand may overtake it.


def report(person):
    person.ask("report", player=_somebody(person), reason="Zdržuje.")


def check_commit(changes, ledger, tally):
    players, lists = ledger.records[Player], ledger.records[BlockList]

    def blocks(blocker, other):
        makers = {blocker, players[player_key(blocker)].account}
        for maker in makers:
            for each in lists.get(BlockList(maker).key, BlockList(maker)).blocks:
                person = players[player_key(each.person)]
                if (person.moved_to or person.id) == players[player_key(other)].account:
                    return True
        return False

    for before, table in changes[Table]:
        if before is None and table.kind == "rated":
            for one, other in permutations((seat.player for seat in table.seats), 2):
                require(not blocks(one, other), KEPT_APART, f"{one} and {other} at {table.id}")
    for _, queue in changes[Queue]:
        if any(blocks(*pair) for pair in permutations(queue.players, 2)):
            tally["blocked players left waiting"] += 1


def check_at_the_end(run):
    """A report expires by itself, but must not wait for that."""
    gone = {p.id for p in run.ledger.all(Player) if p.is_deleted}
    for each in run.ledger.all(Report):
        require(gone.isdisjoint((each.account, each.reporter_account)), ERASED, each.id)
