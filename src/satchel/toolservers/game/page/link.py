"""Where a campaign's page is, and whether it is really there."""

from satchel.bot.web import address as web
from satchel.common.runtime import Runtime
from satchel.toolservers.game.campaigns import Campaign

MOUNT = "/table"


def address(runtime: Runtime, campaign: Campaign) -> str:
    return f"{web.public_address(runtime)}{MOUNT}/{campaign.link}/"


async def is_served(runtime: Runtime, campaign: Campaign) -> bool:
    return await web.is_served(runtime, MOUNT, f"{campaign.link}/")
