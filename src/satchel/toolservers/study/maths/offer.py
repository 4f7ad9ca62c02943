"""The maths tools, /maths and the doctor's check, as a part of the study server."""

from satchel.common.runtime import Runtime
from satchel.common.tools.calls import Command, Tools
from satchel.common.tools.gaming_types import GameFigures
from satchel.common.tools.server import ToolServer
from satchel.toolservers.study.maths.tools import Maths


def offer(server: ToolServer, runtime: Runtime, tools: Tools) -> None:
    maths = Maths(runtime, GameFigures(tools))
    command = Command(name="maths", about=runtime.texts(__file__).plain("about"), argument="words")
    for tool in (maths.maths_problem, maths.maths_hint, maths.maths_answer, maths.maths_solution):
        server.offer(tool, writes=True)
    server.offer(maths.maths, writes=True, only_by=["command", "button"], command=command)
    server.offer(maths.hear_maths, writes=True, receipt=False, only_by=["command"])
    server.offer(maths.weekly_maths, writes=True, receipt=False, only_by=["code"])
    server.add_check(maths.check)
