"""The set-up step: his profile and a key."""

from satchel.common.config.setup_wizard import SetupWizard
from satchel.common.runtime import Runtime
from satchel.toolservers.steam.settings import SteamSettings
from satchel.toolservers.steam.tools import Steam


def steam(wizard: SetupWizard) -> bool:
    say, kept = wizard.texts(__file__).plain, wizard.values.get("steam", {})
    print(say("step_steam"))
    if not (profile := wizard.ask(say("ask_profile"), now=wizard.settings().of(SteamSettings).profile)):
        return True
    if not (key := wizard.ask(say("ask_key"), secret=True, now=kept.get("api_key") and "…") or kept.get("api_key")):
        return True
    account = kept | {"profile": profile, "api_key": key}

    async def check(runtime: Runtime) -> str:
        service = Steam(runtime)
        # The number is what is kept: a name in a link can change, and then pass to a stranger.
        account["profile"] = (await service.watch()).data.id
        return await service.check()

    return wizard.keep_if_it_works({"steam": account}, check)


STEPS = [steam]
