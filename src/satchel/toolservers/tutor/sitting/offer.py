"""/learn and the tools of a lesson, as a part of the tutor's server."""

from satchel.common.tools.calls import Command, Tools
from satchel.common.tools.server import ToolServer
from satchel.toolservers.tutor.sitting.starting import Starting
from satchel.toolservers.tutor.sitting.tools import Sitting
from satchel.toolservers.tutor.tutor import Tutor


def offer(server: ToolServer, tutor: Tutor, tools: Tools) -> None:
    starting, sitting = Starting(tutor, tools), Sitting(tutor)
    command = Command(name="learn", about=tutor.runtime.texts(__file__).plain("about"), argument="words")
    server.offer(starting.learn, writes=True, only_by=["command", "button"], command=command)
    server.offer(starting.teach, writes=True)
    server.offer(starting.progress)
    server.offer(sitting.sit, writes=True, only_by=["button"])
    server.offer(sitting.step, writes=True, only_by=["button"])
    server.offer(sitting.hear, writes=True, receipt=False, only_by=["command"])
    server.check = starting.check
