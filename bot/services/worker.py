"""Long calculations, kept from holding up other members' replies."""

import asyncio
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

# The event loop waits this long for the interpreter lock after each socket call. Python's default is 5 ms.
_SWITCH_SECONDS = 0.0002

# One thread, since more would only take turns with each other, and with the event loop.
_WORKER = ThreadPoolExecutor(1, "calculation", sys.setswitchinterval, (_SWITCH_SECONDS,))


async def in_background(work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
    """For work of up to a fraction of a second: calculations wait in one line."""
    return await asyncio.get_running_loop().run_in_executor(_WORKER, work, *arguments)
