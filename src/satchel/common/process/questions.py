"""The questions that code has asked him and that he may answer by just typing."""

from satchel.common.storage.database import Database

KEY = "questions"
WITH_PICTURES = "questions.with_pictures"
TALKED_AT = "questions.talked_at"


class Questions:
    """Each is known by the tool that hears the answer.

    While it is open, that tool gets his plain messages as `text` before the model does, newest question first. It
    answers with a card if the message was meant for it, and without one if not. One that is opened with `pictures` gets
    his photos and scans too, as `files`: their names in the folder of received files.
    """

    def __init__(self, db: Database) -> None:
        self._db = db

    def listeners(self, *, pictures: bool = False) -> list[str]:
        return [tool for tool in self._db.get(KEY, []) if not pictures or tool in self._db.get(WITH_PICTURES, [])]

    def is_newest(self, tool: str) -> bool:
        """Whether no other question has been put to him since. One that is not must leave what is unclear alone."""
        return self.listeners()[:1] in ([], [tool])

    @property
    def talked_at(self) -> float:
        """When he last wrote to the model past an open question. What he types next may be a reply to the model."""
        return float(self._db.get(TALKED_AT, 0))

    def note_talk(self, at: float) -> None:
        if self.listeners():
            self._db.put(TALKED_AT, at)

    def open(self, tool: str, *, pictures: bool = False) -> None:
        if pictures:
            self._db.put(WITH_PICTURES, sorted({tool, *self._db.get(WITH_PICTURES, [])}))
        self._db.put(KEY, list(dict.fromkeys([tool, *self.listeners()])))

    def close_all(self) -> None:
        self._db.put(KEY, [])

    def close(self, tool: str) -> None:
        if tool in (listeners := self.listeners()):
            self._db.put(KEY, [other for other in listeners if other != tool])
