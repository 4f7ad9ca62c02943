"""The cloud's share of the school server: its tools, its command and its check."""

from functools import partial

from satchel.common.runtime import Runtime
from satchel.common.tools.calls import Command
from satchel.common.tools.server import ToolServer
from satchel.toolservers.school.cloud.client import Client
from satchel.toolservers.school.cloud.reading import Documents
from satchel.toolservers.school.cloud.tools import Cloud
from satchel.toolservers.school.cloud.types import Entry
from satchel.toolservers.school.settings import CloudSettings


def offer(server: ToolServer, runtime: Runtime) -> None:
    client = Client(runtime) if runtime.settings.of(CloudSettings).url else None
    server.add_check(partial(check, runtime))
    server.offer(Documents(runtime, client).read_file)
    if client:
        cloud, about = Cloud(runtime, client), runtime.texts(__file__).plain("about_files")
        server.offer(cloud.find_files, command=Command(name="files", about=about, argument="words"))
        server.offer(cloud.list_folder)
        server.offer(cloud.send_file)


async def check(runtime: Runtime) -> str | None:
    if not runtime.settings.of(CloudSettings).url:
        return None
    entries = await Client(runtime).children(Entry(path="/", folder=True))
    folders = sum(entry.folder for entry in entries)
    return runtime.texts(__file__).plain("checked", folders=folders, files=len(entries) - folders)
