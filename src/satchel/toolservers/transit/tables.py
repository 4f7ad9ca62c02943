"""Its tables, as lists of migrations. Only ever append to one."""

TABLES = {
    "transit": [
        "CREATE TABLE places (key TEXT PRIMARY KEY, name TEXT NOT NULL, place TEXT NOT NULL);",
        "CREATE TABLE watches (id INTEGER PRIMARY KEY AUTOINCREMENT, watch TEXT NOT NULL, active INTEGER NOT NULL);",
    ],
}
