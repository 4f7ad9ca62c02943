"""The questions that code has asked him and that he may answer by just typing."""

from satchel.common.database import Database

KEY = "questions"
TALKED_AT = "questions.talked_at"


class Questions:
    """Each is known by the tool that hears the answer.

    While it is open, that tool gets his plain messages as `text` before the model does, newest question first. It
    answers with a card if the message was meant for it, and without one if not.
    """

    def __init__(self, db: Database) -> None:
        self._db = db

    def listeners(self) -> list[str]:
        return list(self._db.get(KEY, []))

    @property
    def talked_at(self) -> float:
        """When he last wrote to the model past an open question. What he types next may be a reply to the model."""
        return float(self._db.get(TALKED_AT, 0))

    def note_talk(self, at: float) -> None:
        if self.listeners():
            self._db.put(TALKED_AT, at)

    def open(self, tool: str) -> None:
        self._db.put(KEY, list(dict.fromkeys([tool, *self.listeners()])))

    def close_all(self) -> None:
        self._db.put(KEY, [])

    def close(self, tool: str) -> None:
        if tool in (listeners := self.listeners()):
            self._db.put(KEY, [other for other in listeners if other != tool])
