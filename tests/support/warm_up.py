"""Imported once by the server that the tests' processes are forked from, so that none has to do this work again."""

import asyncio
import gc
import tempfile
from importlib import import_module
from pathlib import Path

import tests.support.caches  # noqa: F401
from satchel.bot.agent.skills import matching
from satchel.bot.tools.servers import declared, module_of, needed_by
from satchel.common.config.settings import all_settings
from satchel.common.language.conduct import oversteps
from satchel.common.language.distress import distress_in
from satchel.common.language.guesses import features
from satchel.common.runtime import Runtime


async def build_each_server(home):
    async with Runtime(home, all_settings().model_construct(timezone="UTC")) as runtime:
        for name in declared():
            import_module(module_of(name)).build(runtime, *[None] * bool(needed_by(name)))


distress_in("hello")
oversteps("All right.", "hello")
features("", "hello", "All right.")
matching({}, "what is on tomorrow")
with tempfile.TemporaryDirectory() as folder:
    asyncio.run(build_each_server(Path(folder)))
gc.freeze()  # or each process would walk, and so copy, all that it has inherited
