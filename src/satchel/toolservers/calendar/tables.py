"""Its tables, as lists of migrations. Only ever append to one."""

TABLES = {
    "calendar": ["CREATE TABLE calendar_changes (key TEXT PRIMARY KEY, at REAL NOT NULL, change TEXT NOT NULL);"],
}
