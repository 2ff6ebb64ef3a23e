"""Every message of the socket. The parser, the schema and the reference all read one catalogue."""

from collections.abc import Mapping
from typing import NamedTuple, Protocol

from zolik.protocol.replies import Reply
from zolik.protocol.requests import Request
from zolik.protocol.wire import Wire


class Exchange(Protocol):
    """What is asked and what is answered."""

    @property
    def request(self) -> type[Request]: ...

    @property
    def reply(self) -> type[Reply]: ...


class Catalogue(NamedTuple):
    actions: Mapping[str, Exchange]
    pushes: tuple[type[Wire], ...]
