"""What an operator may do. Each function is safe to run again, and raises `Refusal`."""

from dataclasses import replace

from zolik.protocol.names import parse_name
from zolik.protocol.replies import Refusal
from zolik.service.careers import leaderboard, profiles
from zolik.service.core.platform import Platform
from zolik.service.core.player import NameClaim, Player, claim_key, player_key
from zolik.service.core.transaction import DecideAgain, Work, transact
from zolik.service.lobby.leaving import disconnected, leave_everything
from zolik.service.tables import storage
from zolik.service.tables.table import Table
from zolik.service.tournaments import tournament as tournaments
from zolik.service.tournaments.tournament import Tournament


def find_player(platform: Platform, id_or_name: str) -> Player:
    def decide(work: Work) -> Player:
        player = work.get(Player, player_key(id_or_name.strip()))
        if player is None and (claim := work.get(NameClaim, claim_key(id_or_name))):
            player = work.player(claim.player)
        if player is None or player.is_deleted:
            raise Refusal("not_found", "No player has that id or name.")
        return player

    return transact(platform, platform.now(), decide)


def rename(platform: Platform, player_id: str, name: str) -> Player:
    try:
        name = parse_name(name)
    except ValueError as error:
        raise Refusal("bad_request", f"The name {error}.") from None
    return transact(
        platform,
        platform.now(),
        lambda work: profiles.rename(work, profiles.find_player(work, player_id), name),
    )


def ban(platform: Platform, player_id: str) -> None:
    """The player and their bots lose their connections, waits, matches and leaderboard rows."""

    def decide(work: Work) -> None:
        for each in (player_id, *profiles.find_player(work, player_id).bots):
            if not work.player(each).barred:  # A commit for each: every one may end a match.
                player = disconnected(work, leave_everything(work, each), "banned")
                leaderboard.save_player(work, replace(player, barred="banned"))
                raise DecideAgain

    transact(platform, platform.now(), decide)


def unban(platform: Platform, player_id: str) -> None:
    def decide(work: Work) -> None:
        player = profiles.find_player(work, player_id)
        if player.owner and work.player(player.owner).barred:
            raise Refusal("not_allowed", "That bot's owner is banned; unban the owner.")
        for each in map(work.player, (player_id, *player.bots)):
            if each.barred == "banned":
                leaderboard.save_player(work, replace(each, barred=None))

    transact(platform, platform.now(), decide)


def find_table(platform: Platform, table_id: str) -> Table:
    return transact(platform, platform.now(), lambda work: _table(work, table_id))


def end_table(platform: Platform, table_id: str) -> Table:
    """It ends with no places and changes no rating. In a tournament it counts as a draw."""

    def decide(work: Work) -> Table:
        table = _table(work, table_id)
        return table if table.is_finished else storage.save(work, table.finished("cancelled"))

    return transact(platform, platform.now(), decide)


def cancel_tournament(platform: Platform, tournament_id: str) -> Tournament:
    """No further table is seated, and nobody gets a place. Matches under way are played out."""

    def decide(work: Work) -> Tournament:
        tournament = tournaments.find(work, tournament_id)
        if tournament.phase in ("awarding", "finished"):
            raise Refusal("not_allowed", "That tournament has been played to its end.")
        return tournaments.save(work, replace(tournament, phase="cancelled"))

    return transact(platform, platform.now(), decide)


def _table(work: Work, table_id: str) -> Table:
    table = storage.load(work, table_id.strip())
    if table is None:
        raise Refusal("not_found", "No table has that id.")
    return table
