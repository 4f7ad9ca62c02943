"""The set-up step: his tag, a key, and perhaps a proxy."""

from satchel.common.config.setup_wizard import SetupWizard
from satchel.toolservers.brawlstars.settings import BrawlStarsSettings
from satchel.toolservers.brawlstars.tools import BrawlStars


def brawl_stars(wizard: SetupWizard) -> bool:
    say, kept = wizard.texts(__file__).plain, wizard.values.get("brawlstars", {})
    now = wizard.settings().of(BrawlStarsSettings)
    print(say("step_brawlstars"))
    if not (tag := wizard.ask(say("ask_tag"), now=now.tag)):
        return True
    print(say("about_key"))
    if not (key := wizard.ask(say("ask_key"), secret=True, now=kept.get("api_key") and "…") or kept.get("api_key")):
        return True
    url = wizard.ask(say("ask_url"), now=now.base_url)
    answers = {"tag": tag, "api_key": key} | ({"base_url": url} if url else {})
    return wizard.keep_if_it_works({"brawlstars": kept | answers}, lambda runtime: BrawlStars(runtime).check())


STEPS = [brawl_stars]
