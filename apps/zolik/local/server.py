"""The whole platform in one process: it puts the local ports together and runs them."""

import asyncio
import logging
import os
import socket
import sys
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, asynccontextmanager, closing
from dataclasses import dataclass
from pathlib import Path
from typing import Final

import uvicorn
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.routing import Route, WebSocketRoute
from starlette.staticfiles import StaticFiles

from zolik.handlers.monitor import PowertoolsMonitor
from zolik.local import address, garbage, protocols, upgrade
from zolik.local.accounts import hashing, mail
from zolik.local.accounts.database import AccountsDatabase
from zolik.local.accounts.endpoint import AuthEndpoint
from zolik.local.accounts.letters import Tray
from zolik.local.accounts.users import Users
from zolik.local.admin.mailbox import Mailbox
from zolik.local.alarm import LocalAlarm
from zolik.local.clock import SteadyClock
from zolik.local.connections import LocalConnections
from zolik.local.database import Database
from zolik.local.folder import CannotStart, locked_folder, note_store
from zolik.local.gateway import Gateway
from zolik.local.health import Health
from zolik.local.pacing import Pacing
from zolik.local.pages import ROUTES
from zolik.local.scheduler import Scheduler
from zolik.local.scrubber import Scrubber
from zolik.local.sign_ins import LocalSignIns, record_sign_outs
from zolik.local.store import COMPRESS_FROM, SqliteStore
from zolik.local.website import AUTH_PATH, SITE, SOCKET_PATH, Website
from zolik.local.worker import Worker
from zolik.protocol import MAX_FRAME_BYTES
from zolik.service.app import FEATURES
from zolik.service.core import bulletin, records
from zolik.service.core.platform import MOST_GUESTS, Platform
from zolik.service.core.store import Store, StoreError

MIN_STEP_SECONDS: Final = 2
_ACCEPTED_AT_ONCE: Final = 8  # Each takes a file before the crowd can make room for it.
_BACKLOG: Final = 2048
_CLIENTS_FAULTS: Final = ("Invalid HTTP request", "Unsupported upgrade", "No supported WebSocket")


@dataclass(frozen=True, slots=True)
class Settings:
    host: str
    port: int
    data: Path
    public_url: str | None = None
    confirm_email: bool = False
    dynamodb: str | None = None
    verbose: bool = False
    contact: str | None = None
    daily_matches: int = 0
    guests: int = MOST_GUESTS
    operator: str | None = None
    mail_from: str | None = None


def serve(settings: Settings) -> None:
    """Run until interrupted, or raise `CannotStart`."""
    public_url = address.parse_public_url(settings.public_url) if settings.public_url else None
    if not (SITE / ROUTES).is_file():
        raise CannotStart("The site is not built; install again with `uv sync --reinstall`.")
    deliver: mail.Deliver = mail.print_code
    if settings.mail_from is not None:
        deliver = mail.Postman(os.environ.get(mail.URL_VARIABLE), settings.mail_from).deliver
    crowd = protocols.Crowd(address.allow_many_sockets())
    with ExitStack() as stack:
        stack.enter_context(locked_folder(settings.data))
        listener = stack.enter_context(address.bind(settings.host, settings.port))
        app = _application(settings, public_url, deliver, crowd, stack)
        config = uvicorn.Config(
            app,
            loop="asyncio",
            http=protocols.Http,
            ws=protocols.Socket,
            backlog=_ACCEPTED_AT_ONCE,
            log_level="warning",  # uvicorn's own lines would show each socket's token.
            access_log=False,
            server_header=False,
            ws_max_size=MAX_FRAME_BYTES,
            # Ping frames keep a proxy from closing a quiet socket. API Gateway sends none, so a
            # client that is too busy to answer them must not be dropped.
            ws_ping_timeout=None,
            ws_per_message_deflate=False,
            proxy_headers=public_url is not None,
            timeout_graceful_shutdown=5,
        )
        logging.getLogger("uvicorn.error").addFilter(_is_our_fault)
        _Server(config, address.describe(listener, public_url)).run([listener])


def _application(
    settings: Settings,
    public_url: str | None,
    deliver: mail.Deliver,
    crowd: protocols.Crowd,
    stack: ExitStack,
) -> Starlette:
    database = stack.enter_context(closing(Database(settings.data / "games.sqlite")))
    accounts = stack.enter_context(closing(AccountsDatabase(settings.data / "accounts.sqlite")))
    monitor = _monitor(verbose=settings.verbose)
    clock, tray = SteadyClock(), Tray()
    users = Users(accounts, tray.put, clock.now, confirm_email=settings.confirm_email)
    pool = stack.enter_context(ThreadPoolExecutor(hashing.THREADS))

    sqlite, connections = SqliteStore(database), LocalConnections()
    alarm = LocalAlarm(database, clock.now, sync=settings.dynamodb is not None)
    store = _dynamodb(settings.dynamodb) if settings.dynamodb else sqlite
    sign_ins, daily_matches = LocalSignIns(users, database), settings.daily_matches or None
    platform = Platform(
        store,
        connections,
        alarm,
        monitor,
        MIN_STEP_SECONDS,
        sign_ins,
        daily_matches,
        most_guests=settings.guests,
        loopback_exempt=public_url is None,
        compress_from=records.COMPRESS_FROM if settings.dynamodb else COMPRESS_FROM,
        now=clock.now,
        features=tuple(FEATURES),  # All imported now, so that no table waits for it later.
    )
    worker = Worker(database, connections, monitor)
    auth = AuthEndpoint(users, hashing.Hashing(pool), tray, deliver, platform, worker)
    gateway = Gateway(platform, users.tokens.identity, connections, worker)
    scheduler = Scheduler(platform, alarm, sqlite)
    if warning := note_store(settings.data, settings.dynamodb):
        print(warning, file=sys.stderr)
    try:
        upgrade.once(database, platform, Scrubber(settings.data, accounts, monitor))
        scheduler.make_up_for_downtime()
        record_sign_outs(platform, users)
        database.sync()
        if bulletin.is_draining(platform):
            print("Draining: no match starts until `zolik admin drain --undo`.", file=sys.stderr)
    except StoreError as error:
        raise CannotStart(f"Cannot write to the data folder {settings.data}: {error}.") from None

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[dict[str, object]]:
        orders = Mailbox(settings.data).serve(platform, users.id_of, worker)
        chores = scheduler.run(worker, Scrubber(settings.data, accounts, monitor), clock)
        tasks = list(map(asyncio.create_task, (chores, orders, garbage.collect())))
        yield {"crowd": crowd}
        for task in tasks:
            task.cancel()

    website = Website(
        public_url,
        settings.contact,
        settings.operator,
        guests=settings.guests > 0,
        mail=settings.mail_from is not None,
        files=StaticFiles(directory=SITE),
    )
    routes = [
        WebSocketRoute(SOCKET_PATH, gateway.serve),
        Route(AUTH_PATH, auth.serve, methods=["POST"]),
        Route(AUTH_PATH + "/", auth.serve, methods=["POST"]),  # As some AWS SDKs write it.
        Route("/healthz", Health(platform, worker).serve),
        Route("/config.json", website.config),
        Route("/{path:path}", website.file),
    ]
    return Starlette(
        routes=routes,
        middleware=[
            Middleware(Pacing, loopback_exempt=platform.loopback_exempt),
            Middleware(GZipMiddleware),
        ],
        exception_handlers={404: website.not_found},
        lifespan=lifespan,
    )


def _dynamodb(table: str) -> Store:
    from zolik.aws.store import DynamoStore  # Importing the SDK would slow every other start.

    store = DynamoStore(table)
    try:
        store.create_if_absent()
    except StoreError as error:
        hint = "check AWS_ENDPOINT_URL, the region and the credentials"
        raise CannotStart(f"Cannot use the table {table} ({error}); {hint}.") from None
    return store


def _monitor(*, verbose: bool) -> PowertoolsMonitor:
    level = logging.INFO if verbose else logging.WARNING
    return PowertoolsMonitor("zolik", metrics=verbose, level=level, stream=sys.stderr)


def _is_our_fault(record: logging.LogRecord) -> bool:
    """uvicorn logs a client's nonsense, with which anybody could fill the disk."""
    is_not_utf8 = record.exc_info and isinstance(record.exc_info[1], UnicodeDecodeError)
    return not (is_not_utf8 or str(record.msg).startswith(_CLIENTS_FAULTS))


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, ready: str) -> None:
        super().__init__(config)
        self._ready = ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        for listener in sockets or ():  # asyncio takes one number for this and for its batches.
            listener.listen(_BACKLOG)
        if self.started:
            print(self._ready, flush=True)
