"""The transit server: its tools and its commands."""

from satchel.common.calls import Command
from satchel.common.runtime import Runtime
from satchel.common.toolserver import ToolServer
from satchel.toolservers.transit.tools import Transit


def build(runtime: Runtime) -> ToolServer:
    transit, say = Transit(runtime), runtime.texts(__file__).plain
    server = ToolServer("transit", check=transit.check)
    server.offer(transit.find_place)
    server.offer(
        transit.departures, command=Command(name="next", about=say("about_next"), argument="stop", on_location="here")
    )
    server.offer(transit.connections, command=Command(name="to", about=say("about_to"), argument="destination"))
    server.offer(transit.trip)
    server.offer(transit.list_places, command=Command(name="places", about=say("about_places")))
    server.offer(
        transit.save_place, writes=True, command=Command(name="saveplace", about=say("about_save"), argument="name")
    )
    server.offer(transit.forget_place, writes=True)
    server.offer(transit.undo, writes=True, only_by=["button"])
    return server
