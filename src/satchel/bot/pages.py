"""The bot's own page, which is served as a feature's is."""

from satchel.bot.channels.telegram.mini_app import mini_app_address
from satchel.bot.channels.web.devices import MOUNT, Devices
from satchel.bot.web.pages import Page

PAGES = [
    Page(
        mount=MOUNT,
        module="satchel.bot.channels.web.routes",
        probe=lambda runtime: "" if Devices(runtime).are_expected or mini_app_address(runtime.settings) else None,
    )
]
