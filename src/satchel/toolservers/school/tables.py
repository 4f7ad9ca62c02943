"""Its tables, as lists of migrations. Only ever append to one."""

TABLES = {
    "timetable": ["CREATE TABLE school_own (kind TEXT, key TEXT, value TEXT NOT NULL, PRIMARY KEY (kind, key));"],
}
