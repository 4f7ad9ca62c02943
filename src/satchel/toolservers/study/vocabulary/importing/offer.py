"""The word lists' share of the study server: their tools and their command."""

from satchel.common.runtime import Runtime
from satchel.common.tools.calls import Command, Tools
from satchel.common.tools.server import ToolServer
from satchel.toolservers.study.vocabulary.importing.tools import SUFFIXES, Importer


def offer(server: ToolServer, runtime: Runtime, tools: Tools) -> None:
    importer, about = Importer(runtime, tools), runtime.texts(__file__).plain("about_words")
    command = Command(name="words", about=about, argument="text", on_file=SUFFIXES)
    server.offer(importer.import_words)
    server.offer(importer.propose_words)
    server.offer(importer.export_words)
    server.offer(importer.remove_unit, writes=True)
    server.offer(importer.paste_words, only_by=["command"], command=command)
    server.offer(importer.save_words, writes=True, only_by=["button"])
