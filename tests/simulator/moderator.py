"""The site's operator, who steps in now and then as `zolik admin` does."""

from contextlib import suppress

from tests.simulator.lambdas import Invocation
from tests.simulator.promises import STRUCK, require
from tests.simulator.scheduler import SECOND
from zolik.protocol.replies import Refusal
from zolik.service.core.player import Player
from zolik.service.core.store import StoreError
from zolik.service.operator import banning, maintenance, moderation
from zolik.service.tournaments.tournament import Listing, Tournament


def ban_for_a_while(platform, player):
    banning.ban(platform, player, "Zdržuje.", platform.now() + 30 * SECOND)


def drain_for_a_moment(platform, notice):
    maintenance.announce(platform, notice)
    maintenance.drain(platform)
    platform.sleep(1)


def moderate(run):
    for _ in range(4):
        run.scheduler.sleep(run.random.randint(0, 10 * run.plan.pace))
        players = run.ledger.all(Player)
        organisers = [each.organiser for each in run.ledger.all(Tournament)]
        deeds = [
            (banning.ban, [player.id for player in players]),
            (banning.ban, organisers),
            (ban_for_a_while, [player.id for player in players]),
            (banning.unban, [player.id for player in players if player.barred == "banned"]),
            (moderation.end_table, [table.id for table in run.ledger.live_tables()]),
            (moderation.cancel_tournament, run.tournaments),
            (drain_for_a_moment, ["Za chvíli restart."]),
        ]
        deed, targets = run.random.choice(deeds)
        if targets:
            command = (run, deed, run.random.choice(targets))
            run.lambdas.invoke(Invocation(deed.__name__), _carry_out, command)
        while deed is drain_for_a_moment and not run.lambdas.invoke(Invocation("undo"), _undo, run):
            run.scheduler.sleep(SECOND)


def _carry_out(platform, command):
    run, deed, target = command
    try:
        with suppress(Refusal):
            deed(platform, target)
            run.tally[f"operator: {deed.__name__}"] += 1
            if deed is banning.ban:
                _check_struck(run.ledger, target)
    except StoreError as error:
        platform.monitor.fault(deed.__name__, error)


def _undo(platform, run):
    try:
        maintenance.undo_drain(platform)
    except StoreError as error:
        platform.monitor.fault("undo_drain", error)
        return False
    return True


def _check_struck(ledger, banned):
    listed = {row.tournament for row in ledger.all(Listing)}
    for each in ledger.all(Tournament):
        require(
            each.id not in listed or banned not in (each.organiser, each.owner), STRUCK, each.id
        )
