"""He links his own profile, once the parent's key is there."""

from typing import Any

from satchel.common.config.choices import Choice
from satchel.common.config.settings import Settings
from satchel.common.runtime import Runtime
from satchel.toolservers.steam.settings import SteamSettings


async def _is_a_profile(runtime: Runtime, settings: Settings) -> tuple[Any, str]:
    """The number is what is kept: a name in a link can change, and then pass to a stranger."""
    from satchel.toolservers.steam.client import Client

    player = await Client(runtime, settings.of(SteamSettings)).player()
    return player.steamid, runtime.texts(__file__)("profile_found", name=player.personaname)


CHOICES = [
    # A bare name is not heard, since any word may be a stranger's.
    Choice("steam.profile", typed=r"(\S*s\.?team\S*/\S+|\b\d{8,}\b)", needs="steam.api_key", verify=_is_a_profile)
]
