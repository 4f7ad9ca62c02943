"""The today server: its tools and its commands."""

from satchel.common.runtime import Runtime
from satchel.common.tools.calls import Command
from satchel.common.tools.server import ToolServer
from satchel.toolservers.today.tools import Today


def build(runtime: Runtime) -> ToolServer:
    today, say = Today(runtime), runtime.texts(__file__).plain
    server = ToolServer("today", check=today.check)
    if today.has_weather:
        server.offer(today.weather, command=Command(name="weather", about=say("about_weather"), argument="day"))
        server.offer(today.weather_at, only_by=["button"])
        server.offer(today.weather_line, only_by=["code"])
    if today.has_news:
        server.offer(today.news, command=Command(name="news", about=say("about_news"), argument="about"))
        server.offer(today.news_lines, only_by=["code"])
    return server
