"""What matches do to their players: ratings at each commit, and all the lists at the end."""

from tests.simulator.promises import ERASED, LISTED, RATED_ONCE, require
from zolik.protocol.views import FIRST_RATING
from zolik.service.accounts import erasure
from zolik.service.careers import elo
from zolik.service.careers.career import Career, HistoryRow
from zolik.service.careers.leaderboard import BoardRow
from zolik.service.core.names import NameClaim
from zolik.service.core.player import Player
from zolik.service.tables.table import Table


def check_ratings(changes, tally):
    """A rating moves in the commit that ends a rated match, by what Elo gives, and never else."""
    before = {old.id: old for old, _ in changes[Player] if old}
    steps = {}
    for old, table in changes[Table]:
        if table.is_rated and table.places and not (old and old.is_finished):
            ids = [seat.player for seat in table.seats]
            require(before.keys() >= set(ids), RATED_ONCE, f"{table.id} left a player unrated")
            rated = [
                elo.Rated(before[player].rating, before[player].rated_matches, place)
                for player, place in zip(ids, table.places, strict=True)
            ]
            is_short = table.match.rules.deals is not None or table.ending == "time"
            due = elo.changes(rated, quick=is_short)
            require([shown.by for shown in table.ratings] == due, RATED_ONCE, table.id)
            steps |= zip(ids, due, strict=True)
            tally[f"ratings changed: {table.kind}"] += len(ids)
    for old, new in changes[Player]:
        if old:
            counted = new.is_deleted or new.rated_matches == old.rated_matches + (new.id in steps)
            moved = new.rating == old.rating + steps.get(new.id, 0)
            require(counted and moved, RATED_ONCE, f"{new.id}: {old.rating} to {new.rating}")


def check_at_the_end(run):
    ledger = run.ledger
    players = ledger.all(Player)
    named = [p for p in players if not (p.is_deleted or p.guest or p.moved_to)]
    names = sorted((claim.name, claim.player) for claim in ledger.all(NameClaim))
    require(names == sorted((p.name, p.id) for p in named), "a name is one player's", names)
    board = sorted((row.player, row.rating) for row in ledger.all(BoardRow))
    ranked = sorted((p.id, p.rating) for p in players if not p.provisional and not p.barred)
    require(board == ranked, LISTED, f"the leaderboard has {board}, not {ranked}")
    run.tally["leaderboard rows"] += len(board)
    for player in players:
        (_check_erased if player.is_deleted else _check_career)(run, player)


def _check_career(run, player):
    ledger = run.ledger
    tables = [table for table in ledger.all(Table) if table.seat_of(player.id) is not None]
    listed = sorted(row.match.table for row in ledger.all(HistoryRow) if row.player == player.id)
    require(listed == sorted(table.id for table in tables), LISTED, f"{player.id}'s history")
    career = ledger.records[Career].get(Career(player.id).key, Career(player.id))
    placed = [table for table in tables if table.places]
    tallied = career.played.matches + career.practised.matches
    require(tallied == len(placed), LISTED, f"{player.id}'s tallies")
    steps = [t.ratings[t.own_seat(player.id)].by for t in placed if t.is_rated]
    adds_up = (player.rating, player.rated_matches) == (FIRST_RATING + sum(steps), len(steps))
    require(adds_up and len(career.ratings) == len(steps), RATED_ONCE, f"{player.id}'s sum")


def _check_erased(run, player):
    is_guest = player.kind == "human" and player.sub is None
    run.tally[f"deleted: {'guest' if is_guest else player.kind}"] += 1
    bots = [each.id for each in run.ledger.all(Player) if each.owner == player.id]
    require(not bots, ERASED, f"{player.id}'s bots {bots}")
    states = [
        s for (key, _), s in run.alarms.states.items() if key == erasure.ALARM.prefix + player.id
    ]
    if "lost" in states:  # Nobody is left who could notice.
        run.tally["erasures whose alarm was lost"] += 1
        return
    # Whatever kind of record is kept under their id, but the tombstone and what soon expires.
    left = [
        partition
        for partition, items in run.store.memory.partitions.items()
        if player.id in partition.split("#")[1:] and partition != player.key.partition
        if any(item.expires_at is None for item in items.values())
    ]
    require(not left, ERASED, left)
    require(player.sub is None or player.sub in run.sign_ins.deleted, ERASED, "the sign-in")
