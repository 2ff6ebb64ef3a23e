"""Ratings and the leaderboard, in a `World`."""

from zolik.service.careers import leaderboard
from zolik.service.core.player import Player
from zolik.service.core.transaction import transact


def rating_of(client):
    player = client.ok("get_player")["player"]
    return player["rating"], player["rated_matches"]


def establish(world, player_id, rating, kind="human"):
    """As one who was on the leaderboard before it asked for five opponents."""

    def decide(tx):
        tx.put(Player(player_id, f"Name {player_id}"))
        leaderboard.save_player(tx, Player(player_id, f"Name {player_id}", kind, rating, 50))

    transact(world.platform, world.time, decide)


def board(client, **fields):
    pages = client.pages("get_leaderboard", **fields)
    return [(row["rank"], row["player"]["id"]) for page in pages for row in page["players"]]
