"""He links his own account, once the parent's key is there."""

from typing import Any

from satchel.common.config.choices import Choice
from satchel.common.config.settings import Settings
from satchel.common.runtime import Runtime
from satchel.toolservers.brawlstars.settings import BrawlStarsSettings


async def _is_a_player(runtime: Runtime, settings: Settings) -> tuple[Any, str]:
    from satchel.toolservers.brawlstars.client import Client

    account = settings.of(BrawlStarsSettings)
    player = await Client(runtime, account).player()
    return account.tag, runtime.texts(__file__)("works", name=player.name, trophies=player.trophies)


CHOICES = [
    Choice(
        "brawlstars.tag",
        typed=r"(#\s?\w+|^(?=\w*\d)\w{3,15}$)",  # a bare one needs a digit, or "lol" would be a tag
        needs="brawlstars.api_key",
        shown=lambda settings: (tag := settings.of(BrawlStarsSettings).tag) and f"#{tag}",
        verify=_is_a_player,
    )
]
