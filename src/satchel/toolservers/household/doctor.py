"""The doctor tries each outside server."""

from functools import partial

from satchel.common.config.checks import Check
from satchel.common.runtime import Runtime
from satchel.toolservers.household.connection import Link
from satchel.toolservers.household.settings import HouseholdSettings


def checks(runtime: Runtime) -> dict[str, Check]:
    servers = runtime.settings.of(HouseholdSettings).servers
    return {f"household.servers.{name}": partial(_check, name=name) for name in servers}


async def _check(runtime: Runtime, name: str) -> str:
    return await Link(runtime, name, runtime.settings.of(HouseholdSettings).servers[name]).check()
