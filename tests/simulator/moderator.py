"""The site's operator, who steps in now and then as `zolik admin` does."""

from contextlib import suppress

from tests.simulator.lambdas import Invocation
from zolik.protocol.replies import Refusal
from zolik.service.core.player import Player
from zolik.service.core.store import StoreError
from zolik.service.operator import banning, moderation


def moderate(run):
    for _ in range(4):
        run.scheduler.sleep(run.random.randint(0, 10 * run.plan.pace))
        players = run.ledger.all(Player)
        deeds = [
            (banning.ban, [player.id for player in players]),
            (banning.unban, [player.id for player in players if player.barred == "banned"]),
            (moderation.end_table, [table.id for table in run.ledger.live_tables()]),
            (moderation.cancel_tournament, run.tournaments),
        ]
        deed, targets = run.random.choice(deeds)
        if targets:
            command = (run, deed, run.random.choice(targets))
            run.lambdas.invoke(Invocation(deed.__name__), _carry_out, command)


def _carry_out(platform, command):
    run, deed, target = command
    try:
        with suppress(Refusal):
            deed(platform, target)
            run.tally[f"operator: {deed.__name__}"] += 1
    except StoreError as error:
        platform.monitor.fault(deed.__name__, error)
