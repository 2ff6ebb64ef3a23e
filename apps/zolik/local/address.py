"""Where the server listens, and where its visitors find it."""

import errno
import ipaddress
import os
import socket
import sys
from contextlib import suppress
from typing import Final
from urllib.parse import urlsplit

from zolik.local.folder import CannotStart

MOST_CONNECTIONS: Final = 10_000
_MOST_FILES: Final = 10_240  # Where the system names no limit. macOS refuses more.


def bind(host: str, port: int) -> socket.socket:
    """Claim the port before anything is opened or changed."""
    try:
        family, _, _, _, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        both = host == "::" and socket.has_dualstack_ipv6()
        listener = socket.create_server(address, family=family, dualstack_ipv6=both)
    except (socket.gaierror, UnicodeError):
        raise CannotStart(f"Cannot listen on {host}: no such address.") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CannotStart(
                f"Port {port} is already in use; choose another with --port."
            ) from None
        cause = os.strerror(error.errno or 0)
        raise CannotStart(f"Cannot listen on {host}, port {port}: {cause}.") from None
    # Accepted sockets inherit this. Without it a reply that follows a push waits for its ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def allow_many_sockets() -> int:
    """A shell allows 1,024 open files by default, or 256 on macOS, and each player takes one.

    Gives how many connections may be open, with room left for the databases and the site's files.
    """
    files = 2 * MOST_CONNECTIONS
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _MOST_FILES if hard == resource.RLIM_INFINITY else hard
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
        files = resource.getrlimit(resource.RLIMIT_NOFILE)[0]
    return min(files * 3 // 4 - 32, MOST_CONNECTIONS)


def describe(listener: socket.socket, public_url: str | None) -> str:
    host, port = listener.getsockname()[:2]
    everywhere = ipaddress.ip_address(host).is_unspecified
    shown = "127.0.0.1" if everywhere else f"[{host}]" if ":" in host else host
    line = f"Žolík is ready at http://{shown}:{port}"
    if public_url:
        return f"{line} (for the proxy that serves {public_url})"
    return f"{line} (and on this machine's other addresses)" if everywhere else line


def parse_public_url(text: str) -> str:
    """The origin, as browsers write it."""
    try:
        url = urlsplit(text.strip())
        is_origin = not (url.path.strip("/") or url.query or url.fragment or url.username)
        if url.scheme in ("http", "https") and url.hostname and is_origin and url.port != 0:
            return f"{url.scheme}://{url.netloc.encode('idna').decode().lower()}"
    except ValueError:
        pass
    raise CannotStart("--public-url must be like https://zolik.example.org, with no path.")
