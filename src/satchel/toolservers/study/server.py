"""The study server: its tools and its commands."""

from satchel.common.calls import Tools
from satchel.common.runtime import Runtime
from satchel.common.toolserver import ToolServer


def build(runtime: Runtime, tools: Tools) -> ToolServer:
    return ToolServer("study")
