"""The page on which he works an applet."""

from satchel.bot.web.pages import Page
from satchel.toolservers.tutor.applets.link import MOUNT, SECRET, possible

PAGES = [
    Page(
        mount=MOUNT,
        module=f"{__package__}.applets.app",
        probe=lambda runtime: "frame" if runtime.db.get(SECRET) else None,
        enabled=possible,
    )
]
