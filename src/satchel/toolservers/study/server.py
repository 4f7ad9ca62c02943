"""The study server, put together from its parts."""

from satchel.common.runtime import Runtime
from satchel.common.tools.calls import Tools
from satchel.common.tools.server import ToolServer
from satchel.toolservers.study.homework import tools as homework
from satchel.toolservers.study.maths import tools as maths
from satchel.toolservers.study.vocabulary import tools as drill
from satchel.toolservers.study.vocabulary.importing import tools as word_lists


def build(runtime: Runtime, tools: Tools) -> ToolServer:
    server = ToolServer("study")
    homework.offer(server, runtime, tools)
    drill.offer(server, runtime)
    word_lists.offer(server, runtime, tools)
    maths.offer(server, runtime, tools)
    return server
