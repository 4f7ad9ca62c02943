"""The grade book's tools."""

from satchel.common.runtime import Runtime
from satchel.common.tools.calls import Command
from satchel.common.tools.server import ToolServer
from satchel.toolservers.grades.book import Book
from satchel.toolservers.grades.command import GradesCommand


def build(runtime: Runtime) -> ToolServer:
    say, command = runtime.texts(__file__), GradesCommand(runtime)
    showing, editing, weighing = command.showing, command.editing, command.weighing

    async def check() -> str:
        """The finding holds no mark, since the doctor's report is the parent's."""
        book = Book(runtime)
        for year in book.years():
            for sheet in book.sheets(year):
                sheet.running_averages()
        return say.plain("readable")

    server = ToolServer("grades", check=check)
    slash = Command(name="grades", about=say.plain("about_grades"), argument="words")
    server.offer(command.typed, writes=True, command=slash, only_by=["command"])
    for reads in (showing.show, showing.need, showing.draw, editing.forget):
        server.offer(reads)
    for writes in (editing.add, editing.change, editing.delete, weighing.weigh):
        server.offer(writes, writes=True)
    for opens in (showing.aim, showing.chart, showing.pick, showing.open, weighing.ask_weights):
        server.offer(opens, only_by=["button"])
    changes = (editing.correct, editing.adjust, editing.revert, editing.remove, editing.restore)
    for presses in (editing.add_on_scale, *changes):
        server.offer(presses, writes=True, only_by=["button"])
    return server
