"""The music server: its tools and its command."""

from satchel.common.runtime import Runtime
from satchel.common.tools.calls import Command
from satchel.common.tools.server import ToolServer
from satchel.toolservers.music.tools import Music


def build(runtime: Runtime) -> ToolServer:
    music = Music(runtime)
    command = Command(name="music", about=runtime.texts(__file__).plain("about_music"), argument="words")
    server = ToolServer("music", check=music.check)
    server.offer(music.artists)
    for write in (music.follow, music.unfollow, music.releases):  # the last notes what he has been shown
        server.offer(write, writes=True)
    server.offer(music.command, writes=True, command=command, only_by=["command"])
    server.offer(music.digest, only_by=["code"])
    if music.has_spotify:
        server.offer(music.linking.link_spotify, writes=True)
        server.offer(music.linking.unlink_spotify, writes=True)
        server.offer(music.linking.finish_link, writes=True, receipt=False, only_by=["command"])
        server.offer(music.linking.learn, only_by=["code"])
    return server
