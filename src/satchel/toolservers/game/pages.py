"""The page that shows a campaign to its players."""

from satchel.bot.web.pages import Page
from satchel.toolservers.game.campaigns import Campaigns
from satchel.toolservers.game.page.link import MOUNT

PAGES = [
    Page(
        mount=MOUNT,
        module=f"{__package__}.page.app",
        probe=lambda runtime: next((f"{campaign.link}/" for campaign in Campaigns(runtime).all()), None),
    )
]
