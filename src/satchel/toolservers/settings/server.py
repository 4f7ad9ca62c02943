"""The settings server. Another MCP client gets none of its tools: the running bot would not learn of the change."""

from satchel.common.runtime import Runtime
from satchel.common.tools.calls import Command
from satchel.common.tools.server import ToolServer
from satchel.toolservers.settings.tools import HisSettings, describe_choices


def build(runtime: Runtime) -> ToolServer:
    settings, server = HisSettings(runtime), ToolServer("settings")
    command = Command(name="settings", about=runtime.texts(__file__).plain("about_settings"))
    server.offer(settings.show, command=command, only_by=["model", "command", "button"])
    server.offer(settings.change, writes=True, only_by=["model"], more=describe_choices(runtime))
    server.offer(settings.page, only_by=["button"])
    server.offer(settings.pick, writes=True, only_by=["button"])
    server.offer(settings.undo, writes=True, only_by=["button"])
    server.offer(settings.hear, writes=True, receipt=False, only_by=["command"])
    return server
