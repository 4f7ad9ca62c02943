"""Loading heavy libraries without holding up the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

Arguments = TypeVarTuple("Arguments")
Loaded = TypeVar("Loaded")

# One thread: two that import the same libraries side by side can see them half initialised.
_loader = ThreadPoolExecutor(1, "loader")


async def load(function: Callable[[*Arguments], Loaded], *arguments: *Arguments) -> Loaded:
    return await asyncio.get_running_loop().run_in_executor(_loader, function, *arguments)
