"""Collecting garbage by the clock, in pauses too short for a player to notice.

Python collects when objects have grown in number. A move frees as many as it makes, so left alone
it waits until every table is new, and then stops them all to look through the lot.
"""

import asyncio
import gc
import sys
from typing import Final

YOUNG_SECONDS: Final = 0.1
# Old objects, such as a closed connection's, are looked through once memory has grown this much.
GROWTH: Final = 1.5


async def collect() -> None:
    gc.freeze()  # What the imports made is never garbage.
    gc.disable()
    in_use = sys.getallocatedblocks()
    while True:
        for _ in range(10):
            await asyncio.sleep(YOUNG_SECONDS)
            gc.collect(1)
        if sys.getallocatedblocks() > GROWTH * in_use:
            gc.collect()
            in_use = sys.getallocatedblocks()
