"""The one table of actions. Routes, the parser, the schema and the reference all read it."""

from dataclasses import dataclass
from typing import Final, Literal, get_args

from zolik.protocol import replies, requests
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
        Action(requests.SetNameRequest, replies.PlayerReply, "lobby"),
        Action(requests.GetPlayerRequest, replies.PlayerReply, "lobby"),
    )
}

PUSHES: Final[tuple[type[Wire], ...]] = (
    replies.TablePush,
    replies.WaitingPush,
    replies.ReplacedPush,
)
