"""The study server: its tools and its commands."""

from satchel.common.calls import Command, Tools
from satchel.common.runtime import Runtime
from satchel.common.school import School
from satchel.common.toolserver import ToolServer
from satchel.toolservers.study.homework.tools import Planner
from satchel.toolservers.study.maths.offer import offer as offer_maths
from satchel.toolservers.study.vocabulary.importing import offer as word_lists
from satchel.toolservers.study.vocabulary.offer import offer as offer_drill


def build(runtime: Runtime, tools: Tools) -> ToolServer:
    planner = Planner(runtime, School(tools))
    server = ToolServer("study", check=planner.check)
    command = Command(name="homework", about=planner.say.plain("about_homework"), argument="line")
    server.offer(planner.homework)
    server.offer(planner.add_homework, writes=True)
    server.offer(planner.tick_homework, writes=True)
    server.offer(planner.remove_homework, writes=True, only_by=["button"])
    server.offer(planner.type_homework, writes=True, only_by=["command"], command=command)
    offer_drill(server, runtime)
    word_lists.offer(server, runtime, tools)
    offer_maths(server, runtime, tools)
    return server
