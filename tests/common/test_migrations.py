"""Opening the database brings it up to date."""

import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from satchel.common.process.errors import SetupError
from satchel.common.storage import database
from satchel.common.storage.database import Database
from satchel.common.storage.database_file import data_format, migrations

FIRST, SECOND = "CREATE TABLE a (x); INSERT INTO a VALUES (1);", "ALTER TABLE a ADD y"


def test_migrations_run_once_all_or_none_and_a_newer_file_is_refused(tmp_path):
    with closing(Database(tmp_path / "db")) as db:
        db.migrate({"part": [FIRST]})
        with pytest.raises(sqlite3.Error, match="syntax"):
            db.migrate({"part": [FIRST, SECOND], "other": ["NONSENSE;"]})
        assert [tuple(row) for row in db.rows("SELECT * FROM a")] == [(1,)]
        db.migrate({"part": [FIRST, SECOND]})
        assert [tuple(row) for row in db.rows("SELECT * FROM a")] == [(1, None)]
        with pytest.raises(SetupError, match="newer Satchel"):
            db.migrate({"part": [FIRST]})


def test_a_file_that_is_up_to_date_opens_beside_a_writer(tmp_path):
    with closing(Database(tmp_path / "db")) as writer, writer.transaction(), closing(Database(writer.path)) as db:
        assert db.value("PRAGMA user_version") == db.value("SELECT count(*) FROM migrations") == data_format()


@pytest.mark.parametrize("is_old", [False, True])
def test_many_may_open_the_same_file_at_once(tmp_path, monkeypatch, is_old):
    if is_old:
        Database(tmp_path / "db").close()
    monkeypatch.setattr(database, "migrations", lambda: migrations() | {"part": [FIRST, SECOND]})
    all_have_looked, look, looked = threading.Barrier(4), Database._pending, set()

    def look_together(db, parts):
        pending = look(db, parts)
        if db not in looked:
            looked.add(db)
            all_have_looked.wait(30)
        return pending

    def rows(_):
        with closing(Database(tmp_path / "db")) as db:
            return [tuple(row) for row in db.rows("SELECT * FROM a")]

    monkeypatch.setattr(Database, "_pending", look_together)
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(rows, range(4))) == [[(1, None)]] * 4
