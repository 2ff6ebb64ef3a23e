"""The one table of actions. Routes, the parser, the schema and the reference all read it."""

from dataclasses import dataclass
from typing import Final, Literal, get_args

from zolik.protocol import bots, matches, profiles, replies, requests, tournaments
from zolik.protocol.wire import Wire


@dataclass(frozen=True, slots=True)
class Action:
    request: type[requests.Request]
    reply: type[replies.Reply]
    # Routes share a few functions, so that a rare route does not start cold.
    function: Literal["tables", "lobby"]

    @property
    def name(self) -> str:
        return str(get_args(self.request.model_fields["action"].annotation)[0])


ACTIONS: Final = {
    action.name: action
    for action in (
        Action(requests.HelloRequest, replies.HelloReply, "lobby"),
        Action(requests.PingRequest, replies.PingReply, "lobby"),
        Action(requests.PracticeRequest, replies.ViewReply, "tables"),
        Action(requests.JoinQueueRequest, replies.WaitingReply, "lobby"),
        Action(requests.LeaveQueueRequest, replies.Reply, "lobby"),
        Action(requests.CreateTableRequest, replies.CreateTableReply, "lobby"),
        Action(requests.JoinTableRequest, replies.WaitingReply, "lobby"),
        Action(requests.StartTableRequest, replies.WaitingReply, "lobby"),
        Action(requests.RematchRequest, replies.WaitingReply, "lobby"),
        Action(requests.GetLobbyRequest, replies.LobbyReply, "lobby"),
        Action(requests.MoveRequest, replies.ViewReply, "tables"),
        Action(requests.LiftDiscardRequest, replies.ViewReply, "tables"),
        Action(requests.SyncRequest, replies.ViewReply, "tables"),
        Action(requests.ResignRequest, replies.ViewReply, "tables"),
        Action(requests.LendSeatRequest, replies.ViewReply, "tables"),
        Action(requests.ReclaimSeatRequest, replies.ViewReply, "tables"),
        Action(requests.GetHintRequest, replies.HintReply, "tables"),
        Action(requests.SetNameRequest, replies.PlayerReply, "lobby"),
        Action(requests.GetPlayerRequest, replies.PlayerReply, "lobby"),
        Action(profiles.GetProfileRequest, profiles.ProfileReply, "lobby"),
        Action(profiles.GetLeaderboardRequest, profiles.LeaderboardReply, "lobby"),
        Action(profiles.DeleteAccountRequest, replies.Reply, "lobby"),
        Action(matches.GetHistoryRequest, matches.HistoryReply, "lobby"),
        Action(matches.GetMatchRequest, matches.MatchReply, "lobby"),
        Action(bots.CreateBotRequest, bots.BotTokenReply, "lobby"),
        Action(bots.ListBotsRequest, bots.BotsReply, "lobby"),
        Action(bots.ReplaceBotTokenRequest, bots.BotTokenReply, "lobby"),
        Action(bots.RevokeBotTokenRequest, replies.Reply, "lobby"),
        Action(bots.DeleteBotRequest, replies.Reply, "lobby"),
        Action(tournaments.CreateTournamentRequest, tournaments.TournamentReply, "lobby"),
        Action(tournaments.GetTournamentRequest, tournaments.TournamentReply, "lobby"),
        Action(tournaments.JoinTournamentRequest, tournaments.TournamentReply, "lobby"),
        Action(tournaments.LeaveTournamentRequest, tournaments.TournamentReply, "lobby"),
        Action(tournaments.StartTournamentRequest, tournaments.TournamentReply, "lobby"),
        Action(tournaments.PostponeTournamentRequest, tournaments.TournamentReply, "lobby"),
        Action(tournaments.EndBreakRequest, tournaments.TournamentReply, "lobby"),
        Action(tournaments.CancelTournamentRequest, tournaments.TournamentReply, "lobby"),
        Action(tournaments.ListTournamentsRequest, tournaments.TournamentsReply, "lobby"),
        Action(tournaments.GetRoundRequest, tournaments.RoundReply, "lobby"),
    )
}

PUSHES: Final[tuple[type[Wire], ...]] = (
    replies.TablePush,
    replies.WaitingPush,
    replies.ReplacedPush,
    replies.DismissedPush,
)
