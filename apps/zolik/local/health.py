"""`/healthz`: whether the store takes writes."""

import asyncio
import time
from dataclasses import dataclass, field
from typing import Final

from starlette.requests import Request
from starlette.responses import JSONResponse

from zolik.local.worker import Worker
from zolik.service.core.platform import Platform
from zolik.service.core.records import FORMAT
from zolik.service.core.store import Conflict, Delete, Item, Key, Put, StoreError

FRESH_SECONDS: Final = 1  # Anybody may ask, and each look costs a write to the disk.
_KEY: Final = Key("health")


@dataclass
class Health:
    platform: Platform
    worker: Worker
    _is_well: bool = False
    _looked_at: float = -float("inf")
    _looking: asyncio.Lock = field(default_factory=asyncio.Lock)

    async def serve(self, request: Request) -> JSONResponse:
        async with self._looking:
            if time.monotonic() > self._looked_at + FRESH_SECONDS:
                try:
                    await self.worker.run(self._write)
                    self._is_well = True
                except (StoreError, Conflict):
                    self._is_well = False
                self._looked_at = time.monotonic()
        status, code = ("ok", 200) if self._is_well else ("the store takes no writes", 503)
        return JSONResponse({"status": status}, code, {"Cache-Control": "no-store"})

    def _write(self) -> None:
        store, item = self.platform.store, Item(self.platform.token(8), FORMAT, b"{}")
        left = store.get(_KEY)
        store.commit({_KEY: Put(left.version if left else None, item)})
        store.commit({_KEY: Delete(item.version)})
