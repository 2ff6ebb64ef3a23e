import subprocess
import sys

# In a process of its own, since the collector's settings are the whole interpreter's.
SCRIPT = """
import asyncio, sys, weakref
from zolik.local import garbage

class Cycle:
    def __init__(self):
        self.itself = self

async def freed(reference):
    while reference():
        await asyncio.sleep(0.01)

async def main():
    garbage.YOUNG_SECONDS = 0.001
    collecting = asyncio.create_task(garbage.collect())
    await asyncio.sleep(0)
    old = Cycle()
    await freed(weakref.ref(Cycle()))
    reference, old = weakref.ref(old), None
    growth = [object() for _ in range(sys.getallocatedblocks())]
    await freed(reference)

asyncio.run(main())
"""


def test_young_cycles_are_freed_and_old_ones_once_memory_grows():
    assert subprocess.run([sys.executable, "-c", SCRIPT], timeout=60).returncode == 0
