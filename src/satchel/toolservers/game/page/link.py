"""Where a campaign's page is, and whether it is really there."""

import httpx2

from satchel.bot.web import address as web
from satchel.common.runtime import Runtime
from satchel.toolservers.game.campaigns import Campaign

MOUNT = "/table"


def address(runtime: Runtime, campaign: Campaign) -> str:
    base = runtime.settings.web.public_url or web.local_address(runtime)
    return f"{base.rstrip('/')}{MOUNT}/{campaign.link}/"


def opens_only_here(runtime: Runtime) -> bool:
    host = httpx2.URL(runtime.settings.web.public_url or web.local_address(runtime)).host
    return host in ("localhost", "::1") or host.startswith("127.")


async def is_served(runtime: Runtime, campaign: Campaign) -> bool:
    return await web.is_served(runtime, MOUNT, f"{campaign.link}/")
