"""The lookup server: its tools and its commands."""

from satchel.common.runtime import Runtime
from satchel.common.tools.calls import Command
from satchel.common.tools.server import ToolServer
from satchel.toolservers.lookup.tools import Lookup


def build(runtime: Runtime) -> ToolServer:
    lookup, say = Lookup(runtime), runtime.texts(__file__).plain
    wiki = Command(name="wiki", about=say("about_wiki"), argument="topic")
    define = Command(name="define", about=say("about_define"), argument="word")
    server = ToolServer("lookup", check=lookup.check)
    server.offer(lookup.wikipedia, from_web=True, command=wiki)
    server.offer(lookup.define, from_web=True, command=define)
    server.offer(lookup.read, from_web=True)
    if lookup.has_search:
        server.offer(lookup.search, from_web=True)
    return server
