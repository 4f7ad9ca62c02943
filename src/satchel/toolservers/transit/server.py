"""The transit server: its tools and its commands."""

from satchel.common.runtime import Runtime
from satchel.common.tools.calls import Command
from satchel.common.tools.server import ToolServer
from satchel.toolservers.transit.client import Client
from satchel.toolservers.transit.place_tools import PlaceTools
from satchel.toolservers.transit.places import Places
from satchel.toolservers.transit.tools import Transit
from satchel.toolservers.transit.watch.tools import WatchTools


def build(runtime: Runtime) -> ToolServer:
    client, say = Client(runtime), runtime.texts(__file__).plain
    places = Places(runtime, client)
    transit, saved = Transit(runtime, client, places), PlaceTools(runtime, places)
    watching = WatchTools(runtime, client, places)
    server = ToolServer("transit", check=transit.check)
    server.offer(transit.find_place)
    server.offer(
        transit.departures, command=Command(name="next", about=say("about_next"), argument="stop", on_location="here")
    )
    server.offer(transit.connections, command=Command(name="to", about=say("about_to"), argument="destination"))
    server.offer(transit.last_connection, command=Command(name="last", about=say("about_last"), argument="origin"))
    server.offer(transit.trip)
    server.offer(watching.watch, writes=True)
    server.offer(watching.watch_this, writes=True, only_by=["button"])
    server.offer(watching.watch_school, writes=True)
    server.offer(watching.list_watches, command=Command(name="watches", about=say("about_watches")))
    server.offer(watching.stop_watch, writes=True)
    server.offer(saved.list_places, command=Command(name="places", about=say("about_places")))
    server.offer(
        saved.save_place, writes=True, command=Command(name="saveplace", about=say("about_save"), argument="name")
    )
    server.offer(saved.forget_place, writes=True)
    server.offer(saved.has_place, only_by=["code"])
    server.offer(saved.undo, writes=True, only_by=["button"])
    return server
