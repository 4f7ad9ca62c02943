"""The set-up step: which news feeds to read."""

from satchel.common.config.setup_wizard import Change, Guide
from satchel.common.runtime import Runtime
from satchel.toolservers.today.feeds import Feeds

USUAL, OWN, NONE = range(3)


def news(guide: Guide) -> bool:
    say = guide.texts(__file__).plain
    print(say("step_news"))
    choice = guide.choose([say("usual_feeds"), say("own_feeds"), say("no_feeds")])
    if choice == USUAL:
        return guide.keep_if_it_works({"news": {}}, _check)
    if choice == NONE:
        guide.keep({"news": {"feeds": []}})
    elif choice == OWN and (addresses := guide.ask(say("ask_feeds")).split()):
        change: Change = {"news": {"feeds": [url for address in addresses if (url := address.strip(",;"))]}}
        return guide.keep_if_it_works(change, _check)
    return True


async def _check(runtime: Runtime) -> str:
    return await Feeds(runtime).check()
