"""Prints how many rows each table of a data folder has, and how many files each of its entries.

It runs as the instance's user and needs nothing of Satchel's, so it counts the same way for every release.
"""

import json
import os
import sqlite3
from contextlib import closing
from pathlib import Path

home = Path(os.environ["SATCHEL_HOME"])
counts = {
    f"files in {entry.name}": sum(path.is_file() for path in [entry, *entry.rglob("*")])
    for entry in home.iterdir()
    if os.access(entry, os.R_OK)
}
if (database := home / "satchel.db").exists():
    with closing(sqlite3.connect(database)) as db:
        # Without the tables in which SQLite keeps a search index.
        tables = "SELECT name FROM pragma_table_list WHERE type IN ('table', 'virtual') AND name NOT GLOB 'sqlite_*'"
        for (name,) in db.execute(tables).fetchall():
            counts[f"rows in {name}"] = db.execute(f'SELECT count(*) FROM "{name}"').fetchone()[0]
print(json.dumps(counts))
