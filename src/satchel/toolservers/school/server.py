"""The school server: its tools and its commands."""

from satchel.common.runtime import Runtime
from satchel.common.toolserver import ToolServer


def build(runtime: Runtime) -> ToolServer:
    return ToolServer("school")
