"""The homework list's share of the study server: its tools, its command and its check."""

from satchel.common.runtime import Runtime
from satchel.common.tools.calls import Command, Tools
from satchel.common.tools.school_types import School
from satchel.common.tools.server import ToolServer
from satchel.toolservers.study.homework.tools import Planner


def offer(server: ToolServer, runtime: Runtime, tools: Tools) -> None:
    planner = Planner(runtime, School(tools))
    command = Command(name="homework", about=runtime.texts(__file__).plain("about_homework"), argument="line")
    server.offer(planner.homework)
    server.offer(planner.add_homework, writes=True)
    server.offer(planner.tick_homework, writes=True)
    server.offer(planner.remove_homework, writes=True, only_by=["button"])
    server.offer(planner.type_homework, writes=True, only_by=["command"], command=command)
    server.add_check(planner.check)
