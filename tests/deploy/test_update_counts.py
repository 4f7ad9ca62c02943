"""What the update counts in a data folder, and which changes it takes for a loss."""

import json
import runpy
import sqlite3
from contextlib import closing

import pytest

from tests.support.deploy_machine import REPOSITORY

TABLES = """
    CREATE TABLE grades (mark); INSERT INTO grades VALUES (1), (2);
    CREATE TABLE problems (key); INSERT INTO problems VALUES ('disk');
    CREATE VIRTUAL TABLE words USING fts5 (text); INSERT INTO words VALUES ('a'); INSERT INTO words VALUES ('b');
    INSERT INTO words VALUES ('c');
"""


@pytest.mark.parametrize(
    ("script", "removed", "lost"),
    [
        ("DELETE FROM grades WHERE mark = 1", None, ["there are 1 rows in grades, not 2"]),
        ("DROP TABLE grades; CREATE TABLE results (mark)", None, ["there are 0 rows in grades, not 2"]),
        ("", "skills/own/SKILL.md", ["there are 0 files in skills, not 1"]),
        ("", "persona.md", ["there are 0 files in persona.md, not 1"]),
        ("CREATE TABLE results (mark); CREATE VIRTUAL TABLE more USING fts5 (text)", None, []),
        ("ALTER TABLE grades RENAME TO results", None, []),
        ("INSERT INTO grades VALUES (3); DELETE FROM problems", "outgoing/map.png", []),
        ("INSERT INTO words (words) VALUES ('optimize')", None, []),
    ],
)
def test_any_table_and_any_file_counts(tmp_path, monkeypatch, capsys, script, removed, lost):
    monkeypatch.syspath_prepend(REPOSITORY / "deploy")
    monkeypatch.setenv("SATCHEL_HOME", str(tmp_path))

    def counts_after(script):
        with closing(sqlite3.connect(tmp_path / "satchel.db")) as db:
            db.executescript(script)
        runpy.run_path(REPOSITORY / "deploy/counting.py")
        return json.loads(capsys.readouterr().out)

    for name in ("skills/own/SKILL.md", "persona.md", "outgoing/map.png"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    before = counts_after(TABLES)
    if removed:
        (tmp_path / removed).unlink()
    assert runpy.run_path(REPOSITORY / "deploy/stock.py")["shrunk"](before, counts_after(script)) == lost
