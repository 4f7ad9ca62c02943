"""The calendar server: its tools and its commands."""

from satchel.common.runtime import Runtime
from satchel.common.tools.calls import Command, Tools
from satchel.common.tools.school_types import School
from satchel.common.tools.server import ToolServer
from satchel.toolservers.calendar.free_time import FreeTime
from satchel.toolservers.calendar.tools import Calendar


def build(runtime: Runtime, tools: Tools) -> ToolServer:
    calendar, say = Calendar(runtime), runtime.texts(__file__).plain
    server = ToolServer("calendar", check=calendar.check)
    server.offer(calendar.events, command=Command(name="calendar", about=say("about_calendar"), argument="first"))
    server.offer(FreeTime(runtime, calendar.access, School(tools)).free)
    server.offer(calendar.add, writes=True)
    server.offer(calendar.move, writes=True)
    server.offer(calendar.ask_delete)
    server.offer(calendar.delete, writes=True, only_by=["button"])
    server.offer(calendar.keep, only_by=["button"])
    server.offer(calendar.undo, writes=True, only_by=["button"])
    server.offer(calendar.appointments, only_by=["code"])
    server.offer(calendar.erase, writes=True, receipt=False, only_by=["button"])
    server.offer(calendar.sync_lessons, writes=True, only_by=["code"])
    return server
