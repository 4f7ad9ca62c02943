"""The set-up step: which news feeds to read."""

from satchel.common.config.setup_wizard import Change, SetupWizard
from satchel.common.runtime import Runtime
from satchel.toolservers.today.feeds import Feeds

USUAL, OWN, NONE = range(3)


def news(wizard: SetupWizard) -> bool:
    say = wizard.texts(__file__).plain
    print(say("step_news"))
    choice = wizard.choose([say("usual_feeds"), say("own_feeds"), say("no_feeds")])
    if choice == USUAL:
        return wizard.keep_if_it_works({"news": {}}, _check)
    if choice == NONE:
        wizard.keep({"news": {"feeds": []}})
    elif choice == OWN and (addresses := wizard.ask(say("ask_feeds")).split()):
        change: Change = {"news": {"feeds": [url for address in addresses if (url := address.strip(",;"))]}}
        return wizard.keep_if_it_works(change, _check)
    return True


async def _check(runtime: Runtime) -> str:
    return await Feeds(runtime).check()


STEPS = [news]
