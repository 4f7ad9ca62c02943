"""This package's tables, and those that it reads: the command line may be the first to open the file."""

from satchel.bot.agent import journal
from satchel.bot.chat import history, inbox, outbox
from satchel.common.storage.database import Database
from satchel.toolservers.memory import forgotten

MIGRATIONS = [
    """
    CREATE TABLE recalled (turn INTEGER, digest TEXT, PRIMARY KEY (turn, digest)) WITHOUT ROWID;
    CREATE VIRTUAL TABLE history_index USING fts5 (terms);
    CREATE TRIGGER unindex AFTER DELETE ON history BEGIN DELETE FROM history_index WHERE rowid = old.id; END;
    """
]
DRAWN = "chat.drawn"  # in the database's state: how far facts have been drawn from the history
NO_GROUP = "+chat >= 0"  # a group's id is negative. The plus keeps SQLite off the index by chat.


def migrate(db: Database) -> None:
    db.migrate("history", history.MIGRATIONS)
    db.migrate("inbox", inbox.MIGRATIONS)
    db.migrate("outbox", outbox.MIGRATIONS)
    db.migrate("journal", journal.MIGRATIONS)
    db.migrate("remembering", MIGRATIONS)
    db.migrate("forgotten", forgotten.MIGRATIONS)
