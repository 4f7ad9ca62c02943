"""All the routes below /app/."""

from starlette.routing import Router

from satchel.bot.channels.web import shell
from satchel.bot.channels.web.channel import WebChannel
from satchel.bot.channels.web.guard import Guard
from satchel.bot.channels.web.mini_app import MiniApp
from satchel.bot.channels.web.push.routes import Notifications
from satchel.bot.channels.web.reading import Reading
from satchel.bot.channels.web.signing_in import SigningIn
from satchel.bot.channels.web.today import Today
from satchel.bot.channels.web.transfers import Transfers
from satchel.bot.channels.web.writing import Writing
from satchel.bot.core import Core


def build(core: Core) -> Router:
    """There are none in a run without the app's channel."""
    if not (channel := core.channel.find(WebChannel)):
        return Router()
    guard = Guard(core.runtime)
    parts = (
        signing_in := SigningIn(core, channel, guard),
        MiniApp(core.runtime, guard, signing_in),
        Reading(core, channel, guard),
        Writing(core, channel, guard),
        Transfers(core, channel, guard),
        Today(core, guard),
        Notifications(core, channel, guard),
    )
    guarded = [route for part in parts for route in part.routes()]
    return Router([*guarded, *shell.routes(core.runtime)], redirect_slashes=False)
