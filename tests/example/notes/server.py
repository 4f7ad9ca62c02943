"""Its tools and commands."""

from pydantic import BaseModel

from satchel.common.text.markdown import join
from satchel.common.tools.calls import Answer, Caller, Command
from satchel.common.tools.cards import Card
from satchel.common.tools.server import ToolServer
from tests.example.notes.manifest import NoteSettings


class Notes(BaseModel):
    texts: list[str]


def build(runtime):
    say, db = runtime.texts(__file__), runtime.db

    async def add(text: str, caller: Caller) -> Answer[Notes]:
        """Keep a note."""

        def write():
            db.run("INSERT INTO notes VALUES (NULL, ?, ?)", runtime.clock.timestamp(), text)
            return Notes(texts=[text])

        return Answer(db.once(caller.key, Notes, write), Card(text=say("noted", text=text)))

    async def newest() -> Answer[Notes]:
        """His newest notes."""
        rows = db.rows("SELECT text FROM notes ORDER BY id DESC LIMIT ?", runtime.settings.of(NoteSettings).shown)
        texts = [text for (text,) in rows]
        return Answer(Notes(texts=texts), Card(text=say("your_notes", texts=join(", ", texts))))

    server = ToolServer("notes")
    server.offer(add, writes=True, command=Command(name="note", about=say.plain("about_note"), argument="text"))
    server.offer(newest, command=Command(name="notes", about=say.plain("about_notes")))
    return server
